apiVersion: appconfig.aws.holdfast.dev/v1beta1
kind: Application
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    name: shop
---
apiVersion: appconfig.aws.holdfast.dev/v1beta1
kind: ConfigurationProfile
metadata:
  name: flags
spec:
  forProvider:
    region: us-east-1
    applicationIdRef: {name: shop}
    name: flags
    locationUri: hosted
