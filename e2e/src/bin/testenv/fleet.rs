//! Many objects of a few kinds, for the benchmark and the soak.

use std::ops::Range;

use futures::{StreamExt, TryStreamExt, stream};
use holdfast_e2e::operator::Operator;
use holdfast_e2e::prelude::*;
use holdfast_e2e::wait::eventually_within;

/// A cluster that serves just these kinds, with an operator that polls as it does by default.
pub async fn cluster(kinds: &[Kind]) -> Result<Private> {
    let s = Private::start(TestContext::new()?).await?;
    let types: Vec<_> = kinds.iter().map(|kind| kind.terraform_type).collect();
    s.serve_only::<Aws>(&types).await?.ready().await?;
    s.operator().flag("--poll", "10m").restart().await?;
    Ok(s)
}

/// An account with the default settle window, in place of the scenarios' short one.
pub async fn account(s: &Private) -> Result<Account<Aws>> {
    let aws = s.aws().await?;
    aws.configure(json!({"settleWindow": null})).await?;
    aws.config().ready().await.map(|_| aws)
}

/// The arguments of the resource with this number, as a manifest spells them.
pub fn arguments(kind: Kind, number: usize) -> Value {
    let trust =
        json!({"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "ec2.amazonaws.com"}});
    match kind {
        aws::VPC => json!({"cidrBlock": format!("10.{}.{}.0/24", number / 256 % 256, number % 256)}),
        aws::IAM_ROLE => {
            json!({"assumeRolePolicy": json!({"Version": "2012-10-17", "Statement": [trust]}).to_string()})
        }
        _ => json!({"path": "/"}),
    }
}

/// Applies one object for each number.
pub async fn apply(aws: &Account<Aws>, kind: Kind, numbers: Range<usize>) -> Result<Vec<Object>> {
    let one = async |number| {
        let name = format!("{}-{number:05}", aws.account_id());
        aws.create(kind, &name, arguments(kind, number)).await
    };
    stream::iter(numbers).map(one).buffered(8).try_collect().await
}

/// All the objects of a kind.
pub async fn objects(s: &Private, kind: Kind) -> Result<Vec<Snapshot>> {
    s.cluster().list(&format!("{}.aws.holdfast.dev/v1beta1", kind.group), kind.kind, None).await
}

/// Waits until this many objects are Ready. Asking the API server would cost it more than the work does.
pub async fn ready(s: &Private, count: usize) -> Result<()> {
    let patience = Duration::from_secs(300 + count as u64 / 2);
    let is_reached = || async {
        let ready = s.metric("holdfast_resources_ready", &[]).await.unwrap_or_default();
        Ok((ready == count as f64).then_some(()))
    };
    eventually_within(patience, &format!("{count} objects are Ready"), is_reached).await
}

/// The sum of a metric over the replicas that answer.
pub async fn total(replicas: &[&Operator], metric: &str) -> f64 {
    let each = replicas.iter().map(async |it| it.metric(metric, &[]).await.unwrap_or_default());
    futures::future::join_all(each).await.into_iter().sum()
}

/// Fails unless the cloud's own listing has this many.
pub async fn holds(aws: &Aws, kind: Kind, count: usize) -> Result<()> {
    let found = aws.count(kind).await?;
    ensure!(found == count, "the cloud holds {found} of {}, not {count}", kind.terraform_type);
    Ok(())
}
