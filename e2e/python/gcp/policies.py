"""IAM policies. Each is stored below its resource, and goes with it."""

from gcp import fields, standard
from gcp.call import Call
from gcp.discovery import Document

EMPTY = {"version": 1, "etag": "ACAB"}


def get_policy(call: Call) -> Document:
    return call.find(name_of(call)) or dict(EMPTY)


def set_policy(call: Call) -> Document:
    wanted = call.body.get("policy", call.body)
    standard.check_current(call, "etag", get_policy(call), wanted)
    bindings = [it for it in wanted.get("bindings") or [] if it.get("members")]
    policy = {"version": 1, "bindings": bindings, "auditConfigs": wanted.get("auditConfigs")}
    return call.put(name_of(call), fields.pruned(policy | {"etag": fields.new_etag()}))


def name_of(call: Call) -> str:
    """Compute and Cloud Storage have a last segment where the others have a custom verb."""
    name = call.name.removesuffix(f"/{call.method.verb}").removesuffix("/iam")
    if name != f"projects/{call.project.id}" and call.api.can_create(name):
        call.get(name)
    return f"{name}/iam"
