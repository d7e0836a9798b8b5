"""IAM: updates that change only a path. A group is given its own name, and a user keeps its tags."""

from typing import Any

from moto.iam.models import IAMBackend

from aws.patching import extend


@extend(IAMBackend)
class Backend:
    def update_group(self: Any, group_name: str, new_group_name: str | None, new_path: str | None) -> None:
        if new_group_name in (None, group_name):
            group = self.get_group(group_name)
            group.path = new_path or group.path
        else:
            self.moto_update_group(group_name, new_group_name, new_path)

    def update_user(self: Any, name: str, new_path: str | None = None, new_name: str | None = None) -> None:
        user = self.get_user(name)
        tags = self.tagger.tags.pop(user.arn, {}) if new_name in (None, name) else {}
        self.moto_update_user(name, new_path, new_name)
        self.tagger.tags.setdefault(user.arn, tags)
