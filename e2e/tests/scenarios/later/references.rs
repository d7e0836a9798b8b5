//! Fields that take their values from other objects.

use holdfast_e2e::prelude::*;

use super::{EXTERNAL_NAME, TRUST, console_vpc, observing, reconciled, shows, unpolled};

scenarios![
    a_pick_outlasts_a_restart_and_a_restore,
    selectors_match_labels_and_controllers,
    a_selector_picks_once_unless_told_always,
    a_reference_follows_its_target_as_its_policy_says,
    any_field_comes_from_any_object_and_cycles_are_reported,
];

const MEMBERSHIP: Kind = Kind::new("aws_iam_user_group_membership", "iam", "UserGroupMembership");
const REPOSITORY: Kind = Kind::new("aws_ecr_repository", "ecr", "Repository");

/// The labels of this scenario's targets.
fn labels(s: &Scenario) -> Value {
    json!({"tier": s.name("web")})
}

fn labelled(s: &Scenario, arguments: Value) -> Value {
    json!({"metadata": {"labels": labels(s)}, "spec": {"forProvider": arguments}})
}

async fn a_pick_outlasts_a_restart_and_a_restore(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    let targets = async |name| {
        let vpc = aws.create_with(aws::VPC, name, labelled(&s, json!({"cidrBlock": "10.0.0.0/16"}))).await?;
        let group = labelled(&s, json!({"vpcIdRef": vpc.reference()}));
        all_ready(&[vpc, aws.create_with(aws::SECURITY_GROUP, name, group).await?]).await
    };
    let picked = targets("m").await?;
    let selector = json!({"matchLabels": labels(&s)});
    let subnet = json!({"spec": {"forProvider": {"vpcIdSelector": selector, "cidrBlock": "10.0.1.0/24"}}});
    // A rule has no id to be read by. Only its arguments find it, the pick among them.
    let rule = json!({
        "securityGroupIdSelector": selector,
        "type": "ingress", "protocol": "tcp", "fromPort": 443, "toPort": 443, "cidrBlocks": ["10.0.0.0/8"],
    });
    let objects = [
        aws.create_with(aws::SUBNET, "a", subnet.clone()).await?,
        aws.create(aws::SECURITY_GROUP_RULE, "https", rule).await?,
    ];
    all_ready(&objects).await?;
    // These match too, and come first by name.
    targets("a").await?;
    let writes = aws.writes();
    let picks_stand = async || {
        for (object, target) in objects.iter().zip(&picked) {
            reconciled(object).await?;
            assert_eq!(object.ready().await?.at("/status/references/0/value"), target.external_name());
        }
        assert_eq!(aws.writes(), writes);
        anyhow::Ok(())
    };
    s.operator().restart().await?;
    picks_stand().await?;

    // The rule comes back from a backup, and the subnet from Git alone. Neither has a status or a state.
    s.operator().kill().await?;
    let backup = objects[1].get().await?.backup();
    for object in &objects {
        object.erase().await?;
    }
    s.cluster().kubectl(&["delete", "secrets", "-n", NAMESPACE, "-l", "holdfast.dev/record"]).await?;
    aws.create_with(aws::SUBNET, "a", subnet).await?;
    s.apply(&backup).await?;
    s.operator().start().await?;
    picks_stand().await
}

async fn selectors_match_labels_and_controllers(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let owners = json!([{
        "apiVersion": "aws.holdfast.dev/v1beta1", "kind": "ProviderConfig", "controller": true,
        "name": aws.config().name(), "uid": aws.config().get().await?.at("/metadata/uid"),
    }]);
    let group = async |name, selector: Value| {
        let spec = json!({"forProvider": {"vpcIdSelector": selector}});
        let manifest = json!({"metadata": {"ownerReferences": owners}, "spec": spec});
        aws.create_with(aws::SECURITY_GROUP, name, manifest).await
    };
    let by_owner = group("by-owner", json!({"matchLabels": labels(&s), "matchControllerRef": true})).await?;
    by_owner.says("no VPC matches").await?;

    let mut vpc = labelled(&s, json!({"cidrBlock": "10.0.0.0/16"}));
    aws.create(aws::VPC, "a-unlabelled", vpc["spec"]["forProvider"].clone()).await?;
    let stranger = aws.create_with(aws::VPC, "b-stranger", vpc.clone()).await?;
    vpc["metadata"]["ownerReferences"] = owners.clone();
    let sibling = aws.create_with(aws::VPC, "c-sibling", vpc).await?;
    let by_label = group("by-label", json!({"matchLabels": labels(&s)})).await?;
    for (group, vpc) in [(&by_label, &stranger), (&by_owner, &sibling)] {
        let seen = group.ready().await?;
        assert_eq!(seen.at_provider("vpcId"), vpc.ready().await?.external_name());
        assert_eq!(
            (seen.at("/spec/forProvider/vpcId"), seen.at("/metadata/generation")),
            (&Value::Null, &json!(1))
        );
    }

    // The pick stands when its target loses the label, and is made again when the selector is edited.
    stranger.patch(json!({"metadata": {"labels": null}})).await?;
    assert!(reconciled(&by_label).await?.is("UpToDate"));
    by_label.edit(json!({"vpcIdSelector": {"matchControllerRef": true}})).await?;
    assert_eq!(
        by_label.stalled("RequiresReplacement").await?.at("/status/references/0/name"),
        sibling.name()
    );
    Ok(())
}

