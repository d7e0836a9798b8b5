apiVersion: networksecurity.gcp.holdfast.dev/v1beta1
kind: AddressGroup
metadata:
  name: offices
spec:
  forProvider:
    parent: organizations/123456789012
    location: us-central1
    type: IPV4
    capacity: 100
    items: [203.0.113.0/24]
---
apiVersion: network.gcp.holdfast.dev/v1beta1
kind: SecurityClientTLSPolicy
metadata:
  name: backends
spec:
  forProvider:
    name: backends
    sni: api.shop.example
---
apiVersion: networksecurity.gcp.holdfast.dev/v1beta1
kind: GatewaySecurityPolicy
metadata:
  name: egress
spec:
  forProvider:
    location: us-central1
---
apiVersion: networksecurity.gcp.holdfast.dev/v1beta1
kind: GatewaySecurityPolicyRule
metadata:
  name: payments
spec:
  forProvider:
    location: us-central1
    gatewaySecurityPolicyRef: {name: egress}
    enabled: true
    priority: 1
    basicProfile: ALLOW
    sessionMatcher: host() == 'pay.example'
---
apiVersion: networksecurity.gcp.holdfast.dev/v1beta1
kind: URLLists
metadata:
  name: allowed
spec:
  forProvider:
    location: us-central1
    values: [pay.example]
