apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: Firewall
metadata:
  name: web
spec:
  forProvider:
    networkRef: {name: shop}
    sourceRanges: [10.0.0.0/8]
    allow: [{protocol: tcp, ports: ['443']}]
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: FirewallPolicy
metadata:
  name: baseline
spec:
  forProvider:
    parent: organizations/123456789012
    shortName: baseline
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: NetworkFirewallPolicy
metadata:
  name: shop
spec:
  forProvider:
    description: Rules for all regions
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: NetworkFirewallPolicyRule
metadata:
  name: https
spec:
  forProvider:
    firewallPolicyRef: {name: shop}
    priority: 1000
    action: allow
    direction: INGRESS
    match: {srcIpRanges: [10.0.0.0/8], layer4Configs: [{ipProtocol: tcp, ports: ['443']}]}
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: RegionNetworkFirewallPolicy
metadata:
  name: central
spec:
  forProvider:
    region: us-central1
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: SecurityPolicy
metadata:
  name: edge
spec:
  forProvider:
    description: In front of the shop
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: RegionSecurityPolicy
metadata:
  name: internal
spec:
  forProvider:
    region: us-central1
    type: CLOUD_ARMOR
