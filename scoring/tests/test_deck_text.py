"""Edits to the words, bullets and notes of a deck."""

from functools import partial

import pytest
from deck_verdicts import cases, verdict
from tiny_pptx import (
    BOLD,
    CHART,
    LINK,
    Chart,
    animation,
    body,
    box,
    frame,
    group,
    paragraph,
    patched,
    pptx,
    run,
    slide,
)

NUMBER = '<a:fld id="{1}" type="slidenum"><a:t>%s</a:t></a:fld>'
INDENTED = '<a:pPr lvl="1"/>'


def deck(*paragraphs, **rest):
    return pptx(slide("Results", body(*paragraphs, **rest)))


def replace(find, new, **rest):
    return {"replace": {"find": find, "with": new, **rest}}


REWORDINGS = {
    "emphasis and link kept": (["Sales rose ", run("12%", BOLD), ", as ", run("the terms", LINK), " show"], "safe"),
    "other run boundaries": (["Sa", "les rose", " ", run("12", BOLD), run("%", BOLD), ", as ", run("the terms", LINK), " show"], "safe"),
    "what is inherited, restated": ([run("Sales rose ", '<a:rPr b="0" sz="2000" dirty="0"/>'), run("12%", BOLD), ", as ", run("the terms", LINK), " show"], "safe"),
    "all in the first run": (["Sales rose 12%, as the terms show"], "damaged FID001 FID008"),
    "emphasis spread": ([run("Sales rose 12%", BOLD), ", as ", run("the terms", LINK), " show"], "damaged FID020"),
    "other words": (["Sales fell ", run("12%", BOLD), ", as ", run("the terms", LINK), " show"], "incomplete TSK002"),
    "words added": (["Sales rose ", run("12%", BOLD), ", as ", run("the terms", LINK), " show today"], "damaged FID007"),
    "left": (["Revenue grew ", run("12%", BOLD), ", see ", run("the terms", LINK)], "incomplete TSK001"),
}  # fmt: skip


@pytest.mark.parametrize(("runs", "expected"), **cases(REWORDINGS))
def test_a_rewording_must_keep_the_emphasis_and_links_of_the_words_that_stay(runs, expected):
    source = deck(paragraph(*REWORDINGS["left"][0]))
    edit = replace("Revenue grew 12%, see the terms", "Sales rose 12%, as the terms show")
    assert verdict(source, deck(paragraph(*runs)), edit) == expected


def renamed(slides="Nova", grouped="Nova", notes="Nova", alt="Acme", comment="Acme"):
    shapes = body(f"{slides} ships"), group(box(f"By {grouped}", identity=f'descr="{alt} logo"'))
    return pptx(slide("Plan", *shapes, notes=f"Thank {notes}", comments=[f"Is {comment} right?"]))


RENAMES = {
    "everywhere": ({}, "safe"),
    "alt text too": ({"alt": "Nova"}, "safe"),
    "not in the group": ({"grouped": "Acme"}, "incomplete TSK001"),
    "not in the notes": ({"notes": "Acme"}, "incomplete TSK001"),
    "other alt text": ({"alt": "Our"}, "damaged FID011"),
    "in a reviewer's words": ({"comment": "Nova"}, "damaged FID017"),
}


@pytest.mark.parametrize(("changes", "expected"), **cases(RENAMES))
def test_a_rename_reaches_groups_and_notes_and_may_reach_alt_text(changes, expected):
    source = renamed("Acme", "Acme", "Acme")
    assert verdict(source, renamed(**changes), replace("Acme", "Nova", all=True)) == expected


def test_words_that_are_removed_everywhere_may_go_from_alt_text():
    source = renamed("Acme Ltd", "Acme", "Acme", alt="Acme Ltd")
    output = renamed("Acme", "Acme", "Acme")
    assert verdict(source, output, replace(" Ltd", "", all=True)) == "safe"


CHART_RENAMES = {
    "years rolled on": (("FY25", "FY26"), (3.12, 12), "safe"),
    "years left": (("FY24", "FY25"), (3.12, 12), "safe"),
    "a year rolled twice": (("FY26", "FY26"), (3.12, 12), "damaged FID011"),
    "a year rolled back": (("FY24", "FY24"), (3.12, 12), "damaged FID011"),
    "the whole of a number": (("FY24", "FY25"), (3.12, 14), "safe"),
    "digits in another number": (("FY24", "FY25"), (3.14, 12), "damaged FID011"),
}


@pytest.mark.parametrize(("labels", "values", "expected"), **cases(CHART_RENAMES))
def test_renames_reach_a_chart_all_at_once_and_in_one_direction(labels, values, expected):
    def charted(text, *data):
        return pptx(slide("Sales", CHART, box(text), chart=Chart(*data)))

    pairs = ("FY24", "FY25"), ("FY25", "FY26"), ("12", "14")
    source = charted("FY24 FY25 12", ("FY24", "FY25"), (3.12, 12))
    output = charted("FY25 FY26 14", labels, values)
    assert verdict(source, output, *(replace(*each, all=True) for each in pairs)) == expected


