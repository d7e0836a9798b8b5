//! Deletes that leave the resource, and deletes that no read confirms in time.

use holdfast_e2e::prelude::*;

use super::{DEFAULT_VPC, defaults, owners};

scenarios![
    defaults_are_left_untagged_and_their_vpc_is_deleted,
    a_default_is_let_go_without_the_gate,
    a_delete_that_an_argument_turns_off_leaves_the_resource,
    a_read_that_waits_for_a_deleted_resource_is_not_waited_for,
    #[long]
    a_certificate_goes_with_its_validation,
];

const LOG_GROUP: Kind = Kind::new("aws_cloudwatch_log_group", "cloudwatchlogs", "Group");
const GRANT: Kind = Kind::new("aws_kms_grant", "kms", "Grant");
const CERTIFICATE: Kind = Kind::new("aws_acm_certificate", "acm", "Certificate");
const VALIDATION: Kind = Kind::new("aws_acm_certificate_validation", "acm", "CertificateValidation");

async fn defaults_are_left_untagged_and_their_vpc_is_deleted(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let vpc = aws.create(aws::VPC, "yard", json!({"cidrBlock": "10.44.0.0/16"})).await?;
    let mut objects = defaults(&aws, "only", &vpc, json!({})).await?;
    let deleted = vpc.ready().await?.external_name().to_owned();
    objects.push(vpc);
    all_ready(&objects).await?;
    assert_eq!(owners(&aws).await?.len(), 5);

    delete_all(&objects).await?;
    let left = aws.call("ec2", "DescribeVpcs", json!({})).await?["Vpcs"].take();
    assert!(left[0]["IsDefault"] == true && left[1].is_null(), "{left}");
    // The emulator keeps the tags of what is deleted.
    let owners = owners(&aws).await?;
    assert!(owners.iter().all(|line| line.starts_with(&deleted)), "{owners:?}");
    Ok(())
}

async fn a_default_is_let_go_without_the_gate(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    aws.configure(json!({"gate": "Disabled"})).await?;
    let vpc = aws.create(DEFAULT_VPC, "default", json!({})).await?;
    vpc.ready().await?;
    vpc.delete().await?;
    assert_eq!((owners(&aws).await?.len(), aws.sent("DeleteVpc")), (0, 0));
    Ok(())
}

async fn a_delete_that_an_argument_turns_off_leaves_the_resource(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let kept = aws.create(LOG_GROUP, "kept", json!({"skipDestroy": true})).await?;
    let groups = [kept.clone(), aws.create(LOG_GROUP, "deleted", json!({})).await?];
    all_ready(&groups).await?;

    delete_all(&groups).await?;
    let left = aws.call("logs", "DescribeLogGroups", json!({})).await?["logGroups"].take();
    assert!(left[0]["logGroupName"] == kept.name() && left[1].is_null(), "{left}");
    let tags = aws.call("logs", "ListTagsLogGroup", json!({"logGroupName": kept.name()})).await?;
    assert!(tags["tags"]["holdfast-owner"].is_null(), "{tags}");
    Ok(())
}

/// The provider's read asks for a missing grant for three minutes.
async fn a_read_that_waits_for_a_deleted_resource_is_not_waited_for(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let key = aws.create(aws::KMS_KEY, "ledger", json!({})).await?;
    let grantee = format!("arn:aws:iam::{}:role/reader", aws.account_id());
    let arguments =
        json!({"keyIdRef": key.reference(), "granteePrincipal": grantee, "operations": ["Decrypt"]});
    let grant = aws.create(GRANT, "reader", arguments).await?;
    grant.ready().await?;

    grant.within(Duration::from_secs(45)).delete().await?;
    let grants = aws.call("kms", "ListGrants", json!({"KeyId": key.ready().await?.external_name()})).await?;
    assert_eq!((&grants["Grants"], aws.committed("RevokeGrant")), (&json!([]), 1));
    aws.deletes_clean(aws::KMS_KEY, &key).await
}

/// The emulator takes a minute to issue a certificate.
async fn a_certificate_goes_with_its_validation(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let arguments = json!({"domainName": "site.example.test", "validationMethod": "DNS"});
    let certificate = aws.create(CERTIFICATE, "site", arguments).await?;
    let validation =
        aws.create(VALIDATION, "site", json!({"certificateArnRef": certificate.reference()})).await?;
    validation.within(Duration::from_secs(180)).ready().await?;

    delete_all(&[certificate, validation]).await?;
    assert_eq!(aws.call("acm", "ListCertificates", json!({})).await?["CertificateSummaryList"], json!([]));
    Ok(())
}
