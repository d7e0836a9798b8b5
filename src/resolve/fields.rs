//! `spec.forProvider`, with the values of `spec.fieldsFrom` in their places.

use serde_json::{Value as Json, json};

use super::{
    expression::{Variables, evaluate},
    field_path::{argument_path, put, steps},
    inputs::{Inputs, Written, variables},
    references::References,
};
use crate::{
    api::{FieldSource, digest},
    catalog::Facts,
    lifecycle::ReconcileError,
    resource::ManagedObject,
    schema::{Draft, Path, Value},
};

const ROOT: &str = "spec.forProvider";
const MAX_EXPRESSIONS: usize = 128;

pub struct Fields {
    pub draft: Draft,
    /// What the expressions could read.
    pub variables: Json,
    /// Stands for their values, if there are any.
    pub digest: Option<String>,
}

/// The value of each entry of `fieldsFrom`, but for those that a plan cannot know yet.
type Values = Vec<Option<Json>>;

impl Fields {
    pub async fn fill(references: &mut References<'_>, facts: &Facts) -> Result<Self, ReconcileError> {
        let (object, mut values) = (references.object, Values::new());
        let sources = &object.spec.fields_from;
        check(object)?;
        let inputs = Inputs::read(references).await?;
        for (index, source) in sources.iter().enumerate() {
            values.push(match source.expression {
                Some(_) => None,
                None => references.field_from(source, &entry(index)).await?,
            });
        }
        if !object.spec.has_inputs_or_outputs() {
            return Ok(Self { draft: draft(object, &values)?, variables: Json::Null, digest: None });
        }
        // The object's own region is the one that its other expressions see.
        let place = &object.kind.provider.catalog.manual.location.arguments;
        let is_place = |source: &FieldSource| {
            place
                .iter()
                .filter_map(|name| object.kind.entry.layout.slot(name))
                .any(|it| it.spelled == source.field)
        };
        compute(object, &inputs, facts, is_place, &mut values).await?;
        let facts = own_facts(references, facts, &values).await?;
        compute(object, &inputs, &facts, |source| !is_place(source), &mut values).await?;
        Ok(Self {
            draft: draft(object, &values)?,
            variables: variables(object, &inputs.values, &facts),
            digest: Some(digest(16, &[&json!(values).to_string()])),
        })
    }
}

fn entry(index: usize) -> String {
    format!("spec.fieldsFrom[{index}]")
}

/// What is wrong as it is written shows at once, and not after the wait for the inputs.
fn check(object: &ManagedObject) -> Result<(), ReconcileError> {
    let sources = &object.spec.fields_from;
    if sources.iter().filter(|it| it.expression.is_some()).count() > MAX_EXPRESSIONS {
        let problem = format!("the limit is {MAX_EXPRESSIONS} expressions; let one give a whole list or map");
        return Err(ReconcileError::Invalid(format!("spec.fieldsFrom: {problem}")));
    }
    for (index, it) in sources.iter().enumerate() {
        let named = [&it.api_version, &it.kind, &it.name, &it.field_path].map(|part| !part.is_empty());
        match (&it.expression, named) {
            (Some(source), [false, false, false, false]) => {
                drop(Written { object, at: entry(index), source }.parse()?)
            }
            (None, [true, true, true, true]) => {}
            _ => {
                let problem = "set either expression, or all of apiVersion, kind, name and fieldPath";
                return Err(ReconcileError::Invalid(format!("{}: {problem}", entry(index))));
            }
        }
    }
    Ok(())
}

