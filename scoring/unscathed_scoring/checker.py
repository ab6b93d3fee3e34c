"""Checks a file with no task at hand: by itself, or against its source."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import TypeVar

from unscathed_scoring.errors import LimitExceeded, UnreadableFile
from unscathed_scoring.findings import RULES, Effect, Finding
from unscathed_scoring.opc.package import Package
from unscathed_scoring.soundness import faults, new_faults, unreadable
from unscathed_scoring.soundness.package.opening import NOT_CHECKED
from unscathed_scoring.word.document import Document
from unscathed_scoring.word.stories import Model

File = str | PathLike[str] | bytes
Result = TypeVar("Result")


def check(file: File) -> list[Finding]:
    """The file's structural faults. A file that cannot be opened gets a finding that says why."""
    try:
        return faults(Package(read(file)))
    except UnreadableFile as error:
        return [unreadable(error)]


def compare(source: File, edited: File) -> list[Finding]:
    """The faults and losses that are new in `edited`. Raises UnreadableFile for a bad source."""
    # Imported here so that a plain check does not pay for it.
    from unscathed_scoring.fidelity.review import review

    model = open_source(source)
    found, differences = examine(model, read(edited), lambda output: review(model, output))
    return found + (differences or [])


def read(file: File) -> bytes:
    return file if isinstance(file, bytes) else Path(file).read_bytes()


def open_source(file: File) -> Model:
    try:
        return Model(Document.open(read(file)))
    except UnreadableFile as error:
        name = "the source" if isinstance(file, bytes) else file
        raise UnreadableFile(f"{name}: {error}", error.part) from error


def examine(
    source: Model, output: bytes, judge: Callable[[Model], Result]
) -> tuple[list[Finding], Result | None]:
    """The output's new faults, and what `judge` makes of it if it can be read."""
    try:
        package = Package(output)
        found = new_faults(source.document.package, package)
    except UnreadableFile as error:
        return [unreadable(error)], None
    try:
        model = Model(Document(package))
    except UnreadableFile as error:
        return found if _is_broken(found) else [unreadable(error)], None
    try:
        return found, judge(model)
    except RecursionError:
        return [unreadable(LimitExceeded("its parts lead on to one another too many times"))], None
    except UnreadableFile:
        # Unless the output is known to be broken, the part that will not open is the source's.
        if _is_broken(found):
            return [
                *found,
                NOT_CHECKED.finding("the file could not be compared with its source"),
            ], None
        raise


def _is_broken(findings: list[Finding]) -> bool:
    return any(RULES[each.code].effect is Effect.BROKEN for each in findings)
