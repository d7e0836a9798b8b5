"""Finds the template of one type's id from its create, and tries it on its read."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import unquote

from ..azure import POLLED, Azure
from ..candidates import Kind
from ..lookup import ALTERNATIVE, Lookup, render
from ..plugin import RejectedError, check, unpack
from ..sample import Sample
from ..schema import Values, known
from ..session import Session
from ..stub import Answer, Reply, Request
from ..trial import Outcome, UnfitError
from .forms import SUBSCRIPTION, choices_for, forms_for, mend

# A create that looks first says this of whatever it finds.
EXISTS = re.compile(r'resource with the ID "([^"]+)" already exists', re.IGNORECASE)
# The optional arguments that may put a resource elsewhere.
PLACES = re.compile(r"(^|_)(id|name|scope)$")
UUID = re.compile("[0-9a-f]{8}-[0-9a-f]{4}")
SECONDS = 1.5


@dataclass
class Created:
    sample: Sample
    planned: Values
    id: str = ""
    error: str = ""
    looks_first: bool = False
    paths: list[str] = field(default_factory=list)

    def named(self) -> str:
        """Its id or, if the stub could not take it that far, the path that ends in its name."""
        name = self.sample.values.get("name")
        return self.id or next(
            (it for it in self.paths if it.startswith("/subs") and it.endswith(f"/{name}")), ""
        )


@dataclass
class PathTrial:
    session: Session[Azure]
    kind: Kind
    number: int
    absent_texts: list[str]
    reasons: list[str] = field(default_factory=list)

    def choose(self) -> Lookup:
        written = [it for it in self.kind.candidates if it.source in ("hint", "entry")]
        upjet = [it for it in self.kind.candidates if it.source == "upjet"]
        for candidate in written or [Lookup("read", "", "create"), *upjet] * bool(self.kind.candidates):
            try:
                return self.attempt(candidate)
            except UnfitError as error:
                self.reasons.append(f"{candidate.source} {candidate.what}: {error}")
        return Lookup("never")

    def attempt(self, candidate: Lookup) -> Lookup:
        if candidate.how == "unique":
            return self.by_query(candidate)
        lookup = Lookup("read", candidate.what or self.template(), candidate.source)
        last = Lookup("read", lookup.what.split(ALTERNATIVE)[-1])
        created = self.create({it.split(".")[0] for it in last.arguments()})
        if choices := choices_for(self.session, self.kind.ty, created.sample):
            created = self.create(created.sample.wanted, choices)
        id = render(last.what, created.planned | self.facts())
        # Some validations do not look at the service in an id.
        id = created.id if re.fullmatch(any_service(id), created.id, re.IGNORECASE) else id
        present = self.read(created, id, self.session.cloud.present)
        if not present.requests:
            raise UnfitError(f"it asks the cloud nothing: {present.error}")
        lookup.setting = self.is_setting(created, present, last.what)
        if created.id and present.state and not created.looks_first and not lookup.setting:
            self.reasons.append("note: its create does not look first, so it may be a setting")
        missing = self.read(created, id, self.session.cloud.absent)
        is_absent = any(it in missing.error for it in self.absent_texts) or not (
            missing.error or missing.state
        )
        if not is_absent and not lookup.setting:
            raise UnfitError(f"no answer makes it absent: {missing.error}")
        passed = {"asks": True, "absent": is_absent, "create": created.id.lower() == id.lower()}
        lookup.checks = [name for name, it in passed.items() if it]
        lookup.permissions = list(dict.fromkeys(filter(None, map(permission, present.requests))))
        return lookup

    def by_query(self, lookup: Lookup) -> Lookup:
        query, created = lookup.query(), self.create(set(lookup.arguments()))
        arguments = json.loads(render(json.dumps(query["arguments"]), created.planned))
        asked = self.run(
            lambda: self.session.read_data(query["source"], arguments), self.session.cloud.absent
        )
        if not asked.requests:
            raise UnfitError(f"it asks the cloud nothing: {asked.error}")
        return Lookup(lookup.how, lookup.what, lookup.source, checks=["asks"])

    def is_setting(self, created: Created, present: Outcome, template: str) -> bool:
        """What reads as present in a bare parent, has no name of its own, and is made without a look."""
        if self.kind.setting is not None:
            return self.kind.setting
        is_named = re.search(r"/\{(?!.*_id[.}])[^/]*$", template)
        return bool(created.id and present.state) and not created.looks_first and not is_named

    def facts(self) -> Values:
        return {f"@{name}": it for name, it in self.session.cloud.facts.items()}

    def template(self) -> str:
        """One alternative for each optional argument that changes the id, and last the one with none."""
        block, errors = self.kind.schema.block, []
        found: list[str] = []
        optional = [it for it in block.keys() - self.kind.fixed - {"id"} if block[it].optional]
        places = sorted(it for it in optional if PLACES.search(it) and block[it].type == "string")
        for extra in [[], *([it] for it in places), *([places] if len(places) > 1 else [])]:
            if len(extra) > 1 and found:
                break
            try:
                found.append(template_of(self.create(set(extra)), self.session.cloud.facts))
            except UnfitError as error:
                errors.append(str(error))
        if errors and UUID.search(errors[0].partition(": ")[0]):
            raise UnfitError(f"it makes up a part of its id, which `uuids` may fix: {errors[0]}")
        if not found:
            raise UnfitError(errors[0])
        plain = [it for it in found if not set(Lookup("read", it).arguments()) & set(places)][:1]
        others = [
            it for it in found if {a.split(".")[0] for a in Lookup("read", it).arguments()} & set(places)
        ]
        return ALTERNATIVE.join(dict.fromkeys(others + plain or found))

    def create(self, wanted: set[str], choices: dict[str, str] | None = None) -> Created:
        """An id that validation does not look at shows its form only when the create parses it."""
        ty, given = self.kind.ty, (choices or {}) | self.kind.given
        forms = forms_for(self.session, ty, wanted | self.kind.fixed, given)
        for _ in range(6):
            sample = Sample(self.number, self.kind.schema.block, wanted | self.kind.fixed, forms)
            created = self.create_once(sample)
            is_sound = created.id and "//" not in created.id.replace("://", "")
            if (
                is_sound
                or (better := mend(sample, [f"{created.id} {created.error}", *created.paths], given)) == forms
            ):
                break
            forms = better
        return created

    def create_once(self, sample: Sample) -> Created:
        created, cloud, ty = Created(sample, sample.values), self.session.cloud, self.kind.ty
        stored: dict[str, Values] = {}

        def answer(request: Request) -> Reply:
            if cloud.is_edit(request) and request.body.startswith(b"{"):
                stored[unquote(request.path)] = json.loads(request.body)
            return cloud.show(request, stored.get(unquote(request.path), {}))

        def apply() -> None:
            plan = self.session.plan(ty, sample.values, sample.token)
            created.planned = known(unpack(plan.state))
            reply = self.session.create(ty, sample.values, plan, sample.token, SECONDS)
            created.id = (known(unpack(reply.state)) or {}).get("id") or ""
            check(reply)

        outcome = self.run(apply, answer)
        created.error, created.paths = outcome.error, [unquote(it.path) for it in outcome.requests]
        if named := EXISTS.search(created.error):
            created.id, created.looks_first = named[1], True
        return created

    def read(self, created: Created, id: str, answer: Answer) -> Outcome:
        block = self.kind.schema.block
        seed = {name: it for name, it in created.planned.items() if block[name].is_argument}
        return self.run(lambda: self.session.read(self.kind.ty, seed | {"id": id}, seconds=SECONDS), answer)

    def run(self, call: Callable[[], Values | None], answer: Answer) -> Outcome:
        """A create that was given up may still be sending, so another trial's requests are refused."""
        outcome, stub, token = Outcome(), self.session.stub, f"hf{self.number:04}x"

        def note(request: Request) -> Reply:
            if re.search(rf"(?!{token})hf\d{{4}}x", request.path) or len(outcome.requests) > 30:
                return self.session.cloud.refuse(request)
            if not request.path.endswith(("/token", POLLED)):
                outcome.requests.append(request)
            return answer(request)

        stub.sole = note
        try:
            outcome.state = call()
        except RejectedError as error:
            outcome.error = str(error)
        stub.sole = self.session.cloud.refuse
        return outcome


