//! One bad night, as somebody with the chart's view role sees it.

use std::path::PathBuf;

use holdfast_e2e::{cluster::render, prelude::*};

use super::laptop::Laptop;
use crate::by_hand::*;

scenarios![a_viewer_learns_what_is_wrong_and_the_next_commands_mend_it];

const PARAMETER: Kind = Kind::new("aws_ssm_parameter", "ssm", "Parameter");
const PASSWORD: &str = "planted-password";

/// The objects, by what is wrong with them.
struct Night {
    replaced: Object,
    fine: Object,
    lost: Object,
    paused: Object,
    broken: Object,
    blocked: Object,
}

/// One scenario, since each part needs the same cluster with both scopes.
async fn a_viewer_learns_what_is_wrong_and_the_next_commands_mend_it(s: Private) -> Result<()> {
    let types =
        [aws::VPC, aws::SUBNET, aws::IAM_ACCESS_KEY, aws::IAM_GROUP, PARAMETER].map(|it| it.terraform_type);
    let provider = s.serve_only::<Aws>(&types).await?;
    provider.patch(json!({"spec": {"scopes": ["Cluster", "Namespaced"]}})).await?;
    let aws = s.aws().await?;
    let night = Night::begin(&s, &aws).await?;
    let secrets = [PASSWORD, aws::SECRET_KEY];
    let viewer = Laptop::new(Some(&view_rights(&s, "viewer", None).await?), &secrets).await?;

    status_tells_all(&viewer, &night).await?;
    explain_tells_one(&s, &viewer, &night).await?;
    slips_are_caught(&s, &viewer, &night).await?;
    kinds_have_classes(&viewer).await?;
    a_tenant_sees_its_own(&s, &viewer).await?;

    let admin = Laptop::new(None, &secrets).await?;
    let flag = format!("--kubeconfig {}", s.cluster().kubeconfig().display());
    let report = admin.json(&format!("kubectl holdfast {flag} status")).await?;
    for object in [&night.lost, &night.paused, &night.replaced] {
        let line =
            finding(&report, object)["next"][0]["command"].as_str().context("no command is offered")?;
        if object.name() == night.replaced.name() {
            // A VPC that has a subnet cannot be replaced.
            night.fine.delete().await?;
        }
        admin.run(line, 0, &["annotated"]).await?;
        object.ready().await?;
    }
    aws.holds_one(aws::IAM_ACCESS_KEY, &night.lost).await?;
    delete_all(&[night.broken, night.blocked]).await?;
    let all_well = ["4 managed resources: 4 Ready.", "The operator is running"];
    admin.run(&format!("holdfast status --exit-code {flag}"), 0, &all_well).await?;

    s.operator().terminate()?;
    s.operator().ended().await?;
    night.paused.edit(json!({"path": "/new/"})).await?;
    admin
        .run(&format!("holdfast status --exit-code {flag}"), 2, &["no operator has led", "NotObserved"])
        .await
        .map(drop)
}

impl Night {
    async fn begin(s: &Private, aws: &Account<Aws>) -> Result<Self> {
        let subnet = |vpc: &Object| json!({"region": "us-east-1", "cidrBlock": "10.0.1.0/24", "vpcIdRef": vpc.reference()});
        aws.on("CreateVpc|CreateAccessKey").times(2).lose_reply(Loss::Reset);
        let replaced = aws.create(aws::VPC, "main", network()).await?;
        let broken =
            aws.create(aws::VPC, "broken", json!({"region": "us-east-1", "cidrBlock": "10.0/99"})).await?;
        let night = Self {
            fine: aws.create(aws::SUBNET, "fine", subnet(&replaced)).await?,
            blocked: aws.create(aws::SUBNET, "blocked", subnet(&broken)).await?,
            lost: access_key(aws).await?,
            paused: aws.create(aws::IAM_GROUP, "staff", json!({})).await?,
            replaced,
            broken,
        };
        s.cluster().secret("password", json!({"value": PASSWORD})).await?;
        let value = json!({"namespace": NAMESPACE, "name": "password", "key": "value"});
        let secret = json!({"region": "us-east-1", "type": "SecureString", "valueSecretRef": value});
        all_ready(&[
            aws.create(PARAMETER, "password", secret).await?,
            night.fine.clone(),
            night.paused.clone(),
        ])
        .await?;

        night.paused.annotate(PAUSED, "true").await?;
        night.replaced.edit(json!({"cidrBlock": "10.9.0.0/16"})).await?;
        night.paused.wait("Synced=False/ReconcilePaused").await?;
        night.replaced.stalled("RequiresReplacement").await?;
        night.lost.stalled("CreateOutcomeUnknown").await?;
        night.broken.stalled("InvalidSpec").await?;
        night.blocked.says("to be Ready").await?;
        night.fine.ready().await?;
        Ok(night)
    }
}

