//! One reconcile of one object.

use super::{admission::Admission, contents::fill_state};
use crate::{
    external::{ApplyOutput, ExternalClient, StepInput},
    lifecycle::{
        Contents, CreateIntent, End, Event, Facts, Memory, Moment, Operation, Phase, ReconcileError, Release,
        Settings, StateSummary, Step, decide,
    },
    resolve::Resolver,
    state::{StateStore, StoredState},
};

/// A reconcile needs a dozen steps at most. More would be a bug, which must not be allowed to spin.
const MAX_STEPS: usize = 40;

/// Carries out the lifecycle's steps for one object.
pub struct Reconciler<C: ExternalClient, S, A> {
    /// Reaches the cloud.
    pub client: C,
    /// Writes the object and its state.
    pub store: S,
    /// Resolves the arguments.
    pub resolver: C::Resolver,
    /// Says whether the object may go ahead.
    pub admission: A,
}

/// How a reconcile went.
pub struct Reconciled<T> {
    /// Where the object stands, or why a step failed.
    pub result: Result<End, ReconcileError>,
    /// The steps that were carried out.
    pub steps: Vec<Step>,
    /// The step that failed.
    pub failed_step: Option<Step>,
    /// The operation to run. The lifecycle counts it as running, so the caller must start it at once.
    pub apply: Option<T>,
}

