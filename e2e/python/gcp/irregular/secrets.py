"""Secret Manager, whose versions are added and destroyed by methods of their own."""

from gcp import errors, naming, standard
from gcp.call import Call
from gcp.discovery import Document
from gcp.hooks import serves


@serves("secretmanager.*.addVersion")
def add_version(call: Call) -> Document:
    name = f"{call.name}/versions/{len(call.under(f'{call.name}/versions')) + 1}"
    return without_payload(standard.add(call, name, {"name": naming.shown(call, name)} | call.body))


@serves("secretmanager.*.versions.get")
def get_version(call: Call) -> Document:
    return without_payload(call.get(call.name))


@serves("secretmanager.*.versions.access")
def access(call: Call) -> Document:
    version = call.get(call.name)
    if version["state"] != "ENABLED":
        raise errors.ApiError(400, "failedPrecondition", f"{version['name']} is in {version['state']} state.")
    return {"name": version["name"], "payload": version["payload"]}


@serves(
    "secretmanager.*.versions.enable", "secretmanager.*.versions.disable", "secretmanager.*.versions.destroy"
)
def change_state(call: Call) -> Document:
    version = call.get(call.name)
    if standard.is_deleted(version):
        raise errors.ApiError(400, "failedPrecondition", f"{version['name']} is in DESTROYED state.")
    state = {"enable": "ENABLED", "disable": "DISABLED", "destroy": "DESTROYED"}[call.method.verb]
    return without_payload(standard.store(call, call.name, version | {"state": state}))


def without_payload(version: Document) -> Document:
    return {name: it for name, it in version.items() if name != "payload"}
