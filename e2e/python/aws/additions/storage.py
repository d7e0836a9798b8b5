"""S3 and EFS: slow access logs, ACLs that are put again, and deleting a file system's policy."""

from typing import Any

from moto.efs.responses import EFSResponse
from moto.s3.models import FakeBucket, S3Backend

from aws.patching import extend


@extend(S3Backend)
class AccessLogs:
    def log_incoming_request(self: Any, *_: Any) -> None:
        """S3 delivers them after hours, and moto at once."""


@extend(FakeBucket)
class Acls:
    def set_acl(self: Any, acl: Any) -> None:
        """A bucket has one ACL for life. moto swaps in a new object, which the census cannot follow."""
        if acl is None or getattr(self, "acl", None) is None:
            self.moto_set_acl(acl)
        else:
            self.acl.grants = acl.grants


@extend(EFSResponse)
class Policies:
    def delete_file_system_policy(self: Any) -> str:
        self.efs_backend.file_systems_by_id[self._get_param("FileSystemId")].file_system_policy = None
        return ""
