apiVersion: operationalinsights.azure.holdfast.dev/v1beta1
kind: Workspace
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
---
apiVersion: operationalinsights.azure.holdfast.dev/v1beta1
kind: LogAnalyticsSavedSearch
metadata:
  name: errors
spec:
  forProvider:
    logAnalyticsWorkspaceIdRef: {name: shop}
    category: Shop
    displayName: Errors
    query: AppExceptions
---
apiVersion: operationalinsights.azure.holdfast.dev/v1beta1
kind: LogAnalyticsQueryPack
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
---
apiVersion: insights.azure.holdfast.dev/v1beta1
kind: MonitorActionGroup
metadata:
  name: oncall
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    shortName: oncall
---
apiVersion: insights.azure.holdfast.dev/v1beta1
kind: MonitorDataCollectionEndpoint
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
---
apiVersion: insights.azure.holdfast.dev/v1beta1
kind: MonitorPrivateLinkScope
metadata:
  name: shop
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
---
apiVersion: insights.azure.holdfast.dev/v1beta1
kind: MonitorWorkspace
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
