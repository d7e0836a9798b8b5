apiVersion: dataplex.gcp.holdfast.dev/v1beta1
kind: Lake
metadata:
  name: sales
spec:
  forProvider:
    location: us-central1
    displayName: Sales
---
apiVersion: dataplex.gcp.holdfast.dev/v1beta1
kind: AspectType
metadata:
  name: owner
spec:
  forProvider:
    location: us-central1
    metadataTemplate: '{"name":"owner","type":"record"}'
---
apiVersion: dataplex.gcp.holdfast.dev/v1beta1
kind: EntryGroup
metadata:
  name: sales
spec:
  forProvider:
    location: us-central1
    entryGroupId: sales
---
apiVersion: dataplex.gcp.holdfast.dev/v1beta1
kind: EntryType
metadata:
  name: report
spec:
  forProvider:
    location: us-central1
    entryTypeId: report
---
apiVersion: dataplex.gcp.holdfast.dev/v1beta1
kind: Glossary
metadata:
  name: terms
spec:
  forProvider:
    location: us-central1
    glossaryId: terms
