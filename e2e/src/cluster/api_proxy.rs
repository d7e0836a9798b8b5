//! What stands between the operator and the API server, so that a scenario can come between them too.

use std::ops::Deref;
use std::sync::Arc;

use anyhow::Result;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use serde_json::json;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::AbortHandle;

use crate::pki::Authority;
use crate::proxy::{Backend, Call, CloudError, Reply, Tenant, exchange};

/// The API server as the operator meets it. It is a [`Tenant`] whose operations are `METHOD /path`, with the
/// same request log and faults as a cloud. A scenario's own calls go round it.
pub struct ApiProxy {
    tenant: Tenant,
    url: String,
    away: watch::Sender<bool>,
    listener: AbortHandle,
}

impl ApiProxy {
    pub(super) async fn start(name: &str, api_server: &str) -> Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0").await?;
        let url = format!("https://{}", listener.local_addr()?);
        let (tenant, away) = (Tenant::new(name), watch::Sender::new(false));
        let backend: Arc<dyn Backend> = Arc::new(ApiServer(api_server.to_owned()));
        let serve = {
            let (tenant, away) = (tenant.clone(), away.subscribe());
            move |stream| serve(stream, backend.clone(), tenant.clone(), away.clone())
        };
        let listener = tokio::spawn(async move {
            loop {
                if let Ok((stream, _)) = listener.accept().await {
                    tokio::spawn(serve(stream));
                }
            }
        });
        Ok(Self { tenant, url, away, listener: listener.abort_handle() })
    }

    /// Where the operator is told that the API server is.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Cuts the operator's connections, and every new one until [`ApiProxy::bring_back`].
    pub fn take_away(&self) {
        self.away.send_replace(true);
    }

    /// Lets the operator connect again.
    pub fn bring_back(&self) {
        self.away.send_replace(false);
    }
}

async fn serve(
    stream: TcpStream,
    backend: Arc<dyn Backend>,
    tenant: Tenant,
    mut away: watch::Receiver<bool>,
) -> Result<()> {
    stream.set_nodelay(true)?;
    let connection = async {
        let stream = Authority::shared()?.acceptor("127.0.0.1")?.accept(stream).await?;
        let service =
            service_fn(|request| exchange(backend.clone(), |_| tenant.clone(), "kubernetes", request));
        Ok(http1::Builder::new().serve_connection(TokioIo::new(stream), service).await?)
    };
    tokio::select! {
        biased;
        _ = away.wait_for(|away| *away) => Ok(()),
        ended = connection => ended,
    }
}

impl Deref for ApiProxy {
    type Target = Tenant;

    fn deref(&self) -> &Tenant {
        &self.tenant
    }
}

impl Drop for ApiProxy {
    fn drop(&mut self) {
        self.listener.abort();
    }
}

struct ApiServer(String);

impl Backend for ApiServer {
    fn describe(&self, call: &mut Call) {
        call.service = "kubernetes".into();
        // Asking what one may do is a POST, but changes nothing.
        call.write &= !call.path.starts_with("/apis/authorization.k8s.io/");
    }

    fn origin(&self, _: &Call) -> String {
        self.0.clone()
    }

    fn error(&self, _: &Call, CloudError { status, code, message }: &CloudError) -> Reply {
        let body = json!({
            "apiVersion": "v1", "kind": "Status", "metadata": {}, "status": "Failure",
            "code": status, "reason": code, "message": message,
        });
        Reply::json(*status, &body)
    }

    fn streams(&self) -> bool {
        true
    }
}
