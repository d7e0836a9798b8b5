//! What the catalog says of Upjet fits the pinned providers.

use std::fs;

use holdfast::schema::{Extra, Form, Layout, Slot, Type};
use holdfast_e2e::host::repository;

use crate::pinned::{PINNED, Pinned};

fn as_upjet_has_it(provider: &Pinned, ty: &str) -> Layout {
    let catalog = &provider.catalog;
    catalog.entry_in(&catalog.upjet().domain, ty, &provider.schemas.resource(ty).unwrap()).layout
}

/// The field at a path of Terraform names.
fn slot<'a>(layout: &'a Layout, path: &str) -> Option<&'a Slot> {
    match path.split_once('.') {
        Some((block, rest)) => slot(layout.slot(block)?.form.layout()?, rest),
        None => layout.slot(path),
    }
}

/// Whether a manifest may have this field, which may be one of an argument's twins.
fn takes(layout: &Layout, path: &str) -> bool {
    ["", "SecretRef", "Ref", "Selector"].iter().any(|suffix| {
        let slot = path.strip_suffix(suffix).and_then(|path| layout.input_at(path));
        slot.is_some_and(|slot| match *suffix {
            "" => !slot.secret,
            "SecretRef" => slot.secret,
            _ => slot.link.is_some(),
        })
    })
}

#[test]
fn every_further_field_is_needed_and_leads_somewhere() {
    for provider in &*PINNED {
        for (ty, extras) in &provider.catalog.upjet().fields {
            let layout = as_upjet_has_it(provider, ty);
            for (path, extra) in extras {
                assert!(layout.compat.extras.contains_key(path), "{ty} has no use for {path}");
                let block = path.rfind('.').map_or("", |end| &path[..=end]);
                assert!(
                    block.is_empty() || takes(&layout, block.trim_end_matches('.')),
                    "{ty} has no {block}"
                );
                if let Extra::Generates(target) | Extra::Renamed(target) = extra {
                    assert!(takes(&layout, &format!("{block}{target}")), "{ty} has no {target}");
                }
            }
        }
    }
}

#[test]
fn every_further_secret_and_every_hole_of_an_id_is_a_plain_string() {
    for Pinned { catalog, entries, version, .. } in &*PINNED {
        let upjet = catalog.upjet();
        assert!(upjet.domain.is_empty() || upjet.version == *version, "{} {version} is pinned", upjet.source);
        let secrets =
            upjet.secrets.iter().flat_map(|(ty, paths)| paths.iter().map(move |it| (ty, it.as_str())));
        let holes = upjet.id_prefixes.iter().flat_map(|(ty, prefix)| prefix.holes().map(move |it| (ty, it)));
        for (ty, path) in secrets.chain(holes.filter(|(_, hole)| !hole.starts_with('@'))) {
            let slot = slot(&entries[ty].layout, path);
            assert!(
                slot.is_some_and(|it| !it.secret && it.form == Form::Plain(Type::String)),
                "{ty}: {path}"
            );
        }
    }
}

#[test]
fn every_connection_key_is_made_of_attributes_that_exist() {
    for Pinned { catalog, entries, .. } in &*PINNED {
        for (ty, keys) in &catalog.upjet().connection {
            for hole in keys.values().flat_map(|template| template.holes()) {
                assert!(slot(&entries[ty].layout, hole).is_some(), "{ty} has no {hole}");
            }
        }
    }
}

/// The provider is older than Upjet's, so it lacks some arguments. Of those that it has, none may lose its twins.
#[test]
fn every_argument_that_upjet_gives_a_reference_has_it() {
    let mut faults = Vec::new();
    for provider in &*PINNED {
        let table =
            fs::read_to_string(repository().join(format!("catalog/{}/references.tsv", provider.name)))
                .unwrap();
        for row in table.lines().filter(|row| !row.starts_with('#')) {
            let [ty, path, reference, selector, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
                continue;
            };
            let Some(slot) = provider.entries.get(ty).and_then(|entry| slot(&entry.layout, path)) else {
                continue;
            };
            if slot.link.as_ref().is_none_or(|link| link.reference != reference || link.selector != selector)
            {
                faults.push(format!("{ty}: {path}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
