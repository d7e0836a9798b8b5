"""Count what an account holds by walking moto's own state, which works for any kind of resource.

A thing is one of moto's objects, or a value that a write put into an object that was there before.
"""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from enum import Enum
from functools import cache
from types import NoneType
from typing import Any

from moto.awslambda.models import Layer
from moto.core.base_backend import AccountSpecificBackend, BaseBackend
from moto.ec2.models.instances import Reservation
from moto.ec2.models.managed_prefixes import ManagedPrefixList
from moto.iam.models import AWSManagedPolicy
from moto.identitystore.models import IdentityStoreData
from moto.logs.models import LogGroup
from moto.rds.models import DBParameterGroup
from moto.utilities.utils import CaseInsensitiveDict

from aws.patching import extend

# Fields that hold no resource: tags, which moto keeps after their resource, clocks, counters and histories.
IGNORED = re.compile(
    r"^_?(resource_)?tag(s|ger|ging_service)$|modif|updated|_time$|_date$|counter|revision|etag|history"
    r"|^events$|^rr_changes$|_ips$|_insert_order$|^_?idempotency_tokens$|^caller_references$|^delegation_sets$"
    r"|^load_balancer_arns$|^lambda_event_source_mappings$|_messages$|^sent_notifications$"
    r"|^operations$|^valid_resource_types$|^deleted_stacks$"
)
# AWS goes on showing some resources for a while after they are deleted.
ENDED = {
    "deleted",
    "deleting",
    "delete-complete",
    "terminated",
    "disassociated",
    "inactive",
    "pendingdeletion",
    "released",
    "canceled",
    "deprecated",
}
STATES = ("state", "status", "key_state", "_state", "_status")

# What moto makes with the first resource that it holds, and keeps after the last. Only these fields count.
SHELVES = {Layer: ["layer_versions"], IdentityStoreData: ["groups", "users", "group_memberships"]}

Key = tuple[int, str]


class Holdings:
    """One backend, as it was last seen."""

    serials = itertools.count()

    def __init__(self, backend: BaseBackend) -> None:
        self.backend = backend
        self.service = type(backend).__module__.split(".")[1]
        # The objects are kept, so that no other can get the id of one.
        self.found = self.walk()
        self.names: dict[Key, str] = {}

    def update(self) -> tuple[list[str], list[str]]:
        before, self.found = self.found, self.walk()
        gone = [self.names.pop(key) for key in list(self.names) if key not in self.found]
        made = [
            key for key, (_, holder) in self.found.items() if key not in before and (holder, "") in before
        ]
        for key in made:
            kind = type(self.found[key][0]).__name__
            self.names[key] = f"{self.service} {kind}{key[1][:120]} #{next(self.serials)}"
        return [self.names[key] for key in made], gone

    def walk(self) -> dict[Key, tuple[Any, int]]:
        """Each object and each value in one, with the object that it is or is in, and its holder's id."""
        found: dict[Key, tuple[Any, int]] = {(id(self.backend), ""): (self.backend, 0)}
        queue: list[Any] = [self.backend]
        for holder in queue:
            for path, value in contents(holder):
                is_object = is_model(value.__class__, self.service)
                if is_object and (has_ended(value) or is_the_services(value)):
                    continue
                found[id(holder), path] = (holder, id(holder))
                if is_object and (id(value), "") not in found:
                    found[id(value), ""] = (value, id(holder))
                    queue.append(value)
        return found


@cache
def is_model(kind: type, service: str) -> bool:
    ours = kind.__module__.startswith((f"moto.{service}.", "aws."))
    return ours and not issubclass(kind, BaseBackend | Enum | dict | list | str)


@cache
def is_ignored(field: str) -> bool:
    return IGNORED.search(field) is not None


def is_the_services(model: Any) -> bool:
    """RDS makes an engine's default parameter group when it is first needed, and Lambda a log group."""
    if isinstance(model, AWSManagedPolicy):
        return True
    if isinstance(model, LogGroup):
        return str(model.name).startswith("/aws/lambda/")
    return isinstance(model, DBParameterGroup) and model.name.startswith("default.")


def has_ended(model: Any) -> bool:
    fields = getattr(model, "__dict__", {})
    if isinstance(model, Reservation):
        return all(map(has_ended, model.instances))
    states = (fields.get(name) for name in STATES)
    return any(map(fields.get, ("deleted_date", "deletion_date"))) or any(
        str(getattr(state, "name", getattr(state, "code", state))).lower() in ENDED
        for state in states
        if state
    )


def contents(holder: Any) -> Iterator[tuple[str, Any]]:
    """The values in an object's fields, through any dicts and lists, each with a path that outlasts edits."""
    fields = getattr(holder, "__dict__", {})
    if isinstance(holder, ManagedPrefixList):
        # Its earlier versions are history.
        fields = {**fields, "entries": holder.entries.get(holder.version)}
    pending = [(f".{name}", value) for name, value in fields.items() if not is_ignored(name)]
    for path, value in pending:
        if isinstance(value, dict) and dict.get(value, "cidr_block_state", {}).get("state") in ENDED:
            continue
        if type(value) in SHELVES:
            pending += ((f"{path}.{name}", getattr(value, name)) for name in SHELVES[type(value)])
        elif isinstance(value, dict | CaseInsensitiveDict):
            pending += ((f"{path}[{key}]", item) for key, item in value.items())
        elif isinstance(value, list | set | tuple):
            pending += ((f"{path}[{label(item)}]", item) for item in value)
        elif not isinstance(value, NoneType | datetime) and (not isinstance(value, bool | str) or value):
            yield path, value


def label(item: Any) -> str:
    return str(item) if isinstance(item, str | int | dict | tuple) else str(id(item))


_HOLDINGS: dict[int, Holdings] = {}
_TOUCHED: dict[str, dict[int, Holdings]] = defaultdict(dict)
_WATCHED: list[str | None] = [None]


@contextmanager
def watching(account: str | None) -> Iterator[None]:
    """Note which backends a request uses, so that only those need be walked after it."""
    _WATCHED[0] = account
    try:
        yield
    finally:
        _WATCHED[0] = None


@extend(AccountSpecificBackend)
class Watched:
    def __getitem__(self: Any, region: str) -> Any:
        backend = self.moto_getitem(region)
        if self.account_id == _WATCHED[0]:
            # Some backends keep another, and change it without asking for it again.
            for used in (backend, *(it for it in vars(backend).values() if isinstance(it, BaseBackend))):
                if id(used) not in _HOLDINGS:
                    _HOLDINGS[id(used)] = Holdings(used)
                _TOUCHED[self.account_id][id(used)] = _HOLDINGS[id(used)]
        return backend


def changes(account: str) -> dict[str, list[str]]:
    """What the account's watched requests have made and removed since the last call."""
    updates = [holdings.update() for holdings in _TOUCHED.pop(account, {}).values()]
    return {
        "made": [thing for made, _ in updates for thing in made],
        "gone": [thing for _, gone in updates for thing in gone],
    }
