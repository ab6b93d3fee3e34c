"""The findings that a project has accepted for now, so that only new ones fail."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from unscathed.gate.examine import UNEXAMINED, is_examined
from unscathed.gate.files import path_from
from unscathed_scoring.errors import UnscathedError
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
        target = self.path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f"{target.name}.partial")
        draft.write_bytes(text.encode())
        draft.replace(target)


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
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > FORMAT:
            raise UnscathedError(
                f"{path}: format {stored['format']} is newer than this Unscathed reads "
                f"({FORMAT}); upgrade it"
            )
        return {name: dict(map(_entry, rows)) for name, rows in stored["files"].items()}
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise UnscathedError(
            f"{path}: this is not a baseline, or it is damaged ({cause}); "
            "restore it, or remove it and use --write-baseline"
        ) from error


def _entry(row: dict[str, Any]) -> tuple[Fingerprint, Accepted]:
    if not isinstance(row["count"], int) or row["count"] < 0:
        raise ValueError("a count is not a whole number")
    key = Fingerprint(*(str(row[name]) for name in Fingerprint._fields))
    return key, Accepted(row["count"], list(map(str, row.get("hints", []))))
