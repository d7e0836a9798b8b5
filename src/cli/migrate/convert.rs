//! Converts one object.

use clap::Args;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::{
    families::{Families, Family, Membership},
    metadata::{Identity, is_exported, new_metadata, take},
    ownership::late_initialised,
};
use crate::{
    api::{
        DOMAIN, DeletionPolicy, ManagedSpec, ManagementAction,
        annotations::{EXTERNAL_NAME, INHERITED},
    },
    catalog::Entry,
    cli::report::ObjectReport,
    schema::{Layout, Modernised, VERSION},
};

const SPEC_FIELDS: [&str; 12] = [
    "forProvider",
    "initProvider",
    "providerConfigRef",
    "deletionPolicy",
    "managementPolicies",
    "writeConnectionSecretToRef",
    "fieldsFrom",
    "inputs",
    "outputs",
    "adoptionPolicy",
    "partialCreatePolicy",
    "recreatePolicy",
];

#[derive(Args, Clone, Copy)]
pub struct Options {
    /// Make objects that only read, so that status.plan shows every difference before any write.
    #[arg(long)]
    pub observe_only: bool,
    /// Take off crossplane.io/paused. --observe-only does so too.
    #[arg(long)]
    pub unpause: bool,
    /// Keep Upjet's API groups, for a Provider that serves them in its place.
    #[arg(long)]
    pub same_groups: bool,
}

/// The conversion of one object.
pub struct Conversion<'a> {
    pub options: Options,
    pub report: ObjectReport<'a>,
}

