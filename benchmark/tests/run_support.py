"""Small suites and harnesses, and ways to run them and read what was stored."""

import json
from pathlib import Path

import pytest
from command_line import invoke
from inspect_ai.util import SandboxUnavailableError
from sandbox_kinds import require

from unscathed.sandboxes.providers import SANDBOXES

REQUEST = "Please raise the second milestone's fee."

# Does what the task's new text names, so that one run can show many behaviours.
PRELUDE = """
import json, os, shutil, sys, time
job = json.load(open(sys.argv[1]))
def copy(): shutil.copy(job["input"], job["output"])
def report(**fields): json.dump(fields, open(job["report"], "w"))
"""


@pytest.fixture(scope="module", autouse=True)
def needs_bubblewrap():
    require("bubblewrap")


def write_suite(folder, *ids):
    folder.mkdir(parents=True, exist_ok=True)
    for id in ids:
        write_task(folder, id)
    return folder


def write_task(folder, id, new_text=None):
    task = {
        "id": id,
        "document": "builtin/services-agreement.docx",
        "request": REQUEST,
        "tracking": "forbidden",
        "edits": [{"replace": {"find": "EUR 12,000", "with": new_text or id}}],
    }
    (folder / f"{id}.yaml").write_text(json.dumps(task))


def write_command(folder, code, track="library"):
    folder.mkdir(parents=True, exist_ok=True)
    command = '["python", "-S", "{harness}/adapter.py"]'
    manifest = f'description = "For a test."\ntrack = "{track}"\ncommand = {command}\n'
    (folder / "harness.toml").write_text(manifest)
    (folder / "adapter.py").write_text(PRELUDE + code)
    return folder


def write_behaviours(folder, behaviours):
    """A harness that runs the code which `behaviours` gives for each task's id."""
    return write_command(folder, f"exec({behaviours!r}[job['edits'][0]['with']])")


def arguments(suite, harness, out, *options):
    sandbox = () if "--sandbox" in options else ("--sandbox", "bubblewrap")
    words = ["run", "--suite", suite, "--harness", harness, "--out", out, *sandbox, *options]
    return list(map(str, words))


def run(suite, harness, out, *options, exit_code=0):
    return invoke(*arguments(suite, harness, out, *options), exit_code=exit_code)


def fail_to_start(monkeypatch, failures):
    """Returns the list of tries. The probes before a run give no task name, and succeed."""
    provider, tries = SANDBOXES["bubblewrap"], []
    start = provider.sample_init

    async def sample_init(task_name, config, metadata):
        if task_name:
            tries.append(task_name)
            if len(tries) <= failures:
                raise SandboxUnavailableError("no namespaces left")
        return await start(task_name, config, metadata)

    monkeypatch.setattr(provider, "sample_init", sample_init)
    return tries


def lines_of(path):
    return [json.loads(line) for line in Path(path).read_bytes().splitlines()]


def rows_of(folder):
    return lines_of(folder / "attempts.jsonl")


def by_task(folder):
    return {row["task"]: row for row in rows_of(folder)}


def info_of(folder):
    return json.loads((folder / "run.json").read_text())
