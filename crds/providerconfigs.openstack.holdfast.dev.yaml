apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    holdfast.dev/definition: eaf73fe7003be05c
  labels:
    holdfast.dev/provider: openstack
  name: providerconfigs.openstack.holdfast.dev
spec:
  group: openstack.holdfast.dev
  names:
    categories:
    - crossplane
    - providerconfig
    - openstack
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
                  allowReauth:
                    description: |-
                      Optional. If set to `false`, OpenStack authorization won't be perfomed
                      automatically, if the initial auth token get expired. Defaults to `true`
                    type: boolean
                  applicationCredentialId:
                    description: Optional. Application Credential ID to login with.
                    type: string
                  applicationCredentialIdSecretRef:
                    description: Fills applicationCredentialId from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  applicationCredentialName:
                    description: Optional. Application Credential name to login with.
                    type: string
                  applicationCredentialNameSecretRef:
                    description: Fills applicationCredentialName from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  applicationCredentialSecret:
                    description: Optional. Application Credential secret to login with.
                    type: string
                  applicationCredentialSecretSecretRef:
                    description: Fills applicationCredentialSecret from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  authUrl:
                    description: Optional. The Identity authentication URL.
                    type: string
                  authUrlSecretRef:
                    description: Fills authUrl from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  cacertFile:
                    description: Optional. A Custom CA certificate.
                    type: string
                  cacertFileSecretRef:
                    description: Fills cacertFile from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  cert:
                    description: Optional. A client certificate to authenticate with.
                    type: string
                  certSecretRef:
                    description: Fills cert from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  cloud:
                    description: Optional. An entry in a `clouds.yaml` file to use.
                    type: string
                  cloudSecretRef:
                    description: Fills cloud from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  defaultDomain:
                    description: >-
                      Optional. The name of the Domain ID to scope to if no other domain is
                      specified. Defaults to `default` (Identity v3).
                    type: string
                  defaultDomainSecretRef:
                    description: Fills defaultDomain from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  delayedAuth:
                    description: |-
                      Optional. If set to `false`, OpenStack authorization will be perfomed,
                      every time the service provider client is called. Defaults to `true`.
                    type: boolean
                  disableNoCacheHeader:
                    description: "Optional. If set to `true`, the HTTP `Cache-Control: no-cache` header will not be added by default to all API requests."
                    type: boolean
                  domainId:
                    description: Optional. The ID of the Domain to scope to (Identity v3).
                    type: string
                  domainIdSecretRef:
                    description: Fills domainId from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  domainName:
                    description: Optional. The name of the Domain to scope to (Identity v3).
                    type: string
                  domainNameSecretRef:
                    description: Fills domainName from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  endpointOverrides:
                    additionalProperties:
                      type: string
                    description: |-
                      Optional. A map of services with an endpoint to override what was
                      from the Keystone catalog
                    type: object
                  endpointType:
                    description: Optional. In the provider's docs it is `endpoint_type`.
                    type: string
                  endpointTypeSecretRef:
                    description: Fills endpointType from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  insecure:
                    description: Optional. Trust self-signed certificates.
                    type: boolean
                  key:
                    description: Optional. A client private key to authenticate with.
                    type: string
                  keySecretRef:
                    description: Fills key from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  maxRetries:
                    description: Optional. How many times HTTP connection should be retried until giving up.
                    type: number
                  passwordSecretRef:
                    description: Taken from a Secret. Optional. Sensitive. Password to login with.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  projectDomainId:
                    description: Optional. The ID of the domain where the proejct resides (Identity v3).
                    type: string
                  projectDomainIdSecretRef:
                    description: Fills projectDomainId from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  projectDomainName:
                    description: Optional. The name of the domain where the project resides (Identity v3).
                    type: string
                  projectDomainNameSecretRef:
                    description: Fills projectDomainName from a Secret.
                    properties:
                      key:
                        type: string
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
                    description: Optional. The OpenStack region to connect to.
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
                  swauth:
                    description: |-
                      Optional. Use Swift's authentication system instead of Keystone. Only used for
                      interaction with Swift.
                    type: boolean
                  tenantId:
                    description: |-
                      Optional. The ID of the Tenant (Identity v2) or Project (Identity v3)
                      to login with.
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
                  tenantName:
                    description: |-
                      Optional. The name of the Tenant (Identity v2) or Project (Identity v3)
                      to login with.
                    type: string
                  tenantNameSecretRef:
                    description: Fills tenantName from a Secret.
                    properties:
                      key:
                        type: string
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
                    description: Optional. Authentication token to use as an alternative to username/password.
                    type: string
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
                  useOctavia:
                    description: |-
                      Optional. If set to `true`, API requests will go the Load Balancer
                      service (Octavia) instead of the Networking service (Neutron).
                    type: boolean
                  userDomainId:
                    description: Optional. The ID of the domain where the user resides (Identity v3).
                    type: string
                  userDomainIdSecretRef:
                    description: Fills userDomainId from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  userDomainName:
                    description: Optional. The name of the domain where the user resides (Identity v3).
                    type: string
                  userDomainNameSecretRef:
                    description: Fills userDomainName from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  userId:
                    description: Optional. Username to login with.
                    type: string
                  userIdSecretRef:
                    description: Fills userId from a Secret.
                    properties:
                      key:
                        type: string
                      name:
                        type: string
                      namespace:
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  userName:
                    description: Optional. Username to login with.
                    type: string
                  userNameSecretRef:
                    description: Fills userName from a Secret.
                    properties:
                      key:
                        type: string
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
                    description: "`Secret`, `Environment` and `Filesystem` hold the provider's settings, as one JSON object under their Terraform names. `InjectedIdentity` is the operator's own OS_* variables."
                    enum:
                    - Environment
                    - Filesystem
                    - InjectedIdentity
                    - None
                    - Secret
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
