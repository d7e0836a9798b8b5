//! Each create ends with one whole resource, and with no person.

use holdfast_e2e::prelude::*;

use super::{PUT_ADDRESS, address, network, placed, provisioning_state};

scenarios![
    a_create_whose_reply_is_lost_is_ready_only_once_the_cloud_has_finished,
    a_create_that_fails_and_leaves_its_resource_is_tainted_and_finished_in_place,
    a_create_that_fails_and_leaves_nothing_can_be_edited_and_deleted,
    a_failed_create_whose_resource_stays_hidden_is_not_taken_for_absent,
    a_resource_that_fails_later_is_tainted_and_finished_in_place,
    a_role_assignment_is_made_once_through_throttling_a_lost_reply_and_lag,
    a_create_does_not_take_what_another_creator_has_just_made,
];

async fn a_create_whose_reply_is_lost_is_ready_only_once_the_cloud_has_finished(s: Scenario) -> Result<()> {
    let azure = s.account::<Azure>().await?;
    azure.stall_operations(true).await?;
    azure.on(PUT_ADDRESS).once().lose_reply(Loss::Reset);
    let object = azure.create(azure::PUBLIC_IP, "web", address()).await?;
    let seen = object.says("the cloud is still making the resource").await?;
    assert!(seen.is("Tainted=True") && seen.is("Ready=False"), "{seen}");

    // It then fails, which nothing but the resource's own description shows.
    azure.fail_operations(1, true).await?;
    azure.stall_operations(false).await?;
    azure.holds_one(azure::PUBLIC_IP, &object).await?;
    assert_eq!(provisioning_state(&azure, azure::PUBLIC_IP).await?, "Succeeded");
    assert_eq!((azure.committed(PUT_ADDRESS), azure.sent("DELETE *")), (2, 0));
    azure.deletes_clean(azure::PUBLIC_IP, &object).await
}

async fn a_create_that_fails_and_leaves_its_resource_is_tainted_and_finished_in_place(
    s: Scenario,
) -> Result<()> {
    let azure = s.account::<Azure>().await?;
    azure.fail_operations(u32::MAX, true).await?;
    let object = azure.create(azure::VIRTUAL_NETWORK, "main", network()).await?;
    object.wait("Tainted=True").await?;
    azure.sees_more("PUT *", 2).await?;
    let seen = object.get().await?;
    assert!(seen.is("Tainted=True") && seen.is("Ready=False") && !seen.is("Stalled"), "{seen}");

    azure.fail_operations(0, true).await?;
    assert!(object.ready().await?.is("Tainted=False/Resumed"));
    assert_eq!(provisioning_state(&azure, azure::VIRTUAL_NETWORK).await?, "Succeeded");
    assert_eq!(azure.sent("DELETE *"), 0);
    Ok(())
}

async fn a_create_that_fails_and_leaves_nothing_can_be_edited_and_deleted(s: Scenario) -> Result<()> {
    let azure = s.account::<Azure>().await?;
    azure.fail_operations(u32::MAX, false).await?;
    let arguments = json!({"createOption": "Empty", "storageAccountType": "Standard_LRS", "diskSizeGb": 16});
    let object = azure.create(azure::DISK, "data", placed(arguments)).await?;
    object.says("polling failed").await?;
    object.edit(json!({"diskSizeGb": 32})).await?;
    let edited = || azure.calls("PUT */disks/*").iter().any(|it| it.json()["properties"]["diskSizeGB"] == 32);
    eventually("the edited create is sent", || async { Ok(edited().then_some(())) }).await?;
    azure.deletes_clean(azure::DISK, &object).await
}

async fn a_failed_create_whose_resource_stays_hidden_is_not_taken_for_absent(s: Scenario) -> Result<()> {
    let azure = s.account::<Azure>().await?;
    azure.fail_operations(1, true).await?;
    let hidden = azure.on("GET */publicIPAddresses/*").answer_not_found();
    let write = azure.on(PUT_ADDRESS).once().hold();
    let object = azure.create(azure::PUBLIC_IP, "web", address()).await?;
    write.hit().await?;
    object.begin_delete().await?;
    write.release();
    tokio::select! {
        seen = object.says("does not show the resource yet") => drop(seen?),
        gone = object.gone() => return gone.and(Err(anyhow::anyhow!("{object} is gone, and its address is not"))),
    }
    hidden.discard();
    object.gone().await?;
    assert_eq!(azure.count(azure::PUBLIC_IP).await?, 0);
    Ok(())
}

