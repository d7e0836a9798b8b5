# A Network API made with kro. NOT RUN: kro has never been started beside Holdfast.
# It needs a Provider that serves aws_vpc and aws_subnet with `scopes: [Namespaced]`, and a ClusterProviderConfig
# called default that allows the team's namespace.
apiVersion: kro.run/v1alpha1
kind: ResourceGraphDefinition
metadata:
  name: network
spec:
  schema:
    apiVersion: v1alpha1
    kind: Network
    spec:
      region: string | default="us-east-1"
    status:
      subnetId: ${subnet.status.atProvider.id}
  resources:
    - id: vpc
      readyWhen: ['${vpc.status.conditions.exists(c, c.type == "Ready" && c.status == "True")}']
      template:
        apiVersion: ec2.aws.m.holdfast.dev/v1beta1
        kind: VPC
        metadata: {name: "${schema.metadata.name}"}
        spec:
          forProvider: {region: "${schema.spec.region}", cidrBlock: 10.0.0.0/16}
    - id: subnet
      readyWhen: ['${subnet.status.conditions.exists(c, c.type == "Ready" && c.status == "True")}']
      template:
        apiVersion: ec2.aws.m.holdfast.dev/v1beta1
        kind: Subnet
        metadata: {name: "${schema.metadata.name}"}
        spec:
          # A reference, and not the id, so that Holdfast deletes the subnet first.
          forProvider: {region: "${schema.spec.region}", vpcIdRef: {name: "${vpc.metadata.name}"}, cidrBlock: 10.0.1.0/24}
---
# With kro's `rbac.mode: aggregation`, Holdfast's chart grants kro our kinds. This grants it the new one.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kro:controller:networks
  labels: {rbac.kro.run/aggregate-to-controller: "true"}
rules:
  - apiGroups: [kro.run]
    resources: [networks, networks/status]
    verbs: [get, list, watch, update, patch]
