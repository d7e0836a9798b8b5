# docs/reference/catalog.md explains every key. The facts are from crossplane-contrib/provider-upjet-gcp (Apache-2.0).

domain: upbound.io
source: hashicorp/google
version: 7.33.0
versions: [v1beta1]

idPrefixes:
  google_bigquery_reservation_assignment: "{reservation}/assignments/"
  google_project_default_service_accounts: "projects/"
