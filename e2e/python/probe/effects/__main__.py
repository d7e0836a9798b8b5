"""Write catalog/PROVIDER/effects.tsv. Run it from the repository's root, as `make effects` does.

usage: python -m probe.effects MIRROR PROVIDER [TEXT...]

Only the types whose names hold one of the texts are run again.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from ..aws import Aws
from ..cloud import Api
from ..consul import Consul
from ..google import Google
from ..lookup import read_table
from ..namespace import isolate
from ..openstack import OpenStack
from ..session import Session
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
    clouds: dict[str, Api] = {"aws": Aws(), "consul": Consul(), "google": Google(), "openstack": OpenStack()}
    if len(sys.argv) < 3 or sys.argv[2] not in clouds:
        sys.exit(__doc__)
    mirror, name, *only = sys.argv[1:]
    (binary,) = Path(mirror).glob(f"*/*/{name}/*/*/terraform-provider-*")
    isolate()
    with TemporaryDirectory() as home:
        session = Session(clouds[name], binary, Path(home))
        try:
            types = [ty for ty in sorted(session.schemas.resources) if any(it in ty for it in only or [""])]
            survey = Survey(session)
            write(survey, survey.observe_all(types))
        finally:
            session.plugin.close()


if __name__ == "__main__":
    main()
