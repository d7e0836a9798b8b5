//! What else is in a cluster should cost the operator next to nothing: other kinds, Secrets and CRDs.

use futures::{StreamExt, TryStreamExt, stream};
use holdfast_e2e::prelude::*;

use super::{meter::megabytes, report::Report};
use crate::fleet;

/// Everyday services, which together have a little over 200 kinds.
const MANY: [&str; 12] = [
    "aws_iam_*",
    "aws_s3_*",
    "aws_rds_*",
    "aws_db_*",
    "aws_vpc*",
    "aws_route53_*",
    "aws_lambda_*",
    "aws_ecs_*",
    "aws_eks_*",
    "aws_dynamodb_*",
    "aws_kms_*",
    "aws_lb*",
];

pub async fn run(report: &mut Report) -> Result<()> {
    let s = fleet::cluster(&[aws::IAM_GROUP]).await?;
    let aws = s.aws().await?;
    // One more object goes Ready first, which shows that the operator has caught up.
    let mut objects = 0..;
    let mut memory = async || {
        let number = objects.next().unwrap_or_default();
        let manifest =
            aws.manifest(aws::IAM_GROUP, &format!("group-{number}"), json!({"spec": {"forProvider": {}}}));
        s.apply(&manifest).await?.ready().await?;
        anyhow::Ok(megabytes(s.operator().process()?.pid()))
    };
    let bare = memory().await?;

    let provider = s.serve_only::<Aws>(&MANY).await?.within(Duration::from_secs(600));
    let served =
        provider.wait_until("all its kinds are served", |it| it.is_current() && it.is("Ready=True")).await?;
    let kinds = served.at("/status/kinds").as_u64().unwrap_or_default();
    ensure!(kinds >= 200, "the patterns select only {kinds} kinds");
    let with_kinds = memory().await?;
    report.at_most(&format!("{kinds} kinds served: MB more"), with_kinds - bare, 20.0);

    let manifests = (0..4_000).map(secret).chain((0..900).map(definition));
    let applied = stream::iter(manifests).map(async |it| s.cluster().apply(&it).await.map(drop));
    applied.buffered(4).try_collect::<()>().await?;
    let cluttered = memory().await?;
    s.operator().restart().await?;
    let more = cluttered.max(memory().await?) - with_kinds;
    report.at_most("4,000 unrelated Secrets and 900 unrelated CRDs: MB more", more, 20.0);
    s.finish(false).await
}

fn secret(number: usize) -> Value {
    let metadata = json!({"namespace": "default", "name": format!("unrelated-{number}")});
    json!({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "stringData": {"key": "x".repeat(10_000)}})
}

fn definition(number: usize) -> Value {
    let (group, plural) = (format!("g{}.unrelated.test", number / 30), format!("things{number}"));
    let schema = json!({"openAPIV3Schema": {"type": "object", "description": "x".repeat(10_000)}});
    json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
        "metadata": {"name": format!("{plural}.{group}")},
        "spec": {
            "group": group, "scope": "Cluster", "names": {"plural": plural, "kind": format!("Thing{number}")},
            "versions": [{"name": "v1", "served": true, "storage": true, "schema": schema}],
        },
    })
}
