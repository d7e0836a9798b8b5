apiVersion: backup.aws.holdfast.dev/v1beta1
kind: Plan
metadata:
  name: nightly
spec:
  forProvider:
    region: us-east-1
    name: nightly
    rule:
      - ruleName: nightly
        targetVaultNameRef: {name: shop}
        schedule: cron(0 3 * * ? *)
---
apiVersion: backup.aws.holdfast.dev/v1beta1
kind: VaultLockConfiguration
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    backupVaultNameRef: {name: shop}
    minRetentionDays: 7
