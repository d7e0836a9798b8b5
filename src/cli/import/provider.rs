//! A provider, asked only what it can answer without an account: it is never configured, so it calls no cloud.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
};

use super::{
    findings::Remarks,
    state::Instance,
    trim::{self, Trim},
};
use crate::{
    api::{ProviderSpec, Scope},
    catalog::{Catalog, Entry},
    plugin::{Binary, Error, Inspector, ResourceType, Schemas},
    schema::{CodecError, KindName, Value},
};

/// The providers by their sources in the state, or why the resources of one cannot be converted.
pub type Providers = BTreeMap<String, Result<Provider, String>>;

/// A provider that resources are converted for.
pub struct Provider {
    pub(super) spec: ProviderSpec,
    pub(super) catalog: Catalog,
    binary: Binary,
    schemas: Schemas,
    inspector: Option<Inspector>,
    kinds: HashMap<String, Arc<Kind>>,
    /// By type and outline, since asking about every resource would take minutes for a large state.
    trims: HashMap<(String, BTreeSet<Trim>), Vec<Trim>>,
}

/// The kind that serves a resource type.
pub(super) struct Kind {
    pub name: KindName,
    pub ty: ResourceType,
    pub entry: Entry,
    /// The arguments that say which resource it is, and where.
    pub essential: Vec<String>,
}

impl Provider {
    /// The provider that `spec` asks for.
    pub fn new(spec: ProviderSpec, catalog: Catalog, binary: Binary, schemas: Schemas) -> Self {
        let (kinds, trims) = (HashMap::new(), HashMap::new());
        Self { spec, catalog, binary, schemas, inspector: None, kinds, trims }
    }

    pub(super) fn kind(&mut self, ty: &str, scope: Scope) -> Result<Arc<Kind>, String> {
        if let Some(kind) = self.kinds.get(ty) {
            return Ok(Arc::clone(kind));
        }
        let ty = self.schemas.resource_type(ty).map_err(|error| format!("{}: {error}", self.title()))?;
        let entry = self.catalog.entry(&ty.name, &ty.schema);
        let essential =
            self.catalog.manual.location.arguments.iter().chain(&entry.naming_argument).cloned().collect();
        let name = self.catalog.kind_name(&ty.name, &self.spec.api_domain, scope);
        let kind = Arc::new(Kind { name, ty, entry, essential });
        self.kinds.insert(kind.ty.name.clone(), Arc::clone(&kind));
        Ok(kind)
    }

    pub(super) fn title(&self) -> String {
        format!("{} {}", self.spec.source, self.spec.version)
    }

    /// The instance's attributes, in the layout that this version of the provider has.
    pub(super) async fn state(&mut self, kind: &Kind, instance: &Instance) -> Result<Value, String> {
        let (schema, title) = (&kind.ty.schema, self.title());
        if !instance.attributes.is_object() {
            return Err(
                "its attributes are missing, or as Terraform 0.11 wrote them; refresh the state".into()
            );
        }
        if instance.schema_version > schema.version {
            return Err(format!("a later provider than {title} wrote it; give a Provider of that version"));
        }
        if instance.schema_version == schema.version || instance.is_inline() {
            let misfit = |error: CodecError| format!("its {} does not fit the schema of {title}", error.path);
            return Value::from_json(&instance.attributes, &schema.block.ty()).map_err(misfit);
        }
        let upgrade = async {
            self.inspector().await?.upgrade(&kind.ty, instance.schema_version, &instance.attributes).await
        };
        // The provider's own words may quote a secret.
        upgrade.await.map_err(|_| {
            format!("{title} could not upgrade its older layout; refresh the state with that version")
        })
    }

    /// Takes out of `arguments` what the provider does not accept. If that does not make them valid, they are
    /// left as they were, and the error names the fields.
    pub(super) async fn trim(
        &mut self,
        kind: &Kind,
        arguments: &mut Value,
        remarks: &mut Remarks,
    ) -> Result<(), String> {
        let key = (kind.ty.name.clone(), trim::outline(&kind.entry.layout, arguments));
        if !self.trims.contains_key(&key) {
            let trims = self.find_trims(kind, arguments.clone()).await?;
            self.trims.insert(key.clone(), trims);
        }
        for trim in &self.trims[&key] {
            trim.apply(&kind.entry.layout, arguments);
            remarks.left_out(&trim.field, trim.reason());
        }
        Ok(())
    }

    async fn find_trims(&mut self, kind: &Kind, mut arguments: Value) -> Result<Vec<Trim>, String> {
        let (layout, mut trims) = (&kind.entry.layout, Vec::new());
        loop {
            let complaints = async { self.inspector().await?.validate(&kind.ty, &arguments).await }.await;
            let complaints =
                complaints.map_err(|error| format!("its arguments could not be checked: {error}"))?;
            if complaints.is_empty() {
                return Ok(trims);
            }
            let candidates = trim::outline(layout, &arguments).into_iter();
            let Some(trim) =
                trim::choose(candidates.filter(|it| !kind.essential.contains(&it.field)), &complaints)
            else {
                let fields = complaints.iter().filter_map(|it| Some(layout.spell(it.path.as_ref()?)));
                let fields = Vec::from_iter(fields.collect::<BTreeSet<_>>());
                return Err(format!("the provider does not accept its arguments [{}]", fields.join(", ")));
            };
            trim.apply(layout, &mut arguments);
            trims.push(trim);
        }
    }

    async fn inspector(&mut self) -> Result<&Inspector, Error> {
        let inspector = match self.inspector.take().filter(Inspector::is_alive) {
            Some(inspector) => inspector,
            None => Inspector::start(&self.binary, &self.schemas).await?,
        };
        Ok(self.inspector.insert(inspector))
    }
}
