"""All that an attempt's page may show. Text from a row gets to a page only through here."""

import hashlib
from codecs import BOM_UTF8
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from unscathed_leaderboard.catalogue import Catalogue, Exposure, Turn
from unscathed_leaderboard.drawing.places import Place
from unscathed_leaderboard.drawing.sides import Sides, side_by_side
from unscathed_leaderboard.runs import ATTEMPTS_FILE
from unscathed_leaderboard.site.model import Attempt
from unscathed_scoring.errors import UnreadableFile, UnscathedError, first_fault
from unscathed_scoring.grading.verdict import Claim

_MOST_FINDINGS = 40
_LARGEST_OUTPUT = 100 * 2**20


class Finding(BaseModel):
    code: str
    severity: str
    defect_class: str
    message: str = ""
    part: str = ""
    where: str = ""


class _Row(BaseModel):
    task: str
    document: str = ""
    claim: Claim | None = None
    message: str | None = None
    output: str | None = None
    findings: list[Finding]


class Evidence(NamedTuple):
    attempt: Attempt
    claim: Claim | None
    message: str | None
    findings: list[Finding]
    more_findings: int
    sides: Sides | str
    """Or the template's key for why there are none."""
    transcript: list[Turn]
    output: str | None
    """The hash of its file."""


def evidence_of(attempts: Sequence[Attempt], catalogue: Catalogue) -> Iterator[Evidence]:
    rows = _rows(attempts)
    # In this order each source is read once.
    for attempt in sorted(attempts, key=lambda each: each.task.document):
        yield _evidence(attempt, rows[attempt], catalogue)


def _evidence(attempt: Attempt, row: _Row, catalogue: Catalogue) -> Evidence:
    is_open = attempt.task.known.exposure is Exposure.OPEN
    findings = row.findings[:_MOST_FINDINGS]
    sides = _sides(attempt, row, [Place(each.part, each.where) for each in findings])
    more = len(row.findings) - len(findings)
    if not is_open:
        kinds = [
            each.model_copy(update={"message": "", "part": "", "where": ""}) for each in findings
        ]
        return Evidence(attempt, row.claim, None, kinds, more, sides, [], row.output)
    is_agent = attempt.pipeline.entry.run.track == "agent"
    place = attempt.folder, row.task, attempt.epoch, row.output
    turns = catalogue.transcript(*place) if is_agent else []
    return Evidence(attempt, row.claim, row.message, findings, more, sides, turns, row.output)


def _sides(attempt: Attempt, row: _Row, faults: list[Place]) -> Sides | str:
    known = attempt.task.known
    if attempt.pipeline.entry.run.rows_only:
        return "rows only"
    if known.exposure is Exposure.HIDDEN:
        return "hidden"
    if row.output is None:
        return "no file"
    if known.source is None:
        return "no source"
    if (output := _output(attempt.folder, row)) is None:
        return "no output"
    try:
        is_masked = known.exposure is not Exposure.OPEN
        return side_by_side(known.source.read_bytes(), output, faults, is_masked)
    except UnreadableFile:
        return "unreadable"


def _output(folder: Path, row: _Row) -> bytes | None:
    """Only the file that was graded."""
    if not (row.output or "").isalnum():
        return None
    file = folder / "outputs" / f"{row.output}{PurePath(row.document).suffix.lower()}"
    if not file.is_file() or file.stat().st_size > _LARGEST_OUTPUT:
        return None
    data = file.read_bytes()
    return data if hashlib.sha256(data).hexdigest() == row.output else None


def _rows(attempts: Sequence[Attempt]) -> dict[Attempt, _Row]:
    wanted: dict[Path, dict[int, Attempt]] = defaultdict(dict)
    for attempt in attempts:
        wanted[attempt.folder / ATTEMPTS_FILE][attempt.line] = attempt
    return {attempt: row for file, lines in wanted.items() for attempt, row in _read(file, lines)}


def _read(file: Path, wanted: dict[int, Attempt]) -> Iterator[tuple[Attempt, _Row]]:
    with file.open("rb") as stream:
        for number, line in enumerate((each for each in stream if not each.isspace()), 1):
            if number in wanted:
                try:
                    yield wanted[number], _Row.model_validate_json(line.removeprefix(BOM_UTF8))
                except ValidationError as error:
                    fault = first_fault(error)
                    raise UnscathedError(f"{file}: row {number} is faulty: {fault}") from error
