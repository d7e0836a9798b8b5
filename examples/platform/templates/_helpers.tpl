{{/* The start of an object, up to its spec's own fields. Takes the chart, the group, the kind, a name, and perhaps annotations. */}}
{{- define "object" -}}
{{- $ := first . -}}
apiVersion: {{ index . 1 }}.aws.holdfast.dev/v1beta1
kind: {{ index . 2 }}
metadata:
  name: {{ $.Release.Name }}-{{ index . 3 }}
  {{- with slice . 4 | first }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  providerConfigRef: {name: {{ quote $.Values.providerConfig }}}
{{- end }}

{{/* An entry of spec.inputs. Takes the same. */}}
{{- define "input" -}}
{apiVersion: {{ index . 1 }}.aws.holdfast.dev/v1beta1, kind: {{ index . 2 }}, name: {{ (first .).Release.Name }}-{{ index . 3 }}}
{{- end }}

{{/* A key of the application's ConfigMap or Secret. Takes the chart and the key. */}}
{{- define "key" -}}
{{- $ := first . -}}
{namespace: {{ quote $.Values.app.namespace }}, name: {{ quote $.Release.Name }}, key: {{ last . }}, labels: {app.kubernetes.io/instance: {{ quote $.Release.Name }}}}
{{- end }}
