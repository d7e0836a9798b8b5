//! `spec.inputs`, and the other variables of an object's expressions.

use kube::ResourceExt;
use serde_json::{Map, Value as Json, json};

use super::{
    expression::{Expression, Mistake, quoted},
    references::References,
    secrets::namespace_for,
    targets::{Target, check_names},
};
use crate::{
    api::{Input, annotations::EXTERNAL_NAME},
    catalog::Facts,
    lifecycle::ReconcileError,
    resource::ManagedObject,
    schema::lower_camel,
};

const MAX_INPUTS: usize = 64;
/// What all of one object's inputs may take, as JSON.
const MAX_BYTES: usize = 4 << 20;

/// An object's inputs, but for the Secrets.
#[derive(Default)]
pub struct Inputs {
    pub values: Map<String, Json>,
    /// Those that a plan has yet to apply.
    pub unknown: Vec<String>,
}

impl Inputs {
    /// Waits for every input, whether or not an expression reads it.
    pub async fn read(references: &mut References<'_>) -> Result<Self, ReconcileError> {
        let (object, mut inputs, mut bytes) = (references.object, Self::default(), 0);
        if object.spec.inputs.len() > MAX_INPUTS {
            return Err(ReconcileError::Invalid(format!(
                "spec.inputs: the limit is {MAX_INPUTS}; use fewer"
            )));
        }
        for (name, input) in &object.spec.inputs {
            let at = format!("spec.inputs.{name}");
            if input.is_secret() {
                check_names(
                    Some(namespace_for(&object.key, input.namespace.as_deref(), &at)?),
                    &input.name,
                    &at,
                )?;
                continue;
            }
            let value = match (&*input.api_version, &*input.kind) {
                ("v1", "ConfigMap") => config_map(references, input, &at).await?,
                _ => resource(references, name, input, &at).await?,
            };
            let Some(value) = value else {
                inputs.unknown.push(name.clone());
                continue;
            };
            bytes += value.to_string().len();
            if bytes > MAX_BYTES {
                let limit = MAX_BYTES >> 20;
                return Err(ReconcileError::Invalid(format!(
                    "{at}: the inputs take over {limit} MiB; use fewer"
                )));
            }
            inputs.values.insert(name.clone(), value);
        }
        Ok(inputs)
    }
}

async fn resource(
    references: &mut References<'_>,
    name: &str,
    input: &Input,
    at: &str,
) -> Result<Option<Json>, ReconcileError> {
    if !input.api_version.contains('.') {
        let problem = "an input must be a managed resource, a lookup, or a ConfigMap or Secret of v1";
        return Err(ReconcileError::Invalid(format!("{at}: {problem}")));
    }
    let (target, field) = (references.reach().served(input, at)?, format!("inputs.{name}"));
    if target.key == references.object.key {
        return Err(ReconcileError::Invalid(format!(
            "{at}: this is the object itself; remove it, and use self"
        )));
    }
    let is_in_use = references.last_value(&field, &target).is_some();
    let mut object = match references.fetch(&target, at, is_in_use).await {
        Err(ReconcileError::NotYet(_)) if references.objects.manifest(&target.key).is_some() => {
            return Ok(None);
        }
        fetched => fetched.map_err(|error| references.blocked(target.key.clone(), at, error))?,
    };
    let id = object.data["status"]["atProvider"]["id"].as_str().unwrap_or_default();
    references.note(
        &field,
        &target,
        object.annotations().get(EXTERNAL_NAME).map_or(id, String::as_str).into(),
    );
    object.metadata.managed_fields = None;
    Ok(Some(target.view(&object)))
}

async fn config_map(
    references: &References<'_>,
    input: &Input,
    at: &str,
) -> Result<Option<Json>, ReconcileError> {
    let target = references.reach().config_map(input, at)?;
    let object = references.reach().read(&target, at).await;
    let data = object.as_ref().map_or(&Json::Null, |it| &it.data["data"]);
    if matches!(object, Ok(_) | Err(ReconcileError::Missing(_))) && awaits_output(references, &target, data) {
        return Ok(None);
    }
    let object = object?;
    let metadata = json!({"name": input.name, "namespace": target.key.namespace, "labels": object.labels()});
    let mut data = object.data["data"].as_object().cloned().unwrap_or_default();
    hide_own_outputs(references.object, input, &mut data);
    Ok(Some(json!({"metadata": metadata, "data": data})))
}

