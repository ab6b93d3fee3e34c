import json
import shutil
import zipfile

import pytest
from submission_support import RELEASED, contents, grading_in_this_process, info, rows, unscathed  # noqa: F401
from suite_support import write_task

from unscathed.tasks.suites import TASKS

TYPO, FEE = "services-typo", "services-fee-under-comment"


def outputs_of(harness):
    folder = RELEASED / harness
    files = {row["task"]: folder / "outputs" / f"{row['output']}.docx" for row in rows(folder)}
    return {task: file.read_bytes() for task, file in files.items() if file.exists()}


RIGHT = outputs_of("reference")
WRONG = RIGHT[FEE]  # As an answer to the other task.


@pytest.fixture
def files(tmp_path):
    unscathed("tasks", "export", "quick", "--out", tmp_path / "files")
    return tmp_path / "files"


def put(folder, named):
    for name, content in named.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def bring_in(source, *options, exit_code=1):
    words = ("--name", "add-in", "--out", source.parent / "run", *options)
    return unscathed("import", source, *words, exit_code=exit_code)


def results(files):
    return {row["task"]: row for row in rows(files.parent / "run" / "add-in")}


def test_returned_files_are_graded_verified_and_labelled_on_the_page(files, tmp_path):
    put(files, {f"{task}/output.docx": RIGHT[task] for task in RIGHT})
    put(files, {f"{TYPO}/output.docx": WRONG})
    bring_in(files, exit_code=0)
    assert (results(files)[TYPO]["outcome"], results(files)[TYPO]["cost_usd"]) == ("damaged", None)
    assert info(tmp_path / "run/add-in")["self_reported"] is True
    assert "7 of 8 attempts on quick are safe; self-reported" in unscathed(
        "verify", tmp_path / "run"
    )
    unscathed("publish", tmp_path / "run", "--out", tmp_path / "rows")
    unscathed("board", tmp_path / "rows", "--out", tmp_path / "site")
    assert 'href="#self-reported"' in (tmp_path / "site/index.html").read_text()


@pytest.mark.parametrize(
    "name",
    [
        f"{TYPO}/Output.DOCX",
        f"{TYPO}/output.docx.docx",
        f"{TYPO}/input.docx",
        f"{TYPO}/input (edited).docx",
        f"{TYPO} copy/final.docx",
        f"{TYPO}.docx",
        "results/Services-Typo (1).docx",
        f"{TYPO}_edited.docx",
    ],
)
def test_an_answer_is_found_however_it_was_saved(files, name):
    litter = ["~$output.docx", "._output.docx", ".DS_Store", "notes.txt", "output.pdf"]
    put(files, {name: RIGHT[TYPO]} | {f"{TYPO}/{each}": b"litter" for each in litter})
    assert "7 have no answer" in bring_in(files)
    assert {task: row["outcome"] for task, row in results(files).items()} == {TYPO: "safe"}


