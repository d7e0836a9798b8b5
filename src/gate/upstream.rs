//! The way from the gate to the cloud.

use std::collections::HashMap;
use std::path::Path;
use std::{io, sync::Arc, time::Duration};

use http::header::{HOST, PROXY_AUTHORIZATION};
use http::{HeaderValue, Request, Uri};
use hyper::client::conn::http1::{self, SendRequest};
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::client::proxy::matcher::{Intercept, Matcher};
use hyper_util::rt::TokioIo;
use rustls::{ClientConfig, pki_types::ServerName};
use tokio::io::{AsyncRead, AsyncWrite};
use tower::ServiceExt;

use super::{Error, body::Relay, egress::Egress, origin::Origin, trust::Certificates};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(30);
/// As Go's dialer does, so that a peer which vanished ends a call that has no deadline.
const KEEPALIVE: Duration = Duration::from_secs(30);

/// The operator's own proxies and trust roots.
#[derive(Clone)]
pub struct Upstream {
    variables: HashMap<String, String>,
    roots: Certificates,
}

/// Proxy settings, as in `HTTP_PROXY`, `HTTPS_PROXY` and `NO_PROXY`. `None` leaves the operator's in force.
#[derive(Clone, Default)]
pub struct Proxies {
    /// The proxy for plain HTTP.
    pub http: Option<String>,
    /// The proxy for HTTPS and for tunnels.
    pub https: Option<String>,
    /// Hosts, domains and networks to reach directly, separated by commas.
    pub no_proxy: Option<String>,
}

impl Upstream {
    /// Reads the process's environment.
    pub fn from_env() -> Self {
        let text = std::ffi::OsString::into_string;
        Self::from_vars(std::env::vars_os().filter_map(|(name, value)| text(name).ok().zip(text(value).ok())))
    }

    /// Reads these variables in place of the environment.
    pub fn from_vars(variables: impl IntoIterator<Item = (String, String)>) -> Self {
        let variables: HashMap<_, _> = variables.into_iter().filter(|(_, value)| !value.is_empty()).collect();
        let found = match (variables.get("SSL_CERT_FILE"), variables.get("SSL_CERT_DIR")) {
            (None, None) => vec![rustls_native_certs::load_native_certs()],
            (file, directories) => {
                let load = rustls_native_certs::load_certs_from_paths;
                let directories = directories.into_iter().flat_map(|list| list.split(':'));
                let in_directories = directories.map(|directory| load(None, Some(Path::new(directory))));
                in_directories.chain([load(file.map(Path::new), None)]).collect()
            }
        };
        for error in found.iter().flat_map(|found| &found.errors) {
            tracing::warn!(%error, "cannot load some trust roots; check SSL_CERT_FILE and SSL_CERT_DIR");
        }
        Self { variables, roots: found.into_iter().flat_map(|found| found.certs).collect() }
    }

    /// The operator's roots, with those in the files that a provider's own variables name.
    pub(super) fn roots(&self, ca_variables: &[String]) -> Result<Certificates, Error> {
        let mut roots = self.roots.clone();
        for (name, path) in ca_variables.iter().filter_map(|name| self.variables.get_key_value(name)) {
            let pem = std::fs::read_to_string(path).map_err(|error| error.to_string());
            let read = pem.and_then(|pem| super::trust::from_pem(&pem));
            roots.extend(read.map_err(|reason| Error::ReadRoots(format!("{name}={path}: {reason}")))?);
        }
        Ok(roots)
    }

    pub(super) fn dialer(
        &self,
        given: &Proxies,
        tls: Arc<ClientConfig>,
        egress: Option<Egress>,
    ) -> Result<Dialer, Error> {
        let is_listed = |proxy: &String| egress.as_ref().is_none_or(|egress| egress.listed.lists(proxy));
        if !given.http.iter().chain(&given.https).all(is_listed) {
            return Err(Error::UnlistedProxy);
        }
        let setting = |given: &Option<String>, name: &str| {
            let inherited = || self.variables.get(name).or_else(|| self.variables.get(&name.to_lowercase()));
            given.as_ref().or_else(inherited).cloned().unwrap_or_default()
        };
        Ok(Dialer {
            http: usable("HTTP", setting(&given.http, "HTTP_PROXY"))?,
            https: usable("HTTPS", setting(&given.https, "HTTPS_PROXY"))?,
            no_proxy: setting(&given.no_proxy, "NO_PROXY"),
            tls,
            egress,
        })
    }
}

/// The matcher ignores a URL that it cannot parse, which would send traffic round the proxy.
fn usable(setting: &'static str, url: String) -> Result<String, Error> {
    let proxy =
        Matcher::builder().all(url.clone()).build().intercept(&Uri::from_static("http://example.invalid"));
    let known = proxy.is_some_and(|proxy| matches!(proxy.uri().scheme_str(), Some("http" | "https")));
    if known || url.is_empty() { Ok(url) } else { Err(Error::ParseProxy(setting)) }
}

pub(super) trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}
impl<T: AsyncRead + AsyncWrite + Send + Unpin> Stream for T {}

/// One HTTP/1.1 connection upstream. Nothing here ever sends a request twice.
pub(super) struct Connection {
    pub origin: Origin,
    pub sender: SendRequest<Relay>,
    /// Set if the peer is a proxy that takes plain requests.
    proxy: Option<Intercept>,
}

impl Connection {
    /// Puts the request's target into the form that this peer expects.
    pub fn address(&self, request: &mut Request<Relay>) {
        if let Some(proxy) = &self.proxy {
            request.headers_mut().extend(proxy.basic_auth().map(|auth| (PROXY_AUTHORIZATION, auth.clone())));
        } else if let Some(path) = request.uri().path_and_query() {
            *request.uri_mut() = path.clone().into();
        }
    }
}

