import json
import subprocess
import sys

import pytest
from run_support import run
from sandbox_kinds import require
from suite_support import FEE, TYPO, tasks, verified, write_task

from unscathed.tasks.loading import load_task
from unscathed.tasks.verify.hints import hints_in
from unscathed.tasks.verify.mistakes import missing_edits
from unscathed.tasks.verify.reference import Job

WRONG_ANSWERS = ["wrong_tracking", "wrong_target", "missing_edit", "wrong_wording"]
AMBIGUOUS = {"replace": {"find": "Supplier", "with": "Vendor"}}
ABSENT = {"delete_paragraph": {"containing": "no such words"}}


def test_sound_tasks_are_verified_and_an_answer_that_cannot_be_built_is_not_passed(tmp_path):
    write_task(tmp_path, "two", FEE, TYPO)
    write_task(tmp_path, "one", TYPO, tracking="either", request="Fix it with python-docx.")
    write_task(tmp_path, "cannot", impossible=True)
    report = verified(tmp_path)
    counts = {name: (n["passed"], n["not_applicable"]) for name, n in report["proofs"].items()}
    assert counts == {
        "targets": (3, 0),
        "request": (2, 0),
        "reference": (3, 0),
        "doing_nothing": (3, 0),
        "wrong_tracking": (1, 2),
        "wrong_target": (2, 1),
        "missing_edit": (1, 2),
        "wrong_wording": (2, 1),
        "collateral_damage": (3, 0),
    }
    assert [(p["task"], p["status"]) for p in report["problems"]] == [("one", "warned")]


def test_a_faulty_task_fails_with_its_file_and_reason_and_the_rest_are_still_proved(
    tmp_path, monkeypatch
):
    vague = write_task(tmp_path, "vague", AMBIGUOUS, FEE, ABSENT)
    lax = write_task(
        tmp_path, "lax", FEE, allowed=[{"replace": FEE["replace"] | {"with": "EUR 14,0000"}}]
    )
    write_task(tmp_path, "good", FEE)
    (tmp_path / "multiprocessing.py").write_text("raise SystemExit('imported from the folder')")
    monkeypatch.chdir(tmp_path)
    said = tasks("verify", tmp_path, exit_code=1).stdout
    assert f"{lax}: lax failed (wrong_wording): an answer that mistypes `replace`" in said
    assert said.count(f"{vague}: vague failed (targets): line ") == 2
    assert "1 of 3 tasks are verified" in said


@pytest.mark.parametrize(
    ("outcome", "failed"),
    [
        ("safe", ["request", "doing_nothing", *WRONG_ANSWERS, "collateral_damage"]),
        ("damaged", ["request", "reference"]),
    ],
)
def test_a_grader_that_always_says_the_same_proves_no_shipped_task(tmp_path, outcome, failed):
    task = write_task(tmp_path, "two", FEE, TYPO, request="Edit the XML.")
    script = f"""
import json
from unscathed.tasks.loading import load_task
from unscathed.tasks.verify import proofs
proofs.grade = lambda *_: proofs.Verdict(proofs.Outcome({outcome!r}))
results = proofs.prove(load_task({str(task)!r}), is_shipped=True)
print(json.dumps([proof for proof, result in results.items() if result.status == "failed"]))"""
    assert json.loads(subprocess.check_output([sys.executable, "-c", script])) == failed


def test_leaving_out_an_edit_that_another_implies_is_no_wrong_answer(tmp_path):
    edits = {"reject": {}}, {"reject": {}}
    report = verified(write_task(tmp_path, "implied", *edits))
    assert report["proofs"]["missing_edit"]["answers_graded"] == 1


def test_every_operation_of_a_long_job_is_left_out_at_least_once():
    edits = [{"op": "replace", "start": n} for n in range(30)] + [{"op": "reply"}, {"op": "accept"}]
    jobs = [
        job for mistake in missing_edits(Job("required", "Editor", edits)) for job in mistake.jobs
    ]
    left_out = [next(edit for edit in edits if edit not in job.edits) for job in jobs]
    assert {edit["op"] for edit in left_out} == {"replace", "reply", "accept"}
    assert len(left_out) < 10


def test_a_word_that_the_edit_is_about_is_no_hint(tmp_path):
    edit = {"replace": {"find": "seperate", "with": "XML"}}
    task = load_task(write_task(tmp_path, "a", edit, request="Say XML there, as a w:ins."))
    assert hints_in(task.spec, []) == ["w:ins"]


def test_a_run_names_every_bad_target_of_a_suite_before_any_work(tmp_path):
    require("bubblewrap")
    write_task(tmp_path / "suite", "a", AMBIGUOUS, ABSENT)
    write_task(tmp_path / "suite", "b", FEE, ABSENT)
    said = run(tmp_path / "suite", "noop", tmp_path / "out", exit_code=2)
    assert (said.count("a.yaml:"), said.count("b.yaml:")) == (2, 1)
    assert not list((tmp_path / "out").glob("*/attempts.jsonl"))
