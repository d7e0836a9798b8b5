"""Service accounts, which are named by their addresses, and their keys."""

import base64
import random

from gcp import fields, standard
from gcp.call import Call, last
from gcp.discovery import Document
from gcp.hooks import identifies, serves


@identifies("iam.ServiceAccount")
def address(call: Call, account: Document) -> str:
    email = f"{call.body['accountId']}@{call.project.id}.iam.gserviceaccount.com"
    account.update(name=f"{call.name}/{email}", email=email, projectId=call.project.id)
    account["uniqueId"] = fields.new_number()
    return email


@serves("iam.projects.serviceAccounts.keys.create")
def create_key(call: Call) -> Document:
    """Only this reply has the private half."""
    name = f"{call.name}/{random.randbytes(20).hex()}"
    key = {"name": name, "keyAlgorithm": call.body.get("keyAlgorithm"), "keyType": "USER_MANAGED"}
    key |= {"validAfterTime": fields.now(), "publicKeyData": encoded(f"public half of {last(name)}")}
    return standard.add(call, name, key) | {"privateKeyData": encoded(f"private half of {last(name)}")}


@serves("iam.*.listAttestationRules")
def list_attestation_rules(call: Call) -> Document:
    """No method that adds one is served."""
    call.get(call.name)
    return {}


def encoded(text: str) -> str:
    return base64.b64encode(text.encode()).decode()
