"""Made-up ids of the forms that a type's arguments take, learnt from the provider's complaints."""

import re
from collections.abc import Iterable
from string import ascii_lowercase

from ..azure import Azure
from ..cloud import Api
from ..plugin import RejectedError
from ..sample import Sample
from ..session import Session

# Another than the provider's own, to show from which an id takes it.
SUBSCRIPTION = "44444444-0000-4000-8000-000000000000"
GROUP = f"/subscriptions/{SUBSCRIPTION}/resourceGroups/*a/providers/Microsoft.Unknown"
ANY = f"{GROUP}/things/*b"
HOLDS_ID = re.compile(r"(_ids?|scopes?)$")
# The complaints that give no example, and the form that each asks for.
FORMS = {
    "UUID|GUID|one of \\[": "*",
    "2 or 3 path segments": "https://*a.vault.azure.test/keys/*b/*c",
    "Management Group ID": "/providers/Microsoft.Management/managementGroups/*a",
    "more segments than required": GROUP.removesuffix("/providers/Microsoft.Unknown"),
}


def form_like(example: str) -> str:
    """Each name becomes the argument's sign and a letter of its own."""
    parts, letters = example.strip("/").split("/"), iter(ascii_lowercase)
    for at in range(1, len(parts), 2):
        if parts[at - 1] == "subscriptions":
            parts[at] = SUBSCRIPTION
        elif parts[at - 1] != "providers" and parts[at] not in ("default", "current"):
            parts[at] = f"*{next(letters)}"
    return "/" + "/".join(parts)


def mended(form: str, complaint: str) -> str:
    if f"/{GROUP.partition('*')[0]}" in complaint:
        # It was put into a path as one segment.
        return "*"
    if example := re.search(r"that matched[^\n]*\s+> (/\S+)", complaint):
        return form_like(example[1])
    if missing := re.search(r"ID was missing the [`'](\w+)[`'] element", complaint):
        return form_like(f"{form.removesuffix('/things/*b')}/{missing[1]}/name")
    return next((other for text, other in FORMS.items() if re.search(text, complaint)), form)


def mend(sample: Sample, complaints: Iterable[str], given: dict[str, str]) -> dict[str, str]:
    """The sample's forms, after complaints that each quote or name an argument. What is `given` stands."""
    forms = dict(sample.given)
    for complaint in complaints:
        for path in sample.shown_in(complaint) - given.keys():
            if HOLDS_ID.search(path) and forms.get(path, "*") == sample.given.get(path, "*"):
                forms[path] = mended(forms.get(path, ANY), complaint)
    return forms


def choices_for(session: Session[Api], ty: str, sample: Sample) -> dict[str, str]:
    """The first of the values that each argument is limited to."""
    listed = ((at, re.search(r'one of \["?([\w.-]+)', it)) for at, it in session.validate(ty, sample.values))
    return {at: first[1] for at, first in listed if first and at in sample.signs}


def with_ids(session: Session[Api], ty: str, wanted: Iterable[str], given: dict[str, str]) -> dict[str, str]:
    """What is given and, at a cloud whose ids are paths, such ids."""
    return forms_for(session, ty, wanted, given) if isinstance(session.cloud, Azure) else given


def forms_for(session: Session[Api], ty: str, wanted: Iterable[str], given: dict[str, str]) -> dict[str, str]:
    """Values that the provider's validation takes, for the ids among the required and wanted arguments."""
    block, wanted = session.schemas.resources[ty].block, set(wanted)
    forms = {path: ANY for path in Sample(0, block, wanted, given).signs if HOLDS_ID.search(path)} | given
    for _ in range(8):
        sample = Sample(0, block, wanted, forms)
        try:
            complaints = [
                f"{sample.signs.get(at, '')} {it}" for at, it in session.validate(ty, sample.values)
            ]
        except RejectedError:
            break
        if (better := mend(sample, complaints, given)) == forms:
            break
        forms = better
    return forms
