//! A provider process that belongs to neither tool. It reads an account, and makes the outside changes.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use holdfast::plugin::{Binary, Launch, Planned, Schemas, State, Worker};
use holdfast::schema::{Role, Value};
use holdfast_e2e::{cloud::Cloud, host::Run, proxy::Proxy};

use crate::edits::drifted;
use crate::resource::Resource;

pub struct Console(Worker);

impl Console {
    pub async fn open(cloud: &impl Cloud, binary: &Binary, schemas: &Arc<Schemas>) -> Result<Self> {
        let config = Value::from_json(&cloud.settings(), &schemas.provider().ty())?;
        let mut env = Proxy::shared().await?.environment()?;
        env.extend([("HOME", Run::current()?.scratch().display().to_string()), ("GOGC", "400".into())]);
        let env = env.into_iter().map(|(name, value)| (name.into(), value)).collect();
        Ok(Self(Worker::start(binary, Arc::clone(schemas), Launch { config, env, sandbox: None }).await?))
    }

    /// What the cloud holds for the resource that a tool describes as `known`.
    pub async fn read(&self, resource: &Resource, known: &Value) -> Result<Value> {
        Ok(self
            .0
            .read(&resource.ty, &state(resource, known))
            .await?
            .context("the cloud does not have it")?
            .value)
    }

    /// Whether a configuration is valid, and can be reached from `held` without a replacement.
    pub async fn can_update(&self, resource: &Resource, held: &Value, config: &Value) -> bool {
        let is_valid = resource.layout().check_required(config, "").is_ok()
            && self.0.validate(&resource.ty, config).await.is_ok_and(|problems| problems.is_empty());
        let prior = state(resource, held);
        is_valid
            && self.plan(resource, Some(&prior), config).await.is_ok_and(|it| !replaces(resource, held, &it))
    }

    /// What a new resource with this configuration would have, as far as the provider knows beforehand.
    pub async fn defaults(&self, resource: &Resource, config: &Value) -> Result<Value> {
        Ok(self.plan(resource, None, config).await?.state.value)
    }

    /// The configuration and the plan that change one argument of `held` in place, if the provider has such a plan.
    pub async fn plan_drift(
        &self,
        resource: &Resource,
        held: &Value,
        name: &str,
    ) -> Option<(Value, Planned)> {
        let inputs = resource.layout().slots.iter().filter(|slot| slot.role != Role::Output);
        let mut config: Value =
            inputs.map(|it| (&it.name, it.form.configuration_of(held.get(&it.name)))).collect();
        if let Some((field, shown)) =
            resource.entry.tag_field.as_ref().and_then(|it| Some((it, it.shown_in.as_ref()?)))
        {
            config.set(&field.field, held.get(shown).clone());
        }
        config.set(name, drifted(resource.layout().slot(name)?, config.get(name))?);
        let problems = self.0.validate(&resource.ty, &config).await.ok()?;
        let planned = self.plan(resource, Some(&state(resource, held)), &config).await.ok()?;
        let is_valid =
            !problems.iter().any(|it| it.path.as_ref().is_some_and(|path| path.to_string() == name));
        (is_valid && !replaces(resource, held, &planned)).then_some((config, planned))
    }

    pub async fn drift(&self, resource: &Resource, held: &Value, name: &str) -> Result<()> {
        let (config, planned) = self.plan_drift(resource, held, name).await.context("it has no plan")?;
        let prior = state(resource, held);
        let applied = self.0.apply(&resource.ty, Some(&prior), Some(&planned.state), &config, None).await?;
        ensure!(applied.errors.is_empty(), "{}", applied.errors);
        Ok(())
    }

    async fn plan(&self, resource: &Resource, prior: Option<&State>, config: &Value) -> Result<Planned> {
        let proposed = resource.ty.schema.block.propose(prior.map_or(&Value::Null, |it| &it.value), config);
        Ok(self.0.plan(&resource.ty, prior, &proposed, config).await?)
    }
}

fn state(resource: &Resource, value: &Value) -> State {
    State { value: resource.ty.schema.block.conform(value.clone()), ..State::default() }
}

fn replaces(resource: &Resource, held: &Value, planned: &Planned) -> bool {
    let differences = resource.layout().differences(held, &planned.state.value);
    resource
        .layout()
        .changes(&differences, &planned.requires_replace)
        .iter()
        .any(|it| it.requires_replacement)
}
