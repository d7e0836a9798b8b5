//! Takes values from other managed resources. Nothing is written to `spec`: the results go to the status.

use std::sync::Arc;

use kube::{ResourceExt, api::ListParams};
use serde_json::Value as Json;

use super::{
    field_path::pointer, reader::ObjectReader, resolver::Resolved, secrets::namespace_for,
    selectors::ResolvedSelectors,
};
use crate::{
    api::{
        FieldSource, ReferencePolicy, Resolution, Resolve, ResolvedReference, Selector,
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

impl References<'_> {
    /// The value for a reference or a selector. It is null for an optional one that has no target.
    pub async fn fill(&mut self, need: &Need) -> Result<Value, ReconcileError> {
        let field = self.object.kind.entry.layout.spell(&need.path);
        let (link, wanted) = match &need.source {
            Source::References(link, references) => {
                for reference in references {
                    self.check_namespace(reference.namespace.as_deref(), &need.field)?;
                }
                (link, references.iter().map(|it| (it.name.clone(), it.policy.unwrap_or_default())).collect())
            }
            Source::Selector(link, selector) => (link, self.select(link, selector, need, &field).await?),
            _ => return Ok(Value::Null),
        };
        let is_emptied = matches!((&need.source, &need.ty), (Source::References(_, it), Type::List(_) | Type::Set(_)) if it.is_empty());
        let (target, mut texts) = (self.target_kind(link, &need.field)?, Vec::new());
        for (name, policy) in wanted {
            let extract = |object: &ManagedObject| extract(&target, link, object);
            texts.extend(self.take(&target, &name, policy, (&field, &need.field), extract).await?);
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
        let (Source::References(link, _) | Source::Selector(link, _)) = &need.source else { return false };
        let Ok(target) = self.target_kind(link, &need.field) else { return false };
        let mut objects =
            self.objects.unapplied.iter().flatten().filter(|(key, _)| key.resource == target.resource);
        objects.any(|(key, object)| match &need.source {
            Source::References(_, references) => references.iter().any(|it| it.name == key.name),
            Source::Selector(_, it) => {
                it.match_labels.iter().all(|(key, value)| object.labels().get(key) == Some(value))
            }
            _ => false,
        })
    }

    /// The value for an entry of `spec.fieldsFrom`.
    pub async fn field_from(&mut self, source: &FieldSource, at: &str) -> Result<Json, ReconcileError> {
        let served = self.registry.named(&source.api_version, &source.kind);
        let served = served.filter(|served| served.name().scope == self.object.kind.name.scope);
        let target = served.and_then(|served| self.registry.managed(served.resource())).ok_or_else(|| {
            let FieldSource { api_version, kind, .. } = source;
            ReconcileError::Missing(format!(
                "{at}: no Provider serves {kind} in {api_version} at this object's scope"
            ))
        })?;
        let path = pointer(&source.field_path);
        let extract = |object: &ManagedObject| {
            serde_json::to_value(&object.raw).ok()?.pointer(&path).map(Json::to_string)
        };
        let text = self
            .take(&target, &source.name, ReferencePolicy::default(), (&source.field, at), extract)
            .await?;
        Ok(text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default())
    }

    fn check_namespace(&self, named: Option<&str>, at: &str) -> Result<(), ReconcileError> {
        if self.object.key.namespace.is_some() {
            namespace_for(&self.object.key, named, at).map(drop)
        } else {
            Ok(())
        }
    }

    fn target_kind(&self, link: &Link, at: &str) -> Result<Arc<ManagedKind>, ReconcileError> {
        let provider = &self.object.kind.provider;
        let resource = provider
            .catalog
            .kind_name(&link.target, &provider.domain, self.object.kind.name.scope)
            .resource();
        self.registry.managed(&resource).ok_or_else(|| {
            self.objects.wakeups.follow(&self.object.key, Topic::Kind(resource.into()));
            ReconcileError::Missing(format!(
                "{at}: add {} to spec.resources of Provider {}",
                link.target, provider.name
            ))
        })
    }

    /// The names that a selector stands for. Once there is a resource its choice stands, whatever becomes of the
    /// targets' labels, unless the policy says `Always`.
    async fn select(
        &mut self,
        link: &Link,
        selector: &Selector,
        need: &Need,
        field: &str,
    ) -> Result<Vec<(String, ReferencePolicy)>, ReconcileError> {
        self.check_namespace(selector.namespace.as_deref(), &need.field)?;
        let (earlier, policy) = (ResolvedSelectors::of(self.object), selector.policy.unwrap_or_default());
        let (kept, once) = (earlier.get(field, selector), policy.resolve != Some(Resolve::Always));
        let names = match kept {
            Some(names) if once && self.exists => names.to_vec(),
            _ => {
                let target = self.target_kind(link, &need.field)?;
                let mut matches = self.matching(&target, selector, &need.field).await?;
                let is_list = matches!(need.ty, Type::List(_) | Type::Set(_));
                let is_favoured = |object: &ManagedObject| match kept {
                    Some(names) => names.contains(&object.key.name),
                    None => !earlier.covers(field) && self.is_in_use(extract(&target, link, object), need),
                };
                // After a restore, a target that has no value yet may be the one that the resource uses.
                let may_be_missed = is_list || !matches.iter().any(is_favoured);
                let recalling = once && self.exists && !earlier.covers(field) && may_be_missed;
                if let Some(late) =
                    matches.iter().find(|it| recalling && extract(&target, link, it).is_none())
                {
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
        Ok(names.into_iter().map(|name| (name, policy)).collect())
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
        self.objects.wakeups.follow(&self.object.key, Topic::Kind(Arc::clone(&target.resource)));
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
        target: &Arc<ManagedKind>,
        name: &str,
        policy: ReferencePolicy,
        (field, at): (&str, &str),
        extract: impl Fn(&ManagedObject) -> Option<String>,
    ) -> Result<Option<String>, ReconcileError> {
        let key = Key::new(Arc::clone(&target.resource), self.object.key.namespace.as_deref(), name);
        let last = self
            .previous
            .iter()
            .find(|it| it.field == field && it.name == name && *it.resource == *key.resource);
        let last = last.filter(|_| self.exists).map(|it| it.value.clone());
        let value = match (last, policy.resolve) {
            (Some(last), Some(Resolve::IfNotPresent)) => last,
            (last, _) => match (self.fetch(target, &key, at, extract).await, last) {
                (Ok(value), _)
                | (Err(ReconcileError::Missing(_) | ReconcileError::NotYet(_)), Some(value)) => value,
                (Err(ReconcileError::Missing(_)), None) if policy.resolution == Resolution::Optional => {
                    return Ok(None);
                }
                (Err(error), _) => return Err(self.blocked(key, at, error)),
            },
        };
        let (field, resource, name) = (field.into(), key.resource.to_string(), key.name);
        self.resolved.references.push(ResolvedReference { field, resource, name, value: value.clone() });
        Ok(Some(value))
    }

    async fn fetch(
        &mut self,
        target: &Arc<ManagedKind>,
        key: &Key,
        at: &str,
        extract: impl Fn(&ManagedObject) -> Option<String>,
    ) -> Result<String, ReconcileError> {
        let kind = &target.name.kind;
        self.objects.follow(&self.object.key, key);
        let raw = key.api(&self.objects.client).get_opt(&key.name).await;
        let raw = raw.map_err(|error| ReconcileError::Failed(format!("{at}: {}", describe(&error))))?;
        let target = raw.and_then(|raw| ManagedObject::parse(target, raw).ok());
        let target = target.ok_or_else(|| {
            let absence = if self.objects.manifest(key).is_some() {
                ReconcileError::NotYet
            } else {
                ReconcileError::Missing
            };
            absence(format!("{at}: {kind} {} does not exist", key.name))
        })?;
        if !target.status.conditions.holds("Ready") || target.is_deleting() {
            return Err(ReconcileError::NotYet(format!("{at}: waiting for {kind} {} to be Ready", key.name)));
        }
        if target.was_readopted_with(self.object) {
            self.resolved.readopted_parent = Some(format!("{kind} {}", key.name));
        }
        extract(&target).ok_or_else(|| {
            ReconcileError::Missing(format!("{at}: {kind} {} does not have that value", key.name))
        })
    }

    /// Waiting is no use if the target is waiting for this object.
    fn blocked(&mut self, on: Key, at: &str, error: ReconcileError) -> ReconcileError {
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

fn extract(target: &ManagedKind, link: &Link, object: &ManagedObject) -> Option<String> {
    let attribute = |name: &str| {
        let spelled =
            target.entry.layout.slot(name).map_or_else(|| lower_camel(name), |slot| slot.spelled.clone());
        Value::from_manifest(&object.status.at_provider[spelled], &Type::String)?.as_str().map(str::to_owned)
    };
    let value = match &link.attribute {
        Some(name) => attribute(name),
        // An observe-only object is given no annotation.
        None => (object.annotation(EXTERNAL_NAME).map(Into::into))
            .or_else(|| attribute(target.entry.naming_argument.as_deref().unwrap_or("id"))),
    };
    let value = value.filter(|value| !value.is_empty())?;
    Some(format!("{}{}", link.add_prefix, value.strip_prefix(&link.strip_prefix).unwrap_or(&value)))
}
