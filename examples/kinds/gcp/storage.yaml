apiVersion: storage.gcp.holdfast.dev/v1beta1
kind: Bucket
metadata:
  name: shop-assets
spec:
  forProvider:
    location: US
    uniformBucketLevelAccess: true
---
apiVersion: storage.gcp.holdfast.dev/v1beta1
kind: BucketIAMMember
metadata:
  name: readers
spec:
  forProvider:
    bucketRef: {name: shop-assets}
    role: roles/storage.objectViewer
    member: group:platform@shop.example
---
apiVersion: storage.gcp.holdfast.dev/v1beta1
kind: ManagedFolder
metadata:
  name: invoices
spec:
  forProvider:
    bucketRef: {name: shop-assets}
    name: invoices/
---
apiVersion: storage.gcp.holdfast.dev/v1beta1
kind: Notification
metadata:
  name: uploads
spec:
  forProvider:
    bucketRef: {name: shop-assets}
    topicRef: {name: orders}
    payloadFormat: JSON_API_V1
---
apiVersion: storage.gcp.holdfast.dev/v1beta1
kind: HMACKey
metadata:
  name: shop-app
spec:
  forProvider:
    serviceAccountEmailRef: {name: shop-app}
---
apiVersion: transcoder.gcp.holdfast.dev/v1beta1
kind: JobTemplate
metadata:
  name: previews
spec:
  forProvider:
    jobTemplateId: previews
    location: us-central1
