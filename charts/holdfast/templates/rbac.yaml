{{- define "holdfast.subjects" -}}
subjects:
  - kind: ServiceAccount
    name: {{ include "holdfast.serviceAccount" . }}
    namespace: {{ .Release.Namespace }}
{{- end }}

{{- if .Values.rbac.create }}
{{- $name := include "holdfast.name" . }}
{{- $groups := include "holdfast.groups" . | fromJson }}
{{- $configs := concat $groups.configs $groups.tenantConfigs }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}
  labels:
    {{- include "holdfast.labels" . | nindent 4 }}
rules:
  - apiGroups: [holdfast.dev]
    resources: [providers]
    verbs: [get, list, watch, patch]
  - apiGroups: [holdfast.dev]
    resources: [providers/status]
    verbs: [update]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [get, list, watch{{ if .Values.rbac.writeCRDs }}, create, patch{{ end }}]
  - apiGroups: [events.k8s.io]
    resources: [events]
    verbs: [create, patch]
  {{- if not .Values.clusterId }}
  # Its UID is the cluster id.
  - apiGroups: [""]
    resources: [namespaces]
    resourceNames: [kube-system]
    verbs: [get]
  {{- end }}
  {{- if kindIs "invalid" .Values.rbac.secretNamespaces }}
  # Credentials, sensitive arguments, connection Secrets, inputs and outputs.
  - apiGroups: [""]
    resources: [secrets, configmaps]
    verbs: [get, list, watch, create, update, delete]
  {{- end }}
  # Configs, and then managed resources, which the operator can neither create nor delete.
  {{- include "holdfast.rule" (list $configs "providerconfigs, clusterproviderconfigs" "get, list, watch, create, patch, delete") }}
  {{- include "holdfast.rule" (list $configs "providerconfigs/status, clusterproviderconfigs/status" "update") }}
  {{- include "holdfast.rule" (list $groups.managed `"*"` "get, list, watch, patch, update") }}
  {{- include "holdfast.rule" (list $groups.shared (join ", " $groups.sharedKinds) "get, list, watch, patch, update") }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ $name }}
  labels:
    {{- include "holdfast.labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ $name }}}
{{ include "holdfast.subjects" . }}
{{- range $namespace := prepend (.Values.rbac.secretNamespaces | default list) .Release.Namespace | uniq }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ $name }}
  namespace: {{ $namespace }}
  labels:
    {{- include "holdfast.labels" $ | nindent 4 }}
rules:
  {{- if eq $namespace $.Release.Namespace }}
  # State, and the copies of credentials that are in use.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get, list, create, update, delete]
  # What searches have shown in each account, and outputs.
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get, create, update, patch, delete]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get, list, create, update, delete]
  {{- else }}
  - apiGroups: [""]
    resources: [secrets, configmaps]
    verbs: [get, create, update, delete]
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ $name }}
  namespace: {{ $namespace }}
  labels:
    {{- include "holdfast.labels" $ | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $name }}}
{{ include "holdfast.subjects" $ }}
{{- end }}
{{- end }}
