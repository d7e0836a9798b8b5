"""One request, with its view of the project. What it changes is kept aside until it succeeds."""

import copy
from dataclasses import dataclass, field

from gcp import errors
from gcp.discovery import Api, Document, Method
from gcp.project import Changes, Key, Project


@dataclass
class Call:
    project: Project
    api: Api
    method: Method
    http_method: str
    name: str
    query: dict[str, str]
    body: Document
    changes: Changes = field(default_factory=dict)

    def key(self, name: str) -> Key:
        return Key(self.api.service, name)

    def find(self, name: str) -> Document | None:
        """A copy of a resource. Only reads lag."""
        key = self.key(name)
        if self.http_method == "GET" and not self.project.shows(key):
            return None
        return copy.deepcopy(self.changes.get(key, self.project.resources.get(key)))

    def get(self, name: str) -> Document:
        document = self.find(name)
        if document is None:
            raise errors.not_found(name)
        return document

    def put(self, name: str, document: Document) -> Document:
        self.changes[self.key(name)] = document
        return document

    def remove(self, name: str) -> None:
        self.changes[self.key(name)] = None

    def under(self, name: str) -> list[str]:
        """The names of all that is stored below a name, at any depth."""
        keys, service = self.project.resources, self.api.service
        return sorted(it.name for it in keys if it.service == service and it.name.startswith(f"{name}/"))

    def members(self, collection: str) -> list[Document]:
        found = (self.find(it) for it in self.under(collection) if parent(it) == collection)
        return [it for it in found if it is not None]

    @property
    def target(self) -> str:
        """The resource that a write is about, which is the first that it changes."""
        return next((it.name for it in self.changes), self.name)

    def require_ancestors(self, name: str) -> None:
        """Those that cannot be created, such as locations, are always there. So is the project."""
        while name := parent(name):
            if name != f"projects/{self.project.id}" and name.count("/") % 2 and self.api.can_create(name):
                self.get(name)


def parent(name: str) -> str:
    return name.rpartition("/")[0]


def last(name: str) -> str:
    return name.rpartition("/")[2]


def segment_after(word: str, name: str) -> str:
    """The id that follows a collection in a name, or nothing."""
    return f"/{name}".partition(f"/{word}/")[2].partition("/")[0]
