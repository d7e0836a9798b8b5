"""Write catalog/PROVIDER/arguments.tsv. Run it from the repository's root, as `make arguments` does.

usage: python -m probe.arguments MIRROR PROVIDER [TEXT...]

A schema has neither an argument's default nor whether it forces replacement, but a plan shows both.
Only the types whose names hold one of the texts are planned again.
"""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from .cloud import Api
from .command import APIS, open_session
from .lookup import read_table
from .paths.forms import with_ids
from .plugin import CrashedError, LateError, RejectedError, check, unpack
from .sample import Sample, corrections
from .schema import Block, Field, Values, known, wire
from .session import Session

HEADER = """\
# Written by `make arguments`.
# type\tforce replacement\tforce it for some changes\tdefaults
"""
# Blocks that lie deeper are left out.
DEPTH = 3
# A type is given up after so many crashes or waits, each of which costs seconds.
PATIENCE = 2
# Their defaults come from the provider's settings.
PLACES = ("datacenter", "location", "project", "region", "zone")
# Sample values besides those of hints.tsv, without which only a create can be planned.
SAMPLES = {"aws_dynamodb_table": "hash_key=k attribute.name=k attribute.type=S billing_mode=PAY_PER_REQUEST"}


def fields(block: Block, parent: str = "") -> Iterator[tuple[str, Field]]:
    for name, it in block.items():
        if (
            it.is_argument
            and not name.endswith("_wo")
            and parent + name not in ("id", "tags_all", "timeouts")
        ):
            yield parent + name, it
            if it.block and parent.count(".") < DEPTH:
                yield from fields(it.block, f"{parent}{name}.")


def at(value: Any, path: str) -> Any:
    for name in path.split("."):
        value = value[0] if isinstance(value, list) and value else value
        value = value.get(name) if isinstance(value, dict) else None
    return value


def edited(block: Block, values: Values, edit: Callable[[Any], Any]) -> Values:
    """The same blocks, with each of their arguments edited."""

    def one(it: Field, value: Any) -> Any:
        if it.block is None or value is None:
            return edit(value) if it.is_argument and value is not None else value
        if isinstance(value, list):
            return [edited(it.block, item, edit) for item in value]
        return edited(it.block, value, edit)

    return {name: one(block[name], value) for name, value in values.items()}


def shifted(value: Any, step: int) -> Any:
    match value:
        case bool():
            return not value
        case int() | float():
            return value + step
        case "{}":
            return '{"a":"b"}'
        case str():
            return f"{value[:-1]}{'y' if step > 0 else 'z'}"
        case list():
            return [shifted(it, step) for it in value]
        case dict():
            return {name: shifted(it, step) for name, it in value.items()}
    return value


