apiVersion: managedidentity.azure.holdfast.dev/v1beta1
kind: UserAssignedIdentity
metadata:
  name: web
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    name: web
---
apiVersion: managedidentity.azure.holdfast.dev/v1beta1
kind: FederatedIdentityCredential
metadata:
  name: web
spec:
  forProvider:
    userAssignedIdentityIdRef: {name: web}
    audience: [api://AzureADTokenExchange]
    issuer: https://issuer.example
    subject: system:serviceaccount:shop:web
---
apiVersion: authorization.azure.holdfast.dev/v1beta1
kind: RoleAssignment
metadata:
  name: reader
spec:
  forProvider:
    scope: /subscriptions/00000000-0000-0000-0000-000000000000
    roleDefinitionName: Reader
  fieldsFrom:
    - field: principalId
      apiVersion: managedidentity.azure.holdfast.dev/v1beta1
      kind: UserAssignedIdentity
      name: web
      fieldPath: status.atProvider.principalId
---
apiVersion: authorization.azure.holdfast.dev/v1beta1
kind: ManagementLock
metadata:
  name: shop
spec:
  forProvider:
    name: keep
    scopeRef: {name: shop}
    lockLevel: CanNotDelete
