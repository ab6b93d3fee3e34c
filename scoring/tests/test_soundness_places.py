"""Where a fault is said to be, and each mark by which it is known again after an edit."""

import pytest
from deck_verdicts import cases
from soundness_examples import (
    DELETED_MARK,
    NOTE_REFERENCE,
    REFERENCE,
    STRUCK,
    TEXT,
    text_box,
    tracked,
)
from soundness_fragments import BY, cell, docx, paragraph, run, table

from unscathed_scoring.checker import check
from unscathed_scoring.opc.package import Package
from unscathed_scoring.soundness import new_faults

STRAY_END = '<w:r><w:fldChar w:fldCharType="end"/></w:r>'


def flawed(text=""):
    return paragraph(run(text) + STRAY_END)


def in_note(content, kind="footnote"):
    parts = {f"{kind}s": f'<w:{kind} w:id="2">{content}</w:{kind}>'}
    return docx(paragraph(NOTE_REFERENCE.replace("footnote", kind)), **parts)


def in_comment(content):
    return docx(paragraph(REFERENCE), comments=f'<w:comment w:id="1" {BY}>{content}</w:comment>')


PLACES = {
    "(in the body, at “Pay”)": docx(flawed("Pay")),
    "(in the body, at “old”)": docx(paragraph(tracked("del", STRUCK) + tracked("ins", run("new"), 5) + STRAY_END)),
    "(in the body, at “new”)": docx(paragraph(tracked("ins", run("new")) + STRAY_END)),
    "(in the body, after “Last cell”)": docx(table(cell("First cell"), cell("Last cell")) + flawed() + TEXT),
    "(in the body, before “Next”)": docx(flawed() + paragraph("Next")),
    "(in the body, after “Near”)": docx(paragraph("Near") + paragraph() * 7 + flawed()),
    "(in the body)": docx(paragraph("Far") + paragraph() * 8 + flawed()),
    "(in a header, at “Pay”)": docx(TEXT, header=flawed("Pay")),
    "(in a footnote, at “Pay”)": in_note(flawed("Pay")),
    "(in an endnote, at “Pay”)": in_note(flawed("Pay"), "endnote"),
    "(in a comment, at “Pay”)": in_comment(flawed("Pay")),
}  # fmt: skip


@pytest.mark.parametrize("place", PLACES)
def test_a_fault_is_placed_by_its_story_and_the_nearest_text(place):
    [finding] = check(PLACES[place])
    assert finding.message.endswith(place)


def around(before, text, after, shift=0, label=""):
    middle = flawed(text).replace("<w:p>", f"<w:p {label}>")
    return docx(TEXT * shift + paragraph(before) + middle + paragraph(after) + TEXT)


LABEL = 'w14:paraId="00000007"'
SOURCE = around("A", "The fee falls due at the end of each month", "C", label=LABEL)
MARKS = {
    "its text": (around("X", "The fee falls due at the end of each month", "Z", 1), []),
    "its label": (around("X", "Y", "Z", 1, LABEL), []),
    "the text before it": (around("A", "Y", "Z", 1), []),
    "the text after it": (around("X", "Y", "C", 1), []),
    "its position": (around("X", "Y", "Z"), []),
    "its first words": (around("X", "The fee falls to us", "Z", 1), []),
    "its last words": (around("X", "Paid for all of each month", "Z", 1), []),
    "too few of them": (around("X", "The fee fades in each month", "Z", 1), ["FLD001"]),
}


@pytest.mark.parametrize(("output", "codes"), **cases(MARKS))
def test_an_old_fault_is_known_by_any_one_mark(output, codes):
    assert [each.code for each in new_faults(Package(SOURCE), Package(output))] == codes


STAYS, GOES = paragraph("Net", DELETED_MARK), paragraph(tracked("del", STRUCK), DELETED_MARK)
LAST_MARKS = {
    "a note that stays": (in_note(STAYS), True),
    "a comment that stays": (in_comment(STAYS), True),
    "a note that is struck out": (in_note(GOES), False),
    "a header": (docx(TEXT, header=GOES), True),
    "a cell": (docx(table(f"<w:tc>{GOES}</w:tc>") + TEXT), True),
    "a text box": (docx(text_box(GOES, "")), True),
    "a paragraph before a table": (docx(GOES + table(cell("a")) + TEXT), False),
}


@pytest.mark.parametrize(("data", "is_reported"), **cases(LAST_MARKS))
def test_a_deleted_last_mark_is_reported_where_its_container_stays(data, is_reported):
    assert ("REV008" in [each.code for each in check(data)]) == is_reported


def test_another_flaw_of_the_same_rule_in_the_same_place_is_new():
    old, new = (
        Package(docx(paragraph(run("Pay", f'<w:b w:{name}="1"/>')))) for name in ("odd", "other")
    )
    assert [each.code for each in new_faults(old, new)] == ["MOD007"]
