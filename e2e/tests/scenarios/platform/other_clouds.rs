//! Lookups and expressions with the providers besides AWS's.

use holdfast_e2e::prelude::*;

scenarios![every_provider_looks_up_what_it_made_and_knows_where_it_is];

async fn every_provider_looks_up_what_it_made_and_knows_where_it_is(s: Private) -> Result<()> {
    let (gcp, consul, openstack) = tokio::try_join!(s.gcp(), s.consul(), s.openstack())?;
    gcp.enable(gcp::DNS_API).await?;
    let zone = Kind::new("google_dns_managed_zone", "dns", "ManagedZone");
    let policy = Kind::new("consul_acl_policy", "acl", "Policy");
    let network = Kind::new("openstack_networking_network_v2", "networking", "NetworkV2");
    let (azure, group) = (s.account::<Azure>().await?, json!({"resourceGroupName": azure::GROUP}));
    let (subscription, project, datacenter, region) = tokio::try_join!(
        look_up(&s, &azure, (azure::DNS_ZONE, "DNSZoneLookup"), group, "account"),
        look_up(&s, &gcp, (zone, "ManagedZoneLookup"), json!({"dnsName": "shop.example."}), "project"),
        look_up(&s, &consul, (policy, "PolicyLookup"), json!({"rules": "operator = \"read\""}), "datacenter"),
        look_up(&s, &openstack, (network, "NetworkV2Lookup"), json!({}), "region"),
    )?;
    assert_eq!(subscription, azure.subscription_id());
    assert_eq!([&*project, &datacenter, &region], [gcp.project_id(), "dc2", "RegionOne"]);
    Ok(())
}

/// Looks for a resource before and after it is made. Returns the value of `variable`, as an output has it.
async fn look_up<C: Cloud>(
    s: &Private,
    account: &Account<C>,
    (kind, lookup): (Kind, &'static str),
    mut arguments: Value,
    variable: &str,
) -> Result<String> {
    let (ty, name) = (kind.terraform_type, s.name(kind.group));
    let provider = s.serve_only::<C>(&[ty]).await?;
    provider.patch(json!({"spec": {"dataSources": [ty]}})).await?;
    provider.ready().await?;

    let place = json!({"namespace": NAMESPACE, "name": name, "key": "place"});
    let spec =
        json!({"forProvider": {"name": name}, "outputs": [{"configMap": place, "expression": variable}]});
    let lookup =
        s.apply(&account.manifest(Kind::new(ty, kind.group, lookup), "it", json!({"spec": spec}))).await?;
    let seen = lookup.wait_until("has been read", |seen| seen.is("Synced=False")).await?;
    assert!(seen.is("Ready=False/NoMatch"), "{seen}");

    arguments["name"] = json!(name);
    let made = account.create(kind, "it", arguments).await?.ready().await?;
    assert_eq!(lookup.ready().await?.at_provider("id"), made.at_provider("id"));
    let written = s.cluster().object("v1", "ConfigMap", Some(NAMESPACE), &name).await?.get().await?;
    Ok(written.at("/data/place").as_str().unwrap_or_default().into())
}
