"""rescore, merge, diff and publish."""

# ruff: noqa: F401, F811  (fixtures are imported)
import itertools
import json
import shutil

import pytest
from submission_support import (
    RELEASED,
    bubblewrap,
    contents,
    edit_info,
    edit_row,
    graded_today,
    grading_in_this_process,
    info,
    rows,
    tool,
    unscathed,
    write_rows,
)

from unscathed.runner.purse import Purse
from unscathed.runs import durable, folder
from unscathed.runs.stored import stored_runs
from unscathed_leaderboard.ranking import rank
from unscathed_scoring.errors import UnscathedError


def judged_by_an_older_grader(tool):
    edit_info(tool, scorer_digest="0" * 64)
    return edit_row(tool, "damaged", outcome="safe", silent=False, findings=[])


def test_rescoring_gives_todays_verdicts_and_keeps_the_earlier_ones(tool, graded_today):
    lenient = judged_by_an_older_grader(tool)
    assert "`unscathed rescore` brings it up to date" in unscathed("verify", tool, exit_code=1)
    assert f"{lenient['task']}, epoch 1: safe -> silently damaged" in unscathed("rescore", tool)
    assert rows(tool) == rows(graded_today / tool.name)
    assert info(tool) == info(graded_today / tool.name)
    kept = (tool / "graded-by-000000000000.jsonl").read_text().splitlines()
    assert lenient in map(json.loads, kept)


class Killed(BaseException):
    pass


@pytest.mark.parametrize("writes", range(5))
def test_a_rescoring_that_is_killed_at_any_write_loses_and_mislabels_nothing(
    tool, graded_today, monkeypatch, writes
):
    judged_by_an_older_grader(tool)
    old, new = rows(tool), rows(graded_today / tool.name)
    count, write_whole = itertools.count(), durable.write_whole

    def write_or_die(path, data):
        if next(count) == writes:
            raise Killed
        write_whole(path, data)

    with monkeypatch.context() as patch, pytest.raises(Killed):
        for module in (durable, folder):
            patch.setattr(module, "write_whole", write_or_die)
        unscathed("rescore", tool)
    assert len(stored_runs(tool)[0].results()) == 8
    assert rows(tool) in ([], old if info(tool)["scorer_digest"] == "0" * 64 else new)
    unscathed("rescore", tool)
    assert rows(tool) == new


@pytest.mark.parametrize(
    ("fields", "reason"),
    [({"output": "0" * 64}, "missing or altered"), ({"task_digest": "0"}, "no longer has")],
)
def test_rescoring_changes_nothing_unless_it_can_grade_everything(tool, fields, reason):
    edit_row(tool, "safe", **fields)
    before = contents(tool)
    assert reason in unscathed("rescore", tool.parent, exit_code=2)
    assert contents(tool) == before


def test_rescoring_waits_for_no_run_and_disturbs_none(tool):
    with folder.claim_folder(tool.parent):
        assert "another run is writing" in unscathed("rescore", tool, exit_code=2)


@pytest.mark.usefixtures("bubblewrap")
def test_merged_shards_are_a_single_run_but_for_their_times(tmp_path):
    def run(out, *options):
        words = ("--harness", "noop", "--sandbox", "bubblewrap", "--out", tmp_path / out)
        return unscathed("run", *words, *options)

    def timeless(out):
        found = sorted(rows(tmp_path / out / "noop"), key=lambda row: row["task"])
        return info(tmp_path / out / "noop") | {"started": 0}, [r | {"seconds": 0} for r in found]

    run("whole"), run("a", "--shard", "1/2"), run("b", "--shard", "2/2")
    unscathed("merge", tmp_path / "a", tmp_path / "b", tmp_path / "a", "--out", tmp_path / "merged")
    assert timeless("merged") == timeless("whole")
    unscathed("verify", tmp_path / "merged")
    assert "8 of 8 attempts are already graded" in run("merged")


def test_runs_that_are_not_parts_of_one_are_not_merged(tool, graded_today, tmp_path):
    edit_info(tool, harness_digest="0" * 64)
    said = unscathed("merge", tool, graded_today, "--out", tmp_path / "merged", exit_code=2)
    assert "differ in harness_digest" in said
    assert [path.name for path in tmp_path.iterdir()] == ["run"]
    assert "not an empty folder" in unscathed("merge", tool, "--out", tool, exit_code=2)


def test_shards_made_with_two_versions_of_a_tool_are_not_merged(tool, graded_today, tmp_path):
    edit_info(tool, versions=info(tool)["versions"] | {"python-docx": "0.1"})
    said = unscathed("merge", tool, graded_today, "--out", tmp_path / "merged", exit_code=2)
    assert "differ in the tool's version" in said


