//! `effects.tsv`: what each type's create and delete do, as `make effects` saw from the requests that they send.

use serde_json::Value as Json;

use super::{Catalog, names::rows};
use crate::schema::Layout;

/// How a type departs from making one resource that its delete removes.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    /// What its create does.
    pub create: CreateEffect,
    /// The arguments that say which resource it is, and that its id leaves out.
    pub key: Vec<&'static str>,
    delete: DeleteEffect,
    /// Each `argument=value` that turns its delete off.
    switches: Vec<&'static str>,
}

/// What a create does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CreateEffect {
    /// It makes a resource, for all that is known.
    #[default]
    Makes,
    /// It takes over one that the cloud made, such as a default network.
    Takes,
    /// It acts on the resource of another type, as an accepter does.
    Joins,
}

/// What a delete sends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DeleteEffect {
    /// A request to remove the resource, for all that is known.
    #[default]
    Removes,
    /// Only edits.
    Edits,
    /// No request.
    Nothing,
}

impl Catalog {
    pub(super) fn effects(&self, terraform_type: &str) -> Effects {
        let [create, delete, switches, key] =
            rows(self.files.effects, terraform_type).next().unwrap_or_default();
        let list = |cell: &'static str| cell.split(',').filter(|it| !it.is_empty()).collect();
        Effects {
            create: match create {
                "takes" => CreateEffect::Takes,
                "joins" => CreateEffect::Joins,
                _ => CreateEffect::Makes,
            },
            delete: match delete {
                "edits" => DeleteEffect::Edits,
                "nothing" => DeleteEffect::Nothing,
                _ => DeleteEffect::Removes,
            },
            key: list(key),
            switches: list(switches),
        }
    }
}

impl Effects {
    /// What the delete sends for an object with this `forProvider`.
    pub fn delete(&self, layout: &Layout, arguments: &Json) -> DeleteEffect {
        let is_set = |(name, value): (&str, &str)| {
            layout.slot(name).is_some_and(|slot| match &arguments[&slot.spelled] {
                Json::Bool(flag) => value.parse() == Ok(*flag),
                given => given == value,
            })
        };
        let is_off = self.switches.iter().filter_map(|it| it.split_once('=')).any(is_set);
        if is_off { DeleteEffect::Nothing } else { self.delete }
    }
}
