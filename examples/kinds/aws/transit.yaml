apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: TransitGateway
metadata:
  name: hub
spec:
  forProvider:
    region: us-east-1
    description: Joins the VPCs
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: TransitGatewayRouteTable
metadata:
  name: spokes
spec:
  forProvider:
    region: us-east-1
    transitGatewayIdRef: {name: hub}
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: TransitGatewayRoute
metadata:
  name: drop-lab
spec:
  forProvider:
    region: us-east-1
    transitGatewayRouteTableIdRef: {name: spokes}
    destinationCidrBlock: 10.9.0.0/16
    blackhole: true
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: CustomerGateway
metadata:
  name: warehouse
spec:
  forProvider:
    region: us-east-1
    type: ipsec.1
    bgpAsn: "65000"
    ipAddress: 198.51.100.1
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: VPNGateway
metadata:
  name: office
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: office}
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: TransitGatewayPeeringAttachment
metadata:
  name: europe
spec:
  forProvider:
    region: us-east-1
    transitGatewayIdRef: {name: hub}
    peerRegion: eu-west-1
    peerTransitGatewayId: tgw-0123456789abcdef0
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: VPNConnection
metadata:
  name: warehouse
spec:
  forProvider:
    region: us-east-1
    customerGatewayIdRef: {name: warehouse}
    transitGatewayIdRef: {name: hub}
    type: ipsec.1
