apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    holdfast.dev/definition: 3fb6ef1d3bda3575
    holdfast.dev/terraform-type: aws_security_group_rule
  labels:
    holdfast.dev/provider: aws
  name: securitygrouprules.ec2.aws.holdfast.dev
spec:
  group: ec2.aws.holdfast.dev
  names:
    categories:
    - crossplane
    - managed
    - aws
    kind: SecurityGroupRule
    listKind: SecurityGroupRuleList
    plural: securitygrouprules
    singular: securitygrouprule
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
        description: "A cloud resource of the Terraform type aws_security_group_rule. Its recovery class is Keyed: a lost create is found by its arguments or sent again, which cannot duplicate it."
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
                  cidrBlocks:
                    description: The provider's `cidr_blocks` argument.
                    items:
                      type: string
                    type: array
                  cidrBlocksRefs:
                    description: Fills cidrBlocks from a managed aws_vpc, by name.
                    items:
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
                    type: array
                  cidrBlocksSelector:
                    description: Fills cidrBlocks from a managed aws_vpc, by labels.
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
                  description:
                    description: The provider's `description` argument.
                    type: string
                  fromPort:
                    description: Required. The provider's `from_port` argument.
                    type: number
                  ipv6CidrBlocks:
                    description: The provider's `ipv6_cidr_blocks` argument.
                    items:
                      type: string
                    type: array
                  ipv6CidrBlocksRefs:
                    description: Fills ipv6CidrBlocks from a managed aws_vpc, by name.
                    items:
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
                    type: array
                  ipv6CidrBlocksSelector:
                    description: Fills ipv6CidrBlocks from a managed aws_vpc, by labels.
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
                  prefixListIdRefs:
                    description: Fills prefixListIds from a managed aws_ec2_managed_prefix_list, by name.
                    items:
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
                    type: array
                  prefixListIdSelector:
                    description: Fills prefixListIds from a managed aws_ec2_managed_prefix_list, by labels.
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
                  prefixListIds:
                    description: The provider's `prefix_list_ids` argument.
                    items:
                      type: string
                    type: array
                  protocol:
                    description: Required. The provider's `protocol` argument.
                    type: string
                  region:
                    description: >-
                      Region where this resource will be
                      [managed](https://docs.aws.amazon.com/general/latest/gr/rande.html#regional-endpoints). Defaults to the Region set in the
                      [provider
                      configuration](https://registry.terraform.io/providers/hashicorp/aws/latest/docs#aws-configuration-reference).
                    type: string
                  securityGroupId:
                    description: Required. The provider's `security_group_id` argument.
                    type: string
                  securityGroupIdRef:
                    description: Fills securityGroupId from a managed aws_security_group, by name.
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
                  securityGroupIdSelector:
                    description: Fills securityGroupId from a managed aws_security_group, by labels.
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
                  self:
                    description: The provider's `self` argument.
                    type: boolean
                  sourceSecurityGroupId:
                    description: The provider's `source_security_group_id` argument.
                    type: string
                  sourceSecurityGroupIdRef:
                    description: Fills sourceSecurityGroupId from a managed aws_security_group, by name.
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
                  sourceSecurityGroupIdSelector:
                    description: Fills sourceSecurityGroupId from a managed aws_security_group, by labels.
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
                  timeouts:
                    description: The provider's `timeouts` argument.
                    properties:
                      create:
                        description: The provider's `create` argument.
                        type: string
                    type: object
                  toPort:
                    description: Required. The provider's `to_port` argument.
                    type: number
                  type:
                    description: Required. The provider's `type` argument.
                    type: string
                type: object
              initProvider:
                description: Arguments that count only for the create.
                properties:
                  cidrBlocks:
                    items:
                      type: string
                    type: array
                  cidrBlocksRefs:
                    items:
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
                    type: array
                  cidrBlocksSelector:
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
                  description:
                    type: string
                  fromPort:
                    type: number
                  ipv6CidrBlocks:
                    items:
                      type: string
                    type: array
                  ipv6CidrBlocksRefs:
                    items:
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
                    type: array
                  ipv6CidrBlocksSelector:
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
                  prefixListIdRefs:
                    items:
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
                    type: array
                  prefixListIdSelector:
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
                  prefixListIds:
                    items:
                      type: string
                    type: array
                  protocol:
                    type: string
                  region:
                    type: string
                  securityGroupId:
                    type: string
                  securityGroupIdRef:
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
                  securityGroupIdSelector:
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
                  self:
                    type: boolean
                  sourceSecurityGroupId:
                    type: string
                  sourceSecurityGroupIdRef:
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
                  sourceSecurityGroupIdSelector:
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
                  timeouts:
                    properties:
                      create:
                        type: string
                    type: object
                  toPort:
                    type: number
                  type:
                    type: string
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
                  cidrBlocks:
                    items:
                      type: string
                    type: array
                  description:
                    type: string
                  fromPort:
                    type: number
                  id:
                    type: string
                  ipv6CidrBlocks:
                    items:
                      type: string
                    type: array
                  prefixListIds:
                    items:
                      type: string
                    type: array
                  protocol:
                    type: string
                  region:
                    description: >-
                      Region where this resource will be
                      [managed](https://docs.aws.amazon.com/general/latest/gr/rande.html#regional-endpoints). Defaults to the Region set in the
                      [provider
                      configuration](https://registry.terraform.io/providers/hashicorp/aws/latest/docs#aws-configuration-reference).
                    type: string
                  securityGroupId:
                    type: string
                  securityGroupRuleId:
                    type: string
                  self:
                    type: boolean
                  sourceSecurityGroupId:
                    type: string
                  timeouts:
                    properties:
                      create:
                        type: string
                    type: object
                  toPort:
                    type: number
                  type:
                    type: string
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
