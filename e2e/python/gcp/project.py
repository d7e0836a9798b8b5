"""What the fake stores for one project, and for the organization that it alone belongs to."""

import time
from dataclasses import dataclass, field
from typing import NamedTuple

from gcp.discovery import Document


class Key(NamedTuple):
    service: str
    name: str


# What one write does. `None` removes a resource.
Changes = dict[Key, Document | None]


@dataclass
class Operation:
    # How it reads while it runs, and after each way of ending.
    running: Document
    succeeded: Document
    failed: Document
    changes: Changes
    outcome: Document | None = None


@dataclass
class Project:
    id: str
    number: str
    resources: dict[Key, Document] = field(default_factory=dict)
    operations: dict[str, Operation] = field(default_factory=dict)
    # The first reply to each request that had a `requestId`.
    replies: dict[tuple[str, str], Document] = field(default_factory=dict)
    # When reads begin to show each resource.
    shown_from: dict[Key, float] = field(default_factory=dict)
    # The resources that have changed since the last census, and what it found in each.
    uncounted: set[Key] = field(default_factory=set)
    counted: dict[Key, set[str]] = field(default_factory=dict)
    stalls_operations: bool = False
    fails_operations: bool = False
    lag_seconds: float = 0

    def commit(self, changes: Changes) -> None:
        self.uncounted.update(changes)
        for key, document in changes.items():
            if document is None:
                self.resources.pop(key, None)
                continue
            if key not in self.resources:
                self.shown_from[key] = time.monotonic() + self.lag_seconds
            self.resources[key] = document

    def shows(self, key: Key) -> bool:
        return key in self.resources and self.shown_from[key] <= time.monotonic()

    def is_taken(self, key: Key) -> bool:
        """An operation holds the name of what it is making."""
        running = (it for it in self.operations.values() if it.outcome is None)
        return key in self.resources or any(it.changes.get(key) for it in running)

    def end(self, operation: Operation) -> None:
        if operation.outcome is None and not self.stalls_operations:
            operation.outcome = operation.failed if self.fails_operations else operation.succeeded
            self.commit({} if self.fails_operations else operation.changes)
