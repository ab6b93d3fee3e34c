"""Whose each file of a suite is. A file is known by its bytes, whatever it is called."""

from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from unscathed.corpus.documents import builtin_documents
from unscathed.corpus.manifest import real_documents
from unscathed.corpus.store import file_sha256
from unscathed.tasks.loading import Task
from unscathed.tasks.spec import base_name
from unscathed.tasks.suites import TASKS, Suite


class Credit(NamedTuple):
    name: str
    licence: str | None = None
    """None for a user's own file."""
    credit: str | None = None
    source: str | None = None


class CreditedFile(NamedTuple):
    sha256: str
    path: Path
    about: Credit


_OURS = ("MIT", "Unscathed")


@cache
def corpus_credits() -> dict[str, Credit]:
    """By SHA-256."""
    found = {file_sha256(path): Credit(name, *_OURS) for name, path in builtin_documents().items()}
    for real in real_documents():
        source = f"https://github.com/{real.repository}/blob/{real.commit}/{quote(real.path)}"
        found[real.sha256] = Credit(f"real/{real.name}", real.licence, real.credit, source)
    return found


def credited_files(suite: Suite) -> dict[Path, CreditedFile]:
    """Every document and attachment. Of a user's own path, only the last part is kept."""
    names = {path: name for task in suite.tasks for name, path in _named_files(task)}
    return {path: _credited(path, name) for path, name in names.items()}


def _named_files(task: Task) -> list[tuple[str, Path]]:
    return [(base_name(task.spec.document), task.document_path), *task.attachments]


def _credited(path: Path, name: str) -> CreditedFile:
    sha256 = file_sha256(path)
    unlisted = Credit(name, *_OURS) if TASKS in path.parents else Credit(name)
    return CreditedFile(sha256, path, corpus_credits().get(sha256, unlisted))
