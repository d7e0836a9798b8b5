//! Namespaced kinds: a tenant reaches nothing of another's, and nothing of the operator's.

use holdfast_e2e::{host::Run, prelude::*};

use crate::credentials::{at_testenv, credentials_file};

scenarios![a_tenant_has_its_own_namespace_and_none_of_the_operators_identity];

const CONFIGS: &str = "aws.m.holdfast.dev/v1beta1";
const S3_OBJECT: Kind = Kind::new("aws_s3_object", "s3", "Object");

struct Namespace<'a> {
    s: &'a Private,
    name: &'static str,
}

impl Namespace<'_> {
    async fn apply(&self, api_version: &str, kind: &str, name: &str, mut rest: Value) -> Result<Object> {
        (rest["apiVersion"], rest["kind"]) = (json!(api_version), json!(kind));
        rest["metadata"] = json!({"name": name, "namespace": self.name, "labels": {"tier": "main"}});
        self.s.apply(&rest).await
    }

    async fn create(&self, kind: Kind, name: &str, config: &str, for_provider: Value) -> Result<Object> {
        let config_kind = if config == "shared" { "ClusterProviderConfig" } else { "ProviderConfig" };
        let spec =
            json!({"providerConfigRef": {"kind": config_kind, "name": config}, "forProvider": for_provider});
        self.apply(&format!("{}.{CONFIGS}", kind.group), kind.kind, name, json!({"spec": spec})).await
    }

    async fn config(&self, name: &str, spec: Value) -> Result<Object> {
        self.apply(CONFIGS, "ProviderConfig", name, json!({"spec": spec})).await
    }
}

/// One scenario, since each step needs the same cluster with both scopes and an operator with much to lose.
async fn a_tenant_has_its_own_namespace_and_none_of_the_operators_identity(s: Private) -> Result<()> {
    let (own, operators, shared) =
        (s.tenant::<Aws>().await?, s.tenant::<Aws>().await?, s.tenant::<Aws>().await?);
    let file = Run::current()?.folder("operator")?.join("token");
    std::fs::write(&file, "the operator's token")?;
    s.operator()
        .env("AWS_ACCESS_KEY_ID", operators.access_key())
        .env("AWS_SECRET_ACCESS_KEY", aws::SECRET_KEY);
    s.operator().env("AWS_ENDPOINT_URL_KMS", "https://aws.test").restart().await?;
    let types =
        [aws::VPC, aws::SUBNET, aws::IAM_GROUP, aws::S3_BUCKET, S3_OBJECT].map(|kind| kind.terraform_type);
    let for_tenants = json!({"scopes": ["Namespaced"], "tenantEndpoints": ["aws.test"]});
    s.serve_only::<Aws>(&types).await?.patch(json!({"spec": for_tenants})).await?;
    let [red, blue] = ["red", "blue"].map(|name| Namespace { s: &s, name });
    for Namespace { name, .. } in [&red, &blue] {
        s.cluster().namespace(name).await?;
    }
    red.apply("v1", "Secret", "keys", json!({"stringData": {"file": credentials_file(&own)}})).await?;
    let keys = json!({"source": "Secret", "secretRef": {"name": "keys", "key": "file"}});
    red.config("own", at_testenv(json!({"credentials": keys, "config": {"region": "us-east-1"}}))).await?;
    let vpc = red.create(aws::VPC, "main", "own", json!({"cidrBlock": "10.0.0.0/16"})).await?;
    assert_eq!(vpc.ready().await?.external_name(), own.only(aws::VPC).await?.id);

    environment_is_scrubbed(&s)?;
    configs_cannot_reach_out(&blue, &file.to_string_lossy()).await?;
    files_cannot_be_uploaded(&red, &own, "own", &file.to_string_lossy()).await?;

    s.cluster().secret("shared", json!({"file": credentials_file(&shared)})).await?;
    let keys =
        json!({"source": "Secret", "secretRef": {"namespace": NAMESPACE, "name": "shared", "key": "file"}});
    let spec = at_testenv(
        json!({"credentials": keys, "config": {"region": "us-east-1"}, "allowedNamespaces": ["bl*"]}),
    );
    s.apply(&json!({"apiVersion": CONFIGS, "kind": "ClusterProviderConfig", "metadata": {"name": "shared"}, "spec": spec})).await?;
    let outsider = red.create(aws::IAM_GROUP, "outsider", "shared", json!({})).await?;
    let refused = outsider.stalled("InvalidSpec").await?;
    assert!(refused.says("namespace red") && refused.says("spec.allowedNamespaces"), "{refused}");
    objects_cannot_reach_across(&blue).await?;
    files_cannot_be_uploaded(&blue, &shared, "shared", &file.to_string_lossy()).await?;

    assert_eq!((shared.sent("CreateGroup"), shared.sent("CreateSubnet"), operators.sent("*")), (0, 0, 0));
    vpc.delete().await?;
    assert_eq!(own.count(aws::VPC).await?, 0);
    Ok(())
}

