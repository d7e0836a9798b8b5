//! A cluster that is rebuilt from Git.

use holdfast_e2e::prelude::*;

use crate::by_hand::{lose, resolve, run_holdfast};

scenarios![a_kind_that_cannot_be_looked_up_asks_when_its_parent_was_there_already];

async fn a_kind_that_cannot_be_looked_up_asks_when_its_parent_was_there_already(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    let apply = async |name: &str| {
        let user = aws.create(aws::IAM_USER, name, json!({})).await?;
        let key = aws.create(aws::IAM_ACCESS_KEY, name, json!({"userRef": user.reference()})).await?;
        anyhow::Ok([key, user])
    };
    let [kept, second, third] = [apply("kept").await?, apply("second").await?, apply("third").await?];
    for [key, user] in [&kept, &second, &third] {
        let id = key.ready().await?.external_name().to_owned();
        lose(&s, key).await?;
        lose(&s, user).await?;
        if key.name() != kept[0].name() {
            aws.call("iam", "DeleteAccessKey", json!({"UserName": user.name(), "AccessKeyId": id})).await?;
        }
    }

    for name in ["kept", "second", "third"] {
        let [key, user] = apply(name).await?;
        assert!(key.stalled("CreateOutcomeUnknown").await?.says(user.name()));
    }
    resolve(&s, &kept[0], &["adopt", &aws.only(aws::IAM_ACCESS_KEY).await?.id]).await?;
    aws.holds_one(aws::IAM_ACCESS_KEY, &kept[0]).await?;

    let all = ["resolve-all", "CreateOutcomeUnknown", "create"];
    let listed = run_holdfast(&s, &all).await?;
    assert!(listed.contains(second[0].name()) && listed.contains("To answer 2 objects"), "{listed}");
    assert_eq!(aws.sent("CreateAccessKey"), 3);
    run_holdfast(&s, &[&all[..], &["--yes"]].concat()).await?;
    for [key, _] in [second, third] {
        key.wait("Ready").await?;
    }
    assert_eq!(aws.count(aws::IAM_ACCESS_KEY).await?, 3);
    Ok(())
}
