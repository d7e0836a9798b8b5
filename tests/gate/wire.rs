//! HTTP/1.1 by hand, so that tests see and choose every byte.

use std::sync::{Arc, Mutex};

use base64::{Engine as _, engine::general_purpose::STANDARD};
use holdfast::gate::Listener;
use rcgen::{BasicConstraints, CertificateParams, DnType, IsCa, Issuer, KeyPair, SignatureAlgorithm};
use rustls::crypto::{CryptoProvider, SupportedKxGroup, ring, ring::kx_group};
use rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
use rustls::{ClientConfig, NamedGroup, RootCertStore, ServerConfig, server::WebPkiClientVerifier};
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};

pub trait Io: AsyncRead + AsyncWrite + Send + Unpin {}
impl<T: AsyncRead + AsyncWrite + Send + Unpin> Io for T {}

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub head: String,
    pub body: Vec<u8>,
}

impl Message {
    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(": "));
        headers.find(|(given, _)| given.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    pub fn status(&self) -> u16 {
        self.head[9..12].parse().unwrap()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }
}

pub struct Peer(pub BufReader<Box<dyn Io>>);

impl Peer {
    pub fn new(io: impl Io + 'static) -> Self {
        Self(BufReader::new(Box::new(io)))
    }

    pub async fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.0.write_all(bytes.as_ref()).await.unwrap();
        self.0.flush().await.unwrap();
    }

    async fn line(&mut self) -> Option<String> {
        let mut line = String::new();
        (self.0.read_line(&mut line).await.ok()? > 0).then_some(line)
    }

    pub async fn head(&mut self) -> Option<Message> {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            head += &self.line().await?;
        }
        Some(Message { head, body: Vec::new() })
    }

    pub async fn bytes(&mut self, length: usize) -> Option<Vec<u8>> {
        let mut bytes = vec![0; length];
        self.0.read_exact(&mut bytes).await.ok().map(|_| bytes)
    }

    pub async fn body(&mut self, mut message: Message) -> Option<Message> {
        if message.header("transfer-encoding").is_none() {
            let length = message.header("content-length").map_or(0, |length| length.parse().unwrap());
            message.body = self.bytes(length).await?;
            return Some(message);
        }
        loop {
            let length = usize::from_str_radix(self.line().await?.trim(), 16).unwrap();
            message.body.extend(&self.bytes(length + 2).await?[..length]);
            if length == 0 {
                return Some(message);
            }
        }
    }

    pub async fn message(&mut self) -> Option<Message> {
        let head = self.head().await?;
        self.body(head).await
    }

    pub async fn ask(&mut self, request: impl AsRef<[u8]>) -> Message {
        self.write(request).await;
        self.message().await.unwrap()
    }
}

