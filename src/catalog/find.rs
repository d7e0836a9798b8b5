//! How a lost resource is found.

use serde::Deserialize;
use serde_json::Value as Json;

use super::{Scope, Template, fill};
use crate::{
    api::digest,
    schema::{ResourceSchema, Value},
};

/// How to find a resource of one kind without knowing its id. Whatever is found is then confirmed by a read.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Find {
    /// Import the id that follows from its arguments.
    Import(Template),
    /// Import the identity that its arguments of these names make up.
    Identity(Vec<String>),
    /// Read its planned state with this id. This is for kinds whose read matches on the arguments.
    Read(Template),
    /// Ask a data source for the one resource that can have these arguments.
    Unique(Query),
    /// Ask a data source for the resources with our ownership tag.
    #[serde(rename = "marked")]
    Tagged(Query),
    /// Create it again: the cloud refuses, and its error names the one that is there.
    Conflict {
        /// The arguments that no two can share.
        key: Template,
        /// The text that comes before the id in that error.
        id_after: String,
    },
    /// There is no way.
    Never,
}

/// A question to a data source, or to the kind's own list.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Query {
    /// The data source.
    pub source: String,
    /// Whether it asks for the kind's list (ListResource) instead.
    pub listed: bool,
    /// Whether the gate lists the collection in which the provider reads `id` instead. `arguments` are then its query.
    pub collection: bool,
    /// The arguments that a listed resource must share with ours. Without any, it must have our ownership tag.
    pub by: Vec<String>,
    /// Its arguments, whose strings are templates. `{@owner}` is the ownership tag's owner.
    pub arguments: Json,
    /// The path of the ids in its answer.
    pub ids: String,
    /// Whether it answers with long names, of which the id is the whole or the last part.
    pub long_names: bool,
    /// The id, where it takes more than a long name. `{@found}` is the last part of that name.
    pub id: Option<Template>,
    /// Whether it answers from an index whose delay has no known bound.
    pub lags: bool,
    /// The text of its error when there is none.
    pub none: Option<String>,
    /// The text of its error when there are several.
    pub several: Option<String>,
}

impl Query {
    /// The strings among its arguments, and its `id`.
    pub fn templates(&self) -> Vec<Template> {
        fn strings(json: &Json) -> Vec<Template> {
            match json {
                Json::String(text) => vec![Template(text.clone())],
                Json::Array(items) => items.iter().flat_map(strings).collect(),
                Json::Object(entries) => entries.values().flat_map(strings).collect(),
                _ => Vec::new(),
            }
        }
        strings(&self.arguments).into_iter().chain(self.id.clone()).collect()
    }
}

impl Find {
    /// What can be derived: an id template or an identity whose every part is known before the create.
    pub(super) fn derive(
        template: &str,
        schema: &ResourceSchema,
        known: impl Fn(&str) -> bool,
    ) -> Option<Self> {
        let template = Template(template.into());
        if !template.0.is_empty() && template.holes().all(&known) {
            return Some(Self::Import(template));
        }
        let attributes = &schema.identity.as_ref()?.attributes;
        let mut required = attributes.iter().filter(|(_, it)| it.required).peekable();
        let computable = required.peek().is_some() && required.all(|(name, _)| known(name));
        let arguments = attributes.keys().filter(|name| schema.block.fields.contains_key(*name));
        computable.then(|| Self::Identity(arguments.cloned().collect()))
    }

    /// Whether no two resources can have the same arguments, so that repeating a create cannot duplicate.
    pub fn is_by_name(&self) -> bool {
        !matches!(self, Self::Tagged(_) | Self::Never)
    }

    /// Whether the search depends on the resource's arguments, and not on its ownership tag alone.
    pub fn needs_arguments(&self) -> bool {
        match self {
            Self::Tagged(_) => !self.arguments().is_empty(),
            Self::Never => false,
            _ => true,
        }
    }

    /// The paths of the arguments that it names.
    pub fn arguments(&self) -> Vec<String> {
        let (templates, mut names) = match self {
            Self::Import(key) | Self::Read(key) | Self::Conflict { key, .. } => (vec![key.clone()], vec![]),
            Self::Identity(names) => (vec![], names.clone()),
            Self::Unique(query) | Self::Tagged(query) => (query.templates(), query.by.clone()),
            Self::Never => (vec![], vec![]),
        };
        let holes = templates.iter().flat_map(Template::holes);
        names.extend(holes.filter(|it| !it.starts_with('@')).map(Into::into));
        names
    }

    /// A digest of the natural key of the resource in `scope`.
    pub fn key(&self, scope: Scope) -> Option<String> {
        let key = match self {
            Self::Import(key) | Self::Read(key) | Self::Conflict { key, .. } => key.render(scope)?,
            Self::Identity(names) => Self::identity(names, scope).to_text(),
            Self::Unique(query) => {
                let shared = query.by.iter().map(|name| format!("\n{}", scope.value.get(name).to_text()));
                fill(&query.arguments, scope)?.to_text() + &shared.collect::<String>()
            }
            Self::Tagged(_) | Self::Never => return None,
        };
        Some(digest(16, &[&key]))
    }

    /// The identity to import.
    pub fn identity(names: &[String], scope: Scope) -> Value {
        let part = |name: &String| match (scope.value.get(name).without_unknowns(), scope.facts.get(name)) {
            (Value::Null, Some(fact)) if !fact.is_empty() => fact.as_str().into(),
            (value, _) => value,
        };
        names.iter().map(|name| (name, part(name))).collect()
    }

    /// The id that a failed create's error names.
    pub fn id_in(&self, error: &str) -> Option<String> {
        let Self::Conflict { id_after, .. } = self else { return None };
        let rest = error.split_once(id_after.as_str())?.1;
        let id = rest.split(|it: char| !it.is_ascii_alphanumeric() && it != '-' && it != '_').next()?;
        (!id.is_empty()).then(|| id.into())
    }
}
