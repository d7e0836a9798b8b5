//! What a reconcile made of a Provider, and the status that says so.

use jiff::Timestamp;

use crate::{
    api::{ConditionUpdate, Provider, ProviderStatus},
    download::{Package, Provenance},
    plugin::can_confine,
    schema::Grant,
};

/// The reasons that only an edit can end. Flux and Helm give up on a Stalled object, so a role, a CRD or a binary
/// that may be on its way is not among them.
const STALLS: [&str; 2] = ["InvalidSpec", "UpgradeRefused"];
pub const DOWNLOADING: &str = "Downloading";
const MISSING_PERMISSION: &str = "MissingPermission";

#[derive(Default)]
pub struct Progress {
    pub kinds: usize,
    pub version: Option<String>,
    /// The pins and the package of the version that runs, if this reconcile chose one.
    pub package: Option<(Vec<String>, Package)>,
    /// Kinds and configs that the spec has dropped, but that are kept because objects need them.
    pub in_use: Vec<String>,
    /// Kinds that the spec has dropped, and whose objects the operator may not list.
    pub hidden: Vec<String>,
    /// Each with the reason for the Ready condition.
    pub problems: Vec<(&'static str, String)>,
}

impl Progress {
    /// For a reconcile that the API server's refusal cut short.
    pub fn forbidden(provider: &Provider, refusal: String) -> Self {
        let ProviderStatus { kinds, version, .. } = provider.status.clone().unwrap_or_default();
        Self {
            kinds: kinds as usize,
            version,
            problems: vec![(MISSING_PERMISSION, refusal)],
            ..Self::default()
        }
    }

    /// Notes missing permissions. The remedy comes first, because a long message is cut.
    pub fn lacks(&mut self, grants: &[Grant], remedy: &str) {
        if !grants.is_empty() {
            let lines: String = grants.iter().map(|grant| format!("\n{grant}")).collect();
            self.problems
                .push((MISSING_PERMISSION, format!("the operator lacks permissions; {remedy}:{lines}")));
        }
    }

    /// Notes CRDs that somebody else must write.
    pub fn cannot_write(&mut self, crds: &[String]) {
        if !crds.is_empty() {
            let problem = format!(
                "the operator may not create and patch customresourcedefinitions, and these are missing or out of \
                 date; apply what `holdfast crds -f` prints for this Provider: {}",
                crds.join(", ")
            );
            self.problems.push((MISSING_PERMISSION, problem));
        }
    }

    /// Whether nothing is being waited for.
    pub fn is_settled(&self) -> bool {
        self.problems.is_empty() && self.in_use.is_empty()
    }

    pub fn status(&self, provider: &Provider) -> ProviderStatus {
        let ProviderStatus { mut conditions, checksums, .. } = provider.status.clone().unwrap_or_default();
        let stalled = match self.problems.iter().find(|(reason, _)| STALLS.contains(reason)) {
            Some((reason, problem)) => ConditionUpdate::Set("Stalled", true, reason, problem.clone()),
            None => ConditionUpdate::Clear("Stalled"),
        };
        // It tells a wait from a failure, which Ready alone does not.
        let reconciling = match self.problems.first() {
            Some((_, wait)) if self.problems.iter().all(|(reason, _)| *reason == DOWNLOADING) => {
                ConditionUpdate::Set("Reconciling", true, DOWNLOADING, wait.clone())
            }
            _ => ConditionUpdate::Clear("Reconciling"),
        };
        let verified = self.package.as_ref().map(|(_, package)| verified(package));
        for statement in [self.ready(), reconciling, stalled, confined()].into_iter().chain(verified) {
            conditions.apply(statement, provider.metadata.generation, Timestamp::now());
        }
        ProviderStatus {
            observed_generation: provider.metadata.generation.unwrap_or_default(),
            conditions,
            kinds: self.kinds as i64,
            version: self.version.clone(),
            checksums: self.package.as_ref().map_or(checksums, |(pins, _)| pins.clone()),
        }
    }

    fn ready(&self) -> ConditionUpdate {
        if let Some((reason, _)) = self.problems.first() {
            let problems: Vec<_> = self.problems.iter().map(|(_, problem)| problem.as_str()).collect();
            return ConditionUpdate::Set("Ready", false, reason, problems.join("\n"));
        }
        let notes = [
            ("still served while objects exist", &self.in_use),
            (
                "no longer served, and the operator may not list them to see whether objects exist",
                &self.hidden,
            ),
        ];
        let notes = notes.into_iter().filter(|(_, names)| !names.is_empty());
        let notes: Vec<_> = notes.map(|(note, names)| format!("{note}: {}", names.join(", "))).collect();
        ConditionUpdate::Set("Ready", true, "Available", notes.join("\n"))
    }
}

fn confined() -> ConditionUpdate {
    if can_confine() {
        return ConditionUpdate::Set("Confined", true, "Landlock", String::new());
    }
    let message = "this kernel has no Landlock, so a manifest can have the provider read any file of the operator's, \
                   its token included; run on Linux 5.13 or later, with Landlock enabled";
    ConditionUpdate::Set("Confined", false, "NoLandlock", message.into())
}

/// What vouches for a package. Nothing is said of one that an administrator put in the mirror and did not pin.
fn verified(Package { pin, metadata, .. }: &Package) -> ConditionUpdate {
    let (holds, reason) = match (pin, metadata.as_ref().map(|it| &it.provenance)) {
        (Some(_), _) => (true, "Pinned"),
        (None, Some(Provenance::Signed(_))) => (true, "Signed"),
        (None, Some(Provenance::SignedByExpiredKey(_))) => (true, "SignedByExpiredKey"),
        (None, Some(Provenance::Unsigned | Provenance::NetworkMirror)) => (false, "Unsigned"),
        (None, None) => return ConditionUpdate::Clear("Verified"),
    };
    let message = match metadata {
        Some(it) => format!("{}; its checksums are {} and {}", it.provenance, it.contents, it.archive),
        None => pin.iter().map(|pin| format!("it matches {pin}")).collect(),
    };
    ConditionUpdate::Set("Verified", holds, reason, message)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_a_download_is_reconciling_and_only_what_needs_an_edit_is_stalled() {
        let spec = json!({"source": "a/b", "version": "1.0.0", "resources": ["*"]});
        let mut provider = Provider::new("b", serde_json::from_value(spec).unwrap());
        for (reasons, expected) in [
            (&[DOWNLOADING][..], &["Reconciling"][..]),
            (&[DOWNLOADING, "InvalidSpec"], &["Stalled"]),
            (&[MISSING_PERMISSION], &[]),
            (&["UpgradeRefused"], &["Stalled"]),
            (&[], &["Ready"]),
        ] {
            let problems = reasons.iter().map(|reason| (*reason, String::new())).collect();
            let status = Progress { problems, ..Progress::default() }.status(&provider);
            let holding =
                ["Ready", "Reconciling", "Stalled"].into_iter().filter(|it| status.conditions.holds(it));
            assert_eq!(Vec::from_iter(holding), expected, "{reasons:?}");
            provider.status = Some(status);
        }
    }
}
