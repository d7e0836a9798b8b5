"""Write catalog/PROVIDER/lookups.tsv. Run it from the repository's root, as `make lookups` does.

usage: python -m probe.paths MIRROR PROVIDER [TEXT...]

Only the types whose names hold one of the texts are tried again.
Standard output says why candidates were turned down.
"""

from ..azure import Azure
from ..candidates import Tables
from ..command import open_session
from .trial import PathTrial


def main() -> None:
    with open_session(__doc__, {"azurerm": Azure()}) as (session, only):
        tables, schemas = Tables(session.cloud.name, is_regular=False), session.schemas.resources
        found = {}
        for number, ty in enumerate(sorted(schemas)):
            if any(it in ty for it in only or [""]):
                trial = PathTrial(session, tables.kind(ty, schemas[ty]), number, tables.manual["absent"])
                found[ty] = trial.choose()
                print("".join(f"{ty}: {it!r}\n" for it in trial.reasons), end="", flush=True)
        tables.write_lookups(found, schemas)


if __name__ == "__main__":
    main()
