//! The sample provider's schemas.

use std::collections::BTreeMap;

use bytes::Bytes;
use holdfast::{
    plugin::wire,
    schema::{Block, Field, Nested, Nesting, Shape, Type},
};
use prost::Message;

/// The one resource type.
pub const WIDGET: &str = "sample_widget";

/// The provider's settings.
pub fn settings() -> Block {
    block([(
        "directory",
        required(Type::String, "The folder that holds the cloud, one `<id>.json` per widget."),
    )])
}

/// A widget.
pub fn widget() -> Block {
    let text = |description| optional(Type::String, description);
    let port = || block([("port", required(Type::Number, "")), ("source_range", text(""))]);
    block([
        ("id", computed(Type::String, "Assigned by the cloud.")),
        ("name", required(Type::String, "Need not be unique. Changing it replaces the widget.")),
        ("size", optional(Type::Number, "Of any precision, but not negative.")),
        ("tags", optional(Type::Map(Type::String.into()), "Free labels.")),
        ("extra", optional(Type::Dynamic, "Any value.")),
        ("password", Field { sensitive: true, ..text("A secret input.") }),
        ("token", Field { sensitive: true, ..computed(Type::String, "A secret output.") }),
        ("passphrase_wo", Field { write_only: true, ..text("Reaches the cloud, and never the state.") }),
        ("settings", nested(Nesting::Single, false, block([("log_level", text(""))]))),
        ("rules", nested(Nesting::List, false, port())),
        ("mounts", nested(Nesting::Map, false, block([("host_path", required(Type::String, ""))]))),
        ("listener", nested(Nesting::Set, true, port())),
        (
            "fault",
            text(
                "Once the cloud has it, a create fails (`partial`) or dies (`crash`). Or a plan dies (`poison`).",
            ),
        ),
        ("source", text("A local file, whose text the cloud stores beside the widget.")),
        ("restless", text("The cloud stores it with `~` appended, so it never converges.")),
    ])
}

/// The data source `sample_widgets`.
pub fn widgets() -> Block {
    let mut block = filter();
    block.fields.insert("ids".into(), computed(Type::List(Type::String.into()), "The widgets that match."));
    block
}

/// What a search for widgets takes.
pub fn filter() -> Block {
    block([("name", optional(Type::String, "Only widgets of this name."))])
}

/// The type of a widget's identity.
pub fn identity() -> Type {
    Type::Object([("id".into(), Type::String)].into())
}

/// The reply to GetProviderSchema.
pub fn response() -> wire::SchemaResponse {
    let schema = |block| encode(wire::Schema { version: 0, block: Some(wire_block(&block)) });
    let only = |name: &str, block| BTreeMap::from([(name.to_owned(), schema(block))]);
    wire::SchemaResponse {
        provider: schema(settings()),
        resources: only(WIDGET, widget()),
        data_sources: only("sample_widgets", widgets()),
        list_resources: only(WIDGET, filter()),
        ..Default::default()
    }
}

/// The reply to GetResourceIdentitySchemas.
pub fn identity_response() -> wire::IdentitySchemasResponse {
    let id = wire::IdentityAttribute {
        name: "id".into(),
        r#type: Type::String.to_json().to_string().into(),
        required_for_import: true,
        optional_for_import: false,
    };
    let schema = encode(wire::IdentitySchema { version: 0, attributes: vec![id] });
    wire::IdentitySchemasResponse {
        identities: [(WIDGET.to_owned(), schema)].into(),
        diagnostics: Vec::new(),
    }
}

fn block<const N: usize>(fields: [(&str, Field); N]) -> Block {
    Block { fields: fields.map(|(name, field)| (name.to_owned(), field)).into(), ..Block::default() }
}

fn optional(ty: Type, description: &str) -> Field {
    Field { optional: true, description: description.into(), ..Field::new(Shape::Plain(ty)) }
}

fn required(ty: Type, description: &str) -> Field {
    Field { optional: false, required: true, ..optional(ty, description) }
}

fn computed(ty: Type, description: &str) -> Field {
    Field { optional: false, computed: true, ..optional(ty, description) }
}

fn nested(nesting: Nesting, is_block: bool, block: Block) -> Field {
    Field { optional: true, ..Field::new(Shape::Nested(Nested { block, nesting, max_items: 0, is_block })) }
}

fn encode(message: impl Message) -> Bytes {
    message.encode_to_vec().into()
}

fn wire_block(block: &Block) -> wire::Block {
    let mut wire = wire::Block::default();
    for (name, field) in &block.fields {
        match &field.shape {
            Shape::Nested(nested) if nested.is_block => wire.blocks.push(wire::NestedBlock {
                name: name.clone(),
                block: Some(wire_block(&nested.block)),
                nesting: wire_nesting(nested.nesting).into(),
                ..Default::default()
            }),
            _ => wire.attributes.push(wire_attribute(name, field)),
        }
    }
    wire
}

fn wire_attribute(name: &str, field: &Field) -> Bytes {
    let (r#type, nested) = match &field.shape {
        Shape::Plain(ty) => (ty.to_json().to_string().into(), None),
        Shape::Nested(Nested { block, nesting, .. }) => {
            let attributes = wire_block(block).attributes;
            (
                Bytes::new(),
                Some(wire::NestedAttributes { attributes, nesting: wire_nesting(*nesting).into() }),
            )
        }
    };
    let Field { description, required, optional, computed, sensitive, write_only, deprecated, .. } =
        field.clone();
    let name = name.to_owned();
    let shared =
        wire::Attribute { name, r#type, description, required, optional, computed, sensitive, deprecated };
    // In protobuf, two messages back to back read as one.
    [encode(shared), encode(wire::AttributeV6 { nested, write_only })].concat().into()
}

fn wire_nesting(nesting: Nesting) -> wire::Nesting {
    match nesting {
        Nesting::Single => wire::Nesting::Single,
        Nesting::Group => wire::Nesting::Group,
        Nesting::List => wire::Nesting::List,
        Nesting::Set => wire::Nesting::Set,
        Nesting::Map => wire::Nesting::Map,
    }
}
