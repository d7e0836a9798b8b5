apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    holdfast.dev/definition: 78e20d5ca2a1d799
  labels:
    holdfast.dev/provider: aws
  name: providerconfigs.aws.holdfast.dev
spec:
  group: aws.holdfast.dev
  names:
    categories:
    - crossplane
    - providerconfig
    - aws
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
              assumeRoleChain:
                description: Roles to assume, each with the credentials of the one before.
                items:
                  properties:
                    externalID:
                      type: string
                    roleARN:
                      type: string
                    tags:
                      items:
                        properties:
                          key:
                            type: string
                          value:
                            type: string
                        required:
                        - key
                        - value
                        type: object
                      type: array
                    transitiveTagKeys:
                      items:
                        type: string
                      type: array
                  required:
                  - roleARN
                  type: object
                type: array
              config:
                description: The provider's own settings.
                properties:
                  accessKey:
                    description: |-
                      Optional. The access key for API operations. You can retrieve this
                      from the 'Security & Credentials' section of the AWS console.
                    type: string
                  accessKeySecretRef:
                    description: Fills accessKey from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  allowedAccountIds:
                    description: Optional. In the provider's docs it is `allowed_account_ids`.
                    items:
                      type: string
                    type: array
                  assumeRole:
                    description: Optional. In the provider's docs it is `assume_role`.
                    items:
                      properties:
                        duration:
                          description: >-
                            Optional. The duration, between 15 minutes and 12 hours, of the role session.
                            Valid time units are ns, us (or µs), ms, s, h, or m.
                          type: string
                        durationSecretRef:
                          description: Fills duration from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        externalId:
                          description: >-
                            Optional. A unique identifier that might be required when you assume a role in
                            another account.
                          type: string
                        externalIdSecretRef:
                          description: Fills externalId from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        policy:
                          description: >-
                            Optional. IAM Policy JSON describing further restricting permissions for the
                            IAM Role being assumed.
                          type: string
                        policyArns:
                          description: >-
                            Optional. Amazon Resource Names (ARNs) of IAM Policies describing further
                            restricting permissions for the IAM Role being assumed.
                          items:
                            type: string
                          type: array
                        policySecretRef:
                          description: Fills policy from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        roleArn:
                          description: >-
                            Optional. Amazon Resource Name (ARN) of an IAM Role to assume prior to making
                            API calls.
                          type: string
                        roleArnSecretRef:
                          description: Fills roleArn from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        sessionName:
                          description: Optional. An identifier for the assumed role session.
                          type: string
                        sessionNameSecretRef:
                          description: Fills sessionName from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        sourceIdentity:
                          description: Optional. Source identity specified by the principal assuming the role.
                          type: string
                        sourceIdentitySecretRef:
                          description: Fills sourceIdentity from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        tags:
                          additionalProperties:
                            type: string
                          description: Optional. Assume role session tags.
                          type: object
                        transitiveTagKeys:
                          description: Optional. Assume role session tag keys to pass to any subsequent sessions.
                          items:
                            type: string
                          type: array
                      type: object
                    type: array
                  assumeRoleWithWebIdentity:
                    description: Optional. In the provider's docs it is `assume_role_with_web_identity`.
                    items:
                      properties:
                        duration:
                          description: >-
                            Optional. The duration, between 15 minutes and 12 hours, of the role session.
                            Valid time units are ns, us (or µs), ms, s, h, or m.
                          type: string
                        durationSecretRef:
                          description: Fills duration from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        policy:
                          description: >-
                            Optional. IAM Policy JSON describing further restricting permissions for the
                            IAM Role being assumed.
                          type: string
                        policyArns:
                          description: >-
                            Optional. Amazon Resource Names (ARNs) of IAM Policies describing further
                            restricting permissions for the IAM Role being assumed.
                          items:
                            type: string
                          type: array
                        policySecretRef:
                          description: Fills policy from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        roleArn:
                          description: >-
                            Optional. Amazon Resource Name (ARN) of an IAM Role to assume prior to making
                            API calls.
                          type: string
                        roleArnSecretRef:
                          description: Fills roleArn from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        sessionName:
                          description: Optional. An identifier for the assumed role session.
                          type: string
                        sessionNameSecretRef:
                          description: Fills sessionName from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        webIdentityToken:
                          description: Optional. In the provider's docs it is `web_identity_token`.
                          type: string
                        webIdentityTokenFile:
                          description: Optional. In the provider's docs it is `web_identity_token_file`.
                          type: string
                        webIdentityTokenFileSecretRef:
                          description: Fills webIdentityTokenFile from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        webIdentityTokenSecretRef:
                          description: Fills webIdentityToken from a Secret.
                          properties:
                            key:
                              type: string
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
                  customCaBundle:
                    description: >-
                      Optional. File containing custom root and intermediate certificates. Can also
                      be configured using the `AWS_CA_BUNDLE` environment variable. (Setting `ca_bundle`
                      in the shared config file is not supported.)
                    type: string
                  customCaBundleSecretRef:
                    description: Fills customCaBundle from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  defaultTags:
                    description: >-
                      Optional. Configuration block with settings to default resource tags across all
                      resources.
                    items:
                      properties:
                        tags:
                          additionalProperties:
                            type: string
                          description: >-
                            Optional. Resource tags to default across all resources. Can also be configured
                            with environment variables like `TF_AWS_DEFAULT_TAGS_<tag_name>`.
                          type: object
                      type: object
                    type: array
                  ec2MetadataServiceEndpoint:
                    description: >-
                      Optional. Address of the EC2 metadata service endpoint to use. Can also be
                      configured using the `AWS_EC2_METADATA_SERVICE_ENDPOINT` environment variable.
                    type: string
                  ec2MetadataServiceEndpointMode:
                    description: >-
                      Optional. Protocol to use with EC2 metadata service endpoint.Valid values are
                      `IPv4` and `IPv6`. Can also be configured using the
                      `AWS_EC2_METADATA_SERVICE_ENDPOINT_MODE` environment variable.
                    type: string
                  ec2MetadataServiceEndpointModeSecretRef:
                    description: Fills ec2MetadataServiceEndpointMode from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  ec2MetadataServiceEndpointSecretRef:
                    description: Fills ec2MetadataServiceEndpoint from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  endpoints:
                    description: Optional. In the provider's docs it is `endpoints`.
                    items:
                      properties:
                        accessanalyzer:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        accessanalyzerSecretRef:
                          description: Fills accessanalyzer from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        account:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        accountSecretRef:
                          description: Fills account from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        acm:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        acmSecretRef:
                          description: Fills acm from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        acmpca:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        acmpcaSecretRef:
                          description: Fills acmpca from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        amg:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        amgSecretRef:
                          description: Fills amg from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        amp:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        ampSecretRef:
                          description: Fills amp from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        amplify:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        amplifySecretRef:
                          description: Fills amplify from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        apigateway:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        apigatewaySecretRef:
                          description: Fills apigateway from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        apigatewayv2:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        apigatewayv2SecretRef:
                          description: Fills apigatewayv2 from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        appautoscaling:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        appautoscalingSecretRef:
                          description: Fills appautoscaling from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        appconfig:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        appconfigSecretRef:
                          description: Fills appconfig from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        appfabric:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        appfabricSecretRef:
                          description: Fills appfabric from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        appflow:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        appflowSecretRef:
                          description: Fills appflow from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        appintegrations:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        appintegrationsSecretRef:
                          description: Fills appintegrations from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        appintegrationsservice:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        appintegrationsserviceSecretRef:
                          description: Fills appintegrationsservice from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        applicationautoscaling:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        applicationautoscalingSecretRef:
                          description: Fills applicationautoscaling from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        applicationinsights:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        applicationinsightsSecretRef:
                          description: Fills applicationinsights from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        applicationsignals:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        applicationsignalsSecretRef:
                          description: Fills applicationsignals from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        appmesh:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        appmeshSecretRef:
                          description: Fills appmesh from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        appregistry:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        appregistrySecretRef:
                          description: Fills appregistry from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        apprunner:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        apprunnerSecretRef:
                          description: Fills apprunner from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        appstream:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        appstreamSecretRef:
                          description: Fills appstream from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        appsync:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        appsyncSecretRef:
                          description: Fills appsync from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        arcregionswitch:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        arcregionswitchSecretRef:
                          description: Fills arcregionswitch from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        arczonalshift:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        arczonalshiftSecretRef:
                          description: Fills arczonalshift from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        athena:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        athenaSecretRef:
                          description: Fills athena from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        auditmanager:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        auditmanagerSecretRef:
                          description: Fills auditmanager from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        autoscaling:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        autoscalingSecretRef:
                          description: Fills autoscaling from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        autoscalingplans:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        autoscalingplansSecretRef:
                          description: Fills autoscalingplans from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        backup:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        backupSecretRef:
                          description: Fills backup from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        batch:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        batchSecretRef:
                          description: Fills batch from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        bcmdataexports:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        bcmdataexportsSecretRef:
                          description: Fills bcmdataexports from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        beanstalk:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        beanstalkSecretRef:
                          description: Fills beanstalk from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        bedrock:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        bedrockSecretRef:
                          description: Fills bedrock from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        bedrockagent:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        bedrockagentSecretRef:
                          description: Fills bedrockagent from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        bedrockagentcore:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        bedrockagentcoreSecretRef:
                          description: Fills bedrockagentcore from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        billing:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        billingSecretRef:
                          description: Fills billing from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        budgets:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        budgetsSecretRef:
                          description: Fills budgets from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        ce:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        ceSecretRef:
                          description: Fills ce from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        chatbot:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        chatbotSecretRef:
                          description: Fills chatbot from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        chime:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        chimeSecretRef:
                          description: Fills chime from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        chimesdkmediapipelines:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        chimesdkmediapipelinesSecretRef:
                          description: Fills chimesdkmediapipelines from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        chimesdkvoice:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        chimesdkvoiceSecretRef:
                          description: Fills chimesdkvoice from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cleanrooms:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        cleanroomsSecretRef:
                          description: Fills cleanrooms from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cloud9:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        cloud9SecretRef:
                          description: Fills cloud9 from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cloudcontrol:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        cloudcontrolSecretRef:
                          description: Fills cloudcontrol from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cloudcontrolapi:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        cloudcontrolapiSecretRef:
                          description: Fills cloudcontrolapi from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cloudformation:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        cloudformationSecretRef:
                          description: Fills cloudformation from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cloudfront:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        cloudfrontSecretRef:
                          description: Fills cloudfront from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cloudfrontkeyvaluestore:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        cloudfrontkeyvaluestoreSecretRef:
                          description: Fills cloudfrontkeyvaluestore from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cloudhsm:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        cloudhsmSecretRef:
                          description: Fills cloudhsm from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cloudhsmv2:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        cloudhsmv2SecretRef:
                          description: Fills cloudhsmv2 from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cloudsearch:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        cloudsearchSecretRef:
                          description: Fills cloudsearch from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cloudtrail:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        cloudtrailSecretRef:
                          description: Fills cloudtrail from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cloudwatch:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        cloudwatchSecretRef:
                          description: Fills cloudwatch from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cloudwatchevents:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        cloudwatcheventsSecretRef:
                          description: Fills cloudwatchevents from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cloudwatchevidently:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        cloudwatchevidentlySecretRef:
                          description: Fills cloudwatchevidently from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cloudwatchlog:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        cloudwatchlogSecretRef:
                          description: Fills cloudwatchlog from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cloudwatchlogs:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        cloudwatchlogsSecretRef:
                          description: Fills cloudwatchlogs from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cloudwatchobservabilityaccessmanager:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        cloudwatchobservabilityaccessmanagerSecretRef:
                          description: Fills cloudwatchobservabilityaccessmanager from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cloudwatchrum:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        cloudwatchrumSecretRef:
                          description: Fills cloudwatchrum from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        codeartifact:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        codeartifactSecretRef:
                          description: Fills codeartifact from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        codebuild:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        codebuildSecretRef:
                          description: Fills codebuild from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        codecatalyst:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        codecatalystSecretRef:
                          description: Fills codecatalyst from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        codecommit:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        codecommitSecretRef:
                          description: Fills codecommit from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        codeconnections:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        codeconnectionsSecretRef:
                          description: Fills codeconnections from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        codedeploy:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        codedeploySecretRef:
                          description: Fills codedeploy from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        codeguruprofiler:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        codeguruprofilerSecretRef:
                          description: Fills codeguruprofiler from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        codegurureviewer:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        codegurureviewerSecretRef:
                          description: Fills codegurureviewer from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        codepipeline:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        codepipelineSecretRef:
                          description: Fills codepipeline from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        codestarconnections:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        codestarconnectionsSecretRef:
                          description: Fills codestarconnections from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        codestarnotifications:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        codestarnotificationsSecretRef:
                          description: Fills codestarnotifications from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cognitoidentity:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        cognitoidentitySecretRef:
                          description: Fills cognitoidentity from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cognitoidentityprovider:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        cognitoidentityproviderSecretRef:
                          description: Fills cognitoidentityprovider from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cognitoidp:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        cognitoidpSecretRef:
                          description: Fills cognitoidp from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        comprehend:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        comprehendSecretRef:
                          description: Fills comprehend from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        computeoptimizer:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        computeoptimizerSecretRef:
                          description: Fills computeoptimizer from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        config:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        configSecretRef:
                          description: Fills config from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        configservice:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        configserviceSecretRef:
                          description: Fills configservice from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        connect:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        connectSecretRef:
                          description: Fills connect from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        connectcases:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        connectcasesSecretRef:
                          description: Fills connectcases from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        controltower:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        controltowerSecretRef:
                          description: Fills controltower from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        costandusagereportservice:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        costandusagereportserviceSecretRef:
                          description: Fills costandusagereportservice from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        costexplorer:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        costexplorerSecretRef:
                          description: Fills costexplorer from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        costoptimizationhub:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        costoptimizationhubSecretRef:
                          description: Fills costoptimizationhub from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        cur:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        curSecretRef:
                          description: Fills cur from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        customerprofiles:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        customerprofilesSecretRef:
                          description: Fills customerprofiles from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        databasemigration:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        databasemigrationSecretRef:
                          description: Fills databasemigration from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        databasemigrationservice:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        databasemigrationserviceSecretRef:
                          description: Fills databasemigrationservice from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        databrew:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        databrewSecretRef:
                          description: Fills databrew from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        dataexchange:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        dataexchangeSecretRef:
                          description: Fills dataexchange from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        datapipeline:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        datapipelineSecretRef:
                          description: Fills datapipeline from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        datasync:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        datasyncSecretRef:
                          description: Fills datasync from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        datazone:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        datazoneSecretRef:
                          description: Fills datazone from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        dax:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        daxSecretRef:
                          description: Fills dax from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        deploy:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        deploySecretRef:
                          description: Fills deploy from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        detective:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        detectiveSecretRef:
                          description: Fills detective from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        devicefarm:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        devicefarmSecretRef:
                          description: Fills devicefarm from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        devopsagent:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        devopsagentSecretRef:
                          description: Fills devopsagent from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        devopsguru:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        devopsguruSecretRef:
                          description: Fills devopsguru from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        directconnect:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        directconnectSecretRef:
                          description: Fills directconnect from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        directoryservice:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        directoryserviceSecretRef:
                          description: Fills directoryservice from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        dlm:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        dlmSecretRef:
                          description: Fills dlm from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        dms:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        dmsSecretRef:
                          description: Fills dms from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        docdb:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        docdbSecretRef:
                          description: Fills docdb from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        docdbelastic:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        docdbelasticSecretRef:
                          description: Fills docdbelastic from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        drs:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        drsSecretRef:
                          description: Fills drs from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        ds:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        dsSecretRef:
                          description: Fills ds from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        dsql:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        dsqlSecretRef:
                          description: Fills dsql from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        dynamodb:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        dynamodbSecretRef:
                          description: Fills dynamodb from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        ec2:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        ec2SecretRef:
                          description: Fills ec2 from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        ecr:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        ecrSecretRef:
                          description: Fills ecr from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        ecrpublic:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        ecrpublicSecretRef:
                          description: Fills ecrpublic from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        ecs:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        ecsSecretRef:
                          description: Fills ecs from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        efs:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        efsSecretRef:
                          description: Fills efs from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        eks:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        eksSecretRef:
                          description: Fills eks from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        elasticache:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        elasticacheSecretRef:
                          description: Fills elasticache from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        elasticbeanstalk:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        elasticbeanstalkSecretRef:
                          description: Fills elasticbeanstalk from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        elasticloadbalancing:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        elasticloadbalancingSecretRef:
                          description: Fills elasticloadbalancing from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        elasticloadbalancingv2:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        elasticloadbalancingv2SecretRef:
                          description: Fills elasticloadbalancingv2 from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        elasticsearch:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        elasticsearchSecretRef:
                          description: Fills elasticsearch from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        elasticsearchservice:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        elasticsearchserviceSecretRef:
                          description: Fills elasticsearchservice from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        elastictranscoder:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        elastictranscoderSecretRef:
                          description: Fills elastictranscoder from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        elb:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        elbSecretRef:
                          description: Fills elb from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        elbv2:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        elbv2SecretRef:
                          description: Fills elbv2 from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        emr:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        emrSecretRef:
                          description: Fills emr from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        emrcontainers:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        emrcontainersSecretRef:
                          description: Fills emrcontainers from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        emrserverless:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        emrserverlessSecretRef:
                          description: Fills emrserverless from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        es:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        esSecretRef:
                          description: Fills es from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        eventbridge:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        eventbridgeSecretRef:
                          description: Fills eventbridge from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        events:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        eventsSecretRef:
                          description: Fills events from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        evidently:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        evidentlySecretRef:
                          description: Fills evidently from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        evs:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        evsSecretRef:
                          description: Fills evs from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        finspace:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        finspaceSecretRef:
                          description: Fills finspace from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        firehose:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        firehoseSecretRef:
                          description: Fills firehose from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        fis:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        fisSecretRef:
                          description: Fills fis from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        fms:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        fmsSecretRef:
                          description: Fills fms from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        fsx:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        fsxSecretRef:
                          description: Fills fsx from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        gamelift:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        gameliftSecretRef:
                          description: Fills gamelift from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        glacier:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        glacierSecretRef:
                          description: Fills glacier from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        globalaccelerator:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        globalacceleratorSecretRef:
                          description: Fills globalaccelerator from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        glue:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        glueSecretRef:
                          description: Fills glue from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        gluedatabrew:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        gluedatabrewSecretRef:
                          description: Fills gluedatabrew from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        grafana:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        grafanaSecretRef:
                          description: Fills grafana from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        greengrass:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        greengrassSecretRef:
                          description: Fills greengrass from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        groundstation:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        groundstationSecretRef:
                          description: Fills groundstation from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        guardduty:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        guarddutySecretRef:
                          description: Fills guardduty from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        healthlake:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        healthlakeSecretRef:
                          description: Fills healthlake from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        iam:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        iamSecretRef:
                          description: Fills iam from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        identitystore:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        identitystoreSecretRef:
                          description: Fills identitystore from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        imagebuilder:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        imagebuilderSecretRef:
                          description: Fills imagebuilder from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        inspector:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        inspector2:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        inspector2SecretRef:
                          description: Fills inspector2 from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        inspectorSecretRef:
                          description: Fills inspector from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        inspectorv2:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        inspectorv2SecretRef:
                          description: Fills inspectorv2 from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        internetmonitor:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        internetmonitorSecretRef:
                          description: Fills internetmonitor from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        invoicing:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        invoicingSecretRef:
                          description: Fills invoicing from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        iot:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        iotSecretRef:
                          description: Fills iot from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        ivs:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        ivsSecretRef:
                          description: Fills ivs from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        ivschat:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        ivschatSecretRef:
                          description: Fills ivschat from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        kafka:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        kafkaSecretRef:
                          description: Fills kafka from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        kafkaconnect:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        kafkaconnectSecretRef:
                          description: Fills kafkaconnect from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        kendra:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        kendraSecretRef:
                          description: Fills kendra from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        keyspaces:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        keyspacesSecretRef:
                          description: Fills keyspaces from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        kinesis:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        kinesisSecretRef:
                          description: Fills kinesis from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        kinesisanalytics:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        kinesisanalyticsSecretRef:
                          description: Fills kinesisanalytics from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        kinesisanalyticsv2:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        kinesisanalyticsv2SecretRef:
                          description: Fills kinesisanalyticsv2 from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        kinesisvideo:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        kinesisvideoSecretRef:
                          description: Fills kinesisvideo from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        kms:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        kmsSecretRef:
                          description: Fills kms from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        lakeformation:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        lakeformationSecretRef:
                          description: Fills lakeformation from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        lambda:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        lambdaSecretRef:
                          description: Fills lambda from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        launchwizard:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        launchwizardSecretRef:
                          description: Fills launchwizard from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        lex:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        lexSecretRef:
                          description: Fills lex from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        lexmodelbuilding:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        lexmodelbuildingSecretRef:
                          description: Fills lexmodelbuilding from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        lexmodelbuildingservice:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        lexmodelbuildingserviceSecretRef:
                          description: Fills lexmodelbuildingservice from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        lexmodels:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        lexmodelsSecretRef:
                          description: Fills lexmodels from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        lexmodelsv2:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        lexmodelsv2SecretRef:
                          description: Fills lexmodelsv2 from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        lexv2models:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        lexv2modelsSecretRef:
                          description: Fills lexv2models from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        licensemanager:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        licensemanagerSecretRef:
                          description: Fills licensemanager from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        lightsail:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        lightsailSecretRef:
                          description: Fills lightsail from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        location:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        locationSecretRef:
                          description: Fills location from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        locationservice:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        locationserviceSecretRef:
                          description: Fills locationservice from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        logs:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        logsSecretRef:
                          description: Fills logs from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        m2:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        m2SecretRef:
                          description: Fills m2 from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        macie2:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        macie2SecretRef:
                          description: Fills macie2 from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        managedgrafana:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        managedgrafanaSecretRef:
                          description: Fills managedgrafana from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        mediaconnect:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        mediaconnectSecretRef:
                          description: Fills mediaconnect from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        mediaconvert:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        mediaconvertSecretRef:
                          description: Fills mediaconvert from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        medialive:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        medialiveSecretRef:
                          description: Fills medialive from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        mediapackage:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        mediapackageSecretRef:
                          description: Fills mediapackage from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        mediapackagev2:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        mediapackagev2SecretRef:
                          description: Fills mediapackagev2 from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        mediapackagevod:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        mediapackagevodSecretRef:
                          description: Fills mediapackagevod from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        mediastore:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        mediastoreSecretRef:
                          description: Fills mediastore from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        memorydb:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        memorydbSecretRef:
                          description: Fills memorydb from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        mgn:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        mgnSecretRef:
                          description: Fills mgn from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        mpa:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        mpaSecretRef:
                          description: Fills mpa from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        mq:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        mqSecretRef:
                          description: Fills mq from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        msk:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        mskSecretRef:
                          description: Fills msk from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        mwaa:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        mwaaSecretRef:
                          description: Fills mwaa from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        mwaaserverless:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        mwaaserverlessSecretRef:
                          description: Fills mwaaserverless from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        neptune:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        neptuneSecretRef:
                          description: Fills neptune from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        neptunegraph:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        neptunegraphSecretRef:
                          description: Fills neptunegraph from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        networkfirewall:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        networkfirewallSecretRef:
                          description: Fills networkfirewall from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        networkflowmonitor:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        networkflowmonitorSecretRef:
                          description: Fills networkflowmonitor from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        networkmanager:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        networkmanagerSecretRef:
                          description: Fills networkmanager from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        networkmonitor:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        networkmonitorSecretRef:
                          description: Fills networkmonitor from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        notifications:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        notificationsSecretRef:
                          description: Fills notifications from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        notificationscontacts:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        notificationscontactsSecretRef:
                          description: Fills notificationscontacts from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        oam:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        oamSecretRef:
                          description: Fills oam from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        observabilityadmin:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        observabilityadminSecretRef:
                          description: Fills observabilityadmin from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        odb:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        odbSecretRef:
                          description: Fills odb from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        opensearch:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        opensearchSecretRef:
                          description: Fills opensearch from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        opensearchingestion:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        opensearchingestionSecretRef:
                          description: Fills opensearchingestion from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        opensearchserverless:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        opensearchserverlessSecretRef:
                          description: Fills opensearchserverless from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        opensearchservice:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        opensearchserviceSecretRef:
                          description: Fills opensearchservice from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        organizations:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        organizationsSecretRef:
                          description: Fills organizations from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        osis:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        osisSecretRef:
                          description: Fills osis from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        outposts:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        outpostsSecretRef:
                          description: Fills outposts from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        paymentcryptography:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        paymentcryptographySecretRef:
                          description: Fills paymentcryptography from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        pcaconnectorad:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        pcaconnectoradSecretRef:
                          description: Fills pcaconnectorad from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        pcs:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        pcsSecretRef:
                          description: Fills pcs from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        pinpoint:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        pinpointSecretRef:
                          description: Fills pinpoint from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        pinpointsmsvoicev2:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        pinpointsmsvoicev2SecretRef:
                          description: Fills pinpointsmsvoicev2 from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        pipes:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        pipesSecretRef:
                          description: Fills pipes from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        polly:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        pollySecretRef:
                          description: Fills polly from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        pricing:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        pricingSecretRef:
                          description: Fills pricing from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        prometheus:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        prometheusSecretRef:
                          description: Fills prometheus from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        prometheusservice:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        prometheusserviceSecretRef:
                          description: Fills prometheusservice from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        qbusiness:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        qbusinessSecretRef:
                          description: Fills qbusiness from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        qldb:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        qldbSecretRef:
                          description: Fills qldb from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        quicksight:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        quicksightSecretRef:
                          description: Fills quicksight from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        ram:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        ramSecretRef:
                          description: Fills ram from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        rbin:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        rbinSecretRef:
                          description: Fills rbin from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        rds:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        rdsSecretRef:
                          description: Fills rds from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        rdsdata:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        rdsdataSecretRef:
                          description: Fills rdsdata from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        rdsdataservice:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        rdsdataserviceSecretRef:
                          description: Fills rdsdataservice from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        recyclebin:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        recyclebinSecretRef:
                          description: Fills recyclebin from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        redshift:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        redshiftSecretRef:
                          description: Fills redshift from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        redshiftdata:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        redshiftdataSecretRef:
                          description: Fills redshiftdata from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        redshiftdataapiservice:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        redshiftdataapiserviceSecretRef:
                          description: Fills redshiftdataapiservice from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        redshiftserverless:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        redshiftserverlessSecretRef:
                          description: Fills redshiftserverless from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        rekognition:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        rekognitionSecretRef:
                          description: Fills rekognition from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        resiliencehub:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        resiliencehubSecretRef:
                          description: Fills resiliencehub from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        resourceexplorer2:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        resourceexplorer2SecretRef:
                          description: Fills resourceexplorer2 from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        resourcegroups:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        resourcegroupsSecretRef:
                          description: Fills resourcegroups from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        resourcegroupstagging:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        resourcegroupstaggingSecretRef:
                          description: Fills resourcegroupstagging from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        resourcegroupstaggingapi:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        resourcegroupstaggingapiSecretRef:
                          description: Fills resourcegroupstaggingapi from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        rolesanywhere:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        rolesanywhereSecretRef:
                          description: Fills rolesanywhere from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        route53:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        route53SecretRef:
                          description: Fills route53 from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        route53domains:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        route53domainsSecretRef:
                          description: Fills route53domains from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        route53profiles:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        route53profilesSecretRef:
                          description: Fills route53profiles from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        route53recoverycontrolconfig:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        route53recoverycontrolconfigSecretRef:
                          description: Fills route53recoverycontrolconfig from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        route53recoveryreadiness:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        route53recoveryreadinessSecretRef:
                          description: Fills route53recoveryreadiness from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        route53resolver:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        route53resolverSecretRef:
                          description: Fills route53resolver from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        rum:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        rumSecretRef:
                          description: Fills rum from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        s3:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        s3SecretRef:
                          description: Fills s3 from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        s3api:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        s3apiSecretRef:
                          description: Fills s3api from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        s3control:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        s3controlSecretRef:
                          description: Fills s3control from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        s3files:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        s3filesSecretRef:
                          description: Fills s3files from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        s3outposts:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        s3outpostsSecretRef:
                          description: Fills s3outposts from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        s3tables:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        s3tablesSecretRef:
                          description: Fills s3tables from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        s3vectors:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        s3vectorsSecretRef:
                          description: Fills s3vectors from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        sagemaker:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        sagemakerSecretRef:
                          description: Fills sagemaker from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        savingsplans:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        savingsplansSecretRef:
                          description: Fills savingsplans from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        scheduler:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        schedulerSecretRef:
                          description: Fills scheduler from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        schemas:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        schemasSecretRef:
                          description: Fills schemas from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        secretsmanager:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        secretsmanagerSecretRef:
                          description: Fills secretsmanager from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        securityhub:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        securityhubSecretRef:
                          description: Fills securityhub from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        securitylake:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        securitylakeSecretRef:
                          description: Fills securitylake from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        serverlessapplicationrepository:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        serverlessapplicationrepositorySecretRef:
                          description: Fills serverlessapplicationrepository from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        serverlessapprepo:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        serverlessapprepoSecretRef:
                          description: Fills serverlessapprepo from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        serverlessrepo:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        serverlessrepoSecretRef:
                          description: Fills serverlessrepo from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        servicecatalog:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        servicecatalogSecretRef:
                          description: Fills servicecatalog from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        servicecatalogappregistry:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        servicecatalogappregistrySecretRef:
                          description: Fills servicecatalogappregistry from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        servicediscovery:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        servicediscoverySecretRef:
                          description: Fills servicediscovery from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        servicequotas:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        servicequotasSecretRef:
                          description: Fills servicequotas from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        ses:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        sesSecretRef:
                          description: Fills ses from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        sesv2:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        sesv2SecretRef:
                          description: Fills sesv2 from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        sfn:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        sfnSecretRef:
                          description: Fills sfn from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        shield:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        shieldSecretRef:
                          description: Fills shield from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        signer:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        signerSecretRef:
                          description: Fills signer from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        sns:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        snsSecretRef:
                          description: Fills sns from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        sqs:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        sqsSecretRef:
                          description: Fills sqs from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        ssm:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        ssmSecretRef:
                          description: Fills ssm from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        ssmcontacts:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        ssmcontactsSecretRef:
                          description: Fills ssmcontacts from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        ssmincidents:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        ssmincidentsSecretRef:
                          description: Fills ssmincidents from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        ssmquicksetup:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        ssmquicksetupSecretRef:
                          description: Fills ssmquicksetup from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        ssmsap:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        ssmsapSecretRef:
                          description: Fills ssmsap from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        sso:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        ssoSecretRef:
                          description: Fills sso from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        ssoadmin:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        ssoadminSecretRef:
                          description: Fills ssoadmin from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        stepfunctions:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        stepfunctionsSecretRef:
                          description: Fills stepfunctions from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        storagegateway:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        storagegatewaySecretRef:
                          description: Fills storagegateway from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        sts:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        stsSecretRef:
                          description: Fills sts from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        swf:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        swfSecretRef:
                          description: Fills swf from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        synthetics:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        syntheticsSecretRef:
                          description: Fills synthetics from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        taxsettings:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        taxsettingsSecretRef:
                          description: Fills taxsettings from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        timestreaminfluxdb:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        timestreaminfluxdbSecretRef:
                          description: Fills timestreaminfluxdb from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        timestreamquery:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        timestreamquerySecretRef:
                          description: Fills timestreamquery from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        timestreamwrite:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        timestreamwriteSecretRef:
                          description: Fills timestreamwrite from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        transcribe:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        transcribeSecretRef:
                          description: Fills transcribe from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        transcribeservice:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        transcribeserviceSecretRef:
                          description: Fills transcribeservice from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        transfer:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        transferSecretRef:
                          description: Fills transfer from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        uxc:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        uxcSecretRef:
                          description: Fills uxc from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        verifiedpermissions:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        verifiedpermissionsSecretRef:
                          description: Fills verifiedpermissions from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        vpclattice:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        vpclatticeSecretRef:
                          description: Fills vpclattice from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        waf:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        wafSecretRef:
                          description: Fills waf from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        wafregional:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        wafregionalSecretRef:
                          description: Fills wafregional from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        wafv2:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        wafv2SecretRef:
                          description: Fills wafv2 from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        wellarchitected:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        wellarchitectedSecretRef:
                          description: Fills wellarchitected from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        workmail:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        workmailSecretRef:
                          description: Fills workmail from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        workspaces:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        workspacesSecretRef:
                          description: Fills workspaces from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        workspacesweb:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        workspaceswebSecretRef:
                          description: Fills workspacesweb from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        xray:
                          description: Optional. Use this to override the default service endpoint URL
                          type: string
                        xraySecretRef:
                          description: Fills xray from a Secret.
                          properties:
                            key:
                              type: string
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
                  forbiddenAccountIds:
                    description: Optional. In the provider's docs it is `forbidden_account_ids`.
                    items:
                      type: string
                    type: array
                  httpProxy:
                    description: >-
                      Optional. URL of a proxy to use for HTTP requests when accessing the AWS API.
                      Can also be set using the `HTTP_PROXY` or `http_proxy` environment variables.
                    type: string
                  httpProxySecretRef:
                    description: Fills httpProxy from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  httpsProxy:
                    description: >-
                      Optional. URL of a proxy to use for HTTPS requests when accessing the AWS API.
                      Can also be set using the `HTTPS_PROXY` or `https_proxy` environment variables.
                    type: string
                  httpsProxySecretRef:
                    description: Fills httpsProxy from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  ignoreTags:
                    description: >-
                      Optional. Configuration block with settings to ignore resource tags across all
                      resources.
                    items:
                      properties:
                        keyPrefixes:
                          description: >-
                            Optional. Resource tag key prefixes to ignore across all resources. Can also be
                            configured with the TF_AWS_IGNORE_TAGS_KEY_PREFIXES environment variable.
                          items:
                            type: string
                          type: array
                        keys:
                          description: >-
                            Optional. Resource tag keys to ignore across all resources. Can also be
                            configured with the TF_AWS_IGNORE_TAGS_KEYS environment variable.
                          items:
                            type: string
                          type: array
                      type: object
                    type: array
                  insecure:
                    description: >-
                      Optional. Explicitly allow the provider to perform "insecure" SSL requests. If
                      omitted, default value is `false`
                    type: boolean
                  maxRetries:
                    description: |-
                      Optional. The maximum number of times an AWS API request is
                      being executed. If the API request still fails, an error is
                      thrown.
                    type: number
                  noProxy:
                    description: >-
                      Optional. Comma-separated list of hosts that should not use HTTP or HTTPS
                      proxies. Can also be set using the `NO_PROXY` or `no_proxy` environment variables.
                    type: string
                  noProxySecretRef:
                    description: Fills noProxy from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  profile:
                    description: |-
                      Optional. The profile for API operations. If not set, the default profile
                      created with `aws configure` will be used.
                    type: string
                  profileSecretRef:
                    description: Fills profile from a Secret.
                    properties:
                      key:
                        type: string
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
                    description: |-
                      Optional. The region where AWS operations will take place. Examples
                      are us-east-1, us-west-2, etc.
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
                  retryMode:
                    description: >-
                      Optional. Specifies how retries are attempted. Valid values are `standard` and
                      `adaptive`. Can also be configured using the `AWS_RETRY_MODE` environment
                      variable.
                    type: string
                  retryModeSecretRef:
                    description: Fills retryMode from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  s3UsEast1RegionalEndpoint:
                    description: >-
                      Optional. Specifies whether S3 API calls in the `us-east-1` region use the
                      legacy global endpoint or a regional endpoint. Valid values are `legacy` or
                      `regional`. Can also be configured using the `AWS_S3_US_EAST_1_REGIONAL_ENDPOINT`
                      environment variable or the `s3_us_east_1_regional_endpoint` shared config file parameter
                    type: string
                  s3UsEast1RegionalEndpointSecretRef:
                    description: Fills s3UsEast1RegionalEndpoint from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  s3UsePathStyle:
                    description: |-
                      Optional. Set this to true to enable the request to use path-style addressing,
                      i.e., https://s3.amazonaws.com/BUCKET/KEY. By default, the S3 client will
                      use virtual hosted bucket addressing when possible
                      (https://BUCKET.s3.amazonaws.com/KEY). Specific to the Amazon S3 service.
                    type: boolean
                  secretKey:
                    description: |-
                      Optional. The secret key for API operations. You can retrieve this
                      from the 'Security & Credentials' section of the AWS console.
                    type: string
                  secretKeySecretRef:
                    description: Fills secretKey from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  sharedConfigFiles:
                    description: >-
                      Optional. List of paths to shared config files. If not set, defaults to
                      [~/.aws/config].
                    items:
                      type: string
                    type: array
                  sharedCredentialsFiles:
                    description: >-
                      Optional. List of paths to shared credentials files. If not set, defaults to
                      [~/.aws/credentials].
                    items:
                      type: string
                    type: array
                  skipCredentialsValidation:
                    description: >-
                      Optional. Skip the credentials validation via STS API. Used for AWS API
                      implementations that do not have STS available/implemented.
                    type: boolean
                  skipMetadataApiCheck:
                    description: >-
                      Optional. Skip the AWS Metadata API check. Used for AWS API implementations
                      that do not have a metadata api endpoint.
                    type: string
                  skipMetadataApiCheckSecretRef:
                    description: Fills skipMetadataApiCheck from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  skipRegionValidation:
                    description: >-
                      Optional. Skip static validation of region name. Used by users of alternative
                      AWS-like APIs or users w/ access to regions that are not public (yet).
                    type: boolean
                  skipRequestingAccountId:
                    description: >-
                      Optional. Skip requesting the account ID. Used for AWS API implementations that
                      do not have IAM/STS API and/or metadata API.
                    type: boolean
                  stsRegion:
                    description: |-
                      Optional. The region where AWS STS operations will take place. Examples
                      are us-east-1 and us-west-2.
                    type: string
                  stsRegionSecretRef:
                    description: Fills stsRegion from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  tagPolicyCompliance:
                    description: >-
                      Optional. The severity with which to enforce organizational tagging policies on
                      resources managed by this provider instance. At this time this only includes
                      compliance with required tag keys by resource type. Valid values are "error",
                      "warning", and "disabled". When unset or "disabled", tag policy compliance will not be
                      enforced by the provider. Can also be configured with the
                      TF_AWS_TAG_POLICY_COMPLIANCE environment variable.
                    type: string
                  tagPolicyComplianceSecretRef:
                    description: Fills tagPolicyCompliance from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  token:
                    description: |-
                      Optional. session token. A session token is only required if you are
                      using temporary security credentials.
                    type: string
                  tokenBucketRateLimiterCapacity:
                    description: Optional. The capacity of the AWS SDK's token bucket rate limiter.
                    type: number
                  tokenSecretRef:
                    description: Fills token from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  useDualstackEndpoint:
                    description: Optional. Resolve an endpoint with DualStack capability
                    type: boolean
                  useFipsEndpoint:
                    description: Optional. Resolve an endpoint with FIPS capability
                    type: boolean
                  userAgent:
                    description: >-
                      Optional. Product details to append to the User-Agent string sent in all AWS
                      API calls.
                    items:
                      type: string
                    type: array
                type: object
              credentials:
                description: >-
                  Where the credentials come from. With this, `config.region` may be left out if
                  each resource sets its own.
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
                    description: "`Secret` holds a credentials file with a `[default]` profile. `IRSA` and `PodIdentity` are the operator's own."
                    enum:
                    - None
                    - Secret
                    - IRSA
                    - WebIdentity
                    - PodIdentity
                    - Upbound
                    type: string
                  upbound:
                    description: For the source `Upbound`, which works only in Upbound's own control planes.
                    properties:
                      webIdentity:
                        properties:
                          roleARN:
                            type: string
                          roleSessionName:
                            type: string
                          tokenConfig:
                            description: >-
                              Where the token is. Without this, it is in the file that
                              AWS_WEB_IDENTITY_TOKEN_FILE names.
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
                                enum:
                                - Secret
                                - Filesystem
                                type: string
                            required:
                            - source
                            type: object
                        required:
                        - roleARN
                        type: object
                    type: object
                  webIdentity:
                    description: For the source `WebIdentity`.
                    properties:
                      roleARN:
                        type: string
                      roleSessionName:
                        type: string
                      tokenConfig:
                        description: >-
                          Where the token is. Without this, it is in the file that
                          AWS_WEB_IDENTITY_TOKEN_FILE names.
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
                            enum:
                            - Secret
                            - Filesystem
                            type: string
                        required:
                        - source
                        type: object
                    required:
                    - roleARN
                    type: object
                required:
                - source
                type: object
              endpoint:
                description: Another address for some services.
                properties:
                  hostnameImmutable:
                    description: Accepted and ignored.
                    type: boolean
                  partitionId:
                    type: string
                  services:
                    default: []
                    description: >-
                      The services, by the provider's names for them, that `url.static` is for. STS
                      is always among them.
                    items:
                      type: string
                    type: array
                  signingMethod:
                    description: Accepted and ignored.
                    type: string
                  signingName:
                    description: Accepted and ignored.
                    type: string
                  signingRegion:
                    description: Accepted and ignored.
                    type: string
                  source:
                    description: Accepted and ignored.
                    type: string
                  url:
                    properties:
                      dynamic:
                        description: For the type `Dynamic`, which the provider has no setting for.
                        properties:
                          host:
                            type: string
                          protocol:
                            type: string
                        required:
                        - host
                        - protocol
                        type: object
                      static:
                        type: string
                      type:
                        enum:
                        - Static
                        - Dynamic
                        - Auto
                        type: string
                    required:
                    - type
                    type: object
                required:
                - url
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
              s3_use_path_style:
                description: As `config.s3UsePathStyle`.
                type: boolean
              settleWindow:
                default: 2m
                description: >-
                  How long the cloud may take to show a write. A resource counts as absent only
                  after this long.
                pattern: ^([0-9]+(\.[0-9]+)?(h|m|s|ms))+$
                type: string
              skip_credentials_validation:
                description: As `config.skipCredentialsValidation`.
                type: boolean
              skip_metadata_api_check:
                description: As `config.skipMetadataApiCheck`.
                type: boolean
              skip_region_validation:
                description: As `config.skipRegionValidation`.
                type: boolean
              skip_requesting_account_id:
                description: As `config.skipRequestingAccountId`.
                type: boolean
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
