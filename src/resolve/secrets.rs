//! Reads the Secrets that manifests name.

use std::collections::BTreeMap;

use k8s_openapi::{ByteString, api::core::v1::Secret};
use kube::{Api, ResourceExt};

use super::reader::ObjectReader;
use crate::{
    api::{SecretKey, digest},
    k8s::{Key, describe},
    lifecycle::ReconcileError,
    schema::{Need, Source, Type, Value},
    telemetry::Redactor,
};

/// Values of Secrets, by `namespace/name` and then by key.
pub type SecretValues = BTreeMap<String, BTreeMap<String, ByteString>>;

/// Reads Secrets for one object, which is woken when any of them changes.
pub struct SecretReader<'a> {
    objects: &'a ObjectReader,
    reader: &'a Key,
    /// Every value that was read.
    pub redactor: Redactor,
    /// The version of each Secret, which stands for its value where a fingerprint must not betray that.
    pub versions: Vec<String>,
    /// The values that were read.
    pub read: SecretValues,
    /// What to read in place of Secrets that do not exist.
    pub copies: SecretValues,
    /// The UID of the last Secret that was read.
    salt: String,
}

impl<'a> SecretReader<'a> {
    pub fn new(objects: &'a ObjectReader, reader: &'a Key) -> Self {
        Self {
            objects,
            reader,
            redactor: Redactor::default(),
            versions: Vec::new(),
            read: SecretValues::new(),
            copies: SecretValues::new(),
            salt: String::new(),
        }
    }

    /// A positive 32-bit number that changes with the value that was just read. Only someone who may read the
    /// Secret knows the salt, so nobody else can test a guess against it.
    pub fn serial(&self, value: &Value) -> u32 {
        u32::from_str_radix(&digest(7, &[&self.salt, &value.to_text()]), 16).unwrap_or_default() + 1
    }

    /// The value for `need`, or nothing if it does not ask for a Secret.
    pub async fn fill(&mut self, need: &Need) -> Result<Option<Value>, ReconcileError> {
        let value = match (&need.source, &need.ty) {
            (Source::SecretKey(key), ty) => self.typed(key, ty, &need.field).await?,
            (Source::SecretKeys(keys), Type::List(ty) | Type::Set(ty)) => {
                let mut items = Vec::new();
                for key in keys {
                    items.push(self.typed(key, ty, &need.field).await?);
                }
                Value::List(items)
            }
            (Source::Secret(name), _) => {
                self.whole(name.namespace.as_deref(), &name.name, &need.field).await?
            }
            _ => return Ok(None),
        };
        self.redactor.add(&value);
        Ok(Some(value))
    }

    /// The text under every key.
    pub async fn whole(
        &mut self,
        namespace: Option<&str>,
        name: &str,
        field: &str,
    ) -> Result<Value, ReconcileError> {
        let (name, secret) = self.get(namespace, name, field).await?;
        let data = secret.data.unwrap_or_default();
        self.read.insert(name, data.clone());
        Ok(data
            .into_iter()
            .map(|(key, bytes)| (key, String::from_utf8_lossy(&bytes.0).as_ref().into()))
            .collect())
    }

    /// The text under one key. `field` is the manifest's field that names it.
    pub async fn text(&mut self, key: &SecretKey, field: &str) -> Result<String, ReconcileError> {
        let (name, secret) = self.get(key.namespace.as_deref(), &key.name, field).await?;
        let missing = |what| ReconcileError::Missing(format!("{field}: Secret {name} {what} {}", key.key));
        let bytes = secret.data.unwrap_or_default().remove(&key.key).ok_or_else(|| missing("has no key"))?;
        self.read.entry(name.clone()).or_default().insert(key.key.clone(), bytes.clone());
        let text = String::from_utf8(bytes.0).map_err(|_| missing("must hold UTF-8 text under"))?;
        self.redactor.add(&text.as_str().into());
        Ok(text)
    }

    async fn typed(&mut self, key: &SecretKey, ty: &Type, field: &str) -> Result<Value, ReconcileError> {
        let text = self.text(key, field).await?;
        if matches!(ty, Type::String | Type::Dynamic) {
            return Ok(text.into());
        }
        let value = serde_json::from_str(&text).ok().and_then(|json| Value::from_manifest(&json, ty));
        value.ok_or_else(|| {
            ReconcileError::Invalid(format!(
                "{field}: key {} of Secret {} must hold {}, as JSON",
                key.key,
                key.name,
                ty.noun()
            ))
        })
    }

    async fn get(
        &mut self,
        namespace: Option<&str>,
        name: &str,
        field: &str,
    ) -> Result<(String, Secret), ReconcileError> {
        let namespace = namespace_for(self.reader, namespace, field)?;
        self.objects.follow(self.reader, &Key::secret(namespace, name));
        let full_name = format!("{namespace}/{name}");
        if let Some(manifest) = self.objects.manifest(&Key::secret(namespace, name)) {
            let malformed = |_| {
                ReconcileError::Invalid(format!("{field}: the manifest of Secret {full_name} is malformed"))
            };
            let mut secret: Secret = manifest.clone().try_parse().map_err(malformed)?;
            let texts = secret.string_data.take().into_iter().flatten();
            secret
                .data
                .get_or_insert_default()
                .extend(texts.map(|(key, text)| (key, ByteString(text.into()))));
            return Ok((full_name, secret));
        }
        let secret = Api::<Secret>::namespaced(self.objects.client.clone(), namespace).get_opt(name).await;
        let secret = secret
            .map_err(|error| {
                ReconcileError::Failed(format!(
                    "{field}: cannot read Secret {full_name}: {}",
                    describe(&error)
                ))
            })?
            .or_else(|| {
                Some(Secret { data: Some(self.copies.get(&full_name)?.clone()), ..Secret::default() })
            })
            .ok_or_else(|| ReconcileError::Missing(format!("{field}: Secret {full_name} does not exist")))?;
        self.versions.extend(secret.resource_version());
        self.salt = secret.uid().unwrap_or_default();
        Ok((full_name, secret))
    }
}

/// A namespaced object reaches only its own namespace. A cluster-scoped one must name a namespace.
pub fn namespace_for<'a>(
    object: &'a Key,
    named: Option<&'a str>,
    field: &str,
) -> Result<&'a str, ReconcileError> {
    match (object.namespace.as_deref(), named) {
        (Some(own), Some(other)) if own != other => Err(ReconcileError::Invalid(format!(
            "{field}: namespace {other} is out of reach; use one in {own}"
        ))),
        (Some(namespace), _) | (None, Some(namespace)) => Ok(namespace),
        (None, None) => Err(ReconcileError::Invalid(format!("{field}.namespace: this is required; set it"))),
    }
}
