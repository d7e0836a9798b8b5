//! What an SDK may send again, and what it may not.

use holdfast_e2e::prelude::*;

use super::{CLOUD_CALLS, delete_found, ends, holds, is_of_a_create, network, patient};

scenarios![
    a_lost_reply_never_makes_a_second_resource,
    throttled_writes_and_failed_reads_are_retried_in_one_apply,
    a_failure_names_the_clouds_request_id,
    forty_creates_at_once_each_keep_their_own_journal,
];

async fn a_lost_reply_never_makes_a_second_resource(s: Scenario) -> Result<()> {
    let aws = patient(&s).await?;
    let vpc = network(&aws).await?;
    let losses = [Loss::Reset, Loss::BadGateway, Loss::GatewayTimeout];
    // Each round is deleted before the next, since polling them all would keep moto busy.
    for (round, times) in [("once", 1), ("always", usize::MAX)] {
        let mut cases = Vec::new();
        for (index, loss) in losses.into_iter().enumerate() {
            let (label, range) = (format!("lost-{round}-{index}"), format!("10.9.{index}.0/24"));
            for (kind, operation, mut spec) in [
                (aws::VPC, "CreateVpc", json!({"cidrBlock": range})),
                (aws::KMS_KEY, "CreateKey", json!({})),
                (aws::SUBNET, "CreateSubnet", json!({"vpcId": vpc, "cidrBlock": range})),
                (aws::SECURITY_GROUP, "CreateSecurityGroup", json!({"vpcId": vpc})),
            ] {
                spec["tags"] = json!({"case": label});
                aws.on(operation).mentioning(&label).times(times).lose_reply(loss);
                cases.push((kind, operation, label.clone(), aws.create(kind, &label, spec).await?));
            }
        }
        for (kind, operation, label, object) in &cases {
            let seen = ends(object, Some("Repaired")).await?;
            // With one request in the request log, there was no moment at which the cloud held two.
            let sent = aws.calls_where(|call| call.is(operation) && call.mentions(label));
            assert_eq!(sent.len(), 1, "{object}");
            let id = seen.at_provider("id").as_str().context("no id")?;
            assert!(sent[0].reply.as_ref().is_some_and(|reply| reply.text().contains(id)), "{object}");
            assert_eq!(aws.count(*kind).await?, losses.len() + usize::from(*kind == aws::VPC));
        }
        delete_found(&aws, &cases.into_iter().map(|(.., object)| object).collect::<Vec<_>>()).await?;
    }
    assert_eq!(aws.inventory().await?.len(), 1, "only the console's VPC is left");
    Ok(())
}

async fn throttled_writes_and_failed_reads_are_retried_in_one_apply(s: Scenario) -> Result<()> {
    let aws = patient(&s).await?;
    let faults = [
        aws.on("CreateVpc").once().refuse(aws::request_limit_exceeded()),
        aws.on("ModifyVpcAttribute").once().refuse(aws::request_limit_exceeded()),
        aws.on("DescribeVpcs").when(is_of_a_create).once().lose_reply(Loss::Reset),
        aws.on("DescribeVpcAttribute").when(is_of_a_create).once().lose_reply(Loss::BadGateway),
    ];
    let spec = json!({"cidrBlock": "10.0.0.0/16", "enableDnsHostnames": true});
    let vpc = aws.create(aws::VPC, "main", spec).await?;

    ends(&vpc, None).await?;
    aws.holds_one(aws::VPC, &vpc).await?;
    assert!(faults.iter().all(|fault| fault.hits() == 1));
    for operation in ["CreateVpc", "ModifyVpcAttribute"] {
        let [first, second] = &aws.calls(operation)[..] else { anyhow::bail!("{:?}", aws.writes()) };
        assert_eq!(first.header("amz-sdk-invocation-id"), second.header("amz-sdk-invocation-id"));
    }
    assert!(vpc.events().await?.iter().all(|event| event.r#type == "Normal"));
    for (operation, result) in
        [("CreateVpc", "throttled"), ("CreateVpc", "success"), ("DescribeVpcs", "lost")]
    {
        let labels =
            [("provider", "aws"), ("cloud_service", "ec2"), ("operation", operation), ("result", result)];
        assert!(s.metric(CLOUD_CALLS, &labels).await? >= 1.0, "{labels:?}");
    }
    Ok(())
}

/// The SDK reports only its last try, which is the one that the gate refused.
async fn a_failure_names_the_clouds_request_id(s: Scenario) -> Result<()> {
    let aws = patient(&s).await?;
    let error = "<ErrorResponse><Error><Code>ServiceFailure</Code></Error>\
                 <RequestId>7a62c49f-347e</RequestId></ErrorResponse>";
    aws.on("CreateGroup").once().rewrite(move |_, reply| *reply = Reply::new(500, "text/xml", error));
    let manifest = json!({"spec": {"forProvider": {}, "partialCreatePolicy": "Hold"}});
    let group = aws.create_with(aws::IAM_GROUP, "team", manifest).await?;

    let stalled = group.stalled("PartialCreate").await?;
    let event = group.event("CannotCreateExternalResource").await?;
    for message in [stalled.message("LastAsyncOperation"), event.message] {
        assert!(
            message.contains("CreateGroup got HTTP 500 ServiceFailure, request id 7a62c49f-347e"),
            "{message}"
        );
    }
    assert_eq!(aws.writes(), ["CreateGroup"]);
    Ok(())
}

/// Every create fails after its write, and can only resume from a journal that holds its own request.
async fn forty_creates_at_once_each_keep_their_own_journal(s: Scenario) -> Result<()> {
    const CREATES: usize = 40;
    let aws = patient(&s).await?;
    aws.configure(json!({"maxConcurrentOperations": CREATES})).await?;
    let replies = aws.on("CreateGroup").hold_reply();
    let mut groups = Vec::new();
    for index in 0..CREATES {
        let name = format!("team-{index:02}");
        aws.on("GetGroup").when(is_of_a_create).mentioning(&name).once().refuse(aws::access_denied());
        groups.push(aws.create(aws::IAM_GROUP, &name, json!({})).await?);
    }
    holds(&replies, CREATES).await?;
    replies.release();

    for group in &groups {
        assert_eq!(ends(group, Some("Resumed")).await?.at_provider("id"), group.name());
    }
    assert_eq!(aws.writes(), ["CreateGroup"; CREATES]);
    assert_eq!(aws.ids(aws::IAM_GROUP).await?, groups.iter().map(Object::name).collect::<Vec<_>>());
    Ok(())
}
