apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    holdfast.dev/definition: 8ef8d737842fed1e
    holdfast.dev/terraform-type: azurerm_subnet
  labels:
    holdfast.dev/provider: azure
  name: subnets.network.azure.holdfast.dev
spec:
  group: network.azure.holdfast.dev
  names:
    categories:
    - crossplane
    - managed
    - azure
    kind: Subnet
    listKind: SubnetList
    plural: subnets
    singular: subnet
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
        description: "A cloud resource of the Terraform type azurerm_subnet. Its recovery class is Keyed: a lost create is found by its arguments or sent again, which cannot duplicate it. The provider's docs: https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/subnet"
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
                description: "The arguments that are enforced. The provider's docs: https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/subnet"
                properties:
                  addressPrefixes:
                    description: >-
                      Optional. See `address_prefixes` in
                      https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/subnet
                    items:
                      type: string
                    type: array
                  defaultOutboundAccessEnabled:
                    description: "Optional. Default: true. See `default_outbound_access_enabled` in https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/subnet"
                    type: boolean
                  delegation:
                    description: >-
                      Optional. See `delegation` in
                      https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/subnet
                    items:
                      properties:
                        name:
                          description: Required. In the provider's docs it is `name`.
                          type: string
                        serviceDelegation:
                          description: Required. In the provider's docs it is `service_delegation`.
                          properties:
                            actions:
                              description: Optional. In the provider's docs it is `actions`.
                              items:
                                type: string
                              type: array
                            name:
                              description: Required. In the provider's docs it is `name`.
                              type: string
                          type: object
                      type: object
                    maxItems: 10000
                    type: array
                  ipAddressPool:
                    description: >-
                      Optional. See `ip_address_pool` in
                      https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/subnet
                    properties:
                      id:
                        description: Required. In the provider's docs it is `id`.
                        type: string
                      numberOfIpAddresses:
                        description: Required. In the provider's docs it is `number_of_ip_addresses`.
                        type: string
                    type: object
                  name:
                    description: "Optional. Default: the object's name. A change forces replacement. See `name` in https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/subnet"
                    type: string
                  privateEndpointNetworkPolicies:
                    description: "Optional. Default: \"Disabled\". See `private_endpoint_network_policies` in https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/subnet"
                    type: string
                  privateLinkServiceNetworkPoliciesEnabled:
                    description: "Optional. Default: true. See `private_link_service_network_policies_enabled` in https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/subnet"
                    type: boolean
                  resourceGroupName:
                    description: >-
                      Required, unless resourceGroupNameRef or resourceGroupNameSelector is set. A
                      change forces replacement. See `resource_group_name` in
                      https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/subnet
                    type: string
                  resourceGroupNameRef:
                    description: Fills resourceGroupName from a managed azurerm_resource_group, by name.
                    properties:
                      apiVersion:
                        type: string
                      kind:
                        type: string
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
                  resourceGroupNameSelector:
                    description: Fills resourceGroupName from a managed azurerm_resource_group, by labels.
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
                  serviceEndpointPolicyIds:
                    description: >-
                      Optional. See `service_endpoint_policy_ids` in
                      https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/subnet
                    items:
                      type: string
                    type: array
                  serviceEndpoints:
                    description: >-
                      Optional. See `service_endpoints` in
                      https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/subnet
                    items:
                      type: string
                    type: array
                  sharingScope:
                    description: >-
                      Optional. See `sharing_scope` in
                      https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/subnet
                    type: string
                  timeouts:
                    description: >-
                      Optional. See `timeouts` in
                      https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/subnet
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
                  virtualNetworkName:
                    description: >-
                      Required, unless virtualNetworkNameRef or virtualNetworkNameSelector is set. A
                      change forces replacement. See `virtual_network_name` in
                      https://search.opentofu.org/provider/hashicorp/azurerm/v4.74.0/docs/resources/subnet
                    type: string
                  virtualNetworkNameRef:
                    description: Fills virtualNetworkName from a managed azurerm_virtual_network, by name.
                    properties:
                      apiVersion:
                        type: string
                      kind:
                        type: string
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
                  virtualNetworkNameSelector:
                    description: Fills virtualNetworkName from a managed azurerm_virtual_network, by labels.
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
                type: object
              initProvider:
                description: Arguments that count only for the create.
                properties:
                  addressPrefixes:
                    items:
                      type: string
                    type: array
                  defaultOutboundAccessEnabled:
                    type: boolean
                  delegation:
                    items:
                      properties:
                        name:
                          type: string
                        serviceDelegation:
                          properties:
                            actions:
                              items:
                                type: string
                              type: array
                            name:
                              type: string
                          type: object
                      type: object
                    type: array
                  ipAddressPool:
                    properties:
                      id:
                        type: string
                      numberOfIpAddresses:
                        type: string
                    type: object
                  name:
                    type: string
                  privateEndpointNetworkPolicies:
                    type: string
                  privateLinkServiceNetworkPoliciesEnabled:
                    type: boolean
                  resourceGroupName:
                    type: string
                  resourceGroupNameRef:
                    properties:
                      apiVersion:
                        type: string
                      kind:
                        type: string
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
                  resourceGroupNameSelector:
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
                  serviceEndpointPolicyIds:
                    items:
                      type: string
                    type: array
                  serviceEndpoints:
                    items:
                      type: string
                    type: array
                  sharingScope:
                    type: string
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
                  virtualNetworkName:
                    type: string
                  virtualNetworkNameRef:
                    properties:
                      apiVersion:
                        type: string
                      kind:
                        type: string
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
                  virtualNetworkNameSelector:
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
            - message: >-
                spec.forProvider.resourceGroupName is required; set it or resourceGroupNameRef
                or resourceGroupNameSelector
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                has(self.forProvider.resourceGroupName) ||
                has(self.forProvider.resourceGroupNameRef) || has(self.forProvider.resourceGroupNameSelector) ||
                has(self.initProvider) && (has(self.initProvider.resourceGroupName) ||
                has(self.initProvider.resourceGroupNameRef) || has(self.initProvider.resourceGroupNameSelector)) ||
                oldSelf.hasValue() && !(has(oldSelf.value().forProvider.resourceGroupName) ||
                has(oldSelf.value().forProvider.resourceGroupNameRef) ||
                has(oldSelf.value().forProvider.resourceGroupNameSelector)) && oldSelf.value().managementPolicies != ['Observe'] ||
                has(self.fieldsFrom) && self.fieldsFrom.exists(it,
                it.field.startsWith('resourceGroupName')) || !self.managementPolicies.exists(it, it in ['*', 'Create'])
            - message: >-
                spec.forProvider.virtualNetworkName is required; set it or
                virtualNetworkNameRef or virtualNetworkNameSelector
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                has(self.forProvider.virtualNetworkName) ||
                has(self.forProvider.virtualNetworkNameRef) || has(self.forProvider.virtualNetworkNameSelector) ||
                has(self.initProvider) && (has(self.initProvider.virtualNetworkName) ||
                has(self.initProvider.virtualNetworkNameRef) || has(self.initProvider.virtualNetworkNameSelector)) ||
                oldSelf.hasValue() && !(has(oldSelf.value().forProvider.virtualNetworkName) ||
                has(oldSelf.value().forProvider.virtualNetworkNameRef) ||
                has(oldSelf.value().forProvider.virtualNetworkNameSelector)) && oldSelf.value().managementPolicies !=
                ['Observe'] || has(self.fieldsFrom) && self.fieldsFrom.exists(it,
                it.field.startsWith('virtualNetworkName')) || !self.managementPolicies.exists(it, it in ['*', 'Create'])
            - message: spec.forProvider.delegation[].name is required; set it
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                oldSelf.hasValue() || !has(self.forProvider.delegation) ||
                self.forProvider.delegation.all(it, has(it.name)) || has(self.initProvider) &&
                has(self.initProvider.delegation) || has(self.fieldsFrom) && self.fieldsFrom.exists(it,
                it.field.startsWith('delegation')) || !self.managementPolicies.exists(it, it in ['*', 'Create'])
            - message: spec.forProvider.delegation[].serviceDelegation is required; set it
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                oldSelf.hasValue() || !has(self.forProvider.delegation) ||
                self.forProvider.delegation.all(it, has(it.serviceDelegation)) || has(self.initProvider) &&
                has(self.initProvider.delegation) || has(self.fieldsFrom) && self.fieldsFrom.exists(it,
                it.field.startsWith('delegation')) || !self.managementPolicies.exists(it, it in
                ['*', 'Create'])
            - message: spec.forProvider.ipAddressPool.id is required; set it
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                oldSelf.hasValue() || !has(self.forProvider.ipAddressPool) ||
                has(self.forProvider.ipAddressPool.id) || has(self.initProvider) &&
                has(self.initProvider.ipAddressPool) || has(self.fieldsFrom) && self.fieldsFrom.exists(it,
                it.field.startsWith('ipAddressPool')) || !self.managementPolicies.exists(it, it in ['*', 'Create'])
            - message: spec.forProvider.ipAddressPool.numberOfIpAddresses is required; set it
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                oldSelf.hasValue() || !has(self.forProvider.ipAddressPool) ||
                has(self.forProvider.ipAddressPool.numberOfIpAddresses) || has(self.initProvider) &&
                has(self.initProvider.ipAddressPool) || has(self.fieldsFrom) && self.fieldsFrom.exists(it,
                it.field.startsWith('ipAddressPool')) || !self.managementPolicies.exists(it, it in
                ['*', 'Create'])
            - message: spec.forProvider.delegation[].serviceDelegation.name is required; set it
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                oldSelf.hasValue() || !has(self.forProvider.delegation) ||
                self.forProvider.delegation.all(it, !has(it.serviceDelegation) || has(it.serviceDelegation.name)) ||
                has(self.initProvider) && has(self.initProvider.delegation) ||
                has(self.fieldsFrom) && self.fieldsFrom.exists(it, it.field.startsWith('delegation')) ||
                !self.managementPolicies.exists(it, it in ['*', 'Create'])
          status:
            default:
              observedGeneration: -1
            description: What the cloud resource is.
            properties:
              atProvider:
                description: The resource's attributes, less the sensitive ones.
                properties:
                  addressPrefixes:
                    items:
                      type: string
                    type: array
                  defaultOutboundAccessEnabled:
                    type: boolean
                  delegation:
                    items:
                      properties:
                        name:
                          type: string
                        serviceDelegation:
                          properties:
                            actions:
                              items:
                                type: string
                              type: array
                            name:
                              type: string
                          type: object
                      type: object
                    type: array
                  id:
                    type: string
                  ipAddressPool:
                    properties:
                      allocatedIpAddressPrefixes:
                        items:
                          type: string
                        type: array
                      id:
                        type: string
                      numberOfIpAddresses:
                        type: string
                    type: object
                  name:
                    type: string
                  privateEndpointNetworkPolicies:
                    type: string
                  privateLinkServiceNetworkPoliciesEnabled:
                    type: boolean
                  resourceGroupName:
                    type: string
                  serviceEndpointPolicyIds:
                    items:
                      type: string
                    type: array
                  serviceEndpoints:
                    items:
                      type: string
                    type: array
                  sharingScope:
                    type: string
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
                  virtualNetworkName:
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
