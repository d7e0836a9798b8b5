"""The hosts beside Resource Manager: sign-in, and the data of vaults and storage accounts."""

import base64
import json
import uuid

from arm import types
from arm.message import ApiError, Document, Reply, Request
from arm.subscription import Subscription


def metadata(subscription: Subscription) -> Reply:
    domain = subscription.domain
    authentication = {"audiences": [f"https://arm.{domain}/"], "tenant": "common", "identityProvider": "AAD"}
    return Reply(
        200,
        {
            "name": "AzureCloud",
            "resourceManager": f"https://arm.{domain}/",
            "microsoftGraphResourceId": f"https://graph.{domain}/",
            "authentication": authentication | {"loginEndpoint": f"https://login.{domain}/"},
            "suffixes": {"storage": f"core.{domain}", "keyVaultDns": f"vault.{domain}"},
        },
    )


def token(subscription: Subscription) -> Reply:
    """An unsigned JWT. Whoever asks gets it: the request log shows with what they asked."""
    claims = {"oid": types.guid("caller"), "appid": types.guid("application"), "tid": subscription.tenant}
    encoded = base64.urlsafe_b64encode(json.dumps(claims).encode()).decode().rstrip("=")
    return Reply(200, {"access_token": f"e30.{encoded}.", "token_type": "Bearer", "expires_in": 86400})


def storage(request: Request) -> Reply:
    """Only the settings of an account's services, none of which is turned on."""
    if request.method == "GET" and request.query.get("comp") == "properties":
        return Reply(200, "<StorageServiceProperties></StorageServiceProperties>")
    raise ApiError(501, "NotImplemented", "The fake of Azure does not store a storage account's data.")


def vault(subscription: Subscription, request: Request) -> Reply:
    """Secrets, each with its last version. They are kept as children of their vault."""
    if "authorization" not in request.headers:
        # A client sends its first request with no token and no body, to learn where to sign in.
        place = f'authorization="https://login.{subscription.domain}/{subscription.tenant}"'
        challenge = {"www-authenticate": f'Bearer {place}, resource="https://vault.{subscription.domain}"'}
        return Reply(
            401, {"error": {"code": "Unauthorized", "message": "The request has no token."}}, challenge
        )
    name, parts = request.host.split(".")[0], request.path.strip("/").split("/")
    found = (it for it in subscription.resources.values() if types.short(it["id"]) == "keyvault/vaults")
    owner = next((it for it in found if it["name"] == name), None)
    if owner is None or parts[0] not in ("", "secrets"):
        raise ApiError(404, "NotFound", f"There is no {request.host}{request.path}.")
    if len(parts) < 2:
        return Reply(200, {})
    id = f"{owner['id']}/secrets/{parts[1]}"
    old: Document = (subscription.find(id) or {}).get("properties", {})
    if request.method == "PUT":
        old = {"id": f"https://{request.host}/secrets/{parts[1]}/{uuid.uuid4().hex}", "attributes": {}}
    elif not old:
        raise ApiError(404, "SecretNotFound", f"A secret with the name {parts[1]} was not found.")
    secret = old | request.json()
    if request.method == "DELETE":
        subscription.remove(id)
    elif request.method != "GET":
        subscription.store(id, {"id": id, "name": parts[1], "type": "secret", "properties": secret})
    return Reply(200, secret)
