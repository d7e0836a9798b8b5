"""From what a type's calls sent to its row in effects.tsv. docs/reference/catalog.md explains the words."""

import re
from dataclasses import dataclass

from ..cloud import Api
from ..lookup import Lookup
from ..sample import ASSIGNED, Sample
from ..schema import Block
from ..stub import Request
from .runs import PLACES, Seen


def named_in(sample: Sample, requests: list[Request]) -> set[str]:
    """The paths of the arguments that the requests hold."""
    text = " ".join(it.text() for it in requests).lower()
    return {path for path, sign in sample.signs.items() if re.search(rf"{sign}(?!\d)", text)}


@dataclass
class Verdict:
    cloud: Api
    ty: str
    block: Block
    lookup: Lookup
    has_tags: bool
    seen: Seen

    def row(self) -> str:
        cells = [self.ty, self.create(), self.delete(), ",".join(self.seen.switches), ",".join(self.key())]
        return "\t".join(cells).rstrip("\t")

    def create(self) -> str:
        """Only a tag can be overwritten, so a type without one is just said to write."""
        refused, edited = self.seen.refused, self.seen.edited
        if self.has_tags:
            # No other type creates what the cloud provides by default.
            ids = [it for it in self.seen.least.values if re.fullmatch(r"(?!default_).*_(id|arn)", it)]
            if edited and edited.id in [self.seen.least.values[it] for it in ids]:
                return "joins"
            if self.lookup.setting and set(ids) & set(self.lookup.arguments()):
                return "joins"
            if self.lookup.setting or refused.id == ASSIGNED:
                return "takes"
        return "writes" if refused.writes else "unknown"

    def delete(self) -> str:
        deletes = self.seen.deletes
        if any(not self.cloud.is_edit(it) for run in deletes for it in run.writes):
            return "removes"
        if deletes[-1].writes:
            return "unknown" if deletes[-1].error else "edits"
        # A delete that reads first may have found nothing to remove in the stub's answer.
        return "unknown" if any(run.error or run.requests for run in deletes) else "nothing"

    def key(self) -> list[str]:
        """The arguments that a read asks for and a written key lacks. A derived key was checked for that."""
        if self.lookup.source != "entry" or self.lookup.how not in ("import", "read", "identity"):
            return []
        asked = named_in(self.seen.most, self.seen.read.requests[:1])
        asked -= {*self.lookup.arguments(), *PLACES, "token"}
        # What the provider fills in would differ between a plan and a state.
        return sorted(it for it in asked if not self.block[it.split(".")[0]].computed)
