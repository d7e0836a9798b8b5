"""Tries a type's candidates on the provider, and keeps the first that passes."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from .candidates import Kind, Tables
from .cloud import Cloud
from .creates import Created
from .lookup import HOLE, Lookup, render
from .plugin import RejectedError
from .sample import ARN, ASSIGNED, Sample
from .schema import Values
from .session import Session
from .stub import Answer, Reply, Request

# The parts of an identity that a provider takes from its settings or from a parent.
PLACES = {"account_id", "location", "parent", "project", "region", "zone"}


class UnfitError(Exception):
    """Why a candidate is turned down."""


@dataclass
class Outcome:
    requests: list[Request] = field(default_factory=list)
    state: Values | None = None
    error: str = ""

    def text(self) -> str:
        return " ".join(it.text() for it in self.requests)


@dataclass
class Trial:
    session: Session[Cloud]
    tables: Tables
    kind: Kind
    sample: Sample
    created: Created
    # Why each candidate before the chosen one was turned down.
    reasons: list[str] = field(default_factory=list)
    imported_id: str | None = None

    def __post_init__(self) -> None:
        self.cloud, block = self.session.cloud, self.kind.schema.block
        self.seed = {name: it for name, it in self.created.planned.items() if block[name].is_argument}
        facts = {
            name: self.seed.get(name) or it for name, it in self.cloud.facts.items() if name != "account_id"
        }
        facts = self.cloud.facts | facts | {"owner": "owner", "found": f"{self.sample.token}found"}
        self.scope = self.seed | {f"@{name}": it for name, it in facts.items()}

    def choose(self) -> Lookup:
        for candidate in self.kind.candidates:
            try:
                return self.attempt(candidate)
            except UnfitError as error:
                self.reasons.append(f"{candidate.source} {candidate.what}: {error}")
                if candidate.source == "entry":
                    return candidate
        return Lookup("never")

    def attempt(self, lookup: Lookup) -> Lookup:
        match lookup.how:
            case "created":
                return self.first_of(
                    replace(lookup, what=self.template_of(self.created.id)), "read", "import"
                )
            case "collection":
                return self.by_collection(replace(lookup, how="list", what=self.created_collection()))
            case "list" if lookup.query().get("collection"):
                return self.by_collection(lookup)
            case "id":
                return self.first_of(lookup, "import", "read")
            case "import" | "read" | "identity":
                return self.by_key(lookup)
            case "search" | "marked" | "unique" | "list":
                return self.by_query(lookup)
        return lookup

    def first_of(self, lookup: Lookup, best: str, other: str) -> Lookup:
        try:
            return self.by_key(replace(lookup, how=best))
        except UnfitError as error:
            self.reasons.append(f"{best} {lookup.what}: {error}")
            return self.by_key(replace(lookup, how=other))

    def run(self, look: Callable[[], Values | None], answer: Answer) -> Outcome:
        outcome = Outcome()

        def note(request: Request) -> Reply:
            outcome.requests.append(request)
            return answer(request) if len(outcome.requests) < 40 else self.cloud.refuse(request)

        self.session.stub.sole = note
        try:
            outcome.state = look()
        except RejectedError as error:
            outcome.error = str(error)
        self.session.stub.sole = self.cloud.refuse
        return outcome

    def read(
        self, by: str | Values, imports: bool, falls_back: bool = False, outputs: Values | None = None
    ) -> Values | None:
        """As src/external/find.rs does."""
        seed = self.seed | (outputs or {}) | ({"id": by} if isinstance(by, str) else {})
        try:
            imported = self.session.import_(self.kind.ty, by) if imports else {}
        except RejectedError:
            if not falls_back:
                raise
            imported = {}
        self.imported_id = imported.get("id") or seed.get("id")
        return self.session.read(self.kind.ty, seed | {name: it for name, it in imported.items() if it})

    def by_key(self, lookup: Lookup) -> Lookup:
        self.require_known(lookup)
        identity = {
            name: self.scope.get(name) or self.scope.get(f"@{name}") for name in self.kind.schema.identity
        }
        by: str | Values = identity if lookup.how == "identity" else render(lookup.what, self.scope)

        def look(falls_back: bool = False) -> Values | None:
            return self.read(by, lookup.how != "read", falls_back)

        present = self.run(look, self.cloud.present)
        self.require_sound(lookup, present)
        same = self.agrees_with_create(present)
        if not same and (self.created.id or self.reads_back()):
            back = [it.text() for it in self.reads_back()[-1:]]
            doubt = f"its create gave {self.created.id} {back}, not {self.imported_id}"
            if self.cloud.is_regular and lookup.source != "hint" and back:
                raise UnfitError(f"{doubt} {present.requests[0].text()}")
            self.reasons.append(f"note: {doubt}")
        if lookup.source == "create" and not same:
            raise UnfitError("its create reads nothing back")
        setting = self.is_setting(present)
        outcomes = (self.run(lambda: look(falls_back=True), it) for it in self.absences(present))
        absent = not setting and any(not it.error and it.state is None for it in outcomes)
        if not setting and not absent:
            raise UnfitError("no answer makes it absent")
        passed = {"import": lookup.how != "read", "absent": absent, "create": same}
        checks = ["asks", *(name for name, it in passed.items() if it)]
        return replace(lookup, setting=setting, checks=checks, permissions=self.permissions(present))

    def absences(self, present: Outcome) -> Iterator[Answer]:
        """A read may first ask for the parent, which must then be there."""
        first, *others = present.requests

        def after_parent(answer: Answer) -> Answer:
            return lambda it: self.cloud.present(it) if it.text() == first.text() else answer(it)

        yield from self.cloud.absences(first)
        for second in others[:1]:
            yield from map(after_parent, self.cloud.absences(second))

    def require_known(self, lookup: Lookup) -> None:
        """A key that the provider may make up is no key: a second create would make up another."""
        if lookup.how == "identity":
            block, identity = self.kind.schema.block, self.kind.schema.identity
            made_up = {name for name in identity.keys() & block.keys() if block[name].computed}
            needed = [name for name, must in identity.items() if must or name in made_up - PLACES]
        else:
            needed = [
                it[2] for it in HOLE.finditer(lookup.what) if not it[4] and not re.search("[@|]", it[2])
            ]
        for name in {it.split(".")[0] for it in needed} - self.kind.fixed:
            field = self.kind.schema.block.get(name)
            defaulted = name not in self.sample.values and self.seed.get(name) is not None
            # A hint's sample values say when a block is required though its schema does not.
            vouched = any(it.startswith(f"{name}.") for it in self.kind.given)
            if not field or not (field.required or defaulted or vouched):
                raise UnfitError(f"{name} is not known before the create")

    def require_sound(self, lookup: Lookup, present: Outcome) -> None:
        if not present.requests:
            raise UnfitError(f"it asks the cloud nothing: {present.error}")
        if self.cloud.is_write(present.requests[0]):
            raise UnfitError(f"it writes: {present.requests[0].text()}")
        asked, keys = self.sample.shown_in(present.requests[0].text()), set(lookup.arguments())
        if others := asked - keys - self.cloud.facts.keys():
            raise UnfitError(f"it also depends on {sorted(others)}")

    def agrees_with_create(self, present: Outcome) -> bool:
        """Whether the create ends with the same id, or reads back what it made with the same request."""
        again = any(it.text() == present.requests[0].text() for it in self.reads_back())
        if self.cloud.is_regular:
            return again
        return self.created.id == self.imported_id or (again and ASSIGNED not in self.created.id)

    def reads_back(self) -> list[Request]:
        return [
            it
            for it in self.created.requests
            if not self.cloud.is_write(it) and "/operations/" not in it.path
        ]

    def is_setting(self, present: Outcome) -> bool:
        """At Google, what reads as present in an empty parent and was not added to a collection."""
        if self.kind.setting is not None or not self.cloud.is_regular or not self.created.requests:
            return bool(self.kind.setting)
        write, read = self.created.requests[0], present.requests[0].path
        inserts = write.method == "POST" and not re.search(r"[:/](set|update|patch|enable)\w*$", write.path)
        puts = write.method == "PUT" and bool(self.sample.shown_in(read.rsplit("/", 1)[-1]))
        return present.state is not None and not inserts and not puts

    def template_of(self, text: str) -> str:
        """An id that the create gave, with holes in place of the arguments."""
        block = self.kind.schema.block
        if not text or ASSIGNED in text or "{" in text:
            raise UnfitError(f"its create gave the id {text!r}: {self.created.error}")
        for path in self.sample.signs:
            hole = "location|@zone|@region?" if path == "location" and not block[path].required else path
            text = text.replace(render(f"{{{path}}}", self.seed), f"{{{hole}}}")
        for name, fact in sorted(self.cloud.facts.items(), reverse=True):
            text = text.replace(fact, "{zone|@zone}" if name == "zone" and name in block else f"{{@{name}}}")
        if self.sample.token in text or re.search("//|/$", text):
            raise UnfitError(f"its create gave the id {text}")
        conditional = {"role", "condition"} <= block.keys()
        return text + "{/condition.title?}{/condition.description?}{/condition.expression?}" * conditional

    def created_collection(self) -> str:
        """A collection with no parent in its path takes one in the query, by AIP-132."""
        parent, slash, _ = self.created.id.rpartition("/")
        if not self.created.id or not self.created.requests:
            raise UnfitError(f"its create gave no id: {self.created.error}")
        template = (self.template_of(parent) if parent else "") + slash + "{@found}"
        query: Values = {"collection": True, "id": template}
        if "parent" in self.seed and not self.sample.shown_in(self.created.requests[0].path):
            query["arguments"] = {"parent": "{parent}"}
        return json.dumps(query)

    def by_collection(self, lookup: Lookup) -> Lookup:
        """The read of a made-up id must ask the collection that the create posted to."""
        by, last = render(lookup.query()["id"], self.scope), self.scope["@found"]
        named = [{}, *({"name": it} for it in (by, last) if "name" not in self.seed)]
        looks = [partial(self.read, by, imports=True, falls_back=True, outputs=it) for it in named]
        asked = [request for look in looks for request in self.run(look, self.cloud.refuse).requests]
        read = next((it for it in asked if it.method == "GET" and it.path.endswith(f"/{last}")), None)
        if read is None:
            raise UnfitError(f"no read ends in the id: {[it.text() for it in asked]}")
        posted = [it.path.rstrip("/") for it in self.created.requests[:1] if it.method == "POST"]
        if lookup.source != "hint" and read.path.removesuffix(f"/{last}") not in posted:
            raise UnfitError(f"it reads {read.path}, and its create posts to {posted}")
        get = self.cloud.permission(read)
        return replace(lookup, checks=["asks"], permissions=[get.removesuffix("get") + "list", get])

    def by_query(self, lookup: Lookup) -> Lookup:
        query = self.tables.manual["search"] if lookup.how == "search" else lookup.query()
        arguments = json.loads(render(json.dumps(query.get("arguments", {})), self.scope))

        def ask() -> None:
            if query.get("listed"):
                self.session.list_resources(self.kind.ty, arguments)
            else:
                self.session.read_data(query["source"], arguments)

        asked = self.run(ask, self.cloud.present)
        if not asked.requests:
            raise UnfitError(f"it asks the cloud nothing: {asked.error}")
        self.require_paging(ask, asked.requests[0])
        checks, found = ["asks"], self.confirm(lookup)
        if "none" in query:
            outcomes = (self.run(ask, it) for it in self.cloud.absences(asked.requests[0]))
            if not any(query["none"] in it.error for it in outcomes):
                raise UnfitError("no answer makes it absent")
            checks.append("absent")
        if lookup.how == "search":
            service = self.cloud.permission(found.requests[0]).split(":")[0]
            checks += [f"covered:{home}".rstrip(":") for home in self.tables.tagged.get(service, [])]
        return replace(lookup, checks=checks, permissions=self.permissions(asked, found))

    def require_paging(self, ask: Callable[[], None], first: Request) -> None:
        """A search that stops at the first page would take a resource on the second for absent."""
        token = "secondpage"
        if page := self.cloud.first_page(first, token):
            pages = iter([page])
            if token not in self.run(ask, lambda it: next(pages, None) or self.cloud.present(it)).text():
                raise UnfitError(f"it does not ask for the second page of {first.text()}")

    def confirm(self, lookup: Lookup) -> Outcome:
        """Reads what a search has named, by its last part or by the whole."""
        last = self.scope["@found"]
        names = [last, self.kind.given.get("@found", ARN).replace("*", last)]
        for name in [render(lookup.what, self.scope)] if lookup.how == "search" and lookup.what else names:
            outcome = self.run(partial(self.read, name, imports=True, falls_back=True), self.cloud.present)
            if last in outcome.text():
                return outcome
        if lookup.how == "search":
            raise UnfitError(f"it cannot be read by its ARN or the last part of that: {outcome.error}")
        return outcome

    def permissions(self, *outcomes: Outcome) -> list[str]:
        return list(
            dict.fromkeys(self.cloud.permission(it) for outcome in outcomes for it in outcome.requests)
        )
