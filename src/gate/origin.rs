//! Where a request goes.

use std::{fmt, io};

use http::Uri;
use http::uri::{Authority, Scheme};

/// A server, and whether it speaks TLS.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Origin {
    pub tls: bool,
    pub authority: Authority,
}

impl Origin {
    pub fn of(uri: &Uri) -> Option<Self> {
        Some(Self { tls: uri.scheme() != Some(&Scheme::HTTP), authority: uri.authority()?.clone() })
    }

    /// The host, without the brackets of an IPv6 address.
    pub fn host(&self) -> &str {
        self.authority.host().trim_matches(['[', ']'])
    }

    pub fn port(&self) -> u16 {
        self.authority.port_u16().unwrap_or(if self.tls { 443 } else { 80 })
    }

    pub fn uri(&self) -> io::Result<Uri> {
        let scheme = if self.tls { Scheme::HTTPS } else { Scheme::HTTP };
        let uri = Uri::builder().scheme(scheme).authority(self.authority.clone()).path_and_query("/");
        uri.build().map_err(io::Error::other)
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.authority.host(), self.port())
    }
}
