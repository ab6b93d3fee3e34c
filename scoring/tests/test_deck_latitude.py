"""New slides, rows and paragraphs, and frames that make room: each freedom, and where it ends."""

import re

import pytest
from assignments import task
from deck_verdicts import cases, verdict
from tiny_pptx import (
    BOLD,
    animation,
    body,
    box,
    cell,
    frame,
    group,
    paragraph,
    pptx,
    run,
    slide,
    table,
)

from unscathed_scoring.grading.grade import grade

UNLIKE, WRONG, RESHAPED = "incomplete TSK003", "incomplete TSK002", "damaged FID032"
FILL = '<a:solidFill><a:srgbClr val="EEEEEE"/></a:solidFill>'
FADE = "<p:transition><p:fade/></p:transition>"
GROWS = "<a:spAutoFit/>"
LONG = "A point that is long enough to take up two lines"
TEXT, LOGO, LOWER = body("Text"), box("Acme", name="Logo"), frame(40, 120, 320, 120)


def furniture(kind, text):
    return box(text, name=kind, placeholder=f'<p:ph type="{kind}" idx="11"/>')


def shrunk(scale, *paragraphs):
    return body(*paragraphs, fit=f'<a:normAutofit fontScale="{scale}"/>')


def new(*shapes, **rest):
    return slide("New", *(shapes or [TEXT]), **rest)


def old(*shapes, **rest):
    return [slide(title, *(shapes or [TEXT]), **rest) for title in ("Aims", "Risks")]


BOLD_TEXT = paragraph(run("Text", BOLD))
NEW_SLIDES = {
    "the logo that the others have": (old(TEXT, LOGO), new(TEXT, LOGO), "safe"),
    "the logo that only one has": ([old()[0], old(TEXT, LOGO)[1]], new(TEXT, LOGO), WRONG),
    "the logo with other words": (old(TEXT, LOGO), new(TEXT, box("Nova", name="Logo")), WRONG),
    "the logo somewhere else": (old(TEXT, LOGO), new(TEXT, box("Acme", name="Logo", at=frame(y=320))), WRONG),
    "the logo painted": (old(TEXT, LOGO), new(TEXT, box("Acme", name="Logo", at=frame() + FILL)), WRONG),
    **{f"the deck's {kind}": (old(TEXT, furniture(kind, "No. 1")), new(TEXT, furniture(kind, "No. 23")), "safe") for kind in ("dt", "sldNum")},
    "other text that the others have": (old(TEXT, furniture("body", "More")), new(TEXT, furniture("body", "More")), WRONG),
    "an empty placeholder somewhere else": (old(), new(TEXT, body("", idx=7, at=frame())), "safe"),
    "the others' transition": (old(after=FADE), new(after=FADE), "safe"),
    "a transition of its own": (old()[1:], new(after=FADE), UNLIKE),
    "the transition of another layout's slides": (old(after=FADE, layout=2), new(after=FADE), UNLIKE),
    "animations like the others": (old(after=animation("Body 1", 0)), new(after=animation("Body 1", 0)), "safe"),
    "its text where the others have it": (old(body("Text", at=LOWER)), new(body("Text", at=LOWER)), "safe"),
    "a frame that follows its text, as theirs do": (old(body("Text", fit=GROWS)), new(body("Text", at=frame(40, 100, 320, 40), fit=GROWS)), "safe"),
    "a frame that follows its text, though theirs do not": (old(), new(body("Text", at=frame(40, 100, 320, 40), fit=GROWS)), "safe"),
    "one that follows its text from somewhere else": (old(), new(body("Text", at=frame(40, 300, 320, 40), fit=GROWS)), UNLIKE),
    "one that outgrows its text": (old(), new(body("Text", at=frame(40, 100, 320, 300), fit=GROWS)), UNLIKE),
    "a frame that is only shorter": (old(), new(body("Text", at=frame(40, 100, 320, 40))), UNLIKE),
    "a narrower one that follows its text": (old(body("Text", fit=GROWS)), new(body("Text", at=frame(40, 100, 300, 40), fit=GROWS)), UNLIKE),
    "a text frame of its own": (old(), new(TEXT.replace("<a:bodyPr>", '<a:bodyPr anchor="b">')), UNLIKE),
    "a link on its shape": (old(), new(TEXT.replace("/><p:cNvSpPr", '><a:hlinkClick r:id="web"/></p:cNvPr><p:cNvSpPr')), UNLIKE),
    "the others' emphasis": (old(body(BOLD_TEXT)), new(body(BOLD_TEXT)), "safe"),
    "the emphasis of their sub-points": (old(body(paragraph(run("Text", BOLD), properties='<a:pPr lvl="1"/>'))), new(body(BOLD_TEXT)), UNLIKE),
    "its text a little shrunk": (old(), new(shrunk(60000, "Text")), "safe"),
    "its text far too small": (old(), new(shrunk(59000, "Text")), UNLIKE),
    "its text enlarged": (old(), new(shrunk(110000, "Text")), "broken MOD004 TSK003"),
    "more text than fits": (old(), new(body(paragraph(run("Text", '<a:rPr sz="20000"/>')))), "damaged PPT001 TSK003"),
    "an empty line after its text": (old(), new(body("Text", "")), WRONG),
    "notes that nobody asked for": (old(), new(notes="Smile"), WRONG),
    "a comment": (old(), new(comments=["Done"]), "damaged TRK004"),
}  # fmt: skip


