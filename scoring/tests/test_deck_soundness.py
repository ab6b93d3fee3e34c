"""The faults that show in a deck by itself."""

import subprocess
import sys

import pytest
from tiny_docx import docx
from tiny_pptx import (
    CHART,
    Chart,
    animation,
    body,
    box,
    cell,
    connector,
    jump,
    paragraph,
    patched,
    pptx,
    run,
    slide,
    table,
)

from unscathed_scoring.checker import check, compare
from unscathed_scoring.soundness.deck import rules

MAIN, FIRST = "ppt/presentation.xml", "ppt/slide1.xml"
AIMS, RISKS = (
    slide("Aims", body("Grow"), notes="Slowly"),
    slide("Risks", body("Delay"), notes="Few"),
)
SOUND = pptx(AIMS, RISKS)
SECOND = '<p:sldId id="257" r:id="slide2"/>'


def holding(*shapes, **rest):
    return pptx(AIMS._replace(shapes=shapes, **rest), RISKS)


BROKEN = {
    "DCK001 a repeated slide id": patched(SOUND, MAIN, '"257"', '"256"'),
    "DCK001 a slide id out of range": patched(SOUND, MAIN, '"257"', '"2"'),
    "DCK001 a layout with its master's id": patched(SOUND, "ppt/master.xml", str(2**31 + 1), str(2**31)),
    "DCK001 a slide listed twice": patched(SOUND, MAIN, SECOND, SECOND + SECOND.replace("257", "258")),
    "DCK002 a slide off the list": patched(SOUND, MAIN, SECOND, ""),
    "DCK002,DCK003 and in a custom show": patched(pptx(AIMS, RISKS, show=["Risks"]), MAIN, SECOND, ""),
    "DCK002,DCK003 and linked to": patched(holding(body(paragraph(run("Go", jump("Risks"))))), MAIN, SECOND, ""),
    "DCK004 an unlisted layout": patched(SOUND, "ppt/master.xml", f'<p:sldLayoutId id="{2**31 + 1}" r:id="layout1"/>', ""),
    "DCK005 shared notes": patched(SOUND, "ppt/_rels/slide2.xml.rels", "notes2", "notes1"),
    "DCK005 notes that name another slide": patched(SOUND, "ppt/_rels/notes2.xml.rels", "slide2", "slide1"),
    "DCK006 an animation of nothing": holding(body("Grow"), after=animation("Gone", 0)),
    "DCK006,DCK008 an animation of two shapes": holding(box("a"), box(""), after=animation("Box", 0)),
    "DCK007 an animation past the last paragraph": holding(body("Grow"), after=animation("Body 1", 1)),
    "DCK007 a loose connector": holding(connector("Gone")),
    "DCK009 a section with a slide that is gone": pptx(AIMS, sections={"A": ["Aims", "Gone"]}),
    "DCK010 a slide in no section": pptx(AIMS, RISKS, sections={"A": ["Aims"]}),
    "DCK011 text after the end": holding(body(paragraph("<a:endParaRPr/>", "Grow"))),
    "DCK012 a short row": holding(table(("a", "b"), ("c",))),
    "DCK012 a merge past the last row": holding(table((cell("a").replace("<a:tc>", '<a:tc rowSpan="2">'),))),
    "DCK013 an adjusted rectangle": holding(box("a").replace("</p:spPr>", '<a:prstGeom prst="rect"><a:avLst><a:gd name="adj"/></a:avLst></a:prstGeom></p:spPr>')),
    "MOD001 a run in a run": holding(body(paragraph(f"<a:r>{run('a')}<a:t/></a:r>"))),
    "MOD002 properties after the text": holding(body(paragraph("a", "<a:pPr/>"))),
    "MOD003 a body with no paragraph": holding(body()),
    "MOD004 a fraction of a unit": patched(holding(box("a")), FIRST, 'x="5080000"', 'x="5080000.5"'),
    "MOD004 a size in points": holding(body(paragraph(run("a", '<a:rPr sz="18"/>')))),
    "MOD005 loose text": holding(body("<a:p>Grow</a:p>")),
    "MOD006 a font before a colour": holding(body(paragraph(run("a", '<a:rPr><a:latin typeface="Arial"/><a:noFill/></a:rPr>')))),
    "REL001 a link to nothing": holding(body(paragraph(run("a", '<a:rPr><a:hlinkClick r:id="x"/></a:rPr>')))),
    "CPY003 a stale chart": holding(CHART, chart=Chart(cells=(4, 8))),
}  # fmt: skip


