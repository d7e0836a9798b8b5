//! The searches and the list that the lifecycle asks for.

use super::{Input, ProviderClient, failed};
use crate::{
    api::annotations::MOVED_FROM,
    external::{cloud::Cloud, find::Found, plan::Desired},
    lifecycle::{Listing, Lookup, Phase, ReconcileError, SearchResult},
    plugin::{self, State},
    resolve::Resolver,
    state::{ResourceState, SavedChange, SavedPlan},
};

impl ProviderClient {
    async fn own_search(
        &self,
        cloud: &Cloud,
        input: &Input<'_, '_>,
        basis: &State,
    ) -> Result<Found, plugin::Error> {
        let (intent, object) = (input.facts.intent(), input.facts.object());
        let is_current = |(_, spec): &&(String, String)| {
            intent.is_some_and(|it| it.spec == *spec) && (self.plan.is_none() || *spec == object.spec)
        };
        let hint = self.hints.conflict.as_ref().filter(is_current).map(|(id, _)| id.as_str());
        let found = cloud.search(basis, &object.owner, hint).await?;
        // After a restore, what the journal names may be another's by now.
        let pending = input.stored().filter(|_| intent.is_some_and(|it| it.phase == Phase::Pending));
        match pending.and_then(|stored| stored.create.as_ref()).filter(|create| create.uid == object.uid) {
            Some(create) if !self.hints.crashes_alone => {
                cloud.or_named_in(found, &create.journal, basis).await
            }
            _ => Ok(found),
        }
    }

    /// Searches as the object that this one was moved from would have, with its name as the default.
    async fn former_search(
        &mut self,
        cloud: &Cloud,
        input: &mut Input<'_, '_>,
    ) -> Result<Found, ReconcileError> {
        let Some(from) = self.object.moved(MOVED_FROM) else { return Ok(Found::Impossible) };
        let arguments = match self.arguments(cloud, input).await {
            Err(error) if cloud.kind.entry.find.needs_arguments() => return Err(error),
            arguments => arguments.ok(),
        };
        let (tag, own) = (input.facts.former_tag(), self.desired(input.facts, arguments.as_deref()));
        let basis = cloud.describe(&Desired { object_name: &from.name, tag: tag.clone(), ..own }).await?;
        cloud.search(&basis, &tag.owner, None).await.map_err(failed)
    }

    async fn read_deposed(&mut self, cloud: &Cloud, input: &Input<'_, '_>) -> Result<Found, ReconcileError> {
        let deposed =
            input.facts.intent().and_then(|it| it.deposed.as_deref()).ok_or(ReconcileError::Stale)?;
        let saved = input.loaded.state.as_ref().and_then(|state| state.deposed.as_ref());
        let prior = match saved.filter(|it| it.deposed == *deposed).and_then(|it| it.resource.as_ref()) {
            Some(resource) => cloud.upgrade(resource).await?,
            None => None,
        };
        prior.iter().for_each(|prior| self.redactor.add_sensitive(&cloud.kind.entry.layout, &prior.value));
        let (id, basis) = (&deposed.held.resource.id, self.state.clone().unwrap_or_default());
        let read = match prior {
            Some(prior) => cloud.read(&prior).await,
            None => cloud.by_own_id(id, &basis).await,
        };
        // Some reads go by a name that the new resource has too.
        self.deposed = read.map_err(failed)?.filter(|state| cloud.resource(state).id == *id);
        Ok(Found::These(self.deposed.iter().cloned().collect()))
    }

