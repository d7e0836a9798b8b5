//! Replacements that create first, and those that need nobody's answer.

use holdfast_e2e::prelude::*;

use super::words::*;

scenarios![
    a_target_group_in_use_is_replaced_before_it_is_destroyed,
    a_new_revision_needs_no_approval,
    a_name_that_is_taken_keeps_the_old_resource,
];

const LB: Kind = Kind::new("aws_lb", "elbv2", "LB");
const TARGET_GROUP: Kind = Kind::new("aws_lb_target_group", "elbv2", "LBTargetGroup");
const LISTENER: Kind = Kind::new("aws_lb_listener", "elbv2", "LBListener");
const TASK_DEFINITION: Kind = Kind::new("aws_ecs_task_definition", "ecs", "TaskDefinition");
const SECRET: Kind = Kind::new("aws_secretsmanager_secret", "secretsmanager", "Secret");
const SECRET_VERSION: Kind =
    Kind::new("aws_secretsmanager_secret_version", "secretsmanager", "SecretVersion");

async fn ports(aws: &Aws) -> Result<Vec<u64>> {
    let groups = aws.call("elbv2", "DescribeTargetGroups", json!({})).await?;
    let mut ports: Vec<_> = groups["TargetGroups"]
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(|it| it["Port"].as_u64())
        .collect();
    ports.sort();
    Ok(ports)
}

async fn a_target_group_in_use_is_replaced_before_it_is_destroyed(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    let vpc = aws.create(aws::VPC, "tg", json!({"cidrBlock": "10.8.0.0/16"})).await?;
    let mut subnets = Vec::new();
    for (index, zone) in ["us-east-1a", "us-east-1b"].into_iter().enumerate() {
        let arguments = json!({"vpcIdRef": vpc.reference(), "cidrBlock": format!("10.8.{index}.0/24"), "availabilityZone": zone});
        subnets.push(aws.create(aws::SUBNET, zone, arguments).await?.reference());
    }
    let balancer = aws.create(LB, "tg", json!({"subnetRefs": subnets})).await?;
    let arguments =
        json!({"namePrefix": "tg-", "port": 8080, "protocol": "HTTP", "vpcIdRef": vpc.reference()});
    let manifest = annotated(json!({CREATE_BEFORE_DESTROY: "true"}), json!({"forProvider": arguments}));
    let group = aws.create_with(TARGET_GROUP, "tg", manifest).await?;
    let arguments = json!({
        "loadBalancerArnRef": balancer.reference(), "port": 80, "protocol": "HTTP",
        "defaultAction": [{"type": "forward", "targetGroupArnRef": group.reference()}],
    });
    let listener = aws.create(LISTENER, "tg", arguments).await?;
    listener.within(Duration::from_secs(180)).ready().await?;
    aws.configure(json!({"settleWindow": "5s"})).await?;

    // The listener cannot move yet, and the operator dies before it hears of the new group.
    let (stuck, lost) = (
        aws.on("ModifyListener").refuse(aws::access_denied()),
        aws.on("CreateTargetGroup").once().hold_reply(),
    );
    group.edit(json!({"port": 9090})).await?;
    group.stalled("RequiresReplacement").await?;
    follow_advice(&s, &group, "To approve").await?;
    lost.hit().await?;
    s.operator().restart().await?;
    stuck.hit_times(3).await?;
    assert!(group.says(listener.name()).await?.is("Ready"));
    assert_eq!((ports(&aws).await?, aws.sent("DeleteTargetGroup")), (vec![8080, 9090], 0));
    aws.heal();
    let arn = group.ready().await?.external_name().to_owned();
    assert_eq!((ports(&aws).await?, aws.sent("DeleteTargetGroup")), (vec![9090], 1));
    assert_eq!(listener.ready().await?.at_provider("defaultAction")[0]["targetGroupArn"], arn);

    group.annotate(ALLOW_REPLACEMENT, "true").await?;
    group.edit(json!({"port": 7070})).await?;
    group.ready().await?;
    assert_eq!((ports(&aws).await?, aws.sent("DeleteTargetGroup")), (vec![7070], 2));

    // A delete in the middle of a replacement takes both.
    listener.annotate("crossplane.io/paused", "true").await?;
    group.edit(json!({"port": 6060})).await?;
    group.says("is destroyed once these have moved").await?;
    group.begin_delete().await?;
    listener.begin_delete().await?;
    listener.remove_annotation("crossplane.io/paused").await?;
    group.gone().await?;
    assert_eq!(ports(&aws).await?, [0; 0]);
    Ok(())
}

