"""Tags that a creating request carries, and the types that the tagging API lists in AWS and not in moto."""

from collections.abc import Iterator
from typing import Any

import xmltodict
from moto.awslambda.models import LambdaBackend
from moto.cognitoidp.models import CognitoIdpUserPool
from moto.core.resource_tagging import TaggedResource
from moto.ec2.models import EC2Backend
from moto.ec2.responses.dhcp_options import DHCPOptions
from moto.eks.models import EKSBackend
from moto.elbv2.models import ELBv2Backend
from moto.glue.models import GlueBackend
from moto.route53resolver.models import Route53ResolverBackend
from moto.s3.responses import S3Response
from moto.ssm.models import SimpleSystemManagerBackend

from aws.patching import extend

# The part of an ARN that names the type, by the prefix of the id.
EC2_TYPES = {"eigw": "egress-only-internet-gateway", "vgw": "vpn-gateway", "vpce": "vpc-endpoint"}


@extend(S3Response)
class Buckets:
    def _bucket_response_put(self: Any, request: Any, name: str, query: dict[str, Any]) -> Any:
        reply = self.moto_bucket_response_put(request, name, query)
        if self.body and not query:
            [configuration] = xmltodict.parse(self.body, force_list=["Tag"]).values()
            tags = ((configuration or {}).get("Tags") or {}).get("Tag", [])
            self.backend.put_bucket_tagging(name, {tag["Key"]: tag["Value"] or "" for tag in tags})
        return reply


@extend(DHCPOptions)
class OptionSets:
    def create_dhcp_options(self: Any) -> Any:
        created = self.moto_create_dhcp_options()
        created.result["DhcpOptions"].add_tags(self._parse_tag_specification().get("dhcp-options", {}))
        return created


@extend(GlueBackend)
class Registries:
    def create_registry(self: Any, name: str, description: Any = None, tags: Any = None) -> Any:
        created = self.moto_create_registry(name, description, tags)
        self.tag_resource(self.registries[name].registry_arn, tags)
        return created


@extend(CognitoIdpUserPool)
class UserPools:
    @property
    def tags(self: Any) -> Any:
        return self.extended_config.get("UserPoolTags")


@extend(Route53ResolverBackend)
class QueryLogs:
    def _matched_arn(self: Any, arn: str) -> None:
        if all(it.arn != arn for it in self.resolver_query_log_configs.values()):
            self.moto_matched_arn(arn)


@extend(EC2Backend)
class Gateways:
    def iter_tagged_resources(self: Any) -> Iterator[TaggedResource]:
        yield from self.moto_iter_tagged_resources()
        for resource, tags in self.tags.items():
            if kind := EC2_TYPES.get(resource.rpartition("-")[0]):
                yield listed(self, "ec2", kind, f"/{resource}", tags)


@extend(EKSBackend)
class NodeGroups:
    """moto changes the tags of clusters alone."""

    def tags_of_part(self: Any, arn: str) -> Any:
        for cluster in self.clusters.values():
            parts = {it.arn: it for it in cluster.nodegroups.values()}
            parts |= {it.fargate_profile_arn: it for it in cluster.fargate_profiles.values()}
            if arn in parts:
                return parts[arn].tags
        return None

    def tag_resource(self: Any, arn: str, tags: dict[str, str]) -> None:
        if (own := self.tags_of_part(arn)) is None:
            self.moto_tag_resource(arn, tags)
        else:
            own.update(tags)

    def untag_resource(self: Any, arn: str, keys: Any) -> None:
        if (own := self.tags_of_part(arn)) is None:
            self.moto_untag_resource(arn, keys)
        else:
            for key in keys if isinstance(keys, list) else [keys]:
                own.pop(key, None)


@extend(ELBv2Backend)
class Listeners:
    def iter_tagged_resources(self: Any) -> Iterator[TaggedResource]:
        yield from self.moto_iter_tagged_resources()
        for balancer in self.load_balancers.values():
            for listener in balancer.listeners.values():
                rules = (("listener-rule", rule.arn) for rule in listener.rules.values())
                for kind, arn in (("listener", listener.arn), *rules):
                    tags = self.tagging_service.get_tag_dict_for_resource(arn)
                    yield TaggedResource(arn, tags, f"elasticloadbalancing:{kind}")


@extend(LambdaBackend)
class Mappings:
    def iter_tagged_resources(self: Any) -> Iterator[TaggedResource]:
        yield from self.moto_iter_tagged_resources()
        for uuid, mapping in self._event_source_mappings.items():
            yield listed(self, "lambda", "event-source-mapping", f":{uuid}", mapping.tags)


@extend(SimpleSystemManagerBackend)
class Windows:
    def iter_tagged_resources(self: Any) -> Iterator[TaggedResource]:
        yield from self.moto_iter_tagged_resources()
        for window in self.windows:
            tags = self._resource_tags["MaintenanceWindow"][window]
            yield listed(self, "ssm", "maintenancewindow", f"/{window}", tags)


def listed(backend: Any, service: str, kind: str, rest: str, tags: Any) -> TaggedResource:
    arn = f"arn:{backend.partition}:{service}:{backend.region_name}:{backend.account_id}:{kind}{rest}"
    return TaggedResource(arn, dict(tags or {}), f"{service}:{kind}")
