"""Consul, as far as it takes to see what a create or a delete sends."""

import re

from .google import document
from .sample import ASSIGNED
from .schema import Values
from .stub import Reply, Request

LISTS = re.compile(r"/v1/(kv/|catalog/(service/|nodes|datacenters)|health/|operator/area)")


class Consul:
    name = "consul"

    def __init__(self) -> None:
        self.facts = {"datacenter": "probe"}
        self.settings: Values = self.facts | {"address": "consul.test:8500", "token": "probe"}
        self.environment: dict[str, str] = {}

    def meta(self, token: str) -> Values:
        return {}

    def is_write(self, request: Request) -> bool:
        return request.method != "GET"

    def is_edit(self, request: Request) -> bool:
        """Consul also creates and deregisters with PUT."""
        return request.method == "PUT" and bool(re.search(rf"(/configuration|{ASSIGNED})$", request.path))

    def present(self, request: Request) -> Reply:
        one = {"ID": ASSIGNED, "AccessorID": ASSIGNED, "Name": ASSIGNED}
        reply = document([one] if request.method == "GET" and LISTS.match(request.path) else one)
        reply.headers |= {"x-consul-index": "1", "x-consul-lastcontact": "0"}
        return reply

    def refuse(self, request: Request) -> Reply:
        return Reply(418, b"refused by the stub")
