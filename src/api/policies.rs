//! The policies in a managed resource's spec.
//!
//! `managementPolicies` has Crossplane's meaning, except that `deletionPolicy: Orphan` always wins.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What becomes of the cloud resource when its object is deleted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[expect(missing_docs, reason = "variant docs would turn the CRD's enum into a oneOf")]
pub enum DeletionPolicy {
    #[default]
    Delete,
    Orphan,
}

/// Which existing resources an object takes over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[expect(missing_docs, reason = "variant docs would turn the CRD's enum into a oneOf")]
pub enum AdoptionPolicy {
    #[default]
    IfOwned,
    IfUnowned,
}

/// What to do about a create that stopped half way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[expect(missing_docs, reason = "variant docs would turn the CRD's enum into a oneOf")]
pub enum PartialCreatePolicy {
    #[default]
    Resume,
    Hold,
}

/// Whether a resource that was deleted outside Holdfast is created again without asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[expect(missing_docs, reason = "variant docs would turn the CRD's enum into a oneOf")]
pub enum RecreatePolicy {
    Always,
    Never,
}

/// One thing that the operator may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[expect(missing_docs, reason = "variant docs would turn the CRD's enum into a oneOf")]
pub enum ManagementAction {
    Observe,
    Create,
    Update,
    Delete,
    LateInitialize,
    #[serde(rename = "*")]
    All,
}

/// What the operator may do in the cloud.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowed {
    /// Read it. Without this the object is paused.
    pub observe: bool,
    /// Create it.
    pub create: bool,
    /// Update it.
    pub update: bool,
    /// Delete it.
    pub delete: bool,
}

/// A set of management policies that Crossplane does not support either.
#[derive(Debug, thiserror::Error)]
#[error(
    "spec.managementPolicies is not a supported set: write [\"*\"] alone, or a list that holds Observe \
     (Delete needs Create beside Update or LateInitialize)"
)]
pub struct IllegalPolicies;

impl Allowed {
    /// Everything.
    pub const ALL: Self = Self { observe: true, create: true, update: true, delete: true };
    /// Reads alone.
    pub const OBSERVE: Self = Self { observe: true, create: false, update: false, delete: false };

    pub(super) fn from_policies(
        actions: &[ManagementAction],
        deletion: DeletionPolicy,
    ) -> Result<Self, IllegalPolicies> {
        use ManagementAction::{All, Create, Delete, LateInitialize, Observe, Update};
        let may_delete = deletion == DeletionPolicy::Delete;
        if actions == [All] {
            return Ok(Self { delete: may_delete, ..Self::ALL });
        }
        let [all, observe, create, update, delete, late] =
            [All, Observe, Create, Update, Delete, LateInitialize].map(|action| actions.contains(&action));
        if all || (!observe && !actions.is_empty()) || (delete && !create && (update || late)) {
            return Err(IllegalPolicies);
        }
        Ok(Self { observe, create, update, delete: delete && may_delete })
    }

    /// Whether anything may be written to the cloud.
    pub fn writes(self) -> bool {
        self.create || self.update || self.delete
    }
}

#[cfg(test)]
mod tests {
    use super::{ManagementAction::*, *};

    #[test]
    fn exactly_fifteen_sets_are_legal() {
        let all = [All, Observe, Create, Update, Delete, LateInitialize];
        let subset = |bits: usize| (0..6).filter(|i| bits >> i & 1 == 1).map(|i| all[i]).collect::<Vec<_>>();
        let legal = |bits: &usize| Allowed::from_policies(&subset(*bits), DeletionPolicy::Delete).is_ok();
        assert_eq!((0..64).filter(legal).count(), 15);
    }

    #[test]
    fn orphan_wins_over_every_list() {
        for actions in [&[All][..], &[Observe, Delete], &[Observe, Create, Update, Delete]] {
            let deletes = |policy| Allowed::from_policies(actions, policy).unwrap().delete;
            assert_eq!([DeletionPolicy::Delete, DeletionPolicy::Orphan].map(deletes), [true, false]);
        }
    }
}
