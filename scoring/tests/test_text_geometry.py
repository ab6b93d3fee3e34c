"""Where shapes lie and how much room their text has, in cases that can be worked out by hand."""

import math

import pytest
from deck_verdicts import cases
from tiny_pptx import POINT, box, cell, frame, paragraph, pptx, run, slide, table

from unscathed_scoring.checker import check, compare
from unscathed_scoring.deck.model import Deck
from unscathed_scoring.drawing.values import points
from unscathed_scoring.textfit.bodies import Case
from unscathed_scoring.textfit.placed import shapes_of, shrink_to_fit

FLUSH = 'lIns="0" rIns="0" tIns="0" bIns="0"'
UNWRAPPED = f'{FLUSH} wrap="none"'
GROWS = "<a:spAutoFit/>"


def typed(text, size=10, more=""):
    """At 10 pt a character is 6 pt wide, and a line is 12 pt tall."""
    return run(text, f'<a:rPr sz="{size * 100}" {more}><a:latin typeface="Courier New"/></a:rPr>')


def line(text="a", attributes="", content=""):
    text = text if text.startswith("<") else typed(text)
    return paragraph(text, properties=f"<a:pPr {attributes}>{content}</a:pPr>")


def shape(*lines, at=(100, 100, 200, 100), turn=0, frame_is=FLUSH, drawn="", style="", **rest):
    place = frame(*at).replace("<a:xfrm>", f'<a:xfrm rot="{turn * 60000}">')
    xml = box(*(lines or [line()]), at=place + drawn, **rest)
    return xml.replace("<a:bodyPr>", f"<a:bodyPr {frame_is}>").replace(
        "<p:txBody>", f"{style}<p:txBody>"
    )


def deck(*shapes):
    return pptx(slide("", *shapes))


def placed(xml):
    return shapes_of(Deck.open(deck(xml)).slides[0].part)[-1]


def layout(xml):
    return placed(xml).fit.at(Case.MEASURED)


def said(*shapes):
    return [(each.code, each.message) for each in check(deck(*shapes)) if each.code[:3] == "PPT"]


def grouped(member, attributes="", outer=(100, 100, 200, 100), inner=(0, 0, 100, 100)):
    members = frame(*inner).replace("a:off", "a:chOff").replace("a:ext", "a:chExt")[8:]
    transform = frame(*outer).replace("<a:xfrm>", f"<a:xfrm {attributes}>")[:-9] + members
    return f"<p:grpSp><p:nvGrpSpPr/><p:grpSpPr>{transform}</p:grpSpPr>{member}</p:grpSp>"


MEMBER = {"at": (0, 0, 20, 10)}
HALF_DIAGONAL = 15 * math.sqrt(0.5)
BOUNDS = {
    "as it is": (shape(), (100, 100, 300, 200)),
    "on its side": (shape(turn=90), (150, 50, 250, 250)),
    "slanted": (shape(at=(0, 0, 20, 10), turn=135), (10 - HALF_DIAGONAL, 5 - HALF_DIAGONAL, 10 + HALF_DIAGONAL, 5 + HALF_DIAGONAL)),
    "stretched by a group": (grouped(shape(**MEMBER)), (100, 100, 140, 110)),
    "stretched downwards": (grouped(shape(**MEMBER), outer=(100, 100, 100, 300)), (100, 100, 120, 130)),
    "mirrored": (grouped(shape(**MEMBER), 'flipH="1"'), (260, 100, 300, 110)),
    "upside down": (grouped(shape(**MEMBER), 'flipV="true"'), (100, 190, 140, 200)),
    "in a group that is turned": (grouped(shape(**MEMBER), 'rot="5400000"'), (240, 50, 250, 90)),
    "on its side in a group": (grouped(shape(**MEMBER, turn=90)), (110, 95, 130, 115)),
    "on its side in a mirror": (grouped(shape(**MEMBER, turn=90), 'flipH="1"'), (270, 95, 290, 115)),
    "turned back by a mirror": (grouped(shape(at=(40, 45, 20, 10), turn=45), 'rot="2700000" flipH="1"', outer=(0, 0, 100, 100)), (40, 45, 60, 55)),
    "in a group with no size of its own": (grouped(shape(**MEMBER), inner=(0, 0, 0, 0)), (200, 150, 220, 160)),
    "in two groups": (grouped(grouped(shape(**MEMBER), outer=(10, 10, 100, 100))), (120, 110, 160, 120)),
    "a table, whatever its frame says": (table(["a", "b", "c"], height=40), (40, 100, 490, 140)),
    "grown downwards": (shape(*[line()] * 10, fit=GROWS), (100, 100, 300, 220)),
    "grown upwards": (shape(*[line()] * 10, fit=GROWS, frame_is=f'{FLUSH} anchor="b"'), (100, 80, 300, 200)),
    "grown both ways": (shape(*[line()] * 10, fit=GROWS, frame_is=f'{FLUSH} anchor="ctr"'), (100, 90, 300, 210)),
    "grown to the right": (shape(line("a" * 40), fit=GROWS, frame_is=UNWRAPPED), (100, 100, 340, 200)),
    "grown to the left": (shape(line("a" * 40, 'algn="r"'), fit=GROWS, frame_is=UNWRAPPED), (60, 100, 300, 200)),
    "grown to both sides": (shape(line("a" * 40, 'algn="ctr"'), fit=GROWS, frame_is=UNWRAPPED), (80, 100, 320, 200)),
}  # fmt: skip