/// Gives values to the expressions that are `chosen`.
async fn compute(
    object: &ManagedObject,
    inputs: &Inputs,
    facts: &Facts,
    chosen: impl Fn(&FieldSource) -> bool,
    values: &mut Values,
) -> Result<(), ReconcileError> {
    let (mut places, mut expressions) = (Vec::new(), Vec::new());
    for (index, source) in object.spec.fields_from.iter().enumerate().filter(|(_, it)| chosen(it)) {
        let Some(source) = &source.expression else { continue };
        let written = Written { object, at: entry(index), source };
        let expression = written.parse()?;
        if !inputs.unknown.iter().any(|name| expression.reads(&["inputs", name])) {
            places.push((index, written));
            expressions.push(expression);
        }
    }
    let variables = Variables { values: variables(object, &inputs.values, facts), are_secret: false };
    for ((index, written), result) in places.into_iter().zip(evaluate(variables, expressions).await) {
        values[index] = Some(result.map_err(|mistake| written.error(&mistake, &Json::Null))?);
    }
    Ok(())
}

/// The config's facts, with those that the object's own arguments replace.
async fn own_facts(
    references: &mut References<'_>,
    facts: &Facts,
    values: &Values,
) -> Result<Facts, ReconcileError> {
    let (object, mut facts) = (references.object, facts.clone());
    let (spec, layout) = (&object.spec, &object.kind.entry.layout);
    for slot in object.kind.provider.catalog.manual.location.arguments.iter().filter_map(|it| layout.slot(it))
    {
        let filled = spec.fields_from.iter().zip(values).rev().filter(|(it, _)| it.field == slot.spelled);
        let written = [&spec.for_provider[&slot.spelled], &spec.init_provider[&slot.spelled]];
        let mut texts =
            filled.filter_map(|(_, value)| value.as_ref()).chain(written).filter_map(Json::as_str);
        let mut text = texts.next().map(str::to_owned);
        if text.is_none() && slot.link.is_some() {
            let needs = layout.read(&spec.for_provider, ROOT).unwrap_or_default().needs;
            if let Some(need) = needs.iter().find(|need| need.path == Path::attribute(&slot.name)) {
                // It is noted when the other references are.
                let noted = references.resolved.references.len();
                text = references.fill(need).await?.as_str().map(Into::into);
                references.resolved.references.truncate(noted);
            }
        }
        facts.extend(text.filter(|it| !it.is_empty()).map(|text| (slot.name.clone(), text)));
    }
    Ok(facts)
}

fn draft(object: &ManagedObject, values: &Values) -> Result<Draft, ReconcileError> {
    let (sources, layout) = (&object.spec.fields_from, &object.kind.entry.layout);
    let mut manifest = object.spec.for_provider.clone();
    for (index, (source, value)) in sources.iter().zip(values).enumerate() {
        if value.as_ref().is_some_and(Json::is_null) && source.expression.is_some() {
            continue;
        }
        put(&mut manifest, &source.field, value.clone().unwrap_or_default()).ok_or_else(|| {
            let (at, field) = (entry(index), &source.field);
            ReconcileError::Invalid(format!("{at}.field: {field:.200} leads nowhere in {ROOT}"))
        })?;
    }
    let mut draft = layout.read(&manifest, ROOT).map_err(|error| {
        let faulty = steps(error.field.strip_prefix(ROOT).unwrap_or_default());
        let is_cause = |it: &FieldSource| steps(&it.field).iter().zip(&faulty).all(|(a, b)| a == b);
        ReconcileError::Invalid(match sources.iter().rposition(is_cause).filter(|_| !faulty.is_empty()) {
            Some(index) if error.problem == "must be a string" => {
                format!("{}: {error}; toJson() makes one of a map or a list", entry(index))
            }
            Some(index) => format!("{}: {error}", entry(index)),
            None => error.to_string(),
        })
    })?;
    for (index, (source, _)) in
        sources.iter().zip(values).enumerate().filter(|(_, (_, value))| value.is_none())
    {
        let path = argument_path(layout, &source.field).ok_or_else(|| {
            ReconcileError::NotYet(format!("{}: {} is known only after apply", entry(index), source.field))
        })?;
        draft.value.set_at(&path, Value::Unknown);
        draft.value.put(&path, Value::Unknown);
    }
    Ok(draft)
}
