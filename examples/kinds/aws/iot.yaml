apiVersion: iot.aws.holdfast.dev/v1beta1
kind: Thing
metadata:
  name: scanner
spec:
  forProvider:
    region: us-east-1
---
apiVersion: iot.aws.holdfast.dev/v1beta1
kind: ThingType
metadata:
  name: scanner
spec:
  forProvider:
    region: us-east-1
    name: scanner
---
apiVersion: iot.aws.holdfast.dev/v1beta1
kind: ThingGroup
metadata:
  name: warehouse
spec:
  forProvider:
    region: us-east-1
---
apiVersion: iot.aws.holdfast.dev/v1beta1
kind: ThingGroupMembership
metadata:
  name: scanner
spec:
  forProvider:
    region: us-east-1
  fieldsFrom:
    - field: thingName
      apiVersion: iot.aws.holdfast.dev/v1beta1
      kind: Thing
      name: scanner
      fieldPath: status.atProvider.name
    - field: thingGroupName
      apiVersion: iot.aws.holdfast.dev/v1beta1
      kind: ThingGroup
      name: warehouse
      fieldPath: status.atProvider.name
---
apiVersion: iot.aws.holdfast.dev/v1beta1
kind: BillingGroup
metadata:
  name: warehouse
spec:
  forProvider:
    region: us-east-1
    name: warehouse
---
apiVersion: iot.aws.holdfast.dev/v1beta1
kind: Policy
metadata:
  name: connect
spec:
  forProvider:
    region: us-east-1
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Action": "iot:Connect",
          "Resource": "*"
        }]
      }
---
apiVersion: iot.aws.holdfast.dev/v1beta1
kind: Certificate
metadata:
  name: scanner
spec:
  forProvider:
    region: us-east-1
    active: true
---
apiVersion: iot.aws.holdfast.dev/v1beta1
kind: PolicyAttachment
metadata:
  name: scanner
spec:
  forProvider:
    region: us-east-1
    policyRef: {name: connect}
    targetRef: {name: scanner}
---
apiVersion: iot.aws.holdfast.dev/v1beta1
kind: ThingPrincipalAttachment
metadata:
  name: scanner
spec:
  forProvider:
    region: us-east-1
    thingRef: {name: scanner}
    principalRef: {name: scanner}
---
apiVersion: iot.aws.holdfast.dev/v1beta1
kind: RoleAlias
metadata:
  name: scanners
spec:
  forProvider:
    region: us-east-1
    alias: scanners
    roleArnRef: {name: app}
