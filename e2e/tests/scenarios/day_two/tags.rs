//! Tags that come from the config, from `initProvider` and from somebody else.

use std::collections::BTreeMap;

use holdfast_e2e::prelude::*;

scenarios![default_tags_reach_every_resource_and_other_peoples_tags_stay];

/// The tags that the cloud has for a VPC, but for the ownership tag.
async fn tags(aws: &Aws, vpc: &Snapshot) -> Result<Value> {
    let vpcs = aws.call("ec2", "DescribeVpcs", json!({"VpcIds": [vpc.external_name()]})).await?;
    let tags = vpcs["Vpcs"][0]["Tags"].as_array().into_iter().flatten();
    let tags = tags.filter_map(|tag| Some((tag["Key"].as_str()?, &tag["Value"])));
    Ok(json!(tags.filter(|(key, _)| !key.starts_with("holdfast-")).collect::<BTreeMap<_, _>>()))
}

async fn default_tags_reach_every_resource_and_other_peoples_tags_stay(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let set_defaults = async |tags: Value| {
        aws.configure(json!({"config": {"defaultTags": [{"tags": tags}]}})).await?;
        aws.config().ready().await
    };
    set_defaults(json!({"team": "blue", "old": "yes"})).await?;
    let born = |tags: Value| json!({"spec": {"forProvider": {"cidrBlock": "10.1.0.0/16"}, "initProvider": {"tags": tags}}});
    let objects = [
        aws.create(aws::VPC, "untagged", json!({"cidrBlock": "10.0.0.0/16"})).await?,
        aws.create_with(aws::VPC, "born", born(json!({"born": "here"}))).await?,
        aws.create_with(aws::VPC, "overriding", born(json!({"team": "own"}))).await?,
    ];
    let vpcs = all_ready(&objects).await?;
    let ids: Vec<_> = vpcs.iter().map(Snapshot::external_name).collect();
    aws.call("ec2", "CreateTags", json!({"Resources": ids, "Tags": [{"Key": "theirs", "Value": "x"}]}))
        .await?;

    set_defaults(json!({"team": "red", "new": "yes"})).await?;
    let expected = [
        json!({"team": "red", "new": "yes", "theirs": "x"}),
        json!({"team": "red", "new": "yes", "theirs": "x", "born": "here"}),
        json!({"team": "own", "new": "yes", "theirs": "x"}),
    ];
    for ((object, vpc), expected) in objects.iter().zip(&vpcs).zip(expected) {
        let is_retagged =
            |seen: &Snapshot| seen.at_provider("tagsAll")["new"] == "yes" && seen.is("UpToDate");
        object.wait_until("has the new default", is_retagged).await?;
        assert_eq!(tags(&aws, vpc).await?, expected);
    }
    Ok(())
}
