//! The operator's own requests, which take the same way out as its providers' do.

use std::io;

use http::{HeaderMap, HeaderValue, Request, Response, Uri, header::HOST};
use hyper::body::Incoming;

use super::{Error, Proxies, Upstream, body::Relay, goes_round, origin::Origin, trust, upstream::Dialer};

/// Makes GET requests through the operator's proxies, trusting its roots.
pub struct Client {
    proxied: Dialer,
    /// For loopback addresses, which mean something else to a proxy.
    direct: Dialer,
}

impl Client {
    /// A client with these proxies and roots.
    pub fn new(upstream: &Upstream) -> Result<Self, Error> {
        let tls = trust::client(&upstream.roots(&[])?, None, false)?;
        let none = Proxies { no_proxy: Some("*".into()), ..Proxies::default() };
        Ok(Self {
            proxied: upstream.dialer(&Proxies::default(), tls.clone(), None)?,
            direct: upstream.dialer(&none, tls, None)?,
        })
    }

    /// Sends one request, on a connection of its own. Redirects are not followed.
    pub async fn get(&self, uri: &Uri, mut headers: HeaderMap) -> io::Result<Response<Incoming>> {
        let origin = Origin::of(uri).ok_or_else(|| io::Error::other("the URL has no host"))?;
        let dialer = if goes_round(origin.authority.as_str()) { &self.direct } else { &self.proxied };
        let mut connection = dialer.connect(&origin).await?;
        headers.insert(HOST, HeaderValue::try_from(origin.authority.as_str()).map_err(io::Error::other)?);
        let mut request = Request::new(Relay::default());
        (*request.uri_mut(), *request.headers_mut()) = (uri.clone(), headers);
        connection.address(&mut request);
        connection.sender.send_request(request).await.map_err(io::Error::other)
    }
}
