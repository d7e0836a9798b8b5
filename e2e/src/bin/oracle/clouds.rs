//! What the comparison needs of each cloud.

use holdfast_e2e::prelude::*;

pub trait Compared: Cloud {
    /// Whether accounts share one space of names, so that each needs a prefix.
    const SHARES_NAMES: bool = false;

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
    fn account(&self) -> String {
        self.account_id().into()
    }

    fn default_tags(tags: &Value) -> Option<([&'static str; 2], Value)> {
        Some((["default_tags", "defaultTags"], json!([{"tags": tags}])))
    }
}

impl Compared for Gcp {
    async fn prepare(&self) -> Result<()> {
        self.enable(gcp::DNS_API);
        Ok(())
    }

    fn account(&self) -> String {
        self.project_id().into()
    }

    fn default_tags(tags: &Value) -> Option<([&'static str; 2], Value)> {
        Some((["default_labels", "defaultLabels"], tags.clone()))
    }
}

impl Compared for OpenStack {
    const SHARES_NAMES: bool = true;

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
