apiVersion: network.azure.holdfast.dev/v1beta1
kind: VirtualNetwork
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    addressSpace: [10.0.0.0/16]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: VirtualNetwork
metadata:
  name: office
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    addressSpace: [10.1.0.0/16]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: VirtualNetwork
metadata:
  name: edge
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    addressSpace: [10.2.0.0/16]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: Subnet
metadata:
  name: web
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    virtualNetworkNameRef: {name: shop}
    addressPrefixes: [10.0.1.0/24]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: Subnet
metadata:
  name: desks
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    virtualNetworkNameRef: {name: office}
    addressPrefixes: [10.1.1.0/24]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: Subnet
metadata:
  name: outbound
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    virtualNetworkNameRef: {name: edge}
    addressPrefixes: [10.2.1.0/24]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: SecurityGroup
metadata:
  name: web
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: SecurityRule
metadata:
  name: https
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    networkSecurityGroupNameRef: {name: web}
    access: Allow
    direction: Inbound
    priority: 100
    protocol: Tcp
    sourceAddressPrefix: "*"
    sourcePortRange: "*"
    destinationAddressPrefix: "*"
    destinationPortRange: "443"
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: RouteTable
metadata:
  name: office
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: Route
metadata:
  name: internet
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    routeTableNameRef: {name: office}
    addressPrefix: 0.0.0.0/0
    nextHopType: Internet
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: SubnetNetworkSecurityGroupAssociation
metadata:
  name: web
spec:
  forProvider:
    subnetIdRef: {name: web}
    networkSecurityGroupIdRef: {name: web}
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: SubnetRouteTableAssociation
metadata:
  name: desks
spec:
  forProvider:
    subnetIdRef: {name: desks}
    routeTableIdRef: {name: office}
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: PublicIP
metadata:
  name: outbound
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    allocationMethod: Static
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: PublicIPPrefix
metadata:
  name: outbound
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: NATGateway
metadata:
  name: outbound
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: NATGatewayPublicIPAssociation
metadata:
  name: outbound
spec:
  forProvider:
    natGatewayIdRef: {name: outbound}
    publicIpAddressIdRef: {name: outbound}
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: SubnetNATGatewayAssociation
metadata:
  name: outbound
spec:
  forProvider:
    subnetIdRef: {name: outbound}
    natGatewayIdRef: {name: outbound}
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: NetworkInterface
metadata:
  name: web
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    ipConfiguration: [{name: primary, privateIpAddressAllocation: Dynamic, subnetIdRef: {name: desks}}]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: NetworkInterfaceSecurityGroupAssociation
metadata:
  name: web
spec:
  forProvider:
    networkInterfaceIdRef: {name: web}
    networkSecurityGroupIdRef: {name: web}
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: VirtualNetwork
metadata:
  name: hub
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    addressSpace: [10.3.0.0/16]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: VirtualNetworkPeering
metadata:
  name: hub-to-shop
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    virtualNetworkNameRef: {name: hub}
    remoteVirtualNetworkIdRef: {name: shop}
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: ApplicationSecurityGroup
metadata:
  name: web
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: IPGroup
metadata:
  name: office
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    cidrs: [10.1.0.0/16]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: DDoSProtectionPlan
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: Watcher
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: LocalNetworkGateway
metadata:
  name: office
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    gatewayAddress: 203.0.113.1
    addressSpace: [192.168.0.0/16]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: RouteFilter
metadata:
  name: peering
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: VirtualWAN
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: SubnetServiceEndpointStoragePolicy
metadata:
  name: web
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
