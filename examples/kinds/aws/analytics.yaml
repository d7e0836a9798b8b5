apiVersion: glue.aws.holdfast.dev/v1beta1
kind: CatalogDatabase
metadata:
  name: sales
spec:
  forProvider:
    region: us-east-1
    description: What was sold
---
apiVersion: glue.aws.holdfast.dev/v1beta1
kind: CatalogTable
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    databaseNameRef: {name: sales}
    tableType: EXTERNAL_TABLE
---
apiVersion: glue.aws.holdfast.dev/v1beta1
kind: Job
metadata:
  name: nightly
spec:
  forProvider:
    region: us-east-1
    roleArnRef: {name: app}
    command: {scriptLocation: "s3://shop-assets/nightly.py"}
---
apiVersion: glue.aws.holdfast.dev/v1beta1
kind: Crawler
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    databaseNameRef: {name: sales}
    roleRef: {name: app}
    s3Target: [{path: "s3://shop-assets/orders"}]
---
apiVersion: glue.aws.holdfast.dev/v1beta1
kind: Registry
metadata:
  name: events
spec:
  forProvider:
    region: us-east-1
    description: The schemas of events
---
apiVersion: glue.aws.holdfast.dev/v1beta1
kind: Workflow
metadata:
  name: nightly
spec:
  forProvider:
    region: us-east-1
    description: Loads the day's orders
---
apiVersion: athena.aws.holdfast.dev/v1beta1
kind: Workgroup
metadata:
  name: analysts
spec:
  forProvider:
    region: us-east-1
    description: Queries by hand
---
apiVersion: redshift.aws.holdfast.dev/v1beta1
kind: SubnetGroup
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    subnetIdRefs: [{name: shop-a}, {name: shop-b}]
---
apiVersion: resourcegroups.aws.holdfast.dev/v1beta1
kind: Group
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    resourceQuery:
      query: '{"ResourceTypeFilters": ["AWS::AllSupported"], "TagFilters": [{"Key": "team", "Values": ["shop"]}]}'
---
apiVersion: athena.aws.holdfast.dev/v1beta1
kind: NamedQuery
metadata:
  name: top-sellers
spec:
  forProvider:
    region: us-east-1
    name: top-sellers
    workgroupRef: {name: analysts}
    query: SELECT sku FROM orders LIMIT 10
  fieldsFrom:
    - field: database
      apiVersion: glue.aws.holdfast.dev/v1beta1
      kind: CatalogDatabase
      name: sales
      fieldPath: status.atProvider.name
---
apiVersion: athena.aws.holdfast.dev/v1beta1
kind: DataCatalog
metadata:
  name: partner
spec:
  forProvider:
    region: us-east-1
    description: A partner's tables
    type: GLUE
    parameters: {catalog-id: '123456789012'}
---
apiVersion: glue.aws.holdfast.dev/v1beta1
kind: Schema
metadata:
  name: order
spec:
  forProvider:
    region: us-east-1
    schemaName: order
    registryArnRef: {name: events}
    dataFormat: AVRO
    compatibility: NONE
    schemaDefinition: '{"type": "record", "name": "order", "fields": []}'
---
apiVersion: glue.aws.holdfast.dev/v1beta1
kind: SecurityConfiguration
metadata:
  name: plain
spec:
  forProvider:
    region: us-east-1
    encryptionConfiguration:
      cloudwatchEncryption: {cloudwatchEncryptionMode: DISABLED}
      jobBookmarksEncryption: {jobBookmarksEncryptionMode: DISABLED}
      s3Encryption: {s3EncryptionMode: SSE-S3}
---
apiVersion: glue.aws.holdfast.dev/v1beta1
kind: Trigger
metadata:
  name: by-hand
spec:
  forProvider:
    region: us-east-1
    type: ON_DEMAND
    actions: [{jobNameRef: {name: nightly}}]
---
apiVersion: glue.aws.holdfast.dev/v1beta1
kind: ResourcePolicy
metadata:
  name: catalog
spec:
  forProvider:
    region: us-east-1
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"AWS": "arn:aws:iam::123456789012:root"},
          "Action": "glue:GetTable",
          "Resource": "*"
        }]
      }
---
apiVersion: glue.aws.holdfast.dev/v1beta1
kind: DataCatalogEncryptionSettings
metadata:
  name: catalog
spec:
  forProvider:
    region: us-east-1
    dataCatalogEncryptionSettings:
      connectionPasswordEncryption: {returnConnectionPasswordEncrypted: false}
      encryptionAtRest:
        catalogEncryptionMode: SSE-KMS
        sseAwsKmsKeyIdRef: {name: shop}
---
apiVersion: emr.aws.holdfast.dev/v1beta1
kind: SecurityConfiguration
metadata:
  name: metadata
spec:
  forProvider:
    region: us-east-1
    configuration: '{"InstanceMetadataServiceConfiguration": {"MinimumInstanceMetadataServiceVersion": 2}}'
---
apiVersion: lakeformation.aws.holdfast.dev/v1beta1
kind: Resource
metadata:
  name: archive
spec:
  forProvider:
    region: us-east-1
  fieldsFrom:
    - field: arn
      apiVersion: s3.aws.holdfast.dev/v1beta1
      kind: Bucket
      name: shop-archive
      fieldPath: status.atProvider.arn
---
apiVersion: redshift.aws.holdfast.dev/v1beta1
kind: ParameterGroup
metadata:
  name: reports
spec:
  forProvider:
    region: us-east-1
    name: reports
    family: redshift-1.0
---
apiVersion: timestreamwrite.aws.holdfast.dev/v1beta1
kind: Database
metadata:
  name: metrics
spec:
  forProvider:
    region: us-east-1
---
apiVersion: timestreamwrite.aws.holdfast.dev/v1beta1
kind: Table
metadata:
  name: latency
spec:
  forProvider:
    region: us-east-1
    databaseNameRef: {name: metrics}
    tableName: latency
---
apiVersion: quicksight.aws.holdfast.dev/v1beta1
kind: Group
metadata:
  name: analysts
spec:
  forProvider:
    region: us-east-1
    groupName: analysts
---
apiVersion: quicksight.aws.holdfast.dev/v1beta1
kind: User
metadata:
  name: ana
spec:
  forProvider:
    region: us-east-1
    email: ana@shop.example
    identityType: QUICKSIGHT
    userName: ana
    userRole: READER
