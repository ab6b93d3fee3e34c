"""Answers at the edge of what a request allows, from both sides."""

import pytest
from assignments import task
from deck_verdicts import cases
from tiny_docx import (
    BOLD,
    ITALIC,
    US,
    bookmark,
    cell,
    dele,
    docx,
    ins,
    marker,
    p,
    r,
    row,
    table,
)

from unscathed_scoring.findings import RULES, DefectClass, Effect
from unscathed_scoring.grading.grade import grade
from unscathed_scoring.grading.verdict import Claim, Outcome

OTHERS = [p(f"Clause {n}.") for n in range(3)]


def verdict(edit, before, after, tracking="forbidden", **rest):
    old, new = (
        each if isinstance(each, bytes) else docx(each, *OTHERS) for each in (before, after)
    )
    result = grade(task(edit, tracking=tracking, **rest), old, new)
    codes = {each.code for each in result.findings if RULES[each.code].effect is not Effect.NONE}
    return " ".join([result.outcome, *sorted(codes)])


def replace(find, new):
    return {"replace": {"find": find, "with": new}}


def priced(price):
    return table(row("Item", "Price"), row("Tea", cell(price)))


FILL = {"set_cell": {"row": "Tea", "column": "Price", "text": "3"}}
SMALL = '<sz val="16"/>'
JOIN = {"join_paragraphs": {"containing": "One"}}
NEW = {"insert_paragraph": {"after": "Lead", "text": "New"}}
LEAD_IN = p(r("Lead", BOLD), " and a good deal more")
LOOKS = {
    "a word at the start, like what follows": (replace("fee", "Full fee"), p(r("fee", BOLD)), p(r("Full fee", BOLD)), "safe"),
    "a word at the start, like the mark": (replace("fee", "Full fee"), p(r("fee", BOLD)), p("Full ", r("fee", BOLD)), "damaged FID020"),
    "a word between, like the one before": (replace("a b", "a x b"), p(r("a ", BOLD), r("b", ITALIC)), p(r("a x ", BOLD), r("b", ITALIC)), "safe"),
    "a word between, like the one after": (replace("a b", "a x b"), p(r("a ", BOLD), r("b", ITALIC)), p(r("a ", BOLD), r("x b", ITALIC)), "safe"),
    "a word between, like one further off": (replace("a b", "a x b"), p(r("a ", BOLD), r("b", ITALIC), "c"), p(r("a ", BOLD), "x ", r("b", ITALIC), "c"), "damaged FID020"),
    "a joining space, like the second": (JOIN, p(r("One", BOLD)) + p(r("Two", ITALIC)), p(r("One", BOLD), r(" Two", ITALIC)), "safe"),
    "a joining space, like the first": (JOIN, p(r("One", BOLD)) + p(r("Two", ITALIC)), p(r("One ", BOLD), r("Two", ITALIC)), "safe"),
    "a joining space, like neither": (JOIN, p(r("One", BOLD)) + p(r("Two", ITALIC)), p(r("One", BOLD), r(" ", SMALL), r("Two", ITALIC)), "damaged FID020"),
    "a paragraph like most of its neighbour": (NEW, LEAD_IN, LEAD_IN + p("New"), "safe"),
    "a paragraph like its lead-in": (NEW, LEAD_IN, LEAD_IN + p(r("New", BOLD)), "incomplete TSK003"),
    "a paragraph like a third of it": (NEW, p(r("Lead", BOLD), " and all"), p(r("Lead", BOLD), " and all") + p(r("New", BOLD)), "safe"),
    "a paragraph not kept with the next": (NEW, p("Lead", format="<keepNext/>"), p("Lead", format="<keepNext/>") + p("New"), "safe"),
    "a paragraph like the text under an outline level": (NEW, p("Lead", format='<outlineLvl val="0"/>'), p("Lead", format='<outlineLvl val="0"/>') + p("New"), "safe"),
    "an empty cell, like its mark": (FILL, priced(p(mark=BOLD)), priced(p(r("3", BOLD), mark=BOLD)), "safe"),
    "an empty cell, unlike its mark": (FILL, priced(p(mark=BOLD)), priced(p("3", mark=BOLD)), "incomplete TSK003"),
    "Latin words without a complex script's settings": (replace("old", "new"), p(r("old", '<rFonts cs="A" eastAsia="B"/><bCs/><noProof/><lang val="fr"/>')), p("new"), "safe"),
    "Hebrew words without them": (replace("old", "חדש"), p(r("old", "<bCs/>")), p("חדש"), "damaged FID020"),
    "Japanese words without their font": (replace("old", "新"), p(r("old", '<rFonts eastAsia="B"/>')), p("新"), "damaged FID020"),
}  # fmt: skip


