# A Network API made with a Composition of Crossplane 2. NOT RUN: Crossplane has never been started beside Holdfast.
# It needs function-patch-and-transform, a Provider that serves aws_vpc and aws_subnet with `scopes: [Namespaced]`,
# and a ClusterProviderConfig called default that allows the team's namespace.
apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata:
  name: networks.platform.example.com
spec:
  scope: Namespaced
  group: platform.example.com
  names: {kind: Network, plural: networks}
  versions:
    - name: v1alpha1
      served: true
      referenceable: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [region]
              properties: {region: {type: string}}
---
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: network
spec:
  compositeTypeRef: {apiVersion: platform.example.com/v1alpha1, kind: Network}
  mode: Pipeline
  pipeline:
    - step: resources
      functionRef: {name: function-patch-and-transform}
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        patchSets:
          - name: common
            patches:
              - {fromFieldPath: spec.region, toFieldPath: spec.forProvider.region}
              # Crossplane makes up the objects' names. With an identity, a rebuilt cluster finds their resources.
              - {fromFieldPath: metadata.name, toFieldPath: "metadata.annotations[holdfast.dev/identity]"}
        resources:
          - name: vpc
            base:
              apiVersion: ec2.aws.m.holdfast.dev/v1beta1
              kind: VPC
              spec:
                forProvider: {cidrBlock: 10.0.0.0/16}
            patches: [{type: PatchSet, patchSetName: common}]
          - name: subnet
            base:
              apiVersion: ec2.aws.m.holdfast.dev/v1beta1
              kind: Subnet
              spec:
                forProvider: {vpcIdSelector: {matchControllerRef: true}, cidrBlock: 10.0.1.0/24}
            patches: [{type: PatchSet, patchSetName: common}]
