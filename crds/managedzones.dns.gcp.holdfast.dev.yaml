apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    holdfast.dev/definition: 3ac12822d905cb26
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
        description: "A cloud resource of the Terraform type google_dns_managed_zone. Its recovery class is Keyed: a lost create is found by its arguments or sent again, which cannot duplicate it."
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
                  cloudLoggingConfig:
                    description: Cloud logging configuration
                    properties:
                      enableLogging:
                        description: >-
                          Required. If set, enable query logging for this ManagedZone. False by default,
                          making logging opt-in.
                        type: boolean
                    type: object
                  description:
                    description: A textual description field. Defaults to 'Managed by Terraform'.
                    type: string
                  dnsName:
                    description: Required. The DNS name of this managed zone, for instance "example.com.".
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
                          Required. List of target name servers to forward to. Cloud DNS will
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
                  labels:
                    additionalProperties:
                      type: string
                    description: |-
                      A set of key/value label pairs to assign to this ManagedZone.


                      **Note**: This field is non-authoritative, and will only manage the labels present in your configuration.
                      Please refer to the field 'effective_labels' for all of the labels present on the resource.
                    type: object
                  name:
                    description: |-
                      User assigned name for this resource.
                      Must be unique within the project.
                    type: string
                  peeringConfig:
                    description: |-
                      The presence of this field indicates that DNS Peering is enabled for this
                      zone. The value of this field contains the network to peer with.
                    properties:
                      targetNetwork:
                        description: Required. The network with which to peer.
                        properties:
                          networkUrl:
                            description: |-
                              Required. The id or fully qualified URL of the VPC network to forward queries to.
                              This should be formatted like 'projects/{project}/global/networks/{network}' or
                              'https://www.googleapis.com/compute/v1/projects/{project}/global/networks/{network}'
                            type: string
                          networkUrlRef:
                            description: Fills networkUrl from a managed google_compute_network, by name.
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
                      For privately visible zones, the set of Virtual Private Cloud
                      resources that the zone is visible from. At least one of 'gke_clusters' or 'networks' must be specified.
                    properties:
                      gkeClusters:
                        description: The list of Google Kubernetes Engine clusters that can see this zone.
                        items:
                          properties:
                            gkeClusterName:
                              description: |-
                                Required. The resource name of the cluster to bind this ManagedZone to.
                                This should be specified in the format like
                                'projects/*/locations/*/clusters/*'
                              type: string
                            gkeClusterNameRef:
                              description: Fills gkeClusterName from a managed google_container_cluster, by name.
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
                                Required. The id or fully qualified URL of the VPC network to bind to.
                                This should be formatted like 'projects/{project}/global/networks/{network}' or
                                'https://www.googleapis.com/compute/v1/projects/{project}/global/networks/{network}'
                              type: string
                            networkUrlRef:
                              description: Fills networkUrl from a managed google_compute_network, by name.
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
                        type: array
                    type: object
                  project:
                    description: The provider's `project` argument.
                    type: string
                  timeouts:
                    description: The provider's `timeouts` argument.
                    properties:
                      create:
                        description: The provider's `create` argument.
                        type: string
                      delete:
                        description: The provider's `delete` argument.
                        type: string
                      update:
                        description: The provider's `update` argument.
                        type: string
                    type: object
                  visibility:
                    description: |-
                      The zone's visibility: public zones are exposed to the Internet,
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
