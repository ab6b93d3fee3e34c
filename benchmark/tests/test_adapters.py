"""Each adapter is run as a program on a job, and what it leaves is graded."""

import io
import json
import os
import random
import subprocess
import sys
from typing import NamedTuple

import docx as python_docx
import pytest
from run_support import run
from sandbox_kinds import require
from shared_documents import documents, file_name
from tiny_docx import (
    BOLD,
    CENTRED,
    ITALIC,
    THEM,
    bookmark,
    cell,
    change,
    cited,
    comment,
    commented,
    control,
    dele,
    docx,
    field,
    footnote,
    ins,
    marker,
    p,
    r,
    row,
    table,
    thread_row,
    unzipped,
    zipped,
)

from unscathed.harnesses.files import KIT
from unscathed.tasks.generate import generate_tasks
from unscathed.tasks.loading import dump_task, load_task
from unscathed.tasks.suites import load_suite
from unscathed_scoring.grading.edits import Assignment
from unscathed_scoring.grading.grade import grade
from unscathed_scoring.grading.job import job_edits
from unscathed_scoring.grading.verdict import Claim, Verdict

TRACKING = ["required", "forbidden"]


class Attempt(NamedTuple):
    report: dict
    output: bytes | None
    verdict: Verdict


@pytest.fixture
def attempt(tmp_path):
    """Runs an adapter whose tool the tests' own environment has."""

    def make(harness, source, assignment):
        files = {"input": "in.docx", "output": "out.docx", "report": "report.json"}
        terms = {"tracking": assignment.tracking, **job_edits(assignment, source)._asdict()}
        output, report = tmp_path / files["output"], tmp_path / files["report"]
        output.unlink(missing_ok=True)
        (tmp_path / files["input"]).write_bytes(source)
        (tmp_path / "job.json").write_text(json.dumps({"format": 1, **files, **terms}))
        command = [sys.executable, KIT.parent / harness / "adapter.py", "job.json"]
        subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(KIT)}, check=True)
        said = json.loads(report.read_text())
        left = output.read_bytes() if output.exists() else None
        return Attempt(said, left, grade(assignment, source, left, Claim(said["status"])))

    return make


def asked(*edits, tracking="forbidden"):
    return Assignment(tracking=tracking, edits=edits)


def replace(find, new, **fields):
    return {"replace": {"find": find, "with": new, **fields}}


def set_cell(text):
    return {"set_cell": {"row": "Survey", "column": "Fee", "text": text}}


def insert(**place):
    return {"insert_paragraph": {"text": "A new one.", **place}}


def delete(text):
    return {"delete_paragraph": {"containing": text}}


def fees(*content):
    return table(row("Item", "Fee"), row("Survey", cell(*content))) + p("End.")


def text_box(*paragraphs):
    content = f"<txbxContent>{''.join(paragraphs)}</txbxContent>"
    return (
        f'<r><mc:AlternateContent><mc:Choice Requires="wps"><drawing>{content}</drawing></mc:Choice>'
        f"<mc:Fallback><pict>{content}</pict></mc:Fallback></mc:AlternateContent></r>"
    )


def strict(source):
    base = b"http://schemas.openxmlformats.org/"
    return zipped(
        {
            name: data.replace(
                base + b"wordprocessingml/2006/", b"http://purl.oclc.org/ooxml/wordprocessingml/"
            ).replace(base + b"officeDocument/2006/", b"http://purl.oclc.org/ooxml/officeDocument/")
            for name, data in unzipped(source).items()
        }
    )


def assert_safe(made):
    assert made.verdict.outcome == "safe", (made.report, made.verdict.findings)


