//! Takes values from other managed resources and from lookups. Nothing is written to `spec`: the results go to the status.

use std::sync::Arc;

use kube::{
    ResourceExt,
    api::{DynamicObject, ListParams},
};
use serde_json::Value as Json;

use super::{
    field_path::pointer,
    reader::ObjectReader,
    resolver::Resolved,
    selectors::ResolvedSelectors,
    targets::{Reach, Target, is_ready},
};
use crate::{
    api::{
        FieldSource, Input, ReferencePolicy, Resolution, Resolve, ResolvedReference, Selector,
        annotations::EXTERNAL_NAME,
    },
    k8s::{Key, api_of, describe},
    lifecycle::ReconcileError,
    queue::Topic,
    resource::{Index, ManagedKind, ManagedObject, Registry},
    schema::{Link, Need, Source, Type, Value, lower_camel},
};

/// Resolves one object's references.
pub struct References<'a> {
    pub objects: &'a ObjectReader,
    pub registry: &'a Registry,
    pub index: &'a Index,
    pub object: &'a ManagedObject,
    /// What they resolved to last time.
    pub previous: &'a [ResolvedReference],
    /// Whether the resource exists. Its last values then stand in for a target that is missing or not ready.
    pub exists: bool,
    /// The resource's state, which shows what a selector chose when that is all there is to go on.
    pub state: &'a Value,
    pub resolved: Resolved,
    /// Whether it has stopped to wait for a target.
    pub is_blocked: bool,
}

