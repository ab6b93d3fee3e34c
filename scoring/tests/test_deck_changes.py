"""Each part of a deck that can come, go, move or change has its own finding."""

import pytest
from deck_verdicts import cases
from tiny_pptx import (
    CHART,
    DECLARATIONS,
    LINK,
    RELATIONSHIP,
    TYPE,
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

from unscathed_scoring.checker import compare

HEAD, TEA, MILK = ("Item", "Price"), ("Tea", "3"), ("Milk", "1")
SHADED = '<a:tcPr><a:solidFill><a:srgbClr val="EEEEEE"/></a:solidFill></a:tcPr>'
AIMS, RISKS = slide("Aims"), slide("Risks")
TWO = pptx(AIMS, RISKS)
LAYOUTS = [f'<p:sldLayoutId id="{2**31 + n}" r:id="layout{n}"/>' for n in (1, 2)]


def deck(*shapes, **rest):
    return pptx(slide("Plan", *shapes, **rest))


def sectioned(**sections):
    return pptx(AIMS, RISKS, sections=sections)


def drawn_twice(text, fallback):
    choice = f'<mc:Choice Requires="p14">{box(text)}</mc:Choice>'
    older = f"<mc:Fallback>{box(fallback, name='Copy')}</mc:Fallback>" if fallback else ""
    namespace = "http://schemas.openxmlformats.org/markup-compatibility/2006"
    return deck(
        f'<mc:AlternateContent xmlns:mc="{namespace}">{choice}{older}</mc:AlternateContent>'
    )


def without_second_layout():
    listed = patched(TWO, "ppt/master.xml", LAYOUTS[1], "")
    return patched(
        listed,
        "ppt/_rels/master.xml.rels",
        'slideLayout" Target="/ppt/layout2',
        'image" Target="/ppt/layout2',
    )


def linked(text):
    return paragraph(run(text, LINK))


CHANGES = {
    "a row goes": (deck(table(HEAD, TEA, MILK)), deck(table(HEAD, MILK)), "FID001", "the row “Tea | 3” is gone"),
    "a row comes": (deck(table(HEAD, MILK)), deck(table(HEAD, TEA, MILK)), "FID002", "the row “Tea | 3” is new"),
    "a row moves": (deck(table(HEAD, TEA, MILK)), deck(table(TEA, MILK, HEAD)), "FID012", "the row “Item | Price” was moved"),
    "a row grows": (deck(table(HEAD)), deck(table(HEAD, height=31)), "FID012", "the row “Item | Price” changed"),
    "a cell goes": (deck(table(HEAD, TEA)), deck(table(HEAD, TEA[:1])), "FID001", "the cell “3” is gone"),
    "a cell comes": (deck(table(HEAD, TEA)), deck(table(HEAD, (*TEA, "net"))), "FID002", "the cell “net” is new"),
    "a cell is shaded": (deck(table(HEAD, TEA)), deck(table(HEAD, ("Tea", cell("3", SHADED)))), "FID012", "the cell “3” in row 2 changed"),
    "a cell is reworded": (deck(table(HEAD, TEA, MILK)), deck(table(HEAD, TEA, ("Milk", "2"))), "FID007", "row 3, column 2: "),
    "a table loses its heading": (deck(table(HEAD)), deck(table(HEAD).replace(' firstRow="1"', "")), "FID012", "tblPr"),
    "a paragraph goes": (deck(body("One", "Two")), deck(body("Two")), "FID007", "“One” is gone"),
    "a paragraph comes": (deck(body("Two")), deck(body("One", "Two")), "FID007", "“One” was added"),
    "a paragraph moves": (deck(body("One", "Two", "Three")), deck(body("Two", "Three", "One")), "FID007", "“One” was moved"),
    "a link goes with its paragraph": (deck(body(linked("One"), "Two")), deck(body("Two")), "FID001", "example.org"),
    "a link comes with a paragraph": (deck(body("Two")), deck(body(linked("One"), "Two")), "FID002", "example.org"),
    "a paragraph is aligned": (deck(body("One")), deck(body(paragraph("One", properties='<a:pPr algn="r"/>'))), "FID008", "“r”"),
    "a shape comes": (deck(), deck(box("Note")), "FID002", "which says “Note”, is new"),
    "a shape goes from a group": (deck(group(box("A"), box("B", name="B"))), deck(group(box("A"))), "FID001", "which says “B”, is gone"),
    "a shape is hidden": (deck(box("A")), deck(box("A", identity='hidden="1"')), "FID009", "hidden"),
    "a shape is filled": (deck(box("A")), deck(box("A", at=frame() + "<a:grpFill/>")), "FID032", "grpFill"),
    "a shape takes a theme's style": (deck(box("A")), deck(box("A").replace("<p:txBody>", "<p:style/><p:txBody>")), "FID032", "<style> is new"),
    "a workbook's cell goes": (deck(CHART, chart=Chart()), deck(CHART, chart=Chart(remark="")), "FID001", "cell Data!F1 was “Audited” and is gone"),
    "a workbook's cell is filled": (deck(CHART, chart=Chart(remark="")), deck(CHART, chart=Chart()), "FID011", "cell Data!F1 was empty and is “Audited”"),
    "a shape is turned": (deck(box("A")), deck(box("A").replace("<a:xfrm>", '<a:xfrm rot="9">')), "FID032", "rot"),
    "a placeholder gets an outline": (deck(body("A")), deck(body("A", at='<a:prstGeom prst="ellipse"/>')), "FID032", "prstGeom"),
    "a fallback goes": (drawn_twice("A", "A"), drawn_twice("A", None), "FID019", "has lost its fallback"),
    "a fallback is spoilt": (drawn_twice("A", "A"), drawn_twice("A", "B"), "FID007", "“A” became “B”"),
    "a slide is shown": (deck(attributes='show="0"'), deck(), "FID009", "is now shown"),
    "a transition comes": (deck(), deck(after="<p:transition/>"), "FID031", "transition"),
    "animations come": (deck(body("A")), deck(body("A"), after=animation("Body 1", 0)), "FID033", "are new"),
    "animations go": (deck(body("A"), after=animation("Body 1", 0)), deck(body("A")), "FID033", "are gone"),
    "one of two goes": (deck(body("A", "B"), after=animation("Body 1", 0, 1)), deck(body("A", "B"), after=animation("Body 1", 0)), "FID033", "1 play where 2 should"),
    "notes come": (deck(), deck(notes="Smile"), "FID002", "“Smile” of slide 1 (“Plan”) are new"),
    "a comment is reworded": (deck(comments=["Why?"]), deck(comments=["How?"]), "FID017", "“Why?”"),
    "a comment changes hands": (deck(comments=["Why?"]), patched(deck(comments=["Why?"]), "ppt/comments1.xml", 'authorId="0"', 'authorId="1"'), "FID017", "authorId"),
    "a slide goes": (TWO, pptx(RISKS), "FID001", "slide 1 (“Aims”) is gone"),
    "one with no title goes": (pptx(AIMS, slide("", box("Note"))), pptx(AIMS), "FID001", "which says “Note”, is gone"),
    "a slide comes": (pptx(AIMS), TWO, "FID002", "(“Risks”) is new"),
    "a section goes": (sectioned(A=["Aims"], B=["Risks"]), sectioned(A=["Aims", "Risks"]), "FID001", "“B” is gone"),
    "an empty one goes": (sectioned(A=["Aims", "Risks"], B=[]), sectioned(A=["Aims", "Risks"]), "FID001", "“B” is gone"),
    "a section comes": (sectioned(A=["Aims", "Risks"]), sectioned(A=["Aims", "Risks"], B=[]), "FID002", "“B” is new"),
    "a section moves": (sectioned(A=["Aims"], B=["Risks"], C=[]), sectioned(C=[], A=["Aims"], B=["Risks"]), "FID030", "“C” was moved"),
    "a slide changes section": (sectioned(A=["Aims"], B=["Risks"]), sectioned(A=["Aims", "Risks"], B=[]), "FID030", "was in the section “B” and is in “A”"),
    "a custom show changes": (pptx(AIMS, RISKS, show=["Aims"]), pptx(AIMS, RISKS, show=["Risks"]), "FID030", "the custom shows"),
    "a custom show goes": (pptx(AIMS, RISKS, show=["Aims"]), TWO, "FID030", "<custShowLst> is gone"),
    "a custom show comes": (TWO, pptx(AIMS, RISKS, show=["Aims"]), "FID030", "<custShowLst> is new"),
    "the slides get another size": (TWO, patched(TWO, "ppt/presentation.xml", "9144000", "9144001"), "FID018", "the deck's settings"),
    "a layout goes": (TWO, without_second_layout(), "FID001", "“Two” is gone"),
    "a layout comes": (without_second_layout(), TWO, "FID002", "“Two” is new"),
    "layouts change places": (TWO, patched(TWO, "ppt/master.xml", "".join(LAYOUTS), "".join(LAYOUTS[::-1])), "FID016", "another place in the gallery"),
}  # fmt: skip


@pytest.mark.parametrize(("old", "new", "code", "words"), **cases(CHANGES))
def test_a_change_is_reported_under_its_rule_and_named(old, new, code, words):
    found = [(each.code, each.message) for each in compare(old, new)]
    assert any(each == code and words in message for each, message in found), found


def test_a_fallback_need_not_follow_the_words_that_change():
    found = compare(drawn_twice("A", "A"), drawn_twice("B", "C"))
    assert [each.code for each in found if each.code[:3] == "FID"] == ["FID007"]


def test_a_placeholder_may_state_the_rectangle_that_it_has_anyway():
    assert compare(deck(body("A")), deck(body("A", at='<a:prstGeom prst="rect"/>'))) == []


@pytest.mark.parametrize(("kept", "is_reported"), [(1500, True), (1501, False)])
@pytest.mark.parametrize("loss", ["paragraph", "shape", "slide"])
def test_the_loss_of_a_quarter_of_a_decks_text_is_an_error(loss, kept, is_reported):
    stays, goes = "a" * kept, "b" * 500
    old = {
        "paragraph": [slide("", box(stays, goes))],
        "shape": [slide("", box(stays), box(goes, name="Other"))],
        "slide": [slide("", box(stays)), slide("", box(goes))],
    }
    found = compare(pptx(*old[loss]), pptx(slide("", box(stays))))
    said = [each.message for each in found if each.code == "FID003"]
    assert said == ["About 500 of the deck's 2,000 characters are gone"] * is_reported


def with_print_master(kind, shapes="", is_listed=True):
    root = f"<p:{kind} {DECLARATIONS}><p:cSld><p:spTree>{shapes.replace('#Box#', '2')}</p:spTree></p:cSld></p:{kind}>"
    row = f'<Relationship Id="print" Type="{RELATIONSHIP}/{kind}" Target="print.xml"/></Rel'
    declared = f'<Override PartName="/ppt/print.xml" ContentType="{TYPE}presentationml.{kind}+xml"/></Types>'
    listed = f'<p:{kind}IdLst><p:{kind}Id r:id="print"/></p:{kind}IdLst>' * is_listed
    data = patched(TWO, "ppt/_rels/presentation.xml.rels", "</Rel", row)
    data = patched(data, "ppt/presentation.xml", "<p:sldIdLst>", f"{listed}<p:sldIdLst>")
    data = patched(data, "[Content_Types].xml", "</Types>", declared)
    return zipped(unzipped(data) | {"ppt/print.xml": root})


@pytest.mark.parametrize(("kind", "when_new"), [("notesMaster", []), ("handoutMaster", ["FID016"])])
def test_a_master_for_printing_may_come_but_not_go_or_change(kind, when_new):
    def codes(old, new):
        return [each.code for each in compare(old, new) if each.code[:3] == "FID"]

    plain = with_print_master(kind)
    assert codes(TWO, plain) == when_new
    assert codes(plain, with_print_master(kind, is_listed=False)) == []
    assert codes(plain, TWO) == ["FID001"]
    assert codes(plain, with_print_master(kind, box("Draft"))) == ["FID002"]
