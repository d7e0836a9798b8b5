//! One tool at work on one stack.

use futures::future::join_all;
use holdfast_e2e::host::Process;
use holdfast_e2e::prelude::*;
use holdfast_e2e::proxy::Tenant;
use holdfast_e2e::regressions::{Deployed, Part, Stack};
use holdfast_e2e::scenario::Fixture;
use holdfast_e2e::tofu::Tofu;
use holdfast_e2e::wait::eventually_within;

use super::score::{Score, Standing};

/// How many more times OpenTofu may apply once the faults have stopped.
const FURTHER_APPLIES: usize = 5;
/// How long Holdfast may take once the faults have stopped.
const GRACE: Duration = Duration::from_secs(10 * 60);
/// Bounds any other wait. Every case starts at once, and each apply loads its provider's whole schema.
const PATIENCE: Duration = Duration::from_secs(20 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    OpenTofu,
    Holdfast,
}

/// A tool that is about to meet a case.
pub struct Entrant {
    tool: Tool,
    context: TestContext,
    will_be_killed: bool,
}

/// A tool that has been given a stack.
pub struct Trial<C> {
    cloud: C,
    stack: Stack,
    driver: Driver,
}

enum Driver {
    OpenTofu { tofu: Tofu, first_apply: Box<Process> },
    Holdfast { s: Scenario, own: Option<Private>, deployed: Deployed },
}

impl Entrant {
    pub fn new(tool: Tool, context: TestContext) -> Self {
        Self { tool, context, will_be_killed: false }
    }

    /// Gives Holdfast a cluster and an operator that no other case uses.
    pub fn expecting_a_kill(self) -> Self {
        Self { will_be_killed: true, ..self }
    }

    /// A new, empty tenant.
    pub async fn tenant<C: Cloud>(&self) -> Result<C> {
        self.context.tenant().await
    }

    /// Starts the first apply, or applies the objects.
    pub async fn begin<C: Cloud>(self, cloud: &C, stack: Stack) -> Result<Trial<C>> {
        let driver = match self.tool {
            Tool::OpenTofu => {
                let tofu = Tofu::new(cloud, "").await?;
                tofu.declare(&stack.terraform())?;
                Driver::OpenTofu { first_apply: tofu.begin_apply().await?.into(), tofu }
            }
            Tool::Holdfast => self.deploy(cloud, &stack).await?,
        };
        Ok(Trial { cloud: cloud.clone(), stack, driver })
    }

    async fn deploy<C: Cloud>(self, cloud: &C, stack: &Stack) -> Result<Driver> {
        let own = if self.will_be_killed { Some(Private::start(self.context.clone()).await?) } else { None };
        let s = match &own {
            Some(own) => Scenario::clone(own),
            None => Scenario::prepare(self.context).await?,
        };
        let account = s.connect(cloud, "default").await?;
        let provider =
            s.cluster().object("holdfast.dev/v1alpha1", "Provider", None, C::PROVIDER.name).await?;
        provider.within(PATIENCE).ready().await?;
        // Null brings back the default, in place of the test environment's short window.
        account.configure(json!({"settleWindow": null})).await?;
        account.config().within(PATIENCE).ready().await?;
        let connection = |part: &Part| json!({"writeConnectionSecretToRef": {"namespace": NAMESPACE, "name": secret_name(&s, part)}});
        let deployed = stack.deploy(&s, &account, connection).await?;
        Ok(Driver::Holdfast { s, own, deployed })
    }
}

impl<C: Cloud> Trial<C> {
    /// `kill -9` for the tool and its providers. The operator is started again, as Kubernetes would start it.
    pub async fn kill(&self) -> Result<()> {
        match &self.driver {
            Driver::OpenTofu { first_apply, .. } => first_apply.kill_with_children().await,
            Driver::Holdfast { own, .. } => {
                own.as_ref().context("the operator is shared with other cases")?.operator().restart().await
            }
        }
    }

    /// Stops the faults, lets the tool do what it can, and counts.
    pub async fn finish(&self) -> Result<Score> {
        self.cloud.heal();
        let standings = match &self.driver {
            Driver::OpenTofu { tofu, first_apply } => {
                apply_again(&self.cloud, tofu, first_apply).await?;
                let state = tofu.state();
                self.stack.parts().iter().map(|part| standing_in_state(&state, part)).collect()
            }
            Driver::Holdfast { s, deployed, .. } => {
                let standings =
                    join_all(deployed.parts().iter().map(|(_, object)| standing_of(object))).await;
                // On a starved machine it loses its lease and exits, and nothing here starts it again.
                s.metrics().await.context("the operator has stopped: run fewer cases at once")?;
                standings.into_iter().collect::<Result<Vec<_>>>()?
            }
        };
        Score::count(&self.cloud, &self.stack, &standings).await
    }

    /// The text in which the tool hands secrets to its user: the state, or the connection Secrets.
    pub async fn secrets(&self) -> Result<String> {
        let s = match &self.driver {
            Driver::OpenTofu { tofu, .. } => return Ok(tofu.state().to_string()),
            Driver::Holdfast { s, .. } => s,
        };
        let mut text = String::new();
        for part in self.stack.parts() {
            let (name, values) =
                (secret_name(s, part), "-o=go-template={{range .data}}{{base64decode .}} {{end}}");
            text += &s
                .cluster()
                .kubectl(&["get", "secret", "--ignore-not-found", "-n", NAMESPACE, &name, values])
                .await?;
        }
        Ok(text)
    }
}

/// Waits until something is true of the cloud or its request log.
pub async fn until(what: &str, test: impl Fn() -> bool) -> Result<()> {
    eventually_within(PATIENCE, what, || async { Ok(test().then_some(())) }).await
}

fn secret_name(s: &Scenario, part: &Part) -> String {
    s.name(&part.address().replace('_', "-"))
}

/// Applies at least once more, since a refresh may find work that the first apply did not know of.
async fn apply_again(cloud: &Tenant, tofu: &Tofu, first_apply: &Process) -> Result<()> {
    let succeeds = async |apply: &Process| {
        let status =
            eventually_within(PATIENCE, "an apply ends", || async { Ok(apply.exit_status()) }).await?;
        anyhow::Ok(status.success())
    };
    succeeds(first_apply).await?;
    let progress =
        || (cloud.calls_where(|call| call.write && call.committed()).len(), tofu.state()["serial"].take());
    for _ in 0..FURTHER_APPLIES {
        let before = progress();
        // An apply that fails, and changes neither the cloud nor the state, would fail so for ever.
        if succeeds(&tofu.begin_apply().await?).await? || progress() == before {
            break;
        }
    }
    Ok(())
}

fn standing_in_state(state: &Value, part: &Part) -> Standing {
    let mut resources = state["resources"].as_array().into_iter().flatten();
    let resource = resources.find(|it| it["type"] == part.kind.terraform_type && it["name"] == part.name);
    match resource.and_then(|it| it["instances"].get(0)) {
        None => Standing::Unrecorded,
        Some(instance) if instance["status"] == "tainted" => Standing::Unfinished,
        Some(_) => Standing::Done,
    }
}

async fn standing_of(object: &Object) -> Result<Standing> {
    let is_ready = object.within(GRACE).ready().await.is_ok();
    Ok(match (object.get().await?.external_name(), is_ready) {
        ("", _) => Standing::Unrecorded,
        (_, false) => Standing::Unfinished,
        (_, true) => Standing::Done,
    })
}
