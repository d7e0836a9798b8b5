apiVersion: sagemaker.aws.holdfast.dev/v1beta1
kind: Model
metadata:
  name: ranking
spec:
  forProvider:
    region: us-east-1
    executionRoleArnRef: {name: app}
    primaryContainer:
      image: 123456789012.dkr.ecr.us-east-1.amazonaws.com/ranking:1
---
apiVersion: sagemaker.aws.holdfast.dev/v1beta1
kind: EndpointConfiguration
metadata:
  name: ranking
spec:
  forProvider:
    region: us-east-1
    productionVariants:
      - variantName: main
        modelNameRef: {name: ranking}
        instanceType: ml.t2.medium
        initialInstanceCount: 1
---
apiVersion: sagemaker.aws.holdfast.dev/v1beta1
kind: NotebookInstance
metadata:
  name: research
spec:
  forProvider:
    region: us-east-1
    roleArnRef: {name: app}
    instanceType: ml.t3.medium
