apiVersion: network.gcp.holdfast.dev/v1beta1
kind: ServicesMesh
metadata:
  name: shop
spec:
  forProvider:
    name: shop
---
apiVersion: network.gcp.holdfast.dev/v1beta1
kind: ServicesHTTPRoute
metadata:
  name: web
spec:
  forProvider:
    name: web
    hostnames: [shop.example]
    rules: [{matches: [{prefixMatch: /old}], action: {redirect: {pathRedirect: /new}}}]
---
apiVersion: network.gcp.holdfast.dev/v1beta1
kind: ServicesGRPCRoute
metadata:
  name: api
spec:
  forProvider:
    name: api
    hostnames: [api.shop.example]
    rules: [{action: {retryPolicy: {retryConditions: [unavailable], numRetries: 2}}}]
---
apiVersion: network.gcp.holdfast.dev/v1beta1
kind: ServicesTCPRoute
metadata:
  name: database
spec:
  forProvider:
    name: database
    rules: [{action: {originalDestination: true}}]
---
apiVersion: service.gcp.holdfast.dev/v1beta1
kind: DirectoryNamespace
metadata:
  name: shop
spec:
  forProvider:
    namespaceId: shop
    location: us-central1
---
apiVersion: service.gcp.holdfast.dev/v1beta1
kind: DirectoryService
metadata:
  name: web
spec:
  forProvider:
    serviceId: web
  fieldsFrom:
    - field: namespace
      apiVersion: service.gcp.holdfast.dev/v1beta1
      kind: DirectoryNamespace
      name: shop
      fieldPath: status.atProvider.id
---
apiVersion: service.gcp.holdfast.dev/v1beta1
kind: DirectoryEndpoint
metadata:
  name: first
spec:
  forProvider:
    endpointId: first
    address: 10.0.0.4
    port: 443
  fieldsFrom:
    - field: service
      apiVersion: service.gcp.holdfast.dev/v1beta1
      kind: DirectoryService
      name: web
      fieldPath: status.atProvider.id