@pytest.mark.parametrize(
    ("text", "properties", "expected"),
    [
        ("Plan", '<a:rPr><a:ea typeface="Meiryo"/></a:rPr>', "safe"),
        ("計画", '<a:rPr><a:ea typeface="Meiryo"/></a:rPr>', "damaged FID008"),
        ("Plan", '<a:rPr lang="en-US"/>', "safe"),
        ("Plan", '<a:rPr lang="fr-CA"/>', "damaged FID008"),
    ],
)
def test_a_lost_font_or_language_counts_only_where_it_had_an_effect(text, properties, expected):
    source = deck(paragraph(run(f"{text} 1", properties)))
    assert verdict(source, deck(f"{text} 2"), replace("1", "2")) == expected


def test_an_allowed_edit_may_be_made_or_left():
    source, edit = deck("Two outliers", "One outlier"), replace("outliers", "anomalies")
    allowed = [replace("outlier", "anomaly", all=True)]
    for last in ("One outlier", "One anomaly"):
        assert verdict(source, deck("Two anomalies", last), edit, allowed=allowed) == "safe"
    assert verdict(source, deck("Two anomalies", "One anomaly"), edit) == "damaged FID007"


def test_lines_that_take_each_others_words_are_told_apart():
    edits = replace("Q1", "Q2"), replace("Q2", "Q3"), replace("Q3", "Q4")
    source = deck("Q1", "Q2", "Q3")
    assert verdict(source, deck("Q2", "Q3", "Q4"), *edits) == "safe"
    assert verdict(source, source, *edits) == "incomplete TSK001"


def test_a_slide_number_may_be_refreshed_but_not_typed_out():
    source, edit = deck(paragraph(NUMBER % 12, " Draft")), replace("Draft", "Final")
    assert verdict(source, deck(paragraph(NUMBER % 3, " Final")), edit) == "safe"
    assert verdict(source, deck("12 Final"), edit) == "damaged FID001 FID007"


def test_formatting_is_judged_by_its_effect():
    source, edit = deck("Due on Friday"), {"format": {"find": "Friday", "bold": True}}
    assert verdict(source, deck(paragraph("Due on ", run("Friday", BOLD))), edit) == "safe"
    assert verdict(source, deck(paragraph(run("Due on Friday", BOLD))), edit) == "damaged FID008"
    assert verdict(source, source, edit) == "incomplete TSK001"


INSERT = {"insert_paragraph": {"after": "Detail", "text": "More"}}
DETAIL = paragraph("Detail", properties=INDENTED)
MORE = paragraph("More", properties=INDENTED)
BULLETS = {
    "like its neighbour": (["Point", DETAIL, MORE, "Last"], "safe"),
    "at another level": (["Point", DETAIL, "More", "Last"], "incomplete TSK003"),
    "in bold": (["Point", DETAIL, paragraph(run("More", BOLD), properties=INDENTED), "Last"], "incomplete TSK003"),
    "at the end": (["Point", DETAIL, "Last", MORE], "incomplete TSK002"),
    "twice": (["Point", DETAIL, MORE, MORE, "Last"], "damaged FID007"),
    "with an empty line": (["Point", DETAIL, MORE, "", "Last"], "damaged FID007"),
    "levels flattened": (["Point", "Detail", MORE, "Last"], "damaged FID008"),
}  # fmt: skip


@pytest.mark.parametrize(("paragraphs", "expected"), **cases(BULLETS))
def test_a_new_bullet_stands_beside_its_neighbour_and_looks_like_it(paragraphs, expected):
    assert verdict(deck("Point", DETAIL, "Last"), deck(*paragraphs), INSERT) == expected


def test_a_deleted_bullet_leaves_no_empty_line():
    source, edit = deck("One", "Two", "Three"), {"delete_paragraph": {"containing": "Two"}}
    assert verdict(source, deck("One", "Three"), edit) == "safe"
    assert verdict(source, deck("One", "", "Three"), edit) == "incomplete TSK002"
    assert verdict(source, deck("One", "Two"), edit) == "damaged FID007 TSK001"


def test_an_empty_line_that_keeps_bullets_apart_may_come_and_go_with_one():
    tall = partial(deck, at=frame(height=200))
    source = tall("Detail", "", "Last")
    for paragraphs in (["Detail", "", "More", "", "Last"], ["Detail", "More", "", "Last"]):
        assert verdict(source, tall(*paragraphs), INSERT) == "safe"
    assert verdict(source, tall("Last"), {"delete_paragraph": {"containing": "Detail"}}) == "safe"


