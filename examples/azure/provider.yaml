# Apply this first: the operator installs a CRD for each resource type named here.
apiVersion: holdfast.dev/v1alpha1
kind: Provider
metadata:
  name: azure
spec:
  source: hashicorp/azurerm
  version: 4.74.0
  resources:
    - azurerm_resource_group
    - azurerm_virtual_network
    - azurerm_subnet
