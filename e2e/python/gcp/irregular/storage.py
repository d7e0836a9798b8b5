"""Cloud Storage's buckets, folders and HMAC keys."""

import random

from gcp import errors, standard
from gcp.call import Call, last, segment_after
from gcp.discovery import Document
from gcp.hooks import completes, identifies, serves


@completes("storage.*")
def link(call: Call, name: str, document: Document) -> None:
    document["selfLink"] = f"https://www.googleapis.com/storage/v1/{name}"


@completes("storage.Bucket")
def complete_bucket(call: Call, name: str, bucket: Document) -> None:
    bucket.update(
        id=last(name), projectNumber=call.project.number, location=bucket.get("location", "US").upper()
    )
    bucket["metageneration"] = str(int(bucket.get("metageneration", 0)) + 1)
    bucket.setdefault("storageClass", "STANDARD")


@identifies("storage.ManagedFolder")
def folder_id(call: Call, folder: Document) -> str:
    folder.update(bucket=segment_after("b", call.name), metageneration="1")
    return str(folder["name"])


@serves("storage.projects.hmacKeys.create")
def create_hmac_key(call: Call) -> Document:
    """Only this reply has the secret."""
    id = f"GOOG{random.randbytes(12).hex().upper()}"
    key = {"accessId": id, "id": f"{call.project.id}/{id}", "projectId": call.project.id, "state": "ACTIVE"}
    key["serviceAccountEmail"] = call.query["serviceAccountEmail"]
    metadata = standard.add(call, f"{call.name}/{id}", key)
    return {"kind": "storage#hmacKey", "metadata": metadata, "secret": random.randbytes(20).hex()}


@serves("storage.projects.hmacKeys.update")
def update_hmac_key(call: Call) -> Document:
    key = call.get(call.name)
    standard.check_current(call, "etag", key, call.body)
    return standard.store(call, call.name, key | {"state": call.body["state"]})


@serves("storage.projects.hmacKeys.delete")
def delete_hmac_key(call: Call) -> Document:
    key = call.get(call.name)
    if key["state"] != "INACTIVE":
        raise errors.ApiError(400, "invalid", f"Cannot delete keys in '{key['state']}' state.")
    standard.store(call, call.name, key | {"state": "DELETED"})
    return {}
