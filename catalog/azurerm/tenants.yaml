# What keeps a namespaced config from the operator's own identity. docs/reference/catalog.md explains it.
refused: [ado_pipeline_service_connection_id, client_certificate_path, client_id_file_path, client_secret_file_path,
  msi_endpoint, oidc_request_token, oidc_request_url, oidc_token_file_path]
onlyFalse: [use_aks_workload_identity, use_cli, use_msi]
oneOf: [client_certificate, client_secret, oidc_token]
variables: ["ARM_*", "AZURE_*"]
