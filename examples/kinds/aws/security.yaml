apiVersion: guardduty.aws.holdfast.dev/v1beta1
kind: Detector
metadata:
  name: account
spec:
  forProvider:
    region: us-east-1
    enable: true
---
apiVersion: inspector2.aws.holdfast.dev/v1beta1
kind: Filter
metadata:
  name: lab
spec:
  forProvider:
    region: us-east-1
    name: lab
    action: SUPPRESS
    filterCriteria:
      - awsAccountId: [{comparison: EQUALS, value: '123456789012'}]
---
apiVersion: shield.aws.holdfast.dev/v1beta1
kind: ProtectionGroup
metadata:
  name: all
spec:
  forProvider:
    protectionGroupId: all
    aggregation: MAX
    pattern: ALL
---
apiVersion: acmpca.aws.holdfast.dev/v1beta1
kind: CertificateAuthority
metadata:
  name: internal
spec:
  forProvider:
    region: us-east-1
    type: ROOT
    permanentDeletionTimeInDays: 7
    certificateAuthorityConfiguration:
      keyAlgorithm: RSA_2048
      signingAlgorithm: SHA256WITHRSA
      subject: {commonName: shop.internal}