/// A kubeconfig with the two roles that make up `view` once the chart is installed, in one namespace or in all.
async fn view_rights(s: &Private, name: &str, namespace: Option<&str>) -> Result<PathBuf> {
    let (cluster, rbac) = (s.cluster(), "rbac.authorization.k8s.io");
    let is_view = |it: &&Value| it["metadata"]["labels"][format!("{rbac}/aggregate-to-view")] == "true";
    let chart = render("night", &json!({})).await?;
    let view = cluster.apply(chart.iter().find(is_view).context("the chart has no view role")?).await?;
    let account = json!({"name": name, "namespace": NAMESPACE});
    cluster.apply(&json!({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": account})).await?;
    for role in ["system:aggregate-to-view", view.name()] {
        let binding = json!({
            "apiVersion": format!("{rbac}/v1"),
            "kind": namespace.map_or("ClusterRoleBinding", |_| "RoleBinding"),
            "metadata": {"name": format!("{name}-{role}"), "namespace": namespace},
            "roleRef": {"apiGroup": rbac, "kind": "ClusterRole", "name": role},
            "subjects": [{"kind": "ServiceAccount", "name": name, "namespace": NAMESPACE}],
        });
        cluster.apply(&binding).await?;
    }
    cluster.wait_until_allowed(name, "list", "vpcs.ec2.aws.m.holdfast.dev").await?;
    assert!(!cluster.allows(name, "list", "customresourcedefinitions.apiextensions.k8s.io").await?);
    cluster.kubeconfig_of(name).await
}

fn finding<'a>(report: &'a Value, object: &Object) -> &'a Value {
    let mut findings = report["notReady"].as_array().into_iter().flatten();
    findings.find(|it| it["name"] == object.name()).unwrap_or(&Value::Null)
}

async fn status_tells_all(viewer: &Laptop, night: &Night) -> Result<()> {
    let report = viewer.json("holdfast status -A").await?;
    for (object, state, reason, why, next) in [
        (&night.lost, "Stalled", "CreateOutcomeUnknown", "it may be AKIA", "adopt AKIA"),
        (&night.replaced, "Stalled", "RequiresReplacement", "differ in cidrBlock", " replace"),
        (&night.broken, "Stalled", "InvalidSpec", "spec.forProvider.cidrBlock", "kubectl edit"),
        (&night.blocked, "Progressing", "Creating", night.broken.name(), "holdfast explain"),
        (&night.paused, "Paused", "ReconcilePaused", "paused", "crossplane.io/paused-"),
    ] {
        let found = finding(&report, object);
        let has = |text: &Value, part| text.as_str().is_some_and(|it| it.contains(part));
        assert!(found["state"] == state && found["reason"] == reason, "{found:#}");
        assert!(has(&found["message"], why) && has(&found["next"][0]["command"], next), "{found:#}");
    }
    assert!(finding(&report, &night.fine).is_null() && report["unchecked"] == json!([]), "{report:#}");

    let summary = "7 managed resources: 3 Stalled, 1 Progressing, 1 Paused, 2 Ready.";
    viewer
        .run(
            "kubectl holdfast status",
            0,
            &[summary, "kubectl holdfast resolve", "DESTROYS", "-A checks all"],
        )
        .await?;
    viewer.run("holdfast status -A --limit 1 --exit-code", 2, &["and 4 more"]).await.map(drop)
}

async fn explain_tells_one(s: &Private, viewer: &Laptop, night: &Night) -> Result<()> {
    let line = format!("holdfast explain vpc/{}", night.replaced.name());
    let vpc = viewer.json(&line).await?;
    let history = vpc["history"].as_array().context("there is no history")?;
    let turns = [
        "Applied",
        "PendingExternalResource",
        "CannotCreateExternalResource",
        "RecoveredCreate",
        "RequiresReplacement",
    ];
    let places = turns.map(|reason| history.iter().position(|it| it["reason"] == reason));
    assert!(places[0].is_some() && places.is_sorted(), "{vpc:#}");
    assert_eq!(vpc["create"]["id"], night.replaced.get().await?.external_name());
    assert_eq!(vpc["create"]["attempts"], 1);
    assert_eq!(vpc["neededBy"][0]["object"], format!("subnets.ec2.aws.holdfast.dev/{}", night.fine.name()));
    assert_eq!(vpc["needs"][0]["children"][0]["object"], "providers.holdfast.dev/aws");
    viewer
        .run(&line, 0, &["Recovery:  Marked", "the create was interrupted", "# forces replacement"])
        .await?;

    let blocker =
        format!("vpcs.ec2.aws.holdfast.dev/{} (vpcIdRef) Stalled: spec.forProvider", night.broken.name());
    viewer.run(&format!("holdfast explain Subnets {}", night.blocked.name()), 0, &[&blocker]).await?;
    viewer
        .run(&format!("holdfast explain parameter.ssm/{}", s.name("password")), 0, &["Ready (Available)"])
        .await?;
    viewer.run("holdfast explain provider/aws", 0, &["Needed by", night.lost.name()]).await?;

    s.cluster().kubectl(&["delete", "events", "--all"]).await?;
    viewer.run(&line, 0, &["the latest create was started", "the create finished"]).await.map(drop)
}

async fn slips_are_caught(s: &Private, viewer: &Laptop, night: &Night) -> Result<()> {
    let (vpc, key) = (night.replaced.name(), night.lost.name());
    for (arguments, said) in [
        (format!("explain vcp/{vpc}"), "did you mean VPC?".into()),
        (format!("explain vpc.iam/{vpc}"), "did you mean vpcs.ec2.aws.holdfast.dev".into()),
        (format!("explain vpc/{}", s.name("mian")), format!("did you mean {vpc}?")),
        (format!("explain {vpc}"), "name the object as KIND/NAME".into()),
        ("explain provider/aws -n default".into(), "leave out --namespace".into()),
        (format!("resolve subnet/{}", night.fine.name()), "is not Stalled but Ready".into()),
        (format!("resolve vpc/{vpc} create"), "does not fit the question".into()),
        (format!("resolve accesskey/{key} adopt ID"), "give the id of the resource".into()),
        (format!("resolve accesskey/{key} create AKIA"), "only adopt takes an id".into()),
        (format!("resolve accesskey/{key} create"), "cannot patch resource".into()),
    ] {
        viewer.run(&format!("holdfast {arguments}"), 1, &[&said]).await?;
    }
    Ok(())
}

async fn kinds_have_classes(viewer: &Laptop) -> Result<()> {
    let kinds = viewer.json("holdfast kinds").await?;
    for (resource, terraform_type, class) in [
        ("groups.iam.aws.holdfast.dev", "aws_iam_group", "Keyed"),
        ("vpcs.ec2.aws.m.holdfast.dev", "aws_vpc", "Marked"),
        ("accesskeys.iam.aws.holdfast.dev", "aws_iam_access_key", "Listed"),
    ] {
        let is_it = |it: &Value| {
            [&it["resource"], &it["terraformType"], &it["recovery"]] == [resource, terraform_type, class]
        };
        assert!(kinds.as_array().is_some_and(|all| all.iter().any(is_it)), "no {resource} in {kinds:#}");
    }
    let text = viewer.run("holdfast kinds VPC", 0, &["RECOVERY", "aws_vpc", "Marked:"]).await?;
    assert!(!text.contains("Subnet"), "{text}");
    Ok(())
}

async fn a_tenant_sees_its_own(s: &Private, viewer: &Laptop) -> Result<()> {
    let metadata = json!({"name": "team", "namespace": NAMESPACE});
    let peer = |namespace: &str| json!({"apiVersion": "ec2.aws.m.holdfast.dev/v1beta1", "kind": "VPC", "name": "peer", "namespace": namespace});
    let spec = json!({
        "forProvider": network(),
        "inputs": {"near": peer(NAMESPACE), "far": peer("default")},
        "providerConfigRef": {"kind": "ProviderConfig", "name": "none"},
    });
    let manifest = json!({"apiVersion": "ec2.aws.m.holdfast.dev/v1beta1", "kind": "VPC", "metadata": metadata, "spec": spec});
    let vpc = s.apply(&manifest).await?;
    vpc.wait("Synced=False").await?;
    let tenant = Laptop::new(Some(&view_rights(s, "tenant", Some(NAMESPACE)).await?), &[]).await?;

    let own = format!("vpcs.ec2.aws.m.holdfast.dev/team -n {NAMESPACE}");
    tenant
        .run(&format!("holdfast -n {NAMESPACE} status"), 0, &[&own, "1 managed resource: 1 Failing."])
        .await?;
    tenant.run("holdfast status -A", 1, &["is forbidden", "give -n"]).await?;
    let shown =
        ["(providerConfigRef) Missing", "(inputs.near) Missing", "(inputs.far) Unreadable", "aws_vpc"];
    tenant.run(&format!("holdfast explain {own}"), 0, &shown).await?;
    viewer.run(&format!("holdfast explain {own}"), 0, &["(inputs.far) Missing"]).await?;
    tenant.run("holdfast kinds", 0, &["Listed"]).await?;
    viewer.run("holdfast status -A", 0, &[&own]).await?;
    assert!(!viewer.run("holdfast status", 0, &[]).await?.contains(&own));
    viewer
        .run("holdfast explain vpc/team -n default", 1, &[&format!("did you mean -n {NAMESPACE}?")])
        .await?;
    vpc.delete().await
}
