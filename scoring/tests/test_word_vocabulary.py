"""Markup that the standard allows is passed, and a value or attribute that it does not is caught."""

import pytest
from deck_verdicts import cases
from lxml import etree
from soundness_examples import TEXT, bookmark, bound, control, drawing, inline, picture
from soundness_fragments import cell, entries, run, table, unzipped, zipped
from tiny_docx import docx

from unscathed_scoring.checker import check
from unscathed_scoring.soundness.word import content_model

SIGNED = 'id="1" author="A" date="2026-03-01T10:00:00Z"'
MARK = f'{SIGNED} displacedByCustomXml="next"'
THEMED = 'themeColor="accent1" themeTint="99" themeShade="BF"'
BORDER = f'val="single" sz="4" space="0" color="auto" {THEMED} shadow="0" frame="0"'
SHADING = f'<shd val="pct12" color="auto" fill="FFFFFF" {THEMED} themeFill="text1" themeFillTint="99" themeFillShade="BF"/>'
WIDTH = 'w="100" type="dxa"'
RSIDS = 'rsidR="00A1" rsidRPr="00A1" rsidDel="00A1"'
FREE_TEXT = ("A", "next")


def each(names, attributes=""):
    return "".join(f"<{name} {attributes}/>" for name in names.split())


def on(names):
    return each(names, 'val="1"')


def named(names):
    return each(names, 'val="A"')


def with_history(tag, content, first=""):
    return f"<{tag}>{first}{content}<{tag}Change {SIGNED}><{tag}>{first}{content}</{tag}></{tag}Change></{tag}>"


