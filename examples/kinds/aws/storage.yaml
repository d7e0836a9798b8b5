apiVersion: efs.aws.holdfast.dev/v1beta1
kind: FileSystem
metadata:
  name: uploads
spec:
  forProvider:
    region: us-east-1
    encrypted: true
---
apiVersion: efs.aws.holdfast.dev/v1beta1
kind: MountTarget
metadata:
  name: uploads-a
spec:
  forProvider:
    region: us-east-1
    fileSystemIdRef: {name: uploads}
    subnetIdRef: {name: shop-a}
---
apiVersion: efs.aws.holdfast.dev/v1beta1
kind: AccessPoint
metadata:
  name: uploads
spec:
  forProvider:
    region: us-east-1
    fileSystemIdRef: {name: uploads}
    posixUser: {uid: 1000, gid: 1000}
---
apiVersion: efs.aws.holdfast.dev/v1beta1
kind: FileSystemPolicy
metadata:
  name: uploads
spec:
  forProvider:
    region: us-east-1
    fileSystemIdRef: {name: uploads}
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"AWS": "arn:aws:iam::123456789012:root"},
          "Action": "elasticfilesystem:ClientMount"
        }]
      }
---
apiVersion: backup.aws.holdfast.dev/v1beta1
kind: Vault
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
---
apiVersion: elasticache.aws.holdfast.dev/v1beta1
kind: SubnetGroup
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    subnetIdRefs: [{name: shop-a}, {name: shop-b}]
---
apiVersion: s3vectors.aws.holdfast.dev/v1beta1
kind: VectorBucket
metadata:
  name: search
spec:
  forProvider:
    region: us-east-1
    vectorBucketName: search
---
apiVersion: s3vectors.aws.holdfast.dev/v1beta1
kind: Index
metadata:
  name: products
spec:
  forProvider:
    region: us-east-1
    indexName: products
    vectorBucketNameRef: {name: search}
    dataType: float32
    dimension: 256
    distanceMetric: cosine
---
apiVersion: s3vectors.aws.holdfast.dev/v1beta1
kind: VectorBucketPolicy
metadata:
  name: search
spec:
  forProvider:
    region: us-east-1
    vectorBucketArnRef: {name: search}
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"AWS": "arn:aws:iam::123456789012:root"},
          "Action": "s3vectors:QueryVectors",
          "Resource": "*"
        }]
      }
---
apiVersion: transfer.aws.holdfast.dev/v1beta1
kind: Server
metadata:
  name: suppliers
spec:
  forProvider:
    region: us-east-1
    protocols: [SFTP]
---
apiVersion: transfer.aws.holdfast.dev/v1beta1
kind: User
metadata:
  name: mill
spec:
  forProvider:
    region: us-east-1
    serverIdRef: {name: suppliers}
    roleRef: {name: app}
---
apiVersion: transfer.aws.holdfast.dev/v1beta1
kind: SSHKey
metadata:
  name: mill
spec:
  forProvider:
    region: us-east-1
    serverIdRef: {name: suppliers}
    userNameRef: {name: mill}
    body: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
