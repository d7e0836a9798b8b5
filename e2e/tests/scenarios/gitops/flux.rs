//! What Flux does to our objects. Its command line builds and compares for real. Its controller cannot be installed
//! here, so [`Flux::sync`] makes the requests that kustomize-controller's source makes.

use std::fs;

use holdfast_e2e::host::{Run, Toolset, command, output};
use holdfast_e2e::prelude::*;

use super::repository::{Repository, example, managed, provider};
use crate::by_hand::{CREATE_INTENT, EXTERNAL_NAME, PAUSED, RESOLVE, offer, paste, reconcile_now};

scenarios![two_kustomizations_sync_and_a_sync_strips_nothing_that_holdfast_needs];

const MANAGER: &str = "kustomize-controller";

struct Flux<'a> {
    s: &'a Private,
    git: Repository,
}

impl Flux<'_> {
    /// Installs Flux's own CRDs, which check the examples.
    async fn install(&self) -> Result<()> {
        let exported =
            output(command(Toolset::GitOps.program("flux").await?)?.args(["install", "--export"])).await?;
        let crds = ["gitrepositories.", "helmreleases.", "kustomizations."];
        for manifest in serde_saphyr::from_multiple::<Value>(&exported)? {
            let name = manifest["metadata"]["name"].as_str().unwrap_or_default();
            if manifest["kind"] == "Namespace" || crds.iter().any(|it| name.starts_with(it)) {
                self.s.cluster().apply(&manifest).await?;
            }
        }
        for manifest in [example("flux/holdfast.yaml")?, example("flux/resources.yaml")?].concat() {
            self.s.cluster().apply(&manifest).await?;
        }
        Ok(())
    }

    /// Runs `flux build` or `flux diff` on a Kustomization.
    async fn run(&self, words: &[&str], kustomization: &Value) -> Result<String> {
        let file = Run::current()?.folder("flux")?.join("kustomization.yaml");
        fs::write(&file, serde_saphyr::to_string(kustomization)?)?;
        let text = |pointer| kustomization.pointer(pointer).and_then(Value::as_str).unwrap_or_default();
        let mut flux = command(Toolset::GitOps.program("flux").await?)?;
        flux.current_dir(self.git.folder()).env("KUBECONFIG", self.s.cluster().kubeconfig());
        flux.args([words[0], "kustomization", text("/metadata/name"), "--path", text("/spec/path")]);
        output(flux.args(&words[1..]).arg("--kustomization-file").arg(file)).await
    }

    /// Dry-runs every object, takes over what kubectl manages, and applies.
    async fn sync(&self, kustomization: &Value) -> Result<Vec<Object>> {
        let (file, mut objects) = (Run::current()?.folder("flux")?.join("built.yaml"), Vec::new());
        let built = self.run(&["build", "--dry-run"], kustomization).await?;
        fs::write(&file, &built)?;
        let (file, manager) = (file.to_string_lossy(), format!("--field-manager={MANAGER}"));
        let apply = ["apply", "--server-side", "--force-conflicts", &manager, "-f", &file];
        self.s.cluster().kubectl(&[&apply[..], &["--dry-run=server"]].concat()).await?;
        for manifest in serde_saphyr::from_multiple::<Value>(&built)? {
            let [version, kind, name] = ["/apiVersion", "/kind", "/metadata/name"]
                .map(|it| manifest.pointer(it).and_then(Value::as_str).unwrap_or_default());
            let object = self.s.cluster().object(version, kind, None, name).await?;
            if object.get_if_exists().await?.is_some() {
                eventually("kubectl's fields are taken over", || async {
                    Ok(self.take_over(&object).await.ok())
                })
                .await?;
            }
            objects.push(object);
        }
        self.s.cluster().kubectl(&apply).await?;
        Ok(objects)
    }

    async fn take_over(&self, object: &Object) -> Result<()> {
        let shown = self
            .s
            .cluster()
            .kubectl(&["get", &object.to_string(), "-o=json", "--show-managed-fields"])
            .await?;
        let mut metadata = serde_json::from_str::<Value>(&shown)?["metadata"].take();
        let is_taken = |entry: &Value| {
            let manager = entry["manager"].as_str().unwrap_or_default();
            entry["subresource"].is_null()
                && ["kubectl", "before-first-apply", MANAGER].iter().any(|it| manager.starts_with(it))
        };
        let entries: Vec<Value> = serde_json::from_value(metadata["managedFields"].take())?;
        let (taken, mut entries): (Vec<_>, Vec<_>) = entries.into_iter().partition(is_taken);
        entries.extend(
            taken
                .into_iter()
                .reduce(|mut all, entry| {
                    merge(&mut all["fieldsV1"], &entry["fieldsV1"]);
                    all
                })
                .map(|mut entry| {
                    (entry["manager"], entry["operation"]) = (MANAGER.into(), "Apply".into());
                    entry
                }),
        );
        object.patch(json!({"metadata": {"managedFields": entries, "resourceVersion": metadata["resourceVersion"]}})).await
    }

    /// Syncs the Kustomizations of `examples/flux` in their order, and waits for the first as `wait: true` does.
    async fn sync_all(&self) -> Result<Vec<Object>> {
        let [providers, resources] = &example("flux/resources.yaml")?[..] else {
            anyhow::bail!("there should be two")
        };
        assert_eq!(resources["spec"]["dependsOn"][0]["name"], providers["metadata"]["name"]);
        assert_eq!(providers["spec"]["wait"], true);
        all_ready(&self.sync(providers).await?).await?;
        self.sync(resources).await
    }
}

