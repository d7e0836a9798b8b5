apiVersion: storage.azure.holdfast.dev/v1beta1
kind: Account
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    name: shopassets
    accountTier: Standard
    accountReplicationType: LRS
---
apiVersion: storage.azure.holdfast.dev/v1beta1
kind: Container
metadata:
  name: images
spec:
  forProvider:
    storageAccountIdRef: {name: shop}
---
apiVersion: storage.azure.holdfast.dev/v1beta1
kind: Queue
metadata:
  name: orders
spec:
  forProvider:
    storageAccountIdRef: {name: shop}
---
apiVersion: storage.azure.holdfast.dev/v1beta1
kind: Share
metadata:
  name: exports
spec:
  forProvider:
    storageAccountIdRef: {name: shop}
    quota: 50
---
apiVersion: storage.azure.holdfast.dev/v1beta1
kind: ManagementPolicy
metadata:
  name: shop
spec:
  forProvider:
    storageAccountIdRef: {name: shop}
---
apiVersion: storagesync.azure.holdfast.dev/v1beta1
kind: StorageSync
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
