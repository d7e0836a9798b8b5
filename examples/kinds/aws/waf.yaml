apiVersion: wafv2.aws.holdfast.dev/v1beta1
kind: IPSet
metadata:
  name: offices
spec:
  forProvider:
    region: us-east-1
    name: offices
    scope: REGIONAL
    ipAddressVersion: IPV4
    addresses: [203.0.113.0/24]
---
apiVersion: wafv2.aws.holdfast.dev/v1beta1
kind: RegexPatternSet
metadata:
  name: bots
spec:
  forProvider:
    region: us-east-1
    name: bots
    scope: REGIONAL
    regularExpression: [{regexString: crawler}]
---
apiVersion: wafv2.aws.holdfast.dev/v1beta1
kind: RuleGroup
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    name: shop
    scope: REGIONAL
    capacity: 10
    visibilityConfig:
      cloudwatchMetricsEnabled: false
      metricName: shop
      sampledRequestsEnabled: false
