apiVersion: amp.aws.holdfast.dev/v1beta1
kind: Workspace
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    alias: shop
---
apiVersion: amp.aws.holdfast.dev/v1beta1
kind: RuleGroupNamespace
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    workspaceIdRef: {name: shop}
    data: 'groups: [{name: shop, rules: [{record: up_total, expr: sum(up)}]}]'
---
apiVersion: amp.aws.holdfast.dev/v1beta1
kind: AlertManagerDefinition
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    workspaceIdRef: {name: shop}
    definition: 'alertmanager_config: ''{route: {receiver: team}, receivers: [{name: team}]}'''
