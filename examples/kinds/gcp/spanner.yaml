apiVersion: spanner.gcp.holdfast.dev/v1beta1
kind: Instance
metadata:
  name: ledger
spec:
  forProvider:
    config: regional-us-central1
    displayName: Ledger
    processingUnits: 100
---
apiVersion: spanner.gcp.holdfast.dev/v1beta1
kind: Database
metadata:
  name: accounts
spec:
  forProvider:
    instanceRef: {name: ledger}
    deletionProtection: false
---
apiVersion: spanner.gcp.holdfast.dev/v1beta1
kind: InstanceIAMMember
metadata:
  name: viewers
spec:
  forProvider:
    role: roles/spanner.viewer
    member: group:platform@shop.example
  fieldsFrom:
    - field: instance
      apiVersion: spanner.gcp.holdfast.dev/v1beta1
      kind: Instance
      name: ledger
      fieldPath: status.atProvider.name
