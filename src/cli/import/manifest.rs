//! Writes one resource's manifest, and the Secrets that it refers to.

use std::collections::BTreeMap;

use serde_json::{Map, Value as Json, json};

use super::{
    adoptee::{Adoptee, is_secret_key, secret_outputs},
    links::Links,
    options::Options,
};
use crate::{
    api::{annotations::EXTERNAL_NAME, digest},
    schema::{Form, Layout, Path, Segment, Slot, Type, VERSION, Value},
};

/// Where the resource was in the state. Nothing reads it.
const ADDRESS: &str = "holdfast.dev/terraform-address";

/// The names that one resource is given.
pub(super) struct Names {
    pub object: String,
    pub secret: String,
    pub config: String,
}

pub(super) struct Writer<'a, 'b> {
    pub options: &'a Options,
    pub links: &'a mut Links<'b>,
    pub names: &'a [Names],
    /// The resource's position among all.
    pub position: usize,
    /// The data of each Secret so far, by its name.
    pub secrets: BTreeMap<String, BTreeMap<String, String>>,
}

impl Writer<'_, '_> {
    /// The managed resource, and its Secrets.
    pub(super) fn write(mut self, adoptee: &Adoptee) -> (Json, Vec<Json>) {
        let (options, names, kind) = (self.options, &self.names[self.position], &adoptee.kind);
        let mut manifest = json!({
            "apiVersion": format!("{}/{VERSION}", kind.name.group),
            "kind": kind.name.kind,
            "metadata": {
                "name": names.object,
                "annotations": {ADDRESS: adoptee.instance.address},
            },
            "spec": {
                "providerConfigRef": {"name": names.config},
                "forProvider": self.object(&kind.entry.layout, &adoptee.arguments, &Path::default()),
            },
        });
        if !adoptee.external_name.is_empty() {
            manifest["metadata"]["annotations"][EXTERNAL_NAME] = json!(adoptee.external_name);
        }
        if let Some(namespace) = &options.namespace {
            manifest["metadata"]["namespace"] = json!(namespace);
            manifest["spec"]["providerConfigRef"]["kind"] = json!("ClusterProviderConfig");
        }
        // A name, unlike an id, is no invitation to take a resource over.
        if kind.entry.naming_argument.is_some() || adoptee.instance.is_inline() {
            manifest["spec"]["adoptionPolicy"] = json!("IfUnowned");
        }
        if options.observe_only || adoptee.observe_only {
            manifest["spec"]["managementPolicies"] = json!(["Observe"]);
        } else if options.orphan {
            manifest["spec"]["managementPolicies"] = json!(["Observe", "Create", "Update"]);
        }
        for (path, value) in secret_outputs(&kind.entry.layout, &adoptee.state) {
            self.keep(&format!("attribute.{path}"), value);
        }
        let namespace = options.namespace.as_ref().unwrap_or(&options.secret_namespace);
        let secret = |(name, data)| {
            let metadata = json!({"name": name, "namespace": namespace, "annotations": {ADDRESS: adoptee.instance.address}});
            json!({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "stringData": data})
        };
        (manifest, self.secrets.into_iter().map(secret).collect())
    }

    fn object(&mut self, layout: &Layout, arguments: &Value, parent: &Path) -> Json {
        let mut fields = Map::new();
        for slot in &layout.slots {
            let value = arguments.get(&slot.name);
            if !value.is_null() {
                fields.extend([self.field(slot, value, &parent.join(Segment::Name(slot.name.clone())))]);
            }
        }
        fields.into()
    }

    fn field(&mut self, slot: &Slot, value: &Value, path: &Path) -> (String, Json) {
        if slot.secret {
            return (slot.secret_ref(), self.secret(slot, value, path));
        }
        if let Some(reference) = self.reference(slot, value) {
            return reference;
        }
        let mut items = |layout| {
            let item = |(index, item)| self.object(layout, item, &path.join(Segment::Index(index)));
            value.items().iter().enumerate().map(item).collect::<Vec<_>>()
        };
        let json = match (&slot.form, value) {
            (Form::Wrapped(layout), _) => items(layout).into_iter().next().unwrap_or_else(|| json!({})),
            (Form::List(layout) | Form::Set(layout), _) => items(layout).into(),
            (Form::Object(layout), _) => self.object(layout, value, path),
            (Form::Map(layout), Value::Map(entries)) => entries
                .iter()
                .map(|(key, entry)| (key, self.object(layout, entry, &path.join(Segment::Key(key.clone())))))
                .collect(),
            (Form::Plain(_) | Form::Map(_), _) => value.to_manifest(),
        };
        (slot.spelled.clone(), json)
    }

    fn reference(&mut self, slot: &Slot, value: &Value) -> Option<(String, Json)> {
        let link = slot.link.as_ref()?;
        let values = if slot.is_list() { value.items() } else { std::slice::from_ref(value) };
        let values: Vec<_> = values.iter().map(Value::to_text).collect();
        let targets = self.links.resolve(self.position, link, &values)?;
        let mut references = targets.into_iter().map(|target| json!({"name": self.names[target].object}));
        Some((link.reference.clone(), if slot.is_list() { references.collect() } else { references.next()? }))
    }

    fn secret(&mut self, slot: &Slot, value: &Value, path: &Path) -> Json {
        match (&slot.form, value) {
            // A map takes a whole Secret.
            (Form::Plain(Type::Map(_)), Value::Map(entries)) => {
                let name =
                    format!("{}-{}", self.names[self.position].secret, digest(6, &[&path.to_string()]));
                let data = entries.iter().map(|(key, entry)| (key.clone(), entry.to_text()));
                self.secrets.insert(name.clone(), data.collect());
                self.located(json!({"name": name}))
            }
            _ if slot.is_list() => {
                let items = value.items().iter().enumerate();
                items.map(|(index, item)| self.keep(&format!("{path}.{index}"), item)).collect()
            }
            _ => self.keep(&path.to_string(), value),
        }
    }

    /// Puts a value in the resource's Secret, and returns the selector of it.
    fn keep(&mut self, key: &str, value: &Value) -> Json {
        let key = if is_secret_key(key) { key.into() } else { digest(16, &[key]) };
        let name = &self.names[self.position].secret;
        self.secrets.entry(name.clone()).or_default().insert(key.clone(), value.to_text());
        self.located(json!({"name": name, "key": key}))
    }

    fn located(&self, mut selector: Json) -> Json {
        if self.options.namespace.is_none() {
            selector["namespace"] = json!(self.options.secret_namespace);
        }
        selector
    }
}
