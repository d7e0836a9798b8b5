"""API Gateway: "not found" for the parts of an API, and the status of a domain name."""

from typing import Any

from moto.apigateway.models import APIGatewayBackend, RestAPI
from moto.apigateway.responses import APIGatewayResponse
from moto.apigatewayv2.models import DomainName

from aws.errors import found
from aws.patching import extend

MISSING = "NotFoundException"


@extend(RestAPI)
class Apis:
    def get_deployment(self: Any, deployment: str) -> Any:
        return found(self.deployments.get(deployment), MISSING, 404)

    def get_request_validator(self: Any, validator: str) -> Any:
        return found(self.request_validators.get(validator), MISSING, 404)


@extend(APIGatewayBackend)
class Methods:
    def get_method_response(self: Any, *path: str) -> Any:
        return found(self.moto_get_method_response(*path), MISSING, 404)

    def get_base_path_mapping(self: Any, domain_name: str, base_path: str) -> Any:
        return found(self.base_path_mappings.get(domain_name, {}).get(base_path), MISSING, 404)


@extend(APIGatewayResponse)
class Integrations:
    def get_integration(self: Any) -> str:
        reply: str = self.moto_get_integration()
        found(reply != "{}", MISSING, 404)
        return reply


@extend(DomainName)
class Domains:
    def to_json(self: Any) -> Any:
        shown = self.moto_to_json()
        endpoints = [{"domainNameStatus": "AVAILABLE"} | it for it in self.domain_name_configurations or []]
        return shown | {"domainNameConfigurations": endpoints}
