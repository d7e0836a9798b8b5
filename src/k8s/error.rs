//! Why the API server could not be used.

use crate::lifecycle::ReconcileError;

/// Why there is no client for the cluster.
#[derive(Debug, thiserror::Error)]
pub enum ConnectError {
    /// There is no usable kubeconfig.
    #[error("cannot find a cluster: {0}")]
    FindCluster(String),
    /// The kubeconfig's user has no credentials that work.
    #[error("cannot sign in as the kubeconfig's user: {0}; sign in again, or try another --context")]
    SignIn(String),
    /// The API server at this address gave no answer, or a server's error.
    #[error("cannot reach the cluster at {0}: {1}; check the context, and the network or VPN")]
    ReachCluster(String, String),
    /// The kubeconfig could not be turned into a client.
    #[error("cannot make a Kubernetes client: {0}")]
    MakeClient(#[source] Box<kube::Error>),
}

/// Whether the API server answered with this status.
pub fn has_code(error: &kube::Error, code: u16) -> bool {
    matches!(error, kube::Error::Api(status) if status.code == code)
}

/// The API server's own sentence, or the root of a transport error.
pub fn describe(error: &kube::Error) -> String {
    match error {
        kube::Error::Api(status) => status.message.clone(),
        _ => {
            let causes =
                std::iter::successors(Some(error as &dyn std::error::Error), |error| (*error).source());
            causes.last().map(ToString::to_string).unwrap_or_default()
        }
    }
}

/// Ends a reconcile after a failed request. A conflict means only that the reconcile was out of date.
pub fn request_failed(doing: &str, error: &kube::Error) -> ReconcileError {
    match has_code(error, 409) {
        true => ReconcileError::Stale,
        false => ReconcileError::Failed(format!("cannot {doing}: {}", describe(error))),
    }
}

/// For a write whose target may be gone already.
pub fn unless_gone<T>(result: kube::Result<T>) -> kube::Result<()> {
    match result {
        Err(error) if !has_code(&error, 404) => Err(error),
        _ => Ok(()),
    }
}
