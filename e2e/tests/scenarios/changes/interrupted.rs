//! A reply is lost, or the operator is killed, in the middle of an update or a delete.

use holdfast_e2e::prelude::*;

scenarios![
    a_rename_whose_reply_is_lost_keeps_its_resource,
    a_rename_to_a_name_that_is_taken_takes_nothing,
    a_revision_whose_reply_is_lost_is_made_once,
    updates_and_deletes_are_finished_after_a_crash,
    a_write_whose_outcome_is_unknown_is_sent_again_only_after_a_read,
    the_connection_secret_has_a_new_secret_once_the_cloud_does,
];

const JOB_DEFINITION: Kind = Kind::new("aws_batch_job_definition", "batch", "JobDefinition");
const PARAMETER: Kind = Kind::new("aws_ssm_parameter", "ssm", "Parameter");
const REGISTER: &str = "POST /v1/registerjobdefinition";
const DEREGISTER: &str = "POST /v1/deregisterjobdefinition";

fn container(memory: u32) -> Value {
    json!({"containerProperties": json!({"image": "busybox", "vcpus": 1, "memory": memory, "command": ["ls"]}).to_string()})
}

async fn job_definition(aws: &Account<Aws>) -> Result<Object> {
    let mut arguments = container(128);
    (arguments["name"], arguments["type"]) = (json!("job"), json!("container"));
    let job = aws.create(JOB_DEFINITION, "job", arguments).await?;
    job.ready().await?;
    Ok(job)
}

async fn active_revisions(aws: &Aws) -> Result<Vec<Value>> {
    let reply = aws.call("batch", "DescribeJobDefinitions", json!({"status": "ACTIVE"})).await?;
    let all = reply["jobDefinitions"].as_array().context("no list")?;
    Ok(all.iter().filter(|it| it["status"] == "ACTIVE").map(|it| it["revision"].clone()).collect())
}

async fn settles_with(object: &Object, field: &str, value: Value) -> Result<Snapshot> {
    let is_done = |seen: &Snapshot| {
        seen.is_current() && seen.is("UpToDate") && seen.is("Synced") && *seen.at_provider(field) == value
    };
    let seen =
        object.wait_until("is up to date or Stalled", |seen| is_done(seen) || seen.is("Stalled")).await?;
    ensure!(seen.is("Ready") && !seen.is("Stalled"), "{seen}");
    Ok(seen)
}

async fn a_rename_whose_reply_is_lost_keeps_its_resource(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let group = aws.create(aws::IAM_GROUP, "team", json!({"name": "team"})).await?;
    group.ready().await?;
    aws.on("UpdateGroup").once().lose_reply(Loss::Reset);
    group.edit(json!({"name": "team2"})).await?;

    assert_eq!(settles_with(&group, "id", json!("team2")).await?.external_name(), "team2");
    assert_eq!(aws.writes(), ["CreateGroup", "UpdateGroup"]);
    assert_eq!(aws.sent("UpdateGroup"), 1);

    // The old name is free for another object, and a deletion right after a lost reply finds the resource too.
    let successor = aws.create(aws::IAM_GROUP, "successor", json!({"name": "team"})).await?;
    successor.ready().await?;
    let lost = aws.on("UpdateGroup").once().lose_reply(Loss::GatewayTimeout);
    group.edit(json!({"name": "team3"})).await?;
    lost.hit().await?;
    group.delete().await?;
    assert_eq!(aws.ids(aws::IAM_GROUP).await?, ["team"]);
    Ok(())
}

async fn a_rename_to_a_name_that_is_taken_takes_nothing(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    aws.call("iam", "CreateGroup", json!({"GroupName": "admins"})).await?;
    let group = aws.create(aws::IAM_GROUP, "team", json!({"name": "team"})).await?;
    group.ready().await?;
    let lost = aws.on("UpdateGroup").lose_reply(Loss::Reset);
    group.edit(json!({"name": "admins"})).await?;
    lost.hit().await?;

    group.delete().await?;
    assert_eq!(aws.ids(aws::IAM_GROUP).await?, ["admins"]);
    Ok(())
}

