//! What the search by tag has shown of new resources, in one ConfigMap for each account and region.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Mutex,
    time::Duration,
};

use jiff::{SignedDuration, Timestamp};
use k8s_openapi::api::core::v1::ConfigMap;
use kube::{
    Api, Client, ResourceExt,
    api::{ListParams, Patch, PatchParams},
};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    api::digest,
    k8s::{FIELD_MANAGER, describe},
    lifecycle::Location,
    sync::lock,
};

const LABEL: &str = "holdfast.dev/searches";
const LOCATION: &str = "holdfast.dev/location";
/// How often a search that is trusted, or known to miss, is tried again.
const RECHECK: SignedDuration = SignedDuration::from_hours(24);

/// How the searches for new resources of one type went, in one location.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct SearchHistory {
    /// How many were found.
    pub found: u32,
    /// How many were still missing a settle window after their create.
    pub missed: u32,
    /// How long after the start of its create the last was found. The search may have been quicker.
    pub delay_seconds: u64,
    pub checked: Timestamp,
}

impl SearchHistory {
    /// Whether an empty search after this long shows absence. One miss rules that out, whatever the catalog says.
    pub fn shows_absence(&self, window: Duration, by_catalog: bool) -> bool {
        self.missed == 0 && (by_catalog || (self.found > 0 && self.delay_seconds <= window.as_secs()))
    }

    /// Whether the next new resource should be searched for.
    pub fn is_due(&self, window: Duration, by_catalog: bool) -> bool {
        let is_open = self.missed == 0 && !self.shows_absence(window, by_catalog);
        is_open || Timestamp::now().duration_since(self.checked) > RECHECK
    }
}

type ByType = BTreeMap<String, SearchHistory>;

/// The histories of every location. Only the replica of its shard writes one, so each is read once.
pub struct Searches {
    api: Api<ConfigMap>,
    known: Mutex<HashMap<String, ByType>>,
}

impl Searches {
    pub fn new(client: &Client, namespace: &str) -> Self {
        Self { api: Api::namespaced(client.clone(), namespace), known: Mutex::default() }
    }

    /// Has each read again, since other replicas have worked on them.
    pub fn forget(&self) {
        lock(&self.known).clear();
    }

    pub async fn get(&self, location: &Location, terraform_type: &str) -> kube::Result<SearchHistory> {
        let name = name_of(location);
        if !lock(&self.known).contains_key(&name) {
            let stored = self.api.get_opt(&name).await?.map(parse).unwrap_or_default();
            lock(&self.known).entry(name.clone()).or_insert(stored);
        }
        Ok(lock(&self.known).get(&name).and_then(|it| it.get(terraform_type).copied()).unwrap_or_default())
    }

    /// Adds one search, which found its resource after `delay` or missed it. This process knows even if the write fails.
    pub async fn add(&self, location: &Location, terraform_type: &str, delay: Option<Duration>) {
        let name = name_of(location);
        let data: BTreeMap<_, _> = {
            let mut known = lock(&self.known);
            let Some(types) = known.get_mut(&name) else { return };
            let history = types.entry(terraform_type.into()).or_default();
            match delay {
                Some(delay) => {
                    (history.found, history.delay_seconds) = (history.found + 1, delay.as_secs() + 1)
                }
                None => history.missed += 1,
            }
            history.checked = Timestamp::now();
            types.iter().map(|(ty, history)| (ty.clone(), json!(history).to_string())).collect()
        };
        let metadata =
            json!({"name": name, "labels": {LABEL: "true"}, "annotations": {LOCATION: location.to_string()}});
        let map = json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": data});
        let params = PatchParams::apply(FIELD_MANAGER).force();
        if let Err(error) = self.api.patch(&name, &params, &Patch::Apply(map)).await {
            tracing::warn!("cannot save what the search for a new resource showed: {}", describe(&error));
        }
    }

    /// Every history, by Terraform type and then by location.
    pub async fn list(&self) -> kube::Result<BTreeMap<String, BTreeMap<String, SearchHistory>>> {
        let mut all = BTreeMap::<_, BTreeMap<_, _>>::new();
        for map in self.api.list(&ListParams::default().labels(LABEL)).await? {
            let location = map.annotations().get(LOCATION).cloned().unwrap_or_default();
            for (terraform_type, history) in parse(map) {
                all.entry(terraform_type).or_default().insert(location.clone(), history);
            }
        }
        Ok(all)
    }
}

fn name_of(location: &Location) -> String {
    format!("holdfast-searches-{}", digest(16, &[&location.to_string()]))
}

/// An entry that cannot be read may have told of a miss.
fn parse(map: ConfigMap) -> ByType {
    let unreadable = SearchHistory { missed: 1, ..SearchHistory::default() };
    let entries = map.data.into_iter().flatten();
    entries.map(|(ty, json)| (ty, serde_json::from_str(&json).unwrap_or(unreadable))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_shows_absence_once_it_has_been_in_time_and_never_after_a_miss() {
        let window = Duration::from_secs(120);
        for (found, missed, delay_seconds, derived, tested) in [
            (0, 0, 0, false, true),
            (1, 0, 120, true, true),
            (1, 0, 121, false, true),
            (9, 1, 1, false, false),
        ] {
            let history = SearchHistory { found, missed, delay_seconds, checked: Timestamp::now() };
            let shown = [false, true].map(|by_catalog| history.shows_absence(window, by_catalog));
            assert_eq!(shown, [derived, tested], "{history:?}");
            assert_eq!(history.is_due(window, false), !derived && missed == 0);
        }
        assert!(SearchHistory::default().is_due(window, true));
    }
}
