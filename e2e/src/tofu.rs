//! OpenTofu with the same providers, clouds and faults as the operator.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};
use tokio::process::Command;

use crate::cloud::Cloud;
use crate::host::{Process, Run, Toolset, command, output};
use crate::proxy::Proxy;

/// A working directory with local state, for one tenant.
pub struct Tofu {
    folder: PathBuf,
}

impl Tofu {
    /// Prepares a directory whose configuration is `resources`, in HCL.
    pub async fn new<C: Cloud>(cloud: &C, resources: &str) -> Result<Self> {
        let tofu = Self { folder: Run::current()?.folder("tofu")? };
        tofu.set_provider::<C>(&cloud.tofu_settings())?;
        let source = source::<C>();
        // An override needs no `init`, and spares hashing a gigabyte of provider at every command.
        let platforms = Toolset::provider_mirror().await?.join(&source).join(C::PROVIDER.version);
        let binaries = fs::read_dir(&platforms)?.flatten().next().map_or(platforms, |entry| entry.path());
        let overrides =
            format!("provider_installation {{\n dev_overrides {{ {source:?} = {binaries:?} }}\n}}\n");
        fs::write(tofu.folder.join("tofurc"), overrides)?;
        tofu.configure(resources)?;
        Ok(tofu)
    }

    /// `tofu providers lock` for one provider. Returns what it printed, and the lock file.
    pub async fn lock(source: &str, version: &str, flags: &[&str]) -> Result<(String, String)> {
        let tofu = Self { folder: Run::current()?.folder("tofu")? };
        let wanted = json!({"wanted": {"source": source, "version": version}});
        tofu.declare(&json!({"terraform": {"required_providers": wanted}}))?;
        fs::write(tofu.folder.join("tofurc"), "")?;
        let printed = tofu.run(&[&["providers", "lock"], flags].concat()).await?;
        Ok((printed, fs::read_to_string(tofu.folder.join(".terraform.lock.hcl"))?))
    }

    /// Replaces the provider's settings.
    pub fn set_provider<C: Cloud>(&self, settings: &Value) -> Result<()> {
        let local_name = C::PROVIDER.source.rsplit('/').next().unwrap_or_default();
        let required = json!({local_name: {"source": source::<C>(), "version": C::PROVIDER.version}});
        let provider =
            json!({"terraform": {"required_providers": required}, "provider": {local_name: settings}});
        Ok(fs::write(self.folder.join("provider.tf.json"), provider.to_string())?)
    }

    /// Replaces the configuration.
    pub fn configure(&self, resources: &str) -> Result<()> {
        Ok(fs::write(self.folder.join("main.tf"), resources)?)
    }

    /// Adds to the configuration, in Terraform's JSON syntax.
    pub fn declare(&self, resources: &Value) -> Result<()> {
        Ok(fs::write(self.folder.join("main.tf.json"), resources.to_string())?)
    }

    /// `tofu apply`. A failure carries OpenTofu's output.
    pub async fn apply(&self) -> Result<String> {
        self.run(&["apply", "-auto-approve"]).await
    }

    /// Starts `tofu apply` as a process that a scenario can kill.
    pub async fn begin_apply(&self) -> Result<Process> {
        self.begin(&["apply", "-auto-approve"]).await
    }

    /// Starts any subcommand as a process.
    pub async fn begin(&self, arguments: &[&str]) -> Result<Process> {
        let name = format!("tofu-{}", Run::current()?.serial());
        Process::spawn(&name, &mut self.command(arguments).await?)
    }

    /// Starts any subcommand with Go's default garbage collection, as a user would run it.
    pub async fn begin_untuned(&self, arguments: &[&str]) -> Result<Process> {
        let name = format!("tofu-{}", Run::current()?.serial());
        Process::spawn(&name, self.command(arguments).await?.env_remove("GOGC"))
    }

    /// Fails, with the plan, unless a fresh read of the cloud leaves nothing to change.
    pub async fn plans_nothing(&self) -> Result<()> {
        self.run(&["plan", "-detailed-exitcode"]).await.map(drop)
    }

    /// `tofu destroy`.
    pub async fn destroy(&self) -> Result<String> {
        self.run(&["destroy", "-auto-approve"]).await
    }

    /// The state file, or null if there is none yet.
    pub fn state(&self) -> Value {
        let state = fs::read(self.folder.join("terraform.tfstate")).unwrap_or_default();
        serde_json::from_slice(&state).unwrap_or_default()
    }

    /// Runs any subcommand.
    pub async fn run(&self, arguments: &[&str]) -> Result<String> {
        output(&mut self.command(arguments).await?).await
    }

    async fn command(&self, arguments: &[&str]) -> Result<Command> {
        let mut tofu = command(Toolset::OpenTofu.program("tofu").await?)?;
        tofu.current_dir(&self.folder).args(arguments).envs(Proxy::shared().await?.environment()?);
        tofu.env("TF_CLI_CONFIG_FILE", self.folder.join("tofurc")).env("TF_CLI_ARGS", "-no-color");
        // The providers inherit GOGC, and most of their time goes on collecting their schema's garbage.
        tofu.env("TF_INPUT", "0").env("TF_IN_AUTOMATION", "1").env("GOGC", "400");
        Ok(tofu)
    }
}

fn source<C: Cloud>() -> String {
    format!("registry.terraform.io/{}", C::PROVIDER.source)
}
