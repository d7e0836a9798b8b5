//! A whole folder of manifests, credentials and Provider included, applied and deleted in one go.

use std::fs;
use std::path::{Path, PathBuf};

use holdfast_e2e::host::{Run, repository};
use holdfast_e2e::prelude::*;

scenarios![a_folder_converges_in_any_order_and_a_second_apply_changes_nothing];

const PARAMETER: Kind = Kind::new("aws_ssm_parameter", "ssm", "Parameter");

/// Each after all that it depends on.
fn manifests(aws: &Aws) -> Result<Vec<Value>> {
    let key = |key| json!({"namespace": NAMESPACE, "name": "aws", "key": key});
    let secret = json!({
        "apiVersion": "v1", "kind": "Secret", "metadata": {"namespace": NAMESPACE, "name": "aws"},
        "stringData": {"id": aws.access_key(), "secret": aws::SECRET_KEY, "password": "swordfish"},
    });
    let mut manifests = vec![secret];
    for file in ["provider", "providerconfig", "network", "iam"] {
        let text = fs::read_to_string(repository().join(format!("examples/aws/{file}.yaml")))?;
        manifests.extend(serde_saphyr::from_multiple::<Value>(&text)?);
    }
    manifests[1]["spec"]["resources"]
        .as_array_mut()
        .context("no resources")?
        .push(PARAMETER.terraform_type.into());
    manifests[2]["spec"]["settleWindow"] = "10s".into();
    manifests[2]["spec"]["config"]["skipMetadataApiCheck"] = "true".into();
    manifests[2]["spec"]["config"]["endpoints"] = aws.settings()["endpoints"].take();
    manifests.push(json!({
        "apiVersion": "ssm.aws.holdfast.dev/v1beta1", "kind": PARAMETER.kind, "metadata": {"name": "password"},
        "spec": {
            "forProvider": {"type": "SecureString", "valueSecretRef": key("password")},
            "writeConnectionSecretToRef": {"namespace": NAMESPACE, "name": "connection"},
        },
    }));
    Ok(manifests)
}

/// A folder in which kubectl finds the manifests in this order.
fn folder<'a>(manifests: impl Iterator<Item = &'a Value>) -> Result<PathBuf> {
    let folder = Run::current()?.folder("git")?;
    for (place, manifest) in manifests.enumerate() {
        fs::write(folder.join(format!("{place:02}.json")), manifest.to_string())?;
    }
    Ok(folder)
}

async fn kubectl(s: &Scenario, arguments: &[&str], folder: &Path) -> Result<String> {
    s.cluster().kubectl(&[arguments, &["-f", &folder.to_string_lossy()]].concat()).await
}

async fn a_folder_converges_in_any_order_and_a_second_apply_changes_nothing(s: Private) -> Result<()> {
    let aws = s.tenant::<Aws>().await?;
    let manifests = manifests(&aws)?;

    // kubectl refuses a kind that is not served, so the CRDs are there beforehand, as they would be from Git.
    s.discard_cluster();
    let provider = s.apply(&manifests[1]).await?;
    provider.ready().await?;
    provider.delete().await?;
    s.cluster().collect_garbage().await?;
    let mut objects = Vec::new();
    for manifest in &manifests {
        let text = |pointer| manifest.pointer(pointer).and_then(Value::as_str);
        let [version, kind, name] =
            ["/apiVersion", "/kind", "/metadata/name"].map(|it| text(it).unwrap_or_default());
        objects.push(s.cluster().object(version, kind, text("/metadata/namespace"), name).await?);
    }

    let backwards = folder(manifests.iter().rev())?;
    kubectl(&s, &["apply", "--server-side"], &backwards).await?;
    converged(&aws, &objects).await?;
    a_second_apply_changes_nothing(&s, &aws, &objects, &backwards).await?;
    kubectl(&s, &["delete", "--cascade=foreground", "--timeout=2m"], &folder(manifests.iter())?).await?;
    nothing_is_left(&s, &aws).await?;

    let (seed, mut shuffled) = (fastrand::u64(..), Vec::from_iter(&manifests));
    fastrand::Rng::with_seed(seed).shuffle(&mut shuffled);
    kubectl(&s, &["apply", "--server-side"], &folder(shuffled.into_iter())?).await?;
    converged(&aws, &objects).await.with_context(|| format!("in the order of seed {seed}"))?;

    // The worst order: the credentials are missed before anything else is deleted.
    objects[0].delete().await?;
    objects[2].wait("Ready=False").await?;
    delete_all(&objects[1..]).await?;
    nothing_is_left(&s, &aws).await
}

async fn parameters(aws: &Aws) -> Result<usize> {
    Ok(aws.call("ssm", "DescribeParameters", json!({})).await?["Parameters"].as_array().map_or(0, Vec::len))
}

async fn converged(aws: &Aws, objects: &[Object]) -> Result<()> {
    all_ready(&objects[1..]).await?;
    assert_eq!(aws.inventory().await?.len() + parameters(aws).await?, objects.len() - 3);
    Ok(())
}

async fn a_second_apply_changes_nothing(
    s: &Scenario,
    aws: &Aws,
    objects: &[Object],
    folder: &Path,
) -> Result<()> {
    objects[2]
        .wait_until("has counted its users", |seen| seen.at("/status/users") == objects.len() - 3)
        .await?;
    // The first poll may show attributes that the create did not return.
    aws.sees_more("DescribeVpcs", 2).await?;
    let versions = async || {
        let seen = futures::future::try_join_all(objects.iter().map(Object::get)).await?;
        anyhow::Ok(Vec::from_iter(
            seen.iter().map(|it| (it.name().to_owned(), it.at("/metadata/resourceVersion").clone())),
        ))
    };
    let before = (versions().await?, aws.writes());
    kubectl(s, &["diff", "--server-side"], folder).await?;
    kubectl(s, &["apply", "--server-side"], folder).await?;
    aws.sees_more("DescribeVpcs", 2).await?;
    assert_eq!((versions().await?, aws.writes()), before);
    Ok(())
}

async fn nothing_is_left(s: &Scenario, aws: &Aws) -> Result<()> {
    assert_eq!((aws.inventory().await?, parameters(aws).await?), (Vec::new(), 0));
    let no_secrets =
        || async { Ok(s.cluster().list("v1", "Secret", Some(NAMESPACE)).await?.is_empty().then_some(())) };
    eventually("the states and the connection Secret are gone", no_secrets).await
}
