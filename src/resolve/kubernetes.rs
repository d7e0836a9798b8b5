//! Resolves arguments against the cluster.

use std::sync::Arc;

use super::{
    arguments::Arguments,
    generated::generate,
    reader::ObjectReader,
    references::References,
    resolver::{Resolved, Resolver},
    secrets::SecretReader,
};
use crate::{
    api::ResolvedReference,
    catalog::Facts,
    lifecycle::ReconcileError,
    resource::{Index, ManagedObject, Registry, check_size},
    schema::{Need, Source, Value},
    telemetry::{Events, Redactor},
};

/// Resolves one object's arguments, at most once in a reconcile.
pub struct KubeResolver {
    pub objects: Arc<ObjectReader>,
    pub registry: Arc<Registry>,
    pub index: Arc<Index>,
    pub events: Events,
    pub object: Arc<ManagedObject>,
    /// What the references came to when the state was last saved. It stands in for a status that was lost.
    pub stored_references: Vec<ResolvedReference>,
    /// The account and region of the object's config, if it has expressions.
    pub facts: Result<Facts, ReconcileError>,
    pub arguments: Option<Arc<Arguments>>,
}

impl KubeResolver {
    /// `exists` says whether there may be a resource, and `current` is its state if that has been read.
    pub async fn arguments(
        &mut self,
        exists: bool,
        current: &Value,
    ) -> Result<Arc<Arguments>, ReconcileError> {
        if let Some(arguments) = &self.arguments {
            return Ok(Arc::clone(arguments));
        }
        let (object, shown) = (&self.object, &self.object.status.references);
        let arguments = Arguments::resolve(
            References {
                objects: &self.objects,
                registry: &self.registry,
                index: &self.index,
                previous: if shown.is_empty() { &self.stored_references } else { shown },
                state: current,
                resolved: Resolved::default(),
                is_blocked: false,
                object,
                exists,
            },
            self.facts.as_ref().map_err(Clone::clone)?,
        );
        let arguments = arguments.await?;
        let referenced = arguments.resolved.references.iter().map(|it| it.value.len()).sum();
        check_size(
            &object.raw,
            &object.kind.entry.layout,
            [&arguments.enforced, &arguments.initial],
            referenced,
        )?;
        Ok(Arc::clone(self.arguments.insert(arguments.into())))
    }

    /// Every secret that the spec names. An error may quote one that is write-only, or not applied yet.
    pub async fn all_secrets(&self) -> Redactor {
        let (spec, mut secrets) = (&self.object.spec, SecretReader::new(&self.objects, &self.object.key));
        for json in [&spec.for_provider, &spec.init_provider] {
            for need in self.object.kind.entry.layout.read(json, "").unwrap_or_default().needs {
                secrets.fill(&need).await.ok();
            }
        }
        secrets.redactor
    }
}

impl Resolver for KubeResolver {
    fn resolved(&self) -> Option<&Resolved> {
        self.arguments.as_ref().map(|arguments| &arguments.resolved)
    }

    fn reset(&mut self) {
        self.arguments = None;
    }

    async fn generate_secrets(&self) -> Result<(), ReconcileError> {
        let arguments = self.arguments.as_ref().filter(|_| self.objects.unapplied.is_none());
        let wanted = arguments.map(|it| it.to_generate.as_slice()).unwrap_or_default();
        for Need { source, field, .. } in wanted {
            if let Source::SecretKey(key) = source {
                generate(&self.objects.client, &self.events, &self.object, key, field).await?;
            }
        }
        if wanted.is_empty() { Ok(()) } else { Err(ReconcileError::Stale) }
    }
}
