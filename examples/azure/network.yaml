apiVersion: azure.holdfast.dev/v1beta1
kind: ResourceGroup
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: VirtualNetwork
metadata:
  name: shop
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    location: westeurope
    addressSpace: [10.0.0.0/16]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: Subnet
metadata:
  name: web
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    virtualNetworkNameRef: {name: shop}
    addressPrefixes: [10.0.1.0/24]
