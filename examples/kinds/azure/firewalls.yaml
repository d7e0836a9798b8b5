apiVersion: network.azure.holdfast.dev/v1beta1
kind: FirewallPolicy
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: FirewallPolicyRuleCollectionGroup
metadata:
  name: web
spec:
  forProvider:
    firewallPolicyIdRef: {name: shop}
    priority: 500
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: WebApplicationFirewallPolicy
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    managedRules: {managedRuleSet: [{version: "3.2"}]}
