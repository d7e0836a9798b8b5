//! A cluster that is rebuilt from Git.

use holdfast_e2e::prelude::*;

use crate::by_hand::{lose, resolve, run_holdfast};

scenarios![a_kind_that_cannot_be_looked_up_asks_when_its_parent_was_there_already];

const SSH_KEY: Kind = Kind::new("aws_iam_user_ssh_key", "iam", "UserSSHKey");
const PUBLIC_KEY: &str = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";

async fn keys_of(aws: &Aws, user: &Object) -> Result<Vec<String>> {
    let listed = aws.call("iam", "ListSSHPublicKeys", json!({"UserName": user.name()})).await?;
    let keys = listed["SSHPublicKeys"].as_array().into_iter().flatten();
    Ok(keys.filter_map(|it| it["SSHPublicKeyId"].as_str().map(Into::into)).collect())
}

async fn a_kind_that_cannot_be_looked_up_asks_when_its_parent_was_there_already(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    let apply = async |name: &str| {
        let user = aws.create(aws::IAM_USER, name, json!({})).await?;
        let arguments = json!({"usernameRef": user.reference(), "encoding": "SSH", "publicKey": PUBLIC_KEY});
        let key = aws.create(SSH_KEY, name, arguments).await?;
        anyhow::Ok([key, user])
    };
    let [kept, second, third] = [apply("kept").await?, apply("second").await?, apply("third").await?];
    for [key, user] in [&kept, &second, &third] {
        let id = key.ready().await?.external_name().to_owned();
        lose(&s, key).await?;
        lose(&s, user).await?;
        if key.name() != kept[0].name() {
            aws.call("iam", "DeleteSSHPublicKey", json!({"UserName": user.name(), "SSHPublicKeyId": id}))
                .await?;
        }
    }

    for name in ["kept", "second", "third"] {
        let [key, user] = apply(name).await?;
        assert!(key.stalled("CreateOutcomeUnknown").await?.says(user.name()));
    }
    resolve(&s, &kept[0], &["adopt", &keys_of(&aws, &kept[1]).await?[0]]).await?;
    kept[0].ready().await?;

    let all = ["resolve-all", "CreateOutcomeUnknown", "create"];
    let listed = run_holdfast(&s, &all).await?;
    assert!(listed.contains(second[0].name()) && listed.contains("To answer 2 objects"), "{listed}");
    assert_eq!(aws.sent("UploadSSHPublicKey"), 3);
    run_holdfast(&s, &[&all[..], &["--yes"]].concat()).await?;
    for [key, user] in [kept, second, third] {
        let id = key.wait("Ready").await?.external_name().to_owned();
        assert_eq!(keys_of(&aws, &user).await?, [id]);
    }
    Ok(())
}
