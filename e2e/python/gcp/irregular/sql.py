"""Cloud SQL, whose users are named in the query, and whose certificates by their fingerprints."""

import random

from gcp import fields, operations, standard
from gcp.call import Call, segment_after
from gcp.discovery import Document
from gcp.hooks import completes, serves


@completes("sqladmin.DatabaseInstance", "sqladmin.Database", "sqladmin.SslCert")
def link(call: Call, name: str, document: Document) -> None:
    document["selfLink"] = f"https://sqladmin.googleapis.com/sql/v1beta4/{name}"


@completes("sqladmin.DatabaseInstance")
def complete_instance(call: Call, name: str, instance: Document) -> None:
    instance["connectionName"] = f"{call.project.id}:{instance['region']}:{instance['name']}"
    instance.update(project=call.project.id, instanceType="CLOUD_SQL_INSTANCE", state="RUNNABLE")
    settings = instance.setdefault("settings", {})
    settings["settingsVersion"] = str(int(settings.get("settingsVersion", 0)) + 1)


@completes("sqladmin.User", "sqladmin.Database")
def place(call: Call, name: str, document: Document) -> None:
    document.update(project=call.project.id, instance=segment_after("instances", name))
    document.pop("password", None)


@serves("sql.instances.update")
def update_instance(call: Call) -> Document:
    """It replaces the settings, and leaves whatever else the request lacks."""
    return standard.store(call, call.name, call.get(call.name) | standard.sent(call, "DatabaseInstance"))


@serves("sql.users.update", "sql.users.delete")
def change_user(call: Call) -> Document:
    call.name += f"/{call.query['name']}"
    return standard.delete(call) if call.http_method == "DELETE" else standard.update(call)


@serves("sql.sslCerts.insert")
def create_certificate(call: Call) -> Document:
    """Only this reply has the private key."""
    id, instance = random.randbytes(20).hex(), segment_after("instances", call.name)
    wanted = call.body | {
        "sha1Fingerprint": id,
        "instance": instance,
        "certSerialNumber": fields.new_number(),
    }
    certificate = standard.add(call, f"{call.name}/{id}", wanted | {"cert": f"certificate {id}"})
    client = {"certInfo": certificate, "certPrivateKey": f"private key of {id}"}
    reply = {"clientCert": client, "serverCaCert": {"cert": f"authority of {instance}"}}
    return reply | {"operation": operations.begin(call, certificate)}
