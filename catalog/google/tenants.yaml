# What keeps a namespaced config from the operator's own identity. docs/reference/catalog.md explains it.
refused: [external_credentials]
oneOf: [access_token, credentials]
keyTypes: {credentials: [service_account, authorized_user]}
# Nothing listens on port 0.
environment: {GCE_METADATA_HOST: "127.0.0.1:0"}
variables: ["GOOGLE_*", "GCLOUD_*", "GCE_*", "CLOUDSDK_*", USER_PROJECT_OVERRIDE]
ambientFiles: [~/.config/gcloud/application_default_credentials.json]
