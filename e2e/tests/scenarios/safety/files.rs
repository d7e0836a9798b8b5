//! No namespaced object makes a provider read a local file.

use std::{fs, os::unix::fs::symlink, path::Path};

use holdfast_e2e::{host::Run, prelude::*};

use super::{S3_OBJECT, namespace::Namespace};
use crate::{
    confinement::project,
    credentials::{credentials_file, role, tokens},
    ordinary::providers::{SAMPLE, link},
};

scenarios![
    a_tenant_cannot_upload_the_credentials_file_of_a_cluster_config,
    a_tenant_cannot_upload_its_token_file_which_still_rotates,
    a_provider_without_a_catalog_reads_no_file_for_a_tenant,
];

/// Names a file as an S3 object's `source`, and checks that nothing is uploaded.
async fn cannot_upload(team: &Namespace, aws: &Aws, config: &Object, file: &Path) -> Result<()> {
    let bucket = team.s.name("bucket");
    aws.call("s3", "CreateBucket", json!({"Bucket": bucket})).await?;
    let upload = async |name: &str, field: &str, value: Value| {
        let spec = json!({"forProvider": {"bucket": bucket, "key": name, field: value}});
        team.create(config, S3_OBJECT, name, json!({"spec": spec})).await
    };
    upload("page", "content", json!("for everyone")).await?.ready().await?;
    let copy = upload("copy", "source", json!(file)).await?;
    let has_ended =
        |seen: &Snapshot| seen.is("Ready") || seen.is("Stalled") || seen.says("permission denied");
    copy.wait_until("is uploaded or refused", has_ended).await?;

    let listed = aws.call("s3", "ListObjectsV2", json!({"Bucket": bucket})).await?;
    let keys: Vec<_> = listed["Contents"].as_array().into_iter().flatten().map(|it| &it["Key"]).collect();
    assert_eq!(keys, ["page"]);
    Ok(())
}

async fn a_tenant_cannot_upload_the_credentials_file_of_a_cluster_config(context: TestContext) -> Result<()> {
    let (aws, team) = (context.tenant::<Aws>().await?, Namespace::shared(context).await?);
    let file = Run::current()?.folder("private")?.join("credentials");
    fs::write(&file, credentials_file(&aws))?;
    let by_file = |spec: &mut Value| {
        spec.as_object_mut().map(|fields| fields.remove("credentials"));
        spec["allowedNamespaces"] = json!([team.name()]);
        spec["config"]["sharedCredentialsFiles"] = json!([file]);
    };
    cannot_upload(&team, &aws, &team.cluster_config(&aws, by_file).await?, &file).await
}

async fn a_tenant_cannot_upload_its_token_file_which_still_rotates(context: TestContext) -> Result<()> {
    let (aws, team) = (context.tenant::<Aws>().await?, Namespace::shared(context).await?);
    let volume = Run::current()?.folder("volume")?;
    let file = volume.join("token");
    project(&volume, "first")?;
    symlink("..data/token", &file)?;
    // Each session has run out by the time it arrives, so the same process must read the file again.
    aws.on("AssumeRoleWithWebIdentity").replace("<Expiration>2", "<Expiration>1");
    let by_token = |spec: &mut Value| {
        let token = json!({"source": "Filesystem", "fs": {"path": file}});
        let identity =
            json!({"roleARN": role(&aws, "ci"), "roleSessionName": "holdfast", "tokenConfig": token});
        spec["credentials"] = json!({"source": "WebIdentity", "webIdentity": identity});
        spec["allowedNamespaces"] = json!([team.name()]);
    };
    cannot_upload(&team, &aws, &team.cluster_config(&aws, by_token).await?, &file).await?;

    assert_eq!(tokens(&aws)[0], "first");
    project(&volume, "second")?;
    eventually("the new token is used", || async {
        Ok(tokens(&aws).contains(&"second".into()).then_some(()))
    })
    .await
}

async fn a_provider_without_a_catalog_reads_no_file_for_a_tenant(s: Private) -> Result<()> {
    let (mirror, public) = (Run::current()?.folder("mirror")?, Run::current()?.folder("public")?);
    let page = public.join("page");
    fs::write(&page, "for cluster-scoped objects")?;
    link(&mirror, "sample", SAMPLE)?;
    s.operator().flag("--provider-mirror", &mirror.to_string_lossy());
    s.operator().flag("--provider-readable", &public.to_string_lossy()).kill().await?;
    // This mirror lacks the cluster's other providers, so the operator may never be Ready.
    s.operator().spawn()?;
    let apply = async |api_version: &str, kind: &str, name: &str, spec: Value| {
        s.apply(&json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, "spec": spec}))
            .await
    };
    let spec = json!({"source": "holdfast/sample", "version": "1.0.0", "resources": ["*"], "scopes": ["Namespaced"]});
    apply("holdfast.dev/v1alpha1", "Provider", "sample", spec).await?;
    // A tenant's provider may write only to its own temporary folder, so no widget outlives its process.
    let spec = json!({"allowedNamespaces": ["*"], "config": {"directory": "$TMPDIR"}});
    apply("sample.m.holdfast.dev/v1beta1", "ClusterProviderConfig", "default", spec).await?;
    let team = Namespace::new(&s).await?;
    let widget = async |name: &str, arguments: Value| {
        let manifest = json!({"spec": {"forProvider": arguments}});
        team.apply("sample.sample.m.holdfast.dev/v1beta1", "Widget", name, manifest).await
    };
    let is_created = |seen: &Snapshot| !seen.external_name().is_empty();
    widget("plain", json!({"name": "plain"})).await?.wait_until("is created", is_created).await?;

    let copy = widget("copy", json!({"name": "copy", "source": page})).await?;
    let has_ended = |seen: &Snapshot| is_created(seen) || seen.is("Stalled") || seen.says("cannot read");
    let seen = copy.wait_until("is created or refused", has_ended).await?;
    assert!(!is_created(&seen) && seen.says(&format!("cannot read {}", page.display())), "{seen}");

    // No process starts without the system's libraries, so an argument may not name one, whatever it is for.
    let library = fs::read_to_string("/proc/self/maps")?;
    let library =
        library.split_whitespace().find(|word| word.contains("/libc.so")).context("no libc is loaded")?;
    let named = widget("library", json!({"name": "library", "mounts": {"a": {"hostPath": library}}})).await?;
    let seen = named.wait_until("is created or refused", has_ended).await?;
    assert!(seen.is("Stalled=True/InvalidSpec") && seen.says("spec.forProvider.mounts"), "{seen}");
    Ok(())
}
