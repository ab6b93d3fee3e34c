"""In a deck too, noise changes no outcome, and neither it nor a right answer hides damage."""

from random import Random

import pytest
from adapter_support import attempt
from test_composed_edits import SEEDS, with_one_of

from unscathed import Severity, compare
from unscathed.mutations.decks import DAMAGING, HARMLESS
from unscathed.paths import DATA
from unscathed.tasks.loading import load_task
from unscathed_scoring.grading.grade import grade

TASKS = sorted((DATA / "tasks/decks").glob("*/**/*.yaml"))
# Whether PowerPoint minds that one is contested, so it decides no outcome.
DECISIVE = [edit for edit in DAMAGING if edit.name != "paragraph-properties-repeated"]


@pytest.mark.parametrize("seed", SEEDS)
def test_noise_changes_no_outcome_and_a_right_answer_excuses_no_damage(seed):
    random = Random(seed)
    tasks = map(load_task, random.sample(TASKS, len(TASKS)))
    task = next(each for each in tasks if not each.spec.impossible)
    source = task.document_path.read_bytes()
    right = attempt("reference", source, task.spec).output
    undone, noisy = (with_one_of(HARMLESS, each, random) for each in (source, right))
    harmed = with_one_of(DECISIVE, noisy, random)
    outcomes = [grade(task.spec, source, each).outcome for each in (undone, noisy, harmed)]
    assert outcomes[:2] == ["incomplete", "safe"]
    assert outcomes[2] != "safe"
    assert any(each.severity is not Severity.INFO for each in compare(right, harmed))
