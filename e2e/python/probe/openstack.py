"""OpenStack, as far as it takes to see what a create or a delete sends."""

import re

from .google import document
from .sample import ASSIGNED
from .schema import Values
from .stub import Reply, Request

REGION = "probe"
SERVICES = {
    "compute": "v2.1",
    "container-infra": "v1",
    "database": "v1.0",
    "dns": "",
    "identity": "v3",
    "image": "",
    "key-manager": "",
    "load-balancer": "",
    "network": "",
    "object-store": "v1",
    "orchestration": "v1",
    "sharev2": "v2",
    "volume": "v1",
    "volumev2": "v2",
    "volumev3": "v3",
}


def token() -> Reply:
    def service(kind: str, version: str) -> Values:
        endpoint = {"interface": "public", "region": REGION, "url": f"http://{kind}.openstack.test/{version}"}
        return {"type": kind, "endpoints": [endpoint]}

    catalog = [service(kind, version) for kind, version in SERVICES.items()]
    who = {"id": "probe", "name": "probe"}
    reply = document({"token": {"catalog": catalog, "project": who, "user": who}}, 201)
    reply.headers["x-subject-token"] = "probe"
    return reply


class OpenStack:
    name = "openstack"

    def __init__(self) -> None:
        self.facts = {"project_id": "probe", "region": REGION}
        self.settings: Values = {
            "auth_url": "http://identity.openstack.test/v3",
            "region": REGION,
            "user_name": "probe",
            "password": "probe",
            "tenant_id": "probe",
            "delayed_auth": False,
        }
        self.environment: dict[str, str] = {}

    def meta(self, token: str) -> Values:
        return {}

    def is_write(self, request: Request) -> bool:
        return request.method not in ("GET", "HEAD") and not request.path.endswith("/auth/tokens")

    def is_edit(self, request: Request) -> bool:
        return request.method in ("PUT", "PATCH") and not re.search("/(add|remove)_", request.path)

    def present(self, request: Request) -> Reply:
        """A resource comes wrapped in the singular of its collection, so each part of the path is offered."""
        if request.path.endswith("/auth/tokens"):
            return token()
        one = {"id": ASSIGNED, "status": "ACTIVE", "provisioning_status": "ACTIVE"}
        words = [it.removeprefix("os-").replace("-", "_") for it in request.path.split("/") if it]
        singulars = {re.sub("s$", "", re.sub("ies$", "y", it)): one for it in words if it.endswith("s")}
        status = {"POST": 201, "DELETE": 202}.get(request.method, 200)
        return document(one | singulars | {it: [one] for it in words[-1:] if it.endswith("s")}, status)

    def refuse(self, request: Request) -> Reply:
        return document({"message": "refused by the stub"}, 418)
