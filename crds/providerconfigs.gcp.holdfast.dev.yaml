apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    holdfast.dev/definition: 48b95b7ebfa5347c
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
                    description: Optional. In the provider's docs it is `access_approval_custom_endpoint`.
                    type: string
                  accessApprovalCustomEndpointSecretRef:
                    description: Fills accessApprovalCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `access_context_manager_custom_endpoint`.
                    type: string
                  accessContextManagerCustomEndpointSecretRef:
                    description: Fills accessContextManagerCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `access_token`.
                    type: string
                  accessTokenSecretRef:
                    description: Fills accessToken from a Secret.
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
                    description: Optional. In the provider's docs it is `active_directory_custom_endpoint`.
                    type: string
                  activeDirectoryCustomEndpointSecretRef:
                    description: Fills activeDirectoryCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `add_terraform_attribution_label`.
                    type: boolean
                  alloydbCustomEndpoint:
                    description: Optional. In the provider's docs it is `alloydb_custom_endpoint`.
                    type: string
                  alloydbCustomEndpointSecretRef:
                    description: Fills alloydbCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `apigee_custom_endpoint`.
                    type: string
                  apigeeCustomEndpointSecretRef:
                    description: Fills apigeeCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `apihub_custom_endpoint`.
                    type: string
                  apihubCustomEndpointSecretRef:
                    description: Fills apihubCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `apikeys_custom_endpoint`.
                    type: string
                  apikeysCustomEndpointSecretRef:
                    description: Fills apikeysCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `app_engine_custom_endpoint`.
                    type: string
                  appEngineCustomEndpointSecretRef:
                    description: Fills appEngineCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `apphub_custom_endpoint`.
                    type: string
                  apphubCustomEndpointSecretRef:
                    description: Fills apphubCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `artifact_registry_custom_endpoint`.
                    type: string
                  artifactRegistryCustomEndpointSecretRef:
                    description: Fills artifactRegistryCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `assured_workloads_custom_endpoint`.
                    type: string
                  assuredWorkloadsCustomEndpointSecretRef:
                    description: Fills assuredWorkloadsCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `backup_dr_custom_endpoint`.
                    type: string
                  backupDrCustomEndpointSecretRef:
                    description: Fills backupDrCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `batching`.
                    items:
                      properties:
                        enableBatching:
                          description: Optional. In the provider's docs it is `enable_batching`.
                          type: boolean
                        sendAfter:
                          description: Optional. In the provider's docs it is `send_after`.
                          type: string
                        sendAfterSecretRef:
                          description: Fills sendAfter from a Secret.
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
                    description: Optional. In the provider's docs it is `beyondcorp_custom_endpoint`.
                    type: string
                  beyondcorpCustomEndpointSecretRef:
                    description: Fills beyondcorpCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `big_query_custom_endpoint`.
                    type: string
                  bigQueryCustomEndpointSecretRef:
                    description: Fills bigQueryCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `biglake_custom_endpoint`.
                    type: string
                  biglakeCustomEndpointSecretRef:
                    description: Fills biglakeCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `biglake_iceberg_custom_endpoint`.
                    type: string
                  biglakeIcebergCustomEndpointSecretRef:
                    description: Fills biglakeIcebergCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `bigquery_analytics_hub_custom_endpoint`.
                    type: string
                  bigqueryAnalyticsHubCustomEndpointSecretRef:
                    description: Fills bigqueryAnalyticsHubCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `bigquery_connection_custom_endpoint`.
                    type: string
                  bigqueryConnectionCustomEndpointSecretRef:
                    description: Fills bigqueryConnectionCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `bigquery_data_transfer_custom_endpoint`.
                    type: string
                  bigqueryDataTransferCustomEndpointSecretRef:
                    description: Fills bigqueryDataTransferCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `bigquery_datapolicy_custom_endpoint`.
                    type: string
                  bigqueryDatapolicyCustomEndpointSecretRef:
                    description: Fills bigqueryDatapolicyCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `bigquery_datapolicyv2_custom_endpoint`.
                    type: string
                  bigqueryDatapolicyv2CustomEndpointSecretRef:
                    description: Fills bigqueryDatapolicyv2CustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `bigquery_reservation_custom_endpoint`.
                    type: string
                  bigqueryReservationCustomEndpointSecretRef:
                    description: Fills bigqueryReservationCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `bigtable_custom_endpoint`.
                    type: string
                  bigtableCustomEndpointSecretRef:
                    description: Fills bigtableCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `billing_budgets_custom_endpoint`.
                    type: string
                  billingBudgetsCustomEndpointSecretRef:
                    description: Fills billingBudgetsCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `billing_custom_endpoint`.
                    type: string
                  billingCustomEndpointSecretRef:
                    description: Fills billingCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `billing_project`.
                    type: string
                  billingProjectSecretRef:
                    description: Fills billingProject from a Secret.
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
                    description: Optional. In the provider's docs it is `binary_authorization_custom_endpoint`.
                    type: string
                  binaryAuthorizationCustomEndpointSecretRef:
                    description: Fills binaryAuthorizationCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `blockchain_node_engine_custom_endpoint`.
                    type: string
                  blockchainNodeEngineCustomEndpointSecretRef:
                    description: Fills blockchainNodeEngineCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `certificate_manager_custom_endpoint`.
                    type: string
                  certificateManagerCustomEndpointSecretRef:
                    description: Fills certificateManagerCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `ces_custom_endpoint`.
                    type: string
                  cesCustomEndpointSecretRef:
                    description: Fills cesCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `chronicle_custom_endpoint`.
                    type: string
                  chronicleCustomEndpointSecretRef:
                    description: Fills chronicleCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `cloud_asset_custom_endpoint`.
                    type: string
                  cloudAssetCustomEndpointSecretRef:
                    description: Fills cloudAssetCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `cloud_billing_custom_endpoint`.
                    type: string
                  cloudBillingCustomEndpointSecretRef:
                    description: Fills cloudBillingCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `cloud_build_custom_endpoint`.
                    type: string
                  cloudBuildCustomEndpointSecretRef:
                    description: Fills cloudBuildCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `cloud_functions_custom_endpoint`.
                    type: string
                  cloudFunctionsCustomEndpointSecretRef:
                    description: Fills cloudFunctionsCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `cloud_identity_custom_endpoint`.
                    type: string
                  cloudIdentityCustomEndpointSecretRef:
                    description: Fills cloudIdentityCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `cloud_ids_custom_endpoint`.
                    type: string
                  cloudIdsCustomEndpointSecretRef:
                    description: Fills cloudIdsCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `cloud_quotas_custom_endpoint`.
                    type: string
                  cloudQuotasCustomEndpointSecretRef:
                    description: Fills cloudQuotasCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `cloud_resource_manager_custom_endpoint`.
                    type: string
                  cloudResourceManagerCustomEndpointSecretRef:
                    description: Fills cloudResourceManagerCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `cloud_run_custom_endpoint`.
                    type: string
                  cloudRunCustomEndpointSecretRef:
                    description: Fills cloudRunCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `cloud_run_v2_custom_endpoint`.
                    type: string
                  cloudRunV2CustomEndpointSecretRef:
                    description: Fills cloudRunV2CustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `cloud_scheduler_custom_endpoint`.
                    type: string
                  cloudSchedulerCustomEndpointSecretRef:
                    description: Fills cloudSchedulerCustomEndpoint from a Secret.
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
                    description: >-
                      Optional. In the provider's docs it is
                      `cloud_security_compliance_custom_endpoint`.
                    type: string
                  cloudSecurityComplianceCustomEndpointSecretRef:
                    description: Fills cloudSecurityComplianceCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `cloud_tasks_custom_endpoint`.
                    type: string
                  cloudTasksCustomEndpointSecretRef:
                    description: Fills cloudTasksCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `cloudbuildv2_custom_endpoint`.
                    type: string
                  cloudbuildv2CustomEndpointSecretRef:
                    description: Fills cloudbuildv2CustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `clouddeploy_custom_endpoint`.
                    type: string
                  clouddeployCustomEndpointSecretRef:
                    description: Fills clouddeployCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `clouddomains_custom_endpoint`.
                    type: string
                  clouddomainsCustomEndpointSecretRef:
                    description: Fills clouddomainsCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `cloudfunctions2_custom_endpoint`.
                    type: string
                  cloudfunctions2CustomEndpointSecretRef:
                    description: Fills cloudfunctions2CustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `colab_custom_endpoint`.
                    type: string
                  colabCustomEndpointSecretRef:
                    description: Fills colabCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `composer_custom_endpoint`.
                    type: string
                  composerCustomEndpointSecretRef:
                    description: Fills composerCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `compute_custom_endpoint`.
                    type: string
                  computeCustomEndpointSecretRef:
                    description: Fills computeCustomEndpoint from a Secret.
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
                    description: >-
                      Optional. In the provider's docs it is
                      `contact_center_insights_custom_endpoint`.
                    type: string
                  contactCenterInsightsCustomEndpointSecretRef:
                    description: Fills contactCenterInsightsCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `container_analysis_custom_endpoint`.
                    type: string
                  containerAnalysisCustomEndpointSecretRef:
                    description: Fills containerAnalysisCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `container_attached_custom_endpoint`.
                    type: string
                  containerAttachedCustomEndpointSecretRef:
                    description: Fills containerAttachedCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `container_aws_custom_endpoint`.
                    type: string
                  containerAwsCustomEndpointSecretRef:
                    description: Fills containerAwsCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `container_azure_custom_endpoint`.
                    type: string
                  containerAzureCustomEndpointSecretRef:
                    description: Fills containerAzureCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `container_custom_endpoint`.
                    type: string
                  containerCustomEndpointSecretRef:
                    description: Fills containerCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `core_billing_custom_endpoint`.
                    type: string
                  coreBillingCustomEndpointSecretRef:
                    description: Fills coreBillingCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `credentials`.
                    type: string
                  credentialsSecretRef:
                    description: Fills credentials from a Secret.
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
                    description: Optional. In the provider's docs it is `data_catalog_custom_endpoint`.
                    type: string
                  dataCatalogCustomEndpointSecretRef:
                    description: Fills dataCatalogCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `data_fusion_custom_endpoint`.
                    type: string
                  dataFusionCustomEndpointSecretRef:
                    description: Fills dataFusionCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `data_lineage_custom_endpoint`.
                    type: string
                  dataLineageCustomEndpointSecretRef:
                    description: Fills dataLineageCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `data_loss_prevention_custom_endpoint`.
                    type: string
                  dataLossPreventionCustomEndpointSecretRef:
                    description: Fills dataLossPreventionCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `data_pipeline_custom_endpoint`.
                    type: string
                  dataPipelineCustomEndpointSecretRef:
                    description: Fills dataPipelineCustomEndpoint from a Secret.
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
                    description: >-
                      Optional. In the provider's docs it is
                      `database_migration_service_custom_endpoint`.
                    type: string
                  databaseMigrationServiceCustomEndpointSecretRef:
                    description: Fills databaseMigrationServiceCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `dataflow_custom_endpoint`.
                    type: string
                  dataflowCustomEndpointSecretRef:
                    description: Fills dataflowCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `dataform_custom_endpoint`.
                    type: string
                  dataformCustomEndpointSecretRef:
                    description: Fills dataformCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `dataplex_custom_endpoint`.
                    type: string
                  dataplexCustomEndpointSecretRef:
                    description: Fills dataplexCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `dataproc_custom_endpoint`.
                    type: string
                  dataprocCustomEndpointSecretRef:
                    description: Fills dataprocCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `dataproc_gdc_custom_endpoint`.
                    type: string
                  dataprocGdcCustomEndpointSecretRef:
                    description: Fills dataprocGdcCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `dataproc_metastore_custom_endpoint`.
                    type: string
                  dataprocMetastoreCustomEndpointSecretRef:
                    description: Fills dataprocMetastoreCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `datastream_custom_endpoint`.
                    type: string
                  datastreamCustomEndpointSecretRef:
                    description: Fills datastreamCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `default_labels`.
                    type: object
                  deletionPolicy:
                    description: Optional. In the provider's docs it is `deletion_policy`.
                    type: string
                  deletionPolicySecretRef:
                    description: Fills deletionPolicy from a Secret.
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
                    description: Optional. In the provider's docs it is `deployment_manager_custom_endpoint`.
                    type: string
                  deploymentManagerCustomEndpointSecretRef:
                    description: Fills deploymentManagerCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `developer_connect_custom_endpoint`.
                    type: string
                  developerConnectCustomEndpointSecretRef:
                    description: Fills developerConnectCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `dialogflow_custom_endpoint`.
                    type: string
                  dialogflowCustomEndpointSecretRef:
                    description: Fills dialogflowCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `dialogflow_cx_custom_endpoint`.
                    type: string
                  dialogflowCxCustomEndpointSecretRef:
                    description: Fills dialogflowCxCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `discovery_engine_custom_endpoint`.
                    type: string
                  discoveryEngineCustomEndpointSecretRef:
                    description: Fills discoveryEngineCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `dns_custom_endpoint`.
                    type: string
                  dnsCustomEndpointSecretRef:
                    description: Fills dnsCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `document_ai_custom_endpoint`.
                    type: string
                  documentAiCustomEndpointSecretRef:
                    description: Fills documentAiCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `document_ai_warehouse_custom_endpoint`.
                    type: string
                  documentAiWarehouseCustomEndpointSecretRef:
                    description: Fills documentAiWarehouseCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `edgecontainer_custom_endpoint`.
                    type: string
                  edgecontainerCustomEndpointSecretRef:
                    description: Fills edgecontainerCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `edgenetwork_custom_endpoint`.
                    type: string
                  edgenetworkCustomEndpointSecretRef:
                    description: Fills edgenetworkCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `essential_contacts_custom_endpoint`.
                    type: string
                  essentialContactsCustomEndpointSecretRef:
                    description: Fills essentialContactsCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `eventarc_custom_endpoint`.
                    type: string
                  eventarcCustomEndpointSecretRef:
                    description: Fills eventarcCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `external_credentials`.
                    items:
                      properties:
                        audience:
                          description: Required. In the provider's docs it is `audience`.
                          type: string
                        audienceSecretRef:
                          description: Fills audience from a Secret.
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
                          description: Required. In the provider's docs it is `identity_token`.
                          type: string
                        identityTokenSecretRef:
                          description: Fills identityToken from a Secret.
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
                          description: Required. In the provider's docs it is `service_account_email`.
                          type: string
                        serviceAccountEmailSecretRef:
                          description: Fills serviceAccountEmail from a Secret.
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
                    description: Optional. In the provider's docs it is `filestore_custom_endpoint`.
                    type: string
                  filestoreCustomEndpointSecretRef:
                    description: Fills filestoreCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `firebase_app_check_custom_endpoint`.
                    type: string
                  firebaseAppCheckCustomEndpointSecretRef:
                    description: Fills firebaseAppCheckCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `firebase_app_hosting_custom_endpoint`.
                    type: string
                  firebaseAppHostingCustomEndpointSecretRef:
                    description: Fills firebaseAppHostingCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `firebase_data_connect_custom_endpoint`.
                    type: string
                  firebaseDataConnectCustomEndpointSecretRef:
                    description: Fills firebaseDataConnectCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `firebase_remote_config_custom_endpoint`.
                    type: string
                  firebaseRemoteConfigCustomEndpointSecretRef:
                    description: Fills firebaseRemoteConfigCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `firebaserules_custom_endpoint`.
                    type: string
                  firebaserulesCustomEndpointSecretRef:
                    description: Fills firebaserulesCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `firestore_custom_endpoint`.
                    type: string
                  firestoreCustomEndpointSecretRef:
                    description: Fills firestoreCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `gemini_custom_endpoint`.
                    type: string
                  geminiCustomEndpointSecretRef:
                    description: Fills geminiCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `gke_backup_custom_endpoint`.
                    type: string
                  gkeBackupCustomEndpointSecretRef:
                    description: Fills gkeBackupCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `gke_hub2_custom_endpoint`.
                    type: string
                  gkeHub2CustomEndpointSecretRef:
                    description: Fills gkeHub2CustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `gke_hub_custom_endpoint`.
                    type: string
                  gkeHubCustomEndpointSecretRef:
                    description: Fills gkeHubCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `gkeonprem_custom_endpoint`.
                    type: string
                  gkeonpremCustomEndpointSecretRef:
                    description: Fills gkeonpremCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `healthcare_custom_endpoint`.
                    type: string
                  healthcareCustomEndpointSecretRef:
                    description: Fills healthcareCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `hypercomputecluster_custom_endpoint`.
                    type: string
                  hypercomputeclusterCustomEndpointSecretRef:
                    description: Fills hypercomputeclusterCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `iam2_custom_endpoint`.
                    type: string
                  iam2CustomEndpointSecretRef:
                    description: Fills iam2CustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `iam3_custom_endpoint`.
                    type: string
                  iam3CustomEndpointSecretRef:
                    description: Fills iam3CustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `iam_beta_custom_endpoint`.
                    type: string
                  iamBetaCustomEndpointSecretRef:
                    description: Fills iamBetaCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `iam_credentials_custom_endpoint`.
                    type: string
                  iamCredentialsCustomEndpointSecretRef:
                    description: Fills iamCredentialsCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `iam_custom_endpoint`.
                    type: string
                  iamCustomEndpointSecretRef:
                    description: Fills iamCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `iam_workforce_pool_custom_endpoint`.
                    type: string
                  iamWorkforcePoolCustomEndpointSecretRef:
                    description: Fills iamWorkforcePoolCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `iap_custom_endpoint`.
                    type: string
                  iapCustomEndpointSecretRef:
                    description: Fills iapCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `identity_platform_custom_endpoint`.
                    type: string
                  identityPlatformCustomEndpointSecretRef:
                    description: Fills identityPlatformCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `impersonate_service_account`.
                    type: string
                  impersonateServiceAccountDelegates:
                    description: Optional. In the provider's docs it is `impersonate_service_account_delegates`.
                    items:
                      type: string
                    type: array
                  impersonateServiceAccountSecretRef:
                    description: Fills impersonateServiceAccount from a Secret.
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
                    description: Optional. In the provider's docs it is `integration_connectors_custom_endpoint`.
                    type: string
                  integrationConnectorsCustomEndpointSecretRef:
                    description: Fills integrationConnectorsCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `integrations_custom_endpoint`.
                    type: string
                  integrationsCustomEndpointSecretRef:
                    description: Fills integrationsCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `kms_custom_endpoint`.
                    type: string
                  kmsCustomEndpointSecretRef:
                    description: Fills kmsCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `logging_custom_endpoint`.
                    type: string
                  loggingCustomEndpointSecretRef:
                    description: Fills loggingCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `looker_custom_endpoint`.
                    type: string
                  lookerCustomEndpointSecretRef:
                    description: Fills lookerCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `lustre_custom_endpoint`.
                    type: string
                  lustreCustomEndpointSecretRef:
                    description: Fills lustreCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `managed_kafka_custom_endpoint`.
                    type: string
                  managedKafkaCustomEndpointSecretRef:
                    description: Fills managedKafkaCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `memcache_custom_endpoint`.
                    type: string
                  memcacheCustomEndpointSecretRef:
                    description: Fills memcacheCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `memorystore_custom_endpoint`.
                    type: string
                  memorystoreCustomEndpointSecretRef:
                    description: Fills memorystoreCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `migration_center_custom_endpoint`.
                    type: string
                  migrationCenterCustomEndpointSecretRef:
                    description: Fills migrationCenterCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `ml_engine_custom_endpoint`.
                    type: string
                  mlEngineCustomEndpointSecretRef:
                    description: Fills mlEngineCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `model_armor_custom_endpoint`.
                    type: string
                  modelArmorCustomEndpointSecretRef:
                    description: Fills modelArmorCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `model_armor_global_custom_endpoint`.
                    type: string
                  modelArmorGlobalCustomEndpointSecretRef:
                    description: Fills modelArmorGlobalCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `monitoring_custom_endpoint`.
                    type: string
                  monitoringCustomEndpointSecretRef:
                    description: Fills monitoringCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `netapp_custom_endpoint`.
                    type: string
                  netappCustomEndpointSecretRef:
                    description: Fills netappCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `network_connectivity_custom_endpoint`.
                    type: string
                  networkConnectivityCustomEndpointSecretRef:
                    description: Fills networkConnectivityCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `network_connectivityv1_custom_endpoint`.
                    type: string
                  networkConnectivityv1CustomEndpointSecretRef:
                    description: Fills networkConnectivityv1CustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `network_management_custom_endpoint`.
                    type: string
                  networkManagementCustomEndpointSecretRef:
                    description: Fills networkManagementCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `network_security_custom_endpoint`.
                    type: string
                  networkSecurityCustomEndpointSecretRef:
                    description: Fills networkSecurityCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `network_services_custom_endpoint`.
                    type: string
                  networkServicesCustomEndpointSecretRef:
                    description: Fills networkServicesCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `notebooks_custom_endpoint`.
                    type: string
                  notebooksCustomEndpointSecretRef:
                    description: Fills notebooksCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `observability_custom_endpoint`.
                    type: string
                  observabilityCustomEndpointSecretRef:
                    description: Fills observabilityCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `oracle_database_custom_endpoint`.
                    type: string
                  oracleDatabaseCustomEndpointSecretRef:
                    description: Fills oracleDatabaseCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `org_policy_custom_endpoint`.
                    type: string
                  orgPolicyCustomEndpointSecretRef:
                    description: Fills orgPolicyCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `os_config_custom_endpoint`.
                    type: string
                  osConfigCustomEndpointSecretRef:
                    description: Fills osConfigCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `os_config_v2_custom_endpoint`.
                    type: string
                  osConfigV2CustomEndpointSecretRef:
                    description: Fills osConfigV2CustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `os_login_custom_endpoint`.
                    type: string
                  osLoginCustomEndpointSecretRef:
                    description: Fills osLoginCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `parallelstore_custom_endpoint`.
                    type: string
                  parallelstoreCustomEndpointSecretRef:
                    description: Fills parallelstoreCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `parameter_manager_custom_endpoint`.
                    type: string
                  parameterManagerCustomEndpointSecretRef:
                    description: Fills parameterManagerCustomEndpoint from a Secret.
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
                    description: >-
                      Optional. In the provider's docs it is
                      `parameter_manager_regional_custom_endpoint`.
                    type: string
                  parameterManagerRegionalCustomEndpointSecretRef:
                    description: Fills parameterManagerRegionalCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `poll_interval`.
                    type: string
                  pollIntervalSecretRef:
                    description: Fills pollInterval from a Secret.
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
                    description: Optional. In the provider's docs it is `prefer_global_endpoints`.
                    type: boolean
                  preferRegionalEndpoints:
                    description: Optional. In the provider's docs it is `prefer_regional_endpoints`.
                    type: boolean
                  privatecaCustomEndpoint:
                    description: Optional. In the provider's docs it is `privateca_custom_endpoint`.
                    type: string
                  privatecaCustomEndpointSecretRef:
                    description: Fills privatecaCustomEndpoint from a Secret.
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
                    description: >-
                      Optional. In the provider's docs it is
                      `privileged_access_manager_custom_endpoint`.
                    type: string
                  privilegedAccessManagerCustomEndpointSecretRef:
                    description: Fills privilegedAccessManagerCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `project`.
                    type: string
                  projectSecretRef:
                    description: Fills project from a Secret.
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
                    description: Optional. In the provider's docs it is `public_ca_custom_endpoint`.
                    type: string
                  publicCaCustomEndpointSecretRef:
                    description: Fills publicCaCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `pubsub_custom_endpoint`.
                    type: string
                  pubsubCustomEndpointSecretRef:
                    description: Fills pubsubCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `pubsub_lite_custom_endpoint`.
                    type: string
                  pubsubLiteCustomEndpointSecretRef:
                    description: Fills pubsubLiteCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `recaptcha_enterprise_custom_endpoint`.
                    type: string
                  recaptchaEnterpriseCustomEndpointSecretRef:
                    description: Fills recaptchaEnterpriseCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `redis_custom_endpoint`.
                    type: string
                  redisCustomEndpointSecretRef:
                    description: Fills redisCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `region`.
                    type: string
                  regionSecretRef:
                    description: Fills region from a Secret.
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
                    description: Optional. In the provider's docs it is `request_reason`.
                    type: string
                  requestReasonSecretRef:
                    description: Fills requestReason from a Secret.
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
                    description: Optional. In the provider's docs it is `request_timeout`.
                    type: string
                  requestTimeoutSecretRef:
                    description: Fills requestTimeout from a Secret.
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
                    description: Optional. In the provider's docs it is `resource_manager3_custom_endpoint`.
                    type: string
                  resourceManager3CustomEndpointSecretRef:
                    description: Fills resourceManager3CustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `resource_manager_custom_endpoint`.
                    type: string
                  resourceManagerCustomEndpointSecretRef:
                    description: Fills resourceManagerCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `resource_manager_v3_custom_endpoint`.
                    type: string
                  resourceManagerV3CustomEndpointSecretRef:
                    description: Fills resourceManagerV3CustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `scopes`.
                    items:
                      type: string
                    type: array
                  secretManagerCustomEndpoint:
                    description: Optional. In the provider's docs it is `secret_manager_custom_endpoint`.
                    type: string
                  secretManagerCustomEndpointSecretRef:
                    description: Fills secretManagerCustomEndpoint from a Secret.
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
                    description: >-
                      Optional. In the provider's docs it is
                      `secret_manager_regional_custom_endpoint`.
                    type: string
                  secretManagerRegionalCustomEndpointSecretRef:
                    description: Fills secretManagerRegionalCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `secure_source_manager_custom_endpoint`.
                    type: string
                  secureSourceManagerCustomEndpointSecretRef:
                    description: Fills secureSourceManagerCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `security_center_custom_endpoint`.
                    type: string
                  securityCenterCustomEndpointSecretRef:
                    description: Fills securityCenterCustomEndpoint from a Secret.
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
                    description: >-
                      Optional. In the provider's docs it is
                      `security_center_management_custom_endpoint`.
                    type: string
                  securityCenterManagementCustomEndpointSecretRef:
                    description: Fills securityCenterManagementCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `security_center_v2_custom_endpoint`.
                    type: string
                  securityCenterV2CustomEndpointSecretRef:
                    description: Fills securityCenterV2CustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `securityposture_custom_endpoint`.
                    type: string
                  securitypostureCustomEndpointSecretRef:
                    description: Fills securitypostureCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `service_directory_custom_endpoint`.
                    type: string
                  serviceDirectoryCustomEndpointSecretRef:
                    description: Fills serviceDirectoryCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `service_management_custom_endpoint`.
                    type: string
                  serviceManagementCustomEndpointSecretRef:
                    description: Fills serviceManagementCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `service_networking_custom_endpoint`.
                    type: string
                  serviceNetworkingCustomEndpointSecretRef:
                    description: Fills serviceNetworkingCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `service_usage_custom_endpoint`.
                    type: string
                  serviceUsageCustomEndpointSecretRef:
                    description: Fills serviceUsageCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `site_verification_custom_endpoint`.
                    type: string
                  siteVerificationCustomEndpointSecretRef:
                    description: Fills siteVerificationCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `source_repo_custom_endpoint`.
                    type: string
                  sourceRepoCustomEndpointSecretRef:
                    description: Fills sourceRepoCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `spanner_custom_endpoint`.
                    type: string
                  spannerCustomEndpointSecretRef:
                    description: Fills spannerCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `sql_custom_endpoint`.
                    type: string
                  sqlCustomEndpointSecretRef:
                    description: Fills sqlCustomEndpoint from a Secret.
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
                    description: >-
                      Optional. In the provider's docs it is
                      `storage_batch_operations_custom_endpoint`.
                    type: string
                  storageBatchOperationsCustomEndpointSecretRef:
                    description: Fills storageBatchOperationsCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `storage_control_custom_endpoint`.
                    type: string
                  storageControlCustomEndpointSecretRef:
                    description: Fills storageControlCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `storage_custom_endpoint`.
                    type: string
                  storageCustomEndpointSecretRef:
                    description: Fills storageCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `storage_insights_custom_endpoint`.
                    type: string
                  storageInsightsCustomEndpointSecretRef:
                    description: Fills storageInsightsCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `storage_transfer_custom_endpoint`.
                    type: string
                  storageTransferCustomEndpointSecretRef:
                    description: Fills storageTransferCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `tags_custom_endpoint`.
                    type: string
                  tagsCustomEndpointSecretRef:
                    description: Fills tagsCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `tags_location_custom_endpoint`.
                    type: string
                  tagsLocationCustomEndpointSecretRef:
                    description: Fills tagsLocationCustomEndpoint from a Secret.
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
                    description: >-
                      Optional. In the provider's docs it is
                      `terraform_attribution_label_addition_strategy`.
                    type: string
                  terraformAttributionLabelAdditionStrategySecretRef:
                    description: Fills terraformAttributionLabelAdditionStrategy from a Secret.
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
                    description: Optional. In the provider's docs it is `transcoder_custom_endpoint`.
                    type: string
                  transcoderCustomEndpointSecretRef:
                    description: Fills transcoderCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `universe_domain`.
                    type: string
                  universeDomainSecretRef:
                    description: Fills universeDomain from a Secret.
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
                    description: Optional. In the provider's docs it is `user_project_override`.
                    type: boolean
                  vectorSearchCustomEndpoint:
                    description: Optional. In the provider's docs it is `vector_search_custom_endpoint`.
                    type: string
                  vectorSearchCustomEndpointSecretRef:
                    description: Fills vectorSearchCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `vertex_ai_custom_endpoint`.
                    type: string
                  vertexAiCustomEndpointSecretRef:
                    description: Fills vertexAiCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `vmwareengine_custom_endpoint`.
                    type: string
                  vmwareengineCustomEndpointSecretRef:
                    description: Fills vmwareengineCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `vpc_access_custom_endpoint`.
                    type: string
                  vpcAccessCustomEndpointSecretRef:
                    description: Fills vpcAccessCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `workbench_custom_endpoint`.
                    type: string
                  workbenchCustomEndpointSecretRef:
                    description: Fills workbenchCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `workflows_custom_endpoint`.
                    type: string
                  workflowsCustomEndpointSecretRef:
                    description: Fills workflowsCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `workload_identity_custom_endpoint`.
                    type: string
                  workloadIdentityCustomEndpointSecretRef:
                    description: Fills workloadIdentityCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `workstations_custom_endpoint`.
                    type: string
                  workstationsCustomEndpointSecretRef:
                    description: Fills workstationsCustomEndpoint from a Secret.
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
                    description: Optional. In the provider's docs it is `zone`.
                    type: string
                  zoneSecretRef:
                    description: Fills zone from a Secret.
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
                    properties:
                      name:
                        description: As `config.impersonateServiceAccount`.
                        type: string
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
                    description: "`Secret`, `Environment` and `Filesystem` hold a JSON key, and `AccessToken` has a token in `secretRef`. `InjectedIdentity` is the operator's own."
                    enum:
                    - AccessToken
                    - Environment
                    - Filesystem
                    - ImpersonateServiceAccount
                    - InjectedIdentity
                    - None
                    - Secret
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
