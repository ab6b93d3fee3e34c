"""Generates the tasks on the real documents into the cache, once for each set of inputs."""

import hashlib
import logging
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from unscathed.corpus.documents import real_paths
from unscathed.corpus.manifest import RealDocument, real_documents
from unscathed.tasks import generate
from unscathed.tasks.cached import cached_folder
from unscathed.tasks.source_digest import source_digest

_log = logging.getLogger(__name__)


def real_tasks_folder(kind: str, seed: int) -> Path:
    return generated_folder([real for real in real_documents() if real.kind == kind], seed)


def generated_folder(documents: Sequence[RealDocument], seed: int) -> Path:
    generator = source_digest(Path(generate.__file__).parent)
    inputs = [str(seed), generator, *(real.name + real.sha256 for real in documents)]
    key = hashlib.sha256("\n".join(inputs).encode()).hexdigest()
    return cached_folder("real", key, partial(_generate, documents, seed))


def _generate(documents: Sequence[RealDocument], seed: int, folder: Path) -> None:
    paths = real_paths(documents)
    _log.warning("Generating tasks on %d real documents; later runs reuse them.", len(paths))
    for document, reason in generate.generate_tasks(paths, seed, folder).skipped.items():
        _log.warning("no tasks on real/%s: %s", document.name, reason)
