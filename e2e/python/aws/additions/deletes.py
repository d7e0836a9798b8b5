"""Deletes that moto lacks, and the "not found" that follows them."""

import json
from typing import Any

from moto.athena.models import AthenaBackend
from moto.athena.responses import AthenaResponse
from moto.codedeploy.responses import CodeDeployResponse
from moto.cognitoidp.responses import CognitoIdpResponse
from moto.core.responses import ActionResult, EmptyResult
from moto.ec2.exceptions import EC2ClientError
from moto.ec2.responses.traffic_mirrors import TrafficMirrors
from moto.elasticache.responses import ElastiCacheResponse
from moto.route53resolver.responses import Route53ResolverResponse
from moto.ses.responses import EmailResponse

from aws.errors import found
from aws.patching import extend


@extend(AthenaBackend)
class AthenaReads:
    def get_named_query(self: Any, query: str) -> Any:
        message = f"NamedQuery {query} does not exist"
        return found(self.named_queries.get(query), "InvalidRequestException", message=message)

    def get_data_catalog(self: Any, name: str) -> Any:
        message = f"DataCatalog {name} was not found"
        return found(self.moto_get_data_catalog(name), "InvalidRequestException", message=message)


@extend(AthenaResponse)
class Athena:
    def delete_named_query(self: Any) -> Any:
        self.athena_backend.named_queries.pop(self._get_param("NamedQueryId"), None)
        return EmptyResult()

    def delete_data_catalog(self: Any) -> Any:
        name = self.athena_backend.get_data_catalog(self._get_param("Name"))["Name"]
        del self.athena_backend.data_catalogs[name]
        return EmptyResult()


@extend(CodeDeployResponse)
class CodeDeploy:
    def delete_application(self: Any) -> Any:
        self.codedeploy_backend.applications.pop(self._get_param("applicationName"), None)
        return EmptyResult()


@extend(CognitoIdpResponse)
class Cognito:
    def delete_resource_server(self: Any) -> Any:
        pool, server = self._get_param("UserPoolId"), self._get_param("Identifier")
        self.backend.describe_resource_server(pool, server)
        del self.backend.user_pools[pool].resource_servers[server]
        return EmptyResult()


@extend(TrafficMirrors)
class Mirrors:
    def delete_traffic_mirror_filter(self: Any) -> Any:
        return delete_mirror_part(self, self.ec2_backend.traffic_mirror_filters, "TrafficMirrorFilterId")

    def delete_traffic_mirror_target(self: Any) -> Any:
        return delete_mirror_part(self, self.ec2_backend.traffic_mirror_targets, "TrafficMirrorTargetId")


def delete_mirror_part(response: Any, parts: dict[str, Any], parameter: str) -> Any:
    part = response._get_param(parameter)
    if parts.pop(part, None) is None:
        raise EC2ClientError(f"Invalid{parameter}.NotFound", f"{part} does not exist")
    return ActionResult({parameter: part})


@extend(ElastiCacheResponse)
class ElastiCache:
    def delete_cache_subnet_group(self: Any) -> Any:
        name = self._get_param("CacheSubnetGroupName")
        self.elasticache_backend.describe_cache_subnet_groups(cache_subnet_group_name=name)
        del self.elasticache_backend.cache_subnet_groups[name]
        return EmptyResult()


@extend(Route53ResolverResponse)
class Resolver:
    def delete_resolver_query_log_config(self: Any) -> str:
        backend = self.route53resolver_backend
        config = backend.get_resolver_query_log_config(self._get_param("ResolverQueryLogConfigId"))
        del backend.resolver_query_log_configs[config.id]
        return json.dumps({"ResolverQueryLogConfig": config.description() | {"Status": "DELETING"}})

    def disassociate_resolver_query_log_config(self: Any) -> str:
        backend = self.route53resolver_backend
        config = backend.get_resolver_query_log_config(self._get_param("ResolverQueryLogConfigId"))
        links = backend.resolver_query_log_config_associations
        by_ends = {(it.resolver_query_log_config_id, it.resource_id): it for it in links.values()}
        link = found(by_ends.get((config.id, self._get_param("ResourceId"))), "ResourceNotFoundException")
        del links[link.id]
        config.association_count -= 1
        return json.dumps({"ResolverQueryLogConfigAssociation": link.description() | {"Status": "DELETING"}})


@extend(EmailResponse)
class Ses:
    def delete_receipt_rule(self: Any) -> Any:
        rule_set = self.backend.describe_receipt_rule_set(self._get_param("RuleSetName"))
        rule_set.rules = [it for it in rule_set.rules if it["Name"] != self._get_param("RuleName")]
        return EmptyResult()
