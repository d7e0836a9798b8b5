# docs/reference/catalog.md explains every key.

family: azure

facts:
  subscription_id: {source: azurerm_client_config, attribute: subscription_id}
  tenant_id: {source: azurerm_client_config, attribute: tenant_id}

location:
  account: subscription_id

marker: {field: tags, limit: 50, atCreate: true}

# Some fifty reads fail on a 404, where the others say that there is nothing.
absent: [unexpected status 404, StatusCode=404, '")" was not found']

exists: resource with the ID "

settings:
  # Registering needs a right over the whole subscription. The kind ResourceProviderRegistration does it on request.
  resource_provider_registrations: none
  use_cli: false
  # A purge cannot be undone. To recover is to take whatever was deleted under that name, whoever's it was.
  features:
    - api_management: [&kept {purge_soft_delete_on_destroy: false, recover_soft_deleted: false}]
      app_configuration: [*kept]
      cognitive_account: [{purge_soft_delete_on_destroy: false}]
      key_vault:
        - purge_soft_delete_on_destroy: false
          purge_soft_deleted_certificates_on_destroy: false
          purge_soft_deleted_hardware_security_module_keys_on_destroy: false
          purge_soft_deleted_hardware_security_modules_on_destroy: false
          purge_soft_deleted_keys_on_destroy: false
          purge_soft_deleted_secrets_on_destroy: false
          recover_soft_deleted_key_vaults: false

# The provider reads a federated token only when it starts, and Kubernetes issues those for an hour.
maxAge: 10m

kinds:
  # Without a name, each attempt would make up its own.
  azurerm_api_management_subscription: {uuids: [subscription_id]}
  azurerm_cosmosdb_sql_role_assignment: {uuids: [name]}
  azurerm_cosmosdb_sql_role_definition: {uuids: [role_definition_id]}
  azurerm_key_vault_managed_hardware_security_module_role_assignment: {uuids: [name]}
  azurerm_lighthouse_assignment: {uuids: [name]}
  azurerm_lighthouse_definition: {uuids: [lighthouse_definition_id]}
  azurerm_log_analytics_query_pack_query: {uuids: [name]}
  azurerm_marketplace_role_assignment: {uuids: [name]}
  azurerm_resource_management_private_link_association: {uuids: [name]}
  azurerm_role_assignment: {uuids: [name]}
  azurerm_role_definition: {uuids: [role_definition_id]}
  azurerm_sentinel_watchlist_item: {uuids: [name]}
