apiVersion: codebuild.aws.holdfast.dev/v1beta1
kind: Project
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    serviceRoleRef: {name: app}
    artifacts: {type: NO_ARTIFACTS}
    environment:
      computeType: BUILD_GENERAL1_SMALL
      image: aws/codebuild/standard:7.0
      type: LINUX_CONTAINER
    source: {type: S3, location: shop-archive/source.zip}
---
apiVersion: deploy.aws.holdfast.dev/v1beta1
kind: App
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
---
apiVersion: signer.aws.holdfast.dev/v1beta1
kind: SigningProfile
metadata:
  name: releases
spec:
  forProvider:
    region: us-east-1
    platformId: AWSLambda-SHA384-ECDSA
    name: releases
