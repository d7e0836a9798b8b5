apiVersion: web.azure.holdfast.dev/v1beta1
kind: ServicePlan
metadata:
  name: web
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    osType: Linux
    skuName: B1
---
apiVersion: datafactory.azure.holdfast.dev/v1beta1
kind: Factory
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
---
apiVersion: maintenance.azure.holdfast.dev/v1beta1
kind: MaintenanceConfiguration
metadata:
  name: weekly
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    scope: Host
---
apiVersion: communication.azure.holdfast.dev/v1beta1
kind: Service
metadata:
  name: shop
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    dataLocation: Europe
---
apiVersion: dataprotection.azure.holdfast.dev/v1beta1
kind: BackupVault
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    datastoreType: VaultStore
    redundancy: LocallyRedundant
