apiVersion: pubsub.gcp.holdfast.dev/v1beta1
kind: Topic
metadata:
  name: orders
spec:
  forProvider:
    messageRetentionDuration: 86400s
---
apiVersion: pubsub.gcp.holdfast.dev/v1beta1
kind: Subscription
metadata:
  name: shipping
spec:
  forProvider:
    topicRef: {name: orders}
    ackDeadlineSeconds: 30
---
apiVersion: pubsub.gcp.holdfast.dev/v1beta1
kind: Schema
metadata:
  name: order
spec:
  forProvider:
    type: AVRO
    definition: '{"type":"record","name":"Order","fields":[{"name":"id","type":"string"}]}'
---
apiVersion: pubsub.gcp.holdfast.dev/v1beta1
kind: TopicIAMMember
metadata:
  name: publishers
spec:
  forProvider:
    topicRef: {name: orders}
    role: roles/pubsub.publisher
    member: group:platform@shop.example
---
apiVersion: pubsub.gcp.holdfast.dev/v1beta1
kind: SubscriptionIAMBinding
metadata:
  name: subscribers
spec:
  forProvider:
    subscriptionRef: {name: shipping}
    role: roles/pubsub.subscriber
    members: ['group:platform@shop.example']
