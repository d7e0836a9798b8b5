//! Upjet's `spec.credentials` forms.

use axum::{Router, http::HeaderMap, routing::get};
use holdfast_e2e::{host::Run, prelude::*};

scenarios![
    the_operators_own_identity_serves_as_irsa_and_as_pod_identity,
    an_aws_secret_needs_no_region_and_follows_a_chain_of_roles,
    a_web_identity_token_comes_from_a_secret,
    mending_a_config_does_not_wait_for_the_provider_that_hangs_on_it,
    google_and_openstack_take_their_credentials_from_a_secret,
];

/// The rest of a config in Upjet's form: where the test environment's AWS is.
pub fn at_testenv(mut spec: Value) -> Value {
    let url = json!({"type": "Static", "static": "https://aws.test"});
    spec["endpoint"] =
        json!({"url": url, "services": ["ec2", "iam", "s3", "s3control"], "hostnameImmutable": true});
    spec["s3_use_path_style"] = json!(true);
    spec
}

pub fn credentials_file(aws: &Aws) -> String {
    format!(
        "[default]\naws_access_key_id = {}\naws_secret_access_key = {}\n",
        aws.access_key(),
        aws::SECRET_KEY
    )
}

pub fn role(aws: &Aws, name: &str) -> String {
    format!("arn:aws:iam::{}:role/{name}", aws.account_id())
}

/// Puts `text` in a Secret, and returns the selector of it.
async fn in_secret(s: &Scenario, name: &str, text: &str) -> Result<Value> {
    s.cluster().secret(&s.name(name), json!({"credentials": text})).await?;
    Ok(json!({"namespace": NAMESPACE, "name": s.name(name), "key": "credentials"}))
}

/// Replaces all of an account's config with `spec`, and waits until the config has been tried.
async fn reconfigure<C: Cloud>(account: &Account<C>, mut spec: Value) -> Result<Snapshot> {
    spec["config"] = Value::Null;
    account.configure(spec).await?;
    account.config().wait_until("it is current and Ready", |it| it.is_current() && it.is("Ready=True")).await
}

async fn an_aws_secret_needs_no_region_and_follows_a_chain_of_roles(s: Scenario) -> Result<()> {
    let (home, hub, target) = (s.aws().await?, s.tenant::<Aws>().await?, s.tenant::<Aws>().await?);
    let secret = in_secret(&s, "keys", &credentials_file(&home)).await?;
    let chain = json!([
        {"roleARN": role(&hub, "hub"), "externalID": "ours", "tags": [{"key": "team", "value": "a"}]},
        {"roleARN": role(&target, "admin")},
    ]);
    // Each session has run out by the time it arrives, so the provider must get another by itself.
    hub.on("AssumeRole").replace("<Expiration>2", "<Expiration>1");
    let spec = json!({"credentials": {"source": "Secret", "secretRef": secret}, "assumeRoleChain": chain});
    let config = reconfigure(&home, at_testenv(spec)).await?;
    assert_eq!(config.at("/status/account"), target.account_id());

    let vpc = home.create(aws::VPC, "main", json!({"cidrBlock": "10.0.0.0/16"})).await?;
    assert!(vpc.stalled("InvalidSpec").await?.says("spec.forProvider.region"));
    vpc.edit(json!({"region": "eu-west-1"})).await?;
    vpc.ready().await?;
    assert_eq!(target.in_region("eu-west-1").count(aws::VPC).await?, 1);
    assert!(home.writes().iter().chain(&hub.writes()).all(|operation| operation == "AssumeRole"));
    let first = &home.calls("AssumeRole")[0];
    assert_eq!(
        first.parameter("ExternalId").zip(first.parameter("Tags.member.1.Key")),
        Some(("ours".into(), "team".into()))
    );
    hub.sees_more("AssumeRole", 1).await?;
    vpc.delete().await
}

async fn a_web_identity_token_comes_from_a_secret(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let token = json!({"source": "Secret", "secretRef": in_secret(&s, "token", "first-token\n").await?});
    let identity = json!({"roleARN": role(&aws, "ci"), "roleSessionName": "holdfast", "tokenConfig": token});
    reconfigure(&aws, at_testenv(json!({"credentials": {"source": "WebIdentity", "webIdentity": identity}})))
        .await?;

    let group = aws.create(aws::IAM_GROUP, "team", json!({})).await?;
    aws.holds_one(aws::IAM_GROUP, &group).await?;
    assert_eq!(aws.calls("CreateGroup")[0].credential, aws.session_key());

    in_secret(&s, "token", "second-token").await?;
    eventually("the new token is used", || async {
        Ok(tokens(&aws).contains(&"second-token".into()).then_some(()))
    })
    .await?;
    assert_eq!(tokens(&aws)[0], "first-token");
    aws.deletes_clean(aws::IAM_GROUP, &group).await
}

