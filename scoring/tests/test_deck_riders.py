"""What may come along with an edit to a deck's text, frames, tables or charts, and what may not."""

import re

import pytest
from deck_rider_support import (
    FILL,
    LONG,
    RENAME,
    RESHAPED,
    SMALL,
    UNDONE,
    UNLIKE,
    WHITE,
    WRONG,
    deck,
    embolden,
    replace,
    stressed,
    with_shape,
)
from deck_verdicts import cases, verdict
from tiny_pptx import (
    BOLD,
    CHART,
    Chart,
    animation,
    body,
    box,
    cell,
    frame,
    group,
    paragraph,
    patched,
    pptx,
    run,
    slide,
    table,
    unzipped,
    zipped,
)

FORMATS = {
    "with the space after it, as a double click selects it": ("It’s due", "*It’s *due", "safe"),
    "with its apostrophe retyped": (
        "It’s due",
        "*It's* due",
        "damaged FID007 FID008 FID020 TSK001",
    ),
    "by halves": ("It’s due", "*It*’s due", UNDONE),
    "the other way": ("*It*’s due", "It’s due", "damaged FID008 TSK001"),
}


@pytest.mark.parametrize(("before", "after", "expected"), **cases(FORMATS))
def test_making_words_bold_frees_only_that(before, after, expected):
    source, output = (deck(body(stressed(each))) for each in (before, after))
    assert verdict(source, output, embolden("It’s")) == expected


@pytest.mark.parametrize(
    ("after", "expected"),
    [("*Due* soon", "safe"), ("*Due soon*", "safe"), ("Due soon", "damaged FID008")],
)
def test_bold_that_is_allowed_does_not_free_the_bold_that_was_there(after, expected):
    source, output = (
        deck(body("Draft", stressed("*Due* soon"))),
        deck(body("Final", stressed(after))),
    )
    found = verdict(source, output, replace("Draft", "Final"), allowed=[embolden("Due soon")])
    assert found == expected


@pytest.mark.parametrize(
    ("new", "after", "expected"),
    [
        ("14%", "Up *14%* now", "safe"),
        ("14%", "Up *14*% now", "damaged FID020"),
        ("14%,", "Up *14%*, now", "safe"),
    ],
)
def test_a_sign_that_stays_does_not_take_the_look_of_the_words_around(new, after, expected):
    source, output = deck(body(stressed("Up *12%* now"))), deck(body(stressed(after)))
    assert verdict(source, output, replace("12%", new)) == expected


@pytest.mark.parametrize("gap", ["<a:br/>", run(" ")])
def test_a_bare_line_break_or_space_is_no_model_for_a_new_bullet(gap):
    def line(first, second):
        return paragraph(run(first, SMALL), gap, run(second, SMALL))

    old, edit = line("One", "two"), {"insert_paragraph": {"after": "One", "text": "And more"}}
    alike = paragraph(run("And", SMALL), run(" "), run("more", SMALL))
    assert verdict(deck(body(old)), deck(body(old, alike)), edit) == "safe"
    assert verdict(deck(body(old)), deck(body(old, "And more")), edit) == UNLIKE


def test_a_new_bullet_is_animated_only_as_its_shape_is():
    def played(timing, *lines):
        return deck(body(*lines), after=timing)

    edit = {"insert_paragraph": {"after": "One", "text": "Two"}}
    first, both = animation("Body 1", 0), animation("Body 1", 0, 1)
    leaving = both.replace('id="11" presetID="1"', 'id="11" presetID="1" presetClass="exit"')
    assert verdict(played(first, "One"), played(both, "One", "Two"), edit) == "safe"
    assert verdict(played(first, "One"), played(leaving, "One", "Two"), edit) == UNLIKE
    alone = played(animation("Body 1", 1), "One", "Two")
    assert verdict(played("", "One"), alone, edit) == UNLIKE


def test_a_shape_whose_only_effect_goes_may_leave_the_list_of_builds():
    def played(lines, *names):
        steps = (re.search("<p:childTnLst>(.*)</p:childTnLst>", animation(n, 0))[1] for n in names)
        effects = "".join(e.replace('id="10"', f'id="1{at}"') for at, e in enumerate(steps))
        builds = "".join(f'<p:bldP spid="#{each}#" grpId="0" build="p"/>' for each in names)
        timing = animation("").replace("<p:childTnLst>", f"<p:childTnLst>{effects}")
        timing = timing.replace("</p:timing>", f"<p:bldLst>{builds}</p:bldLst></p:timing>")
        return deck(body(*lines), box("Aside"), after=timing)

    source, edit = (
        played(["One", "Two"], "Body 1", "Box"),
        {"delete_paragraph": {"containing": "One"}},
    )
    assert verdict(source, played(["Two"], "Box"), edit) == "safe"


def test_a_rename_may_reach_the_text_of_a_cell_that_another_covers():
    def merged(shown, covered):
        spanning = cell(shown).replace("<a:tc>", '<a:tc gridSpan="2">')
        return deck(table((spanning, cell(covered).replace("<a:tc>", '<a:tc hMerge="1">'))))

    for covered, expected in (("Acme", "safe"), ("Nova", "safe"), ("Acme Ltd", "damaged FID007")):
        assert verdict(merged("Acme", "Acme"), merged("Nova", covered), RENAME) == expected


