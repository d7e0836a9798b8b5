//! From one instance in a state to what its manifest will say, or to the reason why it gets none.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    arguments::{Picker, Sensitive, note_unknown},
    findings::{Remarks, Severity},
    provider::{Kind, Provider},
    state::{Instance, Status},
};
use crate::{
    api::Scope,
    catalog::Find,
    schema::{Form, Layout, Path, Role, Segment, Type, Value},
};

/// A resource that gets a manifest.
pub(super) struct Adoptee<'a> {
    pub instance: &'a Instance,
    pub kind: Arc<Kind>,
    pub state: Value,
    pub arguments: Value,
    /// Empty for one that is found by its arguments alone.
    pub external_name: String,
    /// Whether it is unfit to be managed as it is.
    pub observe_only: bool,
    pub remarks: Remarks,
}

impl<'a> Adoptee<'a> {
    pub(super) async fn of(
        instance: &'a Instance,
        provider: &mut Provider,
        scope: Scope,
        has_dependants: bool,
    ) -> Result<Self, String> {
        let kind = provider.kind(&instance.ty, scope)?;
        let state = provider.state(&kind, instance).await?;
        let (block, layout, mut remarks) = (&kind.ty.schema.block, &kind.entry.layout, Remarks::default());
        note_unknown(block, &instance.attributes, "", &mut remarks);
        let arguments =
            Picker { has_dependants, remarks: &mut remarks }.arguments(&kind.entry, block, &state);
        let sensitive = Sensitive::of(instance, layout, &state);
        let external_name = match instance.is_inline() {
            true => kind.entry.name_of(&state).unwrap_or_default(),
            false => external_name(&kind, &state)?,
        };
        let exposed = sensitive.exposed(layout, &arguments);
        if sensitive.shows_in(&external_name.as_str().into())
            || kind.essential.iter().any(|it| exposed.contains(it))
        {
            return Err("its name, id or location is sensitive, and a manifest would have to show it".into());
        }
        let mut adoptee =
            Self { instance, kind, state, arguments, external_name, observe_only: false, remarks };
        adoptee.withhold(exposed);
        if let Err(problem) = adoptee.make_valid(provider).await {
            adoptee.only_observe(&format!("{problem}; fix that, then remove managementPolicies"));
        }
        if instance.status == Status::Tainted {
            adoptee.only_observe("it is tainted, so its create may not have finished; check it, then remove managementPolicies");
        }
        if instance.status == (Status::Inline { observe_only: true }) {
            adoptee.only_observe("the resource that it is a part of does");
        }
        Ok(adoptee)
    }

    /// Takes out the secrets that no `...SecretRef` can carry, and notes those that are no arguments.
    fn withhold(&mut self, exposed: BTreeSet<String>) {
        let (layout, mut unfit) = (&self.kind.entry.layout, BTreeSet::new());
        layout.walk(&self.arguments, &Path::default(), &mut |slot, path, value| {
            if let (true, Form::Plain(Type::Map(_)), Value::Map(entries)) = (slot.secret, &slot.form, value)
                && !entries.keys().all(|key| is_secret_key(key))
            {
                unfit.extend(path.0.first().map(Segment::to_string));
            }
        });
        for (names, reason) in [
            (exposed, "it holds something sensitive, and cannot come from a Secret"),
            (unfit, "it is sensitive, and has keys that a Secret cannot have"),
        ] {
            for name in names {
                self.arguments.set(&name, Value::Null);
                self.remarks.lost(&name, reason);
            }
        }
        for (path, _) in secret_outputs(layout, &self.state) {
            self.remarks.left_out(
                &path.to_string(),
                "the cloud may never show this secret again; --secrets-file keeps a copy",
            );
        }
    }

    async fn make_valid(&mut self, provider: &mut Provider) -> Result<(), String> {
        let complete = self.kind.entry.layout.check_required(&self.arguments, "spec.forProvider");
        complete.map_err(|error| format!("it lacks {}", error.field))?;
        provider.trim(&self.kind, &mut self.arguments, &mut self.remarks).await
    }

    fn only_observe(&mut self, reason: &str) {
        self.observe_only = true;
        self.remarks.0.insert((Severity::Warning, format!("it only observes, because {reason}")));
    }
}

/// What the operator itself would write, and so what it looks a resource up by.
fn external_name(kind: &Kind, state: &Value) -> Result<String, String> {
    let entry = &kind.entry;
    // A kind with a name is looked for in its own way and never by id, so these would be created a second time.
    let is_unsearchable = !entry.find.is_by_name() || matches!(entry.find, Find::Conflict { .. });
    match entry.name_of(state).unwrap_or_else(|| entry.id_of(state, None)) {
        _ if entry.naming_argument.is_some() && is_unsearchable => {
            Err("Holdfast cannot look this kind up by its name, so it cannot adopt one".into())
        }
        none if none == "-" => Err("it has no id; refresh the state".into()),
        name => Ok(name),
    }
}

/// Whether Kubernetes takes it as a key of a Secret.
pub(super) fn is_secret_key(key: &str) -> bool {
    (1..=253).contains(&key.len()) && key.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
}

/// The secrets that the cloud made. Many it shows only once, so that the state has the only copy.
pub(super) fn secret_outputs<'a>(layout: &'a Layout, state: &'a Value) -> Vec<(Path, &'a Value)> {
    let mut outputs = Vec::new();
    layout.walk(state, &Path::default(), &mut |slot, path, value| {
        outputs.extend(
            (slot.secret && slot.role == Role::Output && !value.is_empty()).then(|| (path.clone(), value)),
        );
    });
    outputs
}