fn environment_is_scrubbed(s: &Private) -> Result<()> {
    // One that has ended since it was listed has no environment.
    let read = |pid| std::fs::read_to_string(format!("/proc/{pid}/environ")).ok().filter(|it| !it.is_empty());
    let environments: Vec<_> = s.operator().provider_pids()?.into_iter().filter_map(read).collect();
    assert!(!environments.is_empty());
    assert!(
        environments.iter().all(|it| !it.contains("AWS_ACCESS_KEY_ID") && !it.contains("AWS_ENDPOINT_URL"))
    );
    Ok(())
}

async fn configs_cannot_reach_out(blue: &Namespace<'_>, file: &str) -> Result<()> {
    let theirs =
        json!({"source": "Secret", "secretRef": {"namespace": "red", "name": "keys", "key": "file"}});
    for (name, spec, complaint) in [
        ("bare", json!({"config": {"region": "us-east-1"}}), "must bring its own credentials"),
        ("irsa", json!({"credentials": {"source": "IRSA"}}), "spec.credentials.source"),
        ("file", json!({"config": {"sharedCredentialsFiles": [file]}}), "spec.config.sharedCredentialsFiles"),
        ("theirs", json!({"credentials": theirs}), "namespace red is out of reach"),
    ] {
        assert!(blue.config(name, at_testenv(spec)).await?.says(complaint).await?.is("Ready=False"));
    }
    Ok(())
}

async fn objects_cannot_reach_across(blue: &Namespace<'_>) -> Result<()> {
    for (name, config, mut for_provider, complaint) in [
        ("by-name", "shared", json!({"vpcIdRef": {"name": "main"}}), "VPC main does not exist"),
        ("by-label", "shared", json!({"vpcIdSelector": {"matchLabels": {"tier": "main"}}}), "no VPC matches"),
        (
            "across",
            "shared",
            json!({"vpcIdRef": {"name": "main", "namespace": "red"}}),
            "namespace red is out of reach",
        ),
        ("their-config", "own", json!({"vpcId": "vpc-1"}), "own -n blue does not exist"),
    ] {
        for_provider["cidrBlock"] = json!("10.0.1.0/24");
        blue.create(aws::SUBNET, name, config, for_provider).await?.says(complaint).await?;
    }
    Ok(())
}

async fn files_cannot_be_uploaded(tenant: &Namespace<'_>, aws: &Aws, config: &str, file: &str) -> Result<()> {
    let bucket = tenant.s.name(tenant.name);
    aws.call("s3", "CreateBucket", json!({"Bucket": bucket})).await?;
    let upload = tenant
        .create(S3_OBJECT, "upload", config, json!({"bucket": bucket, "key": "k", "source": file}))
        .await?;
    upload.says("permission denied").await?;
    assert_eq!(aws.sent("PUT *"), 0);
    Ok(())
}
