apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: HealthCheck
metadata:
  name: web
spec:
  forProvider:
    httpHealthCheck: {port: 8080}
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: HTTPSHealthCheck
metadata:
  name: legacy
spec:
  forProvider:
    requestPath: /healthz
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: BackendService
metadata:
  name: web
spec:
  forProvider:
    healthChecksRefs: [{name: web}]
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: BackendBucket
metadata:
  name: assets
spec:
  forProvider:
    bucketNameRef: {name: shop-assets}
    enableCdn: true
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: URLMap
metadata:
  name: web
spec:
  forProvider: {}
  fieldsFrom:
    - field: defaultService
      apiVersion: compute.gcp.holdfast.dev/v1beta1
      kind: BackendService
      name: web
      fieldPath: status.atProvider.id
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: ManagedSSLCertificate
metadata:
  name: shop
spec:
  forProvider:
    managed: {domains: [shop.example]}
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: SSLPolicy
metadata:
  name: modern
spec:
  forProvider:
    profile: MODERN
    minTlsVersion: TLS_1_2
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: TargetHTTPProxy
metadata:
  name: web
spec:
  forProvider:
    urlMapRef: {name: web}
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: TargetHTTPSProxy
metadata:
  name: web
spec:
  forProvider:
    urlMapRef: {name: web}
  fieldsFrom:
    - field: sslCertificates[0]
      apiVersion: compute.gcp.holdfast.dev/v1beta1
      kind: ManagedSSLCertificate
      name: shop
      fieldPath: status.atProvider.id
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: TargetGRPCProxy
metadata:
  name: api
spec:
  forProvider:
    urlMapRef: {name: web}
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: TargetTCPProxy
metadata:
  name: raw
spec:
  forProvider:
    backendServiceRef: {name: web}
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: GlobalAddress
metadata:
  name: web
spec:
  forProvider:
    description: The shop's public address
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: GlobalForwardingRule
metadata:
  name: web
spec:
  forProvider:
    portRange: '80'
  fieldsFrom:
    - field: target
      apiVersion: compute.gcp.holdfast.dev/v1beta1
      kind: TargetHTTPProxy
      name: web
      fieldPath: status.atProvider.id
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: GlobalNetworkEndpointGroup
metadata:
  name: origin
spec:
  forProvider:
    networkEndpointType: INTERNET_FQDN_PORT
    defaultPort: 443
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: NetworkEndpointGroup
metadata:
  name: pods
spec:
  forProvider:
    zone: us-central1-a
    networkRef: {name: shop}
    subnetworkRef: {name: shop}
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: RegionHealthCheck
metadata:
  name: api
spec:
  forProvider:
    region: us-central1
    tcpHealthCheck: {port: 8080}
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: RegionBackendService
metadata:
  name: api
spec:
  forProvider:
    region: us-central1
    loadBalancingScheme: INTERNAL_MANAGED
    protocol: HTTP
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: RegionURLMap
metadata:
  name: api
spec:
  forProvider:
    region: us-central1
    defaultServiceRef: {name: api}
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: RegionTargetHTTPProxy
metadata:
  name: api
spec:
  forProvider:
    region: us-central1
    urlMapRef: {name: api}
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: RegionSSLPolicy
metadata:
  name: modern
spec:
  forProvider:
    region: us-central1
    profile: MODERN
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: RegionNetworkEndpointGroup
metadata:
  name: web
spec:
  forProvider:
    region: us-central1
    cloudRun: {}
  fieldsFrom:
    - field: cloudRun.service
      apiVersion: cloudrun.gcp.holdfast.dev/v1beta1
      kind: V2Service
      name: web
      fieldPath: status.atProvider.name
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: TargetPool
metadata:
  name: legacy
spec:
  forProvider:
    region: us-central1
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: ForwardingRule
metadata:
  name: legacy
spec:
  forProvider:
    region: us-central1
    portRange: '80'
  fieldsFrom:
    - field: target
      apiVersion: compute.gcp.holdfast.dev/v1beta1
      kind: TargetPool
      name: legacy
      fieldPath: status.atProvider.id
