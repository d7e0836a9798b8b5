//! One configured provider process, its lane through the gate, and the account that it turned out to be in.

use std::{collections::BTreeMap, path::Path, sync::Arc, time::Duration};

use tokio::time::{Instant, sleep};

use super::{
    Account, Accounts, Trust,
    capacity::{Pinboard, Seat},
    files::HiddenFiles,
};
use crate::{
    catalog::{Fact, Facts, Scope, Transport, fill, gather},
    gate::{Endpoints, Lane, LaneOptions, Proxies, goes_round},
    operator::{context::Context, redact::Redactor, registry::ManagedKind},
    plugin::{Pooled, Sandbox, Worker},
    schema::Value,
};

/// How long a read may take before a failing service is blamed for it.
const SLOW_READ: Duration = Duration::from_secs(3);
/// A request that has failed for less than this may yet succeed in time.
const LASTING: Duration = Duration::from_secs(2);

pub struct Session {
    pub worker: Arc<Worker>,
    /// Absent when the gate is off.
    pub lane: Option<Lane>,
    pub facts: Facts,
    pub board: Arc<Pinboard>,
    /// The files that the process can open.
    pub sandbox: Sandbox,
    /// Masks the name of the folder with its credential files.
    pub redactor: Redactor,
    _files: Option<Arc<HiddenFiles>>,
    max_memory: u64,
    seat: Option<Seat>,
}

impl Drop for Session {
    /// The seat is free only when the process, and so its memory, is gone.
    fn drop(&mut self) {
        let (worker, seat) = (Arc::clone(&self.worker), self.seat.take());
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            runtime.spawn(async move {
                worker.kill().await;
                drop(seat);
            });
        }
    }
}

impl Pooled for Session {
    type Error = String;

    fn is_alive(&self) -> bool {
        self.worker.is_alive()
    }

    fn is_pinned(&self) -> bool {
        self.board.pin().is_some()
    }

    fn is_worn(&self) -> bool {
        let Some(bytes) = self.worker.private_memory().filter(|it| *it > self.max_memory) else {
            return false;
        };
        tracing::info!(
            pid = self.worker.pid(),
            bytes,
            "replacing a provider that has outgrown --max-worker-memory"
        );
        true
    }
}

impl Session {
    pub async fn start(context: &Context, account: &Account) -> Result<Self, String> {
        let (provider, Accounts { capacity, pool, .. }) = (&account.provider, &context.accounts);
        let seat = capacity.seat(pool).await;
        let mut config = account.settings.clone();
        let lane =
            if account.is_gated() { Some(open_lane(context, account, &mut config).await?) } else { None };
        let launch = account.launch(&context.installation, config, lane.as_ref());
        let (launch, files) = launch.map_err(|error| format!("cannot copy the credential files: {error}"))?;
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
            lane,
            facts: Facts::new(),
            board: Arc::default(),
            max_memory: capacity.limits.memory,
            seat: Some(seat),
        })
    }

    /// Starts a provider and asks it where it is. That also shows whether the credentials work.
    pub(super) async fn start_located(context: &Context, account: &Account) -> Result<Self, String> {
        let (mut session, mut answers) = (Self::start(context, account).await?, BTreeMap::new());
        for (name, fact) in &account.provider.catalog.manual.facts {
            let holder = match &fact.source {
                _ if account.stand_in.is_some_and(|it| it.setting == name) => continue,
                None => &account.settings,
                Some(_) if is_forbidden(fact, &account.settings) => continue,
                Some(source) => {
                    if !answers.contains_key(source) {
                        let answer = session.worker.read_data(source, constant(&fact.arguments)).await;
                        answers.insert(
                            source,
                            answer.map_err(|error| session.redactor.clean(&error.to_string()))?,
                        );
                    }
                    &answers[source]
                }
            };
            session.facts.insert(name.clone(), holder.get(&fact.attribute).to_text());
        }
        Ok(session)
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
                let mut outages = self.lane.iter().flat_map(|lane| lane.outages(start));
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

fn constant(json: &serde_json::Value) -> Value {
    fill(json, Scope { value: &Value::Null, facts: &Facts::new() }).unwrap_or_default()
}

fn is_forbidden(fact: &Fact, settings: &Value) -> bool {
    let is_set =
        |path: &Option<String>| path.iter().flat_map(|path| gather(settings, path)).any(|it| it != "false");
    is_set(&fact.unless) && !is_set(&fact.despite)
}

/// Moves the provider's own TLS and proxy settings to the gate's far side. Left in place, they would make the
/// provider distrust the gate or go round it.
async fn open_lane(context: &Context, account: &Account, config: &mut Value) -> Result<Lane, String> {
    let manual = &account.provider.catalog.manual;
    let Transport { roots, certificate, key, insecure, http_proxy, https_proxy, no_proxy } =
        &manual.transport;
    let (roots, certificate, key) =
        (take_pem(config, roots).await?, take_pem(config, certificate).await?, take_pem(config, key).await?);
    let mut take = |name: &Option<String>| take_text(config, name.as_ref()?);
    let options = LaneOptions {
        provider: account.provider.binary.name.clone(),
        dialect: Arc::clone(&account.provider.dialect),
        extra_roots: roots,
        client_identity: certificate.zip(key),
        insecure: take(insecure).is_some_and(|flag| flag == "true"),
        proxies: Proxies { http: take(http_proxy), https: take(https_proxy), no_proxy: take(no_proxy) },
        bypassed: config.strings().into_iter().any(goes_round),
        rate_limit: account.rate.clone(),
        endpoints: (account.trust == Trust::Tenant)
            .then(|| Endpoints::new(&account.provider.tenant_endpoints)),
        fence: context.fence.clone().map(|fence| fence as _),
    };
    if let Some(defaults) = &manual.gate_settings {
        let given = std::mem::replace(config, constant(defaults));
        config.overlay(given);
    }
    context.gate.lane(options).map_err(|error| error.to_string())
}

fn take_text(config: &mut Value, name: &str) -> Option<String> {
    let text = config.get(name).to_text();
    (!text.is_empty()).then(|| config.set(name, Value::Null)).map(|()| text)
}

/// The PEM that these settings hold or point at.
async fn take_pem(config: &mut Value, names: &[String]) -> Result<Option<String>, String> {
    let mut parts = Vec::new();
    for (name, text) in names.iter().filter_map(|name| Some((name, take_text(config, name)?))) {
        let pem = if text.contains("-----BEGIN") { Ok(text) } else { read_pem(Path::new(&text)).await };
        parts
            .push(pem.map_err(|error| format!("spec.config.{}: {error}", crate::schema::lower_camel(name)))?);
    }
    Ok((!parts.is_empty()).then(|| parts.join("\n")))
}

/// A file, or all the files of a folder.
async fn read_pem(path: &Path) -> std::io::Result<String> {
    let Ok(mut folder) = tokio::fs::read_dir(path).await else {
        return tokio::fs::read_to_string(path).await;
    };
    let mut pem = String::new();
    while let Some(file) = folder.next_entry().await? {
        pem += &(tokio::fs::read_to_string(file.path()).await.unwrap_or_default() + "\n");
    }
    Ok(pem)
}
