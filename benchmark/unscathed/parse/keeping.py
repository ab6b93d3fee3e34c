"""The records that a user keeps: corrected gold, and baselines of a parser's output."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from unscathed.parse.files import (
    Where,
    encoded,
    file_in,
    load,
    record_file,
    sha256,
    write_keeping_earlier,
)
from unscathed.parse.record import REFERENCE, Record
from unscathed.runs.durable import write_whole
from unscathed_scoring.errors import UnscathedError


class Difference(NamedTuple):
    path: str
    """Such as `body[3].text`. Indices are those of the earlier record, except for what is new."""
    before: object
    after: object
    """Either is None where that record has nothing."""


class Drift(NamedTuple):
    state: Literal["created", "unchanged", "drifted", "updated"]
    baseline: Path
    digest: str
    """The SHA-256 of the record's content, however its file is laid out."""
    differences: list[Difference]


def bless(silver: Record | Where, out: Where = ".", *, force: bool = False) -> Path:
    """Makes a draft the gold record `out/gold/NAME.json`. Only `force` replaces a different one."""
    record = load(silver)
    if record.producer != REFERENCE:
        raise UnscathedError(f"this record is a reading by `{record.producer}`, and not a draft")
    path = file_in(Path(out) / "gold", record.doc_id, "json")
    if force or not path.exists():
        write_keeping_earlier(path, encoded(record))
    elif (gold := load(path)).source_sha256 != record.source_sha256:
        raise UnscathedError(
            f"{path} is of another source file. If that is another document, bootstrap this one "
            "with its own --doc-id. If it is an earlier version, --force replaces it."
        )
    elif gold != record:
        raise UnscathedError(
            f"{path} differs from this draft, and may hold corrections. "
            "`reconcile` lists the differences, and --force replaces it."
        )
    return path


def reconcile(gold: Record | Where, draft: Record | Where) -> list[Difference]:
    """The fields in which a new draft differs from the gold record."""
    before, after = (msgspec.to_builtins(load(each)) for each in (gold, draft))
    return list(_differences("", before, after))


def snapshot(record: Record | Where, folder: Where = "snapshots", *, update: bool = False) -> Drift:
    """Compares a record with its baseline. The first call stores one, and `update` replaces it."""
    current = load(record)
    path, content = record_file(current, folder), encoded(current)
    if not path.exists():
        write_whole(path, content)
        return Drift("created", path, sha256(content), [])
    if not isinstance(record, Record) and path.samefile(record):
        raise UnscathedError(f"{path} would be its own baseline; keep baselines in another folder")
    if not (differences := reconcile(path, current)):
        return Drift("unchanged", path, sha256(content), [])
    if update:
        write_whole(path, content)
    return Drift("updated" if update else "drifted", path, sha256(content), differences)


def _differences(path: str, before: object, after: object) -> Iterator[Difference]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for name in before | after:
            yield from _differences(f"{path}.{name}".lstrip("."), before.get(name), after.get(name))
    elif isinstance(before, list) and isinstance(after, list):
        yield from _in_lists(path, before, after)
    else:
        yield Difference(path, before, after)


def _in_lists(path: str, before: list[object], after: list[object]) -> Iterator[Difference]:
    """A new paragraph is one difference, and does not make all that follow it differ."""
    ours, theirs = ([msgspec.json.encode(each) for each in side] for side in (before, after))
    for tag, start, stop, new_start, new_stop in SequenceMatcher(None, ours, theirs).get_opcodes():
        pairs = zip_longest(range(start, stop), range(new_start, new_stop))
        for old, new in () if tag == "equal" else pairs:
            sides = None if old is None else before[old], None if new is None else after[new]
            yield from _differences(f"{path}[{new if old is None else old}]", *sides)
