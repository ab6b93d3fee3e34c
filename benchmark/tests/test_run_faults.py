"""Wrong calls are refused, and failures of our own are never charged to a harness."""

import errno
import itertools
import json

import pytest
from inspect_ai.log._recorders.eval import EvalRecorder
from run_support import (
    by_task,
    fail_to_start,
    needs_bubblewrap,  # noqa: F401
    rows_of,
    run,
    write_command,
    write_suite,
)

from unscathed.runner.grading import Grader


@pytest.fixture
def place(tmp_path):
    harness = write_command(
        tmp_path / "h", "copy(); report(status='done', message=str(time.time()))"
    )
    return write_suite(tmp_path / "suite", "a", "b"), harness, tmp_path / "out"


def fail_to_grade(monkeypatch, failures):
    judge, calls = Grader.judge, itertools.count(1)

    async def faulty(*arguments):
        if next(calls) <= failures:
            raise RecursionError("a bug in the grader")
        return await judge(*arguments)

    monkeypatch.setattr(Grader, "judge", faulty)


def test_a_sandbox_or_grader_that_fails_for_a_while_is_tried_again(place, monkeypatch):
    fail_to_start(monkeypatch, 2)
    fail_to_grade(monkeypatch, 2)
    run(*place)
    assert [row["outcome"] for row in rows_of(place[2] / "h")] == ["incomplete"] * 2


def test_a_sandbox_that_never_starts_leaves_attempts_missing_and_stops_early(place, monkeypatch):
    tries = fail_to_start(monkeypatch, 10**6)
    said = run(*place, "--epochs", "20", "--parallel", "1", exit_code=1)
    assert "40 attempts are missing" in said
    assert "no namespaces left" in said
    assert rows_of(place[2] / "h") == []
    assert len(tries) < 40


def test_an_output_that_the_grader_fails_on_is_graded_later_without_a_new_run(place, monkeypatch):
    folder = place[2] / "h"
    with monkeypatch.context() as patch:
        fail_to_grade(patch, 10**6)
        assert "a bug in the grader" in run(*place, "--limit", "1", exit_code=1)
    assert rows_of(folder) == []
    stored = json.loads((folder / "ungraded.jsonl").read_text())
    run(*place, "--limit", "1")
    assert by_task(folder)["a"]["message"] == stored["message"]
    assert not (folder / "ungraded.jsonl").exists()


def test_a_task_that_the_grader_cannot_make_a_job_of_costs_only_itself(place, monkeypatch):
    edits = Grader.edits

    async def faulty(grader, task):
        return 1 / 0 if task.spec.id == "a" else await edits(grader, task)

    monkeypatch.setattr(Grader, "edits", faulty)
    assert "ZeroDivisionError" in run(*place, exit_code=1)
    assert by_task(place[2] / "h").keys() == {"b"}


def test_a_timeout_of_our_own_within_an_attempt_is_reported_as_one(place, monkeypatch):
    async def too_slow(grader, task):
        raise TimeoutError("the grader took too long")

    monkeypatch.setattr(Grader, "edits", too_slow)
    monkeypatch.setattr("unscathed.runner.entry._ROUNDS", 1)
    assert "the grader took too long" in run(*place, "--limit", "1", exit_code=1)
    assert rows_of(place[2] / "h") == []


def test_a_log_that_cannot_be_written_leaves_attempts_missing_with_the_cause(place, monkeypatch):
    async def unwritable(*arguments, **options):
        raise OSError(errno.EIO, "the disk has gone")

    monkeypatch.setattr(EvalRecorder, "flush", unwritable)
    monkeypatch.setattr("unscathed.runner.entry._ROUNDS", 1)
    said = run(*place, exit_code=1)
    assert "2 attempts are missing" in said
    assert "the disk has gone" in said


def test_a_harness_that_cannot_be_set_up_does_not_hold_up_the_others(place, tmp_path):
    absent = write_command(tmp_path / "absent", "")
    manifest = absent / "harness.toml"
    manifest.write_text(manifest.read_text().replace('"python"', '"no-such-program"'))
    said = run(place[0], absent, place[2], "--harness", place[1], "--limit", "1", exit_code=1)
    assert "absent was not run" in said
    assert len(rows_of(place[2] / "h")) == 1
    assert not (place[2] / "absent").exists()


def decline_everything(harness):
    manifest = harness / "harness.toml"
    manifest.write_text(manifest.read_text() + 'formats = ["pptx"]\n')


def test_no_edits_are_worked_out_for_tasks_that_are_finished_or_declined(place, monkeypatch):
    edits, asked = Grader.edits, set()

    async def noted(grader, task):
        asked.add(task.spec.id)
        return await edits(grader, task)

    run(*place, "--limit", "1")
    monkeypatch.setattr(Grader, "edits", noted)
    run(*place)
    assert asked == {"b"}
    asked.clear()
    decline_everything(place[1])
    run(*place[:2], place[2].with_name("declined"))
    assert not asked


def test_a_long_run_is_split_into_logs_and_every_attempt_is_made_once(place, monkeypatch):
    monkeypatch.setattr("unscathed.runner.entry._ATTEMPTS_PER_LOG", 2)
    monkeypatch.setattr("unscathed.runner.entry._TURNS_PER_LOG", 1)
    run(*place, "--epochs", "2", "--parallel", "1")
    made = sorted((row["task"], row["epoch"]) for row in rows_of(place[2] / "h"))
    assert made == [("a", 1), ("a", 2), ("b", 1), ("b", 2)]
    assert len([*place[2].glob("h/logs/*.eval")]) == 2


@pytest.mark.parametrize("is_declined", [False, True])
def test_a_task_whose_target_is_missing_is_refused_before_any_attempt(place, is_declined):
    if is_declined:
        decline_everything(place[1])
    task = place[0] / "b.yaml"
    task.write_text(task.read_text().replace("EUR 12,000", "no such words"))
    assert "b.yaml:1" in run(*place, exit_code=2)
    assert not (place[2] / "h").exists()


@pytest.mark.parametrize(
    ("file", "content", "words"),
    [
        ("thesis.docx", "mine", "not a run folder"),
        ("h/notes.txt", "mine", "not a run folder"),
        ("other/run.json", '{"format": 2}', "newer"),
        ("other/run.json", '{"steps": []}', "does not describe a run"),
    ],
)
def test_a_folder_that_is_not_ours_to_write_is_refused_untouched(place, file, content, words):
    path = place[2] / file
    path.parent.mkdir(parents=True)
    path.write_text(content)
    assert words in run(*place, exit_code=2)
    assert [each for each in place[2].rglob("*") if each.is_file()] == [path]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--shard 0/2", "from 1 to N"),
        ("--shard 3/2", "from 1 to N"),
        ("--epochs 0", "--epochs"),
        ("--harness agent", "needs --model"),
        ("--harness agent --model gpt", "cannot use gpt"),
        ("--harness agent --model anthropic/claude-sonnet-4-5", "anthropic"),
        ("--sandbox nowhere", "nowhere"),
    ],
)
def test_a_wrong_call_is_refused_before_any_work(place, monkeypatch, options, words):
    monkeypatch.delenv("ANTHROPIC_API_KEY", raising=False)
    said = run(*place, *options.split(), exit_code=2)
    assert words in said
    assert "[bold]" not in said
    assert not place[2].exists()


def test_two_harnesses_of_one_name_are_refused(place, tmp_path):
    twin = write_command(tmp_path / "elsewhere" / "h", "pass")
    assert "same name" in run(*place, "--harness", twin, exit_code=2)
