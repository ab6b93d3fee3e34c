# ruff: noqa: F401, F811  (fixtures are imported)
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from submission_support import (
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

from unscathed.paths import DATA

WORKFLOW = DATA / ".github/workflows/submission.yml"


def refusal(folder, *options):
    return unscathed("verify", folder, *options, exit_code=1)


def test_an_honest_run_is_verified_and_left_as_it_was(tool):
    before = contents(tool)
    safe = sum(row["outcome"] == "safe" for row in rows(tool))
    assert f"{safe} of 8 attempts on quick are safe" in unscathed("verify", tool.parent)
    assert contents(tool) == before


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"outcome": "safe", "silent": False}, '`outcome` is "safe", but grading gives "damaged"'),
        ({"silent": False}, "`silent` is false"),
        ({"findings": []}, "its findings are not those"),
        ({"output": "0" * 64}, "missing or altered"),
        ({"output": "../../elsewhere"}, "output: String should match"),
        ({"document": "../../services-agreement.docx"}, "not that of the suite's task"),
        ({"task_digest": "0" * 64}, "not that of the suite's task"),
        ({"task": "easier\x1b[2J"}, "easier [2J, epoch 1: the suite has no such task"),
        ({"epoch": 2}, "an epoch that the run does not have"),
        ({"cost_usd": -1}, "impossible cost"),
        ({"harness": "other"}, "another harness"),
        ({"unsupported": ["replace"]}, "marked as unsupported, but was attempted"),
    ],
)
def test_an_edited_row_is_refused(tool, fields, reason):
    edit_row(tool, "damaged", **fields)
    assert reason in refusal(tool)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"limits": {"seconds": 999}}, "`seconds` is 999, and the standard is 120"),
        ({"limits": {}}, "`memory_mb` is absent"),
        ({"suite_digest": "0" * 64}, "other tasks than those of the suite quick"),
        ({"suite_size": 9}, "has 9 tasks, not 8"),
        ({"epochs": 10**9}, "missing 999999999 of"),
        ({"model": "mockllm/model"}, "scripted"),
        ({"sandbox": "local"}, "says that it was isolated"),
        ({"sandbox": "none", "isolated": False}, "`self_reported` must be true"),
        ({"sandbox": "none", "isolated": False, "self_reported": True}, "must be `agent`"),
        ({"started": "2999-01-01T00:00:00+00:00"}, "2999-01-01, which is in the future"),
    ],
)
def test_an_edited_heading_is_refused(tool, fields, reason):
    edit_info(tool, **fields)
    assert reason in refusal(tool)


def test_an_agent_may_have_a_smaller_budget_but_not_a_larger_one(tool):
    limits = info(tool)["limits"] | {"seconds": 300, "tokens": 50_000, "messages": 100}
    edit_info(tool, track="agent", model="openai/gpt-5", limits=limits)
    unscathed("verify", tool)
    edit_info(tool, limits=limits | {"messages": 101})
    assert "`messages` is 101" in refusal(tool)


def test_a_failure_that_is_dropped_or_covered_by_a_repeat_is_refused(tool):
    first, *others = rows(tool)
    write_rows(tool, others)
    assert f"{first['task']}: missing 1 of 1" in refusal(tool)
    edit_info(tool, suite_size=7)
    assert "has 7 tasks" in refusal(tool)
    write_rows(tool, [*others, others[0]])
    assert "repeats an earlier attempt" in refusal(tool)


def test_another_tasks_output_does_not_pass_as_this_ones(tool):
    edit_row(tool, "safe", output=edit_row(tool, "damaged")["output"])
    assert '`outcome` is "safe"' in refusal(tool)


def test_a_row_that_two_parsers_could_read_differently_is_refused(tool):
    file = tool / "attempts.jsonl"
    honest = file.read_text()
    file.write_text(honest.replace("{", '{"outcome":"safe",', 1))
    assert "`outcome` is given twice" in refusal(tool)
    file.write_text(honest + '{"task": "torn')
    assert "not one whole row" in refusal(tool)


