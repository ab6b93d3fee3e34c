"""The names that Unscathed ships. Any other may quote a document, or name a person."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path, PurePosixPath

from unscathed.corpus.manifest import RealDocument, real_documents
from unscathed.corpus.store import file_sha256
from unscathed.runs.rows import DIGEST_LENGTH
from unscathed.tasks.generate.decks.families import FAMILIES as DECK_FAMILIES
from unscathed.tasks.generate.families import FAMILIES
from unscathed.tasks.loading import Task, load_task
from unscathed.tasks.suites import TASKS, Suite, suite_names

# Parsing a thousand task files for one word each would take seconds.
_FAMILY = re.compile(r"^family: (\w+)$", re.MULTILINE)
_SHORTEST_CUT_NAME = 35


@cache
def shipped_task_files() -> dict[str, Path]:
    """By the task's id."""
    return {path.stem: path for path in TASKS.rglob("*.yaml") if path.parent.name != "suites"}


@cache
def shipped_task(name: str, digest: str | None) -> Task | None:
    """Only its digest shows that the request, the edits and the files are all ours."""
    task = load_task(shipped_task_files()[name]) if name in shipped_task_files() else None
    return task if task and task.digest[:DIGEST_LENGTH] == digest else None


def is_public(task: Task) -> bool:
    """It ships as a file, or is on one of the real documents."""
    if shipped_task(task.spec.id, task.digest[:DIGEST_LENGTH]):
        return True
    return file_sha256(task.document_path) in (each.sha256 for each in real_documents())


class TasksAtHand:
    """Those that ship as files, and those of some suites. Rows name them."""

    def __init__(self, suites: Iterable[Suite] = ()) -> None:
        self.given = {task.digest[:DIGEST_LENGTH]: task for each in suites for task in each.tasks}

    def find(self, name: str, digest: str | None) -> Task | None:
        return self.given.get(digest or "") or shipped_task(name, digest)


@cache
def shipped_families() -> frozenset[str]:
    texts = (path.read_text(encoding="utf-8") for path in shipped_task_files().values())
    return frozenset({*FAMILIES, *DECK_FAMILIES, *_FAMILY.findall("\n".join(texts))})


def real_document(suite: str, document: str) -> RealDocument | None:
    """The one of the manifest that a task of a shipped suite calls `document`."""
    return _real_by_name(document) if suite in suite_names() else None


@cache
def _real_by_name(document: str) -> RealDocument | None:
    """Generated tasks name a copy, whose name may be cut short."""
    path = PurePosixPath(document)
    if str(path.parent) not in ("real", "documents"):
        return None
    own = (each for each in real_documents() if f".{each.kind}" == path.suffix)
    # A user's document, in a folder that is named like a suite, may start as one of ours does.
    is_cut = len(path.stem) >= _SHORTEST_CUT_NAME
    alike = [r for r in own if r.name == path.name or (is_cut and r.name.startswith(path.stem))]
    found = [each for each in alike if each.name == path.name] or alike
    return found[0] if len(found) == 1 else None
