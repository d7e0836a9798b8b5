"""Runs one type's create, read and delete against the stub, and notes what they send."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ..cloud import Api
from ..plugin import CrashedError, RejectedError, check, unpack
from ..sample import Sample, corrections
from ..schema import Block, Values, known
from ..session import Session
from ..stub import Reply, Request

SECONDS, MAX_REQUESTS = 12.0, 12
PLACES = ("datacenter", "project", "region", "zone")
# The arguments that may turn a delete off.
SWITCH = re.compile(r"(^|_)(destroy|delete|deletion|retain|keep|abandon|skip|remove|preserve)(_|$)")


@dataclass
class Run:
    """One call to the provider."""

    requests: list[Request] = field(default_factory=list)
    writes: list[Request] = field(default_factory=list)
    id: str = ""
    error: str = ""

    def is_silent(self) -> bool:
        return not self.writes and not self.error


@dataclass
class Seen:
    """All the calls for one type."""

    # The required arguments, and every argument.
    least: Sample
    most: Sample
    # The create, with every write refused.
    refused: Run = field(default_factory=Run)
    # The create again with edits allowed, if its first write is one and the type has tags.
    edited: Run | None = None
    read: Run = field(default_factory=Run)
    # The delete with the least arguments and, if that was silent, with the most.
    deletes: list[Run] = field(default_factory=list)
    # Each `argument=value` that makes the delete silent.
    switches: list[str] = field(default_factory=list)
    crashed: bool = False


def arguments_of(block: Block) -> Iterator[str]:
    """The paths of the arguments, two levels deep. Switches and flags at the top keep their defaults."""
    for name, it in block.items():
        if (
            it.is_argument
            and name not in ("id", "timeouts")
            and it.type != "bool"
            and not SWITCH.search(name)
        ):
            yield name
            yield from (f"{name}.{inner}" for inner, part in (it.block or {}).items() if part.block is None)


def switches_of(block: Block, state: Values) -> Iterator[tuple[str, bool | str]]:
    """A flag's other value, or the words in capitals that an argument's description offers."""
    for name, it in sorted(block.items()):
        if it.is_argument and SWITCH.search(name):
            if it.type == "bool":
                yield name, not state.get(name)
            elif it.type == "string" and name.endswith(("policy", "behavior")):
                words = {"ABANDON", *re.findall(r"\b[A-Z][A-Z_]{3,}\b", it.description)}
                yield from ((name, word) for word in sorted(words - {"DELETE", "PREVENT", state.get(name)}))


class Runner:
    """With `alone`, every request is taken for this type's."""

    def __init__(
        self, session: Session[Api], ty: str, trial: int, given: dict[str, str], alone: bool
    ) -> None:
        self.session, self.cloud, self.ty, self.alone = session, session.cloud, ty, alone
        self.block, self.trial, self.given = session.schemas.resources[ty].block, trial, given
        self.seen = Seen(self.sample([]), self.sample(list(arguments_of(self.block))))
        self.token = self.seen.least.token

    def sample(self, wanted: list[str]) -> Sample:
        return Sample(self.trial, self.block, wanted, self.given)

    def run(self, call: Callable[[Run], object], edits: bool) -> Run:
        """Reads succeed until a write is refused. With `edits`, those succeed too."""
        run, is_over = Run(), False

        def answer(request: Request) -> Reply:
            nonlocal is_over
            run.requests.append(request)
            if self.cloud.is_write(request):
                run.writes.append(request)
                is_over |= not (edits and self.cloud.is_edit(request))
            is_over |= len(run.requests) > MAX_REQUESTS
            return self.cloud.refuse(request) if is_over else self.cloud.present(request)

        stub = self.session.stub
        stub.trials[self.token] = answer
        stub.sole = answer if self.alone else self.cloud.refuse
        try:
            call(run)
        except RejectedError as error:
            run.error = str(error)
            self.seen.crashed |= isinstance(error, CrashedError)
        del stub.trials[self.token]
        stub.sole = self.cloud.refuse
        return run

    def observe(self, id_for: Callable[[Values], str], has_tags: bool) -> Seen:
        seen, planned = self.seen, dict(self.seen.least.values)

        def create(run: Run) -> None:
            plan = self.session.plan(self.ty, seen.least.values, self.token)
            planned.update(known(unpack(plan.state)))
            run.requests.clear()
            reply = self.session.create(self.ty, seen.least.values, plan, self.token, SECONDS)
            run.id = (known(unpack(reply.state)) or {}).get("id") or ""
            check(reply)

        seen.refused = self.run(create, edits=False)
        if not seen.refused.requests and (better := corrections(seen.refused.error)):
            self.given = better | self.given
            seen.least, seen.most = self.sample([]), self.sample(list(arguments_of(self.block)))
            planned.update(seen.least.values)
            seen.refused = self.run(create, edits=False)
        if has_tags and any(map(self.cloud.is_edit, seen.refused.writes[:1])):
            seen.edited = self.run(create, edits=True)

        defaults = {name: it for name, it in planned.items() if it not in (None, [], {}, "")}
        defaults |= {name: False for name, it in defaults.items() if it is True and "protection" in name}
        least = defaults
        most = seen.most.values | {name: it for name, it in defaults.items() if name not in seen.least.values}
        places = {name: self.cloud.facts.get(name) for name in PLACES if isinstance(most.get(name), str)}
        most |= {name: it for name, it in places.items() if it}
        least, most = (it | {"id": id_for(it)} for it in (least, most))
        seen.read = self.run(lambda _: self.session.read(self.ty, most, self.token, SECONDS), edits=False)
        seen.deletes = [self.delete(least)]
        if seen.deletes[0].is_silent():
            seen.deletes.append(self.delete(most))
        if not seen.deletes[-1].is_silent():
            for name, value in switches_of(self.block, least):
                if all(self.delete(it | {name: value}).is_silent() for it in (least, most)):
                    seen.switches.append(f"{name}={str(value).lower() if isinstance(value, bool) else value}")
        return seen

    def delete(self, state: Values) -> Run:
        return self.run(lambda _: self.session.destroy(self.ty, state, self.token, SECONDS), edits=True)
