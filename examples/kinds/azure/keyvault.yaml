apiVersion: keyvault.azure.holdfast.dev/v1beta1
kind: Vault
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    skuName: standard
    tenantId: 22222222-0000-4000-8000-000000000000
    publicNetworkAccessEnabled: false
---
apiVersion: keyvault.azure.holdfast.dev/v1beta1
kind: AccessPolicy
metadata:
  name: readers
spec:
  forProvider:
    keyVaultIdRef: {name: shop}
    tenantId: 22222222-0000-4000-8000-000000000000
    objectId: 55555555-0000-4000-8000-000000000000
    secretPermissions: [Get]
---
apiVersion: keyvault.azure.holdfast.dev/v1beta1
kind: Secret
metadata:
  name: db
spec:
  forProvider:
    name: db
    keyVaultIdRef: {name: shop}
    valueSecretRef: {namespace: holdfast-system, name: db, key: password}
