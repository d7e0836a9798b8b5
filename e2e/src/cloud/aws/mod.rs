//! AWS, played by moto with the additions in `python/aws/`.

mod kinds;
mod protocol;

use std::ops::Deref;
use std::sync::Arc;

use anyhow::Result;
use serde_json::{Map, Value, json};
use tokio::sync::OnceCell;

pub use self::kinds::*;
use self::protocol::Protocol;
use super::{Cloud, Kind, Provider, Resource};
use crate::host::{Process, Run, Toolset, command, free_port, repository};
use crate::proxy::{Audit, Call, CloudError, Proxy, Tenant};
use crate::wire;

/// The secret of every access key. moto checks each signature against it.
pub const SECRET_KEY: &str = "testenv-secret-access-key";

/// The provider's names for the services that it is sent to moto for. The proxy refuses any other.
const SERVICES: &str = "account acm acmpca amp apigateway apigatewayv2 appautoscaling appconfig appmesh \
    appsync athena autoscaling backup batch ce cloudformation cloudfront cloudtrail cloudwatch codebuild \
    codecommit cognitoidentity cognitoidp configservice deploy dms docdb dynamodb ec2 ecr ecs efs eks \
    elasticache elb elbv2 emr events firehose glue guardduty iam identitystore inspector2 iot kinesis kms \
    lakeformation lambda logs memorydb mq neptune networkmanager organizations pipes quicksight rds redshift \
    resourcegroups resourcegroupstaggingapi route53 route53resolver s3 s3control s3vectors sagemaker \
    scheduler secretsmanager servicecatalog servicediscovery ses sesv2 sfn shield signer sns sqs ssm sts swf \
    timestreamwrite transfer wafv2 workspacesweb";

/// Something that takes AWS a while, and that a scenario can [stall](Aws::stall).
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub enum Transition {
    /// A new database instance stays `creating`.
    InstanceCreation,
    /// A new activity stream stays `starting`, and its cluster's instances `configuring-activity-stream`.
    ActivityStream,
    /// A new role association stays `PENDING`.
    RoleAssociation,
    /// A zone whose DNSSEC was enabled reports `INTERNAL_FAILURE`.
    ZoneSigning,
}

/// One AWS account, seen in one region.
#[derive(Clone)]
pub struct Aws {
    tenant: Tenant,
    moto: &'static str,
    account: String,
    access_key: String,
    region: String,
}

impl Cloud for Aws {
    const PROVIDER: Provider = Provider {
        name: "aws",
        source: "hashicorp/aws",
        version: "6.46.0",
        secrets: &["access_key", "secret_key"],
        kinds: KINDS,
    };

    async fn open(prefix: &str) -> Result<Self> {
        let account = format!("{:012}", 100_000_000_000 + u64::from(Run::current()?.serial()));
        let tenant = Tenant::new(&format!("{prefix}aws-{account}"));
        Proxy::shared().await?.enrol(&session_key(&account), &tenant);
        let region = "us-east-1".to_owned();
        Self { tenant, moto: moto().await?, account, access_key: String::new(), region }.with_new_key().await
    }

    fn settings(&self) -> Value {
        let endpoint = |service: &str| (service.to_owned(), json!("https://aws.test"));
        json!({
            "region": self.region,
            "access_key": self.access_key,
            "secret_key": SECRET_KEY,
            "skip_metadata_api_check": "true",
            "s3_use_path_style": true,
            "endpoints": [SERVICES.split_whitespace().map(endpoint).collect::<Map<_, _>>()],
        })
    }

    async fn list(&self, kind: Kind) -> Result<Vec<Resource>> {
        Ok(serde_json::from_value(self.control("list", json!({"type": kind.terraform_type})).await?)?)
    }
}

impl Aws {
    /// The account's twelve digits.
    pub fn account_id(&self) -> &str {
        &self.account
    }

    /// The access key in [`Cloud::settings`].
    pub fn access_key(&self) -> &str {
        &self.access_key
    }

    /// The access key of any role that is assumed in this account.
    pub fn session_key(&self) -> String {
        session_key(&self.account)
    }

    /// The same account and request log, in another region.
    pub fn in_region(&self, region: &str) -> Self {
        Self { region: region.to_owned(), ..self.clone() }
    }

    /// The same request log, in the account with these twelve digits. No two scenarios may name the same one.
    pub async fn in_account(&self, account: &str) -> Result<Self> {
        Self { account: account.to_owned(), ..self.clone() }.with_new_key().await
    }