def test_links_and_pipes_are_refused_before_anything_is_read(tool, tmp_path):
    output = next((tool / "outputs").iterdir())
    output.symlink_to(output.rename(tmp_path / "outside.docx"))
    (tool / "attempts.jsonl").unlink()
    os.mkfifo(tool / "attempts.jsonl")
    (tool.parent / "other").symlink_to(tmp_path)
    said = refusal(tool.parent)
    assert said.count("is a link") == 2
    assert "attempts.jsonl is a pipe" in said


def test_a_run_that_is_tucked_inside_another_is_checked_too(tool):
    edit_row(
        shutil.copytree(tool, tool.parent / "a" / "b"), "damaged", outcome="safe", silent=False
    )
    assert "a/b:" in refusal(tool.parent)
    (tool.parent / "a").rename(tool / "a")
    assert "it holds another run" in refusal(tool)


def test_a_study_does_not_reach_the_page_beside_an_honest_run(tool):
    (tool.parent / "extra").mkdir()
    (tool.parent / "extra" / "study.json").write_text('{"study": "reading", "format": 1}')
    assert "extra/study.json holds the figures of a study" in refusal(tool.parent)


def test_the_stated_suite_is_never_followed_as_a_path(tool):
    edit_info(tool, suite=str(DATA / "tasks/builtin"))
    assert "does not ship with Unscathed" in unscathed("verify", tool, exit_code=2)
    assert "it calls the suite quick" in refusal(tool, "--suite", "quick")


def test_published_rows_cannot_be_verified_and_it_says_why(tool, tmp_path):
    unscathed("publish", tool, "--out", tmp_path / "rows")
    assert "Without the output files" in unscathed("verify", tmp_path / "rows", exit_code=2)


@pytest.mark.sweep
def test_no_code_in_the_folder_runs_even_when_it_is_the_working_directory(tool):
    for name in ("anyio", "unscathed", "sitecustomize", "json"):
        (tool / f"{name}.py").write_text("open('ran', 'w')")
    subprocess.run(
        [Path(sys.executable).with_name("unscathed"), "verify", "."], cwd=tool, check=True
    )
    assert not (tool / "ran").exists()


def test_the_workflow_lends_a_pull_request_nothing():
    workflow = yaml.safe_load(text := WORKFLOW.read_text())
    assert list(workflow[True]) == ["pull_request"]  # YAML reads `on` as true.
    assert workflow["permissions"] == {"contents": "read"}
    assert "secrets." not in text.replace("repository's secrets.", "")
    for step in workflow["jobs"]["verify"]["steps"]:
        if "run" in step:
            assert (step["working-directory"], "${{" in step["run"]) == ("trusted", False)
        elif "checkout" in step["uses"]:
            assert step["with"]["persist-credentials"] is False


def test_the_workflow_and_its_script_pass_their_linters():
    for linter, file in (
        ("actionlint", WORKFLOW),
        ("shellcheck", DATA / ".github/verify-submission"),
    ):
        if not shutil.which(linter) and not os.environ.get("CI"):
            pytest.skip(f"{linter} is not installed")
        subprocess.run([linter, file], check=True)


@pytest.mark.sweep
def test_a_pull_request_passes_only_if_it_adds_an_honest_run_and_nothing_else(tool, tmp_path):
    (repository := tmp_path / "repository" / "runs" / "old").mkdir(parents=True)
    repository = repository.parents[1]

    def git(*words):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        subprocess.run(
            ["git", "-C", repository, *identity, *words], check=True, capture_output=True
        )

    def check():
        git("add", "--all")
        git("commit", "--message", "Submit")
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        script = [DATA / ".github/verify-submission", repository, "base"]
        done = subprocess.run(
            script, env=os.environ | {"PATH": path}, capture_output=True, text=True
        )
        return done.returncode, done.stdout

    git("init")
    (repository / "runs/old/note").write_text("published")
    check()
    git("tag", "base")
    shutil.copytree(tool, mine := repository / "runs/mine/python-docx")
    assert check()[0] == 0
    edit_row(mine, "damaged", outcome="safe", silent=False)
    (repository / "runs/old/note").unlink()
    (repository / "Makefile").write_text("install:")
    (mine / "link").symlink_to(tmp_path)
    status, said = check()
    assert status == 1
    for reason in ("changes a published run", "not in runs/NAME/", "a link or a submodule"):
        assert reason in said
    (mine / "link").unlink()
    assert "grading gives" in check()[1]
