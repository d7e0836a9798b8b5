"""Deletes that succeed in moto and leave something, most often because it expects a name and gets an ARN."""

from typing import Any

from moto.backup.models import BackupBackend
from moto.cloudtrail.models import CloudTrailBackend
from moto.codebuild.models import CodeBuildBackend
from moto.cognitoidentity.models import CognitoIdentityBackend
from moto.organizations.models import OrganizationsBackend
from moto.route53.models import route53_backends
from moto.s3vectors.responses import S3VectorsResponse
from moto.servicediscovery.models import ServiceDiscoveryBackend

from aws.errors import found
from aws.patching import extend


@extend(CloudTrailBackend)
class Trails:
    def delete_trail(self: Any, name: str) -> None:
        self.moto_delete_trail(self.get_trail(name).trail_name)


@extend(BackupBackend)
class Plans:
    def get_backup_plan(self: Any, backup_plan_id: str, version_id: str | None) -> Any:
        plan = self.moto_get_backup_plan(backup_plan_id, version_id)
        found(version_id or not plan.deletion_date, "ResourceNotFoundException")
        return plan


@extend(CodeBuildBackend)
class Projects:
    def delete_project(self: Any, name: str) -> None:
        self.moto_delete_project(name.rpartition("/")[2])


@extend(S3VectorsResponse)
class VectorBuckets:
    def delete_vector_bucket(self: Any) -> str:
        name, arn = self._get_param("vectorBucketName"), self._get_param("vectorBucketArn")
        backend = self.s3vectors_backend
        backend.delete_vector_bucket(backend.get_vector_bucket(name, arn).vector_bucket_name)
        return "{}"


@extend(CognitoIdentityBackend)
class IdentityPools:
    def delete_identity_pool(self: Any, identity_pool_id: str) -> None:
        self.moto_delete_identity_pool(identity_pool_id)
        self.pools_identities.pop(identity_pool_id, None)


@extend(OrganizationsBackend)
class Units:
    def delete_organizational_unit(self: Any, **request: Any) -> None:
        unit = self.get_organizational_unit_by_id(request["OrganizationalUnitId"])
        self.moto_delete_organizational_unit(**request)
        for policy in self.policies:
            policy.attachments = [it for it in policy.attachments if it is not unit]


@extend(ServiceDiscoveryBackend)
class Namespaces:
    def delete_namespace(self: Any, namespace_id: str) -> Any:
        zone = (self.get_namespace(namespace_id).dns_properties or {}).get("HostedZoneId", "")
        route53_backends[self.account_id][self.partition].zones.pop(zone.removeprefix("/hostedzone/"), None)
        return self.moto_delete_namespace(namespace_id)
