apiVersion: network.azure.holdfast.dev/v1beta1
kind: DNSZone
metadata:
  name: shop
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    name: shop.example
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: DNSARecord
metadata:
  name: www
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    zoneNameRef: {name: shop}
    ttl: 300
    records: [203.0.113.10]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: DNSAAAARecord
metadata:
  name: www
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    zoneNameRef: {name: shop}
    ttl: 300
    records: ["2001:db8::10"]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: DNSCAARecord
metadata:
  name: issuers
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    zoneNameRef: {name: shop}
    ttl: 300
    record: [{flags: 0, tag: issue, value: ca.example}]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: DNSCNAMERecord
metadata:
  name: store
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    zoneNameRef: {name: shop}
    ttl: 300
    record: www.shop.example
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: DNSMXRecord
metadata:
  name: mail
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    zoneNameRef: {name: shop}
    ttl: 300
    record: [{preference: "10", exchange: mail.shop.example}]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: DNSNSRecord
metadata:
  name: labs
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    zoneNameRef: {name: shop}
    ttl: 300
    records: [ns1.labs.example.]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: DNSPTRRecord
metadata:
  name: gateway
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    zoneNameRef: {name: shop}
    ttl: 300
    records: [www.shop.example]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: DNSSRVRecord
metadata:
  name: sip
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    zoneNameRef: {name: shop}
    ttl: 300
    record: [{priority: 1, weight: 5, port: 5060, target: sip.shop.example}]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: DNSTXTRecord
metadata:
  name: spf
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    zoneNameRef: {name: shop}
    ttl: 300
    record: [{value: v=spf1 -all}]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: PrivateDNSZone
metadata:
  name: shop
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    name: shop.internal
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: PrivateDNSARecord
metadata:
  name: db
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    zoneNameRef: {name: shop}
    ttl: 300
    records: [10.0.1.10]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: PrivateDNSAAAARecord
metadata:
  name: db
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    zoneNameRef: {name: shop}
    ttl: 300
    records: ["fd00::10"]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: PrivateDNSCNAMERecord
metadata:
  name: primary
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    zoneNameRef: {name: shop}
    ttl: 300
    record: db.shop.internal
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: PrivateDNSMXRecord
metadata:
  name: mail
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    zoneNameRef: {name: shop}
    ttl: 300
    record: [{preference: 10, exchange: mail.shop.internal}]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: PrivateDNSPTRRecord
metadata:
  name: gateway
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    zoneNameRef: {name: shop}
    ttl: 300
    records: [db.shop.internal]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: PrivateDNSSRVRecord
metadata:
  name: ldap
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    zoneNameRef: {name: shop}
    ttl: 300
    record: [{priority: 1, weight: 5, port: 389, target: ldap.shop.internal}]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: PrivateDNSTXTRecord
metadata:
  name: owner
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    zoneNameRef: {name: shop}
    ttl: 300
    record: [{value: team=shop}]
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: PrivateDNSZoneVirtualNetworkLink
metadata:
  name: shop
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    privateDnsZoneNameRef: {name: shop}
    virtualNetworkIdRef: {name: shop}
---
apiVersion: network.azure.holdfast.dev/v1beta1
kind: PrivateDNSResolver
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    virtualNetworkIdRef: {name: shop}
