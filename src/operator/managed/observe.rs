//! The steps that learn something: locate, search, read and plan.

use std::{path::Path, sync::Arc};

use super::{
    arguments::Arguments,
    pass::{Halt, Pass},
    picks::Picks,
    record::{Record, StoredState},
    references::Resolver,
    size,
};
use crate::{
    api::{Change, annotations::EXTERNAL_NAME, digest},
    catalog::StandIn,
    gate::Journal,
    lifecycle::{Claim, Diff, Event, Facts, Goal, Lookup, Marker, Phase, Plan, Reading, Sighting, Trouble},
    operator::{
        cloud::{Cloud, Found, Intent},
        secrets::SecretReader,
    },
    plugin::{self, State},
    schema::{self, Declared, Form, Value},
};

fn failed(error: plugin::Error) -> Halt {
    Trouble::Failed(format!("observe failed: {error}")).into()
}

impl Pass<'_> {
    pub async fn locate(&mut self, facts: &Facts<'_>) -> Result<Event, Halt> {
        let account = self.account.clone()?;
        if !Arc::ptr_eq(&account.provider, &self.kind.provider) {
            // The provider's version is changing, and the config's controller will wake us.
            return Err(Halt::Overtaken);
        }
        let place = self.place(facts).await?;
        let unset = |it: &StandIn| {
            self.kind.entry.layout.slot(it.setting).is_some() && place.get(it.setting).is_empty()
        };
        if let Some(StandIn { setting, .. }) = account.stand_in.filter(unset) {
            let problem =
                format!("spec.forProvider.{setting}: set this, or spec.config.{setting} of {}", account.key);
            return Err(Trouble::Invalid(problem).into());
        }
        let accounts = &self.context.accounts;
        let session = if self.notes.suspicion.isolates() {
            accounts.own_session(self.context, &account).await?
        } else {
            accounts.session(self.context, &account).await?
        };
        self.redactor.merge(&session.redactor);
        let cloud = self.cloud.insert(Cloud::new(Arc::clone(&self.kind), account, session, &place));
        cloud.external_name = self.object.annotation(EXTERNAL_NAME).map(Into::into);
        Ok(Event::Located(cloud.location()))
    }

    /// The arguments that say where the resource is. A reference elsewhere in the spec that no longer resolves
    /// must not keep it from being read or deleted.
    async fn place(&mut self, facts: &Facts<'_>) -> Result<Value, Halt> {
        let kind = Arc::clone(&self.kind);
        let (rule, spec) = (&kind.provider.catalog.manual.location, &self.object.spec);
        let (mut place, mut by_reference) = (Value::Null, false);
        for slot in rule.arguments.iter().filter_map(|name| kind.entry.layout.slot(name)) {
            let set = |name: &str| {
                [&spec.for_provider[name], &spec.init_provider[name]].into_iter().find(|it| !it.is_null())
            };
            match set(&slot.spelled).and_then(|it| it.as_str()) {
                Some(text) => place.set(&slot.name, text.into()),
                None => {
                    by_reference |=
                        slot.link.iter().any(|link| set(&link.reference).or(set(&link.selector)).is_some())
                }
            }
            by_reference |= spec.fields_from.iter().any(|source| source.field == slot.spelled);
        }
        if !by_reference {
            return Ok(place);
        }
        match (self.arguments(facts).await, facts.claim().filter(|claim| claim.phase != Phase::Vacant)) {
            (Ok(arguments), _) => place.overlay(arguments.initial.clone()),
            (Err(_), Some(Claim { location, .. })) => {
                let pinned = [(&rule.account, &location.account), (&rule.region, &location.region)];
                return Ok(pinned
                    .into_iter()
                    .filter_map(|(name, it)| Some((name.as_ref()?, it.as_str().into())))
                    .collect());
            }
            (Err(trouble), None) => return Err(trouble.into()),
        }
        place.overlay(self.arguments(facts).await?.enforced.clone());
        Ok(place)
    }

    pub fn cloud(&self) -> Result<Cloud, Halt> {
        self.cloud.clone().ok_or_else(|| {
            Trouble::Failed("a step came before Locate; this is a bug in Holdfast".into()).into()
        })
    }

    pub fn record<'r>(&'r self, facts: &Facts) -> Option<&'r Record> {
        self.stored.of_attempt(facts.claim()?)
    }

    async fn arguments(&mut self, facts: &Facts<'_>) -> Result<Arc<Arguments>, Trouble> {
        let arguments = match &self.arguments {
            Some(arguments) => Arc::clone(arguments),
            None => self.resolve_arguments(facts).await?,
        };
        self.refuse_local_files("spec.forProvider", &arguments.enforced)?;
        self.refuse_local_files("spec.initProvider", &arguments.initial)?;
        Ok(arguments)
    }

    /// The sandbox keeps a namespaced object from all files but the few that its provider needs. Any argument may be
    /// one that the provider opens, so none may name those.
    fn refuse_local_files(&self, root: &str, arguments: &Value) -> Result<(), Trouble> {
        let Some(cloud) = self.cloud.as_ref().filter(|_| self.object.key.namespace.is_some()) else {
            return Ok(());
        };
        let is_exposed =
            |text: &str| cloud.session.sandbox.exposes(Path::new(text.trim_start_matches("file://")));
        let (layout, mut field) = (&self.kind.entry.layout, None);
        layout.walk(arguments, &schema::Path::default(), &mut |slot, path, value| {
            if matches!(slot.form, Form::Plain(_)) && value.strings().into_iter().any(is_exposed) {
                field = Some(layout.spell(path));
            }
        });
        let problem =
            "a namespaced object may not name a file on the operator's host; give the content itself";
        field.map_or(Ok(()), |field| Err(Trouble::Invalid(format!("{root}.{field}: {problem}"))))
    }

    async fn resolve_arguments(&mut self, facts: &Facts<'_>) -> Result<Arc<Arguments>, Trouble> {
        let recorded = self.stored.record.as_ref().map(|record| record.picks.as_slice()).unwrap_or_default();
        let shown = &self.object.status.references;
        let arguments = Arguments::resolve(Resolver {
            context: self.context,
            kind: &self.kind,
            object: &self.object,
            previous: if shown.is_empty() { recorded } else { shown },
            exists: facts.claim().is_some_and(|claim| claim.phase != Phase::Vacant),
            state: self.state.as_ref().map_or(&Value::Null, |state| &state.value),
            resolved: Vec::new(),
            picks: Picks::default(),
            is_blocked: false,
        });
        let arguments = Arc::new(arguments.await?);
        self.redactor.merge(&arguments.redactor);
        let referenced = arguments.references.iter().map(|it| it.value.len()).sum();
        size::check(
            &self.object.raw,
            &self.kind.entry.layout,
            [&arguments.enforced, &arguments.initial],
            referenced,
        )?;
        Ok(Arc::clone(self.arguments.insert(arguments)))
    }

    fn intent<'i>(&'i self, arguments: (&'i Value, &'i Value), marker: &'i Marker) -> Intent<'i> {
        Intent {
            enforced: arguments.0,
            initial: arguments.1,
            marker,
            external_name: self.object.annotation(EXTERNAL_NAME),
            object_name: &self.object.key.name,
            writable: (self.allowed.update || self.allowed.create) && !self.around.observe_only,
        }
    }

    /// The best description there is of the resource to look for: its state, what was sent, or the spec.
    async fn basis(&mut self, facts: &Facts<'_>, needs_arguments: bool) -> Result<State, Halt> {
        let pending = facts.claim().is_some_and(|claim| claim.phase != Phase::Vacant);
        let frozen = self.record(facts).and_then(|record| record.create.as_ref()?.basis(&self.kind));
        let planned = self.plan.as_ref().map(|plan| plan.planned.clone());
        if let Some(basis) = self.state.clone().or(frozen).filter(|_| pending).or(planned) {
            return Ok(basis);
        }
        let (cloud, marker) = (self.cloud()?, facts.marker());
        let config = match self.arguments(facts).await {
            Ok(it) => cloud.new_config(&self.intent((&it.enforced, &it.initial), &marker)),
            Err(trouble) if needs_arguments => return Err(trouble.into()),
            Err(_) => cloud.new_config(&self.intent((&Value::Null, &Value::Null), &marker)),
        };
        // The plan adds the provider's defaults, but an object that only observes may be too bare for one.
        Ok(match cloud.plan(None, &config).await {
            Ok(planned) => planned.state,
            Err(Trouble::Invalid(_)) => State { value: config, ..State::default() },
            Err(trouble) => return Err(trouble.into()),
        })
    }

    pub async fn search(&mut self, facts: &Facts<'_>, lookup: &Lookup) -> Result<Event, Halt> {
        let (cloud, marker) = (self.cloud()?, facts.marker());
        let basis =
            self.basis(facts, *lookup == Lookup::Own && self.kind.entry.find.needs_arguments()).await?;
        let hint =
            self.notes.hint.as_ref().filter(|(_, spec)| facts.claim().is_some_and(|it| it.spec == *spec));
        let hint = hint.filter(|(_, spec)| self.plan.is_none() || *spec == self.object.fingerprint());
        let found = match lookup {
            Lookup::Own => cloud.search(&basis, &marker.owner, hint.map(|(id, _)| id.as_str())).await,
            Lookup::Id(id) => {
                self.find_id(&cloud, id, &basis).await.map(|it| Found::These(it.into_iter().collect()))
            }
        };
        let mut found = found.map_err(failed)?;
        if let Some(journal) = self.open_journal(facts).filter(|_| *lookup == Lookup::Own) {
            found = cloud.or_named_in(found, journal, &basis).await.map_err(failed)?;
        }
        if matches!(&found, Found::These(states) if states.is_empty()) {
            cloud.confirm_absence().await.map_err(failed)?;
        }
        let sighting = match found {
            Found::These(states) => {
                let candidates = states.iter().map(|state| cloud.candidate(state, &marker)).collect();
                self.found.extend(states);
                Sighting::Found(candidates)
            }
            Found::Several => Sighting::Several,
            Found::Impossible => Sighting::Impossible,
        };
        Ok(Event::Searched(lookup.clone(), sighting))
    }

    /// The journal of a create whose outcome is unknown. After a restore, what it names may be another's by now.
    fn open_journal(&self, facts: &Facts<'_>) -> Option<&Journal> {
        let create = self.record(facts)?.create.as_ref()?;
        (facts.claim()?.phase == Phase::Pending && create.uid == self.object.uid()).then_some(&create.journal)
    }

    /// A kind's own search comes first, since not every id can be imported.
    async fn find_id(&self, cloud: &Cloud, id: &str, basis: &State) -> Result<Option<State>, plugin::Error> {
        let is_it =
            |state: &State| [cloud.resource(state).id, cloud.resource(state).name].contains(&id.to_owned());
        if let Some(state) = self.found.iter().find(|state| is_it(state)) {
            return Ok(Some(state.clone()));
        }
        if self.kind.entry.find.is_keyed()
            && let Ok(Found::These(states)) = cloud.search(basis, "", None).await
            && let Some(state) = states.into_iter().find(is_it)
        {
            return Ok(Some(state));
        }
        cloud.by_id(&cloud.whole_id(id, basis), basis).await
    }

    pub async fn read(&mut self, facts: &Facts<'_>) -> Result<Event, Halt> {
        let cloud = self.cloud()?;
        let stored = self.record(facts).and_then(|record| record.state.clone());
        self.state = match self.recall(&cloud, stored.as_ref()).await? {
            Some(state) => {
                self.hide_secrets_of(&state);
                cloud.read(&state).await.map_err(failed)?
            }
            None => self.rebuild(facts, &cloud).await?,
        };
        if self.state.is_some() && facts.awaits_absence() && cloud.read_is_an_echo().await {
            // The state was all that there was of it.
            self.state = None;
        }
        let Some(state) = self.state.clone() else {
            cloud.confirm_absence().await.map_err(failed)?;
            return Ok(Event::Read(Reading::Missing));
        };
        self.hide_secrets_of(&state);
        let same_object = self.record(facts).is_some_and(|record| record.uid == self.object.uid());
        let recorded = same_object && stored.is_some_and(|stored| stored.is_like(&self.kind, &state));
        Ok(Event::Read(Reading::Present { candidate: cloud.candidate(&state, &facts.marker()), recorded }))
    }

    /// The recorded state, upgraded by the provider if another version wrote it.
    async fn recall(&self, cloud: &Cloud, stored: Option<&StoredState>) -> Result<Option<State>, Halt> {
        let Some(stored) = stored else { return Ok(None) };
        if stored.is_current(&self.kind) {
            return Ok(stored.decode(&self.kind));
        }
        let value = cloud.session.worker.upgrade(&self.kind.ty, stored.schema_version, &stored.value).await;
        let upgrading = |error| {
            format!("cannot upgrade the state that version {} wrote: {error}", stored.provider_version)
        };
        Ok(Some(stored.with(&self.kind, value.map_err(|error| Trouble::Failed(upgrading(error)))?)))
    }

    /// Reads the held resource with nothing but its id and the spec.
    async fn rebuild(&mut self, facts: &Facts<'_>, cloud: &Cloud) -> Result<Option<State>, Halt> {
        let Some(held) = facts.claim().and_then(|claim| claim.phase.held()) else { return Ok(None) };
        // The arguments that no read returns come from the spec, so wait for them unless it is too late to matter.
        let basis = self.basis(facts, !self.object.is_deleting()).await?;
        let state = self.find_id(cloud, &held.resource.id, &basis).await.map_err(failed)?;
        if self.stored.is_damaged() && state.is_some() {
            let note = "the record was damaged, and is rebuilt from the cloud";
            self.context.events.warning(&self.object.reference(&self.kind), "RebuiltRecord", note);
        }
        // Selectors can now see what they picked.
        self.arguments = None;
        Ok(state)
    }

    fn hide_secrets_of(&mut self, state: &State) {
        self.kind
            .entry
            .layout
            .secrets(&state.value)
            .into_iter()
            .for_each(|(_, secret)| self.redactor.add(secret));
    }

    /// An error may quote a secret that this pass had no use for: one that is write-only, or not applied yet.
    pub async fn hide_inputs(&mut self) {
        let (spec, mut secrets) = (&self.object.spec, SecretReader::new(self.context, &self.object.key));
        for json in [&spec.for_provider, &spec.init_provider] {
            for need in self.kind.entry.layout.read(json, "").unwrap_or_default().needs {
                secrets.fill(&need).await.ok();
            }
        }
        self.redactor.merge(&secrets.redactor);
    }

    pub async fn plan(&mut self, facts: &Facts<'_>, goal: Goal) -> Result<Event, Halt> {
        let (cloud, marker) = (self.cloud()?, facts.marker());
        if goal == Goal::Create {
            let arguments = self.arguments(facts).await?;
            let plan =
                cloud.plan_create(&self.intent((&arguments.enforced, &arguments.initial), &marker)).await?;
            let key = cloud.key(&self.plan.insert(plan).planned.value);
            return Ok(Event::Planned(goal, Plan::Create(key)));
        }
        // An object that only observes holds nothing, and plans against what its search found.
        self.state = self.state.take().or_else(|| self.found.first().cloned());
        let prior = self.state.clone().ok_or(Halt::Overtaken)?;
        let (plan, versions) = if goal == Goal::Unmark {
            (cloud.plan_unmark(&prior).await?, String::new())
        } else {
            let arguments = self.arguments(facts).await?;
            let (intent, none) =
                (self.intent((&arguments.enforced, &arguments.initial), &marker), Declared::new());
            let applied = self.record(facts).map_or(&none, |record| &record.declared);
            let plan = cloud.plan_update(&intent, &prior, applied, goal == Goal::Repair).await?;
            (plan, arguments.secret_versions.join(","))
        };
        let summary = summarise(&self.plan.insert(plan).changes, &[&self.object.fingerprint(), &versions]);
        Ok(Event::Planned(goal, summary))
    }
}

/// The digest must not betray a secret, so `inputs` stands for the values that the changes mask or cut.
fn summarise(changes: &[Change], inputs: &[&str]) -> Plan {
    let replaces = changes.iter().any(|change| change.requires_replacement);
    let fields =
        changes.iter().filter(|it| it.requires_replacement == replaces).map(|it| it.field.clone()).collect();
    let wanted = changes.iter().flat_map(|change| [change.field.as_str(), &change.to]);
    let diff = Diff { fields, digest: digest(16, &wanted.chain(inputs.iter().copied()).collect::<Vec<_>>()) };
    match changes {
        [] => Plan::NoChange,
        _ if replaces => Plan::Replace(diff),
        _ => Plan::Update(diff),
    }
}
