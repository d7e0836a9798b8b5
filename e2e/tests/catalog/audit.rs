//! Finds what a `provider.yaml` names and the provider's schemas lack.

use std::fmt::Display;

use holdfast::{
    catalog::{Derived, Fact, Find, KindNotes, Manual, Query, TagField, Template},
    plugin::Schemas,
    schema::{Block, Field, ResourceSchema, Type},
};
use serde::Deserialize;
use serde_json::Value as Json;

/// Each fault, as `where: what`.
pub fn faults(manual: &Manual, schemas: &Schemas) -> Vec<String> {
    let mut audit = Audit { manual, schemas, place: String::new(), faults: Vec::new() };
    for (name, fact) in &manual.facts {
        audit.at(format!("facts.{name}")).fact(fact);
    }
    audit.at("location").location();
    audit.at("transport").transport();
    audit.provider_wide();
    for (name, notes) in &manual.kinds {
        match schemas.resource(name) {
            Ok(schema) => audit.at(name).kind(notes, &schema),
            Err(_) => audit.at(name).fault("there is no such resource type"),
        }
    }
    audit.faults
}

/// Each fault of a derived way to find a type.
pub fn faults_of(ty: &str, derived: &Derived, manual: &Manual, schemas: &Schemas) -> Vec<String> {
    let mut audit = Audit { manual, schemas, place: ty.into(), faults: Vec::new() };
    let schema = schemas.resource(ty).unwrap();
    audit.find(&derived.find, &schema);
    derived.list.iter().for_each(|list| audit.query(list, Fillers::arguments(&schema.block)));
    audit.faults
}

struct Audit<'a> {
    manual: &'a Manual,
    schemas: &'a Schemas,
    place: String,
    faults: Vec<String>,
}

/// What may fill the holes of a template, besides the facts.
#[derive(Clone, Copy)]
struct Fillers<'a> {
    block: &'a Block,
    /// Whether the resource exists, so that its outputs are known.
    exists: bool,
    /// A fact that only this place has.
    extra: &'a str,
}

impl<'a> Fillers<'a> {
    fn arguments(block: &'a Block) -> Self {
        Self { block, exists: false, extra: "" }
    }
}

