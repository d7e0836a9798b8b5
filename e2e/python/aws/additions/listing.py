"""The tagging API, for all that moto holds with an ARN and tags. Its own lists only some types.

It serves the services in catalog/aws/tagged.tsv, which are those that AWS's is known to list.
"""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from moto.core.base_backend import BackendDict
from moto.core.resource_tagging import (
    TaggedResource,
    iter_taggable_backends,
    make_tag_matcher,
    match_resource_type,
)
from moto.ec2.models import EC2Backend
from moto.resourcegroupstaggingapi import models
from moto.utilities.tagging_service import TaggingService

from aws import census
from aws.patching import extend

TABLE = Path(__file__).parents[4] / "catalog/aws/tagged.tsv"
ROWS = (line.partition("\t") for line in TABLE.read_text().splitlines() if not line.startswith("#"))
# Each service, with the only region that shows it if it is global.
SERVICES = {service: region for service, _, region in ROWS}
# AWS's leaves these out, although it lists their service.
OMITTED = {"ec2:security-group-rule"}

# What follows the account in an ARN, for the classes that keep none.
EC2_PATHS = {
    "CarrierGateway": "carrier-gateway/{it.id}",
    "Host": "dedicated-host/{it.id}",
    "TrafficMirrorFilter": "traffic-mirror-filter/{it.id}",
    "TrafficMirrorTarget": "traffic-mirror-target/{it.id}",
    "TransitGatewayPeeringAttachment": "transit-gateway-attachment/{it.id}",
    "VPCServiceConfiguration": "vpc-endpoint-service/{it.id}",
    "VPNConnection": "vpn-connection/{it.id}",
}
ARNS = {
    **{f"ec2.{kind}": "ec2:{region}:{account}:" + path for kind, path in EC2_PATHS.items()},
    "apigateway.ApiKey": "apigateway:{region}::/apikeys/{it.id}",
    "apigateway.DomainName": "apigateway:{region}::/domainnames/{it.domain_name}",
    "apigateway.RestAPI": "apigateway:{region}::/restapis/{it.id}",
    "apigateway.Stage": "apigateway:{region}::/restapis/{holder.id}/stages/{it.name}",
    "apigateway.UsagePlan": "apigateway:{region}::/usageplans/{it.id}",
    "apigatewayv2.Api": "apigateway:{region}::/apis/{it.api_id}",
    "apigatewayv2.Stage": "apigateway:{region}::/apis/{holder.api_id}/stages/{it.name}",
    "apigatewayv2.VpcLink": "apigateway:{region}::/vpclinks/{it.id}",
    "cognitoidentity.CognitoIdentityPool": (
        "cognito-identity:{region}:{account}:identitypool/{it.identity_pool_id}"
    ),
    "guardduty.Detector": "guardduty:{region}:{account}:detector/{it.id}",
    "route53.HealthCheck": "route53:::healthcheck/{it.id}",
    "ssm.FakePatchBaseline": "ssm:{region}:{account}:patchbaseline/{it.id}",
}


class Account:
    """All of an account's backends in one region."""

    def __init__(self, account: str, region: str) -> None:
        self.account, self.region = account, region

    def resources(self) -> Iterator[TaggedResource]:
        listed = iter_taggable_backends(self.account, self.region)
        own = (it for backend in listed for it in backend.iter_tagged_resources())
        resources = {it.arn: it for it in own if it.tags and isinstance(it.arn, str)}
        backends = list(self.backends())
        stores = [store for backend in backends for store in tag_stores(backend)]
        for model, holder in (it for backend in backends for it in held_by(backend)):
            arn = self.arn_of(model, holder)
            if arn and arn not in resources and (tags := tags_of(model, arn, stores)):
                _, _, service, _, _, path = arn.split(":", 5)
                kind = service + ":" + re.split("[/:]", path.lstrip("/"))[0]
                if SERVICES.get(service) in ("", self.region) and kind not in OMITTED:
                    resources[arn] = TaggedResource(arn, tags, kind)
        return iter(resources.values())

    def backends(self) -> Iterator[Any]:
        for service in list(BackendDict._instances):
            for region, backend in dict.get(service, self.account, {}).items():
                if region in (self.region, "aws", "global"):
                    yield backend

    def arn_of(self, model: Any, holder: Any) -> str | None:
        kind, fields = type(model), vars(model)
        if form := ARNS.get(f"{kind.__module__.split('.')[1]}.{kind.__name__}"):
            return "arn:aws:" + form.format(it=model, holder=holder, region=self.region, account=self.account)
        own = (name for name in fields if name.endswith("_arn") and is_named_after(name, kind))
        named = (getattr(model, name, None) for name in ("arn", *own))
        arns = chain(named, [getattr(fields.get("metadata"), "arn", None)])
        return next((it for it in arns if isinstance(it, str) and it.count(":") >= 5), None)


def is_named_after(field: str, kind: type) -> bool:
    """A `key_arn` is a Key's own, and in any other class it is a reference."""
    return kind.__name__.lower().endswith(field.split("_")[-2])


def held_by(backend: Any) -> Iterator[tuple[Any, Any]]:
    """Each object that has not ended, with the one that holds it."""
    service, seen = type(backend).__module__.split(".")[1], set()
    pending = [(value, backend) for value in vars(backend).values()]
    for value, holder in pending:
        if isinstance(value, dict | list):
            items = value.values() if isinstance(value, dict) else value
            pending += ((item, holder) for item in items if not isinstance(item, str))
        elif (
            census.is_model(value.__class__, service) and hasattr(value, "__dict__") and id(value) not in seen
        ):
            seen.add(id(value))
            if not census.has_ended(value):
                yield value, holder
                pending += ((item, value) for item in vars(value).values() if isinstance(item, dict | list))


def tag_stores(backend: Any) -> Iterator[Any]:
    """Each of moto's services has its own place for tags, by ARN or by id."""
    yield from (it.tags for it in vars(backend).values() if isinstance(it, TaggingService))
    yield from getattr(backend, "_resource_tags", {}).values()
    yield getattr(backend, "resource_tags", {})
    if isinstance(backend, EC2Backend):
        yield backend.tags


def tags_of(model: Any, arn: str, stores: list[Any]) -> dict[str, str]:
    keys = [it for it in (arn, getattr(model, "id", None)) if isinstance(it, str)]
    kept = (store.get(key) for store in stores for key in keys)
    tags = next(filter(None, kept), None) or getattr(model, "tags", None)
    if isinstance(tags, list):
        pairs = ({key.lower(): value for key, value in it.items()} for it in tags if isinstance(it, dict))
        return {it["key"]: it.get("value", "") for it in pairs if "key" in it}
    return dict(tags) if isinstance(tags, dict) else {}


@extend(models.ResourceGroupsTaggingAPIBackend)
class Api:
    def _get_resources_generator(
        self: Any, tag_filters: Any = None, resource_type_filters: Any = None, resource_arn_list: Any = None
    ) -> Iterator[TaggedResource]:
        has_tags = make_tag_matcher(tag_filters)
        for it in Account(self.account_id, self.region_name).resources():
            is_wanted = not resource_arn_list or it.arn in resource_arn_list
            if (
                is_wanted
                and has_tags(it.tags)
                and match_resource_type(it.resource_type, resource_type_filters)
            ):
                yield it
