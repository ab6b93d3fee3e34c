"""Tasks are generated for decks, proved, exported and graded."""

import json
import shutil
import subprocess
import sys
from collections import Counter

import pytest
from click.testing import CliRunner
from deck_support import BUSES, DECKS, SENSORS, rewritten
from shared_documents import DOCUMENTS, needs_documents
from suite_support import empty_cache, tasks, verified  # noqa: F401

from unscathed.cli import main
from unscathed.corpus.documents import builtin_documents
from unscathed.corpus.manifest import real_documents
from unscathed.tasks.generate import builtin
from unscathed.tasks.generate.decks.deck import tasks_for
from unscathed.tasks.generate.decks.families import FAMILIES
from unscathed.tasks.generate.kinds import DECK
from unscathed.tasks.suites import TASKS, load_suite

GENERATED = builtin.FOLDERS[DECK]
WRITTEN = TASKS / "decks" / "written"


def made(family, deck, seeds=4):
    return [
        task for seed in range(seeds) for task in tasks_for(deck, "d", "d.pptx", seed, [family])
    ]


def test_the_shipped_deck_tasks_are_what_the_generator_gives():
    given = {p: t for each in DECKS.items() for p, t in builtin.task_files(*each).items()}
    assert {p: p.read_bytes() for p in GENERATED.rglob("*.yaml")} == given, "run `make tasks`"


def test_one_task_of_each_family_is_proved_on_a_deck():
    report = verified(GENERATED / "sensor-launch")
    assert (report["verified"], report["problems"]) == (len(FAMILIES), [])
    for proof in ("wrong_target", "missing_edit", "wrong_wording", "collateral_damage"):
        assert report["proofs"][proof]["passed"] > 0


def test_a_grader_that_passes_everything_proves_no_deck_task():
    script = f"""
import json
from unscathed.tasks.loading import load_task
from unscathed.tasks.verify import proofs
proofs.grade = lambda *_: proofs.Verdict(proofs.Outcome.SAFE)
results = proofs.prove(load_task({str(WRITTEN / "sensors-trial-restated.yaml")!r}), is_shipped=True)
print(json.dumps([proof for proof, result in results.items() if result.status == "failed"]))"""
    assert json.loads(subprocess.check_output([sys.executable, "-c", script])) == [
        *("doing_nothing", "wrong_target", "missing_edit", "wrong_wording", "collateral_damage")
    ]


def test_a_folder_may_mix_decks_and_word_files_whatever_they_are_called(tmp_path):
    (mine := tmp_path / "mine").mkdir()
    shutil.copy(builtin_documents()["builtin/services-agreement.docx"], mine / "plan.docx")
    for name in ("plan.PPTX", "misnamed.docx", "~$plan.pptx"):
        (mine / name).write_bytes(SENSORS)
    (mine / "old.ppt").write_bytes(b"not a zip")
    families = ("--family", "reply", "--family", "move_slide")
    said = tasks("generate", mine, "--out", tmp_path / "out", *families).output
    found = {(t.spec.family, t.document_path.suffix) for t in load_suite(tmp_path / "out").tasks}
    assert found == {("reply", ".docx"), ("move_slide", ".pptx")}
    assert "Wrote 3 tasks" in said
    assert said.count("Skipped") == 1 and "old.ppt" in said


def test_a_name_that_is_also_in_alt_text_is_not_renamed():
    def renamed(deck):
        return {task.edits[0].find for task in made("rename_everywhere", deck, seeds=6)}

    in_alt_text = rewritten(BUSES, ("Three stages", "The Valley Link Project"))
    assert renamed(BUSES) - renamed(in_alt_text) == {"Valley Link Project"}


def test_no_bullet_is_added_where_it_would_not_fit():
    cramped = rewritten(BUSES, ('sz="2200"', 'sz="9000"'), ('sz="2000"', 'sz="9000"'))
    slides = {task.edits[0].slide for task in made("add_bullets", cramped)}
    assert slides == {"Income and costs"}, "only its text box has a size of its own"


def test_a_slide_is_not_called_by_a_number_that_it_does_not_show():
    from_zero = rewritten(BUSES, ('saveSubsetFonts="1"', 'firstSlideNum="0"'))
    requests = [task.request for task in made("move_slide", from_zero)]
    assert requests and all(each.count("the slide titled") == 2 for each in requests)


def test_a_chart_of_percentages_is_asked_about_as_it_is_shown():
    shares = rewritten(SENSORS, ("<c:numCache>", "<c:numCache><c:formatCode>0%</c:formatCode>"))
    [task] = made("update_chart", shares, seeds=1)
    assert all(f"{edit.value:.0%} for “{edit.category}”" in task.request for edit in task.edits)


@pytest.mark.usefixtures("empty_cache")
def test_an_exported_deck_keeps_its_extension_and_is_graded(tmp_path):
    task = WRITTEN / "sensors-price-rise.yaml"
    tasks("export", task, "--out", tmp_path / "files")
    [given] = (tmp_path / "files").rglob("input.*")
    assert (given.name, given.read_bytes()) == ("input.pptx", SENSORS)
    result = CliRunner().invoke(main, ["grade", str(task), str(given), "--json"])
    assert json.loads(result.stdout)["outcome"] == "incomplete"
    tasks("export", task, "--out", tmp_path / "set", "--format", "dataset")
    [again] = load_suite(tmp_path / "set").tasks
    assert (again.digest, again.document_path.suffix) == (load_suite(task).tasks[0].digest, ".pptx")


@pytest.mark.sweep
@needs_documents
@pytest.mark.usefixtures("empty_cache")
def test_the_suite_has_every_deck_and_every_family(monkeypatch):
    monkeypatch.setenv("UNSCATHED_MIRROR", str(DOCUMENTS))
    suite = load_suite("decks").tasks
    families = Counter(task.spec.family for task in suite)
    decks = {path.stem for path in {task.document_path for task in suite}}
    assert len(suite) >= 300
    assert len(decks) == len(DECKS) + sum(each.kind == "pptx" for each in real_documents())
    assert set(FAMILIES) <= set(families)
    assert max(families.values()) < len(suite) / 10
    assert families["impossible"] < len(suite) / 20
