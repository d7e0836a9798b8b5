//! The annotations by which a user protects, moves, identifies and replaces a resource.

use kube::{ResourceExt, api::DynamicObject};

use super::object::ManagedObject;
use crate::{
    api::annotations::{ALLOW_REPLACEMENT, CREATE_BEFORE_DESTROY, IDENTITY, MOVED_FROM, MOVED_TO, PROTECT},
    k8s::{Key, is_name},
    lifecycle::{OwnershipTag, Replacement},
};

impl ManagedObject {
    pub fn is_protected(&self) -> bool {
        is_protected(&self.raw)
    }

    pub fn replacement(&self) -> Replacement {
        let flag = |name| self.annotation(name)?.parse().ok();
        Replacement { approved: flag(ALLOW_REPLACEMENT), create_first: flag(CREATE_BEFORE_DESTROY) }
    }

    /// The owner part of its ownership tag. No name has a colon, so no identity can pass for one.
    pub fn owner(&self, cluster: &str) -> String {
        let Some(identity) = self.annotation(IDENTITY) else { return self.kind.owner(cluster, &self.key) };
        let namespace = self.key.namespace.as_deref().unwrap_or_default();
        OwnershipTag::owner(cluster, &self.kind.ty.name, namespace, &format!("identity:{identity}"))
    }

    /// What a resource is named after, if the spec does not name it.
    pub fn default_name(&self) -> &str {
        self.annotation(IDENTITY).unwrap_or(&self.key.name)
    }

    /// The other object that `moved-from` or `moved-to` names.
    pub fn moved(&self, annotation: &str) -> Option<Key> {
        self.key.beside(self.annotation(annotation)?).ok().filter(|other| *other != self.key)
    }

    /// What is wrong with these annotations, but for `protect`, whose every value has a safe meaning.
    pub fn invalid_annotation(&self) -> Option<String> {
        let problem = |name: &'static str| {
            let value = self.annotation(name)?;
            let fix = match name {
                MOVED_FROM | MOVED_TO => self.key.beside(value).err()?,
                IDENTITY => (!is_name(value)).then_some(NAME)?,
                _ => value.parse::<bool>().is_err().then_some("write \"true\" or \"false\"")?,
            };
            Some(format!("metadata.annotations[{name}]: {fix}"))
        };
        [MOVED_FROM, MOVED_TO, IDENTITY, ALLOW_REPLACEMENT, CREATE_BEFORE_DESTROY]
            .into_iter()
            .find_map(problem)
    }
}

const NAME: &str = "write a name of at most 253 lower-case letters, digits, dashes and dots";

/// A value that is neither `true` nor `false` protects, and so does an empty one.
pub fn is_protected(object: &DynamicObject) -> bool {
    object.annotations().get(PROTECT).is_some_and(|value| value != "false")
}
