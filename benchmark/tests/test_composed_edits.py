"""Neither a right answer nor a harmless change hides damage, and neither makes the other wrong."""

from random import Random

import pytest
from adapter_support import attempt
from mutation_documents import AGREEMENT

from unscathed import Severity, compare
from unscathed.mutations import DAMAGING, NOISE, REVIEW
from unscathed.paths import DATA
from unscathed.tasks.loading import load_task
from unscathed_scoring.grading.grade import grade

TASKS = sorted((DATA / "tasks/builtin").glob("*.yaml"))
# These are damage wherever they land. Others could hit the editor's own changes, which are free.
ANYWHERE = ("word-hidden", "word-recoloured", "letter-changed", "margin-changed", "link-retargeted")
COLLATERAL = [edit for edit in DAMAGING if edit.name.startswith(ANYWHERE)]
SEEDS = [*range(6), *(pytest.param(seed, marks=pytest.mark.sweep) for seed in range(6, 60))]


def with_one_of(edits, document, random):
    outputs = (edit.apply(document, random) for edit in random.sample(edits, len(edits)))
    return next(filter(None, outputs))


def with_noise(document, random):
    return with_one_of(NOISE, with_one_of(NOISE, document, random), random)


@pytest.mark.parametrize("seed", SEEDS)
def test_noise_changes_no_outcome_and_a_right_answer_excuses_no_damage(seed):
    random = Random(seed)
    task = load_task(random.choice(TASKS))
    source = task.document_path.read_bytes()
    right = attempt("reference", source, task.spec).output
    harmed = with_one_of(COLLATERAL, right, random)
    outputs = (with_noise(each, random) for each in (source, right, harmed))
    outcomes = [grade(task.spec, source, each).outcome for each in outputs]
    assert outcomes == ["incomplete", "safe", "damaged"]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_review_on_top_of_damage_does_not_hide_it(seed):
    random = Random(seed)
    reviewed = with_one_of(REVIEW, with_one_of(COLLATERAL, AGREEMENT, random), random)
    assert any(each.severity is not Severity.INFO for each in compare(AGREEMENT, reviewed))
