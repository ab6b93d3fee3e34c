"""The built-in harnesses on built-in tasks: in either sandbox, and through Inspect's commands."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from run_support import needs_bubblewrap, rows_of  # noqa: F401
from sandbox_kinds import require

from unscathed.cli import main

KEYLESS = {"reference", "noop", "python-docx", "python-docx-runs", "pandoc", "adeu"}


def verdicts(sandbox, out):
    options = ["--sandbox", sandbox, "--shard", "1/3", "--out", str(out)]
    result = CliRunner().invoke(main, ["run", *options], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    rows = [row for name in KEYLESS for row in rows_of(out / name)]
    # A file's bytes hold the time at which it was saved.
    varying = {"seconds": None, "output": None}
    return {(row["harness"], row["task"]): row | varying for row in rows}


def test_the_same_attempts_get_the_same_verdicts_under_bubblewrap_and_docker(tmp_path):
    require("docker")
    found = verdicts("bubblewrap", tmp_path / "bubblewrap")
    assert found == verdicts("docker", tmp_path / "docker")
    assert {"safe", "incomplete", "damaged"} <= {row["outcome"] for row in found.values()}


def inspect(folder, *arguments):
    command = [Path(sys.executable).with_name("inspect"), *arguments]
    env = os.environ | {"UNSCATHED_CACHE": str(folder / "cache")}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_inspect_runs_our_task_by_name_and_reads_its_log(tmp_path):
    options = ("-T", "suite=quick", "-T", "harness=noop", "--limit", "2", "--display", "none")
    inspect(tmp_path, "eval", "unscathed/edit", *options)
    log = json.loads(inspect(tmp_path, "log", "dump", *(tmp_path / "logs").glob("*.eval")))
    scores = [sample["scores"]["verdict"] for sample in log["samples"]]
    assert [score["answer"] for score in scores] == ["incomplete"] * 2
    assert (tmp_path / "cache" / "outputs" / f"{scores[0]['metadata']['output']}.docx").exists()


SCRIPT = """
import duckdb, inspect_ai
print("started", file=open("starts", "a"))
(log,) = inspect_ai.eval("unscathed/edit", task_args={"harness": "noop"}, limit=1, display="none")
print(log.samples[0].scores["verdict"].answer)
"""


@pytest.mark.sweep
def test_a_script_that_evaluates_our_task_is_run_only_once(tmp_path):
    (tmp_path / "mine.py").write_text(SCRIPT)
    said = subprocess.check_output([sys.executable, "mine.py"], cwd=tmp_path, text=True)
    assert (said.split()[-1], (tmp_path / "starts").read_text()) == ("incomplete", "started\n")
