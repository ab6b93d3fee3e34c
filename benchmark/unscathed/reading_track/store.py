"""One parser's folder: what it wrote for each document, kept so that it can be scored again."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from unscathed.cache import key_of
from unscathed.parse.files import as_text
from unscathed.reading_track.documents import Document
from unscathed.runs.durable import Journal, write_whole
from unscathed.runs.folder import OUTPUTS, has_content, lock_folder
from unscathed.runs.outputs import Outputs
from unscathed.runs.records import Record, Sha256
from unscathed_leaderboard.stored import read_fields, validated
from unscathed_leaderboard.studies.reading import Result
from unscathed_scoring.errors import UnscathedError

FORMAT = 1
INFO = "parser.json"
READINGS = "readings.jsonl"

_SUFFIXES = {"docling": ".json", "markdown": ".md", "html": ".html"}


class ParserInfo(Record):
    format: int = FORMAT
    name: str
    description: str
    writes: str
    expresses: tuple[str, ...]
    harness_digest: str
    versions: dict[str, str]
    sandbox: str
    isolated: bool
    limits: dict[str, int]

    @property
    def conditions(self) -> str:
        """All that shapes a reading, apart from its document. When it changes, the parser runs."""
        return key_of(self.harness_digest, self.versions, self.sandbox, self.limits)

    @property
    def output_name(self) -> str:
        """Many programs choose their format by its suffix."""
        return f"output{_SUFFIXES.get(self.writes, '.out')}"


class Reading(Record):
    """A row of `readings.jsonl`. It has an output or a fault, which is the parser's own."""

    document: str
    sha256: Sha256
    conditions: str
    output: Sha256 | None
    fault: str | None
    seconds: float


class ParserStore:
    def __init__(self, folder: Path, wanted: ParserInfo | None = None) -> None:
        """Opens the folder as it is, or for a run under the conditions `wanted`."""
        self.folder = folder
        if wanted is None or (folder / INFO).exists():
            self.info = _read_info(folder / INFO)
        self._outputs = Outputs(folder / OUTPUTS)
        self._journal = Journal(folder / READINGS, Reading)
        self._writing = threading.Lock()
        rows = self._journal.read()
        if wanted:
            self.info = wanted
            write_whole(folder / INFO, f"{wanted.model_dump_json(indent=2)}\n".encode())
            self._journal.replace(rows)
        self.readings = {row.sha256: row for row in rows if self._stands(row)}

    def add(self, document: Document, seconds: float, result: bytes | Exception) -> None:
        failed = isinstance(result, Exception)
        name = self.info.output_name
        reading = Reading(
            document=as_text(document.path),
            sha256=document.sha256,
            conditions=self.info.conditions,
            output=self._outputs.add(result, name) if isinstance(result, bytes) else None,
            fault=str(result) if failed else None,
            seconds=round(seconds, 3),
        )
        with self._writing:
            self._journal.append(reading)
            self.readings[document.sha256] = reading

    def output_of(self, reading: Reading) -> Path | None:
        return self._outputs.path(reading.output, self.info.output_name) if reading.output else None

    def _stands(self, reading: Reading) -> bool:
        """Not if it was made under other conditions, or its file has been deleted or altered."""
        if reading.conditions != self.info.conditions:
            return False
        return not reading.output or self._outputs.holds(reading.output, self.info.output_name)


def _read_info(file: Path) -> ParserInfo:
    return validated(file, read_fields(file), ParserInfo, FORMAT)


def stored_parsers(out: Path) -> list[ParserStore]:
    return [ParserStore(info.parent) for info in sorted(out.glob(f"*/{INFO}"))]


@contextmanager
def claim_readings(out: Path) -> Iterator[None]:
    if out.is_file() or (has_content(out) and not any(out.glob(f"*/{INFO}"))):
        raise UnscathedError(
            f"{out} holds something else than parsers' outputs. Give --out a new folder, "
            "or the one that an earlier `unscathed parse rank` was given."
        )
    # What a newer version stored is refused before any parser runs.
    Result.earlier(out)
    for info in out.glob(f"*/{INFO}"):
        _read_info(info)
    with lock_folder(out):
        yield
