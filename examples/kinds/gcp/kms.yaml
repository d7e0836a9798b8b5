apiVersion: kms.gcp.holdfast.dev/v1beta1
kind: KeyRing
metadata:
  name: shop
spec:
  forProvider:
    location: us-central1
---
apiVersion: kms.gcp.holdfast.dev/v1beta1
kind: CryptoKey
metadata:
  name: orders
spec:
  forProvider:
    keyRingRef: {name: shop}
    rotationPeriod: 7776000s
---
apiVersion: kms.gcp.holdfast.dev/v1beta1
kind: CryptoKeyIAMMember
metadata:
  name: orders
spec:
  forProvider:
    cryptoKeyIdRef: {name: orders}
    role: roles/cloudkms.cryptoKeyDecrypter
    member: group:platform@shop.example
