apiVersion: containerservice.azure.holdfast.dev/v1beta1
kind: KubernetesCluster
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    dnsPrefix: shop
    defaultNodePool: {name: system, nodeCount: 1, vmSize: Standard_D2s_v5}
    identity: {type: SystemAssigned}
---
apiVersion: containerservice.azure.holdfast.dev/v1beta1
kind: KubernetesClusterNodePool
metadata:
  name: batch
spec:
  forProvider:
    name: batch
    kubernetesClusterIdRef: {name: shop}
    vmSize: Standard_D4s_v5
    nodeCount: 2
---
apiVersion: containerservice.azure.holdfast.dev/v1beta1
kind: KubernetesFleetManager
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
---
apiVersion: containerregistry.azure.holdfast.dev/v1beta1
kind: Registry
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    name: shopimages
    sku: Standard
---
apiVersion: containerregistry.azure.holdfast.dev/v1beta1
kind: ScopeMap
metadata:
  name: pull
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    containerRegistryNameRef: {name: shop}
    actions: [repositories/web/content/read]
