//! The account and region that an object's spec points at.

use std::sync::Arc;

use crate::{
    catalog::Placeholder,
    lifecycle::{CreateIntent, Facts, Phase, ReconcileError},
    pool::ResolvedConfig,
    resolve::KubeResolver,
    resource::ManagedKind,
    schema::Value,
};

/// The arguments that say where the resource is. A reference elsewhere in the spec that no longer resolves must not
/// keep it from being read or deleted.
pub async fn location_arguments(
    facts: &Facts<'_>,
    resolver: &mut KubeResolver,
) -> Result<Value, ReconcileError> {
    let object = Arc::clone(&resolver.object);
    let (kind, spec) = (&object.kind, &object.spec);
    let rule = &kind.provider.catalog.manual.location;
    let (mut place, mut by_reference) = (Value::Null, false);
    for slot in rule.arguments.iter().filter_map(|name| kind.entry.layout.slot(name)) {
        let set = |name: &str| {
            [&spec.for_provider[name], &spec.init_provider[name]].into_iter().find(|it| !it.is_null())
        };
        match set(&slot.spelled).and_then(|it| it.as_str()) {
            Some(text) => place.set(&slot.name, text.into()),
            None => {
                by_reference |=
                    slot.link.iter().any(|link| set(&link.reference).or(set(&link.selector)).is_some())
            }
        }
        by_reference |= spec.fields_from.iter().any(|source| source.field == slot.spelled);
    }
    if !by_reference {
        return Ok(place);
    }
    let attempt = facts.intent().filter(|intent| intent.phase != Phase::Vacant);
    match (resolver.arguments(attempt.is_some(), &Value::Null).await, attempt) {
        (Ok(arguments), _) => {
            place.overlay(arguments.initial.clone());
            place.overlay(arguments.enforced.clone());
            Ok(place)
        }
        (Err(_), Some(CreateIntent { location, .. })) => {
            let known = [(&rule.account, &location.account), (&rule.region, &location.region)];
            Ok(known
                .into_iter()
                .filter_map(|(name, it)| Some((name.as_ref()?, it.as_str().into())))
                .collect())
        }
        (Err(error), None) => Err(error),
    }
}

/// Fails if neither the object nor its config has a setting that one of them must have.
pub fn check_location(
    kind: &ManagedKind,
    config: &ResolvedConfig,
    place: &Value,
) -> Result<(), ReconcileError> {
    let unset =
        |it: &Placeholder| kind.entry.layout.slot(it.setting).is_some() && place.get(it.setting).is_empty();
    match config.placeholder.filter(unset) {
        Some(Placeholder { setting, .. }) => Err(ReconcileError::Invalid(format!(
            "spec.forProvider.{setting}: set this, or spec.config.{setting} of {}",
            config.key
        ))),
        None => Ok(()),
    }
}
