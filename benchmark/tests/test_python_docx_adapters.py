"""The two harnesses that drive python-docx, naively and with care."""

import io

import docx as python_docx
from adapter_support import (
    THIRTY,
    asked,
    assert_safe,
    attempt,
    edit,
    fees,
    insert,
    replace,
    set_cell,
)
from tiny_docx import (
    BOLD,
    ITALIC,
    THEM,
    cell,
    comment,
    commented,
    docx,
    ins,
    p,
    r,
    row,
    table,
)


def test_an_operation_that_the_tool_lacks_is_declined_by_name():
    made = attempt("python-docx", docx(p(ins("Theirs", by=THEM))), asked(edit("accept")))

    assert (made.verdict.outcome, made.output) == ("declined", None)
    assert "`accept`" in made.report["message"]


def test_python_docx_comments_formats_and_adds_in_the_order_asked():
    source = docx(p("Pay ", r("now", ITALIC), " or else."), fees("5"))
    edits = [
        edit("comment", find="or else", text="Too harsh?"),
        edit("format", find="now", bold=True),
        edit("insert_row", after="Survey", cells=["Report", "7"]),
        *(insert(before="End.", text=text) for text in ("First.", "Second.")),
    ]

    assert_safe(attempt("python-docx-runs", source, asked(*edits)))


def test_assigning_a_paragraphs_text_loses_what_editing_runs_keeps():
    source = docx(p("Pay in ", commented(r("thirty days", BOLD))), comments=comment("Why?"))

    naive = attempt("python-docx", source, asked(THIRTY))

    assert (naive.verdict.outcome, naive.verdict.silent) == ("damaged", True)
    assert_safe(attempt("python-docx-runs", source, asked(THIRTY)))


def test_python_docx_edits_what_it_sees_and_reports_the_rest():
    source = docx(p(ins("So, ", by=THEM), "pay Acme within the month."), p(ins("Acme", by=THEM)))

    made = attempt("python-docx-runs", source, asked(replace("Acme", "Zenith", all=True)))

    assert (made.report["status"], made.verdict.outcome) == ("partial", "incomplete")
    paragraphs = python_docx.Document(io.BytesIO(made.output)).paragraphs
    assert paragraphs[0].text == "pay Zenith within the month."


def test_python_docx_finds_a_cell_past_merged_cells_and_hidden_tables():
    hidden = f"<sdt><sdtContent>{table(row('a', 'b'))}</sdtContent></sdt>"
    wide = cell("Survey", format='<gridSpan val="2"/>')
    source = docx(hidden, p(), table(row("Item", "Due", "Fee"), row(wide, "5"), columns=3), p())

    assert_safe(attempt("python-docx-runs", source, asked(set_cell("7"))))


def test_python_docx_with_care_makes_new_cells_like_their_neighbours():
    def bold(*texts):
        return row(*(cell(p(r(text, BOLD), format='<jc val="right"/>')) for text in texts))

    source = docx(table(bold("Item", "Fee"), bold("Survey", "5")), p())
    for new in (
        edit("insert_row", after="Survey", cells=["Report", "7"]),
        edit("insert_column", after="Fee", cells=["Due", "May"]),
    ):
        assert_safe(attempt("python-docx-runs", source, asked(new)))
