//! How a provider's block looks in a manifest: its spelling, its shapes, and its reference and Secret fields.

use std::collections::{BTreeMap, BTreeSet};

use super::{Block, Extra, Field, Nesting, Path, Remark, Segment, Shape, Type, UpjetCompat, Value};

/// A block as manifests see it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    /// The fields, in the order of their Terraform names.
    pub slots: Vec<Slot>,
    /// What else a manifest may say. Only a whole kind has this, not its blocks.
    pub compat: UpjetCompat,
    /// The resource type. Only a whole kind has this too.
    pub terraform_type: String,
    /// The address of that type's page in the provider's docs.
    pub docs: Option<String>,
}

/// One field of a [`Layout`].
#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    /// Its Terraform name.
    pub name: String,
    /// Its name in manifests.
    pub spelled: String,
    /// What it holds.
    pub form: Form,
    /// The provider's description.
    pub description: String,
    /// What else is known of it.
    pub remarks: Vec<Remark>,
    /// Who sets it.
    pub role: Role,
    /// Whether it is kept out of manifests and status, and comes only from a Secret.
    pub secret: bool,
    /// Whether it may come from a Secret although the provider does not call it sensitive.
    pub secret_twin: bool,
    /// The kind of managed resource that it may refer to.
    pub link: Option<Link>,
}

/// Who sets a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The user must.
    Required,
    /// The user may.
    Optional,
    /// The provider would take it, but it is left to another kind so that the two do not fight.
    Withheld,
    /// The provider alone.
    Output,
}

/// What a field holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// A value whose keys, if any, are data.
    Plain(Type),
    /// An object.
    Object(Layout),
    /// An object, which the provider keeps in a list of at most one.
    Wrapped(Layout),
    /// A list of objects.
    List(Layout),
    /// A list of objects whose order means nothing.
    Set(Layout),
    /// A map of objects.
    Map(Layout),
}

/// A field's `...Ref` and `...Selector` twins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The name of the reference field.
    pub reference: String,
    /// The name of the selector field.
    pub selector: String,
    /// The Terraform type that it points at.
    pub target: String,
    /// The target's attribute that gives the value, or `None` for its external name.
    pub attribute: Option<String>,
    /// A prefix to take off that value.
    pub strip_prefix: String,
    /// A prefix to put on it.
    pub add_prefix: String,
}

/// What the catalog changes about a layout. Keys are Terraform paths without positions, like `vpc.vpc_id`.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    /// The resource type that they are for.
    pub terraform_type: String,
    /// Names that do not follow the rule.
    pub spellings: BTreeMap<String, String>,
    /// References.
    pub links: BTreeMap<String, Link>,
    /// Roles that differ from the provider's.
    pub roles: BTreeMap<String, Role>,
    /// Arguments that may also come from a Secret.
    pub secret_twins: BTreeSet<String>,
    /// What else a manifest may say.
    pub compat: UpjetCompat,
}

/// A manifest that does not fit its kind.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {problem}")]
pub struct ManifestError {
    /// The field, as the manifest spells it.
    pub field: String,
    /// What is wrong, and what to do.
    pub problem: String,
}

impl Layout {
    /// The manifest's view of `block`.
    pub fn new(block: &Block, overrides: &Overrides) -> Self {
        let mut layout = Self::below(block, overrides, "", None);
        // The older SDK gives every type an optional `id`. The plugin framework, which does not, keeps the
        // limits of blocks out of its schemas.
        layout.compat.limits_unknown = !block.fields.get("id").is_some_and(|id| id.optional);
        layout.adopt(&overrides.compat);
        layout.terraform_type.clone_from(&overrides.terraform_type);
        layout
    }

    fn below(block: &Block, overrides: &Overrides, parent: &str, inherited: Option<Role>) -> Self {
        let slot = |(name, field): (&String, &Field)| {
            let path = dotted(parent, name);
            let role = match (inherited, overrides.roles.get(&path)) {
                _ if !field.required && !field.optional => Role::Output,
                (Some(role), _) | (None, Some(&role)) => role,
                (None, None) if field.required => Role::Required,
                (None, None) => Role::Optional,
            };
            let secret = field.sensitive || field.write_only;
            let inner =
                |block: &Block| Self::below(block, overrides, &path, Some(role).filter(|it| !it.is_input()));
            let form = if secret { Form::Plain(field.ty()) } else { Form::of(&field.shape, inner) };
            let linkable = role.is_input() && !secret && matches!(form, Form::Plain(_));
            Slot {
                name: name.clone(),
                spelled: overrides.spellings.get(&path).cloned().unwrap_or_else(|| lower_camel(name)),
                description: field.description.clone(),
                remarks: Remark::of(field),
                link: overrides.links.get(&path).filter(|_| linkable).cloned(),
                secret_twin: overrides.secret_twins.contains(&path),
                form,
                role,
                secret,
            }
        };
        Self { slots: block.fields.iter().map(slot).collect(), ..Self::default() }
    }

    /// Takes on Upjet's additions, without its replacements for arguments that this version of the provider does have.
    pub fn adopt(&mut self, compat: &UpjetCompat) {
        let mut compat = UpjetCompat { limits_unknown: self.compat.limits_unknown, ..compat.clone() };
        compat.extras.retain(|path, extra| {
            matches!(extra, Extra::Retyped | Extra::Unpacked) == self.input_at(path).is_some()
        });
        self.compat = compat;
    }

