"""A freedom lets through what it is for, and nothing that rides along with it."""

import re

import pytest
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

UNDONE, WRONG, UNLIKE = (f"incomplete TSK00{n}" for n in (1, 2, 3))
RESHAPED = "damaged FID032"
LONG = "A point that is long enough to take up two lines"
FILL = '<a:solidFill><a:srgbClr val="FFFFFF"/></a:solidFill>'
WHITE, SMALL = f"<a:rPr>{FILL}</a:rPr>", '<a:rPr sz="1200"/>'
FADE = "<p:transition><p:fade/></p:transition>"
TEXT = body("Text")


def deck(*shapes, **rest):
    return pptx(slide("Plan", *shapes, **rest))


def replace(find, new, **rest):
    return {"replace": {"find": find, "with": new, **rest}}


def stressed(text):
    """Words between stars are bold."""
    return paragraph(*(run(each, BOLD * (n % 2)) for n, each in enumerate(text.split("*")) if each))


def embolden(find):
    return {"format": {"find": find, "bold": True}}


def footer(text, kind="ftr"):
    return box(text, name=kind, placeholder=f'<p:ph type="{kind}" idx="11"/>')


def with_shape(data, part, shape):
    shape = re.sub("#[^#]+#", "90", shape)
    return patched(data, f"ppt/{part}.xml", "</p:spTree>", f"{shape}</p:spTree>")


def with_background(data, *numbers):
    background = f"<p:bg><p:bgPr>{FILL}<a:effectLst/></p:bgPr></p:bg><p:spTree>"
    for number in numbers:
        data = patched(data, f"ppt/slide{number}.xml", "<p:spTree>", background)
    return data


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


RENAME = replace("Acme", "Nova", all=True)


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


ADD = {"add_slide": {"after": "Risks", "title": "New", "body": ["Text"]}}


def added(first, second, new, *edits):
    old = slide("Aims", *first), slide("Risks", *second)
    return verdict(pptx(*old), pptx(*old, slide("New", *new)), ADD, *edits)


def test_the_shape_that_a_deck_repeats_is_known_by_its_look_and_not_its_name():
    def logo(name, look=SMALL):
        return TEXT, box(paragraph(run("Acme", look)), name=name)

    assert added(logo("Box 3"), logo("Box 7"), logo("Box 2")) == "safe"
    assert added(logo("Logo"), logo("Logo"), logo("Logo", "")) == UNLIKE
    assert added((*logo("One"), logo("Two")[1]), [TEXT], logo("One")) == WRONG


def test_a_new_slides_footer_looks_like_the_others():
    plain, huge = footer("Acme"), footer(paragraph(run("Acme", WHITE)))
    assert added([TEXT, plain], [TEXT, plain], [TEXT, huge]) == UNLIKE


def test_a_backdrop_that_the_deck_repeats_stays_behind_the_text():
    panel = box("", name="Panel", at=frame(30, 90, 400, 200) + FILL)
    border = box("", name="Border", at=frame(30, 90, 400, 200))
    assert added([panel, TEXT], [panel, TEXT], [panel, TEXT]) == "safe"
    assert added([panel, TEXT], [panel, TEXT], [TEXT, panel]) == WRONG
    assert added([TEXT, panel], [TEXT, panel], [TEXT, panel]) == "safe"
    assert added([border, TEXT], [border, TEXT], [TEXT, border]) == "safe"


@pytest.mark.parametrize("holder", [footer, box])
@pytest.mark.parametrize(("name", "expected"), [("Nova", "safe"), ("Acme", WRONG)])
def test_what_a_new_slide_repeats_is_renamed_with_the_rest(holder, name, expected):
    def named(text, *titles):
        return [slide(title, TEXT, holder(text)) for title in titles]

    output = pptx(*named("Nova", "Aims", "Risks"), *named(name, "New"))
    assert verdict(pptx(*named("Acme", "Aims", "Risks")), output, ADD, RENAME) == expected


def test_a_new_slide_may_take_the_background_of_another_without_its_transition():
    old, new = slide("Risks", TEXT, after=FADE), slide("New", TEXT)
    source = with_background(pptx(old), 1)
    assert verdict(source, with_background(pptx(old, new), 1, 2), ADD) == "safe"
    assert verdict(pptx(old), with_background(pptx(old, new), 2), ADD) == UNLIKE


@pytest.mark.parametrize("extra", [footer("Written by a tool"), box("Written by a tool")])
def test_a_new_notes_page_says_nothing_but_the_notes(extra):
    risks, notes = slide("Risks", TEXT), {"set_notes": {"slide": "Risks", "text": "Pause"}}
    output = with_shape(pptx(risks._replace(notes="Pause")), "notes1", extra)
    assert verdict(pptx(risks), output, notes) == "damaged FID002"
    output = with_shape(pptx(risks, slide("New", TEXT, notes="")), "notes2", extra)
    assert verdict(pptx(risks), output, ADD) == WRONG
    noted, copy = risks._replace(notes="Pause"), {"slide": "Risks", "after": "Risks"}
    output = with_shape(pptx(noted, noted), "notes2", extra)
    assert verdict(pptx(noted), output, {"duplicate_slide": copy}) == WRONG


def test_a_notes_page_with_a_header_of_its_own_is_not_an_empty_one():
    source = with_shape(deck(body("Draft"), notes=""), "notes1", footer("Hand out first", "hdr"))
    assert verdict(source, deck(body("Final")), replace("Draft", "Final")) == "damaged FID001"


