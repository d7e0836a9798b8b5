apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    holdfast.dev/definition: 064c1e7fa0b66251
    holdfast.dev/terraform-type: google_dns_record_set
  labels:
    holdfast.dev/provider: gcp
  name: recordsets.dns.gcp.holdfast.dev
spec:
  group: dns.gcp.holdfast.dev
  names:
    categories:
    - crossplane
    - managed
    - gcp
    kind: RecordSet
    listKind: RecordSetList
    plural: recordsets
    singular: recordset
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
        description: "A cloud resource of the Terraform type google_dns_record_set. Its recovery class is Keyed: a lost create is found by its arguments or sent again, which cannot duplicate it. The provider's docs: https://search.opentofu.org/provider/hashicorp/google/v7.33.0/docs/resources/dns_record_set"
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
                description: "The arguments that are enforced. The provider's docs: https://search.opentofu.org/provider/hashicorp/google/v7.33.0/docs/resources/dns_record_set"
                properties:
                  managedZone:
                    description: >-
                      Required, unless managedZoneRef or managedZoneSelector is set. A change forces
                      replacement. The name of the zone in which this record set will reside.
                    type: string
                  managedZoneRef:
                    description: Fills managedZone from a managed google_dns_managed_zone, by name.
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
                  managedZoneSelector:
                    description: Fills managedZone from a managed google_dns_managed_zone, by labels.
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
                  name:
                    description: >-
                      Required. A change forces replacement. The DNS name this record set will apply
                      to.
                    type: string
                  project:
                    description: >-
                      Optional. If unset, the provider or the cloud chooses. A change forces
                      replacement. The ID of the project in which the resource belongs. If it is not provided,
                      the provider project is used.
                    type: string
                  routingPolicy:
                    description: >-
                      Optional. The configuration for steering traffic based on query. You can
                      specify either Weighted Round Robin(WRR) type or Geolocation(GEO) type.
                    properties:
                      enableGeoFencing:
                        description: Optional. Specifies whether to enable fencing for geo queries.
                        type: boolean
                      geo:
                        description: Optional. The configuration for Geo location based routing policy.
                        items:
                          properties:
                            healthCheckedTargets:
                              description: >-
                                Optional. For A and AAAA types only. The list of targets to be health checked.
                                These can be specified along with `rrdatas` within this item.
                              properties:
                                externalEndpoints:
                                  description: Optional. The Internet IP addresses to be health checked.
                                  items:
                                    type: string
                                  type: array
                                internalLoadBalancers:
                                  description: Optional. The list of internal load balancers to health check.
                                  items:
                                    properties:
                                      ipAddress:
                                        description: Required. The frontend IP address of the load balancer.
                                        type: string
                                      ipProtocol:
                                        description: "Required. The configured IP protocol of the load balancer. This value is case-sensitive. Possible values: [\"tcp\", \"udp\"]"
                                        type: string
                                      loadBalancerType:
                                        description: "Optional. The type of load balancer. This value is case-sensitive. Possible values: [\"regionalL4ilb\", \"regionalL7ilb\", \"globalL7ilb\"]"
                                        type: string
                                      networkUrl:
                                        description: >-
                                          Required. The fully qualified url of the network in which the load balancer
                                          belongs. This should be formatted like
                                          `https://www.googleapis.com/compute/v1/projects/{project}/global/networks/{network}`.
                                        type: string
                                      port:
                                        description: Required. The configured port of the load balancer.
                                        type: string
                                      project:
                                        description: Required. The ID of the project in which the load balancer belongs.
                                        type: string
                                      region:
                                        description: >-
                                          Optional. The region of the load balancer. Only needed for regional load
                                          balancers.
                                        type: string
                                    type: object
                                  type: array
                              type: object
                            location:
                              description: Required. The location name defined in Google Cloud.
                              type: string
                            rrdatas:
                              description: Optional. In the provider's docs it is `rrdatas`.
                              items:
                                type: string
                              type: array
                          type: object
                        maxItems: 10000
                        type: array
                      healthCheck:
                        description: Optional. A change forces replacement. Specifies the health check.
                        type: string
                      healthCheckRef:
                        description: Fills healthCheck from a managed google_compute_health_check, by name.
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
                      healthCheckSelector:
                        description: Fills healthCheck from a managed google_compute_health_check, by labels.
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
                      primaryBackup:
                        description: >-
                          Optional. The configuration for a failover policy with global to regional
                          failover. Queries are responded to with the global primary targets, but if none of the
                          primary targets are healthy, then we fallback to a regional failover policy.
                        properties:
                          backupGeo:
                            description: >-
                              Required. The backup geo targets, which provide a regional failover policy for
                              the otherwise global primary targets.
                            items:
                              properties:
                                healthCheckedTargets:
                                  description: >-
                                    Optional. For A and AAAA types only. The list of targets to be health checked.
                                    These can be specified along with `rrdatas` within this item.
                                  properties:
                                    externalEndpoints:
                                      description: Optional. The Internet IP addresses to be health checked.
                                      items:
                                        type: string
                                      type: array
                                    internalLoadBalancers:
                                      description: Optional. The list of internal load balancers to health check.
                                      items:
                                        properties:
                                          ipAddress:
                                            description: Required. The frontend IP address of the load balancer.
                                            type: string
                                          ipProtocol:
                                            description: "Required. The configured IP protocol of the load balancer. This value is case-sensitive. Possible values: [\"tcp\", \"udp\"]"
                                            type: string
                                          loadBalancerType:
                                            description: "Optional. The type of load balancer. This value is case-sensitive. Possible values: [\"regionalL4ilb\", \"regionalL7ilb\", \"globalL7ilb\"]"
                                            type: string
                                          networkUrl:
                                            description: >-
                                              Required. The fully qualified url of the network in which the load balancer
                                              belongs. This should be formatted like
                                              `https://www.googleapis.com/compute/v1/projects/{project}/global/networks/{network}`.
                                            type: string
                                          port:
                                            description: Required. The configured port of the load balancer.
                                            type: string
                                          project:
                                            description: Required. The ID of the project in which the load balancer belongs.
                                            type: string
                                          region:
                                            description: >-
                                              Optional. The region of the load balancer. Only needed for regional load
                                              balancers.
                                            type: string
                                        type: object
                                      type: array
                                  type: object
                                location:
                                  description: Required. The location name defined in Google Cloud.
                                  type: string
                                rrdatas:
                                  description: Optional. In the provider's docs it is `rrdatas`.
                                  items:
                                    type: string
                                  type: array
                              type: object
                            type: array
                          enableGeoFencingForBackups:
                            description: Optional. Specifies whether to enable fencing for backup geo queries.
                            type: boolean
                          primary:
                            description: Required. The list of global primary targets to be health checked.
                            properties:
                              externalEndpoints:
                                description: Optional. The Internet IP addresses to be health checked.
                                items:
                                  type: string
                                type: array
                              internalLoadBalancers:
                                description: Optional. The list of internal load balancers to health check.
                                items:
                                  properties:
                                    ipAddress:
                                      description: >-
                                        Required, unless ipAddressRef or ipAddressSelector is set. The frontend IP
                                        address of the load balancer.
                                      type: string
                                    ipAddressRef:
                                      description: Fills ipAddress from a managed google_compute_forwarding_rule, by name.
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
                                    ipAddressSelector:
                                      description: Fills ipAddress from a managed google_compute_forwarding_rule, by labels.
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
                                    ipProtocol:
                                      description: "Required. The configured IP protocol of the load balancer. This value is case-sensitive. Possible values: [\"tcp\", \"udp\"]"
                                      type: string
                                    loadBalancerType:
                                      description: "Optional. The type of load balancer. This value is case-sensitive. Possible values: [\"regionalL4ilb\", \"regionalL7ilb\", \"globalL7ilb\"]"
                                      type: string
                                    networkUrl:
                                      description: >-
                                        Required, unless networkUrlRef or networkUrlSelector is set. The fully
                                        qualified url of the network in which the load balancer belongs. This should be formatted
                                        like
                                        `https://www.googleapis.com/compute/v1/projects/{project}/global/networks/{network}`.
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
                                    port:
                                      description: Required. The configured port of the load balancer.
                                      type: string
                                    project:
                                      description: >-
                                        Required, unless projectRef or projectSelector is set. The ID of the project in
                                        which the load balancer belongs.
                                      type: string
                                    projectRef:
                                      description: Fills project from a managed google_compute_forwarding_rule, by name.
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
                                    projectSelector:
                                      description: Fills project from a managed google_compute_forwarding_rule, by labels.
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
                                    region:
                                      description: >-
                                        Optional. The region of the load balancer. Only needed for regional load
                                        balancers.
                                      type: string
                                    regionRef:
                                      description: Fills region from a managed google_compute_forwarding_rule, by name.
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
                                    regionSelector:
                                      description: Fills region from a managed google_compute_forwarding_rule, by labels.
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
                          trickleRatio:
                            description: >-
                              Optional. Specifies the percentage of traffic to send to the backup targets
                              even when the primary targets are healthy.
                            type: number
                        type: object
                      wrr:
                        description: Optional. The configuration for Weighted Round Robin based routing policy.
                        items:
                          properties:
                            healthCheckedTargets:
                              description: >-
                                Optional. The list of targets to be health checked. Note that if DNSSEC is
                                enabled for this zone, only one of `rrdatas` or `health_checked_targets` can be set.
                              properties:
                                externalEndpoints:
                                  description: Optional. The Internet IP addresses to be health checked.
                                  items:
                                    type: string
                                  type: array
                                internalLoadBalancers:
                                  description: Optional. The list of internal load balancers to health check.
                                  items:
                                    properties:
                                      ipAddress:
                                        description: Required. The frontend IP address of the load balancer.
                                        type: string
                                      ipProtocol:
                                        description: "Required. The configured IP protocol of the load balancer. This value is case-sensitive. Possible values: [\"tcp\", \"udp\"]"
                                        type: string
                                      loadBalancerType:
                                        description: "Optional. The type of load balancer. This value is case-sensitive. Possible values: [\"regionalL4ilb\", \"regionalL7ilb\", \"globalL7ilb\"]"
                                        type: string
                                      networkUrl:
                                        description: >-
                                          Required. The fully qualified url of the network in which the load balancer
                                          belongs. This should be formatted like
                                          `https://www.googleapis.com/compute/v1/projects/{project}/global/networks/{network}`.
                                        type: string
                                      port:
                                        description: Required. The configured port of the load balancer.
                                        type: string
                                      project:
                                        description: Required. The ID of the project in which the load balancer belongs.
                                        type: string
                                      region:
                                        description: >-
                                          Optional. The region of the load balancer. Only needed for regional load
                                          balancers.
                                        type: string
                                    type: object
                                  type: array
                              type: object
                            rrdatas:
                              description: Optional. In the provider's docs it is `rrdatas`.
                              items:
                                type: string
                              type: array
                            weight:
                              description: Required. The ratio of traffic routed to the target.
                              type: number
                          type: object
                        maxItems: 10000
                        type: array
                    type: object
                  rrdatas:
                    description: >-
                      Optional. The string data for the records in this record set whose meaning
                      depends on the DNS type. For TXT record, if the string data contains spaces, add
                      surrounding \" if you don't want your string to get split on spaces. To specify a
                      single record value longer than 255 characters such as a TXT record for DKIM, add
                      \"\" inside the Terraform configuration string (e.g.
                      "first255characters\"\"morecharacters").
                    items:
                      type: string
                    type: array
                  ttl:
                    description: Optional. The time-to-live of this record set (seconds).
                    type: number
                  type:
                    description: Required. The DNS record set type.
                    type: string
                type: object
              initProvider:
                description: Arguments that count only for the create.
                properties:
                  managedZone:
                    type: string
                  managedZoneRef:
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
                  managedZoneSelector:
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
                  name:
                    type: string
                  project:
                    type: string
                  routingPolicy:
                    properties:
                      enableGeoFencing:
                        type: boolean
                      geo:
                        items:
                          properties:
                            healthCheckedTargets:
                              properties:
                                externalEndpoints:
                                  items:
                                    type: string
                                  type: array
                                internalLoadBalancers:
                                  items:
                                    properties:
                                      ipAddress:
                                        type: string
                                      ipProtocol:
                                        type: string
                                      loadBalancerType:
                                        type: string
                                      networkUrl:
                                        type: string
                                      port:
                                        type: string
                                      project:
                                        type: string
                                      region:
                                        type: string
                                    type: object
                                  type: array
                              type: object
                            location:
                              type: string
                            rrdatas:
                              items:
                                type: string
                              type: array
                          type: object
                        type: array
                      healthCheck:
                        type: string
                      healthCheckRef:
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
                      healthCheckSelector:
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
                      primaryBackup:
                        properties:
                          backupGeo:
                            items:
                              properties:
                                healthCheckedTargets:
                                  properties:
                                    externalEndpoints:
                                      items:
                                        type: string
                                      type: array
                                    internalLoadBalancers:
                                      items:
                                        properties:
                                          ipAddress:
                                            type: string
                                          ipProtocol:
                                            type: string
                                          loadBalancerType:
                                            type: string
                                          networkUrl:
                                            type: string
                                          port:
                                            type: string
                                          project:
                                            type: string
                                          region:
                                            type: string
                                        type: object
                                      type: array
                                  type: object
                                location:
                                  type: string
                                rrdatas:
                                  items:
                                    type: string
                                  type: array
                              type: object
                            type: array
                          enableGeoFencingForBackups:
                            type: boolean
                          primary:
                            properties:
                              externalEndpoints:
                                items:
                                  type: string
                                type: array
                              internalLoadBalancers:
                                items:
                                  properties:
                                    ipAddress:
                                      type: string
                                    ipAddressRef:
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
                                    ipAddressSelector:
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
                                    ipProtocol:
                                      type: string
                                    loadBalancerType:
                                      type: string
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
                                    port:
                                      type: string
                                    project:
                                      type: string
                                    projectRef:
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
                                    projectSelector:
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
                                    region:
                                      type: string
                                    regionRef:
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
                                    regionSelector:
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
                          trickleRatio:
                            type: number
                        type: object
                      wrr:
                        items:
                          properties:
                            healthCheckedTargets:
                              properties:
                                externalEndpoints:
                                  items:
                                    type: string
                                  type: array
                                internalLoadBalancers:
                                  items:
                                    properties:
                                      ipAddress:
                                        type: string
                                      ipProtocol:
                                        type: string
                                      loadBalancerType:
                                        type: string
                                      networkUrl:
                                        type: string
                                      port:
                                        type: string
                                      project:
                                        type: string
                                      region:
                                        type: string
                                    type: object
                                  type: array
                              type: object
                            rrdatas:
                              items:
                                type: string
                              type: array
                            weight:
                              type: number
                          type: object
                        type: array
                    type: object
                  rrdatas:
                    items:
                      type: string
                    type: array
                  ttl:
                    type: number
                  type:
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
            - message: >-
                spec.forProvider.managedZone is required; set it or managedZoneRef or
                managedZoneSelector
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                has(self.forProvider.managedZone) || has(self.forProvider.managedZoneRef) ||
                has(self.forProvider.managedZoneSelector) || has(self.initProvider) &&
                (has(self.initProvider.managedZone) || has(self.initProvider.managedZoneRef) ||
                has(self.initProvider.managedZoneSelector)) || oldSelf.hasValue() &&
                !(has(oldSelf.value().forProvider.managedZone) || has(oldSelf.value().forProvider.managedZoneRef) ||
                has(oldSelf.value().forProvider.managedZoneSelector)) &&
                oldSelf.value().managementPolicies != ['Observe'] || has(self.fieldsFrom) && self.fieldsFrom.exists(it,
                it.field.startsWith('managedZone')) || !self.managementPolicies.exists(it, it in ['*',
                'Create'])
            - message: spec.forProvider.name is required; set it
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                has(self.forProvider.name) || has(self.initProvider) &&
                (has(self.initProvider.name)) || oldSelf.hasValue() && !(has(oldSelf.value().forProvider.name)) &&
                oldSelf.value().managementPolicies != ['Observe'] || has(self.fieldsFrom) &&
                self.fieldsFrom.exists(it, it.field.startsWith('name')) ||
                !self.managementPolicies.exists(it, it in ['*', 'Create'])
            - message: spec.forProvider.type is required; set it
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                has(self.forProvider.type) || has(self.initProvider) &&
                (has(self.initProvider.type)) || oldSelf.hasValue() && !(has(oldSelf.value().forProvider.type)) &&
                oldSelf.value().managementPolicies != ['Observe'] || has(self.fieldsFrom) &&
                self.fieldsFrom.exists(it, it.field.startsWith('type')) ||
                !self.managementPolicies.exists(it, it in ['*', 'Create'])
            - message: spec.forProvider.routingPolicy.geo[].location is required; set it
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                oldSelf.hasValue() || !has(self.forProvider.routingPolicy) ||
                !has(self.forProvider.routingPolicy.geo) || self.forProvider.routingPolicy.geo.all(it,
                has(it.location)) || has(self.initProvider) && has(self.initProvider.routingPolicy) ||
                has(self.fieldsFrom) && self.fieldsFrom.exists(it,
                it.field.startsWith('routingPolicy')) || !self.managementPolicies.exists(it, it in ['*', 'Create'])
            - message: spec.forProvider.routingPolicy.primaryBackup.backupGeo is required; set it
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                oldSelf.hasValue() || !has(self.forProvider.routingPolicy) ||
                !has(self.forProvider.routingPolicy.primaryBackup) ||
                has(self.forProvider.routingPolicy.primaryBackup.backupGeo) || has(self.initProvider) && has(self.initProvider.routingPolicy)
                || has(self.fieldsFrom) && self.fieldsFrom.exists(it,
                it.field.startsWith('routingPolicy')) || !self.managementPolicies.exists(it, it in ['*', 'Create'])
            - message: spec.forProvider.routingPolicy.primaryBackup.primary is required; set it
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                oldSelf.hasValue() || !has(self.forProvider.routingPolicy) ||
                !has(self.forProvider.routingPolicy.primaryBackup) ||
                has(self.forProvider.routingPolicy.primaryBackup.primary) || has(self.initProvider) && has(self.initProvider.routingPolicy)
                || has(self.fieldsFrom) && self.fieldsFrom.exists(it,
                it.field.startsWith('routingPolicy')) || !self.managementPolicies.exists(it, it in ['*', 'Create'])
            - message: spec.forProvider.routingPolicy.wrr[].weight is required; set it
              optionalOldSelf: true
              reason: FieldValueRequired
              rule: >-
                oldSelf.hasValue() || !has(self.forProvider.routingPolicy) ||
                !has(self.forProvider.routingPolicy.wrr) || self.forProvider.routingPolicy.wrr.all(it,
                has(it.weight)) || has(self.initProvider) && has(self.initProvider.routingPolicy) ||
                has(self.fieldsFrom) && self.fieldsFrom.exists(it, it.field.startsWith('routingPolicy'))
                || !self.managementPolicies.exists(it, it in ['*', 'Create'])
          status:
            default:
              observedGeneration: -1
            description: What the cloud resource is.
            properties:
              atProvider:
                description: The resource's attributes, less the sensitive ones.
                properties:
                  deletionPolicy:
                    description: |-
                      Whether Terraform will be prevented from destroying the instance. Defaults to "DELETE".
                      When a 'terraform destroy' or 'terraform apply' would delete the instance,
                      the command will fail if this field is set to "PREVENT" in Terraform state.
                      When set to "ABANDON", the command will remove the resource from Terraform
                      management without updating or deleting the resource in the API.
                      When set to "DELETE", deleting the resource is allowed.
                    type: string
                  id:
                    type: string
                  managedZone:
                    description: The name of the zone in which this record set will reside.
                    type: string
                  name:
                    description: The DNS name this record set will apply to.
                    type: string
                  project:
                    description: >-
                      The ID of the project in which the resource belongs. If it is not provided, the
                      provider project is used.
                    type: string
                  routingPolicy:
                    description: >-
                      The configuration for steering traffic based on query. You can specify either
                      Weighted Round Robin(WRR) type or Geolocation(GEO) type.
                    properties:
                      enableGeoFencing:
                        description: Specifies whether to enable fencing for geo queries.
                        type: boolean
                      geo:
                        description: The configuration for Geo location based routing policy.
                        items:
                          properties:
                            healthCheckedTargets:
                              description: >-
                                For A and AAAA types only. The list of targets to be health checked. These can
                                be specified along with `rrdatas` within this item.
                              properties:
                                externalEndpoints:
                                  description: The Internet IP addresses to be health checked.
                                  items:
                                    type: string
                                  type: array
                                internalLoadBalancers:
                                  description: The list of internal load balancers to health check.
                                  items:
                                    properties:
                                      ipAddress:
                                        description: The frontend IP address of the load balancer.
                                        type: string
                                      ipProtocol:
                                        description: "The configured IP protocol of the load balancer. This value is case-sensitive. Possible values: [\"tcp\", \"udp\"]"
                                        type: string
                                      loadBalancerType:
                                        description: "The type of load balancer. This value is case-sensitive. Possible values: [\"regionalL4ilb\", \"regionalL7ilb\", \"globalL7ilb\"]"
                                        type: string
                                      networkUrl:
                                        description: >-
                                          The fully qualified url of the network in which the load balancer belongs. This
                                          should be formatted like
                                          `https://www.googleapis.com/compute/v1/projects/{project}/global/networks/{network}`.
                                        type: string
                                      port:
                                        description: The configured port of the load balancer.
                                        type: string
                                      project:
                                        description: The ID of the project in which the load balancer belongs.
                                        type: string
                                      region:
                                        description: The region of the load balancer. Only needed for regional load balancers.
                                        type: string
                                    type: object
                                  type: array
                              type: object
                            location:
                              description: The location name defined in Google Cloud.
                              type: string
                            rrdatas:
                              items:
                                type: string
                              type: array
                          type: object
                        type: array
                      healthCheck:
                        description: Specifies the health check.
                        type: string
                      primaryBackup:
                        description: >-
                          The configuration for a failover policy with global to regional failover.
                          Queries are responded to with the global primary targets, but if none of the primary
                          targets are healthy, then we fallback to a regional failover policy.
                        properties:
                          backupGeo:
                            description: >-
                              The backup geo targets, which provide a regional failover policy for the
                              otherwise global primary targets.
                            items:
                              properties:
                                healthCheckedTargets:
                                  description: >-
                                    For A and AAAA types only. The list of targets to be health checked. These can
                                    be specified along with `rrdatas` within this item.
                                  properties:
                                    externalEndpoints:
                                      description: The Internet IP addresses to be health checked.
                                      items:
                                        type: string
                                      type: array
                                    internalLoadBalancers:
                                      description: The list of internal load balancers to health check.
                                      items:
                                        properties:
                                          ipAddress:
                                            description: The frontend IP address of the load balancer.
                                            type: string
                                          ipProtocol:
                                            description: "The configured IP protocol of the load balancer. This value is case-sensitive. Possible values: [\"tcp\", \"udp\"]"
                                            type: string
                                          loadBalancerType:
                                            description: "The type of load balancer. This value is case-sensitive. Possible values: [\"regionalL4ilb\", \"regionalL7ilb\", \"globalL7ilb\"]"
                                            type: string
                                          networkUrl:
                                            description: >-
                                              The fully qualified url of the network in which the load balancer belongs. This
                                              should be formatted like
                                              `https://www.googleapis.com/compute/v1/projects/{project}/global/networks/{network}`.
                                            type: string
                                          port:
                                            description: The configured port of the load balancer.
                                            type: string
                                          project:
                                            description: The ID of the project in which the load balancer belongs.
                                            type: string
                                          region:
                                            description: The region of the load balancer. Only needed for regional load balancers.
                                            type: string
                                        type: object
                                      type: array
                                  type: object
                                location:
                                  description: The location name defined in Google Cloud.
                                  type: string
                                rrdatas:
                                  items:
                                    type: string
                                  type: array
                              type: object
                            type: array
                          enableGeoFencingForBackups:
                            description: Specifies whether to enable fencing for backup geo queries.
                            type: boolean
                          primary:
                            description: The list of global primary targets to be health checked.
                            properties:
                              externalEndpoints:
                                description: The Internet IP addresses to be health checked.
                                items:
                                  type: string
                                type: array
                              internalLoadBalancers:
                                description: The list of internal load balancers to health check.
                                items:
                                  properties:
                                    ipAddress:
                                      description: The frontend IP address of the load balancer.
                                      type: string
                                    ipProtocol:
                                      description: "The configured IP protocol of the load balancer. This value is case-sensitive. Possible values: [\"tcp\", \"udp\"]"
                                      type: string
                                    loadBalancerType:
                                      description: "The type of load balancer. This value is case-sensitive. Possible values: [\"regionalL4ilb\", \"regionalL7ilb\", \"globalL7ilb\"]"
                                      type: string
                                    networkUrl:
                                      description: >-
                                        The fully qualified url of the network in which the load balancer belongs. This
                                        should be formatted like
                                        `https://www.googleapis.com/compute/v1/projects/{project}/global/networks/{network}`.
                                      type: string
                                    port:
                                      description: The configured port of the load balancer.
                                      type: string
                                    project:
                                      description: The ID of the project in which the load balancer belongs.
                                      type: string
                                    region:
                                      description: The region of the load balancer. Only needed for regional load balancers.
                                      type: string
                                  type: object
                                type: array
                            type: object
                          trickleRatio:
                            description: >-
                              Specifies the percentage of traffic to send to the backup targets even when the
                              primary targets are healthy.
                            type: number
                        type: object
                      wrr:
                        description: The configuration for Weighted Round Robin based routing policy.
                        items:
                          properties:
                            healthCheckedTargets:
                              description: >-
                                The list of targets to be health checked. Note that if DNSSEC is enabled for
                                this zone, only one of `rrdatas` or `health_checked_targets` can be set.
                              properties:
                                externalEndpoints:
                                  description: The Internet IP addresses to be health checked.
                                  items:
                                    type: string
                                  type: array
                                internalLoadBalancers:
                                  description: The list of internal load balancers to health check.
                                  items:
                                    properties:
                                      ipAddress:
                                        description: The frontend IP address of the load balancer.
                                        type: string
                                      ipProtocol:
                                        description: "The configured IP protocol of the load balancer. This value is case-sensitive. Possible values: [\"tcp\", \"udp\"]"
                                        type: string
                                      loadBalancerType:
                                        description: "The type of load balancer. This value is case-sensitive. Possible values: [\"regionalL4ilb\", \"regionalL7ilb\", \"globalL7ilb\"]"
                                        type: string
                                      networkUrl:
                                        description: >-
                                          The fully qualified url of the network in which the load balancer belongs. This
                                          should be formatted like
                                          `https://www.googleapis.com/compute/v1/projects/{project}/global/networks/{network}`.
                                        type: string
                                      port:
                                        description: The configured port of the load balancer.
                                        type: string
                                      project:
                                        description: The ID of the project in which the load balancer belongs.
                                        type: string
                                      region:
                                        description: The region of the load balancer. Only needed for regional load balancers.
                                        type: string
                                    type: object
                                  type: array
                              type: object
                            rrdatas:
                              items:
                                type: string
                              type: array
                            weight:
                              description: The ratio of traffic routed to the target.
                              type: number
                          type: object
                        type: array
                    type: object
                  rrdatas:
                    description: >-
                      The string data for the records in this record set whose meaning depends on the
                      DNS type. For TXT record, if the string data contains spaces, add surrounding \"
                      if you don't want your string to get split on spaces. To specify a single record
                      value longer than 255 characters such as a TXT record for DKIM, add \"\" inside
                      the Terraform configuration string (e.g. "first255characters\"\"morecharacters").
                    items:
                      type: string
                    type: array
                  ttl:
                    description: The time-to-live of this record set (seconds).
                    type: number
                  type:
                    description: The DNS record set type.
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
