apiVersion: cloudwatchevents.aws.holdfast.dev/v1beta1
kind: Bus
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
---
apiVersion: cloudwatchevents.aws.holdfast.dev/v1beta1
kind: Rule
metadata:
  name: order-placed
spec:
  forProvider:
    region: us-east-1
    eventBusNameRef: {name: shop}
    eventPattern: '{"source": ["shop.orders"]}'
---
apiVersion: cloudwatchevents.aws.holdfast.dev/v1beta1
kind: Target
metadata:
  name: order-placed
spec:
  forProvider:
    region: us-east-1
    eventBusNameRef: {name: shop}
    ruleRef: {name: order-placed}
  fieldsFrom:
    - field: arn
      apiVersion: sns.aws.holdfast.dev/v1beta1
      kind: Topic
      name: alerts
      fieldPath: status.atProvider.arn
---
apiVersion: cloudwatchevents.aws.holdfast.dev/v1beta1
kind: BusPolicy
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    eventBusNameRef: {name: shop}
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Sid": "warehouse",
          "Effect": "Allow",
          "Principal": {"AWS": "arn:aws:iam::123456789012:root"},
          "Action": "events:PutEvents",
          "Resource": "*"
        }]
      }
---
apiVersion: cloudwatchevents.aws.holdfast.dev/v1beta1
kind: Archive
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    eventSourceArnRef: {name: shop}
    retentionDays: 7
---
apiVersion: scheduler.aws.holdfast.dev/v1beta1
kind: ScheduleGroup
metadata:
  name: nightly
spec:
  forProvider:
    region: us-east-1
    name: nightly
---
apiVersion: sfn.aws.holdfast.dev/v1beta1
kind: StateMachine
metadata:
  name: checkout
spec:
  forProvider:
    region: us-east-1
    roleArnRef: {name: app}
    definition: '{"StartAt": "Done", "States": {"Done": {"Type": "Succeed"}}}'
---
apiVersion: sfn.aws.holdfast.dev/v1beta1
kind: Activity
metadata:
  name: pack
spec:
  forProvider:
    region: us-east-1
---
apiVersion: scheduler.aws.holdfast.dev/v1beta1
kind: Schedule
metadata:
  name: reminders
spec:
  forProvider:
    region: us-east-1
    name: reminders
    scheduleExpression: rate(1 hour)
    flexibleTimeWindow: {mode: 'OFF'}
    target: {roleArnRef: {name: app}}
  fieldsFrom:
    - field: target.arn
      apiVersion: sns.aws.holdfast.dev/v1beta1
      kind: Topic
      name: alerts
      fieldPath: status.atProvider.arn
---
apiVersion: pipes.aws.holdfast.dev/v1beta1
kind: Pipe
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    roleArnRef: {name: app}
  fieldsFrom:
    - field: source
      apiVersion: kinesis.aws.holdfast.dev/v1beta1
      kind: Stream
      name: clicks
      fieldPath: status.atProvider.arn
    - field: target
      apiVersion: sns.aws.holdfast.dev/v1beta1
      kind: Topic
      name: alerts
      fieldPath: status.atProvider.arn
---
apiVersion: swf.aws.holdfast.dev/v1beta1
kind: Domain
metadata:
  name: fulfilment
spec:
  forProvider:
    region: us-east-1
    workflowExecutionRetentionPeriodInDays: '7'
