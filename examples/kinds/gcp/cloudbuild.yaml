apiVersion: cloudbuild.gcp.holdfast.dev/v1beta1
kind: Trigger
metadata:
  name: main
spec:
  forProvider:
    name: main
    filename: cloudbuild.yaml
    triggerTemplate: {branchName: main, repoName: shop}
---
apiVersion: cloudbuild.gcp.holdfast.dev/v1beta1
kind: WorkerPool
metadata:
  name: private
spec:
  forProvider:
    location: us-central1
    workerConfig: {diskSizeGb: 100, machineType: e2-standard-4}
---
apiVersion: cloudbuildv2.gcp.holdfast.dev/v1beta1
kind: Connection
metadata:
  name: github
spec:
  forProvider:
    name: github
    location: us-central1
    githubConfig: {appInstallationId: 1234}
---
apiVersion: cloudbuildv2.gcp.holdfast.dev/v1beta1
kind: Repository
metadata:
  name: shop
spec:
  forProvider:
    name: shop
    location: us-central1
    remoteUri: https://git.example/shop/shop.git
  fieldsFrom:
    - field: parentConnection
      apiVersion: cloudbuildv2.gcp.holdfast.dev/v1beta1
      kind: Connection
      name: github
      fieldPath: status.atProvider.name
---
apiVersion: clouddeploy.gcp.holdfast.dev/v1beta1
kind: DeliveryPipeline
metadata:
  name: shop
spec:
  forProvider:
    name: shop
    location: us-central1
    serialPipeline: {stages: [{targetId: staging}]}
---
apiVersion: clouddeploy.gcp.holdfast.dev/v1beta1
kind: Target
metadata:
  name: staging
spec:
  forProvider:
    name: staging
    location: us-central1
    requireApproval: true
---
apiVersion: clouddeploy.gcp.holdfast.dev/v1beta1
kind: CustomTargetType
metadata:
  name: helm
spec:
  forProvider:
    name: helm
    location: us-central1
    customActions: {deployAction: helm-upgrade}
