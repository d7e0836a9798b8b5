"""Write catalog/PROVIDER/lookups.tsv. Run it from the repository's root, as `make lookups` does.

usage: python -m probe MIRROR PROVIDER [TEXT...]

Only the types whose names hold one of the texts are tried again.
Standard output says why candidates were turned down.
"""

from .aws import Aws
from .candidates import Tables
from .cloud import Cloud
from .command import open_session
from .creates import create_all, sample_for
from .google import Google
from .lookup import Lookup
from .session import Session
from .trial import Trial


def probe(session: Session[Cloud], only: list[str]) -> None:
    tables, schemas = Tables(session.cloud.name, session.cloud.is_regular), session.schemas.resources
    kinds = [tables.kind(ty, schemas[ty]) for ty in sorted(schemas) if any(it in ty for it in only or [""])]
    numbers = {ty: number for number, ty in enumerate(sorted(schemas))}
    samples = {it.ty: sample_for(session, numbers[it.ty], it) for it in kinds if it.candidates}
    created = create_all(session, samples, {it.ty for it in kinds if it.may_have_key()})
    found = {kind.ty: Lookup("never") for kind in kinds}
    for kind in filter(lambda it: it.candidates, kinds):
        trial = Trial(session, tables, kind, samples[kind.ty], created[kind.ty])
        found[kind.ty] = trial.choose()
        print("".join(f"{kind.ty}: {it!r}\n" for it in trial.reasons), end="", flush=True)
    tables.write_lookups(found, schemas)


def main() -> None:
    clouds: dict[str, Cloud] = {"aws": Aws(), "google": Google()}
    with open_session(__doc__, clouds) as (session, only):
        probe(session, only)


if __name__ == "__main__":
    main()
