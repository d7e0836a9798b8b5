//! `holdfast rbac`.

use std::path::PathBuf;

use clap::Args;
use kube::ResourceExt;

use super::{
    crds::{Output, generate},
    installation::Providers,
    output::CommandResult,
};
use crate::{
    operator::DEFAULT_NAMESPACE,
    schema::{ServiceAccount, provider_roles},
};

#[derive(Args)]
pub struct Rbac {
    /// The manifests that hold the Providers.
    #[arg(short, long = "filename", value_name = "FILE", num_args = 1.., required = true)]
    files: Vec<PathBuf>,
    /// The operator's service account.
    #[arg(long, value_name = "NAME", default_value = "holdfast")]
    service_account: String,
    /// The operator's namespace.
    #[arg(long, default_value = DEFAULT_NAMESPACE)]
    namespace: String,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    providers: Providers,
}

impl Rbac {
    pub async fn run(self) -> CommandResult {
        let operator = ServiceAccount { namespace: &self.namespace, name: &self.service_account };
        for (provider, crds) in generate(&self.files, &self.providers).await? {
            let name = provider.name_any();
            self.output.write(&format!("{name}.rbac"), &provider_roles(&name, &crds, operator))?;
        }
        Ok(())
    }
}
