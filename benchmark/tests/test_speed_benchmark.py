"""The speed benchmark is only fair if it times everything, on what it says that it does."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

import click
import pytest
from lxml import etree
from tiny_docx import unzipped

import unscathed
from unscathed.cli import main
from unscathed.doc_tables import performance
from unscathed.paths import DATA
from unscathed.runs import measurements

MAIN = "word/document.xml"
SPEED = Path(__file__).parents[1] / "speed"


@pytest.fixture
def speed(monkeypatch):
    """Imports one of its modules, whose short names must not outlive the test."""
    before = set(sys.modules)
    monkeypatch.syspath_prepend(DATA)
    monkeypatch.syspath_prepend(SPEED)
    yield import_module
    for name in {file.stem for file in SPEED.glob("*.py")} - before:
        sys.modules.pop(name, None)


def paragraphs(data):
    return set(map(etree.tostring, etree.fromstring(unzipped(data)[MAIN]).iter("{*}p")))


def leaves(command, *path):
    if not isinstance(command, click.Group):
        yield " ".join(path)
        return
    for name in command.list_commands(None):
        yield from leaves(command.get_command(None, name), *path, name)


@pytest.mark.parametrize("edit", ["track_one_word", "resave", "rewrite"])
def test_each_edit_is_harmless_and_seen(speed, edit):
    source = speed("documents").pages(3)
    assert unscathed.check(source) == []
    findings = unscathed.compare(source, getattr(speed("edits"), edit)(source))
    assert {finding.severity for finding in findings} == {"info"}


def test_the_local_edit_changes_one_paragraph_and_the_rewrite_all(speed):
    source, edits = speed("documents").pages(3), speed("edits")
    local, rewritten = edits.track_one_word(source), edits.rewrite(source)
    assert [name for name, _ in unzipped(local).items() - unzipped(source).items()] == [MAIN]
    assert len(paragraphs(local) - paragraphs(source)) == 1
    assert paragraphs(rewritten) & paragraphs(source) == set()


def test_every_answer_that_is_graded_is_right(speed, tmp_path):
    inputs = speed("inputs").Inputs(tmp_path, 0.1)
    graded = [each for each in speed("features").FEATURES.values() if "grade" in each.call]
    outcomes = [unscathed.grade(*inputs.words(each.reads)[:2]).outcome for each in graded]
    assert set(outcomes) == {"safe"}


def test_every_command_is_timed_or_says_why_not(speed):
    features = speed("features")
    timed = [*(each.command for each in features.FEATURES.values()), *features.NOT_TIMED]
    assert [n for n in leaves(main) if not any(f"{t} ".startswith(f"{n} ") for t in timed)] == []


def test_a_feature_that_was_timed_is_in_the_table(tmp_path, monkeypatch):
    (folder := tmp_path / "measurements").mkdir()
    monkeypatch.setenv(measurements.VARIABLE, str(folder))
    assert performance.features(tmp_path) == performance.NOT_MEASURED

    command = [sys.executable, SPEED, "features", "--only", "harness new", "--repeats", "1"]
    subprocess.run(command, check=True, capture_output=True)

    [row] = measurements.read(folder, "features").values()
    assert row["usual_cpu"] > row["usual_floor"] > 0
    assert f"| `harness new` | {row['usual_cpu']:.2f} |" in performance.features(tmp_path)
