"""Direct access to a project, under /_testenv/: its listings, and the switches for its faults."""

from fnmatch import fnmatchcase
from typing import Any

from gcp import census, standard
from gcp.discovery import Document
from gcp.irregular import services
from gcp.project import Project


def carry_out(project: Project, verb: str, order: Document) -> Any:
    match verb:
        case "census":
            return census.changes(project)
        case "list":
            return listed(project, order["service"], order["names"])
        case "enable":
            project.commit(services.enabling(project, order["service"]))
        case "lag":
            project.lag_seconds = order["seconds"]
        case "fail":
            project.fails_operations = order["on"]
        case "stall":
            project.stalls_operations = order["on"]
            for operation in project.operations.values():
                project.end(operation)
        case _:
            raise LookupError(verb)
    return None


def listed(project: Project, service: str, pattern: str) -> list[Document]:
    """Each `*` in the pattern is one segment."""
    return [
        {"id": key.name, "document": document}
        for key, document in project.resources.items()
        if key.service == service and key.name.count("/") == pattern.count("/")
        if fnmatchcase(key.name, pattern) and not standard.is_deleted(document)
    ]
