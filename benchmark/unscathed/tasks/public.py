"""The names that Unscathed ships. Any other may quote a document, or name a person."""

import re
from functools import cache
from pathlib import Path

from unscathed.corpus.manifest import RealDocument, real_documents
from unscathed.tasks.generate.decks.families import FAMILIES as DECK_FAMILIES
from unscathed.tasks.generate.families import FAMILIES
from unscathed.tasks.suites import TASKS, suite_names

# Parsing a thousand task files for one word each would take seconds.
_FAMILY = re.compile(r"^family: (\w+)$", re.MULTILINE)


@cache
def shipped_task_files() -> dict[str, Path]:
    """By the task's id."""
    return {path.stem: path for path in TASKS.rglob("*.yaml") if path.parent.name != "suites"}


@cache
def shipped_families() -> frozenset[str]:
    texts = (path.read_text(encoding="utf-8") for path in shipped_task_files().values())
    return frozenset({*FAMILIES, *DECK_FAMILIES, *_FAMILY.findall("\n".join(texts))})


def real_document(suite: str, document: str) -> RealDocument | None:
    """The one of the manifest that a task of a shipped suite calls `document`."""
    real = _real_by_name().get(document.removeprefix("real/").removeprefix("documents/"))
    return real if real and suite in suite_names() else None


@cache
def _real_by_name() -> dict[str, RealDocument]:
    return {each.name: each for each in real_documents()}
