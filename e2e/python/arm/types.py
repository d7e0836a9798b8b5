"""How single types depart from the rest. Types are in lower case, without `microsoft.`."""

import uuid
from fnmatch import fnmatchcase

from arm import ids
from arm.message import Document
from arm.subscription import Subscription

# A write to these is an operation. The rest end at once.
ASYNCHRONOUS = (
    "compute/disk*", "compute/galleries*", "compute/snapshots", "containerregistry/*", "containerservice/*",
    "dbfor*", "eventgrid/topics", "monitor/accounts", "network/*", "sql/servers", "storage/storageaccounts",
)  # fmt: skip
SYNCHRONOUS = ("network/*dnszones/*", "network/applicationgatewayweb*", "network/trafficmanager*")
LINKS = "network/privatednszones/virtualnetworklinks"
# These honour `If-None-Match: *`, as their specifications say. Any other overwrites whatever is asked.
CONDITIONAL = ("network/*dnszones*", "containerservice/managedclusters*", "compute/virtualmachine*")
# These answer a write with a 202 and no body.
ACCEPTED = ("compute/disk*", "compute/snapshots", "dbfor*", "storage/storageaccounts")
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


def short(id: str) -> str:
    return ids.type_of(id).lower().removeprefix("microsoft.")


def is_among(id: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(short(id), it) for it in patterns)


def is_asynchronous(id: str) -> bool:
    return short(id) == LINKS or (is_among(id, ASYNCHRONOUS) and not is_among(id, SYNCHRONOUS))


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
        case "network/dnszones/soa" | "network/privatednszones/soa":
            record = {"host": "ns1.azure.test.", "email": "hostmaster.azure.test", "minimumTTL": 300}
            return {"TTL": 3600, "ttl": 3600, "SOARecord": record, "soaRecord": record}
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
