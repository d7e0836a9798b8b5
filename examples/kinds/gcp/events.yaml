apiVersion: cloudscheduler.gcp.holdfast.dev/v1beta1
kind: Job
metadata:
  name: nightly
spec:
  forProvider:
    region: us-central1
    schedule: 0 4 * * *
    httpTarget: {uri: 'https://shop.example/nightly', httpMethod: POST}
---
apiVersion: cloudtasks.gcp.holdfast.dev/v1beta1
kind: Queue
metadata:
  name: emails
spec:
  forProvider:
    location: us-central1
---
apiVersion: cloud.gcp.holdfast.dev/v1beta1
kind: TasksQueueIAMPolicy
metadata:
  name: emails
spec:
  forProvider:
    location: us-central1
    nameRef: {name: emails}
    policyData: '{"bindings":[{"members":["group:platform@shop.example"],"role":"roles/cloudtasks.enqueuer"}]}'
---
apiVersion: eventarc.gcp.holdfast.dev/v1beta1
kind: MessageBus
metadata:
  name: shop
spec:
  forProvider:
    location: us-central1
    messageBusId: shop
---
apiVersion: eventarc.gcp.holdfast.dev/v1beta1
kind: Trigger
metadata:
  name: orders
spec:
  forProvider:
    location: us-central1
    matchingCriteria: [{attribute: type, value: google.cloud.pubsub.topic.v1.messagePublished}]
    destination: {cloudRunService: {region: us-central1}}
  fieldsFrom:
    - field: destination.cloudRunService.service
      apiVersion: cloudrun.gcp.holdfast.dev/v1beta1
      kind: V2Service
      name: web
      fieldPath: status.atProvider.name
---
apiVersion: workflows.gcp.holdfast.dev/v1beta1
kind: Workflow
metadata:
  name: checkout
spec:
  forProvider:
    name: checkout
    region: us-central1
    deletionProtection: false
    sourceContents: 'main: {steps: [{finish: {return: ok}}]}'
