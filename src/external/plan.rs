//! From an object's arguments to the provider's plan.

use super::cloud::{Cloud, mark};
use crate::{
    api::{Change, digest},
    catalog::{Entry, Names, fill},
    lifecycle::{Diff, OwnershipTag, Plan, ReconcileError},
    plugin::{Diagnostic, Diagnostics, Error, Planned, State},
    schema::{Declared, Removed, Role, Unasked, Value},
};

const ROOT: &str = "spec.forProvider";

/// What an object asks for.
pub struct Desired<'a> {
    /// `forProvider`, resolved.
    pub enforced: &'a Value,
    /// `initProvider`, resolved if there is no resource yet.
    pub initial: &'a Value,
    pub tag: OwnershipTag,
    pub external_name: Option<&'a str>,
    pub object_name: &'a str,
    /// Whether the resource may be changed. If not, it need not be fully described, and gets no tag.
    pub writable: bool,
}

/// A plan, and all that is needed to apply it.
#[derive(Clone)]
pub struct Prepared {
    pub config: Value,
    pub planned: State,
    pub declared: Declared,
    pub changes: Vec<Change>,
    /// Whether the changes are only removals that the provider has no way to make.
    pub is_not_cleared: bool,
}

/// What every plan for one update starts from.
pub(super) struct Update<'a> {
    pub enforced: &'a Value,
    /// The arguments as the user wrote them, which is what the provider validates.
    pub written: Value,
    pub prior: &'a State,
    pub removed: Vec<Removed<'a>>,
    pub repair: bool,
}

impl Desired<'_> {
    fn names(&self) -> Names<'_> {
        let (owner, nonce) = (&self.tag.owner, self.tag.incarnation());
        Names { external: self.external_name, object: self.object_name, owner, nonce }
    }
}

impl Cloud {
    /// The arguments of a new resource, named and tagged.
    pub fn new_config(&self, desired: &Desired) -> Value {
        self.named_config(desired, Entry::name_new)
    }

    fn named_config(&self, desired: &Desired, name: fn(&Entry, &mut Value, Names)) -> Value {
        let mut config = self.kind.entry.layout.with_initial(desired.enforced, desired.initial);
        name(&self.kind.entry, &mut config, desired.names());
        if let Some(field) = self.kind.entry.own_tag_field() {
            field.write(&mut config, Some(&mark(&desired.tag)));
        }
        config
    }

    /// Not every object's name suits every kind. Where the provider refuses it, a generated one takes its place.
    pub async fn plan_create(&self, desired: &Desired<'_>) -> Result<Prepared, ReconcileError> {
        let (own, generated) = (self.new_config(desired), self.named_config(desired, Entry::name_generated));
        let has_fallback = own != generated;
        match self.plan_new(desired, own).await {
            Err(ReconcileError::Invalid(_)) if has_fallback => self.plan_new(desired, generated).await,
            planned => planned,
        }
    }

    async fn plan_new(&self, desired: &Desired<'_>, tagged: Value) -> Result<Prepared, ReconcileError> {
        self.validate(&tagged).await?;
        let (mut planned, mut config) = (self.plan(None, &tagged).await?.state, tagged.clone());
        self.kind.entry.own_tag_field().inspect(|field| field.make_room(&mut config, &planned.value));
        if config != tagged {
            planned = self.plan(None, &config).await?.state;
        }
        let declared = self.declared(desired);
        Ok(Prepared { config, planned, declared, changes: Vec::new(), is_not_cleared: false })
    }

    /// What the object and its config's default tags enforce.
    fn declared(&self, desired: &Desired) -> Declared {
        let entry = &self.kind.entry;
        let mut declared = entry.layout.declared(desired.enforced);
        declared.extend(entry.tag_field.iter().flat_map(|field| field.default_keys(&self.config.settings)));
        declared
    }

