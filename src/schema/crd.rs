//! CustomResourceDefinitions for managed resources and for configs.

use serde_json::{Value as Json, json};

use super::{
    Layout,
    openapi::{Blocks, Detail, Twins, in_scope, schema_of},
};
use crate::api::{
    ConfigKind, ConfigSpec, ConfigStatus, ManagedSpec, ManagedStatus, ReferencePolicy, Scope, annotations,
};

/// The version that every generated kind is served and stored in, and that the operator uses.
pub const VERSION: &str = "v1beta1";

/// Well under etcd's 1.5 MiB, and small enough for a client-side `kubectl apply`, which copies the whole
/// definition into an annotation of at most 256 KiB.
pub(super) const MAX_SCHEMA_BYTES: usize = 240 * 1024;

/// What a generated kind is called.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct KindName {
    /// The whole API group, such as `ec2.aws.holdfast.dev`.
    pub group: String,
    /// Such as `SecurityGroup`.
    pub kind: String,
    /// Such as `securitygroups`.
    pub plural: String,
    /// Whether its objects live in namespaces.
    pub scope: Scope,
}

impl KindName {
    /// The CRD's name, by which kubectl also knows the kind.
    pub fn resource(&self) -> String {
        format!("{}.{}", self.plural, self.group)
    }

    pub(super) fn definition(
        &self,
        categories: &[&str],
        columns: Json,
        schema: Json,
        versions: &[String],
    ) -> Json {
        let version = |name: &String| {
            json!({
                "name": name,
                "served": true,
                "storage": name == VERSION,
                "subresources": {"status": {}},
                "additionalPrinterColumns": columns,
                "schema": {"openAPIV3Schema": schema},
            })
        };
        json!({
            "apiVersion": "apiextensions.k8s.io/v1",
            "kind": "CustomResourceDefinition",
            "metadata": {"name": self.resource()},
            "spec": {
                "group": self.group,
                "scope": self.scope,
                "names": {
                    "kind": self.kind,
                    "listKind": format!("{}List", self.kind),
                    "plural": self.plural,
                    "singular": self.kind.to_lowercase(),
                    "categories": categories,
                },
                "versions": versions.iter().map(version).collect::<Json>(),
            },
        })
    }
}

/// The CRD of a managed resource. `family` is the provider's category, such as `aws`.
pub fn managed_crd(name: &KindName, terraform_type: &str, family: &str, layout: &Layout) -> Json {
    let (compat, only) = (&layout.compat, [VERSION.to_owned()]);
    let versions = compat.versions.get(&name.scope).map_or(&only[..], Vec::as_slice);
    let blocks = match versions.len() {
        _ if compat.is_upjets() && compat.limits_unknown => Blocks::Loose,
        1 => Blocks::Objects,
        _ => Blocks::Either,
    };
    // A manifest that was carried over to Upjet's namespaced groups often still names its own namespace.
    let lenient = compat.is_upjets() && name.scope == Scope::Namespaced;
    let secrets = |schema| if lenient { schema } else { in_scope(schema, name.scope) };
    let twins = Twins::new(secrets);
    let arguments = |detail| compat.extend(layout.input_schema(&twins, detail));
    let schema = fitted(MAX_SCHEMA_BYTES / versions.len(), blocks, |detail| {
        let mut spec = schema_of::<ManagedSpec>();
        spec["required"] = json!(["forProvider"]);
        let fields = &mut spec["properties"];
        fields["forProvider"] =
            described(arguments(detail), &layout.with_docs("The arguments that are enforced."));
        let initial = arguments(Detail { descriptions: 0, ..detail });
        fields["initProvider"] = described(initial, "Arguments that count only for the create.");
        fields["writeConnectionSecretToRef"] = secrets(fields["writeConnectionSecretToRef"].take());
        fields["fieldsFrom"]["items"]["anyOf"] =
            json!([{"required": ["expression"]}, {"required": ["apiVersion", "kind", "name", "fieldPath"]}]);
        if name.scope == Scope::Cluster {
            remove(&mut fields["providerConfigRef"], "kind");
        }
        if compat.is_upjets() {
            add_crossplanes_fields(fields);
        }
        layout.require(&mut spec);
        let mut status = schema_of::<ManagedStatus>();
        let outputs =
            if compat.is_upjets() { exported_outputs(layout, detail) } else { layout.output_schema(detail) };
        status["properties"]["atProvider"] =
            described(outputs, "The resource's attributes, less the sensitive ones.");
        envelope(&format!("A cloud resource of the Terraform type {terraform_type}."), spec, status)
    });
    let columns = json!([
        condition_column("SYNCED", "Synced"),
        condition_column("READY", "Ready"),
        column("EXTERNAL-NAME", "string", r".metadata.annotations.crossplane\.io/external-name"),
        column("AGE", "date", ".metadata.creationTimestamp"),
    ]);
    let mut categories = vec!["crossplane", "managed", family];
    // `managed` has the cluster-scoped kinds too, which a tenant may not list.
    categories.extend((name.scope == Scope::Namespaced).then_some("managed-namespaced"));
    let mut crd = name.definition(&categories, columns, schema, versions);
    crd["metadata"]["annotations"] = json!({annotations::TERRAFORM_TYPE: terraform_type});
    crd
}

