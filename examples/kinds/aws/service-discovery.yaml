apiVersion: servicediscovery.aws.holdfast.dev/v1beta1
kind: HTTPNamespace
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    name: shop
---
apiVersion: servicediscovery.aws.holdfast.dev/v1beta1
kind: PrivateDNSNamespace
metadata:
  name: internal
spec:
  forProvider:
    region: us-east-1
    name: shop.internal
    vpcRef: {name: shop}
---
apiVersion: servicediscovery.aws.holdfast.dev/v1beta1
kind: PublicDNSNamespace
metadata:
  name: public
spec:
  forProvider:
    region: us-east-1
    name: services.shop.example
---
apiVersion: servicediscovery.aws.holdfast.dev/v1beta1
kind: Service
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    name: web
  fieldsFrom:
    - field: namespaceId
      apiVersion: servicediscovery.aws.holdfast.dev/v1beta1
      kind: HTTPNamespace
      name: shop
      fieldPath: status.atProvider.id
---
apiVersion: service.aws.holdfast.dev/v1beta1
kind: DiscoveryInstance
metadata:
  name: web-1
spec:
  forProvider:
    region: us-east-1
    instanceId: web-1
    serviceIdRef: {name: web}
    attributes: {AWS_INSTANCE_IPV4: 10.0.1.10}