@pytest.mark.parametrize(("xml", "bounds"), **cases(BOUNDS))
def test_a_shape_lies_where_its_groups_and_its_text_put_it(xml, bounds):
    assert placed(xml).bounds(Case.MEASURED) == pytest.approx(bounds, abs=0.01)


def outlined(name, **handles):
    guides = "".join(f'<a:gd name="{key}" fmla="val {value}"/>' for key, value in handles.items())
    return f'<a:prstGeom prst="{name}"><a:avLst>{guides}</a:avLst></a:prstGeom>'


# For a box of 200 by 100 points (ECMA-376 Part 1, presetShapeDefinitions.xml).
AREAS = {
    "rect": ({}, 200, 100),
    "ellipse": ({}, 141.42, 70.71),
    "diamond": ({}, 100, 50),
    "flowChartDocument": ({}, 200, 80.19),
    "flowChartTerminator": ({}, 181.15, 70.71),
    "flowChartPredefinedProcess": ({}, 150, 100),
    "flowChartInputOutput": ({}, 120, 100),
    "flowChartMagneticDisk": ({}, 200, 50),
    "flowChartAlternateProcess": ({}, 190.24, 90.24),
    "roundRect": ({}, 190.24, 90.24),
    "roundRect, as round as can be": ({"adj": 90000}, 170.71, 70.71),
    "roundRect, less than square": ({"adj": -5000}, 200, 100),
    "wedgeRoundRectCallout": ({"adj3": 50000}, 170.71, 70.71),
    "homePlate": ({}, 175, 100),
    "homePlate, all point": ({"adj": 900000}, 100, 100),
    "can": ({}, 200, 62.5),
    "can, all lid": ({"adj": 90000}, 200, 25),
    "chevron": ({}, 100, 100),
    "chevron, all point": ({"adj": 100000}, 200, 100),
    "leftArrow": ({}, 175, 50),
    "rightArrow": ({"adj1": 200000, "adj2": 20000}, 180, 100),
    "upArrow": ({}, 100, 75),
    "downArrow": ({"adj2": 900000}, 100, 50),
}


@pytest.mark.parametrize("name", AREAS)
def test_a_preset_shape_leaves_text_the_area_that_the_standard_gives(name):
    handles, width, height = AREAS[name]
    down, across, _ = layout(
        shape(frame_is=UNWRAPPED, drawn=outlined(name.split(",")[0], **handles))
    )
    assert (across.room, down.room) == pytest.approx((width, height), abs=0.01)


