//! Sensitive values: in from Secrets, out to Secrets, and nowhere else.

use std::collections::BTreeMap;

use holdfast_e2e::prelude::*;

use super::{reconciled, unpolled};

scenarios![
    a_database_publishes_how_to_connect_to_it,
    no_secret_shows_even_where_an_error_quotes_it,
    a_rotated_secret_is_applied_even_to_a_write_only_argument,
    a_connection_secret_is_kept_up_and_never_taken_from_another,
];

const PARAMETER: Kind = Kind::new("aws_ssm_parameter", "ssm", "Parameter");
const CACHE_USER: Kind = Kind::new("aws_elasticache_user", "elasticache", "User");
const GLUE_CONNECTION: Kind = Kind::new("aws_glue_connection", "glue", "Connection");

/// Every planted secret starts with this.
const CANARY: &str = "canary-";

async fn secret(s: &Scenario, name: &str, strings: Value) -> Result<Object> {
    let metadata = json!({"name": s.name(name), "namespace": NAMESPACE});
    s.apply(&json!({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "stringData": strings})).await
}

fn whole(secret: &Object) -> Value {
    json!({"namespace": NAMESPACE, "name": secret.name()})
}

fn key(secret: &Object, key: &str) -> Value {
    json!({"namespace": NAMESPACE, "name": secret.name(), "key": key})
}

/// A handle on a Secret that the operator is to write.
async fn outlet(s: &Scenario, name: &str) -> Result<Object> {
    s.cluster().object("v1", "Secret", Some(NAMESPACE), &s.name(name)).await
}

/// Waits until a Secret exists, and decodes it.
async fn contents(s: &Scenario, secret: &Object) -> Result<BTreeMap<String, String>> {
    secret.wait_until("exists", |_| true).await?;
    let template = r#"go-template={{range $k, $v := .data}}{{$k}} {{base64decode $v}}{{"\n"}}{{end}}"#;
    let text =
        s.cluster().kubectl(&["get", "secret", "-n", NAMESPACE, secret.name(), "-o", template]).await?;
    Ok(text
        .lines()
        .filter_map(|line| line.split_once(' '))
        .map(|(key, it)| (key.into(), it.into()))
        .collect())
}

async fn access_key(aws: &Account<Aws>, name: &str, outlet: &Object) -> Result<Object> {
    aws.call("iam", "CreateUser", json!({"UserName": name})).await?;
    let spec = json!({"forProvider": {"user": name}, "writeConnectionSecretToRef": whole(outlet)});
    aws.create_with(aws::IAM_ACCESS_KEY, name, unpolled(spec)).await
}

async fn a_database_publishes_how_to_connect_to_it(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let (input, output) = (secret(&s, "in", json!({"it": "open-sesame"})).await?, outlet(&s, "out").await?);
    let arguments = json!({"engine": "aurora-postgresql", "masterUsername": "app", "masterPasswordSecretRef": key(&input, "it")});
    let spec = json!({"forProvider": arguments, "writeConnectionSecretToRef": whole(&output)});
    let cluster = aws.create_with(aws::RDS_CLUSTER, "db", json!({"spec": spec})).await?;
    let seen = cluster.within(Duration::from_secs(300)).ready().await?;

    let cloud = aws.only(aws::RDS_CLUSTER).await?.document;
    let wanted = json!({
        "endpoint": cloud["Endpoint"], "reader_endpoint": cloud["ReaderEndpoint"], "port": cloud["Port"].to_string(),
        "username": "app", "master_username": "app",
        "password": "open-sesame", "attribute.master_password": "open-sesame",
    });
    assert_eq!(json!(contents(&s, &output).await?), wanted);
    let published = output.get().await?;
    assert_eq!(published.at("/type"), "connection.crossplane.io/v1alpha1");
    let owner = format!("clusters.rds.aws.holdfast.dev/{}", seen.name());
    assert_eq!(published.annotation("holdfast.dev/object"), Some(&*owner));
    Ok(())
}