RUN = (
    named("rStyle")
    + '<rFonts hint="cs" ascii="A" hAnsi="A" cs="A" eastAsia="A" asciiTheme="majorAscii" hAnsiTheme="minorHAnsi" eastAsiaTheme="majorEastAsia" cstheme="minorBidi"/>'
    + on(
        "b bCs i iCs caps smallCaps strike dstrike outline shadow emboss imprint noProof snapToGrid vanish webHidden"
    )
    + f'<color val="auto" {THEMED}/>{on("spacing w kern position sz szCs")}<highlight val="red"/><u val="wave" color="auto" {THEMED}/>'
    + f'<effect val="lights"/><bdr {BORDER}/>{SHADING}<fitText/><vertAlign val="subscript"/>{on("rtl cs")}<em val="underDot"/>'
    + f'<lang val="A" eastAsia="A" bidi="A"/><eastAsianLayout/>{on("specVanish oMath")}'
)
PARAGRAPH = (
    f"{named('pStyle')}{on('keepNext keepLines pageBreakBefore')}<framePr/>{on('widowControl')}"
    + f"<numPr>{on('ilvl numId')}<numberingChange/><ins {MARK}/></numPr>{on('suppressLineNumbers')}"
    + f'<pBdr>{each("top left bottom right between bar", BORDER)}</pBdr>{SHADING}<tabs><tab val="bar" pos="1" leader="dot"/></tabs>'
    + on(
        "suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE autoSpaceDN bidi adjustRightInd snapToGrid"
    )
    + '<spacing before="1" after="1" line="1" beforeLines="1" afterLines="1" lineRule="exact" beforeAutospacing="1" afterAutospacing="1"/>'
    + '<ind left="1" right="1" start="1" end="1" hanging="1" firstLine="1" leftChars="1" endChars="1"/>'
    + f'{on("contextualSpacing mirrorIndents suppressOverlap")}<jc val="both"/><textDirection val="tbV"/><textAlignment val="top"/>'
    + f'<textboxTightWrap val="allLines"/>{on("outlineLvl divId")}<cnfStyle/>'
)
PAGE = (
    '<footnotePr/><endnotePr/><type val="oddPage"/><pgSz w="1" h="1" orient="landscape" code="1"/>'
    + '<pgMar top="1" right="1" bottom="1" left="1" header="1" footer="1" gutter="1"/>'
    + f'{each("paperSrc pgBorders lnNumType pgNumType cols")}{on("formProt")}<vAlign val="both"/>{on("noEndnote titlePg")}'
    + f'<textDirection val="tbRl"/>{on("bidi rtlGutter")}<docGrid/><printerSettings/>'
)
SIDES = "top start left bottom end right"
EXCEPTIONS = (
    f'<tblW {WIDTH}/><jc val="end"/>{each("tblCellSpacing tblInd", WIDTH)}<tblBorders>{each(f"{SIDES} insideH insideV", BORDER)}</tblBorders>'
    + f'{SHADING}<tblLayout type="fixed"/><tblCellMar>{each(SIDES, WIDTH)}</tblCellMar><tblLook/>'
)
TABLE = f'{named("tblStyle")}<tblpPr/><tblOverlap val="never"/>{on("bidiVisual tblStyleRowBandSize tblStyleColBandSize")}{EXCEPTIONS}{named("tblCaption tblDescription")}'
ROW = f'<cnfStyle/>{on("divId gridBefore gridAfter cantSplit tblHeader hidden")}{each("wBefore wAfter tblCellSpacing", WIDTH)}<trHeight val="1" hRule="exact"/><jc val="end"/>{each("ins del", MARK)}'
CELL = (
    f'<cnfStyle/><tcW {WIDTH}/>{on("gridSpan")}<hMerge val="restart"/><vMerge val="restart"/><tcBorders>{each(f"{SIDES} insideH insideV tl2br tr2bl", BORDER)}</tcBorders>'
    + f'{SHADING}{on("noWrap")}<tcMar>{each(SIDES, WIDTH)}</tcMar><textDirection val="btLr"/>{on("tcFitText")}<vAlign val="top"/>{on("hideMark")}<headers/>'
    + f'<cellMerge {SIGNED} vMerge="cont" vMergeOrig="rest"/>'
)
MARKERS = (
    '<bookmarkStart id="1" name="A" colFirst="1" colLast="1" displacedByCustomXml="next"/><proofErr type="gramEnd"/>'
    + '<permStart id="A" edGrp="everyone" ed="A" colFirst="1" colLast="1"/><permEnd id="A"/>'
    + each(
        "bookmarkEnd commentRangeStart commentRangeEnd moveFromRangeEnd moveToRangeEnd customXmlInsRangeEnd customXmlMoveToRangeEnd",
        'id="1"',
    )
    + each("moveFromRangeStart moveToRangeStart", f'{SIGNED} name="A" colFirst="1" colLast="1"')
    + each("customXmlInsRangeStart customXmlDelRangeStart", MARK)
    + each("ins del moveFrom moveTo", SIGNED)
)
IN_A_RUN = (
    each(
        "t delText instrText delInstrText tab cr noBreakHyphen softHyphen lastRenderedPageBreak pgNum annotationRef footnoteRef separator dayShort yearLong pict object ruby contentPart ptab"
    )
    + each("footnoteReference endnoteReference", 'id="1" customMarkFollows="1"')
    + '<br type="page" clear="all"/><sym font="A" char="F0A7"/><fldChar fldCharType="begin" fldLock="1" dirty="1"><ffData/></fldChar><commentReference id="1"/>'
)
CONTROL = f'<sdtPr><rPr/>{named("alias tag")}{on("id label tabIndex temporary showingPlcHdr")}<lock val="sdtLocked"/>{each("placeholder dataBinding text")}</sdtPr><sdtEndPr/>'


def wrapped(content):
    return f'<sdt>{CONTROL}<sdtContent>{content}</sdtContent></sdt><customXml element="A" uri="A"><customXmlPr/>{content}</customXml>'


def in_table(rows, head="<tblPr/><tblGrid/>"):
    return {"body": f"<tbl>{head}{rows}</tbl><p/>"}


