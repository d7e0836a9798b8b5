apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    holdfast.dev/definition: 88ff6ed9d5c47411
    holdfast.dev/terraform-type: aws_vpc
  labels:
    holdfast.dev/provider: aws
  name: vpcs.ec2.aws.holdfast.dev
spec:
  group: ec2.aws.holdfast.dev
  names:
    categories:
    - crossplane
    - managed
    - aws
    kind: VPC
    listKind: VPCList
    plural: vpcs
    singular: vpc
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=='Synced')].status
      name: SYNCED
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: READY
      type: string
    - jsonPath: .metadata.annotations.crossplane\.io/external-name
      name: EXTERNAL-NAME
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1beta1
    schema:
      openAPIV3Schema:
        description: "A cloud resource of the Terraform type aws_vpc. Its recovery class is Marked: a lost create is found by its ownership tag, or sent again after the settle window."
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            description: What the cloud resource should be, and what Holdfast may do about it.
            properties:
              adoptionPolicy:
                default: IfOwned
                description: "`IfUnowned` takes over an existing resource of the same name, unless another object has tagged it."
                enum:
                - IfOwned
                - IfUnowned
                type: string
              deletionPolicy:
                default: Delete
                description: "`Orphan` leaves the cloud resource when this object is deleted, whatever `managementPolicies` lists."
                enum:
                - Delete
                - Orphan
                type: string
              fieldsFrom:
                description: Fields of `forProvider` that take their values from other managed resources.
                items:
                  description: Fills any field from any managed resource.
                  properties:
                    apiVersion:
                      description: The source's API version.
                      type: string
                    field:
                      description: >-
                        The field to fill, relative to `forProvider`, such as `tags.vpc` or
                        `cidrBlocks[0]`.
                      type: string
                    fieldPath:
                      description: Where the value is in the source, such as `status.atProvider.arn`.
                      type: string
                    kind:
                      description: The source's kind.
                      type: string
                    name:
                      description: The source's name.
                      type: string
                  required:
                  - apiVersion
                  - field
                  - fieldPath
                  - kind
                  - name
                  type: object
                type: array
              forProvider:
                description: The arguments that are enforced.
                properties:
                  assignGeneratedIpv6CidrBlock:
                    description: The provider's `assign_generated_ipv6_cidr_block` argument.
                    type: boolean
                  cidrBlock:
                    description: The provider's `cidr_block` argument.
                    type: string
                  enableDnsHostnames:
                    description: The provider's `enable_dns_hostnames` argument.
                    type: boolean
                  enableDnsSupport:
                    description: The provider's `enable_dns_support` argument.
                    type: boolean
                  enableNetworkAddressUsageMetrics:
                    description: The provider's `enable_network_address_usage_metrics` argument.
                    type: boolean
                  instanceTenancy:
                    description: The provider's `instance_tenancy` argument.
                    type: string
                  ipv4IpamPoolId:
                    description: The provider's `ipv4_ipam_pool_id` argument.
                    type: string
                  ipv4IpamPoolIdRef:
                    description: Fills ipv4IpamPoolId from a managed aws_vpc_ipam_pool, by name.
                    properties:
                      name:
                        type: string
                      namespace:
                        type: string
                      policy:
                        properties:
                          resolution:
                            default: Required
                            enum:
                            - Required
                            - Optional
                            type: string
                          resolve:
                            enum:
                            - Always
                            - IfNotPresent
                            type: string
                        type: object
                    required:
                    - name
                    type: object
                  ipv4IpamPoolIdSelector:
                    description: Fills ipv4IpamPoolId from a managed aws_vpc_ipam_pool, by labels.
                    properties:
                      matchControllerRef:
                        type: boolean
                      matchLabels:
                        additionalProperties:
                          type: string
                        type: object
                      namespace:
                        type: string
                      policy:
                        properties:
                          resolution:
                            default: Required
                            enum:
                            - Required
                            - Optional
                            type: string
                          resolve:
                            enum:
                            - Always
                            - IfNotPresent
                            type: string
                        type: object
                    type: object
                  ipv4NetmaskLength:
                    description: The provider's `ipv4_netmask_length` argument.
                    type: number
                  ipv6CidrBlock:
                    description: The provider's `ipv6_cidr_block` argument.
                    type: string
                  ipv6CidrBlockNetworkBorderGroup:
                    description: The provider's `ipv6_cidr_block_network_border_group` argument.
                    type: string
                  ipv6IpamPoolId:
                    description: The provider's `ipv6_ipam_pool_id` argument.
                    type: string
                  ipv6NetmaskLength:
                    description: The provider's `ipv6_netmask_length` argument.
                    type: number
                  region:
                    description: >-
                      Region where this resource will be
                      [managed](https://docs.aws.amazon.com/general/latest/gr/rande.html#regional-endpoints). Defaults to the Region set in the
                      [provider
                      configuration](https://registry.terraform.io/providers/hashicorp/aws/latest/docs#aws-configuration-reference).
                    type: string
                  tags:
                    additionalProperties:
                      type: string
                    description: The provider's `tags` argument.
                    type: object
                type: object
              initProvider:
                description: Arguments that count only for the create.
                properties:
                  assignGeneratedIpv6CidrBlock:
                    type: boolean
                  cidrBlock:
                    type: string
                  enableDnsHostnames:
                    type: boolean
                  enableDnsSupport:
                    type: boolean
                  enableNetworkAddressUsageMetrics:
                    type: boolean
                  instanceTenancy:
                    type: string
                  ipv4IpamPoolId:
                    type: string
                  ipv4IpamPoolIdRef:
                    properties:
                      name:
                        type: string
                      namespace:
                        type: string
                      policy:
                        properties:
                          resolution:
                            default: Required
                            enum:
                            - Required
                            - Optional
                            type: string
                          resolve:
                            enum:
                            - Always
                            - IfNotPresent
                            type: string
                        type: object
                    required:
                    - name
                    type: object
                  ipv4IpamPoolIdSelector:
                    properties:
                      matchControllerRef:
                        type: boolean
                      matchLabels:
                        additionalProperties:
                          type: string
                        type: object
                      namespace:
                        type: string
                      policy:
                        properties:
                          resolution:
                            default: Required
                            enum:
                            - Required
                            - Optional
                            type: string
                          resolve:
                            enum:
                            - Always
                            - IfNotPresent
                            type: string
                        type: object
                    type: object
                  ipv4NetmaskLength:
                    type: number
                  ipv6CidrBlock:
                    type: string
                  ipv6CidrBlockNetworkBorderGroup:
                    type: string
                  ipv6IpamPoolId:
                    type: string
                  ipv6NetmaskLength:
                    type: number
                  region:
                    type: string
                  tags:
                    additionalProperties:
                      type: string
                    type: object
                type: object
              managementPolicies:
                default:
                - "*"
                description: What Holdfast may do in the cloud. `[Observe]` only reads, and `[]` pauses.
                items:
                  description: One thing that the operator may do.
                  enum:
                  - Observe
                  - Create
                  - Update
                  - Delete
                  - LateInitialize
                  - "*"
                  type: string
                type: array
              partialCreatePolicy:
                default: Resume
                description: |-
                  `Resume` finishes a half-finished create in place. `Hold` waits until the
                  `crossplane.io/external-create-failed` annotation is removed.
                enum:
                - Resume
                - Hold
                type: string
              providerConfigRef:
                default:
                  name: default
                description: The config that says which account to use.
                properties:
                  name:
                    description: The config's name.
                    type: string
                required:
                - name
                type: object
              recreatePolicy:
                description: |-
                  What to do when the resource was deleted outside Holdfast. `Always` creates it again, and `Never` asks a
                  person. Unset is `Never` for kinds that hold data, and `Always` for the others.
                enum:
                - Always
                - Never
                type: string
              writeConnectionSecretToRef:
                description: The Secret that receives the resource's sensitive attributes.
                properties:
                  name:
                    description: The Secret's name.
                    type: string
                  namespace:
                    description: The Secret's namespace.
                    type: string
                required:
                - name
                - namespace
                type: object
            required:
            - forProvider
            type: object
          status:
            default:
              observedGeneration: -1
            description: What the cloud resource is.
            properties:
              atProvider:
                description: The resource's attributes, less the sensitive ones.
                properties:
                  arn:
                    type: string
                  assignGeneratedIpv6CidrBlock:
                    type: boolean
                  cidrBlock:
                    type: string
                  defaultNetworkAclId:
                    type: string
                  defaultRouteTableId:
                    type: string
                  defaultSecurityGroupId:
                    type: string
                  dhcpOptionsId:
                    type: string
                  enableDnsHostnames:
                    type: boolean
                  enableDnsSupport:
                    type: boolean
                  enableNetworkAddressUsageMetrics:
                    type: boolean
                  id:
                    type: string
                  instanceTenancy:
                    type: string
                  ipv4IpamPoolId:
                    type: string
                  ipv4NetmaskLength:
                    type: number
                  ipv6AssociationId:
                    type: string
                  ipv6CidrBlock:
                    type: string
                  ipv6CidrBlockNetworkBorderGroup:
                    type: string
                  ipv6IpamPoolId:
                    type: string
                  ipv6NetmaskLength:
                    type: number
                  mainRouteTableId:
                    type: string
                  ownerId:
                    type: string
                  region:
                    description: >-
                      Region where this resource will be
                      [managed](https://docs.aws.amazon.com/general/latest/gr/rande.html#regional-endpoints). Defaults to the Region set in the
                      [provider
                      configuration](https://registry.terraform.io/providers/hashicorp/aws/latest/docs#aws-configuration-reference).
                    type: string
                  tags:
                    additionalProperties:
                      type: string
                    type: object
                  tagsAll:
                    additionalProperties:
                      type: string
                    type: object
                type: object
              conditions:
                description: The state of the resource and of the work on it.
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
              lastHandledReconcileAt:
                description: The last `crossplane.io/reconcile-requested-at` that was acted on.
                type: string
              observedGeneration:
                default: 0
                description: The generation that this status describes.
                format: int64
                type: integer
              plan:
                description: The changes that would bring the cloud in line with the spec.
                items:
                  description: One field that differs between the cloud and the spec.
                  properties:
                    field:
                      description: The field, as `forProvider` spells it.
                      type: string
                    from:
                      description: Its value in the cloud.
                      type: string
                    requiresReplacement:
                      description: Whether the resource would have to be destroyed and made again.
                      type: boolean
                    to:
                      description: The value that it would get.
                      type: string
                  required:
                  - field
                  - from
                  - to
                  type: object
                type: array
              references:
                description: What each reference and selector resolved to.
                items:
                  description: The object that a field took its value from.
                  properties:
                    field:
                      description: The field, as `forProvider` spells it.
                      type: string
                    name:
                      description: The target's name.
                      type: string
                    resource:
                      description: The target's resource and group, such as `vpcs.ec2.aws.holdfast.dev`.
                      type: string
                    value:
                      description: The value taken. For an entry of `fieldsFrom` it is JSON.
                      type: string
                  required:
                  - field
                  - name
                  - resource
                  - value
                  type: object
                type: array
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
