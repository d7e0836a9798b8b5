//! One provider's examples: created in both accounts, then edited and compared round by round.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use futures::future::{join_all, try_join_all};
use holdfast::api::digest;
use holdfast::catalog::Catalog;
use holdfast::plugin::{Mirror, Schemas};
use holdfast::schema::Value as Typed;
use holdfast_e2e::host::{Run, Toolset, cache_dir};
use holdfast_e2e::prelude::*;
use holdfast_e2e::scenario::ExampleSet;
use holdfast_e2e::tofu::Tofu;
use tokio::time::timeout;

use crate::Options;
use crate::clouds::Compared;
use crate::console::Console;
use crate::edits::{Edit, Verb, candidates};
use crate::opentofu::{OpenTofu, attributes};
use crate::operator::{Operator, state_of};
use crate::resource::{Resource, Resources};
use crate::tally::Tally;
use crate::verdict::{Comparison, Ids, Rule, Verdict};

/// How long a create and an update may take after the last other one has ended.
const CREATE_PATIENCE: Duration = Duration::from_secs(200);
const UPDATE_PATIENCE: Duration = Duration::from_secs(75);

const THEIRS_IS_GONE: &str = "OpenTofu's cannot be read";

struct Session<'a, C> {
    tally: &'a mut Tally,
    resources: Resources,
    clouds: [C; 2],
    consoles: [Console; 2],
    tofu: OpenTofu,
    operator: Operator<C>,
    default_keys: BTreeSet<String>,
}

pub async fn compare<C: Compared>(options: &Options, tally: &mut Tally) -> Result<()> {
    let provider = C::PROVIDER.source.rsplit('/').next().unwrap_or_default();
    let binary =
        Mirror::new(&Toolset::provider_mirror().await?).find(C::PROVIDER.source, C::PROVIDER.version)?;
    let schemas = Arc::new(Schemas::load(&binary, &cache_dir()?.join("operator")).await?);
    let resources = load::<C>(&Catalog::of(provider)?, &schemas, options)?;
    if resources.all.is_empty() {
        return Ok(());
    }
    tally.say(&format!(
        "{provider}: {} examples; logs are in {}",
        resources.all.len(),
        Run::current()?.logs().display()
    ));
    let context = TestContext::with_prefix("");
    let rounds = async {
        let clouds = [context.tenant::<C>().await?.direct(), context.tenant::<C>().await?.direct()];
        try_join_all(clouds.iter().map(C::prepare)).await?;
        let consoles = [
            Console::open(&clouds[0], &binary, &schemas).await?,
            Console::open(&clouds[1], &binary, &schemas).await?,
        ];
        let tofu = OpenTofu(Tofu::new(&clouds[0], "").await?);
        let operator = Operator::start(&context, &clouds[1], &resources).await?;
        let mut session =
            Session { tally, resources, clouds, consoles, tofu, operator, default_keys: BTreeSet::new() };
        for round in 0..=options.rounds {
            session.round(round).await?;
            session.tally.say(&format!("{provider}, after round {round}: {}", session.tally.summary()));
        }
        Ok(())
    };
    let outcome = rounds.await;
    context.finish(false).await?;
    outcome
}

fn load<C: Compared>(catalog: &Catalog, schemas: &Schemas, options: &Options) -> Result<Resources> {
    let set = ExampleSet::load(catalog, schemas)?;
    let mut all = BTreeMap::new();
    for at in set.with_needs(|it| options.wants(&it.terraform_type)) {
        let example = set.examples[at].clone();
        let ty = schemas.resource_type(&example.terraform_type)?;
        // Each has a sequence of its own, so a failure comes again when only its type is run.
        let seed =
            u64::from_str_radix(&digest(16, &[&options.seed.to_string(), &ty.name, example.name()]), 16)?;
        let (held, chosen, removed) = Default::default();
        let resource = Resource {
            entry: catalog.entry(&ty.name, &ty.schema),
            shared_name: C::shared_name(&ty.name),
            is_edited: options.wants(&ty.name),
            random: fastrand::Rng::with_seed(seed),
            arguments: example.manifest["spec"]["forProvider"].clone(),
            example,
            ty,
            held,
            chosen,
            removed,
            drifts: 0,
        };
        all.insert(at, resource);
    }
    Ok(Resources { all, dropped: BTreeMap::new(), secrets: set.secrets })
}

