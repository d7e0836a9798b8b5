//! Serves what a Provider asks for, as far as the operator is allowed to.

use std::{collections::BTreeSet, sync::Arc};

use kube::{Client, ResourceExt};

use super::{
    configs::apply_declared_configs,
    definitions::{CrdInstaller, CrdStatus, Definition, Digests, kind_behind},
    kinds::KindControllers,
    permissions::{Reviews, Rules},
    progress::Progress,
    selection::{Wanted, select, with_configs},
    upgrade::Versions,
    usage::in_use,
};
use crate::{
    api::Provider,
    resource::{InstalledProvider, Served},
    schema::Grant,
};

pub struct KindServer {
    client: Client,
    /// The operator's namespace.
    namespace: String,
    versions: Arc<Versions>,
    controllers: KindControllers,
    reviews: Reviews,
    digests: Digests,
}

impl KindServer {
    pub fn new(
        client: Client,
        namespace: String,
        versions: Arc<Versions>,
        controllers: KindControllers,
    ) -> Self {
        Self {
            client,
            namespace,
            versions,
            controllers,
            reviews: Reviews::default(),
            digests: Digests::default(),
        }
    }

    /// Every replica serves the kinds. Only the leader writes their CRDs, and to Providers.
    pub fn leads(&self) -> bool {
        self.controllers.configs.index.shards().leads()
    }

    /// Waits until this replica leads, unless it does already: then it waits for ever.
    pub async fn promotion(&self) {
        let mut share = self.controllers.configs.index.shards().subscribe();
        if self.leads() || share.wait_for(|it| it.as_ref().is_some_and(|it| it.leads)).await.is_err() {
            std::future::pending().await
        }
    }

    pub fn stop(&self, provider: &str) {
        self.versions.forget(provider);
        self.controllers.stop(provider, &BTreeSet::new());
    }

    /// `ours` are the CRDs that bear the Provider's label.
    pub async fn serve(&self, provider: &Provider, ours: &[Definition]) -> kube::Result<Progress> {
        let (client, registry) = (&self.client, &self.controllers.registry);
        let mut progress = Progress::default();
        let Some(installed) = self.versions.choose(provider, ours, &mut progress).await? else {
            return Ok(progress);
        };
        let permissions = self.reviews.latest(client, &self.namespace).await?;
        progress.lacks(&permissions.missing_basics().await?, "bind it to the chart's roles, which have");
        let rules = &permissions.everywhere;
        let wanted = wanted(client, provider, &installed, ours, &mut progress).await?;
        let resources: BTreeSet<_> = wanted.iter().map(|kind| kind.resource(&installed)).collect();
        for dropped in ours.iter().map(ResourceExt::name_any).filter(|crd| !resources.contains(crd)) {
            if !rules.missing([Grant::new(&dropped, &["list"])]).await?.is_empty() {
                progress.hidden.push(dropped);
            }
        }

        let writing = Grant::new("customresourcedefinitions.apiextensions.k8s.io", &["create", "patch"]);
        let may_write = self.leads() && rules.missing([writing]).await?.is_empty();
        let crd_installer =
            CrdInstaller { client, registry, provider: &installed, digests: &self.digests, may_write };
        let kinds = install(&crd_installer, rules, wanted, ours, &mut progress).await?;
        self.controllers.stop(&installed.name, &resources);
        progress.kinds = kinds.iter().filter(|kind| matches!(kind, Served::Managed(_))).count();
        progress.version = Some(installed.binary.version.clone());
        self.controllers.start(&kinds);
        if self.leads() {
            apply_declared_configs(client, provider, &kinds, &mut progress).await?;
        }
        Ok(progress)
    }
}

/// The kinds that the spec selects, and those that it has dropped but that still have objects.
async fn wanted(
    client: &Client,
    provider: &Provider,
    installed: &InstalledProvider,
    ours: &[Definition],
    progress: &mut Progress,
) -> kube::Result<BTreeSet<Wanted>> {
    let (mut wanted, unmatched) = select(installed, &provider.spec);
    progress.problems.extend(unmatched.map(|problem| ("InvalidSpec", problem.to_string())));

    // An object whose controller stopped could never be deleted.
    let selected: BTreeSet<_> = wanted.iter().map(|kind| kind.resource(installed)).collect();
    for crd in in_use(client, ours, |crd| !selected.contains(&crd.name_any())).await? {
        let resource = crd.name_any();
        if let Some(kind) = kind_behind(installed, crd) {
            wanted.insert(kind);
            progress.in_use.push(resource);
        } else {
            let problem = format!("{resource} still has objects; change spec.source or spec.apiDomain back");
            progress.problems.push(("InvalidSpec", problem));
        }
    }
    let mut wanted = with_configs(wanted);
    // Otherwise the CRDs of a Provider that is waiting for its objects would come back as they were deleted.
    if provider.metadata.deletion_timestamp.is_some() {
        let defined: BTreeSet<_> = ours.iter().map(ResourceExt::name_any).collect();
        wanted.retain(|kind| defined.contains(&kind.resource(installed)));
    }
    Ok(wanted)
}

/// Those of the kinds that can be served.
async fn install(
    crd_installer: &CrdInstaller<'_>,
    rules: &Rules,
    wanted: BTreeSet<Wanted>,
    ours: &[Definition],
    progress: &mut Progress,
) -> kube::Result<Vec<Served>> {
    let (mut kinds, mut denied, mut unwritten) = (Vec::new(), Vec::new(), Vec::new());
    for kind in wanted {
        let resource = kind.resource(crd_installer.provider);
        // A controller that cannot list its kind would hold up every deletion, which waits for a full index.
        let missing = rules.missing(Grant::to_serve(&resource)).await?;
        if !missing.is_empty() {
            denied.extend(missing);
            continue;
        }
        match crd_installer.install(&kind, ours.iter().find(|crd| crd.name_any() == resource)).await {
            Ok(CrdStatus::Current(served)) => kinds.push(served),
            Ok(CrdStatus::Outdated(served)) => {
                kinds.push(served);
                unwritten.push(resource);
            }
            Ok(CrdStatus::Absent) => unwritten.push(resource),
            Err(problem) => progress.problems.push(("CannotInstallCRD", format!("{resource}: {problem}"))),
        }
    }
    progress.lacks(
        &denied,
        "apply what `holdfast rbac -f` prints for this Provider, or add to the chart's rbac.providers",
    );
    progress.cannot_write(&unwritten);
    Ok(kinds)
}
