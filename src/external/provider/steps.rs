//! Each step, as the step loop calls it.

use std::{collections::BTreeSet, sync::Arc};

use super::{Input, ProviderClient, failed};
use crate::{
    external::{
        apply::Apply,
        client::ExternalClient,
        cloud::Cloud,
        location::{check_location, location_arguments},
        plan::Prepared,
    },
    lifecycle::{
        Goal, Kind, Listing, Location, Lookup, Operation, Plan, ReadResult, ReconcileError, SearchResult,
    },
    resolve::KubeResolver,
    schema::Declared,
    state::{PlannedChange, ProviderState, ResourceState, SavedChange, SavedCreate, SavedPlan, Sender},
};

impl ExternalClient for ProviderClient {
    type Resolver = KubeResolver;
    type Resource = ResourceState;
    type Plan = SavedPlan;
    type Apply = Apply;

    async fn locate(&mut self, input: Input<'_, '_>) -> Result<Location, ReconcileError> {
        let (config, kind) = (self.config.clone()?, Arc::clone(&self.object.kind));
        if !Arc::ptr_eq(&config.provider, &kind.provider) {
            // The provider's version is changing, and the config's controller will wake us.
            return Err(ReconcileError::Stale);
        }
        let place = location_arguments(input.facts, input.resolver).await?;
        check_location(&kind, &config, &place)?;
        let instance = match self.hints.isolated {
            true => self.instances.isolated(&config).await?,
            false => self.instances.shared(&config).await?,
        };
        self.redactor.merge(&instance.redactor);
        let cloud = self.cloud.insert(Cloud::new(kind, config, instance, &place));
        cloud.external_name.clone_from(&input.facts.object().external_name);
        Ok(cloud.location())
    }

    async fn search(
        &mut self,
        lookup: &Lookup,
        input: Input<'_, '_>,
    ) -> Result<SearchResult, ReconcileError> {
        let cloud = self.cloud()?;
        cloud
            .instance
            .unless_failing(&cloud.kind, Box::pin(self.search_in(&cloud, lookup, input)))
            .await
            .map_err(failed)?
    }

    async fn list(&mut self, input: Input<'_, '_>) -> Result<Option<Listing>, ReconcileError> {
        let cloud = self.cloud()?;
        if let Some(kind) = input.resolver.index.unlisted(|other| other.ty.name == cloud.kind.ty.name) {
            return Err(ReconcileError::NotYet(format!("waiting for the list of {kind}")));
        }
        self.listed = None;
        let listing = cloud.instance.unless_failing(&cloud.kind, Box::pin(self.list_in(&cloud, input))).await;
        Ok(listing.map_err(failed).flatten().unwrap_or_else(|error| {
            tracing::info!("cannot list {}: {}", cloud.kind.ty.name, self.redactor.clean(&error.to_string()));
            None
        }))
    }

    async fn read(&mut self, input: Input<'_, '_>) -> Result<ReadResult, ReconcileError> {
        let cloud = self.cloud()?;
        cloud
            .instance
            .unless_failing(&cloud.kind, Box::pin(self.read_in(&cloud, input)))
            .await
            .map_err(failed)?
    }

    async fn plan(&mut self, goal: Goal, input: Input<'_, '_>) -> Result<Plan, ReconcileError> {
        let cloud = self.cloud()?;
        cloud
            .instance
            .unless_failing(&cloud.kind, Box::pin(self.plan_in(&cloud, goal, input)))
            .await
            .map_err(failed)?
    }

    async fn prepare(&mut self, operation: Operation, input: Input<'_, '_>) -> Result<Apply, ReconcileError> {
        if matches!(operation, Operation::Destroy | Operation::DestroyDeposed | Operation::Untag)
            || self.plan.is_none()
            || self.object.is_deleting()
        {
            self.redactor.merge(&input.resolver.all_secrets().await);
        }
        input
            .stored()
            .and_then(|stored| self.saved_apply(operation, input.facts.kind(), stored))
            .ok_or(ReconcileError::Stale)
    }

