"""Compute Engine: its links, and the methods that change one part of a resource."""

from typing import Any

from gcp import errors, fields, standard
from gcp.call import Call, last, parent
from gcp.discovery import Document
from gcp.hooks import completes, identifies, serves

ROOT = "https://www.googleapis.com/compute/v1/"


@completes("compute.*")
def link(call: Call, name: str, document: Document) -> None:
    document.update(with_full_links(document), selfLink=ROOT + name)
    scope = parent(parent(name))
    document.update({it: ROOT + scope for it in ("region", "zone") if last(parent(scope)) == f"{it}s"})


def with_full_links(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: with_full_links(it) for name, it in value.items()}
    if isinstance(value, list):
        return [with_full_links(it) for it in value]
    is_link = isinstance(value, str) and value.startswith("projects/") and "/locations/" not in value
    return ROOT + value if is_link else value


@identifies("compute.FirewallPolicy")
def policy_id(call: Call, policy: Document) -> str:
    """One that belongs to a folder or an organization is named by a number."""
    if "parentId" in call.query:
        policy.update(name=fields.new_number(), parent=call.query["parentId"])
    return str(policy["name"])


@completes("compute.FirewallPolicy")
def number_policy(call: Call, name: str, policy: Document) -> None:
    if "parent" in policy:
        policy["id"] = policy["name"]


@serves("compute.zones.get")
def get_zone(call: Call) -> Document:
    return {"kind": "compute#zone", "name": last(call.name), "status": "UP", "selfLink": ROOT + call.name}


@serves("compute.*.get", "compute.*.delete")
def by_name_or_number(call: Call) -> Document:
    if last(call.name).isdigit():
        numbered = [it for it in call.members(parent(call.name)) if it["id"] == last(call.name)]
        call.name = numbered[0]["selfLink"].removeprefix(ROOT) if numbered else call.name
    return standard.get(call) if call.http_method == "GET" else standard.delete(call)


@serves("compute.*.setLabels")
def set_labels(call: Call) -> Document:
    stored = call.get(parent(call.name))
    standard.check_current(call, "labelFingerprint", stored, call.body)
    labels = {"labels": call.body.get("labels") or {}, "labelFingerprint": fields.new_etag()}
    return call.put(parent(call.name), stored | labels)


@serves("compute.instances.setTags")
def set_tags(call: Call) -> Document:
    tags = {"items": call.body.get("items"), "fingerprint": fields.new_etag()}
    return standard.store(call, parent(call.name), call.get(parent(call.name)) | {"tags": tags})


@serves("compute.disks.createSnapshot")
def create_snapshot(call: Call) -> Document:
    disk, snapshot = call.get(parent(call.name)), standard.sent(call, "Snapshot")
    name = f"projects/{call.project.id}/global/snapshots/{snapshot['name']}"
    call.put(parent(call.name), disk)
    return standard.add(call, name, snapshot | {"sourceDisk": disk["selfLink"]})


@serves("compute.instanceGroups.listInstances")
def list_instances(call: Call) -> Document:
    """No method that adds one is served."""
    call.get(parent(call.name))
    return {}


@serves("compute.*.addRule")
def add_rule(call: Call) -> Document:
    return add_part(call, "rules", "priority", standard.sent(call, call.method.request))


@serves("compute.*.getRule")
def get_rule(call: Call) -> Document:
    return part(call.get(parent(call.name)), "rules", "priority", call.query.get("priority", "0"))


@serves("compute.*.patchRule")
def patch_rule(call: Call) -> Document:
    policy = call.get(parent(call.name))
    part(policy, "rules", "priority", call.query["priority"]).update(standard.sent(call, call.method.request))
    return standard.store(call, parent(call.name), policy)


@serves("compute.*.removeRule")
def remove_rule(call: Call) -> Document:
    return remove_part(call, "rules", "priority", call.query["priority"])


@serves("compute.networks.addPeering")
def add_peering(call: Call) -> Document:
    return add_part(call, "peerings", "name", call.body["networkPeering"] | {"state": "INACTIVE"})


@serves("compute.networks.removePeering")
def remove_peering(call: Call) -> Document:
    return remove_part(call, "peerings", "name", call.body["name"])


def part(whole: Document, parts: str, key: str, id: str) -> Document:
    found: list[Document] = [it for it in whole.get(parts, []) if str(it[key]) == id]
    if not found:
        what = f"a rule at priority {id}" if parts == "rules" else f"{parts} named {id}"
        message = f"Invalid value for field '{key}': '{id}'. {whole['name']} does not contain {what}."
        raise errors.ApiError(400, "invalid", message)
    return found[0]


def add_part(call: Call, parts: str, key: str, new: Document) -> Document:
    whole = call.get(parent(call.name))
    if any(it[key] == new[key] for it in whole.setdefault(parts, [])):
        raise errors.ApiError(400, "invalid", f"Cannot have {parts} with the same {key}: {new[key]}")
    whole[parts].append(new)
    return standard.store(call, parent(call.name), whole)


def remove_part(call: Call, parts: str, key: str, id: str) -> Document:
    whole = call.get(parent(call.name))
    gone = part(whole, parts, key, id)
    whole[parts].remove(gone)
    return standard.store(call, parent(call.name), whole)
