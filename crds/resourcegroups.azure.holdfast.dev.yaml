apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    holdfast.dev/definition: b7f40a8e0fa9b3fa
    holdfast.dev/terraform-type: azurerm_resource_group
  labels:
    holdfast.dev/provider: azure
  name: resourcegroups.azure.holdfast.dev
spec:
  group: azure.holdfast.dev
  names:
    categories:
    - crossplane
    - managed
    - azure
    kind: ResourceGroup
    listKind: ResourceGroupList
    plural: resourcegroups
    singular: resourcegroup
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
        description: "A cloud resource of the Terraform type azurerm_resource_group. Its recovery class is Keyed: a lost create is found by its arguments or sent again, which cannot duplicate it. The provider's docs: https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/resource_group"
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
                description: >-
                  Fields of `forProvider` that take their values from expressions or from other
                  objects.
                items:
                  anyOf:
                  - required:
                    - expression
                  - required:
                    - apiVersion
                    - kind
                    - name
                    - fieldPath
                  description: Fills any field, from an expression or from one field of another object.
                  properties:
                    apiVersion:
                      description: The source's API version.
                      type: string
                    expression:
                      description: >-
                        A CEL expression over `inputs`, `self`, `account` and `region`, in place of a
                        source.
                      type: string
                    field:
                      description: |-
                        The field to fill, relative to `forProvider`, such as `tags.vpc` or `cidrBlocks[0]`. The path may go on into
                        a JSON document.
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
                    namespace:
                      description: The source's namespace, if it is not this object's own.
                      type: string
                  required:
                  - field
                  type: object
                maxItems: 10000
                type: array
              forProvider:
                description: "The arguments that are enforced. The provider's docs: https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/resource_group"
                properties:
                  location:
                    description: >-
                      Required. A change forces replacement. See `location` in
                      https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/resource_group
                    type: string
                  managedBy:
                    description: >-
                      Optional. See `managed_by` in
                      https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/resource_group
                    type: string
                  name:
                    description: "Optional. Default: the object's name. A change forces replacement. See `name` in https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/resource_group"
                    type: string
                  tags:
                    additionalProperties:
                      type: string
                    description: >-
                      Optional. See `tags` in
                      https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/resource_group
                    type: object
                  timeouts:
                    description: >-
                      Optional. See `timeouts` in
                      https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/resource_group
                    properties:
                      create:
                        description: Optional. In the provider's docs it is `create`.
                        type: string
                      delete:
                        description: Optional. In the provider's docs it is `delete`.
                        type: string
                      read:
                        description: Optional. In the provider's docs it is `read`.
                        type: string
                      update:
                        description: Optional. In the provider's docs it is `update`.
                        type: string
                    type: object
                type: object
              initProvider:
                description: Arguments that count only for the create.
                properties:
                  location:
                    type: string
                  managedBy:
                    type: string
                  name:
                    type: string
                  tags:
                    additionalProperties:
                      type: string
                    type: object
                  timeouts:
                    properties:
                      create:
                        type: string
                      delete:
                        type: string
                      read:
                        type: string
                      update:
                        type: string
                    type: object
                type: object
              inputs:
                additionalProperties:
                  description: A managed resource, lookup, ConfigMap or Secret that expressions can read.
                  properties:
                    apiVersion:
                      description: Its API version, which is `v1` for a ConfigMap or a Secret.
                      type: string
                    kind:
                      description: Its kind.
                      type: string
                    name:
                      description: Its name.
                      type: string
                    namespace:
                      description: Its namespace, if it is not this object's own.
                      type: string
                  required:
                  - apiVersion
                  - kind
                  - name
                  type: object
                description: >-
                  The objects that expressions read, each as `inputs.NAME`. This object is
                  created after them and deleted first.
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
                maxItems: 10000
                type: array
              outputs:
                description: Values to write to ConfigMaps and Secrets, one key each.
                items:
                  description: One key of a ConfigMap or a Secret, and its value.
                  properties:
                    configMap:
                      description: Where a value that is not secret goes.
                      properties:
                        key:
                          description: The key in its data.
                          type: string
                        labels:
                          additionalProperties:
                            type: string
                          description: Labels to give it.
                          type: object
                        name:
                          description: Its name. It is created if need be.
                          type: string
                        namespace:
                          description: Its namespace. A namespaced object has only its own.
                          type: string
                      required:
                      - key
                      - name
                      type: object
                    expression:
                      description: A CEL expression, such as `self.status.atProvider.arn`.
                      type: string
                    secret:
                      description: >-
                        Where any value goes. Only here can the expression read sensitive attributes
                        and Secrets.
                      properties:
                        key:
                          description: The key in its data.
                          type: string
                        labels:
                          additionalProperties:
                            type: string
                          description: Labels to give it.
                          type: object
                        name:
                          description: Its name. It is created if need be.
                          type: string
                        namespace:
                          description: Its namespace. A namespaced object has only its own.
                          type: string
                      required:
                      - key
                      - name
                      type: object
                  required:
                  - expression
                  type: object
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
            x-kubernetes-validations:
            - message: spec.forProvider.location is required; set it
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                has(self.forProvider.location) || has(self.initProvider) &&
                (has(self.initProvider.location)) || oldSelf.hasValue() &&
                !(has(oldSelf.value().forProvider.location)) && oldSelf.value().managementPolicies != ['Observe'] || has(self.fieldsFrom)
                && self.fieldsFrom.exists(it, it.field.startsWith('location')) ||
                !self.managementPolicies.exists(it, it in ['*', 'Create'])
          status:
            default:
              observedGeneration: -1
            description: What the cloud resource is.
            properties:
              atProvider:
                description: The resource's attributes, less the sensitive ones.
                properties:
                  id:
                    type: string
                  location:
                    type: string
                  managedBy:
                    type: string
                  name:
                    type: string
                  tags:
                    additionalProperties:
                      type: string
                    type: object
                  timeouts:
                    properties:
                      create:
                        type: string
                      delete:
                        type: string
                      read:
                        type: string
                      update:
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
                    namespace:
                      description: >-
                        The target's namespace, if it is not this object's own. It is empty for a
                        cluster-scoped target.
                      type: string
                    resource:
                      description: The target's resource and group, such as `vpcs.ec2.aws.holdfast.dev`.
                      type: string
                    value:
                      description: >-
                        The value taken. For an entry of `fieldsFrom` it is JSON, and for an input it
                        is the external name.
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
