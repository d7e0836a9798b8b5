//! Which of the provider's own locks an operation may take.
//!
//! A provider's locks work only inside one process. So two operations that may share one must not run in two.

use super::cloud::Cloud;
use crate::{queue::LockRequest, schema::Value};

impl Cloud {
    /// The locks for an operation on a resource that has these states.
    pub fn locks(&self, states: &[&Value]) -> LockRequest {
        let (provider, config) = (&self.kind.provider, &self.config.key);
        let names = match &provider.catalog.manual.locks {
            Some(locks) => {
                let attributes = locks.get(&self.kind.ty.name).into_iter().flatten();
                let values =
                    attributes.flat_map(|name| states.iter().filter_map(|state| state.get(name).as_str()));
                values.map(|value| format!("{} {value}", provider.name)).collect()
            }
            // Here operations share a process, except while it is being replaced. One service must not hold up another.
            None if provider.catalog.manual.attribution.is_some() => {
                [format!("{config} {}", self.kind.service())].into()
            }
            None => [config.to_string()].into(),
        };
        LockRequest { names, process: (!self.applies_alone()).then(|| self.instance.worker.pid()) }
    }
}
