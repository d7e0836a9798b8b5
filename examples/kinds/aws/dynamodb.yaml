apiVersion: dynamodb.aws.holdfast.dev/v1beta1
kind: Table
metadata:
  name: carts
spec:
  forProvider:
    region: us-east-1
    billingMode: PAY_PER_REQUEST
    hashKey: id
    attribute: [{name: id, type: S}]
    ttl: {enabled: true, attributeName: expires}
---
apiVersion: dynamodb.aws.holdfast.dev/v1beta1
kind: ResourcePolicy
metadata:
  name: carts
spec:
  forProvider:
    region: us-east-1
    resourceArnRef: {name: carts}
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"AWS": "arn:aws:iam::123456789012:root"},
          "Action": "dynamodb:GetItem",
          "Resource": "*"
        }]
      }
---
apiVersion: appautoscaling.aws.holdfast.dev/v1beta1
kind: Target
metadata:
  name: sessions-reads
spec:
  forProvider:
    region: us-east-1
    serviceNamespace: dynamodb
    resourceId: table/sessions
    scalableDimension: dynamodb:table:ReadCapacityUnits
    minCapacity: 5
    maxCapacity: 100
---
apiVersion: appautoscaling.aws.holdfast.dev/v1beta1
kind: Policy
metadata:
  name: sessions-reads
spec:
  forProvider:
    region: us-east-1
    serviceNamespaceRef: {name: sessions-reads}
    resourceIdRef: {name: sessions-reads}
    scalableDimensionRef: {name: sessions-reads}
    policyType: TargetTrackingScaling
    targetTrackingScalingPolicyConfiguration:
      targetValue: 70
      predefinedMetricSpecification: {predefinedMetricType: DynamoDBReadCapacityUtilization}
---
apiVersion: appautoscaling.aws.holdfast.dev/v1beta1
kind: ScheduledAction
metadata:
  name: sessions-morning
spec:
  forProvider:
    region: us-east-1
    name: sessions-morning
    serviceNamespaceRef: {name: sessions-reads}
    resourceIdRef: {name: sessions-reads}
    scalableDimensionRef: {name: sessions-reads}
    schedule: cron(0 7 * * ? *)
    scalableTargetAction: {minCapacity: "20", maxCapacity: "100"}
---
apiVersion: dynamodb.aws.holdfast.dev/v1beta1
kind: Table
metadata:
  name: rates
spec:
  forProvider:
    region: us-east-1
    hashKey: currency
    billingMode: PAY_PER_REQUEST
    attribute: [{name: currency, type: S}]
---
apiVersion: dynamodb.aws.holdfast.dev/v1beta1
kind: TableItem
metadata:
  name: euro
spec:
  forProvider:
    region: us-east-1
    tableNameRef: {name: rates}
    hashKey: currency
    item: '{"currency": {"S": "EUR"}}'
