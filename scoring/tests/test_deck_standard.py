"""What ECMA-376 says is the same in a deck is no change, and what it says is different is one."""

import pytest
from deck_verdicts import cases, verdict
from tiny_docx import docx, p
from tiny_pptx import (
    CHART,
    DECLARATIONS,
    OPEN,
    POINT,
    Chart,
    animation,
    body,
    box,
    frame,
    group,
    paragraph,
    patched,
    pptx,
    related,
    run,
    slide,
    table,
)

from unscathed_scoring.checker import check, compare

MAIN, FIRST = "ppt/presentation.xml", "ppt/slide1.xml"
RED = '<a:srgbClr val="FF0000"/>'


def fill(colour=RED):
    return f"<a:solidFill>{colour}</a:solidFill>"


def scheme(name):
    return fill(f'<a:schemeClr val="{name}"/>')


def alone(*shapes, **rest):
    return pptx(slide("Plan", *shapes, **rest))


def drawn(look):
    return alone(box("Words", at=frame() + look))


def effect(content):
    return drawn(f"<a:effectLst>{content}</a:effectLst>")


def typed(properties):
    return alone(box(paragraph(run("Words", properties))))


def at(part, old, template, deck=None):
    return lambda new: patched(deck or alone(box("Words")), part, old, template.format(new))


def in_chart(content):
    deck = alone(CHART, chart=Chart())
    return patched(deck, "ppt/chart1.xml", "<c:externalData", f"{content}<c:externalData")


def timed(attributes):
    steps = animation("Box", 0).replace("<p:cTn/>", f"<p:cTn {attributes}/>")
    return alone(box("Words"), after=steps)


def equation(*texts):
    runs = "".join(f"<m:r><m:t>{each}</m:t></m:r>" for each in texts)
    maths = f'<m:oMath xmlns:m="{OPEN}officeDocument/2006/math">{runs}</m:oMath>'
    return alone(box(paragraph("So ", maths)))


def transition(content):
    return alone(after=f"<p:transition>{content}</p:transition>")


PLACES = {
    "a link": lambda a: typed(f'<a:rPr><a:hlinkClick r:id="web" {a}/></a:rPr>'),
    "a reflection": lambda a: effect(f"<a:reflection {a}/>"),
    "a blur": lambda a: effect(f"<a:blur {a}/>"),
    "a bevel": lambda a: drawn(f"<a:sp3d><a:bevelT {a}/></a:sp3d>"),
    "a solid": lambda a: drawn(f"<a:sp3d {a}/>"),
    "a drawn path": lambda a: drawn(f"<a:custGeom><a:pathLst><a:path {a}/></a:pathLst></a:custGeom>"),
    "an outline": lambda a: drawn(f"<a:ln {a}>{fill()}</a:ln>"),
    "an arrowhead": lambda a: drawn(f'<a:ln>{fill()}<a:tailEnd type="oval" {a}/></a:ln>'),
    "a text frame": at(FIRST, "<a:bodyPr", "<a:bodyPr {}"),
    "a paragraph": at(FIRST, "<a:p>", "<a:p><a:pPr {}/>"),
    "a table": at(FIRST, "<a:tblPr", "<a:tblPr {}", alone(table(["a"]))),
    "a cell's text frame": at(FIRST, "<a:txBody><a:bodyPr", "<a:txBody><a:bodyPr {}", alone(table(["a"]))),
    "a shape": at(FIRST, "<p:sp>", "<p:sp {}>"),
    "a shape's origin": at(FIRST, "<p:nvPr>", "<p:nvPr {}>"),
    "a placeholder": at(FIRST, "<p:ph", "<p:ph {}"),
    "a layout": at("ppt/layout1.xml", "<p:sldLayout", "<p:sldLayout {}"),
    "a master": at("ppt/master.xml", "<p:sldMaster", "<p:sldMaster {}"),
    "the deck": at(MAIN, "<p:presentation", "<p:presentation {}"),
    "an animation": timed,
    **{f"a {kind}": lambda a, kind=kind: transition(f"<p:{kind} {a}/>") for kind in ("fade", "wipe", "split", "wheel")},
    **{f"a chart's {name}": lambda a, name=name: in_chart(f"<c:{name} {a}/>") for name in ("smooth", "gapWidth", "legendPos", "majorTickMark")},
}  # fmt: skip
# Each attribute with its default and another value.
DEFAULTS = {
    "a link": "history=1/0 tooltip=/Go highlightClick=0/1 endSnd=false/true tgtFrame=/_blank",
    "a reflection": "stA=100%/50% endPos=100000/1 fadeDir=5400000/0 algn=b/bl rotWithShape=1/0",
    "a blur": "rad=0/1 grow=1/0",
    "a bevel": "w=76200/1 h=6pt/5pt prst=circle/angle",
    "a solid": "z=0/1 prstMaterial=warmMatte/metal",
    "a drawn path": "fill=norm/none stroke=1/0",
    "an outline": "cmpd=sng/dbl cap=flat/sq algn=ctr/in",
    "an arrowhead": "w=med/lg len=med/sm",
    "a text frame": "compatLnSpc=0/1 lIns=0.1in/0.2in",
    "a paragraph": "defTabSz=914400/457200",
    "a table": "rtl=0/1",
    "a cell's text frame": "wrap=square/none anchor=t/b",
    "a shape": "useBgFill=0/1",
    "a shape's origin": "userDrawn=0/1 isPhoto=0/1",
    "a placeholder": "hasCustomPrompt=0/1",
    "a layout": "showMasterSp=1/0 type=cust/obj preserve=0/1",
    "a master": "preserve=0/1",
    "the deck": "firstSlideNum=1/0 rtl=0/1 serverZoom=50%/50 strictFirstAndLastChars=1/0",
    "an animation": "repeatCount=1000/2000 spd=100%/100 accel=0/1 autoRev=0/1",
    "a fade": "thruBlk=0/1",
    "a wipe": "dir=l/r",
    "a split": "orient=horz/vert dir=out/in",
    "a wheel": "spokes=4/8",
    "a chart's smooth": "val=1/0",
    "a chart's gapWidth": "val=150%/15",
    "a chart's legendPos": "val=r/b",
    "a chart's majorTickMark": "val=cross/none",
}