    pub(super) async fn search_in(
        &mut self,
        cloud: &Cloud,
        lookup: &Lookup,
        mut input: Input<'_, '_>,
    ) -> Result<SearchResult, ReconcileError> {
        let needs_arguments = *lookup == Lookup::Own && cloud.kind.entry.find.needs_arguments();
        let basis = match lookup {
            Lookup::Updated | Lookup::Former | Lookup::Deposed => State::default(),
            _ => self.basis(cloud, &mut input, needs_arguments).await?,
        };
        let found = match lookup {
            Lookup::Own => self.own_search(cloud, &input, &basis).await.map_err(failed)?,
            Lookup::Updated => self.updated_search(cloud, &input).await?,
            Lookup::Former => self.former_search(cloud, &mut input).await?,
            Lookup::Deposed => self.read_deposed(cloud, &input).await?,
            Lookup::Id(id) => Found::These(match self.found_as(cloud, id) {
                Some(state) => vec![state],
                None => cloud.by_given_id(id, &basis).await.map_err(failed)?.into_iter().collect(),
            }),
        };
        Ok(match found {
            Found::These(states) => {
                if states.is_empty() {
                    cloud.confirm_absence().await.map_err(failed)?;
                }
                let candidates =
                    states.iter().map(|state| cloud.candidate(state, &input.facts.tag())).collect();
                self.found.extend(states);
                SearchResult::Found(candidates)
            }
            Found::Several => SearchResult::Several,
            Found::Impossible => SearchResult::Impossible,
        })
    }

    pub(super) async fn list_in(
        &mut self,
        cloud: &Cloud,
        input: Input<'_, '_>,
    ) -> Result<Option<Listing>, ReconcileError> {
        let pending = input.facts.intent().is_some_and(|intent| intent.phase == Phase::Pending);
        let saved = input.stored().and_then(|stored| stored.create.as_ref());
        let create = match pending {
            true => saved.and_then(|saved| saved.plan.unpack(&cloud.kind)),
            false => self.plan.as_ref().map(|plan| (plan.config.clone(), plan.planned.clone())),
        };
        let Some((config, planned)) = create else { return Ok(None) };
        let before = saved.and_then(|saved| saved.listed.clone()).unwrap_or_default();
        let thorough = pending
            || cloud.kind.entry.own_tag_field().is_some() && input.facts.intent().is_none()
            || input.resolver.resolved().is_some_and(|it| it.readopted_parent.is_some());
        let listed = cloud.list((&config, &planned), &before, thorough).await?;
        self.listed = Some(listed.digests);
        let Some(possible) = listed.possible else { return Ok(None) };
        let mut listing = Listing { by_name: listed.by_name, ..Listing::default() };
        for (state, is_alike) in possible {
            let candidate = cloud.candidate(&state, &input.facts.tag());
            let holder =
                input.resolver.index.holder(&cloud.kind.hold_of(&cloud.location(), &candidate.resource.id));
            // What has this object's tag is not made again, even while another object claims it.
            let has_own_tag =
                candidate.tag.as_ref().is_some_and(|tag| tag.owner == input.facts.object().owner);
            if holder.is_none_or(|holder| has_own_tag && holder != self.object.key) {
                if is_alike { &mut listing.alike } else { &mut listing.unlike }.push(candidate);
                self.found.push(state);
            }
        }
        Ok(Some(listing))
    }

    async fn updated_search(&self, cloud: &Cloud, input: &Input<'_, '_>) -> Result<Found, ReconcileError> {
        let unpack = |change: &SavedChange<ResourceState, SavedPlan>| {
            let (plan, prior) = (change.planned.plan.as_ref()?, change.planned.prior.1.decode(&cloud.kind)?);
            Some((
                prior,
                plan.basis(&cloud.kind)?,
                plan.unpack(&cloud.kind).map(|(config, _)| config).unwrap_or_default(),
            ))
        };
        let held = input.facts.intent().and_then(|intent| intent.phase.held());
        let Some(((prior, planned, config), held)) =
            input.stored().and_then(|it| unpack(it.change.as_ref()?)).zip(held)
        else {
            return Ok(Found::Impossible);
        };
        let held = (&*held.resource.id, self.state.is_some());
        cloud.search_updated((&prior, &planned, &config), held, input.facts).await.map_err(failed)
    }
}
