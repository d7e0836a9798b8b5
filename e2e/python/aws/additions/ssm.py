"""Systems Manager: reading one target or task of a maintenance window, and a patch baseline."""

import json
from typing import Any

from moto.ssm.models import SimpleSystemManagerBackend
from moto.ssm.responses import SimpleSystemManagerResponse

from aws.errors import found
from aws.patching import extend


@extend(SimpleSystemManagerBackend)
class Backend:
    def describe_maintenance_window_targets(self: Any, window_id: str, filters: Any) -> Any:
        targets = self.moto_describe_maintenance_window_targets(window_id, None)
        return [it for it in targets if all(it.to_json()[by["Key"]] in by["Values"] for by in filters or [])]

    def _validate_resource_type_and_id(self: Any, resource_type: str, resource_id: str) -> Any:
        if resource_type == "PatchBaseline" and resource_id in self.baselines:
            return resource_id
        return self.moto_validate_resource_type_and_id(resource_type, resource_id)


@extend(SimpleSystemManagerResponse)
class Actions:
    def get_maintenance_window_task(self: Any) -> str:
        window = self.ssm_backend.get_maintenance_window(self._get_param("WindowId"))
        task = found(window.tasks.get(self._get_param("WindowTaskId")), "DoesNotExistException")
        return json.dumps(task.to_json())

    def get_patch_baseline(self: Any) -> str:
        baseline = found(
            self.ssm_backend.baselines.get(self._get_param("BaselineId")), "DoesNotExistException"
        )
        return json.dumps(baseline.to_json() | {"Name": baseline.name})
