//! Every object in some part of a cluster, and an account of what could not be read.

use std::collections::BTreeMap;

use futures::{StreamExt, stream};
use kube::api::{Api, DynamicObject, ListParams};
use serde::Serialize;

use super::{Cluster, Kind, Object};
use crate::{
    cli::{output::counted, progress},
    k8s::{Key, describe, has_code},
};

/// Requests that are under way at once.
pub const CONCURRENCY: usize = 8;
const PAGE: u32 = 500;

/// Which managed resources to list. Providers and cluster-wide configs are always listed, since all rest on them.
#[derive(Clone, Copy)]
pub struct ListScope<'a> {
    pub cluster_scoped: bool,
    /// The one namespace to look in, if not all.
    pub namespace: Option<&'a str>,
}

#[derive(Default)]
pub struct Inventory {
    pub objects: BTreeMap<Key, Object>,
    pub unchecked: Vec<Unchecked>,
    /// Whether any kind could be listed.
    pub saw_something: bool,
    /// The one namespace that was looked in, if not all.
    namespace: Option<String>,
}

impl Inventory {
    /// Whether an object of a kind that was asked for would be here, if it existed.
    pub fn covers(&self, key: &Key) -> bool {
        let is_elsewhere = self.namespace.as_ref().zip(key.namespace.as_ref()).is_some_and(|(a, b)| a != b);
        !is_elsewhere && self.unchecked.iter().all(|it| *it.resource != *key.resource)
    }
}

/// A kind that could not be listed.
#[derive(Clone, Serialize)]
pub struct Unchecked {
    pub resource: String,
    pub forbidden: bool,
    pub error: String,
}

impl Unchecked {
    /// One line for all of them, with the error that matters most.
    pub fn summary(all: &[Self]) -> Option<String> {
        let worst = all.iter().min_by_key(|it| it.forbidden)?;
        Some(format!("{} could not be listed: {}", counted(all.len(), "kind"), worst.error))
    }
}

impl Cluster {
    pub async fn inventory(&self, scope: ListScope<'_>) -> Inventory {
        let is_wanted =
            |kind: &&Kind| kind.namespaced || scope.cluster_scoped || !kind.role.has_terraform_type();
        let kinds: Vec<_> = self.kinds.iter().filter(is_wanted).collect();
        let progress = progress::steps("Listing kinds", kinds.len());
        let mut inventory = Inventory { namespace: scope.namespace.map(Into::into), ..Inventory::default() };
        let lists = stream::iter(kinds).map(async |kind| {
            (kind, list_all(kind.objects(&self.client, scope.namespace), |raw| Object::new(kind, raw)).await)
        });
        let mut lists = lists.buffered(CONCURRENCY);
        while let Some((kind, listed)) = lists.next().await {
            progress.inc(1);
            inventory.saw_something |= listed.is_ok();
            match listed {
                Ok(objects) => inventory.objects.extend(objects.into_iter().map(|it| (it.key.clone(), it))),
                // Its CRD has just been deleted.
                Err(error) if has_code(&error, 404) => {}
                Err(error) => inventory.unchecked.push(Unchecked {
                    resource: kind.resource(),
                    forbidden: has_code(&error, 403),
                    error: describe(&error),
                }),
            }
        }
        inventory
    }
}

/// Every object, read a page at a time.
pub async fn list_all<T>(
    api: Api<DynamicObject>,
    convert: impl Fn(DynamicObject) -> T,
) -> kube::Result<Vec<T>> {
    let (mut params, mut objects) = (ListParams::default().limit(PAGE), Vec::new());
    loop {
        let page = api.list(&params).await?;
        objects.extend(page.items.into_iter().map(&convert));
        params.continue_token = page.metadata.continue_.filter(|token| !token.is_empty());
        if params.continue_token.is_none() {
            return Ok(objects);
        }
    }
}
