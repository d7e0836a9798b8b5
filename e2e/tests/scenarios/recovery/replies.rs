//! Errors that no list has, and replies that never come.

use holdfast_e2e::prelude::*;

use crate::by_hand::{access_key, reconcile_now};

scenarios![
    an_unlisted_client_error_is_tried_again,
    a_create_that_is_always_rejected_is_sent_four_times,
    an_idempotency_token_gets_the_first_resource_back_after_a_kill,
];

const RULE: Kind = Kind::new("aws_route53_resolver_rule", "route53resolver", "Rule");
const HEALTH_CHECK: Kind = Kind::new("aws_route53_health_check", "route53", "HealthCheck");

fn unavailable() -> CloudError {
    CloudError::new(400, "ResourceUnavailableException", "The resource is not available.")
}

async fn an_unlisted_client_error_is_tried_again(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    aws.on("CreateResolverRule").once().refuse(unavailable());
    let arguments = json!({"name": "shop", "domainName": "shop.example.com", "ruleType": "SYSTEM"});
    let rule = aws.create(RULE, "shop", arguments).await?;

    assert!(rule.ready().await?.external_name().starts_with("rslvr-rr-"));
    assert_eq!((aws.sent("CreateResolverRule"), aws.committed("CreateResolverRule")), (2, 1));
    Ok(())
}

async fn a_create_that_is_always_rejected_is_sent_four_times(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    aws.configure(json!({"settleWindow": "5s"})).await?;
    aws.on("CreateAccessKey").refuse(unavailable());
    let key = access_key(&aws).await?;

    assert!(key.stalled("CreateRejected").await?.says("The resource is not available."));
    reconcile_now(&key).await?;
    key.delete().await?;
    assert_eq!(aws.sent("CreateAccessKey"), 4);
    Ok(())
}

/// A health check gets its tags in a second request, so no search would find this one.
async fn an_idempotency_token_gets_the_first_resource_back_after_a_kill(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    let reply = aws.on("POST */healthcheck").once().hold_reply();
    let arguments = json!({"fqdn": "shop.example.com", "port": 80, "type": "HTTP", "requestInterval": 30});
    let check = aws.create(HEALTH_CHECK, "shop", arguments).await?;
    reply.hit().await?;
    s.operator().restart().await?;

    let seen = check.ready().await?;
    let checks = aws.call("route53", "ListHealthChecks", json!({})).await?["HealthChecks"].take();
    assert!(checks[0]["Id"] == seen.external_name() && checks[1].is_null(), "{checks}");
    Ok(())
}
