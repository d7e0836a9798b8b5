"""What single services do besides storing what they are sent."""

import base64
from collections.abc import Callable

from arm import ids, types
from arm.message import ApiError, Document, Reply, Request
from arm.subscription import Subscription

# Every key that the fake hands out holds this, so that a test can look for it.
SECRET = "c2VjcmV0LW9mLXRoZS1mYWtl"
BUILT_IN_ROLES = {"Reader": "acdd72a7-3385-48ef-bd42-f606fba81ae7"}
KUBECONFIG = f"""
apiVersion: v1
kind: Config
clusters: [{{name: aks, cluster: {{server: "https://aks.azure.test", certificate-authority-data: Y2E=}}}}]
users: [{{name: aks, user: {{token: {SECRET}, client-certificate-data: Y2VydA==, client-key-data: a2V5}}}}]
contexts: [{{name: aks, context: {{cluster: aks, user: aks}}}}]
current-context: aks
"""


def answer(subscription: Subscription, request: Request, path: str) -> Reply | None:
    """The reply, if the request is not a plain one about a resource or a collection."""
    scope, verb = path.rsplit("/", 1)[0], ids.name(path).lower()
    match request.method, verb:
        case "POST", "checknameavailability":
            return Reply(200, {"nameAvailable": True})
        case "POST", _ if verb.startswith("listcluster"):
            return Reply(
                200,
                {"kubeconfigs": [{"name": "aks", "value": base64.b64encode(KUBECONFIG.encode()).decode()}]},
            )
        case "POST", _ if verb.startswith(("list", "get")) or verb == "sharedkeys":
            keys = [{"keyName": it, "value": SECRET, "permissions": "FULL"} for it in ("key1", "key2")]
            named = ("primaryKey", "secondaryKey", "primarySharedKey", "secondarySharedKey", "key1", "key2")
            return Reply(
                200, {"keys": keys, "serviceUri": "https://hooks.example/"} | dict.fromkeys(named, SECRET)
            )
        case "GET", "providers":
            return Reply(200, {"value": []})
        case "GET", "resources":
            return Reply(200, {"value": listed(subscription, scope, request.query.get("$filter", ""))})
        case "GET", "roledefinitions":
            return Reply(200, {"value": roles(subscription, request.query.get("$filter", ""))})
        case "GET", _ if verb in BUILT_IN_ROLES.values():
            return Reply(200, next(it for it in roles(subscription, "") if it["name"] == verb))
        case "GET", _ if ids.is_collection(path) and scope.count("/") == 4 and "/providers/" in scope:
            found = subscription.resources.values()
            return Reply(
                200,
                {"value": [it for it in found if it["type"].lower() == ids.type_of(f"{path}/any").lower()]},
            )
        case "PUT", "add" | "remove" | "replace" if scope.lower().endswith("/accesspolicies"):
            return change_policies(subscription, request, scope.rsplit("/", 1)[0], verb)
    return None


def listed(subscription: Subscription, scope: str, wanted: str) -> list[Document]:
    """The top-level resources of a scope. A filter must quote their type and their name."""
    found = (it for key, it in subscription.resources.items() if key.startswith(f"{scope.lower()}/"))
    tops = (it for it in found if it["id"].count("/") == 8 and "Microsoft.Authorization" not in it["type"])
    return [it for it in tops if not wanted or (f"'{it['type']}'" in wanted and f"'{it['name']}'" in wanted)]


def roles(subscription: Subscription, wanted: str) -> list[Document]:
    place = f"/subscriptions/{subscription.id}/providers/Microsoft.Authorization/roleDefinitions"
    built_in: list[Document] = [
        {"id": f"{place}/{guid}", "name": guid, "properties": {"roleName": name}}
        for name, guid in BUILT_IN_ROLES.items()
    ]
    return [
        it
        for it in built_in + subscription.members(place)
        if not wanted or it["properties"]["roleName"] in wanted
    ]


def change_policies(subscription: Subscription, request: Request, vault_id: str, verb: str) -> Reply:
    vault, sent = subscription.find(vault_id), request.json()["properties"]["accessPolicies"]
    if vault is None:
        raise ApiError(404, "ParentResourceNotFound", f"The resource '{vault_id}' was not found.")
    named = {it["objectId"] for it in sent}
    others = [it for it in vault["properties"].get("accessPolicies") or [] if it["objectId"] not in named]
    vault["properties"]["accessPolicies"] = others + ([] if verb == "remove" else sent)
    return Reply(200, request.json())


def after_write(
    subscription: Subscription, document: Document, save: Callable[[str, Document], Document]
) -> None:
    id, properties = document["id"], document["properties"]
    if isinstance(identity := document.get("identity"), dict) and "SystemAssigned" in identity.get(
        "type", ""
    ):
        identity |= {"principalId": types.guid(id), "tenantId": subscription.tenant}
    elif identity is not None and identity.get("type", "None") == "None":
        del document["identity"]
    match types.short(id):
        case "authorization/roleassignments":
            properties["scope"] = ids.parent(id)
        case "authorization/roledefinitions":
            properties["updatedOn"] = properties["createdOn"] = "2026-01-01T00:00:00Z"
        case "containerservice/managedclusters":
            for pool in properties.get("agentPoolProfiles", []):
                if subscription.find(f"{id}/agentPools/{pool['name']}") is None:
                    save(f"{id}/agentPools/{pool['name']}", {"properties": dict(pool)})
        case "storage/storageaccounts":
            document["sku"]["tier"] = document["sku"]["name"].split("_")[0]


def withhold_secrets(shown: Document) -> None:
    shown["properties"].pop("administratorLoginPassword", None)


def status_of_put(id: str, exists: bool) -> int:
    tells_new = types.is_asynchronous(id) or types.is_among(
        id, ("authorization/*", "resources/resourcegroups", "network/*", "managedidentity/*")
    )
    return 201 if (tells_new and not exists) or types.is_among(id, ("eventgrid/*",)) else 200


def accepted(document: Document) -> Document | None:
    """The body of a 202."""
    if types.is_among(document["id"], ("dbfor*",)):
        return {"operation": "Upsert"}
    return document if types.is_among(document["id"], ("compute/*",)) else None


def deleted(document: Document) -> Reply:
    match types.short(document["id"]):
        case "storage/storageaccounts/queueservices/queues":
            return Reply(204)
        case "authorization/roleassignments":
            return Reply(200, document)
    return Reply(200)


def code_for_missing(id: str) -> str:
    named = {"resources/resourcegroups": "ResourceGroup", "authorization/roleassignments": "RoleAssignment"}
    return named.get(types.short(id), "Resource") + "NotFound"
