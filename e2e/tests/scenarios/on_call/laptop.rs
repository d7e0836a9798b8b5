//! A shell with `holdfast` and kubectl, and no provider.

use std::{
    os::unix::fs::symlink,
    path::{Path, PathBuf},
};

use holdfast_e2e::{
    host::{Run, Toolset, command},
    operator::holdfast,
    prelude::*,
};

pub struct Laptop {
    pub home: PathBuf,
    path: String,
    kubeconfig: Option<PathBuf>,
    /// What no command may print.
    secrets: Vec<String>,
}

impl Laptop {
    /// Installed as docs/reference/cli.md says.
    pub async fn new(kubeconfig: Option<&Path>, secrets: &[&str]) -> Result<Self> {
        let home = Run::current()?.folder("laptop")?;
        for name in ["holdfast", "kubectl-holdfast", "kubectl_complete-holdfast"] {
            symlink(holdfast()?.as_std().get_program(), home.join(name))?;
        }
        let kubectl = Toolset::Kubernetes.prefix().await?.join("bin");
        let path = format!("{}:{}:/usr/bin:/bin", home.display(), kubectl.display());
        let secrets = secrets.iter().map(|&secret| secret.to_owned()).collect();
        Ok(Self { home, path, kubeconfig: kubeconfig.map(Into::into), secrets })
    }

    /// Runs a line, checks its exit code and that it printed each of `parts`, and returns all that it printed.
    pub async fn run(&self, line: &str, code: i32, parts: &[&str]) -> Result<String> {
        let mut shell = command("/bin/bash")?;
        shell.env("PATH", &self.path).env("HOME", &self.home).env("TERM", "xterm").current_dir(&self.home);
        shell.envs(self.kubeconfig.iter().map(|file| ("KUBECONFIG", file)));
        let done = shell.args(["--norc", "-o", "pipefail", "-c", line]).output().await?;
        let text = String::from_utf8([done.stdout, done.stderr].concat())?;
        let transcript = format!("$ {line}\n{text}");
        std::fs::write(
            Run::current()?.logs().join(format!("cli-{:04}.txt", Run::current()?.serial())),
            &transcript,
        )?;
        ensure!(done.status.code() == Some(code), "{} instead of {code}:\n{transcript}", done.status);
        ensure!(
            !self.secrets.iter().any(|secret| text.contains(secret)),
            "a secret was printed:\n{transcript}"
        );
        match parts.iter().find(|part| !text.contains(**part)) {
            Some(part) => Err(anyhow::anyhow!("no {part:?} in:\n{transcript}")),
            None => Ok(text),
        }
    }

    /// What a line that succeeds prints with `-o json`.
    pub async fn json(&self, line: &str) -> Result<Value> {
        Ok(serde_json::from_str(&self.run(&format!("{line} -o json"), 0, &[]).await?)?)
    }
}
