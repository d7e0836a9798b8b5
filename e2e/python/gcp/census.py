"""What a project holds, counted from the fake's own storage."""

from collections.abc import Iterator

from gcp import standard
from gcp.discovery import Document
from gcp.project import Key, Project

# Lists within a Compute resource whose items are resources to a client, and the field that tells them apart.
PARTS = {
    "associations": "name",
    "bgpPeers": "name",
    "interfaces": "name",
    "nats": "name",
    "peerings": "name",
    "rules": "priority",
}


def changes(project: Project) -> dict[str, list[str]]:
    """The things that are new since the last count, and those that are no more."""
    made: list[str] = []
    gone: list[str] = []
    while project.uncounted:
        key = project.uncounted.pop()
        before, after = project.counted.get(key, set()), set(things(key, project.resources.get(key)))
        project.counted[key] = after
        made += after - before
        gone += before - after
    return {"made": made, "gone": gone}


def things(key: Key, document: Document | None) -> Iterator[str]:
    if document is None or standard.is_deleted(document):
        return
    name = f"{key.service} {key.name}"
    if key.name.endswith("/iam"):
        bindings = document.get("bindings", [])
        yield from (f"{name} {it['role']} {member}" for it in bindings for member in it["members"])
        yield from (f"{name} audit {it['service']}" for it in document.get("auditConfigs", []))
        return
    yield name
    for part, id in PARTS.items() if key.service == "compute" else ():
        yield from (f"{name} {part} {it[id]}" for it in document.get(part, []) if id in it)