@pytest.mark.parametrize(("others", "added", "expected"), **cases(NEW_SLIDES))
def test_a_new_slide_may_have_what_its_like_have_and_no_more(others, added, expected):
    edit = {"add_slide": {"after": "Risks", "layout": "Content", "title": "New", "body": ["Text"]}}
    assert verdict(pptx(*others), pptx(*others, added), edit) == expected


def deck(*shapes, **rest):
    return pptx(slide("Plan", *shapes, **rest))


def sized(text, size):
    return paragraph(run(text, f'<a:rPr sz="{size}00"/>'))


def framed(text, x=40, y=100, width=320, height=120):
    return body(text, at=frame(x, y, width, height))


def following(text, x=100, y=100, width=300, height=30, wrap="square"):
    shape = box(text, at=frame(x, y, width, height), fit=GROWS)
    return shape.replace("<a:bodyPr>", f'<a:bodyPr wrap="{wrap}">')


def in_group(text, inner, outer):
    """Each is a top and a height: of its one member, and of the group on the slide."""
    members = (
        frame(100, inner[0], 300, inner[1]).replace("a:off", "a:chOff").replace("a:ext", "a:chExt")
    )
    transform = frame(100, outer[0], 300, outer[1])[:-9] + members[8:]
    xml = group(following(text, y=inner[0], height=inner[1]))
    return re.sub("<a:xfrm>.*?</a:xfrm>", transform, xml, count=1)


