//! What the comparison needs of each cloud.

use holdfast_e2e::prelude::*;

pub trait Compared: Cloud {
    /// The argument of this type, if any, whose values all accounts share.
    fn shared_name(_terraform_type: &str) -> Option<&'static str> {
        None
    }

    /// Readies a new account for the examples.
    async fn prepare(&self) -> Result<()> {
        Ok(())
    }

    /// The account's id, as it appears in its resources.
    fn account(&self) -> String;

    /// The provider's setting for default tags, as Terraform and as a manifest spell it, and its value.
    fn default_tags(_tags: &Value) -> Option<([&'static str; 2], Value)> {
        None
    }

    /// The account, as a provider should reach it.
    fn direct(self) -> Self {
        self
    }
}

impl Compared for Aws {
    fn shared_name(terraform_type: &str) -> Option<&'static str> {
        (terraform_type == aws::S3_BUCKET.terraform_type).then_some("bucket")
    }

    fn account(&self) -> String {
        self.account_id().into()
    }

    fn default_tags(tags: &Value) -> Option<([&'static str; 2], Value)> {
        Some((["default_tags", "defaultTags"], json!([{"tags": tags}])))
    }
}

impl Compared for Gcp {
    async fn prepare(&self) -> Result<()> {
        self.enable(gcp::DNS_API).await
    }

    fn account(&self) -> String {
        self.project_id().into()
    }

    fn default_tags(tags: &Value) -> Option<([&'static str; 2], Value)> {
        Some((["default_labels", "defaultLabels"], tags.clone()))
    }
}

impl Compared for OpenStack {
    fn shared_name(_: &str) -> Option<&'static str> {
        Some("name")
    }

    async fn prepare(&self) -> Result<()> {
        self.promote().await
    }

    fn account(&self) -> String {
        self.settings()["tenant_id"].as_str().unwrap_or_default().into()
    }
}

impl Compared for Consul {
    fn account(&self) -> String {
        self.name().into()
    }

    fn direct(self) -> Self {
        self.through_primary()
    }
}
