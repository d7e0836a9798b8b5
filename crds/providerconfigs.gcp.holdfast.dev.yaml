apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    holdfast.dev/definition: f355e8502ecd4b53
  labels:
    holdfast.dev/provider: gcp
  name: providerconfigs.gcp.holdfast.dev
spec:
  group: gcp.holdfast.dev
  names:
    categories:
    - crossplane
    - providerconfig
    - gcp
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
              config:
                description: The provider's own settings.
                properties:
                  accessApprovalCustomEndpoint:
                    description: The provider's `access_approval_custom_endpoint` argument.
                    type: string
                  accessApprovalCustomEndpointSecretRef:
                    description: The provider's `access_approval_custom_endpoint` argument. Taken from a Secret.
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
                  accessContextManagerCustomEndpoint:
                    description: The provider's `access_context_manager_custom_endpoint` argument.
                    type: string
                  accessContextManagerCustomEndpointSecretRef:
                    description: >-
                      The provider's `access_context_manager_custom_endpoint` argument. Taken from a
                      Secret.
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
                  accessToken:
                    description: The provider's `access_token` argument.
                    type: string
                  accessTokenSecretRef:
                    description: The provider's `access_token` argument. Taken from a Secret.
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
                  activeDirectoryCustomEndpoint:
                    description: The provider's `active_directory_custom_endpoint` argument.
                    type: string
                  activeDirectoryCustomEndpointSecretRef:
                    description: The provider's `active_directory_custom_endpoint` argument. Taken from a Secret.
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
                  addTerraformAttributionLabel:
                    description: The provider's `add_terraform_attribution_label` argument.
                    type: boolean
                  alloydbCustomEndpoint:
                    description: The provider's `alloydb_custom_endpoint` argument.
                    type: string
                  alloydbCustomEndpointSecretRef:
                    description: The provider's `alloydb_custom_endpoint` argument. Taken from a Secret.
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
                  apigeeCustomEndpoint:
                    description: The provider's `apigee_custom_endpoint` argument.
                    type: string
                  apigeeCustomEndpointSecretRef:
                    description: The provider's `apigee_custom_endpoint` argument. Taken from a Secret.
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
                  apihubCustomEndpoint:
                    description: The provider's `apihub_custom_endpoint` argument.
                    type: string
                  apihubCustomEndpointSecretRef:
                    description: The provider's `apihub_custom_endpoint` argument. Taken from a Secret.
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
                  apikeysCustomEndpoint:
                    description: The provider's `apikeys_custom_endpoint` argument.
                    type: string
                  apikeysCustomEndpointSecretRef:
                    description: The provider's `apikeys_custom_endpoint` argument. Taken from a Secret.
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
                  appEngineCustomEndpoint:
                    description: The provider's `app_engine_custom_endpoint` argument.
                    type: string
                  appEngineCustomEndpointSecretRef:
                    description: The provider's `app_engine_custom_endpoint` argument. Taken from a Secret.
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
                  apphubCustomEndpoint:
                    description: The provider's `apphub_custom_endpoint` argument.
                    type: string
                  apphubCustomEndpointSecretRef:
                    description: The provider's `apphub_custom_endpoint` argument. Taken from a Secret.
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
                  artifactRegistryCustomEndpoint:
                    description: The provider's `artifact_registry_custom_endpoint` argument.
                    type: string
                  artifactRegistryCustomEndpointSecretRef:
                    description: >-
                      The provider's `artifact_registry_custom_endpoint` argument. Taken from a
                      Secret.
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
                  assuredWorkloadsCustomEndpoint:
                    description: The provider's `assured_workloads_custom_endpoint` argument.
                    type: string
                  assuredWorkloadsCustomEndpointSecretRef:
                    description: >-
                      The provider's `assured_workloads_custom_endpoint` argument. Taken from a
                      Secret.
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
                  backupDrCustomEndpoint:
                    description: The provider's `backup_dr_custom_endpoint` argument.
                    type: string
                  backupDrCustomEndpointSecretRef:
                    description: The provider's `backup_dr_custom_endpoint` argument. Taken from a Secret.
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
                  batching:
                    description: The provider's `batching` argument.
                    items:
                      properties:
                        enableBatching:
                          description: The provider's `enable_batching` argument.
                          type: boolean
                        sendAfter:
                          description: The provider's `send_after` argument.
                          type: string
                        sendAfterSecretRef:
                          description: The provider's `send_after` argument. Taken from a Secret.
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
                      type: object
                    type: array
                  beyondcorpCustomEndpoint:
                    description: The provider's `beyondcorp_custom_endpoint` argument.
                    type: string
                  beyondcorpCustomEndpointSecretRef:
                    description: The provider's `beyondcorp_custom_endpoint` argument. Taken from a Secret.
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
                  bigQueryCustomEndpoint:
                    description: The provider's `big_query_custom_endpoint` argument.
                    type: string
                  bigQueryCustomEndpointSecretRef:
                    description: The provider's `big_query_custom_endpoint` argument. Taken from a Secret.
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
                  biglakeCustomEndpoint:
                    description: The provider's `biglake_custom_endpoint` argument.
                    type: string
                  biglakeCustomEndpointSecretRef:
                    description: The provider's `biglake_custom_endpoint` argument. Taken from a Secret.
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
                  biglakeIcebergCustomEndpoint:
                    description: The provider's `biglake_iceberg_custom_endpoint` argument.
                    type: string
                  biglakeIcebergCustomEndpointSecretRef:
                    description: The provider's `biglake_iceberg_custom_endpoint` argument. Taken from a Secret.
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
                  bigqueryAnalyticsHubCustomEndpoint:
                    description: The provider's `bigquery_analytics_hub_custom_endpoint` argument.
                    type: string
                  bigqueryAnalyticsHubCustomEndpointSecretRef:
                    description: >-
                      The provider's `bigquery_analytics_hub_custom_endpoint` argument. Taken from a
                      Secret.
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
                  bigqueryConnectionCustomEndpoint:
                    description: The provider's `bigquery_connection_custom_endpoint` argument.
                    type: string
                  bigqueryConnectionCustomEndpointSecretRef:
                    description: >-
                      The provider's `bigquery_connection_custom_endpoint` argument. Taken from a
                      Secret.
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
                  bigqueryDataTransferCustomEndpoint:
                    description: The provider's `bigquery_data_transfer_custom_endpoint` argument.
                    type: string
                  bigqueryDataTransferCustomEndpointSecretRef:
                    description: >-
                      The provider's `bigquery_data_transfer_custom_endpoint` argument. Taken from a
                      Secret.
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
                  bigqueryDatapolicyCustomEndpoint:
                    description: The provider's `bigquery_datapolicy_custom_endpoint` argument.
                    type: string
                  bigqueryDatapolicyCustomEndpointSecretRef:
                    description: >-
                      The provider's `bigquery_datapolicy_custom_endpoint` argument. Taken from a
                      Secret.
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
                  bigqueryDatapolicyv2CustomEndpoint:
                    description: The provider's `bigquery_datapolicyv2_custom_endpoint` argument.
                    type: string
                  bigqueryDatapolicyv2CustomEndpointSecretRef:
                    description: >-
                      The provider's `bigquery_datapolicyv2_custom_endpoint` argument. Taken from a
                      Secret.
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
                  bigqueryReservationCustomEndpoint:
                    description: The provider's `bigquery_reservation_custom_endpoint` argument.
                    type: string
                  bigqueryReservationCustomEndpointSecretRef:
                    description: >-
                      The provider's `bigquery_reservation_custom_endpoint` argument. Taken from a
                      Secret.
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
                  bigtableCustomEndpoint:
                    description: The provider's `bigtable_custom_endpoint` argument.
                    type: string
                  bigtableCustomEndpointSecretRef:
                    description: The provider's `bigtable_custom_endpoint` argument. Taken from a Secret.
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
                  billingBudgetsCustomEndpoint:
                    description: The provider's `billing_budgets_custom_endpoint` argument.
                    type: string
                  billingBudgetsCustomEndpointSecretRef:
                    description: The provider's `billing_budgets_custom_endpoint` argument. Taken from a Secret.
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
                  billingCustomEndpoint:
                    description: The provider's `billing_custom_endpoint` argument.
                    type: string
                  billingCustomEndpointSecretRef:
                    description: The provider's `billing_custom_endpoint` argument. Taken from a Secret.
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
                  billingProject:
                    description: The provider's `billing_project` argument.
                    type: string
                  billingProjectSecretRef:
                    description: The provider's `billing_project` argument. Taken from a Secret.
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
                  binaryAuthorizationCustomEndpoint:
                    description: The provider's `binary_authorization_custom_endpoint` argument.
                    type: string
                  binaryAuthorizationCustomEndpointSecretRef:
                    description: >-
                      The provider's `binary_authorization_custom_endpoint` argument. Taken from a
                      Secret.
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
                  blockchainNodeEngineCustomEndpoint:
                    description: The provider's `blockchain_node_engine_custom_endpoint` argument.
                    type: string
                  blockchainNodeEngineCustomEndpointSecretRef:
                    description: >-
                      The provider's `blockchain_node_engine_custom_endpoint` argument. Taken from a
                      Secret.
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
                  certificateManagerCustomEndpoint:
                    description: The provider's `certificate_manager_custom_endpoint` argument.
                    type: string
                  certificateManagerCustomEndpointSecretRef:
                    description: >-
                      The provider's `certificate_manager_custom_endpoint` argument. Taken from a
                      Secret.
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
                  cesCustomEndpoint:
                    description: The provider's `ces_custom_endpoint` argument.
                    type: string
                  cesCustomEndpointSecretRef:
                    description: The provider's `ces_custom_endpoint` argument. Taken from a Secret.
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
                  chronicleCustomEndpoint:
                    description: The provider's `chronicle_custom_endpoint` argument.
                    type: string
                  chronicleCustomEndpointSecretRef:
                    description: The provider's `chronicle_custom_endpoint` argument. Taken from a Secret.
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
                  cloudAssetCustomEndpoint:
                    description: The provider's `cloud_asset_custom_endpoint` argument.
                    type: string
                  cloudAssetCustomEndpointSecretRef:
                    description: The provider's `cloud_asset_custom_endpoint` argument. Taken from a Secret.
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
                  cloudBillingCustomEndpoint:
                    description: The provider's `cloud_billing_custom_endpoint` argument.
                    type: string
                  cloudBillingCustomEndpointSecretRef:
                    description: The provider's `cloud_billing_custom_endpoint` argument. Taken from a Secret.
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
                  cloudBuildCustomEndpoint:
                    description: The provider's `cloud_build_custom_endpoint` argument.
                    type: string
                  cloudBuildCustomEndpointSecretRef:
                    description: The provider's `cloud_build_custom_endpoint` argument. Taken from a Secret.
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
                  cloudFunctionsCustomEndpoint:
                    description: The provider's `cloud_functions_custom_endpoint` argument.
                    type: string
                  cloudFunctionsCustomEndpointSecretRef:
                    description: The provider's `cloud_functions_custom_endpoint` argument. Taken from a Secret.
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
                  cloudIdentityCustomEndpoint:
                    description: The provider's `cloud_identity_custom_endpoint` argument.
                    type: string
                  cloudIdentityCustomEndpointSecretRef:
                    description: The provider's `cloud_identity_custom_endpoint` argument. Taken from a Secret.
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
                  cloudIdsCustomEndpoint:
                    description: The provider's `cloud_ids_custom_endpoint` argument.
                    type: string
                  cloudIdsCustomEndpointSecretRef:
                    description: The provider's `cloud_ids_custom_endpoint` argument. Taken from a Secret.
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
                  cloudQuotasCustomEndpoint:
                    description: The provider's `cloud_quotas_custom_endpoint` argument.
                    type: string
                  cloudQuotasCustomEndpointSecretRef:
                    description: The provider's `cloud_quotas_custom_endpoint` argument. Taken from a Secret.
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
                  cloudResourceManagerCustomEndpoint:
                    description: The provider's `cloud_resource_manager_custom_endpoint` argument.
                    type: string
                  cloudResourceManagerCustomEndpointSecretRef:
                    description: >-
                      The provider's `cloud_resource_manager_custom_endpoint` argument. Taken from a
                      Secret.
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
                  cloudRunCustomEndpoint:
                    description: The provider's `cloud_run_custom_endpoint` argument.
                    type: string
                  cloudRunCustomEndpointSecretRef:
                    description: The provider's `cloud_run_custom_endpoint` argument. Taken from a Secret.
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
                  cloudRunV2CustomEndpoint:
                    description: The provider's `cloud_run_v2_custom_endpoint` argument.
                    type: string
                  cloudRunV2CustomEndpointSecretRef:
                    description: The provider's `cloud_run_v2_custom_endpoint` argument. Taken from a Secret.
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
                  cloudSchedulerCustomEndpoint:
                    description: The provider's `cloud_scheduler_custom_endpoint` argument.
                    type: string
                  cloudSchedulerCustomEndpointSecretRef:
                    description: The provider's `cloud_scheduler_custom_endpoint` argument. Taken from a Secret.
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
                  cloudSecurityComplianceCustomEndpoint:
                    description: The provider's `cloud_security_compliance_custom_endpoint` argument.
                    type: string
                  cloudSecurityComplianceCustomEndpointSecretRef:
                    description: >-
                      The provider's `cloud_security_compliance_custom_endpoint` argument. Taken from
                      a Secret.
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
                  cloudTasksCustomEndpoint:
                    description: The provider's `cloud_tasks_custom_endpoint` argument.
                    type: string
                  cloudTasksCustomEndpointSecretRef:
                    description: The provider's `cloud_tasks_custom_endpoint` argument. Taken from a Secret.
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
                  cloudbuildv2CustomEndpoint:
                    description: The provider's `cloudbuildv2_custom_endpoint` argument.
                    type: string
                  cloudbuildv2CustomEndpointSecretRef:
                    description: The provider's `cloudbuildv2_custom_endpoint` argument. Taken from a Secret.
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
                  clouddeployCustomEndpoint:
                    description: The provider's `clouddeploy_custom_endpoint` argument.
                    type: string
                  clouddeployCustomEndpointSecretRef:
                    description: The provider's `clouddeploy_custom_endpoint` argument. Taken from a Secret.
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
                  clouddomainsCustomEndpoint:
                    description: The provider's `clouddomains_custom_endpoint` argument.
                    type: string
                  clouddomainsCustomEndpointSecretRef:
                    description: The provider's `clouddomains_custom_endpoint` argument. Taken from a Secret.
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
                  cloudfunctions2CustomEndpoint:
                    description: The provider's `cloudfunctions2_custom_endpoint` argument.
                    type: string
                  cloudfunctions2CustomEndpointSecretRef:
                    description: The provider's `cloudfunctions2_custom_endpoint` argument. Taken from a Secret.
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
                  colabCustomEndpoint:
                    description: The provider's `colab_custom_endpoint` argument.
                    type: string
                  colabCustomEndpointSecretRef:
                    description: The provider's `colab_custom_endpoint` argument. Taken from a Secret.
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
                  composerCustomEndpoint:
                    description: The provider's `composer_custom_endpoint` argument.
                    type: string
                  composerCustomEndpointSecretRef:
                    description: The provider's `composer_custom_endpoint` argument. Taken from a Secret.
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
                  computeCustomEndpoint:
                    description: The provider's `compute_custom_endpoint` argument.
                    type: string
                  computeCustomEndpointSecretRef:
                    description: The provider's `compute_custom_endpoint` argument. Taken from a Secret.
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
                  contactCenterInsightsCustomEndpoint:
                    description: The provider's `contact_center_insights_custom_endpoint` argument.
                    type: string
                  contactCenterInsightsCustomEndpointSecretRef:
                    description: >-
                      The provider's `contact_center_insights_custom_endpoint` argument. Taken from a
                      Secret.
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
                  containerAnalysisCustomEndpoint:
                    description: The provider's `container_analysis_custom_endpoint` argument.
                    type: string
                  containerAnalysisCustomEndpointSecretRef:
                    description: >-
                      The provider's `container_analysis_custom_endpoint` argument. Taken from a
                      Secret.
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
                  containerAttachedCustomEndpoint:
                    description: The provider's `container_attached_custom_endpoint` argument.
                    type: string
                  containerAttachedCustomEndpointSecretRef:
                    description: >-
                      The provider's `container_attached_custom_endpoint` argument. Taken from a
                      Secret.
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
                  containerAwsCustomEndpoint:
                    description: The provider's `container_aws_custom_endpoint` argument.
                    type: string
                  containerAwsCustomEndpointSecretRef:
                    description: The provider's `container_aws_custom_endpoint` argument. Taken from a Secret.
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
                  containerAzureCustomEndpoint:
                    description: The provider's `container_azure_custom_endpoint` argument.
                    type: string
                  containerAzureCustomEndpointSecretRef:
                    description: The provider's `container_azure_custom_endpoint` argument. Taken from a Secret.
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
                  containerCustomEndpoint:
                    description: The provider's `container_custom_endpoint` argument.
                    type: string
                  containerCustomEndpointSecretRef:
                    description: The provider's `container_custom_endpoint` argument. Taken from a Secret.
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
                  coreBillingCustomEndpoint:
                    description: The provider's `core_billing_custom_endpoint` argument.
                    type: string
                  coreBillingCustomEndpointSecretRef:
                    description: The provider's `core_billing_custom_endpoint` argument. Taken from a Secret.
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
                  credentials:
                    description: The provider's `credentials` argument.
                    type: string
                  credentialsSecretRef:
                    description: The provider's `credentials` argument. Taken from a Secret.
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
                  dataCatalogCustomEndpoint:
                    description: The provider's `data_catalog_custom_endpoint` argument.
                    type: string
                  dataCatalogCustomEndpointSecretRef:
                    description: The provider's `data_catalog_custom_endpoint` argument. Taken from a Secret.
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
                  dataFusionCustomEndpoint:
                    description: The provider's `data_fusion_custom_endpoint` argument.
                    type: string
                  dataFusionCustomEndpointSecretRef:
                    description: The provider's `data_fusion_custom_endpoint` argument. Taken from a Secret.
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
                  dataLineageCustomEndpoint:
                    description: The provider's `data_lineage_custom_endpoint` argument.
                    type: string
                  dataLineageCustomEndpointSecretRef:
                    description: The provider's `data_lineage_custom_endpoint` argument. Taken from a Secret.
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
                  dataLossPreventionCustomEndpoint:
                    description: The provider's `data_loss_prevention_custom_endpoint` argument.
                    type: string
                  dataLossPreventionCustomEndpointSecretRef:
                    description: >-
                      The provider's `data_loss_prevention_custom_endpoint` argument. Taken from a
                      Secret.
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
                  dataPipelineCustomEndpoint:
                    description: The provider's `data_pipeline_custom_endpoint` argument.
                    type: string
                  dataPipelineCustomEndpointSecretRef:
                    description: The provider's `data_pipeline_custom_endpoint` argument. Taken from a Secret.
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
                  databaseMigrationServiceCustomEndpoint:
                    description: The provider's `database_migration_service_custom_endpoint` argument.
                    type: string
                  databaseMigrationServiceCustomEndpointSecretRef:
                    description: >-
                      The provider's `database_migration_service_custom_endpoint` argument. Taken
                      from a Secret.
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
                  dataflowCustomEndpoint:
                    description: The provider's `dataflow_custom_endpoint` argument.
                    type: string
                  dataflowCustomEndpointSecretRef:
                    description: The provider's `dataflow_custom_endpoint` argument. Taken from a Secret.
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
                  dataformCustomEndpoint:
                    description: The provider's `dataform_custom_endpoint` argument.
                    type: string
                  dataformCustomEndpointSecretRef:
                    description: The provider's `dataform_custom_endpoint` argument. Taken from a Secret.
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
                  dataplexCustomEndpoint:
                    description: The provider's `dataplex_custom_endpoint` argument.
                    type: string
                  dataplexCustomEndpointSecretRef:
                    description: The provider's `dataplex_custom_endpoint` argument. Taken from a Secret.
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
                  dataprocCustomEndpoint:
                    description: The provider's `dataproc_custom_endpoint` argument.
                    type: string
                  dataprocCustomEndpointSecretRef:
                    description: The provider's `dataproc_custom_endpoint` argument. Taken from a Secret.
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
                  dataprocGdcCustomEndpoint:
                    description: The provider's `dataproc_gdc_custom_endpoint` argument.
                    type: string
                  dataprocGdcCustomEndpointSecretRef:
                    description: The provider's `dataproc_gdc_custom_endpoint` argument. Taken from a Secret.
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
                  dataprocMetastoreCustomEndpoint:
                    description: The provider's `dataproc_metastore_custom_endpoint` argument.
                    type: string
                  dataprocMetastoreCustomEndpointSecretRef:
                    description: >-
                      The provider's `dataproc_metastore_custom_endpoint` argument. Taken from a
                      Secret.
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
                  datastreamCustomEndpoint:
                    description: The provider's `datastream_custom_endpoint` argument.
                    type: string
                  datastreamCustomEndpointSecretRef:
                    description: The provider's `datastream_custom_endpoint` argument. Taken from a Secret.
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
                  defaultLabels:
                    additionalProperties:
                      type: string
                    description: The provider's `default_labels` argument.
                    type: object
                  deletionPolicy:
                    description: The provider's `deletion_policy` argument.
                    type: string
                  deletionPolicySecretRef:
                    description: The provider's `deletion_policy` argument. Taken from a Secret.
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
                  deploymentManagerCustomEndpoint:
                    description: The provider's `deployment_manager_custom_endpoint` argument.
                    type: string
                  deploymentManagerCustomEndpointSecretRef:
                    description: >-
                      The provider's `deployment_manager_custom_endpoint` argument. Taken from a
                      Secret.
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
                  developerConnectCustomEndpoint:
                    description: The provider's `developer_connect_custom_endpoint` argument.
                    type: string
                  developerConnectCustomEndpointSecretRef:
                    description: >-
                      The provider's `developer_connect_custom_endpoint` argument. Taken from a
                      Secret.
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
                  dialogflowCustomEndpoint:
                    description: The provider's `dialogflow_custom_endpoint` argument.
                    type: string
                  dialogflowCustomEndpointSecretRef:
                    description: The provider's `dialogflow_custom_endpoint` argument. Taken from a Secret.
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
                  dialogflowCxCustomEndpoint:
                    description: The provider's `dialogflow_cx_custom_endpoint` argument.
                    type: string
                  dialogflowCxCustomEndpointSecretRef:
                    description: The provider's `dialogflow_cx_custom_endpoint` argument. Taken from a Secret.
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
                  discoveryEngineCustomEndpoint:
                    description: The provider's `discovery_engine_custom_endpoint` argument.
                    type: string
                  discoveryEngineCustomEndpointSecretRef:
                    description: The provider's `discovery_engine_custom_endpoint` argument. Taken from a Secret.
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
                  dnsCustomEndpoint:
                    description: The provider's `dns_custom_endpoint` argument.
                    type: string
                  dnsCustomEndpointSecretRef:
                    description: The provider's `dns_custom_endpoint` argument. Taken from a Secret.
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
                  documentAiCustomEndpoint:
                    description: The provider's `document_ai_custom_endpoint` argument.
                    type: string
                  documentAiCustomEndpointSecretRef:
                    description: The provider's `document_ai_custom_endpoint` argument. Taken from a Secret.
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
                  documentAiWarehouseCustomEndpoint:
                    description: The provider's `document_ai_warehouse_custom_endpoint` argument.
                    type: string
                  documentAiWarehouseCustomEndpointSecretRef:
                    description: >-
                      The provider's `document_ai_warehouse_custom_endpoint` argument. Taken from a
                      Secret.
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
                  edgecontainerCustomEndpoint:
                    description: The provider's `edgecontainer_custom_endpoint` argument.
                    type: string
                  edgecontainerCustomEndpointSecretRef:
                    description: The provider's `edgecontainer_custom_endpoint` argument. Taken from a Secret.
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
                  edgenetworkCustomEndpoint:
                    description: The provider's `edgenetwork_custom_endpoint` argument.
                    type: string
                  edgenetworkCustomEndpointSecretRef:
                    description: The provider's `edgenetwork_custom_endpoint` argument. Taken from a Secret.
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
                  essentialContactsCustomEndpoint:
                    description: The provider's `essential_contacts_custom_endpoint` argument.
                    type: string
                  essentialContactsCustomEndpointSecretRef:
                    description: >-
                      The provider's `essential_contacts_custom_endpoint` argument. Taken from a
                      Secret.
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
                  eventarcCustomEndpoint:
                    description: The provider's `eventarc_custom_endpoint` argument.
                    type: string
                  eventarcCustomEndpointSecretRef:
                    description: The provider's `eventarc_custom_endpoint` argument. Taken from a Secret.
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
                  externalCredentials:
                    description: The provider's `external_credentials` argument.
                    items:
                      properties:
                        audience:
                          description: Required. The provider's `audience` argument.
                          type: string
                        audienceSecretRef:
                          description: Required. The provider's `audience` argument. Taken from a Secret.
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
                        identityToken:
                          description: Required. The provider's `identity_token` argument.
                          type: string
                        identityTokenSecretRef:
                          description: Required. The provider's `identity_token` argument. Taken from a Secret.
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
                        serviceAccountEmail:
                          description: Required. The provider's `service_account_email` argument.
                          type: string
                        serviceAccountEmailSecretRef:
                          description: Required. The provider's `service_account_email` argument. Taken from a Secret.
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
                      type: object
                    type: array
                  filestoreCustomEndpoint:
                    description: The provider's `filestore_custom_endpoint` argument.
                    type: string
                  filestoreCustomEndpointSecretRef:
                    description: The provider's `filestore_custom_endpoint` argument. Taken from a Secret.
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
                  firebaseAppCheckCustomEndpoint:
                    description: The provider's `firebase_app_check_custom_endpoint` argument.
                    type: string
                  firebaseAppCheckCustomEndpointSecretRef:
                    description: >-
                      The provider's `firebase_app_check_custom_endpoint` argument. Taken from a
                      Secret.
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
                  firebaseAppHostingCustomEndpoint:
                    description: The provider's `firebase_app_hosting_custom_endpoint` argument.
                    type: string
                  firebaseAppHostingCustomEndpointSecretRef:
                    description: >-
                      The provider's `firebase_app_hosting_custom_endpoint` argument. Taken from a
                      Secret.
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
                  firebaseDataConnectCustomEndpoint:
                    description: The provider's `firebase_data_connect_custom_endpoint` argument.
                    type: string
                  firebaseDataConnectCustomEndpointSecretRef:
                    description: >-
                      The provider's `firebase_data_connect_custom_endpoint` argument. Taken from a
                      Secret.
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
                  firebaseRemoteConfigCustomEndpoint:
                    description: The provider's `firebase_remote_config_custom_endpoint` argument.
                    type: string
                  firebaseRemoteConfigCustomEndpointSecretRef:
                    description: >-
                      The provider's `firebase_remote_config_custom_endpoint` argument. Taken from a
                      Secret.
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
                  firebaserulesCustomEndpoint:
                    description: The provider's `firebaserules_custom_endpoint` argument.
                    type: string
                  firebaserulesCustomEndpointSecretRef:
                    description: The provider's `firebaserules_custom_endpoint` argument. Taken from a Secret.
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
                  firestoreCustomEndpoint:
                    description: The provider's `firestore_custom_endpoint` argument.
                    type: string
                  firestoreCustomEndpointSecretRef:
                    description: The provider's `firestore_custom_endpoint` argument. Taken from a Secret.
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
                  geminiCustomEndpoint:
                    description: The provider's `gemini_custom_endpoint` argument.
                    type: string
                  geminiCustomEndpointSecretRef:
                    description: The provider's `gemini_custom_endpoint` argument. Taken from a Secret.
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
                  gkeBackupCustomEndpoint:
                    description: The provider's `gke_backup_custom_endpoint` argument.
                    type: string
                  gkeBackupCustomEndpointSecretRef:
                    description: The provider's `gke_backup_custom_endpoint` argument. Taken from a Secret.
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
                  gkeHub2CustomEndpoint:
                    description: The provider's `gke_hub2_custom_endpoint` argument.
                    type: string
                  gkeHub2CustomEndpointSecretRef:
                    description: The provider's `gke_hub2_custom_endpoint` argument. Taken from a Secret.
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
                  gkeHubCustomEndpoint:
                    description: The provider's `gke_hub_custom_endpoint` argument.
                    type: string
                  gkeHubCustomEndpointSecretRef:
                    description: The provider's `gke_hub_custom_endpoint` argument. Taken from a Secret.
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
                  gkeonpremCustomEndpoint:
                    description: The provider's `gkeonprem_custom_endpoint` argument.
                    type: string
                  gkeonpremCustomEndpointSecretRef:
                    description: The provider's `gkeonprem_custom_endpoint` argument. Taken from a Secret.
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
                  healthcareCustomEndpoint:
                    description: The provider's `healthcare_custom_endpoint` argument.
                    type: string
                  healthcareCustomEndpointSecretRef:
                    description: The provider's `healthcare_custom_endpoint` argument. Taken from a Secret.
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
                  hypercomputeclusterCustomEndpoint:
                    description: The provider's `hypercomputecluster_custom_endpoint` argument.
                    type: string
                  hypercomputeclusterCustomEndpointSecretRef:
                    description: >-
                      The provider's `hypercomputecluster_custom_endpoint` argument. Taken from a
                      Secret.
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
                  iam2CustomEndpoint:
                    description: The provider's `iam2_custom_endpoint` argument.
                    type: string
                  iam2CustomEndpointSecretRef:
                    description: The provider's `iam2_custom_endpoint` argument. Taken from a Secret.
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
                  iam3CustomEndpoint:
                    description: The provider's `iam3_custom_endpoint` argument.
                    type: string
                  iam3CustomEndpointSecretRef:
                    description: The provider's `iam3_custom_endpoint` argument. Taken from a Secret.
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
                  iamBetaCustomEndpoint:
                    description: The provider's `iam_beta_custom_endpoint` argument.
                    type: string
                  iamBetaCustomEndpointSecretRef:
                    description: The provider's `iam_beta_custom_endpoint` argument. Taken from a Secret.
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
                  iamCredentialsCustomEndpoint:
                    description: The provider's `iam_credentials_custom_endpoint` argument.
                    type: string
                  iamCredentialsCustomEndpointSecretRef:
                    description: The provider's `iam_credentials_custom_endpoint` argument. Taken from a Secret.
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
                  iamCustomEndpoint:
                    description: The provider's `iam_custom_endpoint` argument.
                    type: string
                  iamCustomEndpointSecretRef:
                    description: The provider's `iam_custom_endpoint` argument. Taken from a Secret.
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
                  iamWorkforcePoolCustomEndpoint:
                    description: The provider's `iam_workforce_pool_custom_endpoint` argument.
                    type: string
                  iamWorkforcePoolCustomEndpointSecretRef:
                    description: >-
                      The provider's `iam_workforce_pool_custom_endpoint` argument. Taken from a
                      Secret.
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
                  iapCustomEndpoint:
                    description: The provider's `iap_custom_endpoint` argument.
                    type: string
                  iapCustomEndpointSecretRef:
                    description: The provider's `iap_custom_endpoint` argument. Taken from a Secret.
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
                  identityPlatformCustomEndpoint:
                    description: The provider's `identity_platform_custom_endpoint` argument.
                    type: string
                  identityPlatformCustomEndpointSecretRef:
                    description: >-
                      The provider's `identity_platform_custom_endpoint` argument. Taken from a
                      Secret.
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
                  impersonateServiceAccount:
                    description: The provider's `impersonate_service_account` argument.
                    type: string
                  impersonateServiceAccountDelegates:
                    description: The provider's `impersonate_service_account_delegates` argument.
                    items:
                      type: string
                    type: array
                  impersonateServiceAccountSecretRef:
                    description: The provider's `impersonate_service_account` argument. Taken from a Secret.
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
                  integrationConnectorsCustomEndpoint:
                    description: The provider's `integration_connectors_custom_endpoint` argument.
                    type: string
                  integrationConnectorsCustomEndpointSecretRef:
                    description: >-
                      The provider's `integration_connectors_custom_endpoint` argument. Taken from a
                      Secret.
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
                  integrationsCustomEndpoint:
                    description: The provider's `integrations_custom_endpoint` argument.
                    type: string
                  integrationsCustomEndpointSecretRef:
                    description: The provider's `integrations_custom_endpoint` argument. Taken from a Secret.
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
                  kmsCustomEndpoint:
                    description: The provider's `kms_custom_endpoint` argument.
                    type: string
                  kmsCustomEndpointSecretRef:
                    description: The provider's `kms_custom_endpoint` argument. Taken from a Secret.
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
                  loggingCustomEndpoint:
                    description: The provider's `logging_custom_endpoint` argument.
                    type: string
                  loggingCustomEndpointSecretRef:
                    description: The provider's `logging_custom_endpoint` argument. Taken from a Secret.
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
                  lookerCustomEndpoint:
                    description: The provider's `looker_custom_endpoint` argument.
                    type: string
                  lookerCustomEndpointSecretRef:
                    description: The provider's `looker_custom_endpoint` argument. Taken from a Secret.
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
                  lustreCustomEndpoint:
                    description: The provider's `lustre_custom_endpoint` argument.
                    type: string
                  lustreCustomEndpointSecretRef:
                    description: The provider's `lustre_custom_endpoint` argument. Taken from a Secret.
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
                  managedKafkaCustomEndpoint:
                    description: The provider's `managed_kafka_custom_endpoint` argument.
                    type: string
                  managedKafkaCustomEndpointSecretRef:
                    description: The provider's `managed_kafka_custom_endpoint` argument. Taken from a Secret.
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
                  memcacheCustomEndpoint:
                    description: The provider's `memcache_custom_endpoint` argument.
                    type: string
                  memcacheCustomEndpointSecretRef:
                    description: The provider's `memcache_custom_endpoint` argument. Taken from a Secret.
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
                  memorystoreCustomEndpoint:
                    description: The provider's `memorystore_custom_endpoint` argument.
                    type: string
                  memorystoreCustomEndpointSecretRef:
                    description: The provider's `memorystore_custom_endpoint` argument. Taken from a Secret.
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
                  migrationCenterCustomEndpoint:
                    description: The provider's `migration_center_custom_endpoint` argument.
                    type: string
                  migrationCenterCustomEndpointSecretRef:
                    description: The provider's `migration_center_custom_endpoint` argument. Taken from a Secret.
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
                  mlEngineCustomEndpoint:
                    description: The provider's `ml_engine_custom_endpoint` argument.
                    type: string
                  mlEngineCustomEndpointSecretRef:
                    description: The provider's `ml_engine_custom_endpoint` argument. Taken from a Secret.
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
                  modelArmorCustomEndpoint:
                    description: The provider's `model_armor_custom_endpoint` argument.
                    type: string
                  modelArmorCustomEndpointSecretRef:
                    description: The provider's `model_armor_custom_endpoint` argument. Taken from a Secret.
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
                  modelArmorGlobalCustomEndpoint:
                    description: The provider's `model_armor_global_custom_endpoint` argument.
                    type: string
                  modelArmorGlobalCustomEndpointSecretRef:
                    description: >-
                      The provider's `model_armor_global_custom_endpoint` argument. Taken from a
                      Secret.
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
                  monitoringCustomEndpoint:
                    description: The provider's `monitoring_custom_endpoint` argument.
                    type: string
                  monitoringCustomEndpointSecretRef:
                    description: The provider's `monitoring_custom_endpoint` argument. Taken from a Secret.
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
                  netappCustomEndpoint:
                    description: The provider's `netapp_custom_endpoint` argument.
                    type: string
                  netappCustomEndpointSecretRef:
                    description: The provider's `netapp_custom_endpoint` argument. Taken from a Secret.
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
                  networkConnectivityCustomEndpoint:
                    description: The provider's `network_connectivity_custom_endpoint` argument.
                    type: string
                  networkConnectivityCustomEndpointSecretRef:
                    description: >-
                      The provider's `network_connectivity_custom_endpoint` argument. Taken from a
                      Secret.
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
                  networkConnectivityv1CustomEndpoint:
                    description: The provider's `network_connectivityv1_custom_endpoint` argument.
                    type: string
                  networkConnectivityv1CustomEndpointSecretRef:
                    description: >-
                      The provider's `network_connectivityv1_custom_endpoint` argument. Taken from a
                      Secret.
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
                  networkManagementCustomEndpoint:
                    description: The provider's `network_management_custom_endpoint` argument.
                    type: string
                  networkManagementCustomEndpointSecretRef:
                    description: >-
                      The provider's `network_management_custom_endpoint` argument. Taken from a
                      Secret.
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
                  networkSecurityCustomEndpoint:
                    description: The provider's `network_security_custom_endpoint` argument.
                    type: string
                  networkSecurityCustomEndpointSecretRef:
                    description: The provider's `network_security_custom_endpoint` argument. Taken from a Secret.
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
                  networkServicesCustomEndpoint:
                    description: The provider's `network_services_custom_endpoint` argument.
                    type: string
                  networkServicesCustomEndpointSecretRef:
                    description: The provider's `network_services_custom_endpoint` argument. Taken from a Secret.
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
                  notebooksCustomEndpoint:
                    description: The provider's `notebooks_custom_endpoint` argument.
                    type: string
                  notebooksCustomEndpointSecretRef:
                    description: The provider's `notebooks_custom_endpoint` argument. Taken from a Secret.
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
                  observabilityCustomEndpoint:
                    description: The provider's `observability_custom_endpoint` argument.
                    type: string
                  observabilityCustomEndpointSecretRef:
                    description: The provider's `observability_custom_endpoint` argument. Taken from a Secret.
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
                  oracleDatabaseCustomEndpoint:
                    description: The provider's `oracle_database_custom_endpoint` argument.
                    type: string
                  oracleDatabaseCustomEndpointSecretRef:
                    description: The provider's `oracle_database_custom_endpoint` argument. Taken from a Secret.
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
                  orgPolicyCustomEndpoint:
                    description: The provider's `org_policy_custom_endpoint` argument.
                    type: string
                  orgPolicyCustomEndpointSecretRef:
                    description: The provider's `org_policy_custom_endpoint` argument. Taken from a Secret.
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
                  osConfigCustomEndpoint:
                    description: The provider's `os_config_custom_endpoint` argument.
                    type: string
                  osConfigCustomEndpointSecretRef:
                    description: The provider's `os_config_custom_endpoint` argument. Taken from a Secret.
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
                  osConfigV2CustomEndpoint:
                    description: The provider's `os_config_v2_custom_endpoint` argument.
                    type: string
                  osConfigV2CustomEndpointSecretRef:
                    description: The provider's `os_config_v2_custom_endpoint` argument. Taken from a Secret.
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
                  osLoginCustomEndpoint:
                    description: The provider's `os_login_custom_endpoint` argument.
                    type: string
                  osLoginCustomEndpointSecretRef:
                    description: The provider's `os_login_custom_endpoint` argument. Taken from a Secret.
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
                  parallelstoreCustomEndpoint:
                    description: The provider's `parallelstore_custom_endpoint` argument.
                    type: string
                  parallelstoreCustomEndpointSecretRef:
                    description: The provider's `parallelstore_custom_endpoint` argument. Taken from a Secret.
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
                  parameterManagerCustomEndpoint:
                    description: The provider's `parameter_manager_custom_endpoint` argument.
                    type: string
                  parameterManagerCustomEndpointSecretRef:
                    description: >-
                      The provider's `parameter_manager_custom_endpoint` argument. Taken from a
                      Secret.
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
                  parameterManagerRegionalCustomEndpoint:
                    description: The provider's `parameter_manager_regional_custom_endpoint` argument.
                    type: string
                  parameterManagerRegionalCustomEndpointSecretRef:
                    description: >-
                      The provider's `parameter_manager_regional_custom_endpoint` argument. Taken
                      from a Secret.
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
                  pollInterval:
                    description: The provider's `poll_interval` argument.
                    type: string
                  pollIntervalSecretRef:
                    description: The provider's `poll_interval` argument. Taken from a Secret.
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
                  preferGlobalEndpoints:
                    description: The provider's `prefer_global_endpoints` argument.
                    type: boolean
                  preferRegionalEndpoints:
                    description: The provider's `prefer_regional_endpoints` argument.
                    type: boolean
                  privatecaCustomEndpoint:
                    description: The provider's `privateca_custom_endpoint` argument.
                    type: string
                  privatecaCustomEndpointSecretRef:
                    description: The provider's `privateca_custom_endpoint` argument. Taken from a Secret.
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
                  privilegedAccessManagerCustomEndpoint:
                    description: The provider's `privileged_access_manager_custom_endpoint` argument.
                    type: string
                  privilegedAccessManagerCustomEndpointSecretRef:
                    description: >-
                      The provider's `privileged_access_manager_custom_endpoint` argument. Taken from
                      a Secret.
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
                  project:
                    description: The provider's `project` argument.
                    type: string
                  projectSecretRef:
                    description: The provider's `project` argument. Taken from a Secret.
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
                  publicCaCustomEndpoint:
                    description: The provider's `public_ca_custom_endpoint` argument.
                    type: string
                  publicCaCustomEndpointSecretRef:
                    description: The provider's `public_ca_custom_endpoint` argument. Taken from a Secret.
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
                  pubsubCustomEndpoint:
                    description: The provider's `pubsub_custom_endpoint` argument.
                    type: string
                  pubsubCustomEndpointSecretRef:
                    description: The provider's `pubsub_custom_endpoint` argument. Taken from a Secret.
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
                  pubsubLiteCustomEndpoint:
                    description: The provider's `pubsub_lite_custom_endpoint` argument.
                    type: string
                  pubsubLiteCustomEndpointSecretRef:
                    description: The provider's `pubsub_lite_custom_endpoint` argument. Taken from a Secret.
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
                  recaptchaEnterpriseCustomEndpoint:
                    description: The provider's `recaptcha_enterprise_custom_endpoint` argument.
                    type: string
                  recaptchaEnterpriseCustomEndpointSecretRef:
                    description: >-
                      The provider's `recaptcha_enterprise_custom_endpoint` argument. Taken from a
                      Secret.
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
                  redisCustomEndpoint:
                    description: The provider's `redis_custom_endpoint` argument.
                    type: string
                  redisCustomEndpointSecretRef:
                    description: The provider's `redis_custom_endpoint` argument. Taken from a Secret.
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
                  region:
                    description: The provider's `region` argument.
                    type: string
                  regionSecretRef:
                    description: The provider's `region` argument. Taken from a Secret.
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
                  requestReason:
                    description: The provider's `request_reason` argument.
                    type: string
                  requestReasonSecretRef:
                    description: The provider's `request_reason` argument. Taken from a Secret.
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
                  requestTimeout:
                    description: The provider's `request_timeout` argument.
                    type: string
                  requestTimeoutSecretRef:
                    description: The provider's `request_timeout` argument. Taken from a Secret.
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
                  resourceManager3CustomEndpoint:
                    description: The provider's `resource_manager3_custom_endpoint` argument.
                    type: string
                  resourceManager3CustomEndpointSecretRef:
                    description: >-
                      The provider's `resource_manager3_custom_endpoint` argument. Taken from a
                      Secret.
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
                  resourceManagerCustomEndpoint:
                    description: The provider's `resource_manager_custom_endpoint` argument.
                    type: string
                  resourceManagerCustomEndpointSecretRef:
                    description: The provider's `resource_manager_custom_endpoint` argument. Taken from a Secret.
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
                  resourceManagerV3CustomEndpoint:
                    description: The provider's `resource_manager_v3_custom_endpoint` argument.
                    type: string
                  resourceManagerV3CustomEndpointSecretRef:
                    description: >-
                      The provider's `resource_manager_v3_custom_endpoint` argument. Taken from a
                      Secret.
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
                  scopes:
                    description: The provider's `scopes` argument.
                    items:
                      type: string
                    type: array
                  secretManagerCustomEndpoint:
                    description: The provider's `secret_manager_custom_endpoint` argument.
                    type: string
                  secretManagerCustomEndpointSecretRef:
                    description: The provider's `secret_manager_custom_endpoint` argument. Taken from a Secret.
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
                  secretManagerRegionalCustomEndpoint:
                    description: The provider's `secret_manager_regional_custom_endpoint` argument.
                    type: string
                  secretManagerRegionalCustomEndpointSecretRef:
                    description: >-
                      The provider's `secret_manager_regional_custom_endpoint` argument. Taken from a
                      Secret.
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
                  secureSourceManagerCustomEndpoint:
                    description: The provider's `secure_source_manager_custom_endpoint` argument.
                    type: string
                  secureSourceManagerCustomEndpointSecretRef:
                    description: >-
                      The provider's `secure_source_manager_custom_endpoint` argument. Taken from a
                      Secret.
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
                  securityCenterCustomEndpoint:
                    description: The provider's `security_center_custom_endpoint` argument.
                    type: string
                  securityCenterCustomEndpointSecretRef:
                    description: The provider's `security_center_custom_endpoint` argument. Taken from a Secret.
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
                  securityCenterManagementCustomEndpoint:
                    description: The provider's `security_center_management_custom_endpoint` argument.
                    type: string
                  securityCenterManagementCustomEndpointSecretRef:
                    description: >-
                      The provider's `security_center_management_custom_endpoint` argument. Taken
                      from a Secret.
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
                  securityCenterV2CustomEndpoint:
                    description: The provider's `security_center_v2_custom_endpoint` argument.
                    type: string
                  securityCenterV2CustomEndpointSecretRef:
                    description: >-
                      The provider's `security_center_v2_custom_endpoint` argument. Taken from a
                      Secret.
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
                  securitypostureCustomEndpoint:
                    description: The provider's `securityposture_custom_endpoint` argument.
                    type: string
                  securitypostureCustomEndpointSecretRef:
                    description: The provider's `securityposture_custom_endpoint` argument. Taken from a Secret.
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
                  serviceDirectoryCustomEndpoint:
                    description: The provider's `service_directory_custom_endpoint` argument.
                    type: string
                  serviceDirectoryCustomEndpointSecretRef:
                    description: >-
                      The provider's `service_directory_custom_endpoint` argument. Taken from a
                      Secret.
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
                  serviceManagementCustomEndpoint:
                    description: The provider's `service_management_custom_endpoint` argument.
                    type: string
                  serviceManagementCustomEndpointSecretRef:
                    description: >-
                      The provider's `service_management_custom_endpoint` argument. Taken from a
                      Secret.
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
                  serviceNetworkingCustomEndpoint:
                    description: The provider's `service_networking_custom_endpoint` argument.
                    type: string
                  serviceNetworkingCustomEndpointSecretRef:
                    description: >-
                      The provider's `service_networking_custom_endpoint` argument. Taken from a
                      Secret.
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
                  serviceUsageCustomEndpoint:
                    description: The provider's `service_usage_custom_endpoint` argument.
                    type: string
                  serviceUsageCustomEndpointSecretRef:
                    description: The provider's `service_usage_custom_endpoint` argument. Taken from a Secret.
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
                  siteVerificationCustomEndpoint:
                    description: The provider's `site_verification_custom_endpoint` argument.
                    type: string
                  siteVerificationCustomEndpointSecretRef:
                    description: >-
                      The provider's `site_verification_custom_endpoint` argument. Taken from a
                      Secret.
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
                  sourceRepoCustomEndpoint:
                    description: The provider's `source_repo_custom_endpoint` argument.
                    type: string
                  sourceRepoCustomEndpointSecretRef:
                    description: The provider's `source_repo_custom_endpoint` argument. Taken from a Secret.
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
                  spannerCustomEndpoint:
                    description: The provider's `spanner_custom_endpoint` argument.
                    type: string
                  spannerCustomEndpointSecretRef:
                    description: The provider's `spanner_custom_endpoint` argument. Taken from a Secret.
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
                  sqlCustomEndpoint:
                    description: The provider's `sql_custom_endpoint` argument.
                    type: string
                  sqlCustomEndpointSecretRef:
                    description: The provider's `sql_custom_endpoint` argument. Taken from a Secret.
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
                  storageBatchOperationsCustomEndpoint:
                    description: The provider's `storage_batch_operations_custom_endpoint` argument.
                    type: string
                  storageBatchOperationsCustomEndpointSecretRef:
                    description: >-
                      The provider's `storage_batch_operations_custom_endpoint` argument. Taken from
                      a Secret.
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
                  storageControlCustomEndpoint:
                    description: The provider's `storage_control_custom_endpoint` argument.
                    type: string
                  storageControlCustomEndpointSecretRef:
                    description: The provider's `storage_control_custom_endpoint` argument. Taken from a Secret.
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
                  storageCustomEndpoint:
                    description: The provider's `storage_custom_endpoint` argument.
                    type: string
                  storageCustomEndpointSecretRef:
                    description: The provider's `storage_custom_endpoint` argument. Taken from a Secret.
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
                  storageInsightsCustomEndpoint:
                    description: The provider's `storage_insights_custom_endpoint` argument.
                    type: string
                  storageInsightsCustomEndpointSecretRef:
                    description: The provider's `storage_insights_custom_endpoint` argument. Taken from a Secret.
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
                  storageTransferCustomEndpoint:
                    description: The provider's `storage_transfer_custom_endpoint` argument.
                    type: string
                  storageTransferCustomEndpointSecretRef:
                    description: The provider's `storage_transfer_custom_endpoint` argument. Taken from a Secret.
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
                  tagsCustomEndpoint:
                    description: The provider's `tags_custom_endpoint` argument.
                    type: string
                  tagsCustomEndpointSecretRef:
                    description: The provider's `tags_custom_endpoint` argument. Taken from a Secret.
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
                  tagsLocationCustomEndpoint:
                    description: The provider's `tags_location_custom_endpoint` argument.
                    type: string
                  tagsLocationCustomEndpointSecretRef:
                    description: The provider's `tags_location_custom_endpoint` argument. Taken from a Secret.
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
                  terraformAttributionLabelAdditionStrategy:
                    description: The provider's `terraform_attribution_label_addition_strategy` argument.
                    type: string
                  terraformAttributionLabelAdditionStrategySecretRef:
                    description: >-
                      The provider's `terraform_attribution_label_addition_strategy` argument. Taken
                      from a Secret.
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
                  transcoderCustomEndpoint:
                    description: The provider's `transcoder_custom_endpoint` argument.
                    type: string
                  transcoderCustomEndpointSecretRef:
                    description: The provider's `transcoder_custom_endpoint` argument. Taken from a Secret.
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
                  universeDomain:
                    description: The provider's `universe_domain` argument.
                    type: string
                  universeDomainSecretRef:
                    description: The provider's `universe_domain` argument. Taken from a Secret.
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
                  userProjectOverride:
                    description: The provider's `user_project_override` argument.
                    type: boolean
                  vectorSearchCustomEndpoint:
                    description: The provider's `vector_search_custom_endpoint` argument.
                    type: string
                  vectorSearchCustomEndpointSecretRef:
                    description: The provider's `vector_search_custom_endpoint` argument. Taken from a Secret.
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
                  vertexAiCustomEndpoint:
                    description: The provider's `vertex_ai_custom_endpoint` argument.
                    type: string
                  vertexAiCustomEndpointSecretRef:
                    description: The provider's `vertex_ai_custom_endpoint` argument. Taken from a Secret.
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
                  vmwareengineCustomEndpoint:
                    description: The provider's `vmwareengine_custom_endpoint` argument.
                    type: string
                  vmwareengineCustomEndpointSecretRef:
                    description: The provider's `vmwareengine_custom_endpoint` argument. Taken from a Secret.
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
                  vpcAccessCustomEndpoint:
                    description: The provider's `vpc_access_custom_endpoint` argument.
                    type: string
                  vpcAccessCustomEndpointSecretRef:
                    description: The provider's `vpc_access_custom_endpoint` argument. Taken from a Secret.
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
                  workbenchCustomEndpoint:
                    description: The provider's `workbench_custom_endpoint` argument.
                    type: string
                  workbenchCustomEndpointSecretRef:
                    description: The provider's `workbench_custom_endpoint` argument. Taken from a Secret.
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
                  workflowsCustomEndpoint:
                    description: The provider's `workflows_custom_endpoint` argument.
                    type: string
                  workflowsCustomEndpointSecretRef:
                    description: The provider's `workflows_custom_endpoint` argument. Taken from a Secret.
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
                  workloadIdentityCustomEndpoint:
                    description: The provider's `workload_identity_custom_endpoint` argument.
                    type: string
                  workloadIdentityCustomEndpointSecretRef:
                    description: >-
                      The provider's `workload_identity_custom_endpoint` argument. Taken from a
                      Secret.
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
                  workstationsCustomEndpoint:
                    description: The provider's `workstations_custom_endpoint` argument.
                    type: string
                  workstationsCustomEndpointSecretRef:
                    description: The provider's `workstations_custom_endpoint` argument. Taken from a Secret.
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
                  zone:
                    description: The provider's `zone` argument.
                    type: string
                  zoneSecretRef:
                    description: The provider's `zone` argument. Taken from a Secret.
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
                  impersonateServiceAccount:
                    description: "For the source `ImpersonateServiceAccount`: whom the operator's own identity acts as."
                    properties:
                      name:
                        type: string
                    required:
                    - name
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
                    description: |-
                      `Secret`, `Environment` and `Filesystem` hold a JSON key, and `AccessToken` has a token in `secretRef`.
                      `InjectedIdentity` is the operator's own.
                    enum:
                    - None
                    - Secret
                    - AccessToken
                    - ImpersonateServiceAccount
                    - InjectedIdentity
                    - Environment
                    - Filesystem
                    - Upbound
                    type: string
                required:
                - source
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
              observeOnly:
                default: false
                description: Makes every resource that uses this config read-only.
                type: boolean
              projectID:
                description: As `config.project`.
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
