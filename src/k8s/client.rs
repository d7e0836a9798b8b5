//! Clients for the API server.

use std::{sync::Arc, time::Duration};

use hyper_rustls::HttpsConnectorBuilder;
use hyper_timeout::TimeoutConnector;
use hyper_util::{client::legacy, rt::TokioExecutor};
use kube::{
    Client, Config,
    client::{ClientBuilder, ConfigExt},
};
use rustls::{
    CertificateError, DigitallySignedStruct, SignatureScheme,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    crypto::{self, WebPkiSupportedAlgorithms},
    pki_types::{CertificateDer, ServerName, UnixTime},
};
use tower::{BoxError, ServiceBuilder, limit::ConcurrencyLimitLayer};

use super::{
    error::{ConnectError, describe, has_code},
    kubeconfig::{Cluster, describe_sign_in},
};

/// kube sets no read timeout, so a request to an API server that has gone quiet would hang for ever.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(30);
/// A little longer than the 290 s after which the API server ends a watch.
const WATCH_TIMEOUT: Duration = Duration::from_secs(310);
/// A person whose VPN is down should hear of it soon.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// How many requests of one client may await their answers. The API server queues all of a user's requests together,
/// so this bounds what a lease's renewal can find in front of it.
const IN_FLIGHT: usize = 32;

/// The operator's clients. Each has connections of its own, and waits for no other.
pub struct Clients {
    pub requests: Client,
    /// For watches, which are silent for minutes.
    pub watches: Client,
    pub lease: Client,
}

type MakeClient = fn(Config) -> kube::Result<Client>;

impl Cluster {
    /// A client for single requests, to an API server that has answered one.
    pub async fn client(&self) -> Result<Client, ConnectError> {
        Ok(connect(self.config().await?).await?.0)
    }

    /// The same, with the others that the operator needs.
    pub(crate) async fn clients(&self) -> Result<Clients, ConnectError> {
        let config = self.config().await?;
        let (requests, make) = connect(config.clone()).await?;
        let another = |timeout| make(tuned(config.clone(), timeout)).map_err(unusable);
        Ok(Clients { requests, watches: another(WATCH_TIMEOUT)?, lease: another(REQUEST_TIMEOUT)? })
    }
}

fn tuned(mut config: Config, read_timeout: Duration) -> Config {
    // kube would repeat a write after a 504, and our own first try would then look like a conflict.
    config.default_retry = false;
    (config.connect_timeout, config.read_timeout) = (Some(CONNECT_TIMEOUT), Some(read_timeout));
    config
}

/// A client that has had an answer, and the way to make another like it.
async fn connect(config: Config) -> Result<(Client, MakeClient), ConnectError> {
    let (url, config) = (config.cluster_url.to_string(), tuned(config, REQUEST_TIMEOUT));
    let mut make: MakeClient = usual;
    let mut client = make(config.clone()).map_err(unusable)?;
    let mut answer = client.apiserver_version().await;
    // kubectl accepts a server whose own certificate is the kubeconfig's CA, as `openssl req -x509` makes one.
    if answer.as_ref().is_err_and(|error| describe(error).contains("CaUsedAsEndEntity")) {
        (client, make) = (pinned(config).map_err(unusable)?, pinned);
        answer = client.apiserver_version().await;
    }
    match answer {
        Err(error) if has_code(&error, 401) => {
            Err(ConnectError::SignIn(format!("{url} rejects its credentials")))
        }
        Err(error) if !has_code(&error, 403) => Err(ConnectError::ReachCluster(url, describe(&error))),
        _ => Ok((client, make)),
    }
}

fn unusable(error: kube::Error) -> ConnectError {
    match error {
        kube::Error::Auth(error) => ConnectError::SignIn(describe_sign_in(&error)),
        error => ConnectError::MakeClient(error.into()),
    }
}

fn usual(config: Config) -> kube::Result<Client> {
    Ok(ClientBuilder::try_from(config)?.with_layer(&ConcurrencyLimitLayer::new(IN_FLIGHT)).build())
}

