//! Fields that are removed, never declared, or only in `initProvider`.

use holdfast_e2e::prelude::*;

scenarios![
    a_removed_block_that_the_provider_would_keep_is_cleared,
    a_removed_list_that_the_provider_would_keep_is_cleared,
    a_removed_value_that_cannot_be_cleared_is_reported,
    an_empty_list_of_references_empties_the_field_and_a_bad_edit_is_not_up_to_date,
    #[long]
    a_new_list_item_leaves_the_others_their_initial_fields,
    #[long]
    an_undeclared_field_causes_no_update,
];

const USER_POOL: Kind = Kind::new("aws_cognito_user_pool", "cognitoidp", "UserPool");
const USER_POOL_CLIENT: Kind = Kind::new("aws_cognito_user_pool_client", "cognitoidp", "UserPoolClient");
const MEMBERSHIP: Kind = Kind::new("aws_iam_user_group_membership", "iam", "UserGroupMembership");
const QUEUE: Kind = Kind::new("aws_sqs_queue", "sqs", "Queue");

const TRUST: &str = r#"{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"ec2.amazonaws.com"}}]}"#;
const POLICY: &str =
    r#"{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:ListBucket","Resource":"*"}]}"#;

async fn up_to_date(object: &Object) -> Result<Snapshot> {
    object
        .wait_until("is up to date", |seen| seen.is_current() && seen.is("UpToDate") && seen.is("Ready"))
        .await
}

async fn a_removed_block_that_the_provider_would_keep_is_cleared(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let inline = json!({"inlinePolicy": [{"name": "list", "policy": POLICY}]});
    let role = aws.create(aws::IAM_ROLE, "app", json!({"assumeRolePolicy": TRUST})).await?;
    let policies = async || {
        up_to_date(&role).await?;
        let mut listed = aws.call("iam", "ListRolePolicies", json!({"RoleName": role.name()})).await?;
        anyhow::Ok(listed["PolicyNames"].take())
    };
    for none in [json!([]), Value::Null] {
        role.edit(inline.clone()).await?;
        assert_eq!(policies().await?, json!(["list"]));
        role.edit(json!({"inlinePolicy": none})).await?;
        assert_eq!(policies().await?, json!([]));
    }

    // Once it is cleared, the field is undeclared again.
    let theirs = json!({"RoleName": role.name(), "PolicyName": "theirs", "PolicyDocument": POLICY});
    aws.call("iam", "PutRolePolicy", theirs).await?;
    role.wait_until("shows the policy", |seen| seen.at_provider("inlinePolicy")[0]["name"] == "theirs")
        .await?;
    assert_eq!(policies().await?, json!(["theirs"]));
    Ok(())
}

async fn a_removed_list_that_the_provider_would_keep_is_cleared(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let pool = aws.create(USER_POOL, "people", json!({"name": "people"})).await?;
    let arguments =
        json!({"name": "web", "userPoolIdRef": pool.reference(), "callbackUrls": ["https://a.test"]});
    let client = aws.create(USER_POOL_CLIENT, "web", arguments).await?;
    let urls = async || {
        let seen = up_to_date(&client).await?;
        let ids = json!({"UserPoolId": seen.at_provider("userPoolId"), "ClientId": seen.at_provider("id")});
        let described = aws.call("cognito-idp", "DescribeUserPoolClient", ids).await?;
        anyhow::Ok(described["UserPoolClient"]["CallbackURLs"].as_array().cloned().unwrap_or_default())
    };
    assert_eq!(urls().await?, ["https://a.test"]);
    client.edit(json!({"callbackUrls": null})).await?;
    assert_eq!(urls().await?, [""; 0]);
    Ok(())
}

async fn a_removed_value_that_cannot_be_cleared_is_reported(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let arguments = json!({
        "cidrBlock": "10.0.0.0/16", "enableDnsHostnames": true, "enableDnsSupport": true, "region": "us-east-1",
    });
    let vpc = aws.create(aws::VPC, "main", arguments).await?;
    up_to_date(&vpc).await?;
    let writes = aws.writes();

    // The last two have their defaults.
    vpc.edit(json!({"enableDnsHostnames": null, "enableDnsSupport": null, "region": null})).await?;
    let seen = vpc.wait("UpToDate=False/NotCleared").await?;
    assert!(seen.is("Ready") && seen.is("Synced") && seen.says("differs in enableDnsHostnames,"), "{seen}");
    assert_eq!(
        *seen.at("/status/plan"),
        json!([{"field": "enableDnsHostnames", "from": "true", "to": "(not set)"}])
    );
    assert_eq!(aws.writes(), writes);

    // Other edits go through, and do not make it forget.
    vpc.edit(json!({"tags": {"a": "b"}})).await?;
    let is_tagged =
        |seen: &Snapshot| seen.at_provider("tags")["a"] == "b" && seen.is("UpToDate=False/NotCleared");
    vpc.wait_until("is tagged, and still differs", is_tagged).await?;

    vpc.patch(json!({"spec": {"initProvider": {"enableDnsHostnames": true}}})).await?;
    up_to_date(&vpc).await.map(drop)
}

