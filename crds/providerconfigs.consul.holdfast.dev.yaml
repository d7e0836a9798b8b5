apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    holdfast.dev/definition: 3003fd4065f6ce69
  labels:
    holdfast.dev/provider: consul
  name: providerconfigs.consul.holdfast.dev
spec:
  group: consul.holdfast.dev
  names:
    categories:
    - crossplane
    - providerconfig
    - consul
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
                  address:
                    description: >-
                      Optional. The HTTP(S) API address of the agent to use. Defaults to
                      "127.0.0.1:8500".
                    type: string
                  addressSecretRef:
                    description: Fills address from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  authJwt:
                    description: Optional. Authenticates to Consul using a JWT authentication method.
                    properties:
                      authMethod:
                        description: Required. The name of the auth method to use for login.
                        type: string
                      authMethodSecretRef:
                        description: Fills authMethod from a Secret.
                        properties:
                          key:
                            type: string
                          name:
                            type: string
                          namespace:
                            type: string
                        required:
                        - key
                        - name
                        - namespace
                        type: object
                      bearerToken:
                        description: >-
                          Optional. The bearer token to present to the auth method during login for
                          authentication purposes. For the Kubernetes auth method this is a [Service Account
                          Token
                          (JWT)](https://kubernetes.io/docs/reference/access-authn-authz/authentication/#service-account-tokens).
                        type: string
                      bearerTokenSecretRef:
                        description: Fills bearerToken from a Secret.
                        properties:
                          key:
                            type: string
                          name:
                            type: string
                          namespace:
                            type: string
                        required:
                        - key
                        - name
                        - namespace
                        type: object
                      meta:
                        additionalProperties:
                          type: string
                        description: >-
                          Optional. Specifies arbitrary KV metadata linked to the token. Can be useful to
                          track origins.
                        type: object
                      useTerraformCloudWorkloadIdentity:
                        description: >-
                          Optional. Whether to use a [Terraform Workload Identity
                          token](https://developer.hashicorp.com/terraform/cloud-docs/workspaces/dynamic-provider-credentials/workload-identity-tokens). The token will be read from the `TFC_WORKLOAD_IDENTITY_TOKEN` environment variable.
                        type: boolean
                    type: object
                  authLoginAws:
                    description: Optional. Login to Consul using the AWS IAM auth method
                    properties:
                      authMethod:
                        description: Required. The name of the Consul auth method to use for login.
                        type: string
                      authMethodSecretRef:
                        description: Fills authMethod from a Secret.
                        properties:
                          key:
                            type: string
                          name:
                            type: string
                          namespace:
                            type: string
                        required:
                        - key
                        - name
                        - namespace
                        type: object
                      awsAccessKeyId:
                        description: Optional. The AWS access key ID.
                        type: string
                      awsAccessKeyIdSecretRef:
                        description: Fills awsAccessKeyId from a Secret.
                        properties:
                          key:
                            type: string
                          name:
                            type: string
                          namespace:
                            type: string
                        required:
                        - key
                        - name
                        - namespace
                        type: object
                      awsIamEndpoint:
                        description: Optional. The IAM endpoint URL.
                        type: string
                      awsIamEndpointSecretRef:
                        description: Fills awsIamEndpoint from a Secret.
                        properties:
                          key:
                            type: string
                          name:
                            type: string
                          namespace:
                            type: string
                        required:
                        - key
                        - name
                        - namespace
                        type: object
                      awsProfile:
                        description: Optional. The name of the AWS profile.
                        type: string
                      awsProfileSecretRef:
                        description: Fills awsProfile from a Secret.
                        properties:
                          key:
                            type: string
                          name:
                            type: string
                          namespace:
                            type: string
                        required:
                        - key
                        - name
                        - namespace
                        type: object
                      awsRegion:
                        description: Optional. The AWS region.
                        type: string
                      awsRegionSecretRef:
                        description: Fills awsRegion from a Secret.
                        properties:
                          key:
                            type: string
                          name:
                            type: string
                          namespace:
                            type: string
                        required:
                        - key
                        - name
                        - namespace
                        type: object
                      awsRoleArn:
                        description: Optional. The ARN of the AWS Role to assume. Used during STS AssumeRole
                        type: string
                      awsRoleArnSecretRef:
                        description: Fills awsRoleArn from a Secret.
                        properties:
                          key:
                            type: string
                          name:
                            type: string
                          namespace:
                            type: string
                        required:
                        - key
                        - name
                        - namespace
                        type: object
                      awsRoleSessionName:
                        description: >-
                          Optional. Specifies the name to attach to the AWS role session. Used during STS
                          AssumeRole
                        type: string
                      awsRoleSessionNameSecretRef:
                        description: Fills awsRoleSessionName from a Secret.
                        properties:
                          key:
                            type: string
                          name:
                            type: string
                          namespace:
                            type: string
                        required:
                        - key
                        - name
                        - namespace
                        type: object
                      awsSecretAccessKeySecretRef:
                        description: Taken from a Secret. Optional. Sensitive. The AWS secret access key.
                        properties:
                          key:
                            type: string
                          name:
                            type: string
                          namespace:
                            type: string
                        required:
                        - key
                        - name
                        - namespace
                        type: object
                      awsSessionTokenSecretRef:
                        description: Taken from a Secret. Optional. Sensitive. The AWS session token.
                        properties:
                          key:
                            type: string
                          name:
                            type: string
                          namespace:
                            type: string
                        required:
                        - key
                        - name
                        - namespace
                        type: object
                      awsSharedCredentialsFile:
                        description: Optional. Path to the AWS shared credentials file.
                        type: string
                      awsSharedCredentialsFileSecretRef:
                        description: Fills awsSharedCredentialsFile from a Secret.
                        properties:
                          key:
                            type: string
                          name:
                            type: string
                          namespace:
                            type: string
                        required:
                        - key
                        - name
                        - namespace
                        type: object
                      awsStsEndpoint:
                        description: Optional. The STS endpoint URL.
                        type: string
                      awsStsEndpointSecretRef:
                        description: Fills awsStsEndpoint from a Secret.
                        properties:
                          key:
                            type: string
                          name:
                            type: string
                          namespace:
                            type: string
                        required:
                        - key
                        - name
                        - namespace
                        type: object
                      awsWebIdentityTokenFile:
                        description: >-
                          Optional. Path to the file containing an OAuth 2.0 access token or OpenID
                          Connect ID token.
                        type: string
                      awsWebIdentityTokenFileSecretRef:
                        description: Fills awsWebIdentityTokenFile from a Secret.
                        properties:
                          key:
                            type: string
                          name:
                            type: string
                          namespace:
                            type: string
                        required:
                        - key
                        - name
                        - namespace
                        type: object
                      meta:
                        additionalProperties:
                          type: string
                        description: >-
                          Optional. Specifies arbitrary KV metadata linked to the token. Can be useful to
                          track origins.
                        type: object
                      namespace:
                        description: Optional. The Consul namespace to authenticate to.
                        type: string
                      namespaceSecretRef:
                        description: Fills namespace from a Secret.
                        properties:
                          key:
                            type: string
                          name:
                            type: string
                          namespace:
                            type: string
                        required:
                        - key
                        - name
                        - namespace
                        type: object
                      partition:
                        description: Optional. The Consul admin partition to authenticate to.
                        type: string
                      partitionSecretRef:
                        description: Fills partition from a Secret.
                        properties:
                          key:
                            type: string
                          name:
                            type: string
                          namespace:
                            type: string
                        required:
                        - key
                        - name
                        - namespace
                        type: object
                      serverIdHeaderValue:
                        description: >-
                          Optional. The Consul Server ID header value to include in the STS signing
                          request. This must match the ServerIDHeaderValue configured in the Consul auth method.
                        type: string
                      serverIdHeaderValueSecretRef:
                        description: Fills serverIdHeaderValue from a Secret.
                        properties:
                          key:
                            type: string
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
                  caFile:
                    description: >-
                      Optional. A path to a PEM-encoded certificate authority used to verify the
                      remote agent's certificate.
                    type: string
                  caFileSecretRef:
                    description: Fills caFile from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  caPath:
                    description: >-
                      Optional. A path to a directory of PEM-encoded certificate authority files to
                      use to check the authenticity of client and server connections. Can also be
                      specified with the `CONSUL_CAPATH` environment variable.
                    type: string
                  caPathSecretRef:
                    description: Fills caPath from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  caPem:
                    description: >-
                      Optional. PEM-encoded certificate authority used to verify the remote agent's
                      certificate.
                    type: string
                  caPemSecretRef:
                    description: Fills caPem from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  certFile:
                    description: >-
                      Optional. A path to a PEM-encoded certificate provided to the remote agent;
                      requires use of `key_file` or `key_pem`.
                    type: string
                  certFileSecretRef:
                    description: Fills certFile from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  certPem:
                    description: >-
                      Optional. PEM-encoded certificate provided to the remote agent; requires use of
                      `key_file` or `key_pem`.
                    type: string
                  certPemSecretRef:
                    description: Fills certPem from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  datacenter:
                    description: Optional. The datacenter to use. Defaults to that of the agent.
                    type: string
                  datacenterSecretRef:
                    description: Fills datacenter from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  header:
                    description: >-
                      Optional. A configuration block, described below, that provides additional
                      headers to be sent along with all requests to the Consul server. This block can be
                      specified multiple times.
                    items:
                      properties:
                        name:
                          description: Required. The name of the header.
                          type: string
                        nameSecretRef:
                          description: Fills name from a Secret.
                          properties:
                            key:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                          required:
                          - key
                          - name
                          - namespace
                          type: object
                        value:
                          description: Required. The value of the header.
                          type: string
                        valueSecretRef:
                          description: Fills value from a Secret.
                          properties:
                            key:
                              type: string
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
                  httpAuth:
                    description: >-
                      Optional. HTTP Basic Authentication credentials to be used when communicating
                      with Consul, in the format of either `user` or `user:pass`. This may also be
                      specified using the `CONSUL_HTTP_AUTH` environment variable.
                    type: string
                  httpAuthSecretRef:
                    description: Fills httpAuth from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  insecureHttps:
                    description: >-
                      Optional. Boolean value to disable SSL certificate verification; setting this
                      value to true is not recommended for production use. Only use this with scheme set
                      to "https".
                    type: boolean
                  keyFile:
                    description: >-
                      Optional. A path to a PEM-encoded private key, required if `cert_file` or
                      `cert_pem` is specified.
                    type: string
                  keyFileSecretRef:
                    description: Fills keyFile from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  keyPem:
                    description: >-
                      Optional. PEM-encoded private key, required if `cert_file` or `cert_pem` is
                      specified.
                    type: string
                  keyPemSecretRef:
                    description: Fills keyPem from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  namespace:
                    description: Optional. In the provider's docs it is `namespace`.
                    type: string
                  namespaceSecretRef:
                    description: Fills namespace from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  scheme:
                    description: >-
                      Optional. The URL scheme of the agent to use ("http" or "https"). Defaults to
                      "http".
                    type: string
                  schemeSecretRef:
                    description: Fills scheme from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  tokenSecretRef:
                    description: >-
                      Taken from a Secret. Optional. Sensitive. The ACL token to use by default when
                      making requests to the agent. Can also be specified with `CONSUL_HTTP_TOKEN` or
                      `CONSUL_TOKEN` as an environment variable.
                    properties:
                      key:
                        type: string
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
