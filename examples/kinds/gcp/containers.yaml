apiVersion: container.gcp.holdfast.dev/v1beta1
kind: Cluster
metadata:
  name: shop
spec:
  forProvider:
    location: us-central1
    initialNodeCount: 1
    deletionProtection: false
    networkRef: {name: shop}
    subnetworkRef: {name: shop}
---
apiVersion: container.gcp.holdfast.dev/v1beta1
kind: NodePool
metadata:
  name: spot
spec:
  forProvider:
    clusterRef: {name: shop}
    initialNodeCount: 1
    nodeConfig: {machineType: e2-standard-4, spot: true}
---
apiVersion: gke.gcp.holdfast.dev/v1beta1
kind: BackupBackupPlan
metadata:
  name: daily
spec:
  forProvider:
    location: us-central1
    clusterRef: {name: shop}
    backupConfig: {allNamespaces: true}
---
apiVersion: gkehub.gcp.holdfast.dev/v1beta1
kind: Membership
metadata:
  name: on-premises
spec:
  forProvider:
    location: global
---
apiVersion: gke.gcp.holdfast.dev/v1beta1
kind: HubScope
metadata:
  name: shop
spec:
  forProvider:
    scopeId: shop
---
apiVersion: gke.gcp.holdfast.dev/v1beta1
kind: HubNamespace
metadata:
  name: web
spec:
  forProvider:
    scopeNamespaceId: web
    scopeIdRef: {name: shop}
  fieldsFrom:
    - field: scope
      apiVersion: gke.gcp.holdfast.dev/v1beta1
      kind: HubScope
      name: shop
      fieldPath: status.atProvider.name
