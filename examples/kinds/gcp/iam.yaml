apiVersion: cloudplatform.gcp.holdfast.dev/v1beta1
kind: ServiceAccount
metadata:
  name: shop-app
spec:
  forProvider:
    displayName: The shop's application
---
apiVersion: cloudplatform.gcp.holdfast.dev/v1beta1
kind: ServiceAccountKey
metadata:
  name: shop-app
spec:
  forProvider:
    serviceAccountIdRef: {name: shop-app}
---
apiVersion: cloudplatform.gcp.holdfast.dev/v1beta1
kind: ServiceAccountIAMMember
metadata:
  name: deployers
spec:
  forProvider:
    serviceAccountIdRef: {name: shop-app}
    role: roles/iam.serviceAccountUser
    member: group:platform@shop.example
---
apiVersion: cloudplatform.gcp.holdfast.dev/v1beta1
kind: ProjectIAMMember
metadata:
  name: log-writer
spec:
  forProvider:
    role: roles/logging.logWriter
  fieldsFrom:
    - field: project
      apiVersion: cloudplatform.gcp.holdfast.dev/v1beta1
      kind: ServiceAccount
      name: shop-app
      fieldPath: status.atProvider.project
    - field: member
      apiVersion: cloudplatform.gcp.holdfast.dev/v1beta1
      kind: ServiceAccount
      name: shop-app
      fieldPath: status.atProvider.member
---
apiVersion: cloudplatform.gcp.holdfast.dev/v1beta1
kind: ProjectIAMCustomRole
metadata:
  name: restarter
spec:
  forProvider:
    roleId: restarter
    title: Restarter
    permissions: [compute.instances.reset]
---
apiVersion: cloudplatform.gcp.holdfast.dev/v1beta1
kind: OrganizationIAMCustomRole
metadata:
  name: auditor
spec:
  forProvider:
    orgId: '123456789012'
    roleId: auditor
    title: Auditor
    permissions: [resourcemanager.projects.get]
---
apiVersion: iam.gcp.holdfast.dev/v1beta1
kind: WorkloadIdentityPool
metadata:
  name: pipelines
spec:
  forProvider:
    displayName: Pipelines
---
apiVersion: iam.gcp.holdfast.dev/v1beta1
kind: WorkloadIdentityPoolProvider
metadata:
  name: builds
spec:
  forProvider:
    workloadIdentityPoolIdRef: {name: pipelines}
    attributeMapping: {google.subject: assertion.sub}
    oidc: {issuerUri: 'https://ci.shop.example'}
---
apiVersion: iam.gcp.holdfast.dev/v1beta1
kind: WorkforcePool
metadata:
  name: staff
spec:
  forProvider:
    workforcePoolId: staff-123456789012
    parent: organizations/123456789012
    location: global
---
apiVersion: iap.gcp.holdfast.dev/v1beta1
kind: TunnelDestGroup
metadata:
  name: office
spec:
  forProvider:
    region: us-central1
    groupName: office
    cidrs: [10.1.0.0/16]
---
apiVersion: apikeys.gcp.holdfast.dev/v1beta1
kind: Key
metadata:
  name: maps
spec:
  forProvider:
    name: maps
    displayName: Maps
