apiVersion: accesscontextmanager.gcp.holdfast.dev/v1beta1
kind: AccessPolicy
metadata:
  name: shop
spec:
  forProvider:
    parent: organizations/123456789012
    title: Shop
---
apiVersion: access.gcp.holdfast.dev/v1beta1
kind: ContextManagerGCPUserAccessBinding
metadata:
  name: staff
spec:
  forProvider:
    organizationId: '123456789012'
    groupKey: 01d520gv4vjcrht
    accessLevels: [accessPolicies/1234/accessLevels/office]
