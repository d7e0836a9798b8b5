//! Drift that keeps coming back.

use holdfast_e2e::prelude::*;

use crate::by_hand::TRUST_POLICY;

scenarios![two_objects_that_undo_each_other_stop_and_say_so];

async fn two_objects_that_undo_each_other_stop_and_say_so(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    aws.configure(json!({"settleWindow": "5s"})).await?;
    let create = |kind, arguments| {
        let metadata = json!({"annotations": {"crossplane.io/poll-interval": "1s"}});
        aws.create_with(kind, "tug", json!({"metadata": metadata, "spec": {"forProvider": arguments}}))
    };
    let statement = json!({"Effect": "Allow", "Action": "s3:ListBucket", "Resource": "*"});
    let document = json!({"Version": "2012-10-17", "Statement": [statement]}).to_string();
    let role = create(aws::IAM_ROLE, json!({"assumeRolePolicy": TRUST_POLICY})).await?;
    let policy = create(aws::IAM_POLICY, json!({"policy": document})).await?;
    let arguments = json!({"roleRef": role.reference(), "policyArnRef": policy.reference()});
    let attachment = create(aws::IAM_ROLE_POLICY_ATTACHMENT, arguments).await?;

    // An attachment that was undone before any read had shown it would ask a person instead.
    attachment.ready().await?;
    role.edit(json!({"managedPolicyArns": []})).await?;

    let seen = role.stalled("RepeatedDrift").await?;
    assert!(
        seen.says("managedPolicyArns") && seen.says("rolepolicyattachments") && seen.is("UpToDate=False"),
        "{seen}"
    );
    attachment.ready().await?;
    assert_eq!(aws.committed("DetachRolePolicy"), 3);

    role.edit(json!({"managedPolicyArns": [policy.ready().await?.at_provider("arn")]})).await?;
    role.wait("UpToDate=True").await?;
    delete_all(&[attachment, role, policy]).await
}
