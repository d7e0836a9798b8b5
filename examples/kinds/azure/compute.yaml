apiVersion: compute.azure.holdfast.dev/v1beta1
kind: ManagedDisk
metadata:
  name: data
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    createOption: Empty
    storageAccountType: Standard_LRS
    diskSizeGb: 16
---
apiVersion: compute.azure.holdfast.dev/v1beta1
kind: Snapshot
metadata:
  name: data
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    createOption: Copy
    sourceUriRef: {name: data}
---
apiVersion: compute.azure.holdfast.dev/v1beta1
kind: AvailabilitySet
metadata:
  name: web
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
---
apiVersion: compute.azure.holdfast.dev/v1beta1
kind: ProximityPlacementGroup
metadata:
  name: web
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
---
apiVersion: compute.azure.holdfast.dev/v1beta1
kind: SSHPublicKey
metadata:
  name: deploy
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    publicKey: ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABAQCT07FX21tcaqfHxFe6ozbkv+iuqg04KUfeNJH7eD1nicTWsL4WJQYxeQm4agnzZUVM/4nY84IA2VL5gYEMu804eeMalo59Fr147yeK7gsPg0htk1UcSOKa5yacHLW0TSJ5NT69P4lKKT89zrs4wty19depM5jmfs2wqFvUfLoQMs5okjVoFfXR/toAjhfTJPx/SScq6tSUrdWffpIGuSUV3vOJBWQtMoNELQXECWbuTzh2mHv9pTjL6DtzNHQZikU8gpDL5caLpddmrD64ciRdF2oWcH1SeVyFiqvBA0VlJN5GpYY9ne2hTss4CcNweDhQ1bYtl1Ce3c/brhnma2hB
---
apiVersion: compute.azure.holdfast.dev/v1beta1
kind: DiskAccess
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
---
apiVersion: compute.azure.holdfast.dev/v1beta1
kind: SharedImageGallery
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    name: shop
---
apiVersion: compute.azure.holdfast.dev/v1beta1
kind: SharedImage
metadata:
  name: web
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    galleryNameRef: {name: shop}
    osType: Linux
    identifier: {publisher: shop, offer: web, sku: stable}
---
apiVersion: compute.azure.holdfast.dev/v1beta1
kind: CapacityReservationGroup
metadata:
  name: web
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
