apiVersion: filestore.gcp.holdfast.dev/v1beta1
kind: Instance
metadata:
  name: shared
spec:
  forProvider:
    location: us-central1-a
    tier: BASIC_HDD
    fileShares: {name: shared, capacityGb: 1024}
    networks: [{network: default, modes: [MODE_IPV4]}]
---
apiVersion: netapp.gcp.holdfast.dev/v1beta1
kind: BackupPolicy
metadata:
  name: daily
spec:
  forProvider:
    name: daily
    location: us-central1
    dailyBackupLimit: 7
    weeklyBackupLimit: 4
    monthlyBackupLimit: 3
---
apiVersion: netapp.gcp.holdfast.dev/v1beta1
kind: BackupVault
metadata:
  name: volumes
spec:
  forProvider:
    name: volumes
    location: us-central1
---
apiVersion: netapp.gcp.holdfast.dev/v1beta1
kind: StoragePool
metadata:
  name: volumes
spec:
  forProvider:
    name: volumes
    location: us-central1
    serviceLevel: PREMIUM
    capacityGib: '2048'
  fieldsFrom:
    - field: network
      apiVersion: compute.gcp.holdfast.dev/v1beta1
      kind: Network
      name: shop
      fieldPath: status.atProvider.id
---
apiVersion: backup.gcp.holdfast.dev/v1beta1
kind: DrBackupVault
metadata:
  name: machines
spec:
  forProvider:
    location: us-central1
    backupVaultId: machines
    backupMinimumEnforcedRetentionDuration: 86400s
