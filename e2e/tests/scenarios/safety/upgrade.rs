//! What an earlier release stored opens whole.
//!
//! Clusters hold what `stored/` holds: if a scenario here fails, mend the operator and leave the file alone.
//! To add a release, run the first scenario with its binary in `HOLDFAST_BIN` and a new file's path in `RECORD_TO`.

use std::{env, fs, path::Path};

use holdfast::api::digest;
use holdfast_e2e::prelude::*;

use crate::by_hand::*;

scenarios![what_release_3ef1017_stored_opens_whole, new_journals_are_salted];

/// The stored data names these, under checksums and ownership tags.
const ACCOUNT: &str = "900000000001";
const CLUSTER_ID: &str = "upgraded";
const CONFIG: &str = "recorded";

const POLICY: &str =
    r#"{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:Get*","Resource":"*"}]}"#;
const SECRET: &str = "attribute.secret";

async fn what_release_3ef1017_stored_opens_whole(s: Private) -> Result<()> {
    s.operator().flag("--cluster-id", CLUSTER_ID).restart().await?;
    let aws = s.connect(&s.tenant::<Aws>().await?.in_account(ACCOUNT).await?, "aws").await?;
    let mut config = aws.config().get().await?.backup();
    config["metadata"] = json!({"name": CONFIG});
    s.apply(&config).await?.ready().await?;
    aws.call("iam", "CreateUser", json!({"UserName": "robot"})).await?;
    if let Some(file) = env::var_os("RECORD_TO") {
        return record(&s, &aws, file.as_ref()).await;
    }

    let stored: Value = serde_json::from_str(include_str!("stored/3ef1017.json"))?;
    s.operator().kill().await?;
    restore_cloud(&aws, &stored).await?;
    let (key, settled) = (restore(&s, &stored["key"]).await?, restore(&s, &stored["settled"]).await?);
    let unfinished = restore(&s, &stored["unfinished"]).await?;
    let secret = s.apply(&with_uid(&stored["connection"], &stored["key"], &key).await?).await?;
    let before = [key.get().await?, settled.get().await?];
    s.operator().start().await?;

    // Only a replay of the journal ends as Resumed.
    let seen = unfinished.ready().await?;
    assert!(seen.is("Tainted=False/Resumed"), "{seen}");
    let policies = aws.call("iam", "ListRolePolicies", json!({"RoleName": "unfinished"})).await?;
    assert_eq!(policies["PolicyNames"], json!(["read"]));
    for (object, before) in [&key, &settled].into_iter().zip(before) {
        let seen = reconcile_now(object).await?;
        assert!(seen.is("Ready") && seen.is("Synced") && seen.is("UpToDate"), "{seen}");
        assert_eq!(seen.annotation(CREATE_INTENT), before.annotation(CREATE_INTENT));
        assert!(object.events().await?.iter().all(|event| event.reason != "RebuiltRecord"));
    }
    assert_eq!(aws.writes(), ["PutRolePolicy"]);

    secret.wait_until("has no owner", |seen| seen.at("/metadata/ownerReferences").is_null()).await?;
    // No read returns a key's secret, so only the old state can give it back.
    secret.begin_delete().await?;
    let published = secret.wait_until("is written again", |_| true).await?;
    assert_eq!(published.secret_text(SECRET), stored["connection"]["stringData"][SECRET]);

    delete_all(&[settled, unfinished]).await?;
    assert_eq!((aws.count(aws::IAM_ROLE).await?, aws.count(aws::IAM_ACCESS_KEY).await?), (0, 1));
    Ok(())
}

/// Makes the resources that the old release had made.
async fn restore_cloud(aws: &Aws, stored: &Value) -> Result<()> {
    for role in stored["roles"].as_array().context("no roles were recorded")? {
        aws.call("iam", "CreateRole", role.clone()).await?;
    }
    // The cloud picks a key's id, so its listing is made to show the recorded one.
    aws.call("iam", "CreateAccessKey", json!({"UserName": "robot"})).await?;
    let recorded = stored["key"]["object"]["metadata"]["annotations"][EXTERNAL_NAME].as_str();
    let made = aws.only(aws::IAM_ACCESS_KEY).await?.id;
    aws.on("ListAccessKeys").replace(&made, recorded.context("the key has no id")?);
    Ok(())
}

/// Puts an object and its state Secret in the cluster, as if they had never left.
async fn restore(s: &Scenario, stored: &Value) -> Result<Object> {
    let object = s.apply(&stored["object"]).await?;
    let status = json!({"status": stored["status"]}).to_string();
    let patch = ["patch", &object.to_string(), "--subresource=status", "--type=merge", "-p", &status];
    s.cluster().kubectl(&patch).await?;

    let checksum = |state: &Value| digest(32, &[state["stringData"]["record"].as_str().unwrap_or_default()]);
    assert_eq!(checksum(&stored["state"]), stored["state"]["stringData"]["checksum"]);
    let mut state = with_uid(&stored["state"], stored, &object).await?;
    state["stringData"]["checksum"] = json!(checksum(&state));
    s.apply(&state).await?;
    Ok(object)
}

