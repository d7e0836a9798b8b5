//! gRPC to one provider process.

use std::{path::PathBuf, time::Duration};

use http::uri::PathAndQuery;
use hyper_util::rt::TokioIo;
use prost::Message;
use tokio::{net::UnixStream, time::timeout};
use tonic::{
    Code, Request, Status, Streaming,
    client::Grpc,
    transport::{Channel, Endpoint},
};
use tonic_prost::ProstCodec;

use super::{
    Binary, Error, Launch,
    process::Process,
    protocol::{Method, Protocol},
    wire,
};

/// A binary of a gigabyte may first have to be read from a slow disk.
const START_TIMEOUT: Duration = Duration::from_secs(2 * 60);

/// Long enough for an SDK to back off from throttling many times.
const CALL_TIMEOUT: Duration = Duration::from_secs(10 * 60);

/// A connection breaks a moment before its process can be reaped.
const EXIT_GRACE: Duration = Duration::from_secs(2);

/// What providers themselves allow. gRPC's default of 4 MB is less than a large provider's schemas.
const MAX_MESSAGE_BYTES: usize = 256 << 20;

/// A provider's process and the channel to it.
#[derive(Debug)]
pub(super) struct Connection {
    pub(super) process: Process,
    pub(super) protocol: Protocol,
    channel: Channel,
}

impl Connection {
    /// Starts the binary and connects to it.
    pub(super) async fn open(binary: &Binary, launch: &Launch) -> Result<Self, Error> {
        let open = async {
            let (process, handshake) = Process::start(binary, launch).await?;
            let channel =
                connect(handshake.socket).await.map_err(|error| format!("cannot connect: {error:?}"))?;
            tokio::spawn(drain_stdio(channel.clone()));
            Ok(Self { process, protocol: handshake.protocol, channel })
        };
        let silent = |_| Err(format!("it gave no handshake in {} s", START_TIMEOUT.as_secs()));
        let opened = timeout(START_TIMEOUT, open).await.unwrap_or_else(silent);
        opened.map_err(|reason| Error::Start { binary: binary.path.clone(), reason })
    }

    /// Makes a call that has one reply.
    pub(super) async fn call<Reply>(
        &self,
        method: Method,
        request: impl Message + 'static,
    ) -> Result<Reply, Error>
    where
        Reply: Message + Default + 'static,
    {
        self.await_call(method, async {
            let mut client = ready(self.channel.clone()).await?;
            let reply =
                client.unary(Request::new(request), self.path(method)?, ProstCodec::default()).await?;
            Ok(reply.into_inner())
        })
        .await
    }

    /// Makes a call that streams its replies, and collects them.
    pub(super) async fn collect<Reply>(
        &self,
        method: Method,
        request: impl Message + 'static,
    ) -> Result<Vec<Reply>, Error>
    where
        Reply: Message + Default + 'static,
    {
        self.await_call(method, async {
            let replies = stream(self.channel.clone(), self.path(method)?, request).await?;
            futures::TryStreamExt::try_collect(replies).await
        })
        .await
    }

    fn path(&self, method: Method) -> Result<PathAndQuery, Status> {
        let path = format!("/{}/{}", self.protocol.service(), self.protocol.name_of(method));
        PathAndQuery::try_from(path).map_err(|error| Status::internal(error.to_string()))
    }

    /// Waits for a call, and tells why it failed.
    async fn await_call<T>(
        &self,
        method: Method,
        call: impl Future<Output = Result<T, Status>>,
    ) -> Result<T, Error> {
        let name = self.protocol.name_of(method);
        let outcome = match method {
            // A cancelled apply loses the id of whatever it has created.
            Method::Apply => Ok(call.await),
            _ => timeout(CALL_TIMEOUT, call).await,
        };
        match outcome {
            Ok(Ok(reply)) => Ok(reply),
            Ok(Err(status)) => Err(self.explain(name, status).await),
            Err(_) => Err(Error::Timeout { method: name, after: CALL_TIMEOUT }),
        }
    }

    async fn explain(&self, method: &'static str, status: Status) -> Error {
        if status.code() != Code::Unimplemented
            && let Ok(exit) = timeout(EXIT_GRACE, self.process.exit()).await
        {
            return Error::Died { method, exit };
        }
        Error::Call { method, code: status.code(), message: status.message().to_owned() }
    }
}

async fn connect(socket: PathBuf) -> Result<Channel, tonic::transport::Error> {
    let connector = tower::service_fn(move |_| {
        let socket = socket.clone();
        async move { UnixStream::connect(socket).await.map(TokioIo::new) }
    });
    // The connector ignores the address, which only fills HTTP/2's `:authority`.
    Endpoint::from_static("http://localhost").connect_with_connector(connector).await
}

async fn ready(channel: Channel) -> Result<Grpc<Channel>, Status> {
    let mut client = Grpc::new(channel).max_decoding_message_size(MAX_MESSAGE_BYTES);
    client.ready().await.map_err(|error| Status::unavailable(error.to_string()))?;
    Ok(client)
}

async fn stream<Reply: Message + Default + 'static>(
    channel: Channel,
    path: PathAndQuery,
    request: impl Message + 'static,
) -> Result<Streaming<Reply>, Status> {
    let replies =
        ready(channel).await?.server_streaming(Request::new(request), path, ProstCodec::default()).await?;
    Ok(replies.into_inner())
}

/// After the handshake, go-plugin diverts what a provider prints into this stream, and blocks it if no one reads.
async fn drain_stdio(channel: Channel) -> Result<(), Status> {
    let path = PathAndQuery::from_static("/plugin.GRPCStdio/StreamStdio");
    let mut output = stream::<wire::Empty>(channel, path, wire::Empty {}).await?;
    while output.message().await?.is_some() {}
    Ok(())
}
