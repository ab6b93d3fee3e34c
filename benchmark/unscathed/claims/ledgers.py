"""Finds and reads the ledgers of pipelines, and keeps one with the results of its runs."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from unscathed.claims.signs import groups
from unscathed.harnesses.files import CLAIMS, KIT
from unscathed.harnesses.support import operation_names
from unscathed.ledger.features import features
from unscathed.ledger.model import Entry, Ledger
from unscathed.ledger.reading import read_ledger, refuse_newer_ledger
from unscathed.runs.durable import write_whole
from unscathed.tasks.public import shipped_task_files
from unscathed.user_files.faults import Fault, InvalidFile

ANY_SAVE = "save"


def read_claims(path: Path) -> Ledger:
    ledger = read_ledger(path, groups())
    entries = ledger.entries.values()
    if faults := [Fault(path, each.line, cause) for each in entries for cause in _faults(each)]:
        raise InvalidFile(faults)
    return ledger


def occasions(losses: Iterable[str]) -> set[str]:
    """The operations that the losses name, between backticks."""
    named = {word.strip().lower() for loss in losses for word in re.findall("`([^`]*)`", loss)}
    return named & {*operation_names(), ANY_SAVE}


def ledger_file(folders: Iterable[Path], harness: str, is_imported: bool) -> Path | None:
    """The one that came with a run, or else ours for a built-in harness of that name."""
    own = [folder / CLAIMS for folder in folders]
    ours = [] if is_imported else [each for each in shipped() if each.parent.name == harness]
    return next((each for each in (*own, *ours) if each.is_file()), None)


def shipped() -> list[Path]:
    return sorted(KIT.parent.glob(f"*/{CLAIMS}"))


def check_ledger_in(folder: Path) -> None:
    if (folder / CLAIMS).is_file():
        read_claims(folder / CLAIMS)


def check_ledger_to_replace(run_folder: Path) -> None:
    refuse_newer_ledger(run_folder / CLAIMS)


def carry_ledger(source: Path, run_folder: Path) -> None:
    """Ours stay where they are, so that a page can tell who wrote a ledger."""
    if (file := source / CLAIMS).is_file() and file.resolve() not in shipped():
        write_whole(run_folder / CLAIMS, file.read_bytes())


def _faults(entry: Entry) -> Iterator[str]:
    if entry.feature not in features():
        yield f"no task can prove `{entry.feature}`, which is not a listed feature"
    if entry.tests or entry.companions:
        yield "a pipeline's claims are proved by `tasks`, not by `tests` or `companions`"
    for loss in (each for each in entry.losses if not occasions([each])):
        yield (
            f"the loss “{loss}” must say when it happens: name an operation between backticks, "
            f"such as `replace`, or `{ANY_SAVE}` for any"
        )
    for task in (each for each in entry.tasks if each not in shipped_task_files()):
        yield f"no task that ships with Unscathed is called `{task}`"
