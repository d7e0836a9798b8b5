//! An object's arguments, with every reference and Secret looked up.

use serde_json::Value as Json;

use super::{
    fields::Fields, outputs::check_outputs, references::References, resolver::Resolved, secrets::SecretReader,
};
use crate::{
    catalog::Facts,
    lifecycle::ReconcileError,
    schema::{Draft, Form, Layout, Need, Path, Segment, Value},
    telemetry::Redactor,
};

pub struct Arguments {
    /// `forProvider`.
    pub enforced: Value,
    /// `initProvider`. Once the resource exists its values no longer matter, and are not looked up.
    pub initial: Value,
    pub resolved: Resolved,
    pub redactor: Redactor,
    /// Stands for the values that a plan's changes mask or cut short.
    pub secret_versions: Vec<String>,
    /// What expressions can read, none of it secret.
    pub variables: Json,
    /// The Secrets that are to get a random value before the create. Until then their fields are unknown.
    pub to_generate: Vec<Need>,
}

impl Arguments {
    pub async fn resolve(mut references: References<'_>, facts: &Facts) -> Result<Self, ReconcileError> {
        let arguments = Self::look_up(&mut references, facts).await;
        // Not beforehand, when another member of a cycle would see it broken.
        if !references.is_blocked {
            references.index.block(&references.object.key, None);
        }
        arguments
    }

    async fn look_up(references: &mut References<'_>, facts: &Facts) -> Result<Self, ReconcileError> {
        let (objects, kind, object) = (references.objects, &references.object.kind, references.object);
        if !object.raw.data["spec"]["publishConnectionDetailsTo"].is_null() {
            let problem = "there are no secret stores; use spec.writeConnectionSecretToRef in its place";
            return Err(ReconcileError::Invalid(format!("spec.publishConnectionDetailsTo: {problem}")));
        }
        check_outputs(object)?;
        let Fields { draft: enforced, variables, digest } = Fields::fill(references, facts).await?;
        let initial = kind.entry.layout.read(&object.spec.init_provider, "spec.initProvider");
        let mut initial = initial.map_err(|error| ReconcileError::Invalid(error.to_string()))?;
        if references.exists && !references.state.is_null() {
            initial.needs.clear();
        }
        let mut secrets = SecretReader::new(objects, &object.key);
        let mut to_generate = Vec::new();
        Ok(Self {
            enforced: complete(enforced, references, &mut secrets, &mut to_generate).await?,
            initial: complete(initial, references, &mut secrets, &mut to_generate).await?,
            to_generate,
            resolved: std::mem::take(&mut references.resolved),
            redactor: secrets.redactor,
            secret_versions: secrets.versions.into_iter().chain(digest).collect(),
            variables,
        })
    }
}

async fn complete(
    mut draft: Draft,
    references: &mut References<'_>,
    secrets: &mut SecretReader<'_>,
    to_generate: &mut Vec<Need>,
) -> Result<Value, ReconcileError> {
    for need in &draft.needs {
        let secret = secrets.fill(need).await;
        if need.may_generate && is_lacking(&secret) {
            check_generable(references, need)?;
            to_generate.push(need.clone());
            continue;
        }
        let value = match secret? {
            Some(secret) => {
                set_version(
                    &references.object.kind.entry.layout,
                    &mut draft.value,
                    &need.path,
                    secrets.serial(&secret),
                );
                secret
            }
            None => match references.fill(need).await {
                Err(ReconcileError::Missing(_) | ReconcileError::NotYet(_))
                    if references.is_unapplied(need) =>
                {
                    Value::Unknown
                }
                result => result?,
            },
        };
        draft.value.put(&need.path, value);
    }
    Ok(draft.value)
}

fn is_lacking(secret: &Result<Option<Value>, ReconcileError>) -> bool {
    match secret {
        Ok(secret) => secret.as_ref().is_some_and(Value::is_empty),
        Err(error) => matches!(error, ReconcileError::Missing(_)),
    }
}

/// A new password for a resource that exists would lock out everything that uses the old one.
fn check_generable(references: &References, need: &Need) -> Result<(), ReconcileError> {
    if !references.exists && references.object.spec.allowed().is_ok_and(|allowed| allowed.create) {
        return Ok(());
    }
    let problem = "the Secret has no value there, and one is generated only for a create";
    Err(ReconcileError::Missing(format!(
        "{}: {problem}; put the present password in it, or a new one",
        need.field
    )))
}

/// No state holds a write-only argument, so no plan sees it change. By Terraform's convention `x_wo` is sent when
/// `x_wo_version` changes. A manifest that leaves that version unset gets one that follows the value.
fn set_version(layout: &Layout, config: &mut Value, secret: &Path, serial: u32) {
    let Some((Segment::Name(name), parent)) = secret.0.split_last() else { return };
    let Some(name) = name.ends_with("_wo").then(|| format!("{name}_version")) else { return };
    let (parent, mut version) = (Path(parent.into()), None);
    let wanted = parent.join(Segment::Name(name.clone()));
    layout.walk(config, &Path::default(), &mut |slot, path, value| {
        if let (Form::Plain(ty), true) = (&slot.form, *path == wanted && value.is_null()) {
            version = Value::from_manifest(&serial.into(), ty);
        }
    });
    if let Some((block, version)) = config.at_mut(&parent).zip(version) {
        block.set(&name, version);
    }
}
