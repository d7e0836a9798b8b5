//! Why a gate or a listener could not be opened.

use std::io;

/// Why a gate or a listener could not be opened.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The throwaway CA, or a certificate under it, could not be made.
    #[error("cannot issue the gate's certificate: {0}")]
    IssueCertificate(#[from] rcgen::Error),
    /// TLS could not be set up.
    #[error("cannot set up TLS for the gate: {0}")]
    ConfigureTls(#[from] rustls::Error),
    /// The provider's own CA bundle is not usable.
    #[error("cannot use the provider's CA bundle: {0}; give one or more certificates in PEM form")]
    ReadRoots(String),
    /// The provider's client certificate or key is not usable.
    #[error("cannot use the provider's client certificate: {0}; give a certificate and its key in PEM form")]
    ReadClientIdentity(String),
    /// A proxy setting is not usable. Its value is left out, since it may hold a password.
    #[error("cannot use the {0} proxy setting; give an http:// or https:// URL")]
    ParseProxy(&'static str),
    /// A tenant's config names a proxy that no administrator has listed.
    #[error("a namespaced config may use only a proxy that the Provider lists in spec.tenantEndpoints")]
    UnlistedProxy,
    /// The file of roots for the worker could not be written.
    #[error("cannot write the worker's CA bundle: {0}; make the temporary directory writable")]
    WriteBundle(#[source] io::Error),
    /// No loopback port could be opened.
    #[error("cannot listen on loopback for the gate: {0}")]
    Listen(#[source] io::Error),
    /// A collection could not be listed to its end.
    #[error("cannot list the collection: {0}")]
    List(String),
}
