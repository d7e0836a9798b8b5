//! Looking for a resource. Only a read can show that one exists: an import of nothing succeeds too.

use tokio::time::timeout;

use super::{
    apply::create_token,
    cloud::Cloud,
    reread::{NEVER_MADE, outranks_import},
};
use crate::{
    catalog::{CreateEffect, Find},
    lifecycle::{CreateIntent, Facts, ReconcileError},
    plugin::{Error, ImportBy, State},
    schema::Value,
    state::ResourceState,
};

/// The result of a search that did not fail.
pub enum Found {
    These(Vec<State>),
    Several,
    Impossible,
}

impl Found {
    pub fn is_nothing(&self) -> bool {
        match self {
            Self::These(states) => states.is_empty(),
            Self::Several => false,
            Self::Impossible => true,
        }
    }
}

impl Cloud {
    /// Searches in the kind's own way for the resource that `basis` describes. `hint` is an id that the cloud
    /// named in an error.
    pub async fn search(&self, basis: &State, owner: &str, hint: Option<&str>) -> Result<Found, Error> {
        let scope = self.scope(&basis.value);
        let one = |state: Option<State>| Found::These(state.into_iter().collect());
        Ok(match (&self.kind.entry.find, hint) {
            (Find::Import(id), _) if let Some(id) = id.render(scope) => one(self.by_id(&id, basis).await?),
            (Find::Read(id), _) if let Some(id) = id.render(scope) => {
                one(self.read(&self.with_id(self.seed(basis), &id)).await?)
            }
            (Find::Identity(names), _) => {
                one(self.import(ImportBy::Identity(Find::identity(names, scope)), self.seed(basis)).await?)
            }
            (Find::Unique(query), _) => self.query(query, basis, None).await?,
            (Find::Tagged(query), _) => self.query(query, basis, Some(owner)).await?,
            (Find::Never, _) | (_, None) => Found::Impossible,
            (Find::Import(_) | Find::Read(_) | Find::Conflict { .. }, Some(id)) => {
                one(self.by_id(id, basis).await?)
            }
        })
    }

    /// Whether the list, or the search for the tag of `owner`, shows the resource with this id. There is no answer if
    /// it fails.
    pub async fn search_shows(&self, id: &str, state: &State, owner: &str) -> Option<bool> {
        if self.kind.entry.list.is_some() {
            return self
                .instance
                .unless_failing(&self.kind, Box::pin(self.list_shows(id, state)))
                .await
                .ok()?;
        }
        match self
            .instance
            .unless_failing(&self.kind, Box::pin(self.search(state, owner, None)))
            .await
            .ok()?
        {
            Ok(Found::These(states)) => Some(states.iter().any(|state| self.is_named(state, id))),
            _ => None,
        }
    }

    /// Finds the resource with this id or external name. The kind's own search comes first, since not every id can be
    /// imported.
    pub async fn by_name(&self, id: &str, basis: &State) -> Result<Option<State>, Error> {
        if self.kind.entry.find.is_by_name()
            && let Ok(Found::These(states)) = self.search(basis, "", None).await
            && let Some(state) = states.into_iter().find(|state| self.is_named(state, id))
        {
            return Ok(Some(state));
        }
        self.by_id(&self.whole_id(id, basis), basis).await
    }

    pub fn is_named(&self, state: &State, id: &str) -> bool {
        let resource = self.resource(state);
        resource.id == id || resource.name == id
    }

    /// A stored state, upgraded by the provider if another version wrote it.
    pub async fn upgrade(&self, stored: &ResourceState) -> Result<Option<State>, ReconcileError> {
        if stored.is_current(&self.kind) {
            return Ok(stored.decode(&self.kind));
        }
        let value = self.instance.worker.upgrade(&self.kind.ty, stored.schema_version, &stored.value).await;
        let failed = |error| {
            ReconcileError::Failed(format!(
                "cannot upgrade the state that version {} wrote: {error}",
                stored.provider_version
            ))
        };
        Ok(Some(stored.with(&self.kind, value.map_err(failed)?)))
    }

    /// Reads the resource with this id, of which there is no state.
    pub async fn by_id(&self, id: &str, basis: &State) -> Result<Option<State>, Error> {
        if self.kind.entry.effects.create == CreateEffect::Takes {
            // Such a kind borrows the importer of another, which may crash the provider.
            return self.read(&self.with_id(self.seed(basis), id)).await;
        }
        let manual = &self.kind.provider.catalog.manual;
        let elsewhere = manual
            .location
            .region
            .as_ref()
            .is_some_and(|it| self.facts.get(it) != self.instance.facts.get(it));
        let suffix = manual
            .import_suffix
            .as_ref()
            .filter(|_| elsewhere)
            .and_then(|it| it.render(self.scope(&basis.value)));
        let by = ImportBy::Id(format!("{id}{}", suffix.unwrap_or_default()));
        self.import(by, self.with_id(self.seed(basis), id)).await
    }

    /// The resource as the cloud shows it now.
    pub async fn read(&self, state: &State) -> Result<Option<State>, Error> {
        self.read_with(state, None).await
    }

