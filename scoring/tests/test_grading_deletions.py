"""A paragraph or row that goes takes what it holds along, and its redline can bring all that back."""

import pytest
from assignments import task
from tiny_docx import (
    THEM,
    US,
    bookmark,
    cell,
    cited,
    control,
    dele,
    docx,
    field,
    footnote,
    ins,
    marker,
    p,
    row,
    table,
)
from verdict_checks import END, harmed, safe, unfinished

DELETE = {"delete_paragraph": {"containing": "Gone"}}
TRACKED, EITHER = task(DELETE), task(DELETE, tracking="either")
INLINE = '<r><drawing><wp:inline><wp:extent cx="9" cy="9"/><wp:docPr id="1" name="Logo"/><a:graphic><a:graphicData uri="u"/></a:graphic></wp:inline></drawing></r>'
ITS_OWN = {"note": cited(), "field": field("TITLE"), "picture": INLINE, "control": control()}
THE_PAGES = {"page break": '<r><br type="page"/></r>', "shape": "<r><pict><v:rect/></pict></r>"}
HELD = ITS_OWN | THE_PAGES | {"someone's deletion": dele("old", by=THEM)}


def document(*blocks):
    notes = {"footnotes": footnote("Note")} if cited() in "".join(blocks) else {}
    return docx(*blocks, END, **notes)


def struck(*rest, **more):
    return p(dele("Gone"), *rest, mark=marker("del", US), **more)


@pytest.mark.parametrize("name", HELD)
def test_a_tracked_deletion_may_not_drop_what_it_holds_outside_the_redline(name):
    source, output = document(p("Gone", HELD[name])), document(struck())
    harmed(TRACKED, source, output)
    safe(EITHER, source, output)


def test_a_tracked_deletion_of_a_row_may_not_flatten_its_fields():
    def rows(last, **more):
        return document(table(row("a", "1"), row(cell(p("b")), cell(p(last)), **more)))

    edit, date = task({"delete_row": {"row": "b"}}), field("TITLE", "2")
    safe(edit, rows(date), rows(date, format=marker("del", US)))
    harmed(edit, rows(date), rows("2", format=marker("del", US)))


@pytest.mark.parametrize("name", HELD)
def test_what_is_left_to_the_next_paragraph_is_unfinished_unless_it_was_not_the_texts(name):
    expect = unfinished if name in ITS_OWN else safe
    expect(TRACKED, document(p("Gone", HELD[name])), document(struck(HELD[name])))


@pytest.mark.parametrize("name", ITS_OWN | THE_PAGES)
def test_nothing_new_may_appear_where_the_paragraph_was(name):
    harmed(EITHER, document(p("Gone"), p("Next")), document(p(HELD[name], "Next")))


def test_a_struck_paragraph_may_not_gain_a_section_break():
    harmed(TRACKED, document(p("Gone")), document(struck(after="<sectPr/>")))


def test_a_bookmark_on_a_point_may_go_with_its_paragraph_only():
    point = bookmark(name="_here")
    safe(EITHER, document(p(point, "Gone")), document())
    harmed(EITHER, document(p("Gone"), p(point, "Next")), document(p("Next")))
    theirs = p(ins("Go", point, "ne", by=THEM), mark=marker("ins"))
    safe(task({"reject": {}}, tracking="either"), document(theirs), document())


@pytest.mark.parametrize(
    ("after", "expect"), [("", safe), (table(row("c", "d")) + END, safe), (END, unfinished)]
)
def test_an_empty_paragraph_may_stay_to_close_a_table_or_keep_two_apart(after, expect):
    above = table(row("a", "b"))
    expect(EITHER, docx(above, p("Gone"), after), docx(above, p(), after))
