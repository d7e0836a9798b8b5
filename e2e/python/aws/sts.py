"""Give an assumed role a key that the test environment can place in its account and verify."""

from typing import Any

from moto.sts.models import STSBackend

from aws.patching import extend


def use_secret(secret_key: str) -> None:
    @extend(STSBackend)
    class Sessions:
        def _create_access_key(self: Any, role: str) -> tuple[str, Any]:
            account, key = self.moto_create_access_key(role)
            key.access_key_id, key.secret_access_key = f"ASIA{account}0000", secret_key
            return account, key
