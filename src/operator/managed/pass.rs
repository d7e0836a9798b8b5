//! One pass over one object: gather facts, ask the lifecycle, carry out its step, and so on until it rests.

use std::{sync::Arc, time::Duration};

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kube::Api;

use super::{
    arguments::Arguments,
    object::{Managed, Surroundings},
    schedule::{next_poll, own_period, period},
    shelf::{Shelf, Stored},
    suspicion::Suspicion,
    tracker::{Ending, Local, Notes, Tracked},
    watch::wish,
};
use crate::{
    api::{Allowed, annotations::POLL_INTERVAL},
    lifecycle::{
        Event, Facts, Memory, Object, Operation, Rest, Setting, Step, Trouble, Verdict, decide, report,
    },
    operator::{
        account::Account,
        cloud::{self, Cloud, Prepared},
        context::Context,
        key::Key,
        redact::Redactor,
        registry::ManagedKind,
        wakeups::{Topic, Urgency},
        writes::{describe, has_code},
    },
    plugin::State,
};

/// A pass needs a dozen steps at most. More would be a bug, which must not be allowed to spin.
pub const MAX_STEPS: usize = 64;

/// Why a pass ended early.
pub enum Halt {
    /// The object is to say so.
    Trouble(Trouble),
    /// What the pass knew is out of date. It starts again, and says nothing.
    Overtaken,
}

impl From<Trouble> for Halt {
    fn from(trouble: Trouble) -> Self {
        Self::Trouble(trouble)
    }
}

impl Halt {
    /// For a failed request to the API server.
    pub fn api(doing: &str, error: &kube::Error) -> Self {
        if has_code(error, 409) {
            Self::Overtaken
        } else {
            Trouble::Failed(format!("cannot {doing}: {}", describe(error))).into()
        }
    }
}

/// What the steps of one pass share. The lifecycle sees only summaries of it.
pub struct Pass<'a> {
    pub context: &'a Arc<Context>,
    pub kind: Arc<ManagedKind>,
    pub tracked: &'a Tracked,
    pub notes: &'a mut Notes,
    pub object: Managed,
    pub allowed: Allowed,
    pub around: Surroundings,
    pub account: Result<Arc<Account>, Trouble>,
    pub shelf: Shelf,
    pub stored: Stored,
    pub redactor: Redactor,
    pub cloud: Option<Cloud>,
    pub arguments: Option<Arc<Arguments>>,
    /// What searches found.
    pub found: Vec<State>,
    /// The resource, as this pass last saw it.
    pub state: Option<State>,
    pub plan: Option<Prepared>,
    /// The step that failed.
    pub failed_at: Option<Step>,
}

/// Runs a pass, and returns when the next is due. There is none for an object that is gone.
pub async fn run(
    context: &Arc<Context>,
    kind: Arc<ManagedKind>,
    key: &Key,
    tracked: &Tracked,
    local: &mut Local,
) -> Option<Duration> {
    context.wakeups.reset(key);
    local.notes.calm = None;
    let ending = match fetch(context, key).await.transpose()? {
        Ok(object) => {
            local.attend(object.uid());
            match Pass::begin(context, kind, object, tracked, &mut local.notes).await {
                Ok(pass) => pass.conclude(&mut local.memory).await,
                Err(halt) => Err(halt),
            }
        }
        Err(halt) => Err(halt),
    };
    let result = match &ending {
        Ok(Ending { troubled: false, .. }) => "ok",
        Ok(_) => "trouble",
        Err(Halt::Overtaken) => "overtaken",
        Err(Halt::Trouble(trouble)) => {
            tracing::warn!("{trouble}");
            "trouble"
        }
    };
    context.metrics.passes.with_label_values(&[&*key.resource, result]).inc();
    Some(local.rest(ending.ok(), context.poll))
}

async fn fetch(context: &Context, key: &Key) -> Result<Option<Managed>, Halt> {
    let raw = key
        .api(&context.client)
        .get_opt(&key.name)
        .await
        .map_err(|error| Halt::api("read the object", &error))?;
    let object = raw.map(|raw| Managed::parse(key.clone(), raw)).transpose();
    Ok(object.map_err(|error| Trouble::Invalid(format!("spec: {error}")))?)
}

