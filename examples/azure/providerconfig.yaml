# Objects that name no ProviderConfig use the one called "default". This one uses the operator's workload identity, so
# the chart needs podLabels: {azure.workload.identity/use: "true"} and the annotation azure.workload.identity/client-id
# on its ServiceAccount.
apiVersion: azure.holdfast.dev/v1beta1
kind: ProviderConfig
metadata:
  name: default
spec:
  credentials:
    source: OIDCTokenFile
  subscriptionID: 00000000-0000-0000-0000-000000000000
