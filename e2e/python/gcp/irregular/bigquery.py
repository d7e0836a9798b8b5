"""BigQuery, whose resources carry their ids in a reference."""

from gcp.call import Call
from gcp.discovery import Document
from gcp.hooks import completes, identifies


@identifies("bigquery.Dataset", "bigquery.Table", "bigquery.Routine")
def referenced_id(call: Call, document: Document) -> str:
    noun = call.method.request.lower()
    reference = document[f"{noun}Reference"]
    reference["projectId"] = call.project.id
    return str(reference[f"{noun}Id"])


@completes("bigquery.Dataset", "bigquery.Table")
def link(call: Call, name: str, document: Document) -> None:
    project, *ids = name.split("/")[1::2]
    document["id"] = f"{project}:{'.'.join(ids)}"
    document["selfLink"] = f"https://bigquery.googleapis.com/bigquery/v2/{name}"
    document.setdefault("location", "US")
    if "tableReference" in document:
        document["type"] = "VIEW" if "view" in document else "TABLE"
