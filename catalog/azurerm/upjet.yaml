# docs/reference/catalog.md explains every key. The facts are from crossplane-contrib/provider-upjet-azure (Apache-2.0).

domain: upbound.io
source: hashicorp/azurerm
version: 4.74.0
versions: [v1beta1]

secrets:
  azurerm_container_app: [secret.name]

connection:
  azurerm_kubernetes_cluster: {kubeconfig: "{kube_config_raw}"}
  azurerm_postgresql_flexible_server:
    endpoint: "{fqdn}"
    password: "{administrator_password}"
    port: "5432"
    username: "{administrator_login}"

fields:
  azurerm_application_gateway:
    frontendIpConfiguration.index: &index {inert: it only tells list items apart}
    gatewayIpConfiguration.index: *index
  azurerm_function_app_flex_consumption:
    storageContainerEndpointRef: &endpoint {retired: "set storageContainerEndpoint to the container's URL, or use fieldsFrom"}
    storageContainerEndpointSelector: *endpoint
  azurerm_postgresql_flexible_server:
    autoGeneratePassword: {generates: administratorPasswordSecretRef}
