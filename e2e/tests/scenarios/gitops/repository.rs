//! A user's Git repository, and what they keep in it.

use std::fs;
use std::path::{Path, PathBuf};

use holdfast_e2e::host::{Process, Run, command, free_port, output, repository};
use holdfast_e2e::prelude::*;

/// A working tree that `git daemon` serves on loopback.
pub struct Repository {
    folder: PathBuf,
    url: String,
    _daemon: Process,
}

impl Repository {
    pub async fn open() -> Result<Self> {
        let (base, port) = (Run::current()?.folder("git")?, free_port()?);
        let (folder, url) = (base.join("shop"), format!("git://127.0.0.1:{port}/shop"));
        output(command("git")?.args(["init", "--initial-branch=main"]).arg(&folder)).await?;
        let mut daemon = command("git")?;
        daemon.args(["daemon", "--export-all", "--listen=127.0.0.1", &format!("--port={port}")]);
        let daemon =
            Process::spawn(&format!("git-{port}"), daemon.arg(format!("--base-path={}", base.display())))?;
        daemon.started(|| async { output(command("git")?.args(["ls-remote", &url])).await }).await?;
        Ok(Self { folder, url, _daemon: daemon })
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Adds or changes a manifest.
    pub fn put(&self, folder: &str, manifest: &Value) -> Result<()> {
        fs::create_dir_all(self.folder.join(folder))?;
        Ok(fs::write(self.file(folder, manifest), serde_saphyr::to_string(manifest)?)?)
    }

    pub fn remove(&self, folder: &str, manifest: &Value) -> Result<()> {
        Ok(fs::remove_file(self.file(folder, manifest))?)
    }

    fn file(&self, folder: &str, manifest: &Value) -> PathBuf {
        let [kind, name] =
            [&manifest["kind"], &manifest["metadata"]["name"]].map(|it| it.as_str().unwrap_or("?"));
        self.folder.join(folder).join(format!("{kind}-{name}.yaml"))
    }

    /// Commits everything, and returns the revision.
    pub async fn commit(&self) -> Result<String> {
        let git = async |arguments: &[&str]| {
            let author = ["-c", "user.name=testenv", "-c", "user.email=testenv@example.com"];
            output(command("git")?.current_dir(&self.folder).args(author).args(arguments)).await
        };
        git(&["add", "--all"]).await?;
        git(&["commit", "--allow-empty", "--message=Change"]).await?;
        Ok(git(&["rev-parse", "HEAD"]).await?.trim().into())
    }
}

/// The documents of a file in `examples/`.
pub fn example(file: &str) -> Result<Vec<Value>> {
    Ok(serde_saphyr::from_multiple(&fs::read_to_string(repository().join("examples").join(file))?)?)
}

/// A Provider of these kinds, whose config `default` leads to this account with the Secret `aws`.
pub fn provider(aws: &Aws, kinds: &[Kind]) -> Value {
    let resources: Vec<_> = kinds.iter().map(|kind| kind.terraform_type).collect();
    json!({
        "apiVersion": "holdfast.dev/v1alpha1", "kind": "Provider",
        "metadata": {"name": "aws", "annotations": {"argocd.argoproj.io/sync-wave": "-1"}},
        "spec": crate::install::provider_spec(aws, &resources),
    })
}

pub fn managed(kind: Kind, name: &str, arguments: Value) -> Value {
    json!({
        "apiVersion": format!("{}.aws.holdfast.dev/v1beta1", kind.group), "kind": kind.kind,
        "metadata": {"name": name}, "spec": {"forProvider": arguments},
    })
}
