"""What one subscription holds, and its operations that have not ended."""

import time
from dataclasses import dataclass, field

from arm import ids
from arm.message import Document

# How long an operation runs.
SECONDS = 0.3


@dataclass
class Operation:
    id: str
    deletes: bool
    ends_at: float = field(default_factory=lambda: time.monotonic() + SECONDS)
    status: str = "InProgress"


@dataclass
class Subscription:
    id: str
    tenant: str
    domain: str
    # By id in lower case.
    resources: dict[str, Document] = field(default_factory=dict)
    operations: dict[str, Operation] = field(default_factory=dict)
    hidden_until: dict[str, float] = field(default_factory=dict)
    lag_seconds: float = 0
    stalls: bool = False
    # How many of the writes that end from now on fail, and whether a create that fails leaves its resource.
    failures: int = 0
    failures_leave: bool = True

    def find(self, id: str) -> Document | None:
        return self.resources.get(id.lower())

    def shows(self, id: str) -> bool:
        return id.lower() in self.resources and self.hidden_until.get(id.lower(), 0) <= time.monotonic()

    def store(self, id: str, document: Document) -> Document:
        if id.lower() not in self.resources:
            self.hidden_until[id.lower()] = time.monotonic() + self.lag_seconds
        self.resources[id.lower()] = document
        return document

    def remove(self, id: str) -> None:
        for key in [it for it in self.resources if f"{it}/".startswith(f"{id.lower()}/")]:
            del self.resources[key]

    def members(self, collection: str) -> list[Document]:
        return [it for key, it in self.resources.items() if key.rsplit("/", 1)[0] == collection.lower()]

    def running(self) -> list[Operation]:
        return [it for it in self.operations.values() if it.status == "InProgress"]

    def is_busy(self, id: str) -> bool:
        return any(ids.top(it.id) == ids.top(id) for it in self.running())

    def end_operations(self) -> None:
        for operation in [it for it in self.running() if not self.stalls and it.ends_at <= time.monotonic()]:
            fails = self.failures > 0 and not operation.deletes
            self.failures -= fails
            operation.status = "Failed" if fails else "Succeeded"
            if operation.deletes or (fails and not self.failures_leave):
                self.remove(operation.id)
            elif document := self.find(operation.id):
                document["properties"]["provisioningState"] = operation.status
