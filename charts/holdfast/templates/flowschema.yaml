{{- if .Values.flowSchema.enabled }}
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
metadata:
  name: {{ include "holdfast.name" . }}-leader-election
  labels:
    {{- include "holdfast.labels" . | nindent 4 }}
spec:
  # As Kubernetes' workload-leader-election, which covers only the service accounts of kube-system.
  matchingPrecedence: 200
  priorityLevelConfiguration: {name: leader-election}
  distinguisherMethod: {type: ByUser}
  rules:
    - subjects:
        - kind: ServiceAccount
          serviceAccount: {namespace: {{ .Release.Namespace }}, name: {{ include "holdfast.serviceAccount" . }} }
      resourceRules:
        - {apiGroups: [coordination.k8s.io], resources: [leases], namespaces: [{{ .Release.Namespace }}], verbs: ["*"]}
{{- end }}
