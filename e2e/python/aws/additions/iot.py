"""IoT: tags, of which moto keeps none."""

import json
from typing import Any

from moto.iot.responses import IoTResponse
from moto.utilities.tagging_service import TaggingService

from aws.patching import extend


@extend(IoTResponse)
class Tags:
    @property
    def tagger(self: Any) -> Any:
        return vars(self.iot_backend).setdefault("tagger", TaggingService("tags"))

    def tagged(self: Any, created: Any, key: str) -> Any:
        self.tagger.delete_all_tags_for_resource(created.result[key])
        self.tagger.tag_resource(created.result[key], self._get_param("tags"))
        return created

    def create_billing_group(self: Any) -> Any:
        return self.tagged(self.moto_create_billing_group(), "billingGroupArn")

    def create_policy(self: Any) -> Any:
        return self.tagged(self.moto_create_policy(), "policyArn")

    def create_role_alias(self: Any) -> Any:
        return self.tagged(self.moto_create_role_alias(), "roleAliasArn")

    def create_thing_group(self: Any) -> Any:
        return self.tagged(self.moto_create_thing_group(), "thingGroupArn")

    def create_thing_type(self: Any) -> Any:
        return self.tagged(self.moto_create_thing_type(), "thingTypeArn")

    def list_tags_for_resource(self: Any) -> str:
        return json.dumps(self.tagger.list_tags_for_resource(self._get_param("resourceArn")))

    def tag_resource(self: Any) -> str:
        self.tagger.tag_resource(self._get_param("resourceArn"), self._get_param("tags"))
        return "{}"

    def untag_resource(self: Any) -> str:
        self.tagger.untag_resource_using_names(self._get_param("resourceArn"), self._get_param("tagKeys"))
        return "{}"
