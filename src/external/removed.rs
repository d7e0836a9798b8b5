//! Clearing a removed field that the provider would keep.
//!
//! To a provider, an optional and computed argument that is not set means "as it is". So a plan for its removal
//! is empty, and the old value stays in force. A list or a map can often be emptied instead. For a single value
//! nothing says what the default is, and a guess could turn a protection off, so the object says that it differs.

use super::{
    cloud::Cloud,
    plan::{Prepared, Update},
};
use crate::{
    lifecycle::ReconcileError,
    plugin::Diagnostic,
    schema::{Argument, Form, Type, Value},
};

/// The block that every provider has for its own deadlines. It is nothing in the cloud.
const TIMEOUTS: &str = "timeouts";

impl Cloud {
    /// Makes `plan` clear what it can of the removed fields, and report the rest.
    pub(super) async fn clear_removed(
        &self,
        update: &Update<'_>,
        mut plan: Prepared,
    ) -> Result<Prepared, ReconcileError> {
        let (layout, prior) = (&self.kind.entry.layout, &update.prior.value);
        let mut declared = std::mem::take(&mut plan.declared);
        let mut kept = Vec::new();
        for removed in update.removed.iter().filter(|it| it.is_certain && it.argument.other_path.is_some()) {
            let argument = &removed.argument;
            if argument.slot.is_same(argument.other, self.value_in(update, argument, &plan.planned.value)) {
                if !self.is_in_force(update, argument, &plan.config).await? {
                    continue;
                }
                match self.plan_emptied(update, argument, &plan).await? {
                    Some(emptied) => plan = emptied,
                    None => kept.extend(&argument.other_path),
                }
            }
            // An update may succeed and leave the field as it was, so only a read ends this.
            removed.remember(&mut declared);
        }
        if plan.changes.is_empty() && !kept.is_empty() {
            let mut wanted = prior.clone();
            kept.into_iter().for_each(|path| wanted.put(path, Value::Null));
            plan.changes = layout.changes(&layout.differences(prior, &wanted), &[]);
            plan.is_not_cleared = true;
        }
        Ok(Prepared { declared, ..plan })
    }

    fn value_in<'a>(&'a self, update: &Update<'a>, argument: &Argument, state: &'a Value) -> &'a Value {
        self.kind.entry.layout.argument_in(update.enforced, &argument.path, state)
    }

    /// Whether the argument has a value that a new resource would not get, and that no other argument stands for.
    async fn is_in_force(
        &self,
        update: &Update<'_>,
        argument: &Argument<'_>,
        config: &Value,
    ) -> Result<bool, ReconcileError> {
        let Argument { slot, path, other: current, .. } = argument;
        let top = path.0.first().map(ToString::to_string).unwrap_or_default();
        let place = &self.kind.provider.catalog.manual.location.arguments;
        if slot.form.is_blank(current) || top == TIMEOUTS || place.contains(&top) {
            return Ok(false);
        }
        let new = unless_invalid(self.plan(None, config).await)?;
        if new.is_some_and(|new| slot.is_same(current, self.value_in(update, argument, &new.state.value))) {
            return Ok(false);
        }
        let mut restored = update.written.clone();
        restored.set_at(path, slot.form.configuration_of(current));
        let problems = self.instance.worker.validate(&self.kind.ty, &restored).await;
        let problems = unless_invalid(problems.map_err(|error| self.refusal(error)))?.unwrap_or_default();
        // A block from a state may conflict with itself, further down.
        let is_beside = |it: &&Diagnostic| it.path.as_ref().is_none_or(|at| at.0.len() <= path.0.len());
        Ok(!problems.iter().filter(is_beside).any(is_conflict))
    }

    /// The plan with the argument empty, if the provider takes that as a reason to clear it in place.
    async fn plan_emptied(
        &self,
        update: &Update<'_>,
        argument: &Argument<'_>,
        plan: &Prepared,
    ) -> Result<Option<Prepared>, ReconcileError> {
        let replacing = |plan: &Prepared| plan.changes.iter().filter(|it| it.requires_replacement).count();
        for empty in empty_values(&argument.slot.form) {
            let (mut written, mut config) = (update.written.clone(), plan.config.clone());
            written.set_at(&argument.path, empty.clone());
            config.set_at(&argument.path, empty);
            let attempt = async {
                self.validate(&written).await?;
                self.plan_change(update, config).await
            };
            let Some(emptied) = unless_invalid(attempt.await)? else { continue };
            let planned = self.value_in(update, argument, &emptied.planned.value);
            if argument.slot.form.is_blank(planned) && replacing(&emptied) <= replacing(plan) {
                return Ok(Some(emptied));
            }
        }
        Ok(None)
    }
}

/// The ways to write "none". No blocks look like an unset field, so by convention one empty block says it.
fn empty_values(form: &Form) -> Vec<Value> {
    let (no_items, no_entries) = (Value::List(Vec::new()), Value::Map(Default::default()));
    match form {
        Form::Plain(Type::List(_) | Type::Set(_)) => vec![no_items],
        Form::Plain(Type::Map(_)) | Form::Map(_) | Form::Object(_) => vec![no_entries],
        Form::Wrapped(_) | Form::List(_) | Form::Set(_) => vec![no_items, Value::List(vec![no_entries])],
        Form::Plain(_) => Vec::new(),
    }
}

/// How both of HashiCorp's SDKs say that two arguments exclude each other.
fn is_conflict(problem: &Diagnostic) -> bool {
    let summary = problem.summary.to_lowercase();
    summary.contains("conflicting") || summary.contains("combination")
}

fn unless_invalid<T>(result: Result<T, ReconcileError>) -> Result<Option<T>, ReconcileError> {
    match result {
        Err(ReconcileError::Invalid(_)) => Ok(None),
        result => result.map(Some),
    }
}
