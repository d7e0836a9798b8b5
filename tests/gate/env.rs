//! A gate with one listener, and a store that tests can break.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use futures::future::BoxFuture;
use holdfast::gate::{
    ApiProfile, Attribution, CallResult, Gate, GuardOptions, Journal, JournalStore, Listener,
    ListenerOptions, Observer, Upstream,
};

use crate::wire::{Ca, Cloud, Message, Worker, server_tls};

pub static AWS: LazyLock<Arc<ApiProfile>> = LazyLock::new(|| Arc::new(profile("aws")));

pub fn profile(provider: &str) -> ApiProfile {
    let path = format!("{}/catalog/{provider}/wire.yaml", env!("CARGO_MANIFEST_DIR"));
    serde_saphyr::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

#[derive(Default)]
pub struct Calls(pub Mutex<Vec<String>>);

impl Observer for Calls {
    fn call(&self, _provider: &str, service: &str, operation: &str, result: CallResult) {
        self.0.lock().unwrap().push(format!("{service} {operation} {}", result.label()));
    }
}

pub struct TestEnv {
    pub ca: Ca,
    pub gate: Gate,
    pub listener: Listener,
    pub worker: Worker,
    calls: Arc<Calls>,
}

impl TestEnv {
    pub fn new() -> Self {
        Self::with(&[], |_| {})
    }

    /// The operator has these variables and no others, and trusts only `ca`.
    pub fn with(variables: &[(&str, &str)], adjust: impl FnOnce(&mut ListenerOptions)) -> Self {
        let (ca, calls) = (Ca::new(), Arc::new(Calls::default()));
        let roots = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&roots, &ca.pem).unwrap();
        let variables = variables.iter().copied().chain([("SSL_CERT_FILE", roots.path().to_str().unwrap())]);
        let upstream =
            Upstream::from_vars(variables.map(|(name, value)| (name.to_owned(), value.to_owned())));
        let gate = Gate::start(upstream, calls.clone()).unwrap();
        let mut options =
            ListenerOptions { provider: "aws".into(), profile: AWS.clone(), ..ListenerOptions::default() };
        adjust(&mut options);
        let listener = gate.listener(options).unwrap();
        Self { ca, gate, worker: Worker::of(&listener), listener, calls }
    }

    pub async fn cloud<F: Future<Output = Option<String>> + Send>(
        &self,
        answer: impl Fn(Message, usize) -> F + Clone + Send + Sync + 'static,
    ) -> Cloud {
        Cloud::start(server_tls(self.ca.issue("localhost"), None), answer).await
    }

    pub async fn ask(&self, cloud: &Cloud, request: &str) -> Message {
        self.worker.https(cloud.port).await.ask(request).await
    }

    pub fn calls(&self) -> Vec<String> {
        self.calls.0.lock().unwrap().clone()
    }
}

/// A request in AWS's query protocol, from the Apply that has `token`.
pub fn query(service: &str, token: &str, form: &str) -> String {
    format!(
        "POST / HTTP/1.1\r\nHost: localhost\r\nUser-Agent: sdk/1 holdfast/{token}\r\n\
         Authorization: AWS4-HMAC-SHA256 Credential=DUMMYKEY/20260101/r/{service}/aws4_request, Signature=5ec2e7\r\n\
         Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {}\r\n\r\n{form}",
        form.len()
    )
}

type Hook = Box<dyn Fn(usize) -> BoxFuture<'static, Result<(), String>> + Send + Sync>;

/// Keeps the journal as JSON.
pub struct Store {
    saved: Mutex<Option<String>>,
    saves: AtomicUsize,
    hook: Hook,
}

impl Store {
    pub fn new() -> Arc<Self> {
        Self::with(|_| async { Ok(()) })
    }

    /// `hook` gets the number of earlier saves, and says how this one goes.
    pub fn with<F: Future<Output = Result<(), String>> + Send + 'static>(
        hook: impl Fn(usize) -> F + Send + Sync + 'static,
    ) -> Arc<Self> {
        let hook: Hook = Box::new(move |earlier| Box::pin(hook(earlier)));
        Arc::new(Self { saved: Mutex::default(), saves: AtomicUsize::new(0), hook })
    }

    pub fn journal(&self) -> Journal {
        self.saved
            .lock()
            .unwrap()
            .as_ref()
            .map(|json| serde_json::from_str(json).unwrap())
            .unwrap_or_default()
    }

    /// Options for an Apply that goes on from what is stored.
    pub fn options(self: &Arc<Self>, token: &str) -> GuardOptions {
        GuardOptions {
            may_defer_reply: false,
            takes_steps: true,
            is_create: true,
            has_profile: true,
            on_accepted: None,
            token: None,
            attribution: Attribution::Token(token.to_owned()),
            creating_write: None,
            owner: None,
            journal: self.journal(),
            store: self.clone(),
            max_delay: Duration::from_secs(600),
        }
    }
}

impl JournalStore for Store {
    fn save<'a>(&'a self, journal: &'a Journal) -> BoxFuture<'a, Result<(), String>> {
        Box::pin(async move {
            (self.hook)(self.saves.fetch_add(1, SeqCst)).await?;
            *self.saved.lock().unwrap() = Some(serde_json::to_string(journal).unwrap());
            Ok(())
        })
    }
}
