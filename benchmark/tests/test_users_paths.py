"""Every command that reads a user's files, on folders and names as people really have them."""

import gc
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unicodedata
from contextlib import contextmanager
from pathlib import Path

import pytest
from click.testing import CliRunner
from command_line import invoke
from gate_support import ORPHAN, orphaned, write
from tiny_docx import docx, p

import unscathed
from unscathed.cli import main
from unscathed.tasks.suites import load_suite

SOURCE, EDITED = (docx(p(f"Invoices arrive within {n} days after delivery.")) for n in (30, 45))
LEDGER = "format: 1\nname: mine\nfeatures:\n  word.bold: {status: supported, tests: test_é}\n"
REPORT = "<testsuite><testcase name='test_é'/></testsuite>"
GENERATE = ("tasks", "generate", "--family", "replace")
NOBODY = 65534
QUICK = Path(__file__).parents[2] / "runs" / "quick" / "noop"


def decomposed(text):
    return unicodedata.normalize("NFD", text)


def call(*words, exit_code=0, charset="utf-8"):
    result = CliRunner(charset).invoke(main, list(map(str, words)), catch_exceptions=False)
    gc.unfreeze()
    assert exit_code in (None, result.exit_code), result.output
    return result


def furnish(folder, name):
    """A document, its edited copy, a task and a ledger, each with litter beside it."""
    edit = {"replace": {"find": "30", "with": "45"}}
    task = {"id": "a", "document": f"{name}.DOCX", "request": "45 days", "tracking": "either"}
    files = {
        f"{name}.DOCX": SOURCE,
        f"edited/{name}.docx": EDITED,
        f"tasks/{name}.YAML": json.dumps(
            task | {"document": f"..\\{name}.DOCX", "edits": [edit]}, ensure_ascii=False
        ),
        f"{name}.ledger": LEDGER,
        f"{name}.junit": REPORT,
    }
    for path, content in files.items():
        write(file := folder / path, content)
        for litter in ("~$", "._"):
            write(file.with_name(litter + file.name), b"\0\5\26\7 litter")
    return [folder / path for path in files]


def state(folder):
    """Writing the same bytes again, or changing a mode, shows in the time of the last change."""
    files = filter(Path.is_file, folder.rglob("*"))
    return {path: (path.read_bytes(), path.stat().st_ino, path.stat().st_mtime_ns, path.stat().st_ctime_ns) for path in files}  # fmt: skip


def use_everything(folder, files, out, charset="utf-8"):
    source, edited, task, ledger, report = files

    def run(*words):
        return call(*words, charset=charset).stdout

    assert unscathed.check(source) == []
    assert {each.severity for each in unscathed.compare(source, str(edited))} == {"info"}
    assert unscathed.grade(task, edited).outcome == "safe"
    assert "2 files: clean" in run("check", folder, "--baseline", out / "b", "--write-baseline")
    assert "1 info" in run("check", edited.parent, "--against", source, "--sarif", out / "s")
    assert ": safe" in run("grade", task, edited)
    assert "Wrote 4 tasks" in run(*GENERATE, folder, "--out", out / "made")
    assert "4 tasks" in run("tasks", "list", out / "made")
    run("tasks", "export", task.parent, "--out", out / "files")
    assert (out / "files/a/input.docx").read_bytes() == SOURCE
    run("tasks", "export", task.parent, "--out", out / "set", "--format", "dataset")
    assert load_suite(out / "set").digest == load_suite(task).digest
    ratchet = ("--baseline", out / "ratchet", "--update-baseline")
    assert "is verified" in run("ledger", ledger, *ratchet, "--", "cp", report, "{report}")


@pytest.fixture(autouse=True)
def home(monkeypatch):
    """Unlike `tmp_path`, another user can get into it."""
    with tempfile.TemporaryDirectory() as name, monkeypatch.context() as patch:
        Path(name).chmod(0o777)
        patch.chdir(name)
        patch.setenv("UNSCATHED_CACHE", f"{name}/cache")
        yield Path(name)


