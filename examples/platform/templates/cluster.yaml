{{- $name := .Release.Name }}
{{- $services := dict "cluster" "eks" "nodes" "ec2" }}
{{- $policies := dict "cluster" (list "AmazonEKSClusterPolicy") "nodes" (list "AmazonEKSWorkerNodePolicy" "AmazonEKS_CNI_Policy" "AmazonEC2ContainerRegistryReadOnly") }}
{{- range $role, $service := $services }}
{{ include "object" (list $ "iam" "Role" $role) }}
  forProvider:
    assumeRolePolicy: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Principal": {"Service": "{{ $service }}.amazonaws.com"}, "Action": "sts:AssumeRole"}]
      }
---
{{- range $at, $policy := get $policies $role }}
{{ include "object" (list $ "iam" "RolePolicyAttachment" (printf "%s-%d" $role $at)) }}
  fieldsFrom:
    - {field: policyArn, expression: '"arn:%s:iam::aws:policy/{{ $policy }}".format([partition])'}
  forProvider:
    roleRef: {name: {{ $name }}-{{ $role }}}
---
{{- end }}
{{- end }}
{{ include "object" (list $ "eks" "Cluster" "main") }}
  # No expression reads these inputs. They are created before it, and deleted after it.
  inputs:
    policy: {{ include "input" (list $ "iam" "RolePolicyAttachment" "cluster-0") }}
  forProvider:
    roleArnRef: {name: {{ $name }}-cluster}
    vpcConfig:
      subnetIdRefs: [{name: {{ $name }}-private-0}, {name: {{ $name }}-private-1}]
---
{{ include "object" (list $ "eks" "NodeGroup" "general") }}
  inputs:
    route: {{ include "input" (list $ "ec2" "Route" "private") }}
    {{- range $at, $_ := $policies.nodes }}
    policy{{ $at }}: {{ include "input" (list $ "iam" "RolePolicyAttachment" (printf "nodes-%d" $at)) }}
    {{- end }}
    {{- range $at := until 2 }}
    subnet{{ $at }}: {{ include "input" (list $ "ec2" "RouteTableAssociation" (printf "private-%d" $at)) }}
    {{- end }}
  initProvider:
    scalingConfig: {desiredSize: 2}
  forProvider:
    clusterNameRef: {name: {{ $name }}-main}
    nodeRoleArnRef: {name: {{ $name }}-nodes}
    subnetIdRefs: [{name: {{ $name }}-private-0}, {name: {{ $name }}-private-1}]
    scalingConfig: {minSize: 1, maxSize: 4}
---
{{ include "object" (list $ "eks" "ClusterAuth" "main") }}
  forProvider:
    clusterNameRef: {name: {{ $name }}-main}
  writeConnectionSecretToRef: {namespace: {{ quote .Values.app.namespace }}, name: {{ $name }}-kubeconfig}
