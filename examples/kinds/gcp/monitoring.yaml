apiVersion: monitoring.gcp.holdfast.dev/v1beta1
kind: AlertPolicy
metadata:
  name: busy
spec:
  forProvider:
    displayName: Busy
    combiner: OR
    conditions:
      - displayName: CPU
        conditionThreshold:
          filter: metric.type="compute.googleapis.com/instance/cpu/utilization"
          comparison: COMPARISON_GT
          thresholdValue: 0.9
          duration: 300s
---
apiVersion: monitoring.gcp.holdfast.dev/v1beta1
kind: NotificationChannel
metadata:
  name: on-call
spec:
  forProvider:
    displayName: On call
    type: email
    labels: {email_address: on-call@shop.example}
---
apiVersion: monitoring.gcp.holdfast.dev/v1beta1
kind: UptimeCheckConfig
metadata:
  name: home
spec:
  forProvider:
    displayName: Home page
    timeout: 10s
    httpCheck: {path: /, port: 443, useSsl: true}
    resourceGroup: {resourceType: INSTANCE, groupIdRef: {name: web}}
---
apiVersion: monitoring.gcp.holdfast.dev/v1beta1
kind: Group
metadata:
  name: web
spec:
  forProvider:
    displayName: Web
    filter: resource.metadata.name=starts_with("web")
---
apiVersion: monitoring.gcp.holdfast.dev/v1beta1
kind: Dashboard
metadata:
  name: shop
spec:
  forProvider:
    dashboardJson: '{"displayName":"Shop","gridLayout":{}}'
---
apiVersion: monitoring.gcp.holdfast.dev/v1beta1
kind: MetricDescriptor
metadata:
  name: orders
spec:
  forProvider:
    type: custom.googleapis.com/shop/orders
    metricKind: GAUGE
    valueType: INT64
    displayName: Orders
    description: Open orders
---
apiVersion: monitoring.gcp.holdfast.dev/v1beta1
kind: CustomService
metadata:
  name: checkout
spec:
  forProvider:
    displayName: Checkout
---
apiVersion: monitoring.gcp.holdfast.dev/v1beta1
kind: SLO
metadata:
  name: checkout
spec:
  forProvider:
    serviceRef: {name: checkout}
    displayName: Most checkouts succeed
    goal: 0.99
    rollingPeriodDays: 28
    requestBasedSli:
      goodTotalRatio:
        goodServiceFilter: metric.type="custom.googleapis.com/shop/paid"
        totalServiceFilter: metric.type="custom.googleapis.com/shop/checkouts"
---
apiVersion: monitoring.gcp.holdfast.dev/v1beta1
kind: Service
metadata:
  name: web
spec:
  forProvider:
    displayName: Web
    basicService: {serviceType: CLOUD_RUN, serviceLabels: {service_name: web, location: us-central1}}
