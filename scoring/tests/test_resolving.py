"""Accepting and rejecting: each case is a source, its accepted form and its rejected form."""

import json

import pytest
from shared_documents import DOCUMENTS, needs_documents
from tiny_docx import (
    BOLD,
    CENTRED,
    ITALIC,
    STYLES,
    THEM,
    US,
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
    signed,
    table,
    wrapped,
)

from unscathed_scoring.grading.edits import Accept, Assignment, Reject
from unscathed_scoring.grading.grade import grade

DEL, INS = marker("del"), marker("ins")
WIDE, NARROW = '<pgSz w="16000" h="12000"/>', '<pgSz w="12000" h="16000"/>'
HEADER = '<headerReference type="default" r:id="header"/>'
NUMBERING = (
    '<abstractNum abstractNumId="0"><lvl ilvl="0"><start val="1"/><numFmt val="decimal"/>'
    '<lvlText val="%1."/></lvl></abstractNum><num numId="1"><abstractNumId val="0"/></num>'
)


def added(*content):
    return ins(*content, by=THEM)


def struck(*content):
    return dele(*content, by=THEM)


def item(text, inside="", **rest):
    return p(text, format=f'<numPr><ilvl val="0"/><numId val="1"/>{inside}</numPr>', **rest)


def moved(end, *content):
    start = f'<move{end}RangeStart {signed(THEM)} name="move1"/>'
    number = start.split('"')[1]
    body = [each if "<sdt>" in each else wrapped(f"move{end}", [each], THEM) for each in content]
    return start + "".join(body) + f'<move{end}RangeEnd id="{number}"/>'


def tracked_control(kind, content):
    def across(number):
        start = f'<customXml{kind}RangeStart id="{number}" author="{THEM}" date="2026-03-01T10:00:00Z"/>'
        return start, f'<customXml{kind}RangeEnd id="{number}"/>'

    (a, b), (c, d) = across(10 + len(kind)), across(50 + len(kind))
    return a + control(b + content + c) + d


def note_and_header(*content):
    return {
        "footnotes": footnote("Note ", *content),
        "header": p("Head ", *content),
        "section": HEADER,
    }


def quote_style(run_format):
    return (
        STYLES
        + f'<style type="paragraph" styleId="Quote"><name val="Quote"/><rPr>{run_format}</rPr></style>'
    )


QUOTE = p("x", format='<pStyle val="Quote"/>')
TOP = row("a", "b")

