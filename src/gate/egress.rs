//! Where a tenant's provider may connect to.

use std::{io, sync::Arc};

use http::Uri;
use rustls::ClientConfig;

use super::{bypass::bypasses_gate, origin::Origin, profile::Patterns};

const HTTPS: u16 = 443;

/// The hosts that an administrator has listed for tenants.
#[derive(Clone, Debug, Default)]
pub struct Endpoints(Vec<Endpoint>);

#[derive(Clone, Debug)]
struct Endpoint {
    host: Patterns,
    /// Any, if absent.
    port: Option<u16>,
}

impl Endpoints {
    /// Reads entries such as `*.example.com`, `vault.internal:8200` and `https://keystone.internal/v3`.
    pub fn new(entries: &[String]) -> Self {
        let endpoint = |(host, port): (String, _)| Endpoint { host: Patterns::of(&[&host]), port };
        Self(entries.iter().filter_map(|entry| host_and_port(entry)).map(endpoint).collect())
    }

    /// Whether a URL, or a host and port, is listed.
    pub fn lists(&self, address: &str) -> bool {
        let Some((host, port)) = host_and_port(address) else { return false };
        self.0.iter().any(|it| it.host.matches(&host) && (it.port.is_none() || it.port == port))
    }

    /// The ports of those of `addresses` that are listed and that a provider reaches without the gate.
    pub fn direct_ports(&self, addresses: &[String]) -> Vec<u16> {
        let direct = addresses.iter().filter(|address| bypasses_gate(address) && self.lists(address));
        direct.filter_map(|address| host_and_port(address)?.1).collect()
    }
}

/// The port is absent only if neither it nor a scheme is given.
fn host_and_port(address: &str) -> Option<(String, Option<u16>)> {
    let scheme = address.split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase());
    let uri: Uri =
        if scheme.is_some() { address.parse() } else { format!("any://{address}").parse() }.ok()?;
    let usual = scheme.map(|scheme| if scheme == "http" { 80 } else { HTTPS });
    Some((uri.host()?.into(), uri.port_u16().or(usual)))
}

/// The rule for one tenant's connections.
pub(super) struct Egress {
    pub listed: Endpoints,
    pub cloud_hosts: Patterns,
    /// Trusts only the operator's roots. A cloud's domain also names its customers' servers, which cannot show
    /// a public certificate for such a name.
    pub cloud_tls: Arc<ClientConfig>,
}

impl Egress {
    /// Refuses `origin`, or else gives the TLS settings for it if they are not the config's own.
    pub fn admit(&self, origin: &Origin) -> io::Result<Option<&Arc<ClientConfig>>> {
        if self.listed.lists(&origin.to_string()) {
            Ok(None)
        } else if origin.tls && origin.port() == HTTPS && self.cloud_hosts.matches(origin.host()) {
            Ok(Some(&self.cloud_tls))
        } else {
            Err(io::Error::other(NotListed))
        }
    }
}

/// The cause of a connection that was not allowed.
#[derive(Debug, thiserror::Error)]
#[error("a namespaced config may reach only the cloud's own hosts")]
pub(super) struct NotListed;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_allows_its_host_and_its_port_if_it_has_one() {
        let entries = ["*.corp.test", "vault.test:8200", "https://keystone.test/v3", "127.0.0.1:4566"];
        let listed = Endpoints::new(&entries.map(String::from));
        for address in ["A.corp.test:1", "http://vault.test:8200/v1", "keystone.test:443"] {
            assert!(listed.lists(address), "{address}");
        }
        for address in [
            "corp.test:443",
            "a.corp.test.other.test:443",
            "https://a.corp.test@other.test",
            "vault.test:8201",
            "http://keystone.test",
            "unix:///run/socket",
        ] {
            assert!(!listed.lists(address), "{address}");
        }
        let settings = ["http://127.0.0.1:4566", "http://127.0.0.1:8080", "vault.test:8200"];
        assert_eq!(listed.direct_ports(&settings.map(String::from)), [4566]);
    }
}
