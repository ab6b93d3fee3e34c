import os
import subprocess
import sys
from pathlib import Path

import pytest
from gate_support import (
    ORPHAN,
    SOUND,
    check,
    codes,
    orphaned,
    project,  # noqa: F401
    refusal,
    report,
    warned,
    write,
)
from tiny_docx import unzipped, zipped
from tiny_pptx import body, pptx, slide

import unscathed
from unscathed_scoring import checker

pytestmark = pytest.mark.usefixtures("project")

DECK = pptx(slide("Plan", body("Grow")))


def paths(*arguments):
    return [file["path"] for file in report(*arguments)["files"]]


def in_new_process(*arguments, after="", **variables):
    script = f"from unscathed.cli import main\ntry: main()\nfinally: {after or 'pass'}"
    command = [sys.executable, "-c", script, "check", *arguments]
    return subprocess.run(command, capture_output=True, env=os.environ | variables)


def test_a_sound_file_is_clean():
    write("a.docx")
    result = check("a.docx")
    assert (result.exit_code, result.output) == (0, "a.docx: clean\n")


def test_a_folder_gives_decks_too_but_against_a_source_only_its_kind():
    write("out/a.docx")
    write("out/b.ppsx", DECK)
    assert paths("out") == ["out/a.docx", "out/b.ppsx"]
    assert paths("out", "--against", "out/a.docx") == ["out/a.docx"]
    assert paths("out/*", "--against", "out/b.ppsx") == ["out/b.ppsx"]


def test_a_file_is_checked_as_what_it_is_whatever_it_is_called():
    write("deck.docx", pptx(slide("Plan", body("Grow")), sections={"A": ["Plan", "Gone"]}))
    assert "DCK009" in codes("deck.docx", "--sarif", "report.sarif")
    assert "DCK009" in Path("report.sarif").read_text(encoding="utf-8")


def test_an_error_fails_and_says_what_and_where():
    write("a.docx", orphaned())
    result = check("a.docx")
    assert result.exit_code == 1
    for expected in ("a.docx: 1 error", ORPHAN, "Confirm this figure.", "word/comments.xml"):
        assert expected in result.stdout


@pytest.mark.parametrize(("threshold", "exit_code"), [("error", 0), ("warning", 1), ("info", 1)])
def test_a_warning_fails_only_from_its_own_threshold_down(threshold, exit_code):
    write("a.docx", warned("One!"))
    assert check("a.docx", "--fail-on", threshold).exit_code == exit_code


def test_quiet_prints_only_what_fails():
    write("good.docx")
    write("warned.docx", warned("One!"))
    assert check(".", "--quiet").output == ""
    write("bad.docx", orphaned())
    output = check(".", "--quiet").output
    assert ORPHAN in output
    assert "warned" not in output


def test_against_prints_what_compare_finds():
    write("source.docx", warned("One!", "Two"))
    write("edited.docx", warned("One!", "Three"))
    found = report("edited.docx", "--against", "source.docx")["files"][0]["findings"]
    assert found
    assert found == [each._asdict() for each in unscathed.compare("source.docx", "edited.docx")]


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ("out", ["out/B.DOCX", "out/a.docx", "out/deep/c.docx", "out/t.dotx"]),
        ("out/**", ["out/B.DOCX", "out/a.docx", "out/deep/c.docx", "out/t.dotx"]),
        ("out/*.docx", ["out/B.DOCX", "out/a.docx"]),
        ("**/c.docx", ["out/deep/c.docx"]),
        ("out/**/*.docx", ["out/B.DOCX", "out/a.docx", "out/deep/c.docx"]),
        ("out/[a-z].docx", ["out/a.docx"]),
    ],
)
def test_folders_and_globs_find_documents_but_not_lock_files(asked, expected):
    for name in ("a.docx", "B.DOCX", "t.dotx", "deep/c.docx", ".git/d.docx"):
        write(f"out/{name}")
    for name in ("~$a.docx", "._a.docx", "notes.txt"):
        write(f"out/{name}", "not a document")
    assert paths(asked) == expected


def test_a_lock_file_from_the_shells_glob_is_skipped_but_not_one_named_alone():
    write("a.docx")
    write("~$a.docx", "owner")
    write("._a.docx", "attributes")
    assert paths("a.docx", "~$a.docx", "._a.docx") == ["a.docx"]
    assert check("~$a.docx").exit_code == 1