async fn a_new_list_item_leaves_the_others_their_initial_fields(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let attributes =
        |names: &[&str]| Value::from_iter(names.iter().map(|it| json!({"name": it, "type": "S"})));
    let by_page = json!({"name": "by-page", "hashKey": "page", "projectionType": "ALL"});
    let by_day = json!({"name": "by-day", "hashKey": "day", "projectionType": "ALL", "readCapacity": 2, "writeCapacity": 2});
    let spec = json!({
        "forProvider": {"hashKey": "id", "attribute": attributes(&["id", "page"]), "globalSecondaryIndex": [by_page]},
        "initProvider": {
            "readCapacity": 5, "writeCapacity": 5, "globalSecondaryIndex": [{"readCapacity": 5, "writeCapacity": 5}],
        },
    });
    let table = aws.create_with(aws::DYNAMODB_TABLE, "hits", json!({"spec": spec})).await?;
    up_to_date(&table).await?;

    // In front, the new item takes the position that `initProvider` speaks of.
    for indexes in [json!([by_day, by_page]), json!([by_page, by_day])] {
        table
            .edit(json!({"attribute": attributes(&["id", "page", "day"]), "globalSecondaryIndex": indexes}))
            .await?;
        up_to_date(&table).await?;
        let described = aws.call("dynamodb", "DescribeTable", json!({"TableName": table.name()})).await?;
        let indexes = described["Table"]["GlobalSecondaryIndexes"].as_array().into_iter().flatten();
        let capacities: serde_json::Map<_, _> = indexes
            .filter_map(|it| {
                Some((
                    it["IndexName"].as_str()?.into(),
                    it["ProvisionedThroughput"]["WriteCapacityUnits"].clone(),
                ))
            })
            .collect();
        assert_eq!(json!(capacities), json!({"by-page": 5, "by-day": 2}));
    }
    Ok(())
}

/// The provider reads this policy with spaces and plans it without, so OpenTofu shows a diff for ever.
async fn an_undeclared_field_causes_no_update(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let queues = [
        aws.create(QUEUE, "work", json!({"name": "work"})).await?,
        aws.create(QUEUE, "dead", json!({"name": "dead"})).await?,
    ];
    let seen = all_ready(&queues).await?;
    let writes = aws.writes();
    let policy = json!({"deadLetterTargetArn": seen[1].at_provider("arn"), "maxReceiveCount": 5}).to_string();
    let attributes = json!({"QueueUrl": seen[0].at_provider("url"), "Attributes": {"RedrivePolicy": policy}});
    aws.call("sqs", "SetQueueAttributes", attributes).await?;

    let has_policy =
        |seen: &Snapshot| seen.at_provider("redrivePolicy").as_str().is_some_and(|it| !it.is_empty());
    let seen = queues[0].wait_until("shows the policy", has_policy).await?;
    assert!(seen.is("UpToDate"), "{seen}");
    assert_eq!(aws.writes(), writes);
    Ok(())
}

async fn an_empty_list_of_references_empties_the_field_and_a_bad_edit_is_not_up_to_date(
    s: Scenario,
) -> Result<()> {
    let aws = s.aws().await?;
    aws.call("iam", "CreateUser", json!({"UserName": "robot"})).await?;
    let group = aws.create(aws::IAM_GROUP, "staff", json!({})).await?;
    let membership =
        aws.create(MEMBERSHIP, "robot", json!({"user": "robot", "groupRefs": [group.reference()]})).await?;
    up_to_date(&membership).await?;

    membership.edit(json!({"groupRefs": []})).await?;
    up_to_date(&membership).await?;
    assert_eq!(
        aws.call("iam", "ListGroupsForUser", json!({"UserName": "robot"})).await?["Groups"],
        json!([])
    );

    membership.edit(json!({"groupRefs": [{"name": "nowhere"}]})).await?;
    assert!(!membership.says("nowhere").await?.is("UpToDate"));
    Ok(())
}
