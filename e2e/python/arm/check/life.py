"""Takes one resource of the fake through its whole life."""

import json
from dataclasses import dataclass

from arm import ids
from arm.manager import Manager
from arm.message import ApiError, Document, Reply, Request
from arm.subscription import Subscription

GROUP = "/subscriptions/1/resourceGroups/group"


@dataclass
class Exchange:
    method: str
    reply: Reply

    @property
    def poll_headers(self) -> set[str]:
        """Only in a 202 does `Location` name an operation."""
        names = {"azure-asyncoperation"} | ({"location"} if self.reply.status == 202 else set())
        return names & self.reply.headers.keys()


def id_of(type: str) -> str:
    if type == "Microsoft.Resources/resourceGroups":
        return GROUP
    namespace, *collections = type.split("/")
    return f"{GROUP}/providers/{namespace}" + "".join(f"/{it}/default" for it in collections)


def life(id: str) -> dict[str, Exchange]:
    """The exchange at each step, by the step's name."""
    subscription, steps = Subscription("1", "2", "check.azure.test"), {}
    above = ids.parent(id)
    while above.count("/") > 2:
        subscription.store(above, {"id": above, "type": ids.type_of(above), "properties": {}})
        above = ids.parent(above)
    body = {"sku": {"name": "Standard_LRS"}} if id.endswith("/storageAccounts/default") else {}

    def send(step: str, method: str, headers: dict[str, str] | None = None) -> None:
        steps[step] = exchange(subscription, method, id, headers or {}, body)
        for name in sorted(steps[step].poll_headers)[:1]:
            address = steps[step].reply.headers[name].split("azure.test")[1].split("?")[0]
            steps[f"{step}, polled"] = exchange(subscription, "GET", address, {}, {})
            for operation in subscription.running():
                operation.ends_at = 0
            subscription.end_operations()
            steps[f"{step}, ended"] = exchange(subscription, "GET", address, {}, {})

    send("create", "PUT")
    send("read", "GET")
    send("overwrite", "PUT")
    send("create if absent", "PUT", {"if-none-match": "*"})
    send("patch", "PATCH")
    send("delete", "DELETE")
    send("read again", "GET")
    subscription.remove(GROUP)
    send("read without the group", "GET")
    send("delete without the group", "DELETE")
    return steps


def exchange(
    subscription: Subscription, method: str, path: str, headers: dict[str, str], body: Document
) -> Exchange:
    request = Request(method, f"arm.{subscription.domain}", path, {}, headers, json.dumps(body).encode())
    try:
        return Exchange(method, Manager(subscription, request).answer())
    except ApiError as error:
        return Exchange(method, error.reply)
