//! `holdfast plan`: a reconcile that reads for real, keeps its writes in memory, and never runs its operation.

mod deletion;

use std::{fmt::Display, sync::Arc};

use kube::{
    Client, ResourceExt,
    api::{DynamicObject, ObjectMeta},
};
use serde::Serialize;

use super::{admission::Admission, connector::Connector, reconciler::Reconciler};
use crate::{
    api::{Change, ConditionUpdate, Conditions},
    external::{Hints, ProviderClient},
    k8s::{Key, describe},
    lifecycle::{
        CreateIntent, End, Facts, Memory, Moment, Names, Operation, Phase, ReconcileError, Stall, Verdict,
        report,
    },
    resource::{ManagedKind, ManagedObject},
    schema::{Role, Value},
    state::DryRunStore,
    telemetry::Events,
};

/// What applying one manifest would lead to.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Forecast {
    /// The object, as kubectl names it.
    pub object: String,
    /// What would be done.
    pub action: Action,
    /// The fields that would change, with secrets masked.
    pub changes: Vec<Change>,
    /// What else there is to say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// Whether a resource that holds data would be destroyed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub loses_data: bool,
    /// The object whose resource it would take over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moved_from: Option<String>,
    /// The objects that it would take values from.
    #[serde(skip)]
    pub targets: Vec<Key>,
}

impl Forecast {
    /// One that changes no field.
    pub fn new(object: &impl Display, action: Action, note: Option<String>) -> Self {
        let (object, changes, targets) = (object.to_string(), Vec::new(), Vec::new());
        Self { object, action, changes, note, loses_data: false, moved_from: None, targets }
    }

    /// Adds a line to its note.
    pub fn add_note(&mut self, line: &str) {
        self.note = Some(self.note.take().map_or_else(|| line.into(), |note| format!("{note}\n{line}")));
    }
}

/// What would be done about one object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Action {
    /// Nothing.
    None,
    /// A resource would be made.
    Create,
    /// An existing resource would be taken over.
    Adopt,
    /// The resource would be changed in place.
    Update,
    /// The resource would have to be destroyed and made again.
    Replace,
    /// The object would be deleted, and its resource destroyed.
    Destroy,
    /// The object would be deleted, and its resource left in the cloud.
    Keep,
    /// The object is protected, so it could not be deleted.
    Refuse,
    /// The object would take over the resource of one that is deleted.
    Move,
    /// The resource differs, but may not be changed.
    Differ,
    /// That depends on something which has not happened yet.
    Wait,
    /// The object would fail or be Stalled.
    Error,
}

/// Nothing is held and nothing runs, so nothing has to wait.
struct AdmitAll;

impl Admission<ProviderClient> for AdmitAll {
    fn check_leader(&self) -> Result<(), ReconcileError> {
        Ok(())
    }

    fn reserve(&mut self, _: &CreateIntent) -> Result<(), ReconcileError> {
        Ok(())
    }

    fn unreserve(&mut self) {}

    async fn permit(&mut self, _: Operation, _: &ProviderClient) -> Result<(), ReconcileError> {
        Ok(())
    }
}

/// What applying `manifest` would lead to.
pub async fn forecast(
    connector: &Connector,
    kind: &Arc<ManagedKind>,
    key: &Key,
    manifest: DynamicObject,
) -> Forecast {
    let (mut changes, mut targets) = (Vec::new(), Vec::new());
    let dry_run = async {
        let object = as_applied(&connector.objects.client, kind, key, manifest).await?;
        object.spec.allowed().map_err(|error| ReconcileError::Invalid(error.to_string()))?;
        let (Reconciler { client, store, resolver, admission }, settings) =
            connector.connect(object, None, Hints::default(), Events::default(), AdmitAll).await?;
        let (mut reconciler, mut memory) =
            (Reconciler { client, store: DryRunStore(store), resolver, admission }, Memory::default());
        let mut facts = reconciler.facts(settings, &mut memory, Moment::default());
        let before = held_id(&facts);
        let end = reconciler.run(&mut facts, &mut None, Moment::default).await.result;
        let client = &reconciler.client;
        let conclude = |end: End| {
            conclusion(&facts, &end.verdict, before, &connector.names(&client.object, Ok(&end.verdict)))
        };
        let (action, note) = end.map_or_else(failure, conclude);
        let is_not_cleared = client.plan.as_ref().is_some_and(|plan| plan.is_not_cleared);
        let action = if action == Action::None && is_not_cleared { Action::Differ } else { action };
        changes = changes_for(client, action);
        let references = reconciler.resolver.arguments.iter().flat_map(|it| &it.resolved.references);
        targets.extend(references.map(|it| Key::new(&*it.resource, key.namespace.as_deref(), &it.name)));
        Ok((action, note.map(|note| client.redactor.clean(&note))))
    };
    let (action, note) = dry_run.await.unwrap_or_else(failure);
    let loses_data = action == Action::Replace && kind.entry.stateful;
    Forecast { changes, loses_data, targets, ..Forecast::new(key, action, note) }
}

