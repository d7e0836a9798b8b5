apiVersion: azure.holdfast.dev/v1beta1
kind: ResourceGroup
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