impl<'a> References<'a> {
    pub fn reach(&self) -> Reach<'a> {
        Reach { objects: self.objects, registry: self.registry, from: self.object }
    }

    /// The value for a reference or a selector. It is null for an optional one that has no target.
    pub async fn fill(&mut self, need: &Need) -> Result<Value, ReconcileError> {
        let field = self.object.kind.entry.layout.spell(&need.path);
        let (link, wanted) = match &need.source {
            Source::References(link, references) => {
                let each = references.iter().map(|it| {
                    Ok((self.reach().referred(link, it, &need.field)?, it.policy.unwrap_or_default()))
                });
                (link, each.collect::<Result<_, ReconcileError>>()?)
            }
            Source::Selector(link, selector) => (link, self.select(link, selector, need, &field).await?),
            _ => return Ok(Value::Null),
        };
        let is_emptied = matches!((&need.source, &need.ty), (Source::References(_, it), Type::List(_) | Type::Set(_)) if it.is_empty());
        let (reach, mut texts) = (self.reach(), Vec::new());
        for (target, policy) in wanted {
            let extract = |object: &DynamicObject| extract(reach, &target.key.resource, link, object);
            texts.extend(self.take(&target, policy, (&field, &need.field), extract).await?);
        }
        let json = match &need.ty {
            _ if texts.is_empty() && !is_emptied => Json::Null,
            Type::List(_) | Type::Set(_) => texts.into(),
            _ => texts.swap_remove(0).into(),
        };
        Value::from_manifest(&json, &need.ty).ok_or_else(|| {
            ReconcileError::Invalid(format!("{}: the target's value is not {}", need.field, need.ty.noun()))
        })
    }

    /// Whether a target is among the manifests that are being planned, so that its value is not known yet.
    pub fn is_unapplied(&self, need: &Need) -> bool {
        match &need.source {
            Source::References(link, references) => references
                .iter()
                .filter_map(|it| self.reach().referred(link, it, &need.field).ok())
                .any(|target| self.objects.manifest(&target.key).is_some()),
            Source::Selector(link, it) => self.reach().sibling_kind(link, &need.field).is_ok_and(|target| {
                self.objects.unapplied.iter().flatten().any(|(key, object)| {
                    key.resource == target.resource
                        && it.match_labels.iter().all(|(key, value)| object.labels().get(key) == Some(value))
                })
            }),
            _ => false,
        }
    }

    /// The value for an entry of `spec.fieldsFrom` that names its source. A plan has none for a source that it has
    /// yet to apply.
    pub async fn field_from(
        &mut self,
        source: &FieldSource,
        at: &str,
    ) -> Result<Option<Json>, ReconcileError> {
        let FieldSource { api_version, kind, name, namespace, .. } = source.clone();
        let target = self.reach().served(&Input { api_version, kind, name, namespace }, at)?;
        let path = pointer(&source.field_path);
        let extract = |object: &DynamicObject| target.view(object).pointer(&path).map(Json::to_string);
        match self.take(&target, ReferencePolicy::default(), (&source.field, at), extract).await {
            Err(ReconcileError::NotYet(_)) if self.objects.manifest(&target.key).is_some() => Ok(None),
            text => Ok(Some(text?.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default())),
        }
    }

    /// The names that a selector stands for. Once there is a resource its choice stands, whatever becomes of the
    /// targets' labels, unless the policy says `Always`.
    async fn select(
        &mut self,
        link: &Link,
        selector: &Selector,
        need: &Need,
        field: &str,
    ) -> Result<Vec<(Target, ReferencePolicy)>, ReconcileError> {
        let (reach, own) = (self.reach(), self.object.key.namespace.as_deref());
        if let Some((own, other)) = own.zip(selector.namespace.as_deref()).filter(|(own, other)| own != other)
        {
            return Err(ReconcileError::Invalid(format!(
                "{}: namespace {other} is out of reach; use one in {own}, or refer to the object by name",
                need.field
            )));
        }
        let target = reach.sibling_kind(link, &need.field)?;
        let extract = |object: &ManagedObject| extract(reach, &target.resource, link, &object.raw);
        let (earlier, policy) = (ResolvedSelectors::of(self.object), selector.policy.unwrap_or_default());
        let (kept, once) = (earlier.get(field, selector), policy.resolve != Some(Resolve::Always));
        let names = match kept {
            Some(names) if once && self.exists => names.to_vec(),
            _ => {
                let mut matches = self.matching(&target, selector, &need.field).await?;
                let is_list = matches!(need.ty, Type::List(_) | Type::Set(_));
                let is_favoured = |object: &ManagedObject| match kept {
                    Some(names) => names.contains(&object.key.name),
                    None => !earlier.covers(field) && self.is_in_use(extract(object), need),
                };
                // After a restore, a target that has no value yet may be the one that the resource uses.
                let may_be_missed = is_list || !matches.iter().any(is_favoured);
                let recalling = once && self.exists && !earlier.covers(field) && may_be_missed;
                if let Some(late) = matches.iter().find(|it| recalling && extract(it).is_none()) {
                    return Err(ReconcileError::NotYet(format!(
                        "{}: waiting for {} to be Ready",
                        need.field, late.key
                    )));
                }
                if once && matches.iter().any(is_favoured) {
                    matches.retain(is_favoured);
                } else {
                    matches.retain(|object| !object.is_deleting());
                }
                if matches.is_empty() && policy.resolution == Resolution::Required {
                    return Err(no_match(&target, selector, &need.field));
                }
                matches.truncate(if is_list { usize::MAX } else { 1 });
                matches.into_iter().map(|object| object.key.name).collect()
            }
        };
        self.resolved.selectors.insert(field, selector, &names);
        Ok(names.iter().map(|name| (reach.sibling(&target, name), policy)).collect())
    }

    /// Whether the resource has this value in the field already.
    fn is_in_use(&self, value: Option<String>, need: &Need) -> bool {
        let current = self.state.at(&need.path);
        value.is_some_and(|value| current.items().iter().chain([current]).any(|it| it.to_text() == value))
    }

    /// The objects that a selector matches, by name.
    async fn matching(
        &self,
        target: &Arc<ManagedKind>,
        selector: &Selector,
        at: &str,
    ) -> Result<Vec<ManagedObject>, ReconcileError> {
        let label = Topic::label(
            &target.resource,
            self.object.key.namespace.as_deref(),
            selector.match_labels.iter().next(),
        );
        self.objects.wakeups.follow(&self.object.key, Topic::Label(label));
        let labels: Vec<_> =
            selector.match_labels.iter().map(|(key, value)| format!("{key}={value}")).collect();
        let api = api_of(&self.objects.client, &target.resource, self.object.key.namespace.as_deref());
        let list = api.list(&ListParams::default().labels(&labels.join(","))).await;
        let list = list.map_err(|error| ReconcileError::Failed(format!("{at}: {}", describe(&error))))?;
        let controller = |object: &ManagedObject| {
            object
                .raw
                .owner_references()
                .iter()
                .find(|it| it.controller == Some(true))
                .map(|it| it.uid.clone())
        };
        let related = |object: &ManagedObject| {
            controller(object).is_some() && controller(object) == controller(self.object)
        };
        let objects = list.into_iter().filter_map(|raw| ManagedObject::parse(target, raw).ok());
        Ok(objects
            .filter(|it| it.key != self.object.key && (!selector.match_controller_ref || related(it)))
            .collect())
    }

    /// One target's value, for the manifest's `field`, asked for `at`.
    async fn take(
        &mut self,
        target: &Target,
        policy: ReferencePolicy,
        (field, at): (&str, &str),
        extract: impl Fn(&DynamicObject) -> Option<String>,
    ) -> Result<Option<String>, ReconcileError> {
        let value = match (self.last_value(field, target), policy.resolve) {
            (Some(last), Some(Resolve::IfNotPresent)) => last,
            (last, _) => {
                let lacking = || ReconcileError::Missing(format!("{at}: {target} does not have that value"));
                let fetched = self.fetch(target, at, false).await;
                match (fetched.and_then(|object| extract(&object).ok_or_else(lacking)), last) {
                    (Ok(value), _)
                    | (Err(ReconcileError::Missing(_) | ReconcileError::NotYet(_)), Some(value)) => value,
                    (Err(ReconcileError::Missing(_)), None) if policy.resolution == Resolution::Optional => {
                        return Ok(None);
                    }
                    (Err(error), _) => return Err(self.blocked(target.key.clone(), at, error)),
                }
            }
        };
        self.note(field, target, value.clone());
        Ok(Some(value))
    }

    /// What the resource, if there is one, last took from this target.
    pub fn last_value(&self, field: &str, target: &Target) -> Option<String> {
        let is_it = |it: &&ResolvedReference| it.field == field && self.object.key.target(it) == target.key;
        self.previous.iter().find(is_it).filter(|_| self.exists).map(|it| it.value.clone())
    }

    /// Notes that a field uses a target, which then waits for this object to be deleted first.
    pub fn note(&mut self, field: &str, target: &Target, value: String) {
        let Key { resource, namespace, name } = target.key.clone();
        let namespace = (namespace != self.object.key.namespace).then(|| namespace.unwrap_or_default());
        let (field, resource) = (field.into(), resource.to_string());
        self.resolved.references.push(ResolvedReference { field, resource, name, namespace, value });
    }

    /// Reads a target, which must be Ready unless it `is_in_use` already and still shows its attributes.
    pub async fn fetch(
        &mut self,
        target: &Target,
        at: &str,
        is_in_use: bool,
    ) -> Result<DynamicObject, ReconcileError> {
        let raw = self.reach().read(target, at).await?;
        let will_do = is_ready(&raw) || is_in_use && raw.data["status"]["atProvider"].is_object();
        if !will_do {
            return Err(ReconcileError::NotYet(format!("{at}: waiting for {target} to be Ready")));
        }
        let kind = self.registry.managed(&target.key.resource);
        let managed = kind.and_then(|kind| ManagedObject::parse(&kind, raw.clone()).ok());
        if managed.is_some_and(|it| it.was_readopted_with(self.object)) {
            self.resolved.readopted_parent = Some(target.to_string());
        }
        Ok(raw)
    }

    /// Waiting is no use if the target is waiting for this object.
    pub fn blocked(&mut self, on: Key, at: &str, error: ReconcileError) -> ReconcileError {
        self.is_blocked = true;
        let Some(cycle) = self.index.block(&self.object.key, Some(on)) else { return error };
        if !self.object.status.conditions.holds("Stalled") {
            cycle
                .iter()
                .filter(|key| **key != self.object.key)
                .for_each(|key| self.objects.wakeups.wake(key));
        }
        let cycle: Vec<_> = cycle.iter().map(ToString::to_string).collect();
        ReconcileError::Invalid(format!(
            "{at}: the references form a cycle; remove one of them: {}",
            cycle.join(" -> ")
        ))
    }
}

