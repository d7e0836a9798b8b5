//! `make dev`: everything left running, for a person to play with.

use anyhow::{Result, bail};
use holdfast_e2e::host::Toolset;
use holdfast_e2e::prelude::*;

use crate::demo;

pub async fn run(context: TestContext) -> Result<()> {
    let (s, _aws, _objects) = demo::examples_ready(context).await?;
    println!(
        "\nAll is running. In another shell:\n\n    \
         export KUBECONFIG={} PATH={}:$PATH\n    \
         kubectl get managed\n\n\
         The ProviderConfig `default` leads to moto. The operator logs to {}.\n\
         Ctrl-C stops everything and keeps nothing.",
        s.cluster().kubeconfig().display(),
        Toolset::Kubernetes.prefix().await?.join("bin").display(),
        s.operator().process()?.log().display(),
    );
    while s.operator().is_running() {
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
    bail!("the operator has ended")
}
