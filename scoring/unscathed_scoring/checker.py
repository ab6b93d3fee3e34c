"""Checks a file with no task at hand: by itself, or against its source."""

from collections.abc import Callable
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from unscathed_scoring.errors import UnreadableFile
from unscathed_scoring.findings import RULES, Effect, Finding
from unscathed_scoring.garbage_collection import paused
from unscathed_scoring.opc.package import Package
from unscathed_scoring.soundness import faults, new_faults, unreadable
from unscathed_scoring.soundness.checks import is_deck
from unscathed_scoring.soundness.package.opening import NOT_CHECKED, parse_fault

# Each kind of file's model is imported where it is needed, so that a plain check pays for neither.
if TYPE_CHECKING:
    from unscathed_scoring.deck.model import Deck
    from unscathed_scoring.word.stories import Model

File = str | PathLike[str] | bytes
Result = TypeVar("Result")
Opened = TypeVar("Opened")


def check(file: File) -> list[Finding]:
    """The file's structural faults. A file that cannot be opened gets a finding that says why."""
    try:
        return faults(Package(read(file)))
    except UnreadableFile as error:
        return [unreadable(error)]


@paused()
def compare(source: File, edited: File) -> list[Finding]:
    """The faults and losses that are new in `edited`. Raises UnreadableFile for a bad source."""
    from unscathed_scoring.fidelity.review import review
    from unscathed_scoring.word.stories import Model

    model, output = open_source(source), read(edited)
    if isinstance(model, Model):
        package = model.document.package
        found, differences = examine(package, output, open_document, partial(review, model))
    else:
        from unscathed_scoring.fidelity.deck.review import review as review_deck

        found, differences = examine(model.package, output, open_deck, partial(review_deck, model))
    return found + (differences or [])


def read(file: File) -> bytes:
    return file if isinstance(file, bytes) else Path(file).read_bytes()


def open_source(file: File) -> "Model | Deck":
    try:
        package = Package(read(file))
        return open_deck(package) if is_deck(package) else open_document(package)
    except UnreadableFile as error:
        name = "the source" if isinstance(file, bytes) else file
        raise UnreadableFile(f"{name}: {error}", error.part) from error


def open_document(package: Package) -> "Model":
    from unscathed_scoring.word.document import Document
    from unscathed_scoring.word.stories import Model

    return Model(Document(package))


def open_deck(package: Package) -> "Deck":
    from unscathed_scoring.deck.model import Deck

    return Deck(package)


def examine(
    source: Package,
    output: bytes,
    open_: Callable[[Package], Opened],
    judge: Callable[[Opened], Result],
) -> tuple[list[Finding], Result | None]:
    """The output's new faults, and what `judge` makes of it if it can be read."""
    try:
        package = Package(output)
        found = new_faults(source, package)
    except UnreadableFile as error:
        return [unreadable(error)], None
    try:
        model = open_(package)
    except UnreadableFile as error:
        return found if _is_broken(found) else [unreadable(error)], None
    try:
        return found, judge(model)
    except UnreadableFile as error:
        if _is_broken(found):
            note = NOT_CHECKED.finding("the file could not be compared with its source")
            return [*found, note], None
        # Soundness passes over a part that is not declared as XML, so this may be the first look.
        twin = source.part(error.part)
        if package.part(error.part) and not (twin and parse_fault(twin)):
            return [*found, unreadable(error)], None
        raise


def _is_broken(findings: list[Finding]) -> bool:
    return any(RULES[each.code].effect is Effect.BROKEN for each in findings)
