"""What every Python harness does alike: read the job, make its edits, write the report.

Every attempt pays for this import, so it keeps to a few light modules of the standard library.
"""

import json
import sys
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

FORMAT = 1

T = TypeVar("T")
Edit = dict[str, Any]
Change = Callable[[], object]


class Job(NamedTuple):
    input: str
    output: str
    tracking: str
    author: str
    edits: list[Edit]


class Report(NamedTuple):
    status: str
    message: str = ""


class Cannot(Exception):
    """The tool lacks an operation, finds no match, or refuses."""


def run(adapter: Callable[[Job], Report]) -> None:
    """Does the job named by the last argument. A `Cannot` from the adapter declines all of it."""
    fields = json.loads(Path(sys.argv[-1]).read_bytes())
    if fields["format"] > FORMAT:
        sys.exit(f"The job has format {fields['format']}; this harness reads up to {FORMAT}.")
    files = fields["input"], fields["output"]
    try:
        report = adapter(Job(*files, fields["tracking"], fields["author"], fields["edits"]))
    except Cannot as reason:
        report = Report("declined", str(reason))
    Path(fields["report"]).write_text(json.dumps(report._asdict()), encoding="utf-8")


def make_edits(job: Job, plan: Callable[[Edit], Change], save: Callable[[str], object]) -> Report:
    """Makes every edit that can be made, and saves unless that is none.

    Addresses describe the input, so `plan` finds every target before anything changes. The
    changes it returns are then made in an order that keeps offsets true. Either step may
    raise `Cannot`.
    """
    changes, misses = [], []
    for edit in sorted(job.edits, key=_turn):
        try:
            changes.append(plan(edit))
        except Cannot as reason:
            misses.append(str(reason))
    for change in changes:
        try:
            change()
        except Cannot as reason:
            misses.append(str(reason))
    message = "; ".join(dict.fromkeys(misses))
    if len(misses) == len(job.edits):
        raise Cannot(message or "the job has no edits")
    save(job.output)
    return Report("partial" if misses else "done", message)


def stacking(job: Job) -> Job:
    """For a tool that adds right after a neighbour, where what is added last comes first."""
    after = [edit for edit in job.edits if edit.get("position") == "after"]
    return job._replace(edits=[*(edit for edit in job.edits if edit not in after), *after[::-1]])


def _turn(edit: Edit) -> tuple[int, int]:
    """Edits that keep the text, those within a paragraph from last to first, and then the rest."""
    if edit["op"] in ("accept", "reply", "comment", "format"):
        return 0, 0
    if "start" in edit:
        return 1, -edit["start"]
    return 2, edit["op"].startswith(("delete", "join", "reject"))


def nth(items: Iterable[T], index: int, what: str) -> T:
    for item in islice(items, index, None):
        return item
    raise Cannot(f"no such {what} was found")


def unsupported(edit: Edit) -> Cannot:
    return Cannot(f"`{edit['op']}` is not supported")
