apiVersion: cloudfront.aws.holdfast.dev/v1beta1
kind: OriginAccessControl
metadata:
  name: assets
spec:
  forProvider:
    name: assets
    originAccessControlOriginType: s3
    signingBehavior: always
    signingProtocol: sigv4
---
apiVersion: cloudfront.aws.holdfast.dev/v1beta1
kind: KeyValueStore
metadata:
  name: redirects
spec:
  forProvider:
    name: redirects
    comment: Old paths and their new ones