def any_service(id: str) -> str:
    return re.escape(id).replace(r"Microsoft\.Unknown", "[^/]+")


def template_of(created: Created, facts: dict[str, str]) -> str:
    """The id with holes for whole arguments, for the segments of those that are ids, and for facts."""
    text, sample = created.named(), created.sample
    if not text or "{" in text:
        raise UnfitError(f"its create gave the id {text!r}: {created.error[:300]}")
    values = {path: render(f"{{{path}}}", created.planned) for path in sample.signs}
    for path, value in sorted(values.items(), key=lambda it: -len(it[1])):
        text = (
            re.sub(rf"{any_service(value)}(?![a-z0-9])", f"{{{path}}}", text, flags=re.IGNORECASE)
            if value
            else text
        )
    for path, value in values.items():
        for at, segment in enumerate(value.split("/")):
            if at and sample.token in segment and segment in text:
                text = text.replace(segment, f"{{{path}.{at}}}").replace(SUBSCRIPTION, f"{{{path}.2}}")
    if parent := next((path for path, value in values.items() if SUBSCRIPTION in value), None):
        text = text.replace(SUBSCRIPTION, f"{{{parent}.2}}")
    for name, fact in facts.items():
        text = text.replace(fact, f"{{@{name}}}")
    made_up = rf"{sample.token}|{UUID.pattern}|(?<!:)//|/$|[/|]\d+($|[/|])|/\||\|$|^\|"
    if re.search(made_up, text):
        raise UnfitError(f"its create gave the id {text}")
    return text


def permission(request: Request) -> str:
    """The action's name in a role, such as `Microsoft.Network/virtualNetworks/subnets/read`."""
    _, found, rest = request.path.rpartition("/providers/")
    namespace, *parts = rest.split("/")
    verb = "action" if request.method == "POST" else "read"
    return (
        "/".join([namespace, *parts[::2], verb])
        if found and not re.search(r"hf\d{4}x", "".join(parts[::2]))
        else ""
    )
