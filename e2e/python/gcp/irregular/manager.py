"""Resource Manager: the project itself, and what must be unique under a parent."""

from urllib.parse import quote

from gcp import errors, standard
from gcp.call import Call, parent
from gcp.discovery import Document
from gcp.hooks import completes, identifies, serves


@serves("cloudresourcemanager.projects.get")
def get_project(call: Call) -> Document:
    id, number = call.project.id, call.project.number
    if call.api.version == "v1":
        return {"projectId": id, "name": id, "projectNumber": number, "lifecycleState": "ACTIVE"}
    return {"projectId": id, "displayName": id, "name": f"projects/{number}", "state": "ACTIVE"}


@serves("cloudresourcemanager.folders.delete")
def delete_folder(call: Call) -> Document:
    """Asking again succeeds, and does nothing."""
    folder = call.get(call.name)
    return folder if standard.is_deleted(folder) else standard.delete(call)


@completes("cloudresourcemanager.Folder", "cloudresourcemanager.TagKey", "cloudresourcemanager.TagValue")
def refuse_namesakes(call: Call, name: str, document: Document) -> None:
    field = "shortName" if "shortName" in document else "displayName"
    for other in call.members(parent(name)):
        is_namesake = all(other[it] == document[it] for it in ("parent", field))
        if is_namesake and other["name"] != name and not standard.is_deleted(other):
            raise errors.already_exists(f"{document['parent']}/{document[field]}")


@identifies("cloudresourcemanager.TagBinding")
def binding_id(call: Call, binding: Document) -> str:
    binding["name"] = f"tagBindings/{quote(binding['parent'], safe='')}/{binding['tagValue']}"
    return f"{binding['parent']}/{binding['tagValue']}"
