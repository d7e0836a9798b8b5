//! Everything about one resource type: the catalog's data, with the gaps filled from the schema.

use std::collections::BTreeMap;

use super::{
    Catalog, CreateEffect, Derived, Effects, Facts, Find, KindNotes, Query, Scope, TagField, gather, stateful,
};
use crate::{
    api::digest,
    schema::{Block, Layout, Path, ResourceSchema, Role, Segment, Shape, Type, Value},
};

/// One resource type.
#[derive(Clone, Debug)]
pub struct Entry {
    /// How manifests see it.
    pub layout: Layout,
    /// The first part of its API group, which is also its cloud service.
    pub group: String,
    /// The argument that its external name stands for.
    pub naming_argument: Option<String>,
    /// How to find a lost one.
    pub find: Find,
    /// How to list it, if it cannot be found.
    pub list: Option<Query>,
    /// What `make lookups` derived for it. An entry's own `find` goes before that.
    pub derived: Option<Derived>,
    /// What its create and its delete do.
    pub effects: Effects,
    /// Where it may carry an ownership tag, which need not be its own.
    pub tag_field: Option<TagField>,
    /// Whether it holds data.
    pub stateful: bool,
    /// What was written by hand.
    pub notes: KindNotes,
    pub(super) is_tagged: bool,
    /// If it is one revision of something, the arguments that say of what.
    pub(super) revision_of: Option<Vec<String>>,
    pub(super) naming_prefix: String,
    pub(super) generated: Vec<String>,
}

impl Catalog {
    /// Everything that is known about one resource type, or can be derived from its schema.
    pub fn entry(&self, terraform_type: &str, schema: &ResourceSchema) -> Entry {
        let (manual, row, fields) = (&self.manual, self.row(terraform_type), &schema.block.fields);
        let mut notes = manual.kinds.get(terraform_type).cloned().unwrap_or_default();
        let mut overrides = self.overrides(terraform_type, &row);
        if fields.get("id").is_some_and(|id| id.computed) {
            overrides.roles.insert("id".into(), Role::Output);
        }
        let naming_argument =
            fields.contains_key(row.naming_argument).then(|| row.naming_argument.to_owned());
        let generated = generated(&schema.block);

        let tags = Shape::Plain(Type::Map(Type::String.into()));
        let taggable =
            |it: &TagField| fields.get(&it.field).is_some_and(|it| it.optional && it.shape == tags);
        let mut tag_field = notes.tag_field.clone().or(manual.tag_field.clone().filter(taggable));
        if let Some((field, limit)) = tag_field.as_mut().zip(manual.tag_limits.get(terraform_type)) {
            field.limit = Some(*limit);
        }
        let effects = self.effects(terraform_type);
        // A field of that name which the provider does not merge its default tags into holds settings.
        let holds_tags = |it: &TagField| it.shown_in.iter().all(|name| fields.contains_key(name));
        let is_tagged = tag_field.as_ref().is_some_and(holds_tags) && effects.create != CreateEffect::Joins;

        notes.tagged_at_create |= is_tagged && tag_field.as_ref().is_some_and(|it| it.at_create);
        let known = |hole: &str| match hole.strip_prefix('@') {
            Some(fact) => manual.facts.contains_key(fact),
            None => {
                let name = hole.split('.').next().unwrap_or(hole);
                let fixed = name == row.naming_argument || generated.iter().any(|it| it == name);
                fields.get(name).is_some_and(|field| field.required || fixed)
            }
        };
        let by_tag = || manual.search.clone().filter(|_| is_tagged).map(Find::Tagged);
        let from_schema = || Find::derive(row.id_template, schema, known).or_else(by_tag);
        let derived = self.derived(terraform_type, schema);
        let usable = derived.as_ref().filter(|it| is_tagged || !matches!(it.find, Find::Tagged(_)));
        notes.setting |= notes.find.is_none() && usable.is_some_and(|it| it.setting);
        let find = notes.find.as_ref().or(usable.map(|it| &it.find)).cloned().or_else(from_schema);
        let find = find.unwrap_or(Find::Never);
        notes.setting |= effects.create != CreateEffect::Makes && find.is_by_name();
        let list = derived.as_ref().and_then(|it| it.list.clone()).or_else(|| manual.list.clone());
        Entry {
            list: list.filter(|_| find == Find::Never && effects.create == CreateEffect::Makes),
            layout: Layout::new(&schema.block, &overrides),
            find,
            effects,
            stateful: stateful::holds_data(terraform_type, &schema.block),
            revision_of: stateful::revision_of(terraform_type),
            naming_prefix: row.naming_prefix.into(),
            group: row.group,
            naming_argument,
            derived,
            tag_field,
            is_tagged,
            notes,
            generated,
        }
    }
}

