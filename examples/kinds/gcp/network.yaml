apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: Network
metadata:
  name: shop
spec:
  forProvider:
    autoCreateSubnetworks: false
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: Network
metadata:
  name: partner
spec:
  forProvider:
    autoCreateSubnetworks: false
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: Subnetwork
metadata:
  name: shop
spec:
  forProvider:
    region: us-central1
    networkRef: {name: shop}
    ipCidrRange: 10.0.0.0/20
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: SubnetworkIAMMember
metadata:
  name: users
spec:
  forProvider:
    region: us-central1
    subnetworkRef: {name: shop}
    role: roles/compute.networkUser
    member: group:platform@shop.example
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: NetworkPeering
metadata:
  name: partner
spec:
  forProvider:
    networkRef: {name: partner}
    peerNetworkRef: {name: shop}
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: Address
metadata:
  name: egress
spec:
  forProvider:
    region: us-central1
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: Route
metadata:
  name: internet
spec:
  forProvider:
    networkRef: {name: shop}
    destRange: 0.0.0.0/0
    nextHopGateway: default-internet-gateway
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: Router
metadata:
  name: shop
spec:
  forProvider:
    region: us-central1
    networkRef: {name: shop}
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: RouterNAT
metadata:
  name: egress
spec:
  forProvider:
    region: us-central1
    routerRef: {name: shop}
    natIpAllocateOption: AUTO_ONLY
    sourceSubnetworkIpRangesToNat: ALL_SUBNETWORKS_ALL_IP_RANGES
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: NetworkAttachment
metadata:
  name: producers
spec:
  forProvider:
    name: producers
    region: us-central1
    connectionPreference: ACCEPT_AUTOMATIC
  fieldsFrom:
    - field: subnetworks[0]
      apiVersion: compute.gcp.holdfast.dev/v1beta1
      kind: Subnetwork
      name: shop
      fieldPath: status.atProvider.selfLink
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: VPNGateway
metadata:
  name: classic
spec:
  forProvider:
    region: us-central1
    networkRef: {name: shop}
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: HaVPNGateway
metadata:
  name: office
spec:
  forProvider:
    region: us-central1
    networkRef: {name: shop}
---
apiVersion: compute.gcp.holdfast.dev/v1beta1
kind: ExternalVPNGateway
metadata:
  name: office
spec:
  forProvider:
    redundancyType: SINGLE_IP_INTERNALLY_REDUNDANT
    interface: [{id: 0, ipAddress: 203.0.113.30}]
---
apiVersion: vpcaccess.gcp.holdfast.dev/v1beta1
kind: Connector
metadata:
  name: serverless
spec:
  forProvider:
    region: us-central1
    networkRef: {name: shop}
    ipCidrRange: 10.8.0.0/28
    minInstances: 2
    maxInstances: 3
