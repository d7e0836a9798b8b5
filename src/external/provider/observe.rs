//! Reading the held resource, and planning.

use super::{Input, ProviderClient, failed};
use crate::{
    external::plan::Prepared,
    external::{cloud::Cloud, plan::summarise_plan},
    lifecycle::{Creation, Diff, Goal, Plan, ReadResult, ReconcileError},
    plugin::State,
    resolve::Resolver,
    schema::Declared,
};

impl ProviderClient {
    pub(super) async fn read_in(
        &mut self,
        cloud: &Cloud,
        mut input: Input<'_, '_>,
    ) -> Result<ReadResult, ReconcileError> {
        let (kind, facts, stored) = (&cloud.kind, input.facts, input.stored());
        let resource = stored.and_then(|stored| stored.resource.as_ref());
        let prior = match input.unsaved.or(resource) {
            Some(resource) => cloud.upgrade(resource).await?,
            None => None,
        };
        prior.iter().for_each(|prior| self.redactor.add_sensitive(&kind.entry.layout, &prior.value));
        self.state = match prior {
            Some(prior) => cloud.read_in_time(&prior, facts).await.map_err(failed)?,
            None => self.rebuild(cloud, &mut input).await?,
        };
        if self.state.is_some() && facts.awaits_absence() && cloud.read_is_an_echo().await {
            // The state was all that there was of it.
            self.state = None;
        }
        let Some(state) = &self.state else {
            return cloud.confirm_absence().await.map(|()| ReadResult::Missing).map_err(failed);
        };
        self.redactor.add_sensitive(&kind.entry.layout, &state.value);
        let is_stored = stored.is_some_and(|it| it.uid == facts.object().uid)
            && resource.is_some_and(|it| it.is_like(kind, state));
        Ok(ReadResult::Present { candidate: cloud.candidate(state, &facts.tag()), is_stored })
    }

    /// Reads the held resource with nothing but its id and the spec.
    async fn rebuild(
        &mut self,
        cloud: &Cloud,
        input: &mut Input<'_, '_>,
    ) -> Result<Option<State>, ReconcileError> {
        let Some(held) = input.facts.intent().and_then(|intent| intent.phase.held()) else { return Ok(None) };
        // The arguments that no read returns come from the spec, so wait for them unless it is too late to matter.
        let basis = self.basis(cloud, input, !self.object.is_deleting()).await?;
        // Selectors can see what they chose once there is a state.
        input.resolver.reset();
        match self.found_as(cloud, &held.resource.id) {
            Some(state) => Ok(Some(state)),
            None => cloud.by_own_id(&held.resource.id, &basis).await.map_err(failed),
        }
    }

    pub(super) async fn plan_in(
        &mut self,
        cloud: &Cloud,
        goal: Goal,
        mut input: Input<'_, '_>,
    ) -> Result<Plan, ReconcileError> {
        let facts = input.facts;
        if goal == Goal::Create {
            let arguments = self.arguments(cloud, &mut input).await?;
            let mut desired = self.desired(facts, Some(&arguments));
            let name = format!("{}-{}", desired.object_name, desired.tag.incarnation());
            if facts.intent().is_some_and(|it| it.deposed.is_some()) && cloud.kind.entry.may_make_up_name() {
                // The deposed resource still has the usual name.
                (desired.external_name, desired.object_name) = (None, &name);
            }
            let plan = cloud.plan_create(&desired).await?;
            let Prepared { config, planned, .. } = self.plan.insert(plan);
            return Ok(Plan::Create(Creation {
                key: cloud.key(&planned.value),
                likeness: cloud.likeness(config),
                untagged: cloud.kind.entry.own_tag_field().is_some_and(|field| field.read(config).is_none()),
                readopted_parent: arguments.resolved.readopted_parent.clone(),
            }));
        }
        // An object that only observes holds nothing, and plans against what its search found.
        self.state = self.state.take().or_else(|| self.found.first().cloned());
        let prior = self.state.clone().ok_or(ReconcileError::Stale)?;
        if goal == Goal::BeforeDelete {
            let applied = input.stored().map(|it| it.declared.clone()).unwrap_or_default();
            self.plan = cloud.plan_before_delete(&self.object.spec.for_provider, &prior, &applied).await?;
            return Ok(self.plan.as_ref().map_or(Plan::NoChange, |plan| summarise_plan(plan, &[])));
        }
        let spec = &facts.object().spec;
        if goal == Goal::Untag {
            return Ok(summarise_plan(self.plan.insert(cloud.plan_untag(&prior).await?), &[spec, ""]));
        }
        let (arguments, none) = (self.arguments(cloud, &mut input).await?, Declared::new());
        let (desired, applied) =
            (self.desired(facts, Some(&arguments)), input.stored().map_or(&none, |it| &it.declared));
        let plan = cloud.plan_update(&desired, &prior, applied, goal == Goal::Repair).await?;
        let diff = match summarise_plan(self.plan.insert(plan), &[spec, &arguments.secret_versions.join(",")])
        {
            Plan::Replace(diff) => diff,
            plan => return Ok(plan),
        };
        let (entry, id) = (&cloud.kind.entry, cloud.resource(&prior).id);
        let keeps_id =
            entry.layout.slots.iter().any(|slot| arguments.enforced.get(&slot.name).as_str() == Some(&id));
        let diff = Diff { keeps_id, ..diff };
        Ok(if entry.is_revision(&diff.fields) { Plan::Revise(diff) } else { Plan::Replace(diff) })
    }
}