pub fn reply(status: u16, body: &str) -> String {
    format!("HTTP/1.1 {status} X\r\nX-Amzn-RequestId: req-1\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

/// What a worker process knows of its listener.
#[derive(Clone)]
pub struct Worker {
    pub address: String,
    pub authorization: String,
    pub roots: String,
}

impl Worker {
    pub fn of(listener: &Listener) -> Self {
        let env: std::collections::HashMap<_, _> = listener.env().into_iter().collect();
        let (login, address) = env["HTTPS_PROXY"].strip_prefix("http://").unwrap().split_once('@').unwrap();
        Self {
            address: address.to_owned(),
            authorization: format!("Proxy-Authorization: Basic {}\r\n", STANDARD.encode(login)),
            roots: std::fs::read_to_string(&env["SSL_CERT_FILE"]).unwrap(),
        }
    }

    pub async fn dial(&self) -> Peer {
        let stream = TcpStream::connect(&self.address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Peer::new(stream)
    }

    pub async fn connect(&self, port: u16) -> Peer {
        let mut peer = self.dial().await;
        let request = format!("CONNECT localhost:{port} HTTP/1.1\r\n{}\r\n", self.authorization);
        assert_eq!(peer.ask(request).await.status(), 200);
        peer
    }

    pub async fn tls(&self, port: u16, protocols: &[&str]) -> Peer {
        let builder =
            ClientConfig::builder_with_provider(crypto()).with_safe_default_protocol_versions().unwrap();
        let mut config = builder.with_root_certificates(store(&self.roots)).with_no_client_auth();
        config.alpn_protocols = protocols.iter().map(|protocol| protocol.as_bytes().to_vec()).collect();
        let connector = tokio_rustls::TlsConnector::from(Arc::new(config));
        let stream = connector.connect("localhost".try_into().unwrap(), self.connect(port).await.0);
        let stream = stream.await.unwrap();
        // Anything else costs a second hello, and P-384 a millisecond besides.
        assert_eq!(stream.get_ref().1.negotiated_key_exchange_group().unwrap().name(), NamedGroup::X25519);
        Peer::new(stream)
    }

    /// Offers what Go's HTTP client does.
    pub async fn https(&self, port: u16) -> Peer {
        self.tls(port, &["h2", "http/1.1"]).await
    }
}

/// With Go's order of key exchanges.
#[allow(deprecated, reason = "ring lacks only post-quantum key exchange")]
fn crypto() -> Arc<CryptoProvider> {
    let kx_groups = vec![kx_group::X25519, kx_group::SECP256R1, kx_group::SECP384R1];
    Arc::new(CryptoProvider { kx_groups, ..ring::default_provider() })
}

fn store(pem: &str) -> RootCertStore {
    let mut store = RootCertStore::empty();
    store.add_parsable_certificates(CertificateDer::pem_slice_iter(pem.as_bytes()).map(Result::unwrap));
    store
}

pub struct Ca {
    pub pem: String,
    issuer: Issuer<'static, KeyPair>,
}

impl Ca {
    /// Its own certificate is good for `localhost` too.
    pub fn new() -> Self {
        Self::signing_with(&rcgen::PKCS_ECDSA_P256_SHA256)
    }

    pub fn signing_with(algorithm: &'static SignatureAlgorithm) -> Self {
        let mut params = CertificateParams::new(["localhost".to_owned()]).unwrap();
        params.distinguished_name.push(DnType::CommonName, "test CA");
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        let key = KeyPair::generate_for(algorithm).unwrap();
        Self { pem: params.self_signed(&key).unwrap().pem(), issuer: Issuer::new(params, key) }
    }

    pub fn own(&self) -> (String, String) {
        (self.pem.clone(), self.issuer.key().serialize_pem())
    }

    pub fn issue(&self, name: &str) -> (String, String) {
        let key = KeyPair::generate_for(self.issuer.key().algorithm()).unwrap();
        let certificate = CertificateParams::new([name.to_owned()]).unwrap().signed_by(&key, &self.issuer);
        (certificate.unwrap().pem(), key.serialize_pem())
    }
}

pub fn server_tls(identity: (String, String), clients: Option<&Ca>) -> Option<Arc<ServerConfig>> {
    Some(Arc::new(server_tls_with(kx_group::X25519, identity, clients)))
}

/// A server that knows one key exchange.
pub fn server_tls_with(
    group: &'static dyn SupportedKxGroup,
    (certificate, key): (String, String),
    clients: Option<&Ca>,
) -> ServerConfig {
    let provider = Arc::new(CryptoProvider { kx_groups: vec![group], ..Arc::unwrap_or_clone(crypto()) });
    let verifier = clients.map_or_else(WebPkiClientVerifier::no_client_auth, |ca| {
        WebPkiClientVerifier::builder_with_provider(store(&ca.pem).into(), crypto()).build().unwrap()
    });
    let chain = vec![CertificateDer::from_pem_slice(certificate.as_bytes()).unwrap()];
    let key = PrivateKeyDer::from_pem_slice(key.as_bytes()).unwrap();
    let builder =
        ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions().unwrap();
    builder.with_client_cert_verifier(verifier).with_single_cert(chain, key).unwrap()
}

/// Hands each connection to `serve`, and returns the port.
pub async fn listen<F: Future<Output: Send> + Send>(
    tls: Option<Arc<ServerConfig>>,
    serve: impl Fn(Peer) -> F + Clone + Send + 'static,
) -> u16 {
    let socket = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = socket.local_addr().unwrap().port();
    tokio::spawn(async move {
        while let Ok((stream, _)) = socket.accept().await {
            stream.set_nodelay(true).unwrap();
            let (tls, serve) = (tls.clone(), serve.clone());
            tokio::spawn(async move {
                let peer = match tls {
                    Some(tls) => Peer::new(tokio_rustls::TlsAcceptor::from(tls).accept(stream).await.ok()?),
                    None => Peer::new(stream),
                };
                serve(peer).await;
                Some(())
            });
        }
    });
    port
}

/// A server that keeps a ledger of its requests.
pub struct Cloud {
    pub port: u16,
    ledger: Arc<Mutex<Vec<Message>>>,
}

impl Cloud {
    /// `answer` gets each request and how many came before it. `None` hangs up.
    pub async fn start<F: Future<Output = Option<String>> + Send>(
        tls: Option<Arc<ServerConfig>>,
        answer: impl Fn(Message, usize) -> F + Clone + Send + Sync + 'static,
    ) -> Self {
        let ledger = Arc::new(Mutex::new(Vec::new()));
        let kept = ledger.clone();
        let serve = move |mut peer: Peer| {
            let (ledger, answer) = (kept.clone(), answer.clone());
            async move {
                while let Some(request) = peer.message().await {
                    let earlier = {
                        let mut ledger = ledger.lock().unwrap();
                        ledger.push(request.clone());
                        ledger.len() - 1
                    };
                    let Some(reply) = answer(request, earlier).await else { return };
                    peer.write(reply).await;
                }
            }
        };
        Self { port: listen(tls, serve).await, ledger }
    }

    pub fn requests(&self) -> Vec<Message> {
        self.ledger.lock().unwrap().clone()
    }
}