    fn last_read(&self) -> Option<ResourceState> {
        Some(ResourceState::new(&self.object.kind, self.state.as_ref()?))
    }

    fn found(&self, id: &str) -> Option<ResourceState> {
        let cloud = self.cloud.as_ref()?;
        Some(ResourceState::new(&cloud.kind, self.found.iter().find(|state| cloud.resource(state).id == id)?))
    }

    fn listed(&self) -> Option<BTreeSet<String>> {
        self.listed.clone()
    }

    fn create_plan(&self) -> Result<(SavedPlan, Declared), ReconcileError> {
        self.saved_plan().map(|(saved, plan)| (saved, plan.declared.clone()))
    }

    fn change_plan(
        &self,
        operation: Operation,
    ) -> Result<PlannedChange<ResourceState, SavedPlan>, ReconcileError> {
        let prior = if operation == Operation::DestroyDeposed { &self.deposed } else { &self.state };
        let (cloud, prior) = (self.cloud()?, prior.as_ref().ok_or(ReconcileError::Stale)?);
        let destroys = matches!(operation, Operation::Destroy | Operation::DestroyDeposed);
        let (saved, plan) = (!destroys).then(|| self.saved_plan()).transpose()?.unzip();
        Ok(PlannedChange {
            prior: (cloud.resource(prior).id, ResourceState::new(&cloud.kind, prior)),
            declared: plan.map(|plan| plan.declared.clone()).unwrap_or_default(),
            may_change_id: operation == Operation::Update
                && plan.is_some_and(|it| cloud.may_change_id(prior, &it.planned)),
            knows_reply: cloud.revisions().is_some(),
            plan: saved,
        })
    }

    fn reply_naming(&self, id: &str) -> Option<(String, serde_json::Value)> {
        let cloud = self.cloud.as_ref()?;
        cloud.reply_naming(self.found.iter().find(|state| cloud.resource(state).id == id)?)
    }

    fn can_replay(&self, plan: &SavedPlan, is_only_write: bool) -> bool {
        let kind = &self.object.kind;
        (kind.entry.notes.replay || (is_only_write && kind.entry.notes.no_replay.is_none()))
            && plan.planned.is_current(kind)
            && self.config.as_ref().map_or(true, |it| it.is_gated())
    }

    fn reset(&mut self) {
        (self.state, self.plan, self.listed) = (None, None, None);
        self.found.clear();
    }
}

impl ProviderClient {
    /// An operation runs exactly what was saved for it.
    fn saved_apply(&self, operation: Operation, traits: Kind, stored: &ProviderState) -> Option<Apply> {
        let (kind, intent) = (&self.object.kind, stored.intent.clone());
        let (sender, prior, plan, journal) = if matches!(operation, Operation::Create | Operation::Replay) {
            let SavedCreate { plan, journal, .. } = stored.create.as_ref()?;
            (Sender::Create(intent.clone().into()), None, Some(plan), journal)
        } else {
            let SavedChange { id, planned, journal, .. } = stored.change.as_ref()?;
            (Sender::Change(id.clone()), Some(planned.prior.1.decode(kind)?), planned.plan.as_ref(), journal)
        };
        let plan = match plan {
            Some(plan) => Some(plan.unpack(kind)?),
            None => None,
        };
        let (cloud, mut redactor) = (self.cloud.clone()?, self.redactor.clone());
        plan.iter().for_each(|(config, _)| redactor.add_sensitive(&kind.entry.layout, config));
        Some(Apply {
            operation,
            intent,
            kind: traits,
            sender,
            cloud,
            prior,
            plan,
            journal: journal.clone(),
            redactor,
        })
    }

    fn saved_plan(&self) -> Result<(SavedPlan, &Prepared), ReconcileError> {
        let plan = self.plan.as_ref().ok_or(ReconcileError::Stale)?;
        let saved = SavedPlan::new(&self.object.kind, &plan.config, &plan.planned);
        Ok((saved.map_err(|error| ReconcileError::Failed(format!("cannot store the plan: {error}")))?, plan))
    }
}
