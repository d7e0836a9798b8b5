apiVersion: logging.gcp.holdfast.dev/v1beta1
kind: Metric
metadata:
  name: errors
spec:
  forProvider:
    filter: severity>=ERROR
    metricDescriptor: {metricKind: DELTA, valueType: INT64}
---
apiVersion: logging.gcp.holdfast.dev/v1beta1
kind: ProjectSink
metadata:
  name: archive
spec:
  forProvider:
    destination: storage.googleapis.com/shop-logs
    filter: severity>=WARNING
---
apiVersion: logging.gcp.holdfast.dev/v1beta1
kind: ProjectExclusion
metadata:
  name: debug
spec:
  forProvider:
    filter: severity=DEBUG
---
apiVersion: logging.gcp.holdfast.dev/v1beta1
kind: FolderSink
metadata:
  name: audit
spec:
  forProvider:
    folderRef: {name: shop}
    destination: storage.googleapis.com/shop-audit
---
apiVersion: logging.gcp.holdfast.dev/v1beta1
kind: SavedQuery
metadata:
  name: errors
spec:
  forProvider:
    name: errors
    parent: organizations/123456789012
    location: global
    displayName: Errors
    visibility: SHARED
    loggingQuery: {filter: severity>=ERROR}