INSETS = " ".join(f'{side}Ins="{n * POINT}"' for side, n in zip("lrtb", (1, 2, 4, 8), strict=True))
ROOMS = {
    "the usual insets": (shape(frame_is='wrap="none"'), 185.6, 92.8),
    "its own insets": (shape(frame_is=f'{INSETS} wrap="none"'), 197, 88),
    **{way: (shape(frame_is=f'{UNWRAPPED} vert="{way}"'), 100, 200) for way in ("vert", "eaVert", "mongolianVert")},
    "text turned by a quarter": (shape(frame_is=f'{UNWRAPPED} rot="-5400000"'), 100, 200),
    "text turned by a half": (shape(frame_is=f'{UNWRAPPED} rot="10800000"'), 200, 100),
    "vertical text turned back": (shape(frame_is=f'{UNWRAPPED} vert="vert" rot="5400000"'), 200, 100),
    **{f"upright text at {turn}": (shape(frame_is=f'{UNWRAPPED} upright="1"', turn=turn), *room) for turn, room in {44: (200, 100), 45: (100, 200), 134: (100, 200), 135: (200, 100), 225: (100, 200)}.items()},
}  # fmt: skip


@pytest.mark.parametrize(("xml", "along", "across"), **cases(ROOMS))
def test_insets_and_direction_decide_the_room(xml, along, across):
    found = layout(xml)
    assert (found.across.room, found.down.room) == pytest.approx((along, across))


def stop(at, kind="l"):
    return f'<a:tabLst><a:tab pos="{at * POINT}" algn="{kind}"/></a:tabLst>'


def margins(left, indent=0):
    return f'marL="{left * POINT}" indent="{indent * POINT}"'


WIDTHS = {
    "a margin": (line("a", margins(20)), 26),
    "a margin on the right": (line("a", f'marR="{20 * POINT}"'), 26),
    "an indent": (line("a", margins(20, 5)), 31),
    "an indent past the edge": (line("a", margins(20, -50)), 6),
    "a bullet that hangs": (line("a", margins(20, -20), '<a:buChar char="-"/>'), 26),
    "a bullet that does not": (line("a", "", '<a:buChar char="-"/>'), 12),
    "a number": (line("a", "", '<a:buAutoNum type="arabicPeriod"/>'), 18),
    "no bullet": (line("a", "", "<a:buNone/>"), 6),
    "a tab stop": (line("a\tb", "", stop(30)), 36),
    "one that text ends at": (line("a\tb", "", stop(30, "r")), 12),
    "one that is already passed": (line("aaaaaa\tb", "", stop(30)), 78),
    "a tab to the margin": (line("a\tb", margins(20, -20)), 26),
    "tabs of another size": (line("a\t\tb", f'defTabSz="{10 * POINT}"'), 26),
    "spaces at the end": (line("a   "), 6),
    "a superscript": (line(typed("aaa", more='baseline="30000"')), 12),
    "small capitals": (line(typed("Aaaaaa", more='cap="small"')), 30),
    "spaced letters": (line(typed("aaa", more='spc="200"')), 24),
    "letters squeezed to nothing": (line(typed("a") + typed("aaa", more='spc="-900"')), 6),
    "full-width letters": (line("a日本"), 26),
    "the longer of two lines": (line(typed("aaa") + "<a:br/>" + typed("a")), 18),
}


@pytest.mark.parametrize(("text", "width"), **cases(WIDTHS))
def test_a_line_is_as_wide_as_all_that_is_on_it(text, width):
    assert layout(shape(text, frame_is=UNWRAPPED)).across.needed == pytest.approx(width, abs=0.01)


def spaced(name, share):
    return line("a", "", f'<a:{name}><a:spcPct val="{share}%"/></a:{name}>')