THIRTY = replace("thirty days", "sixty working days")
HARD_CASES = {
    "split runs": (docx(p("In thi", r("rty ", BOLD), r("days.", ITALIC))), [THIRTY]),
    "run with several children": (
        docx(p('<r><t>a</t><tab/><t>thirty days</t><footnoteReference id="1"/><t>b</t></r>'),
             footnotes=footnote("Note.")),
        [THIRTY],
    ),
    "link": (docx(p('<hyperlink r:id="a">', r("thirty days"), "</hyperlink>"),
                  links={"a": "https://example.com"}), [THIRTY]),
    "control": (docx(p("In ", control("thirty days"))), [THIRTY]),
    "field result": (docx(p(field("DOCPROPERTY Term", "thirty days"), ".")), [THIRTY]),
    "comment and bookmark": (
        docx(p(commented(bookmark("thirty days", id=2)), "."), comments=comment("Why?")),
        [THIRTY],
    ),
    "their insertion": (docx(p(ins("within thirty days of it", by=THEM))), [THIRTY]),
    "across their deletion": (docx(p("thi", dele("x", by=THEM), "rty days")), [THIRTY]),
    "their format change": (docx(p(r("in thirty days or", BOLD + change("rPr")))), [THIRTY]),
    "both copies of a text box": (docx(p("Box", text_box(p("In thirty days")))), [THIRTY]),
    "strict": (strict(docx(p("In thirty days."))), [THIRTY]),
    "every story and repeated paragraphs": (
        docx(
            p("Acme or Acme", cited()),
            p("Acme or Acme"),
            section='<headerReference type="default" r:id="header1"/>',
            header1=p("Acme"),
            footnotes=footnote("Acme"),
        ),
        [replace("Acme", "Zenith Ltd", all=True)],
    ),
    "empty cell": (docx(fees(p(mark=BOLD))), [set_cell("EUR 5")]),
    "emptied cell": (docx(fees("EUR 5")), [set_cell("")]),
    "before a section break": (docx(p("One", after="<sectPr/>"), p("Two")), [insert(before="One")]),
    "beside their paragraph": (
        docx(p(ins("One", by=THEM), mark=marker("ins")), p("Two")),
        [insert(after="One")],
    ),
    "after the last of a cell": (docx(fees(p("Due", format=CENTRED))), [insert(after="Due")]),
    "after the last of a comment": (
        docx(p(commented("a")), comments=comment("Why?"), commentsExtended=thread_row(1, done=1)),
        [insert(after="Why?", story="comment")],
    ),
    "the last two deleted": (
        docx(p("One", format=CENTRED, mark=BOLD), p("Two"), p("Three")),
        [delete("Two"), delete("Three")],
    ),
    "deleted before a table": (docx(p("One"), p("Two"), fees("5")), [delete("Two")]),
    "deleted with what it holds": (
        docx(
            p("One", cited(), control("x"), field("PAGE", "1"), dele("y", by=THEM)),
            p("Two"),
            footnotes=footnote("Note."),
        ),
        [delete("One")],
    ),
}  # fmt: skip


@pytest.mark.parametrize("tracking", TRACKING)
@pytest.mark.parametrize("case", HARD_CASES)
def test_reference_is_safe_in_hard_places(attempt, case, tracking):
    source, edits = HARD_CASES[case]

    assert_safe(attempt("reference", source, asked(*edits, tracking=tracking)))


