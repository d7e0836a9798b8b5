apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    holdfast.dev/definition: c7161a48f24742b5
    holdfast.dev/terraform-type: google_dns_managed_zone
  labels:
    holdfast.dev/provider: gcp
  name: managedzones.dns.gcp.holdfast.dev
spec:
  group: dns.gcp.holdfast.dev
  names:
    categories:
    - crossplane
    - managed
    - gcp
    kind: ManagedZone
    listKind: ManagedZoneList
    plural: managedzones
    singular: managedzone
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
        description: "A cloud resource of the Terraform type google_dns_managed_zone. Its recovery class is Keyed: a lost create is found by its arguments or sent again, which cannot duplicate it. The provider's docs: https://search.opentofu.org/provider/hashicorp/google/v7.33.0/docs/resources/dns_managed_zone"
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
                description: "The arguments that are enforced. The provider's docs: https://search.opentofu.org/provider/hashicorp/google/v7.33.0/docs/resources/dns_managed_zone"
                properties:
                  cloudLoggingConfig:
                    description: Optional. Cloud logging configuration
                    properties:
                      enableLogging:
                        description: >-
                          Required. If set, enable query logging for this ManagedZone. False by default,
                          making logging opt-in.
                        type: boolean
                    type: object
                  description:
                    description: "Optional. Default: \"Managed by Terraform\". A textual description field. Defaults to 'Managed by Terraform'."
                    type: string
                  dnsName:
                    description: Required. The DNS name of this managed zone, for instance "example.com.".
                    type: string
                  dnssecConfig:
                    description: Optional. DNSSEC configuration
                    properties:
                      defaultKeySpecs:
                        description: |-
                          Optional. Specifies parameters that will be used for generating initial DnsKeys
                          for this ManagedZone. If you provide a spec for keySigning or zoneSigning,
                          you must also provide one for the other.
                          default_key_specs can only be updated when the state is 'off'.
                        items:
                          properties:
                            algorithm:
                              description: "Optional. String mnemonic specifying the DNSSEC algorithm of this key Possible values: [\"ecdsap256sha256\", \"ecdsap384sha384\", \"rsasha1\", \"rsasha256\", \"rsasha512\"]"
                              type: string
                            keyLength:
                              description: Optional. Length of the keys in bits
                              type: number
                            keyType:
                              description: |-
                                Optional. Specifies whether this is a key signing key (KSK) or a zone
                                signing key (ZSK). Key signing keys have the Secure Entry
                                Point flag set and, when active, will only be used to sign
                                resource record sets of type DNSKEY. Zone signing keys do
                                not have the Secure Entry Point flag set and will be used
                                to sign all other types of resource record sets. Possible values: ["keySigning", "zoneSigning"]
                              type: string
                            kind:
                              description: Optional. Identifies what kind of resource this is
                              type: string
                          type: object
                        type: array
                      kind:
                        description: Optional. Identifies what kind of resource this is
                        type: string
                      nonExistence:
                        description: |-
                          Optional. If unset, the provider or the cloud chooses. Specifies the mechanism used to provide authenticated denial-of-existence responses.
                          non_existence can only be updated when the state is 'off'. Possible values: ["nsec", "nsec3"]
                        type: string
                      state:
                        description: "Optional. Specifies whether DNSSEC is enabled, and what mode it is in Possible values: [\"off\", \"on\", \"transfer\"]"
                        type: string
                    type: object
                  forceDestroy:
                    description: "Optional. Default: false. Set this true to delete all records in the zone."
                    type: boolean
                  forwardingConfig:
                    description: |-
                      Optional. The presence for this field indicates that outbound forwarding is enabled
                      for this zone. The value of this field contains the set of destinations
                      to forward to.
                    properties:
                      targetNameServers:
                        description: |-
                          Required. List of target name servers to forward to. Cloud DNS will
                          select the best available name server if more than
                          one target is given.
                        items:
                          properties:
                            domainName:
                              description: Optional. Fully qualified domain name for the forwarding target.
                              type: string
                            forwardingPath:
                              description: |-
                                Optional. Forwarding path for this TargetNameServer. If unset or 'default'
                                Cloud DNS will make forwarding decision based on address ranges,
                                i.e. RFC1918 addresses go to the VPC, Non-RFC1918 addresses go
                                to the Internet. When set to 'private', Cloud DNS will always
                                send queries through VPC for this target. Possible values: ["default", "private"]
                              type: string
                            ipv4Address:
                              description: |-
                                Optional. IPv4 address of a target name server.
                                Does not accept both fields (ipv4 & ipv6) being populated.
                              type: string
                            ipv6Address:
                              description: |-
                                Optional. IPv6 address of a target name server.
                                Does not accept both fields (ipv4 & ipv6) being populated.
                              type: string
                          type: object
                        type: array
                    type: object
                  labels:
                    additionalProperties:
                      type: string
                    description: |-
                      Optional. A set of key/value label pairs to assign to this ManagedZone.


                      **Note**: This field is non-authoritative, and will only manage the labels present in your configuration.
                      Please refer to the field 'effective_labels' for all of the labels present on the resource.
                    type: object
                  name:
                    description: |-
                      Optional. Default: the object's name. User assigned name for this resource.
                      Must be unique within the project.
                    type: string
                  peeringConfig:
                    description: |-
                      Optional. The presence of this field indicates that DNS Peering is enabled for this
                      zone. The value of this field contains the network to peer with.
                    properties:
                      targetNetwork:
                        description: Required. The network with which to peer.
                        properties:
                          networkUrl:
                            description: |-
                              Required, unless networkUrlRef or networkUrlSelector is set. The id or fully qualified URL of the VPC network to forward queries to.
                              This should be formatted like 'projects/{project}/global/networks/{network}' or
                              'https://www.googleapis.com/compute/v1/projects/{project}/global/networks/{network}'
                            type: string
                          networkUrlRef:
                            description: Fills networkUrl from a managed google_compute_network, by name.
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
                          networkUrlSelector:
                            description: Fills networkUrl from a managed google_compute_network, by labels.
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
                    type: object
                  privateVisibilityConfig:
                    description: |-
                      Optional. For privately visible zones, the set of Virtual Private Cloud
                      resources that the zone is visible from. At least one of 'gke_clusters' or 'networks' must be specified.
                    properties:
                      gkeClusters:
                        description: Optional. The list of Google Kubernetes Engine clusters that can see this zone.
                        items:
                          properties:
                            gkeClusterName:
                              description: |-
                                Required, unless gkeClusterNameRef or gkeClusterNameSelector is set. The resource name of the cluster to bind this ManagedZone to.
                                This should be specified in the format like
                                'projects/*/locations/*/clusters/*'
                              type: string
                            gkeClusterNameRef:
                              description: Fills gkeClusterName from a managed google_container_cluster, by name.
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
                            gkeClusterNameSelector:
                              description: Fills gkeClusterName from a managed google_container_cluster, by labels.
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
                        maxItems: 10000
                        type: array
                      networks:
                        description: |-
                          Optional. The list of VPC networks that can see this zone. Until the provider updates to use the Terraform 0.12 SDK in a future release, you
                          may experience issues with this resource while updating. If you've defined a 'networks' block and
                          add another 'networks' block while keeping the old block, Terraform will see an incorrect diff
                          and apply an incorrect update to the resource. If you encounter this issue, remove all 'networks'
                          blocks in an update and then apply another update adding all of them back simultaneously.
                        items:
                          properties:
                            networkUrl:
                              description: |-
                                Required, unless networkUrlRef or networkUrlSelector is set. The id or fully qualified URL of the VPC network to bind to.
                                This should be formatted like 'projects/{project}/global/networks/{network}' or
                                'https://www.googleapis.com/compute/v1/projects/{project}/global/networks/{network}'
                              type: string
                            networkUrlRef:
                              description: Fills networkUrl from a managed google_compute_network, by name.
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
                            networkUrlSelector:
                              description: Fills networkUrl from a managed google_compute_network, by labels.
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
                        maxItems: 10000
                        type: array
                    type: object
                  project:
                    description: >-
                      Optional. If unset, the provider or the cloud chooses. See `project` in
                      https://search.opentofu.org/provider/hashicorp/google/v7.33.0/docs/resources/dns_managed_zone
                    type: string
                  timeouts:
                    description: >-
                      Optional. See `timeouts` in
                      https://search.opentofu.org/provider/hashicorp/google/v7.33.0/docs/resources/dns_managed_zone
                    properties:
                      create:
                        description: Optional. In the provider's docs it is `create`.
                        type: string
                      delete:
                        description: Optional. In the provider's docs it is `delete`.
                        type: string
                      update:
                        description: Optional. In the provider's docs it is `update`.
                        type: string
                    type: object
                  visibility:
                    description: |-
                      Optional. Default: "public". The zone's visibility: public zones are exposed to the Internet,
                      while private zones are visible only to Virtual Private Cloud resources. Default value: "public" Possible values: ["private", "public"]
                    type: string
                type: object
              initProvider:
                description: Arguments that count only for the create.
                properties:
                  cloudLoggingConfig:
                    properties:
                      enableLogging:
                        type: boolean
                    type: object
                  description:
                    type: string
                  dnsName:
                    type: string
                  dnssecConfig:
                    properties:
                      defaultKeySpecs:
                        items:
                          properties:
                            algorithm:
                              type: string
                            keyLength:
                              type: number
                            keyType:
                              type: string
                            kind:
                              type: string
                          type: object
                        type: array
                      kind:
                        type: string
                      nonExistence:
                        type: string
                      state:
                        type: string
                    type: object
                  forceDestroy:
                    type: boolean
                  forwardingConfig:
                    properties:
                      targetNameServers:
                        items:
                          properties:
                            domainName:
                              type: string
                            forwardingPath:
                              type: string
                            ipv4Address:
                              type: string
                            ipv6Address:
                              type: string
                          type: object
                        type: array
                    type: object
                  labels:
                    additionalProperties:
                      type: string
                    type: object
                  name:
                    type: string
                  peeringConfig:
                    properties:
                      targetNetwork:
                        properties:
                          networkUrl:
                            type: string
                          networkUrlRef:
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
                          networkUrlSelector:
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
                    type: object
                  privateVisibilityConfig:
                    properties:
                      gkeClusters:
                        items:
                          properties:
                            gkeClusterName:
                              type: string
                            gkeClusterNameRef:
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
                            gkeClusterNameSelector:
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
                        type: array
                      networks:
                        items:
                          properties:
                            networkUrl:
                              type: string
                            networkUrlRef:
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
                            networkUrlSelector:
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
                        type: array
                    type: object
                  project:
                    type: string
                  timeouts:
                    properties:
                      create:
                        type: string
                      delete:
                        type: string
                      update:
                        type: string
                    type: object
                  visibility:
                    type: string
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
            - message: spec.forProvider.dnsName is required; set it
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                has(self.forProvider.dnsName) || has(self.initProvider) &&
                (has(self.initProvider.dnsName)) || oldSelf.hasValue() && !(has(oldSelf.value().forProvider.dnsName))
                && oldSelf.value().managementPolicies != ['Observe'] || has(self.fieldsFrom) &&
                self.fieldsFrom.exists(it, it.field.startsWith('dnsName')) ||
                !self.managementPolicies.exists(it, it in ['*', 'Create'])
            - message: spec.forProvider.cloudLoggingConfig.enableLogging is required; set it
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                oldSelf.hasValue() || !has(self.forProvider.cloudLoggingConfig) ||
                has(self.forProvider.cloudLoggingConfig.enableLogging) || has(self.initProvider) &&
                has(self.initProvider.cloudLoggingConfig) || has(self.fieldsFrom) &&
                self.fieldsFrom.exists(it, it.field.startsWith('cloudLoggingConfig')) ||
                !self.managementPolicies.exists(it, it in ['*', 'Create'])
            - message: spec.forProvider.forwardingConfig.targetNameServers is required; set it
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                oldSelf.hasValue() || !has(self.forProvider.forwardingConfig) ||
                has(self.forProvider.forwardingConfig.targetNameServers) || has(self.initProvider) &&
                has(self.initProvider.forwardingConfig) || has(self.fieldsFrom) &&
                self.fieldsFrom.exists(it, it.field.startsWith('forwardingConfig')) ||
                !self.managementPolicies.exists(it, it in ['*', 'Create'])
            - message: spec.forProvider.peeringConfig.targetNetwork is required; set it
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                oldSelf.hasValue() || !has(self.forProvider.peeringConfig) ||
                has(self.forProvider.peeringConfig.targetNetwork) || has(self.initProvider) &&
                has(self.initProvider.peeringConfig) || has(self.fieldsFrom) && self.fieldsFrom.exists(it,
                it.field.startsWith('peeringConfig')) || !self.managementPolicies.exists(it, it in ['*',
                'Create'])
            - message: >-
                spec.forProvider.peeringConfig.targetNetwork.networkUrl is required; set it or
                networkUrlRef or networkUrlSelector
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                oldSelf.hasValue() || !has(self.forProvider.peeringConfig) ||
                !has(self.forProvider.peeringConfig.targetNetwork) ||
                has(self.forProvider.peeringConfig.targetNetwork.networkUrl) ||
                has(self.forProvider.peeringConfig.targetNetwork.networkUrlRef) || has(self.forProvider.peeringConfig.targetNetwork.networkUrlSelector) ||
                has(self.initProvider) && has(self.initProvider.peeringConfig) ||
                has(self.fieldsFrom) && self.fieldsFrom.exists(it, it.field.startsWith('peeringConfig')) ||
                !self.managementPolicies.exists(it, it in ['*', 'Create'])
            - message: >-
                spec.forProvider.privateVisibilityConfig.gkeClusters[].gkeClusterName is
                required; set it or gkeClusterNameRef or gkeClusterNameSelector
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                oldSelf.hasValue() || !has(self.forProvider.privateVisibilityConfig) ||
                !has(self.forProvider.privateVisibilityConfig.gkeClusters) ||
                self.forProvider.privateVisibilityConfig.gkeClusters.all(it, has(it.gkeClusterName) ||
                has(it.gkeClusterNameRef) || has(it.gkeClusterNameSelector)) || has(self.initProvider) &&
                has(self.initProvider.privateVisibilityConfig) || has(self.fieldsFrom) &&
                self.fieldsFrom.exists(it, it.field.startsWith('privateVisibilityConfig')) ||
                !self.managementPolicies.exists(it, it in ['*', 'Create'])
            - message: >-
                spec.forProvider.privateVisibilityConfig.networks[].networkUrl is required; set
                it or networkUrlRef or networkUrlSelector
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                oldSelf.hasValue() || !has(self.forProvider.privateVisibilityConfig) ||
                !has(self.forProvider.privateVisibilityConfig.networks) ||
                self.forProvider.privateVisibilityConfig.networks.all(it, has(it.networkUrl) || has(it.networkUrlRef) ||
                has(it.networkUrlSelector)) || has(self.initProvider) &&
                has(self.initProvider.privateVisibilityConfig) || has(self.fieldsFrom) && self.fieldsFrom.exists(it,
                it.field.startsWith('privateVisibilityConfig')) || !self.managementPolicies.exists(it, it
                in ['*', 'Create'])
          status:
            default:
              observedGeneration: -1
            description: What the cloud resource is.
            properties:
              atProvider:
                description: The resource's attributes, less the sensitive ones.
                properties:
                  cloudLoggingConfig:
                    description: Cloud logging configuration
                    properties:
                      enableLogging:
                        description: >-
                          If set, enable query logging for this ManagedZone. False by default, making
                          logging opt-in.
                        type: boolean
                    type: object
                  creationTime:
                    description: |-
                      The time that this resource was created on the server.
                      This is in RFC3339 text format.
                    type: string
                  deletionPolicy:
                    description: |-
                      Whether Terraform will be prevented from destroying the instance. Defaults to "DELETE".
                      When a 'terraform destroy' or 'terraform apply' would delete the instance,
                      the command will fail if this field is set to "PREVENT" in Terraform state.
                      When set to "ABANDON", the command will remove the resource from Terraform
                      management without updating or deleting the resource in the API.
                      When set to "DELETE", deleting the resource is allowed.
                    type: string
                  description:
                    description: A textual description field. Defaults to 'Managed by Terraform'.
                    type: string
                  dnsName:
                    description: The DNS name of this managed zone, for instance "example.com.".
                    type: string
                  dnssecConfig:
                    description: DNSSEC configuration
                    properties:
                      defaultKeySpecs:
                        description: |-
                          Specifies parameters that will be used for generating initial DnsKeys
                          for this ManagedZone. If you provide a spec for keySigning or zoneSigning,
                          you must also provide one for the other.
                          default_key_specs can only be updated when the state is 'off'.
                        items:
                          properties:
                            algorithm:
                              description: "String mnemonic specifying the DNSSEC algorithm of this key Possible values: [\"ecdsap256sha256\", \"ecdsap384sha384\", \"rsasha1\", \"rsasha256\", \"rsasha512\"]"
                              type: string
                            keyLength:
                              description: Length of the keys in bits
                              type: number
                            keyType:
                              description: |-
                                Specifies whether this is a key signing key (KSK) or a zone
                                signing key (ZSK). Key signing keys have the Secure Entry
                                Point flag set and, when active, will only be used to sign
                                resource record sets of type DNSKEY. Zone signing keys do
                                not have the Secure Entry Point flag set and will be used
                                to sign all other types of resource record sets. Possible values: ["keySigning", "zoneSigning"]
                              type: string
                            kind:
                              description: Identifies what kind of resource this is
                              type: string
                          type: object
                        type: array
                      kind:
                        description: Identifies what kind of resource this is
                        type: string
                      nonExistence:
                        description: |-
                          Specifies the mechanism used to provide authenticated denial-of-existence responses.
                          non_existence can only be updated when the state is 'off'. Possible values: ["nsec", "nsec3"]
                        type: string
                      state:
                        description: "Specifies whether DNSSEC is enabled, and what mode it is in Possible values: [\"off\", \"on\", \"transfer\"]"
                        type: string
                    type: object
                  effectiveLabels:
                    additionalProperties:
                      type: string
                    description: >-
                      All of labels (key/value pairs) present on the resource in GCP, including the
                      labels configured through Terraform, other clients and services.
                    type: object
                  forceDestroy:
                    description: Set this true to delete all records in the zone.
                    type: boolean
                  forwardingConfig:
                    description: |-
                      The presence for this field indicates that outbound forwarding is enabled
                      for this zone. The value of this field contains the set of destinations
                      to forward to.
                    properties:
                      targetNameServers:
                        description: |-
                          List of target name servers to forward to. Cloud DNS will
                          select the best available name server if more than
                          one target is given.
                        items:
                          properties:
                            domainName:
                              description: Fully qualified domain name for the forwarding target.
                              type: string
                            forwardingPath:
                              description: |-
                                Forwarding path for this TargetNameServer. If unset or 'default'
                                Cloud DNS will make forwarding decision based on address ranges,
                                i.e. RFC1918 addresses go to the VPC, Non-RFC1918 addresses go
                                to the Internet. When set to 'private', Cloud DNS will always
                                send queries through VPC for this target. Possible values: ["default", "private"]
                              type: string
                            ipv4Address:
                              description: |-
                                IPv4 address of a target name server.
                                Does not accept both fields (ipv4 & ipv6) being populated.
                              type: string
                            ipv6Address:
                              description: |-
                                IPv6 address of a target name server.
                                Does not accept both fields (ipv4 & ipv6) being populated.
                              type: string
                          type: object
                        type: array
                    type: object
                  id:
                    type: string
                  labels:
                    additionalProperties:
                      type: string
                    description: |-
                      A set of key/value label pairs to assign to this ManagedZone.


                      **Note**: This field is non-authoritative, and will only manage the labels present in your configuration.
                      Please refer to the field 'effective_labels' for all of the labels present on the resource.
                    type: object
                  managedZoneId:
                    description: Unique identifier for the resource; defined by the server.
                    type: number
                  name:
                    description: |-
                      User assigned name for this resource.
                      Must be unique within the project.
                    type: string
                  nameServers:
                    description: |-
                      Delegate your managed_zone to these virtual name servers;
                      defined by the server
                    items:
                      type: string
                    type: array
                  peeringConfig:
                    description: |-
                      The presence of this field indicates that DNS Peering is enabled for this
                      zone. The value of this field contains the network to peer with.
                    properties:
                      targetNetwork:
                        description: The network with which to peer.
                        properties:
                          networkUrl:
                            description: |-
                              The id or fully qualified URL of the VPC network to forward queries to.
                              This should be formatted like 'projects/{project}/global/networks/{network}' or
                              'https://www.googleapis.com/compute/v1/projects/{project}/global/networks/{network}'
                            type: string
                        type: object
                    type: object
                  privateVisibilityConfig:
                    description: |-
                      For privately visible zones, the set of Virtual Private Cloud
                      resources that the zone is visible from. At least one of 'gke_clusters' or 'networks' must be specified.
                    properties:
                      gkeClusters:
                        description: The list of Google Kubernetes Engine clusters that can see this zone.
                        items:
                          properties:
                            gkeClusterName:
                              description: |-
                                The resource name of the cluster to bind this ManagedZone to.
                                This should be specified in the format like
                                'projects/*/locations/*/clusters/*'
                              type: string
                          type: object
                        type: array
                      networks:
                        description: |-
                          The list of VPC networks that can see this zone. Until the provider updates to use the Terraform 0.12 SDK in a future release, you
                          may experience issues with this resource while updating. If you've defined a 'networks' block and
                          add another 'networks' block while keeping the old block, Terraform will see an incorrect diff
                          and apply an incorrect update to the resource. If you encounter this issue, remove all 'networks'
                          blocks in an update and then apply another update adding all of them back simultaneously.
                        items:
                          properties:
                            networkUrl:
                              description: |-
                                The id or fully qualified URL of the VPC network to bind to.
                                This should be formatted like 'projects/{project}/global/networks/{network}' or
                                'https://www.googleapis.com/compute/v1/projects/{project}/global/networks/{network}'
                              type: string
                          type: object
                        type: array
                    type: object
                  project:
                    type: string
                  terraformLabels:
                    additionalProperties:
                      type: string
                    description: |-
                      The combination of labels configured directly on the resource
                       and default labels configured on the provider.
                    type: object
                  timeouts:
                    properties:
                      create:
                        type: string
                      delete:
                        type: string
                      update:
                        type: string
                    type: object
                  visibility:
                    description: |-
                      The zone's visibility: public zones are exposed to the Internet,
                      while private zones are visible only to Virtual Private Cloud resources. Default value: "public" Possible values: ["private", "public"]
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
