//! One provider process serves many operations, and the gate tells them apart by their resources.

use std::collections::BTreeSet;

use futures::future::try_join_all;
use holdfast_e2e::prelude::*;

use super::{PUT_ADDRESS, address, network, placed};

scenarios![
    one_process_serves_many_creates_and_each_has_its_own_journal,
    keys_stay_out_of_the_journal_and_a_vault_is_not_purged
];

async fn one_process_serves_many_creates_and_each_has_its_own_journal(s: Private) -> Result<()> {
    let azure = s.account::<Azure>().await?;
    let main = azure.create(azure::VIRTUAL_NETWORK, "main", network()).await?;
    main.ready().await?;

    let held = azure.on(PUT_ADDRESS).hold_reply();
    let names = ["a", "b", "c", "d", "e"];
    let addresses = try_join_all(names.map(|name| azure.create(azure::PUBLIC_IP, name, address()))).await?;
    held.hit_times(names.len()).await?;
    assert_eq!(s.operator().provider_pids()?.len(), 1);
    let senders: BTreeSet<_> =
        azure.calls(PUT_ADDRESS).iter().map(|it| it.header("user-agent").to_owned()).collect();
    assert_eq!(senders.len(), names.len());

    s.operator().kill().await?;
    held.discard();
    s.operator().start().await?;
    all_ready(&addresses).await?;
    assert_eq!((azure.count(azure::PUBLIC_IP).await?, azure.sent(PUT_ADDRESS)), (names.len(), names.len()));

    // A network takes one change at a time, so its subnets take turns.
    let subnet = |(at, name)| {
        let prefixes = [format!("10.0.{at}.0/24")];
        let arguments = json!({"resourceGroupName": azure::GROUP, "virtualNetworkName": main.name(), "addressPrefixes": prefixes});
        azure.create(azure::SUBNET, name, arguments)
    };
    all_ready(&try_join_all(names.into_iter().enumerate().map(subnet)).await?).await?;
    assert_eq!(
        (azure.count(azure::SUBNET).await?, azure.sent("PUT */subnets/*")),
        (names.len(), names.len())
    );
    Ok(())
}

async fn keys_stay_out_of_the_journal_and_a_vault_is_not_purged(s: Private) -> Result<()> {
    let azure = s.account::<Azure>().await?;
    let namespace = Kind::new("azurerm_relay_namespace", "relay", "EventRelayNamespace");
    let vault = Kind::new("azurerm_key_vault", "keyvault", "Vault");
    let relay = azure.create(namespace, "relay", placed(json!({"skuName": "Standard"}))).await?;
    let arguments =
        json!({"skuName": "standard", "tenantId": azure::TENANT_ID, "publicNetworkAccessEnabled": false});
    let objects = [relay, azure.create(vault, "vault", placed(arguments)).await?];
    for seen in all_ready(&objects).await? {
        assert!(!seen.at("/status").to_string().contains(azure::KEY));
    }
    assert!(azure.committed("POST */listKeys") > 0);

    let saved = s.api_server().calls_where(|call| call.write && call.json()["data"]["record"].is_string());
    let records =
        saved.iter().filter_map(|call| serde_json::from_value(call.json()["data"]["record"].take()).ok());
    let states: Vec<Value> =
        records.map(|it: k8s_openapi::ByteString| serde_json::from_slice(&it.0)).collect::<Result<_, _>>()?;
    let entries = states.iter().filter_map(|it| it["create"]["journal"]["entries"].as_array()).flatten();
    let operations: BTreeSet<_> = entries.filter_map(|it| it["operation"].as_str()).collect();
    assert!(operations.contains("PUT providers/namespaces"), "{operations:?}");
    assert!(!operations.iter().any(|it| it.contains("list")), "{operations:?}");

    objects[1].delete().await?;
    assert_eq!((azure.committed("DELETE */vaults/*"), azure.sent("POST */purge")), (1, 0));
    Ok(())
}
