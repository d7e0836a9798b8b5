//! Runs scenarios side by side, under libtest-mimic.

use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use clap::Parser;
use futures::future::BoxFuture;
use libtest_mimic::{Arguments, Trial};
use tokio::runtime::{Handle, Runtime};
use tokio::sync::Semaphore;

use super::test_cluster::TestCluster;
use super::{Private, Scenario, TestContext};

/// Each wait has its own deadline. This one only catches a scenario that hangs elsewhere.
const HUNG: Duration = Duration::from_secs(25 * 60);

/// Declares a module's scenarios: `scenarios![a_vpc_goes_ready, #[long] drift_is_undone];`.
#[macro_export]
macro_rules! scenarios {
    ($($(#[$mark:ident])? $scenario:ident),* $(,)?) => {
        pub fn cases() -> Vec<$crate::scenario::Case> {
            vec![$($crate::scenario::Case::new(module_path!(), stringify!($scenario), $scenario)$(.$mark())?),*]
        }
    };
}

/// What a scenario can take as its argument.
pub trait Fixture: Sized + Send + 'static {
    /// Whether it leases a cluster.
    const IS_PRIVATE: bool = false;

    /// Starts whatever it needs.
    fn prepare(context: TestContext) -> impl Future<Output = Result<Self>> + Send;
}

impl Fixture for TestContext {
    async fn prepare(context: TestContext) -> Result<Self> {
        Ok(context)
    }
}

impl Fixture for Scenario {
    async fn prepare(context: TestContext) -> Result<Self> {
        let (test_cluster, operator) = TestCluster::shared().await?;
        context.note_operator(&operator);
        Ok(Self { context, test_cluster, operator })
    }
}

impl Fixture for Private {
    const IS_PRIVATE: bool = true;

    async fn prepare(context: TestContext) -> Result<Self> {
        Self::start(context).await
    }
}

/// A named scenario.
pub struct Case {
    name: String,
    is_private: bool,
    is_long: bool,
    body: Box<dyn FnOnce(TestContext) -> BoxFuture<'static, Result<()>> + Send>,
}

impl Case {
    /// A scenario called `name` in the module at `module_path`.
    pub fn new<S: Fixture, F>(
        module_path: &str,
        name: &str,
        body: impl FnOnce(S) -> F + Send + 'static,
    ) -> Self
    where
        F: Future<Output = Result<()>> + Send,
    {
        let name = module_path.split("::").skip(1).chain([name]).collect::<Vec<_>>().join("::");
        let body =
            Box::new(|context| Box::pin(async { body(S::prepare(context).await?).await }) as BoxFuture<_>);
        Self { name, is_private: S::IS_PRIVATE, is_long: false, body }
    }

    /// Marks it as ignored: it runs only with `--ignored` or `--include-ignored`, or when a filter names it.
    pub fn long(self) -> Self {
        Self { is_long: true, ..self }
    }
}

#[derive(Parser)]
#[command(about = "Runs Holdfast's black-box scenarios")]
struct Options {
    #[command(flatten)]
    libtest: Arguments,
    /// Also run the scenarios whose names contain one of these.
    more_filters: Vec<String>,
    /// How many scenarios run at once, besides those with a cluster of their own.
    #[arg(long, env = "TESTENV_JOBS", default_value = "12")]
    jobs: NonZeroUsize,
    /// How many scenarios with a cluster of their own run at once.
    #[arg(long, env = "TESTENV_CLUSTERS", default_value = "4")]
    clusters: NonZeroUsize,
}

/// The `main` of a test target. Scenarios start in about the order given, so put the slow ones first.
pub fn main(modules: impl IntoIterator<Item = Vec<Case>>) -> Result<ExitCode> {
    let Options { mut libtest, more_filters, jobs, clusters } = Options::parse();
    if !libtest.list {
        crate::host::isolate()?;
    }
    let runtime = Runtime::new()?;
    let [jobs, clusters] = [jobs, clusters].map(|limit| Arc::new(Semaphore::new(limit.get())));
    let trials = modules.into_iter().flatten().map(|case| {
        let limit = if case.is_private { clusters.clone() } else { jobs.clone() };
        trial(case, limit, runtime.handle().clone())
    });
    let mut trials: Vec<_> = trials.collect();
    libtest.include_ignored |= libtest.filter.is_some();
    // libtest takes several filters, and libtest-mimic only one.
    if !more_filters.is_empty() {
        let filters = libtest.filter.take().into_iter().chain(more_filters);
        let each: Vec<_> = filters.map(|it| Arguments { filter: Some(it), ..libtest.clone() }).collect();
        trials.retain(|trial| each.iter().any(|arguments| !arguments.is_filtered_out(trial)));
    }
    // Each waits on a thread of its own, so that a queue for clusters holds up no other scenario.
    libtest.test_threads.get_or_insert(trials.len());
    Ok(libtest_mimic::run(&libtest, trials).exit_code())
}

fn trial(case: Case, limit: Arc<Semaphore>, runtime: Handle) -> Trial {
    let (name, is_long) = (case.name.clone(), case.is_long);
    let timed = async move {
        let _permit = limit.acquire().await?;
        let (name, started) = (case.name.clone(), Instant::now());
        let outcome = run(case).await;
        eprintln!("time {name} ... {} s", started.elapsed().as_secs());
        outcome
    };
    Trial::test(name, move || runtime.block_on(timed).map_err(|error| format!("{error:#}").into()))
        .with_ignored_flag(is_long)
}

async fn run(case: Case) -> Result<()> {
    let context = TestContext::new()?;
    let outcome = match tokio::spawn(tokio::time::timeout(HUNG, (case.body)(context.clone()))).await {
        Ok(Ok(outcome)) => outcome,
        Ok(Err(_)) => Err(anyhow!("still running after {HUNG:?}")),
        Err(panic) => Err(panic.into()),
    };
    let outcome = match outcome {
        Ok(()) => Ok(()),
        Err(error) => {
            Err(anyhow!("{error:#}\n\n{}", context.report().await.unwrap_or_else(|it| it.to_string())))
        }
    };
    let cleared = context.finish(outcome.is_ok()).await.context("clearing up after the scenario");
    outcome.and(cleared)
}
