"""Killing, resuming and changing a run, through the command line."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from run_support import (
    arguments,
    info_of,
    lines_of,
    needs_bubblewrap,  # noqa: F401
    rows_of,
    run,
    write_command,
    write_suite,
    write_task,
)

# The message tells apart two runs of one attempt.
STAMP = "copy(); report(status='done', message=os.urandom(8).hex())\n"


@pytest.fixture
def place(tmp_path):
    """The suite, the harness and the run folder."""
    harness = write_command(tmp_path / "stamp", STAMP)
    return write_suite(tmp_path / "suite", "a", "b", "c"), harness, tmp_path / "out"


def stamps(out):
    rows = rows_of(out / "stamp")
    found = {(row["task"], row["epoch"]): row["message"] for row in rows}
    assert len(found) == len(rows), "an attempt is counted twice"
    return found


def start(place, *options):
    command = [Path(sys.executable).with_name("unscathed"), *arguments(*place, *options)]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True)


def wait_for_rows(process, out, count):
    attempts = out / "stamp" / "attempts.jsonl"
    while not attempts.exists() or attempts.read_bytes().count(b"\n") < count:
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.01)


def finished_before_the_end(out):
    files = [out / "stamp" / name for name in ("ungraded.jsonl", "attempts.jsonl")]
    return {(row["task"], row["epoch"]): row["message"] for f in files for row in lines_of(f)}


def test_a_killed_run_resumes_loses_nothing_and_counts_nothing_twice(place):
    out = place[2]
    with start(place, "--epochs", "8") as process:
        wait_for_rows(process, out, 3)
        process.send_signal(signal.SIGSTOP)
        assert "another run is writing" in run(*place, exit_code=2)
        process.kill()
    finished = finished_before_the_end(out)
    assert 3 <= len(finished) < 24
    with (out / "stamp" / "attempts.jsonl").open("ab") as file:
        file.write(b'{"harness": "stamp", "ta')
    run(*place, "--epochs", "8")
    assert len(stamps(out)) == 24
    assert finished.items() <= stamps(out).items()


def test_ctrl_c_says_how_to_resume_and_starts_no_other_harness(place):
    with start(place, "--epochs", "100", "--harness", "noop") as process:
        wait_for_rows(process, place[2], 2)
        os.killpg(process.pid, signal.SIGINT)
        said = process.stderr.read()
    assert process.returncode == 130
    assert "the same command resumes" in said
    assert "Traceback" not in said
    assert 2 <= len(stamps(place[2])) < 300
    assert not (place[2] / "noop").exists()


def test_only_a_changed_task_is_run_again_and_its_old_result_is_kept(place):
    suite, _, out = place
    run(*place)
    before = stamps(out)
    write_task(suite, "b", "EUR 1")
    assert "moved 1 results" in run(*place)
    assert [key for key, stamp in stamps(out).items() if stamp != before[key]] == [("b", 1)]
    (aside,) = lines_of(out / "stamp" / "superseded.jsonl")
    assert aside["result"]["message"] == before["b", 1]


@pytest.mark.parametrize("change", ["harness", "--time-limit=77", "--sandbox=local"])
def test_a_changed_harness_limit_or_sandbox_is_run_again(place, change):
    _, harness, out = place
    run(*place, "--limit", "1")
    before = stamps(out)
    if change == "harness":
        write_command(harness, STAMP + "# changed")
    run(*place, "--limit", "1", *([] if change == "harness" else change.split("=")))
    assert stamps(out).keys() == before.keys()
    assert stamps(out) != before
    assert info_of(out / "stamp")["isolated"] == (change != "--sandbox=local")


def test_a_changed_grader_grades_stored_outputs_again_without_running(place, monkeypatch):
    out = place[2]
    run(*place)
    before, attempts = stamps(out), out / "stamp" / "attempts.jsonl"
    attempts.write_text(attempts.read_text().replace('"outcome":"incomplete"', '"outcome":"safe"'))
    monkeypatch.setattr("unscathed.runner.run.scorer_digest", lambda: "changed")
    run(*place, "--limit", "1")
    assert stamps(out) == before
    assert {row["outcome"] for row in rows_of(out / "stamp")} == {"incomplete"}
    assert info_of(out / "stamp")["scorer_digest"] == "changed"


def test_shards_and_epochs_add_up_and_a_narrower_call_keeps_what_is_there(place):
    out = place[2]
    assert "partial" in run(*place, "--shard", "2/2", "--epochs", "2")
    first = stamps(out)
    assert first.keys() == {("b", 1), ("b", 2)}
    run(*place, "--shard", "1/2")
    assert stamps(out).keys() == {("a", 1), ("c", 1), *first}
    assert first.items() <= stamps(out).items()
    info = info_of(out / "stamp")
    assert (info["epochs"], list(info["tasks"])) == (2, ["a", "b", "c"])