impl<'a> Pass<'a> {
    pub async fn begin(
        context: &'a Arc<Context>,
        kind: Arc<ManagedKind>,
        object: Managed,
        tracked: &'a Tracked,
        notes: &'a mut Notes,
    ) -> Result<Self, Halt> {
        let account =
            context.accounts.get(context, &object.config(&kind), &object.key, object.is_deleting()).await;
        let mut around = Surroundings {
            observe_only: account.as_ref().is_ok_and(|it| it.spec.observe_only),
            may_adopt: account.as_ref().map_or(object.key.namespace.is_none(), |it| it.allows_adoption()),
            ..Default::default()
        };
        if object.is_deleting() {
            around.crd_deleted = crd_deleted(context, &kind).await?;
            around.unlisted = context.unlisted(|other| other.name.scope == kind.name.scope);
            context.wakeups.follow(&object.key, Topic::Dependants(object.key.clone()));
            around.dependants =
                context.index.dependants(&object.key).iter().map(ToString::to_string).collect();
        }
        let shelf = Shelf::new(&context.client, &context.installation.namespace, &object.key);
        let stored = shelf.load().await.map_err(|error| Halt::api("read the record", &error))?;
        Ok(Self {
            // With illegal policies the pass only writes down what is known, as if paused.
            allowed: object.spec.allowed().unwrap_or(Allowed { observe: false, ..Allowed::OBSERVE }),
            redactor: account.as_ref().map(|account| account.redactor.clone()).unwrap_or_default(),
            cloud: None,
            arguments: None,
            found: Vec::new(),
            state: None,
            plan: None,
            failed_at: None,
            context,
            kind,
            tracked,
            notes,
            object,
            around,
            account,
            shelf,
            stored,
        })
    }