/// An upgrade keeps an object's UID, but no client can choose one. So the new UID takes the old one's place.
async fn with_uid(manifest: &Value, stored: &Value, object: &Object) -> Result<Value> {
    let (old, new) = (&stored["uid"], object.get().await?.at("/metadata/uid").clone());
    let (old, new) = old.as_str().zip(new.as_str()).context("a UID is missing")?;
    Ok(serde_json::from_str(&manifest.to_string().replace(old, new))?)
}

/// Settles a key and a role, kills the operator between another role's two writes, and saves what is stored.
async fn record(s: &Private, aws: &Account<Aws>, file: &Path) -> Result<()> {
    let apply = async |kind: Kind, name: &str, mut spec: Value| {
        spec["providerConfigRef"] = json!({"name": CONFIG});
        let mut manifest = aws.manifest(kind, name, json!({"spec": spec}));
        manifest["metadata"]["name"] = json!(name);
        s.apply(&manifest).await
    };
    let outlet = json!({"namespace": NAMESPACE, "name": "key"});
    let spec = json!({"forProvider": {"user": "robot"}, "writeConnectionSecretToRef": outlet});
    let key = apply(aws::IAM_ACCESS_KEY, "key", spec).await?;
    let mut role = json!({"forProvider": {"assumeRolePolicy": TRUST_POLICY}});
    let settled = apply(aws::IAM_ROLE, "settled", role.clone()).await?;
    all_ready(&[key.clone(), settled.clone()]).await?;
    let second_write = aws.on("PutRolePolicy").hold();
    role["forProvider"]["inlinePolicy"] = json!([{"name": "read", "policy": POLICY}]);
    let unfinished = apply(aws::IAM_ROLE, "unfinished", role).await?;
    second_write.hit().await?;
    s.operator().kill().await?;
    second_write.discard();

    let connection = s.cluster().object("v1", "Secret", Some(NAMESPACE), "key").await?;
    let mut stored = json!({"connection": readable(&connection).await?});
    for object in [&key, &settled, &unfinished] {
        let (seen, state) = (object.get().await?, readable(&state_secret_of(s, object).await?).await?);
        stored[object.name()] = json!({
            "uid": seen.at("/metadata/uid"), "object": seen.backup(), "status": seen.at("/status"), "state": state,
        });
    }
    let mut roles = Vec::new();
    for name in aws.ids(aws::IAM_ROLE).await? {
        let tags = aws.call("iam", "ListRoleTags", json!({"RoleName": name})).await?["Tags"].take();
        roles.push(json!({"RoleName": name, "AssumeRolePolicyDocument": TRUST_POLICY, "Tags": tags}));
    }
    stored["roles"] = json!(roles);
    Ok(fs::write(file, format!("{stored:#}\n"))?)
}

/// A Secret's manifest, with its owners and with its values as text.
async fn readable(secret: &Object) -> Result<Value> {
    let seen = secret.get().await?;
    let mut manifest = seen.backup();
    let keys = seen.at("/data").as_object().into_iter().flatten();
    manifest["stringData"] = keys.map(|(key, _)| (key, seen.secret_text(key))).collect();
    manifest.as_object_mut().map(|fields| fields.remove("data"));
    if let owners @ Value::Array(_) = seen.at("/metadata/ownerReferences") {
        manifest["metadata"]["ownerReferences"] = owners.clone();
    }
    Ok(manifest)
}

/// A hash that is the same for the same request would let whoever reads a journal test guesses from a table.
async fn new_journals_are_salted(s: Scenario) -> Result<()> {
    let mut journals = Vec::new();
    for name in ["one", "other"] {
        let aws = s.aws().await?;
        let reply = aws.on("CreateGroup").hold_reply();
        let group = aws.create(aws::IAM_GROUP, name, json!({"name": "staff"})).await?;
        reply.hit().await?;
        let state = state_secret_of(&s, &group).await?.get().await?.secret_text("record");
        journals.push(serde_json::from_str::<Value>(&state)?["create"]["journal"].take());
        reply.release();
        aws.holds_one(aws::IAM_GROUP, &group).await?;
    }
    let [one, other] = [0, 1].map(|index| &journals[index]["entries"][0]);
    assert_eq!(one["operation"], other["operation"]);
    assert!(one["request"].is_string() && one["request"] != other["request"], "{one} and {other}");
    assert!(journals.iter().all(|journal| journal["format"] == "v2"));
    Ok(())
}