async fn a_connection_secret_is_kept_up_and_never_taken_from_another(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let output = outlet(&s, "out").await?;
    let first = access_key(&aws, "first", &output).await?;
    let id = first.ready().await?.external_name().to_owned();
    let published = contents(&s, &output).await?;
    assert_eq!((&published["username"], &published["password"]), (&id, &published["attribute.secret"]));

    output.begin_delete().await?;
    assert_eq!(contents(&s, &output).await?, published);

    let theirs = secret(&s, "theirs", json!({"password": "mine"})).await?;
    for (name, taken) in [("second", &output), ("third", &theirs)] {
        let before = taken.get().await?;
        let seen = access_key(&aws, name, taken).await?.stalled("InvalidSpec").await?;
        assert!(seen.says("is not this object's"), "{seen}");
        assert_eq!(taken.get().await?, before);
    }

    // What only the create returned has been kept for the day when there is a place for it.
    theirs.begin_delete().await?;
    assert!(!contents(&s, &theirs).await?["attribute.secret"].is_empty());
    Ok(())
}

async fn a_rotated_secret_is_applied_even_to_a_write_only_argument(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let input = secret(&s, "in", json!({"it": "first-value"})).await?;
    let parameter = async |name, mut arguments: Value, field: &str| {
        (arguments["type"], arguments[field]) = (json!("SecureString"), key(&input, "it"));
        aws.create_with(PARAMETER, name, unpolled(json!({"forProvider": arguments}))).await
    };
    let holds = async |parameter: &Object, value: &str| {
        let request = json!({"Name": parameter.name(), "WithDecryption": true});
        let read = || async {
            let found = aws.call("ssm", "GetParameter", request.clone()).await?;
            Ok((found["Parameter"]["Value"] == value).then_some(()))
        };
        parameter.ready().await?;
        eventually(&format!("{parameter} holds {value}"), read).await?;
        parameter.ready().await
    };
    let plain = parameter("plain", json!({}), "valueSecretRef").await?;
    let write_only = parameter("write-only", json!({}), "valueWoSecretRef").await?;
    let versioned = parameter("versioned", json!({"valueWoVersion": 1}), "valueWoSecretRef").await?;
    for parameter in [&plain, &write_only, &versioned] {
        holds(parameter, "first-value").await?;
    }

    // No read can show that this update failed, and yet it is tried again.
    aws.on("PutParameter").mentioning(write_only.name()).once().refuse(aws::access_denied());
    input.patch(json!({"stringData": {"it": "second-value"}})).await?;
    holds(&plain, "second-value").await?;
    holds(&write_only, "second-value").await?;

    // Whoever sets the version says when the value is sent.
    assert!(reconciled(&versioned).await?.is("UpToDate"));
    holds(&versioned, "first-value").await?;
    versioned.edit(json!({"valueWoVersion": 2})).await?;
    holds(&versioned, "second-value").await?;

    input.patch(json!({"stringData": {"unrelated": "key"}})).await?;
    assert!(reconciled(&write_only).await?.is("UpToDate"));
    assert_eq!(aws.committed("PutParameter"), 6);
    Ok(())
}

/// An error of the cloud's that quotes these values.
fn quoting(values: &str) -> CloudError {
    CloudError::new(400, "ValidationException", &format!("cannot use {values} here"))
}

/// Waits until the object repeats such an error, with the values hidden.
async fn hides(object: &Object, values: usize) -> Result<Snapshot> {
    object.says(&format!("cannot use {} here", vec!["(sensitive)"; values].join(" "))).await
}

async fn no_secret_shows_even_where_an_error_quotes_it(s: Private) -> Result<()> {
    s.operator().env("RUST_LOG", "info,holdfast=trace").restart().await?;
    let cloud = s.tenant::<Aws>().await?;
    let refusal = cloud.on("GetCallerIdentity").refuse(quoting(aws::SECRET_KEY));
    let aws = s.connect(&cloud, "aws").await?;
    let endpoints = ["sts", "iam", "ssm", "glue", "elasticache", "resourcegroupstaggingapi"];
    let endpoints: Value = endpoints.into_iter().map(|service| (service, "https://aws.test")).collect();
    aws.configure(json!({"config": {"endpoints": [endpoints]}})).await?;
    hides(aws.config(), 1).await?;
    refusal.release();

    let (output, ..) = futures::try_join!(outputs(&s, &aws), strings(&s, &aws), lists_and_maps(&s, &aws))?;

    let stored = s.api_server().calls_where(|call| call.write && !call.path.contains("/secrets"));
    assert!(stored.iter().any(|call| call.path.contains("/events") && call.mentions("(sensitive)")));
    let stored: String = stored.iter().map(|call| call.text().into_owned() + "\n").collect();
    for (place, text) in
        [("an object", stored), ("the log", s.operator_log()?), ("a metric", s.metrics().await?)]
    {
        for planted in [CANARY, aws::SECRET_KEY, aws.access_key(), &output] {
            assert_eq!(text.lines().find(|line| line.contains(planted)), None, "{place} shows {planted}");
        }
    }
    Ok(())
}