@pytest.mark.parametrize("seed", range(6))
def test_reference_is_safe_however_the_runs_are_cut(attempt, seed):
    chance, text = random.Random(seed), "Pay EUR 12,000 within thirty days of the invoice."
    cuts = sorted(chance.sample(range(1, len(text)), 9))
    pieces = [text[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
    runs = [r(piece, chance.choice(["", BOLD, ITALIC])) for piece in pieces]
    source = docx(p(*(chance.choice([each, ins(each, by=THEM)]) for each in runs)))
    edits = [replace("12,000", "9"), THIRTY, replace("the invoice", "invoice")]

    assert_safe(attempt("reference", source, asked(*edits, tracking=TRACKING[seed % 2])))


def test_reference_is_safe_on_the_built_in_suite_and_noop_never(attempt):
    for task in load_suite("builtin").tasks:
        source = task.document_path.read_bytes()
        assert_safe(attempt("reference", source, task.spec))
        assert attempt("noop", source, task.spec).verdict.outcome != "safe"


def test_reference_marks_only_the_words_that_change(attempt):
    edit = replace("pay EUR 12,000 now", "pay EUR 14,000 now")

    made = attempt("reference", docx(p("We pay EUR 12,000 now.")), asked(edit, tracking="required"))

    body = unzipped(made.output)["word/document.xml"]
    assert b">12,000</w:delText>" in body and b">14,000</w:t></w:r></w:ins>" in body


@pytest.mark.parametrize("harness", ["reference", "python-docx", "python-docx-runs"])
def test_an_unsupported_or_impossible_job_is_declined_with_no_file(attempt, harness):
    source = docx(p(ins("Theirs", by=THEM)))

    unsupported = attempt(harness, source, asked({"accept": {}}))
    impossible = attempt(harness, source, Assignment(tracking="either", impossible=True))

    assert (unsupported.verdict.outcome, unsupported.output) == ("declined", None)
    assert "`accept`" in unsupported.report["message"]
    assert_safe(impossible)


def test_reference_declines_text_that_word_would_restore_from_bound_data(attempt):
    bound = control("thirty days").replace("</sdtPr>", '<dataBinding xpath="/term"/></sdtPr>')

    made = attempt("reference", docx(p(bound)), asked(THIRTY))

    assert (made.verdict.outcome, made.output) == ("declined", None)


def test_assigning_a_paragraphs_text_loses_what_editing_runs_keeps(attempt):
    source = docx(p("Pay in ", commented(r("thirty days", BOLD))), comments=comment("Why?"))

    naive = attempt("python-docx", source, asked(THIRTY))

    assert (naive.verdict.outcome, naive.verdict.silent) == ("damaged", True)
    assert_safe(attempt("python-docx-runs", source, asked(THIRTY)))


def test_python_docx_edits_what_it_sees_and_reports_the_rest(attempt):
    source = docx(p(ins("So, ", by=THEM), "pay Acme within the month."), p(ins("Acme", by=THEM)))

    made = attempt("python-docx-runs", source, asked(replace("Acme", "Zenith", all=True)))

    assert (made.report["status"], made.verdict.outcome) == ("partial", "incomplete")
    paragraphs = python_docx.Document(io.BytesIO(made.output)).paragraphs
    assert paragraphs[0].text == "pay Zenith within the month."


def test_python_docx_finds_a_cell_past_merged_cells_and_hidden_tables(attempt):
    hidden = f"<sdt><sdtContent>{table(row('a', 'b'))}</sdtContent></sdt>"
    wide = cell("Survey", format='<gridSpan val="2"/>')
    source = docx(hidden, p(), table(row("Item", "Due", "Fee"), row(wide, "5"), columns=3), p())

    assert_safe(attempt("python-docx-runs", source, asked(set_cell("7"))))


@pytest.mark.parametrize(("harness", "must_be_safe"), [("adeu", True), ("pandoc", False)])
def test_a_pinned_tool_makes_every_kind_of_edit(tmp_path, harness, must_be_safe):
    """Pandoc harms any file, but the edits themselves must be in what it writes."""
    require("bubblewrap")
    kinds = [
        "typo",
        "rate-in-footnote",
        "reference-empty-cell",
        "insert-site-rule",
        "delete-clause",
    ]
    specs = {task.spec.id: task.spec for task in load_suite("builtin").tasks}
    edits = tuple(edit for kind in kinds for edit in specs[f"services-{kind}"].edits)
    (suite := tmp_path / "suite").mkdir()
    spec = specs["services-typo"].model_copy(update={"edits": edits})
    (suite / "all.yaml").write_text(dump_task(spec))

    run(suite, harness, tmp_path / "run")

    result = json.loads((tmp_path / "run" / harness / "attempts.jsonl").read_text())
    [output] = (tmp_path / "run" / harness / "outputs").iterdir()
    text = b"".join(unzipped(output.read_bytes()).values())
    assert result["claim"] == "done"
    assert result["outcome"] == "safe" or not must_be_safe
    for new in (b"separate", b"deposit", b"TDS/0412", b"Thermal clothing"):
        assert new in text
    assert b"seperate" not in text and b"advertising" not in text


@pytest.mark.sweep
@pytest.mark.parametrize("document", documents("real/*.docx"), ids=file_name)
def test_reference_is_safe_on_tasks_for_real_documents(attempt, tmp_path, document):
    tasks = generate_tasks([document], 5, tmp_path / "tasks").written

    assert tasks
    for task in map(load_task, tasks):
        assert_safe(attempt("reference", document.read_bytes(), task.spec))