impl<C, S, A> Reconciler<C, S, A>
where
    C: ExternalClient,
    S: StateStore<Resource = C::Resource, Plan = C::Plan>,
    A: Admission<C>,
{
    /// What is known before the first step.
    pub fn facts<'m>(&self, settings: Settings, memory: &'m mut Memory, now: Moment) -> Facts<'m> {
        Facts::new(settings, self.store.object(), self.summary(), memory, now).among(self.store.succession())
    }

    /// Asks the lifecycle for a step and carries it out, until there is none left or one fails. `output` is what the
    /// last operation left, and is taken once it has been saved.
    pub async fn run(
        &mut self,
        facts: &mut Facts<'_>,
        output: &mut Option<Box<ApplyOutput<C::Resource>>>,
        now: impl Fn() -> Moment,
    ) -> Reconciled<C::Apply> {
        let endless = ReconcileError::Failed(format!(
            "a reconcile took over {MAX_STEPS} steps; this is a bug in Holdfast"
        ));
        let mut done = Reconciled { result: Err(endless), steps: Vec::new(), failed_step: None, apply: None };
        if let Some(format) = self.store.loaded().newer {
            let problem = format!("the state has format {format}, from a later release; upgrade Holdfast");
            return Reconciled { result: Err(ReconcileError::Invalid(problem)), ..done };
        }
        while done.steps.len() < MAX_STEPS {
            let step = decide(facts);
            let unsaved =
                output.as_ref().and_then(|it| it.resource.as_ref()).filter(|_| facts.has_unsaved_outcome());
            let (loaded, unsaved) = (self.store.loaded(), unsaved.map(|(_, resource)| resource));
            let input = StepInput { facts: &*facts, loaded, unsaved, resolver: &mut self.resolver };
            let event = match &step {
                // Every road to the cloud begins here.
                Step::Locate => match self.admission.check_leader() {
                    Ok(()) => self.client.locate(input).await.map(Event::Located),
                    Err(error) => Err(error),
                },
                Step::Search(lookup) => {
                    self.client.search(lookup, input).await.map(|it| Event::Searched(lookup.clone(), it))
                }
                Step::List => self.client.list(input).await.map(Event::Listed),
                Step::Read => self.client.read(input).await.map(Event::Read),
                Step::Plan(goal) => {
                    self.client.plan(*goal, input).await.map(|plan| Event::Planned(*goal, plan))
                }
                Step::Annotate(intent) => self.annotate(facts, intent).await,
                Step::Save(intent, contents) => self.save(facts, intent, contents, output).await,
                Step::SavePredecessor(intent) => self.save_predecessor(intent).await,
                Step::Start(operation) => self.prepare(facts, *operation).await.map(|apply| {
                    done.apply = Some(apply);
                    Event::Started(*operation)
                }),
                Step::Discard => Ok(Event::Discarded),
                Step::Release(release) => self.release(facts, *release).await,
                Step::End(end) => return Reconciled { result: Ok(end.clone()), ..done },
            };
            match event {
                Ok(event) => facts.learn(event, now()),
                Err(error) => return Reconciled { result: Err(error), failed_step: Some(step), ..done },
            }
            done.steps.push(step);
        }
        done
    }

    fn summary(&self) -> Option<StateSummary> {
        self.store.loaded().summary(|plan, is_only_write| self.client.can_replay(plan, is_only_write))
    }

    async fn annotate(
        &mut self,
        facts: &mut Facts<'_>,
        intent: &CreateIntent,
    ) -> Result<Event, ReconcileError> {
        let stored = self.store.loaded().state.as_ref().filter(|stored| stored.intent == *intent);
        let is_new = facts.intent() != Some(intent) && stored.is_none_or(|it| it.uid != facts.object().uid);
        if is_new && stored.is_none() && intent.phase == Phase::Pending {
            // An intent that is written and then not sent would have to be recovered, so all waiting comes first.
            self.resolver.generate_secrets().await?;
            self.admission.permit(Operation::Create, &self.client).await?;
        }
        if is_new {
            self.admission.reserve(intent)?;
        }
        facts.announce(intent);
        let written = self.store.write_intent(intent, self.resolver.resolved()).await;
        if written.is_err() || intent.phase == Phase::Vacant {
            self.admission.unreserve();
        }
        written?;
        let is_past = |before: &CreateIntent| match intent.phase {
            Phase::Vacant => before.phase.held().is_some(),
            _ => before.deposed.is_some() && intent.deposed.is_none() && before.attempt != intent.attempt,
        };
        if facts.intent().is_some_and(is_past) {
            // What was learnt about the last resource says nothing of the next.
            self.client.reset();
            self.resolver.reset();
        }
        Ok(Event::Annotated(Box::new(self.store.object())))
    }

    async fn save(
        &mut self,
        facts: &Facts<'_>,
        intent: &CreateIntent,
        contents: &Contents,
        output: &mut Option<Box<ApplyOutput<C::Resource>>>,
    ) -> Result<Event, ReconcileError> {
        let mut state = self.store.loaded().carry_over(facts.object(), intent);
        if let Some(resolved) = self.resolver.resolved() {
            state.references.clone_from(&resolved.references);
        }
        match contents {
            Contents::Replay | Contents::CreateAgain => {
                self.admission.permit(Operation::Replay, &self.client).await?
            }
            Contents::Change(operation) => self.admission.permit(*operation, &self.client).await?,
            Contents::ReplayUpdate(_) => self.admission.permit(Operation::Update, &self.client).await?,
            _ => {}
        }
        let earlier = match contents {
            Contents::Inherited => self.store.predecessor_state(),
            _ => self.store.loaded().state.as_ref(),
        };
        fill_state(&mut state, contents, &self.client, earlier, output.as_deref())?;
        self.store.write_state(state).await?;
        if *contents == Contents::CreatePlan {
            // An absent state may also be one that came and went while this process was frozen.
            self.store.check_unchanged().await?;
        }
        output.take_if(|_| matches!(contents, Contents::Outcome | Contents::OutcomeAsRead));
        Ok(Event::Saved(Box::new(self.summary().ok_or(ReconcileError::Stale)?), contents.clone()))
    }

    async fn save_predecessor(&mut self, intent: &CreateIntent) -> Result<Event, ReconcileError> {
        let old = self.store.predecessor_state().ok_or(ReconcileError::Stale)?;
        let mut state =
            StoredState { intent: intent.clone(), released: intent.phase == Phase::Vacant, ..old.clone() };
        state.trim();
        self.store.write_predecessor_state(state).await?;
        Ok(Event::SavedPredecessor(Box::new(self.store.succession())))
    }

    async fn prepare(&mut self, facts: &Facts<'_>, operation: Operation) -> Result<C::Apply, ReconcileError> {
        let input =
            StepInput { facts, loaded: self.store.loaded(), unsaved: None, resolver: &mut self.resolver };
        self.client.prepare(operation, input).await
    }

    /// The state goes last: an object without one would have to find its resource again. It is marked first, so that
    /// after a crash it is not taken for one whose object may return.
    async fn release(&mut self, facts: &Facts<'_>, release: Release) -> Result<Event, ReconcileError> {
        let stored = self.store.loaded().state.clone();
        let is_anothers = stored.as_ref().is_some_and(|it| {
            it.uid != facts.object().uid
                && facts.intent().is_none_or(|intent| intent.series != it.intent.series)
        });
        let is_on_offer = stored.as_ref().is_some_and(|it| it.intent.heir.is_some() && !it.released);
        let keeps_state = release == Release::Retained || is_anothers || is_on_offer;
        if let Some(stored) = stored.filter(|stored| !keeps_state && !stored.released) {
            self.store.write_state(StoredState { released: true, ..stored }).await?;
        }
        self.store.remove_finalizer(release).await?;
        if !keeps_state {
            self.store.delete_state().await?;
        }
        Ok(Event::Released)
    }
}