def test_a_rename_harms_nothing_on_a_slide_that_should_have_gone():
    def named(name):
        return pptx(slide("Plan", body(name)), slide("Old", body(f"By {name}")))

    edits = RENAME, {"delete_slide": {"slide": "Old"}}
    assert verdict(named("Acme"), named("Nova"), *edits) == UNDONE


def test_what_is_asked_of_something_goes_with_it_if_it_may_be_deleted():
    old = slide("Old", body("By Acme"), notes="Thank Acme")
    source = pptx(slide("Plan", body("Acme", "Ask Acme")), old)
    allowed = [{"delete_slide": {"slide": "Old"}}, {"delete_paragraph": {"containing": "Ask"}}]
    assert verdict(source, deck(body("Nova")), RENAME, allowed=allowed) == "safe"
    assert (
        verdict(source, pptx(slide("Plan", body("Nova")), old), RENAME, allowed=allowed) == UNDONE
    )
    insert = {"insert_paragraph": {"after": "Ask", "text": "Wait"}}
    assert verdict(source, deck(body("Acme")), insert, allowed=allowed) == UNDONE


def test_a_copy_may_have_an_edit_that_is_allowed_in_its_original():
    def pair(*words):
        return pptx(*(slide("Plan", body(each)) for each in words))

    edit = {"duplicate_slide": {"slide": "Plan", "after": "Plan"}}
    for words in (("Teh end", "Teh end"), ("The end", "The end"), ("Teh end", "The end")):
        assert (
            verdict(pair("Teh end"), pair(*words), edit, allowed=[replace("Teh", "The")]) == "safe"
        )


def following(text, y=100, height=100):
    return box(text, at=frame(100, y, 300, height), fit="<a:spAutoFit/>")


def test_a_shape_whose_allowed_edit_is_left_keeps_its_frame():
    def both(first, second, height):
        return deck(body(first), following(second, 300, height))

    source, edit, allowed = (
        both("Draft", "Old", 30),
        replace("Draft", "Final"),
        [replace("Old", LONG)],
    )
    assert verdict(source, both("Final", LONG, 55), edit, allowed=allowed) == "safe"
    assert verdict(source, both("Final", "Old", 55), edit, allowed=allowed) == RESHAPED


FOLLOWING = {
    "shrinks to its text": (following("Final", height=30), "Final", "safe"),
    "shrinks about its middle": (following("Final", 135, 30), "Final", "safe"),
    "shrinks and jumps up": (following("Final", 40, 30), "Final", RESHAPED),
    "grows and slides down": (following(LONG * 4, 130, 130), LONG * 4, RESHAPED),
    "collapses under its text": (following(LONG * 4, height=5), LONG * 4, RESHAPED),
}


@pytest.mark.parametrize(("shape", "text", "expected"), **cases(FOLLOWING))
def test_a_shape_that_follows_its_text_stays_in_place_and_around_it(shape, text, expected):
    assert verdict(deck(following("Draft")), deck(shape), replace("Draft", text)) == expected


def moved_group(member, y):
    """Its member is written at the usual frame, and shows at this height on the left."""
    return group(member).replace(frame()[:-9], frame(40, y)[:-9], 1)


def test_a_frame_does_not_grow_over_what_the_slide_shows_wherever_that_is_written():
    def grown(add):
        taller = body(LONG * 4, at=frame(40, 100, 320, 220))
        return verdict(add(body("Draft")), add(taller), replace("Draft", LONG * 4))

    logo = box("", name="Logo", at=frame(40, 250, 60, 40) + FILL)
    assert grown(lambda shape: deck(shape, moved_group(box(""), 250))) == RESHAPED
    assert grown(lambda shape: deck(shape, moved_group(box(""), 400))) == "safe"
    for part in ("layout1", "master"):
        assert grown(lambda shape, part=part: with_shape(deck(shape), part, logo)) == RESHAPED
    hidden = {"attributes": 'showMasterSp="0"'}
    assert grown(lambda shape: with_shape(deck(shape, **hidden), "master", logo)) == "safe"


@pytest.mark.parametrize(
    ("text", "height", "expected"),
    [(LONG * 4, 200, "safe"), (LONG * 6, 125, RESHAPED), ("Final", 130, RESHAPED)],
)
def test_a_frame_that_has_to_grow_may_be_set_to_follow_its_text(text, height, expected):
    output = deck(body(text, at=frame(40, 100, 320, height), fit="<a:spAutoFit/>"))
    assert verdict(deck(body("Draft")), output, replace("Draft", text)) == expected


def test_making_room_does_not_set_lines_further_apart():
    def spaced(percent):
        lines = f'<a:pPr><a:lnSpc><a:spcPct val="{percent}000"/></a:lnSpc></a:pPr>'
        text = paragraph(run(LONG * 4, '<a:rPr sz="1000"/>'), properties=lines)
        return verdict(deck(body("Draft")), deck(body(text)), replace("Draft", LONG * 4))

    assert (spaced(90), spaced(200)) == ("safe", "damaged FID008")


