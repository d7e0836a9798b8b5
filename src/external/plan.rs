//! From an object's arguments to the provider's plan.

use super::cloud::{Cloud, mark};
use crate::{
    api::{Change, digest},
    catalog::{Names, fill},
    lifecycle::{Diff, OwnershipTag, Plan, ReconcileError},
    plugin::{Diagnostic, Diagnostics, Error, Planned, State},
    schema::{Declared, Role, Value},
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
        let mut config = desired.initial.clone();
        config.overlay(desired.enforced.clone());
        self.kind.entry.name_new(&mut config, desired.names());
        if let Some(field) = &self.kind.entry.tag_field {
            field.write(&mut config, Some(&mark(&desired.tag)));
        }
        config
    }

    pub async fn plan_create(&self, desired: &Desired<'_>) -> Result<Prepared, ReconcileError> {
        let config = self.new_config(desired);
        self.validate(&config).await?;
        let planned = self.plan(None, &config).await?.state;
        let declared = self.kind.entry.layout.declared(desired.enforced);
        Ok(Prepared { config, planned, declared, changes: Vec::new() })
    }

    /// Plans the way from `prior` to what is desired. `applied` names the fields that were enforced until now.
    pub async fn plan_update(
        &self,
        desired: &Desired<'_>,
        prior: &State,
        applied: &Declared,
        repair: bool,
    ) -> Result<Prepared, ReconcileError> {
        let entry = &self.kind.entry;
        let mut config = desired.initial.as_in(&prior.value);
        config.overlay(desired.enforced.clone());
        entry.name_existing(&mut config, desired.names(), &prior.value);
        if desired.writable {
            self.validate(&config).await?;
        } else {
            self.fill_required(&mut config, prior);
        }
        if let Some(field) = &entry.tag_field {
            if config.get(&field.field).is_null() && !applied.contains(&field.field) {
                config.set(&field.field, prior.value.get(&field.field).clone());
            }
            let ours = (desired.writable && !field.immutable).then(|| mark(&desired.tag));
            field.write(&mut config, ours.or_else(|| field.read(&prior.value)).as_ref());
        }
        self.kind.provider.catalog.upjet().keep_tags(&mut config, &prior.value);
        if let Some(mut repairs) =
            entry.notes.repair.as_ref().filter(|_| repair).and_then(|it| fill(it, self.scope(&config)))
        {
            repairs.overlay(config);
            config = repairs;
        }
        let mut prepared = self.plan_change(prior, config, applied).await?;
        prepared.declared = entry.layout.declared(desired.enforced);
        Ok(prepared)
    }

    /// Plans taking the tag off and nothing else, which needs none of the object's references or Secrets.
    pub async fn plan_untag(&self, prior: &State) -> Result<Prepared, ReconcileError> {
        let mut config = Value::Null;
        self.fill_required(&mut config, prior);
        if let Some(field) = &self.kind.entry.tag_field {
            config.set(&field.field, prior.value.get(&field.field).clone());
            field.write(&mut config, None);
        }
        self.plan_change(prior, config, &Declared::new()).await
    }

    /// Takes what a plan cannot do without from the resource itself: the required arguments and its location.
    fn fill_required(&self, config: &mut Value, prior: &State) {
        let current = self.kind.ty.schema.block.configuration_of(&prior.value);
        let place = &self.kind.provider.catalog.manual.location.arguments;
        for (name, field) in &self.kind.ty.schema.block.fields {
            if (field.required || place.contains(name)) && config.get(name).is_null() {
                config.set(name, current.get(name).clone());
            }
        }
    }

    async fn plan_change(
        &self,
        prior: &State,
        mut config: Value,
        applied: &Declared,
    ) -> Result<Prepared, ReconcileError> {
        let (layout, block) = (&self.kind.entry.layout, &self.kind.ty.schema.block);
        let mut recalled = prior.clone();
        self.kind.entry.tag_field.iter().for_each(|field| field.recall(&mut recalled.value));
        let prior = &recalled;
        let mut planned = self.plan(Some(prior), &config).await?;
        let mut differences = layout.differences(&prior.value, &planned.state.value);
        if block.keep_undeclared(&mut config, &prior.value, &differences, applied) {
            planned = self.plan(Some(prior), &config).await?;
            differences = layout.differences(&prior.value, &planned.state.value);
        }
        let changes = layout.changes(&differences, &planned.requires_replace);
        Ok(Prepared { config, planned: planned.state, declared: applied.clone(), changes })
    }

    pub async fn plan(&self, prior: Option<&State>, config: &Value) -> Result<Planned, ReconcileError> {
        let (ty, nothing) = (&self.kind.ty, Value::Null);
        let proposed = ty.schema.block.propose(prior.map_or(&nothing, |prior| &prior.value), config);
        self.instance.worker.plan(ty, prior, &proposed, config).await.map_err(|error| self.refusal(error))
    }

    /// A plan alone would accept much that the provider's validation refuses.
    async fn validate(&self, config: &Value) -> Result<(), ReconcileError> {
        let complete = self.kind.entry.layout.check_required(config, ROOT);
        complete.map_err(|error| ReconcileError::Invalid(error.to_string()))?;
        match self.instance.worker.validate(&self.kind.ty, config).await {
            Ok(problems) if problems.is_empty() => Ok(()),
            Ok(problems) => Err(self.invalid(&problems)),
            Err(error) => Err(self.refusal(error)),
        }
    }

    fn refusal(&self, error: Error) -> ReconcileError {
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

/// The digest must not betray a secret, so `inputs` stands for the values that the changes mask or cut.
pub fn summarise_plan(changes: &[Change], inputs: &[&str]) -> Plan {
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