@contextmanager
def without_privileges():
    """Root may read and write anything, whatever its mode."""
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.parametrize(
    "name",
    ["My Report v1.10 (final) #2 & 50%", "a[1]*?{b,c}", "Q1: it's “done”", "契約 عقد अनुबंध 🙂", decomposed("Résumé 한글")],
)  # fmt: skip
def test_any_name_works_everywhere_and_no_source_is_written_to(home, name):
    files = furnish(folder := home / name, name)
    before = state(folder)
    use_everything(folder, files, home / f"{name} out")
    assert state(folder) == before


def test_links_are_read_as_their_files(home):
    files = furnish(home / "real", "a")
    shutil.copytree(home / "real", home / "links", copy_function=os.symlink)
    (home / "links/loop").symlink_to(home / "links")
    (linked := home / "linked").symlink_to(home / "links")
    before = state(home / "real")
    use_everything(linked, [linked / f.relative_to(home / "real") for f in files], home / "out")
    assert state(home / "real") == before


def test_read_only_sources_give_outputs_that_can_be_edited(home, monkeypatch):
    files = furnish(folder := home / "mine", "a")
    use_everything(folder, files, home / "modules loaded")
    monkeypatch.setenv("UNSCATHED_CACHE", str(home / "own cache"))
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o555 if path.is_dir() else 0o444)
    with without_privileges():
        use_everything(folder, files, home / "out")
        assert "Permission denied" in call(*GENERATE, folder, "--out", folder, exit_code=2).stderr
    assert all(path.stat().st_mode & 0o200 for path in (home / "out").rglob("*"))


@pytest.mark.parametrize("words", [("check",), ("tasks", "list"), (*GENERATE, "--out", "out")])
def test_a_folder_that_cannot_be_read_is_not_passed_over(home, words):
    furnish(folder := home / "mine", "a")
    call(*words, folder)
    (folder / "locked").mkdir(mode=0)
    with without_privileges():
        assert "locked: the folder cannot be read" in call(*words, folder, exit_code=2).stderr


@pytest.mark.parametrize(
    "words",
    [
        ("check", "documents", "--sarif", "OUT"),
        ("check", "documents/edited", "--against", "documents/a.DOCX", "--sarif", "OUT"),
        ("check", "documents", "--write-baseline", "--baseline", "OUT"),
        (*GENERATE, "documents", "--out", "OUT"),
        (*GENERATE, "documents/b.docx", "--out", "OUT"),
        ("tasks", "export", "documents/tasks", "--out", "OUT"),
        ("tasks", "export", "documents/tasks", "--format", "dataset", "--out", "OUT"),
        ("ledger", "documents/a.ledger", "--report", "OUT", "--", "true"),
        ("ledger", "documents/a.ledger", "--update-baseline", "--baseline", "OUT", "--", "cp", "documents/a.junit", "{report}"),
    ],
    ids=" ".join,
)  # fmt: skip
def test_no_output_that_is_aimed_at_a_source_changes_it(home, words):
    source, *_ = furnish(home / "documents", "a")
    write("documents/b.docx", SOURCE)
    Path("link").symlink_to(source)
    Path("twin").hardlink_to(source)
    before = state(home)
    for out in (source, "documents/b.docx", "link", "twin", "documents", "."):
        call(*(out if word == "OUT" else word for word in words), exit_code=None)
        assert before.items() <= state(home).items(), out


def test_a_report_is_not_written_through_a_link_to_any_document(home):
    source, edited, *_ = furnish(home, "a")
    Path("link").symlink_to(source)
    assert "would overwrite" in call("check", edited, "--sarif", "link", exit_code=2).stderr


def test_a_users_own_folder_called_documents_is_not_taken_for_copies():
    write("documents/My Report.docx", SOURCE)
    write("other.docx", EDITED)
    for _ in range(2):
        assert "Wrote 4 tasks" in call(*GENERATE, ".", "--out", ".").stdout


@pytest.mark.parametrize(("out", "said"), [("my tasks", "'my tasks'"), ("quick", "./quick")])
def test_the_command_that_is_suggested_runs_the_tasks_that_were_made(out, said):
    write("a.docx", SOURCE)
    assert f"--suite {said} " in call(*GENERATE, "a.docx", "--out", out).stdout


