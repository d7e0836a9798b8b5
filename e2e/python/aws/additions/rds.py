"""RDS: activity streams, role associations, slow creation, and ids and defaults as AWS has them."""

import uuid
from dataclasses import dataclass
from typing import Any

from moto.core.responses import ActionResult, EmptyResult
from moto.rds import exceptions, models, responses

from aws import stalls
from aws.patching import extend


@dataclass
class ActivityStream:
    kms_key_id: str
    mode: str
    starting: stalls.Stall
    state: str = "active"


@extend(models.DBCluster)
class Cluster:
    @property
    def stream(self: Any) -> Any:
        return vars(self).get("_stream")

    @property
    def activity_stream_status(self: Any) -> str:
        if self.stream is None:
            return "stopped"
        return "starting" if self.stream.starting.active else "started"

    @property
    def activity_stream_mode(self: Any) -> Any:
        return self.stream and self.stream.mode

    @property
    def activity_stream_kms_key_id(self: Any) -> Any:
        return self.stream and self.stream.kms_key_id

    @property
    def activity_stream_kinesis_stream_name(self: Any) -> Any:
        return self.stream and f"aws-rds-das-{self.db_cluster_resource_id}"

    @property
    def scaling_configuration_info(self: Any) -> Any:
        """moto reports an empty block where AWS reports none, and the provider plans to remove it."""
        return self.moto_scaling_configuration_info if self.scaling_configuration else None


@extend(models.DBInstance)
class Instance:
    def __init__(self: Any, *arguments: Any, **options: Any) -> None:
        self.moto_init(*arguments, **options)
        self.dbi_resource_id = f"db-{uuid.uuid4().hex[:26].upper()}"
        self.creation = stalls.begin(self.backend.account_id, "InstanceCreation")

    @property
    def status(self: Any) -> Any:
        if hasattr(self, "creation") and self.creation.active:
            return "creating"
        if hasattr(self, "cluster") and self.cluster.activity_stream_status == "starting":
            return "configuring-activity-stream"
        return self.settled_status

    @status.setter
    def status(self: Any, status: str) -> None:
        self.settled_status = status


@extend(models.RDSBackend)
class Backend:
    def delete_db_cluster(self: Any, cluster_identifier: str, snapshot_name: str | None = None) -> Any:
        """A cluster's automated snapshots go with it."""
        cluster = self.moto_delete_db_cluster(cluster_identifier, snapshot_name)
        for name in [it for it in self.cluster_snapshots if it.startswith(f"rds:{cluster_identifier}-")]:
            del self.cluster_snapshots[name]
        return cluster


@extend(models.DBParameterGroup)
class ParameterGroup:
    def update_parameters(self: Any, parameters: Any) -> None:
        self.moto_update_parameters([{**parameter, "Source": "user"} for parameter in parameters])


@dataclass
class RoleAssociation:
    role_arn: str
    feature_name: str | None
    pending: stalls.Stall

    @property
    def status(self) -> str:
        return "PENDING" if self.pending.active else "ACTIVE"


@extend(responses.RDSResponse)
class Actions:
    def start_activity_stream(self: Any) -> Any:
        cluster = self.cluster_expecting_stream("stopped")
        starting = stalls.begin(self.current_account, "ActivityStream")
        cluster._stream = ActivityStream(self.params["KmsKeyId"], self.params["Mode"], starting)
        return ActionResult({**describe_stream(cluster), "Status": "starting", "ApplyImmediately": True})

    def stop_activity_stream(self: Any) -> Any:
        cluster = self.cluster_expecting_stream("started")
        stopping = {**describe_stream(cluster), "Status": "stopping"}
        # moto's snapshots of a cluster share the stream.
        cluster._stream.state = "deleted"
        cluster._stream = None
        return ActionResult(stopping)

    def cluster_expecting_stream(self: Any, status: str) -> Any:
        [cluster] = self.backend.describe_db_clusters(self.params["ResourceArn"])
        if cluster.activity_stream_status != status:
            raise exceptions.InvalidParameterCombination(
                f"Activity Streams feature expected to be {status}, but is {cluster.activity_stream_status}"
            )
        return cluster

    def add_role_to_db_cluster(self: Any) -> Any:
        cluster = self.backend.clusters[self.params["DBClusterIdentifier"]]
        # moto's snapshots of a cluster share its list.
        cluster._associated_roles = list(cluster._associated_roles)
        self.moto_add_role_to_db_cluster()
        roles = cluster.associated_roles
        pending = stalls.begin(self.current_account, "RoleAssociation")
        roles[-1] = RoleAssociation(roles[-1].role_arn, roles[-1].feature_name, pending)
        return EmptyResult()

    def remove_role_from_db_cluster(self: Any) -> Any:
        [cluster] = self.backend.describe_db_clusters(self.params["DBClusterIdentifier"])
        arn = self.params["RoleArn"]
        role = next((role for role in cluster.associated_roles if role.role_arn == arn), None)
        if role is None:
            raise exceptions.RDSClientError("DBClusterRoleNotFound", f"Role ARN {arn} cannot be found.")
        cluster.associated_roles.remove(role)
        return EmptyResult()


def describe_stream(cluster: Any) -> dict[str, str]:
    return {
        "KmsKeyId": cluster.activity_stream_kms_key_id,
        "KinesisStreamName": cluster.activity_stream_kinesis_stream_name,
        "Mode": cluster.activity_stream_mode,
    }
