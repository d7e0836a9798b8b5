"""How single types depart from the rest. Types are in lower case, without `microsoft.`."""

import uuid
from fnmatch import fnmatchcase

from arm import ids
from arm.message import Document
from arm.subscription import Subscription

# A write to these is an operation. The rest end at once.
ASYNCHRONOUS = (
    "compute/disk*", "compute/galleries*", "compute/snapshots", "containerregistry/*", "containerservice/*",
    "dbfor*", "eventgrid/topics", "network/*", "sql/servers", "storage/storageaccounts",
)  # fmt: skip
SYNCHRONOUS = (
    "containerservice/*/maintenanceconfigurations", "network/*dnszones/*", "network/applicationgatewayweb*",
    "network/dnszones", "network/networkwatchers", "network/trafficmanager*",
)  # fmt: skip
DELETED_LATER = (
    "monitor/accounts",
    "network/dnszones",
    "network/networkwatchers",
    "resources/resourcegroups",
)
PATCHED_AT_ONCE = ("network/*", "storage/*")
LINKS = "network/privatednszones/virtualnetworklinks"
# These honour `If-None-Match: *`, as their specifications say. Any other overwrites whatever is asked.
CONDITIONAL = (
    "compute/virtualmachine*", "containerservice/fleets", "containerservice/managedclusters",
    "containerservice/*/agentpools", "network/*dnszones*", "network/dnsresolvers",
)  # fmt: skip
# These answer a write with a 202. Only Compute's has the resource in it.
ACCEPTED = ("compute/disk*", "compute/snapshots", "dbfor*", "storage/storageaccounts")
# These never show a `provisioningState`.
STATELESS = (
    "authorization/*", "compute/availabilitysets", "compute/capacityreservationgroups", "compute/proximity*",
    "compute/sshpublickeys", "containerservice/*/maintenanceconfigurations", "datafactory/factories/*",
    "dbfor*", "eventhub/namespaces/*", "insights/actiongroups", "maintenance/*", "managedidentity/*",
    "network/dnszones", "network/privatednszones/*", "network/trafficmanager*", "relay/namespaces/*",
    "operationalinsights/workspaces/*", "servicebus/namespaces/*", "storage/storageaccounts/*",
)  # fmt: skip
# The children that a parent's description holds too. A PUT of the parent removes those that it leaves out.
EMBEDDED = {
    "network/loadbalancers": [
        "backendAddressPools", "frontendIPConfigurations", "inboundNatRules", "loadBalancingRules", "probes",
    ],
    "network/networkinterfaces": ["ipConfigurations"],
    "network/networksecuritygroups": ["securityRules"],
    "network/routetables": ["routes"],
    "network/virtualnetworks": ["subnets"],
}  # fmt: skip
# The children that are there before anyone has made them.
IMPLIED = (
    "*/configurations", "network/*dnszones/soa", "storage/storageaccounts/*services", "sql/servers/*policies",
    "eventhub/namespaces/networkrulesets", "servicebus/namespaces/networkrulesets", "sql/servers/*settings",
)  # fmt: skip
SOA: Document = {"host": "ns1.azure.test.", "email": "hostmaster.azure.test"}


def short(id: str) -> str:
    return ids.type_of(id).lower().removeprefix("microsoft.")


def is_among(id: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(short(id), it) for it in patterns)


def is_asynchronous(id: str) -> bool:
    return short(id) == LINKS or (is_among(id, ASYNCHRONOUS) and not is_among(id, SYNCHRONOUS))


def is_deleted_later(id: str) -> bool:
    return is_among(id, DELETED_LATER) or (is_asynchronous(id) and short(id) != "storage/storageaccounts")


def shows_state(id: str) -> bool:
    return short(id) == LINKS or not is_among(id, STATELESS)


def has_etag(id: str) -> bool:
    return is_among(id, ("network/*",)) and not is_among(id, ("network/trafficmanager*",))


def guid(*parts: str) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_URL, " ".join(parts).lower()))


def outputs(subscription: Subscription, id: str) -> Document:
    """The properties that the service sets, unless the client has."""
    name, domain = ids.name(id), subscription.domain
    match short(id):
        case "containerregistry/registries":
            return {"loginServer": f"{name}.registry.{domain}"}
        case "containerservice/managedclusters":
            return {"fqdn": f"{name}.aks.{domain}", "nodeResourceGroup": f"MC_{name}"}
        case "containerservice/managedclusters/agentpools":
            return {"currentOrchestratorVersion": "1.33.0"}
        case "dbforpostgresql/flexibleservers" | "dbformysql/flexibleservers":
            return {"fullyQualifiedDomainName": f"{name}.database.{domain}", "state": "Ready"}
        case "eventhub/namespaces":
            return {"maximumThroughputUnits": 0}
        case "eventhub/namespaces/networkrulesets" | "servicebus/namespaces/networkrulesets":
            return {
                "defaultAction": "Allow",
                "publicNetworkAccess": "Enabled",
                "trustedServiceAccessEnabled": False,
            }
        case "keyvault/vaults":
            return {"vaultUri": f"https://{name}.vault.{domain}/"}
        case "managedidentity/userassignedidentities":
            return {"principalId": guid(id), "clientId": guid(id, "client"), "tenantId": subscription.tenant}
        case "network/dnszones/soa":
            return {"TTL": 3600, "SOARecord": SOA | {"minimumTTL": 300}}
        case "network/privatednszones/soa":
            return {"ttl": 3600, "soaRecord": SOA | {"minimumTtl": 300}}
        case "network/ipgroups":
            return {"firewalls": [], "firewallPolicies": []}
        case "operationalinsights/workspaces":
            return {"customerId": guid(id)}
        case "storage/storageaccounts":
            planes = {
                it: f"https://{name}.{it}.core.{domain}/" for it in ("blob", "file", "queue", "table", "web")
            }
            return {"primaryEndpoints": planes, "primaryLocation": "westeurope"}
    return {}
