"""SQS: setting one attribute leaves a queue's policy as it is."""

from typing import Any

from moto.sqs.models import Queue

from aws.patching import extend


@extend(Queue)
class Queues:
    def _set_attributes(self: Any, attributes: dict[str, Any], now: float | None = None) -> None:
        policy = getattr(self, "_policy_json", None)
        self.moto_set_attributes(attributes, now)
        if policy and "Policy" not in attributes:
            self._policy_json = policy
