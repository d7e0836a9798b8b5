"""Takes every type of a provider through its runs."""

import sys
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatchcase
from pathlib import Path

import yaml

from ..candidates import written
from ..cloud import Api
from ..lookup import Lookup, read_table, render
from ..paths.forms import with_ids
from ..schema import Values
from ..session import Session
from .runs import Runner, Seen

CROWD = 12


class Survey:
    def __init__(self, session: Session[Api]) -> None:
        self.session, self.folder = session, Path("catalog", session.cloud.name)
        self.manual = yaml.safe_load((self.folder / "provider.yaml").read_text())
        self.lookups = read_table(self.folder / "lookups.tsv", 3)
        self.hints = read_table(self.folder / "hints.tsv", 3)
        self.numbers = {ty: number for number, ty in enumerate(sorted(session.schemas.resources))}

    def lookup(self, ty: str) -> Lookup:
        notes = self.manual["kinds"].get(ty, {})
        how, what, setting = self.lookups.get(ty, ["never", "", ""])
        found = written(notes["find"]) if "find" in notes else Lookup(how, what)
        found.setting = notes.get("setting", bool(setting) and "find" not in notes)
        return found

    def has_tags(self, ty: str) -> bool:
        marker = self.manual["kinds"].get(ty, {}).get("marker") or self.manual.get("marker", {})
        found = self.session.schemas.resources[ty].block.get(marker.get("field", ""))
        return bool(found and found.optional and (marker.get("text") or found.type == ["map", "string"]))

    def observe(self, ty: str, alone: bool) -> Seen:
        given = next((it[2] for name, it in self.hints.items() if fnmatchcase(ty, name)), "")
        values = dict(it.split("=", 1) for it in given.split())
        lookup = self.lookup(ty)
        values = with_ids(self.session, ty, {it.split(".")[0] for it in lookup.arguments()}, values)
        runner = Runner(self.session, ty, self.numbers[ty], values, alone)
        facts = {f"@{name}": it for name, it in self.session.cloud.facts.items()}

        def id_for(state: Values) -> str:
            template = lookup.what if lookup.how in ("import", "read") else ""
            return render(template, state | facts) or f"{runner.token}id"

        return runner.observe(id_for, self.has_tags(ty))

    def observe_all(self, types: list[str]) -> dict[str, Seen]:
        """A crash ends its neighbours' calls, and in a crowd a request may not say whose it is. So whatever
        crashed, or seemed to send no write, is run again alone."""
        seen: dict[str, Seen] = {}
        if self.session.cloud.meta("probe"):
            with ThreadPoolExecutor(CROWD) as pool:
                seen = dict(zip(types, pool.map(lambda ty: self.observe(ty, False), types), strict=True))
            self.session.restart(self.session.plugin)
        doubtful = [
            ty for ty in types if ty not in seen or seen[ty].crashed or seen[ty].deletes[-1].is_silent()
        ]
        print(f"{self.session.cloud.name}: {len(doubtful)} of {len(types)} types run alone", file=sys.stderr)
        return seen | {ty: self.observe(ty, True) for ty in doubtful}
