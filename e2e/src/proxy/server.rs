//! The forward proxy's listener, and its routing of hosts to servers and of credentials to tenants.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, anyhow};
use http::{Method, Request, Response};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use parking_lot::Mutex;
use tokio::net::TcpListener;
use tokio::runtime::Handle;

use super::{Backend, Call, Reply, Tenant, exchange};
use crate::pki::Authority;
use crate::wire::{self, Body};

/// The run's one fault proxy. It knows the test environment's hosts under `.test` and refuses every other.
pub struct Proxy {
    address: SocketAddr,
    unserved: Mutex<Option<std::net::TcpListener>>,
    backends: Mutex<Vec<(&'static str, Arc<dyn Backend>)>>,
    tenants: Mutex<HashMap<String, Tenant>>,
    strangers: Tenant,
    refused: Mutex<Vec<String>>,
}

impl Proxy {
    /// The proxy, started on first use.
    pub async fn shared() -> Result<&'static Self> {
        Self::current()
    }

    /// Like [`Proxy::shared`]. Outside a runtime it only takes its port, and answers nobody.
    pub fn current() -> Result<&'static Self> {
        static BOUND: OnceLock<std::io::Result<Proxy>> = OnceLock::new();
        let proxy = BOUND
            .get_or_init(Self::bind)
            .as_ref()
            .map_err(|error| anyhow!("cannot start the proxy: {error}"))?;
        let unserved = proxy.unserved.lock().take_if(|_| Handle::try_current().is_ok());
        if let Some(listener) = unserved {
            proxy.start(TcpListener::from_std(listener)?);
        }
        Ok(proxy)
    }

    fn bind() -> std::io::Result<Self> {
        let listener = std::net::TcpListener::bind("127.0.0.1:0")?;
        listener.set_nonblocking(true)?;
        Ok(Self {
            address: listener.local_addr()?,
            unserved: Mutex::new(Some(listener)),
            backends: Mutex::default(),
            tenants: Mutex::default(),
            strangers: Tenant::new("strangers"),
            refused: Mutex::default(),
        })
    }

    fn start(&'static self, listener: TcpListener) {
        tokio::spawn(async move {
            loop {
                let Ok((stream, _)) = listener.accept().await else { continue };
                let _ = stream.set_nodelay(true);
                let service = service_fn(move |request| self.serve(request));
                tokio::spawn(
                    http1::Builder::new().serve_connection(TokioIo::new(stream), service).with_upgrades(),
                );
            }
        });
    }

    /// Where the proxy listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The environment that sends a provider through the proxy, and turns off its calls to anyone else.
    pub fn environment(&self) -> Result<Vec<(&'static str, String)>> {
        let url = format!("http://{}", self.address);
        Ok(vec![
            ("HTTP_PROXY", url.clone()),
            ("HTTPS_PROXY", url),
            ("NO_PROXY", "127.0.0.1,localhost".into()),
            ("SSL_CERT_FILE", Authority::shared()?.file().display().to_string()),
            ("SSL_CERT_DIR", "/nonexistent".into()),
            ("AWS_EC2_METADATA_DISABLED", "true".into()),
            // Google's metadata client ignores proxies, so it is aimed at this one, which refuses it.
            ("GCE_METADATA_HOST", self.address.to_string()),
            ("CHECKPOINT_DISABLE", "1".into()),
        ])
    }

    /// The hosts that were asked for and refused, oldest first.
    pub fn refused_hosts(&self) -> Vec<String> {
        self.refused.lock().clone()
    }

    /// The request log of calls whose credential belongs to no tenant.
    pub fn strangers(&self) -> &Tenant {
        &self.strangers
    }

    /// Sends `domain` and the hosts under it to a server.
    pub(crate) fn route(&self, domain: &'static str, backend: impl Backend) {
        self.backends.lock().push((domain, Arc::new(backend)));
    }

    /// Counts the calls that carry `credential` as the tenant's.
    pub(crate) fn enrol(&self, credential: &str, tenant: &Tenant) {
        self.tenants.lock().insert(credential.to_owned(), tenant.clone());
    }

    /// Lets go of a tenant and its request log.
    pub(crate) fn forget(&self, tenant: &Tenant) {
        self.tenants.lock().retain(|_, known| known.name() != tenant.name());
    }

    fn tenant_of(&self, call: &Call) -> Tenant {
        self.tenants.lock().get(&call.credential).unwrap_or(&self.strangers).clone()
    }

    fn backend_of(&self, host: &str) -> Option<Arc<dyn Backend>> {
        let is_under =
            |domain| host.strip_suffix(domain).is_some_and(|sub: &str| sub.is_empty() || sub.ends_with('.'));
        self.backends.lock().iter().find(|(domain, _)| is_under(*domain)).map(|(_, backend)| backend.clone())
    }

    async fn serve(&'static self, request: Request<Incoming>) -> Result<Response<Body>> {
        let host = request.uri().host().unwrap_or_default().to_owned();
        let Some(backend) = self.backend_of(&host) else {
            let message =
                format!("The test environment has no host {host:?}, and forwards nothing beyond itself.");
            // A request with no host was meant for this address itself, as the metadata server.
            self.refused.lock().extend(Some(host).filter(|host| !host.is_empty()));
            return Ok(Reply::new(403, "text/plain", message).into_response());
        };
        if request.method() == Method::CONNECT {
            tokio::spawn(self.tunnel(backend, host, request));
            return Ok(Response::new(wire::full("")));
        }
        exchange(backend, |call| self.tenant_of(call), &host, request).await
    }

    async fn tunnel(
        &'static self,
        backend: Arc<dyn Backend>,
        host: String,
        connect: Request<Incoming>,
    ) -> Result<()> {
        let stream = TokioIo::new(hyper::upgrade::on(connect).await?);
        let stream = Authority::shared()?.acceptor(&host)?.accept(stream).await?;
        let service =
            service_fn(|request| exchange(backend.clone(), |call| self.tenant_of(call), &host, request));
        http1::Builder::new()
            .serve_connection(TokioIo::new(stream), service)
            .await
            .context("serving a tunnel")
    }
}