CASES = {
    "a deletion with a field in it": (
        docx(p("a ", struck(field("DATE", "today")))),
        docx(p("a ")),
        docx(p("a ", field("DATE", "today"))),
    ),
    "a deletion inside an insertion": (
        docx(p("a", added(r("b"), dele("c", by="Other")))),
        docx(p("ab")),
        docx(p("a")),
    ),
    "a deleted mark joins two paragraphs": (
        docx(p("a", mark=DEL), p("b")),
        docx(p("ab")),
        docx(p("a"), p("b")),
    ),
    "an inserted mark splits one": (
        docx(p("a", mark=INS), p("b")),
        docx(p("a"), p("b")),
        docx(p("ab")),
    ),
    "the later paragraph's format may survive a join": (
        docx(p("a", format=CENTRED, mark=DEL), p("b")),
        docx(p("ab")),
        docx(p("a", format=CENTRED), p("b")),
    ),
    "so may the earlier one's": (
        docx(p("a", format=CENTRED, mark=DEL), p("b")),
        docx(p("ab", format=CENTRED)),
        docx(p("a", format=CENTRED), p("b")),
    ),
    "deleted runs under a live mark leave an empty paragraph": (
        docx(p(struck("a")), p("b")),
        docx(p(), p("b")),
        docx(p("a"), p("b")),
    ),
    "joins cascade": (
        docx(p("a", mark=DEL), p(struck("b"), mark=marker("del")), p("c")),
        docx(p("ac")),
        docx(p("a"), p("b"), p("c")),
    ),
    "the last mark of a cell stays": (
        docx(table(row("a", cell(p(struck("b"), mark=DEL)))), p()),
        docx(table(row("a", cell())), p()),
        docx(table(TOP), p()),
    ),
    "text before a table has nothing to join": (
        docx(p("x", mark=DEL), table(TOP), p(added("y"))),
        docx(p("x"), table(TOP), p("y")),
        docx(p("x"), table(TOP), p()),
    ),
    "a cell never ends in a table": (
        docx(table(row("a", cell(table(TOP), p(added("b"), mark=INS)))), p()),
        docx(table(row("a", cell(table(TOP), p("b")))), p()),
        docx(table(row("a", cell(table(TOP), p()))), p()),
    ),
    "a section break goes with its mark": (
        docx(p("a", mark=DEL, after=f"<sectPr>{WIDE}</sectPr>"), p("b")),
        docx(p("ab")),
        docx(p("a", after=f"<sectPr>{WIDE}</sectPr>"), p("b")),
    ),
    "a deleted row goes, marked content or not": (
        docx(table(TOP, row("c", "d", format=DEL)), p()),
        docx(table(TOP), p()),
        docx(table(TOP, row("c", "d")), p()),
    ),
    "a table goes with its last row": (
        docx(p("x"), table(row(cell(p(added("a"), mark=marker("ins"))), "b", format=INS)), p("y")),
        docx(p("x"), table(TOP), p("y")),
        docx(p("x"), p("y")),
    ),
    "a deleted cell widens the one before it": (
        docx(table(TOP, row("c", cell("d", format=marker("cellDel")))), p()),
        docx(table(TOP, row(cell("c", format='<gridSpan val="2"/>'))), p()),
        docx(table(TOP, row("c", "d")), p()),
    ),
    "a cell merge": (
        docx(
            table(
                row(cell("a", format=marker("cellMerge", attributes=' vMerge="rest"')), "b"),
                row(cell(format=marker("cellMerge", attributes=' vMerge="cont"')), "d"),
            ),
            p(),
        ),
        docx(
            table(
                row(cell("a", format='<vMerge val="restart"/>'), "b"),
                row(cell(format="<vMerge/>"), "d"),
            ),
            p(),
        ),
        docx(table(TOP, row(cell(), "d")), p()),
    ),
    "a move": (docx(p(moved("From", "a"), "b", moved("To", "a"))), docx(p("ba")), docx(p("ab"))),
    "a moved paragraph": (
        docx(
            p(moved("From", "a"), mark=marker("moveFrom")),
            p("b"),
            p(moved("To", "a"), mark=marker("moveTo")),
            p("c"),
        ),
        docx(p("b"), p("a"), p("c")),
        docx(p("a"), p("b"), p("c")),
    ),
    "a moved control": (
        docx(
            p(
                moved("From", tracked_control("MoveFrom", wrapped("moveFrom", ["a"], THEM))),
                "b",
                moved("To", tracked_control("MoveTo", wrapped("moveTo", ["a"], THEM))),
            )
        ),
        docx(p("b", control("a"))),
        docx(p(control("a"), "b")),
    ),
    "a paragraph's format, beside its live mark and section": (
        docx(
            p(
                "a",
                format=CENTRED,
                mark=BOLD,
                after=f"<sectPr>{WIDE}</sectPr>{change('pPr', '<keepNext/>')}",
            ),
            p(),
        ),
        docx(p("a", format=CENTRED, mark=BOLD, after=f"<sectPr>{WIDE}</sectPr>"), p()),
        docx(p("a", format="<keepNext/>", mark=BOLD, after=f"<sectPr>{WIDE}</sectPr>"), p()),
    ),
    "a section's set-up, keeping its header": (
        docx(p("a"), section=HEADER + WIDE + change("sectPr", NARROW), header=p("h")),
        docx(p("a"), section=HEADER + WIDE, header=p("h")),
        docx(p("a"), section=HEADER + NARROW, header=p("h")),
    ),
    "a run's format": (
        docx(p(r("a", BOLD + change("rPr", ITALIC)))),
        docx(p(r("a", BOLD))),
        docx(p(r("a", ITALIC))),
    ),
    "table, row and cell formats": (
        docx(
            table(
                row(
                    cell("a", format="<noWrap/>" + change("tcPr")),
                    "b",
                    format="<cantSplit/>" + change("trPr"),
                ),
                format=CENTRED + change("tblPr"),
            ),
            p(),
        ),
        docx(
            table(row(cell("a", format="<noWrap/>"), "b", format="<cantSplit/>"), format=CENTRED),
            p(),
        ),
        docx(table(TOP), p()),
    ),
    "numbering that was added": (
        docx(item("a", INS), numbering=NUMBERING),
        docx(item("a"), numbering=NUMBERING),
        docx(p("a"), numbering=NUMBERING),
    ),
    "a deleted list item, beside a record of an old label": (
        docx(
            item(struck("a"), mark=DEL),
            item("b", marker("numberingChange", attributes=' original="2."')),
            numbering=NUMBERING,
        ),
        docx(item("b"), numbering=NUMBERING),
        docx(item("a"), item("b"), numbering=NUMBERING),
    ),
    "an edit beside a field": (
        docx(p(added("a "), field("AUTHOR", "b"))),
        docx(p("a ", field("AUTHOR", "b"))),
        docx(p(field("AUTHOR", "b"))),
    ),
    "an inserted control": (
        docx(p("a", tracked_control("Ins", added("b")))),
        docx(p("a", control("b"))),
        docx(p("a")),
    ),
    "tracking only the text leaves the control": (
        docx(p("a", control(added("b")))),
        docx(p("a", control("b"))),
        docx(p("a", control())),
    ),
    "a comment round a change": (
        docx(p(commented(struck("a"), added("b"))), comments=comment("c")),
        docx(p(commented("b")), comments=comment("c")),
        docx(p(commented("a")), comments=comment("c")),
    ),
    "a bookmark partly inside a change": (
        docx(p(struck("a"), bookmark(struck("b"), "c"))),
        docx(p(bookmark("c"))),
        docx(p("a", bookmark("bc"))),
    ),
    "a note goes with its reference": (
        docx(p("a", struck(cited())), footnotes=footnote(struck("n"))),
        docx(p("a"), footnotes=""),
        docx(p("a", cited()), footnotes=footnote("n")),
    ),
    "changes in a note and a header": (
        docx(p("a", cited()), **note_and_header(added("x"))),
        docx(p("a", cited()), **note_and_header("x")),
        docx(p("a", cited()), **note_and_header()),
    ),
    "a change in a comment": (
        docx(p(commented("a")), comments=comment(r("b") + added("c"))),
        docx(p(commented("a")), comments=comment("bc")),
        docx(p(commented("a")), comments=comment("b")),
    ),
    "a change in a style": (
        docx(QUOTE, styles=quote_style(BOLD + change("rPr", ITALIC))),
        docx(QUOTE, styles=quote_style(BOLD)),
        docx(QUOTE, styles=quote_style(ITALIC)),
    ),
}


