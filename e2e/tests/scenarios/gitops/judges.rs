//! The two judges of an object's health: kstatus, inside the real Helm, and our script, inside the real Argo CD.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use holdfast_e2e::host::{Run, Toolset, command, output};
use holdfast_e2e::prelude::*;

use super::repository::example;

/// A user's chart of plain manifests.
pub struct Release {
    scenario: Scenario,
    folder: PathBuf,
}

impl Release {
    pub fn new(scenario: &Scenario) -> Result<Self> {
        let folder = Run::current()?.folder("chart")?;
        fs::create_dir(folder.join("templates"))?;
        fs::write(folder.join("Chart.yaml"), "apiVersion: v2\nname: shop\nversion: 1.0.0\n")?;
        Ok(Self { scenario: scenario.clone(), folder })
    }

    /// Adds or changes a manifest, and returns a handle on its object.
    pub async fn put(&self, manifest: Value) -> Result<Object> {
        let text = |pointer| manifest.pointer(pointer).and_then(Value::as_str).unwrap_or_default();
        let name = text("/metadata/name");
        fs::write(self.folder.join(format!("templates/{name}.yaml")), serde_saphyr::to_string(&manifest)?)?;
        self.scenario.cluster().object(text("/apiVersion"), text("/kind"), None, name).await
    }

    /// `helm upgrade --install`.
    pub async fn apply(&self, flags: &[&str]) -> Result<String> {
        let mut helm = self.scenario.cluster().helm(&["upgrade", "--install"]).await?;
        output(helm.arg(self.scenario.name("shop")).arg(&self.folder).args(flags)).await
    }

    /// kstatus' verdict on each object that is not Current, by name, from a `--wait` that is bound to fail.
    pub async fn not_current(&self) -> Result<BTreeMap<String, String>> {
        // Lines read: resource Group//NAME not ready. status: InProgress, message: ...
        let verdict = |line: &str| {
            let (object, rest) = line.split_once(" not ready. status: ")?;
            Some((object.rsplit('/').next()?.to_owned(), rest.split(',').next()?.to_owned()))
        };
        let ask = || async {
            let failure =
                self.apply(&["--wait", "--timeout=3s"]).await.err().context("helm --wait succeeded")?;
            let verdicts: BTreeMap<_, _> = failure.to_string().lines().filter_map(verdict).collect();
            ensure!(!verdicts.is_empty(), "{failure}");
            // On a busy machine the time can run out before Helm has read them all.
            Ok(verdicts.values().all(|it| it != "Unknown").then_some(verdicts))
        };
        eventually("helm has read every object", ask).await
    }

    /// `helm uninstall --wait`.
    pub async fn uninstall(&self) -> Result<()> {
        let mut helm = self.scenario.cluster().helm(&["uninstall", "--wait"]).await?;
        output(helm.arg(self.scenario.name("shop"))).await.map(drop)
    }
}

/// The status and the message that Argo CD gives an object, with the shipped script.
pub async fn argo_health(object: &Snapshot) -> Result<(String, String)> {
    let (folder, mut settings) =
        (Run::current()?.folder("argocd")?, example("argocd/argocd-cm.yaml")?.remove(0));
    (settings["apiVersion"], settings["kind"]) = ("v1".into(), "ConfigMap".into());
    settings["metadata"] = json!({"name": "argocd-cm"});
    fs::write(folder.join("settings.json"), settings.to_string())?;
    fs::write(folder.join("object.json"), object.at("").to_string())?;
    let mut argocd = command(Toolset::ArgoCd.program("argocd").await?)?;
    argocd.current_dir(folder).args(["admin", "settings", "resource-overrides", "health", "object.json"]);
    let said = output(argocd.arg("--argocd-cm-path=settings.json")).await?;
    let parts = said.split_once("STATUS: ").and_then(|(_, rest)| rest.split_once("\nMESSAGE: "));
    let (status, message) = parts.with_context(|| format!("Argo CD said: {said}"))?;
    Ok((status.into(), message.trim_end_matches('\n').into()))
}
