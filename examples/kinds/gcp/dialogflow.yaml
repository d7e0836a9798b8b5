apiVersion: dialogflowcx.gcp.holdfast.dev/v1beta1
kind: Agent
metadata:
  name: support
spec:
  forProvider:
    location: us-central1
    displayName: Support
    defaultLanguageCode: en
    timeZone: Europe/London
---
apiVersion: dialogflowcx.gcp.holdfast.dev/v1beta1
kind: EntityType
metadata:
  name: size
spec:
  forProvider:
    parentRef: {name: support}
    displayName: size
    kind: KIND_MAP
    entities: [{value: large, synonyms: [large, big]}]
---
apiVersion: dialogflowcx.gcp.holdfast.dev/v1beta1
kind: Flow
metadata:
  name: returns
spec:
  forProvider:
    parentRef: {name: support}
    displayName: Returns
---
apiVersion: dialogflowcx.gcp.holdfast.dev/v1beta1
kind: Intent
metadata:
  name: track
spec:
  forProvider:
    parentRef: {name: support}
    displayName: Track an order
---
apiVersion: dialogflowcx.gcp.holdfast.dev/v1beta1
kind: Webhook
metadata:
  name: orders
spec:
  forProvider:
    parentRef: {name: support}
    displayName: Orders
    genericWebService: {uri: 'https://shop.example/hook'}
---
apiVersion: contact.gcp.holdfast.dev/v1beta1
kind: CenterInsightsView
metadata:
  name: long-calls
spec:
  forProvider:
    location: us-central1
    displayName: Long calls
    value: duration>600
---
apiVersion: contact.gcp.holdfast.dev/v1beta1
kind: CenterInsightsAnalysisRule
metadata:
  name: sample
spec:
  forProvider:
    location: us-central1
    displayName: A tenth of all calls
    analysisPercentage: 0.1