def loud(old, new):
    return [each.message for each in compare(old, new) if each.severity != "info"]


@pytest.mark.parametrize(
    ("place", "stated"), [(place, each) for place in DEFAULTS for each in DEFAULTS[place].split()]
)
def test_stating_a_default_is_no_change_and_stating_another_value_is(place, stated):
    name, _, values = stated.partition("=")
    usual, other = (PLACES[place](f'{name}="{each}"') for each in values.split("/"))
    assert compare(PLACES[place](""), usual) == []
    assert loud(PLACES[place](""), other)


def formatted(code):
    return in_chart(f'<c:numFmt formatCode="{code}"/>')


def tipped(text):
    return PLACES["a link"](f'tooltip="{text}"')


def moved(x):
    return patched(alone(box("Words")), FIRST, 'x="5080000"', f'x="{x}"')


def turned(angle):
    return patched(alone(box("Words")), FIRST, "<a:xfrm", f'<a:xfrm rot="{angle}"')


SPELLINGS = {
    "a place in inches": (moved, "914400", "1in", "2in"),
    "a place in centimetres": (moved, "914400", "2.54cm", "2.55cm"),
    "a number with a sign and zeros": (moved, "914400", " +0914400 ", "-914400"),
    "an angle from the other side": (turned, "16200000", "-5400000", "5400000"),
    "letter spacing in points": (lambda v: typed(f'<a:rPr spc="{v}"/>'), "150", "1.5pt", "1pt"),
    "a language's case": (lambda v: typed(f'<a:rPr lang="{v}"/>'), "fr-FR", "fr-fr", "fr-CA"),
    "a colour with no letters": (lambda v: drawn(fill(f'<a:srgbClr val="{v}"/>')), "001100", " 001100", "110000"),
    "a share of an animation": (lambda v: timed(f'accel="{v}"'), "50000", "50%", "50"),
    "run boundaries in an equation": (lambda v: equation(*v), ["xy"], ["x", "y"], ["x", "z"]),
    "a space in an equation": (lambda v: equation(*v), ["x y"], ["x", " ", "y"], ["x", "", "y"]),
    "a text colour through the colour map": (lambda v: typed(f"<a:rPr>{scheme(v)}</a:rPr>"), "tx1", "dk1", "lt1"),
    "a fill through the colour map": (lambda v: drawn(scheme(v)), "bg2", "lt2", "dk2"),
}  # fmt: skip


@pytest.mark.parametrize(("deck", "one", "same", "other"), **cases(SPELLINGS))
def test_another_spelling_is_no_change_and_another_value_is(deck, one, same, other):
    assert compare(deck(one), deck(same)) == []
    assert loud(deck(one), deck(other))


