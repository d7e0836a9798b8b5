//! The gate, and its listener for each worker process.

use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr};
use std::{path::Path, sync::Arc};

use base64::{Engine as _, engine::general_purpose};
use tempfile::NamedTempFile;
use tokio::{net::TcpListener, sync::watch, time::Instant};

use super::collection::{AwaitedReads, Collection};
use super::egress::{Egress, Endpoints};
use super::last_reads::Rereading;
use super::observer::{CallCounter, Observer};
use super::outage::{Outage, Outages};
use super::shared::{Fence, Shared};
use super::upstream::{Proxies, Upstream};
use super::{
    ApiProfile, Digest, Error, Progress, RateLimit, active_applies::ActiveApplies, authority::Authority,
    proxy, trust,
};
use super::{apply::GuardOptions, guard::Guard};

/// What all listeners share: the throwaway CA and the way out. There is one for each operator.
#[derive(Clone)]
pub struct Gate {
    authority: Arc<Authority>,
    upstream: Arc<Upstream>,
    counter: Arc<CallCounter>,
}

/// The settings of one worker's listener. A provider's own TLS and proxy settings belong here, and not in its
/// configuration, where they would make it distrust the gate or bypass it.
#[derive(Clone, Default)]
pub struct ListenerOptions {
    /// The provider's name, for the observer.
    pub provider: String,
    /// How its cloud speaks.
    pub profile: Arc<ApiProfile>,
    /// Certificates to trust upstream besides the operator's, as PEM.
    pub extra_roots: Option<String>,
    /// A certificate chain and its key to present upstream, as PEM.
    pub client_identity: Option<(String, String)>,
    /// Whether to accept any upstream certificate.
    pub insecure: bool,
    /// Proxy settings that replace the operator's.
    pub proxies: Proxies,
    /// Whether the worker has an endpoint that [bypasses the gate](super::bypasses_gate). No create on the listener is
    /// then guarded: the gate may see its later requests and miss the one that made the resource.
    pub bypassed: bool,
    /// A limit on requests. Exchanges of credentials and tunnels do not count.
    pub rate_limit: Option<Arc<RateLimit>>,
    /// If set, only these and the cloud's own hosts may be reached.
    pub endpoints: Option<Endpoints>,
    /// Asked before each write that no journal covers.
    pub fence: Option<Arc<dyn Fence>>,
}

impl Gate {
    /// Makes the CA.
    pub fn start(upstream: Upstream, observer: Arc<dyn Observer>) -> Result<Self, Error> {
        let (authority, counter) = (Arc::new(Authority::new()?), Arc::new(CallCounter::new(observer)));
        Ok(Self { authority, upstream: Arc::new(upstream), counter })
    }

    /// Opens a listener on a loopback port of its own. Call this within a Tokio runtime.
    pub fn listener(&self, options: ListenerOptions) -> Result<Listener, Error> {
        let mut roots = self.upstream.roots(&options.profile.ca_variables)?;
        let identity = options.client_identity.as_ref();
        let egress = options.endpoints.map(|listed| {
            let (cloud_hosts, cloud_tls) =
                (options.profile.hosts.clone(), trust::client(&roots, identity, false)?);
            Ok::<_, Error>(Egress { listed, cloud_hosts, cloud_tls })
        });
        if let Some(pem) = &options.extra_roots {
            roots.extend(trust::from_pem(pem).map_err(Error::ReadRoots)?);
        }
        let tls = trust::client(&roots, identity, options.insecure)?;
        let bundle = self.write_bundle(&roots).map_err(Error::WriteBundle)?;
        let (socket, address) = listen().map_err(Error::Listen)?;
        let login = format!("holdfast:{}", secret()?);
        let (open, closed) = watch::channel(());
        let shared = Arc::new(Shared {
            provider: options.provider,
            profile: options.profile,
            rate_limit: options.rate_limit,
            dialer: self.upstream.dialer(&options.proxies, tls, egress.transpose()?)?,
            fence: options.fence,
            outages: Outages::default(),
            unfinished: Default::default(),
            authority: self.authority.clone(),
            counter: self.counter.clone(),
            applies: Arc::new(ActiveApplies::new(options.bypassed)),
            awaited_reads: AwaitedReads::default(),
            kept_reads: Default::default(),
            authorization: Digest::of([format!("Basic {}", general_purpose::STANDARD.encode(&login))]),
            closed,
        });
        shared.spawn(proxy::accept(shared.clone(), socket));
        Ok(Listener {
            shared,
            proxy_url: format!("http://{login}@{address}"),
            port: address.port(),
            bundle,
            _open: open,
        })
    }

