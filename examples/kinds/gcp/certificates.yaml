apiVersion: certificatemanager.gcp.holdfast.dev/v1beta1
kind: DNSAuthorization
metadata:
  name: shop
spec:
  forProvider:
    domain: shop.example
---
apiVersion: certificatemanager.gcp.holdfast.dev/v1beta1
kind: Certificate
metadata:
  name: shop
spec:
  forProvider:
    managed: {domains: [shop.example]}
---
apiVersion: certificatemanager.gcp.holdfast.dev/v1beta1
kind: CertificateMap
metadata:
  name: shop
spec:
  forProvider:
    description: The shop's certificates
---
apiVersion: certificatemanager.gcp.holdfast.dev/v1beta1
kind: CertificateMapEntry
metadata:
  name: shop
spec:
  forProvider:
    mapRef: {name: shop}
    certificatesRefs: [{name: shop}]
    hostname: shop.example
---
apiVersion: certificatemanager.gcp.holdfast.dev/v1beta1
kind: TrustConfig
metadata:
  name: partners
spec:
  forProvider:
    location: global
---
apiVersion: privateca.gcp.holdfast.dev/v1beta1
kind: CAPool
metadata:
  name: internal
spec:
  forProvider:
    location: us-central1
    tier: DEVOPS
---
apiVersion: privateca.gcp.holdfast.dev/v1beta1
kind: CertificateTemplate
metadata:
  name: server
spec:
  forProvider:
    location: us-central1
    description: For servers
