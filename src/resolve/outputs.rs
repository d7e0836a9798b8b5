//! The values of `spec.outputs`.
//!
//! Nothing tracks where a secret flows. An expression whose value goes anywhere but to a Secret is not given any.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value as Json, json};

use super::{
    expression::{Expression, Variables, evaluate},
    field_path::put,
    inputs::{Written, hide_own_outputs},
    reader::ObjectReader,
    secrets::{SecretReader, namespace_for},
    targets::{CONFIG_MAPS, SECRETS, check_names},
};
use crate::{
    api::{DOMAIN, Output, OutputKey},
    k8s::Key,
    lifecycle::ReconcileError,
    resource::{ManagedKind, ManagedObject},
    schema::Value,
};

const MAX_OUTPUTS: usize = 64;

/// One output, and what it came to.
pub struct OutputValue<'a> {
    /// The entry of the spec.
    pub at: String,
    /// The ConfigMap or the Secret.
    pub destination: Key,
    pub place: &'a OutputKey,
    /// There is no text for null.
    pub text: Result<Option<String>, ReconcileError>,
}

/// The ConfigMap or Secret that an output of `owner` goes to, and the place in it.
pub fn destination<'a>(
    owner: &Key,
    output: &'a Output,
    at: &str,
) -> Result<(Key, &'a OutputKey), ReconcileError> {
    let (resource, at, place) = match (&output.config_map, &output.secret) {
        (Some(place), None) => (CONFIG_MAPS, format!("{at}.configMap"), place),
        (None, Some(place)) => (SECRETS, format!("{at}.secret"), place),
        _ => return Err(ReconcileError::Invalid(format!("{at}: set either configMap or secret"))),
    };
    let namespace = Some(namespace_for(owner, place.namespace.as_deref(), &at)?);
    check_names(namespace, &place.name, &at)?;
    let is_allowed = |it: char| it.is_ascii_alphanumeric() || "-_.".contains(it);
    let key = &place.key;
    if !(1..=253).contains(&key.len()) || !key.chars().all(is_allowed) || key == "." || key.starts_with("..")
    {
        return Err(ReconcileError::Invalid(format!("{at}.key: use up to 253 letters, digits, -, _ and .")));
    }
    if let Some(label) = place.labels.keys().find(|label| label.starts_with(&format!("{DOMAIN}/"))) {
        return Err(ReconcileError::Invalid(format!("{at}.labels: {label} is Holdfast's own; pick another")));
    }
    Ok((Key::new(resource, namespace, &place.name), place))
}

/// Refuses, before anything is created, the outputs that could never be written.
pub fn check_outputs(object: &ManagedObject) -> Result<(), ReconcileError> {
    if object.spec.outputs.len() > MAX_OUTPUTS {
        return Err(ReconcileError::Invalid(format!("spec.outputs: the limit is {MAX_OUTPUTS}; use fewer")));
    }
    let mut seen = HashMap::new();
    for (output, written) in written(object) {
        let (destination, place) = destination(&object.key, output, &written.at)?;
        if let Some(first) = seen.insert((destination, &place.key), written.at.clone()) {
            let (at, key) = (&written.at, &place.key);
            return Err(ReconcileError::Invalid(format!("{at}: {first} writes {key} there too; remove one")));
        }
        written.parse()?;
    }
    Ok(())
}

fn written(object: &ManagedObject) -> impl Iterator<Item = (&Output, Written<'_>)> {
    let outputs = object.spec.outputs.iter().enumerate();
    outputs.map(move |(index, it)| {
        (it, Written { object, at: format!("spec.outputs[{index}]"), source: &it.expression })
    })
}

/// The keys of a connection Secret.
pub fn connection_details(kind: &ManagedKind, state: &Value) -> BTreeMap<String, String> {
    let mut details = kind.provider.catalog.upjet().connection_details(&kind.ty.name, state);
    details.extend(kind.entry.connection_details(state));
    details
}

/// The outputs of an object whose resource has this `state`. `variables` are those of its fields' expressions.
pub async fn output_values<'a>(
    objects: &ObjectReader,
    object: &'a ManagedObject,
    variables: &Json,
    state: &Value,
) -> Result<Vec<OutputValue<'a>>, ReconcileError> {
    let (spec, layout) = (&object.spec, &object.kind.entry.layout);
    let (mut public, mut private) = (variables.clone(), variables.clone());
    public["self"]["status"]["atProvider"] =
        layout.show_for(state, [&spec.for_provider, &spec.init_provider]);
    let mut attributes = layout.show(state);
    for (path, secret) in layout.secrets(state) {
        put(&mut attributes, &layout.spell(&path), secret.to_manifest());
    }
    private["self"]["status"]["atProvider"] = attributes;
    private["self"]["connection"] = json!(connection_details(&object.kind, state));

    let mut values = Vec::new();
    for (mut variables, are_secret, withheld) in
        [(public, false, &private), (private.clone(), true, &Json::Null)]
    {
        let outputs: Vec<_> = written(object).filter(|(it, _)| it.secret.is_some() == are_secret).collect();
        let expressions = outputs.iter().map(|(_, it)| it.parse()).collect::<Result<Vec<_>, _>>()?;
        let unread = match are_secret {
            true => add_secrets(objects, object, &expressions, &mut variables).await,
            false => Vec::new(),
        };
        let results = evaluate(Variables { values: variables, are_secret }, expressions.clone()).await;
        for (((output, written), result), expression) in outputs.into_iter().zip(results).zip(expressions) {
            let (destination, place) = destination(&object.key, output, &written.at)?;
            let text = match unread.iter().find(|(name, _)| expression.reads(&["inputs", name])) {
                Some((_, error)) => Err(error.clone()),
                None => result.map(text_of).map_err(|mistake| written.error(&mistake, withheld)),
            };
            values.push(OutputValue { at: written.at, destination, place, text });
        }
    }
    Ok(values)
}

/// Adds the Secrets that these expressions read, and returns those that cannot be had.
async fn add_secrets<'a>(
    objects: &ObjectReader,
    object: &'a ManagedObject,
    expressions: &[Expression],
    variables: &mut Json,
) -> Vec<(&'a str, ReconcileError)> {
    let (mut secrets, mut unread) = (SecretReader::new(objects, &object.key), Vec::new());
    for (name, input) in object.spec.inputs.iter().filter(|(_, input)| input.is_secret()) {
        if !expressions.iter().any(|it| it.reads(&["inputs", name])) {
            continue;
        }
        match secrets.whole(input.namespace.as_deref(), &input.name, &format!("spec.inputs.{name}")).await {
            Ok(data) => {
                let mut data = data.to_manifest().as_object().cloned().unwrap_or_default();
                hide_own_outputs(object, input, &mut data);
                variables["inputs"][name] = json!({"data": data});
            }
            Err(error) => unread.push((name.as_str(), error)),
        }
    }
    unread
}

fn text_of(value: Json) -> Option<String> {
    match value {
        Json::Null => None,
        Json::String(text) => Some(text),
        other => Some(other.to_string()),
    }
}
