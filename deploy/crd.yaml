# Written by `make catalog-docs`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: providers.holdfast.dev
spec:
  group: holdfast.dev
  names:
    categories:
    - holdfast
    kind: Provider
    plural: providers
    singular: provider
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: READY
      type: string
    - jsonPath: .spec.source
      name: SOURCE
      type: string
    - jsonPath: .spec.version
      name: VERSION
      type: string
    - jsonPath: .status.kinds
      name: KINDS
      type: integer
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: A Terraform provider, and which of its resource types to serve as kinds.
        properties:
          spec:
            description: A Terraform provider, and which of its resource types to serve as kinds.
            properties:
              apiDomain:
                default: holdfast.dev
                description: The domain of the generated API groups.
                pattern: ^[a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)+$
                type: string
              checksums:
                description: >-
                  The package must match one of these `zh:` or `h1:` checksums, as a lock file
                  has them.
                items:
                  pattern: ^(zh:[0-9A-Fa-f]{64}|h1:[A-Za-z0-9+/]{43}=)$
                  type: string
                type: array
              clusterProviderConfigs:
                additionalProperties:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                description: Likewise for ClusterProviderConfigs, which need the scope `Namespaced`.
                type: object
              dataSources:
                description: The data sources that are served as Lookups, by the same patterns.
                items:
                  type: string
                type: array
              providerConfigs:
                additionalProperties:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                description: The specs of ProviderConfigs to make once their CRD exists, by name.
                type: object
              resources:
                description: >-
                  The Terraform types that get CRDs and controllers. `*` matches any run of
                  characters.
                items:
                  type: string
                type: array
              scopes:
                default:
                - Cluster
                description: >-
                  Which forms of each kind to serve. `Namespaced` adds groups like
                  `ec2.aws.m.holdfast.dev`.
                items:
                  description: Whether a kind's objects live in namespaces.
                  enum:
                  - Cluster
                  - Namespaced
                  type: string
                minItems: 1
                type: array
              source:
                description: The provider's registry address, such as `hashicorp/aws`.
                pattern: ^([A-Za-z0-9][A-Za-z0-9.:-]*/)?[A-Za-z0-9][\w-]*/[a-z0-9][a-z0-9-]*$
                type: string
              tenantEndpoints:
                description: |-
                  The hosts that tenants' own configs may reach besides the cloud's, each as `HOST`, `HOST:PORT` or a URL.
                  `*` matches any run of characters in a host.
                items:
                  pattern: ^(https?://)?([A-Za-z0-9*._-]+|\[[0-9A-Fa-f:]+\])(:[0-9]{1,5})?(/.*)?$
                  type: string
                type: array
              version:
                description: The exact version, such as `6.46.0`.
                pattern: ^[0-9]+\.[0-9]+\.[0-9]+[\w.+-]*$
                type: string
            required:
            - source
            - version
            type: object
          status:
            default:
              observedGeneration: -1
            description: What the operator made of a Provider.
            nullable: true
            properties:
              checksums:
                description: >-
                  The pins that the running version was accepted under, which hold if it must be
                  downloaded again.
                items:
                  type: string
                type: array
              conditions:
                description: "`Ready` is true when every selected type is served."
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
                      nullable: true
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
              kinds:
                default: 0
                description: How many kinds are served.
                format: int64
                type: integer
              observedGeneration:
                default: 0
                description: The generation that this status describes.
                format: int64
                type: integer
              version:
                description: >-
                  The version that is running, which stays when a change of `spec.version` is
                  refused.
                nullable: true
                type: string
            type: object
        required:
        - spec
        title: Provider
        type: object
        x-kubernetes-validations:
        - message: list at least one type in spec.resources or spec.dataSources
          rule: >-
            has(self.spec.resources) && size(self.spec.resources) > 0 ||
            has(self.spec.dataSources) && size(self.spec.dataSources) > 0
    served: true
    storage: true
    subresources:
      status: {}