async fn a_selector_picks_once_unless_told_always(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let group = async |name| aws.create_with(aws::IAM_GROUP, name, labelled(&s, json!({}))).await;
    let member = async |name, policy: Value| {
        aws.call("iam", "CreateUser", json!({"UserName": name})).await?;
        let arguments = json!({"user": name, "groupSelector": {"matchLabels": labels(&s), "policy": policy}});
        aws.create_with(MEMBERSHIP, name, unpolled(json!({"forProvider": arguments}))).await
    };
    let (a, b) = (group("a").await?, group("b").await?);
    let (once, always) =
        (member("once", json!({})).await?, member("always", json!({"resolve": "Always"})).await?);
    let first = json!([a.name(), b.name()]);
    shows(&once, "groups", first.clone()).await?;
    shows(&always, "groups", first.clone()).await?;

    let c = group("c").await?;
    shows(&always, "groups", json!([a.name(), b.name(), c.name()])).await?;
    let seen = reconciled(&once).await?;
    assert!(seen.is("UpToDate") && *seen.at_provider("groups") == first, "{seen}");

    // A target that is being deleted no longer matches, so it is let go.
    c.delete().await?;
    shows(&always, "groups", first).await.map(drop)
}

async fn a_reference_follows_its_target_as_its_policy_says(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let group = async |name, target: &str, policy: Value| {
        let arguments = json!({"vpcIdRef": {"name": s.name(target), "policy": policy}});
        aws.create_with(aws::SECURITY_GROUP, name, unpolled(json!({"forProvider": arguments}))).await
    };
    let follows = group("follows", "net", json!({})).await?;
    let keeps = group("keeps", "net", json!({"resolve": "IfNotPresent"})).await?;
    let optional = group("optional", "nothing", json!({"resolution": "Optional"})).await?;
    assert!(follows.says("does not exist").await?.is("Synced=False"));
    follows.event("CannotResolveResourceReferences").await?;
    assert_eq!(*optional.ready().await?.at("/status/references"), Value::Null);

    let (old, new) = (console_vpc(&aws, "10.1.0.0/16").await?, console_vpc(&aws, "10.2.0.0/16").await?);
    let vpc = aws.create_with(aws::VPC, "net", observing(&old)).await?;
    shows(&follows, "vpcId", json!(old)).await?;
    shows(&keeps, "vpcId", json!(old)).await?;

    vpc.annotate(EXTERNAL_NAME, &new).await?;
    assert_eq!(*follows.stalled("RequiresReplacement").await?.at("/status/references/0/value"), new);
    assert!(reconciled(&keeps).await?.is("UpToDate"));

    // Inside a block.
    let key = aws.call("kms", "CreateKey", json!({})).await?["KeyMetadata"].take();
    let target =
        aws.create_with(aws::KMS_KEY, "key", observing(key["KeyId"].as_str().context("no id")?)).await?;
    let encryption = json!([{"encryptionType": "KMS", "kmsKeyRef": target.reference()}]);
    let repository = aws.create(REPOSITORY, "images", json!({"encryptionConfiguration": encryption})).await?;
    assert_eq!(
        repository.ready().await?.at("/status/references/0/field"),
        "encryptionConfiguration[0].kmsKey"
    );
    let listed = aws.call("ecr", "DescribeRepositories", json!({})).await?;
    assert_eq!(listed["repositories"][0]["encryptionConfiguration"]["kmsKey"], key["Arn"]);
    Ok(())
}

/// crossplane/crossplane#1770.
async fn any_field_comes_from_any_object_and_cycles_are_reported(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let from = |field: &str, kind: Kind, name: &str, path: &str| {
        json!({
            "field": field, "apiVersion": format!("{}.aws.holdfast.dev/v1beta1", kind.group),
            "kind": kind.kind, "name": s.name(name), "fieldPath": format!("status.atProvider.{path}"),
        })
    };
    let role = async |name, sources: Value| {
        let spec = json!({"forProvider": {"assumeRolePolicy": TRUST}, "fieldsFrom": sources});
        aws.create_with(aws::IAM_ROLE, name, unpolled(spec)).await
    };
    let sources = json!([
        from("description", aws::VPC, "net", "arn"),
        from("tags[a.b/team]", aws::VPC, "net", "tags.team")
    ]);
    let app = role("app", sources).await?;
    app.says("spec.fieldsFrom[0]: VPC").await?;
    assert_eq!(aws.writes(), [""; 0]);

    let vpc =
        aws.create(aws::VPC, "net", json!({"cidrBlock": "10.0.0.0/16", "tags": {"team": "red"}})).await?;
    let seen = shows(&app, "tags/a.b~1team", json!("red")).await?;
    assert_eq!(seen.at_provider("description"), vpc.ready().await?.at_provider("arn"));
    vpc.edit(json!({"tags": {"team": "blue"}})).await?;
    shows(&app, "tags/a.b~1team", json!("blue")).await?;

    let hen = role("hen", json!([from("description", aws::IAM_ROLE, "egg", "arn")])).await?;
    let egg = role("egg", json!([from("description", aws::IAM_ROLE, "hen", "arn")])).await?;
    for member in [&hen, &egg] {
        let seen = member.stalled("InvalidSpec").await?;
        assert!(seen.says("cycle") && seen.says(hen.name()) && seen.says(egg.name()), "{seen}");
    }
    egg.patch(json!({"spec": {"fieldsFrom": null}})).await?;
    let arn = egg.ready().await?.at_provider("arn").clone();
    shows(&hen, "description", arn).await.map(drop)
}
