apiVersion: s3.aws.holdfast.dev/v1beta1
kind: Bucket
metadata:
  name: shop-assets
spec:
  forProvider:
    region: us-east-1
    tags: {team: shop}
---
apiVersion: s3.aws.holdfast.dev/v1beta1
kind: Bucket
metadata:
  name: shop-archive
spec:
  forProvider:
    region: us-east-1
    objectLockEnabled: true
---
apiVersion: s3.aws.holdfast.dev/v1beta1
kind: BucketPolicy
metadata:
  name: shop-assets
spec:
  forProvider:
    region: us-east-1
    bucketRef: {name: shop-assets}
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Deny",
          "Principal": "*",
          "Action": "s3:DeleteObjectVersion",
          "Resource": "arn:aws:s3:::shop-assets/*"
        }]
      }
---
apiVersion: s3.aws.holdfast.dev/v1beta1
kind: BucketVersioning
metadata:
  name: shop-assets
spec:
  forProvider:
    region: us-east-1
    bucketRef: {name: shop-assets}
    versioningConfiguration: {status: Enabled}
---
apiVersion: s3.aws.holdfast.dev/v1beta1
kind: BucketPublicAccessBlock
metadata:
  name: shop-assets
spec:
  forProvider:
    region: us-east-1
    bucketRef: {name: shop-assets}
    blockPublicAcls: true
    blockPublicPolicy: true
    ignorePublicAcls: true
    restrictPublicBuckets: true
---
apiVersion: s3.aws.holdfast.dev/v1beta1
kind: BucketServerSideEncryptionConfiguration
metadata:
  name: shop-assets
spec:
  forProvider:
    region: us-east-1
    bucketRef: {name: shop-assets}
    rule:
      - applyServerSideEncryptionByDefault: {sseAlgorithm: AES256}
---
apiVersion: s3.aws.holdfast.dev/v1beta1
kind: BucketLifecycleConfiguration
metadata:
  name: shop-assets
spec:
  forProvider:
    region: us-east-1
    bucketRef: {name: shop-assets}
    rule:
      - id: expire-uploads
        status: Enabled
        filter: [{prefix: uploads/}]
        expiration: [{days: 30}]
---
apiVersion: s3.aws.holdfast.dev/v1beta1
kind: BucketCorsConfiguration
metadata:
  name: shop-assets
spec:
  forProvider:
    region: us-east-1
    bucketRef: {name: shop-assets}
    corsRule:
      - allowedMethods: [GET]
        allowedOrigins: ["https://shop.example"]
---
apiVersion: s3.aws.holdfast.dev/v1beta1
kind: BucketOwnershipControls
metadata:
  name: shop-assets
spec:
  forProvider:
    region: us-east-1
    bucketRef: {name: shop-assets}
    rule: {objectOwnership: BucketOwnerPreferred}
---
apiVersion: s3.aws.holdfast.dev/v1beta1
kind: BucketACL
metadata:
  name: shop-archive
spec:
  forProvider:
    region: us-east-1
    bucketRef: {name: shop-archive}
    acl: log-delivery-write
---
apiVersion: s3.aws.holdfast.dev/v1beta1
kind: BucketLogging
metadata:
  name: shop-assets
spec:
  forProvider:
    region: us-east-1
    bucketRef: {name: shop-assets}
    targetPrefix: access/
  fieldsFrom:
    - field: targetBucket
      apiVersion: s3.aws.holdfast.dev/v1beta1
      kind: BucketACL
      name: shop-archive
      fieldPath: status.atProvider.bucket
---
apiVersion: s3.aws.holdfast.dev/v1beta1
kind: BucketWebsiteConfiguration
metadata:
  name: shop-assets
spec:
  forProvider:
    region: us-east-1
    bucketRef: {name: shop-assets}
    indexDocument: {suffix: index.html}
---
apiVersion: s3.aws.holdfast.dev/v1beta1
kind: BucketNotification
metadata:
  name: shop-assets
spec:
  forProvider:
    region: us-east-1
    bucketRef: {name: shop-assets}
    topic:
      - id: deletions
        topicArnRef: {name: alerts}
        events: ["s3:ObjectRemoved:*"]
---
apiVersion: s3.aws.holdfast.dev/v1beta1
kind: BucketAccelerateConfiguration
metadata:
  name: shop-assets
spec:
  forProvider:
    region: us-east-1
    bucketRef: {name: shop-assets}
    status: Enabled
---
apiVersion: s3.aws.holdfast.dev/v1beta1
kind: BucketObjectLockConfiguration
metadata:
  name: shop-archive
spec:
  forProvider:
    region: us-east-1
    bucketRef: {name: shop-archive}
    rule:
      defaultRetention: {mode: GOVERNANCE, days: 30}
---
# The bucket comes from its versioning, which replication needs.
apiVersion: s3.aws.holdfast.dev/v1beta1
kind: BucketReplicationConfiguration
metadata:
  name: shop-assets
spec:
  forProvider:
    region: us-east-1
    roleRef: {name: app}
    rule:
      - id: everything
        status: Enabled
        destination: {bucket: "arn:aws:s3:::shop-assets-copy"}
  fieldsFrom:
    - field: bucket
      apiVersion: s3.aws.holdfast.dev/v1beta1
      kind: BucketVersioning
      name: shop-assets
      fieldPath: status.atProvider.bucket
---
apiVersion: s3.aws.holdfast.dev/v1beta1
kind: Bucket
metadata:
  name: shop-site
spec:
  forProvider:
    region: us-east-1
---
apiVersion: s3.aws.holdfast.dev/v1beta1
kind: Object
metadata:
  name: robots
spec:
  forProvider:
    region: us-east-1
    bucketRef: {name: shop-site}
    key: robots.txt
    content: "User-agent: *"
    contentType: text/plain
---
apiVersion: s3control.aws.holdfast.dev/v1beta1
kind: AccessPoint
metadata:
  name: reports
spec:
  forProvider:
    region: us-east-1
    name: reports
    bucketRef: {name: shop-archive}
---
apiVersion: s3control.aws.holdfast.dev/v1beta1
kind: AccountPublicAccessBlock
metadata:
  name: account
spec:
  forProvider:
    blockPublicAcls: true
