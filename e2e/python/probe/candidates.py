"""What might find each type, from the catalog's tables and the provider's schemas."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

import yaml

from .lookup import QUERIES, Lookup, read_table
from .schema import Schema

HEADER = """\
# Written by `make lookups`. To change a row, edit hints.tsv and run that again.
# type\thow\twhat\tsetting\tsource\tchecks\tpermissions
"""


@dataclass
class Kind:
    """What is known of a type before any trial."""

    ty: str
    schema: Schema
    # The arguments that Holdfast fills in when they are not set.
    fixed: set[str]
    # The best first. `id` is an import or else a read, and `created` the id that its create gives.
    # `collection` is a list of the collection that its create posts to.
    candidates: list[Lookup]
    # Whether it is only a setting, if somebody has said.
    setting: bool | None
    # Values that its arguments need, to get past the provider's parsers.
    given: dict[str, str]

    def may_have_key(self) -> bool:
        return any(it.how not in (*QUERIES, "search", "never") for it in self.candidates)


class Tables:
    def __init__(self, provider: str, is_regular: bool) -> None:
        self.is_regular, self.folder = is_regular, Path("catalog", provider)
        self.manual = yaml.safe_load((self.folder / "provider.yaml").read_text())
        self.names = read_table(self.folder / "names.tsv", 6)
        self.hints = read_table(self.folder / "hints.tsv", 3)
        self.tagged = read_table(self.folder / "tagged.tsv", 1)

    def write_lookups(self, found: dict[str, Lookup], types: Iterable[str]) -> None:
        """The other types keep their rows."""
        path = self.folder / "lookups.tsv"
        rows = {ty: "\t".join([ty, *cells]).rstrip("\t") for ty, cells in read_table(path, 6).items()}
        rows |= {ty: it.row(ty) for ty, it in found.items()}
        path.write_text(HEADER + "".join(f"{rows[ty]}\n" for ty in sorted(types) if ty in rows))

    def kind(self, ty: str, schema: Schema) -> Kind:
        block, notes = schema.block, self.manual["kinds"].get(ty, {})
        naming, _, template = self.names.get(ty, [""] * 6)[3:]
        how, what, given = next((it for name, it in self.hints.items() if fnmatchcase(ty, name)), [""] * 3)
        generated = {name for name, it in block.items() if it.computed and f"{name}_prefix" in block}
        fixed = ({naming} | generated | set(notes.get("uuids", []))) & block.keys()
        candidates = self.derived(schema, template)
        if how == "never":
            candidates = []
        elif how == "search":
            candidates = [Lookup("search", what, "tags")]
        elif how == "list":
            candidates = [Lookup(how, what, "hint")]
        elif what:
            candidates.insert(0, Lookup("id" if how == "setting" else how, what, "hint"))
        if "find" in notes:
            candidates = [written(notes["find"])]
        values = dict(it.split("=", 1) for it in given.split())
        return Kind(ty, schema, fixed, candidates, how == "setting" if how else None, values)

    def derived(self, schema: Schema, template: str) -> list[Lookup]:
        found = [Lookup("id", template, "upjet")] if template and "@external_name" not in template else []
        needed = [schema.block.get(name) for name, must in schema.identity.items() if must]
        if needed and "id" not in schema.identity and all(it and it.is_argument for it in needed):
            names = ",".join(sorted(schema.identity.keys() & schema.block.keys()))
            found.insert(0 if self.is_regular else len(found), Lookup("identity", names, "identity"))
        if self.is_regular:
            found.insert(
                len(found) - bool(found and found[-1].source == "upjet"), Lookup("created", "", "create")
            )
        marker = schema.block.get(self.manual["marker"]["field"])
        if "search" in self.manual and marker and marker.optional and marker.type == ["map", "string"]:
            found.append(Lookup("search", "", "tags"))
        return [*found, Lookup("collection" if self.is_regular else "created", "", "create")]


def written(find: str | dict[str, object]) -> Lookup:
    """A `find` of provider.yaml."""
    if isinstance(find, str):
        return Lookup(find, "", "entry")
    ((how, what),) = find.items()
    text = json.dumps(what) if how in QUERIES else ",".join(what) if isinstance(what, list) else str(what)
    return Lookup(how, text, "entry")
