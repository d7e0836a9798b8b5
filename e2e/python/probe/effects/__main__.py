"""Write catalog/PROVIDER/effects.tsv. Run it from the repository's root, as `make effects` does.

usage: python -m probe.effects MIRROR PROVIDER [TEXT...]

Only the types whose names hold one of the texts are run again.
"""

from ..command import APIS, open_session
from ..lookup import read_table
from .runs import Seen
from .survey import Survey
from .verdicts import Verdict

HEADER = """\
# Written by `make effects`.
# type\tcreate\tdelete\tturned off by\tkey
"""


def write(survey: Survey, seen: dict[str, Seen]) -> None:
    path, cloud, schemas = (
        survey.folder / "effects.tsv",
        survey.session.cloud,
        survey.session.schemas.resources,
    )
    rows = {ty: "\t".join([ty, *cells]).rstrip("\t") for ty, cells in read_table(path, 4).items()}
    for ty, it in seen.items():
        rows[ty] = Verdict(cloud, ty, schemas[ty].block, survey.lookup(ty), survey.has_tags(ty), it).row()
    path.write_text(HEADER + "".join(f"{rows[ty]}\n" for ty in sorted(schemas) if ty in rows))


def main() -> None:
    with open_session(__doc__, APIS) as (session, only):
        types = [ty for ty in sorted(session.schemas.resources) if any(it in ty for it in only or [""])]
        survey = Survey(session)
        write(survey, survey.observe_all(types))


if __name__ == "__main__":
    main()
