apiVersion: configservice.aws.holdfast.dev/v1beta1
kind: ConfigurationRecorder
metadata:
  name: account
spec:
  forProvider:
    region: us-east-1
    roleArnRef: {name: app}
---
apiVersion: configservice.aws.holdfast.dev/v1beta1
kind: ConfigRule
metadata:
  name: versioned-buckets
spec:
  forProvider:
    region: us-east-1
    source:
      owner: AWS
      sourceIdentifier: S3_BUCKET_VERSIONING_ENABLED
---
apiVersion: configservice.aws.holdfast.dev/v1beta1
kind: ConfigurationAggregator
metadata:
  name: company
spec:
  forProvider:
    region: us-east-1
    accountAggregationSource: {accountIds: ['123456789012'], regions: [us-east-1]}
---
apiVersion: config.aws.holdfast.dev/v1beta1
kind: AggregateAuthorization
metadata:
  name: audit
spec:
  forProvider:
    accountId: '123456789012'
    authorizedAwsRegion: us-east-1
---
apiVersion: config.aws.holdfast.dev/v1beta1
kind: RetentionConfiguration
metadata:
  name: account
spec:
  forProvider:
    region: us-east-1
    retentionPeriodInDays: 90