impl Conversion<'_> {
    /// What to print in the object's place. What is not Upjet's or Crossplane's passes through.
    pub fn convert(&mut self, families: &mut Families, object: Json, export: Option<&Json>) -> Option<Json> {
        let group = Identity::of(&object).group;
        let result = match families.of(&object) {
            Some(membership) => self.upjets(families.visit(&membership), &membership, &object, export),
            None if [".crossplane.io", ".upbound.io"].iter().any(|domain| group.ends_with(domain)) => {
                Err("Holdfast has nothing in the place of this kind".into())
            }
            None => {
                let text = object.to_string();
                if !self.options.same_groups && families.roots().iter().any(|root| text.contains(root)) {
                    self.report.note("it is printed unchanged, although it mentions Upjet's API groups");
                }
                Ok(object)
            }
        };
        result.map_err(|why| self.report.left_out(format!("the whole object: {why}"))).ok()
    }

    fn upjets(
        &mut self,
        family: &mut Family,
        Membership { scope, service, .. }: &Membership,
        object: &Json,
        export: Option<&Json>,
    ) -> Result<Json, String> {
        let known = ["apiVersion", "kind", "metadata", "spec", "status"];
        let (kind, root) = (Identity::of(object).kind, family.catalog.root_group(DOMAIN, *scope));
        if service.is_none() && !["ProviderConfig", "ClusterProviderConfig"].contains(&kind.as_str()) {
            return Err("Holdfast has nothing in the place of this kind".into());
        }
        only(object, &known, "")?;
        let unpause = self.options.unpause || self.options.observe_only;
        let mut metadata = new_metadata(object, export, unpause, &mut self.report)?;
        let (group, spec) = match service {
            // It is served with its cluster's kind, and holds no resource.
            Some(service) if kind == "ClusterAuth" => {
                family.entry(service, "Cluster")?;
                only(&object["spec"], &SPEC_FIELDS, "spec.")?;
                (format!("{service}.{root}"), object["spec"].clone())
            }
            Some(service) => {
                let entry = family.entry(service, &kind)?;
                let spec = self.managed_spec(&entry.layout, &object["spec"])?;
                self.annotate(entry, &mut metadata["annotations"], object, export.is_some());
                (family.catalog.api_group(service, &root), spec)
            }
            None => {
                family.catalog.credentials(&object["spec"])?;
                (root, self.config_spec(&kind, object["spec"].clone()))
            }
        };
        if metadata["annotations"] == json!({}) {
            take(&mut metadata, "annotations");
        }
        let ours = json!(format!("{group}/{VERSION}"));
        let api_version = if self.options.same_groups { &object["apiVersion"] } else { &ours };
        Ok(json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec}))
    }

    /// Crossplane lets every namespace use a ClusterProviderConfig, and Holdfast only those that it lists.
    fn config_spec(&mut self, kind: &str, mut spec: Json) -> Json {
        if kind == "ClusterProviderConfig" && spec.is_object() && spec.get("allowedNamespaces").is_none() {
            spec["allowedNamespaces"] = json!(["*"]);
            self.report.note("spec.allowedNamespaces: set to [\"*\"], since Crossplane lets every namespace use it; list only those that should");
        }
        if kind == "ClusterProviderConfig" && spec.is_object() && spec.get("allowAdoption").is_none() {
            spec["allowAdoption"] = json!(true);
            self.report.note("spec.allowAdoption: set, so that the migrated objects can adopt their resources; remove it once they are Ready");
        }
        spec
    }

    fn managed_spec(&mut self, layout: &Layout, spec: &Json) -> Result<Json, String> {
        let mut spec = spec.clone();
        if take(&mut spec, "publishConnectionDetailsTo").is_some() {
            self.report.left_out(
                "spec.publishConnectionDetailsTo: there are no secret stores; use writeConnectionSecretToRef",
            );
        }
        // Such a field may be what names the account, or what forbids a delete.
        only(&spec, &SPEC_FIELDS, "spec.")?;
        let parsed = ManagedSpec::deserialize(&spec).map_err(|error| format!("spec: {error}"))?;
        parsed.allowed().map_err(|error| error.to_string())?;
        if parsed.deletion_policy == DeletionPolicy::Orphan
            && parsed.management_policies.contains(&ManagementAction::Delete)
        {
            self.report.note("spec.deletionPolicy: Orphan wins over the Delete in spec.managementPolicies, unlike in Crossplane");
        }
        if spec.get_mut("providerConfigRef").and_then(|it| take(it, "policy")).is_some() {
            self.report.note("spec.providerConfigRef.policy: dropped, since the config is always needed");
        }
        spec["forProvider"] = self.arguments(layout, parsed.for_provider, "spec.forProvider")?;
        take(&mut spec, "initProvider");
        if !parsed.init_provider.is_null() && parsed.init_provider != json!({}) {
            spec["initProvider"] = self.arguments(layout, parsed.init_provider, "spec.initProvider")?;
        }
        // Upjet manages whatever has the name, and has tagged nothing.
        spec["adoptionPolicy"] = take(&mut spec, "adoptionPolicy").unwrap_or_else(|| "IfUnowned".into());
        // Even the default is written out: a server-side apply would otherwise leave an earlier `[Observe]` in place.
        spec["managementPolicies"] =
            if self.options.observe_only { json!(["Observe"]) } else { json!(parsed.management_policies) };
        Ok(spec)
    }

    fn arguments(&mut self, layout: &Layout, written: Json, root: &str) -> Result<Json, String> {
        let Modernised { arguments, left_out, notes } = layout.modernise(&written, root);
        layout.read(&arguments, root).map_err(|error| error.to_string())?;
        if self.options.same_groups && left_out.is_empty() && written.is_object() {
            return Ok(written);
        }
        left_out.into_iter().for_each(|fault| self.report.left_out(fault));
        notes.into_iter().for_each(|note| self.report.note(note));
        Ok(arguments)
    }

    fn annotate(&mut self, entry: &Entry, annotations: &mut Json, object: &Json, has_export: bool) {
        if annotations.get(INHERITED).is_none() && (has_export || is_exported(object)) {
            let fields =
                if has_export { Default::default() } else { late_initialised(&entry.layout, object) };
            annotations[INHERITED] = Vec::from_iter(fields).join(",").into();
        }
        if annotations.get(EXTERNAL_NAME).is_none() && !entry.find.is_by_name() && !is_exported(object) {
            self.report.note("it has no external name, so applying it makes a new resource; --live takes that from the cluster");
        }
    }
}

/// Checks that `json` is an object with no other fields than these.
fn only(json: &Json, known: &[&str], prefix: &str) -> Result<(), String> {
    let fields =
        json.as_object().ok_or_else(|| format!("{} must be an object", prefix.trim_end_matches('.')))?;
    match fields.keys().find(|name| !known.contains(&name.as_str())) {
        Some(name) => Err(format!("{prefix}{name} is not known; correct or remove it")),
        None => Ok(()),
    }
}
