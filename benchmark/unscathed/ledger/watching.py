"""Runs a test command, and believes only the report that this very run wrote."""

import shlex
import subprocess
import tempfile
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from unscathed.ledger.junit import FAILED, PASSED, Report, is_report, read_cases
from unscathed.ledger.model import Entry
from unscathed_scoring.errors import UnscathedError

PLACEHOLDER = "{report}"

# The child's output goes there, so that stdout holds our result alone.
_STDERR = 2


class Watched(NamedTuple):
    report: Report
    fault: str | None
    """Why nothing that the run says can be believed, if so."""

    def doubts(self, entry: Entry) -> Iterator[str]:
        if not entry.tests:
            yield f"it is {entry.status}, but names no `tests`"
        if entry.tasks:
            yield "a test command cannot verify its `tasks`"
        if self.fault:
            yield self.fault
            return
        for test in (*entry.tests, *entry.companions):
            yield from self.report.doubts(test)
        proofs = {case for test in entry.tests for case in self.report.fitting(test)}
        for companion in entry.companions:
            if (cases := self.report.fitting(companion)) and proofs.issuperset(cases):
                yield f"the companion `{companion}` is one of its `tests`, under another name"


def watch(command: Sequence[str], report: Path | None = None, cwd: Path | None = None) -> Watched:
    """`report` is a file or a folder of them. Without one, the command needs the placeholder."""
    if report is not None:
        return _watch(command, report.absolute(), cwd)
    if not any(PLACEHOLDER in word for word in command):
        raise UnscathedError(
            f"say where the command writes its JUnit report: put {PLACEHOLDER} in the command, "
            f"as in `pytest --junitxml={PLACEHOLDER}`, or give --report"
        )
    with tempfile.TemporaryDirectory() as folder:
        return _watch(command, Path(folder, "report.xml"), cwd)


def _watch(command: Sequence[str], report: Path, cwd: Path | None) -> Watched:
    _delete(report)
    with _set_aside(_reports(report)):
        code = _run([word.replace(PLACEHOLDER, str(report)) for word in command], cwd)
        files = _reports(report)
        cases = [case for file in files for case in read_cases(file)]
    if not files:
        return Watched(Report([]), f"the test command wrote no report to {report} (exit {code})")
    # pytest leaves such a case for the test that was running, and none for those still to come.
    if any(not case.name and case.result == PASSED for case in cases):
        return Watched(Report([]), f"the test command was stopped part-way (exit {code})")
    if code < 0 or (code and all(case.result != FAILED for case in cases)):
        return Watched(Report([]), f"the test command failed outside any test (exit {code})")
    return Watched(Report(cases), None)


def _delete(report: Path) -> None:
    """Only reports are deleted, so that a slip in the path loses nothing."""
    if not report.is_file():
        return
    if report.stat().st_size and not is_report(report):
        raise UnscathedError(f"{report} is not a JUnit report, so it was not deleted")
    report.resolve().unlink()


@contextmanager
def _set_aside(files: Sequence[Path]) -> Iterator[None]:
    """A folder may hold other commands' reports, so those that are not written again come back."""
    aside: dict[Path, Path] = {}
    try:
        for file in files:
            aside[file] = file.rename(f"{file}.{uuid.uuid4().hex[:8]}.old")
        yield
    finally:
        for file, old in aside.items():
            if file.exists():
                old.unlink(missing_ok=True)
            elif old.is_symlink() or old.exists():  # A command may clean its folder.
                old.rename(file)


def _reports(report: Path) -> list[Path]:
    if report.is_dir():
        named = sorted(report.glob("*.[xX][mM][lL]"))
        return [file for file in named if file.is_file() and is_report(file)]
    return [report] if report.is_file() else []


def _run(command: list[str], cwd: Path | None) -> int:
    try:
        return subprocess.call(command, cwd=cwd, stdin=subprocess.DEVNULL, stdout=_STDERR)
    except OSError as error:
        advice = "; leave out the quotes around it" if " " in command[0] else ""
        cause = f"cannot run {shlex.quote(command[0])}: {error.strerror}{advice}"
        raise UnscathedError(cause) from error
