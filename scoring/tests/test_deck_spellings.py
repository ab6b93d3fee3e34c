"""Two ways to write one thing in a deck are the same, and a third that is close to them is not."""

import pytest
from deck_verdicts import cases
from tiny_pptx import CHART, Chart, body, box, cell, paragraph, patched, pptx, run, slide, table

from unscathed_scoring.checker import compare

SOURCE = pptx(
    slide("Plan", box(paragraph(run("Words", "<a:rPr />"), properties="<a:pPr />"))),
    slide("Prices", table(("Item", cell("Price", "<a:tcPr />")))),
    slide("Body", body("Words", fit="<a:normAutofit />")),
    slide("Figures", CHART, chart=Chart()),
)
# Where each element's attributes go: the part, and the text that they follow.
PLACES = {
    "run": ("slide1", "<a:rPr"),
    "paragraph": ("slide1", "<a:pPr"),
    "text frame": ("slide3", "<a:bodyPr"),
    "frame": ("slide1", "<a:xfrm"),
    "shape": ("slide1", 'name="Box"'),
    "kind of shape": ("slide1", "<p:cNvSpPr"),
    "placeholder": ("slide3", '<p:ph idx="1"'),
    "title": ("slide3", '<p:ph type="title"'),
    "slide": ("slide1", "<p:sld"),
    "cell": ("slide2", "<a:tc"),
    "cell's look": ("slide2", "<a:tcPr"),
    "table": ("slide2", "<a:tblPr"),
    "shrinking": ("slide3", "<a:normAutofit"),
    "deck": ("presentation", "<p:presentation"),
}


def codes(old, new):
    return {each.code for each in compare(old, new)} - {"FID016"}


def stating(place, attribute, value):
    part, text = PLACES[place]
    return patched(SOURCE, f"ppt/{part}.xml", text, f'{text} {attribute}="{value}"')


def off(place, names):
    return [(place, name, "0", "1") for name in names.split()]


# What each attribute is when it is left out (ECMA-376 Part 1, 19.3 and 21.1), and another value.
DEFAULTS = [
    *off("run", "b i baseline spc noProof normalizeH"),
    ("run", "u", "none", "sng"), ("run", "strike", "noStrike", "sngStrike"), ("run", "cap", "none", "all"), ("run", "sz", "1800", "1900"),
    *off("paragraph", "lvl marL marR indent rtl"), ("paragraph", "algn", "l", "r"),
    *off("text frame", "rtlCol anchorCtr fromWordArt forceAA upright spcFirstLastPara spcCol rot"),
    *(("text frame", side, "91440", "0") for side in ("lIns", "rIns")),
    *(("text frame", side, "45720", "0") for side in ("tIns", "bIns")),
    *(("text frame", way, "overflow", "clip") for way in ("vertOverflow", "horzOverflow")),
    ("text frame", "wrap", "square", "none"), ("text frame", "anchor", "t", "b"), ("text frame", "vert", "horz", "vert"), ("text frame", "numCol", "1", "2"),
    *off("frame", "rot flipH flipV"),
    *off("shape", "hidden"), ("shape", "descr", "", "A box"), ("shape", "title", "", "A box"),
    *off("kind of shape", "txBox"), *off("title", "idx"),
    ("placeholder", "type", "obj", "body"), ("placeholder", "orient", "horz", "vert"), ("placeholder", "sz", "full", "half"),
    *(("slide", name, "1", "0") for name in ("show", "showMasterSp", "showMasterPhAnim")),
    *off("cell", "hMerge vMerge"), ("cell", "gridSpan", "1", "2"), ("cell", "rowSpan", "1", "2"),
    *(("cell's look", side, "91440", "0") for side in ("marL", "marR")),
    *(("cell's look", side, "45720", "0") for side in ("marT", "marB")),
    *off("cell's look", "anchorCtr"), ("cell's look", "anchor", "t", "b"), ("cell's look", "vert", "horz", "vert"), ("cell's look", "horzOverflow", "clip", "overflow"),
    *off("table", "firstCol lastRow lastCol bandRow bandCol"),
    ("shrinking", "fontScale", "100%", "50%"), *off("shrinking", "lnSpcReduction"),
]  # fmt: skip


@pytest.mark.parametrize(("place", "name", "usual", "other"), DEFAULTS)
def test_stating_a_default_is_no_change_and_stating_another_value_is(place, name, usual, other):
    assert codes(SOURCE, stating(place, name, usual)) == set()
    assert codes(SOURCE, stating(place, name, other))


@pytest.mark.parametrize(
    ("place", "name"),
    [
        *(("run", name) for name in ("dirty", "err", "smtClean", "smtId", "altLang", "kumimoji")),
        *(("deck", name) for name in ("conformance", "saveSubsetFonts", "autoCompressPictures", "bookmarkIdSeed")),
    ],
)  # fmt: skip
def test_a_writers_state_is_no_change(place, name):
    assert compare(SOURCE, stating(place, name, "1")) == []


def in_run(content):
    return pptx(slide("Plan", box(paragraph(run("Words", f"<a:rPr>{content}</a:rPr>")))))


def in_paragraph(content):
    return pptx(slide("Plan", box(paragraph("Words", properties=f"<a:pPr>{content}</a:pPr>"))))