async fn a_resource_that_fails_later_is_tainted_and_finished_in_place(s: Scenario) -> Result<()> {
    let azure = s.account::<Azure>().await?;
    let object = azure.create(azure::VIRTUAL_NETWORK, "main", network()).await?;
    object.annotate("crossplane.io/poll-interval", "1s").await?;
    let id = azure.holds_one(azure::VIRTUAL_NETWORK, &object).await?.id;
    let subnet = format!("/providers/Microsoft.Network/virtualNetworks/{}/subnets/theirs", object.name());
    azure.call("PUT", &subnet, json!({"properties": {"addressPrefix": "10.0.1.0/24"}})).await?;
    azure.sees_more("GET */virtualNetworks/*", 3).await?;

    let repair = azure.on("PUT *").hold();
    azure.break_resource(&id).await?;
    repair.hit().await?;
    let seen = object.wait("Tainted=True/ProvisioningFailed").await?;
    assert!(seen.is("Ready=False"), "{seen}");
    repair.release();
    object.wait_until("is whole again", |it| it.is("Ready") && !it.is("Tainted")).await?;
    assert_eq!(provisioning_state(&azure, azure::VIRTUAL_NETWORK).await?, "Succeeded");
    assert_eq!(azure.count(azure::SUBNET).await?, 1, "to send the create again would have removed it");
    Ok(())
}

async fn a_role_assignment_is_made_once_through_throttling_a_lost_reply_and_lag(s: Scenario) -> Result<()> {
    let azure = s.account::<Azure>().await?;
    azure.lag_reads(Duration::from_secs(4)).await?;
    azure.on("PUT *").times(2).refuse(CloudError::new(429, "TooManyRequests", "Slow down."));
    let lost = azure.on("PUT *").once().lose_reply(Loss::GatewayTimeout);
    let arguments =
        json!({"scope": azure.group_id(), "roleDefinitionName": "Reader", "principalId": azure::TENANT_ID});
    let object = azure.create(azure::ROLE_ASSIGNMENT, "reader", arguments).await?;
    azure.holds_one(azure::ROLE_ASSIGNMENT, &object).await?;
    assert_eq!((lost.hits(), azure.committed("PUT *")), (1, 1));
    Ok(())
}

async fn a_create_does_not_take_what_another_creator_has_just_made(s: Scenario) -> Result<()> {
    let azure = s.account::<Azure>().await?;
    let theirs = json!({"location": "westeurope", "tags": {"team": "theirs"}});

    // They come between the provider's look and its write.
    let write = azure.on("PUT */dnsZones/*").once().hold();
    let arguments = json!({"name": "shop.example", "resourceGroupName": azure::GROUP});
    let zone = azure.create(azure::DNS_ZONE, "shop", arguments).await?;
    write.hit().await?;
    azure.call("PUT", "/providers/Microsoft.Network/dnsZones/shop.example", theirs.clone()).await?;

    write.release();

    // They come while it is not known whether ours arrived.
    let write = azure.on(PUT_ADDRESS).once().hold();
    let ip = azure.create(azure::PUBLIC_IP, "web", address()).await?;
    write.hit().await?;
    azure
        .call("PUT", &format!("/providers/Microsoft.Network/publicIPAddresses/{}", ip.name()), theirs)
        .await?;
    write.discard();

    for (kind, object) in [(azure::DNS_ZONE, zone), (azure::PUBLIC_IP, ip)] {
        object.stalled("AlreadyExists").await?;
        object.delete().await?;
        assert_eq!(azure.only(kind).await?.document["tags"], json!({"team": "theirs"}));
    }
    Ok(())
}
