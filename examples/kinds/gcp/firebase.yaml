apiVersion: firebaserules.gcp.holdfast.dev/v1beta1
kind: Ruleset
metadata:
  name: closed
spec:
  forProvider:
    source: {files: [{name: firestore.rules, content: 'service cloud.firestore {}'}]}
---
apiVersion: firestore.gcp.holdfast.dev/v1beta1
kind: Database
metadata:
  name: carts
spec:
  forProvider:
    locationId: nam5
    type: FIRESTORE_NATIVE
    deletionPolicy: DELETE
---
apiVersion: firestore.gcp.holdfast.dev/v1beta1
kind: BackupSchedule
metadata:
  name: daily
spec:
  forProvider:
    retention: 604800s
    dailyRecurrence: {}
  fieldsFrom:
    - field: database
      apiVersion: firestore.gcp.holdfast.dev/v1beta1
      kind: Database
      name: carts
      fieldPath: status.atProvider.name
---
apiVersion: firestore.gcp.holdfast.dev/v1beta1
kind: Index
metadata:
  name: by-age
spec:
  forProvider:
    databaseRef: {name: carts}
    collection: carts
    fields: [{fieldPath: owner, order: ASCENDING}, {fieldPath: updated, order: DESCENDING}]
