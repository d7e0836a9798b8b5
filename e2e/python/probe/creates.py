"""Runs each type's create against the stub, to see what its id is made of."""

import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from .candidates import Kind
from .cloud import Cloud
from .lookup import HOLE
from .plugin import CrashedError, LateError, RejectedError, check, unpack
from .sample import Sample, corrections
from .schema import Values, known
from .session import Session
from .stub import Reply, Request

# Creates at a time, and seconds for each. Some crash the provider on the stub's answers, which ends every
# other create, so each first runs alone. Those that pause, some for a minute, then do so together.
ROUNDS = ((1, 0.7), (64, 8.0), (512, 70.0))


@dataclass
class Created:
    planned: Values
    id: str = ""
    # Every request from the first write on.
    requests: list[Request] = field(default_factory=list)
    error: str = ""
    is_final: bool = True


def sample_for(session: Session[Cloud], trial: int, kind: Kind) -> Sample:
    """Sets what a manifest must, and the first alternative of each hole that has no fact to fall back on."""
    wanted = kind.fixed | {"location"}
    for lookup in kind.candidates[:1]:
        plain = [it[2].split("|") for it in HOLE.finditer(lookup.what) if not it[4] and "@" not in it[2]]
        must = (it[0] for it in plain if len(it) > 1 or "." in it[0] or is_required(kind, it[0]))
        wanted |= {*must, *(it for it in lookup.arguments() if is_required(kind, it))}
    sample = Sample(trial, kind.schema.block, wanted, kind.given)
    try:
        session.plan(kind.ty, sample.values, sample.token)
    except RejectedError as error:
        return Sample(trial, kind.schema.block, wanted, corrections(str(error)) | kind.given)
    return sample


def is_required(kind: Kind, name: str) -> bool:
    return name in kind.schema.block and kind.schema.block[name].required


def create(
    session: Session[Cloud], ty: str, sample: Sample, applies: bool, crowd: int, seconds: float
) -> Created:
    created, cloud, answer = Created(sample.values), session.cloud, session.cloud.creating()

    def note(request: Request) -> Reply:
        if created.requests or cloud.is_write(request):
            created.requests.append(request)
        return answer(request) if len(created.requests) < 40 else cloud.refuse(request)

    session.stub.trials[sample.token] = note
    try:
        plan = session.plan(ty, sample.values, sample.token)
        created.planned = known(unpack(plan.state))
        if applies:
            reply = session.create(ty, sample.values, plan, sample.token, seconds)
            created.id = (known(unpack(reply.state)) or {}).get("id") or ""
            check(reply)
    except RejectedError as error:
        created.error = str(error)
        created.is_final = not (
            isinstance(error, LateError) or (isinstance(error, CrashedError) and crowd > 1)
        )
    del session.stub.trials[sample.token]
    return created


def create_all(session: Session[Cloud], samples: dict[str, Sample], keyed: set[str]) -> dict[str, Created]:
    """The types that cannot be `keyed` are only planned."""
    done: dict[str, Created] = {}
    session.stub.sole = session.cloud.refuse
    for crowd, seconds in ROUNDS:
        left = [ty for ty in samples if ty not in done or not done[ty].is_final]
        print(f"{session.cloud.name}: {len(left)} creates, {crowd} at a time", file=sys.stderr)
        with ThreadPoolExecutor(crowd) as pool:
            runs = {
                ty: pool.submit(create, session, ty, samples[ty], ty in keyed, crowd, seconds) for ty in left
            }
        done |= {ty: run.result() for ty, run in runs.items()}
        # A create that was given up may still be sending.
        session.restart(session.plugin)
    return done
