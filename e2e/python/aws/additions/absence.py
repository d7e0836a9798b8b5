"""The code for whatever is missing, where moto makes up one for each type, or breaks."""

from typing import Any

from moto.appmesh.exceptions import MeshError
from moto.signer.models import SignerBackend
from moto.transfer.exceptions import TransferError

from aws.errors import found
from aws.patching import extend


@extend(MeshError)
class Meshes:
    def __init__(self: Any, code: str, message: str) -> None:
        self.moto_init("NotFoundException" if code.endswith("NotFound") else code, message)
        self.code = 404 if code.endswith("NotFound") else self.code


@extend(SignerBackend)
class Profiles:
    def get_signing_profile(self: Any, profile_name: str) -> Any:
        return found(self.signing_profiles.get(profile_name), "ResourceNotFoundException", 404)


@extend(TransferError)
class Transfers:
    def __init__(self: Any, code: str, message: str) -> None:
        self.moto_init("ResourceNotFoundException" if code.endswith("NotFound") else code, message)
