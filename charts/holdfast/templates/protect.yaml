{{- if .Values.admissionPolicy.enabled }}
{{- $name := printf "%s-protect" (include "holdfast.name" .) }}
{{- $domains := prepend (.Values.rbac.apiDomains | default list) "holdfast.dev" }}
{{- range values .Values.providers | compact }}
{{- $domains = append $domains .apiDomain }}
{{- end }}
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}
  labels:
    {{- include "holdfast.labels" . | nindent 4 }}
spec:
  failurePolicy: Fail
  # A rule cannot match a group by its ending, so the conditions do.
  matchConstraints:
    resourceRules:
      - {apiGroups: ["*"], apiVersions: ["*"], resources: ["*"], operations: [DELETE]}
  matchConditions:
    - name: is-protected
      expression: >-
        oldObject != null && has(oldObject.metadata.annotations)
        && "holdfast.dev/protect" in oldObject.metadata.annotations
        && oldObject.metadata.annotations["holdfast.dev/protect"] != "false"
    - name: is-served-by-holdfast
      expression: >-
        {{ $domains | compact | uniq | sortAlpha | toJson }}.exists(domain, request.resource.group.endsWith("." + domain))
        || (oldObject != null && has(oldObject.metadata.annotations) && "holdfast.dev/create" in oldObject.metadata.annotations)
  validations:
    # An object that has handed its resource to another has nothing left to protect.
    - expression: >-
        "holdfast.dev/create" in oldObject.metadata.annotations
        && oldObject.metadata.annotations["holdfast.dev/create"].contains('"heir":')
      reason: Forbidden
      message: this object is protected; to delete it, remove its annotation holdfast.dev/protect, or set that to "false"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ $name }}
  labels:
    {{- include "holdfast.labels" . | nindent 4 }}
spec:
  policyName: {{ $name }}
  validationActions: [Deny]
{{- end }}
