apiVersion: route53.aws.holdfast.dev/v1beta1
kind: Zone
metadata:
  name: shop
spec:
  forProvider:
    name: shop.example
---
apiVersion: route53.aws.holdfast.dev/v1beta1
kind: Record
metadata:
  name: www
spec:
  forProvider:
    zoneIdRef: {name: shop}
    name: www.shop.example
    type: A
    ttl: 300
    records: [203.0.113.10]
---
apiVersion: kms.aws.holdfast.dev/v1beta1
kind: Key
metadata:
  name: dnssec
spec:
  forProvider:
    region: us-east-1
    customerMasterKeySpec: ECC_NIST_P256
    keyUsage: SIGN_VERIFY
---
apiVersion: route53.aws.holdfast.dev/v1beta1
kind: KeySigningKey
metadata:
  name: shop
spec:
  forProvider:
    hostedZoneIdRef: {name: shop}
    keyManagementServiceArnRef: {name: dnssec}
    name: shop
---
# The zone's id comes from its key, because signing cannot start before there is one.
apiVersion: route53.aws.holdfast.dev/v1beta1
kind: HostedZoneDNSSEC
metadata:
  name: shop
spec:
  forProvider: {}
  fieldsFrom:
    - field: hostedZoneId
      apiVersion: route53.aws.holdfast.dev/v1beta1
      kind: KeySigningKey
      name: shop
      fieldPath: status.atProvider.hostedZoneId
---
apiVersion: route53.aws.holdfast.dev/v1beta1
kind: HealthCheck
metadata:
  name: www
spec:
  forProvider:
    type: HTTPS
    fqdn: www.shop.example
    port: 443
    requestInterval: 30
    failureThreshold: 3
---
apiVersion: route53resolver.aws.holdfast.dev/v1beta1
kind: Endpoint
metadata:
  name: inbound
spec:
  forProvider:
    region: us-east-1
    direction: INBOUND
    name: inbound
    securityGroupIdRefs: [{name: web}]
    ipAddress:
      - {subnetIdRef: {name: shop-a}}
      - {subnetIdRef: {name: shop-b}}
---
apiVersion: route53resolver.aws.holdfast.dev/v1beta1
kind: Rule
metadata:
  name: internal
spec:
  forProvider:
    region: us-east-1
    name: internal
    domainName: internal.shop.example
    ruleType: SYSTEM
---
apiVersion: route53resolver.aws.holdfast.dev/v1beta1
kind: RuleAssociation
metadata:
  name: internal
spec:
  forProvider:
    region: us-east-1
    resolverRuleIdRef: {name: internal}
    vpcIdRef: {name: shop}
---
apiVersion: route53resolver.aws.holdfast.dev/v1beta1
kind: QueryLogConfig
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    name: shop
  fieldsFrom:
    - field: destinationArn
      apiVersion: s3.aws.holdfast.dev/v1beta1
      kind: Bucket
      name: shop-archive
      fieldPath: status.atProvider.arn
---
apiVersion: route53resolver.aws.holdfast.dev/v1beta1
kind: QueryLogConfigAssociation
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    resolverQueryLogConfigIdRef: {name: shop}
    resourceIdRef: {name: shop}