async fn a_new_revision_needs_no_approval(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    aws.configure(json!({"settleWindow": "5s"})).await?;
    let containers = |image: &str| json!([{"name": "job", "image": image, "memory": 128}]).to_string();
    let arguments = json!({"family": "job", "containerDefinitions": containers("job:1")});
    let task = aws.create(TASK_DEFINITION, "job", arguments).await?;
    task.ready().await?;
    for revision in [2, 3] {
        task.edit(json!({"containerDefinitions": containers(&format!("job:{revision}"))})).await?;
        assert_eq!(*task.ready().await?.at_provider("revision"), revision);
    }
    let writes: Vec<_> = aws.writes().into_iter().filter(|it| it.contains("TaskDefinition")).collect();
    let (register, deregister) = ("RegisterTaskDefinition", "DeregisterTaskDefinition");
    assert_eq!(writes, [register, deregister, register, deregister, register]);
    task.edit(json!({"family": "another"})).await?;
    task.stalled("RequiresReplacement").await?;

    let name = s.name("rotating");
    let source = s.cluster().secret(&name, json!({"v": "first-dummy-value"})).await?;
    let secret = aws.create(SECRET, "rotating", json!({"name": "rotating"})).await?;
    let arguments = json!({
        "secretIdRef": secret.reference(), "secretStringSecretRef": {"namespace": NAMESPACE, "name": name, "key": "v"},
    });
    let version = aws.create(SECRET_VERSION, "rotating", arguments).await?;
    for value in ["second-dummy-value", "first-dummy-value"] {
        let before = version.ready().await?.external_name().to_owned();
        source.patch(json!({"stringData": {"v": value}})).await?;
        version.wait_until("has a new version", |it| ![&*before, ""].contains(&it.external_name())).await?;
        let current = aws.call("secretsmanager", "GetSecretValue", json!({"SecretId": "rotating"})).await?;
        assert_eq!(current["SecretString"], value);
    }
    version.annotate(ALLOW_REPLACEMENT, "false").await?;
    source.patch(json!({"stringData": {"v": "third-dummy-value"}})).await?;
    version.stalled("RequiresReplacement").await?;
    assert_eq!(aws.sent("PutSecretValue"), 3);
    Ok(())
}

async fn a_name_that_is_taken_keeps_the_old_resource(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let arguments = json!({
        "hashKey": "id", "attribute": [{"name": "id", "type": "S"}], "billingMode": "PAY_PER_REQUEST",
    });
    let annotations = json!({CREATE_BEFORE_DESTROY: "true", ALLOW_REPLACEMENT: "true"});
    let manifest = annotated(annotations, json!({"forProvider": arguments}));
    let table = aws.create_with(aws::DYNAMODB_TABLE, "orders", manifest).await?;
    table.ready().await?;
    table.edit(json!({"hashKey": "key", "attribute": [{"name": "key", "type": "S"}]})).await?;
    assert!(table.stalled("ReplacementUnfinished").await?.says("cannot exist beside"));
    table.edit(arguments).await?;
    aws.holds_one(aws::DYNAMODB_TABLE, &table).await?;
    table.annotate(CREATE_BEFORE_DESTROY, "yes").await?;
    assert!(table.stalled("InvalidSpec").await?.says(CREATE_BEFORE_DESTROY));
    assert_eq!((aws.sent("CreateTable"), aws.sent("DeleteTable")), (1, 0));
    Ok(())
}
