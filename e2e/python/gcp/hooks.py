"""Where an irregular API departs from the standard methods. Patterns are those of `fnmatch`."""

from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import Generic, TypeVar

from gcp.call import Call
from gcp.discovery import Document

Handler = Callable[[Call], Document]
Hook = TypeVar("Hook")


class Hooks(Generic[Hook]):
    def __init__(self) -> None:
        self.all: list[tuple[str, Hook]] = []

    def __call__(self, *patterns: str) -> Callable[[Hook], Hook]:
        def register(hook: Hook) -> Hook:
            self.all += [(pattern, hook) for pattern in patterns]
            return hook

        return register

    def matching(self, text: str) -> list[Hook]:
        return [hook for pattern, hook in self.all if fnmatchcase(text, pattern)]


# By a method's id: answers in place of the standard method.
serves = Hooks[Handler]()
# By `SERVICE.SCHEMA`: gives the id of a new resource, from its document.
identifies = Hooks[Callable[[Call, Document], str]]()
# By `SERVICE.SCHEMA`: adds what the server would to a named resource, whenever it is stored.
completes = Hooks[Callable[[Call, str, Document], None]]()