impl Audit<'_> {
    fn at(&mut self, place: impl Display) -> &mut Self {
        self.place = place.to_string();
        self
    }

    fn fault(&mut self, what: impl Display) {
        self.faults.push(format!("{}: {what}", self.place));
    }

    fn require(&mut self, holds: bool, what: impl Display) {
        if !holds {
            self.fault(what);
        }
    }

    fn fact(&mut self, fact: &Fact) {
        let settings = self.schemas.provider();
        match &fact.source {
            None => self.attribute(settings, &fact.attribute, &Type::String),
            Some(source) => {
                self.data_source(
                    source,
                    &fact.arguments,
                    &fact.attribute,
                    Fillers::arguments(&Block::default()),
                );
            }
        }
        for setting in fact.unless.iter().chain(&fact.despite) {
            self.require(leaf(settings.ty(), setting).is_some(), format!("there is no setting {setting}"));
        }
    }

    fn location(&mut self) {
        let rule = &self.manual.location;
        for fact in rule.account.iter().chain(&rule.region).chain(&rule.arguments) {
            self.require(self.manual.facts.contains_key(fact), format!("there is no fact {fact}"));
        }
        for argument in &rule.arguments {
            self.require(self.any_kind_has(argument), format!("no type has the argument {argument}"));
        }
        let settings = self.schemas.provider().ty();
        for setting in &rule.endpoint {
            let mut groups = self.schemas.resource_types().filter_map(|ty| ty.split('_').nth(1));
            let fits = |group| leaf(settings.clone(), &setting.replace("GROUP", group)) == Some(Type::String);
            self.require(groups.any(fits), format!("there is no setting {setting}"));
        }
    }

    fn transport(&mut self) {
        let (transport, settings) = (&self.manual.transport, self.schemas.provider());
        let files = transport.roots.iter().chain(&transport.certificate).chain(&transport.key);
        let proxies = [&transport.http_proxy, &transport.https_proxy, &transport.no_proxy];
        for setting in files.chain(proxies.into_iter().flatten()) {
            self.attribute(settings, setting, &Type::String);
        }
        transport.insecure.iter().for_each(|setting| self.attribute(settings, setting, &Type::Bool));
    }

    fn provider_wide(&mut self) {
        let (manual, schemas, nothing) = (self.manual, self.schemas, Block::default());
        let facts = Fillers::arguments(&nothing);
        let tag_fields = manual.tag_field.iter().flat_map(|it| it.shown_in.iter().chain([&it.field]));
        for name in manual.outputs.iter().chain(tag_fields) {
            let exists = self.any_kind_has(name);
            self.at("outputs or ownership tag").require(exists, format!("no type has the attribute {name}"));
        }
        manual.import_suffix.iter().for_each(|it| self.at("importSuffix").template(it, facts));
        manual.search.iter().for_each(|it| self.at("search").query(it, Fillers { extra: "owner", ..facts }));
        if let Some(meta) = &manual.attribution {
            let block = schemas.provider_meta().unwrap_or(&nothing);
            self.at("attribution").arguments(meta, block, Fillers { extra: "token", ..facts });
            self.require(meta.to_string().contains("{@token}"), "it does not carry {@token}");
        }
        for (key, settings) in [("settings", &manual.settings), ("gateSettings", &manual.gate_settings)] {
            settings.iter().for_each(|it| self.at(key).arguments(it, schemas.provider(), facts));
        }
    }

    fn any_kind_has(&self, name: &str) -> bool {
        self.schemas
            .resource_types()
            .any(|ty| self.schemas.resource(ty).unwrap().block.fields.contains_key(name))
    }

    fn kind(&mut self, notes: &KindNotes, schema: &ResourceSchema) {
        let block = &schema.block;
        let arguments = Fillers::arguments(block);
        notes.find.iter().for_each(|find| self.find(find, schema));
        let by_default = self.manual.tag_field.as_ref().filter(|it| block.fields.contains_key(&it.field));
        let tag_field = notes.tag_field.as_ref().or(by_default);
        tag_field.iter().for_each(|tag_field| self.tag_field(tag_field, block));
        let needs_tag = notes.tagged_at_create || matches!(notes.find, Some(Find::Tagged(_)));
        self.require(tag_field.is_some() || !needs_tag, "it has no field for an ownership tag");
        self.require(!(notes.replay && notes.no_replay.is_some()), "it has both replay and noReplay");
        for name in notes.uuids.iter().chain(&notes.unrepairable) {
            self.require(is_argument(block, name), format!("there is no argument {name}"));
        }
        notes.uuids.iter().for_each(|name| self.attribute(block, name, &Type::String));
        notes.repair.iter().for_each(|repair| self.arguments(repair, block, arguments));
        notes.connection.values().for_each(|it| self.template(it, Fillers { exists: true, ..arguments }));
    }

    fn find(&mut self, find: &Find, schema: &ResourceSchema) {
        let arguments = Fillers::arguments(&schema.block);
        match find {
            Find::Import(key) | Find::Read(key) | Find::Conflict { key, .. } => self.template(key, arguments),
            Find::Unique(query) => self.query(query, arguments),
            Find::Tagged(query) => self.query(query, Fillers { extra: "owner", ..arguments }),
            Find::Identity(names) => {
                for name in names {
                    let known = schema.identity.as_ref().is_some_and(|it| it.attributes.contains_key(name));
                    self.require(
                        known && is_argument(&schema.block, name),
                        format!("{name} is no identity argument"),
                    );
                }
            }
            Find::Never => {}
        }
    }

    fn tag_field(&mut self, tag_field: &TagField, block: &Block) {
        let wanted = if tag_field.text { Type::String } else { Type::Map(Type::String.into()) };
        self.require(
            is_argument(block, &tag_field.field),
            format!("there is no argument {}", tag_field.field),
        );
        tag_field
            .shown_in
            .iter()
            .chain([&tag_field.field])
            .for_each(|name| self.attribute(block, name, &wanted));
    }

    fn query(&mut self, query: &Query, fillers: Fillers) {
        query.id.iter().for_each(|id| self.template(id, Fillers { extra: "found", ..fillers }));
        for name in &query.by {
            self.require(query.listed && is_argument(fillers.block, name), format!("it cannot go by {name}"));
        }
        match self.schemas.list_resource(&self.place) {
            _ if query.collection => self.require(query.id.is_some(), "a collection needs an id"),
            _ if !query.listed => self.data_source(&query.source, &query.arguments, &query.ids, fillers),
            Ok(filter) => self.arguments(&query.arguments, &filter.block, fillers),
            Err(_) => self.fault("it cannot be listed"),
        }
    }

    fn data_source(&mut self, source: &str, arguments: &Json, answer: &str, fillers: Fillers) {
        let Ok(schema) = self.schemas.data_source(source) else {
            return self.fault(format!("there is no data source {source}"));
        };
        self.arguments(arguments, &schema.block, fillers);
        self.attribute(&schema.block, answer, &Type::String);
        for (name, _) in schema.block.fields.iter().filter(|(_, field)| field.required) {
            self.require(!arguments[name].is_null(), format!("{source} requires {name}"));
        }
    }

    fn attribute(&mut self, block: &Block, path: &str, wanted: &Type) {
        match leaf(block.ty(), path) {
            None => self.fault(format!("there is no attribute {path}")),
            Some(ty) => self.require(ty == *wanted, format!("{path} is not {}", wanted.noun())),
        }
    }

    fn arguments(&mut self, given: &Json, block: &Block, fillers: Fillers) {
        for (name, value) in given.as_object().into_iter().flatten() {
            match block.fields.get(name).filter(|it| it.required || it.optional).map(Field::ty) {
                Some(ty) => self.value(name, value, &ty, fillers),
                None => self.fault(format!("there is no argument {name}")),
            }
        }
    }

    fn value(&mut self, name: &str, value: &Json, ty: &Type, fillers: Fillers) {
        match (value, ty) {
            (Json::String(_), Type::String) => self.template(&Template::deserialize(value).unwrap(), fillers),
            (Json::Bool(_), Type::Bool) | (Json::Number(_), Type::Number) | (Json::Null, _) => {}
            (Json::Array(items), Type::List(ty) | Type::Set(ty)) => {
                items.iter().for_each(|item| self.value(name, item, ty, fillers));
            }
            (Json::Object(entries), Type::Map(ty)) => {
                entries.values().for_each(|it| self.value(name, it, ty, fillers))
            }
            (Json::Object(entries), Type::Object(types)) => {
                for (name, value) in entries {
                    match types.get(name) {
                        Some(ty) => self.value(name, value, ty, fillers),
                        None => self.fault(format!("there is no argument {name}")),
                    }
                }
            }
            _ => self.fault(format!("{name} takes {}, not {value}", ty.noun())),
        }
    }

    fn template(&mut self, template: &Template, Fillers { block, exists, extra }: Fillers) {
        for hole in template.holes() {
            let fits = match hole.strip_prefix('@') {
                Some(fact) => fact == extra || self.manual.facts.contains_key(fact),
                None => {
                    matches!(leaf(block.ty(), hole), Some(Type::String | Type::Number | Type::Bool))
                        && (exists || hole.split('.').next().is_some_and(|name| is_argument(block, name)))
                }
            };
            self.require(fits, format!("nothing fills {{{hole}}}"));
        }
    }
}

fn is_argument(block: &Block, name: &str) -> bool {
    block.fields.get(name).is_some_and(|field| field.required || field.optional)
}

/// The type at a dotted path, which passes through lists as [`holdfast::catalog::gather`] does.
pub fn leaf(ty: Type, path: &str) -> Option<Type> {
    match (ty, path.split_once('.').unwrap_or((path, ""))) {
        (Type::List(item) | Type::Set(item), _) => leaf(*item, path),
        (ty, ("", _)) => Some(ty),
        (Type::String, (segment, "")) if segment.parse::<usize>().is_ok() => Some(Type::String),
        (Type::Object(mut members), (name, rest)) => leaf(members.remove(name)?, rest),
        _ => None,
    }
}