def test_a_new_notes_page_may_have_the_footer_of_the_others():
    def noted(notes):
        data = pptx(slide("Aims", notes="Smile"), slide("Risks", notes=notes))
        return with_shape(data, "notes1", footer("Acme"))

    output = with_shape(noted("Pause"), "notes2", footer("Acme"))
    assert (
        verdict(noted(None), output, {"set_notes": {"slide": "Risks", "text": "Pause"}}) == "safe"
    )


def test_a_section_may_move_with_its_only_slide():
    def ordered(*titles, empty=()):
        sections = {f"On {each}": [each] * (each not in empty) for each in titles}
        return pptx(*(slide(each) for each in titles if each not in empty), sections=sections)

    source = ordered("Aims", "Costs", "Risks", "Spare", empty=["Spare"])
    for edit in ({"slide": "Risks", "before": "Costs"}, {"slide": "Costs", "after": "Risks"}):
        output = ordered("Aims", "Risks", "Costs", "Spare", empty=["Spare"])
        assert verdict(source, output, {"move_slide": edit}) == "safe"
        output = ordered("Spare", "Aims", "Risks", "Costs", empty=["Spare"])
        assert verdict(source, output, {"move_slide": edit}) == "damaged FID030"


def shaded(row):
    return table(*([cell(t, f"<a:tcPr>{FILL}</a:tcPr>" * (t == row))] for t in ("Tea", "Milk")))


LOOKALIKES = {
    "the cell that is shaded": (slide("Menu", shaded("Tea")), slide("Menu", shaded("Milk"))),
    "their transition": (slide("Menu", after=FADE), slide("Menu")),
    "their layout": (slide("Menu"), slide("Menu", layout=2)),
    "alt text": tuple(slide("Menu", box("", identity=f'descr="{each}"')) for each in "AB"),
}


@pytest.mark.parametrize(("first", "second"), **cases(LOOKALIKES))
def test_slides_that_say_the_same_are_told_apart_by_whatever_differs(first, second):
    source, move = pptx(first, second), {"move_slide": {"slide": "2", "before": "1"}}
    assert verdict(source, pptx(second, first), move) == "safe"
    assert verdict(source, source, move) == UNDONE


@pytest.mark.parametrize("at", [0, 2])
def test_a_slide_that_is_written_another_way_is_not_taken_for_its_twin(at):
    twins = [slide("Questions", TEXT), slide("Risks", TEXT), slide("Questions", TEXT)]
    source = pptx(*twins)
    twins[at] = slide("Questions", body(paragraph(run("Text", '<a:rPr b="0"/>'))))
    assert verdict(source, pptx(*twins[:2], slide("New", TEXT), twins[2]), ADD) == "safe"


SMALL_PRINT = footer("Acme Limited, strictly private and confidential, all rights reserved")


def footed(*titles):
    return pptx(*(slide(each, TEXT, SMALL_PRINT) for each in titles))


def test_a_new_slide_with_the_decks_footer_is_known_wherever_it_stands():
    assert verdict(footed("Aims", "Risks"), footed("New", "Aims", "Risks"), ADD) == WRONG


@pytest.mark.parametrize("before", [("Old", "Risks", "Aims"), ("Risks", "Old", "Aims")])
def test_a_new_slide_is_not_taken_for_the_one_that_was_deleted(before):
    edits = ADD, {"delete_slide": {"slide": "Old"}}
    assert verdict(footed(*before), footed("Risks", "New", "Aims"), *edits) == "safe"
    assert verdict(footed(*before), footed(*before), *edits) == UNDONE


def test_a_row_that_was_left_is_not_taken_for_a_new_one_that_should_say_the_same():
    source, edits = priced(MILK, TEA), (SET_PRICE, {"insert_row": {"after": "Milk", "cells": TEA}})
    assert verdict(source, priced(MILK, TEA, ("Tea", "4")), *edits) == "safe"
    assert verdict(source, source, *edits) == UNDONE


def with_second_master(data, attributes=""):
    """The second layout is moved to it."""
    first, second = (f'<p:sldLayoutId id="{2**31 + n}" r:id="layout{n}"/>' for n in (1, 2))
    files = unzipped(data)
    master = files["ppt/master.xml"].decode().replace(first, "")
    files["ppt/other.xml"] = master.replace("<p:sldMaster ", f"<p:sldMaster {attributes} ")
    files["ppt/_rels/other.xml.rels"] = files["ppt/_rels/master.xml.rels"]
    data = patched(zipped(files), "ppt/master.xml", second, "")
    data = patched(data, "ppt/_rels/layout2.xml.rels", "master.xml", "other.xml")
    row = f'<p:sldMasterId id="{2**31 + 9}" r:id="other"/></p:sldMasterIdLst>'
    data = patched(data, "ppt/presentation.xml", "</p:sldMasterIdLst>", row)
    for name, own in (
        ("ppt/_rels/presentation.xml.rels", "Id"),
        ("[Content_Types].xml", "PartName"),
    ):
        [entry] = re.findall(rf'<\w+ {own}="[^"]*master[^>]*>', unzipped(data)[name].decode())
        data = patched(data, name, entry, entry + entry.replace("master", "other"))
    return data


@pytest.mark.parametrize(
    ("attributes", "layout", "expected"),
    [("", 2, "safe"), ('preserve="1"', 2, "damaged FID001"), ("", 1, "damaged FID001")],
)
def test_a_master_that_is_not_preserved_may_go_with_its_last_slide(attributes, layout, expected):
    source = with_second_master(pptx(slide("Plan"), slide("Old", layout=layout)), attributes)
    output = patched(
        deck(), "ppt/master.xml", f'<p:sldLayoutId id="{2**31 + 2}" r:id="layout2"/>', ""
    )
    assert verdict(source, output, {"delete_slide": {"slide": "Old"}}) == expected
