{{- $name := .Release.Name }}
{{ include "object" (list $ "ec2" "SecurityGroup" "web") }}
  forProvider:
    vpcIdRef: {name: {{ $name }}-main}
    description: The load balancer
---
{{ include "object" (list $ "ec2" "SecurityGroupIngressRule" "web") }}
  forProvider:
    securityGroupIdRef: {name: {{ $name }}-web}
    cidrIpv4: 0.0.0.0/0
    ipProtocol: tcp
    fromPort: 80
    toPort: 80
---
{{ include "object" (list $ "ec2" "SecurityGroupEgressRule" "web") }}
  forProvider:
    securityGroupIdRef: {name: {{ $name }}-web}
    cidrIpv4: {{ .Values.network }}.0.0/16
    ipProtocol: tcp
    fromPort: 8080
    toPort: 8080
---
{{ include "object" (list $ "elbv2" "LB" "web") }}
  inputs:
    route: {{ include "input" (list $ "ec2" "Route" "public") }}
  forProvider:
    subnetRefs: [{name: {{ $name }}-public-0}, {name: {{ $name }}-public-1}]
    securityGroupRefs: [{name: {{ $name }}-web}]
---
{{ include "object" (list $ "elbv2" "LBTargetGroup" "web" (dict "holdfast.dev/create-before-destroy" "true")) }}
  forProvider:
    vpcIdRef: {name: {{ $name }}-main}
    namePrefix: web-
    targetType: ip
    protocol: HTTP
    port: 8080
  outputs:
    - configMap: {{ include "key" (list $ "TARGET_GROUP_ARN") }}
      expression: self.status.atProvider.arn
---
{{ include "object" (list $ "elbv2" "LBListener" "web") }}
  forProvider:
    loadBalancerArnRef: {name: {{ $name }}-web}
    protocol: HTTP
    port: 80
    defaultAction:
      - type: forward
        targetGroupArnRef: {name: {{ $name }}-web}
---
{{ include "object" (list $ "route53" "Zone" "main") }}
  forProvider:
    name: {{ $name }}.{{ .Values.domain }}
---
{{ include "object" (list $ "route53" "Record" "www") }}
  inputs:
    balancer: {{ include "input" (list $ "elbv2" "LB" "web") }}
  fieldsFrom:
    - {field: alias.name, expression: inputs.balancer.status.atProvider.dnsName}
    - {field: alias.zoneId, expression: inputs.balancer.status.atProvider.zoneId}
  forProvider:
    zoneIdRef: {name: {{ $name }}-main}
    name: www.{{ $name }}.{{ .Values.domain }}
    type: A
    alias: {evaluateTargetHealth: true}
  outputs:
    - configMap: {{ include "key" (list $ "HOSTNAME") }}
      expression: self.status.atProvider.fqdn