    /// The first read of what a create has made. The provider has just read that itself, so the gate answers the
    /// requests that it repeats.
    async fn read_created(&self, state: &State, intent: &CreateIntent) -> Result<Option<State>, Error> {
        let token = create_token(intent);
        let rereading = self.instance.listener.as_ref().and_then(|listener| listener.reread(&token));
        self.read_with(state, rereading.as_ref().and_then(|_| self.meta(&token)).as_ref()).await
    }

    async fn read_with(&self, state: &State, meta: Option<&Value>) -> Result<Option<State>, Error> {
        match self.instance.worker.read_with(&self.kind.ty, state, meta).await {
            Err(error) if self.says(&error, None) => Ok(None),
            result => Ok(result?.filter(|state| !self.kind.entry.is_deleted(&state.value))),
        }
    }

    /// The same, within the time that the lifecycle gives a read after a create or a delete.
    pub async fn read_in_time(&self, state: &State, facts: &Facts<'_>) -> Result<Option<State>, Error> {
        match (facts.read_limit(), facts.read_patience()) {
            (Some(limit), _) if let Some(intent) = facts.intent().filter(|_| facts.has_unsaved_outcome()) => {
                timeout(limit, self.read_created(state, intent)).await.unwrap_or(Ok(None))
            }
            (Some(limit), _) => timeout(limit, self.read(state)).await.unwrap_or(Ok(None)),
            (_, Some(limit)) => timeout(limit, self.read(state)).await.unwrap_or(Ok(Some(state.clone()))),
            _ => self.read(state).await,
        }
    }

    /// Fails if a read may have missed a resource only because the credentials were refused.
    pub async fn confirm_absence(&self) -> Result<(), Error> {
        let Some(source) = &self.kind.provider.catalog.manual.confirm_absence else { return Ok(()) };
        self.instance.worker.read_data(source, Value::Map(Default::default())).await.map(drop)
    }

    /// Whether the kind's read only hands back the state that it is given, as for a random name or a private
    /// key. It shows by finding a resource that was never made. A kind that can be searched for really reads.
    pub async fn read_is_an_echo(&self) -> bool {
        if !matches!(self.kind.entry.find, Find::Never) {
            return false;
        }
        let made_up = self.with_id(self.seed(&State::default()), NEVER_MADE);
        let is_unchanged =
            |state: State| self.kind.entry.layout.differences(&made_up.value, &state.value).is_empty();
        self.read(&made_up).await.ok().flatten().is_some_and(is_unchanged)
    }

    /// An import leaves the arguments empty, which would plan a false replacement, so they come from `seed`.
    /// Some kinds import by another id than their own, or not at all; the seed alone is then read.
    pub(super) async fn import(&self, by: ImportBy, seed: State) -> Result<Option<State>, Error> {
        let mut state = match self.instance.worker.import(&self.kind.ty, by).await {
            Ok(Some(imported)) => imported,
            Ok(None) | Err(Error::Rejected(_)) => return self.read(&seed).await,
            Err(error) => return Err(error),
        };
        let place = &self.kind.provider.catalog.manual.location.arguments;
        for name in self.kind.ty.schema.block.fields.keys() {
            let seeded = seed.value.get(name);
            if !seeded.is_null()
                && (outranks_import(name, seeded, state.value.get(name)) || place.contains(name))
            {
                state.value.set(name, seeded.clone());
            }
        }
        self.read(&state).await
    }

    /// What to read from: no tag, lest a read that leaves it untouched should seem to have found ours, and
    /// nothing that the provider computed for some other resource.
    pub(super) fn seed(&self, basis: &State) -> State {
        let entry = &self.kind.entry;
        let inputs = entry.layout.slots.iter().filter(|slot| slot.role.is_input());
        let mut value: Value =
            inputs.map(|slot| (&slot.name, basis.value.get(&slot.name).without_unknowns())).collect();
        if let Some(tag) = &entry.tag_field {
            tag.write(&mut value, None);
        }
        for name in &self.kind.provider.catalog.manual.location.arguments {
            if let Some(fact) =
                self.facts.get(name).filter(|it| !it.is_empty() && entry.layout.slot(name).is_some())
            {
                value.set(name, fact.as_str().into());
            }
        }
        State {
            value: self.kind.ty.schema.block.conform(value),
            private: basis.private.clone(),
            identity: None,
        }
    }

    pub(super) fn with_id(&self, mut state: State, id: &str) -> State {
        if self.kind.entry.layout.slot("id").is_some() {
            state.value.set("id", id.into());
        }
        state
    }

    /// Whether the error is the provider's way of saying that there is no such resource.
    pub(super) fn says(&self, error: &Error, also: Option<&String>) -> bool {
        mentions(error, self.kind.provider.catalog.manual.absent.iter().chain(also))
    }
}

pub(super) fn mentions<'a>(error: &Error, mut texts: impl Iterator<Item = &'a String>) -> bool {
    matches!(error, Error::Rejected(_)) && texts.any(|text| error.to_string().contains(text))
}
