//! Why a step could not be carried out.

/// Why a step could not be carried out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReconcileError {
    /// The spec is wrong, and only an edit can help.
    #[error("{0}")]
    Invalid(String),
    /// Another object of this cluster holds the same resource.
    #[error("{0}")]
    Taken(String),
    /// Something that the object names does not exist.
    #[error("{0}")]
    Missing(String),
    /// Something that the object needs is on its way.
    #[error("{0}")]
    NotYet(String),
    /// A call failed, and may work next time.
    #[error("{0}")]
    Failed(String),
    /// What the reconcile knew is out of date. It starts again, and reports nothing.
    #[error("the object is changing")]
    Stale,
}

impl ReconcileError {
    /// Changes the message, if it is of a sort that may quote a provider or the cloud.
    pub fn map_foreign_text(self, change: impl FnOnce(&str) -> String) -> Self {
        match self {
            Self::Failed(message) => Self::Failed(change(&message)),
            Self::Invalid(message) => Self::Invalid(change(&message)),
            error => error,
        }
    }
}
