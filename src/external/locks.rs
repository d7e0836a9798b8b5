//! Where an operation runs, and which locks it may take there.
//!
//! A provider's locks work only inside one process. So two operations that may share one must not run in two. And the
//! operations of one process must be told apart: by a token in their requests, or else by their resources.

use std::collections::BTreeSet;

use super::cloud::Cloud;
use crate::{catalog::Find, queue::LockRequest, schema::Value};

impl Cloud {
    /// The locks for an operation on a resource that has these states. The first says which resource it is.
    pub fn locks(&self, states: &[&Value]) -> LockRequest {
        let profile = &self.kind.provider.profile;
        let resource = states.first().and_then(|state| profile.resource_in(&self.id_of(state)?));
        let is_shared = self.instance.listener.is_none() || self.meta("any").is_some() || resource.is_some();
        LockRequest {
            names: self.lock_names(states).into_iter().chain(resource.clone()).collect(),
            exclusive: resource,
            process: is_shared.then(|| self.instance.worker.pid()),
        }
    }

    /// The id that a state has, or that a plan will lead to.
    fn id_of(&self, state: &Value) -> Option<String> {
        match (state.get("id").as_str(), &self.kind.entry.find) {
            (Some(id), _) => Some(id.into()),
            (None, Find::Import(id) | Find::Read(id)) => id.render(self.scope(state)),
            (None, _) => None,
        }
    }

    fn lock_names(&self, states: &[&Value]) -> BTreeSet<String> {
        let (provider, config) = (&self.kind.provider, &self.config.key);
        match &provider.catalog.manual.locks {
            Some(locks) => {
                let attributes = locks.get(&self.kind.ty.name).into_iter().flatten();
                let values =
                    attributes.flat_map(|name| states.iter().filter_map(|state| state.get(name).as_str()));
                values.map(|value| format!("{} {value}", provider.name)).collect()
            }
            // A provider can lock only what it knows of.
            None if provider.profile.has_resource_ids() => {
                let texts = states.iter().flat_map(|state| state.strings());
                texts.filter_map(|text| provider.profile.resource_in(text)).collect()
            }
            // Here operations share a process, except while it is being replaced. One service must not hold up another.
            None if provider.catalog.manual.attribution.is_some() => {
                [format!("{config} {}", self.kind.service())].into()
            }
            None => [config.to_string()].into(),
        }
    }
}
