//! `terraform-provider-sample`: a small protocol 6 provider for tests, whose cloud is a folder of files.
//!
//! It has what the real providers lack, or cannot do on demand. [`schema`] lists its fields and faults.

mod cloud;
mod provider;
mod schema;

use std::{convert::Infallible, env, path::PathBuf, sync::Arc};

use anyhow::{Context, Result};
use bytes::Bytes;
use http::{HeaderMap, Request, Response, header::CONTENT_TYPE};
use http_body_util::{BodyExt, BodyStream, Full, StreamBody};
use hyper::{
    body::{Body, Incoming},
    server::conn::http2,
    service::service_fn,
};
use hyper_util::rt::{TokioExecutor, TokioIo};
use provider::Provider;
use tokio::net::UnixListener;

/// A gRPC message follows one byte that says whether it is compressed and four of length.
const FRAME_HEADER: usize = 5;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    env::var_os("TF_PLUGIN_MAGIC_COOKIE").context("this is a plugin: put it in a provider mirror")?;
    let folder = env::var_os("PLUGIN_UNIX_SOCKET_DIR").map_or_else(env::temp_dir, PathBuf::from);
    let socket = folder.join(format!("plugin{}", fastrand::u32(..)));
    let listener = UnixListener::bind(&socket)?;
    println!("1|6|unix|{}|grpc|", socket.display());

    let provider = Arc::new(Provider::default());
    loop {
        let (stream, _) = listener.accept().await?;
        let provider = Arc::clone(&provider);
        let service = service_fn(move |request| serve(Arc::clone(&provider), request));
        tokio::spawn(
            http2::Builder::new(TokioExecutor::new()).serve_connection(TokioIo::new(stream), service),
        );
    }
}

async fn serve(
    provider: Arc<Provider>,
    request: Request<Incoming>,
) -> Result<Response<impl Body<Data = Bytes, Error = Infallible>>> {
    let path = request.uri().path().to_owned();
    if path == "/plugin.GRPCController/Shutdown" {
        std::process::exit(0);
    }
    let body = request.into_body().collect().await?.to_bytes();
    let method = path.strip_prefix("/tfplugin6.Provider/").unwrap_or_default();
    let (status, message, replies) = match provider.call(method, body.get(FRAME_HEADER..).unwrap_or_default())
    {
        Ok(Some(replies)) => (0, String::new(), replies),
        Ok(None) => (12, "unimplemented".to_owned(), Vec::new()),
        Err(error) => (2, format!("{error:#}"), Vec::new()),
    };
    let mut trailers = HeaderMap::new();
    trailers.insert("grpc-status", status.into());
    trailers.insert("grpc-message", message.try_into()?);
    let frame = |reply: &Vec<u8>| [&[0][..], &(reply.len() as u32).to_be_bytes(), reply].concat();
    let body = Full::new(replies.iter().flat_map(frame).collect::<Bytes>());
    // A stream has no known length. With one, hyper would announce it and end an empty body before its trailers.
    let body = BodyStream::new(body.with_trailers(async { Some(Ok(trailers)) }));
    Ok(Response::builder().header(CONTENT_TYPE, "application/grpc").body(StreamBody::new(body))?)
}