class Plans:
    """What the plans of one type show."""

    def __init__(self, session: Session[Api], ty: str, given: dict[str, str]) -> None:
        self.session, self.ty, self.given = session, ty, given
        self.block = session.schemas.resources[ty].block
        self.fields = dict(fields(self.block))
        self.mishaps = 0
        # The optional arguments without which the provider plans nothing.
        self.needed: list[str] = []
        # For each argument: what the plans gave it when unset, and whether each change forced replacement.
        self.defaults: dict[str, set[str]] = {}
        self.forced: dict[str, set[bool]] = {}

    def row(self) -> str:
        top = [path for path in self.fields if "." not in path]
        if self.find_needed([path for path in top if not self.fields[path].block]):
            self.attempt(self.note_defaults, [])
            self.in_halves(self.note_defaults, [path for path in top if self.fields[path].block])
            self.mishaps = 0
            self.in_halves(self.note_replacements, top)
            for name in filter(self.is_in_doubt, top):
                self.in_halves(self.note_replacement_alone, [name])
        always = [path for path, seen in sorted(self.forced.items()) if seen == {True}]
        sometimes = [path for path, seen in sorted(self.forced.items()) if len(seen) > 1]
        agreed = {path: json.loads(min(seen)) for path, seen in self.defaults.items() if len(seen) == 1}
        defaults = {path: it for path, it in sorted(agreed.items()) if it not in (None, "", [], {})}
        document = json.dumps(defaults, separators=(",", ":")) if defaults else ""
        return "\t".join([self.ty, ",".join(always), ",".join(sometimes), document]).rstrip("\t")

    def find_needed(self, plain: list[str]) -> bool:
        """Whether the type can be planned at all."""
        if self.attempt(self.create, []):
            return True
        if not self.attempt(self.create, plain):
            return False
        for name in plain[:]:
            if self.mishaps < PATIENCE and self.attempt(self.create, [it for it in plain if it != name]):
                plain.remove(name)
        self.needed = plain
        return True

    def attempt(self, run: Callable[[list[str]], object], names: list[str]) -> bool:
        try:
            run([path for path in self.fields if path.split(".")[0] in names])
        except RejectedError as error:
            self.mishaps += isinstance(error, CrashedError | LateError)
            return False
        return True

    def in_halves(self, run: Callable[[list[str]], None], names: list[str]) -> None:
        """Some arguments exclude each other, and some refuse a made-up value."""
        if names and self.mishaps < PATIENCE and not self.attempt(run, names) and len(names) > 1:
            self.in_halves(run, names[::2])
            self.in_halves(run, names[1::2])

    def create(self, wanted: list[str]) -> tuple[Values, Values]:
        """A sample's arguments, and its planned state."""
        given = dict(self.given)
        while True:
            values = Sample(0, self.block, wanted + self.needed, given).values
            try:
                return values, known(unpack(self.session.plan(self.ty, values, "probe").state))
            except RejectedError as error:
                if (asked := corrections(str(error))).keys() <= given.keys():
                    raise
                given |= asked

    def note_defaults(self, wanted: list[str]) -> None:
        values, planned = self.create([path for path in wanted if self.fields[path].block])
        for path, it in self.fields.items():
            parent, _, name = path.rpartition(".")
            is_unset = at(values, path) is None and (not parent or at(values, parent) is not None)
            if is_unset and it.block is None and not (it.computed and name in PLACES):
                text = json.dumps(at(planned, path))
                # A value that comes from other arguments, or from where the provider runs, is no default.
                signs = ["hf0000x", self.session.environment["HOME"], *self.session.cloud.facts.values()]
                is_made = any(sign and sign in text for sign in signs)
                self.defaults.setdefault(path, set()).add("null" if is_made else text)

    def note_replacements(self, wanted: list[str]) -> None:
        values, planned = self.create(wanted)
        self.update(values, planned, lambda _: None)
        with suppress(RejectedError):
            self.update(values, planned, lambda it: shifted(it, 1))
        # Some numbers may only grow, and some switches only be turned on.
        values, planned = (
            edited(self.block, it, lambda it: it is not True and it) for it in (values, planned)
        )
        with suppress(RejectedError):
            self.update(values, planned, lambda it: shifted(it, -1))

    def is_in_doubt(self, name: str) -> bool:
        """Beside another argument, one that the provider computes may not count as changed."""
        it, seen = self.fields[name], self.forced.get(name)
        return it.block is None and (not seen or (it.computed and seen == {False}))

    def note_replacement_alone(self, wanted: list[str]) -> None:
        values, planned = self.create(wanted)
        self.update(values, planned, lambda it: shifted(it, 1), wanted)

    def update(
        self, values: Values, planned: Values, before: Callable[[Any], Any], only: list[str] | None = None
    ) -> None:
        changed = {name: it for name, it in planned.items() if only is None or name in only}
        prior = planned | edited(self.block, changed, before) | {"id": "probe"}
        request = wire.PlanRequest(
            type_name=self.ty,
            prior=self.session.value(self.ty, prior),
            proposed=self.session.value(self.ty, planned | {"id": "probe"}),
            config=self.session.value(self.ty, values),
            provider_meta=self.session.meta("probe"),
        )
        reply = check(self.session.call("PlanResourceChange", request, wire.PlanResponse))
        forcing = {".".join(step.name for step in it.steps if step.name) for it in reply.requires_replace}
        # The older SDK names an entry of a map as if it were an attribute.
        forcing |= {path.removesuffix(".key") for path in forcing}
        after = known(unpack(reply.state))
        for path in only or self.fields:
            if at(values, path) is not None and (path in forcing or at(prior, path) != at(after, path)):
                self.forced.setdefault(path, set()).add(path in forcing)


def main() -> None:
    with open_session(__doc__, APIS) as (session, only):
        name = sys.argv[2]
        table, hints = (
            Path("catalog", name, "arguments.tsv"),
            read_table(Path("catalog", name, "hints.tsv"), 3),
        )
        rows = {ty: "\t".join([ty, *cells]).rstrip("\t") for ty, cells in read_table(table, 3).items()}
        for ty in (ty for ty in session.schemas.resources if any(it in ty for it in only or [""])):
            given = next((it[2] for pattern, it in hints.items() if fnmatchcase(ty, pattern)), "")
            pairs = [*given.split(), *SAMPLES.get(ty, "").split()]
            rows[ty] = Plans(
                session, ty, with_ids(session, ty, [], dict(it.split("=", 1) for it in pairs))
            ).row()
    types = sorted(session.schemas.resources)
    table.write_text(HEADER + "".join(f"{rows[ty]}\n" for ty in types if "\t" in rows.get(ty, "")))


if __name__ == "__main__":
    main()
