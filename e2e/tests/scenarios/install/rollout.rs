//! A new pod is ready only when it could take over, and its limits are its own to raise and to keep.

use std::fs;

use holdfast_e2e::host::{Run, Toolset};
use holdfast_e2e::operator::binary;
use holdfast_e2e::prelude::*;

use super::pod::serves_more_kinds_than_open_files;
use crate::availability::{leads, logs};

scenarios![
    a_replica_without_the_providers_is_not_ready_and_lets_another_lead,
    the_limit_on_open_files_is_raised,
    a_provider_has_a_memory_limit_and_can_tell_which_cloud_it_runs_on,
];

async fn a_replica_without_the_providers_is_not_ready_and_lets_another_lead(s: Private) -> Result<()> {
    s.aws().await?.config().ready().await?;
    let (bad, good, mirror) =
        (s.second_operator().await?, s.second_operator().await?, Run::current()?.folder("mirror")?);
    bad.flag("--provider-mirror", &mirror.to_string_lossy()).flag("--no-downloads", "").spawn()?;
    logs(&bad, "holds it").await?;
    let says_why = || async {
        Ok(bad.get("/readyz").await.err().filter(|it| it.to_string().contains("is not in the mirror")))
    };
    eventually("the new replica says what it lacks", says_why).await?;

    // Frozen until the other has seen the free lease, which it would then have taken.
    good.start().await?;
    good.freeze()?;
    s.operator().terminate()?;
    logs(&bad, "nobody holds it").await?;
    bad.freeze()?;
    good.thaw()?;
    leads(&good, true).await?;
    bad.thaw()?;

    let registry = "registry.terraform.io";
    std::os::unix::fs::symlink(Toolset::provider_mirror().await?.join(registry), mirror.join(registry))?;
    eventually("the new replica is ready", || async { Ok(bad.get("/readyz").await.ok()) }).await.map(drop)
}

async fn the_limit_on_open_files_is_raised(s: Private) -> Result<()> {
    serves_more_kinds_than_open_files(&s, 48, &["aws_iam_*", "aws_ses_*"]).await
}

/// Google's library reads this file to recognise GKE. The operator gets one in a mount namespace of its own.
async fn a_provider_has_a_memory_limit_and_can_tell_which_cloud_it_runs_on(s: Private) -> Result<()> {
    let file = "/sys/class/dmi/id/product_name";
    let plant = format!(
        r#"mount -t tmpfs none /sys/class && mkdir -p /sys/class/dmi/id && echo Google >{file} && exec "$0" "$@""#
    );
    let unshare = ["unshare", "--map-root-user", "--mount", "sh", "-c", &plant, &binary()?.to_string_lossy()]
        .map(String::from);
    s.operator().launch_with(unshare).flag("--max-worker-memory", "1000").restart().await?;
    let (aws, bucket) = (s.aws().await?, s.name("bucket"));
    aws.call("s3", "CreateBucket", json!({"Bucket": bucket})).await?;
    let arguments = json!({"bucket": bucket, "key": "product", "source": file});
    let upload = aws.create(Kind::new("aws_s3_object", "s3", "Object"), "product", arguments).await?;
    let seen = upload
        .wait_until("has been tried", |seen| seen.is("Ready") || seen.says("permission denied"))
        .await?;
    assert!(seen.is("Ready"), "{seen}");

    let read = |pid| fs::read_to_string(format!("/proc/{pid}/environ")).unwrap_or_default();
    let environments: Vec<_> = s.operator().provider_pids()?.into_iter().map(read).collect();
    assert!(environments.iter().any(|it| it.contains(&format!("GOMEMLIMIT={}", 900 << 20))));
    Ok(())
}
