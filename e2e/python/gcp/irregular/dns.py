"""Cloud DNS, whose record sets are made and removed by changes to their zone."""

import re

from gcp import errors, fields, listing, standard
from gcp.call import Call, parent
from gcp.discovery import Document
from gcp.hooks import completes, serves

NAME_SERVERS = [f"ns{it}.gcp.test." for it in range(1, 5)]
SOA = f"{NAME_SERVERS[0]} hostmaster.gcp.test. 1 21600 3600 259200 300"


@completes("dns.ManagedZone")
def complete_zone(call: Call, name: str, zone: Document) -> None:
    if not re.fullmatch(r"[a-z][a-z0-9-]{0,62}", zone["name"]):
        raise errors.invalid("entity.managedZone.name", zone["name"])
    if not zone.get("dnsName", "").endswith("."):
        raise errors.invalid("entity.managedZone.dnsName", zone.get("dnsName"))
    zone["nameServers"] = NAME_SERVERS
    zone.setdefault("cloudLoggingConfig", {"kind": "dns#managedZoneCloudLoggingConfig"})
    # The provider sends an empty one for a public zone, and Google does not echo it.
    if zone.setdefault("visibility", "public") == "public":
        zone.pop("privateVisibilityConfig", None)


@serves("dns.managedZones.patch", "dns.managedZones.update")
def update_zone(call: Call) -> Document:
    standard.update(call)
    return {"kind": "dns#operation", "id": fields.new_number(), "type": "UPDATE", "status": "done"}


@serves("dns.managedZones.delete")
def delete_zone(call: Call) -> Document:
    if call.under(f"{call.name}/rrsets"):
        raise errors.ApiError(400, "containerNotEmpty", f"The resource named '{call.name}' is not empty")
    return standard.delete(call)


@serves("dns.resourceRecordSets.list")
def list_record_sets(call: Call) -> Document:
    """Every zone has an NS and an SOA, which are not stored."""
    apex = {"kind": "dns#resourceRecordSet", "name": call.get(parent(call.name))["dnsName"], "ttl": 21600}
    given = [apex | {"type": "NS", "rrdatas": NAME_SERVERS}, apex | {"type": "SOA", "rrdatas": [SOA]}]
    sets = given + [it for it in map(call.find, call.under(call.name)) if it]
    wanted = [it for it in sets if all(call.query.get(key, it[key]) == it[key] for key in ("name", "type"))]
    return listing.page(call, wanted)


@serves("dns.changes.create")
def change(call: Call) -> Document:
    """All or nothing, deletions first. A deletion must match its record set exactly."""
    zone = parent(call.name)
    domain = call.get(zone)["dnsName"]
    for it in call.body.get("deletions") or []:
        if data(call.get(name_of(zone, it))) != data(it):
            raise errors.stale("dns", "entity.change.deletions")
        call.remove(name_of(zone, it))
    for it in call.body.get("additions") or []:
        if not f".{it['name']}".endswith(f".{domain}"):
            raise errors.invalid("entity.change.additions.name", it["name"])
        if call.find(name_of(zone, it)):
            raise errors.already_exists(f"{it['name']} ({it['type']})")
        call.put(name_of(zone, it), it | {"kind": "dns#resourceRecordSet"})
    begun = {"kind": "dns#change", "id": fields.new_number(), "startTime": fields.now(), "status": "pending"}
    return call.body | begun


@serves("dns.changes.get")
def get_change(call: Call) -> Document:
    zone, _, id = call.name.partition("/changes/")
    call.get(zone)
    return {"kind": "dns#change", "id": id, "status": "done"}


def name_of(zone: str, record_set: Document) -> str:
    return f"{zone}/rrsets/{record_set['name']}/{record_set['type']}"


def data(record_set: Document) -> tuple[int, list[str]]:
    return record_set.get("ttl", 0), sorted(record_set.get("rrdatas", []))