impl Entry {
    /// Where it gets a tag of its own. On another type's resource, the tag is that owner's.
    pub fn own_tag_field(&self) -> Option<&TagField> {
        self.tag_field.as_ref().filter(|_| self.is_tagged)
    }

    /// A digest of the natural key of the resource in `scope`.
    pub fn key(&self, scope: Scope) -> Option<String> {
        let (key, known) = (self.find.key(scope)?, scope.value.without_unknowns());
        let texts = |path: &&str| {
            let mut texts = gather(&known, path);
            texts.sort();
            texts.into_iter().map(|text| format!("\n{path}={text}")).collect::<String>()
        };
        let more: String = self.effects.key.iter().map(texts).collect();
        Some(if more.is_empty() { key } else { digest(16, &[&key, &more]) })
    }

    /// Whether its name is one that the provider would make up, so that any other will do.
    pub fn may_make_up_name(&self) -> bool {
        !self.generated.is_empty()
    }

    /// Whether a replacement for these fields, as a manifest spells them, only makes a new revision of one thing.
    pub fn is_revision(&self, fields: &[String]) -> bool {
        let is_changed = |name: &String| {
            let is_it = |field: &String, spelled: &str| {
                field.split(['.', '[']).next().is_some_and(|first| first == spelled)
            };
            self.layout.slot(name).is_none_or(|slot| fields.iter().any(|field| is_it(field, &slot.spelled)))
        };
        self.revision_of.as_ref().is_some_and(|arguments| !arguments.iter().any(is_changed))
    }

    /// Whether its way of being found has been tested, rather than derived.
    pub fn is_search_tested(&self) -> bool {
        self.notes.find.is_some()
    }

    /// Whether that search shows absence before it has been tried in an account. No emulator shows a search's lag.
    pub fn is_search_trusted(&self) -> bool {
        self.is_search_tested() && !matches!(&self.find, Find::Tagged(query) if query.lags)
    }

    /// The endpoint that `settings` give this kind, out of the catalog's `candidates`.
    pub fn endpoint(&self, candidates: &[String], settings: &Value) -> String {
        let mut set =
            candidates.iter().flat_map(|path| gather(settings, &path.replace("GROUP", &self.group)));
        set.next().unwrap_or_default().trim_end_matches('/').into()
    }

    /// What goes into the connection Secret, under Upjet's keys.
    pub fn connection_details(&self, state: &Value) -> BTreeMap<String, String> {
        let mut details = BTreeMap::new();
        for (path, value) in self.layout.secrets(state) {
            let key = format!("attribute.{}", connection_key(&path));
            let each = |part: &str| format!("{}.{part}", key.strip_suffix('s').unwrap_or(&key));
            match value {
                Value::List(items) => {
                    details.extend(
                        items.iter().enumerate().map(|(at, item)| (each(&at.to_string()), item.to_text())),
                    );
                }
                Value::Map(entries) => {
                    details.extend(entries.iter().map(|(name, it)| (each(name), it.to_text())))
                }
                _ => drop(details.insert(key, value.to_text())),
            }
        }
        let scope = Scope { value: state, facts: &Facts::new() };
        details.extend(
            self.notes.connection.iter().filter_map(|(key, it)| Some((key.clone(), it.render(scope)?))),
        );
        details
    }
}

fn connection_key(path: &Path) -> String {
    let segment = |segment: &Segment| match segment.to_string() {
        text if text.contains('.') => format!("...{text}..."),
        text => text,
    };
    path.0.iter().map(segment).collect::<Vec<_>>().join(".")
}

/// The arguments that a provider makes up when they are not set. Each has a `_prefix` twin.
fn generated(block: &Block) -> Vec<String> {
    let text = |name: &str| {
        block.fields.get(name).filter(|it| it.optional && it.shape == Shape::Plain(Type::String))
    };
    let made_up =
        |name: &&String| text(name).is_some_and(|it| it.computed) && text(&prefix_of(name)).is_some();
    block.fields.keys().filter(made_up).cloned().collect()
}

pub(super) fn prefix_of(argument: &str) -> String {
    format!("{argument}_prefix")
}