@pytest.mark.parametrize("deck", [formatted, tipped])
@pytest.mark.parametrize(("old", "new"), [("0%", "0"), ("0.0%", "0%"), ("true", "1"), ("00", "0")])
def test_words_that_look_like_a_value_are_compared_as_words(deck, old, new):
    assert loud(deck(old), deck(new))


def test_a_slide_with_its_own_colour_map_is_read_through_that():
    def deck(name):
        override = '<p:clrMapOvr><a:overrideClrMapping tx1="lt1" bg1="dk1"/></p:clrMapOvr>'
        return alone(box("Words", at=frame() + scheme(name)), after=override)

    assert compare(deck("tx1"), deck("lt1")) == []
    assert loud(deck("tx1"), deck("dk1"))


DOUBLE = f'<a:ln w="9" cmpd="dbl">{fill()}<a:prstDash val="dash"/></a:ln>'
OVAL = '<a:prstGeom prst="ellipse"/>'


def on_layout(look):
    deck = alone(body("Words", at=look))
    old = frame(40, 100, 320, 120)
    return patched(deck, "ppt/layout1.xml", old, old + OVAL + fill() + DOUBLE)


def themed(look):
    style = '<p:style><a:lnRef idx="2"/><a:fillRef idx="1"/></p:style><p:txBody>'
    deck = alone(box("Words", at=frame() + look).replace("<p:txBody>", style))
    lines = f"<a:fmtScheme><a:lnStyleLst><a:ln/>{DOUBLE}</a:lnStyleLst></a:fmtScheme>"
    theme = f"<a:theme {DECLARATIONS}><a:themeElements>{lines}</a:themeElements></a:theme>"
    return related(deck, "master", "theme", theme)


LOOKS = {
    "its layout's fill": (on_layout, fill(), "<a:noFill/>"),
    "its layout's geometry": (on_layout, OVAL, '<a:prstGeom prst="rect"/>'),
    "its layout's outline": (on_layout, DOUBLE, '<a:ln cmpd="sng"/>'),
    "its theme's outline": (themed, '<a:ln w="9" cmpd="dbl"/>', '<a:ln cmpd="sng"/>'),
    "its theme's dashes": (themed, '<a:ln><a:prstDash val="dash"/></a:ln>', '<a:ln><a:prstDash val="solid"/></a:ln>'),
    "no fill, where a style gives one": (themed, "<a:ln/>", "<a:noFill/>"),
    "no outline, where a style gives one": (themed, '<a:ln cap="flat"/>', "<a:ln><a:noFill/></a:ln>"),
    "no paint": (drawn, "<a:noFill/><a:ln><a:noFill/></a:ln><a:effectLst/>", fill()),
    "no dashes or arrowheads": (drawn, '<a:ln><a:prstDash val="solid"/><a:headEnd type="none" w="med"/><a:tailEnd/></a:ln>', '<a:ln><a:headEnd type="oval"/></a:ln>'),
}  # fmt: skip


@pytest.mark.parametrize(("deck", "same", "other"), **cases(LOOKS))
def test_a_shape_may_state_the_look_that_it_has_anyway(deck, same, other):
    assert compare(deck(""), deck(same)) == []
    assert loud(deck(""), deck(other))


def test_a_shape_that_shows_the_background_is_not_one_with_no_fill():
    old, new = (patched(drawn(e), FIRST, "</p:sp><p:sp>", '</p:sp><p:sp useBgFill="1">') for e in ("", "<a:noFill/>"))  # fmt: skip
    assert loud(old, new)


def test_an_outline_that_overrode_its_theme_may_not_fall_back_on_it():
    assert loud(themed('<a:ln cmpd="sng"/>'), themed(""))


def test_a_slide_takes_its_fonts_from_a_theme_of_its_own():
    def deck(name):
        fonts = (
            '<a:fontScheme><a:minorFont><a:latin typeface="Cambria"/></a:minorFont></a:fontScheme>'
        )
        own = f"<a:themeOverride {DECLARATIONS}>{fonts}</a:themeOverride>"
        plain = typed(f'<a:rPr><a:latin typeface="{name}"/></a:rPr>')
        return related(plain, "slide1", "themeOverride", own)

    assert compare(deck("+mn-lt"), deck("Cambria")) == []
    assert loud(deck("+mn-lt"), deck("Arial"))


