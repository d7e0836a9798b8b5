//! What the operator must be allowed to do to a Provider's kinds, and the roles that allow it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use serde_json::{Value as Json, json};

use crate::api::annotations::{PROVIDER_LABEL, TERRAFORM_TYPE};

type Verbs = &'static [&'static str];

const READ: Verbs = &["get", "list", "watch"];
const WRITE: Verbs = &["get", "list", "watch", "create", "update", "patch", "delete", "deletecollection"];
const RBAC: &str = "rbac.authorization.k8s.io";

/// Some verbs on one resource. Displays as `get, list on vpcs.ec2.aws.holdfast.dev`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grant {
    /// The API group, which is empty for Kubernetes' core.
    pub group: String,
    /// The plural, and perhaps a subresource after a slash.
    pub resource: String,
    /// What may be done to it.
    pub verbs: Vec<&'static str>,
}

impl Grant {
    /// A grant on `PLURAL.GROUP`.
    pub fn new(resource: &str, verbs: Verbs) -> Self {
        let (plural, group) = resource.split_once('.').unwrap_or((resource, ""));
        Self { group: group.into(), resource: plural.into(), verbs: verbs.into() }
    }

    /// What a kind's controller needs. It neither creates nor deletes objects.
    pub fn to_serve(resource: &str) -> [Self; 2] {
        let objects = Self::new(resource, &["get", "list", "watch", "patch"]);
        let status =
            Self { resource: format!("{}/status", objects.resource), ..Self::new(resource, &["update"]) };
        [objects, status]
    }
}

impl fmt::Display for Grant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (plural, subresource) =
            self.resource.split_at(self.resource.find('/').unwrap_or(self.resource.len()));
        let dot = if self.group.is_empty() { "" } else { "." };
        write!(f, "{} on {plural}{dot}{}{subresource}", self.verbs.join(", "), self.group)
    }
}

/// The service account that the operator runs as.
#[derive(Clone, Copy, Debug)]
pub struct ServiceAccount<'a> {
    /// Its namespace.
    pub namespace: &'a str,
    /// Its name.
    pub name: &'a str,
}

/// The operator's role for these CRDs of a Provider and its binding, then the roles that join view, edit, Crossplane's and kro's.
pub fn provider_roles(provider: &str, crds: &[Json], operator: ServiceAccount) -> Vec<Json> {
    let (mut serve, mut view, mut edit) = (Vec::new(), Vec::new(), Vec::new());
    for crd in crds {
        let resource = crd["metadata"]["name"].as_str().unwrap_or_default();
        // Whoever writes one of these can use any Secret, and the operator's own identity.
        let is_administrators =
            crd["metadata"]["annotations"][TERRAFORM_TYPE].is_null() && crd["spec"]["scope"] == "Cluster";
        serve.extend(Grant::to_serve(resource));
        // A Provider may declare them.
        serve.extend(is_administrators.then(|| Grant::new(resource, &["create", "delete"])));
        view.push(Grant::new(resource, READ));
        edit.push(Grant::new(resource, if is_administrators { READ } else { WRITE }));
    }
    let name = format!("holdfast:provider:{provider}");
    let role = |suffix: &str, grants: &[Grant], joins: &[&str]| {
        let mut role = object("ClusterRole", &format!("{name}{suffix}"), provider);
        joins.iter().for_each(|label| role["metadata"]["labels"][label] = "true".into());
        role["rules"] = rules(grants);
        role
    };
    let mut binding = object("ClusterRoleBinding", &name, provider);
    binding["roleRef"] = json!({"apiGroup": RBAC, "kind": "ClusterRole", "name": name});
    binding["subjects"] =
        json!([{"kind": "ServiceAccount", "namespace": operator.namespace, "name": operator.name}]);
    vec![
        role("", &serve, &[]),
        binding,
        role(
            ":view",
            &view,
            &["rbac.authorization.k8s.io/aggregate-to-view", "rbac.crossplane.io/aggregate-to-view"],
        ),
        role(
            ":edit",
            &edit,
            &["rbac.authorization.k8s.io/aggregate-to-edit", "rbac.crossplane.io/aggregate-to-edit"],
        ),
        role(":crossplane", &edit, &["rbac.crossplane.io/aggregate-to-crossplane"]),
        role(":kro", &edit, &["rbac.kro.run/aggregate-to-controller"]),
    ]
}

fn object(kind: &str, name: &str, provider: &str) -> Json {
    let metadata = json!({"name": name, "labels": {PROVIDER_LABEL: provider}});
    json!({"apiVersion": format!("{RBAC}/v1"), "kind": kind, "metadata": metadata})
}

/// One rule for each group and set of verbs.
fn rules(grants: &[Grant]) -> Json {
    let mut rules = BTreeMap::<_, BTreeSet<_>>::new();
    for Grant { group, resource, verbs } in grants {
        rules.entry((group, verbs)).or_default().insert(resource);
    }
    let rule =
        |((group, verbs), resources)| json!({"apiGroups": [group], "resources": resources, "verbs": verbs});
    rules.into_iter().map(rule).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn editors_write_resources_and_their_own_configs_but_no_administrators_config() {
        let crd = |name: &str, scope: &str, ty: Option<&str>| json!({"metadata": {"name": name, "annotations": {TERRAFORM_TYPE: ty}}, "spec": {"scope": scope}});
        let crds = [
            crd("providerconfigs.a.test", "Cluster", None),
            crd("clusterproviderconfigs.a.m.test", "Cluster", None),
            crd("providerconfigs.a.m.test", "Namespaced", None),
            crd("things.b.a.test", "Cluster", Some("a_b_thing")),
        ];
        let roles = provider_roles("a", &crds, ServiceAccount { namespace: "ns", name: "operator" });
        let creates = |name: &str| -> Json {
            let role = roles.iter().find(|role| role["metadata"]["name"] == name).unwrap();
            let rules = role["rules"].as_array().unwrap().iter();
            let creating = rules.filter(|rule| rule["verbs"].as_array().unwrap().contains(&"create".into()));
            creating.map(|rule| json!([rule["apiGroups"][0], rule["resources"]])).collect()
        };
        let writable = json!([["a.m.test", ["providerconfigs"]], ["b.a.test", ["things"]]]);
        assert_eq!(creates("holdfast:provider:a:edit"), writable);
        assert_eq!(creates("holdfast:provider:a:crossplane"), writable);
        assert_eq!(creates("holdfast:provider:a:kro"), writable);
        assert_eq!(creates("holdfast:provider:a:view"), json!([]));
        let declared = json!([["a.m.test", ["clusterproviderconfigs"]], ["a.test", ["providerconfigs"]]]);
        assert_eq!(creates("holdfast:provider:a"), declared);
    }
}
