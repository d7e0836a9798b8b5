//! The CustomResourceDefinition of a Lookup.

use serde_json::{Value as Json, json};

use super::{
    KindName, Layout, VERSION,
    crd::{MAX_SCHEMA_BYTES, column, condition_column, described, envelope, fitted, remove},
    openapi::{Blocks, Twins, in_scope, schema_of},
};
use crate::api::{DATA_PREFIX, LookupSpec, ManagedSpec, ManagedStatus, Scope, annotations};

/// The fields of a managed resource's spec that a Lookup has too.
const SHARED: [&str; 5] =
    ["fieldsFrom", "inputs", "outputs", "providerConfigRef", "writeConnectionSecretToRef"];

/// The CRD that serves a data source. `family` is the provider's category, such as `aws`.
pub fn lookup_crd(name: &KindName, data_source: &str, family: &str, layout: &Layout) -> Json {
    let secrets = |schema| in_scope(schema, name.scope);
    let twins = Twins::new(secrets);
    let schema = fitted(MAX_SCHEMA_BYTES, Blocks::Objects, |detail| {
        let (mut spec, mut managed) = (schema_of::<LookupSpec>(), schema_of::<ManagedSpec>());
        spec["description"] = "What to look for.".into();
        let fields = &mut spec["properties"];
        for field in SHARED {
            fields[field] = managed["properties"][field].take();
        }
        fields["forProvider"] =
            described(layout.input_schema(&twins, detail), "The data source's arguments.");
        fields["writeConnectionSecretToRef"] = secrets(fields["writeConnectionSecretToRef"].take());
        if name.scope == Scope::Cluster {
            remove(&mut fields["providerConfigRef"], "kind");
        }
        let mut status = schema_of::<ManagedStatus>();
        remove(&mut status, "plan");
        status["properties"]["atProvider"] =
            described(layout.output_schema(detail), "The result, less the sensitive attributes.");
        envelope(&format!("Reads the Terraform data source {data_source}."), spec, status)
    });
    let columns = json!([
        condition_column("SYNCED", "Synced"),
        condition_column("READY", "Ready"),
        column("ID", "string", ".status.atProvider.id"),
        column("AGE", "date", ".metadata.creationTimestamp"),
    ]);
    let mut crd = name.definition(&["lookups", family], columns, schema, &[VERSION.into()]);
    crd["metadata"]["annotations"] =
        json!({annotations::TERRAFORM_TYPE: format!("{DATA_PREFIX}{data_source}")});
    crd
}

/// The CRD of a ClusterAuth. It cannot be pinned, and it takes the policies that Upjet's manifests may have.
pub fn cluster_auth_crd(name: &KindName, data_source: &str, family: &str, layout: &Layout) -> Json {
    let (mut crd, managed) = (lookup_crd(name, data_source, family, layout), schema_of::<ManagedSpec>());
    let schema = &mut crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"];
    schema["description"] =
        "Keeps a kubeconfig for a Kubernetes cluster fresh, in its connection Secret.".into();
    let spec = &mut schema["properties"]["spec"];
    remove(spec, "resolve");
    for field in ["deletionPolicy", "managementPolicies"] {
        spec["properties"][field] = described(managed["properties"][field].clone(), "This has no effect.");
    }
    crd
}
