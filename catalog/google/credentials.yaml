# The fields of provider-upjet-gcp's ProviderConfig. docs/reference/catalog.md explains every key.

description: >-
  `Secret`, `Environment` and `Filesystem` hold a JSON key, and `AccessToken` has a token in `secretRef`.
  `InjectedIdentity` is the operator's own.

sources:
  None: {}
  # The provider would take anything that is not JSON for a file's path.
  Secret: &key {from: secretRef, holds: {object: credentials}, expected: "a JSON key, as gcloud writes one"}
  Environment: {<<: *key, from: env}
  Filesystem: {<<: *key, from: fs}
  AccessToken: {from: secretRef, holds: {text: access_token}}
  ImpersonateServiceAccount: {ambient: true, needs: credentials.impersonateServiceAccount.name}
  InjectedIdentity: {ambient: true}
  Upbound: {}

fields:
  credentials.impersonateServiceAccount.name: {setting: impersonate_service_account, source: ImpersonateServiceAccount}
  projectID: {setting: project}
