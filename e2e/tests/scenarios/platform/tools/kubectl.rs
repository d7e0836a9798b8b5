//! What kubectl shows of a kind, what the API server refuses, and what a tenant can list.

use std::path::Path;

use holdfast_e2e::{
    host::{Run, Toolset, cache_dir},
    operator::holdfast,
    prelude::*,
};

scenarios![a_kind_explains_itself_refuses_what_lacks_an_argument_and_lists_for_a_tenant];

const TYPES: [&str; 5] =
    ["aws_sqs_queue", "aws_subnet", "aws_iam_role", "aws_ssm_parameter", "aws_lb_listener"];

/// One scenario, since each part needs the same cluster with both scopes. No object has a config, so no cloud is called.
async fn a_kind_explains_itself_refuses_what_lacks_an_argument_and_lists_for_a_tenant(
    s: Private,
) -> Result<()> {
    let provider = s.serve_only::<Aws>(&TYPES).await?;
    provider.patch(json!({"spec": {"scopes": ["Cluster", "Namespaced"]}})).await?;
    provider.wait_until("serves both scopes", |seen| seen.is_current() && seen.is("Ready")).await?;
    arguments_are_explained(&s).await?;
    a_tenant_lists_its_own(&s).await?;
    a_missing_argument_is_refused(&s).await?;
    an_object_stored_without_it_can_be_edited_and_deleted(&s).await
}

async fn arguments_are_explained(s: &Private) -> Result<()> {
    for (group, path, parts) in [
        ("sqs", "queue", &["/hashicorp/aws/", "/docs/resources/sqs_queue"][..]),
        ("sqs", "queue.spec.forProvider.fifoQueue", &["Default: false.", "forces replacement", "/sqs_queue"]),
        ("sqs", "queue.spec.forProvider.name", &["Default: the object's name."]),
        ("ec2", "subnet.spec.forProvider.vpcId", &["Required, unless vpcIdRef or vpcIdSelector is set."]),
        ("ssm", "parameter.spec.forProvider.valueSecretRef", &["Sensitive."]),
    ] {
        let arguments = ["explain", path, &format!("--api-version={group}.aws.holdfast.dev/v1beta1")];
        let explained = async || Ok(s.cluster().kubectl(&arguments).await.ok());
        let text = eventually("the schema is published", explained).await?;
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(parts.iter().all(|part| text.contains(part)), "no {parts:?} in {text}");
    }
    Ok(())
}

fn manifest(group: &str, kind: &str, name: &str, spec: Value) -> Value {
    let version = format!("{group}.holdfast.dev/v1beta1");
    json!({"apiVersion": version, "kind": kind, "metadata": {"name": name}, "spec": spec})
}

async fn apply(s: &Private, manifest: &Value) -> Result<String> {
    s.cluster().kubectl_apply(&manifest.to_string()).await
}

async fn is_refused(s: &Private, manifest: &Value, message: &str) -> Result<()> {
    let error = apply(s, manifest).await.err().with_context(|| format!("{manifest} was accepted"))?;
    ensure!(format!("{error:#}").contains(message), "no {message:?} in {error:#}");
    Ok(())
}

async fn a_missing_argument_is_refused(s: &Private) -> Result<()> {
    let subnet = |name, spec| manifest("ec2.aws", "Subnet", name, spec);
    let (bare, message) =
        (json!({"forProvider": {}}), "vpcId is required; set it or vpcIdRef or vpcIdSelector");
    is_refused(s, &subnet("bare", bare.clone()), message).await?;
    let source = |field| {
        let version = "sqs.aws.holdfast.dev/v1beta1";
        json!([{"field": field, "apiVersion": version, "kind": "Queue", "name": "a", "fieldPath": "spec"}])
    };
    is_refused(s, &subnet("other", json!({"forProvider": {}, "fieldsFrom": source("cidrBlock")})), message)
        .await?;
    for (name, spec) in [
        ("value", json!({"forProvider": {"vpcId": "vpc-1"}})),
        ("reference", json!({"forProvider": {"vpcIdRef": {"name": "a"}}})),
        ("selector", json!({"forProvider": {"vpcIdSelector": {"matchLabels": {"a": "b"}}}})),
        ("initial", json!({"forProvider": {}, "initProvider": {"vpcIdRef": {"name": "a"}}})),
        ("copied", json!({"forProvider": {}, "fieldsFrom": source("vpcId")})),
        ("observed", json!({"forProvider": {}, "managementPolicies": ["Observe"]})),
        ("updated", json!({"forProvider": {}, "managementPolicies": ["Observe", "Update"]})),
    ] {
        apply(s, &subnet(name, spec)).await?;
    }
    for name in ["value", "observed"] {
        is_refused(s, &subnet(name, bare.clone()), message).await?;
    }
    // A role's name has a default.
    apply(s, &manifest("iam.aws", "Role", "app", json!({"forProvider": {"assumeRolePolicy": "{}"}}))).await?;
    let listener = |action| {
        let arguments = json!({"loadBalancerArn": "a", "defaultAction": [{"type": "forward"}, action]});
        manifest("elbv2.aws", "LBListener", "web", json!({"forProvider": arguments}))
    };
    is_refused(s, &listener(json!({"order": 2})), "defaultAction[].type is required").await?;
    apply(s, &listener(json!({"type": "forward"}))).await.map(drop)
}

