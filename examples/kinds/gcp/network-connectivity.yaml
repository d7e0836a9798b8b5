apiVersion: networkconnectivity.gcp.holdfast.dev/v1beta1
kind: Hub
metadata:
  name: shop
spec:
  forProvider:
    name: shop
    description: Joins the shop's networks
---
apiVersion: networkconnectivity.gcp.holdfast.dev/v1beta1
kind: InternalRange
metadata:
  name: reserved
spec:
  forProvider:
    networkRef: {name: shop}
    usage: FOR_VPC
    peering: FOR_SELF
    ipCidrRange: 10.9.0.0/24
---
apiVersion: networkconnectivity.gcp.holdfast.dev/v1beta1
kind: ServiceConnectionPolicy
metadata:
  name: redis
spec:
  forProvider:
    location: us-central1
    networkRef: {name: shop}
    serviceClass: gcp-memorystore-redis
---
apiVersion: networkmanagement.gcp.holdfast.dev/v1beta1
kind: ConnectivityTest
metadata:
  name: database
spec:
  forProvider:
    name: database
    source: {ipAddress: 10.0.0.2}
    destination: {ipAddress: 10.0.0.3, port: 5432}
