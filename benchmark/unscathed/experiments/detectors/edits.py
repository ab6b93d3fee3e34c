"""Makes each kind of edit on the smallest built-in documents that have something for it."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatch
from itertools import islice
from random import Random
from typing import NamedTuple

from unscathed import mutations
from unscathed.corpus.documents import unplanted_documents
from unscathed.experiments.detectors.specimens import specimens
from unscathed.mutations import Mutation, decks
from unscathed.rendering.files import File
from unscathed.rendering.lane import Case
from unscathed_scoring.errors import UnscathedError

EDITS = {
    ".docx": mutations.DAMAGING + mutations.HARMLESS,
    ".pptx": decks.DAMAGING + decks.HARMLESS,
}


class Made(NamedTuple):
    edit: Mutation
    document: str
    case: Case


def made_edits(patterns: Sequence[str], per_edit: int, seed: int) -> list[Made]:
    every = [(suffix, edit) for suffix, edits in EDITS.items() for edit in edits]
    for pattern in patterns:
        if not any(fnmatch(edit.name, pattern) for _, edit in every):
            raise UnscathedError(f"no edit has a name like {pattern!r}")
    sources, made = _sources(), []
    for suffix, edit in every:
        if any(fnmatch(edit.name, pattern) for pattern in patterns or ["*"]):
            own = {name: file for name, file in sources.items() if file.suffix == suffix}
            if not (some := list(islice(_applied(edit, own, seed), per_edit))):
                raise UnscathedError(f"no built-in document has a place for {edit.name}")
            made += some
    # In this order, a source is painted once.
    return sorted(made, key=lambda each: each.document)


def _sources() -> dict[str, File]:
    paths = unplanted_documents().values()
    files = {path.name: File(path.suffix, path.read_bytes()) for path in paths}
    return dict(sorted((files | specimens(files)).items(), key=lambda each: len(each[1].data)))


def _applied(edit: Mutation, sources: dict[str, File], seed: int) -> Iterator[Made]:
    for name, source in sources.items():
        if edited := edit.apply(source.data, Random(f"{seed} {edit.name}")):
            yield Made(edit, name, Case(source, File(source.suffix, edited)))
