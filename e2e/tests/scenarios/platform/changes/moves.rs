//! A resource stays the same while its object's name changes.

use holdfast_e2e::prelude::*;

use super::words::*;

scenarios![
    a_resource_follows_a_rename_in_either_order_and_through_a_kill_at_each_step,
    a_rebuilt_cluster_finds_a_resource_by_its_identity_or_its_former_name,
];

async fn states(s: &Scenario) -> Result<usize> {
    let secrets = s.cluster().list("v1", "Secret", Some(NAMESPACE)).await?;
    Ok(secrets.iter().filter(|it| it.name().starts_with("holdfast-record-")).count())
}

/// Nothing can look an access key up, and only its create returns its secret.
async fn a_resource_follows_a_rename_in_either_order_and_through_a_kill_at_each_step(
    s: Private,
) -> Result<()> {
    let aws = s.aws().await?;
    aws.call("iam", "CreateUser", json!({"UserName": "app"})).await?;
    let spec = json!({
        "forProvider": {"user": "app"}, "writeConnectionSecretToRef": {"namespace": NAMESPACE, "name": "keys"},
    });
    let apply = async |name: &str, from: &str| {
        aws.create_with(aws::IAM_ACCESS_KEY, name, annotated(json!({MOVED_FROM: from}), spec.clone())).await
    };
    let mut old = apply("first", "never-existed").await?;
    let id = aws.holds_one(aws::IAM_ACCESS_KEY, &old).await?.id;
    let secret = s.cluster().object("v1", "Secret", Some(NAMESPACE), "keys").await?;
    let details = secret.get().await?.at("/data").clone();

    let misspelt = apply("misspelt", &format!("accesskey/{}", old.name())).await?;
    assert!(misspelt.stalled("InvalidSpec").await?.says(MOVED_FROM));
    misspelt.delete().await?;

    // The writes are the offer, the heir's copy, the connection Secret, and the closing of the offer.
    aws.configure(json!({"settleWindow": "1h"})).await?;
    for write in 0..4 {
        let prunes_first = write % 2 == 0;
        if prunes_first {
            old.begin_delete().await?;
            old.says("To cancel").await?;
        }
        let secrets = s.api_server().on_writes().when(|call| call.path.contains("/secrets"));
        let fault = secrets.skip(write).once().hold_reply();
        let new = apply(&format!("next-{write}"), old.name()).await?;
        fault.hit().await?;
        s.operator().kill().await?;
        s.api_server().heal();
        s.operator().start().await?;
        assert_eq!(aws.holds_one(aws::IAM_ACCESS_KEY, &new).await?.id, id);
        if !prunes_first {
            assert!(old.stalled("Moved").await?.says(new.name()));
            old.begin_delete().await?;
        }
        old.gone().await?;
        assert_eq!(*secret.get().await?.at("/data"), details);
        old = new;
    }
    assert_eq!((aws.sent("CreateAccessKey"), aws.sent("DeleteAccessKey")), (1, 0));

    aws.configure(json!({"settleWindow": "10s"})).await?;
    aws.deletes_clean(aws::IAM_ACCESS_KEY, &old).await?;
    secret.gone().await?;
    eventually("no state is left", || async { Ok((states(&s).await? == 0).then_some(())) }).await
}

async fn a_rebuilt_cluster_finds_a_resource_by_its_identity_or_its_former_name(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    let network = json!({"forProvider": {"cidrBlock": "10.0.0.0/16"}});
    let identified = annotated(json!({IDENTITY: "shop"}), network);
    let renamed = annotated(json!({MOVED_FROM: s.name("old")}), json!({"forProvider": {}}));

    let vpc = aws.create(aws::VPC, "shop-x7k2p", json!({"cidrBlock": "10.0.0.0/16"})).await?;
    let id = aws.holds_one(aws::VPC, &vpc).await?.id;
    vpc.annotate(IDENTITY, "shop").await?;
    aws.has_committed("CreateTags").await?;
    vpc.ready().await?;
    let twin = aws.create_with(aws::VPC, "twin", identified.clone()).await?;
    assert!(twin.stalled("OwnedElsewhere").await?.says(vpc.name()));
    twin.delete().await?;

    // A user is named after its object.
    let old = aws.create(aws::IAM_USER, "old", json!({})).await?;
    old.ready().await?;
    let user = aws.create_with(aws::IAM_USER, "new", renamed.clone()).await?;
    assert_eq!(user.ready().await?.external_name(), old.name());
    old.delete().await?;

    s.operator().kill().await?;
    vpc.erase().await?;
    user.erase().await?;
    let states = ["delete", "secrets", "-n", NAMESPACE, "-l", "holdfast.dev/record"];
    s.cluster().kubectl(&states).await?;
    s.operator().start().await?;
    let vpc = aws.create_with(aws::VPC, "shop-m4q9z", identified).await?;
    let user = aws.create_with(aws::IAM_USER, "new", renamed).await?;
    assert_eq!(aws.holds_one(aws::VPC, &vpc).await?.id, id);
    assert_eq!(user.ready().await?.external_name(), old.name());
    assert_eq!((aws.sent("CreateVpc"), aws.sent("CreateUser")), (1, 1));
    aws.deletes_clean(aws::VPC, &vpc).await?;
    aws.deletes_clean(aws::IAM_USER, &user).await
}
