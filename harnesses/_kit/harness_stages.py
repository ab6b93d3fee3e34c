"""Ways through a job for tools whose addresses go stale, or that take edits as one batch."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import TypeVar

from harness_kit import Cannot, Edit, Job, Report

T = TypeVar("T")

DECISIONS = ("accept", "reject")
_TEXT = 2
_STAGES = {
    "accept": 0,
    **dict.fromkeys(("comment", "reply", "resolve"), 1),
    **dict.fromkeys(("insert_row", "delete_row", "insert_column", "delete_column"), 3),
    "reject": 4,
}


@contextmanager
def refusing(*errors: type[Exception]) -> Iterator[None]:
    """Turns the errors by which a tool refuses into `Cannot`. It also works as a decorator."""
    try:
        yield
    except errors as error:
        raise Cannot(str(error)) from error


def in_stages(job: Job, adapter: Callable[[Job], Report]) -> Report:
    """Opens and saves once for each kind of work, in an order that keeps the addresses true.

    The kinds are accepting, commenting, editing text, changing tables, and rejecting. An `accept`
    or `reject` reaches the adapter as one edit for each revision, with its `story` and `id`.
    """
    edits = sorted((each for edit in job.edits for each in _one_by_one(edit)), key=_stage)
    source, reports = job.input, []
    for _, stage in groupby(edits, _stage):
        try:
            reports.append(adapter(job._replace(input=source, edits=list(stage))))
            source = job.output
        except Cannot as reason:
            reports.append(Report("declined", str(reason)))
    message = "; ".join(each.message for each in reports if each.message)
    if source == job.input:
        raise Cannot(message or "the job has no edits")
    return Report("done" if all(each.status == "done" for each in reports) else "partial", message)


def make_batch(
    job: Job, plan: Callable[[Edit], list[T]], attempt: Callable[[list[T]], bytes]
) -> Report:
    """For a tool that makes all of a batch or none. `attempt` starts from the input each time.

    If the whole batch is refused, edits are added to it one by one, and those refused left out.
    """
    planned, misses = [], []
    for edit in job.edits:
        try:
            planned.append(plan(edit))
        except Cannot as reason:
            misses.append(str(reason))
    output = None
    try:
        output = attempt([step for steps in planned for step in steps]) if planned else None
    except Cannot as reason:
        output, refusals = (
            _one_at_a_time(planned, attempt) if planned[1:] else (None, [str(reason)])
        )
        misses += refusals
    message = "; ".join(dict.fromkeys(misses))
    if output is None:
        raise Cannot(message)
    Path(job.output).write_bytes(output)
    return Report("partial" if misses else "done", message)


def _one_at_a_time(
    planned: list[list[T]], attempt: Callable[[list[T]], bytes]
) -> tuple[bytes | None, list[str]]:
    kept: list[T] = []
    output, refusals = None, []
    for steps in planned:
        try:
            output = attempt(kept + steps)
            kept += steps
        except Cannot as reason:
            refusals.append(str(reason))
    return output, refusals


def _stage(edit: Edit) -> int:
    return _STAGES.get(edit["op"], _TEXT)


def _one_by_one(edit: Edit) -> list[Edit]:
    """The markers around a move are no revisions to a tool: they go with the move."""
    if edit["op"] not in DECISIONS:
        return [edit]
    revisions = (each for each in edit["revisions"] if "Range" not in each["tag"])
    return [{"op": edit["op"], "author": edit["author"], **each} for each in revisions]
