apiVersion: servicebus.azure.holdfast.dev/v1beta1
kind: ServiceBusNamespace
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    name: shop-bus
    sku: Standard
---
apiVersion: servicebus.azure.holdfast.dev/v1beta1
kind: Queue
metadata:
  name: orders
spec:
  forProvider:
    namespaceIdRef: {name: shop}
---
apiVersion: servicebus.azure.holdfast.dev/v1beta1
kind: Topic
metadata:
  name: events
spec:
  forProvider:
    namespaceIdRef: {name: shop}
---
apiVersion: servicebus.azure.holdfast.dev/v1beta1
kind: Subscription
metadata:
  name: billing
spec:
  forProvider:
    topicIdRef: {name: events}
    maxDeliveryCount: 10
---
apiVersion: eventhub.azure.holdfast.dev/v1beta1
kind: EventHubNamespace
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    name: shop-hubs
    sku: Standard
---
apiVersion: eventhub.azure.holdfast.dev/v1beta1
kind: EventHub
metadata:
  name: clicks
spec:
  forProvider:
    namespaceIdRef: {name: shop}
    partitionCount: 2
    messageRetention: 1
---
apiVersion: eventhub.azure.holdfast.dev/v1beta1
kind: ConsumerGroup
metadata:
  name: reports
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    namespaceNameRef: {name: shop}
    eventhubNameRef: {name: clicks}
---
apiVersion: eventgrid.azure.holdfast.dev/v1beta1
kind: Topic
metadata:
  name: orders
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
---
apiVersion: eventgrid.azure.holdfast.dev/v1beta1
kind: Domain
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
---
apiVersion: relay.azure.holdfast.dev/v1beta1
kind: EventRelayNamespace
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    name: shop-relay
    skuName: Standard
---
apiVersion: relay.azure.holdfast.dev/v1beta1
kind: HybridConnection
metadata:
  name: warehouse
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    name: warehouse
    relayNamespaceNameRef: {name: shop}
