apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    holdfast.dev/definition: 489cd72ae69bf1b2
  labels:
    holdfast.dev/provider: azure
  name: providerconfigs.azure.holdfast.dev
spec:
  group: azure.holdfast.dev
  names:
    categories:
    - crossplane
    - providerconfig
    - azure
    kind: ProviderConfig
    listKind: ProviderConfigList
    plural: providerconfigs
    singular: providerconfig
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: READY
      type: string
    - jsonPath: .status.account
      name: ACCOUNT
      type: string
    - jsonPath: .status.users
      name: USERS
      type: integer
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1beta1
    schema:
      openAPIV3Schema:
        description: How to reach one cloud account.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            description: How to reach one cloud account.
            properties:
              clientID:
                description: As `config.clientId`.
                type: string
              config:
                description: The provider's own settings.
                properties:
                  adoPipelineServiceConnectionId:
                    description: Optional. The Azure DevOps Pipeline Service Connection ID.
                    type: string
                  adoPipelineServiceConnectionIdSecretRef:
                    description: Fills adoPipelineServiceConnectionId from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  auxiliaryTenantIds:
                    description: Optional. In the provider's docs it is `auxiliary_tenant_ids`.
                    items:
                      type: string
                    type: array
                  clientCertificate:
                    description: >-
                      Optional. Base64 encoded PKCS#12 certificate bundle to use when authenticating
                      as a Service Principal using a Client Certificate
                    type: string
                  clientCertificatePassword:
                    description: >-
                      Optional. The password associated with the Client Certificate. For use when
                      authenticating as a Service Principal using a Client Certificate
                    type: string
                  clientCertificatePasswordSecretRef:
                    description: Fills clientCertificatePassword from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  clientCertificatePath:
                    description: >-
                      Optional. The path to the Client Certificate associated with the Service
                      Principal for use when authenticating as a Service Principal using a Client Certificate.
                    type: string
                  clientCertificatePathSecretRef:
                    description: Fills clientCertificatePath from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  clientCertificateSecretRef:
                    description: Fills clientCertificate from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  clientId:
                    description: Optional. The Client ID which should be used.
                    type: string
                  clientIdFilePath:
                    description: Optional. The path to a file containing the Client ID which should be used.
                    type: string
                  clientIdFilePathSecretRef:
                    description: Fills clientIdFilePath from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  clientIdSecretRef:
                    description: Fills clientId from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  clientSecret:
                    description: >-
                      Optional. The Client Secret which should be used. For use When authenticating
                      as a Service Principal using a Client Secret.
                    type: string
                  clientSecretFilePath:
                    description: >-
                      Optional. The path to a file containing the Client Secret which should be used.
                      For use When authenticating as a Service Principal using a Client Secret.
                    type: string
                  clientSecretFilePathSecretRef:
                    description: Fills clientSecretFilePath from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  clientSecretSecretRef:
                    description: Fills clientSecret from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  disableCorrelationRequestId:
                    description: Optional. This will disable the x-ms-correlation-request-id header.
                    type: boolean
                  disableTerraformPartnerId:
                    description: >-
                      Optional. This will disable the Terraform Partner ID which is used if a custom
                      `partner_id` isn't specified.
                    type: boolean
                  enhancedValidation:
                    description: Optional. In the provider's docs it is `enhanced_validation`.
                    items:
                      properties:
                        locations:
                          description: >-
                            Optional. Should the AzureRM Provider validate location arguments against the
                            list of supported Azure Locations? When enabled, invalid locations are caught at
                            plan time; when disabled, they are caught at apply time.
                          type: boolean
                        resourceProviders:
                          description: >-
                            Optional. Should the AzureRM Provider validate Resource Provider arguments
                            against the list of supported Resource Providers? When enabled, invalid resource
                            providers are caught at plan time; when disabled, they are caught at apply time.
                          type: boolean
                      type: object
                    type: array
                  environment:
                    description: >-
                      Optional. The Cloud Environment which should be used. Possible values are
                      public, usgovernment, and china. Defaults to public. Not used and should not be
                      specified when `metadata_host` is specified.
                    type: string
                  environmentSecretRef:
                    description: Fills environment from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  features:
                    description: Optional. In the provider's docs it is `features`.
                    items:
                      properties:
                        apiManagement:
                          description: Optional. In the provider's docs it is `api_management`.
                          items:
                            properties:
                              purgeSoftDeleteOnDestroy:
                                description: Optional. In the provider's docs it is `purge_soft_delete_on_destroy`.
                                type: boolean
                              recoverSoftDeleted:
                                description: Optional. In the provider's docs it is `recover_soft_deleted`.
                                type: boolean
                            type: object
                          type: array
                        appConfiguration:
                          description: Optional. In the provider's docs it is `app_configuration`.
                          items:
                            properties:
                              purgeSoftDeleteOnDestroy:
                                description: Optional. In the provider's docs it is `purge_soft_delete_on_destroy`.
                                type: boolean
                              recoverSoftDeleted:
                                description: Optional. In the provider's docs it is `recover_soft_deleted`.
                                type: boolean
                            type: object
                          type: array
                        applicationInsights:
                          description: Optional. In the provider's docs it is `application_insights`.
                          items:
                            properties:
                              disableGeneratedRule:
                                description: Optional. In the provider's docs it is `disable_generated_rule`.
                                type: boolean
                            type: object
                          type: array
                        cognitiveAccount:
                          description: Optional. In the provider's docs it is `cognitive_account`.
                          items:
                            properties:
                              purgeSoftDeleteOnDestroy:
                                description: Optional. In the provider's docs it is `purge_soft_delete_on_destroy`.
                                type: boolean
                            type: object
                          type: array
                        databricksWorkspace:
                          description: Optional. In the provider's docs it is `databricks_workspace`.
                          items:
                            properties:
                              forceDelete:
                                description: >-
                                  Optional. When enabled, the managed resource group that contains the Unity
                                  Catalog data will be forcibly deleted when the workspace is destroyed, regardless of
                                  contents.
                                type: boolean
                            type: object
                          type: array
                        keyVault:
                          description: Optional. In the provider's docs it is `key_vault`.
                          items:
                            properties:
                              purgeSoftDeleteOnDestroy:
                                description: >-
                                  Optional. When enabled soft-deleted `azurerm_key_vault` resources will be
                                  permanently deleted (e.g purged), when destroyed
                                type: boolean
                              purgeSoftDeletedCertificatesOnDestroy:
                                description: >-
                                  Optional. When enabled soft-deleted `azurerm_key_vault_certificate` resources
                                  will be permanently deleted (e.g purged), when destroyed
                                type: boolean
                              purgeSoftDeletedHardwareSecurityModuleKeysOnDestroy:
                                description: >-
                                  Optional. When enabled soft-deleted
                                  `azurerm_key_vault_managed_hardware_security_module_key` resources will be permanently deleted (e.g purged), when destroyed
                                type: boolean
                              purgeSoftDeletedHardwareSecurityModulesOnDestroy:
                                description: >-
                                  Optional. When enabled soft-deleted
                                  `azurerm_key_vault_managed_hardware_security_module` resources will be permanently deleted (e.g purged), when destroyed
                                type: boolean
                              purgeSoftDeletedKeysOnDestroy:
                                description: >-
                                  Optional. When enabled soft-deleted `azurerm_key_vault_key` resources will be
                                  permanently deleted (e.g purged), when destroyed
                                type: boolean
                              purgeSoftDeletedSecretsOnDestroy:
                                description: >-
                                  Optional. When enabled soft-deleted `azurerm_key_vault_secret` resources will
                                  be permanently deleted (e.g purged), when destroyed
                                type: boolean
                              recoverSoftDeletedCertificates:
                                description: >-
                                  Optional. When enabled soft-deleted `azurerm_key_vault_certificate` resources
                                  will be restored, instead of creating new ones
                                type: boolean
                              recoverSoftDeletedHardwareSecurityModuleKeys:
                                description: >-
                                  Optional. When enabled soft-deleted
                                  `azurerm_key_vault_managed_hardware_security_module_key` resources will be restored, instead of creating new ones
                                type: boolean
                              recoverSoftDeletedKeyVaults:
                                description: >-
                                  Optional. When enabled soft-deleted `azurerm_key_vault` resources will be
                                  restored, instead of creating new ones
                                type: boolean
                              recoverSoftDeletedKeys:
                                description: >-
                                  Optional. When enabled soft-deleted `azurerm_key_vault_key` resources will be
                                  restored, instead of creating new ones
                                type: boolean
                              recoverSoftDeletedSecrets:
                                description: >-
                                  Optional. When enabled soft-deleted `azurerm_key_vault_secret` resources will
                                  be restored, instead of creating new ones
                                type: boolean
                            type: object
                          type: array
                        logAnalyticsWorkspace:
                          description: Optional. In the provider's docs it is `log_analytics_workspace`.
                          items:
                            properties:
                              permanentlyDeleteOnDestroy:
                                description: Optional. In the provider's docs it is `permanently_delete_on_destroy`.
                                type: boolean
                            type: object
                          type: array
                        machineLearning:
                          description: Optional. In the provider's docs it is `machine_learning`.
                          items:
                            properties:
                              purgeSoftDeletedWorkspaceOnDestroy:
                                description: >-
                                  Optional. In the provider's docs it is
                                  `purge_soft_deleted_workspace_on_destroy`.
                                type: boolean
                            type: object
                          type: array
                        managedDisk:
                          description: Optional. In the provider's docs it is `managed_disk`.
                          items:
                            properties:
                              expandWithoutDowntime:
                                description: Optional. In the provider's docs it is `expand_without_downtime`.
                                type: boolean
                            type: object
                          type: array
                        netapp:
                          description: Optional. In the provider's docs it is `netapp`.
                          items:
                            properties:
                              deleteBackupsOnBackupVaultDestroy:
                                description: >-
                                  Optional. When enabled, backups will be deleted when the
                                  `azurerm_netapp_backup_vault` resource is destroyed
                                type: boolean
                              preventVolumeDestruction:
                                description: >-
                                  Optional. When enabled, the volume will not be destroyed, safeguarding from
                                  severe data loss
                                type: boolean
                            type: object
                          type: array
                        postgresqlFlexibleServer:
                          description: Optional. In the provider's docs it is `postgresql_flexible_server`.
                          items:
                            properties:
                              restartServerOnConfigurationValueChange:
                                description: >-
                                  Optional. In the provider's docs it is
                                  `restart_server_on_configuration_value_change`.
                                type: boolean
                            type: object
                          type: array
                        recoveryService:
                          description: Optional. In the provider's docs it is `recovery_service`.
                          items:
                            properties:
                              purgeProtectedItemsFromVaultOnDestroy:
                                description: >-
                                  Optional. In the provider's docs it is
                                  `purge_protected_items_from_vault_on_destroy`.
                                type: boolean
                              vmBackupStopProtectionAndRetainDataOnDestroy:
                                description: >-
                                  Optional. In the provider's docs it is
                                  `vm_backup_stop_protection_and_retain_data_on_destroy`.
                                type: boolean
                              vmBackupSuspendProtectionAndRetainDataOnDestroy:
                                description: >-
                                  Optional. In the provider's docs it is
                                  `vm_backup_suspend_protection_and_retain_data_on_destroy`.
                                type: boolean
                            type: object
                          type: array
                        recoveryServicesVaults:
                          description: Optional. In the provider's docs it is `recovery_services_vaults`.
                          items:
                            properties:
                              recoverSoftDeletedBackupProtectedVm:
                                description: >-
                                  Optional. In the provider's docs it is
                                  `recover_soft_deleted_backup_protected_vm`.
                                type: boolean
                            type: object
                          type: array
                        resourceGroup:
                          description: Optional. In the provider's docs it is `resource_group`.
                          items:
                            properties:
                              preventDeletionIfContainsResources:
                                description: Optional. In the provider's docs it is `prevent_deletion_if_contains_resources`.
                                type: boolean
                            type: object
                          type: array
                        storage:
                          description: Optional. In the provider's docs it is `storage`.
                          items:
                            properties:
                              dataPlaneAvailable:
                                description: Optional. In the provider's docs it is `data_plane_available`.
                                type: boolean
                            type: object
                          type: array
                        subscription:
                          description: Optional. In the provider's docs it is `subscription`.
                          items:
                            properties:
                              preventCancellationOnDestroy:
                                description: Optional. In the provider's docs it is `prevent_cancellation_on_destroy`.
                                type: boolean
                            type: object
                          type: array
                        templateDeployment:
                          description: Optional. In the provider's docs it is `template_deployment`.
                          items:
                            properties:
                              deleteNestedItemsDuringDeletion:
                                description: Required. In the provider's docs it is `delete_nested_items_during_deletion`.
                                type: boolean
                            type: object
                          type: array
                        virtualMachine:
                          description: Optional. In the provider's docs it is `virtual_machine`.
                          items:
                            properties:
                              deleteOsDiskOnDeletion:
                                description: Optional. In the provider's docs it is `delete_os_disk_on_deletion`.
                                type: boolean
                              detachImplicitDataDiskOnDeletion:
                                description: Optional. In the provider's docs it is `detach_implicit_data_disk_on_deletion`.
                                type: boolean
                              gracefulShutdown:
                                description: Optional. Deprecated. In the provider's docs it is `graceful_shutdown`.
                                type: boolean
                              skipShutdownAndForceDelete:
                                description: Optional. In the provider's docs it is `skip_shutdown_and_force_delete`.
                                type: boolean
                            type: object
                          type: array
                        virtualMachineScaleSet:
                          description: Optional. In the provider's docs it is `virtual_machine_scale_set`.
                          items:
                            properties:
                              forceDelete:
                                description: Optional. In the provider's docs it is `force_delete`.
                                type: boolean
                              reimageOnManualUpgrade:
                                description: Optional. In the provider's docs it is `reimage_on_manual_upgrade`.
                                type: boolean
                              rollInstancesWhenRequired:
                                description: Optional. In the provider's docs it is `roll_instances_when_required`.
                                type: boolean
                              scaleToZeroBeforeDeletion:
                                description: Optional. In the provider's docs it is `scale_to_zero_before_deletion`.
                                type: boolean
                            type: object
                          type: array
                      type: object
                    type: array
                  metadataHost:
                    description: Optional. The Hostname which should be used for the Azure Metadata Service.
                    type: string
                  metadataHostSecretRef:
                    description: Fills metadataHost from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  msiApiVersion:
                    description: >-
                      Optional. The API version to use for Managed Service Identity (IMDS) - for
                      cases where the default API version is not supported by the endpoint. e.g. for Azure
                      Container Apps.
                    type: string
                  msiApiVersionSecretRef:
                    description: Fills msiApiVersion from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  msiEndpoint:
                    description: >-
                      Optional. The path to a custom endpoint for Managed Service Identity - in most
                      circumstances this should be detected automatically.
                    type: string
                  msiEndpointSecretRef:
                    description: Fills msiEndpoint from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  oidcRequestToken:
                    description: >-
                      Optional. The bearer token for the request to the OIDC provider. For use when
                      authenticating as a Service Principal using OpenID Connect.
                    type: string
                  oidcRequestTokenSecretRef:
                    description: Fills oidcRequestToken from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  oidcRequestUrl:
                    description: >-
                      Optional. The URL for the OIDC provider from which to request an ID token. For
                      use when authenticating as a Service Principal using OpenID Connect.
                    type: string
                  oidcRequestUrlSecretRef:
                    description: Fills oidcRequestUrl from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  oidcToken:
                    description: >-
                      Optional. The OIDC ID token for use when authenticating as a Service Principal
                      using OpenID Connect.
                    type: string
                  oidcTokenFilePath:
                    description: >-
                      Optional. The path to a file containing an OIDC ID token for use when
                      authenticating as a Service Principal using OpenID Connect.
                    type: string
                  oidcTokenFilePathSecretRef:
                    description: Fills oidcTokenFilePath from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  oidcTokenSecretRef:
                    description: Fills oidcToken from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  partnerId:
                    description: >-
                      Optional. A GUID/UUID that is registered with Microsoft to facilitate partner
                      resource usage attribution.
                    type: string
                  partnerIdSecretRef:
                    description: Fills partnerId from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  resourceProviderRegistrations:
                    description: >-
                      Optional. The set of Resource Providers which should be automatically
                      registered for the subscription.
                    type: string
                  resourceProviderRegistrationsSecretRef:
                    description: Fills resourceProviderRegistrations from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  resourceProvidersToRegister:
                    description: >-
                      Optional. A list of Resource Providers to explicitly register for the
                      subscription, in addition to those specified by the `resource_provider_registrations`
                      property.
                    items:
                      type: string
                    type: array
                  skipProviderRegistration:
                    description: >-
                      Optional. Deprecated. Should the AzureRM Provider skip registering all of the
                      Resource Providers that it supports, if they're not already registered?
                    type: boolean
                  storageUseAzuread:
                    description: >-
                      Optional. Should the AzureRM Provider use Azure AD Authentication when
                      accessing the Storage Data Plane APIs?
                    type: boolean
                  subscriptionId:
                    description: Optional. The Subscription ID which should be used.
                    type: string
                  subscriptionIdSecretRef:
                    description: Fills subscriptionId from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  tenantId:
                    description: Optional. The Tenant ID which should be used.
                    type: string
                  tenantIdSecretRef:
                    description: Fills tenantId from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  useAksWorkloadIdentity:
                    description: Optional. Allow Azure AKS Workload Identity to be used for Authentication.
                    type: boolean
                  useCli:
                    description: Optional. Allow Azure CLI to be used for Authentication.
                    type: boolean
                  useMsi:
                    description: Optional. Allow Managed Service Identity to be used for Authentication.
                    type: boolean
                  useOidc:
                    description: Optional. Allow OpenID Connect to be used for authentication
                    type: boolean
                type: object
              credentials:
                description: Where the credentials come from.
                properties:
                  env:
                    description: "For the source `Environment`: a variable of the operator's."
                    properties:
                      name:
                        type: string
                    required:
                    - name
                    type: object
                  fs:
                    description: "For the source `Filesystem`: a file of the operator's."
                    properties:
                      path:
                        type: string
                    required:
                    - path
                    type: object
                  secretRef:
                    description: For the source `Secret`.
                    properties:
                      key:
                        description: The key in its data.
                        type: string
                      name:
                        description: The Secret's name.
                        type: string
                      namespace:
                        description: The Secret's namespace.
                        type: string
                    required:
                    - key
                    - name
                    type: object
                  source:
                    description: "`Secret` and `Filesystem` hold a service principal as JSON. `OIDCTokenFile` is the operator's workload identity, and the two managed identities are its node's."
                    enum:
                    - Filesystem
                    - None
                    - OIDCTokenFile
                    - Secret
                    - SystemAssignedManagedIdentity
                    - Upbound
                    - UserAssignedManagedIdentity
                    type: string
                required:
                - source
                type: object
              environment:
                description: As `config.environment`.
                type: string
              features:
                properties:
                  postgreSQLFlexibleServer:
                    properties:
                      restartServerOnConfigurationValueChange:
                        description: >-
                          As
                          `config.features.postgresqlFlexibleServer.restartServerOnConfigurationValueChange`.
                        type: boolean
                    type: object
                type: object
              gate:
                default: Enabled
                description: "`Disabled` lets the provider reach the cloud directly: an SDK's duplicate is then found, not prevented."
                enum:
                - Enabled
                - Disabled
                type: string
              maxConcurrentOperations:
                default: 64
                description: >-
                  How many creates, updates and deletes may run at once. At the default, no one
                  service takes them all.
                format: int64
                maximum: 10000
                minimum: 1
                type: integer
              msiEndpoint:
                description: As `config.msiEndpoint`.
                type: string
              observeOnly:
                default: false
                description: Makes every resource that uses this config read-only.
                type: boolean
              oidcTokenFilePath:
                description: As `config.oidcTokenFilePath`.
                type: string
              rateLimit:
                description: The most cloud requests to send in a second. It needs the gate.
                format: int64
                maximum: 1000000
                minimum: 1
                type: integer
              reconciliationPolicy:
                description: "Accepted and ignored: Holdfast has its own backoff."
                properties:
                  exponentialFailureRateLimiter:
                    properties:
                      baseDelay:
                        type: string
                      maxDelay:
                        type: string
                    type: object
                type: object
              settleWindow:
                default: 2m
                description: >-
                  How long the cloud may take to show a write. A resource counts as absent only
                  after this long.
                pattern: ^([0-9]+(\.[0-9]+)?(h|m|s|ms))+$
                type: string
              storageUseAzureAD:
                description: As `config.storageUseAzuread`.
                type: boolean
              subscriptionID:
                description: As `config.subscriptionId`.
                type: string
              tenantID:
                description: As `config.tenantId`.
                type: string
            type: object
          status:
            default:
              observedGeneration: -1
            description: Whether a config works, and who relies on it.
            properties:
              account:
                description: The account that the credentials belong to.
                type: string
              conditions:
                description: "`Ready` is true when the provider accepts the settings and the credentials."
                items:
                  description: One aspect of an object's state.
                  properties:
                    lastTransitionTime:
                      description: When the status last changed.
                      format: date-time
                      type: string
                    message:
                      description: Why, for a person.
                      type: string
                    observedGeneration:
                      description: The generation that this was said of.
                      format: int64
                      type: integer
                    reason:
                      description: Why, in one word.
                      type: string
                    status:
                      description: Whether it holds.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: The aspect.
                      type: string
                  required:
                  - lastTransitionTime
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              observedGeneration:
                default: 0
                description: The generation that this status describes.
                format: int64
                type: integer
              users:
                default: 0
                description: How many managed resources use this config.
                format: int64
                type: integer
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
