# Where a type's page in its provider's docs is not named after it. A page's name is its type without the provider's prefix.

# Parts of a type's name, and what stands for each in the name of the page that it shares.
shared:
  aws: {aws_alb: aws_lb}
  google: {_iam_audit_config: _iam, _iam_binding: _iam, _iam_member: _iam, _iam_policy: _iam}

# The pages that keep the prefix.
prefixed: [google_billing_subaccount, google_folder, google_folder_iam, google_folder_organization_policy,
  google_kms_crypto_key_iam, google_kms_key_ring_iam, google_organization_iam, google_organization_iam_custom_role,
  google_organization_policy, google_project, google_project_default_service_accounts, google_project_iam,
  google_project_iam_custom_role, google_project_iam_member_remove, google_project_organization_policy,
  google_project_service, google_service_account, google_service_account_iam, google_service_account_key,
  google_tags_location_tag_binding]