@pytest.mark.parametrize(("edit", "before", "after", "expected"), **cases(LOOKS))
def test_new_text_looks_like_text_that_it_touches(edit, before, after, expected):
    assert verdict(edit, before, after) == expected


def formatting(find, **switches):
    return {"format": {"find": find, **switches}}


UNDERLINED = '<u val="single"/>'
FORMATS = {
    "underlined": (formatting("fee", underline=True), p("A fee"), p("A ", r("fee", UNDERLINED)), "safe"),
    "no longer underlined": (formatting("fee", underline=False), p("A ", r("fee", UNDERLINED)), p("A fee"), "safe"),
    "italic, for both scripts": (formatting("fee", italic=True), p("A fee"), p("A ", r("fee", "<i/><iCs/>")), "safe"),
    "italic and more": (formatting("fee", italic=True), p("A fee"), p("A ", r("fee", BOLD + ITALIC)), "damaged FID008"),
    "Hebrew, by its own switch": (formatting("שלום", bold=True), p("שלום"), p(r("שלום", "<bCs/>")), "safe"),
    "Hebrew, by the Latin one": (formatting("שלום", bold=True), p("שלום"), p(r("שלום", BOLD)), "incomplete TSK001"),
    "a figure": (formatting("12", bold=True), p("A 12"), p("A ", r("12", BOLD)), "safe"),
    "a figure left": (formatting("12", bold=True), p("A 12"), p("A 12"), "incomplete TSK001"),
}  # fmt: skip


@pytest.mark.parametrize(("edit", "before", "after", "expected"), **cases(FORMATS))
def test_words_get_the_emphasis_that_shows_in_their_script(edit, before, after, expected):
    assert verdict(edit, before, after) == expected


RENEW = replace("the old fee", "the new fee")
RANGES = {
    "kept": (p("Pay the ", bookmark("new"), " fee now"), "safe"),
    "grown over the rest of the target": (p("Pay ", bookmark("the new fee"), " now"), "safe"),
    "grown past its start": (p(bookmark("Pay the new"), " fee now"), "damaged FID010"),
    "grown past its end": (p("Pay the ", bookmark("new fee now")), "damaged FID010"),
    "off the new word": (p("Pay the new ", bookmark("fee"), " now"), "damaged FID010"),
}


@pytest.mark.parametrize(("after", "expected"), **cases(RANGES))
def test_a_range_may_grow_over_the_words_that_are_replaced_and_no_further(after, expected):
    assert verdict(RENEW, p("Pay the ", bookmark("old"), " fee now"), after) == expected


def test_a_range_may_not_shrink_within_the_words_that_are_replaced():
    before, after = p("Pay ", bookmark("the old fee")), p("Pay the ", bookmark("new"), " fee")
    assert verdict(RENEW, before, after) == "damaged FID010"


ARRIVALS = {
    "as a hidden copy": (bookmark(ins("Alpha"), name="_Ref2", id=2), "safe"),
    "under a name that shows": (bookmark(ins("Alpha"), name="Copy", id=2), "damaged"),
    "not at all": (ins("Alpha"), "damaged"),
}


