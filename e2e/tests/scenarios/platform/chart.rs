//! `examples/platform`, from its install to an empty account.

use std::fs;

use futures::future::try_join_all;
use holdfast_e2e::cluster::values_file;
use holdfast_e2e::host::{output, repository};
use holdfast_e2e::prelude::*;

scenarios![the_platform_is_installed_twice_has_its_key_renamed_and_leaves_nothing];

const RELEASES: [&str; 2] = ["shop", "blog"];

struct Platform {
    s: Private,
    aws: Account<Aws>,
}

async fn the_platform_is_installed_twice_has_its_key_renamed_and_leaves_nothing(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    s.discard_cluster();
    s.operator().flag("--poll", "10m").restart().await?;
    let provider = fs::read_to_string(repository().join("examples/platform/aws-provider.yaml"))?;
    s.apply(&serde_saphyr::from_str(&provider)?).await?.ready().await?;
    let (audit, platform) = (aws.audit().await?, Platform { s, aws });

    let values = json!({"providerConfig": platform.aws.config().name(), "app": {"namespace": NAMESPACE}});
    try_join_all(RELEASES.map(|release| platform.upgrade(release, &values))).await?;
    let (shop, blog) = (platform.settings("shop").await?, platform.settings("blog").await?);
    for (key, value) in shop.as_object().context("the ConfigMap is empty")? {
        assert_ne!(blog[key], *value);
    }
    platform.check_what_the_app_gets("shop", &shop).await?;
    platform.check_what_the_app_gets("blog", &blog).await?;

    let before = platform.aws.writes().len();
    platform.upgrade("shop", &json!({"key": {"name": "main", "movedFrom": "data"}})).await?;
    platform
        .s
        .cluster()
        .object("kms.aws.holdfast.dev/v1beta1", "Key", None, "shop-data")
        .await?
        .gone()
        .await?;
    assert_eq!(platform.settings("shop").await?, shop);
    assert_eq!(platform.aws.writes()[before..], ["TagResource"]);

    assert!(audit.made_by(|_| true).len() > 80);
    try_join_all(RELEASES.map(|release| platform.uninstall(release))).await?;
    assert_eq!(audit.made_by(|_| true), [""; 0]);
    for (kind, name) in [("ConfigMap", "shop"), ("Secret", "shop"), ("ConfigMap", "blog"), ("Secret", "blog")]
    {
        platform.s.cluster().object("v1", kind, Some(NAMESPACE), name).await?.gone().await?;
    }
    Ok(())
}

impl Platform {
    /// Returns when every object of the release is Ready.
    async fn upgrade(&self, release: &str, values: &Value) -> Result<()> {
        let arguments = ["upgrade", "--install", "--reuse-values", "--wait", "--timeout", "8m", release];
        let mut helm = self.s.cluster().helm(&arguments).await?;
        helm.arg(repository().join("examples/platform")).arg("--values").arg(values_file(values)?);
        let done = output(&mut helm).await;
        let objects = self.s.cluster().kubectl(&["get", "managed,lookups", "-o", "json"]).await?;
        done.map(drop).with_context(|| not_ready(&objects))
    }

    async fn uninstall(&self, release: &str) -> Result<()> {
        self.upgrade(release, &json!({"protect": false})).await?;
        let done =
            output(&mut self.s.cluster().helm(&["uninstall", "--wait", "--timeout", "8m", release]).await?)
                .await;
        let objects = self.s.cluster().kubectl(&["get", "managed,lookups", "-o", "json"]).await?;
        done.map(drop).with_context(|| not_ready(&objects))
    }

    async fn read(&self, kind: &str, name: &str) -> Result<Snapshot> {
        self.s.cluster().object("v1", kind, Some(NAMESPACE), name).await?.get().await
    }

    async fn settings(&self, release: &str) -> Result<Value> {
        Ok(self.read("ConfigMap", release).await?.at("/data").clone())
    }

