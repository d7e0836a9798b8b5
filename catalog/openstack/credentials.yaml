# The fields of provider-openstack's ProviderConfig. docs/reference/catalog.md explains every key.

description: >-
  `Secret`, `Environment` and `Filesystem` hold the provider's settings, as one JSON object under their Terraform names.
  `InjectedIdentity` is the operator's own OS_* variables.

sources:
  None: {}
  Secret: &settings
    from: secretRef
    holds: settings
    expected: 'a JSON object such as {"auth_url": "...", "user_name": "..."}'
  Environment: {<<: *settings, from: env}
  Filesystem: {<<: *settings, from: fs}
  InjectedIdentity: {ambient: true}