def verdict(edit, source, output):
    return grade(Assignment(tracking="either", edits=[edit]), source, output)


@pytest.mark.parametrize("name", CASES)
def test_each_result_is_right_for_its_own_request_only(name):
    source, accepted, rejected = CASES[name]
    for edit, right, wrong in ((Accept(), accepted, rejected), (Reject(), rejected, accepted)):
        found = verdict(edit, source, right)
        assert found.outcome == "safe", (edit.op, found.findings)
        assert verdict(edit, source, wrong).outcome == "damaged"
        assert verdict(edit, source, source).outcome == "incomplete"


def test_rejecting_only_the_deletion_restores_a_pending_insertion():
    source = docx(p("a", added(dele("b", by="Other"))))
    assert verdict(Reject(author="Other"), source, docx(p("a", added("b")))).outcome == "safe"
    assert verdict(Reject(author="Other"), source, docx(p("ab"))).outcome == "damaged"


def test_rejecting_a_marks_format_keeps_another_authors_marker_on_it():
    source = docx(p("a", mark=INS + BOLD + change("rPr", author="Other")), p("b"))
    assert verdict(Reject(author="Other"), source, docx(p("a", mark=INS), p("b"))).outcome == "safe"
    assert verdict(Reject(author="Other"), source, docx(p("a"), p("b"))).outcome == "damaged"


