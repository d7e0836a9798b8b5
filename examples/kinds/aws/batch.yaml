apiVersion: batch.aws.holdfast.dev/v1beta1
kind: ComputeEnvironment
metadata:
  name: reports
spec:
  forProvider:
    region: us-east-1
    type: UNMANAGED
    serviceRoleRef: {name: app}
---
apiVersion: batch.aws.holdfast.dev/v1beta1
kind: JobDefinition
metadata:
  name: report
spec:
  forProvider:
    region: us-east-1
    name: report
    type: container
    containerProperties: '{"image": "shop/report:1", "memory": 512, "vcpus": 1}'
---
apiVersion: batch.aws.holdfast.dev/v1beta1
kind: SchedulingPolicy
metadata:
  name: fair
spec:
  forProvider:
    region: us-east-1
    fairSharePolicy: {computeReservation: 1, shareDecaySeconds: 3600}
