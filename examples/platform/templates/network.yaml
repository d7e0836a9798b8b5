{{- $name := .Release.Name }}
{{ include "object" (list $ "availability" "ZonesLookup" "zones") }}
  # A new zone in the region must not move the subnets.
  resolve: IfNotPresent
  forProvider:
    state: available
---
{{ include "object" (list $ "ec2" "VPC" "main") }}
  forProvider:
    cidrBlock: {{ .Values.network }}.0.0/16
    enableDnsHostnames: true
---
{{ include "object" (list $ "ec2" "InternetGateway" "main") }}
  forProvider:
    vpcIdRef: {name: {{ $name }}-main}
---
{{ include "object" (list $ "ec2" "EIP" "nat") }}
  forProvider:
    domain: vpc
---
{{ include "object" (list $ "ec2" "NATGateway" "main") }}
  inputs:
    gateway: {{ include "input" (list $ "ec2" "InternetGateway" "main") }}
  forProvider:
    allocationIdRef: {name: {{ $name }}-nat}
    subnetIdRef: {name: {{ $name }}-public-0}
{{- range $tier, $side := list "public" "private" }}
---
{{ include "object" (list $ "ec2" "RouteTable" $side) }}
  forProvider:
    vpcIdRef: {name: {{ $name }}-main}
---
{{ include "object" (list $ "ec2" "Route" $side) }}
  forProvider:
    routeTableIdRef: {name: {{ $name }}-{{ $side }}}
    destinationCidrBlock: 0.0.0.0/0
    {{ eq $side "public" | ternary "gatewayIdRef" "natGatewayIdRef" }}: {name: {{ $name }}-main}
{{- range $zone := until 2 }}
{{- $subnet := printf "%s-%d" $side $zone }}
---
{{ include "object" (list $ "ec2" "Subnet" $subnet) }}
  inputs:
    zones: {{ include "input" (list $ "availability" "ZonesLookup" "zones") }}
  fieldsFrom:
    - {field: availabilityZone, expression: "inputs.zones.status.atProvider.names[{{ $zone }}]"}
  forProvider:
    vpcIdRef: {name: {{ $name }}-main}
    cidrBlock: {{ $.Values.network }}.{{ add (mul $tier 32) (mul $zone 16) }}.0/20
---
{{ include "object" (list $ "ec2" "RouteTableAssociation" $subnet) }}
  forProvider:
    routeTableIdRef: {name: {{ $name }}-{{ $side }}}
    subnetIdRef: {name: {{ $name }}-{{ $subnet }}}
{{- end }}
{{- end }}
