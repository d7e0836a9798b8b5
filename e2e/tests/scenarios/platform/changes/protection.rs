//! `holdfast.dev/protect`, where no admission policy stops the delete. `namespaces` has the policy.

use holdfast_e2e::prelude::*;

use super::words::*;

scenarios![a_delete_that_has_begun_is_called_off_and_a_protected_resource_is_never_replaced];

async fn a_delete_that_has_begun_is_called_off_and_a_protected_resource_is_never_replaced(
    s: Scenario,
) -> Result<()> {
    let aws = s.aws().await?;
    let user = aws.create(aws::IAM_USER, "app", json!({})).await?;
    let name = s.name("keys");
    let spec = json!({
        "forProvider": {"userRef": user.reference()},
        "writeConnectionSecretToRef": {"namespace": NAMESPACE, "name": name},
    });
    let apply = || aws.create_with(aws::IAM_ACCESS_KEY, "key", json!({"spec": spec}));
    let key = apply().await?;
    let id = aws.holds_one(aws::IAM_ACCESS_KEY, &key).await?.id;
    let secret = s.cluster().object("v1", "Secret", Some(NAMESPACE), &name).await?;
    let details = secret.get().await?.at("/data").clone();

    aws.configure(json!({"settleWindow": "1h"})).await?;
    key.begin_delete().await?;
    follow_advice(&s, &key, "To cancel").await?;
    key.stalled("Protected").await?;
    aws.configure(json!({"settleWindow": "10s"})).await?;
    follow_advice(&s, &key, "To keep it").await?;
    key.gone().await?;
    let key = apply().await?;
    assert_eq!(aws.holds_one(aws::IAM_ACCESS_KEY, &key).await?.id, id);
    assert_eq!(*secret.get().await?.at("/data"), details);

    key.annotate(PROTECT, "no").await?;
    key.event("InvalidProtect").await?;
    key.annotate(ALLOW_REPLACEMENT, "true").await?;
    key.edit(json!({"userRef": null, "user": "another"})).await?;
    let refusal = key.stalled("RequiresReplacement").await?;
    assert!(refusal.says("forbids a replacement") && !refusal.says(":replace"), "{refusal}");
    key.begin_delete().await?;
    key.stalled("Protected").await?;
    assert_eq!((aws.sent("CreateAccessKey"), aws.sent("DeleteAccessKey")), (1, 0));

    follow_advice(&s, &key, "To destroy it").await?;
    key.gone().await?;
    secret.gone().await?;
    assert_eq!(aws.count(aws::IAM_ACCESS_KEY).await?, 0);
    Ok(())
}
