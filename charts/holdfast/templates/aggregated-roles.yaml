{{- if .Values.rbac.create }}
{{- $groups := include "holdfast.groups" . | fromJson }}
{{- $configs := concat $groups.configs $groups.tenantConfigs }}
{{- $read := "get, list, watch" }}
{{- $write := "get, list, watch, create, update, patch, delete, deletecollection" }}
{{- $joins := dict
  "view" (list "rbac.authorization.k8s.io/aggregate-to-view" "rbac.crossplane.io/aggregate-to-view")
  "edit" (list "rbac.authorization.k8s.io/aggregate-to-edit" "rbac.crossplane.io/aggregate-to-edit")
  "crossplane" (list "rbac.crossplane.io/aggregate-to-crossplane")
  "kro" (list "rbac.kro.run/aggregate-to-controller") }}
{{- range $role, $labels := $joins }}
{{- if get $.Values.rbac.aggregate $role }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "holdfast.name" $ }}-{{ $role }}
  labels:
    {{- include "holdfast.labels" $ | nindent 4 }}
    {{- range $labels }}
    {{ . }}: "true"
    {{- end }}
rules:
  - apiGroups: [holdfast.dev]
    resources: [providers]
    verbs: [{{ $read }}]
  {{- /* Whoever writes a cluster-scoped config can use any Secret and the operator's identity, so no role here may. */}}
  {{- include "holdfast.rule" (list $configs "providerconfigs, clusterproviderconfigs" $read) }}
  {{- if ne $role "view" }}
  {{- include "holdfast.rule" (list $groups.tenantConfigs "providerconfigs" $write) }}
  {{- end }}
  {{- include "holdfast.rule" (list $groups.managed `"*"` (ternary $read $write (eq $role "view"))) }}
  {{- include "holdfast.rule" (list $groups.shared (join ", " $groups.sharedKinds) (ternary $read $write (eq $role "view"))) }}
{{- end }}
{{- end }}
{{- end }}
