//! Tainted (crossplane/upjet#80): the cloud makes the resource, and the provider's wait for it fails.

use anyhow::Result;
use serde_json::{Value, json};

use super::{Stack, role};
use crate::cloud::aws::{self, Aws, Transition};

/// What keeps the role association, the instance and DNSSEC from becoming ready.
pub const STALLS: [Transition; 3] =
    [Transition::RoleAssociation, Transition::ActivityStream, Transition::ZoneSigning];

/// The provider sleeps 30 s before it first looks, so this allows a look or two.
const TIMEOUT: &str = "45s";

/// The arguments of an Aurora cluster.
pub fn cluster(name: &str) -> Value {
    json!({
        "cluster_identifier": name, "engine": "aurora-postgresql", "skip_final_snapshot": true,
        "master_username": "app", "master_password": "not-a-secret",
    })
}

/// A cluster with an instance and an activity stream.
pub fn database() -> Stack {
    let instance = json!({
        "identifier": "main-1", "cluster_identifier": "${aws_rds_cluster.main.id}",
        "engine": "aurora-postgresql", "instance_class": "db.r6g.large",
    });
    let stream = json!({"resource_arn": "${aws_rds_cluster.main.arn}", "kms_key_id": "${aws_kms_key.stream.id}", "mode": "async"});
    Stack::default()
        .with(aws::RDS_CLUSTER, "main", cluster("main"))
        .with(aws::KMS_KEY, "stream", json!({"description": "stream"}))
        .with(aws::RDS_CLUSTER_INSTANCE, "main", instance)
        .with(aws::RDS_ACTIVITY_STREAM, "main", stream)
}

/// The [`database`] with a role association, and a signed zone.
pub fn stack() -> Stack {
    let association = json!({
        "db_cluster_identifier": "${aws_rds_cluster.main.id}", "role_arn": "${aws_iam_role.import.arn}",
        "feature_name": "s3Import", "timeouts": {"create": TIMEOUT},
    });
    let key = json!({"customer_master_key_spec": "ECC_NIST_P256", "key_usage": "SIGN_VERIFY"});
    let signing_key = json!({
        "name": "main", "hosted_zone_id": "${aws_route53_zone.main.id}",
        "key_management_service_arn": "${aws_kms_key.signing.arn}",
    });
    let dnssec = json!({"hosted_zone_id": "${aws_route53_key_signing_key.main.hosted_zone_id}"});
    database()
        .with(aws::IAM_ROLE, "import", role("import", "rds.amazonaws.com"))
        .with(aws::RDS_ROLE_ASSOCIATION, "main", association)
        .with(aws::KMS_KEY, "signing", key)
        .with(aws::ROUTE53_ZONE, "main", json!({"name": "shop.example"}))
        .with(aws::ROUTE53_KEY_SIGNING_KEY, "main", signing_key)
        .with(aws::ROUTE53_DNSSEC, "main", dnssec)
}

/// Begins each of the [`STALLS`], and fails the provider's first look at the change that enables DNSSEC.
pub async fn inject(aws: &Aws) -> Result<()> {
    // Over an unsigned zone alone the provider waits many minutes, whatever its `timeouts` say.
    aws.on("GET */change/*").after("POST */enable-dnssec").once().refuse(aws::access_denied());
    for transition in STALLS {
        aws.stall(transition).await?;
    }
    Ok(())
}