def test_a_merged_run_remembers_what_its_shards_have_cost(tool, tmp_path):
    other = shutil.copytree(tool.parent, tmp_path / "other")
    Purse(tool.parent).pay("model", 2.0)
    Purse(other).pay("model", 0.5)
    unscathed("merge", tool.parent, other, other, "--out", tmp_path / "merged")
    assert Purse(tmp_path / "merged").spent == 2.5


def test_a_diff_fails_on_any_regression_however_much_else_improved(tool, graded_today):
    assert "of 8 tasks, 0 worse, 0 better" in unscathed("diff", graded_today, tool)
    gained = edit_row(tool, "damaged", outcome="declined", silent=False)["task"]
    assert f"better {gained}: silently damaged -> declined" in unscathed("diff", graded_today, tool)
    lost = edit_row(tool, "safe", outcome="declined")["task"]
    assert f"worse {lost}: safe -> declined" in unscathed("diff", graded_today, tool, exit_code=1)


def test_a_diff_fails_when_damage_turns_silent_or_an_attempt_is_missing(tool, graded_today):
    edit_row(tool, "damaged", silent=False)
    assert "damaged -> silently damaged" in unscathed("diff", tool, graded_today, exit_code=1)
    first, *others = rows(tool)
    write_rows(tool, others)
    assert f"missing {first['task']}" in unscathed("diff", graded_today, tool, exit_code=1)


def test_a_diff_weighs_epochs_by_their_share(tool, graded_today):
    write_rows(tool, [row | {"epoch": epoch} for epoch in (1, 2) for row in rows(tool)])
    assert "0 worse, 0 better" in unscathed("diff", graded_today, tool)
    edit_row(tool, "safe", outcome="error")
    assert "safe -> 1 error, 1 safe" in unscathed("diff", graded_today, tool, exit_code=1)


def test_a_diff_pairs_harnesses_by_name_and_refuses_runs_with_nothing_in_common(tool):
    said = unscathed("diff", RELEASED, tool)
    assert "python-docx: of 8 tasks" in said
    assert "the other run lacks it" in said
    edit_info(tool, suite_digest="0" * 64, tasks={})
    write_rows(tool, [row | {"task_digest": "0" * 64} for row in rows(tool)])
    assert "no task in common" in unscathed("diff", RELEASED, tool, exit_code=2)


def test_published_rows_rank_and_compare_as_the_run_does(tmp_path):
    unscathed("publish", RELEASED, "--out", tmp_path)
    for whole, short in zip(rank([RELEASED]), rank([tmp_path]), strict=True):
        untimed = [each.figures.model_dump(exclude={"seconds"}) for each in (whole, short)]
        assert (whole.rank, untimed[0]) == (short.rank, untimed[1])
    assert unscathed("diff", RELEASED, tmp_path).count("of 8 tasks, 0 worse, 0 better") == 2
    assert {path.name for path in contents(tmp_path)} == {"run.json", "attempts.jsonl"}
    assert rows(tmp_path / "reference")[0]["task"] == "services-cap-in-bold"


def test_nothing_of_a_private_suite_is_published(tool, tmp_path):
    def private(row):
        words = dict.fromkeys(["family", "message"], "SECRET")
        names = {"task": f"SECRET-{row['task']}", "document": "deals/SECRET.docx"}
        places = dict.fromkeys(["message", "part", "where"], "SECRET")
        return row | words | names | {"findings": [each | places for each in row["findings"]]}

    write_rows(tool, map(private, rows(tool)))
    edit_info(tool, suite="SECRET", tasks={row["task"]: row["task_digest"] for row in rows(tool)})
    unscathed("publish", tool, "--out", out := tmp_path / "rows")
    assert [name for name, content in contents(out).items() if b"SECRET" in content] == []
    assert len({row["document"] for row in rows(out / tool.name)}) == 1
    assert "of 8 tasks, 0 worse" in unscathed("diff", out, tool)


def test_publishing_replaces_only_published_rows_and_no_run_adds_to_those(tool, tmp_path):
    before = contents(tool)
    assert "is a whole run" in unscathed("publish", tool, "--out", tool.parent, exit_code=2)
    assert contents(tool) == before
    for _ in range(2):
        unscathed("publish", tool, "--out", tmp_path / "rows")
    assert len(rows(tmp_path / "rows" / tool.name)) == 8
    with (
        pytest.raises(UnscathedError, match="published rows"),
        folder.claim_folder(tmp_path / "rows"),
    ):
        pass