def test_a_size_moved_to_the_defaults_that_office_ignores_is_lost():
    ignored = '</a:bodyPr><a:lstStyle><a:defPPr><a:defRPr sz="900"/></a:defPPr></a:lstStyle>'

    def deck(properties):
        return alone(box(paragraph(run("Words", properties))).replace("</a:bodyPr>", ignored))

    assert loud(deck('<a:rPr sz="900"/>'), deck(""))


def commented(author=0, first=1, second=2, parent=1, names=("Counsel", "Finance")):
    thread = f'<p:extLst><p:ext uri="t"><p14:parentCm authorId="{author}" idx="{parent}"/></p:ext></p:extLst>'
    deck = alone(comments=("Why?", "When?", "Now"))
    for idx, more in ((first, ""), (second, ""), (9, thread)):
        opening = f'<p:cm idx="{idx}" authorId="{author}">{more}'
        deck = patched(deck, "ppt/comments1.xml", '<p:cm authorId="0">', opening)
    people = "".join(f'<p:cmAuthor id="{author + n}" name="{x}"/>' for n, x in enumerate(names))
    listing = f"<p:cmAuthorLst {DECLARATIONS}>{people}</p:cmAuthorLst>"
    return related(deck, "presentation", "commentAuthors", listing)


def test_comments_and_their_authors_may_be_renumbered():
    assert compare(commented(), commented(author=4, first=7, second=1, parent=7)) == []


@pytest.mark.parametrize(
    "change",
    [{"parent": 2}, {"parent": 5}, {"second": 1}, {"names": ("Finance", "Counsel")}],
    ids=["another parent", "no parent", "one number twice", "another author"],
)
def test_renumbering_may_not_change_who_said_what_to_whom(change):
    assert loud(commented(), commented(**change))


def test_a_shape_with_its_own_drawn_geometry_does_not_have_its_layouts_text_area():
    def overflows(look):
        deck = patched(on_layout(look), FIRST, paragraph("Words"), paragraph("Words") * 4)
        deck = patched(deck, "ppt/layout1.xml", f'cy="{120 * POINT}"', f'cy="{110 * POINT}"')
        return "PPT001" in {each.code for each in check(deck)}

    assert overflows("")
    assert not overflows("<a:custGeom><a:pathLst/></a:custGeom>")


def test_letter_spacing_in_points_is_measured_in_points():
    spaced = paragraph(run("Some words to be set here", '<a:rPr spc="2pt"/>'))
    assert "PPT001" not in {each.code for each in check(alone(box(spaced)))}


def upside_down(text, y=300, height=100):
    deck = alone(group(box(text, at=frame(height=height), fit="<a:spAutoFit/>")))
    grown = frame(y=y, height=height).replace("<a:xfrm>", '<a:xfrm rot="10800000">')[:-9]
    deck = patched(deck, FIRST, frame()[:-9] + "<a:chOff", grown + "<a:chOff")
    old = f'<a:chExt cx="{300 * POINT}" cy="{100 * POINT}"'
    return patched(deck, FIRST, old, f'<a:chExt cx="{300 * POINT}" cy="{height * POINT}"')


@pytest.mark.parametrize(("y", "expected"), [(280, "safe"), (300, "damaged FID032")])
def test_a_turned_group_grows_in_its_own_direction(y, expected):
    edit = {"replace": {"find": "Old", "with": "New"}}
    assert verdict(upside_down("Old"), upside_down("New", y, 120), edit) == expected


def in_document(content):
    holder = f'<a:graphic xmlns:a="{OPEN}drawingml/2006/main"><a:graphicData uri="x">{content}</a:graphicData></a:graphic>'
    return patched(docx(p("<r><drawing>@</drawing></r>")), "word/document.xml", "@", holder)


IN_DOCUMENTS = {
    "a default": ("<a:reflection/>", '<a:reflection stA="100%"/>', '<a:reflection stA="50%"/>'),
    "a measure": ('<a:off x="914400" y="0"/>', '<a:off x="1in" y="0"/>', '<a:off x="2in" y="0"/>'),
    "an empty list": (OVAL, OVAL.replace("/>", "><a:avLst/></a:prstGeom>"), '<a:prstGeom prst="rect"/>'),
}  # fmt: skip


@pytest.mark.parametrize(("one", "same", "other"), **cases(IN_DOCUMENTS))
def test_a_drawing_in_a_word_document_is_read_as_one_in_a_deck_is(one, same, other):
    assert compare(in_document(one), in_document(same)) == []
    assert loud(in_document(one), in_document(other))
