"""Direct access to a subscription, under /_testenv/: its listings, and the switches for its faults."""

from collections.abc import Iterator
from typing import Any

from arm import types
from arm.message import Document
from arm.subscription import Subscription

# The properties by which one resource is attached to another. Each is a resource to a client.
ATTACHMENTS = ("accessPolicies", "natGateway", "networkSecurityGroup", "publicIpAddresses", "routeTable")


def carry_out(subscription: Subscription, verb: str, order: Document) -> Any:
    match verb:
        case "census":
            return list(things(subscription))
        case "list":
            found = (it for it in subscription.resources.values() if it["type"] == order["type"])
            return [{"id": it["id"], "document": it} for it in found]
        case "lag":
            subscription.lag_seconds = order["seconds"]
        case "stall":
            subscription.stalls = order["on"]
        case "fail":
            subscription.failures, subscription.failures_leave = order["count"], order["leave"]
        case "break":
            subscription.resources[order["id"].lower()]["properties"]["provisioningState"] = "Failed"
        case _:
            raise LookupError(verb)
    return None


def things(subscription: Subscription) -> Iterator[str]:
    """Nothing counts that is being deleted, or that is there before anyone has made it."""
    leaving = tuple(f"{it.id.lower()}/" for it in subscription.running() if it.deletes)
    for key, document in subscription.resources.items():
        if not f"{key}/".startswith(leaving) and not types.is_among(key, types.IMPLIED):
            yield key
            for name in ATTACHMENTS:
                value = document["properties"].get(name) or []
                for item in value if isinstance(value, list) else [value]:
                    yield f"{key} {name} {item.get('id') or item.get('objectId')}"
