//! What a resource is called when its manifest does not say.

use holdfast_e2e::prelude::*;

scenarios![a_resource_is_named_after_its_object_and_keeps_the_name_that_it_has];

const QUEUE: Kind = Kind::new("aws_sqs_queue", "sqs", "Queue");

async fn a_resource_is_named_after_its_object_and_keeps_the_name_that_it_has(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let mut older = aws.call("sqs", "CreateQueue", json!({"QueueName": "holdfast-0123456789ab"})).await?;
    let metadata = json!({"annotations": {"crossplane.io/external-name": older["QueueUrl"].take()}});
    let queues = [
        aws.create(QUEUE, "jobs", json!({})).await?,
        aws.create(QUEUE, "ordered", json!({"fifoQueue": true})).await?,
        aws.create_with(QUEUE, "older", json!({"metadata": metadata, "spec": {"forProvider": {}}})).await?,
        // No queue's name may have a dot there.
        aws.create(QUEUE, "with.dot", json!({})).await?,
    ];
    let mut names = Vec::new();
    for queue in &queues {
        let seen = queue.wait_until("is up to date", |seen| seen.is("Ready") && seen.is("UpToDate")).await?;
        names.extend(seen.external_name().rsplit('/').next().map(String::from));
    }
    assert_eq!(names[..3], [s.name("jobs"), s.name("ordered.fifo"), "holdfast-0123456789ab".into()]);
    assert!(names[3].starts_with("holdfast-"), "{names:?}");

    let listed = aws.call("sqs", "ListQueues", json!({})).await?;
    let urls = listed["QueueUrls"].as_array().into_iter().flatten();
    let mut in_cloud: Vec<_> = urls.filter_map(|url| url.as_str()?.rsplit('/').next()).collect();
    in_cloud.sort();
    names.sort();
    assert_eq!(in_cloud, names);
    Ok(())
}
