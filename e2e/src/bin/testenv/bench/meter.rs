//! Measures one piece of work: a process and its providers together, and their calls.

use std::time::Instant;

use futures::FutureExt;
use holdfast_e2e::host::Process;
use holdfast_e2e::host::usage::{children, cpu, resident};
use holdfast_e2e::prelude::*;
use holdfast_e2e::proxy::Tenant;

const SAMPLE: Duration = Duration::from_millis(50);

/// Times are in seconds, and memory in megabytes of RSS.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub wall: f64,
    pub own_cpu: f64,
    pub cpu: f64,
    pub own_peak: f64,
    pub peak: f64,
    pub providers: f64,
    pub cloud_calls: f64,
    /// All but the lease's renewals.
    pub api_writes: f64,
}

impl Usage {
    /// The median of each figure.
    pub fn median(runs: &[Self]) -> Self {
        let of = |figure: fn(&Self) -> f64| median(runs.iter().map(figure).collect());
        Self {
            wall: of(|it| it.wall),
            own_cpu: of(|it| it.own_cpu),
            cpu: of(|it| it.cpu),
            own_peak: of(|it| it.own_peak),
            peak: of(|it| it.peak),
            providers: of(|it| it.providers),
            cloud_calls: of(|it| it.cloud_calls),
            api_writes: of(|it| it.api_writes),
        }
    }

    fn sample(&mut self, pid: u32, cloud: &Tenant, api_server: Option<&Tenant>) {
        let (own, providers) = (megabytes(pid), children(pid));
        // Between fork and exec a child shows its parent's memory.
        let program = |pid: u32| std::fs::read_link(format!("/proc/{pid}/exe")).ok();
        let providers: Vec<_> = providers.into_iter().filter(|it| program(*it) != program(pid)).collect();
        let providers: Vec<_> = providers.into_iter().map(megabytes).filter(|it| *it > 0.0).collect();
        self.own_peak = self.own_peak.max(own);
        self.peak = self.peak.max(own + providers.iter().sum::<f64>());
        self.providers = self.providers.max(providers.len() as f64);
        self.cloud_calls += cloud.take_calls().len() as f64;
        let is_write = |call: &Call| call.write && !call.path.contains("/leases");
        self.api_writes +=
            api_server.into_iter().flat_map(Tenant::take_calls).filter(is_write).count() as f64;
    }
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or_default()
}

pub fn megabytes(pid: u32) -> f64 {
    resident(pid).unwrap_or_default() as f64 / 1e6
}

async fn sampled(
    pid: u32,
    cloud: &Tenant,
    api_server: Option<&Tenant>,
    work: impl Future<Output = Result<()>>,
) -> Result<Usage> {
    let (mut usage, began, mut work) = (Usage::default(), Instant::now(), std::pin::pin!(work));
    loop {
        let done = tokio::time::timeout(SAMPLE, &mut work).await;
        usage.sample(pid, cloud, api_server);
        if let Ok(outcome) = done {
            return outcome.map(|()| Usage { wall: began.elapsed().as_secs_f64(), ..usage });
        }
    }
}

/// The operator's own CPU time, and that with its providers', living and dead.
fn operator_cpu(pid: u32) -> (f64, f64) {
    let (own, reaped) = cpu(pid);
    let living: Duration = children(pid).into_iter().map(|child| cpu(child).0).sum();
    (own.as_secs_f64(), (own + reaped + living).as_secs_f64())
}

/// What the running operator uses during `work`.
pub async fn during(s: &Private, cloud: &Tenant, work: impl Future<Output = Result<()>>) -> Result<Usage> {
    let pid = s.operator().process()?.pid();
    drop((cloud.take_calls(), s.api_server().take_calls()));
    let before = operator_cpu(pid);
    let usage = sampled(pid, cloud, Some(s.api_server()), work).await?;
    let after = operator_cpu(pid);
    Ok(Usage { own_cpu: after.0 - before.0, cpu: after.1 - before.1, ..usage })
}

/// What the running operator uses in a stretch of time.
pub async fn window(s: &Private, cloud: &Tenant, length: Duration) -> Result<Usage> {
    during(s, cloud, tokio::time::sleep(length).map(Ok)).await
}

/// What a new operator uses from its start until the end of `work`.
pub async fn from_start(
    s: &Private,
    cloud: &Tenant,
    work: impl Future<Output = Result<()>>,
) -> Result<Usage> {
    s.operator().kill().await?;
    drop((cloud.take_calls(), s.api_server().take_calls()));
    s.operator().spawn()?;
    let pid = s.operator().process()?.pid();
    let usage = sampled(pid, cloud, Some(s.api_server()), work).await?;
    let (own_cpu, cpu) = operator_cpu(pid);
    Ok(Usage { own_cpu, cpu, ..usage })
}

/// What a command uses until it ends. The test environment must reap no other child meanwhile.
pub async fn to_end(cloud: &Tenant, start: impl Future<Output = Result<Process>>) -> Result<Usage> {
    drop(cloud.take_calls());
    let reaped = || cpu(std::process::id()).1.as_secs_f64();
    let (before, process) = (reaped(), start.await?);
    let ends = async {
        while process.exit_status().is_none() {
            tokio::time::sleep(SAMPLE / 5).await;
        }
        ensure!(process.ended().await?.success(), "{}", process.log_tail());
        Ok(())
    };
    let usage = sampled(process.pid(), cloud, None, ends).await?;
    Ok(Usage { cpu: reaped() - before, ..usage })
}
