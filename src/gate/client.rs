//! The operator's own requests, which use the same proxies and trust roots as its providers' do.

use std::sync::Arc;

use reqwest::{ClientBuilder, Proxy};

use super::{Error, Proxies, Upstream, bypasses_gate, origin::Origin, trust};

impl Upstream {
    /// A client with these roots and this HTTPS proxy. It is not for calls to a cloud: it cannot prove that a
    /// failed request was not sent.
    pub fn http_client(&self) -> Result<ClientBuilder, Error> {
        let tls = trust::client(&self.roots(&[])?, None, false)?;
        let dialer = self.dialer(&Proxies::default(), tls.clone(), None)?;
        let builder = reqwest::Client::builder().tls_backend_preconfigured(Arc::unwrap_or_clone(tls));
        if dialer.https.is_empty() {
            return Ok(builder.no_proxy());
        }
        // `Proxy::custom` ignores a URL that it cannot parse, which would send traffic round the proxy.
        Proxy::https(&dialer.https).map_err(|_| Error::ParseProxy("HTTPS"))?;
        Ok(builder.proxy(Proxy::custom(move |url| {
            // A loopback address means something else to a proxy.
            let origin = Origin::of(&url.as_str().parse().ok()?).filter(|_| !bypasses_gate(url.as_str()))?;
            dialer.proxy_for(&origin).ok()?.filter(|_| origin.tls).map(|_| dialer.https.clone())
        })))
    }
}