fn pinned(config: Config) -> kube::Result<Client> {
    let mut tls = config.rustls_client_config()?;
    let (trusted, algorithms) =
        (config.root_cert.clone(), tls.crypto_provider().signature_verification_algorithms);
    tls.dangerous()
        .set_certificate_verifier(Arc::new(Pinned { trusted: trusted.unwrap_or_default(), algorithms }));
    let mut connector = TimeoutConnector::new(
        HttpsConnectorBuilder::new().with_tls_config(tls).https_only().enable_http1().build(),
    );
    connector.set_connect_timeout(config.connect_timeout);
    connector.set_read_timeout(config.read_timeout);
    connector.set_reset_reader_on_write(config.reset_reader_on_write);
    let service = ServiceBuilder::new()
        .concurrency_limit(IN_FLIGHT)
        .layer(config.base_uri_layer())
        .option_layer(config.auth_layer()?)
        .layer(config.extra_headers_layer()?)
        .map_err(BoxError::from)
        .service(legacy::Client::builder(TokioExecutor::new()).build(connector));
    Ok(Client::new(service, config.default_namespace))
}

/// Accepts a server only if it proves that it holds the key of one of these very certificates.
#[derive(Debug)]
struct Pinned {
    trusted: Vec<Vec<u8>>,
    algorithms: WebPkiSupportedAlgorithms,
}

type Signed = Result<HandshakeSignatureValid, rustls::Error>;

impl ServerCertVerifier for Pinned {
    fn verify_server_cert(
        &self,
        shown: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        let known = self.trusted.iter().any(|trusted| **trusted == **shown);
        known.then(ServerCertVerified::assertion).ok_or(CertificateError::UnknownIssuer.into())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        shown: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Signed {
        crypto::verify_tls12_signature(message, shown, signed, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        shown: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Signed {
        crypto::verify_tls13_signature(message, shown, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

#[cfg(test)]
mod tests {
    use hyper::{Response, server::conn::http1, service::service_fn};
    use hyper_util::rt::TokioIo;
    use rcgen::{BasicConstraints, CertificateParams, IsCa, KeyPair};
    use rustls::{ServerConfig, pki_types::PrivatePkcs8KeyDer};
    use tokio::net::TcpListener;
    use tokio_rustls::TlsAcceptor;

    use super::*;

    /// The address and the certificate of a server that is its own CA.
    async fn server() -> (http::Uri, Vec<u8>) {
        let (mut params, key) =
            (CertificateParams::new(["127.0.0.1".into()]).unwrap(), KeyPair::generate().unwrap());
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        let certificate = params.self_signed(&key).unwrap().der().clone();
        let key = PrivatePkcs8KeyDer::from(key.serialize_der()).into();
        let kubes = Config::new("https://127.0.0.1".parse().unwrap()).rustls_client_config().unwrap();
        let tls = ServerConfig::builder_with_provider(Arc::clone(kubes.crypto_provider()))
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(vec![certificate.clone()], key);
        let (acceptor, listener) =
            (TlsAcceptor::from(Arc::new(tls.unwrap())), TcpListener::bind("127.0.0.1:0").await.unwrap());
        let uri = format!("https://{}", listener.local_addr().unwrap()).parse().unwrap();
        tokio::spawn(async move {
            loop {
                let Ok(stream) = acceptor.accept(listener.accept().await.unwrap().0).await else { continue };
                let answer =
                    service_fn(async |_| Ok::<_, BoxError>(Response::new(r#"{"major": "1"}"#.to_owned())));
                tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), answer));
            }
        });
        (uri, certificate.to_vec())
    }

    #[tokio::test]
    async fn a_server_that_is_its_own_ca_is_accepted_only_by_that_very_certificate() {
        let ((uri, own), (_, other)) = (server().await, server().await);
        let reaches = async |trusted| {
            let mut config = Config::new(uri.clone());
            config.root_cert = Some(vec![trusted]);
            connect(config).await.is_ok()
        };
        assert_eq!((reaches(own).await, reaches(other).await), (true, false));
    }
}
