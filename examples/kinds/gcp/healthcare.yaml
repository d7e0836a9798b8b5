apiVersion: healthcare.gcp.holdfast.dev/v1beta1
kind: Dataset
metadata:
  name: clinic
spec:
  forProvider:
    name: clinic
    location: us-central1
---
apiVersion: healthcare.gcp.holdfast.dev/v1beta1
kind: DicomStore
metadata:
  name: scans
spec:
  forProvider:
    name: scans
  fieldsFrom:
    - field: dataset
      apiVersion: healthcare.gcp.holdfast.dev/v1beta1
      kind: Dataset
      name: clinic
      fieldPath: status.atProvider.id
---
apiVersion: healthcare.gcp.holdfast.dev/v1beta1
kind: FhirStore
metadata:
  name: records
spec:
  forProvider:
    name: records
    version: R4
  fieldsFrom:
    - field: dataset
      apiVersion: healthcare.gcp.holdfast.dev/v1beta1
      kind: Dataset
      name: clinic
      fieldPath: status.atProvider.id
---
apiVersion: healthcare.gcp.holdfast.dev/v1beta1
kind: ConsentStore
metadata:
  name: consents
spec:
  forProvider:
    name: consents
    datasetRef: {name: clinic}