INLINE = (
    '<hyperlink anchor="A" history="1" tooltip="A" tgtFrame="A" docLocation="A"><r/></hyperlink>'
    + '<fldSimple instr="A" fldLock="1" dirty="1"><fldData/><r/></fldSimple><smartTag element="A" uri="A"><smartTagPr/><r/></smartTag>'
    + f'<dir val="rtl"><r/></dir><bdo val="ltr"><r/></bdo><subDoc/><ins {SIGNED}><r/></ins>{wrapped("<r/>")}'
)
LEVEL = f'<lvl ilvl="0" tplc="A" tentative="1">{on("start")}<numFmt val="custom" format="A"/>{on("lvlRestart")}{named("pStyle")}{on("isLgl")}<suff val="space"/><lvlText val="A" null="1"/>{on("lvlPicBulletId")}<legacy/><lvlJc val="end"/><pPr/><rPr/></lvl>'
BLOCKS = each("pPr rPr tblPr trPr tcPr")
SOUND = {
    "a run's look": {"body": f"<p><r {RSIDS}>{with_history('rPr', RUN)}</r></p>"},
    "a mark's look": {"body": f"<p><pPr>{with_history('rPr', '<b/>', each('ins del moveFrom moveTo', MARK))}</pPr></p>"},
    "a paragraph's look": {"body": f'<p {RSIDS} rsidP="00A1" rsidRDefault="00A1">{with_history("pPr", PARAGRAPH)}</p>'},
    "a section": {"body": f'<p><pPr><sectPr {RSIDS} rsidSect="00A1"><headerReference type="even"/><footerReference type="first"/>{PAGE}<sectPrChange {SIGNED}><sectPr {RSIDS}>{PAGE}</sectPr></sectPrChange></sectPr></pPr></p>'},
    "a table's look": in_table("", f'{with_history("tblPr", TABLE)}<tblGrid><gridCol w="1"/><tblGridChange id="1"><tblGrid><gridCol/></tblGrid></tblGridChange></tblGrid>'),
    "a row's look": in_table(f'<tr {RSIDS} rsidTr="00A1">{with_history("tblPrEx", EXCEPTIONS)}{with_history("trPr", ROW)}</tr>'),
    "a cell's look": in_table(f'<tr><tc id="A">{with_history("tcPr", CELL)}<p/></tc><tc><tcPr><cellIns {MARK}/></tcPr></tc><tc><tcPr><cellDel {MARK}/></tcPr></tc></tr>'),
    "markers": {"body": f"{MARKERS}<p>{MARKERS}</p><altChunk/>"},
    "what a run holds": {"body": f"<p><r>{IN_A_RUN}</r></p>"},
    "what a paragraph holds": {"body": f"<p>{INLINE}</p>"},
    "wrapped blocks": {"body": wrapped("<p/>")},
    "wrapped rows and cells": in_table(wrapped("<tr/>") + f"<tr>{wrapped('<tc/>')}</tr>"),
    "notes and comments": {"footnotes": '<footnote id="1" type="normal"><p/></footnote>', "endnotes": '<endnote id="1"><p/></endnote>', "comments": f'<comment {SIGNED} initials="A"><p/></comment>'},
    "styles": {"styles": f'<docDefaults><rPrDefault><rPr/></rPrDefault><pPrDefault><pPr/></pPrDefault></docDefaults><latentStyles/><style type="table" styleId="A" default="1" customStyle="1">{named("name aliases basedOn next link")}{on("autoRedefine hidden uiPriority semiHidden unhideWhenUsed qFormat locked personal personalCompose personalReply")}{named("rsid")}{BLOCKS}<tblStylePr type="band1Horz">{BLOCKS}</tblStylePr></style>'},
    "lists": {"numbering": f'<numPicBullet/><abstractNum abstractNumId="0">{named("nsid")}<multiLevelType val="multilevel"/>{named("tmpl name styleLink numStyleLink")}{LEVEL}</abstractNum><num numId="1" durableId="A">{on("abstractNumId")}<lvlOverride ilvl="0">{on("startOverride")}{LEVEL}</lvlOverride></num>{on("numIdMacAtCleanup")}'},
    "settings that repeat": {"settings": each("activeWritingStyle activeWritingStyle attachedSchema attachedSchema smartTagType smartTagType")},
}  # fmt: skip


