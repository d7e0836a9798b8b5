apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    holdfast.dev/definition: 2a7298ce587e4387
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
                    description: The HTTP(S) API address of the agent to use. Defaults to "127.0.0.1:8500".
                    type: string
                  addressSecretRef:
                    description: >-
                      The HTTP(S) API address of the agent to use. Defaults to "127.0.0.1:8500".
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
                  authJwt:
                    description: Authenticates to Consul using a JWT authentication method.
                    properties:
                      authMethod:
                        description: Required. The name of the auth method to use for login.
                        type: string
                      authMethodSecretRef:
                        description: Required. The name of the auth method to use for login. Taken from a Secret.
                        properties:
                          key:
                            type: string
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
                          The bearer token to present to the auth method during login for authentication
                          purposes. For the Kubernetes auth method this is a [Service Account Token
                          (JWT)](https://kubernetes.io/docs/reference/access-authn-authz/authentication/#service-account-tokens).
                        type: string
                      bearerTokenSecretRef:
                        description: >-
                          The bearer token to present to the auth method during login for authentication
                          purposes. For the Kubernetes auth method this is a [Service Account Token
                          (JWT)](https://kubernetes.io/docs/reference/access-authn-authz/authentication/#service-account-tokens). Taken from a Secret.
                        properties:
                          key:
                            type: string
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
                          Specifies arbitrary KV metadata linked to the token. Can be useful to track
                          origins.
                        type: object
                      useTerraformCloudWorkloadIdentity:
                        description: >-
                          Whether to use a [Terraform Workload Identity
                          token](https://developer.hashicorp.com/terraform/cloud-docs/workspaces/dynamic-provider-credentials/workload-identity-tokens). The token will be read from the `TFC_WORKLOAD_IDENTITY_TOKEN` environment variable.
                        type: boolean
                    type: object
                  authLoginAws:
                    description: Login to Consul using the AWS IAM auth method
                    properties:
                      authMethod:
                        description: Required. The name of the Consul auth method to use for login.
                        type: string
                      authMethodSecretRef:
                        description: >-
                          Required. The name of the Consul auth method to use for login. Taken from a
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
                      awsAccessKeyId:
                        description: The AWS access key ID.
                        type: string
                      awsAccessKeyIdSecretRef:
                        description: The AWS access key ID. Taken from a Secret.
                        properties:
                          key:
                            type: string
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
                        description: The IAM endpoint URL.
                        type: string
                      awsIamEndpointSecretRef:
                        description: The IAM endpoint URL. Taken from a Secret.
                        properties:
                          key:
                            type: string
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
                        description: The name of the AWS profile.
                        type: string
                      awsProfileSecretRef:
                        description: The name of the AWS profile. Taken from a Secret.
                        properties:
                          key:
                            type: string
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
                        description: The AWS region.
                        type: string
                      awsRegionSecretRef:
                        description: The AWS region. Taken from a Secret.
                        properties:
                          key:
                            type: string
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
                        description: The ARN of the AWS Role to assume. Used during STS AssumeRole
                        type: string
                      awsRoleArnSecretRef:
                        description: >-
                          The ARN of the AWS Role to assume. Used during STS AssumeRole Taken from a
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
                      awsRoleSessionName:
                        description: Specifies the name to attach to the AWS role session. Used during STS AssumeRole
                        type: string
                      awsRoleSessionNameSecretRef:
                        description: >-
                          Specifies the name to attach to the AWS role session. Used during STS
                          AssumeRole Taken from a Secret.
                        properties:
                          key:
                            type: string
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
                        description: The AWS secret access key. Taken from a Secret.
                        properties:
                          key:
                            type: string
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
                        description: The AWS session token. Taken from a Secret.
                        properties:
                          key:
                            type: string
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
                        description: Path to the AWS shared credentials file.
                        type: string
                      awsSharedCredentialsFileSecretRef:
                        description: Path to the AWS shared credentials file. Taken from a Secret.
                        properties:
                          key:
                            type: string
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
                        description: The STS endpoint URL.
                        type: string
                      awsStsEndpointSecretRef:
                        description: The STS endpoint URL. Taken from a Secret.
                        properties:
                          key:
                            type: string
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
                          Path to the file containing an OAuth 2.0 access token or OpenID Connect ID
                          token.
                        type: string
                      awsWebIdentityTokenFileSecretRef:
                        description: >-
                          Path to the file containing an OAuth 2.0 access token or OpenID Connect ID
                          token. Taken from a Secret.
                        properties:
                          key:
                            type: string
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
                          Specifies arbitrary KV metadata linked to the token. Can be useful to track
                          origins.
                        type: object
                      namespace:
                        description: The Consul namespace to authenticate to.
                        type: string
                      namespaceSecretRef:
                        description: The Consul namespace to authenticate to. Taken from a Secret.
                        properties:
                          key:
                            type: string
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
                        description: The Consul admin partition to authenticate to.
                        type: string
                      partitionSecretRef:
                        description: The Consul admin partition to authenticate to. Taken from a Secret.
                        properties:
                          key:
                            type: string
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
                          The Consul Server ID header value to include in the STS signing request. This
                          must match the ServerIDHeaderValue configured in the Consul auth method.
                        type: string
                      serverIdHeaderValueSecretRef:
                        description: >-
                          The Consul Server ID header value to include in the STS signing request. This
                          must match the ServerIDHeaderValue configured in the Consul auth method. Taken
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
                    type: object
                  caFile:
                    description: >-
                      A path to a PEM-encoded certificate authority used to verify the remote agent's
                      certificate.
                    type: string
                  caFileSecretRef:
                    description: >-
                      A path to a PEM-encoded certificate authority used to verify the remote agent's
                      certificate. Taken from a Secret.
                    properties:
                      key:
                        type: string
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
                      A path to a directory of PEM-encoded certificate authority files to use to
                      check the authenticity of client and server connections. Can also be specified with
                      the `CONSUL_CAPATH` environment variable.
                    type: string
                  caPathSecretRef:
                    description: >-
                      A path to a directory of PEM-encoded certificate authority files to use to
                      check the authenticity of client and server connections. Can also be specified with
                      the `CONSUL_CAPATH` environment variable. Taken from a Secret.
                    properties:
                      key:
                        type: string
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
                    description: PEM-encoded certificate authority used to verify the remote agent's certificate.
                    type: string
                  caPemSecretRef:
                    description: >-
                      PEM-encoded certificate authority used to verify the remote agent's
                      certificate. Taken from a Secret.
                    properties:
                      key:
                        type: string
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
                      A path to a PEM-encoded certificate provided to the remote agent; requires use
                      of `key_file` or `key_pem`.
                    type: string
                  certFileSecretRef:
                    description: >-
                      A path to a PEM-encoded certificate provided to the remote agent; requires use
                      of `key_file` or `key_pem`. Taken from a Secret.
                    properties:
                      key:
                        type: string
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
                      PEM-encoded certificate provided to the remote agent; requires use of
                      `key_file` or `key_pem`.
                    type: string
                  certPemSecretRef:
                    description: >-
                      PEM-encoded certificate provided to the remote agent; requires use of
                      `key_file` or `key_pem`. Taken from a Secret.
                    properties:
                      key:
                        type: string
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
                    description: The datacenter to use. Defaults to that of the agent.
                    type: string
                  datacenterSecretRef:
                    description: The datacenter to use. Defaults to that of the agent. Taken from a Secret.
                    properties:
                      key:
                        type: string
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
                      A configuration block, described below, that provides additional headers to be
                      sent along with all requests to the Consul server. This block can be specified
                      multiple times.
                    items:
                      properties:
                        name:
                          description: Required. The name of the header.
                          type: string
                        nameSecretRef:
                          description: Required. The name of the header. Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                          description: Required. The value of the header. Taken from a Secret.
                          properties:
                            key:
                              type: string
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
                      HTTP Basic Authentication credentials to be used when communicating with
                      Consul, in the format of either `user` or `user:pass`. This may also be specified using
                      the `CONSUL_HTTP_AUTH` environment variable.
                    type: string
                  httpAuthSecretRef:
                    description: >-
                      HTTP Basic Authentication credentials to be used when communicating with
                      Consul, in the format of either `user` or `user:pass`. This may also be specified using
                      the `CONSUL_HTTP_AUTH` environment variable. Taken from a Secret.
                    properties:
                      key:
                        type: string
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
                      Boolean value to disable SSL certificate verification; setting this value to
                      true is not recommended for production use. Only use this with scheme set to
                      "https".
                    type: boolean
                  keyFile:
                    description: >-
                      A path to a PEM-encoded private key, required if `cert_file` or `cert_pem` is
                      specified.
                    type: string
                  keyFileSecretRef:
                    description: >-
                      A path to a PEM-encoded private key, required if `cert_file` or `cert_pem` is
                      specified. Taken from a Secret.
                    properties:
                      key:
                        type: string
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
                    description: PEM-encoded private key, required if `cert_file` or `cert_pem` is specified.
                    type: string
                  keyPemSecretRef:
                    description: >-
                      PEM-encoded private key, required if `cert_file` or `cert_pem` is specified.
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
                  namespace:
                    description: The provider's `namespace` argument.
                    type: string
                  namespaceSecretRef:
                    description: The provider's `namespace` argument. Taken from a Secret.
                    properties:
                      key:
                        type: string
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
                    description: The URL scheme of the agent to use ("http" or "https"). Defaults to "http".
                    type: string
                  schemeSecretRef:
                    description: >-
                      The URL scheme of the agent to use ("http" or "https"). Defaults to "http".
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
                  tokenSecretRef:
                    description: >-
                      The ACL token to use by default when making requests to the agent. Can also be
                      specified with `CONSUL_HTTP_TOKEN` or `CONSUL_TOKEN` as an environment variable.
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
