//! A team takes values from the platform's objects, where their owner has granted that.

use holdfast_e2e::prelude::*;

use super::{has, input, unpolled};
use crate::{
    credentials::{at_testenv, credentials_file},
    platform::explained,
};

scenarios![a_team_reaches_only_what_is_granted_to_it];

const GRANT: &str = "holdfast.dev/allowed-namespaces";
const NAMESPACED: &str = "ec2.aws.m.holdfast.dev/v1beta1";

async fn create(s: &Private, namespace: &str, kind: &str, name: &str, spec: Value) -> Result<Object> {
    let mut manifest = unpolled(spec);
    (manifest["apiVersion"], manifest["kind"]) = (json!(NAMESPACED), json!(kind));
    (manifest["metadata"]["namespace"], manifest["metadata"]["name"]) = (json!(namespace), json!(name));
    s.apply(&manifest).await
}

async fn a_team_reaches_only_what_is_granted_to_it(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    let provider = s.serve_only::<Aws>(&[aws::VPC.terraform_type, aws::SUBNET.terraform_type]).await?;
    provider.patch(json!({"spec": {"scopes": ["Cluster", "Namespaced"]}})).await?;
    s.discard_cluster();
    for name in ["platform", "team-a"] {
        s.cluster().namespace(name).await?;
    }
    s.cluster().secret("shared", json!({"file": credentials_file(&aws)})).await?;
    let keys =
        json!({"source": "Secret", "secretRef": {"namespace": NAMESPACE, "name": "shared", "key": "file"}});
    let spec = at_testenv(
        json!({"credentials": keys, "config": {"region": "us-east-1"}, "allowedNamespaces": ["*"]}),
    );
    let (version, metadata) = ("aws.m.holdfast.dev/v1beta1", json!({"name": "default"}));
    s.apply(
        &json!({"apiVersion": version, "kind": "ClusterProviderConfig", "metadata": metadata, "spec": spec}),
    )
    .await?;

    let global = aws.create(aws::VPC, "global", json!({"cidrBlock": "10.1.0.0/16"})).await?;
    let main =
        create(&s, "platform", "VPC", "main", json!({"forProvider": {"cidrBlock": "10.0.0.0/16"}})).await?;
    let subnet = async |name, cidr: &str, mut spec: Value| {
        spec["forProvider"]["cidrBlock"] = json!(cidr);
        create(&s, "team-a", "Subnet", name, spec).await
    };
    let by = |reference: Value| json!({"forProvider": {"vpcIdRef": reference}});
    let across =
        subnet("across", "10.0.1.0/24", by(json!({"name": "main", "namespace": "platform"}))).await?;
    let above = by(json!({"name": global.name(), "apiVersion": "ec2.aws.holdfast.dev/v1beta1"}));
    let above = subnet("above", "10.1.1.0/24", above).await?;
    let from = json!({
        "field": "vpcId", "fieldPath": "status.atProvider.id",
        "apiVersion": NAMESPACED, "kind": "VPC", "namespace": "platform", "name": "main",
    });
    let copied = subnet("copied", "10.0.2.0/24", json!({"fieldsFrom": [from]})).await?;
    let computed = json!({
        "inputs": {"vpc": input(aws::VPC, global.name())},
        "fieldsFrom": [{"field": "vpcId", "expression": "inputs.vpc.status.atProvider.id"}],
        "outputs": [{"configMap": {"name": "app", "key": "SEEN"}, "expression": "inputs.vpc.map(key, key)"}],
    });
    let computed = subnet("computed", "10.1.2.0/24", computed).await?;
    let (main_id, global_id) =
        (main.ready().await?.at_provider("id").clone(), global.ready().await?.at_provider("id").clone());
    let subnets = [(&across, &main_id), (&copied, &main_id), (&above, &global_id), (&computed, &global_id)];
    for (subnet, _) in subnets {
        assert!(subnet.stalled("InvalidSpec").await?.says(&format!("{GRANT}=team-a")));
    }
    explain_crosses_namespaces(&s, &global, "Stalled").await?;
    nothing_secret_or_written_crosses(&s).await?;
    assert_eq!(aws.sent("CreateSubnet"), 0);

    main.annotate(GRANT, "shop, team-*").await?;
    global.annotate(GRANT, "team-a").await?;
    for (subnet, vpc) in subnets {
        has(subnet, "/status/atProvider/vpcId", vpc.clone()).await?;
        subnet.ready().await?;
    }
    explain_crosses_namespaces(&s, &global, "Ready").await?;
    let app = s.cluster().object("v1", "ConfigMap", Some("team-a"), "app").await?;
    has(&app, "/data/SEEN", r#"["metadata","status"]"#).await?;
    global.begin_delete().await?;
    global.says("above -n team-a").await?;

    let writes = aws.writes();
    main.annotate(GRANT, "shop").await?;
    for subnet in [&across, &copied] {
        assert!(subnet.stalled("InvalidSpec").await?.says(GRANT));
    }
    assert_eq!(aws.writes(), writes);
    across.delete().await?;
    assert_eq!(aws.committed("DeleteSubnet"), 1);

    s.operator().kill().await?;
    computed.erase().await?;
    s.operator().start().await?;
    app.gone().await
}

async fn explain_crosses_namespaces(s: &Private, global: &Object, state: &str) -> Result<()> {
    let above = format!("vpcs.ec2.aws.holdfast.dev/{}", global.name());
    let beside = "vpcs.ec2.aws.m.holdfast.dev/main -n platform";
    for (vpc, subnets) in [(above.as_str(), ["above", "computed"]), (beside, ["across", "copied"])] {
        let subnets = subnets.map(|name| format!("subnets.ec2.aws.m.holdfast.dev/{name} -n team-a"));
        let tree = async |tree, object: &str| explained(s, tree, &Vec::from_iter(object.split(' '))).await;
        for subnet in &subnets {
            assert_eq!(tree("needs", subnet).await?, [format!("{vpc}: Ready")]);
        }
        assert_eq!(tree("neededBy", vpc).await?, subnets.map(|subnet| format!("{subnet}: {state}")));
    }
    Ok(())
}

async fn nothing_secret_or_written_crosses(s: &Private) -> Result<()> {
    let metadata = json!({"namespace": "platform", "name": "keys", "annotations": {GRANT: "*"}});
    s.apply(&json!({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "stringData": {"k": "v"}}))
        .await?;
    let core = |kind: &str, namespace: &str, name: &str| json!({"inputs": {"it": {"apiVersion": "v1", "kind": kind, "namespace": namespace, "name": name}}});
    let output =
        json!({"configMap": {"namespace": "platform", "name": "app", "key": "K"}, "expression": "1"});
    for (mut spec, complaint) in [
        (
            core("Secret", "platform", "keys"),
            "spec.inputs.it: namespace platform is out of reach; use one in team-a",
        ),
        (core("ConfigMap", "platform", "keys"), "ConfigMap keys is not granted to namespace team-a"),
        (core("ConfigMap", "team-a", "../../platform/secrets/keys"), "spec.inputs.it.name: nothing can have"),
        (json!({"outputs": [output]}), "spec.outputs[0].configMap: namespace platform is out of reach"),
    ] {
        spec["forProvider"] = json!({"cidrBlock": "10.0.9.0/24", "vpcId": "vpc-1"});
        create(s, "team-a", "Subnet", "refused", spec).await?.says(complaint).await?;
    }
    Ok(())
}
