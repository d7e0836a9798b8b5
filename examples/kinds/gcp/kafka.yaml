apiVersion: managed.gcp.holdfast.dev/v1beta1
kind: KafkaCluster
metadata:
  name: events
spec:
  forProvider:
    clusterId: events
    location: us-central1
    capacityConfig: {vcpuCount: '3', memoryBytes: '3221225472'}
    gcpConfig: {accessConfig: {networkConfigs: [{}]}}
  fieldsFrom:
    - field: gcpConfig.accessConfig.networkConfigs[0].subnet
      apiVersion: compute.gcp.holdfast.dev/v1beta1
      kind: Subnetwork
      name: shop
      fieldPath: status.atProvider.id
---
apiVersion: managed.gcp.holdfast.dev/v1beta1
kind: KafkaTopic
metadata:
  name: clicks
spec:
  forProvider:
    topicId: clicks
    location: us-central1
    partitionCount: 3
    replicationFactor: 3
  fieldsFrom:
    - field: cluster
      apiVersion: managed.gcp.holdfast.dev/v1beta1
      kind: KafkaCluster
      name: events
      fieldPath: status.atProvider.clusterId
