"""Azure, as the trials need it. Resource Manager answers alike for every type."""

import base64
import json
from typing import Any
from urllib.parse import unquote

from .schema import Values
from .stub import Reply, Request

HOST = "arm.azure.test"
SUBSCRIPTION, TENANT, CLIENT = (f"{digit * 8}-0000-4000-8000-000000000000" for digit in "123")
POLLED = "/operations/probe"
METADATA = {
    "name": "AzureCloud",
    "resourceManager": f"https://{HOST}/",
    "microsoftGraphResourceId": "https://graph.azure.test/",
    "authentication": {
        "loginEndpoint": "https://login.azure.test/",
        "audiences": [f"https://{HOST}/"],
        "tenant": "common",
        "identityProvider": "AAD",
    },
    "suffixes": {"storage": "core.azure.test", "keyVaultDns": "vault.azure.test"},
}


def document(value: Any, status: int = 200) -> Reply:
    return Reply(status, json.dumps(value).encode(), {"content-type": "application/json", "retry-after": "0"})


def error(status: int, code: str) -> Reply:
    return document({"error": {"code": code, "message": "said the stub"}}, status)


def token() -> Reply:
    claims = base64.urlsafe_b64encode(json.dumps({"oid": CLIENT, "appid": CLIENT, "tid": TENANT}).encode())
    return document({"access_token": f"e30.{claims.decode().rstrip('=')}.", "expires_in": 86400})


class Azure:
    name = "azurerm"

    def __init__(self) -> None:
        self.facts = {"subscription_id": SUBSCRIPTION, "tenant_id": TENANT}
        self.settings: Values = self.facts | {
            "client_id": CLIENT,
            "client_secret": "probe",
            "metadata_host": HOST,
            "resource_provider_registrations": "none",
            "use_cli": False,
            "features": [{}],
        }
        self.environment = {"ARM_PROVIDER_ENHANCED_VALIDATION": "false"}

    def meta(self, token: str) -> Values:
        return {}

    def is_write(self, request: Request) -> bool:
        verb = request.path.rsplit("/", 1)[-1].lower()
        is_posted_read = request.method == "POST" and verb.startswith(("list", "check", "get", "token"))
        return request.method not in ("GET", "HEAD") and not is_posted_read

    def is_edit(self, request: Request) -> bool:
        return request.method in ("PUT", "PATCH")

    def present(self, request: Request) -> Reply:
        return self.show(request, {})

    def show(self, request: Request, stored: Values) -> Reply:
        """A success, with a resource that has these fields."""
        path = unquote(request.path)
        if path == "/metadata/endpoints":
            return document(METADATA)
        if path.endswith("/token"):
            return token()
        if path == POLLED:
            return document({"status": "Succeeded"})
        properties = (stored.get("properties") or {}) | {"provisioningState": "Succeeded"}
        named = {"id": path, "name": path.rsplit("/", 1)[-1], "properties": properties}
        reply = document({"location": "westeurope", "nameAvailable": True} | stored | named)
        if self.is_write(request):
            reply.headers["azure-asyncoperation"] = f"https://{HOST}{POLLED}"
        return reply

    def refuse(self, request: Request) -> Reply:
        return self.present(request) if request.path.endswith("/token") else error(418, "Refused")

    def absent(self, request: Request) -> Reply:
        return self.present(request) if request.path.endswith("/token") else error(404, "ResourceNotFound")
