//! Every resource type can be served beside every other. A clash must be settled before its kinds are in use.

mod conventions;

use std::collections::BTreeMap;

use holdfast::{
    api::Scope,
    schema::{Form, Layout, Overrides, Slot, Type},
};

use crate::{
    audit::leaf,
    pinned::{PINNED, Pinned},
};

fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<_> = faults.into_iter().collect();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

/// The names that more than one holder has.
fn clashes<'a>(names: impl Iterator<Item = (String, &'a str)>) -> Vec<String> {
    let mut holders = BTreeMap::<_, Vec<_>>::new();
    names.for_each(|(name, holder)| holders.entry(name).or_default().push(holder));
    holders.retain(|_, holders| holders.len() > 1);
    holders.iter().map(|(name, holders)| format!("{name} stands for {}", holders.join(" and "))).collect()
}

/// RFC 1035, which the API server demands of a plural, and in lower case of a kind and of its list's kind.
fn is_label(name: &str) -> bool {
    name.len() <= 63
        && name.starts_with(|it: char| it.is_ascii_lowercase())
        && name.chars().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit())
}

#[test]
fn every_type_has_valid_names_that_no_other_has() {
    let (mut faults, mut names) = (Vec::new(), Vec::new());
    for provider in &*PINNED {
        let Pinned { catalog, schemas, .. } = provider;
        let resources =
            schemas.resource_types().map(|ty| (ty, catalog.kind_name(ty, "holdfast.dev", Scope::Namespaced)));
        let lookups =
            schemas.data_sources().map(|ty| (ty, catalog.lookup_name(ty, "holdfast.dev", Scope::Namespaced)));
        for (ty, name) in resources.chain(lookups) {
            let (singular, list) = (name.kind.to_lowercase(), format!("{}List", name.kind));
            let valid = name.group.split('.').chain([&*name.plural, &list.to_lowercase()]).all(is_label);
            if !valid || !name.kind.starts_with(char::is_uppercase) {
                faults.push(format!("{ty} is named {name:?}"));
            }
            // Within a group, singulars and plurals share one space of names, and so do kinds and their lists.
            let mut taken = vec![singular, name.plural, name.kind, list];
            taken.dedup();
            names.extend(taken.iter().map(|it| (format!("{it}.{}", name.group), ty)));
        }
    }
    assert_none(faults.into_iter().chain(clashes(names.into_iter())));
}

/// Every name that a field takes up in `forProvider`.
fn input_names(slot: &Slot, is_setting: bool) -> Vec<String> {
    let plain = (!slot.secret).then(|| slot.spelled.clone());
    let secret = slot.secret || (is_setting && slot.form == Form::Plain(Type::String));
    let links = slot.link.iter().flat_map(|link| [link.reference.clone(), link.selector.clone()]);
    plain.into_iter().chain(secret.then(|| slot.secret_ref())).chain(links).collect()
}

fn spelled_alike(path: &str, layout: &Layout, is_setting: bool) -> Vec<String> {
    let inputs = layout.slots.iter().filter(|slot| slot.role.is_input()).flat_map(|slot| {
        input_names(slot, is_setting).into_iter().map(|name| (format!("{path}: {name}"), &*slot.name))
    });
    let shown = layout.slots.iter().map(|slot| (format!("{path}: {} in status", slot.spelled), &*slot.name));
    let below = layout.slots.iter().filter_map(|slot| {
        Some(spelled_alike(&format!("{path}.{}", slot.name), slot.form.layout()?, is_setting))
    });
    clashes(inputs.chain(shown)).into_iter().chain(below.flatten()).collect()
}

#[test]
fn no_two_fields_of_a_block_are_spelled_alike() {
    assert_none(PINNED.iter().flat_map(|provider| {
        let settings = Layout::new(provider.schemas.provider(), &Overrides::default());
        let kinds = provider.entries.iter().flat_map(|(ty, entry)| spelled_alike(ty, &entry.layout, false));
        kinds.chain(spelled_alike(provider.name, &settings, true))
    }));
}

fn dead_links(provider: &Pinned, path: &str, layout: &Layout) -> Vec<String> {
    let mut dead = Vec::new();
    for slot in &layout.slots {
        let path = || format!("{path}.{}", slot.name);
        dead.extend(slot.form.layout().into_iter().flat_map(|inner| dead_links(provider, &path(), inner)));
        let Some(link) = &slot.link else { continue };
        let target = provider.schemas.resource(&link.target).ok();
        if target
            .is_none_or(|it| link.attribute.as_ref().is_some_and(|name| leaf(it.block.ty(), name).is_none()))
        {
            dead.push(format!("{} refers to {} {:?}", path(), link.target, link.attribute));
        }
    }
    dead
}

#[test]
fn every_reference_leads_to_a_type_and_an_attribute_that_exist() {
    assert_none(PINNED.iter().flat_map(|provider| {
        provider.entries.iter().flat_map(|(ty, entry)| dead_links(provider, ty, &entry.layout))
    }));
}
