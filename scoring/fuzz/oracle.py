"""What must hold of any file. Anything but a return from these is a fault of the grader."""

import io
import json
import zipfile
from collections.abc import Iterable
from contextlib import suppress

from fuzz.packages import unzipped, with_other_prefixes, zipped
from fuzz.recipes import Case
from unscathed.parse.source.document import project
from unscathed_scoring.checker import check, compare
from unscathed_scoring.errors import InvalidEdit, UnreadableFile
from unscathed_scoring.fidelity.rules import UNSEEN_CHANGE
from unscathed_scoring.findings import RULES, Effect, Finding
from unscathed_scoring.grading.grade import grade
from unscathed_scoring.grading.job import job_edits
from unscathed_scoring.opc.archive import unzip
from unscathed_scoring.opc.package import Package
from unscathed_scoring.soundness.package.opening import NOT_CHECKED


class Wrong(Exception):
    """The grader gave an answer that cannot be right."""


def read_archive(data: bytes) -> None:
    _printable(check(data))
    with suppress(UnreadableFile, zipfile.BadZipFile, NotImplementedError):
        entries, archive = dict(unzip(data)), zipfile.ZipFile(io.BytesIO(data))
        if any(archive.read(name) != entries[name] for name in entries.keys() & archive.namelist()):
            raise Wrong("an entry is not what zipfile reads")


def examine(case: Case) -> None:
    task, source, output = case
    old, new = (_broken(_printable(check(each))) for each in (source, output))
    forward = _compared(source, output, old)
    _compared(output, source, new)
    try:
        _printable(grade(task, source, output).findings)
        job_edits(task, source)
    except InvalidEdit:
        pass
    except UnreadableFile:
        if not old:
            raise
    with suppress(UnreadableFile):
        project(output)
    if new and not old and not _broken(forward or ()):
        raise Wrong(f"only a check of the output by itself finds {min(new)}")
    for twin in (output, _respelt(output)):
        for finding in _compared(output, twin, new) or ():
            if RULES[finding.code] not in (NOT_CHECKED, UNSEEN_CHANGE):
                raise Wrong(f"a file differs from itself by {finding.code}", finding.message)


def _respelt(data: bytes) -> bytes:
    files = unzipped(data)
    with suppress(UnreadableFile):
        parts = Package(data).parts.values()
        files |= {part.name: with_other_prefixes(part.data) for part in parts if part.is_xml}
    return zipped(files)


def _compared(source: bytes, output: bytes, faults: set[str]) -> list[Finding] | None:
    """Only a broken source is a reason to refuse."""
    try:
        return _printable(compare(source, output))
    except UnreadableFile:
        if not faults:
            raise
        return None


def _printable(findings: Iterable[Finding]) -> list[Finding]:
    found = list(findings)
    json.dumps(found, ensure_ascii=False).encode()
    return found


def _broken(findings: Iterable[Finding]) -> set[str]:
    return {each.code for each in findings if RULES[each.code].effect is Effect.BROKEN}
