//! Provider objects, with providers that have no catalog.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use holdfast_e2e::host::{Run, Toolset, usage::is_alive};
use holdfast_e2e::prelude::*;

use crate::by_hand::*;

scenarios![
    a_protocol_6_provider_works_once_its_binary_appears,
    a_protocol_5_provider_gets_crds_and_controllers_without_a_restart,
    another_controllers_crd_is_not_overwritten,
];

pub const SAMPLE: &str = env!("CARGO_BIN_EXE_terraform-provider-sample");

async fn provider(s: &Scenario, source: &str, version: &str, resources: &[&str]) -> Result<Object> {
    let spec = json!({"source": source, "version": version, "resources": resources});
    let metadata = json!({"name": source.rsplit('/').next()});
    s.apply(&json!({"apiVersion": "holdfast.dev/v1alpha1", "kind": "Provider", "metadata": metadata, "spec": spec}))
        .await
}

/// Applies an object of a generated kind, in a group under `holdfast.dev`.
async fn apply(s: &Scenario, (group, kind): (&str, &str), name: &str, spec: Value) -> Result<Object> {
    let api_version = format!("{group}.holdfast.dev/v1beta1");
    s.apply(&json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, "spec": spec})).await
}

async fn crd(s: &Scenario, name: &str) -> Result<Object> {
    s.cluster().object("apiextensions.k8s.io/v1", "CustomResourceDefinition", None, name).await
}

async fn a_protocol_5_provider_gets_crds_and_controllers_without_a_restart(s: Scenario) -> Result<()> {
    let random = provider(&s, "hashicorp/random", "3.9.0", &["random_pet"]).await?;
    random.ready().await?;
    apply(&s, ("random", "ProviderConfig"), "default", json!({})).await?;
    let pet = apply(&s, ("random.random", "Pet"), "pet", json!({"forProvider": {"length": 3}})).await?;
    let name = pet.ready().await?.external_name().to_owned();
    assert_eq!(name.split('-').count(), 3, "{name}");

    let table = s.cluster().kubectl(&["get", "managed", "--field-selector=metadata.name=pet"]).await?;
    let cells: Vec<_> = table.split_whitespace().collect();
    assert_eq!(cells[..5], ["NAME", "SYNCED", "READY", "EXTERNAL-NAME", "AGE"], "{table}");
    assert!(cells[5].ends_with("pet") && cells[6..9] == ["True", "True", &name], "{table}");
    let definition = crd(&s, "pets.random.random.holdfast.dev").await?.get().await?;
    assert_eq!(*definition.at("/spec/names/categories"), json!(["crossplane", "managed", "random"]));
    assert!(definition.at("/metadata/ownerReferences").is_null());
    let spec = definition.at("/spec/versions/0/schema/openAPIV3Schema/properties/spec");
    let length = &spec["properties"]["forProvider"]["properties"]["length"];
    assert!(length["type"] == "number" && length["description"].to_string().contains("in words"), "{length}");

    random.patch(json!({"spec": {"resources": ["random_pet", "random_int*"]}})).await?;
    let arguments = json!({"forProvider": {"min": 7, "max": 7}});
    let integer = apply(&s, ("random.random", "Integer"), "seven", arguments).await?;
    assert_eq!(*integer.ready().await?.at_provider("result"), 7);
    assert_eq!(reconcile_now(&pet).await?.external_name(), name);
    // No read ever misses one of these, and yet their deletion must end.
    delete_all(&[pet, integer]).await
}

async fn another_controllers_crd_is_not_overwritten(s: Scenario) -> Result<()> {
    let name = "keys.private.tls.holdfast.dev";
    let version = json!({"name": "v1", "served": true, "storage": true, "schema": {"openAPIV3Schema": {"type": "object"}}});
    let spec = json!({
        "group": "private.tls.holdfast.dev", "scope": "Cluster",
        "names": {"kind": "Key", "plural": "keys"}, "versions": [version],
    });
    let theirs = crd(&s, name).await?;
    let kind = "CustomResourceDefinition";
    theirs
        .apply(&json!({"apiVersion": "apiextensions.k8s.io/v1", "kind": kind, "metadata": {"name": name}, "spec": spec}))
        .await?;

    let tls = provider(&s, "hashicorp/tls", "4.3.0", &["tls_private_key", "tls_cert_request"]).await?;
    let refused = tls.wait("Ready=False/CannotInstallCRD").await?;
    assert!(refused.says(name) && refused.says("another controller"), "{refused}");
    assert!(theirs.operator_writes().is_empty());
    crd(&s, "requests.cert.tls.holdfast.dev").await?.wait("Established").await?;

    theirs.delete().await?;
    tls.ready().await.map(drop)
}

