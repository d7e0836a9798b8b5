{{/*
The API groups that the roles name, as JSON: `managed` for resources, `configs` for the configs of cluster-scoped
kinds, and `tenantConfigs` for those of namespaced kinds. `sharedKinds` are the managed kinds that share a group with
configs, which are in `shared`. They are named one by one, since a wildcard there would grant the configs too.
*/}}
{{- define "holdfast.groups" -}}
  {{- $catalog := .Files.Get "files/groups.yaml" | fromYaml }}
  {{- $added := .Values.rbac.providers | default dict }}
  {{- $wanted := list }}
  {{- range $name, $_ := $added }}
    {{- range $.Values.rbac.apiDomains }}
      {{- $wanted = append $wanted (dict "source" $name "apiDomain" . "scopes" (list "Cluster" "Namespaced")) }}
    {{- end }}
  {{- end }}
  {{- $groups := dict "managed" list "configs" list "tenantConfigs" list "shared" list "sharedKinds" list }}
  {{- range $spec := concat $wanted (values .Values.providers | compact) }}
    {{- $name := base $spec.source }}
    {{- $known := get $catalog $name | default dict }}
    {{- $services := concat ($known.groups | default list) (get $added $name | default list) }}
    {{- if not $known }}
      {{- $services = concat $services (include "holdfast.defaultGroups" (list $spec $services) | fromJsonArray) }}
    {{- end }}
    {{- $domain := $spec.apiDomain | default "holdfast.dev" }}
    {{- range $scope := $spec.scopes | default (list "Cluster") }}
      {{- $namespaced := eq $scope "Namespaced" }}
      {{- $root := printf "%s.%s%s" ($known.family | default $name) (ternary "m." "" $namespaced) $domain }}
      {{- $key := ternary "tenantConfigs" "configs" $namespaced }}
      {{- $_ := set $groups $key (append (get $groups $key) $root) }}
      {{- range $known.sharedKinds }}
        {{- $_ := set $groups "shared" (append $groups.shared $root) }}
        {{- $_ := set $groups "sharedKinds" (concat $groups.sharedKinds (list . (printf "%s/status" .))) }}
      {{- end }}
      {{- range $services }}
        {{- $_ := set $groups "managed" (append $groups.managed (printf "%s.%s" . $root)) }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- range $key, $list := $groups }}
    {{- $set := dict }}
    {{- range $list }}{{ $_ := set $set . true }}{{ end }}
    {{- $_ := set $groups $key (keys $set | sortAlpha) }}
  {{- end }}
  {{- toJson $groups }}
{{- end }}

{{/* A type of a provider with no catalog is in the group of its second word, or of its first if it has only two. */}}
{{- define "holdfast.defaultGroups" -}}
  {{- $spec := first . }}
  {{- $added := last . }}
  {{- $groups := list }}
  {{- range concat ($spec.resources | default list) ($spec.dataSources | default list) }}
    {{- $words := splitList "_" . }}
    {{- $deciding := slice $words 0 (min 2 (len $words)) }}
    {{- if not (contains "*" (join "_" $deciding)) }}
      {{- $groups = append $groups (ternary (last $deciding) (first $deciding) (gt (len $words) 2)) }}
    {{- else if not $added }}
      {{- fail (printf "cannot tell the API groups of %q; list the types in full, or their groups in rbac.providers.%s" . (base $spec.source)) }}
    {{- end }}
  {{- end }}
  {{- toJson $groups }}
{{- end }}

{{/* A rule from groups, resources and verbs, unless there are no groups. */}}
{{- define "holdfast.rule" -}}
{{- if first . }}
  - apiGroups:
      {{- first . | toYaml | nindent 6 }}
    resources: [{{ index . 1 }}]
    verbs: [{{ last . }}]
{{- end }}
{{- end }}
