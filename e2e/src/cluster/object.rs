//! A handle on one Kubernetes object.

use std::fmt;
use std::pin::pin;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use futures::StreamExt;
use kube::Api;
use kube::api::{ApiResource, DeleteParams, DynamicObject, ListParams, Patch, PatchParams};
use kube::runtime::watcher::watch_object;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Cluster, Event, Snapshot};
use crate::proxy::{Call, Rule};
use crate::wait::{PATIENCE, eventually};

/// Names one object, and does to it what kubectl could.
#[derive(Clone)]
pub struct Object {
    cluster: Cluster,
    resource: ApiResource,
    namespace: Option<String>,
    name: String,
    patience: Duration,
}

impl Object {
    pub(super) fn new(cluster: Cluster, resource: ApiResource, namespace: Option<&str>, name: &str) -> Self {
        let (namespace, name) = (namespace.map(str::to_owned), name.to_owned());
        Self { cluster, resource, namespace, name, patience: PATIENCE }
    }

    /// The object's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The object's kind.
    pub fn kind(&self) -> &str {
        &self.resource.kind
    }

    /// The value of a `...Ref` field that points at this object.
    pub fn reference(&self) -> Value {
        json!({"name": self.name})
    }

    /// The same object, with another deadline for waits.
    pub fn within(&self, patience: Duration) -> Self {
        Self { patience, ..self.clone() }
    }

    /// Reads the object.
    pub async fn get(&self) -> Result<Snapshot> {
        self.get_if_exists().await?.with_context(|| format!("{self} does not exist"))
    }

    /// Reads the object, if there is one.
    pub async fn get_if_exists(&self) -> Result<Option<Snapshot>> {
        match self.api().get(&self.name).await {
            // By status alone, since a kind whose CRD is gone gives no reason.
            Err(kube::Error::Api(status)) if status.code == 404 => Ok(None),
            read => Snapshot::of(read?).map(Some),
        }
    }

    /// The events about the object, oldest first.
    pub async fn events(&self) -> Result<Vec<Event>> {
        let events = self.cluster.api(&self.cluster.resource("v1", "Event").await?, None);
        let about = format!("involvedObject.name={},involvedObject.kind={}", self.name, self.kind());
        let events = events.list(&ListParams::default().fields(&about)).await?;
        events.iter().map(|event| Ok(Event::deserialize(&event.data)?)).collect()
    }

    /// Waits for an event with this reason.
    pub async fn event(&self, reason: &str) -> Result<Event> {
        let find = || async { Ok(self.events().await?.into_iter().find(|event| event.reason == reason)) };
        eventually(&format!("{self} has the event {reason}"), find).await
    }

    /// Applies a whole manifest on the server's side. A field that the last apply had and this lacks is removed.
    pub async fn apply(&self, manifest: &Value) -> Result<()> {
        let params = PatchParams::apply("testenv").force().validation_strict();
        let applied = self.api().patch(&self.name, &params, &Patch::Apply(manifest)).await;
        applied.map(drop).with_context(|| format!("applying {self}"))
    }

    /// Sends a merge patch, in which null removes a field.
    pub async fn patch(&self, patch: Value) -> Result<()> {
        let params = PatchParams::default().validation_strict();
        let patched = self.api().patch(&self.name, &params, &Patch::Merge(patch)).await;
        patched.map(drop).with_context(|| format!("patching {self}"))
    }

    /// Merges fields into `spec.forProvider`.
    pub async fn edit(&self, for_provider: Value) -> Result<()> {
        self.patch(json!({"spec": {"forProvider": for_provider}})).await
    }

    /// Sets an annotation.
    pub async fn annotate(&self, key: &str, value: &str) -> Result<()> {
        self.patch(json!({"metadata": {"annotations": {key: value}}})).await
    }

    /// Removes an annotation.
    pub async fn remove_annotation(&self, key: &str) -> Result<()> {
        self.patch(json!({"metadata": {"annotations": {key: null}}})).await
    }

    /// Deletes the object and waits until it is gone.
    pub async fn delete(&self) -> Result<()> {
        self.begin_delete().await?;
        self.gone().await
    }

    /// Deletes the object without waiting.
    pub async fn begin_delete(&self) -> Result<()> {
        self.begin_delete_with(&DeleteParams::default()).await
    }

    /// Deletes the object without waiting, with options such as foreground propagation.
    pub async fn begin_delete_with(&self, params: &DeleteParams) -> Result<()> {
        self.api().delete(&self.name, params).await.map(drop).with_context(|| format!("deleting {self}"))
    }