    /// Each value is held to what the cloud says.
    async fn check_what_the_app_gets(&self, release: &str, settings: &Value) -> Result<()> {
        let (aws, account, name) = (&self.aws, self.aws.account_id(), |part| format!("{release}-{part}"));
        let document = |it: &Value| it.as_str().map_or(Ok(it.clone()), serde_json::from_str::<Value>);
        assert_eq!(settings["HOSTNAME"], format!("www.{release}.example.com"));

        let key = aws.call("kms", "DescribeKey", json!({"KeyId": format!("alias/{}", name("data"))})).await?;
        assert_eq!(settings["KMS_KEY_ARN"], key["KeyMetadata"]["Arn"]);

        let bucket = format!("{}-{account}-us-east-1", name("files"));
        let policy =
            document(&aws.call("s3", "GetBucketPolicy", json!({"Bucket": bucket})).await?["Policy"])?;
        assert_eq!(settings["BUCKET"], bucket);
        assert!(policy["Statement"][0]["Resource"].to_string().contains(&format!("arn:aws:s3:::{bucket}/*")));

        let query = json!({"QueueUrl": settings["QUEUE_URL"], "AttributeNames": ["All"]});
        let queue = aws.call("sqs", "GetQueueAttributes", query).await?["Attributes"].take();
        let failed = format!("arn:aws:sqs:us-east-1:{account}:{}", name("failed"));
        assert_eq!(document(&queue["RedrivePolicy"])?["deadLetterTargetArn"], failed);

        let cluster =
            aws.call("eks", "DescribeCluster", json!({"name": name("main")})).await?["cluster"].take();
        let issuer =
            cluster["identity"]["oidc"]["issuer"].as_str().unwrap_or_default().replace("https://", "");
        let role = aws.call("iam", "GetRole", json!({"RoleName": name("app")})).await?["Role"].take();
        let trust = document(&role["AssumeRolePolicyDocument"])?["Statement"][0].take();
        assert_eq!(settings["ROLE_ARN"], role["Arn"]);
        assert_eq!(trust["Principal"]["Federated"], format!("arn:aws:iam::{account}:oidc-provider/{issuer}"));
        let subject = &trust["Condition"]["StringEquals"][format!("{issuer}:sub")];
        assert_eq!(*subject, format!("system:serviceaccount:{NAMESPACE}:app"));
        let query = json!({"RoleName": name("app"), "PolicyName": name("app")});
        let rights = document(&aws.call("iam", "GetRolePolicy", query).await?["PolicyDocument"])?;
        assert_eq!(rights["Statement"][1]["Resource"], queue["QueueArn"]);
        assert_eq!(
            self.read("Secret", &name("kubeconfig")).await?.secret_text("endpoint"),
            cluster["endpoint"]
        );

        let query = json!({"DBInstanceIdentifier": name("main")});
        let database =
            aws.call("rds", "DescribeDBInstances", query).await?["DBInstances"][0]["Endpoint"].take();
        let password = self.read("Secret", &name("database")).await?.secret_text("password");
        let host = format!("{}:{}", database["Address"].as_str().unwrap_or_default(), database["Port"]);
        assert_eq!(password.len(), 27);
        let url = self.read("Secret", release).await?.secret_text("DATABASE_URL");
        assert_eq!(url, format!("postgres://app:{password}@{host}/app"));
        Ok(())
    }
}

/// What the objects in kubectl's list have to say.
fn not_ready(list: &str) -> String {
    let list: Value = serde_json::from_str(list).unwrap_or_default();
    let say = |object: &Value| {
        let mut conditions = object["status"]["conditions"].as_array()?.iter();
        let is_open =
            |it: &&Value| it["status"] == "True" && (it["type"] == "Reconciling" || it["type"] == "Stalled");
        Some(format!(
            "\n{} {}: {}",
            object["kind"],
            object["metadata"]["name"],
            conditions.find(is_open)?["message"]
        ))
    };
    list["items"].as_array().into_iter().flatten().filter_map(say).collect()
}
