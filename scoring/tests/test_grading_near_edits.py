"""Small differences in and beside an edit, which its freedoms must neither hide nor be denied."""

import pytest
from assignments import FEE, task
from tiny_docx import (
    BOLD,
    THEM,
    US,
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
)
from verdict_checks import END, PLAIN, RED, beside, harmed, loud, safe, unfinished

from unscathed_scoring.checker import compare
from unscathed_scoring.errors import InvalidEdit

THEIRS = dele("old", by=THEM)
WHY = comment("Why?", by=US)


def replace(find, new, **more):
    return {"replace": {"find": find, "with": new, **more}}


@pytest.mark.parametrize("between", [",", ")", cited(), THEIRS, field("TITLE", "x")])
def test_a_space_may_not_change_sides(between):
    notes = {"footnotes": footnote("Note")} if between == cited() else {}
    one, other = p("a", between, " b"), p("a ", between, "b")
    harmed(*beside(one, other, notes))
    harmed(*beside(other, one, notes))


def test_struck_text_keeps_the_sources_typography():
    source = docx(p("Ada’s fee"), END)
    rename, delete = (
        task(replace("Ada’s", "our")),
        task({"delete_paragraph": {"containing": "fee"}}),
    )
    safe(rename, source, docx(p(dele("Ada’s"), ins("our"), " fee"), END))
    harmed(rename, source, docx(p(dele("Ada's"), ins("our"), " fee"), END))
    harmed(delete, source, docx(p(dele("Ada's fee"), mark=marker("del", US)), END))


@pytest.mark.parametrize("tracking", ["required", "either"])
@pytest.mark.parametrize(("old", "new"), [("EUR 12", "EUR\u00a012"), ("Ada's", "Ada’s")])
def test_typography_that_is_all_that_was_asked_for_is_not_free(old, new, tracking):
    edit, source = task(replace(old, new), tracking=tracking), docx(p(old, " now"))
    unfinished(edit, source, source)
    safe(edit, source, docx(p(dele(old), ins(new), " now")))
    optional = task(FEE, tracking=tracking, allowed=[replace(old, new, paragraph="now")])
    safe(optional, docx(PLAIN, p(old, " now")), docx(RED, p(dele(old), ins(new), " now")))


@pytest.mark.parametrize(
    ("texts", "expect"),
    [
        (("Final", "Final"), safe),
        (("Draft", "Final"), unfinished),
        (("Final", "Draft"), unfinished),
    ],
)
def test_a_shared_header_that_is_unlinked_needs_the_edit_in_each_section(texts, expect):
    header = '<headerReference type="default" r:id="header{}"/>'.format
    body = p("One", after=f"<sectPr>{header(1)}</sectPr>"), END
    output = docx(*body, section=header(2), header1=p(texts[0]), header2=p(texts[1]))
    edit = task(replace("Draft", "Final"), tracking="forbidden")
    expect(edit, docx(*body, header1=p("Draft")), output)


@pytest.mark.parametrize(
    ("code", "lock", "result", "expect"),
    [
        ("DATE", "", ["2 January 2027"], safe),
        (r'time \@ "d MMMM yyyy"', "", ["2 January", " 2027"], safe),
        ("DATE", ' fldLock="1"', ["2 January 2027"], harmed),
        ("DATE", "", [], harmed),
        ("CREATEDATE", "", ["2 January 2027"], harmed),
    ],
)
def test_a_field_that_shows_todays_date_may_be_refreshed(code, lock, result, expect):
    old, new = (
        p("On ", field(code, *each).replace('"begin"', f'"begin"{lock}'))
        for each in (["1 May 2026"], result)
    )
    expect(*beside(old, new))


def test_a_change_that_is_only_split_in_two_is_still_pending():
    source, output = p("a", ins("bc", by=THEM)), p("a", ins("b", by=THEM), ins("c", by=THEM))
    unfinished(task({"accept": {}}, tracking="either"), docx(source), docx(output))


@pytest.mark.parametrize(
    ("edit", "source", "format"),
    [
        (replace("Fes", "Fees"), [p("One"), p("Fes")], ""),
        ({"set_style": {"containing": "Fees", "style": "heading 1"}}, [p("One"), p("Fees")], '<pStyle val="Heading1"/>'),
        ({"move_paragraphs": {"first": "Fees", "after": "One"}}, [p("Fees"), p("One")], ""),
        ({"reject": {}}, [p("One"), p("Fees", ins(" due", by=THEM))], ""),
    ],
)  # fmt: skip
def test_a_comment_may_explain_any_edit_in_the_paragraph_that_it_changes(edit, source, format):
    asked = task(edit, tracking="either"), docx(*source, END)
    safe(*asked, docx(p("One"), p(commented("Fees"), format=format), END, comments=WHY))
    harmed(*asked, docx(p(commented("One")), p("Fees", format=format), END, comments=WHY))


