apiVersion: v1
kind: Secret
metadata:
  name: orders-password
  namespace: holdfast-system
stringData: {value: placeholder-1}
---
apiVersion: alloydb.gcp.holdfast.dev/v1beta1
kind: Cluster
metadata:
  name: orders
spec:
  forProvider:
    location: us-central1
    deletionProtection: false
    networkConfig: {networkRef: {name: shop}}
    initialUser:
      user: postgres
      passwordSecretRef: {namespace: holdfast-system, name: orders-password, key: value}
---
apiVersion: alloydb.gcp.holdfast.dev/v1beta1
kind: Instance
metadata:
  name: orders-primary
spec:
  forProvider:
    clusterRef: {name: orders}
    instanceType: PRIMARY
    machineConfig: {cpuCount: 2}
