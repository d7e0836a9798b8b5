apiVersion: cloudplatform.gcp.holdfast.dev/v1beta1
kind: Folder
metadata:
  name: shop
spec:
  forProvider:
    parent: organizations/123456789012
    displayName: Shop
    deletionProtection: false
---
apiVersion: cloudplatform.gcp.holdfast.dev/v1beta1
kind: FolderIAMMember
metadata:
  name: viewers
spec:
  forProvider:
    folderRef: {name: shop}
    role: roles/viewer
    member: group:platform@shop.example
---
apiVersion: essentialcontacts.gcp.holdfast.dev/v1beta1
kind: Contact
metadata:
  name: security
spec:
  forProvider:
    parent: organizations/123456789012
    email: security@shop.example
    languageTag: en-GB
    notificationCategorySubscriptions: [SECURITY]
---
apiVersion: orgpolicy.gcp.holdfast.dev/v1beta1
kind: Policy
metadata:
  name: no-serial-port
spec:
  forProvider:
    name: organizations/123456789012/policies/compute.disableSerialPortAccess
    parent: organizations/123456789012
    spec: {rules: [{enforce: 'TRUE'}]}
---
apiVersion: tags.gcp.holdfast.dev/v1beta1
kind: TagKey
metadata:
  name: environment
spec:
  forProvider:
    parent: organizations/123456789012
    shortName: environment
---
apiVersion: tags.gcp.holdfast.dev/v1beta1
kind: TagValue
metadata:
  name: production
spec:
  forProvider:
    parentRef: {name: environment}
    shortName: production
---
apiVersion: tags.gcp.holdfast.dev/v1beta1
kind: TagBinding
metadata:
  name: production
spec:
  forProvider:
    parent: //cloudresourcemanager.googleapis.com/organizations/123456789012
    tagValueRef: {name: production}
---
apiVersion: osconfig.gcp.holdfast.dev/v1beta1
kind: PatchDeployment
metadata:
  name: weekly
spec:
  forProvider:
    instanceFilter: {all: true}
    recurringSchedule:
      timeZone: {id: Europe/London}
      timeOfDay: {hours: 3}
      weekly: {dayOfWeek: SUNDAY}