def built(name):
    parts = dict(SOUND[name])
    return docx(parts.pop("body", "<p/>"), **{"styles": "", **parts})


def faults(data):
    return [each for each in check(data) if each.code[:3] == "MOD"]


@pytest.fixture(params=["small", "large"])
def _of_either_size(request, monkeypatch):
    if request.param == "large":
        monkeypatch.setattr(content_model, "_WORTH_GATING", 0)


@pytest.mark.usefixtures("_of_either_size")
@pytest.mark.parametrize("name", SOUND)
def test_what_the_standard_allows_gets_no_finding(name):
    assert faults(built(name)) == []


@pytest.mark.usefixtures("_of_either_size")
@pytest.mark.parametrize("name", SOUND)
def test_each_value_that_is_not_free_text_is_checked(name):
    files, spoilt = unzipped(built(name)), 0
    for part in (each for each in files if each.startswith("word/") and each.endswith(".xml")):
        root = etree.fromstring(files[part])
        for element in root.iter():
            typed = [key for key, value in element.items() if value not in FREE_TEXT]
            element.attrib.update(dict.fromkeys(typed, "?"))
            spoilt += len(typed)
        files[part] = etree.tostring(root)
    assert [each.code for each in faults(zipped(files))] == ["MOD004"] * spoilt


@pytest.mark.parametrize("share", [5, 10, 12, 37, 62, 87, 95, 6, 100])
def test_shading_comes_in_the_shares_that_the_standard_lists(share):
    found = faults(docx(f'<p><pPr><shd val="pct{share}"/></pPr></p>'))
    expected = ["the w:val of <w:shd>"] * (share in (6, 100))
    assert [each.message.partition(" is ")[0] for each in found] == expected


LIMITS = {
    "a picture outside any w:drawing": (entries(picture().replace("<w:drawing>", "").replace("</w:drawing>", "")), "MOD001"),
    "a slide's text": (inline("<a:r><a:t>fee</a:t></a:r>"), "MOD001"),
    "an equation": (inline("<m:oMath><m:r><m:t>x</m:t></m:r></m:oMath>"), ""),
    "a border from a web page": (inline(run("a", '<w:bdr w:val="solid"/>')), "MOD004"),
    "a border of apples": (inline(run("a", '<w:bdr w:val="apples"/>')), ""),
    "a fraction in a drawing's size": (entries(picture().replace('cx="1"', 'cx="1.5"')), "MOD004"),
    "a fraction in a picture's size": (inline("<w:r>" + drawing(1, '<a:ext cx="1" cy="1.0"/>') + "</w:r>"), "MOD004"),
    "an extension, which has the name of a size": (inline("<w:r>" + drawing(1, '<a:ext uri="A"/>') + "</w:r>"), ""),
    "a word for a drawing's id": (entries(picture("logo")), "MOD004"),
    "the widest row": (entries(table(cell("a") * 63, columns=63) + TEXT), ""),
    "a wider one": (entries(table(cell("a") * 64, columns=64) + TEXT), "TBL003"),
    "a stale value behind a placeholder that is off": (bound(run("Acme"), "", '<w:showingPlcHdr w:val="0"/>'), "CPY001"),
    "a scale that does not say": (inline(run("a", "<w:w/>")), ""),
    "a marker after a control's content": (entries(control(TEXT).replace("</w:sdt>", bookmark("a") + "</w:sdt>")), ""),
    "ink beside the runs": (inline("<w:contentPart/>"), ""),
    "a setting of Word 2007": (entries(TEXT, settings="<w:rsids/><w:uiCompat97To2003/><w:themeFontLang/>"), ""),
    "a grid's change without the old grid": (entries(table(cell("a")).replace("</w:tblGrid>", '<w:tblGridChange w:id="1"/></w:tblGrid>') + TEXT), ""),
}  # fmt: skip


@pytest.mark.usefixtures("_of_either_size")
@pytest.mark.parametrize(("content", "code"), **cases(LIMITS))
def test_the_line_is_drawn_where_word_draws_it(content, code):
    assert [each.code for each in check(zipped(content))] == code.split()