@pytest.mark.parametrize(
    ("typed", "stored"), [("é한", decomposed("é한")), (decomposed("é한"), "é한")]
)
def test_an_accent_means_the_same_composed_or_not(home, typed, stored):
    source, edited, task, ledger, report = furnish(home, typed)
    call(*GENERATE, source, "--out", "typed")
    call(*GENERATE, source.rename(f"{stored}.DOCX"), "--out", "stored")
    assert load_suite("typed").digest == load_suite("stored").digest
    call("grade", task, edited)

    write(f"old/{typed}.docx", orphaned())
    call("check", "old", "--write-baseline", "--baseline", "baseline")
    Path(f"old/{typed}.docx").rename(f"old/{stored}.docx")
    call("check", "old", "--baseline", "baseline")
    write("config", f"[[ignore]]\ncode = '{ORPHAN}'\npath = 'old/{typed}*'\nreason = 'Signed.'")
    call("check", f"old/{typed}*", "--config", "config")

    write(ledger, LEDGER.replace("é", typed))
    write(report, REPORT.replace("é", stored))
    call("ledger", ledger, "--", "cp", report, "{report}")


def test_a_terminal_that_lacks_a_character_stops_no_command(home):
    files = furnish(folder := home / "契約", "契約")
    use_everything(folder, files, home / "出力", charset="cp1252")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_name_in_a_legacy_encoding_works_or_is_named_as_the_cause(home):
    files = furnish(folder := home / os.fsdecode(b"caf\xe9"), "a")
    write(folder / "b.docx", orphaned())
    call("check", folder, "--write-baseline")
    call("check", folder)
    call("grade", files[2], files[1])
    call(*GENERATE, folder, "--out", out := folder / folder.name)
    call("tasks", "export", out, "--out", folder / "files")
    call("tasks", "export", out, "--out", "set", "--format", "dataset")
    refused = call("tasks", "export", out, "--out", out / "set", "--format", "dataset", exit_code=2)
    assert "must be UTF-8" in refused.stderr


def test_a_reader_that_has_gone_away_causes_no_traceback():
    write("a.docx", SOURCE)
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-c", "from unscathed.cli import main; main()", "check", "a.docx"]
    piped = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    closed = subprocess.run(["sh", "-c", '"$@" >&-', "sh", *command], capture_output=True)
    assert (piped.stderr, closed.stderr, closed.returncode) == (b"", b"", 0)


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("quarantine --audit --quarantine no.json", "no.json: No such file or directory"),
        ("ledger no.yaml -- true", "no.yaml: No such file or directory"),
        ("parse predict no.md --out out", "no.md: No such file or directory"),
        ("parse bootstrap a.docx --out a.docx", "a.docx: a file is in the way"),
        ("check a.docx --sarif a.docx/report.sarif", "a.docx: a file is in the way"),
    ],
)
def test_what_the_system_refuses_is_said_with_the_path_and_no_error_number(command, said):
    Path("a.docx").write_bytes(SOURCE)
    assert invoke(*command.split(), exit_code=2) == f"Error: {said}\n"


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--fromat", "csv", "SELECT 1", QUICK], "--fromat"),
        (["SELECT 1", QUICK, "--json"], "No such option"),
        (["no.sql", QUICK], "no.sql: No such file"),
    ],
)
def test_a_slip_in_a_query_is_not_taken_for_sql_or_a_folder(words, said):
    assert said in invoke("query", *words, exit_code=2)


@pytest.mark.parametrize("style", ["csv", "json"])
def test_an_answer_for_a_program_is_utf_8_whatever_the_terminal(style):
    words = ["query", "SELECT 'é日' AS word", str(QUICK), "--format", style]
    assert "é日".encode() in CliRunner(charset="ascii").invoke(main, words).stdout_bytes


def test_rows_that_an_editor_saved_with_a_byte_order_mark_are_all_read():
    shutil.copytree(QUICK, "run")
    rows = Path("run/attempts.jsonl")
    rows.write_text(rows.read_text(encoding="utf-8"), encoding="utf-8-sig")
    assert "of 8 tasks, 0 worse, 0 better" in invoke("diff", QUICK, "run")
