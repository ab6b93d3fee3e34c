import json
from pathlib import Path

import pytest
from gate_support import (
    ORPHAN,
    SHORT_ROW,
    check,
    codes,
    orphaned,
    project,  # noqa: F401
    refusal,
    report,
    warned,
    write,
)

pytestmark = pytest.mark.usefixtures("project")

BASELINE = Path(".unscathed-baseline.json")
FORMAT_1 = Path(__file__).with_name("baseline_format_1.json")


def accept(name, content):
    write(name, content)
    assert check(name, "--write-baseline").exit_code == 0


def test_an_accepted_finding_passes_and_is_still_shown_on_request():
    accept("a.docx", orphaned())
    result = check("a.docx", "--show-suppressed")
    assert result.exit_code == 0
    assert ORPHAN in result.stdout
    assert "in the baseline" in result.stdout


def test_one_more_of_the_same_is_new_and_is_the_one_shown():
    accept("a.docx", warned("Old!"))
    write("a.docx", warned("New!", "Old!"))
    [finding] = report("a.docx")["files"][0]["findings"]
    assert "New!" in finding["message"]


def test_a_paragraph_above_and_a_changed_message_leave_a_finding_known():
    accept("a.docx", warned("Old wording!"))
    assert "wording" not in BASELINE.read_text()
    write("a.docx", warned("Inserted", "Other wording!"))
    assert codes("a.docx") == []


def test_a_finding_stays_known_when_its_position_changes():
    accept("a.docx", orphaned("One", "Two"))
    write("a.docx", orphaned("Two"))
    assert codes("a.docx") == []


def test_the_same_finding_in_another_file_is_new():
    accept("a.docx", orphaned())
    write("b.docx", orphaned())
    assert codes("a.docx", "b.docx") == [ORPHAN]


def test_a_baseline_holds_from_any_directory_and_after_the_project_moves(monkeypatch):
    write("first/out/a.docx", orphaned())
    assert check("first", "--baseline", f"first/{BASELINE}", "--write-baseline").exit_code == 0
    moved = Path("first").rename("second").resolve()
    monkeypatch.chdir("second/out")
    assert codes("a.docx") == []
    monkeypatch.chdir("/")
    assert codes(str(moved)) == [ORPHAN]
    assert codes(str(moved), "--baseline", str(moved / BASELINE)) == []


def test_it_is_taken_before_the_config_applies():
    write(".unscathed.toml", f"severity.{SHORT_ROW} = 'off'")
    accept("a.docx", warned("One!"))
    write(".unscathed.toml", f"severity.{SHORT_ROW} = 'error'")
    assert check("a.docx").exit_code == 0


def test_rewriting_it_for_one_file_drops_that_files_fixed_findings_and_keeps_the_others():
    accept("a.docx", orphaned())
    accept("b.docx", orphaned())
    accept("b.docx", warned("Fixed"))
    assert list(json.loads(BASELINE.read_text())["files"]) == ["a.docx"]


def test_an_unreadable_file_is_never_accepted_and_keeps_its_entries():
    accept("a.docx", orphaned())
    before = BASELINE.read_text()
    write("a.docx", b"")
    assert check("a.docx", "--write-baseline").exit_code == 1
    assert BASELINE.read_text() == before
    row = {"code": "PKG002", "part": "", "path": "", "count": 1}
    write(BASELINE, json.dumps({"format": 1, "files": {"a.docx": [row]}}))
    assert codes("a.docx") == ["PKG002"]


def test_format_1_keeps_opening():
    write(BASELINE, FORMAT_1.read_bytes())
    write("out/a.docx", orphaned("One", "Two", "Three"))
    assert report("out")["counts"] == {"error": 1, "warning": 0, "info": 0, "suppressed": 2}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 2}', "format 2 is newer"),
        ('{"name": "another file"}', "not a baseline"),
        ("<<<<<<< HEAD", "line 1"),
        ("[]", "not a baseline"),
        ('{"format": 1, "files": {"a.docx": [{"count": "2"}]}}', "Expected `int`, got `str`"),
        ('{"format": "1", "files": {}}', "at `$.format`"),
        ('{"format": 1, "files": {"a.docx": [], "a.docx": []}}', "`a.docx` is given twice"),
    ],
)
def test_a_baseline_that_cannot_be_read_is_refused_and_not_overwritten(text, cause):
    write("a.docx")
    write(BASELINE, text)
    assert cause in refusal("a.docx", "--write-baseline")
    assert BASELINE.read_text() == text


def test_a_named_baseline_must_exist():
    write("a.docx")
    assert "no such baseline" in refusal("a.docx", "--baseline", "gone.json")