BLANK = '<a:p><a:endParaRPr sz="2000"/></a:p>'
HEIGHTS = {
    "space before, as a share": (shape(line(), spaced("spcBef", 50)), 30),
    "space after, as a share": (shape(spaced("spcAft", 50), line(typed("a", 20))), 42),
    "an empty line between": (shape(line(), BLANK, line()), 48),
    "a break at the end of a paragraph": (shape(line(typed("a") + '<a:br/><a:endParaRPr sz="2000"/>'), line()), 48),
    "a table with no properties": (table([cell(line())]).replace('<a:tblPr firstRow="1"/>', ""), 30),
    "an empty line above": (shape(BLANK, line(), BLANK, BLANK), 36),
    "one below text at the bottom": (shape(BLANK, BLANK, line(), BLANK, frame_is=f'{FLUSH} anchor="b"'), 36),
    "one too many below centred text": (shape(BLANK, line(), BLANK, BLANK, frame_is=f'{FLUSH} anchor="ctr"'), 36),
    "columns with a gap": (shape(line("a" * 10 + " " + "a" * 4), frame_is=f'{FLUSH} numCol="2" spcCol="{40 * POINT}"'), 12),
    "columns with none": (shape(line("a" * 10 + " " + "a" * 4), frame_is=f'{FLUSH} numCol="2"'), 6),
    "a margin on the right": (shape(line("aaaaa aaaaa", f'marR="{140 * POINT}"')), 24),
    "a cut in stated spacing": (shape(spaced("lnSpc", 150), fit='<a:normAutofit lnSpcReduction="20000"/>'), 15.6),
    "a scale above the whole": (shape(fit='<a:normAutofit fontScale="200000"/>'), 12),
    "type with no size": (shape(paragraph("a")), 21.6),
    "a cell's own sides": (table([cell(line("aaaaa aaaaa"), f'<a:tcPr marL="{45 * POINT}" marR="{45 * POINT}"/>')]), 31.2),
    "a cell whose text is vertical": (table([cell(line("a" * 99), '<a:tcPr vert="vert"/>')]), 30),
    "a cell over two rows": (table([cell(line() * 6).replace("<a:tc>", '<a:tc rowSpan="2">'), cell(line() * 5)], [cell(line() * 9).replace("<a:tc>", '<a:tc vMerge="1">'), cell(line())]), 97.2),
    "a cell's own margins": (table([cell(line(), f'<a:tcPr marT="{20 * POINT}" marB="{10 * POINT}"/>')]), 42),
}  # fmt: skip


@pytest.mark.parametrize(("xml", "height"), **cases(HEIGHTS))
def test_text_is_as_tall_as_what_shows_of_it(xml, height):
    assert layout(xml).down.needed == pytest.approx(height)


@pytest.mark.parametrize(
    "xml",
    [
        shape(frame_is='vert="wordArtVert"'),
        shape(frame_is='vert="wordArtVertRtl"'),
        shape(fit='<a:prstTxWarp prst="textArchUp"/>'),
        shape(line("  ")),
    ],
)
def test_word_art_and_blank_text_are_not_measured(xml):
    assert placed(xml).fit is None
    assert placed(shape(fit='<a:prstTxWarp prst="textNoShape"/>')).fit is not None


def themed(fill, outline):
    return f'<p:style><a:lnRef idx="{outline}"/><a:fillRef idx="{fill}"/></p:style>'


@pytest.mark.parametrize(
    ("looks", "code"),
    [
        ({"style": themed(0, 0)}, "PPT002"),
        ({"style": themed(1, 0)}, "PPT001"),
        ({"style": themed(0, 1)}, "PPT001"),
        ({"style": themed(1, 1), "drawn": "<a:noFill/><a:ln><a:noFill/></a:ln>"}, "PPT002"),
        ({"drawn": "<a:ln><a:solidFill/></a:ln>"}, "PPT001"),
    ],
)
def test_a_box_that_follows_its_text_overflows_only_if_it_is_drawn(looks, code):
    assert [each for each, _ in said(shape(*[line()] * 10, fit=GROWS, **looks))] == [code]


@pytest.mark.parametrize("step", [100, 92.5, 85, 77.5, 70, 62.5, 55, 47.5, 40, 32.5, 25])
def test_text_is_shrunk_by_powerpoints_steps(step):
    found = placed(shape(line(typed("a", 100)), at=(0, 0, 200, math.ceil(1.2 * step) + 1)))
    assert shrink_to_fit(found.part, found.element) == step * 1000


@pytest.mark.parametrize(
    "length", ["914400", "72pt", "1in", "6pc", "6pi", "2.54cm", "25.4mm", " +914400 "]
)
def test_an_inch_may_be_written_in_any_unit(length):
    assert points(length) == pytest.approx(72, abs=1e-6)


