//! Where an update may leave a resource: under a new name, or as a new revision.

use super::{cloud::Cloud, find::Found};
use crate::{
    catalog::{Find, Revisions, fill},
    lifecycle::Facts,
    plugin::{Error, State},
    schema::Value,
};

impl Cloud {
    pub fn revisions(&self) -> Option<&Revisions> {
        self.kind.provider.catalog.manual.revisions.get(&self.kind.ty.name)
    }

    /// Whether applying `planned` may give the resource another id. Few plans say so outright.
    pub fn may_change_id(&self, prior: &State, planned: &State) -> bool {
        let id = Value::from(self.resource(prior).id);
        let mut names = self.kind.ty.schema.block.fields.keys();
        self.revisions().is_some()
            || self.renamed_id(prior, planned).is_some()
            || self.key(&planned.value).zip(self.key(&prior.value)).is_some_and(|(new, old)| new != old)
            || names.any(|name| {
                name != "id" && *prior.value.get(name) == id && !planned.value.get(name).is_known()
            })
    }

    /// The id with each changed argument that is a part of it replaced, as in an ARN or a path.
    fn renamed_id(&self, prior: &State, planned: &State) -> Option<String> {
        let id = self.resource(prior).id;
        let inputs = || self.kind.entry.layout.slots.iter().filter(|slot| slot.role.is_input());
        let renamed = |part: &str| {
            let slot = inputs()
                .find(|slot| !part.is_empty() && prior.value.get(&slot.name).as_str() == Some(part))?;
            planned.value.get(&slot.name).as_str()
        };
        let parts = id.split_inclusive(SEPARATORS).map(|piece| {
            let part = piece.trim_end_matches(SEPARATORS);
            format!("{}{}", renamed(part).unwrap_or(part), &piece[part.len()..])
        });
        Some(renamed(&id).map_or_else(|| parts.collect(), String::from)).filter(|new: &String| *new != id)
    }

    /// What an update from `prior` to `planned` has left besides the `held` resource, of which `is_there` says whether
    /// it still exists. It is impossible to say where a search that finds nothing proves nothing.
    pub async fn search_updated(
        &self,
        (prior, planned, config): (&State, &State, &Value),
        (held, is_there): (&str, bool),
        facts: &Facts<'_>,
    ) -> Result<Found, Error> {
        let owner = &facts.object().owner;
        if self.resource(prior).id != held {
            // The new one is known. The update may have stopped before it removed the old.
            return Ok(Found::These(self.read(prior).await?.into_iter().collect()));
        }
        let found = match (self.revisions(), self.renamed_id(prior, planned)) {
            (Some(revisions), _) => self.query(&revisions.latest, planned, Some(owner)).await?,
            (None, _) if self.kind.entry.find.is_by_name() => self.search(planned, owner, None).await?,
            (None, Some(id)) => Found::These(self.by_id(&id, planned).await?.into_iter().collect()),
            (None, None) => match self.search(planned, owner, None).await? {
                Found::These(states) if !facts.is_searchable() && states.len() <= usize::from(is_there) => {
                    let others: Vec<_> =
                        states.into_iter().filter(|it| self.resource(it).id != held).collect();
                    if others.is_empty() { Found::Impossible } else { Found::These(others) }
                }
                found => found,
            },
        };
        let Found::These(states) = found else { return Ok(found) };
        let (layout, mut updated) = (&self.kind.entry.layout, Vec::new());
        for mut state in states.into_iter().filter(|state| self.resource(state).id != held) {
            // A revision from long ago carries the same tag.
            if is_there
                && matches!(self.kind.entry.find, Find::Tagged(_))
                && !self.is_as_planned(&state, config).await
            {
                continue;
            }
            // No read shows a secret, and the update may not have come as far as changing one.
            layout
                .secrets(&prior.value)
                .into_iter()
                .for_each(|(path, secret)| state.value.put(&path, secret.clone()));
            updated.push(state);
        }
        Ok(Found::These(updated))
    }

    /// A failed plan does not rule the resource out.
    async fn is_as_planned(&self, state: &State, config: &Value) -> bool {
        let differences = |planned: State| self.kind.entry.layout.differences(&state.value, &planned.value);
        self.plan(Some(state), config).await.map_or(true, |planned| differences(planned.state).is_empty())
    }

    /// The cloud's operation that makes a revision, and the reply in which it would have named this one.
    pub fn reply_naming(&self, revision: &State) -> Option<(String, serde_json::Value)> {
        let Revisions { operation, reply, .. } = self.revisions()?;
        Some((operation.clone(), fill(reply, self.scope(&revision.value))?.to_manifest()))
    }
}

const SEPARATORS: [char; 4] = ['/', ':', ',', '|'];
