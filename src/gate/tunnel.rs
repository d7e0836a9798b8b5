//! What follows a CONNECT: HTTP in TLS is opened, and anything else is passed through as bytes.

use std::{io, io::Cursor, sync::Arc, time::Duration};

use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use rustls::server::Acceptor;
use tokio::io::{AsyncReadExt, copy_bidirectional};

use super::{CallResult, shared::Shared};
use super::{origin::Origin, upstream::Stream};

/// How long a silent client is given before it is taken to speak a protocol in which the server begins.
const SILENCE: Duration = Duration::from_secs(5);
/// On the HTTPS port, silence only means a worker that is short of CPU.
const SILENCE_ON_HTTPS: Duration = Duration::from_secs(300);
const TLS_HANDSHAKE_RECORD: u8 = 22;

/// Returns the decrypted stream if it is HTTP in TLS. Anything else is passed through until it ends.
pub(super) async fn open_or_pass(
    listener: &Shared,
    origin: &Origin,
    upgrade: OnUpgrade,
) -> io::Result<Option<Box<dyn Stream>>> {
    let mut worker = TokioIo::new(upgrade.await.map_err(io::Error::other)?);
    let mut seen = Vec::new();
    let limit = if origin.port() == 443 { SILENCE_ON_HTTPS } else { SILENCE };
    let is_https =
        tokio::time::timeout(limit, offers_http1(&mut worker, &mut seen)).await.unwrap_or(Ok(false))?;
    let (reader, writer) = tokio::io::split(worker);
    let mut worker = tokio::io::join(Cursor::new(seen).chain(reader), writer);
    if is_https {
        let config = listener.authority.server_for(origin.host()).map_err(io::Error::other)?;
        return Ok(Some(Box::new(tokio_rustls::TlsAcceptor::from(config).accept(worker).await?)));
    }
    let mut cloud = listener.dialer.open(origin).await?;
    splice(listener, &mut worker, &mut cloud).await.map(|()| None)
}

/// Reads a TLS ClientHello into `seen`, and tells whether the client can speak HTTP/1.1. gRPC offers only h2.
async fn offers_http1(worker: &mut impl Stream, seen: &mut Vec<u8>) -> io::Result<bool> {
    let mut acceptor = Acceptor::default();
    let mut fed = 0;
    loop {
        seen.reserve(2048);
        if fed == seen.len() && worker.read_buf(seen).await? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        if seen[0] != TLS_HANDSHAKE_RECORD {
            return Ok(false);
        }
        fed += acceptor.read_tls(&mut &seen[fed..])?;
        match acceptor.accept() {
            Ok(None) => {}
            Ok(Some(hello)) => {
                return Ok(hello
                    .client_hello()
                    .alpn()
                    .is_none_or(|mut offers| offers.any(|p| p == b"http/1.1")));
            }
            Err(_) => return Ok(false),
        }
    }
}

/// Joins the two sides of a request that switched protocols, as a WebSocket does.
pub(super) async fn switch(listener: Arc<Shared>, worker: OnUpgrade, cloud: OnUpgrade) {
    if let Ok((worker, cloud)) = tokio::try_join!(worker, cloud) {
        // Each side sees for itself how the other ended.
        let _ = splice(&listener, &mut TokioIo::new(worker), &mut TokioIo::new(cloud)).await;
    }
}

async fn splice(listener: &Shared, worker: &mut impl Stream, cloud: &mut impl Stream) -> io::Result<()> {
    let _open = listener.applies.open_tunnel();
    listener.counter.count(&listener.provider, "other", "CONNECT", CallResult::Tunnelled);
    copy_bidirectional(worker, cloud).await.map(drop)
}
