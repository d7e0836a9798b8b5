apiVersion: ecr.aws.holdfast.dev/v1beta1
kind: Repository
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    imageTagMutability: IMMUTABLE
    imageScanningConfiguration: {scanOnPush: true}
---
apiVersion: ecr.aws.holdfast.dev/v1beta1
kind: LifecyclePolicy
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    repositoryRef: {name: shop}
    policy: |
      {
        "rules": [{
          "rulePriority": 1,
          "selection": {"tagStatus": "any", "countType": "imageCountMoreThan", "countNumber": 50},
          "action": {"type": "expire"}
        }]
      }
---
apiVersion: ecr.aws.holdfast.dev/v1beta1
kind: RepositoryPolicy
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    repositoryRef: {name: shop}
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"AWS": "arn:aws:iam::123456789012:root"},
          "Action": "ecr:BatchGetImage"
        }]
      }
---
apiVersion: ecr.aws.holdfast.dev/v1beta1
kind: RegistryPolicy
metadata:
  name: account
spec:
  forProvider:
    region: us-east-1
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"AWS": "arn:aws:iam::123456789012:root"},
          "Action": "ecr:ReplicateImage",
          "Resource": "*"
        }]
      }
---
apiVersion: ecr.aws.holdfast.dev/v1beta1
kind: RegistryScanningConfiguration
metadata:
  name: account
spec:
  forProvider:
    region: us-east-1
    scanType: ENHANCED
    rule:
      - scanFrequency: SCAN_ON_PUSH
        repositoryFilter: [{filter: "*", filterType: WILDCARD}]
---
apiVersion: ecr.aws.holdfast.dev/v1beta1
kind: ReplicationConfiguration
metadata:
  name: account
spec:
  forProvider:
    region: us-east-1
    replicationConfiguration:
      rule:
        - destination: [{region: eu-west-1, registryId: '123456789012'}]
