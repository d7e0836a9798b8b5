"""What the trials need to know of a cloud."""

from collections.abc import Iterable
from typing import Protocol

from .schema import Values
from .stub import Answer, Reply, Request


class Api(Protocol):
    """Enough to see what a create or a delete sends."""

    # The provider's name, which is also its folder in the catalog.
    name: str
    settings: Values
    environment: dict[str, str]
    # The facts of provider.yaml, as they are under those settings.
    facts: dict[str, str]

    def meta(self, token: str) -> Values:
        """The provider_meta that puts a token into User-Agent. It is empty if the provider has none."""

    def is_write(self, request: Request) -> bool: ...

    def is_edit(self, request: Request) -> bool:
        """Whether a write changes something that exists, rather than making or removing it."""

    def present(self, request: Request) -> Reply:
        """A success."""

    def refuse(self, request: Request) -> Reply:
        """An error that is neither retried nor taken for absence."""


class Cloud(Api, Protocol):
    """Enough to try a lookup, too."""

    # Whether its creates are so alike that a key, and whether a type is a setting, can be derived from them.
    is_regular: bool

    def permission(self, request: Request) -> str: ...

    def creating(self) -> Answer:
        """Lets one create get as far as its id."""

    def first_page(self, request: Request, token: str) -> Reply | None:
        """A success that names another page by this token, if the operation has pages."""

    def absences(self, request: Request) -> Iterable[Answer]:
        """The ways in which the cloud might tell this read that there is no such resource."""
