"""Generates the tasks on the real documents into the cache, once for each set of inputs."""

import hashlib
import logging
import shutil
from collections.abc import Sequence
from pathlib import Path

from filelock import FileLock

from unscathed.corpus.documents import real_paths
from unscathed.corpus.manifest import RealDocument, real_documents
from unscathed.paths import cache_dir
from unscathed.tasks.generate import generate_tasks, generator_digest

_log = logging.getLogger(__name__)


def real_tasks_folder(seed: int) -> Path:
    return generated_folder([real for real in real_documents() if real.kind == "docx"], seed)


def generated_folder(documents: Sequence[RealDocument], seed: int) -> Path:
    inputs = [str(seed), generator_digest(), *(real.name + real.sha256 for real in documents)]
    key = hashlib.sha256("\n".join(inputs).encode()).hexdigest()[:16]
    folder = cache_dir() / "suites" / f"real-{key}"
    folder.parent.mkdir(parents=True, exist_ok=True)
    # Shards of one run start together, and only one of them should do the work.
    with FileLock(folder.with_suffix(".lock")):
        if not folder.is_dir():
            _generate(real_paths(documents), seed, folder)
    return folder


def _generate(documents: Sequence[Path], seed: int, folder: Path) -> None:
    """The folder gets its name last, so that an interrupted one is never taken for a suite."""
    _log.warning("Generating tasks on %d real documents; later runs reuse them.", len(documents))
    draft = folder.with_suffix(".draft")
    shutil.rmtree(draft, ignore_errors=True)
    for document, reason in generate_tasks(documents, seed, draft).skipped.items():
        _log.warning("no tasks on real/%s: %s", document.name, reason)
    draft.rename(folder)
