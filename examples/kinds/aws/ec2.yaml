apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: KeyPair
metadata:
  name: deploy
spec:
  forProvider:
    region: us-east-1
    publicKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f deploy
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: LaunchTemplate
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    imageId: ami-0123456789abcdef0
    instanceType: t3.micro
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: Instance
metadata:
  name: bastion
spec:
  forProvider:
    region: us-east-1
    ami: ami-0123456789abcdef0
    instanceType: t3.micro
    subnetIdRef: {name: shop-a}
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: EBSVolume
metadata:
  name: data
spec:
  forProvider:
    region: us-east-1
    availabilityZone: us-east-1a
    size: 20
    type: gp3
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: EBSSnapshot
metadata:
  name: data
spec:
  forProvider:
    region: us-east-1
    volumeIdRef: {name: data}
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: VolumeAttachment
metadata:
  name: data
spec:
  forProvider:
    region: us-east-1
    deviceName: /dev/sdf
    instanceIdRef: {name: bastion}
    volumeIdRef: {name: data}
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: EBSEncryptionByDefault
metadata:
  name: account
spec:
  forProvider:
    region: us-east-1
    enabled: true
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: NetworkInterface
metadata:
  name: proxy
spec:
  forProvider:
    region: us-east-1
    subnetIdRef: {name: shop-a}
    description: A fixed address for the proxy
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: NetworkInterfaceSgAttachment
metadata:
  name: proxy-admin
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef: {name: admin}
  fieldsFrom:
    - field: networkInterfaceId
      apiVersion: ec2.aws.holdfast.dev/v1beta1
      kind: NetworkInterface
      name: proxy
      fieldPath: status.atProvider.id
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: EIP
metadata:
  name: proxy
spec:
  forProvider:
    region: us-east-1
    domain: vpc
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: EIPAssociation
metadata:
  name: proxy
spec:
  forProvider:
    region: us-east-1
    allocationIdRef: {name: proxy}
  fieldsFrom:
    - field: networkInterfaceId
      apiVersion: ec2.aws.holdfast.dev/v1beta1
      kind: NetworkInterface
      name: proxy
      fieldPath: status.atProvider.id
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: EBSSnapshotCopy
metadata:
  name: data
spec:
  forProvider:
    region: us-east-1
    sourceSnapshotIdRef: {name: data}
    sourceRegion: us-east-1
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: Host
metadata:
  name: licensed
spec:
  forProvider:
    region: us-east-1
    availabilityZone: us-east-1a
    instanceType: m5.large
