//! The name of an object of any kind.

use std::{fmt, sync::Arc};

use kube::{
    Api, Client,
    api::{ApiResource, DynamicObject, ListParams, ObjectMeta},
};

use crate::{
    api::ResolvedReference,
    schema::{KindName, VERSION},
};

/// Displays as kubectl takes it: `vpcs.ec2.aws.holdfast.dev/main`, with `-n` where there is a namespace.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    /// The plural and the group.
    pub resource: Arc<str>,
    /// Absent for a cluster-scoped object.
    pub namespace: Option<String>,
    /// The object's name.
    pub name: String,
}

impl Key {
    /// The key with these parts.
    pub fn new(resource: impl Into<Arc<str>>, namespace: Option<&str>, name: &str) -> Self {
        Self { resource: resource.into(), namespace: namespace.map(Into::into), name: name.into() }
    }

    /// The key of an object of this resource.
    pub fn of(resource: &Arc<str>, metadata: &ObjectMeta) -> Self {
        let name = metadata.name.as_deref().unwrap_or_default();
        Self::new(Arc::clone(resource), metadata.namespace.as_deref(), name)
    }

    /// The key of a Secret.
    pub fn secret(namespace: &str, name: &str) -> Self {
        Self::new("secrets", Some(namespace), name)
    }

    /// The key of what this object refers to.
    pub fn target(&self, reference: &ResolvedReference) -> Self {
        let namespace = reference.namespace_for(self.namespace.as_deref());
        Self::new(reference.resource.as_str(), namespace, &reference.name)
    }

    /// The inverse of `to_string`.
    pub fn parse(text: &str) -> Option<Self> {
        let (resource, rest) = text.split_once('/')?;
        let (name, namespace) = rest.split_once(" -n ").map_or((rest, None), |(name, it)| (name, Some(it)));
        Some(Self::new(resource, namespace, name))
    }

    /// The object of the same kind that `NAME` or `NAMESPACE/NAME` stands for, or how to write that.
    pub fn beside(&self, text: &str) -> Result<Self, &'static str> {
        let (namespace, name) = match (text.split_once('/'), self.namespace.as_deref()) {
            (Some(_), None) => {
                return Err("this kind has no namespace, so write only the other object's name");
            }
            (Some((namespace, name)), Some(_)) => (Some(namespace), name),
            (None, own) => (own, text),
        };
        if is_name(name) && namespace.is_none_or(|it| is_name(it) && !it.contains('.')) {
            Ok(Self::new(Arc::clone(&self.resource), namespace, name))
        } else {
            Err("write the other object's NAME, or its NAMESPACE/NAME, without its kind")
        }
    }

    /// The API that serves this object of a generated kind.
    pub fn api(&self, client: &Client) -> Api<DynamicObject> {
        api_of(client, &self.resource, self.namespace.as_deref())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.resource, self.name)?;
        self.namespace.as_ref().map_or(Ok(()), |namespace| write!(f, " -n {namespace}"))
    }
}

/// Whether Kubernetes would take it as an object's name. Any other text might not stay one part of a request's path.
pub fn is_name(text: &str) -> bool {
    let is_label = |label: &str| {
        let is_allowed = |it: u8| it.is_ascii_lowercase() || it.is_ascii_digit() || it == b'-';
        !label.is_empty() && label.bytes().all(is_allowed) && label.trim_matches('-') == label
    };
    text.len() <= 253 && text.split('.').all(is_label)
}

/// The API of a generated kind, in one namespace or in all.
pub fn api_of(client: &Client, resource: &str, namespace: Option<&str>) -> Api<DynamicObject> {
    let (plural, group) = resource.split_once('.').unwrap_or((resource, ""));
    let resource = served(group, "", plural);
    match namespace {
        Some(namespace) => Api::namespaced_with(client.clone(), namespace, &resource),
        None => Api::all_with(client.clone(), &resource),
    }
}

pub fn api_resource(name: &KindName) -> ApiResource {
    served(&name.group, &name.kind, &name.plural)
}

fn served(group: &str, kind: &str, plural: &str) -> ApiResource {
    ApiResource::from_gvk_with_plural(&kube::api::GroupVersionKind::gvk(group, VERSION, kind), plural)
}

/// The metadata of the objects that match and are wanted, fetched in pages.
pub async fn list_metadata<K>(
    api: &Api<K>,
    params: ListParams,
    is_wanted: impl Fn(&ObjectMeta) -> bool,
) -> kube::Result<Vec<kube::core::PartialObjectMeta<K>>>
where
    K: kube::Resource + Clone + serde::de::DeserializeOwned + fmt::Debug,
{
    let (mut params, mut objects) = (params.limit(200), Vec::new());
    loop {
        let page = api.list_metadata(&params).await?;
        objects.extend(page.items.into_iter().filter(|it| is_wanted(&it.metadata)).map(|mut object| {
            object.metadata.managed_fields = None;
            object
        }));
        params.continue_token = page.metadata.continue_.filter(|token| !token.is_empty());
        if params.continue_token.is_none() {
            return Ok(objects);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_object_is_named_by_a_name_and_perhaps_a_namespace() {
        let key = |namespace, name| Key::new("things.example", namespace, name);
        let (cluster, tenant) = (key(None, "new"), key(Some("shop"), "new"));
        assert_eq!(cluster.beside("old.1"), Ok(key(None, "old.1")));
        assert_eq!(tenant.beside("old"), Ok(key(Some("shop"), "old")));
        assert_eq!(tenant.beside("bank/old"), Ok(key(Some("bank"), "old")));
        assert!(cluster.beside("bank/old").is_err());
        let long = "a".repeat(254);
        for text in
            ["Old", " old", "..", "a/b/c", "/old", "bank/", "keys.kms/old", "old -n bank", "a?b", "-a", &long]
        {
            assert!(tenant.beside(text).is_err(), "{text}");
        }
    }
}