impl<C: Compared> Session<'_, C> {
    /// Round 0 is the create. Every third sets the config's default tags: one changes, one goes and one comes.
    async fn round(&mut self, round: usize) -> Result<()> {
        let tags = json!({"team": format!("t{round}"), format!("since{round}"): "yes"});
        let defaults = C::default_tags(&tags).filter(|_| round.is_multiple_of(3));
        if let Some(([name, _], value)) = &defaults {
            let mut settings = self.clouds[0].settings();
            settings[name] = value.clone();
            self.tofu.0.set_provider::<C>(&settings)?;
            self.default_keys.extend(tags.as_object().into_iter().flat_map(|tags| tags.keys().cloned()));
            self.tally.config_changes += usize::from(round > 0);
        }
        let set_defaults = async |operator: &Operator<C>| match &defaults {
            Some(([_, name], value)) => operator.set(name, value).await,
            None => Ok(()),
        };
        if round == 0 {
            set_defaults(&self.operator).await?;
            try_join_all(self.resources.all.values().map(|it| self.operator.begin(it))).await?;
            self.apply_with_opentofu(&mut BTreeMap::new(), CREATE_PATIENCE).await?;
            return self.judge().await;
        }
        let mut edits = self.choose().await?;
        self.drift(&mut edits).await;
        self.apply_with_opentofu(&mut edits, UPDATE_PATIENCE).await?;
        set_defaults(&self.operator).await?;
        for (at, (edit, _)) in &edits {
            let resource = &self.resources.all[at];
            self.tally.say(&format!(
                "  {:?} {} {} {:.80}",
                edit.verb,
                resource.address(),
                edit.field,
                edit.value.to_string()
            ));
            *self.tally.edits.entry(edit.verb).or_default() += 1;
            self.tally.edited_types.insert(resource.ty.name.clone());
        }
        self.judge().await
    }

    /// Makes one edit to each resource. Returns the edits, each with the arguments from before it.
    async fn choose(&mut self) -> Result<BTreeMap<usize, (Edit, Value)>> {
        let edited = self.resources.all.iter_mut().filter(|(_, it)| it.is_edited);
        let all: Vec<_> = edited.map(|(at, resource)| (*at, candidates(resource))).collect();
        let mut edits = BTreeMap::new();
        for (at, candidates) in all {
            let Some(edit) = self.first_possible(&self.resources.all[&at], candidates).await else {
                continue;
            };
            let Some(resource) = self.resources.all.get_mut(&at) else { continue };
            let (old, before) = (resource.arguments.clone(), resource.declared()?);
            match edit.verb {
                Verb::Drift => resource.drifts += 1,
                _ => resource.arguments = edit.applied_to(&old),
            }
            let after = resource.declared()?;
            resource.removed.retain(|path| after.at(path).is_empty());
            if matches!(edit.verb, Verb::Empty | Verb::Remove) {
                let arguments = resource.entry.layout.arguments(&after, &Typed::Null).into_iter();
                let removed = arguments.filter(|it| it.value.is_empty() && before.at(&it.path) != it.value);
                resource.removed.extend(removed.map(|it| it.path));
            }
            edits.insert(at, (edit, old));
        }
        Ok(edits)
    }

    async fn first_possible(&self, resource: &Resource, candidates: Vec<Edit>) -> Option<Edit> {
        let (console, held) = (&self.consoles[0], &resource.held[0]);
        for edit in candidates {
            let is_possible = match edit.verb {
                Verb::Drift => console.plan_drift(resource, held, &edit.field).await.is_some(),
                _ => match self.literal(resource, &edit.applied_to(&resource.arguments)) {
                    Ok(config) => console.can_update(resource, held, &config).await,
                    Err(_) => false,
                },
            };
            if is_possible {
                return Some(edit);
            }
        }
        None
    }

    fn literal(&self, resource: &Resource, arguments: &Value) -> Result<Typed> {
        self.resources.config(resource, arguments, &str::to_owned, &|target| target.value())
    }

    /// Makes the outside changes, in both accounts. One that the cloud refuses may still have had an effect.
    async fn drift(&mut self, edits: &mut BTreeMap<usize, (Edit, Value)>) {
        let (all, consoles) = (&self.resources.all, &self.consoles);
        let drifts =
            edits.iter().filter(|(_, (edit, _))| edit.verb == Verb::Drift).map(async |(at, (edit, _))| {
                let resource = &all[at];
                let side = async |side: usize| {
                    let (console, held) = (&consoles[side], &resource.held[side]);
                    let made = timeout(UPDATE_PATIENCE, console.drift(resource, held, &edit.field)).await;
                    let after = console.read(resource, held).await.unwrap_or_else(|_| held.clone());
                    (made.is_ok_and(|it| it.is_ok()), after)
                };
                let ((made, theirs), (_, ours)) = tokio::join!(side(0), side(1));
                (*at, made, [theirs, ours])
            });
        for (at, made, held) in join_all(drifts).await {
            self.resources.all.entry(at).and_modify(|resource| resource.held = held);
            if !made {
                edits.remove(&at);
                self.tally.refused += 1;
            }
        }
    }

    /// Takes back each edit that OpenTofu cannot apply, and drops each resource that fails without one.
    async fn apply_with_opentofu(
        &mut self,
        edits: &mut BTreeMap<usize, (Edit, Value)>,
        patience: Duration,
    ) -> Result<()> {
        loop {
            let failures = self.tofu.apply(&self.resources, patience).await?;
            if failures.is_empty() {
                return Ok(());
            }
            let mut dropped = BTreeSet::new();
            for (at, resource) in &mut self.resources.all {
                let Some(error) = failures.get(&resource.address()) else { continue };
                match edits.remove(at).filter(|(edit, _)| edit.verb != Verb::Drift) {
                    Some((edit, old)) => {
                        self.tally.say(&format!(
                            "  refused {:?} {} {}: {error:.200}",
                            edit.verb,
                            resource.address(),
                            edit.field
                        ));
                        (resource.arguments, self.tally.refused) = (old, self.tally.refused + 1);
                        let declared = resource.declared()?;
                        resource.removed.retain(|path| declared.at(path).is_empty());
                    }
                    None => {
                        self.tally.say(&format!("  dropped {}: {error:.300}", resource.address()));
                        dropped.insert(*at);
                    }
                }
            }
            self.drop_resources(dropped).await?;
            edits.retain(|at, _| self.resources.all.contains_key(at));
        }
    }

    /// What needs a resource that was never made goes with it.
    async fn drop_resources(&mut self, mut places: BTreeSet<usize>) -> Result<()> {
        let all = &self.resources.all;
        let lacks = |places: &BTreeSet<usize>, it: &Resource| {
            it.held[0].is_null() && !it.example.needs.is_disjoint(places)
        };
        while let Some((at, _)) = all.iter().find(|(at, it)| !places.contains(at) && lacks(&places, it)) {
            places.insert(*at);
        }
        self.tofu.forget(&places.iter().map(|at| &all[at]).collect::<Vec<_>>()).await?;
        self.tally.dropped += places.len();
        self.resources
            .dropped
            .extend(places.into_iter().filter_map(|at| self.resources.all.remove_entry(&at)));
        Ok(())
    }

    /// Gives Holdfast the manifests, and compares. What one resource does to another shows only at the next
    /// reconcile, so a resource that differs gets a second.
    async fn judge(&mut self) -> Result<()> {
        let before: BTreeMap<_, _> =
            self.resources.all.iter().map(|(at, it)| (*at, it.held[1].clone())).collect();
        let mut verdicts = self.verdicts(&before.keys().copied().collect::<Vec<_>>(), &before).await?;
        let differing: Vec<_> =
            verdicts.iter().filter(|(_, it)| !it.faults.is_empty()).map(|(at, _)| *at).collect();
        verdicts.extend(self.verdicts(&differing, &before).await?);
        let is_reset = |it: &Verdict| it.rules.iter().any(|(rule, _)| *rule == Rule::UndeclaredIsLeftAlone);
        let reset: BTreeSet<_> = verdicts.iter().filter(|(_, it)| is_reset(it)).map(|(at, _)| *at).collect();
        for (at, mut verdict) in verdicts {
            let Some(resource) = self.resources.all.get_mut(&at) else { continue };
            // An attachment lives in an undeclared field of its parent, and goes when OpenTofu resets that.
            if !resource.example.needs.is_disjoint(&reset)
                && verdict.faults.pop_if(|fault| fault.starts_with(THEIRS_IS_GONE)).is_some()
            {
                verdict.rules.push((Rule::UndeclaredIsLeftAlone, "in its parent".into()));
            }
            if !verdict
                .rules
                .iter()
                .any(|(rule, _)| matches!(rule, Rule::NotClearedIsReported | Rule::RemovedIsCleared))
            {
                resource.removed.clear();
            }
            verdict.rules.iter().for_each(|(rule, field)| self.tally.rule(resource, *rule, field));
            verdict.faults.iter().for_each(|fault| self.tally.fault(resource, fault));
            self.tally.comparisons += 1;
            self.tally.compared_types.insert(resource.ty.name.clone());
        }
        Ok(())
    }

    async fn verdicts(
        &mut self,
        places: &[usize],
        before: &BTreeMap<usize, Typed>,
    ) -> Result<BTreeMap<usize, Verdict>> {
        let (resources, state) = (&self.resources, self.tofu.0.state());
        let objects = try_join_all(places.iter().map(|at| self.operator.apply(&resources.all[at]))).await?;
        let reads = places.iter().zip(&objects).map(async |(at, object)| {
            let resource = &resources.all[at];
            let theirs = Typed::from_json(attributes(&state, resource), &resource.ty.schema.block.ty())?;
            let ours = state_of(resource.layout(), object.at("/status/atProvider"));
            let ours = self.consoles[1].read(resource, &ours).await.context("Holdfast's cannot be read")?;
            anyhow::Ok([self.consoles[0].read(resource, &theirs).await.context(THEIRS_IS_GONE)?, ours])
        });
        let mut verdicts = BTreeMap::new();
        for (at, read) in places.iter().zip(join_all(reads).await) {
            match read {
                Ok(held) => drop(self.resources.all.entry(*at).and_modify(|resource| resource.held = held)),
                Err(error) => drop(
                    verdicts
                        .insert(*at, Verdict { faults: vec![format!("{error:#}")], ..Verdict::default() }),
                ),
            }
        }
        self.note_chosen(places, before)?;
        let looping = places.iter().zip(&objects).filter(|(_, it)| it.is("Stalled=True/UpdateLoop"));
        let looping: Vec<_> = looping.map(|(at, _)| self.resources.all[at].address()).collect();
        let (endless, ids) = (self.tofu.unsettled(&looping).await?, self.ids());
        for (at, object) in places.iter().zip(&objects) {
            let (resource, default_keys) = (&self.resources.all[at], &self.default_keys);
            let comparison = Comparison { resource, ids: &ids, before: &before[at], default_keys };
            let verdict = self.verdict(&comparison, object, endless.contains(&resource.address())).await?;
            verdicts.entry(*at).or_insert(verdict);
        }
        Ok(verdicts)
    }

    fn ids(&self) -> Ids {
        Ids::new(&self.resources, &self.clouds.each_ref().map(C::account))
    }

    /// Generated names are ids too, so they must be known before anything that mentions them is compared.
    fn note_chosen(&mut self, places: &[usize], before: &BTreeMap<usize, Typed>) -> Result<()> {
        let (ids, default_keys) = (self.ids(), &self.default_keys);
        for (at, resource) in
            self.resources.all.iter_mut().filter(|(at, _)| places.contains(at) && before[at].is_null())
        {
            resource.chosen =
                Comparison { resource, ids: &ids, before: &before[at], default_keys }.verdict()?.chosen;
            for path in &resource.chosen {
                self.tally.say(&format!("  the cloud chose {} {path}", resource.address()));
            }
        }
        Ok(())
    }

    /// The comparison of the accounts, and of what the object says with what is so.
    async fn verdict(
        &self,
        comparison: &Comparison<'_>,
        object: &Snapshot,
        is_endless: bool,
    ) -> Result<Verdict> {
        let (resource, mut verdict) = (comparison.resource, comparison.verdict()?);
        let mut in_force = Vec::new();
        if !resource.removed.is_empty() {
            let config = self.literal(resource, &resource.arguments)?;
            let defaults = self.consoles[0].defaults(resource, &config).await.unwrap_or_default();
            in_force = comparison.in_force(&defaults)?;
        }
        if is_endless {
            verdict.rules.push((Rule::EndlessUpdateIsStopped, object.message("UpToDate")));
        } else if (object.is("UpToDate=False/NotCleared") || object.is("Stalled=True/UpdateLoop"))
            && !in_force.is_empty()
        {
            verdict.rules.extend(in_force.into_iter().map(|field| (Rule::NotClearedIsReported, field)));
        } else if object.is("UpToDate") && object.is("Ready") {
            verdict
                .faults
                .extend(in_force.iter().map(|field| format!("{field}: it is still in force, and UpToDate")));
        } else {
            let unwell = object.conditions().into_iter().filter(|it| !it.message.is_empty());
            let unwell: Vec<_> = unwell.map(|it| format!("{it} ({:.300})", it.message)).collect();
            verdict.faults.push(format!("is not up to date: {}", unwell.join(", ")));
        }
        Ok(verdict)
    }
}