def test_a_zip_is_read_with_its_wrapping_folder_and_never_unpacked(files, tmp_path):
    with zipfile.ZipFile(tmp_path / "back.zip", "w") as archive:
        archive.writestr(f"back\\{TYPO}\\output.docx", RIGHT[TYPO])
        archive.writestr(f"__MACOSX/back/{TYPO}/._output.docx", b"litter")
        archive.writestr("../escaped.docx", b"stray")
    assert "give --suite" in bring_in(tmp_path / "back.zip", exit_code=2)
    assert "Left out ../escaped.docx" in bring_in(tmp_path / "back.zip", "--suite", "quick")
    assert results(files)[TYPO]["outcome"] == "safe"
    assert not list(tmp_path.parent.glob("**/escaped.docx"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_report_gives_the_claim_and_the_submitters_figures(files, encoding):
    report = json.dumps({"status": "Declined", "message": "No\ud83d", "cost_usd": 0.25})
    put(
        files,
        {f"{TYPO}/report.json": report.encode(encoding), f"{FEE}.json": b'{"status": "done"}'},
    )
    bring_in(files)
    assert (results(files)[TYPO]["outcome"], results(files)[TYPO]["cost_usd"]) == ("declined", 0.25)
    assert results(files)[FEE]["outcome"] == "error"


@pytest.mark.parametrize(
    ("named", "reason"),
    [
        ({"output.docx": RIGHT[TYPO], "output (1).docx": WRONG}, "could each be the answer"),
        ({"output.doc": b"old"}, "must be saved as .docx"),
        ({"report.json": b"{status: done}"}, "report.json: this is not valid JSON"),
        ({"report.json": b'{"status": "ok"}'}, "status: Input should be"),
        ({"report.json": b'{"status": "failed", "status": "done"}'}, "`status` is given twice"),
        ({}, "has no answer to a task of quick"),
    ],
)
def test_doubtful_files_are_named_and_nothing_is_imported(files, named, reason):
    put(files / TYPO, named)
    assert reason in bring_in(files, exit_code=2)
    assert not (files.parent / "run").exists()


def test_the_exports_readme_is_understood_after_an_editor_has_saved_it(files):
    text = (files / "README.md").read_text().replace("\n", " \r\n")
    (files / "README.md").unlink()
    put(files, {"Readme.MD": text.encode("utf-16"), f"{TYPO}/README.md": b"Mine, \xe9t\xe9."})
    put(files, {f"{TYPO}/output.docx": RIGHT[TYPO]})
    assert "Imported 1 answers" in bring_in(files)


def test_a_link_is_not_followed(files, tmp_path):
    put(tmp_path, {"private.docx": RIGHT[TYPO]})
    (files / TYPO / "output.docx").symlink_to(tmp_path / "private.docx")
    assert "is a link" in bring_in(files, exit_code=2)


def test_files_of_another_suite_are_refused(files):
    put(files, {f"{TYPO}/output.docx": RIGHT[TYPO]})
    task = TASKS / f"builtin/{TYPO}.yaml"
    assert "exported from other tasks" in bring_in(files, "--suite", task, exit_code=2)


def test_a_later_import_adds_to_the_first_and_keeps_what_it_replaces(files, tmp_path):
    put(files, {f"{TYPO}/output.docx": WRONG, f"{FEE}/output.docx": RIGHT[FEE]})
    bring_in(files)
    first = results(files)[TYPO]["output"]
    put(tmp_path / "more", {f"{TYPO}.docx": RIGHT[TYPO]})
    bring_in(tmp_path / "more", "--suite", "quick")
    assert [row["outcome"] for row in results(files).values()] == ["safe", "safe"]
    assert first in (tmp_path / "run/add-in/superseded.jsonl").read_text()


def test_a_measured_run_is_never_imported_over(files, tmp_path):
    before = contents(shutil.copytree(RELEASED / "reference", tmp_path / "run/add-in"))
    put(files, {f"{TYPO}/output.docx": RIGHT[TYPO]})
    assert "holds another run" in bring_in(files, exit_code=2)
    assert contents(tmp_path / "run/add-in") == before


def test_a_deck_goes_out_and_comes_back_as_a_deck(tmp_path):
    edit = {"replace": {"find": "by habit", "with": "by eye"}}
    deck = {"document": "builtin/sensor-launch.pptx", "tracking": "forbidden"}
    suite = write_task(tmp_path / "suite", "title", edit, **deck).parent
    unscathed("tasks", "export", suite, "--out", files := tmp_path / "files")
    with (
        zipfile.ZipFile(files / "title/input.pptx") as source,
        zipfile.ZipFile(files / "title/output.pptx", "w") as edited,
    ):
        for name in source.namelist():
            edited.writestr(name, source.read(name).replace(b"by habit", b"by eye"))
    bring_in(files, "--suite", suite, exit_code=0)
    assert "1 of 1 attempts" in unscathed("verify", tmp_path / "run", "--suite", suite)
    assert len(list(tmp_path.glob("run/add-in/outputs/*.pptx"))) == 1
