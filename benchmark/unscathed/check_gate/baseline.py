"""The findings that a project has accepted for now, so that only new ones fail."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from unscathed.check_gate.examine import UNEXAMINED, is_examined
from unscathed.check_gate.files import path_from
from unscathed.runs.durable import write_whole
from unscathed.user_files.folders import composed
from unscathed.user_files.versioned import Versioned, read_versioned
from unscathed_scoring.findings import Finding

FORMAT = 1


class Fingerprint(NamedTuple):
    """No message and no position, since both change when something else is edited."""

    code: str
    part: str
    path: str


class Accepted(NamedTuple):
    occurrences: int
    hints: list[str]
    """Digests of the messages. They only choose which finding to show when there are too many."""


class _Row(msgspec.Struct):
    code: str
    part: str
    path: str
    count: Annotated[int, msgspec.Meta(ge=0)]
    hints: list[str] = []


class _Stored(Versioned):
    files: dict[str, list[_Row]]


def fingerprint(finding: Finding) -> Fingerprint:
    return Fingerprint(finding.code, finding.part, re.sub(r"\[\d+\]", "", finding.where))


class Baseline:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._root = path.parent.resolve()
        self._files = _read(path) if path.exists() else {}

    def known(self, file: Path, findings: Sequence[Finding]) -> set[int]:
        """The indexes of the findings that the baseline accounts for."""
        entries = self._files.get(path_from(self._root, file), {})
        known: set[int] = set()
        for key, indexes in _group(findings).items():
            if key in entries and key.code not in UNEXAMINED:
                hints = set(entries[key].hints)
                ranked = sorted((_hint(findings[index]) not in hints, index) for index in indexes)
                known.update(index for _, index in ranked[: entries[key].occurrences])
        return known

    def record(self, file: Path, findings: Sequence[Finding]) -> None:
        """What was not examined may still have its old findings, so those stay."""
        name = path_from(self._root, file)
        kept = {} if is_examined(findings) else self._files.get(name, {})
        self._files[name] = kept | {
            key: Accepted(len(indexes), sorted({_hint(findings[index]) for index in indexes}))
            for key, indexes in _group(findings).items()
            if key.code not in UNEXAMINED
        }

    def save(self) -> None:
        files = {name: _rows(entries) for name, entries in sorted(self._files.items()) if entries}
        text = json.dumps({"format": FORMAT, "files": files}, indent=2) + "\n"
        write_whole(self.path.resolve(), text.encode())


def _group(findings: Sequence[Finding]) -> dict[Fingerprint, list[int]]:
    groups = defaultdict(list)
    for index, finding in enumerate(findings):
        groups[fingerprint(finding)].append(index)
    return groups


def _hint(finding: Finding) -> str:
    return hashlib.sha256(finding.message.encode(errors="replace")).hexdigest()[:8]


def _rows(entries: dict[Fingerprint, Accepted]) -> list[dict[str, object]]:
    return [
        key._asdict() | {"count": accepted.occurrences, "hints": accepted.hints}
        for key, accepted in sorted(entries.items())
    ]


def _read(path: Path) -> dict[str, dict[Fingerprint, Accepted]]:
    return {
        composed(name): {
            Fingerprint(row.code, row.part, row.path): Accepted(row.count, row.hints)
            for row in rows
        }
        for name, rows in read_versioned(path, _Stored, FORMAT, "a baseline").files.items()
    }
