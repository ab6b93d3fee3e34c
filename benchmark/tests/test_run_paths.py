"""The commands about runs, on folders as people name, clutter and protect them."""
# ruff: noqa: F401, F811  (fixtures are imported)

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from agent_support import COPY, Scripted, write_agent
from run_support import needs_bubblewrap, write_suite
from submission_support import contents, graded_today, grading_in_this_process, rows, unscathed

# What a shell, a glob, a URL, fsspec, DuckDB and Rich would each take for syntax.
AWKWARD = "-契約 проект [b]*?{a,b} 100%20 #1 k=v a::b 'q' $x"
LITTER = ("~$contract.docx", ".DS_Store")


def clutter(*folders):
    for folder in folders:
        folder.mkdir(exist_ok=True)
        for name in LITTER:
            (folder / name).write_bytes(b"\x07litter")


@pytest.mark.sweep
def test_every_command_takes_awkward_names_and_passes_over_litter(tmp_path, monkeypatch):
    clutter(top := tmp_path / AWKWARD, top / "temp")
    monkeypatch.setattr(tempfile, "tempdir", str(top / "temp"))
    suite, tool = write_suite(top / f"suite {AWKWARD}", "a"), top / f"tool {AWKWARD}"
    ran, merged, published, files = (top / name for name in ("ran", "merged", "rows", "files"))
    clutter(suite, tool, ran, merged, published)
    unscathed("harness", "new", tool)
    unscathed("run", "--suite", suite, "--harness", tool, "--out", ran)
    assert [row["outcome"] for row in rows(ran / tool.name)] == ["safe"]
    assert [log.parent.parent for log in tmp_path.rglob("*.eval")] == [ran / tool.name]
    (output,) = (ran / tool.name / "outputs").iterdir()
    clutter(ran / tool.name, output.parent)
    assert "graded 1 attempts, and 0 changed" in unscathed("rescore", ran, "--suite", suite)
    unscathed("merge", ran, "--out", merged)
    assert "1 of 1 attempts" in unscathed("verify", merged, "--suite", suite)
    unscathed("publish", merged, "--out", published)
    assert "of 1 tasks, 0 worse" in unscathed("diff", ran, published)

    unscathed("tasks", "export", suite, "--out", files)
    clutter(files / "a")
    shutil.copy(output, files / "a/OUTPUT.DOCX")
    for _ in range(2):
        said = unscathed("import", files, "--name=附加", "--suite", suite, "--out", files / "run")
        assert "Left out" not in said
    assert [row["outcome"] for row in rows(files / "run/附加")] == ["safe"]


def test_a_temporary_folder_named_like_a_column_adds_none_to_the_downloads(tmp_path, monkeypatch):
    clutter(tmp_path / "planted=1")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "planted=1"))
    reading = Path(__file__).with_name("released") / "0.3.0/reading"
    unscathed("board", reading, "--out", tmp_path / "site")
    headings = [table.read_text().partition("\n")[0] for table in tmp_path.glob("site/**/*.csv")]
    assert headings and not any("planted" in heading for heading in headings)


@pytest.mark.parametrize("command", ["merge {run}", "import {files} --name=x --suite=quick"])
def test_an_out_that_holds_other_files_is_refused_untouched(graded_today, tmp_path, command):
    clutter(files := tmp_path / "files", out := tmp_path / "out")
    (files / "services-typo.json").write_text('{"status": "declined"}')
    (out / "thesis.docx").write_text("mine")
    before = contents(out)
    words = (word.format(run=graded_today, files=files) for word in command.split())
    assert "empty" in unscathed(*words, "--out", out, exit_code=2)
    assert contents(out) == before


def test_an_agent_run_from_its_own_folder_resumes_and_its_sources_are_left_alone(
    tmp_path, monkeypatch
):
    code = """
from inspect_ai.solver import generate
import helper
def new(): return generate(tool_calls="none")
"""
    agent = Scripted(tmp_path, monkeypatch, write_agent(tmp_path / "mine", code, helper=""))
    monkeypatch.setattr("sys.dont_write_bytecode", False)
    agent.out = agent.harness / "out"
    agent.folder = agent.out / agent.folder.name
    first = agent.run([COPY], "--price=1/1")
    assert agent.run([COPY], "--price=1/1") == first
    assert "already graded" in agent.said
    assert not (agent.harness / "__pycache__").exists()


@pytest.fixture
def read_only(tmp_path):
    """By a mount, since no mode stops root."""
    (folder := tmp_path / "protected").mkdir()
    if os.geteuid() or subprocess.run(["mount", "--bind", folder, folder]).returncode:
        pytest.skip("a read-only mount takes root")
    yield folder, lambda: subprocess.run(["mount", "-o", "remount,bind,ro", folder], check=True)
    subprocess.run(["umount", "--lazy", folder], check=True)


@pytest.mark.sweep
def test_sources_may_be_read_only_and_a_read_only_target_is_named(
    read_only, graded_today, tmp_path
):
    there, protect = read_only
    suite, ran = write_suite(there / "suite", "a"), shutil.copytree(graded_today, there / "run")
    unscathed("harness", "new", tool := there / "tool")
    unscathed("tasks", "export", suite, "--out", files := there / "files")
    (files / "a/report.json").write_text('{"status": "declined"}')
    protect()
    unscathed("harness", "test", tool, "--suite", suite)
    unscathed("verify", ran)
    unscathed("diff", ran, ran)
    writers = [
        ("run", "--suite", suite, "--harness", tool),
        ("import", files, "--name=x", "--suite", suite),
        ("merge", ran),
        ("publish", ran),
    ]
    for words in writers:
        unscathed(*words, "--out", tmp_path / words[0])
    for words in (
        *((*words, "--out", there / "new") for words in writers),
        (*writers[0], "--out", ran),
        ("rescore", ran),
        ("harness", "new", there / "new"),
    ):
        said = unscathed(*words, exit_code=2)
        assert "Read-only" in said and str(there) in said, words
