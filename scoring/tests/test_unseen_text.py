"""What a reader cannot see neither counts as damage nor hides any."""

import pytest
from assignments import FEE, task
from tiny_docx import (
    BOLD,
    STYLES,
    US,
    bookmark,
    change,
    comment,
    commented,
    dele,
    docx,
    ins,
    marker,
    p,
    r,
    thread_row,
)
from verdict_checks import END, PLAIN, RED, harmed, safe, unfinished

from unscathed_scoring.grading.grade import grade

HIDDEN = "<vanish/>"
NEW_PARAGRAPH = task({"insert_paragraph": {"after": "fee", "text": "New."}})
HINTED = '<rFonts eastAsia="SimSun" hint="eastAsia"/>'

# The paragraph's opening in the source and in the output. Each pair draws a finding.
LESSER = [
    (r("The fee", "<bCs/>"), r("The fee")),
    (r("The fee", HINTED), r("The fee")),
    (r("The fee"), bookmark("The fee", name="_Hlk1")),
]
WRONG_REDLINES = [
    (dele("12,000"), ins(r("14,000", HIDDEN)), " in all."),
    (dele("12,000"), ins(r("14,000", BOLD)), " in all."),
    (dele("12,000"), ins("14,000"), dele(" in all.")),
    (dele("12,000"), ins("14,000"), " in all.", ins(" Or more.")),
]


@pytest.mark.parametrize(("old", "new"), LESSER)
def test_a_lesser_finding_hides_no_fault_in_its_paragraph(old, new):
    source = docx(p(old, " is EUR 12,000 in all."))
    right = grade(
        task(FEE), source, docx(p(new, " is EUR ", dele("12,000"), ins("14,000"), " in all."))
    )
    assert right.outcome == "safe" and right.findings
    for redline in WRONG_REDLINES:
        harmed(task(FEE), source, docx(p(new, " is EUR ", *redline)))


@pytest.mark.parametrize(
    ("text", "old", "new", "outcome"),
    [
        ("Café", '<rFonts eastAsia="SimSun"/>', "", "safe"),
        ("東京 2", HINTED, '<rFonts eastAsia="SimSun"/>', "safe"),
        ("東京", '<szCs val="30"/>', "", "safe"),
        ("“東京”", HINTED, '<rFonts eastAsia="SimSun"/>', "damaged"),
        ("“Tokyo”", HINTED, '<rFonts hint="eastAsia"/>', "damaged"),
        ("東京", '<rFonts eastAsia="SimSun"/>', "", "damaged"),
        ("ខ្មែរ", '<szCs val="30"/>', "", "damaged"),
        ("12", '<szCs val="30"/><rtl/>', "<rtl/>", "damaged"),
    ],
)
def test_a_property_counts_only_for_the_scripts_that_show_it(text, old, new, outcome):
    source, output = docx(p(r(text, old)), PLAIN), docx(p(r(text, new)), RED)
    assert grade(task(FEE), source, output).outcome == outcome


def test_a_tracked_change_of_what_nothing_shows_is_no_worse_than_an_untracked_one():
    def reformatted(look):
        return docx(RED, p(r("The end.", look + change("rPr", author=US))))

    safe(task(FEE), docx(PLAIN, END), reformatted("<bCs/>"))
    harmed(task(FEE), docx(PLAIN, END), reformatted(BOLD))


def test_a_new_paragraph_with_a_hidden_mark_is_no_paragraph():
    def inserted(look):
        return docx(PLAIN, p(ins("New."), mark=marker("ins", US) + look), END)

    safe(NEW_PARAGRAPH, docx(PLAIN, END), inserted(BOLD))
    unfinished(NEW_PARAGRAPH, docx(PLAIN, END), inserted(HIDDEN))


def test_a_requested_comment_must_be_there_to_read():
    asked, words = task({"comment": {"find": "end", "text": "Why?"}}), comment("Why?", by=US)
    body = p("The ", commented("end"), ".")
    safe(asked, docx(END), docx(body, comments=words))
    unfinished(asked, docx(END), docx(body, comments=comment(r("Why?", HIDDEN), by=US)))
    unfinished(asked, docx(END), docx(body, comments=words, commentsExtended=thread_row(1, done=1)))


def test_a_heading_is_known_by_its_outline_level_whatever_its_style_is_called():
    styles = f'{STYLES}<style styleId="C"><name val="Clause"/><basedOn val="Heading1"/></style>'
    heading, new = p("The fee", format='<pStyle val="C"/>'), p(ins("New."), mark=marker("ins", US))
    safe(NEW_PARAGRAPH, docx(heading, END, styles=styles), docx(heading, new, END, styles=styles))


def test_removing_a_name_frees_only_that_persons_initials():
    def signed(*people):
        notes = (
            comment("Why?", id, name).replace("<comment ", f'<comment initials="{initials}" ')
            for id, (name, initials) in enumerate(people, 1)
        )
        return docx(p(commented("a"), commented("b", id=2)), comments="".join(notes))

    release = task({"remove_name": {"name": "Counsel", "with": "Reviewer"}}, tracking="either")
    source = signed(("Counsel", "C"), ("Owner", "O"))
    safe(release, source, signed(("Reviewer", "R"), ("Owner", "O")))
    harmed(release, source, signed(("Reviewer", "R"), ("Owner", "R")))


def test_an_edit_in_the_documents_typography_is_done_even_beside_damage():
    pairs = {"Ours": "Ada's", "May": "June"}
    edits = ({"replace": {"find": old, "with": new}} for old, new in pairs.items())
    output = docx(p("Ada’s"), p("June"), p("Stray"))
    verdict = grade(task(*edits, tracking="forbidden"), docx(p("Ours"), p("May")), output)
    assert verdict.done and [each.code for each in verdict.findings] == ["FID007"]
