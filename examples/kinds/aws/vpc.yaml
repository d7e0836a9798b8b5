apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: VPC
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.0.0.0/16
    enableDnsHostnames: true
    tags: {Name: shop}
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: VPC
metadata:
  name: office
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.1.0.0/16
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: Subnet
metadata:
  name: shop-a
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: shop}
    availabilityZone: us-east-1a
    cidrBlock: 10.0.1.0/24
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: Subnet
metadata:
  name: shop-b
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: shop}
    availabilityZone: us-east-1b
    cidrBlock: 10.0.2.0/24
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: InternetGateway
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: shop}
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: EgressOnlyInternetGateway
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: shop}
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: EIP
metadata:
  name: nat
spec:
  forProvider:
    region: us-east-1
    domain: vpc
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: NATGateway
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    allocationIdRef: {name: nat}
    subnetIdRef: {name: shop-a}
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: RouteTable
metadata:
  name: public
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: shop}
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: Route
metadata:
  name: internet
spec:
  forProvider:
    region: us-east-1
    routeTableIdRef: {name: public}
    destinationCidrBlock: 0.0.0.0/0
    gatewayIdRef: {name: shop}
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: RouteTableAssociation
metadata:
  name: public-a
spec:
  forProvider:
    region: us-east-1
    routeTableIdRef: {name: public}
    subnetIdRef: {name: shop-a}
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: NetworkACL
metadata:
  name: private
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: shop}
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: NetworkACLRule
metadata:
  name: private-https
spec:
  forProvider:
    region: us-east-1
    networkAclIdRef: {name: private}
    ruleNumber: 100
    protocol: tcp
    ruleAction: allow
    cidrBlock: 10.0.0.0/16
    fromPort: 443
    toPort: 443
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: VPCDHCPOptions
metadata:
  name: office
spec:
  forProvider:
    region: us-east-1
    domainName: office.example
    domainNameServers: [AmazonProvidedDNS]
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: VPCDHCPOptionsAssociation
metadata:
  name: office
spec:
  forProvider:
    region: us-east-1
    dhcpOptionsIdRef: {name: office}
    vpcIdRef: {name: office}
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: VPCEndpoint
metadata:
  name: s3
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: shop}
    serviceName: com.amazonaws.us-east-1.s3
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: VPCEndpointRouteTableAssociation
metadata:
  name: s3-public
spec:
  forProvider:
    region: us-east-1
    vpcEndpointIdRef: {name: s3}
    routeTableIdRef: {name: public}
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: VPCPeeringConnection
metadata:
  name: shop-office
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: shop}
    peerVpcIdRef: {name: office}
    autoAccept: true
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: FlowLog
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: shop}
    trafficType: REJECT
    logDestinationRef: {name: app}
    iamRoleArnRef: {name: app}
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: ManagedPrefixList
metadata:
  name: partners
spec:
  forProvider:
    region: us-east-1
    name: partners
    addressFamily: IPv4
    maxEntries: 10
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: ManagedPrefixListEntry
metadata:
  name: warehouse
spec:
  forProvider:
    region: us-east-1
    prefixListIdRef: {name: partners}
    cidr: 198.51.100.0/24
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: VPC
metadata:
  name: lab
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.2.0.0/16
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: Subnet
metadata:
  name: lab
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: lab}
    availabilityZone: us-east-1a
    cidrBlock: 10.2.1.0/24
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: VPCIPv4CidrBlockAssociation
metadata:
  name: lab
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: lab}
    cidrBlock: 10.3.0.0/16
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: VPCIPv6CidrBlockAssociation
metadata:
  name: lab
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: lab}
    assignGeneratedIpv6CidrBlock: true
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: SubnetCidrReservation
metadata:
  name: lab
spec:
  forProvider:
    region: us-east-1
    subnetIdRef: {name: lab}
    cidrBlock: 10.2.1.16/28
    reservationType: prefix
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: CarrierGateway
metadata:
  name: lab
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: lab}
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: NetworkInterface
metadata:
  name: probe
spec:
  forProvider:
    region: us-east-1
    subnetIdRef: {name: lab}
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: TrafficMirrorFilter
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    description: Web traffic
---
apiVersion: ec2.aws.holdfast.dev/v1beta1
kind: TrafficMirrorTarget
metadata:
  name: probe
spec:
  forProvider:
    region: us-east-1
    networkInterfaceIdRef: {name: probe}
