apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    holdfast.dev/definition: 23490c0341ee8119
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
                      The access key for API operations. You can retrieve this
                      from the 'Security & Credentials' section of the AWS console.
                    type: string
                  accessKeySecretRef:
                    description: |-
                      The access key for API operations. You can retrieve this
                      from the 'Security & Credentials' section of the AWS console. Taken from a Secret.
                    properties:
                      key:
                        type: string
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
                    description: The provider's `allowed_account_ids` argument.
                    items:
                      type: string
                    type: array
                  assumeRole:
                    description: The provider's `assume_role` argument.
                    items:
                      properties:
                        duration:
                          description: >-
                            The duration, between 15 minutes and 12 hours, of the role session. Valid time
                            units are ns, us (or µs), ms, s, h, or m.
                          type: string
                        durationSecretRef:
                          description: >-
                            The duration, between 15 minutes and 12 hours, of the role session. Valid time
                            units are ns, us (or µs), ms, s, h, or m. Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                            A unique identifier that might be required when you assume a role in another
                            account.
                          type: string
                        externalIdSecretRef:
                          description: >-
                            A unique identifier that might be required when you assume a role in another
                            account. Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                            IAM Policy JSON describing further restricting permissions for the IAM Role
                            being assumed.
                          type: string
                        policyArns:
                          description: >-
                            Amazon Resource Names (ARNs) of IAM Policies describing further restricting
                            permissions for the IAM Role being assumed.
                          items:
                            type: string
                          type: array
                        policySecretRef:
                          description: >-
                            IAM Policy JSON describing further restricting permissions for the IAM Role
                            being assumed. Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Amazon Resource Name (ARN) of an IAM Role to assume prior to making API calls.
                          type: string
                        roleArnSecretRef:
                          description: >-
                            Amazon Resource Name (ARN) of an IAM Role to assume prior to making API calls.
                            Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: An identifier for the assumed role session.
                          type: string
                        sessionNameSecretRef:
                          description: An identifier for the assumed role session. Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Source identity specified by the principal assuming the role.
                          type: string
                        sourceIdentitySecretRef:
                          description: >-
                            Source identity specified by the principal assuming the role. Taken from a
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
                        tags:
                          additionalProperties:
                            type: string
                          description: Assume role session tags.
                          type: object
                        transitiveTagKeys:
                          description: Assume role session tag keys to pass to any subsequent sessions.
                          items:
                            type: string
                          type: array
                      type: object
                    type: array
                  assumeRoleWithWebIdentity:
                    description: The provider's `assume_role_with_web_identity` argument.
                    items:
                      properties:
                        duration:
                          description: >-
                            The duration, between 15 minutes and 12 hours, of the role session. Valid time
                            units are ns, us (or µs), ms, s, h, or m.
                          type: string
                        durationSecretRef:
                          description: >-
                            The duration, between 15 minutes and 12 hours, of the role session. Valid time
                            units are ns, us (or µs), ms, s, h, or m. Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                            IAM Policy JSON describing further restricting permissions for the IAM Role
                            being assumed.
                          type: string
                        policyArns:
                          description: >-
                            Amazon Resource Names (ARNs) of IAM Policies describing further restricting
                            permissions for the IAM Role being assumed.
                          items:
                            type: string
                          type: array
                        policySecretRef:
                          description: >-
                            IAM Policy JSON describing further restricting permissions for the IAM Role
                            being assumed. Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Amazon Resource Name (ARN) of an IAM Role to assume prior to making API calls.
                          type: string
                        roleArnSecretRef:
                          description: >-
                            Amazon Resource Name (ARN) of an IAM Role to assume prior to making API calls.
                            Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: An identifier for the assumed role session.
                          type: string
                        sessionNameSecretRef:
                          description: An identifier for the assumed role session. Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: The provider's `web_identity_token` argument.
                          type: string
                        webIdentityTokenFile:
                          description: The provider's `web_identity_token_file` argument.
                          type: string
                        webIdentityTokenFileSecretRef:
                          description: The provider's `web_identity_token_file` argument. Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: The provider's `web_identity_token` argument. Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                      File containing custom root and intermediate certificates. Can also be
                      configured using the `AWS_CA_BUNDLE` environment variable. (Setting `ca_bundle` in the
                      shared config file is not supported.)
                    type: string
                  customCaBundleSecretRef:
                    description: >-
                      File containing custom root and intermediate certificates. Can also be
                      configured using the `AWS_CA_BUNDLE` environment variable. (Setting `ca_bundle` in the
                      shared config file is not supported.) Taken from a Secret.
                    properties:
                      key:
                        type: string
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
                    description: Configuration block with settings to default resource tags across all resources.
                    items:
                      properties:
                        tags:
                          additionalProperties:
                            type: string
                          description: >-
                            Resource tags to default across all resources. Can also be configured with
                            environment variables like `TF_AWS_DEFAULT_TAGS_<tag_name>`.
                          type: object
                      type: object
                    type: array
                  ec2MetadataServiceEndpoint:
                    description: >-
                      Address of the EC2 metadata service endpoint to use. Can also be configured
                      using the `AWS_EC2_METADATA_SERVICE_ENDPOINT` environment variable.
                    type: string
                  ec2MetadataServiceEndpointMode:
                    description: >-
                      Protocol to use with EC2 metadata service endpoint.Valid values are `IPv4` and
                      `IPv6`. Can also be configured using the `AWS_EC2_METADATA_SERVICE_ENDPOINT_MODE`
                      environment variable.
                    type: string
                  ec2MetadataServiceEndpointModeSecretRef:
                    description: >-
                      Protocol to use with EC2 metadata service endpoint.Valid values are `IPv4` and
                      `IPv6`. Can also be configured using the `AWS_EC2_METADATA_SERVICE_ENDPOINT_MODE`
                      environment variable. Taken from a Secret.
                    properties:
                      key:
                        type: string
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
                    description: >-
                      Address of the EC2 metadata service endpoint to use. Can also be configured
                      using the `AWS_EC2_METADATA_SERVICE_ENDPOINT` environment variable. Taken from a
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
                  endpoints:
                    description: The provider's `endpoints` argument.
                    items:
                      properties:
                        accessanalyzer:
                          description: Use this to override the default service endpoint URL
                          type: string
                        accessanalyzerSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        accountSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        acmSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        acmpcaSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        amgSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        ampSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        amplifySecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        apigatewaySecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        apigatewayv2SecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        appautoscalingSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        appconfigSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        appfabricSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        appflowSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        appintegrationsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        appintegrationsserviceSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        applicationautoscalingSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        applicationinsightsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        applicationsignalsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        appmeshSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        appregistrySecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        apprunnerSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        appstreamSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        appsyncSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        arcregionswitchSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        arczonalshiftSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        athenaSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        auditmanagerSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        autoscalingSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        autoscalingplansSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        backupSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        batchSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        bcmdataexportsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        beanstalkSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        bedrockSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        bedrockagentSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        bedrockagentcoreSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        billingSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        budgetsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        ceSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        chatbotSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        chimeSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        chimesdkmediapipelinesSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        chimesdkvoiceSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        cleanroomsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        cloud9SecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        cloudcontrolSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        cloudcontrolapiSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        cloudformationSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        cloudfrontSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        cloudfrontkeyvaluestoreSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        cloudhsmSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        cloudhsmv2SecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        cloudsearchSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        cloudtrailSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        cloudwatchSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        cloudwatcheventsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        cloudwatchevidentlySecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        cloudwatchlogSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        cloudwatchlogsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        cloudwatchobservabilityaccessmanagerSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        cloudwatchrumSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        codeartifactSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        codebuildSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        codecatalystSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        codecommitSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        codeconnectionsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        codedeploySecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        codeguruprofilerSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        codegurureviewerSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        codepipelineSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        codestarconnectionsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        codestarnotificationsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        cognitoidentitySecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        cognitoidentityproviderSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        cognitoidpSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        comprehendSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        computeoptimizerSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        configSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        configserviceSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        connectSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        connectcasesSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        controltowerSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        costandusagereportserviceSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        costexplorerSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        costoptimizationhubSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        curSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        customerprofilesSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        databasemigrationSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        databasemigrationserviceSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        databrewSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        dataexchangeSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        datapipelineSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        datasyncSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        datazoneSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        daxSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        deploySecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        detectiveSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        devicefarmSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        devopsagentSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        devopsguruSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        directconnectSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        directoryserviceSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        dlmSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        dmsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        docdbSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        docdbelasticSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        drsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        dsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        dsqlSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        dynamodbSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        ec2SecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        ecrSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        ecrpublicSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        ecsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        efsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        eksSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        elasticacheSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        elasticbeanstalkSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        elasticloadbalancingSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        elasticloadbalancingv2SecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        elasticsearchSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        elasticsearchserviceSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        elastictranscoderSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        elbSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        elbv2SecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        emrSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        emrcontainersSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        emrserverlessSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        esSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        eventbridgeSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        eventsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        evidentlySecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        evsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        finspaceSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        firehoseSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        fisSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        fmsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        fsxSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        gameliftSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        glacierSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        globalacceleratorSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        glueSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        gluedatabrewSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        grafanaSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        greengrassSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        groundstationSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        guarddutySecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        healthlakeSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        iamSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        identitystoreSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        imagebuilderSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        inspector2:
                          description: Use this to override the default service endpoint URL
                          type: string
                        inspector2SecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        inspectorv2SecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        internetmonitorSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        invoicingSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        iotSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        ivsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        ivschatSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        kafkaSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        kafkaconnectSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        kendraSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        keyspacesSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        kinesisSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        kinesisanalyticsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        kinesisanalyticsv2SecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        kinesisvideoSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        kmsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        lakeformationSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        lambdaSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        launchwizardSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        lexSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        lexmodelbuildingSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        lexmodelbuildingserviceSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        lexmodelsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        lexmodelsv2SecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        lexv2modelsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        licensemanagerSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        lightsailSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        locationSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        locationserviceSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        logsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        m2SecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        macie2SecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        managedgrafanaSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        mediaconnectSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        mediaconvertSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        medialiveSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        mediapackageSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        mediapackagev2SecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        mediapackagevodSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        mediastoreSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        memorydbSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        mgnSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        mpaSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        mqSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        mskSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        mwaaSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        mwaaserverlessSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        neptuneSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        neptunegraphSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        networkfirewallSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        networkflowmonitorSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        networkmanagerSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        networkmonitorSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        notificationsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        notificationscontactsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        oamSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        observabilityadminSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        odbSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        opensearchSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        opensearchingestionSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        opensearchserverlessSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        opensearchserviceSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        organizationsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        osisSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        outpostsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        paymentcryptographySecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        pcaconnectoradSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        pcsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        pinpointSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        pinpointsmsvoicev2SecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        pipesSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        pollySecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        pricingSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        prometheusSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        prometheusserviceSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        qbusinessSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        qldbSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        quicksightSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        ramSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        rbinSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        rdsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        rdsdataSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        rdsdataserviceSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        recyclebinSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        redshiftSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        redshiftdataSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        redshiftdataapiserviceSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        redshiftserverlessSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        rekognitionSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        resiliencehubSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        resourceexplorer2SecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        resourcegroupsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        resourcegroupstaggingSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        resourcegroupstaggingapiSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        rolesanywhereSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        route53SecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        route53domainsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        route53profilesSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        route53recoverycontrolconfigSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        route53recoveryreadinessSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        route53resolverSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        rumSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        s3SecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        s3apiSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        s3controlSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        s3filesSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        s3outpostsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        s3tablesSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        s3vectorsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        sagemakerSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        savingsplansSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        schedulerSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        schemasSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        secretsmanagerSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        securityhubSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        securitylakeSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        serverlessapplicationrepositorySecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        serverlessapprepoSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        serverlessrepoSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        servicecatalogSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        servicecatalogappregistrySecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        servicediscoverySecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        servicequotasSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        sesSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        sesv2SecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        sfnSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        shieldSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        signerSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        snsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        sqsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        ssmSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        ssmcontactsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        ssmincidentsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        ssmquicksetupSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        ssmsapSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        ssoSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        ssoadminSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        stepfunctionsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        storagegatewaySecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        stsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        swfSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        syntheticsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        taxsettingsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        timestreaminfluxdbSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        timestreamquerySecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        timestreamwriteSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        transcribeSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        transcribeserviceSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        transferSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        uxcSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        verifiedpermissionsSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        vpclatticeSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        wafSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        wafregionalSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        wafv2SecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        wellarchitectedSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        workmailSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        workspacesSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        workspaceswebSecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Use this to override the default service endpoint URL
                          type: string
                        xraySecretRef:
                          description: Use this to override the default service endpoint URL Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                    description: The provider's `forbidden_account_ids` argument.
                    items:
                      type: string
                    type: array
                  httpProxy:
                    description: >-
                      URL of a proxy to use for HTTP requests when accessing the AWS API. Can also be
                      set using the `HTTP_PROXY` or `http_proxy` environment variables.
                    type: string
                  httpProxySecretRef:
                    description: >-
                      URL of a proxy to use for HTTP requests when accessing the AWS API. Can also be
                      set using the `HTTP_PROXY` or `http_proxy` environment variables. Taken from a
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
                  httpsProxy:
                    description: >-
                      URL of a proxy to use for HTTPS requests when accessing the AWS API. Can also
                      be set using the `HTTPS_PROXY` or `https_proxy` environment variables.
                    type: string
                  httpsProxySecretRef:
                    description: >-
                      URL of a proxy to use for HTTPS requests when accessing the AWS API. Can also
                      be set using the `HTTPS_PROXY` or `https_proxy` environment variables. Taken from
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
                  ignoreTags:
                    description: Configuration block with settings to ignore resource tags across all resources.
                    items:
                      properties:
                        keyPrefixes:
                          description: >-
                            Resource tag key prefixes to ignore across all resources. Can also be
                            configured with the TF_AWS_IGNORE_TAGS_KEY_PREFIXES environment variable.
                          items:
                            type: string
                          type: array
                        keys:
                          description: >-
                            Resource tag keys to ignore across all resources. Can also be configured with
                            the TF_AWS_IGNORE_TAGS_KEYS environment variable.
                          items:
                            type: string
                          type: array
                      type: object
                    type: array
                  insecure:
                    description: >-
                      Explicitly allow the provider to perform "insecure" SSL requests. If omitted,
                      default value is `false`
                    type: boolean
                  maxRetries:
                    description: |-
                      The maximum number of times an AWS API request is
                      being executed. If the API request still fails, an error is
                      thrown.
                    type: number
                  noProxy:
                    description: >-
                      Comma-separated list of hosts that should not use HTTP or HTTPS proxies. Can
                      also be set using the `NO_PROXY` or `no_proxy` environment variables.
                    type: string
                  noProxySecretRef:
                    description: >-
                      Comma-separated list of hosts that should not use HTTP or HTTPS proxies. Can
                      also be set using the `NO_PROXY` or `no_proxy` environment variables. Taken from a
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
                  profile:
                    description: |-
                      The profile for API operations. If not set, the default profile
                      created with `aws configure` will be used.
                    type: string
                  profileSecretRef:
                    description: |-
                      The profile for API operations. If not set, the default profile
                      created with `aws configure` will be used. Taken from a Secret.
                    properties:
                      key:
                        type: string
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
                      The region where AWS operations will take place. Examples
                      are us-east-1, us-west-2, etc.
                    type: string
                  regionSecretRef:
                    description: |-
                      The region where AWS operations will take place. Examples
                      are us-east-1, us-west-2, etc. Taken from a Secret.
                    properties:
                      key:
                        type: string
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
                      Specifies how retries are attempted. Valid values are `standard` and
                      `adaptive`. Can also be configured using the `AWS_RETRY_MODE` environment variable.
                    type: string
                  retryModeSecretRef:
                    description: >-
                      Specifies how retries are attempted. Valid values are `standard` and
                      `adaptive`. Can also be configured using the `AWS_RETRY_MODE` environment variable. Taken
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
                  s3UsEast1RegionalEndpoint:
                    description: >-
                      Specifies whether S3 API calls in the `us-east-1` region use the legacy global
                      endpoint or a regional endpoint. Valid values are `legacy` or `regional`. Can
                      also be configured using the `AWS_S3_US_EAST_1_REGIONAL_ENDPOINT` environment
                      variable or the `s3_us_east_1_regional_endpoint` shared config file parameter
                    type: string
                  s3UsEast1RegionalEndpointSecretRef:
                    description: >-
                      Specifies whether S3 API calls in the `us-east-1` region use the legacy global
                      endpoint or a regional endpoint. Valid values are `legacy` or `regional`. Can
                      also be configured using the `AWS_S3_US_EAST_1_REGIONAL_ENDPOINT` environment
                      variable or the `s3_us_east_1_regional_endpoint` shared config file parameter Taken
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
                  s3UsePathStyle:
                    description: |-
                      Set this to true to enable the request to use path-style addressing,
                      i.e., https://s3.amazonaws.com/BUCKET/KEY. By default, the S3 client will
                      use virtual hosted bucket addressing when possible
                      (https://BUCKET.s3.amazonaws.com/KEY). Specific to the Amazon S3 service.
                    type: boolean
                  secretKey:
                    description: |-
                      The secret key for API operations. You can retrieve this
                      from the 'Security & Credentials' section of the AWS console.
                    type: string
                  secretKeySecretRef:
                    description: |-
                      The secret key for API operations. You can retrieve this
                      from the 'Security & Credentials' section of the AWS console. Taken from a Secret.
                    properties:
                      key:
                        type: string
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
                    description: List of paths to shared config files. If not set, defaults to [~/.aws/config].
                    items:
                      type: string
                    type: array
                  sharedCredentialsFiles:
                    description: >-
                      List of paths to shared credentials files. If not set, defaults to
                      [~/.aws/credentials].
                    items:
                      type: string
                    type: array
                  skipCredentialsValidation:
                    description: >-
                      Skip the credentials validation via STS API. Used for AWS API implementations
                      that do not have STS available/implemented.
                    type: boolean
                  skipMetadataApiCheck:
                    description: >-
                      Skip the AWS Metadata API check. Used for AWS API implementations that do not
                      have a metadata api endpoint.
                    type: string
                  skipMetadataApiCheckSecretRef:
                    description: >-
                      Skip the AWS Metadata API check. Used for AWS API implementations that do not
                      have a metadata api endpoint. Taken from a Secret.
                    properties:
                      key:
                        type: string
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
                      Skip static validation of region name. Used by users of alternative AWS-like
                      APIs or users w/ access to regions that are not public (yet).
                    type: boolean
                  skipRequestingAccountId:
                    description: >-
                      Skip requesting the account ID. Used for AWS API implementations that do not
                      have IAM/STS API and/or metadata API.
                    type: boolean
                  stsRegion:
                    description: |-
                      The region where AWS STS operations will take place. Examples
                      are us-east-1 and us-west-2.
                    type: string
                  stsRegionSecretRef:
                    description: |-
                      The region where AWS STS operations will take place. Examples
                      are us-east-1 and us-west-2. Taken from a Secret.
                    properties:
                      key:
                        type: string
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
                      The severity with which to enforce organizational tagging policies on resources
                      managed by this provider instance. At this time this only includes compliance
                      with required tag keys by resource type. Valid values are "error", "warning", and
                      "disabled". When unset or "disabled", tag policy compliance will not be enforced
                      by the provider. Can also be configured with the TF_AWS_TAG_POLICY_COMPLIANCE
                      environment variable.
                    type: string
                  tagPolicyComplianceSecretRef:
                    description: >-
                      The severity with which to enforce organizational tagging policies on resources
                      managed by this provider instance. At this time this only includes compliance
                      with required tag keys by resource type. Valid values are "error", "warning", and
                      "disabled". When unset or "disabled", tag policy compliance will not be enforced
                      by the provider. Can also be configured with the TF_AWS_TAG_POLICY_COMPLIANCE
                      environment variable. Taken from a Secret.
                    properties:
                      key:
                        type: string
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
                      session token. A session token is only required if you are
                      using temporary security credentials.
                    type: string
                  tokenBucketRateLimiterCapacity:
                    description: The capacity of the AWS SDK's token bucket rate limiter.
                    type: number
                  tokenSecretRef:
                    description: |-
                      session token. A session token is only required if you are
                      using temporary security credentials. Taken from a Secret.
                    properties:
                      key:
                        type: string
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
                    description: Resolve an endpoint with DualStack capability
                    type: boolean
                  useFipsEndpoint:
                    description: Resolve an endpoint with FIPS capability
                    type: boolean
                  userAgent:
                    description: Product details to append to the User-Agent string sent in all AWS API calls.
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
