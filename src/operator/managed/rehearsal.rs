//! A pass that reads for real and only pretends to write, and stops where it would call the cloud.

use std::sync::Arc;

use kube::{ResourceExt, api::DynamicObject};
use serde::Serialize;

use super::{
    object::Managed,
    pass::{Halt, MAX_STEPS, Pass},
    shelf::Stored,
    tracker::{Local, Tracked},
};
use crate::{
    api::{Change, Conditions, Statement, annotations::MANAGED_FINALIZER},
    lifecycle::{
        Claim, Contents, Event, Facts, Operation, Phase, Stall, Step, Trouble, Verdict, decide, report,
    },
    operator::{context::Context, key::Key, registry::ManagedKind, writes::describe},
    schema::{Role, Value},
};

/// What applying one manifest would lead to.
#[derive(Debug, Serialize)]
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
    /// The resource differs, but may not be changed.
    Differ,
    /// That depends on something which has not happened yet.
    Wait,
    /// The object would fail or be Stalled.
    Error,
}

pub async fn forecast(
    context: &Arc<Context>,
    kind: Arc<ManagedKind>,
    key: Key,
    manifest: DynamicObject,
) -> Forecast {
    let (tracked, mut local, object) = (Tracked::default(), Local::default(), key.to_string());
    let mut changes = Vec::new();
    let rehearse = async {
        let object = as_applied(context, key, manifest).await?;
        object.spec.allowed().map_err(|error| Trouble::Invalid(error.to_string()))?;
        let mut pass = Pass::begin(context, kind, object, &tracked, &mut local.notes).await?;
        let mut facts = pass.facts(&mut local.memory);
        let (action, note) = pass.rehearse(&mut facts).await.unwrap_or_else(failure);
        changes = pass.changes(action);
        Ok((action, note.map(|note| pass.redactor.clean(&note))))
    };
    let (action, note) = rehearse.await.unwrap_or_else(failure);
    Forecast { object, action, changes, note }
}

fn failure(halt: Halt) -> (Action, Option<String>) {
    match halt {
        Halt::Trouble(Trouble::NotYet(reason)) => (Action::Wait, Some(reason)),
        Halt::Trouble(trouble) => (Action::Error, Some(trouble.to_string())),
        Halt::Overtaken => (Action::Wait, Some("the object is changing".into())),
    }
}

/// The live object as it would be after the manifest was applied.
async fn as_applied(context: &Context, key: Key, manifest: DynamicObject) -> Result<Managed, Trouble> {
    let live = key.api(&context.client).get_opt(&key.name).await;
    let raw = match live.map_err(|error| Trouble::Failed(describe(&error)))? {
        Some(live) if live.metadata.deletion_timestamp.is_some() => {
            return Err(Trouble::NotYet("an object of this name is being deleted".into()));
        }
        Some(mut live) => {
            live.annotations_mut().extend(manifest.annotations().clone());
            live.data["spec"] = manifest.data["spec"].clone();
            live
        }
        None => manifest,
    };
    Managed::parse(key, raw).map_err(|error| Trouble::Invalid(format!("spec: {error}")))
}

impl Pass<'_> {
    async fn rehearse(&mut self, facts: &mut Facts<'_>) -> Result<(Action, Option<String>), Halt> {
        let held = |facts: &Facts| {
            facts.claim().and_then(|claim| claim.phase.held()).map(|it| it.resource.id.clone())
        };
        let before = held(facts);
        for _ in 0..MAX_STEPS {
            let adopted = held(facts).filter(|id| Some(id) != before.as_ref());
            let event = match decide(facts) {
                Step::Locate => self.locate(facts).await?,
                Step::Search(lookup) => self.search(facts, &lookup).await?,
                Step::Read => self.read(facts).await?,
                Step::Plan(goal) => self.plan(facts, goal).await?,
                Step::Annotate(claim) => self.pretend_annotate(&claim),
                Step::Save(_, Contents::FrozenPlan) => return Ok((Action::Create, None)),
                Step::Save(claim, contents) if contents != Contents::Replay => {
                    self.pretend_save(&claim, contents)?
                }
                Step::Start(Operation::Update) | Step::Rest(_)
                    if adopted.is_some() && !self.needs_person(facts) =>
                {
                    return Ok((Action::Adopt, adopted.map(|id| format!("its id is {id}"))));
                }
                Step::Start(Operation::Update) => return Ok((Action::Update, None)),
                Step::Start(Operation::Destroy) => {
                    return Ok((Action::Replace, Some("this is approved".into())));
                }
                Step::Rest(rest) => return Ok(self.conclusion(facts, &rest.verdict)),
                Step::Save(..) | Step::Start(_) | Step::Discard | Step::Release(_) => break,
            };
            facts.learn(event, self.context.now());
        }
        Err(Trouble::NotYet("its create has not finished".into()).into())
    }

    fn needs_person(&self, facts: &Facts) -> bool {
        matches!(decide(facts), Step::Rest(rest) if matches!(rest.verdict, Verdict::Stalled(_)))
    }

    fn pretend_annotate(&mut self, claim: &Claim) -> Event {
        let patch =
            self.object.claim_patch(claim, self.kind.entry.naming_argument.is_some(), jiff::Timestamp::now());
        for (name, value) in patch["annotations"].as_object().into_iter().flatten() {
            self.object.raw.annotations_mut().insert(name.clone(), value.as_str().unwrap_or_default().into());
        }
        self.object.raw.finalizers_mut().push(MANAGED_FINALIZER.into());
        Event::Annotated(Box::new(self.view()))
    }

    fn pretend_save(&mut self, claim: &Claim, contents: Contents) -> Result<Event, Halt> {
        let record = Some(self.next_record(claim, &contents)?);
        self.stored = Stored {
            version: self.stored.version.take().or(Some(String::new())),
            record,
            ..Stored::default()
        };
        self.saved(contents)
    }

    fn conclusion(&self, facts: &Facts, verdict: &Verdict) -> (Action, Option<String>) {
        let action = match verdict {
            Verdict::Settled | Verdict::Paused | Verdict::Released => Action::None,
            Verdict::Restricted(_) => Action::Differ,
            Verdict::Stalled(Stall::RequiresReplacement(_)) => Action::Replace,
            Verdict::Stalled(_) if facts.claim().is_none_or(|claim| claim.phase != Phase::Pending) => {
                Action::Error
            }
            Verdict::Stalled(_) | Verdict::Waiting(_) | Verdict::Working(_) => Action::Wait,
        };
        let said = report(facts, Ok(verdict), &Conditions::default(), &self.object.key.to_string());
        let note = said.into_iter().find_map(|statement| match statement {
            Statement::Set("Stalled" | "Reconciling", _, _, message) => Some(message),
            _ => None,
        });
        (action, note)
    }

    fn changes(&self, action: Action) -> Vec<Change> {
        let layout = &self.kind.entry.layout;
        let changes = match (&self.plan, action) {
            (Some(plan), Action::Create) => {
                let mut asked = self.kind.ty.schema.block.conform(plan.config.clone());
                self.kind.entry.marker.iter().for_each(|marker| marker.write(&mut asked, None));
                let differences = layout.differences(&Value::Null, &asked);
                let inputs = differences.into_iter().filter(|it| it.role != Role::Output);
                inputs.flat_map(|it| layout.changes(&[it], &[])).collect()
            }
            (Some(plan), _) => plan.changes.clone(),
            (None, _) => Vec::new(),
        };
        changes.iter().map(|change| self.redactor.clean_change(change)).collect()
    }
}