    /// Makes the object vanish with no word to the cloud, as the loss of a cluster would.
    pub async fn erase(&self) -> Result<()> {
        let paused = json!({"crossplane.io/paused": "true"});
        let unguarded = json!({"metadata": {"annotations": paused, "finalizers": null}});
        // Tried until it is gone, since the operator may put its finalizer back in between.
        let attempt = || async {
            let _ = self.patch(unguarded.clone()).await;
            let _ = self.begin_delete().await;
            Ok(self.get_if_exists().await?.is_none().then_some(()))
        };
        eventually(&format!("{self} is erased"), attempt).await
    }

    /// Waits until the present spec is Ready and, on kinds that have those conditions, Synced and at rest.
    pub async fn ready(&self) -> Result<Snapshot> {
        let busy = |seen: &Snapshot| seen.is("Synced=False") || seen.is("Reconciling");
        self.wait_until("is Ready", |seen| seen.is_current() && seen.is("Ready") && !busy(seen)).await
    }

    /// Waits until the present spec is Stalled for this reason.
    pub async fn stalled(&self, reason: &str) -> Result<Snapshot> {
        let stalled = format!("Stalled=True/{reason}");
        self.wait_until(&format!("is {stalled}"), |seen| seen.is_current() && seen.is(&stalled)).await
    }

    /// Waits for a condition, written `Tainted`, `Tainted=False` or `Tainted=False/Resumed`.
    pub async fn wait(&self, condition: &str) -> Result<Snapshot> {
        self.wait_until(&format!("is {condition}"), |seen| seen.is(condition)).await
    }

    /// Waits until a condition's message contains this text.
    pub async fn says(&self, text: &str) -> Result<Snapshot> {
        self.wait_until(&format!("says {text:?}"), |seen| seen.says(text)).await
    }

    /// Waits until the object passes a test. The test sees every version from now on, however brief.
    pub async fn wait_until(&self, what: &str, mut test: impl FnMut(&Snapshot) -> bool) -> Result<Snapshot> {
        self.watch(what, |seen| seen.filter(|seen| test(seen))).await
    }

    /// Waits until the object does not exist.
    pub async fn gone(&self) -> Result<()> {
        self.watch("is gone", |seen| seen.is_none().then_some(())).await
    }

    /// Waits until the object does not exist, or passes a test. In that case it is returned.
    pub async fn gone_unless(&self, test: impl Fn(&Snapshot) -> bool) -> Result<Option<Snapshot>> {
        self.watch("is gone", |seen| seen.as_ref().is_none_or(&test).then_some(seen)).await
    }

    /// Begins a fault on the operator's writes to this object and its status.
    pub fn on_operator_writes(&self) -> Rule {
        self.cluster.api_proxy().on_writes().when(self.is_target())
    }

    /// The writes that the operator has sent to this object and its status.
    pub fn operator_writes(&self) -> Vec<Call> {
        let is_target = self.is_target();
        self.cluster.api_proxy().calls_where(|call| call.write && is_target(call))
    }

    fn is_target(&self) -> impl Fn(&Call) -> bool + use<> {
        let ApiResource { api_version, plural, .. } = &self.resource;
        let scope =
            self.namespace.as_ref().map(|namespace| format!("/namespaces/{namespace}")).unwrap_or_default();
        let path = format!("/{api_version}{scope}/{plural}/{}", self.name);
        move |call| {
            call.path.ends_with(&path)
                || call.path.strip_suffix("/status").is_some_and(|it| it.ends_with(&path))
        }
    }

    async fn watch<T>(&self, what: &str, mut test: impl FnMut(Option<Snapshot>) -> Option<T>) -> Result<T> {
        let mut last = None;
        let outcome = tokio::time::timeout(self.patience, async {
            let mut versions = pin!(watch_object(self.api(), &self.name));
            loop {
                last = match versions.next().await {
                    Some(Ok(version)) => version.map(Snapshot::of).transpose()?,
                    // The watch is broken, perhaps because the kind is no longer served.
                    _ => {
                        tokio::time::sleep(Duration::from_millis(200)).await;
                        self.get_if_exists().await?
                    }
                };
                if let Some(value) = test(last.clone()) {
                    return Ok(value);
                }
            }
        });
        outcome.await.unwrap_or_else(|_| {
            let state = last.map_or("It does not exist.".to_owned(), |seen| format!("It is:\n{seen}"));
            Err(anyhow!("waited {:?} in vain until {self} {what}. {state}", self.patience))
        })
    }

    fn api(&self) -> Api<DynamicObject> {
        self.cluster.api(&self.resource, self.namespace.as_deref())
    }
}

/// The object as kubectl names it.
impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = format!("{}.{}", self.kind().to_lowercase(), self.resource.group);
        write!(f, "{}/{}", kind.trim_end_matches('.'), self.name)
    }
}
