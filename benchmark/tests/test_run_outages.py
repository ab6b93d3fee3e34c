"""A provider that limits, fails or talks nonsense, served on loopback."""
# ruff: noqa: F401  (fixtures are imported)

import errno
import json
import os
import subprocess
from collections import Counter

import anyio
import pytest
from agent_support import (
    COPY,
    KEY,
    SERVED,
    Scripted,
    completion,
    everything_in,
    serving,
    write_agent,
)
from run_support import by_task, lines_of, needs_bubblewrap, run, write_suite

from unscathed.runs.durable import Journal

ASKS_TWICE = """
from inspect_ai.model import get_model
from inspect_ai.util import sandbox

async def act(state):
    for turn in "12":
        state.output = await get_model().generate(state.messages[0].text.split()[0] + " " + turn)
        state.messages.append(state.output.message)
    await sandbox().exec(["cp", "input.docx", "output.docx"])
    return state

def new(): return act
"""

GOOD = completion("report", status="done")


def error(status, **details):
    return status, {"error": {"message": f"Not for {KEY}", **details}}


PASSING = {"limited": error(429), "overloaded": error(503), "dropped": (None, None)}
LASTING = {
    "quota": error(429, code="insufficient_quota"),
    "down": error(500),
    "bad-request": error(400),
    "bad-key": error(401),
    "forbidden": error(403),
    "no-model": error(404),
    "proxy-page": (200, f"<html>Sign in with {KEY}</html>".encode()),
    "error-as-success": error(200, code=400),
    "no-choices": (200, GOOD[1] | {"choices": []}),
}


@pytest.fixture(scope="module")
def outage(tmp_path_factory):
    """One run, with a task for each way of failing. Each fails after a good first reply."""
    folder, asked = tmp_path_factory.mktemp("outage"), Counter()
    for task in write_suite(folder / "suite", *PASSING, *LASTING).iterdir():
        task.write_text(json.dumps(json.loads(task.read_text()) | {"request": task.stem}))

    def answer(messages):
        name, turn = messages[-1]["content"].split()
        asked[name, turn] += 1
        if turn == "1" or (name in PASSING and asked[name, turn] > 2):
            return GOOD
        return (PASSING | LASTING)[name]

    with pytest.MonkeyPatch.context() as patch, serving(answer, patch):
        patch.setattr("inspect_ai.model._retry._sleep", lambda seconds: anyio.sleep(0))
        patch.setattr("openai._base_client.BaseClient._calculate_retry_timeout", lambda *_, **__: 0)
        patch.setattr("openai._base_client.BaseClient._should_retry", lambda *_: False)
        # A kill would come before this last search.
        patch.setattr("unscathed.runner.entry.scrub_log", lambda log: None)
        patch.setattr("unscathed.runner.progress._REASONS_SHOWN", len(LASTING))
        agent, options = write_agent(folder / "a", ASKS_TWICE), ("--model", SERVED, "--price=1/1")
        said = run(folder / "suite", agent, folder / "out", *options, exit_code=1)
    return folder / "out", said, asked


@pytest.mark.sweep
def test_a_passing_failure_is_waited_out_and_a_lasting_one_is_not_charged(outage):
    out, said, asked = outage
    rows = by_task(next(out.glob("a@*")))
    found = {task: (row["outcome"], row["tokens"]) for task, row in rows.items()}
    assert found == dict.fromkeys(PASSING, ("incomplete", 2000)), said
    assert [asked[name, "1"] for name in PASSING] == [1] * len(PASSING)
    assert [asked[name, "1"] for name in LASTING] == [3] * len(LASTING)
    assert f"{len(LASTING)} attempts are missing" in said


@pytest.mark.sweep
def test_replies_to_attempts_that_were_lost_still_count_against_the_budget(outage):
    out, _, asked = outage
    replies = len(PASSING) + sum(times for (_, turn), times in asked.items() if turn == "1")
    assert len(lines_of(out / "spent.jsonl")) == replies + asked["no-choices", "2"]


@pytest.mark.sweep
def test_a_long_wait_for_the_provider_is_announced(outage):
    assert outage[1].count("keeps failing (429)") == 1


@pytest.mark.sweep
def test_a_key_that_the_provider_quotes_is_never_written(outage):
    out, said, _ = outage
    assert "Not for [SCRIPTED_API_KEY]" in said
    assert KEY not in said + everything_in(out)


LOOPS = """
import anyio
from inspect_ai.model import get_model

async def act(state):
    while True:
        state.messages.append((await get_model().generate(state.messages)).message)
        await anyio.sleep(0.2)

def new(): return act
"""


@pytest.fixture
def looping(tmp_path, monkeypatch):
    monkeypatch.setattr("unscathed.runner.entry._ROUNDS", 1)
    return Scripted(tmp_path, monkeypatch, write_agent(tmp_path / "a", LOOPS))


@pytest.mark.sweep
def test_a_provider_that_falls_silent_after_a_reply_is_not_charged(looping):
    assert looping.run([COPY, anyio.sleep_forever], "--time-limit=3", exit_code=1) is None
    assert "gave no answer" in looping.said


@pytest.mark.sweep
def test_an_agent_is_not_charged_for_the_time_in_which_the_run_was_suspended(looping):
    async def ctrl_z():
        subprocess.run(["sh", "-c", f"kill -STOP {os.getpid()}; sleep 9; kill -CONT {os.getpid()}"])
        return COPY

    assert looping.run([ctrl_z, COPY], "--time-limit=3", exit_code=1) is None
    assert "held the agent up" in looping.said


def test_an_agent_is_stopped_without_blame_when_its_spending_cannot_be_recorded(
    looping, monkeypatch
):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Journal, "append", full)
    assert looping.run([COPY], "--price=1/1", exit_code=1) is None
    assert "No space left" in looping.said
    assert len(looping.messages) == 1


def test_an_agent_that_crashes_on_the_hosts_full_disk_is_not_charged(tmp_path, monkeypatch):
    code = "async def act(state): open('/dev/full', 'wb', 0).write(b'.')\ndef new(): return act"
    agent = Scripted(tmp_path, monkeypatch, write_agent(tmp_path / "a", code))
    assert agent.run([COPY], exit_code=1) is None