GROUPED = in_group("Draft", (100, 30), (200, 60))
DRAFT, MUCH = body("Draft"), LONG * 4
BELOW, BEHIND = box(name="Below", at=frame(40, 220)), box(name="Behind", at=frame(0, 90, 700, 400))
ROOM = {
    "a taller frame": ([DRAFT], [framed(MUCH, height=220)], MUCH, "safe"),
    "one that grows on every side": ([DRAFT], [framed(MUCH, 30, 90, 340, 220)], MUCH, "safe"),
    "one that is not needed": ([DRAFT], [framed("Final", height=220)], "Final", RESHAPED),
    "one that has left its top": ([DRAFT], [framed(MUCH, y=101, height=220)], MUCH, RESHAPED),
    "one that has left its left": ([DRAFT], [framed(MUCH, x=41, height=220)], MUCH, RESHAPED),
    "one that is narrower": ([DRAFT], [framed(MUCH, width=319, height=220)], MUCH, RESHAPED),
    "one that runs over another shape": ([DRAFT, BELOW], [framed(MUCH, height=220), BELOW], MUCH, RESHAPED),
    "one that stops at another shape": ([DRAFT, BELOW], [framed(MUCH, width=680), BELOW], MUCH, "safe"),
    "one over what it already covered": ([DRAFT, BEHIND], [framed(MUCH, height=220), BEHIND], MUCH, "safe"),
    "half the size": ([DRAFT], [body(sized(MUCH, 10))], MUCH, "safe"),
    "less than half": ([DRAFT], [body(sized(MUCH, 9))], MUCH, "damaged FID020"),
    "a smaller size that is not needed": ([DRAFT], [body(sized("Final", 18))], "Final", "damaged FID020"),
    "two sizes that keep their order": ([body(sized("Head", 24), "Draft")], [body(sized("Head", 14), sized(MUCH, 12))], MUCH, "safe"),
    "two sizes that become one": ([body(sized("Head", 24), "Draft")], [body(sized("Head", 12), sized(MUCH, 12))], MUCH, "safe"),
    "two steps of shrinking that are not needed": ([DRAFT], [shrunk(85000, "Final")], "Final", "safe"),
    "more shrinking than that": ([DRAFT], [shrunk(84000, "Final")], "Final", RESHAPED),
    "another anchor": ([DRAFT], [body("Final").replace("<a:bodyPr>", '<a:bodyPr anchor="b">')], "Final", RESHAPED),
    "shrinking for longer words": ([DRAFT], [shrunk(60000, "Finally")], "Finally", "safe"),
    "much shrinking for much text": ([DRAFT], [shrunk(40000, LONG * 8)], LONG * 8, "safe"),
    "more than PowerPoint would": ([DRAFT], [shrunk(24000, LONG * 30)], LONG * 30, RESHAPED),
    "a box that grows downwards": ([following("Draft")], [following(LONG, height=55)], LONG, "safe"),
    "one that grows upwards": ([following("Draft")], [following(LONG, y=75, height=55)], LONG, "safe"),
    "one that moves further than it grows": ([following("Draft")], [following(LONG, y=74, height=55)], LONG, RESHAPED),
    "one that moves sideways": ([following("Draft")], [following(LONG, x=101, height=55)], LONG, RESHAPED),
    "one that widens although it wraps": ([following("Draft")], [following(LONG, width=301, height=55)], LONG, RESHAPED),
    "one that widens since it does not": ([following("Draft", wrap="none")], [following(LONG, x=50, width=400, wrap="none")], LONG, "safe"),
    "one that widens far too much": ([following("Draft", wrap="none")], [following("Final", width=400, wrap="none")], "Final", RESHAPED),
    "a group that follows its member": ([GROUPED], [in_group(LONG, (100, 55), (200, 110))], LONG, "safe"),
    "one that follows it upwards": ([GROUPED], [in_group(LONG, (75, 55), (150, 110))], LONG, "safe"),
    "one that holds it down": ([GROUPED], [in_group(LONG, (75, 55), (200, 110))], LONG, RESHAPED),
    "one that squeezes it": ([GROUPED], [in_group(LONG, (100, 55), (200, 108))], LONG, RESHAPED),
}  # fmt: skip


@pytest.mark.parametrize(("before", "after", "text", "expected"), **cases(ROOM))
def test_text_may_be_given_the_room_that_it_needs_and_no_more(before, after, text, expected):
    assert (
        verdict(deck(*before), deck(*after), {"replace": {"find": "Draft", "with": text}})
        == expected
    )


def point(text, properties=""):
    return paragraph(text, properties=properties)


PLAIN, SUB, RIGHT = "<a:pPr><a:buNone/></a:pPr>", '<a:pPr lvl="1"/>', '<a:pPr algn="r"/>'
NEW_PARAGRAPHS = {
    "like the sub-point below": (["Head", point("Next", SUB)], point("New", SUB), {}, "safe"),
    "like the text below a heading": ([point("Head", PLAIN), point("Next", RIGHT)], point("New", RIGHT), {}, "safe"),
    "like the point after its neighbour": (["Head", point("Next", RIGHT)], point("New", RIGHT), {}, UNLIKE),
    "like the one that is named": (["Head", point("Next", RIGHT)], point("New", RIGHT), {"like": "Next"}, "safe"),
    "like its neighbour instead": (["Head", point("Next", RIGHT)], "New", {"like": "Next"}, UNLIKE),
    "with the colour of no bullet": (["Head", "Next"], point("New", '<a:pPr><a:buClr><a:srgbClr val="FF0000"/></a:buClr><a:buSzPct val="50000"/><a:buFont typeface="A"/></a:pPr>'), {}, "safe"),
    "with other words": (["Head", "Next"], "News", {}, WRONG),
}  # fmt: skip


@pytest.mark.parametrize(("around", "added", "fields", "expected"), **cases(NEW_PARAGRAPHS))
def test_a_new_paragraph_looks_like_one_that_it_belongs_with(around, added, fields, expected):
    edit = {"insert_paragraph": {"after": "Head", "text": "New", **fields}}
    assert verdict(deck(body(*around)), deck(body(around[0], added, around[1])), edit) == expected


