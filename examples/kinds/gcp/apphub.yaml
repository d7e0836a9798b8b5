apiVersion: apphub.gcp.holdfast.dev/v1beta1
kind: Application
metadata:
  name: shop
spec:
  forProvider:
    applicationId: shop
    location: us-central1
    scope: {type: REGIONAL}
