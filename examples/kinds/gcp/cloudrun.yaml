apiVersion: cloudrun.gcp.holdfast.dev/v1beta1
kind: V2Service
metadata:
  name: web
spec:
  forProvider:
    location: us-central1
    deletionProtection: false
    template: {containers: [{image: 'shop/web:1'}]}
---
apiVersion: cloud.gcp.holdfast.dev/v1beta1
kind: RunV2ServiceIAMMember
metadata:
  name: public
spec:
  forProvider:
    location: us-central1
    nameRef: {name: web}
    role: roles/run.invoker
    member: allUsers
---
apiVersion: cloudrun.gcp.holdfast.dev/v1beta1
kind: V2Job
metadata:
  name: migrate
spec:
  forProvider:
    location: us-central1
    deletionProtection: false
    template: {template: {containers: [{image: 'shop/migrate:1'}]}}
---
apiVersion: cloud.gcp.holdfast.dev/v1beta1
kind: RunV2WorkerPool
metadata:
  name: mailer
spec:
  forProvider:
    name: mailer
    location: us-central1
    deletionProtection: false
    template: {containers: [{image: 'shop/mailer:1'}]}
---
apiVersion: cloudfunctions2.gcp.holdfast.dev/v1beta1
kind: Function
metadata:
  name: resize
spec:
  forProvider:
    location: us-central1
    buildConfig:
      runtime: python312
      entryPoint: resize
      source: {storageSource: {bucket: shop-sources, object: resize.zip}}
