//! The OpenAPI schemas of a layout's inputs and outputs.

mod describe;
mod required;

use kube::core::schema::StructuralSchemaRewriter;
use schemars::{JsonSchema, generate::SchemaSettings, transform::RecursiveTransform};
use serde_json::{Map, Value as Json, json};

use super::{Form, Layout, Slot, Type};
use crate::api::{Reference, Scope, SecretKey, SecretName, Selector};

/// How much of a layout to describe.
#[derive(Clone, Copy, Debug)]
pub(super) struct Detail {
    /// Objects nested deeper than this are stored unchecked, and checked by the operator instead.
    pub depth: usize,
    /// How many levels of fields have descriptions.
    pub descriptions: usize,
    pub blocks: Blocks,
}

/// The shapes in which blocks may be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Blocks {
    /// A block of at most one item is an object.
    Objects,
    /// It is a list, as in Upjet's older versions.
    Lists,
    /// It is either, and the blocks inside it follow suit.
    Either,
    /// Any block may be a list or one object, whatever the others are.
    Loose,
}

/// The schemas of the twin fields, made once for a whole CRD.
pub(super) struct Twins {
    reference: Json,
    selector: Json,
    secret_key: Json,
    secret: Json,
    /// Whether every string has a `...SecretRef` twin, as a provider's settings do.
    pub for_all_strings: bool,
}

impl Twins {
    pub fn new(secrets: impl Fn(Json) -> Json) -> Self {
        Self {
            reference: bare(schema_of::<Reference>()),
            selector: bare(schema_of::<Selector>()),
            secret_key: secrets(bare(schema_of::<SecretKey>())),
            secret: secrets(bare(schema_of::<SecretName>())),
            for_all_strings: false,
        }
    }
}

/// The structural schema of one of our own types.
pub fn schema_of<T: JsonSchema>() -> Json {
    let settings = SchemaSettings::openapi3().with(|settings| {
        settings.inline_subschemas = true;
        settings.meta_schema = None;
    });
    let plain = RecursiveTransform(|schema: &mut schemars::Schema| {
        schema.remove("title");
        schema.remove("nullable");
        if schema.get("type").is_some_and(|ty| ty == "integer") {
            schema.insert("format".into(), "int64".into());
        }
        if let Some(Json::Array(choices)) = schema.get_mut("enum") {
            choices.retain(|choice| !choice.is_null());
        }
    });
    let generator = settings.with_transform(StructuralSchemaRewriter).with_transform(plain).into_generator();
    generator.into_root_schema_for::<T>().to_value()
}

/// Without descriptions, which would be repeated for every reference.
fn bare(mut schema: Json) -> Json {
    if let Json::Object(entries) = &mut schema {
        entries.retain(|key, value| key != "description" || !value.is_string());
        entries.values_mut().for_each(|value| *value = bare(value.take()));
    }
    schema
}

/// A cluster-scoped object must say which namespace a Secret is in. A namespaced one has only its own.
pub(super) fn in_scope(mut schema: Json, scope: Scope) -> Json {
    match scope {
        Scope::Cluster => {
            schema["required"].as_array_mut().into_iter().for_each(|it| it.push("namespace".into()))
        }
        Scope::Namespaced => drop(schema["properties"].as_object_mut().and_then(|it| it.remove("namespace"))),
    }
    schema
}

impl Layout {
    /// What a manifest may set. A required argument may come in many ways, so [`Layout::require`] asks for those.
    pub(super) fn input_schema(&self, twins: &Twins, detail: Detail) -> Json {
        let mut properties = Map::new();
        let mut add = |name: &str, mut schema: Json, description: String| {
            if detail.descriptions > 0 {
                schema["description"] = description.into();
            }
            properties.entry(name).or_insert(schema);
        };
        for slot in self.slots.iter().filter(|slot| slot.role.is_input()) {
            let each = |schema: &Json| if slot.is_list() { list(schema.clone()) } else { schema.clone() };
            let description = || slot.describe(self.docs.as_deref());
            if !slot.secret {
                let schema = slot.form.schema(detail, |layout, detail| layout.input_schema(twins, detail));
                add(&slot.spelled, schema, description());
            }
            if slot.secret
                || slot.secret_twin
                || (twins.for_all_strings && slot.form == Form::Plain(Type::String))
            {
                let whole = matches!(slot.form, Form::Plain(Type::Map(_)));
                let schema = if whole { twins.secret.clone() } else { each(&twins.secret_key) };
                let text = match slot.secret {
                    true => format!("Taken from a Secret. {}", description()),
                    false => format!("Fills {} from a Secret.", slot.spelled),
                };
                add(&slot.secret_ref(), schema, text);
            }
            if let Some(link) = &slot.link {
                let (field, target) = (&slot.spelled, &link.target);
                add(
                    &link.reference,
                    each(&twins.reference),
                    format!("Fills {field} from a managed {target}, by name."),
                );
                add(
                    &link.selector,
                    twins.selector.clone(),
                    format!("Fills {field} from a managed {target}, by labels."),
                );
            }
        }
        json!({"type": "object", "properties": properties})
    }