    /// The same account and request log, with another access key. The old key goes on working.
    pub async fn with_new_key(&self) -> Result<Self> {
        // moto reads the account from the key.
        let access_key = format!("AKIA{}{:04}", self.account, Run::current()?.serial());
        Proxy::shared().await?.enrol(&access_key, &self.tenant);
        Ok(Self { access_key, ..self.clone() })
    }

    /// Calls the cloud as someone at the console would, past the faults and the request log. The service, the
    /// parameters and the result are as boto3 has them: `call("ec2", "CreateVpc", json!({"CidrBlock": ..}))`.
    pub async fn call(&self, service: &str, operation: &str, parameters: Value) -> Result<Value> {
        self.control("call", json!({"service": service, "operation": operation, "parameters": parameters}))
            .await
    }

    /// Keeps every transition of this sort that begins from now on from finishing.
    pub async fn stall(&self, transition: Transition) -> Result<()> {
        self.control("stall", json!({"transition": transition, "stalled": true})).await.map(drop)
    }

    /// Lets the stalled transitions of this sort finish.
    pub async fn finish(&self, transition: Transition) -> Result<()> {
        self.control("stall", json!({"transition": transition, "stalled": false})).await.map(drop)
    }

    /// Counts moto's own state of this account after each write from now on.
    pub async fn audit(&self) -> Result<Arc<Audit>> {
        let count = async |aws: Self| Ok(serde_json::from_value(aws.control("census", json!({})).await?)?);
        let aws = self.clone();
        self.submit_to(Audit::new(move || count(aws.clone()))).await
    }

    async fn control(&self, verb: &str, mut request: Value) -> Result<Value> {
        request["account"] = json!(self.account);
        request["region"] = json!(self.region);
        wire::json("POST", &format!("{}/_testenv/{verb}", self.moto), &[], &request).await
    }
}

impl Deref for Aws {
    type Target = Tenant;

    fn deref(&self) -> &Tenant {
        &self.tenant
    }
}

/// Whether a call takes a resource away. Revoking a new group's allow-all egress is part of creating the group.
pub fn is_delete(call: &Call) -> bool {
    call.is("Delete*|Deregister*|Detach*|Remove*|Stop*|ScheduleKeyDeletion|DELETE *|POST */disable-dnssec")
        || (call.is("Revoke*") && call.parameter("IpPermissions.1.IpProtocol").is_none_or(|it| it != "-1"))
}

/// As `python/aws/sts.py` makes it.
fn session_key(account: &str) -> String {
    format!("ASIA{account}0000")
}

/// EC2's answer to a caller who lacks the permission.
pub fn unauthorized() -> CloudError {
    CloudError::new(403, "UnauthorizedOperation", "You are not authorized to perform this operation.")
}

/// Most other services' answer to a caller who lacks the permission.
pub fn access_denied() -> CloudError {
    CloudError::new(403, "AccessDenied", "User is not authorized to perform this action.")
}

/// EC2's answer to too many requests.
pub fn request_limit_exceeded() -> CloudError {
    CloudError::new(503, "RequestLimitExceeded", "Request limit exceeded.")
}

/// Most other services' answer to too many requests.
pub fn throttling() -> CloudError {
    CloudError::new(400, "Throttling", "Rate exceeded")
}

async fn moto() -> Result<&'static str> {
    static MOTO: OnceCell<(Process, String)> = OnceCell::const_new();
    let start = || async {
        let port = free_port()?;
        let mut python = command(Toolset::Moto.program("python").await?)?;
        python.current_dir(repository().join("e2e/python")).args([
            "-m",
            "aws.server",
            &port.to_string(),
            SECRET_KEY,
        ]);
        // Both cost CPU for every new account.
        python.env("MOTO_EC2_LOAD_DEFAULT_AMIS", "false").env("MOTO_DISABLE_GLOBAL_CORS", "true");
        python.env("AWS_EC2_METADATA_DISABLED", "true").env("S3_IGNORE_SUBDOMAIN_BUCKETNAME", "true");
        let process = Process::spawn("moto", &mut python)?;
        let url = format!("http://127.0.0.1:{port}");
        let health = format!("{url}/_testenv/health");
        process.started(|| wire::get(&health)).await?;
        Proxy::shared().await?.route("aws.test", Protocol { moto: url.clone() });
        anyhow::Ok((process, url))
    };
    Ok(&MOTO.get_or_try_init(start).await?.1)
}
