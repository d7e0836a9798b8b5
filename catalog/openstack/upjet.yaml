# docs/reference/catalog.md explains every key. The facts are from crossplane-contrib/provider-openstack (Apache-2.0).

domain: crossplane.io
source: hashicorp/openstack
version: 1.31.0
versions: [v1alpha1]
