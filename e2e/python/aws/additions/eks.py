"""What a cluster needs: an issuer and a certificate of its own, and the policies that AWS manages."""

import base64
import json
import uuid
from functools import cache
from typing import Any

from moto.eks.models import Cluster
from moto.iam.aws_managed_policies import aws_managed_policies_data
from moto.iam.models import AWSManagedPolicy, IAMBackend

from aws.patching import extend


@extend(Cluster)
class OwnIssuer:
    def __init__(self: Any, *arguments: Any, **named: Any) -> None:
        self.moto_init(*arguments, **named)
        issuer, serial = self.identity["oidc"]["issuer"], uuid.uuid4().hex.upper()
        self.identity = {"oidc": {"issuer": f"{issuer.rpartition('/')[0]}/{serial}"}}
        certificate = f"-----BEGIN CERTIFICATE-----\n{serial}\n-----END CERTIFICATE-----\n"
        self.certificate_authority = {"data": base64.b64encode(certificate.encode()).decode()}


@cache
def managed_policies() -> Any:
    return json.loads(aws_managed_policies_data)


@extend(IAMBackend)
class ManagedPolicies:
    def attach_role_policy(self: Any, policy_arn: str, role_name: str) -> None:
        """Each is loaded when it is first attached, because there are over a thousand."""
        name = policy_arn.rpartition("/")[2]
        if ":iam::aws:" in policy_arn and name in managed_policies():
            policy = AWSManagedPolicy.from_data(
                name, self.account_id, self.region_name, managed_policies()[name]
            )
            self.managed_policies.setdefault(policy.arn, policy)
        self.moto_attach_role_policy(policy_arn, role_name)
