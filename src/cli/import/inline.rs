//! Objects for what a manifest leaves to another kind, such as a group's inline rules.
//!
//! Each item that no resource of the state stands for gets an object, or is reported as left out.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Value as Json, json};

use super::{
    adoptee::Adoptee,
    arguments::{Sensitive, is_all_off},
    findings::{Findings, Severity},
    provider::{Kind, Provider, Providers},
    state::{Instance, Status},
};
use crate::{
    api::Scope,
    catalog::{Find, Inline},
    schema::{Role, Slot, Value},
};

/// What tells one item from all others of its type.
type Key = Vec<String>;

/// The items that the state has no resource for, each as the instance that it would have been.
pub(super) fn instances(
    adoptees: &[Adoptee],
    providers: &mut Providers,
    scope: Scope,
    findings: &mut Findings,
) -> Vec<Instance> {
    let mut splitter = Splitter { adoptees, scope, findings, covered: HashMap::new(), instances: Vec::new() };
    for parent in adoptees {
        let provider = parent.instance.provider.as_ref().and_then(|it| providers.get_mut(&it.source));
        let Some(Ok(provider)) = provider else { continue };
        let is_omitted = |slot: &&Slot| {
            let value = parent.state.get(&slot.name);
            !value.is_empty() && !is_all_off(value) && parent.arguments.get(&slot.name).is_null()
        };
        for slot in parent.kind.entry.layout.slots.iter().filter(is_omitted) {
            splitter.field(parent, slot, provider);
        }
    }
    splitter.instances
}

struct Splitter<'a> {
    adoptees: &'a [Adoptee<'a>],
    scope: Scope,
    findings: &'a mut Findings,
    /// What has an object already, by its type and the provider block that it is in.
    covered: HashMap<(&'static str, String), BTreeSet<Key>>,
    instances: Vec<Instance>,
}

impl Splitter<'_> {
    fn field(&mut self, parent: &Adoptee, slot: &Slot, provider: &mut Provider) {
        let (field, Instance { ty, address, .. }) = (&slot.name, parent.instance);
        let Some(inline) = Inline::of(ty, field) else {
            if slot.role == Role::Withheld && !Inline::is_echo(ty, field) {
                let loss = format!("{field}: another kind manages this; {UNGUARDED} an object of that kind");
                self.findings.add(Severity::Loss, loss, address);
            }
            return;
        };
        for arguments in inline.resources(&parent.state, field) {
            let Some(key) = self.claim(parent, inline, &arguments) else { continue };
            let made = provider.kind(&inline.ty, self.scope).and_then(|kind| {
                let attributes = attributes(parent, inline, &kind, &arguments, provider)?;
                instance(parent, field, &inline.ty, &key[inline.parent_parts()..], attributes)
            });
            let (severity, remark) = match made {
                Ok(instance) => {
                    self.instances.push(instance);
                    (
                        Severity::Need,
                        format!("{field} became objects of {}, which are managed from now on", inline.ty),
                    )
                }
                Err(why) => {
                    (Severity::Loss, format!("{field}: {why}; {UNGUARDED} an object of {}", inline.ty))
                }
            };
            self.findings.add_once(severity, remark, address);
        }
    }

    /// The item's key, unless something stands for it already.
    fn claim(&mut self, parent: &Adoptee, inline: &'static Inline, arguments: &Value) -> Option<Key> {
        let block =
            |it: &Adoptee| it.instance.provider.as_ref().map(|it| it.display.clone()).unwrap_or_default();
        let covered = self.covered.entry((&inline.ty, block(parent))).or_insert_with(|| {
            let neighbours = self.adoptees.iter().filter(|it| block(it) == block(parent));
            neighbours.flat_map(|it| inline.keys(&it.instance.ty, &it.state)).collect()
        });
        inline.keys(&inline.ty, arguments).pop_first().filter(|key| covered.insert(key.clone()))
    }
}

const UNGUARDED: &str = "the cloud keeps it, but nothing enforces it until you write";

/// The arguments as a state of the other type would hold them.
fn attributes(
    parent: &Adoptee,
    inline: &Inline,
    kind: &Kind,
    arguments: &Value,
    provider: &Provider,
) -> Result<Json, String> {
    let find = &kind.entry.find;
    if inline.by_hand {
        return Err("its own kind lays it out differently".into());
    } else if !find.is_by_name() || matches!(find, Find::Conflict { .. }) {
        return Err("the state lacks the id by which it could be adopted".into());
    }
    let mut attributes = arguments.to_manifest();
    for place in &provider.catalog.manual.location.arguments {
        if kind.entry.layout.slot(place).is_some() {
            attributes[place] = parent.state.get(place).to_manifest();
        }
    }
    for (name, json) in attributes.as_object_mut().into_iter().flatten() {
        match kind.entry.layout.slot(name) {
            Some(slot) if slot.is_list() && !json.is_array() => *json = json!([json.take()]),
            // A state has these for what was never set, and the other type may refuse them.
            Some(slot) if slot.role != Role::Required && (*json == 0 || *json == false) => *json = Json::Null,
            _ => {}
        }
    }
    Ok(attributes)
}

fn instance(
    parent: &Adoptee,
    field: &str,
    ty: &str,
    key: &[String],
    attributes: Json,
) -> Result<Instance, String> {
    let of = parent.instance;
    let sensitive = Sensitive::of(of, &parent.kind.entry.layout, &parent.state);
    if sensitive.covers(field) || sensitive.shows_in(parent.state.get(field)) {
        return Err("it holds something sensitive".into());
    }
    let key = key.iter().filter(|part| !part.is_empty()).cloned().collect::<Vec<_>>().join(" ");
    let index = if key.is_empty() { String::new() } else { format!("[{}]", json!(key)) };
    Ok(Instance {
        address: format!("{}.{field}{index}", of.address),
        block: format!("{}.{field}", of.block),
        label: format!("{}-{field}-{key}", of.label),
        ty: ty.into(),
        provider: of.provider.clone(),
        status: Status::Inline { observe_only: parent.observe_only },
        schema_version: 0,
        attributes,
        sensitive: Vec::new(),
        dependencies: of.dependencies.iter().chain([&of.block]).cloned().collect(),
    })
}