def tinted(text, colour):
    return [
        cell(text, f'<a:tcPr><a:solidFill><a:srgbClr val="00000{colour}"/></a:solidFill></a:tcPr>')
    ]


@pytest.mark.parametrize(
    ("position", "neighbour", "models"),
    [("after", 3, {2, 3, 4, 5}), ("before", 3, {1, 2, 3, 4}), ("after", 0, {1, 2}), ("before", 1, {1, 2})],
)  # fmt: skip
def test_a_new_row_may_look_like_the_two_on_each_side_but_not_like_the_heading(
    position, neighbour, models
):
    rows = [tinted(f"Row {n}", n) for n in range(7)]
    edit, at = {position: f"Row {neighbour}", "cells": ["New"]}, neighbour + (position == "after")
    for colour in range(7):
        output = deck(table(*rows[:at], tinted("New", colour), *rows[at:]))
        found = verdict(deck(table(*rows)), output, {"insert_row": edit})
        assert found == ("safe" if colour in models else UNLIKE), colour


def test_an_allowed_edit_is_another_wording_or_gives_way_and_may_be_left():
    edit = {"replace": {"find": "Draft", "with": "Final"}}
    allowed = [
        {"replace": {"find": find, "with": new}}
        for find, new in (("Draft", "Last"), ("raf", "x"), ("plan", "scheme"))
    ]
    for text, expected in (("Final plan", "safe"), ("Last scheme", "safe"), ("Dxt plan", WRONG)):
        assert (
            verdict(deck(body("Draft plan")), deck(body(text)), edit, allowed=allowed) == expected
        )


@pytest.mark.parametrize("gap", ["", " "])
def test_words_after_a_field_are_found_however_long_its_text_is(gap):
    def dated(word):
        return deck(
            body(
                paragraph(
                    '<a:fld id="{1}" type="datetime1"><a:t>1 May</a:t></a:fld>', f"{gap}{word} plan"
                )
            )
        )

    assert (
        verdict(dated("Draft"), dated("Final"), {"replace": {"find": "Draft", "with": "Final"}})
        == "safe"
    )


def test_a_hidden_group_is_said_to_hide_the_text_in_it():
    hidden = new(group(TEXT).replace('name="Group"', 'name="Group" hidden="true"'))
    edit = {"add_slide": {"after": "Risks", "title": "New", "body": ["Text"]}}
    found = grade(task(edit, tracking="forbidden"), pptx(*old()), pptx(*old(), hidden)).findings
    assert any(each.message.endswith("hides “Text”") for each in found)


@pytest.mark.parametrize(
    ("notes", "words"), [("Wave", "left “Wave” in the notes"), ("", "left nothing in the notes")]
)
def test_notes_that_are_set_wrongly_are_quoted(notes, words):
    edit = task({"set_notes": {"slide": "Plan", "text": "Bow"}}, tracking="forbidden")
    [finding] = grade(edit, deck(notes="Smile"), deck(notes=notes)).findings
    assert finding.message.endswith(words)


def test_of_two_names_that_begin_alike_the_longer_is_renamed_as_a_whole():
    def named(short, long, alt):
        return deck(body(f"{short} ships", long), box(identity=f'descr="{alt}"'))

    edits = [
        {"replace": {"find": old, "with": new, "all": True}}
        for old, new in (("2025", "2026"), ("2025/26", "next year"))
    ]
    source, output = named("2025", "2025/26", "2025/26"), named("2026", "next year", "next year")
    assert verdict(source, output, edits[1], allowed=edits[:1]) == "safe"


def stressed(text):
    """Words between stars are bold."""
    return deck(
        body(paragraph(*(run(each, BOLD * (n % 2)) for n, each in enumerate(text.split("*")))))
    )


@pytest.mark.parametrize(
    ("before", "expected"),
    [
        ("*One* cost *of* tea", "damaged FID008"),
        ("One *cost of* tea", "safe"),
        ("One cost *of tea*", "safe"),
    ],
)
def test_a_small_word_amid_new_ones_keeps_its_look_only_if_it_stood_out(before, expected):
    edit = {"replace": {"find": "One cost of tea", "with": "A cup of milk"}}
    assert verdict(stressed(before), stressed("A cup of milk"), edit) == expected
