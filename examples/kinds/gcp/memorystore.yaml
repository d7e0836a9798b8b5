apiVersion: redis.gcp.holdfast.dev/v1beta1
kind: Instance
metadata:
  name: sessions
spec:
  forProvider:
    region: us-central1
    memorySizeGb: 1
---
apiVersion: redis.gcp.holdfast.dev/v1beta1
kind: Cluster
metadata:
  name: carts
spec:
  forProvider:
    region: us-central1
    shardCount: 3
    deletionProtectionEnabled: false
---
apiVersion: memcache.gcp.holdfast.dev/v1beta1
kind: Instance
metadata:
  name: pages
spec:
  forProvider:
    name: pages
    region: us-central1
    nodeCount: 1
    nodeConfig: {cpuCount: 1, memorySizeMb: 1024}