def in_text_frame(content):
    return pptx(slide("Plan", box("Words", fit=content)))


def in_extension(content):
    return pptx(slide("Plan", after=f'<p:extLst><p:ext uri="x">{content}</p:ext></p:extLst>'))


def in_chart(content):
    return patched(SOURCE, "ppt/chart4.xml", "<c:externalData", f"{content}<c:externalData")


def spaced(name, unit, value):
    return f'<a:{name}><a:{unit} val="{value}"/></a:{name}>'


def fill(colour):
    return f"<a:solidFill>{colour}</a:solidFill>"


def title(*runs):
    return f"<c:title><c:tx><c:rich>{paragraph(*runs)}</c:rich></c:tx></c:title>"


def literal(kind, value):
    return f'<c:{kind}><c:pt idx="0"><c:v>{value}</c:v></c:pt></c:{kind}>'


def series(*orders):
    return "".join(f'<c:ser><c:order val="{each}"/></c:ser>' for each in orders)


SPELLINGS = {
    "a colour's case": (in_run, fill('<a:srgbClr val="AB00CD"/>'), fill('<a:srgbClr val="ab00cd"/>'), fill('<a:srgbClr val="ab00ce"/>')),
    "a system colour as last seen": (in_run, fill('<a:sysClr val="window"/>'), fill('<a:sysClr val="window" lastClr="FFFFFF"/>'), fill('<a:sysClr val="windowText"/>')),
    **{f"what is known of the {slot} font": (in_run, f'<a:{slot} typeface="Arial"/>', f'<a:{slot} typeface="Arial" panose="02" pitchFamily="34" charset="0"/>', '<a:latin typeface="Cambria"/>') for slot in ("latin", "ea", "cs", "sym")},
    **{f"a {slot} font with no name": (in_run, "", f'<a:{slot} typeface=""/>', '<a:latin typeface="Cambria"/>') for slot in ("latin", "ea", "cs", "sym")},
    "what is known of a bullet's font": (in_paragraph, '<a:buFont typeface="Arial"/>', '<a:buFont typeface="Arial" charset="0"/>', '<a:buFont typeface="Cambria"/>'),
    "no outline": (in_run, "", "<a:ln><a:noFill/></a:ln><a:effectLst/><a:uLnTx/><a:uFillTx/>", '<a:ln w="9"><a:noFill/></a:ln>'),
    "a link to nowhere": (in_run, "", '<a:hlinkClick r:id="" action="ppaction://noaction"/>', '<a:hlinkClick r:id="" action="ppaction://hlinkshowjump?jump=nextslide"/>'),
    "single spacing": (in_paragraph, "", spaced("lnSpc", "spcPct", 100000), spaced("lnSpc", "spcPct", 90000)),
    **{f"no {name} in {unit}": (in_paragraph, "", spaced(name, unit, 0), spaced(name, unit, 100)) for name in ("spcBef", "spcAft") for unit in ("spcPts", "spcPct")},
    "no bullet": (in_paragraph, "", "<a:buClrTx/><a:buSzTx/><a:buFontTx/><a:buNone/><a:tabLst/>", '<a:buChar char="-"/>'),
    "counting from one": (in_paragraph, '<a:buAutoNum type="arabicPlain"/>', '<a:buAutoNum type="arabicPlain" startAt="1"/>', '<a:buAutoNum type="arabicPlain" startAt="2"/>'),
    "straight text": (in_text_frame, "", '<a:prstTxWarp prst="textNoShape"><a:avLst/></a:prstTxWarp><a:noAutofit/>', '<a:prstTxWarp prst="textArchUp"/>'),
    **{name: (in_extension, "", f'<p14:{name} val="7"/>', f'<p14:{name}s val="7"/>') for name in ("creationId", "modId", "rowId", "colId", "uniqueId", "useLocalDpi", "defaultImageDpi", "discardImageEditData", "chartTrackingRefBased", "clrMru")},
    "run boundaries in a chart": (in_chart, title("Sales up"), title("Sa", "les", " up"), title("Sales", run(" up", '<a:rPr b="1"/>'))),
    "a number": (in_chart, literal("numLit", "1.5"), literal("numLit", "1.50"), literal("numLit", "1.51")),
    "a label that looks like one": (in_chart, literal("strLit", "1.5"), literal("strLit", "1.5") + "<c:extLst/>", literal("strLit", "1.50")),
    "the order of series": (in_chart, series(0, 1), series(3, 7), series(7, 3)),
}  # fmt: skip


@pytest.mark.parametrize(("within", "one", "same", "other"), **cases(SPELLINGS))
def test_another_spelling_is_no_change_and_another_value_is(within, one, same, other):
    assert compare(within(one), within(same)) == []
    assert codes(within(one), within(other))


@pytest.mark.parametrize("kind", ["slidenum", "datetime1", "footer"])
def test_only_a_field_that_is_worked_out_on_opening_may_be_refreshed(kind):
    field = f'<a:fld id="{{%s}}" type="{kind}"><a:t>%s</a:t></a:fld>'
    old, new = (pptx(slide("Plan", box(paragraph(field % (n, n))))) for n in "12")
    assert bool(compare(old, new)) == (kind == "footer")
