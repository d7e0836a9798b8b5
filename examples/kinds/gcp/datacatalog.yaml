apiVersion: datacatalog.gcp.holdfast.dev/v1beta1
kind: Taxonomy
metadata:
  name: privacy
spec:
  forProvider:
    region: us-central1
    displayName: Privacy
---
apiVersion: datacatalog.gcp.holdfast.dev/v1beta1
kind: PolicyTag
metadata:
  name: personal
spec:
  forProvider:
    taxonomyRef: {name: privacy}
    displayName: Personal
