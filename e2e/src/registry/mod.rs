//! A provider registry and network mirror behind the fault proxy, after OpenTofu's descriptions of the two protocols.

mod release;

use std::collections::BTreeMap;
use std::ops::Deref;

use anyhow::Result;
use http::header::{HOST, LOCATION};
use http::{HeaderMap, HeaderValue, Uri};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::OnceCell;

pub use self::release::Release;
use crate::host::Run;
use crate::proxy::{Backend, Call, CloudError, Proxy, Reply, Tenant};

/// The platform that releases are for.
pub const PLATFORM: &str = if cfg!(target_arch = "aarch64") { "linux_arm64" } else { "linux_amd64" };

/// Every document, by host and path.
static DOCUMENTS: Mutex<BTreeMap<String, Reply>> = Mutex::new(BTreeMap::new());

/// A registry of one scenario's own. As with OpenTofu's, its archives lie on another host, behind a redirect.
///
/// It dereferences to the request log and the faults of both hosts.
pub struct Registry {
    host: String,
    tenant: Tenant,
    versions: Mutex<BTreeMap<String, Vec<Value>>>,
}

impl Registry {
    /// An empty registry.
    pub async fn open() -> Result<Self> {
        static LISTENING: OnceCell<()> = OnceCell::const_new();
        let proxy = Proxy::shared().await?;
        let listen = || async {
            let listener = TcpListener::bind("127.0.0.1:0").await?;
            proxy.route("registry.test", Protocol(format!("http://{}", listener.local_addr()?)));
            tokio::spawn(axum::serve(listener, axum::Router::new().fallback(handle)).into_future());
            anyhow::Ok(())
        };
        LISTENING.get_or_try_init(listen).await?;
        let host = format!("r{}.registry.test", Run::current()?.serial());
        let registry = Self { tenant: Tenant::new(&host), host, versions: Mutex::default() };
        proxy.enrol(&registry.host, &registry.tenant);
        registry
            .put("/.well-known/terraform.json", Reply::json(200, &json!({"providers.v1": "/v1/providers/"})));
        Ok(registry)
    }

    /// Its host name.
    pub fn host(&self) -> &str {
        &self.host
    }

    /// The source address of its provider of this name.
    pub fn source(&self, name: &str) -> String {
        format!("{}/acme/{name}", self.host)
    }

    /// What `--network-mirror` takes.
    pub fn mirror_url(&self) -> String {
        format!("https://{}/mirror/", self.host)
    }

    /// Serves a release by the registry protocol, in place of any other of that version.
    pub fn publish(&self, name: &str, version: &str, release: &Release) -> Result<()> {
        let (files, base) = (format!("/releases/{name}/{version}"), format!("/v1/providers/acme/{name}"));
        let (os, arch) = PLATFORM.split_once('_').unwrap_or_default();
        let keys: Vec<_> = release.keys.iter().map(|key| json!({"key_id": "", "ascii_armor": key})).collect();
        let download = json!({
            "protocols": ["6.0"], "os": os, "arch": arch, "filename": Release::FILE, "shasum": release.shasum,
            "download_url": self.store(&files, release)?,
            "shasums_url": format!("{files}/SHA256SUMS"),
            "shasums_signature_url": format!("https://{}{files}/SHA256SUMS.sig", self.host),
            "signing_keys": {"gpg_public_keys": keys},
        });
        self.put(&format!("{files}/SHA256SUMS"), Reply::new(200, "text/plain", release.sums.clone()));
        self.put(
            &format!("{files}/SHA256SUMS.sig"),
            Reply::new(200, "application/pgp-signature", release.signature.clone()),
        );
        self.put(&format!("{base}/{version}/download/{os}/{arch}"), Reply::json(200, &download));
        let mut versions = self.versions.lock();
        let versions = versions.entry(name.into()).or_default();
        versions.retain(|it| it["version"] != version);
        versions
            .push(json!({"version": version, "protocols": ["6.0"], "platforms": [{"os": os, "arch": arch}]}));
        self.put(&format!("{base}/versions"), Reply::json(200, &json!({"versions": versions})));
        Ok(())
    }

    /// Serves a release by the network mirror protocol. `source` includes its host.
    pub fn mirror(&self, source: &str, version: &str, release: &Release, hashes: &[&str]) {
        let (base, file) = (format!("/mirror/{source}"), format!("{version}.zip"));
        self.put(&format!("{base}/index.json"), Reply::json(200, &json!({"versions": {version: {}}})));
        let archives = json!({"archives": {PLATFORM: {"url": file, "hashes": hashes}}});
        self.put(&format!("{base}/{version}.json"), Reply::json(200, &archives));
        self.put(&format!("{base}/{file}"), Reply::new(200, "application/zip", release.archive.clone()));
    }

    /// Puts the archive on the other host, and returns the URL that redirects there.
    fn store(&self, files: &str, release: &Release) -> Result<String> {
        let stored = format!("files.{}{files}/archive.zip", self.host);
        let mut redirect = Reply::new(302, "text/plain", "");
        redirect
            .headers
            .insert(LOCATION, HeaderValue::try_from(format!("https://{stored}?signature=s3cret"))?);
        self.put(&format!("{files}/download"), redirect);
        DOCUMENTS.lock().insert(stored, Reply::new(200, "application/zip", release.archive.clone()));
        Ok(format!("https://{}{files}/download", self.host))
    }

    fn put(&self, path: &str, reply: Reply) {
        DOCUMENTS.lock().insert(format!("{}{path}", self.host), reply);
    }
}

impl Deref for Registry {
    type Target = Tenant;

    fn deref(&self) -> &Tenant {
        &self.tenant
    }
}

async fn handle(uri: Uri, headers: HeaderMap) -> http::Response<crate::wire::Body> {
    let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let document = DOCUMENTS.lock().get(&format!("{host}{}", uri.path())).cloned();
    document.unwrap_or_else(|| Reply::new(404, "text/plain", "Not Found")).into_response()
}

struct Protocol(String);

impl Backend for Protocol {
    fn describe(&self, call: &mut Call) {
        call.service = "registry".into();
        call.credential = call.host.trim_start_matches("files.").into();
    }

    fn origin(&self, _: &Call) -> String {
        self.0.clone()
    }

    fn error(&self, _: &Call, error: &CloudError) -> Reply {
        Reply::json(error.status, &json!({"errors": [error.message]}))
    }
}
