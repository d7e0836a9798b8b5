//! The test environment's throwaway certificate authority.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Result, anyhow};
use parking_lot::Mutex;
use rcgen::{BasicConstraints, Certificate, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::{ClientConfig, RootCertStore, ServerConfig};
use tokio_rustls::TlsAcceptor;

use crate::host::Run;

/// Signs the certificates of the API servers and of every host under `.test`.
pub struct Authority {
    issuer: CertifiedIssuer<'static, KeyPair>,
    file: PathBuf,
    acceptors: Mutex<HashMap<String, TlsAcceptor>>,
}

impl Authority {
    /// The authority of this run.
    pub fn shared() -> Result<&'static Self> {
        static SHARED: OnceLock<Result<Authority>> = OnceLock::new();
        SHARED.get_or_init(Self::generate).as_ref().map_err(|error| anyhow!("cannot make a CA: {error:#}"))
    }

    fn generate() -> Result<Self> {
        // An error only means that a provider is installed already.
        let _ = ring().install_default();
        let mut params = CertificateParams::default();
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        params.distinguished_name.push(DnType::CommonName, "Holdfast test environment");
        let issuer = CertifiedIssuer::self_signed(params, new_key()?)?;
        let file = Run::current()?.scratch().join("ca.pem");
        fs::write(&file, issuer.pem())?;
        Ok(Self { issuer, file, acceptors: Mutex::default() })
    }

    /// The authority's certificate, as a PEM file.
    pub fn file(&self) -> &Path {
        &self.file
    }

    /// A new certificate and key for a host name or an address.
    pub fn issue(&self, host: &str) -> Result<(Certificate, KeyPair)> {
        let key = new_key()?;
        Ok((CertificateParams::new([host.to_owned()])?.signed_by(&key, &self.issuer)?, key))
    }

    /// Terminates TLS as `host`.
    pub fn acceptor(&self, host: &str) -> Result<TlsAcceptor> {
        let mut acceptors = self.acceptors.lock();
        if let Some(acceptor) = acceptors.get(host) {
            return Ok(acceptor.clone());
        }
        let (certificate, key) = self.issue(host)?;
        let key = PrivatePkcs8KeyDer::from(key.serialize_der()).into();
        let config = ServerConfig::builder_with_provider(ring().into())
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_single_cert(vec![certificate.into()], key)?;
        Ok(acceptors.entry(host.to_owned()).or_insert(Arc::new(config).into()).clone())
    }

    /// Client settings that trust this authority alone.
    pub fn client_config(&self) -> Result<ClientConfig> {
        let mut roots = RootCertStore::empty();
        roots.add(self.issuer.der().clone())?;
        Ok(ClientConfig::builder_with_provider(ring().into())
            .with_safe_default_protocol_versions()?
            .with_root_certificates(roots)
            .with_no_client_auth())
    }
}

/// rcgen's default is P-384, for which ring has no assembly, so that it is very slow in a debug build.
fn new_key() -> Result<KeyPair> {
    Ok(KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256)?)
}

#[expect(deprecated, reason = "ring lacks post-quantum key exchange, which loopback does not need")]
fn ring() -> rustls::crypto::CryptoProvider {
    let mut provider = rustls::crypto::ring::default_provider();
    // A rustls server picks P-384 whenever it may.
    provider.kx_groups.retain(|group| group.name() != rustls::NamedGroup::secp384r1);
    provider
}
