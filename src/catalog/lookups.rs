//! `lookups.tsv`: the way to find each type, as `make lookups` derived it from the pinned provider.

use super::{Catalog, Find, Query, Template, names::rows};
use crate::schema::ResourceSchema;

/// A way to find a type that was tried on its provider, but with a stub for the cloud.
#[derive(Clone, Debug)]
pub struct Derived {
    /// The way.
    pub find: Find,
    /// How to list the type, if there is no way.
    pub list: Option<Query>,
    /// Whether the type is only a setting on its parent.
    pub setting: bool,
    /// Where the way comes from, such as `identity` or `hint`.
    pub source: &'static str,
    /// The checks that it passed.
    pub checks: Vec<&'static str>,
    /// The permissions for the calls that it made.
    pub permissions: Vec<&'static str>,
}

impl Catalog {
    /// The type's row, unless that needs an argument which this version of the provider lacks.
    pub(super) fn derived(&self, terraform_type: &str, schema: &ResourceSchema) -> Option<Derived> {
        let [how, what, setting, source, checks, permissions] =
            rows(self.files.lookups, terraform_type).next()?;
        let list = |cell: &'static str| cell.split(',').filter(|it| !it.is_empty()).collect::<Vec<_>>();
        let template = || Template(what.into());
        let find = match how {
            "import" => Find::Import(template()),
            "read" => Find::Read(template()),
            "identity" => Find::Identity(list(what).into_iter().map(Into::into).collect()),
            "unique" => Find::Unique(serde_json::from_str(what).ok()?),
            "marked" => Find::Tagged(serde_json::from_str(what).ok()?),
            "search" => {
                let id = (!what.is_empty()).then(template);
                Find::Tagged(Query { id, ..self.manual.search.clone()? })
            }
            "never" | "list" => Find::Never,
            _ => return None,
        };
        let (setting, checks, permissions) = (!setting.is_empty(), list(checks), list(permissions));
        let list = serde_json::from_str(what).ok().filter(|_| how == "list");
        fits(&find, schema).then_some(Derived { find, list, setting, source, checks, permissions })
    }
}

fn fits(find: &Find, schema: &ResourceSchema) -> bool {
    let has = |path: &String| schema.block.fields.contains_key(path.split('.').next().unwrap_or(path));
    let identifies = |name| schema.identity.as_ref().is_some_and(|it| it.attributes.contains_key(name));
    find.arguments().iter().all(has)
        && !matches!(find, Find::Identity(names) if !names.iter().all(identifies))
}
