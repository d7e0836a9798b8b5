//! The throwaway CA. Its key never leaves memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use rcgen::{
    BasicConstraints, CertificateParams, DnType, ExtendedKeyUsagePurpose, IsCa, Issuer, KeyPair,
    KeyUsagePurpose, PKCS_ECDSA_P256_SHA256,
};
use rustls::{NamedGroup, ServerConfig, pki_types::PrivateKeyDer};

use super::{Error, trust::crypto};
use crate::sync::lock;

/// Some services have a host for each resource.
const MAX_CACHED: usize = 1024;

pub(super) struct Authority {
    issuer: Issuer<'static, KeyPair>,
    pub certificate_pem: String,
    hosts: Mutex<HashMap<String, Arc<ServerConfig>>>,
}

impl Authority {
    pub fn new() -> Result<Self, Error> {
        let mut params = CertificateParams::default();
        params.distinguished_name.push(DnType::CommonName, "Holdfast gate");
        params.is_ca = IsCa::Ca(BasicConstraints::Constrained(0));
        params.key_usages = vec![KeyUsagePurpose::KeyCertSign];
        let key = new_key()?;
        let certificate_pem = params.self_signed(&key)?.pem();
        Ok(Self { issuer: Issuer::new(params, key), certificate_pem, hosts: Mutex::default() })
    }

    /// The TLS settings with which the gate stands in for `host`.
    pub fn server_for(&self, host: &str) -> Result<Arc<ServerConfig>, Error> {
        if let Some(config) = lock(&self.hosts).get(host) {
            return Ok(config.clone());
        }
        let config = Arc::new(self.issue(host)?);
        let mut hosts = lock(&self.hosts);
        if hosts.len() >= MAX_CACHED {
            hosts.clear();
        }
        hosts.insert(host.to_owned(), config.clone());
        Ok(config)
    }

    fn issue(&self, host: &str) -> Result<ServerConfig, Error> {
        let mut params = CertificateParams::new([host.to_owned()])?;
        params.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
        params.use_authority_key_identifier_extension = true;
        let key = new_key()?;
        let chain = vec![params.signed_by(&key, &self.issuer)?.der().clone()];
        // A rustls server picks P-384 whenever it may, even if the client must then send a second hello.
        let mut crypto = Arc::unwrap_or_clone(crypto());
        crypto.kx_groups.retain(|group| group.name() != NamedGroup::secp384r1);
        let mut config = ServerConfig::builder_with_provider(crypto.into())
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_single_cert(chain, PrivateKeyDer::Pkcs8(key.serialize_der().into()))?;
        config.alpn_protocols = vec![b"http/1.1".to_vec()];
        config.session_storage = Arc::new(rustls::server::NoServerSessionStorage {});
        Ok(config)
    }
}

/// rcgen's default is P-384, for which ring has no assembly, and the gate signs once for each connection.
fn new_key() -> Result<KeyPair, rcgen::Error> {
    KeyPair::generate_for(&PKCS_ECDSA_P256_SHA256)
}
