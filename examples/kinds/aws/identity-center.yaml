apiVersion: identitystore.aws.holdfast.dev/v1beta1
kind: Group
metadata:
  name: buyers
spec:
  forProvider:
    region: us-east-1
    identityStoreId: d-1234567890
    displayName: Buyers
---
apiVersion: identitystore.aws.holdfast.dev/v1beta1
kind: User
metadata:
  name: ana
spec:
  forProvider:
    region: us-east-1
    identityStoreId: d-1234567890
    userName: ana
    displayName: Ana Silva
    name: {givenName: Ana, familyName: Silva}
---
apiVersion: identitystore.aws.holdfast.dev/v1beta1
kind: GroupMembership
metadata:
  name: ana
spec:
  forProvider:
    region: us-east-1
    identityStoreId: d-1234567890
    groupIdRef: {name: buyers}
    memberIdRef: {name: ana}