def codes(findings):
    return {each.code for each in findings if not each.code.startswith(("PPT", "FID"))}


def expected(name):
    return set(name.split()[0].split(","))


@pytest.mark.parametrize("name", BROKEN)
def test_each_fault_gets_its_code_and_is_new_only_against_a_deck_without_it(name):
    assert codes(check(BROKEN[name])) == expected(name)
    assert codes(compare(SOUND, BROKEN[name])) == expected(name)
    assert codes(compare(BROKEN[name], patched(BROKEN[name], FIRST, "Aims", "Goals"))) == set()


def drawn(look):
    return holding(box("a").replace("</p:spPr>", f"{look}</p:spPr>"))


def set_out(properties):
    return holding(body(paragraph("a", properties=properties)))


def filled(colour):
    return drawn(f"<a:solidFill>{colour}</a:solidFill>")


def swapped(old, new, part=FIRST):
    return lambda value: patched(holding(box("a"), table(["b"])), part, old, new.format(value))


# How to write a value, with the last that the standard allows and the first that it does not.
BOUNDS = {
    "MOD004 a shape": (lambda v: drawn(f'<a:prstGeom prst="{v}"/>'), "ellipse", "oval"),
    "MOD004 a line's width": (lambda v: drawn(f'<a:ln w="{v}"/>'), 20116800, 20116801),
    "MOD004 a theme's colour": (lambda v: filled(f'<a:schemeClr val="{v}"/>'), "accent6", "accent7"),
    "MOD004 opacity": (lambda v: filled(f'<a:schemeClr val="tx1"><a:alpha val="{v}"/></a:schemeClr>'), "100%", 100001),
    "MOD004 a margin": (lambda v: set_out(f'<a:pPr marL="{v}"/>'), 51206400, 51206401),
    "MOD004 an indent": (lambda v: set_out(f'<a:pPr indent="{v}"/>'), -51206400, "-1in"),
    "MOD004 spacing": (lambda v: set_out(f'<a:pPr><a:spcBef><a:spcPts val="{v}"/></a:spcBef></a:pPr>'), 600, "600.0"),
    "MOD004 a bullet's size": (lambda v: set_out(f'<a:pPr><a:buSzPct val="{v}"/></a:pPr>'), 25000, 80),
    "MOD004 numbering": (lambda v: set_out(f'<a:pPr><a:buAutoNum type="{v}"/></a:pPr>'), "arabicPeriod", "decimal"),
    "MOD004 a paragraph's size": (lambda v: set_out(f'<a:pPr><a:defRPr sz="{v}"/></a:pPr>'), "+0100", 99),
    "MOD004 a scale": (lambda v: holding(body("a", fit=f'<a:normAutofit fontScale="{v}"/>')), 1000, 90),
    "MOD004 a level": (lambda v: set_out(f'<a:pPr lvl="{v}"/>'), "08", 9),
    "MOD004 an anchor": (swapped("<a:bodyPr", '<a:bodyPr anchor="{}"'), "ctr", "middle"),
    "MOD004 an inset": (swapped("<a:bodyPr", '<a:bodyPr lIns="{}"'), "0.1in", "0.1"),
    "MOD004 an angle": (swapped("<a:xfrm", '<a:xfrm rot="{}"'), -60000, "22.5"),
    "MOD004 a place": (swapped('x="5080000"', 'x="{}"'), 27273042316900, 27273042316901),
    "MOD004 a placeholder": (swapped('type="title"', 'type="{}"'), "subTitle", "subtitle"),
    "MOD004 a merge": (swapped("<a:tc>", '<a:tc hMerge="{}">'), "false", "False"),
    "MOD004 the slides' size": (swapped('cx="9144000"', 'cx="{}"', MAIN), 914400, 720),
    "MOD003 half a place": (swapped(' x="5080000"', "{}"), ' x="0"', ""),
    "MOD003 a colour with no value": (lambda v: filled(f"<a:srgbClr {v}/>"), 'val="000000"', ""),
    "MOD003 a bullet with no character": (lambda v: set_out(f"<a:pPr><a:buChar {v}/></a:pPr>"), 'char=""', ""),
    "MOD003 spacing with no amount": (lambda v: set_out(f"<a:pPr><a:lnSpc>{v}</a:lnSpc></a:pPr>"), '<a:spcPct val="0"/>', ""),
    "MOD003 a table's identity": (swapped("<p:cNvGraphicFramePr/>", "{}"), "<p:cNvGraphicFramePr/>", ""),
    "MOD003 an emptied timeline": (lambda v: holding(after=f"<p:timing>{v}</p:timing>"), "", "<p:tnLst/>"),
    "MOD003 a master's colours": (swapped("<p:clrMap ", "{}", "ppt/master.xml"), "<p:clrMap ", "<p14:clrMap "),
    "MOD002 a layout's order": (swapped("</p:cSld>", "</p:cSld>{}", "ppt/layout1.xml"), "<p:transition/><p:hf/>", "<p:hf/><p:transition/>"),
    "MOD006 a line's order": (lambda v: drawn(f"<a:ln>{v}</a:ln>"), "<a:noFill/><a:tailEnd/>", "<a:tailEnd/><a:noFill/>"),
    "MOD006 two colours": (lambda v: filled('<a:schemeClr val="tx1"/>' * v), 1, 2),
}  # fmt: skip


