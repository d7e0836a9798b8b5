# What keeps a namespaced config from the operator's own identity. docs/reference/catalog.md explains it.
refused:
  - assume_role_with_web_identity.web_identity_token_file
  - ec2_metadata_service_endpoint
  - ec2_metadata_service_endpoint_mode
  - profile
  - shared_config_files
  - shared_credentials_files
onlyTrue: [skip_metadata_api_check]
oneOf: [access_key, assume_role_with_web_identity.web_identity_token]
environment: {AWS_EC2_METADATA_DISABLED: "true"}
variables: ["AWS_*", "TF_AWS_*"]
ambientFiles: [~/.aws, ~/.aws/config]