fn add_crossplanes_fields(spec: &mut Json) {
    spec["providerConfigRef"]["properties"]["policy"] =
        described(schema_of::<ReferencePolicy>(), "Has no effect: the config is always needed.");
    spec["publishConnectionDetailsTo"] = json!({
        "type": "object",
        "description": "Stalls the object: there are no secret stores. Use writeConnectionSecretToRef.",
        "x-kubernetes-preserve-unknown-fields": true,
    });
}

/// An exported copy brings a status in Upjet's shapes. The API server discards it, but checks it first.
fn exported_outputs(layout: &Layout, detail: Detail) -> Json {
    let mut outputs = layout.output_schema(Detail { depth: 0, blocks: Blocks::Loose, ..detail });
    outputs["x-kubernetes-preserve-unknown-fields"] = true.into();
    outputs
}

/// The CRD of a provider's config. `settings` is the layout of the provider's own block, and
/// `credentials` has the schemas of the fields that go beside it.
pub fn config_crd(
    name: &KindName,
    kind: ConfigKind,
    family: &str,
    settings: &Layout,
    credentials: &Json,
) -> Json {
    let mut twins = Twins::new(|schema| in_scope(schema, name.scope));
    twins.for_all_strings = true;
    let schema = fitted(MAX_SCHEMA_BYTES, Blocks::Objects, |detail| {
        let mut spec = schema_of::<ConfigSpec>();
        spec["properties"]["config"] =
            described(settings.input_schema(&twins, detail), "The provider's own settings.");
        for (field, schema) in credentials.as_object().into_iter().flatten() {
            spec["properties"][field] = schema.clone();
        }
        if kind != ConfigKind::ClusterProviderConfig {
            remove(&mut spec, "allowedNamespaces");
            remove(&mut spec, "allowAdoption");
        }
        envelope("How to reach one cloud account.", spec, schema_of::<ConfigStatus>())
    });
    let columns = json!([
        condition_column("READY", "Ready"),
        column("ACCOUNT", "string", ".status.account"),
        column("USERS", "integer", ".status.users"),
        column("AGE", "date", ".metadata.creationTimestamp"),
    ]);
    name.definition(&["crossplane", "providerconfig", family], columns, schema, &[VERSION.into()])
}

/// The most detailed schema that is not too large: descriptions go first, those of the top level last, and then depth.
pub(super) fn fitted(most_bytes: usize, blocks: Blocks, schema: impl Fn(Detail) -> Json) -> Json {
    let whole = [usize::MAX, 1, 0].map(|descriptions| Detail { depth: usize::MAX, descriptions, blocks });
    let shallower = [6, 5, 4, 3, 2, 1].map(|depth| Detail { depth, descriptions: 1, blocks });
    let mut tries = whole.into_iter().chain(shallower).map(&schema);
    tries
        .find(|schema| schema.to_string().len() <= most_bytes)
        .unwrap_or_else(|| schema(Detail { depth: 0, descriptions: 0, blocks }))
}

pub(super) fn envelope(description: &str, spec: Json, mut status: Json) -> Json {
    // Without a status, Argo CD and kstatus would call a new object healthy.
    status["default"] = json!({"observedGeneration": -1});
    let properties = json!({
        "apiVersion": {"type": "string"},
        "kind": {"type": "string"},
        "metadata": {"type": "object"},
        "spec": spec,
        "status": status,
    });
    json!({"type": "object", "description": description, "required": ["spec"], "properties": properties})
}

pub(super) fn described(mut schema: Json, description: &str) -> Json {
    schema["description"] = description.into();
    schema
}

pub(super) fn remove(schema: &mut Json, property: &str) {
    if let Some(properties) = schema["properties"].as_object_mut() {
        properties.remove(property);
    }
}

pub(super) fn column(name: &str, ty: &str, path: &str) -> Json {
    json!({"name": name, "type": ty, "jsonPath": path})
}

pub(super) fn condition_column(name: &str, condition: &str) -> Json {
    column(name, "string", &format!(".status.conditions[?(@.type=='{condition}')].status"))
}
