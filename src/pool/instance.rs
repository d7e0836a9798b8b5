//! One configured provider process, its listener through the gate, and the account that it turned out to be in.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc, time::Duration};

use tokio::time::{Instant, sleep};

use super::{
    capacity::{ProcessPermit, SharedApplyPermit},
    config::ResolvedConfig,
    hidden_files::HiddenFiles,
    paths::Private,
    sandbox::SandboxGrants,
    transport::{constant, open_listener},
};
use crate::{
    catalog::{Fact, Facts, gather},
    gate::{Fence, Gate, Listener, Progress},
    lifecycle::Provisioning,
    plugin::{Pooled, Sandbox, Worker},
    resource::ManagedKind,
    schema::Value,
    telemetry::Redactor,
};

/// How long a read may take before a failing service is blamed for it.
const SLOW_READ: Duration = Duration::from_secs(3);
/// A request that has failed for less than this may yet succeed in time.
const LASTING: Duration = Duration::from_secs(2);

/// What every provider process is started with.
pub struct Launcher {
    pub gate: Gate,
    /// Absent for `holdfast plan`, which takes no lease.
    pub fence: Option<Arc<dyn Fence>>,
    pub grants: SandboxGrants,
    /// The operator's own files and folders that its flags name.
    pub private_paths: Vec<PathBuf>,
}

pub struct Instance {
    pub worker: Arc<Worker>,
    /// Absent when the gate is off.
    pub listener: Option<Listener>,
    pub facts: Facts,
    pub apply_permit: Arc<SharedApplyPermit>,
    /// The files that the process can open.
    pub sandbox: Sandbox,
    /// Masks the name of the folder with its credential files.
    pub redactor: Redactor,
    _files: Option<Arc<HiddenFiles>>,
    max_memory: u64,
    /// When its credentials may be too old to renew.
    expires: Option<Instant>,
    process_permit: Option<ProcessPermit>,
}

impl Drop for Instance {
    /// The permit is free only when the process, and so its memory, is gone.
    fn drop(&mut self) {
        let (worker, process_permit) = (Arc::clone(&self.worker), self.process_permit.take());
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            runtime.spawn(async move {
                worker.kill().await;
                drop(process_permit);
            });
        }
    }
}

impl Pooled for Instance {
    type Error = String;

    fn is_alive(&self) -> bool {
        self.worker.is_alive()
    }

    fn is_busy(&self) -> bool {
        self.apply_permit.get().is_some()
    }

    fn needs_replacing(&self) -> bool {
        let Some(bytes) = self.worker.private_memory().filter(|it| *it > self.max_memory) else {
            return self.expires.is_some_and(|at| at <= Instant::now());
        };
        tracing::info!(
            pid = self.worker.pid(),
            bytes,
            "replacing a provider that has outgrown --max-worker-memory"
        );
        true
    }
}

impl Instance {
    pub(super) async fn start(
        launcher: &Launcher,
        config: &ResolvedConfig,
        process_permit: ProcessPermit,
        max_memory: u64,
    ) -> Result<Self, String> {
        let (provider, mut settings) = (&config.provider, config.settings.clone());
        let listener = match config.is_gated() {
            true => Some(open_listener(&launcher.gate, launcher.fence.clone(), config, &mut settings).await?),
            false => None,
        };
        let launch = config.launch(
            &launcher.grants,
            &Private::new(&launcher.private_paths),
            settings,
            listener.as_ref(),
        );
        let (mut launch, files) =
            launch.map_err(|error| format!("cannot copy the credential files: {error}"))?;
        if std::env::var_os("GOMEMLIMIT").is_none() {
            // Go collects harder as it nears this, which leaves a tenth for what it does not count.
            launch.env.push(("GOMEMLIMIT".into(), (max_memory / 10 * 9).to_string()));
        }
        let (mut sandbox, mut redactor) =
            (launch.sandbox.clone().unwrap_or_else(Sandbox::system), Redactor::default());
        sandbox.readable.extend(provider.binary.files());
        files.iter().for_each(|files| redactor.add(&files.secret().into()));
        let worker = Worker::start(&provider.binary, Arc::clone(&provider.schemas), launch).await;
        Ok(Self {
            worker: worker.map_err(|error| redactor.clean(&error.to_string()))?.into(),
            sandbox,
            redactor,
            _files: files,
            listener,
            facts: Facts::new(),
            apply_permit: Arc::default(),
            max_memory,
            expires: provider.catalog.manual.max_age.map(|age| Instant::now() + age.0),
            process_permit: Some(process_permit),
        })
    }

    /// Asks the provider where it is. That also shows whether the credentials work.
    pub(super) async fn locate(mut self, config: &ResolvedConfig) -> Result<Self, String> {
        let mut answers = BTreeMap::new();
        for (name, fact) in &config.provider.catalog.manual.facts {
            let holder = match &fact.source {
                _ if config.placeholder.is_some_and(|it| it.setting == name) => continue,
                None => &config.settings,
                Some(_) if is_forbidden(fact, &config.settings) => continue,
                Some(source) => {
                    if !answers.contains_key(source) {
                        let answer = self.worker.read_data(source, constant(&fact.arguments)).await;
                        answers
                            .insert(source, answer.map_err(|error| self.redactor.clean(&error.to_string()))?);
                    }
                    &answers[source]
                }
            };
            self.facts.insert(name.clone(), holder.get(&fact.attribute).to_text());
        }
        Ok(self)
    }

    /// How the last change of the resource with this id went, as far as the gate saw in the last read of it.
    pub fn provisioning(&self, id: &str) -> Provisioning {
        match self.listener.as_ref().map(|listener| listener.provisioning(id)) {
            Some(Progress::Running) => Provisioning::Running,
            Some(Progress::Failed) => Provisioning::Failed,
            Some(Progress::Succeeded) | None => Provisioning::Succeeded,
        }
    }

    /// Waits for calls that only read, or gives them up with the cloud's error if their service keeps failing. An
    /// SDK would retry for many minutes, and say nothing meanwhile.
    pub async fn unless_failing<T>(
        &self,
        kind: &ManagedKind,
        calls: impl Future<Output = T>,
    ) -> Result<T, String> {
        let start = Instant::now();
        let failure = async {
            sleep(SLOW_READ).await;
            loop {
                let mut outages = self.listener.iter().flat_map(|listener| listener.outages(start));
                let own = outages.find(|it| {
                    it.token.is_none() && it.last - it.since >= LASTING && kind.may_call(&it.service)
                });
                match own {
                    Some(outage) => return outage.error,
                    None => sleep(LASTING / 4).await,
                }
            }
        };
        tokio::select! {
            result = calls => Ok(result),
            error = failure => Err(error),
        }
    }
}

fn is_forbidden(fact: &Fact, settings: &Value) -> bool {
    let is_set =
        |path: &Option<String>| path.iter().flat_map(|path| gather(settings, path)).any(|it| it != "false");
    is_set(&fact.unless) && !is_set(&fact.despite)
}
