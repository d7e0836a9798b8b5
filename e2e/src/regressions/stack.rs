//! Resources that are declared once, and given alike to OpenTofu and to Holdfast.

use anyhow::{Context, Result};
use serde_json::{Map, Value, json};

use crate::cloud::{Cloud, Kind};
use crate::cluster::{NAMESPACE, Object};
use crate::scenario::{Account, Scenario, lower_camel};

/// Arguments that speak to OpenTofu rather than to the provider.
const META_ARGUMENTS: [&str; 2] = ["depends_on", "lifecycle"];

/// One declared resource.
#[derive(Clone)]
pub struct Part {
    /// Its type.
    pub kind: Kind,
    /// Its name among those of its type.
    pub name: String,
    /// Its arguments, in Terraform's JSON syntax. At the top level, a whole value may be `${type.name.attribute}`.
    pub arguments: Value,
}

/// A set of declared resources.
#[derive(Clone, Default)]
pub struct Stack(Vec<Part>);

/// A stack's objects.
pub struct Deployed(Vec<(Part, Object)>);

impl Stack {
    /// Adds a resource.
    #[must_use]
    pub fn with(mut self, kind: Kind, name: &str, arguments: Value) -> Self {
        self.0.push(Part { kind, name: name.to_owned(), arguments });
        self
    }

    /// Sets `prevent_destroy` on every resource, as Upjet does.
    #[must_use]
    pub fn preventing_destroy(mut self) -> Self {
        self.0.iter_mut().for_each(|part| part.arguments["lifecycle"] = json!({"prevent_destroy": true}));
        self
    }

    /// Every resource.
    pub fn parts(&self) -> &[Part] {
        &self.0
    }

    /// The stack as a `.tf.json` file.
    pub fn terraform(&self) -> Value {
        let mut file = json!({});
        for part in &self.0 {
            file["resource"][part.kind.terraform_type][&part.name] = part.arguments.clone();
        }
        file
    }

    /// Applies the stack as managed resources, each with these further fields in its `spec`.
    pub async fn deploy<C: Cloud>(
        &self,
        s: &Scenario,
        account: &Account<C>,
        more: impl Fn(&Part) -> Value,
    ) -> Result<Deployed> {
        let mut objects = Vec::new();
        for part in &self.0 {
            let mut spec = more(part);
            spec["forProvider"] = json!({});
            for (key, value) in part.arguments.as_object().into_iter().flatten() {
                self.translate(s, account, key, value, &mut spec).await?;
            }
            objects.push((
                part.clone(),
                account.create_with(part.kind, &part.name, json!({"spec": spec})).await?,
            ));
        }
        Ok(Deployed(objects))
    }

    /// Puts one of Terraform's arguments into a `spec`.
    async fn translate<C: Cloud>(
        &self,
        s: &Scenario,
        account: &Account<C>,
        key: &str,
        value: &Value,
        spec: &mut Value,
    ) -> Result<()> {
        let field = lower_camel(key);
        match self.link(value) {
            Some((target, "id" | "arn" | "name")) => {
                spec["forProvider"][format!("{field}Ref")] = json!({"name": s.name(&target.name)});
            }
            Some((target, attribute)) => {
                let source = account.manifest(target.kind, &target.name, json!({}));
                let mut sources = spec["fieldsFrom"].as_array().cloned().unwrap_or_default();
                sources.push(json!({
                    "field": field, "fieldPath": format!("status.atProvider.{}", lower_camel(attribute)),
                    "apiVersion": source["apiVersion"], "kind": source["kind"], "name": source["metadata"]["name"],
                }));
                spec["fieldsFrom"] = sources.into();
            }
            None if key.ends_with("password") => {
                account.secret().patch(json!({"stringData": {key: value}})).await?;
                spec["forProvider"][format!("{field}SecretRef")] =
                    json!({"namespace": NAMESPACE, "name": account.secret().name(), "key": key});
            }
            None if META_ARGUMENTS.contains(&key) => {}
            None => spec["forProvider"][field] = camel_keys(value),
        }
        Ok(())
    }

    /// The resource and the attribute that a value refers to.
    fn link<'a>(&self, value: &'a Value) -> Option<(&Part, &'a str)> {
        let (address, attribute) = value.as_str()?.strip_prefix("${")?.strip_suffix('}')?.rsplit_once('.')?;
        Some((self.0.iter().find(|part| part.address() == address)?, attribute))
    }
}

fn camel_keys(value: &Value) -> Value {
    match value {
        Value::Object(fields) => fields
            .iter()
            .map(|(key, value)| (lower_camel(key), camel_keys(value)))
            .collect::<Map<_, _>>()
            .into(),
        Value::Array(items) => items.iter().map(camel_keys).collect(),
        other => other.clone(),
    }
}

impl Part {
    /// Its address in Terraform, such as `aws_vpc.main`.
    pub fn address(&self) -> String {
        format!("{}.{}", self.kind.terraform_type, self.name)
    }

    /// How many entries it makes in the cloud's listing. EC2 lists a rule once for each address range.
    pub fn listed_as(&self) -> usize {
        self.arguments["cidr_blocks"].as_array().map_or(1, Vec::len)
    }
}

impl Deployed {
    /// Each resource with its object.
    pub fn parts(&self) -> &[(Part, Object)] {
        &self.0
    }

    /// Every object.
    pub fn objects(&self) -> Vec<Object> {
        self.0.iter().map(|(_, object)| object.clone()).collect()
    }

    /// One resource's object.
    pub fn get(&self, kind: Kind, name: &str) -> Result<&Object> {
        let found = self.0.iter().find(|(part, _)| part.kind == kind && part.name == name);
        found
            .map(|(_, object)| object)
            .with_context(|| format!("the stack has no {}.{name}", kind.terraform_type))
    }
}
