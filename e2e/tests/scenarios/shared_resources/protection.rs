//! An object that is being deleted still follows the arguments that govern its delete.

use holdfast_e2e::prelude::*;

scenarios![
    a_delete_goes_on_once_the_spec_lifts_the_protection,
    a_protection_that_was_lifted_in_the_cloud_is_not_put_back,
    force_destroy_counts_when_it_is_set_late,
    #[long]
    a_database_is_unprotected_without_its_password,
];

const INSTANCE: Kind = Kind::new("aws_db_instance", "rds", "Instance");

/// A table whose object has been deleted, and whose delete the cloud refuses.
async fn protected_table(aws: &Account<Aws>) -> Result<Object> {
    let arguments = json!({
        "hashKey": "id", "attribute": [{"name": "id", "type": "S"}], "billingMode": "PAY_PER_REQUEST",
        "deletionProtectionEnabled": true,
    });
    let table = aws.create(aws::DYNAMODB_TABLE, "orders", arguments).await?;
    table.ready().await?;
    table.begin_delete().await?;
    table.says("delete failed").await?;
    Ok(table)
}

async fn a_delete_goes_on_once_the_spec_lifts_the_protection(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let table = protected_table(&aws).await?;
    let tagged = aws.sent("TagResource");
    table.edit(json!({"deletionProtectionEnabled": false, "tags": {"too": "late"}})).await?;
    table.gone().await?;
    assert_eq!(aws.ids(aws::DYNAMODB_TABLE).await?, [""; 0]);
    assert_eq!((aws.committed("UpdateTable"), aws.sent("TagResource")), (1, tagged));
    Ok(())
}

async fn a_protection_that_was_lifted_in_the_cloud_is_not_put_back(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let table = protected_table(&aws).await?;
    let lifted = json!({"TableName": table.name(), "DeletionProtectionEnabled": false});
    aws.call("dynamodb", "UpdateTable", lifted).await?;
    table.gone().await?;
    assert_eq!((aws.ids(aws::DYNAMODB_TABLE).await?.len(), aws.sent("UpdateTable")), (0, 0));
    Ok(())
}

async fn force_destroy_counts_when_it_is_set_late(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let bucket = aws.create(aws::S3_BUCKET, "logs", json!({})).await?;
    bucket.ready().await?;
    aws.call("s3", "PutObject", json!({"Bucket": bucket.name(), "Key": "today", "Body": "text"})).await?;
    bucket.begin_delete().await?;
    bucket.says("delete failed").await?;

    bucket.edit(json!({"forceDestroy": true})).await?;
    bucket.gone().await?;
    assert_eq!(aws.ids(aws::S3_BUCKET).await?, [""; 0]);
    Ok(())
}

/// When a namespace is torn down, its Secrets go first. The provider sleeps for a minute at each step.
async fn a_database_is_unprotected_without_its_password(s: Scenario) -> Result<()> {
    let (aws, name) = (s.aws().await?, s.name("password"));
    let secret = s.cluster().secret(&name, json!({"password": "only-for-this-test"})).await?;
    let arguments = json!({
        "identifier": "shop", "engine": "postgres", "instanceClass": "db.t3.micro", "allocatedStorage": 20,
        "username": "shop", "passwordSecretRef": {"namespace": NAMESPACE, "name": name, "key": "password"},
        "skipFinalSnapshot": true, "deletionProtection": true,
    });
    let database = aws.create(INSTANCE, "shop", arguments).await?.within(Duration::from_secs(6 * 60));
    database.ready().await?;
    database.begin_delete().await?;
    database.says("delete failed").await?;

    secret.delete().await?;
    database.edit(json!({"deletionProtection": false})).await?;
    database.gone().await?;
    assert_eq!(aws.call("rds", "DescribeDBInstances", json!({})).await?["DBInstances"], json!([]));
    Ok(())
}
