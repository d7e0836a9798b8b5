apiVersion: organizations.aws.holdfast.dev/v1beta1
kind: Organization
metadata:
  name: company
spec:
  forProvider:
    featureSet: ALL
---
apiVersion: organizations.aws.holdfast.dev/v1beta1
kind: OrganizationalUnit
metadata:
  name: shops
spec:
  forProvider:
    name: shops
  fieldsFrom:
    - field: parentId
      apiVersion: organizations.aws.holdfast.dev/v1beta1
      kind: Organization
      name: company
      fieldPath: status.atProvider.roots[0].id
