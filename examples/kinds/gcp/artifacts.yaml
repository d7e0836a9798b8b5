apiVersion: artifact.gcp.holdfast.dev/v1beta1
kind: RegistryRepository
metadata:
  name: images
spec:
  forProvider:
    location: us-central1
    format: DOCKER
    description: The shop's images
---
apiVersion: artifact.gcp.holdfast.dev/v1beta1
kind: RegistryRepositoryIAMMember
metadata:
  name: readers
spec:
  forProvider:
    location: us-central1
    role: roles/artifactregistry.reader
    member: group:platform@shop.example
  fieldsFrom:
    - field: repository
      apiVersion: artifact.gcp.holdfast.dev/v1beta1
      kind: RegistryRepository
      name: images
      fieldPath: status.atProvider.name
---
apiVersion: containeranalysis.gcp.holdfast.dev/v1beta1
kind: Note
metadata:
  name: built
spec:
  forProvider:
    attestationAuthority: {hint: {humanReadableName: Built by CI}}
---
apiVersion: binaryauthorization.gcp.holdfast.dev/v1beta1
kind: Attestor
metadata:
  name: built
spec:
  forProvider:
    attestationAuthorityNote: {noteReferenceRef: {name: built}}
---
apiVersion: sourcerepo.gcp.holdfast.dev/v1beta1
kind: Repository
metadata:
  name: shop
spec:
  forProvider: {}
