apiVersion: cloudidentity.gcp.holdfast.dev/v1beta1
kind: Group
metadata:
  name: platform
spec:
  forProvider:
    parent: customers/C0123abcd
    displayName: Platform
    groupKey: {id: platform@shop.example}
    labels: {cloudidentity.googleapis.com/groups.discussion_forum: ''}
---
apiVersion: cloudidentity.gcp.holdfast.dev/v1beta1
kind: GroupMembership
metadata:
  name: ada
spec:
  forProvider:
    groupRef: {name: platform}
    preferredMemberKey: {id: ada@shop.example}
    roles: [{name: MEMBER}]
---
apiVersion: identityplatform.gcp.holdfast.dev/v1beta1
kind: Tenant
metadata:
  name: customers
spec:
  forProvider:
    displayName: customers
    allowPasswordSignup: true
---
apiVersion: recaptcha.gcp.holdfast.dev/v1beta1
kind: EnterpriseKey
metadata:
  name: checkout
spec:
  forProvider:
    displayName: Checkout
    webSettings: {integrationType: SCORE, allowedDomains: [shop.example]}
