//! Planning the update that goes before a delete.

use super::{cloud::Cloud, plan::Prepared};
use crate::{
    lifecycle::ReconcileError,
    plugin::State,
    schema::{Declared, Path, Segment, Value},
};

impl Cloud {
    /// Plans the arguments that govern the delete and nothing else, if any differs. Only values that `for_provider`
    /// spells out count, since what it refers to may be gone already.
    pub async fn plan_before_delete(
        &self,
        for_provider: &serde_json::Value,
        prior: &State,
        applied: &Declared,
    ) -> Result<Option<Prepared>, ReconcileError> {
        let entry = &self.kind.entry;
        let Ok(wanted) = entry.layout.read(for_provider, "") else { return Ok(None) };
        let changes = entry.delete_arguments(&wanted.value, &prior.value, applied);
        if changes.is_empty() {
            return Ok(None);
        }
        let mut current = prior.value.clone();
        let (mut config, mut asked) = (Value::Null, Declared::new());
        self.fill_required(&mut config, prior);
        for (path, value) in changes {
            let names: Path = path.0.iter().filter(|it| matches!(it, Segment::Name(_))).cloned().collect();
            asked.insert(names.to_string());
            current.put(&path, value);
            if let Some(Segment::Name(top)) = path.0.first()
                && let Some(slot) = entry.layout.slot(top)
            {
                config.set(top, slot.form.configuration_of(current.get(top)));
            }
        }
        if let Some(tag) = &entry.tag_field {
            config.set(&tag.field, prior.value.get(&tag.field).clone());
        }
        let planned = match self.plan_only(prior, config, &asked).await {
            // A value that the provider refuses must not keep the delete from being tried.
            Err(ReconcileError::Invalid(_)) => return Ok(None),
            planned => planned?,
        };
        asked.extend(applied.iter().cloned());
        Ok(Some(Prepared { declared: asked, ..planned }))
    }
}
