"""What an editor may do around a right edit has bounds on both sides."""

import re

import pytest
from deck_verdicts import cases, verdict
from tiny_pptx import (
    animation,
    body,
    box,
    cell,
    frame,
    paragraph,
    pptx,
    run,
    slide,
    table,
)

LONG = "A point that is long enough to take up two lines"
WHITE = '<a:solidFill><a:srgbClr val="FFFFFF"/></a:solidFill>'


def deck(*shapes):
    return pptx(slide("Plan", *shapes))


def replace(find, new):
    return {"replace": {"find": find, "with": new}}


def spaced(spacing):
    properties = f"<a:pPr><a:lnSpc>{spacing}</a:lnSpc></a:pPr>"
    return body(paragraph(LONG * 3, properties=properties), "")


def reduced(share):
    return body(LONG * 3, "", fit=f'<a:normAutofit fontScale="85000" lnSpcReduction="{share}"/>')


TIGHTER = {
    "a stored reduction": (reduced(20000), "safe"),
    "a reduction that piles up the lines": (reduced(90000), "damaged FID032"),
    "closer lines": (spaced('<a:spcPct val="75000"/>'), "safe"),
    "lines piled up": (spaced('<a:spcPct val="10000"/>'), "damaged FID008"),
    "lines piled up, in points": (spaced('<a:spcPts val="400"/>'), "damaged FID008"),
}


@pytest.mark.parametrize(("shape", "expected"), **cases(TIGHTER))
def test_lines_may_be_set_closer_while_they_can_be_read(shape, expected):
    assert verdict(deck(body("Draft", "")), deck(shape), replace("Draft", LONG * 3)) == expected


def test_text_is_set_smaller_even_if_line_breaks_and_empty_lines_are_not():
    small = '<a:rPr sz="1200"/>'
    source = deck(body(paragraph("One", "<a:br/>", "Draft"), ""))
    output = deck(body(paragraph(run("One", small), "<a:br/>", run(LONG * 3, small)), ""))
    assert verdict(source, output, replace("Draft", LONG * 3)) == "safe"


def test_text_that_fits_and_is_no_longer_is_not_shrunk():
    output = deck(body("Final", fit='<a:normAutofit fontScale="60000"/>'))
    assert verdict(deck(body("Draft")), output, replace("Draft", "Final")) == "damaged FID032"


def test_a_shape_that_follows_its_text_grows_about_as_far_as_the_text():
    def growing(text, height):
        return deck(box(text, at=frame(y=100, height=height), fit="<a:spAutoFit/>"))

    for text, expected in ((LONG * 4, "safe"), ("Final", "damaged FID032")):
        assert verdict(growing("Draft", 30), growing(text, 190), replace("Draft", text)) == expected


def test_a_new_bullet_is_not_set_like_its_neighbours_footnote_mark():
    raised = '<a:rPr baseline="30000"/>'
    noted, edit = paragraph("Cost", run("1", raised)), {"after": "Cost", "text": "Tax2"}
    source, edit = deck(body(noted)), {"insert_paragraph": edit}
    assert verdict(source, deck(body(noted, paragraph("Tax", run("2", raised)))), edit) == "safe"
    output = deck(body(noted, paragraph(run("Tax2", raised))))
    assert verdict(source, output, edit) == "incomplete TSK003"


def priced(*rows, heights=()):
    sizes = (f'h="{each * 12_700}"' for each in heights)
    return deck(re.sub(r'h="\d+"', lambda m: next(sizes, m[0]), table(("Item", "Price"), *rows)))


def set_price(text):
    return {"set_cell": {"row": "Tea", "column": "Price", "text": text}}


TEA, JUICE = ("Tea", "3"), ("Juice", "5")
ADD_JUICE = {"insert_row": {"after": "Tea", "cells": list(JUICE)}}


def test_a_row_grows_about_as_far_as_its_text():
    source, tall = priced(TEA), (30, 150)
    assert verdict(source, priced(("Tea", LONG * 2), heights=tall), set_price(LONG * 2)) == "safe"
    assert verdict(source, priced(("Tea", "4"), heights=tall), set_price("4")) == "damaged FID012"
    assert (
        verdict(source, priced(TEA, JUICE, heights=(30, *tall)), ADD_JUICE) == "incomplete TSK003"
    )


def test_the_rows_that_stay_may_share_out_the_height_of_one_that_goes():
    source, output = priced(TEA, JUICE, heights=(30, 100, 100)), priced(TEA, heights=(30, 200))
    assert verdict(source, output, {"delete_row": {"row": "Juice"}}) == "safe"


def test_a_colour_that_a_cells_paragraph_gives_to_its_text_counts():
    white = paragraph("4", properties=f"<a:pPr><a:defRPr>{WHITE}</a:defRPr></a:pPr>")
    output = priced(("Tea", white))
    assert verdict(priced(TEA), output, set_price("4")) == "damaged FID020"
    source = priced(("Tea", paragraph(run("3", f"<a:rPr>{WHITE}</a:rPr>"))))
    assert verdict(source, output, set_price("4")) == "safe"


def test_a_new_cell_has_no_empty_line_above_its_text():
    output = priced(TEA, ("Juice", paragraph() + paragraph("5")))
    assert verdict(priced(TEA), output, ADD_JUICE) == "incomplete TSK003"


def test_stripes_that_were_painted_by_hand_may_be_painted_again_but_a_highlight_stays():
    def shaded(rows, *indexes):
        fills = (f"<a:tcPr>{WHITE}</a:tcPr>" * (at in indexes) for at in range(len(rows)))
        return priced(*([cell(t, f) for t in row] for row, f in zip(rows, fills, strict=True)))

    rest = [(each, "1") for each in ("Milk", "Soda", "Beer")]
    before, after = [TEA, *rest], [TEA, JUICE, *rest]
    assert verdict(shaded(before, 1, 3), shaded(after, 1, 3), ADD_JUICE) == "safe"
    assert verdict(shaded(before, 1, 3), shaded(after, 2, 4), ADD_JUICE) == "safe"
    assert verdict(shaded(before, 1), shaded(after, 1), ADD_JUICE) == "damaged FID012"


def footer(text):
    return box(text, name="Footer", placeholder='<p:ph type="ftr" idx="11"/>')


UPSIDE_DOWN = frame(40, 100, 320, 120).replace("<a:xfrm>", '<a:xfrm rot="10800000">')
NEW_SLIDES = {
    "with the deck's footer": (slide("New", body("Text"), footer("Acme, page 2")), "safe"),
    "with a footer of its own": (slide("New", body("Text"), footer("By a tool")), "incomplete TSK002"),
    "with its text hidden": (slide("New", body("Text", identity='hidden="1"')), "incomplete TSK002"),
    "with its text upside down": (slide("New", body("Text", at=UPSIDE_DOWN)), "incomplete TSK003"),
    "painted over": (slide("New", body("Text"), body("", idx=7, at=frame(0, 0, 720, 540) + WHITE)), "incomplete TSK003"),
    "animated": (slide("New", body("Text"), after=animation("Body 1", 0)), "incomplete TSK003"),
}  # fmt: skip


@pytest.mark.parametrize(("new", "expected"), **cases(NEW_SLIDES))
def test_a_new_slide_shows_its_text_and_brings_nothing_that_the_deck_lacks(new, expected):
    first = slide("Aims", body("Grow"), footer("Acme, page 1"))
    edit = {"add_slide": {"after": "Aims", "title": "New", "body": ["Text"]}}
    assert verdict(pptx(first), pptx(first, new), edit) == expected
