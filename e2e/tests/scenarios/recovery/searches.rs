//! Whether an empty search shows absence is learnt in each account.

use holdfast_e2e::{prelude::*, wait::eventually};

use crate::by_hand::{lose, network, reconcile_now, run_holdfast};

scenarios![
    #[long]
    the_tagging_api_shows_absence_only_once_it_has_shown_a_new_resource,
    a_search_that_has_missed_permits_no_second_create,
    #[long]
    a_stopped_instance_is_found,
];

const TASK: Kind = Kind::new("aws_ecs_task_definition", "ecs", "TaskDefinition");
const INSTANCE: Kind = Kind::new("aws_instance", "ec2", "Instance");

/// What `holdfast kinds` comes to say of the search for a kind in this account.
pub(super) async fn history(s: &Scenario, account: &str, kind: Kind) -> Result<Value> {
    let listed = async || {
        let rows = run_holdfast(s, &["kinds", kind.terraform_type, "-o", "json"]).await?;
        let rows: Vec<Value> = serde_json::from_str(&rows)?;
        let rows = rows.iter().filter(|row| row["terraformType"] == kind.terraform_type);
        let mut locations = rows.filter_map(|row| row["searches"].as_object()).flatten();
        Ok(locations.find(|(location, _)| location.contains(account)).map(|(_, it)| it.clone()))
    };
    eventually("the search has been tried", listed).await
}

async fn the_tagging_api_shows_absence_only_once_it_has_shown_a_new_resource(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    aws.configure(json!({"settleWindow": "30s"})).await?;
    let containers = json!([{"name": "app", "image": "app", "memory": 64}]).to_string();
    let task = |family: &str| json!({"family": family, "containerDefinitions": containers});
    aws.on("RegisterTaskDefinition").once().lose_request(Loss::Reset);
    let lost = aws.create(TASK, "lost", task("lost")).await?;
    assert!(lost.stalled("CreateOutcomeUnknown").await?.says("not known to be complete"));

    aws.create(TASK, "whole", task("whole")).await?.ready().await?;
    let history = history(&s, aws.account_id(), TASK).await?;
    assert_eq!((&history["found"], &history["missed"]), (&json!(1), &json!(0)));
    lost.wait("Ready").await?;
    assert_eq!(aws.committed("RegisterTaskDefinition"), 2);
    Ok(())
}

async fn a_search_that_has_missed_permits_no_second_create(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    aws.configure(json!({"settleWindow": "4s"})).await?;
    aws.on("DescribeVpcs").mentioning("holdfast-owner").answer_empty();
    aws.create(aws::VPC, "whole", network()).await?.ready().await?;
    assert_eq!(history(&s, aws.account_id(), aws::VPC).await?["missed"], 1);

    aws.on("CreateVpc").once().lose_reply(Loss::Reset);
    let lost = aws.create(aws::VPC, "lost", network()).await?;
    lost.stalled("CreateOutcomeUnknown").await?;
    reconcile_now(&lost).await?;
    assert_eq!(aws.count(aws::VPC).await?, 2);
    Ok(())
}

async fn a_stopped_instance_is_found(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let arguments = json!({"ami": "ami-0123456789abcdef0", "instanceType": "t3.micro"});
    let instance = aws.create(INSTANCE, "web", arguments.clone()).await?;
    let id = instance.ready().await?.external_name().to_owned();
    aws.call("ec2", "StopInstances", json!({"InstanceIds": [id]})).await?;
    lose(&s, &instance).await?;

    assert_eq!(aws.create(INSTANCE, "web", arguments).await?.ready().await?.external_name(), id);
    assert_eq!(aws.sent("RunInstances"), 1);
    Ok(())
}
