apiVersion: appmesh.aws.holdfast.dev/v1beta1
kind: Mesh
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
---
apiVersion: appmesh.aws.holdfast.dev/v1beta1
kind: VirtualNode
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    name: web
    meshNameRef: {name: shop}
    spec:
      listener: [{portMapping: {port: 8080, protocol: http}}]
      serviceDiscovery: {dns: {hostname: web.shop.internal}}
---
apiVersion: appmesh.aws.holdfast.dev/v1beta1
kind: VirtualRouter
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    name: web
    meshNameRef: {name: shop}
    spec:
      listener: [{portMapping: {port: 8080, protocol: http}}]
---
apiVersion: appmesh.aws.holdfast.dev/v1beta1
kind: Route
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    name: web
    meshNameRef: {name: shop}
    virtualRouterNameRef: {name: web}
    spec:
      httpRoute:
        match: {prefix: /}
        action:
          weightedTarget: [{virtualNodeRef: {name: web}, weight: 100}]
---
apiVersion: appmesh.aws.holdfast.dev/v1beta1
kind: VirtualGateway
metadata:
  name: edge
spec:
  forProvider:
    region: us-east-1
    name: edge
    spec:
      listener: [{portMapping: {port: 8080, protocol: http}}]
  fieldsFrom:
    - field: meshName
      apiVersion: appmesh.aws.holdfast.dev/v1beta1
      kind: Mesh
      name: shop
      fieldPath: status.atProvider.id
