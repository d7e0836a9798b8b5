apiVersion: vertexai.gcp.holdfast.dev/v1beta1
kind: Dataset
metadata:
  name: photos
spec:
  forProvider:
    region: us-central1
    displayName: Photos
    metadataSchemaUri: gs://google-cloud-aiplatform/schema/dataset/metadata/image_1.0.0.yaml
---
apiVersion: vertexai.gcp.holdfast.dev/v1beta1
kind: Tensorboard
metadata:
  name: training
spec:
  forProvider:
    region: us-central1
    displayName: Training
---
apiVersion: vertexai.gcp.holdfast.dev/v1beta1
kind: Featurestore
metadata:
  name: customers
spec:
  forProvider:
    name: customers
    region: us-central1
    onlineServingConfig: {fixedNodeCount: 1}
---
apiVersion: vertex.gcp.holdfast.dev/v1beta1
kind: AiEndpoint
metadata:
  name: ranking
spec:
  forProvider:
    name: ranking
    location: us-central1
    region: us-central1
    displayName: Ranking
---
apiVersion: documentai.gcp.holdfast.dev/v1beta1
kind: Processor
metadata:
  name: invoices
spec:
  forProvider:
    location: us
    displayName: Invoices
    type: INVOICE_PROCESSOR
---
apiVersion: workstations.gcp.holdfast.dev/v1beta1
kind: WorkstationCluster
metadata:
  name: developers
spec:
  forProvider:
    workstationClusterId: developers
    location: us-central1
  fieldsFrom:
    - field: network
      apiVersion: compute.gcp.holdfast.dev/v1beta1
      kind: Network
      name: shop
      fieldPath: status.atProvider.id
    - field: subnetwork
      apiVersion: compute.gcp.holdfast.dev/v1beta1
      kind: Subnetwork
      name: shop
      fieldPath: status.atProvider.id