fn merge(into: &mut Value, from: &Value) {
    for (key, below) in from.as_object().into_iter().flatten() {
        into[key] = if into[key].is_null() { json!({}) } else { into[key].take() };
        merge(&mut into[key], below);
    }
}

async fn two_kustomizations_sync_and_a_sync_strips_nothing_that_holdfast_needs(s: Private) -> Result<()> {
    s.discard_cluster();
    let (flux, aws) = (Flux { s: &s, git: Repository::open().await? }, s.tenant::<Aws>().await?);
    s.cluster().secret("aws", json!({"id": aws.access_key(), "secret": aws::SECRET_KEY})).await?;
    flux.install().await?;
    let kinds = [aws::IAM_USER, Kind::new("aws_iam_signing_certificate", "iam", "SigningCertificate")];
    let (user, network) =
        (managed(aws::IAM_USER, "app", json!({"path": "/"})), example("flux/resources.yaml")?.remove(1));

    flux.git.put("providers", &provider(&aws, &kinds[..1]))?;
    flux.git.put("network", &user)?;
    all_ready(&flux.sync_all().await?).await?;
    flux.run(&["diff"], &network).await.context("Flux sees drift at rest")?;

    // In one Kustomization with its Provider, a kind that no scenario has served fails the dry run.
    let certificate = managed(kinds[1], "app", json!({"userName": "app", "certificateBody": "?"}));
    [provider(&aws, &kinds), certificate].iter().try_for_each(|it| flux.git.put("together", it))?;
    let mut together = network.clone();
    together["spec"]["path"] = "./together".into();
    assert!(flux.sync(&together).await.is_err_and(|it| it.to_string().contains("no matches for kind")));

    flux.git.put("providers", &provider(&aws, &[aws::IAM_USER, aws::IAM_ACCESS_KEY]))?;
    flux.git.put("network", &managed(aws::IAM_ACCESS_KEY, "app", json!({"user": "app"})))?;
    let objects = flux.sync_all().await?;
    all_ready(&objects).await?;
    let key = objects.iter().find(|it| it.kind() == aws::IAM_ACCESS_KEY.kind).context("there is no key")?;

    a_restored_object_keeps_its_history(&flux, &aws, key).await?;
    a_pause_and_an_answer_survive(&flux, key).await
}

/// An access key cannot be looked up, and here its state is lost too.
async fn a_restored_object_keeps_its_history(flux: &Flux<'_>, aws: &Aws, key: &Object) -> Result<()> {
    let (s, before) = (flux.s, key.get().await?);
    let file = Run::current()?.folder("backup")?.join("objects.json");
    fs::write(&file, before.backup().to_string())?;
    crate::by_hand::lose(s, key).await?;
    s.cluster().kubectl(&["create", "-f", &file.to_string_lossy()]).await?;
    key.ready().await?;

    // With the operator away, nothing can put back what the sync takes.
    s.operator().kill().await?;
    flux.sync_all().await?;
    let after = key.get().await?;
    assert!(after.annotation(CREATE_INTENT).is_some(), "{after}");
    assert_eq!(after.annotation(EXTERNAL_NAME), before.annotation(EXTERNAL_NAME));
    assert_eq!(after.at("/metadata/finalizers"), before.at("/metadata/finalizers"));
    s.operator().start().await?;
    reconcile_now(key).await?;
    assert_eq!(aws.committed("CreateAccessKey"), 1);
    Ok(())
}

async fn a_pause_and_an_answer_survive(flux: &Flux<'_>, key: &Object) -> Result<()> {
    flux.git.put("network", &managed(aws::IAM_ACCESS_KEY, "app", json!({"user": "other"})))?;
    flux.sync_all().await?;
    let answer = offer(&key.stalled("RequiresReplacement").await?, "replace")?;
    let runbook = fs::read_to_string(holdfast_e2e::host::repository().join("docs/guides/runbook.md"))?;
    let pause = runbook.lines().find(|line| line.starts_with("kubectl") && line.contains(PAUSED));
    paste(
        flux.s,
        &pause.context("the runbook has no command to pause")?.replace("KIND/NAME", &key.to_string()),
    )
    .await?;
    paste(flux.s, &answer).await?;
    flux.s.cluster().kubectl(&["annotate", &key.to_string(), "note=plain"]).await?;

    flux.sync_all().await?;
    let seen = key.get().await?;
    assert!(seen.annotation(PAUSED).is_some() && seen.annotation(RESOLVE).is_some(), "{seen}");
    assert_eq!(seen.annotation("note"), None, "the sync should undo a plain kubectl annotate");
    Ok(())
}