    /// The worker needs the real roots too, for tunnels and for endpoints that it reaches directly.
    fn write_bundle(&self, roots: &trust::Certificates) -> std::io::Result<NamedTempFile> {
        let mut pem = self.authority.certificate_pem.clone();
        pem.extend(roots.iter().map(trust::to_pem));
        let mut file = tempfile::Builder::new().prefix("holdfast-roots-").suffix(".pem").tempfile()?;
        file.write_all(pem.as_bytes())?;
        Ok(file)
    }
}

fn listen() -> std::io::Result<(TcpListener, SocketAddr)> {
    let socket = tokio::net::TcpSocket::new_v4()?;
    socket.bind((Ipv4Addr::LOCALHOST, 0).into())?;
    let address = socket.local_addr()?;
    Ok((socket.listen(1024)?, address))
}

fn secret() -> Result<String, Error> {
    let mut secret = [0; 24];
    trust::crypto().secure_random.fill(&mut secret).map_err(rustls::Error::from)?;
    Ok(general_purpose::URL_SAFE_NO_PAD.encode(secret))
}

/// One worker's way to the cloud. Dropping it closes its port and its connections; a guarded write that is in
/// flight still runs to its end.
pub struct Listener {
    shared: Arc<Shared>,
    proxy_url: String,
    port: u16,
    bundle: NamedTempFile,
    _open: watch::Sender<()>,
}

impl Listener {
    /// The variables to give the worker. An empty value means that the variable must be removed.
    /// The proxy URL holds the listener's secret: do not log it.
    pub fn env(&self) -> Vec<(String, String)> {
        let bundle = self.ca_file().to_string_lossy();
        let proxies =
            ["HTTP_PROXY", "http_proxy", "HTTPS_PROXY", "https_proxy"].map(|name| (name, &*self.proxy_url));
        let removed = ["NO_PROXY", "no_proxy", "ALL_PROXY", "all_proxy"].map(|name| (name, ""));
        let roots = self.shared.profile.ca_variables.iter().map(String::as_str).chain(["SSL_CERT_FILE"]);
        let variables = proxies.into_iter().chain(removed).chain(roots.map(|name| (name, &*bundle)));
        variables.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
    }

    /// The PEM file of the gate's CA and the listener's upstream roots. It lasts as long as the listener.
    pub fn ca_file(&self) -> &Path {
        self.bundle.path()
    }

    /// The loopback port that it listens on.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// The requests that the worker is retrying, among those that have failed since `start`.
    pub fn outages(&self, start: Instant) -> Vec<Outage> {
        self.shared.outages.since(start)
    }

    /// How the last change of the resource with this id went, as the worker's last read of it showed.
    pub fn provisioning(&self, id: &str) -> Progress {
        self.shared.unfinished.get(id)
    }

    /// Whether the worker has sent any request this way.
    pub fn has_carried_requests(&self) -> bool {
        self.shared.applies.has_carried_requests()
    }

    /// Keeps the worker's next read of this made-up id from the cloud, to list the collection that it asks.
    pub fn collection_of(&self, id: &str) -> Collection {
        self.shared.awaited_reads.add(id)
    }

    /// Begins to guard one Apply of a create.
    pub fn guard(&self, options: GuardOptions) -> Guard {
        Guard::new(self.shared.clone(), options)
    }

    /// Answers the reads that carry the token of a create which has just ended with the replies that it got last.
    pub fn reread(&self, token: &str) -> Option<Rereading> {
        self.shared.kept_reads.reread(token)
    }
}