/// The object is stored as under a release that had no such rule.
async fn an_object_stored_without_it_can_be_edited_and_deleted(s: &Private) -> Result<()> {
    s.operator().kill().await?;
    let rules = "/spec/versions/0/schema/openAPIV3Schema/properties/spec/x-kubernetes-validations";
    let crd = s.cluster().kubectl(&["get", "crd", "subnets.ec2.aws.holdfast.dev", "-o", "json"]).await?;
    let saved = serde_json::from_str::<Value>(&crd)?.pointer(rules).cloned().context("no rules")?;
    let patch = async |change: Value| {
        let change = json!([change]).to_string();
        s.cluster()
            .kubectl(&["patch", "crd", "subnets.ec2.aws.holdfast.dev", "--type=json", "-p", &change])
            .await
    };
    let subnet =
        |name: &str, cidr| manifest("ec2.aws", "Subnet", name, json!({"forProvider": {"cidrBlock": cidr}}));
    patch(json!({"op": "remove", "path": rules})).await?;
    eventually("the rule is gone", async || Ok(apply(s, &subnet("old", "10.0.0.0/24")).await.ok())).await?;
    patch(json!({"op": "add", "path": rules, "value": saved})).await?;
    let is_back = async || {
        s.cluster().kubectl(&["delete", "subnets.ec2.aws.holdfast.dev/new", "--ignore-not-found"]).await?;
        Ok(is_refused(s, &subnet("new", "10.0.0.0/24"), "vpcId is required").await.ok())
    };
    eventually("the rule is back", is_back).await?;
    apply(s, &subnet("old", "10.0.1.0/24")).await?;
    s.cluster().kubectl(&["delete", "subnets.ec2.aws.holdfast.dev/old"]).await?;
    s.operator().start().await
}

async fn a_tenant_lists_its_own(s: &Private) -> Result<()> {
    let kubeconfig = tenant(s).await?;
    let mut queue = manifest("sqs.aws.m", "Queue", "jobs", json!({"forProvider": {}}));
    queue["metadata"]["namespace"] = json!("shop");
    apply(s, &queue).await?;
    let flag = format!("--kubeconfig={}", kubeconfig.display());
    let get = async |category| s.cluster().kubectl(&["get", category, "-n", "shop", &flag]).await;
    let listed =
        eventually("the tenant has its role", async || Ok(get("managed-namespaced").await.ok())).await?;
    assert!(listed.contains("jobs"), "{listed}");
    assert!(get("managed").await.is_err_and(|error| format!("{error:#}").contains("Forbidden")));

    let output = holdfast()?.args(["status", "-n", "shop", &flag]).output().await?;
    let text = String::from_utf8([output.stdout, output.stderr].concat())?;
    assert!(output.status.success() && text.contains("jobs") && !text.contains("be listed"), "{text}");
    Ok(())
}

/// The kubeconfig of an account that has, in `shop` alone, the role that `holdfast rbac` adds to `edit`.
async fn tenant(s: &Private) -> Result<std::path::PathBuf> {
    let file = Run::current()?.folder("tenant")?.join("provider.json");
    std::fs::write(&file, s.cluster().kubectl(&["get", "providers.holdfast.dev/aws", "-o", "json"]).await?)?;
    let role = edit_role(&file).await?;
    let account = json!({"name": "tenant", "namespace": NAMESPACE});
    let binding = json!({
        "apiVersion": "rbac.authorization.k8s.io/v1",
        "kind": "RoleBinding",
        "metadata": {"name": "tenant", "namespace": "shop"},
        "roleRef": {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": role["metadata"]["name"]},
        "subjects": [{"kind": "ServiceAccount", "name": "tenant", "namespace": NAMESPACE}],
    });
    let core = |kind, metadata| json!({"apiVersion": "v1", "kind": kind, "metadata": metadata});
    for manifest in
        [core("Namespace", json!({"name": "shop"})), core("ServiceAccount", account), role, binding]
    {
        s.cluster().apply(&manifest).await?;
    }
    s.cluster().kubeconfig_of("tenant").await
}

async fn edit_role(provider: &Path) -> Result<Value> {
    let mut command = holdfast()?;
    command
        .args(["rbac", "-f"])
        .arg(provider)
        .arg("--provider-mirror")
        .arg(Toolset::provider_mirror().await?);
    let output = command.arg("--cache-dir").arg(cache_dir()?.join("operator")).output().await?;
    let roles: Vec<Value> = serde_saphyr::from_multiple(&String::from_utf8(output.stdout)?)?;
    roles
        .into_iter()
        .find(|it| it["metadata"]["name"] == "holdfast:provider:aws:edit")
        .context("no edit role")
}
