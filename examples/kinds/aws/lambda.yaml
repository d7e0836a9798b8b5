apiVersion: lambda.aws.holdfast.dev/v1beta1
kind: Function
metadata:
  name: resize
spec:
  forProvider:
    region: us-east-1
    roleRef: {name: app}
    packageType: Image
    imageUri: 123456789012.dkr.ecr.us-east-1.amazonaws.com/resize:1
    timeout: 30
---
apiVersion: lambda.aws.holdfast.dev/v1beta1
kind: Alias
metadata:
  name: live
spec:
  forProvider:
    region: us-east-1
    functionNameRef: {name: resize}
    functionVersion: $LATEST
---
apiVersion: lambda.aws.holdfast.dev/v1beta1
kind: Permission
metadata:
  name: from-s3
spec:
  forProvider:
    region: us-east-1
    functionNameRef: {name: resize}
    statementId: from-s3
    action: lambda:InvokeFunction
    principal: s3.amazonaws.com
---
apiVersion: lambda.aws.holdfast.dev/v1beta1
kind: FunctionURL
metadata:
  name: resize
spec:
  forProvider:
    region: us-east-1
    functionNameRef: {name: resize}
    authorizationType: AWS_IAM
---
apiVersion: lambda.aws.holdfast.dev/v1beta1
kind: EventSourceMapping
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    functionNameRef: {name: resize}
  fieldsFrom:
    - field: eventSourceArn
      apiVersion: sqs.aws.holdfast.dev/v1beta1
      kind: Queue
      name: orders
      fieldPath: status.atProvider.arn
---
apiVersion: lambda.aws.holdfast.dev/v1beta1
kind: LayerVersion
metadata:
  name: fonts
spec:
  forProvider:
    region: us-east-1
    layerName: fonts
    s3Key: fonts.zip
  fieldsFrom:
    - field: s3Bucket
      apiVersion: s3.aws.holdfast.dev/v1beta1
      kind: Bucket
      name: shop-archive
      fieldPath: status.atProvider.bucket
---
apiVersion: lambda.aws.holdfast.dev/v1beta1
kind: LayerVersionPermission
metadata:
  name: partner
spec:
  forProvider:
    region: us-east-1
    layerNameRef: {name: fonts}
    versionNumber: 1
    statementId: partner
    action: lambda:GetLayerVersion
    principal: '*'
---
apiVersion: lambda.aws.holdfast.dev/v1beta1
kind: FunctionEventInvokeConfig
metadata:
  name: resize
spec:
  forProvider:
    region: us-east-1
    maximumRetryAttempts: 1
  fieldsFrom:
    - field: functionName
      apiVersion: lambda.aws.holdfast.dev/v1beta1
      kind: Function
      name: resize
      fieldPath: status.atProvider.functionName
