//! What a provider process is started with.

use std::fmt;

use super::Sandbox;
use crate::schema::Value;

/// What makes one worker differ from another of the same provider.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Launch {
    /// The provider's settings. Those left out take the provider's defaults.
    pub config: Value,
    /// Variables on top of the operator's own. An empty value removes one.
    pub env: Vec<(String, String)>,
    /// If set, the process is kept to it, where the kernel allows that.
    pub sandbox: Option<Sandbox>,
}

impl Launch {
    /// For a process that serves no account, and so gets nothing of the operator's.
    pub(super) fn bare() -> Self {
        Self { sandbox: Some(Sandbox::system()), ..Self::default() }
    }
}

impl fmt::Debug for Launch {
    /// Leaves out the variables' values, which may be credentials.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.env.iter().map(|(name, _)| name).collect();
        f.debug_struct("Launch").field("config", &self.config).field("env", &names).finish()
    }
}
