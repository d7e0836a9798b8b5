"""Lookups, their templates, and the catalog's tables. Templates mean what src/catalog/template.rs says."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .schema import Values

HOLE = re.compile(r"\{([^\w@{}\"]*)([\w@.|]+)([^\w{}?]*)(\??)\}")
ALTERNATIVE = " || "
QUERIES = ("unique", "marked", "list")


@dataclass
class Lookup:
    """One way to find a lost resource, and what trying it has shown. It is a row of lookups.tsv."""

    how: str
    what: str = ""
    source: str = ""
    setting: bool = False
    checks: list[str] = field(default_factory=list)
    permissions: list[str] = field(default_factory=list)

    def row(self, ty: str) -> str:
        facts = ["setting" * self.setting, self.source, ",".join(self.checks), ",".join(self.permissions)]
        return "\t".join([ty, self.how, self.what, *facts]).rstrip("\t")

    def query(self) -> Values:
        query: Values = json.loads(self.what)
        return query

    def arguments(self) -> list[str]:
        """The paths of the arguments that it needs."""
        if self.how == "identity":
            return self.what.split(",")
        matched = self.query().get("by", []) if self.how in QUERIES else []
        return [it for names in holes(self.what) for it in names if not it.startswith("@")] + matched


def holes(template: str) -> list[list[str]]:
    """The alternatives of each hole."""
    return [match[2].split("|") for match in HOLE.finditer(template)]


def text_at(value: Any, path: str) -> str:
    if isinstance(value, list):
        return ",".join(sorted(filter(None, (text_at(it, path) for it in value))))
    if not path:
        return "" if value is None else value if isinstance(value, str) else json.dumps(value)
    name, _, rest = path.partition(".")
    if isinstance(value, str) and name.isdigit():
        return "".join(value.split("/")[int(name) :][:1])
    return text_at(value.get(name), rest) if isinstance(value, dict) else ""


def render(template: str, values: Values) -> str:
    """Fills the holes. The facts are among the values, under their names with `@`."""

    def fill(hole: re.Match[str]) -> str:
        text = next(filter(None, (text_at(values, it) for it in hole[2].split("|"))), "")
        return text and hole[1] + text + hole[3]

    *others, last = template.split(ALTERNATIVE)
    whole = (it for it in others if all(hole[4] or fill(hole) for hole in HOLE.finditer(it)))
    return HOLE.sub(fill, next(whole, last))


def read_table(path: Path, width: int) -> dict[str, list[str]]:
    """The rows by their first cell, each with `width` more."""
    lines = path.read_text().splitlines() if path.exists() else []
    rows = (line.split("\t") + [""] * width for line in lines if not line.startswith("#"))
    return {row[0]: row[1 : width + 1] for row in rows}
