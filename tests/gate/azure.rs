//! Azure's API profile. The shapes are those of Azure Service Operator's recordings and of Azure's resource provider
//! contract.

use holdfast::gate::rules::Effect::{Delete, Read, Write};
use holdfast::gate::{Progress, Refusal};
use http::{Response, response::Parts};

use crate::env::profile;
use crate::profiles::{head, name, read};

const GROUP: &str = "/subscriptions/1/resourceGroups/Shop";
const POLL: &str = "arm.test/subscriptions/1/providers/Microsoft.Network/locations/westus2/operations/3d84";

fn reply(status: u16, headers: &[(&str, &str)]) -> Parts {
    let reply = headers
        .iter()
        .fold(Response::builder().status(status), |reply, (name, value)| reply.header(*name, *value));
    reply.body(()).unwrap().into_parts().0
}

#[test]
fn a_request_is_named_without_its_ids_and_a_read_of_keys_is_never_journalled() {
    for (method, path, expected, effect) in [
        ("PUT", "", "resources:PUT subscriptions/resourceGroups", Some(Write)),
        (
            "GET",
            "/providers/Microsoft.Network/virtualNetworks/a/subnets/b",
            "network:GET providers/virtualNetworks/subnets",
            Some(Read),
        ),
        (
            "DELETE",
            "/providers/Microsoft.KeyVault/vaults/a",
            "keyvault:DELETE providers/vaults",
            Some(Delete),
        ),
        (
            "POST",
            "/providers/Microsoft.Storage/storageAccounts/a/listKeys",
            "storage:POST providers/storageAccounts/listKeys",
            None,
        ),
        (
            "POST",
            "/providers/Microsoft.OperationalInsights/workspaces/a/sharedKeys",
            "operationalinsights:POST providers/workspaces/sharedKeys",
            None,
        ),
        (
            "POST",
            "/providers/Microsoft.Web/sites/a/config/appSettings/list",
            "web:POST providers/sites/config/list",
            None,
        ),
        (
            "POST",
            "/providers/Microsoft.Relay/namespaces/a/regenerateKeys",
            "relay:POST providers/namespaces/regenerateKeys",
            Some(Write),
        ),
    ] {
        let request = head(&format!("{method} arm.test{GROUP}{path}"), &[]);
        assert_eq!(name(&profile("azurerm"), &request, ""), (expected.into(), effect));
    }
}

#[test]
fn a_child_counts_as_its_parent_unless_it_stands_alone() {
    let (azure, network) = (profile("azurerm"), "/providers/Microsoft.Network/virtualNetworks/A");
    let role = format!("{network}/providers/Microsoft.Authorization/roleAssignments/r");
    let record = "/providers/Microsoft.Network/dnsZones/z/A/www";
    for (path, resource) in [
        ("/resources", ""),
        (network, network),
        (&format!("{network}/subnets/b"), network),
        (&format!("{network}/subnets/b|{GROUP}/providers/Microsoft.Network/natGateways/c"), network),
        ("//providers/Microsoft.Network/virtualNetworks/%41", network),
        (&role, &role),
        (record, record),
    ] {
        assert_eq!(
            azure.resource_in(&format!("{GROUP}{path}")),
            Some(format!("{GROUP}{resource}").to_lowercase()),
            "{path}"
        );
    }
    assert_eq!(azure.resource_in("https://shop.vault.test/secrets/db"), None);
}

#[test]
fn an_operation_is_followed_at_the_address_that_its_header_gives() {
    let (azure, address) = (profile("azurerm"), format!("https://{POLL}?api-version=1"));
    let shown = |line: &str, reply: Parts, body: &str| {
        let request = head(line, &[]);
        azure.long_running(&azure.operation("arm.test", &request, b""), &request, &reply, body.as_bytes())
    };
    let put = format!("PUT arm.test{GROUP}");
    let begun = shown(&put, reply(201, &[("azure-asyncoperation", &address)]), "{}").unwrap();
    assert_eq!(shown(&put, reply(202, &[("location", &address)]), ""), Some(begun));
    assert_eq!(shown(&put, reply(201, &[("location", &address)]), "{}"), None);
    for (status, body, progress) in [
        (200, r#"{"status": "InProgress"}"#, Some(Progress::Running)),
        (200, r#"{"status": "Succeeded"}"#, Some(Progress::Succeeded)),
        (200, r#"{"status": "Failed", "error": {"code": "X"}}"#, Some(Progress::Failed)),
        (202, "", Some(Progress::Running)),
        (204, "", Some(Progress::Succeeded)),
        (400, r#"{"error": {"code": "X"}}"#, Some(Progress::Failed)),
        (429, "", None),
    ] {
        let polled = shown(&format!("GET {POLL}"), reply(status, &[]), body);
        assert_eq!(
            polled.map(|it| (it.id, it.progress)),
            progress.map(|it| (begun.id, it)),
            "{status} {body}"
        );
    }
}

#[test]
fn only_a_listed_provisioning_state_means_unfinished() {
    for (state, progress) in
        [("Failed", Progress::Failed), ("updating", Progress::Running), ("Running", Progress::Succeeded)]
    {
        let body = format!(r#"{{"properties": {{"provisioningState": "{state}"}}}}"#);
        assert_eq!(profile("azurerm").provisioning(&reply(200, &[]), body.as_bytes()), Some(progress));
    }
    assert_eq!(profile("azurerm").provisioning(&reply(500, &[]), b"{}"), None);
}

#[test]
fn a_busy_resource_has_refused_and_a_server_error_proves_nothing() {
    for (status, code, refusal) in [
        (409, "AnotherOperationInProgress", Some(Refusal::Throttled)),
        (409, "RoleAssignmentExists", Some(Refusal::Exists)),
        (412, "PreconditionFailed", Some(Refusal::Exists)),
        (400, "LocationNotAvailableForResourceGroup", Some(Refusal::Invalid)),
        (500, "InternalServerError", None),
    ] {
        let body = format!(r#"{{"error": {{"code": "{code}", "message": "m"}}}}"#);
        assert_eq!(read(&profile("azurerm"), status, &[], body.as_bytes()).refusal, refusal, "{code}");
    }
}
