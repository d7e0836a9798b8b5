//! Where a tenant's own config may lead the operator's pod.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use holdfast_e2e::prelude::*;

use super::{namespace::Namespace, says_unless};

scenarios![a_tenants_config_reaches_only_the_listed_endpoints];

/// A server on loopback that hangs up on everybody. Returns its address and its count of connections.
async fn inner_service() -> Result<(String, Arc<AtomicUsize>)> {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
    let (address, connections) = (listener.local_addr()?.to_string(), Arc::new(AtomicUsize::new(0)));
    let counter = Arc::clone(&connections);
    tokio::spawn(async move {
        while listener.accept().await.is_ok() {
            counter.fetch_add(1, Relaxed);
        }
    });
    Ok((address, connections))
}

async fn a_tenants_config_reaches_only_the_listed_endpoints(context: TestContext) -> Result<()> {
    let (aws, team) = (context.tenant::<Aws>().await?, Namespace::shared(context).await?);
    let (keys, (inner, connections)) = (team.keys(&aws).await?, inner_service().await?);
    let url = json!(format!("http://{inner}"));
    let is_reached = || aws.sent("*") + connections.load(Relaxed) > 0;

    let named = team.config("named", &keys, |_| ()).await?;
    let local = team.config("local", &keys, |spec| spec["endpoint"]["url"]["static"] = url.clone()).await?;
    let proxied = team.config("proxied", &keys, |spec| spec["config"]["httpsProxy"] = url.clone()).await?;
    let ungated = team.config("ungated", &keys, |spec| spec["gate"] = json!("Disabled")).await?;
    let group = team.group(&named, "staff").await?;
    for (config, field) in [
        (&named, "tenantEndpoints"),
        (&local, "tenantEndpoints"),
        (&proxied, "tenantEndpoints"),
        (&ungated, "spec.gate"),
        (&group, "tenantEndpoints"),
    ] {
        says_unless(config, field, is_reached).await?;
        assert!(!is_reached(), "a request was sent before {config} was refused");
        assert!(!config.get().await?.is("Ready"));
    }

    // Listing one host opens no other, and does not let a tenant do without the gate.
    team.allow_endpoints(&["aws.test", "*.corp.test"]).await?;
    named.ready().await?;
    assert_eq!(group.ready().await?.external_name(), aws.only(aws::IAM_GROUP).await?.id);
    for (config, field) in
        [(&local, "tenantEndpoints"), (&proxied, "tenantEndpoints"), (&ungated, "spec.gate")]
    {
        config.patch(json!({"spec": {"settleWindow": "11s"}})).await?;
        let seen = super::observed(config).await?;
        assert!(seen.is("Ready=False") && seen.says(field), "{seen}");
    }
    assert_eq!(connections.load(Relaxed), 0);

    proxied.erase().await?;
    team.allow_endpoints(&["aws.test", &inner]).await?;
    let connected = || async { Ok((connections.load(Relaxed) > 0).then_some(())) };
    eventually("the listed port is reached", connected).await?;
    group.delete().await
}