WORDS = {
    "reaches 4 pt past the left edge of the slide": [shape(at=(-4, 100, 200, 100))],
    "reaches 4 pt past the top edge of the slide": [shape(at=(100, -4, 200, 100))],
    "reaches 150 pt past the right edge of the slide": [shape(at=(670, 100, 200, 100))],
    "reaches 4 pt past the bottom edge of the slide": [shape(at=(100, 444, 200, 100))],
    "lies wholly outside the slide, past its left edge": [shape(at=(-200, 100, 200, 300))],
    "lies wholly outside the slide, past its bottom edge": [shape(at=(100, 540, 200, 100))],
    "20 pt past the bottom edge of the slide, once it has grown to hold its text": [shape(*[line()] * 10, at=(100, 440, 200, 100), fit=GROWS)],
    "has to grow: its 10 lines need a height of at least 120 pt where there is room for 100 pt": [shape(*[line()] * 10, fit=GROWS)],
    "may overflow: its 8 lines need a height of up to 96 pt where there is room for 100 pt": [shape(*[line()] * 8)],
    "does not wrap, and its line needs a width of 240 pt where there is room for 200 pt": [shape(line("a" * 40), frame_is=UNWRAPPED)],
    "overlaps the shape “Other” over 25% of the smaller": [shape(), shape(at=(250, 150, 100, 100), name="Other")],
    "overlaps the table “Table” over 100% of the smaller": [shape(at=(0, 100, 400, 200)), table(["a"])],
    "an unnamed shape on slide 1 reaches": [shape(at=(-9, 100, 200, 100)).replace('name="Box"', "")],
    "the fit of 1 shape is an estimate: “Papyrus”": [shape().replace("Courier New", "Papyrus")],
    "the fit of 2 shapes is an estimate": [shape(at=(x, 100, 99, 99)).replace("Courier New", "Papyrus") for x in (0, 200)],
}  # fmt: skip


@pytest.mark.parametrize("words", WORDS)
def test_a_finding_says_how_far_and_which_way(words):
    found = said(*WORDS[words])
    assert any(words in message for _, message in found), found


HARMLESS = {
    "three points past an edge": [shape(at=(-3, 100, 200, 100))],
    "a tenth of an overlap": [shape(), shape(at=(280, 100, 200, 100))],
    "one above the other": [shape(), shape(at=(100, 200, 200, 100))],
    "over a shape with no text": [shape(), shape(line(" "))],
    "over a slanted shape": [shape(), shape(turn=30)],
    "in a hidden group": [grouped(shape(at=(900, 0, 20, 10))).replace("<p:nvGrpSpPr/>", '<p:nvGrpSpPr><p:cNvPr id="9" name="" hidden="1"/></p:nvGrpSpPr>')],
}  # fmt: skip


@pytest.mark.parametrize("name", HARMLESS)
def test_what_only_comes_close_gets_no_finding(name):
    assert said(*HARMLESS[name]) == []


def unwrapped(letters):
    return [shape(line("a" * letters), frame_is=UNWRAPPED)]


def moved(x):
    return [shape(at=(x, 100, 200, 100))]


def beside(x, text):
    return [shape(line(text)), shape(line("b"), at=(x, 100, 200, 100), name="Other")]


EDITS = {
    "a line made too wide": (unwrapped(30), unwrapped(40), ["PPT003"]),
    "a wide line made a little wider": (unwrapped(40), unwrapped(49), ["PPT002"]),
    "a wide line made much wider": (unwrapped(40), unwrapped(52), ["PPT003"]),
    "moved off the slide": (moved(-3), moved(-4), ["PPT004"]),
    "moved a little further off": (moved(-10), moved(-46), []),
    "moved much further off": (moved(-10), moved(-47), ["PPT004"]),
    "moved over another": (beside(400, "a"), beside(200, "a"), ["PPT006"]),
    "reworded under another": (beside(200, "a"), beside(200, "c"), []),
}


@pytest.mark.parametrize(("before", "after", "codes"), **cases(EDITS))
def test_an_edit_is_charged_only_with_what_it_made_clearly_worse(before, after, codes):
    found = compare(deck(*before), deck(*after))
    assert [each.code for each in found if each.code[:3] == "PPT"] == codes


def test_pairs_are_kerned_from_the_size_that_the_run_names_or_else_always():
    def width(more):
        text = typed("AVATAR", more=more).replace("Courier New", "Arial")
        return layout(shape(line(text), frame_is=UNWRAPPED)).across.needed

    assert width("") == width('kern="1000"') < width('kern="1001"') == width('kern="0"')