/// Whether one of the manifests that are being planned would add a key to this ConfigMap.
fn awaits_output(references: &References, target: &Target, data: &Json) -> bool {
    references.objects.unapplied.iter().flatten().any(|(key, manifest)| {
        manifest.data["spec"]["outputs"].as_array().into_iter().flatten().any(|output| {
            let namespace = key.namespace.as_deref().or(output["configMap"]["namespace"].as_str());
            output["configMap"]["name"] == target.key.name
                && namespace == target.key.namespace.as_deref()
                && output["configMap"]["key"].as_str().is_some_and(|key| data[key].is_null())
        })
    })
}

/// An output that could read itself might never settle.
pub fn hide_own_outputs(object: &ManagedObject, input: &Input, data: &mut Map<String, Json>) {
    let namespace = |named: &Option<String>| named.clone().or(object.key.namespace.clone());
    let outputs = object.spec.outputs.iter();
    for output in
        outputs.filter_map(|it| if input.is_secret() { &it.secret } else { &it.config_map }.as_ref())
    {
        if output.name == input.name && namespace(&output.namespace) == namespace(&input.namespace) {
            data.remove(&output.key);
        }
    }
}

/// `inputs`, `self` without its status, and each fact about the account. `account` and `region` are named alike for
/// every cloud.
pub fn variables(object: &ManagedObject, inputs: &Map<String, Json>, facts: &Facts) -> Json {
    let mut variables: Map<_, _> = facts.iter().map(|(name, it)| (lower_camel(name), json!(it))).collect();
    let rule = &object.kind.provider.catalog.manual.location;
    for (name, fact) in [("account", &rule.account), ("region", &rule.region)] {
        variables.extend(fact.as_ref().and_then(|fact| facts.get(fact)).map(|it| (name.into(), json!(it))));
    }
    let (key, raw) = (&object.key, &object.raw);
    let metadata = json!({
        "name": key.name,
        "namespace": key.namespace.as_deref().unwrap_or_default(),
        "labels": raw.labels(),
        "annotations": raw.annotations(),
    });
    variables.insert("self".into(), json!({"metadata": metadata, "spec": raw.data["spec"]}));
    variables.insert("inputs".into(), inputs.clone().into());
    variables.into()
}

/// An expression, and the entry of the spec that has it.
pub struct Written<'a> {
    pub object: &'a ManagedObject,
    pub at: String,
    pub source: &'a str,
}

impl Written<'_> {
    pub fn parse(&self) -> Result<Expression, ReconcileError> {
        Expression::parse(self.source).map_err(|mistake| self.error(&mistake, &Json::Null))
    }

    /// `withheld` has the variables as an output to a Secret would see them.
    pub fn error(&self, mistake: &Mistake, withheld: &Json) -> ReconcileError {
        let start = format!("{}.expression: in {},", self.at, quoted(self.source));
        let Mistake::NoPath { path, near } = mistake else {
            return ReconcileError::Invalid(format!("{start} {mistake}"));
        };
        let is_withheld = path
            .iter()
            .try_fold(withheld, |it, step| it.get(step).or_else(|| it.get(step.parse::<usize>().ok()?)));
        let is_secret = |name: &str| self.object.spec.inputs.get(name).is_some_and(Input::is_secret);
        let steps: Vec<_> = path.iter().map(String::as_str).collect();
        let hint = match steps[..] {
            // Another object's output may be on its way.
            ["inputs", _, "data", _] => return ReconcileError::Missing(format!("{start} {mistake}")),
            _ if is_withheld.is_some() || matches!(steps[..], ["inputs", name] if is_secret(name)) => {
                let path = path.join(".");
                return ReconcileError::Invalid(format!(
                    "{start} {path} is secret, and can go only to a Secret; use it in an output with `secret`"
                ));
            }
            _ if near.is_some() => "",
            ["inputs", _] => "; add it to spec.inputs",
            ["inputs", _, "status", "atProvider", ..] => "; a status has no unset or sensitive attributes",
            ["self", "status"] => "; only outputs can read it",
            _ => "",
        };
        ReconcileError::Invalid(format!("{start} {mistake}{hint}"))
    }
}
