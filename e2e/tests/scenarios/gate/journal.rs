//! When the journal cannot be saved, and what it must never hold.

use holdfast_e2e::operator::Operator;
use holdfast_e2e::prelude::*;

use super::{CLOUD_CALLS, ends, is_of_a_create, network, patient, state};

scenarios![
    without_the_api_server_replies_are_delivered_and_writes_are_not_sent,
    a_sender_whose_attempt_was_taken_over_sends_no_later_write,
    a_reply_too_big_for_the_state_is_delivered_and_rules_out_replay,
    credentials_reach_neither_the_state_nor_the_log,
];

async fn without_the_api_server_replies_are_delivered_and_writes_are_not_sent(s: Private) -> Result<()> {
    let aws = patient(&s).await?;
    let bystander = aws.create(aws::IAM_GROUP, "team", json!({})).await?;
    ends(&bystander, None).await?;
    let before_the_write = aws.on("HEAD /*").when(is_of_a_create).once().hold();
    let before_the_reply = aws.on("CreateSecurityGroup").once().hold_reply();
    let bucket = aws.create(aws::S3_BUCKET, "store", json!({})).await?;
    let group = aws.create(aws::SECURITY_GROUP, "web", json!({"vpcId": network(&aws).await?})).await?;
    before_the_write.hit().await?;
    before_the_reply.hit().await?;
    // Another object's write on the same worker must cast no doubt on what the bucket's create sent.
    bystander.delete().await?;

    s.api_server().take_away();
    aws.heal();
    withholds(s.operator(), "s3").await?;
    // The provider gets as far as its next write only if it was given the reply that could not be saved.
    withholds(s.operator(), "ec2").await?;
    assert_eq!(aws.writes(), ["CreateGroup", "CreateSecurityGroup", "DeleteGroup"]);
    s.api_server().bring_back();

    ends(&bucket, None).await?;
    aws.holds_one(aws::S3_BUCKET, &bucket).await?;
    ends(&group, Some("Resumed")).await?;
    aws.holds_one(aws::SECURITY_GROUP, &group).await?;
    assert_eq!(aws.ids(aws::SECURITY_GROUP_RULE).await?, [""; 0]);
    assert_eq!(aws.sent("CreateSecurityGroup"), 1);
    assert_eq!(s.metric("holdfast_unguarded_creates_total", &[]).await?, 0.0);
    Ok(())
}

/// The first operator renews its lease so seldom that it never learns of the second. Only the state stops it.
async fn a_sender_whose_attempt_was_taken_over_sends_no_later_write(s: Private) -> Result<()> {
    s.operator().flag("--lease-duration", "10h").restart().await?;
    let aws = patient(&s).await?;
    let reply = aws.on("CreateSecurityGroup").once().hold_reply();
    let group = aws.create(aws::SECURITY_GROUP, "web", json!({"vpcId": network(&aws).await?})).await?;
    reply.hit().await?;

    let (leases, cluster) = ("coordination.k8s.io/v1", s.cluster());
    for lease in cluster.list(leases, "Lease", Some(NAMESPACE)).await? {
        cluster.object(leases, "Lease", Some(NAMESPACE), lease.name()).await?.delete().await?;
    }
    s.second_operator().await?.start().await?;
    group.wait("Tainted=False/Repaired").await?;
    let writes = aws.writes();
    reply.release();

    withholds(s.operator(), "ec2").await?;
    s.operator().kill().await?;
    aws.holds_one(aws::SECURITY_GROUP, &group).await?;
    assert_eq!(aws.writes(), writes);
    Ok(())
}

async fn a_reply_too_big_for_the_state_is_delivered_and_rules_out_replay(s: Scenario) -> Result<()> {
    let aws = patient(&s).await?;
    // Twice what a Secret can hold.
    aws.on("CreateGroup|CreateSecurityGroup").rewrite(|_, reply| {
        reply.body = format!("{}{}", reply.text(), " ".repeat(2 << 20)).into();
    });
    aws.on("RevokeSecurityGroupEgress").once().refuse(aws::unauthorized());
    let whole = aws.create(aws::IAM_GROUP, "team", json!({})).await?;
    let broken = aws.create(aws::SECURITY_GROUP, "web", json!({"vpcId": network(&aws).await?})).await?;

    ends(&whole, None).await?;
    ends(&broken, Some("Repaired")).await?;
    aws.holds_one(aws::SECURITY_GROUP, &broken).await?;
    assert_eq!(aws.ids(aws::SECURITY_GROUP_RULE).await?, [""; 0]);
    assert_eq!((aws.sent("CreateGroup"), aws.sent("CreateSecurityGroup")), (1, 1));
    Ok(())
}

/// The role's credentials have always just expired, so the provider exchanges them in mid-create too.
async fn credentials_reach_neither_the_state_nor_the_log(s: Private) -> Result<()> {
    const TOKEN: &str = "testenv-session-token";
    s.operator().env("RUST_LOG", "holdfast=trace").restart().await?;
    let aws = patient(&s).await?;
    let assumed = aws.with_new_key().await?;
    let credentials = format!(
        "<AssumeRoleResponse><AssumeRoleResult><Credentials><AccessKeyId>{}</AccessKeyId>\
         <SecretAccessKey>{}</SecretAccessKey><SessionToken>{TOKEN}</SessionToken>\
         <Expiration>2020-01-01T00:00:00Z</Expiration></Credentials></AssumeRoleResult></AssumeRoleResponse>",
        assumed.access_key(),
        aws::SECRET_KEY,
    );
    aws.on("AssumeRole").answer(Reply::new(200, "text/xml", credentials));
    let role = format!("arn:aws:iam::{}:role/operator", aws.account_id());
    aws.configure(json!({"config": {"assumeRole": [{"roleArn": role}]}})).await?;
    aws.config().ready().await?;
    let group = aws.create(aws::SECURITY_GROUP, "web", json!({"vpcId": network(&aws).await?})).await?;
    ends(&group, None).await?;

    assert_eq!(aws.calls("CreateSecurityGroup")[0].header("x-amz-security-token"), TOKEN);
    assert!(aws.calls("AssumeRole").iter().any(is_of_a_create));
    let writes = s.api_server().calls_where(|call| call.write);
    let replies: String = writes.iter().flat_map(state::replies).collect();
    let states: String = writes.iter().map(|call| state::written_by(call).to_string()).collect();
    let (objects, log) = (writes.iter().map(Call::text).collect::<String>(), s.operator_log()?);
    assert!(replies.contains("CreateSecurityGroupResponse") && log.contains("CreateSecurityGroup"));
    for (place, text) in [("journal", replies), ("record", states), ("object", objects), ("log", log)] {
        for secret in [TOKEN, aws::SECRET_KEY, aws.access_key(), assumed.access_key(), "Signature="] {
            assert!(!text.contains(secret), "{secret} is in the {place}");
        }
    }
    Ok(())
}

/// Waits until the operator's gate has refused to send a write to this service.
async fn withholds(operator: &Operator, service: &str) -> Result<()> {
    let labels = [("cloud_service", service), ("result", "withheld")];
    let probe = || async { Ok((operator.metric(CLOUD_CALLS, &labels).await? > 0.0).then_some(())) };
    eventually(&format!("the gate withholds a write to {service}"), probe).await
}
