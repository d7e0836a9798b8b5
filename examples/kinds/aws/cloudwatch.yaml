apiVersion: cloudwatchlogs.aws.holdfast.dev/v1beta1
kind: Group
metadata:
  name: app
spec:
  forProvider:
    region: us-east-1
    retentionInDays: 30
---
apiVersion: cloudwatchlogs.aws.holdfast.dev/v1beta1
kind: Stream
metadata:
  name: deploys
spec:
  forProvider:
    region: us-east-1
    logGroupNameRef: {name: app}
    name: deploys
---
apiVersion: cloudwatchlogs.aws.holdfast.dev/v1beta1
kind: MetricFilter
metadata:
  name: errors
spec:
  forProvider:
    region: us-east-1
    logGroupNameRef: {name: app}
    pattern: ERROR
    metricTransformation: {name: Errors, namespace: Shop, value: "1"}
---
apiVersion: cloudwatchlogs.aws.holdfast.dev/v1beta1
kind: SubscriptionFilter
metadata:
  name: errors
spec:
  forProvider:
    region: us-east-1
    name: errors
    filterPattern: ERROR
    destinationArnRef: {name: clicks}
    roleArnRef: {name: app}
  fieldsFrom:
    - field: logGroupName
      apiVersion: cloudwatchlogs.aws.holdfast.dev/v1beta1
      kind: Group
      name: app
      fieldPath: status.atProvider.name
---
apiVersion: cloudwatchlogs.aws.holdfast.dev/v1beta1
kind: ResourcePolicy
metadata:
  name: route53
spec:
  forProvider:
    region: us-east-1
    policyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"Service": "route53.amazonaws.com"},
          "Action": "logs:PutLogEvents",
          "Resource": "*"
        }]
      }
---
apiVersion: cloudwatchlogs.aws.holdfast.dev/v1beta1
kind: Destination
metadata:
  name: central
spec:
  forProvider:
    region: us-east-1
    roleArnRef: {name: app}
    targetArnRef: {name: clicks}
---
apiVersion: cloudwatch.aws.holdfast.dev/v1beta1
kind: MetricAlarm
metadata:
  name: errors
spec:
  forProvider:
    region: us-east-1
    namespace: Shop
    metricName: Errors
    statistic: Sum
    period: 60
    evaluationPeriods: 5
    comparisonOperator: GreaterThanThreshold
    threshold: 10
---
apiVersion: cloudwatch.aws.holdfast.dev/v1beta1
kind: Dashboard
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    dashboardBody: '{"widgets": [{"type": "text", "properties": {"markdown": "The shop"}}]}'
---
apiVersion: cloudtrail.aws.holdfast.dev/v1beta1
kind: Trail
metadata:
  name: audit
spec:
  forProvider:
    region: us-east-1
    s3BucketNameRef: {name: shop-site}
---
apiVersion: cloudwatch.aws.holdfast.dev/v1beta1
kind: LogDeliveryDestination
metadata:
  name: app
spec:
  forProvider:
    region: us-east-1
    name: app
    deliveryDestinationConfiguration: [{}]
  fieldsFrom:
    - field: deliveryDestinationConfiguration[0].destinationResourceArn
      apiVersion: cloudwatchlogs.aws.holdfast.dev/v1beta1
      kind: Group
      name: app
      fieldPath: status.atProvider.arn
---
apiVersion: cloudwatch.aws.holdfast.dev/v1beta1
kind: LogDeliveryDestinationPolicy
metadata:
  name: app
spec:
  forProvider:
    region: us-east-1
    deliveryDestinationNameRef: {name: app}
    deliveryDestinationPolicy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"AWS": "arn:aws:iam::123456789012:root"},
          "Action": "logs:CreateDelivery",
          "Resource": "*"
        }]
      }
---
apiVersion: cloudwatch.aws.holdfast.dev/v1beta1
kind: LogDeliverySource
metadata:
  name: site
spec:
  forProvider:
    region: us-east-1
    name: site
    logType: ACCESS_LOGS
    resourceArn: arn:aws:cloudfront::123456789012:distribution/E2EXAMPLE
---
apiVersion: cloudwatch.aws.holdfast.dev/v1beta1
kind: LogDelivery
metadata:
  name: site
spec:
  forProvider:
    region: us-east-1
    deliverySourceNameRef: {name: site}
    deliveryDestinationArnRef: {name: app}
