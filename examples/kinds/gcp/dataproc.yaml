apiVersion: dataproc.gcp.holdfast.dev/v1beta1
kind: AutoscalingPolicy
metadata:
  name: batch
spec:
  forProvider:
    location: us-central1
    workerConfig: {maxInstances: 4}
    basicAlgorithm:
      yarnConfig: {gracefulDecommissionTimeout: 30s, scaleUpFactor: 0.5, scaleDownFactor: 0.5}
---
apiVersion: dataproc.gcp.holdfast.dev/v1beta1
kind: MetastoreService
metadata:
  name: hive
spec:
  forProvider:
    location: us-central1
    tier: DEVELOPER
---
apiVersion: datastream.gcp.holdfast.dev/v1beta1
kind: ConnectionProfile
metadata:
  name: warehouse
spec:
  forProvider:
    location: us-central1
    displayName: Warehouse
    bigqueryProfile: {}