def test_a_comment_that_is_asked_for_may_not_be_made_twice():
    edit, both = (
        task({"comment": {"find": "fee", "text": "Why?"}}),
        commented(commented("fee", id=2)),
    )
    safe(edit, docx(p("fee")), docx(p(both), comments=WHY + comment("It rose.", 2, US)))
    harmed(edit, docx(p("fee")), docx(p(both), comments=WHY + comment("Why?", 2, US)))


def test_a_comment_that_is_allowed_is_allowed_in_its_place_alone():
    allowed = [{"comment": {"find": "fee", "text": "Why?"}}]
    elsewhere = docx(RED, p(commented("The end.")), comments=WHY)
    harmed(task(FEE, allowed=allowed), docx(PLAIN, END), elsewhere)
    delete = task({"delete_paragraph": {"containing": "fee"}}, tracking="either", allowed=allowed)
    safe(delete, docx(PLAIN, END), docx(END))


def test_a_wrong_figure_does_not_excuse_the_words_around_it():
    edit, source = task(FEE, tracking="either"), docx(p(r("EUR ", BOLD), "12,000"))
    unfinished(edit, source, docx(p(r("EUR ", BOLD), "15,000")))
    harmed(edit, source, docx(p("EUR 15,000")))


@pytest.mark.parametrize("number", ["4", "5"])
def test_new_words_may_not_leave_a_field_among_them_empty(number):
    edit = task(replace("clause 4 today", f"section {number} now"), tracking="either")
    source = docx(p("clause ", field("TITLE", "4"), " today"))
    safe(edit, source, docx(p("section ", field("TITLE", number), " now")))
    harmed(edit, source, docx(p(f"section {number} now", field("TITLE"))))


def test_a_new_comment_may_write_its_breaks_and_hyphens_as_elements():
    edit = task({"comment": {"find": "fee", "text": "Why?\nRe-check."}})
    runs = "<r><t>Why?</t><br/><t>Re</t><noBreakHyphen/><t>check.</t></r>"
    safe(edit, docx(p("fee")), docx(p(commented("fee")), comments=comment(runs, by=US)))


LINKS = {"links": {"site": "https://example.org/a"}}
LINK = f'<hyperlink r:id="site">{r("site")}</hyperlink>'
SET_APART = {"link": LINK, "emphasis": r("site", BOLD)}
HOLDERS = {
    "link": LINK,
    "superscript": r("site", '<vertAlign val="superscript"/>'),
    "field": field("TITLE", "site"),
    "control": control("site"),
}


@pytest.mark.parametrize("name", SET_APART)
def test_a_link_or_emphasis_amid_reworded_text_stays_on_the_words_that_stay(name):
    edit = task(replace("Visit the site today", "See our site now"), tracking="either")
    source = docx(p("Visit the ", SET_APART[name], " today"), **LINKS)
    safe(edit, source, docx(p("See our ", SET_APART[name], " now"), **LINKS))
    harmed(edit, source, docx(p("See our site now")))


@pytest.mark.parametrize("name", HOLDERS)
def test_words_that_are_added_at_a_paragraphs_edge_need_not_join_what_stands_there(name):
    held = HOLDERS[name]
    longer = docx(p("The ", held, ins(" too")), **LINKS)
    safe(task(replace("The site", "The site too")), docx(p("The ", held), **LINKS), longer)
    longer = docx(p(ins("Our "), held, " is"), **LINKS)
    safe(task(replace("site is", "Our site is")), docx(p(held, " is"), **LINKS), longer)


def test_the_second_half_of_a_split_paragraph_need_not_start_a_page():
    edit, top = (
        task({"split_paragraph": {"before": "Two"}}, tracking="either"),
        "<pageBreakBefore/>",
    )
    source = docx(p("One. Two", format=top))
    safe(edit, source, docx(p("One.", format=top), p("Two")))
    harmed(edit, source, docx(p("One."), p("Two")))


@pytest.mark.parametrize("holder", ["x", "mc:AlternateContent"])
def test_a_target_inside_markup_that_is_compared_whole_is_refused(holder):
    source = docx(f"<{holder}>{PLAIN}</{holder}>", END)
    with pytest.raises(InvalidEdit, match="compared whole"):
        safe(task(FEE), source, source)


def test_a_field_that_becomes_its_own_text_is_reported_as_that_alone():
    source, output = (
        docx(p("See ", each, "."), p(THEIRS)) for each in (field("TITLE", "4.1"), "4.1")
    )
    assert [code for code, _ in loud(compare(source, output))] == ["FID001"]
