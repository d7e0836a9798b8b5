apiVersion: sql.gcp.holdfast.dev/v1beta1
kind: DatabaseInstance
metadata:
  name: orders
spec:
  forProvider:
    region: us-central1
    databaseVersion: POSTGRES_17
    deletionProtection: false
    settings: {tier: db-custom-2-7680}
---
apiVersion: sql.gcp.holdfast.dev/v1beta1
kind: Database
metadata:
  name: orders
spec:
  forProvider:
    instanceRef: {name: orders}
---
apiVersion: v1
kind: Secret
metadata:
  name: app-password
  namespace: holdfast-system
stringData: {value: placeholder-3}
---
apiVersion: sql.gcp.holdfast.dev/v1beta1
kind: User
metadata:
  name: app
spec:
  forProvider:
    passwordSecretRef: {namespace: holdfast-system, name: app-password, key: value}
  fieldsFrom:
    - field: instance
      apiVersion: sql.gcp.holdfast.dev/v1beta1
      kind: Database
      name: orders
      fieldPath: status.atProvider.instance
---
apiVersion: sql.gcp.holdfast.dev/v1beta1
kind: SSLCert
metadata:
  name: app
spec:
  forProvider:
    instanceRef: {name: orders}
    commonName: app