def priced(*rows, heights=(), head=("Item", "Price")):
    sizes = (f'h="{round(each * 12_700)}"' for each in heights)
    return deck(re.sub(r'h="\d+"', lambda m: next(sizes, m[0]), table(head, *rows)))


TEA, JUICE, MILK = ("Tea", "3"), ("Juice", "5"), ("Milk", "2")
ADD_JUICE = {"insert_row": {"after": "Tea", "cells": list(JUICE)}}
SET_PRICE = {"set_cell": {"row": "Tea", "column": "Price", "text": "4"}}


@pytest.mark.parametrize(
    ("look", "others", "expected"),
    [(WHITE, [], UNLIKE), (BOLD, [MILK], UNLIKE), (SMALL, [], "safe")],
)
def test_an_empty_cell_looks_like_its_heading_only_for_want_of_a_better_model(
    look, others, expected
):
    head = "Item", paragraph(run("Price", look))
    source = priced(("Tea", ""), *others, head=head)
    output = priced(("Tea", paragraph(run("4", look))), *others, head=head)
    assert verdict(source, output, SET_PRICE) == expected


def test_a_new_row_does_not_look_like_the_total_unless_that_is_its_neighbour():
    total, juice = ([stressed(f"*{each}*") for each in row] for row in (("Total", "8"), JUICE))
    source, output = priced(TEA, total), priced(TEA, juice, total)
    assert verdict(source, output, ADD_JUICE) == UNLIKE
    assert verdict(source, output, {"insert_row": {"before": "Total", "cells": JUICE}}) == "safe"


HEIGHTS = {
    "all a little lower": ((50, 50, 50, 50), "safe"),
    "all but the heading": ((60, 45, 45, 45), "safe"),
    "only one": ((60, 40, 60, 60), "damaged FID012"),
    "lower than the table was": ((30, 30, 30, 30), "damaged FID012"),
}


@pytest.mark.parametrize(("heights", "expected"), **cases(HEIGHTS))
def test_rows_may_give_up_part_of_the_height_that_a_new_one_needs(heights, expected):
    source = priced(TEA, MILK, heights=(60, 60, 60))
    assert verdict(source, priced(TEA, JUICE, MILK, heights=heights), ADD_JUICE) == expected


def test_a_row_may_grow_for_words_made_bold():
    output = priced((stressed("*Tea*"), "3"), heights=(30, 50))
    assert verdict(priced(TEA), output, embolden("Tea")) == "safe"


def test_a_row_whose_text_is_no_shorter_does_not_collapse():
    source = priced(TEA, heights=(30, 120))
    assert verdict(source, priced(("Tea", "4"), heights=(30, 10)), SET_PRICE) == "damaged FID012"
    source = priced(("Tea", LONG * 2), heights=(30, 120))
    assert verdict(source, priced(("Tea", "4"), heights=(30, 30)), SET_PRICE) == "safe"


SET_VALUE = {"set_chart_value": {"series": "Sales", "category": "South", "value": 9}}


def charted(values, *changes, formula=("", "")):
    files = unzipped(deck(CHART, chart=Chart(values=values)))
    book = files["ppt/chart1.xml.xlsx"]
    for old, new in changes:
        book = patched(book, "sheet.xml", old, new)
    chart = files["ppt/chart1.xml"].decode().replace(*formula)
    return zipped(files | {"ppt/chart1.xml.xlsx": book, "ppt/chart1.xml": chart})


@pytest.mark.parametrize("is_first", [True, False])
def test_a_cell_that_the_data_is_laid_out_over_is_lost(is_first):
    def aside(values):
        name, remark = ("B1", "F1") if is_first else ("F1", "B1")
        swaps = ("Audited", "Sales"), ("Sales", "Audited")
        moves = (f'"{name}"', '"G1"'), (f'"{remark}"', '"B1"')
        return charted(values, *moves, *swaps * (not is_first), formula=("!B1", "!G1"))

    assert verdict(aside((4, 7)), aside((4, 9)), SET_VALUE) == "safe"
    assert verdict(aside((4, 7)), charted((4, 9), ("Audited", "")), SET_VALUE) == "damaged FID001"


@pytest.mark.parametrize(
    ("at", "value", "expected"), [("B3", 9, WRONG), ("B2", 4, "damaged FID011")]
)
def test_a_number_that_a_chart_draws_does_not_become_text(at, value, expected):
    typed = f'"{at}"><v>{value}</v>', f'"{at}" t="inlineStr"><is><t>{value}</t></is>'
    assert verdict(charted((4, 7)), charted((4, 9), typed), SET_VALUE) == expected


def test_a_row_that_was_left_is_not_taken_for_a_new_one_that_should_say_the_same():
    source, edits = priced(MILK, TEA), (SET_PRICE, {"insert_row": {"after": "Milk", "cells": TEA}})
    assert verdict(source, priced(MILK, TEA, ("Tea", "4")), *edits) == "safe"
    assert verdict(source, source, *edits) == UNDONE