    /// The argument at a path as a manifest spells it, without positions.
    pub fn input_at(&self, path: &str) -> Option<&Slot> {
        let input = |name: &str| self.slots.iter().find(|slot| slot.spelled == name && slot.role.is_input());
        match path.split_once('.') {
            Some((block, rest)) => input(block)?.form.layout()?.input_at(rest),
            None => input(path),
        }
    }

    /// The field with this Terraform name.
    pub fn slot(&self, name: &str) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.name == name)
    }

    /// A path as the manifest spells it, such as `rule[0].fromPort`.
    pub fn spell(&self, path: &Path) -> String {
        let (mut layout, mut form, mut text) = (Some(self), None::<&Form>, String::new());
        for segment in &path.0 {
            match (segment, form.take()) {
                (Segment::Index(_), Some(Form::Wrapped(_))) => {}
                (Segment::Index(index), _) => text += &format!("[{index}]"),
                (Segment::Name(key) | Segment::Key(key), Some(Form::Map(_))) => text = dotted(&text, key),
                (Segment::Name(name) | Segment::Key(name), _) => {
                    let slot = layout.and_then(|layout| layout.slot(name));
                    text = dotted(&text, slot.map_or(name, |slot| &slot.spelled));
                    form = slot.map(|slot| &slot.form);
                    layout = form.and_then(Form::layout);
                }
            }
        }
        text
    }

    /// Calls `visit` for each field of `value` at any depth, with its path.
    pub fn walk<'a>(
        &'a self,
        value: &'a Value,
        path: &Path,
        visit: &mut impl FnMut(&'a Slot, &Path, &'a Value),
    ) {
        for slot in &self.slots {
            let (path, value) = (path.join(Segment::Name(slot.name.clone())), value.get(&slot.name));
            visit(slot, &path, value);
            let Some(layout) = slot.form.layout() else { continue };
            match (&slot.form, value) {
                (Form::Object(_), Value::Map(_)) => layout.walk(value, &path, visit),
                (_, Value::Map(entries)) => {
                    for (key, entry) in entries {
                        layout.walk(entry, &path.join(Segment::Key(key.clone())), visit);
                    }
                }
                _ => {
                    for (index, item) in value.items().iter().enumerate() {
                        layout.walk(item, &path.join(Segment::Index(index)), visit);
                    }
                }
            }
        }
    }
}

impl Role {
    /// Whether a manifest may set it.
    pub fn is_input(self) -> bool {
        matches!(self, Self::Required | Self::Optional)
    }
}

impl Slot {
    /// The name of its `...SecretRef` twin.
    pub fn secret_ref(&self) -> String {
        format!("{}SecretRef", self.spelled)
    }

    /// Whether it holds a list of plain values, so that it takes several references or Secret keys.
    pub fn is_list(&self) -> bool {
        matches!(self.form, Form::Plain(Type::List(_) | Type::Set(_)))
    }
}

impl Form {
    fn of(shape: &Shape, layout: impl Fn(&Block) -> Layout) -> Self {
        // Attributes may be objects too, with no schema but their types.
        let members = |types: &BTreeMap<String, Type>| {
            let member = |ty: &Type| Field { optional: true, ..Field::new(Shape::Plain(ty.clone())) };
            let fields = types.iter().map(|(name, ty)| (name.clone(), member(ty))).collect();
            layout(&Block { fields, ..Block::default() })
        };
        match shape {
            Shape::Nested(nested) => match nested.nesting {
                Nesting::Single | Nesting::Group => Self::Object(layout(&nested.block)),
                Nesting::List | Nesting::Set if nested.max_items == 1 => Self::Wrapped(layout(&nested.block)),
                Nesting::List => Self::List(layout(&nested.block)),
                Nesting::Set => Self::Set(layout(&nested.block)),
                Nesting::Map => Self::Map(layout(&nested.block)),
            },
            Shape::Plain(Type::Object(types)) => Self::Object(members(types)),
            Shape::Plain(ty @ (Type::List(element) | Type::Set(element) | Type::Map(element))) => {
                match (ty, &**element) {
                    (Type::List(_), Type::Object(types)) => Self::List(members(types)),
                    (Type::Set(_), Type::Object(types)) => Self::Set(members(types)),
                    (_, Type::Object(types)) => Self::Map(members(types)),
                    _ => Self::Plain(ty.clone()),
                }
            }
            Shape::Plain(ty) => Self::Plain(ty.clone()),
        }
    }

    /// The layout of the objects that it holds.
    pub fn layout(&self) -> Option<&Layout> {
        match self {
            Self::Plain(_) => None,
            Self::Object(it) | Self::Wrapped(it) | Self::List(it) | Self::Set(it) | Self::Map(it) => Some(it),
        }
    }

    pub(super) fn layout_mut(&mut self) -> Option<&mut Layout> {
        match self {
            Self::Plain(_) => None,
            Self::Object(it) | Self::Wrapped(it) | Self::List(it) | Self::Set(it) | Self::Map(it) => Some(it),
        }
    }
}

/// `parent.name`, or `name` at the top.
pub(super) fn dotted(parent: &str, name: &str) -> String {
    if parent.is_empty() { name.into() } else { format!("{parent}.{name}") }
}

/// `kms_key_id` becomes `kmsKeyId`. Fields have no acronyms.
pub fn lower_camel(name: &str) -> String {
    let mut words = name.split('_').filter(|word| !word.is_empty());
    let first = words.next().unwrap_or(name).to_owned();
    words.fold(first, |text, word| text + &capitalised(word))
}

/// `word`, with its first letter in upper case.
pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}
