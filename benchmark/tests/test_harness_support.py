"""What a harness declares decides which tasks it is given, and which suites it joins."""

from dataclasses import replace

import pytest
from run_support import by_task, run, write_command, write_suite
from sandbox_kinds import MANIFEST, require, write_harness

from unscathed.harnesses.choice import choose_harnesses
from unscathed.harnesses.manifest import builtin_harnesses, load_harness
from unscathed.tasks.spec import TaskSpec
from unscathed.tasks.suites import load_suite
from unscathed_scoring.errors import UnscathedError

REPLACE = {"replace": {"find": "a", "with": "b"}}
DELETE = {"delete_paragraph": {"containing": "a"}}


def spec(tracking="required", document="a.docx", edits=(REPLACE, DELETE, REPLACE)):
    return TaskSpec(id="a", document=document, request="Do.", tracking=tracking, edits=edits)


def declaring(folder, lines):
    return load_harness(write_harness(folder, {"harness.toml": MANIFEST + lines}))


@pytest.mark.parametrize(
    ("lines", "task", "lacking"),
    [
        ("", spec(), ()),
        ("", spec(document="A.PPTX"), ("pptx",)),
        ('formats = ["pptx"]', spec(), ("docx",)),
        ("supports = []", spec(), ("replace", "delete_paragraph")),
        ('supports = ["replace"]', spec(), ("delete_paragraph",)),
        ('supports = ["replace:untracked", "delete_paragraph"]', spec(), ("replace:tracked",)),
        ('supports = ["replace:untracked", "delete_paragraph:tracked"]', spec("either"), ()),
        (
            'supports = ["replace:tracked"]',
            spec("forbidden", edits=[REPLACE]),
            ("replace:untracked",),
        ),
    ],
)
def test_a_task_needs_its_format_and_its_operations_in_its_mode(tmp_path, lines, task, lacking):
    assert declaring(tmp_path, lines).support.lacks(task) == lacking


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ('supports = ["replce"]', "replace"),
        ('supports = ["replace:both"]', "replace:tracked"),
        ('formats = ["xlsx"]', "docx"),
    ],
)
def test_a_misspelt_declaration_is_refused_with_the_right_spelling(tmp_path, lines, cause):
    with pytest.raises(UnscathedError, match=cause):
        declaring(tmp_path, lines)


def test_an_unsupported_task_is_declined_without_being_run(tmp_path):
    require("bubblewrap")
    harness = write_command(tmp_path / "mine", "sys.exit(1)")
    with (harness / "harness.toml").open("a") as manifest:
        manifest.write('supports = ["replace:tracked"]')
    run(write_suite(tmp_path / "suite", "one"), harness, tmp_path / "out")
    row = by_task(tmp_path / "out" / "mine")["one"]
    assert (row["outcome"], row["seconds"]) == ("declined", None)
    assert row["unsupported"] == ["replace:untracked"]
    assert "replace:untracked" in row["message"]
    assert not (tmp_path / "out" / "mine" / "logs").exists()


@pytest.fixture(scope="module")
def quick():
    return load_suite("quick")


def chosen(suite, *names, has_model=False):
    return {each.name for each in choose_harnesses(names, suite, has_model)}


def test_by_default_a_few_harnesses_run_and_the_agent_only_with_a_model(quick):
    few = {"reference", "noop", "python-docx", "python-docx-runs", "pandoc", "adeu"}
    assert chosen(quick) == few
    assert chosen(quick, has_model=True) == few | {"agent"}


def test_all_libraries_are_those_for_the_format_of_the_suite(quick):
    decks = replace(quick, tasks=(replace(quick.tasks[0], spec=spec(document="a.pptx")),))
    for_word, for_decks = (chosen(suite, "all-libraries") for suite in (quick, decks))
    libraries = {each.name for each in builtin_harnesses() if each.track == "library"}
    assert for_word | for_decks == libraries
    assert "adeu" in for_word - for_decks - chosen(decks)
