"""Fields that a service fills in, and that its clients rely on."""

from gcp.call import Call, parent
from gcp.discovery import Document
from gcp.hooks import completes, serves


@completes("logging.LogSink")
def writer_identity(call: Call, name: str, sink: Document) -> None:
    account = f"service-{call.project.number}@gcp-sa-logging.iam.gserviceaccount.com"
    sink["writerIdentity"] = f"serviceAccount:{account}"


@completes("bigqueryconnection.Connection")
def connection_identity(call: Call, name: str, connection: Document) -> None:
    if "cloudResource" in connection:
        account = f"bqcx-{call.project.number}@gcp-sa-bigquery-condel.iam.gserviceaccount.com"
        connection["cloudResource"]["serviceAccountId"] = account


@completes("alloydb.Cluster")
def cluster_type(call: Call, name: str, cluster: Document) -> None:
    cluster["clusterType"] = "SECONDARY" if "secondaryConfig" in cluster else "PRIMARY"


@completes("alloydb.*")
def no_etag(call: Call, name: str, document: Document) -> None:
    """The schema has one, but AlloyDB returns none."""
    document.pop("etag", None)


@serves("apikeys.*.getKeyString")
def key_string(call: Call) -> Document:
    return {"keyString": f"key-{call.get(parent(call.name))['uid']}"}