def test_a_name_with_brackets_wins_over_its_meaning_as_a_glob():
    for name in ("v[1].docx", "v1.docx", "in[2]/a.docx", "in2/b.docx"):
        write(name)
    assert paths("v[1].docx", "in[2]/*.docx") == ["v[1].docx", "in[2]/a.docx"]


def test_a_file_that_is_named_twice_is_checked_once(project):  # noqa: F811
    write("a.docx")
    assert paths("a.docx", ".", str(project / "a.docx")) == ["a.docx"]


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ("gone.docx", "gone.docx: no such file"),
        ("*.docm", "*.docm: no document matches"),
        ("empty", "empty: the folder holds no .docx"),
        ("", "no file is named"),
    ],
)
def test_asking_for_nothing_is_a_wrong_call_even_beside_a_good_file(asked, cause):
    write("a.docx")
    write("empty/~$a.docx")
    assert cause in refusal("a.docx", asked)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (SOUND[:-40], "truncated"),
        (bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600), "old binary"),
    ],
    ids=["empty", "truncated", "old"],
)
def test_an_unreadable_file_is_an_error_and_an_unreadable_source_a_wrong_call(content, cause):
    write("bad.docx", content)
    write("good.docx")
    for against in ((), ("--against", "good.docx")):
        result = check("bad.docx", "good.docx", *against)
        assert result.exit_code == 1
        assert cause in result.stdout
        assert "bad.docx: 1 error, not fully examined" in result.stdout
        assert "good.docx: clean" in result.stdout
    message = refusal("good.docx", "--against", "bad.docx")
    assert "bad.docx" in message
    assert cause in message


def test_a_dangling_link_in_a_folder_is_an_error():
    Path("gone.docx").symlink_to("nowhere")
    assert codes(".") == ["PKG001"]


def test_a_crash_on_one_file_fails_it_and_spares_the_others(monkeypatch):
    real = checker.check
    monkeypatch.setattr(checker, "check", lambda data: real(data) if data == SOUND else 1 / 0)
    write("a.docx", orphaned())
    write("b.docx")
    assert [file["examined"] for file in report(".")["files"]] == [False, True]


def test_many_files_give_the_results_that_each_gives_alone():
    for number in range(33):
        write(f"{number:02}.docx", [SOUND, orphaned(), b""][number % 3])
    alone = [check(path.name).stdout for path in sorted(Path().iterdir())]
    assert in_new_process(".").stdout.decode().startswith("".join(alone))


@pytest.mark.parametrize("form", [(), ("--json",)])
def test_a_document_cannot_give_orders_to_the_terminal_or_the_runner(form):
    part = "x\n::error::a\x1b[2J\u202e##[group]b.bin"
    write("::warning::a.docx", zipped(unzipped(SOUND) | {part: "data"}))
    write("b.docx", orphaned("##[error]c ###vso[task.complete]"))
    output = check(".", *form).stdout
    assert "b.bin" in output
    assert "task.complete" in output
    for line in output.split("\n"):
        assert line.isprintable()
        assert not line.lstrip().startswith("::")
        assert "##[" not in line
        assert "##vso[" not in line


def test_json_keeps_the_text_that_it_escapes():
    write("a.docx", orphaned("##[x] 合同"))
    assert "##[x] 合同" in report("a.docx")["files"][0]["findings"][0]["message"]


def test_a_terminal_that_lacks_a_character_still_gets_the_report():
    write("a.docx", orphaned("合同"))
    assert rb"\u5408\u540c" in in_new_process("a.docx", PYTHONIOENCODING="cp1252").stdout


def test_a_plain_check_loads_nothing_that_it_does_not_use():
    write("a.docx")
    write("pyproject.toml", "[project]")
    loaded = in_new_process("a.docx", after="import sys; print(*sys.modules)").stdout.split()
    assert b"lxml.etree" in loaded
    unused = b"json tomllib pydantic jinja2 multiprocessing unscathed_scoring.fidelity".split()
    assert set(loaded) & set(unused) == set()


def test_settings_that_name_no_rule_load_none_of_the_others():
    write("a.docx")
    write("pyproject.toml", '[tool.unscathed]\nfail-on = "warning"')
    loaded = in_new_process("a.docx", after="import sys; print(*sys.modules)").stdout.split()
    assert b"tomllib" in loaded
    assert b"unscathed_scoring.fidelity" not in loaded