async fn mending_a_config_does_not_wait_for_the_provider_that_hangs_on_it(s: Scenario) -> Result<()> {
    let cloud = s.tenant::<Aws>().await?;
    let old_key = cloud.access_key().to_owned();
    let hung = cloud.on("GetCallerIdentity").when(move |call| call.credential == old_key).hold();
    let aws = s.connect(&cloud, "hung").await?;
    let group = aws.create(aws::IAM_GROUP, "team", json!({})).await?;
    hung.hit().await?;

    aws.rotate_credentials(&cloud.with_new_key().await?).await?;
    aws.holds_one(aws::IAM_GROUP, &group).await?;
    aws.config().ready().await?;
    aws.deletes_clean(aws::IAM_GROUP, &group).await
}

pub fn tokens(aws: &Aws) -> Vec<String> {
    aws.calls("AssumeRoleWithWebIdentity")
        .iter()
        .filter_map(|call| call.parameter("WebIdentityToken"))
        .collect()
}

async fn the_operators_own_identity_serves_as_irsa_and_as_pod_identity(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    let token = Run::current()?.folder("token")?.join("token");
    std::fs::write(&token, "projected-token")?;
    let (operator, token) = (s.operator(), token.to_string_lossy());
    operator.env("AWS_ROLE_ARN", &role(&aws, "irsa")).env("AWS_WEB_IDENTITY_TOKEN_FILE", &token);
    operator.env("AWS_ENDPOINT_URL_STS", "https://aws.test").restart().await?;
    reconfigure(&aws, at_testenv(json!({"credentials": {"source": "IRSA"}}))).await?;
    aws.create(aws::IAM_GROUP, "by-irsa", json!({})).await?.ready().await?;
    assert_eq!(tokens(&aws)[0], "projected-token");

    let agent = aws.with_new_key().await?;
    operator.env("AWS_ROLE_ARN", "").env("AWS_WEB_IDENTITY_TOKEN_FILE", "");
    operator.env("AWS_CONTAINER_CREDENTIALS_FULL_URI", &pod_identity_agent(&agent).await?);
    operator.env("AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE", &token).restart().await?;
    reconfigure(&aws, at_testenv(json!({"credentials": {"source": "PodIdentity"}}))).await?;
    aws.create(aws::IAM_GROUP, "by-pod-identity", json!({})).await?.ready().await?;

    let keys: Vec<_> = aws.calls("CreateGroup").into_iter().map(|call| call.credential).collect();
    assert_eq!(keys, [aws.session_key(), agent.access_key().into()]);
    Ok(())
}

/// Serves a key on loopback as EKS's agent does, to whoever shows the pod's token.
async fn pod_identity_agent(aws: &Aws) -> Result<String> {
    let key =
        json!({"AccessKeyId": aws.access_key(), "SecretAccessKey": aws::SECRET_KEY, "Token": "session"})
            .to_string();
    let serve = async move |headers: HeaderMap| {
        if headers.get("authorization").is_some_and(|it| it == "projected-token") { key } else { "{}".into() }
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
    let url = format!("http://{}/", listener.local_addr()?);
    tokio::spawn(axum::serve(listener, Router::new().route("/", get(serve))).into_future());
    Ok(url)
}

async fn google_and_openstack_take_their_credentials_from_a_secret(s: Scenario) -> Result<()> {
    let gcp = s.gcp().await?;
    let token = in_secret(&s, "token", gcp.settings()["access_token"].as_str().context("no token")?).await?;
    let moved = json!({"project": null, "accessTokenSecretRef": null});
    let credentials = json!({"source": "AccessToken", "secretRef": token});
    gcp.configure(json!({"config": moved, "projectID": gcp.project_id(), "credentials": credentials}))
        .await?;
    gcp.config().wait_until("it is current", Snapshot::is_current).await?;
    let service = gcp.create(gcp::PROJECT_SERVICE, "dns", json!({"service": gcp::DNS_API})).await?;
    assert_eq!(service.ready().await?.at_provider("project"), gcp.project_id());

    let openstack = s.openstack().await?;
    let secret = in_secret(&s, "openstack", &openstack.settings().to_string()).await?;
    let config =
        reconfigure(&openstack, json!({"credentials": {"source": "Secret", "secretRef": secret}})).await?;
    assert_eq!(config.at("/status/account"), &openstack.settings()["tenant_id"]);
    Ok(())
}
