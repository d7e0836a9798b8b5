# The fields of provider-upjet-azure's ProviderConfig. docs/reference/catalog.md explains every key.

description: >-
  `Secret` and `Filesystem` hold a service principal as JSON. `OIDCTokenFile` is the operator's workload identity, and
  the two managed identities are its node's.

sources:
  None: {}
  Secret: &principal
    from: secretRef
    expected: a JSON object with subscriptionId, tenantId, clientId, and clientSecret or clientCertificate
    holds:
      keys:
        clientCertificate: client_certificate
        clientCertificatePassword: client_certificate_password
        clientId: client_id
        clientSecret: client_secret
        subscriptionId: subscription_id
        tenantId: tenant_id
  Filesystem: {<<: *principal, from: fs}
  SystemAssignedManagedIdentity: {ambient: true, settings: {use_msi: true}}
  UserAssignedManagedIdentity: {ambient: true, settings: {use_msi: true}, needs: clientID}
  OIDCTokenFile:
    ambient: true
    settings: {use_oidc: true}
    variables: {client_id: AZURE_CLIENT_ID, oidc_token_file_path: AZURE_FEDERATED_TOKEN_FILE, tenant_id: AZURE_TENANT_ID}
  Upbound: {}

fields:
  clientID: {setting: client_id}
  environment: {setting: environment}
  features.postgreSQLFlexibleServer.restartServerOnConfigurationValueChange:
    setting: features.postgresql_flexible_server.restart_server_on_configuration_value_change
    boolean: true
  msiEndpoint: {setting: msi_endpoint}
  oidcTokenFilePath: {setting: oidc_token_file_path}
  storageUseAzureAD: {setting: storage_use_azuread, boolean: true}
  subscriptionID: {setting: subscription_id}
  tenantID: {setting: tenant_id}