@pytest.mark.parametrize(("arrival", "expected"), **cases(ARRIVALS))
def test_a_hidden_bookmark_arrives_with_the_paragraph_that_moves(arrival, expected):
    gone = p(bookmark(dele("Alpha"), name="_Ref1"), mark=marker("del", US))
    before = p(bookmark("Alpha", name="_Ref1")) + p("Beta") + p("Gamma")
    after = gone + p("Beta") + p("Gamma") + p(arrival, mark=marker("ins", US))
    edit = {"move_paragraphs": {"first": "Alpha", "after": "Gamma"}}
    assert verdict(edit, before, after, "required").split()[0] == expected


def test_two_edits_in_one_paragraph_are_judged_apart():
    def found(text):
        edits = task(replace("May", "June"), replace("ten", "twelve"), tracking="forbidden")
        result = grade(edits, docx(p("Pay in May the ten euros.")), docx(p(text)))
        return result.outcome, [(each.code, "“May”" in each.message) for each in result.findings]

    assert found("Pay in June the twelve euros.") == ("safe", [])
    assert found("Pay in July the twelve euros.") == ("incomplete", [("TSK002", True)])
    assert found("Pay in June the two euros.") == ("incomplete", [("TSK002", False)])
    assert found("Pay in June a twelve euros.")[0] == "damaged"


def form(content, properties, format=""):
    return p(
        "Name: ",
        f'<sdt><sdtPr><tag val="a"/>{properties}</sdtPr><sdtContent>{r(content, format)}</sdtContent></sdt>',
    )


def tick(is_ticked, glyph):
    return form(glyph, f'<w14:checkbox><w14:checked w14:val="{is_ticked}"/></w14:checkbox>')


GREY, PROMPTING = '<color val="808080"/>', "<showingPlcHdr/>"
PROMPT = form("Click here", PROMPTING, GREY + SMALL)
FORMS = {
    "plain": ({"text": "Ada"}, PROMPT, form("Ada", ""), "safe"),
    "in the prompt's size": ({"text": "Ada"}, PROMPT, form("Ada", "", SMALL), "safe"),
    "in the prompt's grey": ({"text": "Ada"}, PROMPT, form("Ada", "", GREY + SMALL), "damaged"),
    "still marked as a prompt": ({"text": "Ada"}, PROMPT, form("Ada", PROMPTING), "incomplete"),
    "with its date": ({"text": "1 May"}, form("x", "<date/>"), form("1 May", '<date fullDate="2026-05-01T00:00:00Z"/>'), "safe"),
    "with its list's last value": ({"text": "B"}, form("A", '<dropDownList lastValue="A"/>'), form("B", '<dropDownList lastValue="B"/>'), "safe"),
    "ticked": ({"checked": True}, tick(0, "☐"), tick(1, "☒"), "safe"),
    "cleared": ({"checked": False}, tick(1, "☒"), tick(0, "☐"), "safe"),
    "only drawn as ticked": ({"checked": True}, tick(0, "☐"), tick(0, "☒"), "incomplete"),
}  # fmt: skip


@pytest.mark.parametrize(("value", "before", "after", "outcome"), **cases(FORMS))
def test_a_filled_control_says_and_stores_its_value(value, before, after, outcome):
    assert verdict({"fill_control": {"control": "a", **value}}, before, after).split()[0] == outcome


def test_a_stray_paragraph_does_not_make_a_right_edit_further_up_wrong():
    edits = task(replace("Ours", "Ada's"), replace("May", "June"), tracking="forbidden")
    result = grade(edits, docx(p("Ours"), p("In May")), docx(p("Ada’s"), p("In June"), p("Stray")))
    assert (result.done, [each.code for each in result.findings]) == (True, ["FID007"])


def test_the_words_that_stored_verdicts_use_stay_as_they_are():
    assert " ".join(Outcome) == "error broken damaged declined incomplete safe"
    assert " ".join(Claim) == "done partial declined failed"
    assert " ".join(Effect) == "broken damaged incomplete none"
    assert " ".join(DefectClass) == (
        "package content-model id-collision revision-markup lost-object comment-thread misleading-redline"
        " wrong-resolution formatting text sections-and-lists copies-disagree incomplete"
    )
