"""Small files to start from, each with a task and an answer to it."""

import pickle
import subprocess
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from fuzz.choices import Files
from fuzz.packages import unzipped
from unscathed_scoring.checker import check
from unscathed_scoring.grading.edits import Assignment, Tracking
from unscathed_scoring.grading.job import job_edits

SUFFIXES = {"word": ".docx", "deck": ".pptx"}

_SPECIMENS = {
    "word": ("documents", "word_annotations", "word_formatting", "word_objects"),
    "deck": ("decks", "deck_features"),
}
_MAIN = "word/document.xml"
_TESTS = ("test_grading*", "test_answer_edges.py", "test_word_*", "test_deck_*")
_LARGEST_DOCUMENT = 400_000


class Seed(NamedTuple):
    task: Assignment
    source: Files
    answer: Files


def specimens(kind: str) -> Iterator[Seed]:
    """The ledger's files, which have one feature each."""
    shared, *modules = (import_module(f"specimens.{name}") for name in _SPECIMENS[kind])
    tracking = "required" if kind == "word" else "either"
    task = Assignment.model_validate({"tracking": tracking, "edits": [shared.EDIT]})
    for module in modules:
        for specimen in module.SPECIMENS.values():
            answer = specimen.harmless(shared.DONE(specimen.files))
            yield Seed(task, _encoded(specimen.files), _encoded(answer))


def _encoded(files: dict[str, str]) -> Files:
    return {name: text.encode("latin-1") for name, text in files.items()}


def from_tests(kind: str, store: Path) -> Iterator[Seed]:
    """What the grader's own tests grade. They are run once, to fill the store."""
    if not store.exists():
        tests = sorted(path for pattern in _TESTS for path in Path("scoring/tests").glob(pattern))
        plugin = ["-p", "fuzz.harvest", f"--harvest={store}"]
        subprocess.run([sys.executable, "-m", "pytest", "-q", *plugin, *tests], check=False)
    for task, *both in pickle.loads(store.read_bytes()):
        source, answer = map(unzipped, both)
        if (_MAIN in source) == (kind == "word"):
            yield Seed(task, source, answer)


def built_in(kind: str) -> Iterator[Seed]:
    """Every operation on realistic markup, as the reference harness does it."""
    from unscathed.tasks.suites import load_suite
    from unscathed.tasks.verify.reference import Job, ask_reference

    by_operation: dict[str, dict[Path, Assignment]] = {}
    for task in load_suite("builtin" if kind == "word" else Path("tasks/decks")).tasks:
        if task.spec.edits and task.document_path.stat().st_size < _LARGEST_DOCUMENT:
            by_operation.setdefault(task.spec.edits[0].op, {})[task.document_path] = task.spec
    for number, tasks in enumerate(by_operation.values()):
        path, spec = [*tasks.items()][number % len(tasks)]
        source = path.read_bytes()
        answer = ask_reference(path, Job(spec.tracking, *job_edits(spec, source)))
        yield _cut_down(Seed(spec, unzipped(source), unzipped(answer.output or source)))


def _cut_down(seed: Seed) -> Seed:
    """Without the blocks that are far from the edit, since a run's time goes with their number."""
    if _MAIN not in seed.source:
        return seed
    roots = [etree.fromstring(files[_MAIN]) for files in (seed.source, seed.answer)]
    blocks = [[etree.tostring(block, method="c14n") for block in root[-1]] for root in roots]
    shared = set(blocks[0]) & set(blocks[1])
    for root, own in zip(roots, blocks, strict=True):
        for at, block in enumerate(root[-1][:-1]):
            if shared.issuperset(own[max(0, at - 2) : at + 3]) and shared != set(own):
                root[-1].remove(block)
    source, answer = map(etree.tostring, roots)
    return Seed(seed.task, seed.source | {_MAIN: source}, seed.answer | {_MAIN: answer})


def found_in(folder: Path, kind: str) -> Iterator[Seed]:
    """Anyone's small documents, with a task that asks for no change."""
    task = Assignment(tracking=Tracking.EITHER, impossible=True)
    for path in sorted(folder.rglob(f"*{SUFFIXES[kind]}")):
        if path.stat().st_size < 60_000 and all(each.code != "PKG002" for each in check(path)):
            files = unzipped(path.read_bytes())
            if sum(map(len, files.values())) < _LARGEST_DOCUMENT // 3:
                yield Seed(task, files, files)
