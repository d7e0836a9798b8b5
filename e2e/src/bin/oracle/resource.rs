//! One example, as both tools are given it and as both accounts hold it.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail};
use holdfast::api::digest;
use holdfast::catalog::{Entry, Names};
use holdfast::plugin::ResourceType;
use holdfast::schema::{Layout, Need, Path, Source, Type, Value};
use holdfast_e2e::scenario::Example;
use serde_json::Value as Json;

/// What OpenTofu's names start with, where accounts share them.
pub const PREFIX: &str = "opentofu-";

pub struct Resource {
    pub example: Example,
    pub ty: ResourceType,
    pub entry: Entry,
    /// False if it is only what the others need.
    pub is_edited: bool,
    pub shared_name: Option<&'static str>,
    pub random: fastrand::Rng,
    /// Its `forProvider` now.
    pub arguments: Json,
    /// What the console last read in OpenTofu's account, and in Holdfast's.
    pub held: [Value; 2],
    /// The undeclared arguments to which the cloud gave a different value in each account.
    pub chosen: BTreeSet<Path>,
    /// The arguments that have been removed or emptied.
    pub removed: BTreeSet<Path>,
    /// How often it has been changed from outside.
    pub drifts: usize,
}

/// The examples that are being compared, by their places among the examples.
pub struct Resources {
    pub all: BTreeMap<usize, Resource>,
    /// Those that OpenTofu can no longer apply. Others may still refer to them.
    pub dropped: BTreeMap<usize, Resource>,
    pub secrets: Vec<Json>,
}

/// An attribute of another example, and the prefixes to take off it and to put on it.
pub struct Target<'a> {
    pub at: usize,
    pub resource: &'a Resource,
    pub attribute: &'a str,
    pub strip: &'a str,
    pub add: &'a str,
}

impl Target<'_> {
    /// Its value in OpenTofu's account.
    pub fn value(&self) -> String {
        let text = self.resource.held[0].get(self.attribute).to_text();
        format!("{}{}", self.add, text.strip_prefix(self.strip).unwrap_or(&text))
    }
}

impl Resource {
    pub fn layout(&self) -> &Layout {
        &self.entry.layout
    }

    /// Its name in OpenTofu's configuration.
    pub fn label(&self) -> String {
        format!("_{}", self.example.name().replace('.', "_"))
    }

    pub fn address(&self) -> String {
        format!("{}.{}", self.ty.name, self.label())
    }

    /// What it declares, with unknown values for references and Secrets.
    pub fn declared(&self) -> Result<Value> {
        let mut value = self.layout().read(&self.arguments, "")?.value;
        for (field, _) in self.copied_fields()? {
            value.set(field, Value::Unknown);
        }
        Ok(value)
    }

    /// The Terraform name of each argument in `fieldsFrom`, and its source.
    fn copied_fields(&self) -> Result<Vec<(&str, &Json)>> {
        let sources = self.example.manifest["spec"]["fieldsFrom"].as_array().into_iter().flatten();
        sources.map(|source| Ok((self.terraform_name(source["field"].as_str())?, source))).collect()
    }

    fn terraform_name(&self, spelled: Option<&str>) -> Result<&str> {
        let spelled = spelled.map(|it| it.trim_end_matches("[0]"));
        let slot = self.layout().slots.iter().find(|slot| Some(slot.spelled.as_str()) == spelled);
        Ok(&slot.with_context(|| format!("{spelled:?} is no top-level field of {}", self.ty.name))?.name)
    }
}

impl Resources {
    /// The configuration that these arguments stand for in OpenTofu's account. `quote` writes a literal text.
    pub fn config(
        &self,
        resource: &Resource,
        arguments: &Json,
        quote: &impl Fn(&str) -> String,
        refer: &impl Fn(Target) -> String,
    ) -> Result<Value> {
        let mut draft = resource.layout().read(arguments, "")?;
        draft.value.map_strings(quote);
        for need in &draft.needs {
            draft.value.put(&need.path, self.look_up(resource, need, refer)?);
        }
        for (field, source) in resource.copied_fields()? {
            let (at, target) =
                self.needed(resource, &source["name"], |it| source["kind"] == it.example.kind.kind)?;
            let attribute =
                target.terraform_name(source["fieldPath"].as_str().and_then(|it| it.rsplit('.').next()))?;
            let value = refer(Target { at, resource: target, attribute, strip: "", add: "" }).into();
            let is_item = source["field"].as_str().is_some_and(|it| it.ends_with("[0]"));
            draft.value.set(field, if is_item { Value::List(vec![value]) } else { value });
        }
        let unique = digest(12, &[&resource.address()]);
        let names = Names { external: None, object: resource.example.name(), owner: &unique, nonce: &unique };
        resource.entry.name_new(&mut draft.value, names);
        if let Some(Value::String(name)) =
            resource.shared_name.and_then(|it| draft.value.at_mut(&Path::attribute(it)))
            && !name.starts_with("${")
        {
            name.insert_str(0, PREFIX);
        }
        Ok(draft.value)
    }

    fn look_up(&self, resource: &Resource, need: &Need, refer: &impl Fn(Target) -> String) -> Result<Value> {
        match &need.source {
            Source::References(link, references) => {
                let mut values = Vec::new();
                for reference in references {
                    let (at, resource) = self
                        .needed(resource, &reference.name.as_str().into(), |it| it.ty.name == link.target)?;
                    let attribute = link.attribute.as_ref().or(resource.entry.naming_argument.as_ref());
                    let (strip, add) = (&link.strip_prefix, &link.add_prefix);
                    let attribute = attribute.map_or("id", String::as_str);
                    values.push(refer(Target { at, resource, attribute, strip, add }).into());
                }
                let is_list = matches!(need.ty, Type::List(_) | Type::Set(_));
                Ok(if is_list { Value::List(values) } else { values.pop().unwrap_or_default() })
            }
            Source::SecretKey(key) => {
                let secret = self.secrets.iter().find(|it| it["metadata"]["name"] == key.name);
                let text = secret.and_then(|secret| secret["stringData"][&key.key].as_str());
                Ok(text.with_context(|| format!("no example has the Secret for {}", need.field))?.into())
            }
            _ => bail!("{}: use a reference by name, or one key of a Secret", need.field),
        }
    }

    fn needed(
        &self,
        by: &Resource,
        name: &Json,
        test: impl Fn(&Resource) -> bool,
    ) -> Result<(usize, &Resource)> {
        let mut needs =
            by.example.needs.iter().filter_map(|at| Some((*at, self.all.get(at).or(self.dropped.get(at))?)));
        let found = needs.find(|(_, it)| name == it.example.name() && test(it));
        found.with_context(|| format!("{} refers to {name}, which is not there", by.address()))
    }
}