    /// Plans the way from `prior` to what is desired. `applied` names the fields that were enforced until now.
    pub async fn plan_update(
        &self,
        desired: &Desired<'_>,
        prior: &State,
        applied: &Declared,
        repair: bool,
    ) -> Result<Prepared, ReconcileError> {
        let (entry, declared) = (&self.kind.entry, self.declared(desired));
        let mut written = entry.layout.with_initial(desired.enforced, desired.initial);
        let mut config = entry.layout.with_current(desired.enforced, desired.initial, &prior.value);
        entry.name_existing(&mut written, desired.names(), &prior.value);
        entry.name_existing(&mut config, desired.names(), &prior.value);
        if desired.writable {
            self.validate(&written).await?;
        } else {
            self.fill_required(&mut config, prior);
        }
        self.tag_existing(&mut config, desired, prior, &declared, applied);
        if let Some(mut repairs) =
            entry.notes.repair.as_ref().filter(|_| repair).and_then(|it| fill(it, self.scope(&config)))
        {
            repairs.overlay(config);
            config = repairs;
        }
        let prior = &self.recalled(prior);
        let mut removed = entry.layout.removed(desired.enforced, &prior.value, &declared, applied);
        removed.retain(|it| config.at(&it.argument.path).is_empty());
        let update = Update { enforced: desired.enforced, written, prior, removed, repair };
        let prepared = Prepared { declared, ..self.plan_where_tag_fits(&update, config).await? };
        if desired.writable { self.clear_removed(&update, prepared).await } else { Ok(prepared) }
    }

    /// The ownership tag is no reason to replace a resource, or to give it more tags than the cloud allows.
    async fn plan_where_tag_fits(
        &self,
        update: &Update<'_>,
        tagged: Value,
    ) -> Result<Prepared, ReconcileError> {
        let plan = self.plan_change(update, tagged.clone()).await?;
        let Some(field) = self.kind.entry.own_tag_field() else { return Ok(plan) };
        let mut config = tagged.clone();
        if plan.changes.iter().any(|change| change.requires_replacement) {
            field.write(&mut config, field.read(&update.prior.value).as_ref());
        } else {
            field.make_room(&mut config, &plan.planned.value);
        }
        if config == tagged { Ok(plan) } else { self.plan_change(update, config).await }
    }

    /// Adds the ownership tag to what the object enforces, or else to what the resource has.
    fn tag_existing(
        &self,
        config: &mut Value,
        desired: &Desired,
        prior: &State,
        declared: &Declared,
        applied: &Declared,
    ) {
        if let Some(field) = &self.kind.entry.tag_field {
            let is_removed = applied.contains(&field.field) && desired.initial.get(&field.field).is_null();
            if !declared.contains(&field.field) && !is_removed {
                config.set(
                    &field.field,
                    field.without_defaults(&prior.value, desired.initial, [declared, applied]),
                );
            }
            let may_tag = desired.writable && self.kind.entry.own_tag_field().is_some();
            let ours = may_tag.then(|| mark(&desired.tag));
            field.write(config, ours.or_else(|| field.read(&prior.value)).as_ref());
        }
        self.kind.provider.catalog.upjet().keep_tags(config, &prior.value);
    }

    /// Plans taking the tag off and nothing else, which needs none of the object's references or Secrets.
    pub async fn plan_untag(&self, prior: &State) -> Result<Prepared, ReconcileError> {
        let mut config = Value::Null;
        self.fill_required(&mut config, prior);
        if let Some(field) = &self.kind.entry.tag_field {
            config.set(&field.field, prior.value.get(&field.field).clone());
            field.write(&mut config, None);
        }
        self.plan_only(prior, config, &Declared::new()).await
    }

    /// Plans what `config` sets, and the removal of those of the `asked` fields that it does not.
    pub(super) async fn plan_only(
        &self,
        prior: &State,
        config: Value,
        asked: &Declared,
    ) -> Result<Prepared, ReconcileError> {
        let prior = &self.recalled(prior);
        let removed = self.kind.entry.layout.removed(&config, &prior.value, &Declared::new(), asked);
        let update = Update { enforced: &config, written: Value::Null, prior, removed, repair: false };
        self.plan_change(&update, config.clone()).await
    }

    /// Takes what a plan cannot do without from the resource itself: the required arguments and its location.
    pub(super) fn fill_required(&self, config: &mut Value, prior: &State) {
        let layout = &self.kind.entry.layout;
        let place = &self.kind.provider.catalog.manual.location.arguments;
        for (name, field) in &self.kind.ty.schema.block.fields {
            let is_lacking = (field.required || place.contains(name)) && config.get(name).is_null();
            if let Some(slot) = layout.slot(name).filter(|slot| is_lacking && slot.role != Role::Output) {
                config.set(name, slot.form.configuration_of(prior.value.get(name)));
            }
        }
    }

    fn recalled(&self, prior: &State) -> State {
        let mut recalled = prior.clone();
        self.kind.entry.tag_field.iter().for_each(|field| field.recall(&mut recalled.value));
        recalled
    }