async fn a_revision_whose_reply_is_lost_is_made_once(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let job = job_definition(&aws).await?;
    let lost = aws.on(REGISTER).once().lose_reply(Loss::Reset);
    job.edit(container(256)).await?;
    lost.hit().await?;

    eventually("the first revision is deregistered", || async {
        Ok((aws.committed(DEREGISTER) > 0).then_some(()))
    })
    .await?;
    assert_eq!(active_revisions(&aws).await?, [2]);
    settles_with(&job, "revision", json!(2)).await?;
    assert_eq!(aws.sent(REGISTER), 2);
    Ok(())
}

async fn updates_and_deletes_are_finished_after_a_crash(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    let job = job_definition(&aws).await?;
    let renamed = aws.create(aws::IAM_USER, "renamed", json!({"name": "old"})).await?;
    let deleted = aws.create(aws::IAM_GROUP, "deleted", json!({})).await?;
    all_ready(&[renamed.clone(), deleted.clone()]).await?;
    let faults = [
        aws.on(REGISTER).hold_reply(),
        aws.on("UpdateUser").hold_reply(),
        aws.on("DeleteGroup").hold_reply(),
    ];
    job.edit(container(256)).await?;
    renamed.edit(json!({"name": "new"})).await?;
    deleted.begin_delete().await?;
    for fault in &faults {
        fault.hit().await?;
    }
    s.operator().kill().await?;
    faults.iter().for_each(|fault| fault.discard());
    s.operator().start().await?;

    settles_with(&renamed, "id", json!("new")).await?;
    settles_with(&job, "revision", json!(2)).await?;
    deleted.gone().await?;
    assert_eq!((active_revisions(&aws).await?, aws.count(aws::IAM_USER).await?), (vec![json!(2)], 1));
    assert_eq!(
        [REGISTER, "UpdateUser", "CreateUser", "DeleteGroup"].map(|write| aws.sent(write)),
        [2, 1, 1, 1]
    );
    Ok(())
}

async fn a_write_whose_outcome_is_unknown_is_sent_again_only_after_a_read(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let group = aws.create(aws::IAM_GROUP, "staff", json!({})).await?;
    group.ready().await?;
    aws.on("UpdateGroup").once().lose_request(Loss::Reset);
    group.edit(json!({"path": "/new/"})).await?;
    group.says("watching for its effect").await?;
    assert_eq!(aws.sent("UpdateGroup"), 1);
    settles_with(&group, "path", json!("/new/")).await?;

    aws.on("DeleteGroup").once().lose_reply(Loss::Reset);
    aws.deletes_clean(aws::IAM_GROUP, &group).await?;
    assert_eq!((aws.sent("UpdateGroup"), aws.sent("DeleteGroup")), (2, 1));
    Ok(())
}

async fn the_connection_secret_has_a_new_secret_once_the_cloud_does(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let (input, output) = (s.name("input"), s.name("output"));
    let password = s.cluster().secret(&input, json!({"password": "first password"})).await?;
    let spec = json!({
        "forProvider": {"type": "SecureString", "valueSecretRef": {"namespace": NAMESPACE, "name": input, "key": "password"}},
        "writeConnectionSecretToRef": {"namespace": NAMESPACE, "name": output},
    });
    let parameter = aws.create_with(PARAMETER, "password", json!({"spec": spec})).await?;
    parameter.ready().await?;
    let published = s.cluster().object("v1", "Secret", Some(NAMESPACE), &output).await?;

    // The provider goes on waiting after the cloud has taken the password, as it does for a database.
    let write = aws.on("PutParameter").hold();
    password.patch(json!({"stringData": {"password": "second password"}})).await?;
    write.hit().await?;
    assert_eq!(published.get().await?.secret_text("attribute.value"), "first password");
    let waiter = aws.on("GetParameter").hold();
    write.release();
    published
        .wait_until("has the new password", |seen| seen.secret_text("attribute.value") == "second password")
        .await?;
    assert!(parameter.get().await?.is("AsyncOperation=False/Ongoing"));
    waiter.release();
    parameter.delete().await
}
