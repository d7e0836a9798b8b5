apiVersion: secretmanager.gcp.holdfast.dev/v1beta1
kind: Secret
metadata:
  name: payments
spec:
  forProvider:
    replication: {auto: {}}
---
apiVersion: v1
kind: Secret
metadata:
  name: payments-key
  namespace: holdfast-system
stringData: {value: placeholder-2}
---
apiVersion: secretmanager.gcp.holdfast.dev/v1beta1
kind: SecretVersion
metadata:
  name: payments
spec:
  forProvider:
    secretRef: {name: payments}
    secretDataSecretRef: {namespace: holdfast-system, name: payments-key, key: value}
---
apiVersion: secretmanager.gcp.holdfast.dev/v1beta1
kind: SecretIAMMember
metadata:
  name: readers
spec:
  forProvider:
    secretIdRef: {name: payments}
    role: roles/secretmanager.secretAccessor
    member: group:platform@shop.example
---
apiVersion: secret.gcp.holdfast.dev/v1beta1
kind: ManagerRegionalSecret
metadata:
  name: local
spec:
  forProvider:
    secretId: local
    location: us-central1
---
apiVersion: parameter.gcp.holdfast.dev/v1beta1
kind: ManagerParameter
metadata:
  name: flags
spec:
  forProvider:
    parameterId: flags
    format: JSON