@pytest.mark.parametrize("name", BOUNDS)
def test_markup_is_faulted_just_past_what_the_standard_allows(name):
    deck, allowed, faulty = BOUNDS[name]
    assert codes(check(deck(allowed))) == set()
    assert codes(check(deck(faulty))) == expected(name)


@pytest.mark.parametrize(
    "deck",
    [
        holding(box("a"), after=animation("Box", 0).replace('<p:txEl><p:pRg st="0" end="0"/></p:txEl>', "<p:bg/>")),
        holding(table(["a"]).replace("<a:tbl>", '<p14:extLst><a:ext uri="model"/></p14:extLst><a:tbl>')),
    ],
    ids=["an animated background", "an extension of an extension"],
)  # fmt: skip
def test_an_element_is_not_held_to_the_model_of_its_namesake(deck):
    assert codes(check(deck)) == set()


def test_every_rule_of_decks_has_an_example():
    defined = {each.code for each in vars(rules).values() if isinstance(each, type(rules.SHARED))}
    assert defined <= set().union(*map(expected, BROKEN))


def test_a_sound_deck_has_no_fault():
    assert codes(check(SOUND)) == set()


def test_a_copy_of_a_slide_is_not_blamed_for_the_faults_of_its_original():
    flawed = slide("Aims", box(paragraph("Grow", "<a:pPr/>")))
    assert codes(compare(pptx(flawed), pptx(flawed, flawed._replace(title="Goals")))) == set()


def test_a_message_names_the_slide_and_the_shape():
    [finding] = [f for f in check(BROKEN["DCK011 text after the end"]) if f.code == "DCK011"]
    assert "“Grow”" in finding.message
    assert finding.message.endswith("(in the shape “Body 1” on slide 1 (“Aims”))")


def test_a_deck_whose_main_part_is_cut_short_is_not_passed():
    assert "XML001" in codes(check(patched(SOUND, MAIN, "</p:presentation>", "")))


@pytest.mark.parametrize(
    ("data", "foreign"), [(docx(), "deck.model"), (SOUND, "word.document")], ids=["docx", "pptx"]
)
def test_checking_one_kind_of_file_does_not_load_the_model_of_the_other(data, foreign):
    script = (
        "import sys; from unscathed_scoring.checker import check; check(sys.stdin.buffer.read());"
        f"sys.exit('unscathed_scoring.{foreign}' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], input=data, check=False).returncode == 0
