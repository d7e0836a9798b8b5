apiVersion: dns.gcp.holdfast.dev/v1beta1
kind: ManagedZone
metadata:
  name: shop
spec:
  forProvider:
    dnsName: shop.example.
    description: The shop's public names
---
apiVersion: dns.gcp.holdfast.dev/v1beta1
kind: RecordSet
metadata:
  name: www
spec:
  forProvider:
    managedZoneRef: {name: shop}
    name: www.shop.example.
    type: A
    ttl: 300
    rrdatas: [203.0.113.10]
---
apiVersion: dns.gcp.holdfast.dev/v1beta1
kind: Policy
metadata:
  name: logged
spec:
  forProvider:
    enableLogging: true
---
apiVersion: dns.gcp.holdfast.dev/v1beta1
kind: ResponsePolicy
metadata:
  name: overrides
spec:
  forProvider:
    description: Names that resolve differently inside
---
apiVersion: dns.gcp.holdfast.dev/v1beta1
kind: ResponsePolicyRule
metadata:
  name: legacy
spec:
  forProvider:
    responsePolicyRef: {name: overrides}
    dnsName: legacy.shop.example.
    localData: {localDatas: [{name: legacy.shop.example., type: A, ttl: 300, rrdatas: [10.0.0.9]}]}