    /// Plans `asked`, and leaves every undeclared field as it is.
    pub(super) async fn plan_change(
        &self,
        update: &Update<'_>,
        asked: Value,
    ) -> Result<Prepared, ReconcileError> {
        let (layout, prior) = (&self.kind.entry.layout, update.prior);
        let unasked =
            |planned: &Planned| layout.unasked(&asked, &prior.value, &planned.state.value, &update.removed);
        let mut planned = self.plan(Some(prior), &asked).await?;
        let mut config = asked.clone();
        for kept in unasked(&planned).into_iter().filter(Unasked::needs_keeping).map(|it| it.argument) {
            config.set_at(&kept.path, kept.slot.form.configuration_of(kept.other));
        }
        if config != asked {
            planned = self.plan(Some(prior), &config).await?;
        }
        layout.keep_equal_policies(&prior.value, &mut planned.state.value);
        let mut left = unasked(&planned);
        // A create that stopped half way may not have got to its defaults.
        left.retain(|it| !(update.repair && it.is_known && it.argument.other.is_null()));
        let differences = layout.take_back(&left, &prior.value, &mut planned.state.value);
        let changes = layout.changes(&differences, &planned.requires_replace);
        Ok(Prepared {
            config,
            planned: planned.state,
            declared: Declared::new(),
            changes,
            is_not_cleared: false,
        })
    }

    pub async fn plan(&self, prior: Option<&State>, config: &Value) -> Result<Planned, ReconcileError> {
        let (ty, nothing) = (&self.kind.ty, Value::Null);
        let proposed = ty.schema.block.propose(prior.map_or(&nothing, |prior| &prior.value), config);
        self.instance.worker.plan(ty, prior, &proposed, config).await.map_err(|error| self.refusal(error))
    }

    /// A plan alone would accept much that the provider's validation refuses.
    pub(super) async fn validate(&self, config: &Value) -> Result<(), ReconcileError> {
        let complete = self.kind.entry.layout.check_required(config, ROOT);
        complete.map_err(|error| ReconcileError::Invalid(error.to_string()))?;
        match self.instance.worker.validate(&self.kind.ty, config).await {
            Ok(problems) if problems.is_empty() => Ok(()),
            Ok(problems) => Err(self.invalid(&problems)),
            Err(error) => Err(self.refusal(error)),
        }
    }

    pub(super) fn refusal(&self, error: Error) -> ReconcileError {
        match error {
            Error::Rejected(problems) => self.invalid(&problems),
            Error::Encode(error) => ReconcileError::Invalid(format!(
                "{ROOT}.{}: {}",
                self.kind.entry.layout.spell(&error.path),
                error.problem
            )),
            error => ReconcileError::Failed(format!("plan failed: {error}")),
        }
    }

    /// The provider's complaints, with each field as the manifest spells it.
    fn invalid(&self, problems: &Diagnostics) -> ReconcileError {
        let layout = &self.kind.entry.layout;
        let line = |problem: &Diagnostic| {
            let inputs =
                layout.slots.iter().filter(|slot| slot.role != Role::Output && slot.name != slot.spelled);
            let text = inputs.fold(problem.to_string(), |text, slot| {
                let quotes = ['"', '`'].into_iter();
                quotes.fold(text, |text, q| {
                    text.replace(&format!("{q}{}{q}", slot.name), &format!("{q}{}{q}", slot.spelled))
                })
            });
            match problem.path.as_ref().map(|path| layout.spell(path)).filter(|field| !field.is_empty()) {
                Some(field) => format!("{ROOT}.{field}: {text}"),
                None => format!("{ROOT}: {text}"),
            }
        };
        let mut lines: Vec<_> = problems.iter().map(line).collect();
        // The provider's order changes from one call to the next, and each change would be a status write.
        lines.sort();
        ReconcileError::Invalid(lines.join("\n"))
    }
}

/// The digest must not betray a secret, so `inputs` stands for the values that the changes mask.
pub fn summarise_plan(plan: &Prepared, inputs: &[&str]) -> Plan {
    let changes = plan.changes.as_slice();
    let replaces = changes.iter().any(|change| change.requires_replacement);
    let fields =
        changes.iter().filter(|it| it.requires_replacement == replaces).map(|it| it.field.clone()).collect();
    let wanted = changes.iter().flat_map(|change| [change.field.as_str(), &change.to]);
    let digest = digest(16, &wanted.chain(inputs.iter().copied()).collect::<Vec<_>>());
    let diff = Diff { fields, digest, keeps_id: false };
    match changes {
        [] => Plan::NoChange,
        _ if plan.is_not_cleared => Plan::NotCleared(diff),
        _ if replaces => Plan::Replace(diff),
        _ => Plan::Update(diff),
    }
}
