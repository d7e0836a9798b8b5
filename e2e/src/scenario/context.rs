//! What a scenario has touched: shown if it fails, and cleared away after it.

use std::fmt::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use parking_lot::Mutex;

use super::test_cluster::TestCluster;
use crate::cloud::Cloud;
use crate::cluster::Object;
use crate::host::Run;
use crate::operator::Operator;
use crate::proxy::{Proxy, Tenant};

/// A scenario with clouds and no cluster, such as one that drives OpenTofu. Every other kind has one inside.
#[derive(Clone)]
pub struct TestContext(Arc<Inner>);

#[derive(Default)]
struct Inner {
    prefix: String,
    tenants: Mutex<Vec<Tenant>>,
    objects: Mutex<Vec<Object>>,
    operators: Mutex<Vec<Arc<Operator>>>,
    leased: Mutex<Vec<Arc<TestCluster>>>,
    is_discarded: AtomicBool,
}

impl TestContext {
    /// A test context whose names start with a prefix that no other has.
    pub fn new() -> Result<Self> {
        Ok(Self::with_prefix(&format!("s{}-", Run::current()?.serial())))
    }

    /// A test context whose names start with `prefix`.
    pub fn with_prefix(prefix: &str) -> Self {
        Self(Arc::new(Inner { prefix: prefix.to_owned(), ..Inner::default() }))
    }

    /// `name`, made unique to this scenario.
    pub fn name(&self, name: &str) -> String {
        format!("{}{name}", self.0.prefix)
    }

    /// A new, empty tenant of a cloud.
    pub async fn tenant<C: Cloud>(&self) -> Result<C> {
        let cloud = C::open(&self.0.prefix).await?;
        self.0.tenants.lock().push(Tenant::clone(&cloud));
        Ok(cloud)
    }

    pub(super) fn note_object(&self, object: &Object) {
        self.0.objects.lock().push(object.clone());
    }

    pub(super) fn note_operator(&self, operator: &Arc<Operator>) {
        self.0.operators.lock().push(operator.clone());
    }

    pub(super) fn note_lease(&self, test_cluster: &Arc<TestCluster>) {
        self.0.leased.lock().push(test_cluster.clone());
    }

    pub(super) fn discard_cluster(&self) {
        self.0.is_discarded.store(true, Ordering::Relaxed);
    }

    /// The objects, the end of each request log and the place of each operator's log.
    pub async fn report(&self) -> Result<String> {
        let mut report = String::new();
        let objects = self.0.objects.lock().clone();
        for object in objects {
            let Ok(Some(seen)) = object.get_if_exists().await else { continue };
            writeln!(report, "{object} {}", seen.external_name())?;
            for condition in seen.conditions() {
                writeln!(report, "    {condition} {}", condition.message)?;
            }
        }
        for tenant in self.0.tenants.lock().iter() {
            write!(report, "The request log of {} ends with:\n{}", tenant.name(), tenant.tail(30))?;
        }
        let mut refused = Proxy::shared().await?.refused_hosts();
        refused.sort();
        refused.dedup();
        if !refused.is_empty() {
            writeln!(report, "Hosts that the proxy refused in this run: {}", refused.join(", "))?;
        }
        for process in self.0.operators.lock().iter().filter_map(|operator| operator.process().ok()) {
            match process.exit_status() {
                Some(status) => writeln!(report, "The operator ended ({status}). {}", process.log_tail())?,
                None => writeln!(report, "The operator's log is {}", process.log().display())?,
            }
        }
        writeln!(
            report,
            "Names start with {:?}. All logs are in {}",
            self.0.prefix,
            Run::current()?.logs().display()
        )?;
        Ok(report)
    }

    /// Clears everything away. A leased cluster goes back to the pool only after a scenario that passed.
    pub async fn finish(&self, passed: bool) -> Result<()> {
        let leased = std::mem::take(&mut *self.0.leased.lock());
        let operators = std::mem::take(&mut *self.0.operators.lock());
        let objects = std::mem::take(&mut *self.0.objects.lock());
        if !leased.is_empty() {
            for operator in operators {
                operator.kill().await?;
            }
        }
        if leased.is_empty() || (passed && !self.0.is_discarded.load(Ordering::Relaxed)) {
            for object in objects.iter().rev() {
                object.erase().await?;
            }
            for test_cluster in leased {
                test_cluster.give_back().await?;
            }
        }
        let proxy = Proxy::shared().await?;
        for tenant in self.0.tenants.lock().drain(..) {
            tenant.reset();
            proxy.forget(&tenant);
        }
        Ok(())
    }
}