fn no_match(target: &ManagedKind, selector: &Selector, at: &str) -> ReconcileError {
    let labels = selector.match_labels.iter().map(|(key, value)| format!("{key}={value}"));
    let terms: Vec<_> =
        labels.chain(selector.match_controller_ref.then(|| "the same controller".into())).collect();
    ReconcileError::Missing(format!("{at}: no {} matches [{}]", target.name.kind, terms.join(", ")))
}

/// What a reference takes from an object of this `resource`.
fn extract(reach: Reach, resource: &str, link: &Link, object: &DynamicObject) -> Option<String> {
    let kind = reach.registry.managed(resource);
    let attribute = |name: &str| {
        let slot = kind.as_ref().and_then(|kind| kind.entry.layout.slot(name));
        let spelled = slot.map_or_else(|| lower_camel(name), |slot| slot.spelled.clone());
        let value = Value::from_manifest(&object.data["status"]["atProvider"][spelled], &Type::String)?;
        value.as_str().filter(|text| !text.is_empty()).map(str::to_owned)
    };
    let value = match &link.attribute {
        Some(name) => attribute(name),
        // A lookup or an observe-only object is given no annotation.
        None => (object.annotations().get(EXTERNAL_NAME).filter(|name| !name.is_empty()).cloned())
            .or_else(|| attribute(&reach.naming_argument(link)?))
            .or_else(|| attribute("id")),
    }?;
    Some(format!("{}{}", link.add_prefix, value.strip_prefix(&link.strip_prefix).unwrap_or(&value)))
}
