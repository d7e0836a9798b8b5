"""Google Kubernetes Engine, whose clusters show their node pools."""

import base64

from gcp import fields, standard
from gcp.call import Call, segment_after
from gcp.discovery import Document
from gcp.hooks import completes, serves

VERSION = "1.34.1-gke.100"
CERTIFICATE = base64.b64encode(b"-----BEGIN CERTIFICATE-----\n").decode()


@completes("container.Cluster")
def complete_cluster(call: Call, name: str, cluster: Document) -> None:
    location = segment_after("locations", name)
    cluster.update(location=location, zone=location, endpoint="203.0.113.20")
    cluster.update(currentMasterVersion=VERSION, currentNodeVersion=VERSION)
    cluster.setdefault("legacyAbac", {})
    cluster.setdefault("masterAuth", {})["clusterCaCertificate"] = CERTIFICATE
    network = {it: cluster.get(it, "default") for it in ("network", "subnetwork")}
    cluster["networkConfig"] = network | cluster.get("networkConfig", {})


@completes("container.NodePool")
def complete_node_pool(call: Call, name: str, pool: Document) -> None:
    pool.setdefault("version", VERSION)
    pool.setdefault("management", {"autoRepair": True, "autoUpgrade": True})


@serves("container.projects.locations.clusters.get")
def get_cluster(call: Call) -> Document:
    return call.get(call.name) | {"nodePools": call.members(f"{call.name}/nodePools")}


@serves("container.projects.locations.clusters.setResourceLabels")
def set_labels(call: Call) -> Document:
    cluster = call.get(call.name)
    standard.check_current(call, "labelFingerprint", cluster, call.body)
    labels = {"resourceLabels": call.body.get("resourceLabels"), "labelFingerprint": fields.new_etag()}
    return standard.store(call, call.name, cluster | labels)
