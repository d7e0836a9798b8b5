apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    holdfast.dev/definition: 2d042e99bafe589b
    holdfast.dev/terraform-type: openstack_compute_secgroup_v2
  labels:
    holdfast.dev/provider: openstack
  name: secgroupv2s.compute.openstack.holdfast.dev
spec:
  group: compute.openstack.holdfast.dev
  names:
    categories:
    - crossplane
    - managed
    - openstack
    kind: SecgroupV2
    listKind: SecgroupV2List
    plural: secgroupv2s
    singular: secgroupv2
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
        description: "A cloud resource of the Terraform type openstack_compute_secgroup_v2. Its recovery class is Marked: a lost create is found by its ownership tag, or sent again after the settle window."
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
                  description:
                    description: Required. The provider's `description` argument.
                    type: string
                  name:
                    description: Required. The provider's `name` argument.
                    type: string
                  region:
                    description: The provider's `region` argument.
                    type: string
                  rule:
                    description: The provider's `rule` argument.
                    items:
                      properties:
                        cidr:
                          description: The provider's `cidr` argument.
                          type: string
                        fromGroupId:
                          description: The provider's `from_group_id` argument.
                          type: string
                        fromPort:
                          description: Required. The provider's `from_port` argument.
                          type: number
                        ipProtocol:
                          description: Required. The provider's `ip_protocol` argument.
                          type: string
                        self:
                          description: The provider's `self` argument.
                          type: boolean
                        toPort:
                          description: Required. The provider's `to_port` argument.
                          type: number
                      type: object
                    type: array
                  timeouts:
                    description: The provider's `timeouts` argument.
                    properties:
                      delete:
                        description: The provider's `delete` argument.
                        type: string
                    type: object
                type: object
              initProvider:
                description: Arguments that count only for the create.
                properties:
                  description:
                    type: string
                  name:
                    type: string
                  region:
                    type: string
                  rule:
                    items:
                      properties:
                        cidr:
                          type: string
                        fromGroupId:
                          type: string
                        fromPort:
                          type: number
                        ipProtocol:
                          type: string
                        self:
                          type: boolean
                        toPort:
                          type: number
                      type: object
                    type: array
                  timeouts:
                    properties:
                      delete:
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
                  description:
                    type: string
                  id:
                    type: string
                  name:
                    type: string
                  region:
                    type: string
                  rule:
                    items:
                      properties:
                        cidr:
                          type: string
                        fromGroupId:
                          type: string
                        fromPort:
                          type: number
                        id:
                          type: string
                        ipProtocol:
                          type: string
                        self:
                          type: boolean
                        toPort:
                          type: number
                      type: object
                    type: array
                  timeouts:
                    properties:
                      delete:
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