fn failure(error: ReconcileError) -> (Action, Option<String>) {
    let action = if matches!(error, ReconcileError::NotYet(_) | ReconcileError::Stale) {
        Action::Wait
    } else {
        Action::Error
    };
    (action, Some(error.to_string()))
}

/// The live object as it would be after the manifest was applied.
async fn as_applied(
    client: &Client,
    kind: &Arc<ManagedKind>,
    key: &Key,
    manifest: DynamicObject,
) -> Result<ManagedObject, ReconcileError> {
    let live = key.api(client).get_opt(&key.name).await;
    let raw = match live.map_err(|error| ReconcileError::Failed(describe(&error)))? {
        Some(live) if live.metadata.deletion_timestamp.is_some() => {
            return Err(ReconcileError::NotYet("an object of this name is being deleted".into()));
        }
        Some(mut live) => {
            live.annotations_mut().extend(manifest.annotations().clone());
            live.data["spec"] = manifest.data["spec"].clone();
            live
        }
        None => DynamicObject {
            metadata: ObjectMeta { namespace: key.namespace.clone(), ..manifest.metadata },
            ..manifest
        },
    };
    ManagedObject::parse(kind, raw)
}

fn held_id(facts: &Facts) -> Option<String> {
    Some(facts.intent()?.phase.held()?.resource.id.clone())
}

/// `before` is the resource that the object held at the start.
fn conclusion(
    facts: &Facts,
    verdict: &Verdict,
    before: Option<String>,
    names: &Names,
) -> (Action, Option<String>) {
    let is_pending = facts.intent().is_some_and(|intent| intent.phase == Phase::Pending);
    let action = match (verdict, held_id(facts).filter(|id| Some(id) != before.as_ref())) {
        (Verdict::Stalled(Stall::RequiresReplacement(_)), _) => Action::Replace,
        (Verdict::Stalled(_), _) if !is_pending => Action::Error,
        (Verdict::Working(Operation::Create), _) if before.is_none() => return (Action::Create, None),
        (Verdict::Working(Operation::Create | Operation::Destroy), _) => {
            return (Action::Replace, Some("this is approved".into()));
        }
        (Verdict::Working(Operation::Replay), _) => {
            return (Action::Wait, Some("its create has not finished".into()));
        }
        (_, Some(adopted)) => return (Action::Adopt, Some(format!("its id is {adopted}"))),
        (Verdict::Working(_), _) => return (Action::Update, None),
        (Verdict::Settled | Verdict::Paused | Verdict::Released, _) => Action::None,
        (Verdict::Restricted(_), _) => Action::Differ,
        (Verdict::Stalled(_) | Verdict::Waiting(_), _) => Action::Wait,
    };
    let note = report(facts, Ok(verdict), &Conditions::default(), names).into_iter().find_map(|statement| {
        match statement {
            ConditionUpdate::Set("Stalled" | "Reconciling", _, _, message) => Some(message),
            _ => None,
        }
    });
    (action, note)
}

fn changes_for(client: &ProviderClient, action: Action) -> Vec<Change> {
    let layout = &client.object.kind.entry.layout;
    let changes = match (&client.plan, action) {
        (Some(plan), Action::Create) => {
            let mut asked = client.object.kind.ty.schema.block.conform(plan.config.clone());
            client.object.kind.entry.tag_field.iter().for_each(|tag| tag.write(&mut asked, None));
            let differences = layout.differences(&Value::Null, &asked);
            let inputs = differences.into_iter().filter(|it| it.role != Role::Output);
            inputs.flat_map(|it| layout.changes(&[it], &[])).collect()
        }
        (Some(plan), _) => plan.changes.clone(),
        (None, _) => Vec::new(),
    };
    changes.iter().map(|change| client.redactor.mask_change(change)).collect()
}
