apiVersion: sqs.aws.holdfast.dev/v1beta1
kind: Queue
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    name: orders
    visibilityTimeoutSeconds: 60
---
apiVersion: sqs.aws.holdfast.dev/v1beta1
kind: QueuePolicy
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    queueUrlRef: {name: orders}
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"Service": "sns.amazonaws.com"},
          "Action": "sqs:SendMessage",
          "Resource": "*"
        }]
      }
---
apiVersion: sns.aws.holdfast.dev/v1beta1
kind: Topic
metadata:
  name: alerts
spec:
  forProvider:
    region: us-east-1
    displayName: Shop alerts
---
apiVersion: sns.aws.holdfast.dev/v1beta1
kind: TopicPolicy
metadata:
  name: alerts
spec:
  forProvider:
    region: us-east-1
    arnRef: {name: alerts}
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"Service": "s3.amazonaws.com"},
          "Action": "sns:Publish",
          "Resource": "*"
        }]
      }
---
apiVersion: sns.aws.holdfast.dev/v1beta1
kind: TopicSubscription
metadata:
  name: alerts-to-orders
spec:
  forProvider:
    region: us-east-1
    topicArnRef: {name: alerts}
    protocol: sqs
    endpointRef: {name: orders}
---
apiVersion: kinesis.aws.holdfast.dev/v1beta1
kind: Stream
metadata:
  name: clicks
spec:
  forProvider:
    region: us-east-1
    shardCount: 1
    retentionPeriod: 48
---
apiVersion: kinesis.aws.holdfast.dev/v1beta1
kind: ResourcePolicy
metadata:
  name: clicks
spec:
  forProvider:
    region: us-east-1
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"AWS": "arn:aws:iam::123456789012:root"},
          "Action": "kinesis:GetRecords",
          "Resource": "*"
        }]
      }
  fieldsFrom:
    - field: resourceArn
      apiVersion: kinesis.aws.holdfast.dev/v1beta1
      kind: Stream
      name: clicks
      fieldPath: status.atProvider.arn
---
apiVersion: firehose.aws.holdfast.dev/v1beta1
kind: DeliveryStream
metadata:
  name: clicks
spec:
  forProvider:
    region: us-east-1
    name: clicks
    destination: extended_s3
    extendedS3Configuration:
      roleArnRef: {name: app}
      bucketArnRef: {name: shop-site}
---
apiVersion: mq.aws.holdfast.dev/v1beta1
kind: Configuration
metadata:
  name: broker
spec:
  forProvider:
    region: us-east-1
    name: broker
    engineType: ActiveMQ
    engineVersion: '5.18'
    data: <broker xmlns="http://activemq.apache.org/schema/core"/>