    /// What `status.atProvider` may hold.
    pub(super) fn output_schema(&self, detail: Detail) -> Json {
        let property = |slot: &Slot| {
            let mut schema = slot.form.schema(detail, Layout::output_schema);
            if detail.descriptions > 0 && !slot.description.is_empty() {
                schema["description"] = slot.description.trim().into();
            }
            (slot.spelled.clone(), schema)
        };
        let properties: Map<_, _> = self.slots.iter().filter(|slot| !slot.secret).map(property).collect();
        json!({"type": "object", "properties": properties})
    }
}

impl Form {
    fn schema(&self, detail: Detail, of: impl Fn(&Layout, Detail) -> Json) -> Json {
        let descriptions = detail.descriptions.saturating_sub(1);
        let object = |layout, blocks| match detail.depth.checked_sub(1) {
            Some(depth) => of(layout, Detail { depth, descriptions, blocks }),
            None => json!({"type": "object", "x-kubernetes-preserve-unknown-fields": true}),
        };
        match (self, detail.blocks) {
            (Self::Plain(ty), _) => plain(ty),
            (Self::Wrapped(layout), Blocks::Lists) => {
                json!({"type": "array", "maxItems": 1, "items": object(layout, Blocks::Lists)})
            }
            (Self::Wrapped(layout), Blocks::Either) => {
                object_or_list(object(layout, Blocks::Objects), object(layout, Blocks::Lists))
            }
            // To describe both shapes at every level would double the schema with each.
            (Self::Wrapped(layout) | Self::List(layout) | Self::Set(layout), Blocks::Loose) => {
                object_or_list(anything(), object(layout, Blocks::Loose))
            }
            (Self::Object(layout) | Self::Wrapped(layout), blocks) => object(layout, blocks),
            (Self::List(layout) | Self::Set(layout), blocks) => list(object(layout, blocks)),
            (Self::Map(layout), blocks) => {
                json!({"type": "object", "additionalProperties": object(layout, blocks)})
            }
        }
    }
}

/// A field without a type must keep unknown keys, so the operator checks those. What is known is still typed.
fn object_or_list(mut object: Json, item: Json) -> Json {
    let mut schema = anything();
    if let Some(properties) = object.get_mut("properties") {
        schema["properties"] = properties.take();
    }
    schema["items"] = item;
    keep_unknown_keys(&mut schema);
    schema
}

/// Below a field that keeps unknown keys, a server-side apply refuses none, and would prune them without a word.
fn keep_unknown_keys(schema: &mut Json) {
    for name in ["items", "additionalProperties"] {
        schema.get_mut(name).into_iter().for_each(keep_unknown_keys);
    }
    if let Some(Json::Object(properties)) = schema.get_mut("properties") {
        properties.values_mut().for_each(keep_unknown_keys);
        schema["x-kubernetes-preserve-unknown-fields"] = true.into();
    }
}

pub(super) fn anything() -> Json {
    json!({"x-kubernetes-preserve-unknown-fields": true})
}

fn plain(ty: &Type) -> Json {
    match ty {
        Type::String => json!({"type": "string"}),
        Type::Number => json!({"type": "number"}),
        Type::Bool => json!({"type": "boolean"}),
        Type::List(element) | Type::Set(element) => list(plain(element)),
        Type::Map(element) => json!({"type": "object", "additionalProperties": plain(element)}),
        Type::Dynamic | Type::Object(_) | Type::Tuple(_) => anything(),
    }
}

fn list(items: Json) -> Json {
    json!({"type": "array", "items": items})
}
