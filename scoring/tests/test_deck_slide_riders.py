"""What may come along when a slide is added, moved or deleted, and what may not."""

import re

import pytest
from deck_rider_support import (
    FADE,
    FILL,
    RENAME,
    SMALL,
    TEXT,
    UNDONE,
    UNLIKE,
    WHITE,
    WRONG,
    deck,
    footer,
    replace,
    with_background,
    with_shape,
)
from deck_verdicts import cases, verdict
from tiny_pptx import (
    body,
    box,
    cell,
    frame,
    paragraph,
    patched,
    pptx,
    run,
    slide,
    table,
    unzipped,
    zipped,
)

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
