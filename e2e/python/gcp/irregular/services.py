"""Service Usage: which APIs a project has enabled."""

from gcp import errors, listing
from gcp.call import Call, last
from gcp.discovery import Document
from gcp.hooks import serves
from gcp.project import Changes, Key, Project

# Every other API answers whether or not it was enabled, so that an example needs only what it refers to.
MUST_BE_ENABLED = {"dns": "Cloud DNS API"}


def require_enabled(project: Project, service: str) -> None:
    if service in MUST_BE_ENABLED and key(project, f"{service}.googleapis.com") not in project.resources:
        message = f"{MUST_BE_ENABLED[service]} has not been used in this project before or it is disabled."
        raise errors.ApiError(403, "accessNotConfigured", message)


def key(project: Project, service: str) -> Key:
    return Key("serviceusage", f"projects/{project.id}/services/{service}")


def described(project: Project, service: str, state: str) -> Document:
    parent = f"projects/{project.number}"
    return {
        "name": f"{parent}/services/{service}",
        "parent": parent,
        "config": {"name": service},
        "state": state,
    }


def enabling(project: Project, *services: str) -> Changes:
    return {key(project, it): described(project, it, "ENABLED") for it in services}


@serves("serviceusage.services.get")
def get(call: Call) -> Document:
    return call.find(call.name) or described(call.project, last(call.name), "DISABLED")


@serves("serviceusage.services.list")
def list_(call: Call) -> Document:
    return listing.page(call, call.members(call.name))


@serves("serviceusage.services.enable", "serviceusage.services.batchEnable")
def enable(call: Call) -> Document:
    call.changes |= enabling(call.project, *call.body.get("serviceIds", [last(call.name)]))
    return {}


@serves("serviceusage.services.disable")
def disable(call: Call) -> Document:
    call.remove(call.name)
    return {}