    pub fn facts<'m>(&self, memory: &'m mut Memory) -> Facts<'m> {
        let record = self.stored.view(&self.kind, self.is_gated());
        let stamp = self.stored.record.as_ref().and_then(|record| record.stamp.clone());
        Facts::new(self.setting(), self.view(), record, memory, self.context.now()).recorded_under(stamp)
    }

    async fn conclude(mut self, memory: &mut Memory) -> Result<Ending, Halt> {
        let mut facts = self.facts(memory);
        let end = match self.steps(&mut facts).await {
            Ok(rest) => self.follow_up(&facts, &rest.verdict).await.map(|()| rest),
            halted => halted,
        };
        let end = match end {
            Ok(rest) => Ok(rest),
            Err(Halt::Trouble(trouble)) => {
                if self.cloud.as_ref().is_some_and(|cloud| !cloud.session.worker.is_alive()) {
                    self.notes.suspicion.note_death();
                }
                if matches!(self.failed_at, Some(Step::Search(_) | Step::Read)) {
                    self.hide_inputs().await;
                }
                // These may quote a provider.
                Err(match trouble {
                    Trouble::Failed(message) => Trouble::Failed(self.redactor.clean(&message)),
                    Trouble::Invalid(message) => Trouble::Invalid(self.redactor.clean(&message)),
                    trouble => trouble,
                })
            }
            Err(Halt::Overtaken) => return Err(Halt::Overtaken),
        };
        if !matches!(end, Ok(Rest { verdict: Verdict::Released, .. })) {
            let verdict = end.as_ref().map(|rest| &rest.verdict);
            let statements =
                report(&facts, verdict, &self.object.status.conditions, &self.object.key.to_string());
            self.write_status(statements, verdict).await?;
        }
        if let Ok(Rest { verdict: Verdict::Settled | Verdict::Restricted(_), wake }) = &end {
            self.notes.suspicion = Suspicion::default();
            self.notes.calm = wake.is_none().then(|| self.calm()).flatten();
        }
        if let Some(Err(problem)) = own_period(&self.object) {
            let note = format!("{POLL_INTERVAL} is ignored: {problem}");
            self.context.events.warning(&self.object.reference(&self.kind), "InvalidPollInterval", &note);
        }
        let (config, period) = (self.object.config(&self.kind), period(self.context, &self.object));
        let poll = next_poll(self.context, &config, &self.object.key, period);
        let (pause, urgency) = match end.as_ref().ok().and_then(|rest| rest.wake) {
            Some(wake) => (wake.min(poll), Urgency::Change),
            None => (poll, Urgency::Poll),
        };
        Ok(Ending { wish: wish(&self.object.raw.metadata), troubled: end.is_err(), pause, urgency })
    }

    async fn steps(&mut self, facts: &mut Facts<'_>) -> Result<Rest, Halt> {
        if let Some(format) = self.stored.newer {
            return Err(Trouble::Invalid(format!(
                "the record has format {format}, from a later release; upgrade Holdfast"
            ))
            .into());
        }
        for _ in 0..MAX_STEPS {
            let step = decide(facts);
            let result = match &step {
                Step::Rest(rest) => {
                    self.object.spec.allowed().map_err(|error| Trouble::Invalid(error.to_string()))?;
                    return Ok(rest.clone());
                }
                Step::Release(release) => return self.release(*release).await,
                // Every road to the cloud begins here.
                Step::Locate if !self.context.is_on_duty() => Err(Halt::Overtaken),
                Step::Locate => self.locate(facts).await,
                Step::Search(lookup) => unless_failing(self.cloud()?, self.search(facts, lookup)).await,
                Step::Read => unless_failing(self.cloud()?, self.read(facts)).await,
                Step::Plan(goal) => unless_failing(self.cloud()?, self.plan(facts, *goal)).await,
                Step::Annotate(claim) => self.annotate(facts, claim).await,
                Step::Save(claim, contents) => self.save(claim, contents).await,
                Step::Start(Operation::Destroy) if let Some(kind) = &self.around.unlisted => {
                    Err(Trouble::NotYet(format!("waiting for the list of {kind}, which may refer to it"))
                        .into())
                }
                Step::Start(operation) => {
                    if matches!(operation, Operation::Destroy | Operation::Unmark) {
                        self.hide_inputs().await;
                    }
                    self.start(facts, *operation).await
                }
                Step::Discard => Ok(self.discard(facts)),
            };
            let event: Event = result.inspect_err(|_| self.failed_at = Some(step))?;
            facts.learn(event, self.context.now());
        }
        Err(Trouble::Failed(format!(
            "the pass did not come to rest in {MAX_STEPS} steps; this is a bug in Holdfast"
        ))
        .into())
    }

    /// What needs no decision: the connection Secret, and the record's notes of what is enforced.
    async fn follow_up(&mut self, facts: &Facts<'_>, verdict: &Verdict) -> Result<(), Halt> {
        if !matches!(
            verdict,
            Verdict::Settled | Verdict::Restricted(_) | Verdict::Working(_) | Verdict::Stalled(_)
        ) {
            return Ok(());
        }
        if *verdict == Verdict::Settled {
            self.note_enforced(facts).await?;
            self.note_picks(facts).await?;
        }
        let ours = matches!(verdict, Verdict::Settled | Verdict::Restricted(_)) || self.plan.is_some();
        if ours && !self.object.is_deleting() { self.publish_connection().await } else { Ok(()) }
    }

    fn setting(&self) -> Setting {
        let window =
            self.account.as_ref().map_or(Duration::from_secs(120), |account| account.spec.settle_window.0);
        Setting {
            kind: cloud::traits(&self.kind, &self.object.spec.for_provider),
            cluster: self.context.cluster.clone(),
            window,
            entropy: format!("{:x}{}", fastrand::u128(..), self.object.uid()),
        }
    }

    pub fn view(&self) -> Object {
        self.object.view(self.object.owner(self.context, &self.kind), self.allowed, &self.around)
    }

    pub fn is_gated(&self) -> bool {
        self.account.as_ref().map_or(true, |account| account.is_gated())
    }
}

async fn crd_deleted(context: &Context, kind: &ManagedKind) -> Result<bool, Halt> {
    let crd =
        Api::<CustomResourceDefinition>::all(context.client.clone()).get_metadata_opt(&kind.resource).await;
    let crd = crd.map_err(|error| Halt::api("read the CRD", &error))?;
    Ok(crd.is_none_or(|crd| crd.metadata.deletion_timestamp.is_some()))
}

async fn unless_failing(
    cloud: Cloud,
    step: impl Future<Output = Result<Event, Halt>>,
) -> Result<Event, Halt> {
    let result = cloud.session.unless_failing(&cloud.kind, Box::pin(step)).await;
    result.map_err(|error| Trouble::Failed(format!("observe failed: {error}")))?
}
