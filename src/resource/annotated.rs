//! The annotations by which a user protects, moves, identifies and replaces a resource.

use super::object::ManagedObject;
use crate::{
    api::annotations::{ALLOW_REPLACEMENT, CREATE_BEFORE_DESTROY, IDENTITY, MOVED_FROM, MOVED_TO, PROTECT},
    k8s::Key,
    lifecycle::{OwnershipTag, Replacement},
};

impl ManagedObject {
    /// A value that is neither `true` nor `false` protects, and so does an empty one.
    pub fn is_protected(&self) -> bool {
        self.raw.metadata.annotations.iter().any(|all| all.get(PROTECT).is_some_and(|value| value != "false"))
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
        named(&self.key, self.annotation(annotation)?).ok().filter(|other| *other != self.key)
    }

    /// What is wrong with these annotations, but for `protect`, whose every value has a safe meaning.
    pub fn invalid_annotation(&self) -> Option<String> {
        let problem = |name: &'static str| {
            let value = self.annotation(name)?;
            let fix = match name {
                MOVED_FROM | MOVED_TO => named(&self.key, value).err()?,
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

/// The object of the same kind as `own` that `NAME` or `NAMESPACE/NAME` stands for.
fn named(own: &Key, text: &str) -> Result<Key, &'static str> {
    let (namespace, name) = match (text.split_once('/'), own.namespace.as_deref()) {
        (Some(_), None) => return Err("this kind has no namespace, so write only the other object's name"),
        (Some((namespace, name)), Some(_)) => (Some(namespace), name),
        (None, own) => (own, text),
    };
    if is_name(name) && namespace.is_none_or(|it| is_name(it) && !it.contains('.')) {
        Ok(Key::new(own.resource.clone(), namespace, name))
    } else {
        Err("write the other object's NAME, or its NAMESPACE/NAME, without its kind")
    }
}

/// Whether Kubernetes would take it as an object's name.
fn is_name(text: &str) -> bool {
    let is_label = |label: &str| {
        let is_allowed = |it: u8| it.is_ascii_lowercase() || it.is_ascii_digit() || it == b'-';
        !label.is_empty() && label.bytes().all(is_allowed) && label.trim_matches('-') == label
    };
    text.len() <= 253 && text.split('.').all(is_label)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_object_is_named_by_a_name_and_perhaps_a_namespace() {
        let key = |namespace, name| Key::new("things.example", namespace, name);
        let (cluster, tenant) = (key(None, "new"), key(Some("shop"), "new"));
        assert_eq!(named(&cluster, "old.1"), Ok(key(None, "old.1")));
        assert_eq!(named(&tenant, "old"), Ok(key(Some("shop"), "old")));
        assert_eq!(named(&tenant, "bank/old"), Ok(key(Some("bank"), "old")));
        assert!(named(&cluster, "bank/old").is_err());
        let long = "a".repeat(254);
        for text in
            ["Old", " old", "..", "a/b/c", "/old", "bank/", "keys.kms/old", "old -n bank", "a?b", "-a", &long]
        {
            assert!(named(&tenant, text).is_err(), "{text}");
        }
    }
}
