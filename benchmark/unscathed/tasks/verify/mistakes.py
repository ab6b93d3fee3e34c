"""Plausible wrong answers, each made by altering the job that the reference gets."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from unscathed.tasks.verify.reference import Job
from unscathed_scoring.findings import quote
from unscathed_scoring.grading.edits import Tracking
from unscathed_scoring.grading.locate.finder import Entry

_OMISSIONS_PER_OPERATION = 4
_NEVER_TRACKED = ("accept", "reject", "comment", "reply", "resolve", "remove_name")
_LAST_LETTER_OR_DIGIT = re.compile(r"(\w)(\W*)\Z")


class Mistake(NamedTuple):
    description: str
    jobs: Iterable[Job]
    """Ways to make it. The first that the reference can carry out is graded."""


def wrong_tracking(job: Job) -> Iterator[Mistake]:
    if any(entry["op"] not in _NEVER_TRACKED for entry in job.edits):
        if job.tracking is Tracking.REQUIRED:
            yield Mistake("tracks nothing", [job._replace(tracking=Tracking.FORBIDDEN)])
        if job.tracking is Tracking.FORBIDDEN:
            yield Mistake("leaves a redline", [job._replace(tracking=Tracking.REQUIRED)])


def wrong_targets(job: Job, near_misses: Callable[[Entry], Iterator[Entry]]) -> Iterator[Mistake]:
    for first, *_ in _by_operation(job):
        description = f"aims {_describe(job.edits[first])} at something else"
        yield Mistake(description, _in_place_of(job, first, near_misses(job.edits[first])))


def missing_edits(job: Job) -> Iterator[Mistake]:
    """A job of one edit has none: to leave that out is to do nothing."""
    for indexes in _by_operation(job) if len(job.edits) > 1 else ():
        for index in _spread(indexes, _OMISSIONS_PER_OPERATION):
            rest = job.edits[:index] + job.edits[index + 1 :]
            yield Mistake(f"leaves out {_describe(job.edits[index])}", [job._replace(edits=rest)])


def wrong_wordings(job: Job) -> Iterator[Mistake]:
    for indexes in _by_operation(job):
        worded = ((index, typo) for index in indexes if (typo := _mistyped(job.edits[index])))
        for index, typo in worded:
            yield Mistake(
                f"mistypes {_describe(job.edits[index])}", _in_place_of(job, index, [typo])
            )
            break


def _mistyped(entry: Entry) -> Entry | None:
    if entry["op"] in ("accept", "reject"):  # Their `text` picks a change, and is not written.
        return None
    if "value" in entry:
        return entry | {"value": entry["value"] + 1}
    for key in ("with", "text", "title"):
        if typo := _typo(entry.get(key) or ""):
            return entry | {key: typo}
    cells = list(entry.get("cells", ()))
    for index, cell in enumerate(cells):
        if typo := _typo(cell):
            return entry | {"cells": [*cells[:index], typo, *cells[index + 1 :]]}
    return None


def _typo(text: str) -> str | None:
    doubled, count = _LAST_LETTER_OR_DIGIT.subn(r"\1\1\2", text)
    return doubled if count else None


def _in_place_of(job: Job, index: int, entries: Iterable[Entry]) -> Iterator[Job]:
    for entry in entries:
        yield job._replace(edits=[*job.edits[:index], entry, *job.edits[index + 1 :]])


def _by_operation(job: Job) -> Iterable[list[int]]:
    indexes: dict[str, list[int]] = {}
    for index, entry in enumerate(job.edits):
        indexes.setdefault(entry["op"], []).append(index)
    return indexes.values()


def _spread(items: list[int], count: int) -> list[int]:
    """The first, the last, and evenly spaced ones between."""
    return sorted({items[step * (len(items) - 1) // (count - 1)] for step in range(count)})


def _describe(entry: Entry) -> str:
    keys = ("find", "control", "name", "comment", "text", "paragraph", "author", "series")
    words = next((entry[key] for key in keys if entry.get(key)), None)
    return f"`{entry['op']}`" + (f" ({quote(words)})" if words else "")