/// Returns a secret that the cloud made.
async fn outputs(s: &Scenario, aws: &Account<Aws>) -> Result<String> {
    let output = outlet(s, "out").await?;
    let object = access_key(aws, "robot", &output).await?;
    let made = contents(s, &output).await?["attribute.secret"].clone();
    aws.on("DeleteAccessKey").refuse(quoting(&made));
    object.begin_delete().await?;
    hides(&object, 1).await.map(|_| made)
}

/// A string and a write-only string, through a create, a plan, an update and a read.
async fn strings(s: &Scenario, aws: &Account<Aws>) -> Result<()> {
    let input = secret(s, "strings", json!({"plain": "canary-old", "wo": "canary-\"write\"-only"})).await?;
    let parameter = async |name, field: &str| {
        aws.create(PARAMETER, name, json!({"type": "SecureString", field: key(&input, name)})).await
    };
    let put = |name| aws.on("PutParameter").mentioning(&s.name(name));
    let refusals =
        [put("plain").refuse(quoting("canary-old")), put("wo").refuse(quoting("canary-\"write\"-only"))];
    let objects = [parameter("plain", "valueSecretRef").await?, parameter("wo", "valueWoSecretRef").await?];
    for (object, refusal) in objects.iter().zip(refusals) {
        hides(object, 1).await?;
        refusal.release();
    }
    all_ready(&objects).await?;
    let states = s.cluster().kubectl(&[
        "get",
        "secrets",
        "-n",
        NAMESPACE,
        "-l",
        "holdfast.dev/record",
        "-o",
        "go-template={{range .items}}{{base64decode .data.record}}{{end}}",
    ]);
    let states = states.await?;
    assert!(states.contains("canary-old") && !states.contains("-only"), "only a state's secrets are kept");

    let refusal = put("plain").refuse(quoting("canary-old canary-new"));
    input.patch(json!({"stringData": {"plain": "canary-new"}})).await?;
    hides(&objects[0], 2).await?;
    let seen = objects[0].wait("UpToDate=False/UpdateFailed").await?;
    assert_eq!(
        *seen.at("/status/plan"),
        json!([{"field": "value", "from": "(sensitive)", "to": "(sensitive)"}])
    );

    // A read comes before the Secrets are looked at, so this error quotes what the reconcile has not seen.
    aws.on("GetParameter").mentioning(objects[1].name()).refuse(quoting("canary-\"write\"-only"));
    aws.on("GetParameter").refuse(quoting("canary-old canary-new canary-old"));
    hides(&objects[0], 3).await?;
    hides(&objects[1], 1).await?;
    refusal.release();
    Ok(())
}

/// A list that the provider's validation quotes, and a map that the cloud quotes.
async fn lists_and_maps(s: &Scenario, aws: &Account<Aws>) -> Result<()> {
    let strings = json!({"USERNAME": "canary-too-short", "PASSWORD": "canary-short"});
    let input = secret(s, "collections", strings).await?;
    let passwords = [key(&input, "USERNAME"), key(&input, "PASSWORD")];
    let arguments =
        json!({"userName": "u", "accessString": "on", "engine": "redis", "passwordsSecretRef": passwords});
    let seen = aws.create(CACHE_USER, "cache", arguments).await?.stalled("InvalidSpec").await?;
    assert!(seen.says("got (sensitive)"), "{seen}");

    aws.on("CreateConnection").refuse(quoting("canary-too-short canary-short"));
    let arguments = json!({"connectionPropertiesSecretRef": whole(&input)});
    hides(&aws.create(GLUE_CONNECTION, "glue", arguments).await?, 2).await?;
    let sent = aws.calls("CreateConnection").pop().unwrap_or_default().json();
    assert_eq!(sent["ConnectionInput"]["ConnectionProperties"]["PASSWORD"], "canary-short");
    Ok(())
}
