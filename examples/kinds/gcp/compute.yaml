apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: Disk
metadata:
  name: data
spec:
  forProvider:
    zone: us-central1-a
    size: 50
    type: pd-balanced
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: RegionDisk
metadata:
  name: shared
spec:
  forProvider:
    region: us-central1
    size: 200
    replicaZones: [us-central1-a, us-central1-b]
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: Snapshot
metadata:
  name: data
spec:
  forProvider:
    zone: us-central1-a
    sourceDiskRef: {name: data}
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: Image
metadata:
  name: base
spec:
  forProvider:
    sourceDiskRef: {name: data}
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: ResourcePolicy
metadata:
  name: nightly
spec:
  forProvider:
    region: us-central1
    snapshotSchedulePolicy: {schedule: {dailySchedule: {daysInCycle: 1, startTime: '04:00'}}}
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: InstanceTemplate
metadata:
  name: worker
spec:
  forProvider:
    name: worker
    machineType: e2-small
    disk: [{source: worker-boot, boot: true}]
    networkInterface: [{networkRef: {name: shop}}]
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: Disk
metadata:
  name: bastion
spec:
  forProvider:
    zone: us-central1-a
    size: 10
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: Instance
metadata:
  name: bastion
spec:
  forProvider:
    zone: us-central1-a
    machineType: e2-small
    bootDisk: {autoDelete: false}
    networkInterface: [{subnetworkRef: {name: shop}}]
  fieldsFrom:
    - field: bootDisk.source
      apiVersion: compute.gcp.holdfast.dev/v1beta1
      kind: Disk
      name: bastion
      fieldPath: status.atProvider.selfLink
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: InstanceGroup
metadata:
  name: legacy
spec:
  forProvider:
    zone: us-central1-a
    description: Machines that no template made
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: NodeTemplate
metadata:
  name: licensed
spec:
  forProvider:
    region: us-central1
    nodeType: n2-node-80-640