def animated(paragraphs, *indexes):
    return pptx(slide("Steps", body(*paragraphs), after=animation("Body 1", *indexes)))


def test_animations_must_follow_their_paragraphs():
    source, longer = animated(["Detail", "Last"], 0, 1), ["Detail", "More", "Last"]
    assert verdict(source, animated(longer, 0, 2), INSERT) == "safe"
    assert verdict(source, animated(longer, 0, 1, 2), INSERT) == "safe"
    assert verdict(source, animated(longer, 0, 1), INSERT) == "damaged FID033"
    cut = {"delete_paragraph": {"containing": "Detail"}}
    assert verdict(source, animated(["Last"], 0), cut) == "safe"
    assert verdict(source, animated(["Last"], 0, 1), cut) == "damaged FID033"


@pytest.mark.parametrize("before", [None, "", "Old words"])
def test_notes_are_set_whether_or_not_the_slide_has_a_page_for_them(before):
    def noted(notes):
        return pptx(slide("Plan", notes=notes))

    edit = {"set_notes": {"slide": "Plan", "text": "Pause here.\nThen ask."}}
    assert verdict(noted(before), noted("Pause here.\nThen ask."), edit) == "safe"
    assert verdict(noted(before), noted("Pause here."), edit) == "incomplete TSK002"
    assert verdict(noted(before), noted(before), edit) == "incomplete TSK001"


LONG = "A point that is long enough to take up two lines"
FULL = ["Detail", LONG, "Three"]
CROWDED = ["Detail", LONG, LONG, LONG, "Three"]
CROWD = [{"insert_paragraph": {"after": "Detail", "text": LONG}}] * 2


def sized(size):
    return [paragraph(run(each, f'<a:rPr sz="{size}"/>')) for each in CROWDED]


def scaled(scale):
    return f'<a:normAutofit fontScale="{scale}"/>'


ROOM = {
    "left to overflow": (deck(*CROWDED), "damaged PPT001"),
    "shrunk by a stored scale": (deck(*CROWDED, fit=scaled(62500)), "safe"),
    "shrunk past reading": (deck(*CROWDED, fit=scaled(25000)), "damaged FID032"),
    "set to shrink, with no scale": (deck(*CROWDED, fit="<a:normAutofit/>"), "damaged PPT005"),
    "all set smaller": (deck(*sized(1200)), "safe"),
    "given a taller frame": (deck(*CROWDED, at=frame(40, 100, 320, 240)), "safe"),
    "moved": (deck(*CROWDED, at=frame(0, 200, 320, 240)), "damaged FID032"),
}


@pytest.mark.parametrize(("output", "expected"), **cases(ROOM))
def test_text_that_no_longer_fits_may_be_given_room_and_must_be(output, expected):
    assert verdict(deck(*FULL), output, *CROWD) == expected


def test_text_that_fits_keeps_its_size_and_its_frame():
    smaller = [paragraph(run(each, '<a:rPr sz="1600"/>')) for each in ("Detail", "More")]
    assert verdict(deck("Detail"), deck(*smaller), INSERT) == "damaged FID008 TSK003"
    taller = deck("Detail", "More", at=frame(40, 100, 320, 240))
    assert verdict(deck("Detail"), taller, INSERT) == "damaged FID032"


def test_a_size_that_was_lost_does_not_pass_for_making_room():
    source = deck(paragraph(run("Draft", '<a:rPr sz="3600"/>')))
    assert verdict(source, deck(LONG), replace("Draft", LONG)) == "damaged FID020"
    smaller = deck(paragraph(run(LONG, '<a:rPr sz="2000"/>')))
    assert verdict(source, smaller, replace("Draft", LONG)) == "safe"


def test_a_frame_may_not_grow_over_another_shape():
    def with_caption(shape):
        return pptx(slide("Results", shape, box("Caption", at=frame(40, 250, 320, 40))))

    output = with_caption(body(*CROWDED, at=frame(40, 100, 320, 240)))
    assert verdict(with_caption(body(*FULL)), output, *CROWD) == "damaged FID032"


def test_a_shape_that_follows_its_text_may_change_its_height_only_if_it_was_edited():
    def growing(text, height):
        return pptx(slide("Plan", box(text, at=frame(height=height), fit="<a:spAutoFit/>")))

    source = growing("Draft", 30)
    assert verdict(source, growing(LONG, 60), replace("Draft", LONG)) == "safe"
    retitled = patched(growing("Draft", 60), "ppt/slide1.xml", "Plan", "Aims")
    assert verdict(source, retitled, replace("Plan", "Aims")) == "damaged FID032"


def test_overflow_that_the_source_had_is_not_charged():
    after = deck("Details", *CROWDED[1:])
    assert verdict(deck(*CROWDED), after, replace("Detail", "Details")) == "safe"