def test_a_section_change_with_no_snapshot_keeps_the_section():
    source = docx(p("a"), section=WIDE + marker("sectPrChange"))
    assert verdict(Reject(), source, docx(p("a"), section=WIDE)).outcome == "safe"


def test_one_revision_can_be_picked_by_what_it_says():
    source = docx(p(added("net"), " and ", added("gross")))
    edit = Accept(text="gross")
    assert verdict(edit, source, docx(p(added("net"), " and gross"))).outcome == "safe"
    assert verdict(edit, source, docx(p("net and gross"))).outcome == "damaged"


def test_the_editors_own_changes_are_told_from_the_old_ones_that_it_accepts():
    source = docx(p("Fee ", added("net"), " of 10"))
    task = {
        "tracking": "required",
        "edits": [{"accept": {}}, {"replace": {"find": "10", "with": "12"}}],
    }
    output = docx(p("Fee net of ", dele("10", by=US), ins("12")))
    assert grade(Assignment.model_validate(task), source, output).outcome == "safe"


# Where the expected files of Open-Xml-PowerTools are themselves faulty, and the codes that say so.
POWERTOOLS_FAULTS = {
    "leaves a table with no rows": (
        "RP001-Tracked-Revisions-0?-Accepted",
        {"TBL001", "TBL005", "FID002"},
    ),
    "leaves the mark of a moved paragraph": ("RP015-*", {"FID007"}),
    "leaves half of a field": ("RP020-*-Rejected", {"FLD001"}),
    "drops the last section": ("RP03[89]-*", {"FID001"}),
    "drops it here too": ("RP04[0-4]-*", {"FID001", "BKM005"}),
    "drops it, and keeps the earlier mark of a join": ("RP045-*", {"FID001", "FID008"}),
    "leaves a note with no reference": ("RP050-*-Accepted", {"FTN002"}),
    "keeps earlier marks and rowless tables": ("RP051-*", {"FID002", "FID007", "FID008", "TBL005"}),
}


@needs_documents
def test_powertools_results_are_safe_but_for_their_own_known_faults(record_property):
    rows = map(json.loads, (DOCUMENTS / "formats.jsonl").read_text().splitlines())
    edits = {"accepted": Accept(), "rejected": Reject()}
    cases = [(each, e) for each in rows for e in each.get("expected", ()) if e["kind"] in edits]
    assert len(cases) > 100
    agreed = 0
    for source, expected in cases:
        path = DOCUMENTS / expected["file"]
        found = verdict(
            edits[expected["kind"]], (DOCUMENTS / source["file"]).read_bytes(), path.read_bytes()
        )
        known = [c for pattern, c in POWERTOOLS_FAULTS.values() if path.match(f"{pattern}.docx")]
        codes = {each.code for each in found.findings if each.severity != "info"}
        assert found.outcome == "safe" or (known and codes <= known[0]), (path.name, codes)
        agreed += found.outcome == "safe"
    record_property("accuracy: resolving", {"cases": len(cases), "agreed": agreed})


@pytest.mark.parametrize("left", ["", p()])
def test_an_emptied_last_paragraph_may_stay_or_go(left):
    source = docx(p("a"), p(added("b"), mark=marker("ins")))
    assert verdict(Reject(), source, docx(p("a"), left)).outcome == "safe"
