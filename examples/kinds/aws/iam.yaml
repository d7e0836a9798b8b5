# One role stands in for all that the other examples need. Give each service a role of its own.
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: Role
metadata:
  name: app
spec:
  forProvider:
    assumeRolePolicy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"Service": ["ec2.amazonaws.com", "lambda.amazonaws.com"]},
          "Action": "sts:AssumeRole"
        }]
      }
---
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: Policy
metadata:
  name: read-assets
spec:
  forProvider:
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Action": "s3:GetObject",
          "Resource": "arn:aws:s3:::shop-assets/*"
        }]
      }
---
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: RolePolicyAttachment
metadata:
  name: app-read-assets
spec:
  forProvider:
    roleRef: {name: app}
    policyArnRef: {name: read-assets}
---
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: RolePolicy
metadata:
  name: write-logs
spec:
  forProvider:
    roleRef: {name: app}
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Action": "logs:PutLogEvents",
          "Resource": "*"
        }]
      }
---
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: InstanceProfile
metadata:
  name: app
spec:
  forProvider:
    roleRef: {name: app}
---
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: User
metadata:
  name: deploy
spec:
  forProvider:
    path: /robots/
---
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: UserPolicy
metadata:
  name: push-images
spec:
  forProvider:
    name: push-images
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Action": "ecr:PutImage",
          "Resource": "*"
        }]
      }
  fieldsFrom:
    - field: user
      apiVersion: iam.aws.holdfast.dev/v1beta1
      kind: User
      name: deploy
      fieldPath: status.atProvider.name
---
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: UserPolicyAttachment
metadata:
  name: deploy-read-assets
spec:
  forProvider:
    userRef: {name: deploy}
    policyArnRef: {name: read-assets}
---
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: AccessKey
metadata:
  name: deploy
spec:
  forProvider:
    userRef: {name: deploy}
---
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: UserLoginProfile
metadata:
  name: deploy
spec:
  forProvider:
    userRef: {name: deploy}
---
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: Group
metadata:
  name: developers
spec:
  forProvider:
    path: /teams/
---
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: GroupPolicy
metadata:
  name: read-logs
spec:
  forProvider:
    name: read-logs
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Action": "logs:GetLogEvents",
          "Resource": "*"
        }]
      }
  fieldsFrom:
    - field: group
      apiVersion: iam.aws.holdfast.dev/v1beta1
      kind: Group
      name: developers
      fieldPath: status.atProvider.name
---
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: GroupPolicyAttachment
metadata:
  name: developers-read-assets
spec:
  forProvider:
    groupRef: {name: developers}
    policyArnRef: {name: read-assets}
---
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: UserGroupMembership
metadata:
  name: deploy
spec:
  forProvider:
    userRef: {name: deploy}
    groupRefs: [{name: developers}]
---
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: OpenIDConnectProvider
metadata:
  name: ci
spec:
  forProvider:
    url: https://ci.example.com
    clientIdList: [sts.amazonaws.com]
    thumbprintList: [0123456789abcdef0123456789abcdef01234567]
---
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: AccountAlias
metadata:
  name: shop
spec:
  forProvider: {}
---
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: AccountPasswordPolicy
metadata:
  name: account
spec:
  forProvider:
    minimumPasswordLength: 14
    requireSymbols: true
---
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: Group
metadata:
  name: support
spec:
  forProvider: {}
---
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: User
metadata:
  name: ana
spec:
  forProvider: {}
---
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: GroupMembership
metadata:
  name: support
spec:
  forProvider:
    name: support
    groupRef: {name: support}
    userRefs: [{name: ana}]
---
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: ServiceLinkedRole
metadata:
  name: scaling
spec:
  forProvider:
    awsServiceName: autoscaling.amazonaws.com
---
apiVersion: iam.aws.holdfast.dev/v1beta1
kind: UserSSHKey
metadata:
  name: deploy
spec:
  forProvider:
    usernameRef: {name: deploy}
    encoding: SSH
    publicKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
