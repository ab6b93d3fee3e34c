"""The hard suite's copies with planted faults, and the tasks that put those right."""

import importlib

import pytest

from unscathed.corpus.documents import builtin_documents, unplanted_documents
from unscathed.paths import DATA
from unscathed.tasks.loading import load_task
from unscathed.tasks.suites import TASKS
from unscathed_scoring.fidelity import rules
from unscathed_scoring.grading.edits import Tracking
from unscathed_scoring.grading.grade import grade

PLANTED = {
    path.stem: path
    for name, path in builtin_documents().items()
    if name not in unplanted_documents()
}
CHECKING = {path.stem: path for path in sorted((TASKS / "hard" / "checking").glob("*.yaml"))}
SAMPLE = ("boatyard-history-1", "building-award-1")


def each_of(names):
    cases = [pytest.param(n, marks=() if n in SAMPLE else pytest.mark.sweep) for n in names]
    return pytest.mark.parametrize("name", cases)


@pytest.fixture
def planted(monkeypatch):
    monkeypatch.syspath_prepend(DATA)
    return importlib.import_module("corpus.builders.planted")


@pytest.fixture
def copies(planted):
    return {copy.name: copy for copy in planted.copies.copies()}


def test_every_copy_is_shipped_and_each_with_faults_has_its_task(copies):
    assert set(copies) == set(PLANTED)
    faulty = {name for name, copy in copies.items() if any(copy.percentages.values())}
    assert faulty == set(CHECKING)


@each_of(PLANTED)
def test_the_builder_writes_the_committed_bytes(planted, copies, name):
    assert planted.build(copies[name], copies[name].script()) == PLANTED[name].read_bytes()


@each_of(CHECKING)
def test_the_text_without_its_faults_is_what_the_task_asks_for(planted, copies, name):
    untracked = load_task(CHECKING[name]).spec.model_copy(update={"tracking": Tracking.EITHER})
    faultless = planted.build(copies[name], copies[name].faultless_script())
    verdict = grade(untracked, PLANTED[name].read_bytes(), faultless)
    assert verdict.done
    # A fault in the author's pending insertion is mended there in the author's name.
    assert {finding.code for finding in verdict.findings} <= {rules.MISATTRIBUTED.code}
