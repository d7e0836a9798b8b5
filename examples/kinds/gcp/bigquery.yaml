apiVersion: bigquery.gcp.holdfast.dev/v1beta1
kind: Dataset
metadata:
  name: sales
spec:
  forProvider:
    datasetId: sales
    location: US
---
apiVersion: bigquery.gcp.holdfast.dev/v1beta1
kind: Table
metadata:
  name: orders
spec:
  forProvider:
    datasetIdRef: {name: sales}
    tableId: orders
    deletionProtection: false
    schema: '[{"name":"id","type":"STRING"}]'
---
apiVersion: bigquery.gcp.holdfast.dev/v1beta1
kind: Routine
metadata:
  name: net-price
spec:
  forProvider:
    datasetIdRef: {name: sales}
    routineId: net_price
    routineType: SCALAR_FUNCTION
    language: SQL
    definitionBody: 100 / 1.2
---
apiVersion: bigquery.gcp.holdfast.dev/v1beta1
kind: TableIAMMember
metadata:
  name: analysts
spec:
  forProvider:
    datasetIdRef: {name: sales}
    tableIdRef: {name: orders}
    role: roles/bigquery.dataViewer
    member: group:platform@shop.example
---
apiVersion: bigquery.gcp.holdfast.dev/v1beta1
kind: Reservation
metadata:
  name: batch
spec:
  forProvider:
    location: US
    slotCapacity: 100
    edition: ENTERPRISE
---
apiVersion: bigquery.gcp.holdfast.dev/v1beta1
kind: Connection
metadata:
  name: lake
spec:
  forProvider:
    location: US
    friendlyName: Lake
    cloudResource: {}
---
apiVersion: bigquery.gcp.holdfast.dev/v1beta1
kind: DataTransferConfig
metadata:
  name: nightly
spec:
  forProvider:
    location: US
    displayName: Nightly totals
    dataSourceId: scheduled_query
    schedule: every 24 hours
    params: {query: SELECT 1}
---
apiVersion: bigquery.gcp.holdfast.dev/v1beta1
kind: AnalyticsHubDataExchange
metadata:
  name: partners
spec:
  forProvider:
    location: US
    dataExchangeId: partners
    displayName: Partners
---
apiVersion: biglake.gcp.holdfast.dev/v1beta1
kind: Catalog
metadata:
  name: lake
spec:
  forProvider:
    name: lake
    location: US
---
apiVersion: biglake.gcp.holdfast.dev/v1beta1
kind: Database
metadata:
  name: events
spec:
  forProvider:
    name: events
    type: HIVE
    hiveOptions: {locationUri: 'gs://shop-lake/events'}
  fieldsFrom:
    - field: catalog
      apiVersion: biglake.gcp.holdfast.dev/v1beta1
      kind: Catalog
      name: lake
      fieldPath: status.atProvider.id
