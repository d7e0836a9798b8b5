//! Downloads by the operator.

use std::{fs, path::Path};

use holdfast_e2e::{
    host::{Run, output},
    operator::holdfast,
    prelude::*,
    registry::{Registry, Release},
};

use super::{provider, release};

scenarios![a_downloaded_provider_runs_and_outlasts_a_bad_upgrade_and_a_new_pod];

const ARCHIVES: &str = "GET */archive.zip";

/// One scenario, since each step needs the same cluster, and a real binary to be downloaded.
async fn a_downloaded_provider_runs_and_outlasts_a_bad_upgrade_and_a_new_pod(s: Private) -> Result<()> {
    s.discard_cluster();
    // A replica is not ready while it may not run a Provider that an earlier scenario has left.
    for left in s.cluster().list("holdfast.dev/v1alpha1", "Provider", None).await? {
        s.cluster().object("holdfast.dev/v1alpha1", "Provider", None, left.name()).await?.delete().await?;
    }
    let (registry, run) = (Registry::open().await?, Run::current()?);
    let (cache, cloud, source) = (run.folder("cache")?, run.folder("widgets")?, registry.source("sample"));
    let good = Release::of(&[(
        "terraform-provider-sample",
        &fs::read(env!("CARGO_BIN_EXE_terraform-provider-sample"))?,
    )])?;
    registry.publish("sample", "1.0.0", &good)?;
    let allowed = format!("{}/*,hashicorp/random", registry.host());
    s.operator()
        .flag("--cache-dir", &cache.to_string_lossy())
        .flag("--allowed-sources", &allowed)
        .restart()
        .await?;

    let slow = others_wait_or_fail(&s, &registry).await?;
    let sample = s.apply(&provider(&source, "1.0.0", &[&good.zh()])).await?;
    let ready = sample.ready().await?;
    assert!(ready.is("Verified=True/Pinned") && ready.says("signed by key"), "{ready}");
    let widget = widget(&s, &cloud).await?;
    slow.delete().await?;
    the_commands_share_the_cache(&cache, &source).await?;
    assert_eq!(registry.sent("GET /releases/sample/*/archive.zip"), 1);

    let forged = Release { archive: release("sample", "forged")?.archive, ..good.clone() };
    registry.publish("sample", "2.0.0", &forged)?;
    sample.patch(json!({"spec": {"version": "2.0.0", "checksums": null}})).await?;
    let refused = sample.wait("Ready=False/VerificationFailed").await?;
    assert!(refused.at("/status/version") == "1.0.0" && refused.says("next attempt"), "{refused}");
    resize(&widget, 2).await?;

    // A new pod has an empty cache, and the old version is still held to the pins that it ran under.
    s.operator().kill().await?;
    fs::remove_dir_all(&cache)?;
    registry.publish("sample", "1.0.0", &release("sample", "signed by someone else")?)?;
    s.operator().spawn()?;
    sample.says("spec.checksums does not list").await?;
    registry.publish("sample", "1.0.0", &good)?;
    resize(&widget, 3).await?;

    registry.publish("sample", "2.0.0", &good)?;
    sample
        .wait_until("2.0.0 runs", |it| it.is("Verified=True/Signed") && it.at("/status/version") == "2.0.0")
        .await?;
    // A standby has what runs before it is ready, and nobody keeps what does not.
    let (standby, own_cache) = (s.second_operator().await?, run.folder("cache")?);
    let sources = format!("{source},hashicorp/random");
    standby
        .flag("--cache-dir", &own_cache.to_string_lossy())
        .flag("--allowed-sources", &sources)
        .start()
        .await?;
    let downloaded =
        |cache: &Path, version: &str| cache.join("providers").join(&source).join(version).exists();
    assert!(downloaded(&own_cache, "2.0.0"));
    eventually("1.0.0 is pruned", || async { Ok((!downloaded(&cache, "1.0.0")).then_some(())) }).await?;
    assert!(downloaded(&cache, "2.0.0"));
    widget.delete().await?;
    assert_eq!(fs::read_dir(cloud)?.count(), 0);
    pauses_grow(&registry).await
}

/// Applies Providers that hang, fail, or are not allowed. Returns the one that hangs.
async fn others_wait_or_fail(s: &Private, registry: &Registry) -> Result<Object> {
    registry.publish("slow", "1.0.0", &release("slow", "")?)?;
    let held = registry.on(ARCHIVES).once().hold();
    let slow = s.apply(&provider(&registry.source("slow"), "1.0.0", &[])).await?;
    held.hit().await?;
    let absent = s.apply(&provider(&registry.source("absent"), "1.0.0", &[])).await?;
    // The filesystem mirror has both of these.
    let tls = s.apply(&provider("hashicorp/tls", "4.3.0", &[])).await?;
    let mut random = provider("hashicorp/random", "3.9.0", &[]);
    random["spec"]["resources"] = json!(["random_pet"]);

    assert!(s.apply(&random).await?.ready().await?.condition("Verified").is_none());
    assert!(tls.wait("Ready=False/SourceNotAllowed").await?.says("registry.opentofu.org/hashicorp/tls"));
    assert!(absent.wait("Ready=False/BinaryNotFound").await?.says("the registry has no provider"));
    slow.wait("Ready=False/Downloading").await?;
    Ok(slow)
}

async fn widget(s: &Private, cloud: &Path) -> Result<Object> {
    let manifest = |group: &str, kind: &str, spec: Value| {
        let api_version = format!("{group}.holdfast.dev/v1beta1");
        json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": "default"}, "spec": spec})
    };
    s.apply(&manifest("sample", "ProviderConfig", json!({"config": {"directory": cloud}}))).await?;
    let widget = s.apply(&manifest("sample.sample", "Widget", json!({"forProvider": {"name": "a"}}))).await?;
    widget.ready().await?;
    Ok(widget)
}

async fn resize(widget: &Object, size: u32) -> Result<()> {
    widget.edit(json!({"size": size})).await?;
    widget.wait_until("it is resized", |it| *it.at_provider("size") == size).await.map(drop)
}

async fn the_commands_share_the_cache(cache: &Path, source: &str) -> Result<()> {
    let file = Run::current()?.folder("manifest")?.join("provider.yaml");
    let mut crds = holdfast()?;
    crds.args(["crds", "-f"]).arg(&file).arg("--cache-dir").arg(cache);
    fs::write(&file, provider(source, "1.0.0", &[]).to_string())?;
    assert!(output(&mut crds).await?.contains("widgets.sample.sample.holdfast.dev"));

    // The same name on the default registry is another provider.
    fs::write(&file, provider("acme/sample", "1.0.0", &[]).to_string())?;
    assert!(output(&mut crds).await.is_err_and(|it| it.to_string().contains("tunnel error: unsuccessful")));
    let offline = output(crds.arg("--no-downloads")).await.err().context("it was found")?.to_string();
    assert!(offline.contains("is not in the mirror") && !offline.contains("cannot download"), "{offline}");
    Ok(())
}

/// The Provider is looked at every five seconds. Its registry was asked at each start, and ten seconds later.
async fn pauses_grow(registry: &Registry) -> Result<()> {
    let attempts = || registry.calls("GET */absent/versions");
    eventually("a third attempt", || async { Ok((attempts().len() >= 3).then_some(())) }).await?;
    let times: Vec<_> = attempts().iter().map(|call| call.at.as_millisecond()).collect();
    let hasty = times.windows(2).filter(|pair| pair[1] - pair[0] < 9_900).count();
    ensure!(hasty <= 1, "only the restart may cut a pause short: {times:?}");
    Ok(())
}