/// Opens connections for one listener.
pub(super) struct Dialer {
    http: String,
    pub https: String,
    no_proxy: String,
    tls: Arc<ClientConfig>,
    /// Present for a tenant's own config.
    egress: Option<Egress>,
}

impl Dialer {
    /// Opens an HTTP connection. If this fails, no request was sent.
    pub async fn connect(&self, origin: &Origin) -> io::Result<Connection> {
        let (tls, proxy) = (self.admit(origin)?, self.proxy_for(origin)?.filter(|_| !origin.tls));
        let stream = async {
            match &proxy {
                Some(proxy) => self.reach_proxy(proxy).await,
                None => secure(tls, origin, self.open(origin).await?).await,
            }
        };
        let sender = handshake(tokio::time::timeout(CONNECT_TIMEOUT, stream).await??).await?;
        Ok(Connection { origin: origin.clone(), sender, proxy })
    }

    /// Opens a stream of bytes, through the proxy if there is one.
    ///
    /// hyper-util's `Tunnel` would lose the proxy's status, and a server's greeting that arrives with its reply.
    pub async fn open(&self, origin: &Origin) -> io::Result<Box<dyn Stream>> {
        self.admit(origin)?;
        let Some(proxy) = self.proxy_for(origin)? else { return tcp(origin).await };
        let target = origin.to_string();
        let mut request = Request::connect(&target).body(Relay::default()).map_err(io::Error::other)?;
        request.headers_mut().insert(HOST, HeaderValue::try_from(target).map_err(io::Error::other)?);
        request.headers_mut().extend(proxy.basic_auth().map(|auth| (PROXY_AUTHORIZATION, auth.clone())));
        let mut sender = handshake(self.reach_proxy(&proxy).await?).await?;
        let reply = sender.send_request(request).await.map_err(io::Error::other)?;
        if !reply.status().is_success() {
            return Err(io::Error::other(format!("the proxy answered {}", reply.status())));
        }
        Ok(Box::new(TokioIo::new(hyper::upgrade::on(reply).await.map_err(io::Error::other)?)))
    }

    /// The TLS settings for `origin`, if it may be reached.
    fn admit(&self, origin: &Origin) -> io::Result<&Arc<ClientConfig>> {
        let special = self.egress.as_ref().map(|egress| egress.admit(origin)).transpose()?;
        Ok(special.flatten().unwrap_or(&self.tls))
    }

    pub fn proxy_for(&self, origin: &Origin) -> io::Result<Option<Intercept>> {
        // Go also understands `*.domain` and `host:port`; the matcher does not.
        let port = format!(":{}", origin.port());
        let entries = self.no_proxy.split(',').map(str::trim);
        let entries = entries.map(|entry| entry.strip_suffix(&port).unwrap_or(entry));
        let entries: Vec<_> = entries.map(|entry| entry.strip_prefix("*.").unwrap_or(entry)).collect();
        if entries.contains(&"*") {
            return Ok(None);
        }
        let matcher =
            Matcher::builder().http(self.http.clone()).https(self.https.clone()).no(entries.join(","));
        Ok(matcher.build().intercept(&origin.uri()?))
    }

    async fn reach_proxy(&self, proxy: &Intercept) -> io::Result<Box<dyn Stream>> {
        let origin = Origin::of(proxy.uri()).ok_or_else(|| io::Error::other("the proxy URL has no host"))?;
        secure(&self.tls, &origin, tcp(&origin).await?).await
    }
}

/// A host's name could not be resolved. It is said in Go's words, which providers look for.
#[derive(Debug, thiserror::Error)]
#[error("dial tcp: lookup {host}: {}", if *is_temporary { "server misbehaving" } else { "no such host" })]
pub(super) struct LookupError {
    host: String,
    /// Whether the resolver failed, rather than said that there is no such name.
    pub is_temporary: bool,
}

async fn secure(
    tls: &Arc<ClientConfig>,
    origin: &Origin,
    stream: Box<dyn Stream>,
) -> io::Result<Box<dyn Stream>> {
    if !origin.tls {
        return Ok(stream);
    }
    let name = ServerName::try_from(origin.host().to_owned()).map_err(io::Error::other)?;
    Ok(Box::new(tokio_rustls::TlsConnector::from(Arc::clone(tls)).connect(name, stream).await?))
}

async fn tcp(origin: &Origin) -> io::Result<Box<dyn Stream>> {
    let mut connector = HttpConnector::new();
    connector.enforce_http(false);
    connector.set_nodelay(true);
    connector.set_connect_timeout(Some(CONNECT_TIMEOUT));
    connector.set_keepalive(Some(KEEPALIVE));
    connector.set_keepalive_interval(Some(KEEPALIVE));
    let stream = connector.oneshot(origin.uri()?).await.map_err(|error| {
        let cause = std::error::Error::source(&error).map(ToString::to_string).unwrap_or_default();
        if error.to_string().starts_with("dns error") {
            let is_temporary = ["Temporary failure", "Try again"].iter().any(|it| cause.contains(it));
            return io::Error::other(LookupError { host: origin.host().into(), is_temporary });
        }
        io::Error::other(format!("{error}: {cause}"))
    })?;
    Ok(Box::new(stream.into_inner()))
}

async fn handshake(stream: Box<dyn Stream>) -> io::Result<SendRequest<Relay>> {
    let mut builder = http1::Builder::new();
    let handshake = builder.preserve_header_case(true).handshake(TokioIo::new(stream));
    let (sender, connection) = handshake.await.map_err(io::Error::other)?;
    tokio::spawn(connection.with_upgrades());
    Ok(sender)
}