/// Puts a binary in the mirror as version 1.0.0 of `holdfast/NAME`.
pub fn link(mirror: &Path, name: &str, binary: &str) -> Result<()> {
    let architecture = if cfg!(target_arch = "aarch64") { "arm64" } else { "amd64" };
    let folder = mirror.join(format!("providers.test/holdfast/{name}/1.0.0/linux_{architecture}"));
    fs::create_dir_all(&folder)?;
    Ok(symlink(binary, folder.join(format!("terraform-provider-{name}")))?)
}

async fn a_protocol_6_provider_works_once_its_binary_appears(s: Private) -> Result<()> {
    let (mirror, cloud) = (Run::current()?.folder("mirror")?, Run::current()?.folder("widgets")?);
    for host in fs::read_dir(Toolset::provider_mirror().await?)? {
        let host = host?;
        symlink(host.path(), mirror.join(host.file_name()))?;
    }
    link(&mirror, "broken", "/bin/false")?;
    s.operator().flag("--provider-mirror", &mirror.to_string_lossy()).restart().await?;

    let broken = provider(&s, "holdfast/broken", "1.0.0", &["*"]).await?;
    let sample = provider(&s, "holdfast/sample", "1.0.0", &["sample_widget"]).await?;
    broken.wait("Ready=False/CannotLoadProvider").await?;
    let missing = sample.wait("Ready=False/BinaryNotFound").await?;
    assert!(missing.says("holdfast/sample 1.0.0") && missing.says(&mirror.to_string_lossy()), "{missing}");

    link(&mirror, "sample", SAMPLE)?;
    sample.ready().await?;
    apply(&s, ("sample", "ProviderConfig"), "default", json!({"config": {"directory": cloud}})).await?;
    a_widget_lives(&s, &cloud).await?;
    one_that_crashes_its_provider_is_kept_apart(&s).await?;
    broken.delete().await
}

async fn a_widget_lives(s: &Scenario, cloud: &Path) -> Result<()> {
    let arguments = json!({
        "name": "a", "size": 1.5, "extra": {"any": [1, "x"]}, "settings": {"logLevel": "debug"},
        "rules": [{"port": 443}], "mounts": {"data": {"hostPath": "/data"}}, "listener": [{"port": 80}],
    });
    let widget = apply(s, ("sample.sample", "Widget"), "widget", json!({"forProvider": arguments})).await?;
    let ready = widget.ready().await?;
    let file = cloud.join(format!("{}.json", ready.external_name()));
    let stored = || anyhow::Ok(serde_json::from_slice::<Value>(&fs::read(&file)?)?);
    assert_eq!(stored()?["mounts"], json!({"data": {"host_path": "/data"}}));
    for field in ["size", "extra", "settings", "mounts"] {
        assert_eq!(*ready.at_provider(field), arguments[field]);
    }
    assert!(!ready.to_string().contains("token-"), "a sensitive output shows in {ready}");

    widget.edit(json!({"size": -1})).await?;
    assert!(widget.stalled("InvalidSpec").await?.says("spec.forProvider.size"));
    widget.edit(json!({"size": 2, "settings": null})).await?;
    widget.ready().await?;
    assert_eq!((&stored()?["size"], &stored()?["settings"]), (&json!(2), &Value::Null));

    widget.delete().await?;
    assert_eq!(fs::read_dir(cloud)?.count(), 0);
    Ok(())
}

async fn one_that_crashes_its_provider_is_kept_apart(s: &Private) -> Result<()> {
    let widget = |name: &'static str, fault: &str| {
        apply(s, ("sample.sample", "Widget"), name, json!({"forProvider": {"name": name, "fault": fault}}))
    };
    let bystander = widget("bystander", "none").await?;
    bystander.ready().await?;
    let poison = widget("poison", "poison").await?;
    // The process is shared, so its last words may be about anybody's object.
    let seen = poison.says("the provider died during").await?;
    assert!(seen.says("the operator's log has the cause") && !seen.says("widget asked"), "{seen}");

    let deaths = || anyhow::Ok(s.operator_log()?.matches("a provider died").count());
    let outlives_a_crash = || async {
        let (providers, before) = (s.operator().provider_pids()?, deaths()?);
        eventually("a provider dies", || async { Ok((deaths()? > before).then_some(())) }).await?;
        Ok(providers.into_iter().find(|pid| is_alive(*pid)))
    };
    eventually("the shared provider outlives a crash", outlives_a_crash).await?;
    assert!(s.operator_log()?.contains("panic: the widget asked"));
    let published = s.api_server().calls_where(|call| call.write && call.mentions("widget asked"));
    assert!(published.is_empty(), "the panic shows in {}", published[0].path);

    poison.edit(json!({"fault": "none"})).await?;
    poison.ready().await?;
    delete_all(&[poison, bystander]).await
}
