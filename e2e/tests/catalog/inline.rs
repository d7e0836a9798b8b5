//! `inline.yaml` fits the schemas, and covers every field that a manifest cannot set.

use holdfast::{catalog::Inline, schema::Role};

use crate::pinned::{PINNED, entry};

#[test]
fn every_field_that_another_kind_manages_has_a_rule() {
    for (ty, entry) in PINNED.iter().flat_map(|it| &it.entries) {
        for slot in entry.layout.slots.iter().filter(|slot| slot.role == Role::Withheld) {
            let name = &slot.name;
            assert!(Inline::of(ty, name).is_some() || Inline::is_echo(ty, name), "{ty}.{name}");
        }
    }
}

#[test]
fn every_rule_names_fields_that_exist() {
    assert!(Inline::all().count() > 0);
    for (ty, field, inline) in Inline::all() {
        assert!(entry(ty).layout.slot(field).is_some(), "{ty}.{field}");
        for name in inline.arguments() {
            let slot = entry(&inline.ty).layout.slot(name);
            assert!(slot.is_some_and(|it| it.role.is_input()), "{ty}.{field}: {}.{name}", inline.ty);
        }
    }
}
