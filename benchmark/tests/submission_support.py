"""A real run to work on, and ways to call commands and to tamper with what they wrote."""

import json
import shutil
from pathlib import Path

import pytest
from command_line import invoke
from sandbox_kinds import require

RELEASES = Path(__file__).with_name("released")
# Real outputs of python-docx and the reference.
RELEASED = RELEASES / "0.1.0/quick"


def unscathed(*words, exit_code=0):
    return " ".join(invoke(*words, exit_code=exit_code).split())


@pytest.fixture(scope="module", autouse=True)
def grading_in_this_process():
    """The same grader, without the second that its workers take to start."""

    async def here(work, *arguments):
        return work(*arguments)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("unscathed.runner.grading._elsewhere", here)
        yield


@pytest.fixture(scope="module")
def graded_today(tmp_path_factory):
    """python-docx's part of it, where some attempts are safe and some damaged."""
    folder = tmp_path_factory.mktemp("graded") / "run"
    shutil.copytree(RELEASED / "python-docx", folder / "python-docx")
    unscathed("rescore", folder)
    return folder


@pytest.fixture
def tool(graded_today, tmp_path):
    """A harness's folder that a test may change."""
    return shutil.copytree(graded_today, tmp_path / "run") / "python-docx"


@pytest.fixture
def project(request, tmp_path, monkeypatch):
    """Works in a copy of what the release that is its parameter stored."""
    monkeypatch.chdir(folder := shutil.copytree(RELEASES / request.param, tmp_path / "project"))
    return folder


@pytest.fixture
def bubblewrap():
    require("bubblewrap")


def rows(folder):
    return [json.loads(line) for line in (folder / "attempts.jsonl").read_bytes().splitlines()]


def write_rows(folder, found):
    (folder / "attempts.jsonl").write_text("".join(json.dumps(row) + "\n" for row in found))


def edit_row(folder, outcome_was, **fields):
    """Changes the first row with that outcome, and returns it."""
    found = rows(folder)
    (row := next(row for row in found if row["outcome"] == outcome_was)).update(fields)
    write_rows(folder, found)
    return row


def info(folder):
    return json.loads((folder / "run.json").read_text())


def edit_info(folder, **fields):
    (folder / "run.json").write_text(json.dumps(info(folder) | fields))


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".lock")
    return {path.relative_to(folder): path.read_bytes() for path in files}
