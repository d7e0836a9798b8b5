apiVersion: network.azure.holdfast.dev/v1beta1
kind: LoadBalancer
metadata:
  name: web
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: LoadBalancerBackendAddressPool
metadata:
  name: web
spec:
  forProvider:
    loadbalancerIdRef: {name: web}
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: LoadBalancerProbe
metadata:
  name: http
spec:
  forProvider:
    loadbalancerIdRef: {name: web}
    port: 80
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: TrafficManagerProfile
metadata:
  name: shop
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    trafficRoutingMethod: Weighted
    dnsConfig: {relativeName: shop, ttl: 60}
    monitorConfig: {port: 443, protocol: TCP}
