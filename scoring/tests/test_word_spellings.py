"""Two ways to write one thing are the same, and a third that is close to them is not."""

import pytest
from deck_verdicts import cases
from tiny_docx import STYLES, cell, docx, field, p, r, row, table, unzipped, zipped

from unscathed_scoring.checker import compare


def run(format):
    return docx(p(r("Words", format)))


def paragraph(format):
    return docx(p("Words", format=format))


def section(format):
    return docx(p("Words"), section=format)


def whole_table(format):
    return docx(table(row("a", "b"), format=format), p())


def one_row(format):
    return docx(table(row("a", "b", format=format)), p())


def one_cell(format):
    return docx(table(row("a", "b"), row(cell(format=format), "d")), p())


def level(content):
    lists = f'<abstractNum abstractNumId="0"><lvl ilvl="0">{content}</lvl></abstractNum><num numId="1"><abstractNumId val="0"/></num>'
    return docx(
        p("Words", format='<numPr><ilvl val="0"/><numId val="1"/></numPr>'), numbering=lists
    )


def settings(content):
    return docx(p("Words"), settings=content)


def in_a_run(content):
    return docx(p("Words", f"<r>{content}</r>"))


def drawn(content):
    """The attributes of a drawing have no prefix."""
    files = unzipped(in_a_run("<drawing>@</drawing>"))
    main = files["word/document.xml"].replace(b"@", content.encode())
    return zipped(files | {"word/document.xml": main})


def text_box(attributes):
    namespace = "http://schemas.microsoft.com/office/word/2010/wordprocessingShape"
    return drawn(f'<bodyPr xmlns="{namespace}" {attributes}/>')


def control_with(content):
    return docx(p(f"<sdt><sdtPr>{content}</sdtPr><sdtContent>{r('Words')}</sdtContent></sdt>"))


def codes(old, new):
    return {each.code for each in compare(old, new) if each.severity != "info"}


# Where, the element, what it is when nothing says, and another value (ECMA-376 Part 1, 17.3-17.9).
DEFAULTS = [
    *((paragraph, f"{name} val", "1", "0") for name in ("widowControl", "snapToGrid", "kinsoku", "wordWrap", "overflowPunct", "autoSpaceDE", "autoSpaceDN", "adjustRightInd")),
    (paragraph, "keepLines val", "0", "1"),
    (paragraph, "textAlignment val", "auto", "top"),
    (paragraph, "jc val", "left", "right"),
    (paragraph, "outlineLvl val", "9", "1"),
    (paragraph, "spacing line", "240", "360"),
    (paragraph, "spacing lineRule", "auto", "exact"),
    (paragraph, "textDirection val", "lrTb", "tbRl"),
    (run, "color val", "auto", "FF0000"),
    (run, "u val", "none", "single"),
    (run, "highlight val", "none", "yellow"),
    (run, "effect val", "none", "shimmer"),
    (run, "em val", "none", "dot"),
    (run, "vertAlign val", "baseline", "subscript"),
    (run, "w val", "100", "90"),
    (run, "sz val", "20", "21"),
    (run, "szCs val", "20", "21"),
    (run, "rFonts hint", "default", "cs"),
    (one_cell, "vAlign val", "top", "bottom"),
    (one_cell, "gridSpan val", "1", "2"),
    (section, "type val", "nextPage", "oddPage"),
    (section, "pgSz orient", "portrait", "landscape"),
    (section, "pgNumType fmt", "decimal", "lowerRoman"),
    (section, "docGrid type", "default", "lines"),
    (section, "cols space", "720", "360"),
    (section, "cols num", "1", "2"),
    (section, "pgNumType chapSep", "hyphen", "colon"),
    (section, "pgBorders offsetFrom", "text", "page"),
    (section, "pgBorders zOrder", "front", "back"),
    (section, "pgBorders display", "allPages", "firstPage"),
    (section, "paperSrc first", "0", "4"),
    (paragraph, "textboxTightWrap val", "none", "allLines"),
    (whole_table, "tblLayout type", "autofit", "fixed"),
    (whole_table, "tblOverlap val", "overlap", "never"),
    (level, "isLgl val", "false", "true"),
    (level, "lvlText val", "", "0"),
    (level, "numFmt val", "decimal", "upperRoman"),
    (level, "suff val", "tab", "space"),
    (level, "lvlJc val", "start", "end"),
    (level, "start val", "0", "1"),
    (level, "isLgl val", "0", "1"),
    (settings, "mirrorMargins val", "0", "1"),
    (settings, "defaultTabStop val", "720", "0"),
    (control_with, "lock val", "unlocked", "sdtLocked"),
    (control_with, "temporary val", "0", "1"),
]  # fmt: skip


@pytest.mark.parametrize(
    ("within", "name", "usual", "other"), DEFAULTS, ids=[each[1] for each in DEFAULTS]
)
def test_stating_a_default_is_no_change_and_stating_another_value_is(within, name, usual, other):
    assert codes(within(""), within(f'<{name}="{usual}"/>')) == set()
    assert codes(within(""), within(f'<{name}="{other}"/>'))


def border(attributes, side="top"):
    return f"<tcBorders><{side} {attributes}/></tcBorders>"


def tab(attributes):
    return f"<tabs><tab {attributes}/></tabs>"


LOOK = 'firstRow="1" lastRow="0" firstColumn="1" lastColumn="0" noHBand="0" noVBand="1"'
SPELLINGS = {
    "no room for effects": (drawn, "<wp:inline/>", '<wp:inline><wp:effectExtent l="0" t="0" r="0" b="0"/></wp:inline>', '<wp:inline><wp:effectExtent l="0" t="0" r="9" b="0"/></wp:inline>'),
    "rich text": (control_with, "", "<richText/>", "<text/>"),
    "on": (run, "<b/>", '<b val="on"/>', '<b val="off"/>'),
    "true": (run, '<b val="1"/>', '<b val="true"/>', '<b val="false"/>'),
    "off": (run, '<b val="false"/>', '<b val="off"/>', "<b/>"),
    "a colour's case": (run, '<color val="AB00CD"/>', '<color val="ab00cd"/>', '<color val="ab00ce"/>'),
    "a fill's case": (run, '<shd val="clear" fill="AB00CD"/>', '<shd val="clear" fill="ab00cd"/>', '<shd val="clear" fill="auto"/>'),
    "half points": (run, '<sz val="24"/>', '<sz val="12pt"/>', '<sz val="24pt"/>'),
    "twips": (run, '<spacing val="40"/>', '<spacing val="2pt"/>', '<spacing val="1pt"/>'),
    **{unit: (paragraph, '<ind left="1440"/>', f'<ind left="{n}{unit}"/>', f'<ind left="{n + 1}{unit}"/>') for unit, n in {"pt": 72, "in": 1, "pc": 6, "pi": 6, "cm": 2.54, "mm": 25.4}.items()},
    "a fraction": (paragraph, '<ind left="720"/>', '<ind left="720.0"/>', '<ind left="721.0"/>'),
    "a width in per cent": (whole_table, '<tblW w="5000" type="pct"/>', '<tblW w="100%" type="pct"/>', '<tblW w="99%" type="pct"/>'),
    "a scale in per cent": (run, '<w val="90"/>', '<w val="90%"/>', '<w val="45%"/>'),
    **{f"{new} for {old}": (paragraph, f'<ind {old}="100"/>', f'<ind {new}="100"/>', f'<ind {new}="200"/>') for old, new in {"left": "start", "right": "end", "leftChars": "startChars", "rightChars": "endChars"}.items()},
    "an alignment's side": (paragraph, '<jc val="right"/>', '<jc val="end"/>', '<jc val="start"/>'),
    "a border's side": (one_cell, border('val="single"', "left"), border('val="single"', "start"), border('val="single"', "end")),
    "a hanging indent": (paragraph, '<ind hanging="360"/>', '<ind firstLine="-360"/>', '<ind firstLine="360"/>'),
    "one that hangs backwards": (paragraph, '<ind hanging="-360"/>', '<ind firstLine="360"/>', '<ind hanging="360"/>'),
    "one in characters": (paragraph, '<ind hangingChars="100"/>', '<ind firstLineChars="-100"/>', '<ind firstLineChars="100"/>'),
    "one of nothing": (paragraph, "", '<ind hanging="0"/>', '<ind hanging="1"/>'),
    **{f"the name behind {theme}": (run, f'<rFonts {theme}="minorHAnsi"/>', f'<rFonts {name}="Arial" {theme}="minorHAnsi"/>', f'<rFonts {name}="Arial"/>') for name, theme in {"ascii": "asciiTheme", "hAnsi": "hAnsiTheme", "eastAsia": "eastAsiaTheme", "cs": "cstheme"}.items()},
    "a table's look": (whole_table, '<tblLook val="04A0"/>', f"<tblLook {LOOK}/>", '<tblLook val="04E0"/>'),
    "its other switches": (whole_table, '<tblLook val="0340"/>', '<tblLook val="0000" lastRow="1" lastColumn="1" noHBand="1"/>', '<tblLook val="0140"/>'),
    "a merge that continues": (one_cell, "<vMerge/>", '<vMerge val="continue"/>', '<vMerge val="restart"/>'),
    "no leader": (paragraph, tab('val="left" pos="720"'), tab('val="start" pos="0.5in" leader="none"'), tab('val="left" pos="720" leader="dot"')),
    "a cleared tab stop": (paragraph, "", tab('val="clear" pos="720"'), tab('val="left" pos="720"')),
    "a list's tab stop at the margin": (paragraph, "", tab('val="num" pos="0"'), tab('val="num" pos="720"')),
    "a least height": (one_row, '<trHeight val="400"/>', '<trHeight val="400" hRule="atLeast"/>', '<trHeight val="400" hRule="exact"/>'),
    "a plain border": (one_cell, border('val="single" sz="4"'), border('val="single" sz="4" shadow="0" frame="0"'), border('val="single" sz="4" shadow="1"')),
    "a border that is not drawn": (one_cell, border('val="nil"'), border('val="none" sz="8" space="0" color="auto"'), border('val="single" sz="8" space="0" color="auto"')),
    "nor is this": (one_cell, border('val="nil"'), border('val="nil" sz="4"'), border('val="dotted" sz="4"')),
    "clear shading": (one_cell, "", '<shd val="clear" color="auto" fill="auto"/>', '<shd val="solid" color="auto" fill="auto"/>'),
    **{f"a width of 0 {kind}": (whole_table, "", f'<tblInd w="0" type="{kind}"/>', f'<tblInd w="9" type="{kind}"/>') for kind in ("auto", "dxa", "pct")},
    "any width of type nil": (whole_table, '<tblInd w="0" type="nil"/>', '<tblInd w="9" type="nil"/>', '<tblInd w="9" type="dxa"/>'),
    **{f"{new} for {old}": (one_cell, f'<textDirection val="{old}"/>', f'<textDirection val="{new}"/>', f'<textDirection val="{"rl" if new == "lr" else "lr"}"/>') for old, new in {"lrTb": "tb", "tbRl": "rl", "btLr": "lr", "lrTbV": "tbV", "tbRlV": "rlV", "tbLrV": "lrV"}.items()},
    "the width of fitted text": (run, '<fitText val="720"/>', '<fitText val="36pt"/>', '<fitText val="35pt"/>'),
    "the drawing grid": (settings, '<drawingGridVerticalSpacing val="120"/>', '<drawingGridVerticalSpacing val="6pt"/>', '<drawingGridVerticalSpacing val="7pt"/>'),
    "an object's size": (in_a_run, '<object dxaOrig="720"/>', '<object dxaOrig="36pt"/>', '<object dxaOrig="35pt"/>'),
    "a check box's size": (in_a_run, *(f'<fldChar fldCharType="begin"><ffData><checkBox><size val="{n}"/></checkBox></ffData></fldChar><fldChar fldCharType="end"/>' for n in ("20", "10pt", "20pt"))),
    "the theme's language": (settings, '<themeFontLang val="en-GB"/>', '<themeFontLang val="en-gb"/>', '<themeFontLang val="ja-JP"/>'),
    "a share in a drawing": (drawn, '<w14:alpha w14:val="60000"/>', '<w14:alpha w14:val="60%"/>', '<w14:alpha w14:val="60.1%"/>'),
    "a merge across that continues": (one_cell, "<hMerge/>", '<hMerge val="continue"/>', '<hMerge val="restart"/>'),
    "a section start that does not say": (section, "", "<type/>", '<type val="continuous"/>'),
    "a scale that does not say": (run, "", "<w/>", '<w val="1"/>'),
    "an underline of no kind": (run, "", '<u color="000000"/>', '<u val="single" color="000000"/>'),
    "the colour of no underline": (run, '<u val="none"/>', '<u val="none" color="000000"/>', '<u val="single"/>'),
    "a section's notes that say nothing": (section, "", "<footnotePr/><endnotePr/>", '<footnotePr><numStart val="2"/></footnotePr>'),
    "one column, said aloud": (section, '<cols space="708"/>', '<cols num="1" space="708"/>', '<cols num="2" space="708"/>'),
    "the usual gap between columns": (section, '<cols num="2"/>', '<cols num="2" space="720"/>', '<cols num="2" space="0"/>'),
    "a margin of nothing": (section, "", '<pgMar gutter="0"/>', '<pgMar header="0"/>'),
    "a frame that is no drop cap": (paragraph, '<framePr w="9"/>', '<framePr w="9" dropCap="none" lines="1"/>', '<framePr w="9" dropCap="drop"/>'),
    "a height that is not applied": (one_row, "", '<trHeight val="400" hRule="auto"/>', '<trHeight val="400"/>'),
    "a width's usual unit": (one_cell, '<tcW w="900"/>', '<tcW w="900" type="dxa"/>', '<tcW w="900" type="pct"/>'),
    "no share of the width": (one_cell, '<tcW w="0" type="pct"/>', '<tcW w="900" type="nil"/>', '<tcW w="900" type="pct"/>'),
    "a border's usual gap and colour": (one_cell, border('val="single" sz="4"'), border('val="single" sz="4" space="0" color="auto"'), border('val="single" sz="4" color="FF0000"')),
    "no border, with no width": (one_cell, border('val="nil"'), border('val="none"'), border('val="single"')),
    "no border, in a theme colour": (run, "", '<bdr val="none" sz="0" themeColor="text1" frame="1"/>', '<bdr val="single" sz="0" themeColor="text1"/>'),
    "a fill's usual pattern colour": (one_cell, '<shd val="clear" fill="EEEEEE"/>', '<shd val="clear" color="auto" fill="EEEEEE"/>', '<shd val="pct5" color="auto" fill="EEEEEE"/>'),
    "the colour of no pattern": (one_cell, '<shd val="clear" fill="EEEEEE"/>', '<shd val="clear" color="000000" fill="EEEEEE"/>', '<shd val="solid" color="000000" fill="EEEEEE"/>'),
    "no shading": (one_cell, "", '<shd val="nil" color="auto" fill="auto"/>', '<shd val="clear" themeFill="accent1"/>'),
    "a cleared tab stop's leader": (paragraph, "", tab('val="clear" pos="720" leader="dot"'), tab('val="left" pos="720" leader="dot"')),
    "a break that clears nothing": (in_a_run, "<br/>", '<br type="textWrapping" clear="none"/>', '<br type="textWrapping" clear="all"/>'),
    "a field that is not locked": (in_a_run, *(f'<fldChar fldCharType="begin"{lock}/><fldChar fldCharType="end"/>' for lock in ("", ' fldLock="false"', ' fldLock="true"'))),
    "a control of one line": (control_with, "<text/>", '<text multiLine="0"/>', '<text multiLine="1"/>'),
    "legal numbering": (level, "<isLgl/>", '<isLgl val="true"/>', '<isLgl val="off"/>'),
    "a bullet's first number": (level, '<numFmt val="bullet"/>', '<start val="1"/><numFmt val="bullet"/>', '<start val="1"/>'),
    "a text box's usual layout": (text_box, "", 'rot="0" vert="horz" wrap="square" lIns="91440" tIns="45720" numCol="1" anchor="t" anchorCtr="0"', 'lIns="0"'),
    "a cached condition": (one_cell, "", '<cnfStyle val="100000000000"/>', "<noWrap/>"),
    "a label's font hint": (level, "", '<rPr><rFonts hint="eastAsia"/><b val="0"/></rPr>', "<rPr><b/></rPr>"),
    "a level's indent": (level, '<pPr><ind left="720"/></pPr>', '<pPr><ind start="720"/></pPr>', '<pPr><ind start="360"/></pPr>'),
    "a writer's view": (settings, "", '<view val="web"/><zoom percent="50"/><proofState spelling="clean"/><listSeparator val=";"/>', '<defaultTabStop val="1"/>'),
    "settings for notes that say nothing": (settings, "", '<footnotePr/><endnotePr/>', '<footnotePr><numFmt val="chicago"/></footnotePr>'),
    "the order of variables": (settings, '<docVars><docVar name="a" val="x"/><docVar name="b" val="y"/></docVars>', '<docVars><docVar name="b" val="y"/><docVar name="a" val="x"/></docVars>', '<docVars><docVar name="a" val="y"/><docVar name="b" val="x"/></docVars>'),
}  # fmt: skip


@pytest.mark.parametrize(("within", "one", "same", "other"), **cases(SPELLINGS))
def test_another_spelling_is_no_change_and_another_value_is(within, one, same, other):
    assert codes(within(one), within(same)) == set()
    assert codes(within(one), within(other))


UNDRAWN = {
    "a border": (one_cell, border('val="nil"@')),
    "an underline": (run, '<u color="000000"@/>'),
    "a tab stop": (paragraph, tab('val="clear" pos="720"@')),
    "a height": (one_row, '<trHeight val="9" hRule="auto"@/>'),
}


@pytest.mark.parametrize(("within", "markup"), **cases(UNDRAWN))
def test_an_unknown_attribute_counts_even_on_what_draws_nothing(within, markup):
    assert codes(within(markup.replace("@", "")), within(markup.replace("@", ' odd="1"'))) > {
        "MOD007"
    }


WORDED = {
    "a choice in a list": (control_with, '<dropDownList><listItem displayText="{0}" value="{0}"/></dropDownList>'),
    "a variable": (settings, '<docVars><docVar name="rate" val="{0}"/></docVars>'),
    "a table's caption": (whole_table, '<tblCaption val="{0}"/>'),
    "a picture's description": (drawn, '<wp:docPr descr="{0}"/>'),
    "someone's own data": (drawn, '<x:loan xmlns:x="urn:example" rate="{0}"/>'),
}  # fmt: skip


@pytest.mark.parametrize(("within", "markup"), **cases(WORDED))
@pytest.mark.parametrize(("old", "new"), [("2.4%", "1.6%"), ("2%", "2"), ("on", "true")])
def test_somebodys_words_are_not_read_as_numbers_or_switches(within, markup, old, new):
    assert codes(within(markup.format(old)), within(markup.format(new)))


@pytest.mark.parametrize("code", ["PAGE", "PAGEREF a", "NUMPAGES", "SECTIONPAGES", "SEQ Figure"])
def test_only_a_result_that_needs_a_layout_may_be_refreshed(code):
    found = compare(*(docx(p(field(code, result))) for result in "12"))
    assert bool(found) == code.startswith("SEQ")


def test_a_slash_is_noise_only_after_a_bare_host():
    def linked(address):
        return docx(p(f'<hyperlink r:id="a">{r("Site")}</hyperlink>'), links={"a": address})

    assert codes(linked("https://example.org"), linked("https://example.org/")) == set()
    assert codes(linked("https://example.org/a"), linked("https://example.org/a/")) == {"FID011"}


def test_a_setting_that_names_a_style_follows_it_to_its_new_id():
    def naming(id, chosen):
        styles = STYLES.replace('"Heading1"', f'"{id}"')
        return docx(p("Words"), styles=styles, settings=f'<clickAndTypeStyle val="{chosen}"/>')

    assert codes(naming("Heading1", "Heading1"), naming("H1", "H1")) == set()
    assert codes(naming("Heading1", "Heading1"), naming("H1", "Normal")) == {"FID018"}


NAMES = {
    "bold": (run, "<b/>"),
    "italic": (run, "<i/>"),
    "underline": (run, '<u val="single"/>'),
    "size": (run, '<sz val="30"/>'),
    "colour": (run, '<color val="FF0000"/>'),
    "font (ascii)": (run, '<rFonts ascii="Arial"/>'),
    "language (val)": (run, '<lang val="fr-FR"/>'),
    "hidden": (run, "<vanish/>"),
    "complex-script bold": (run, "<bCs/>"),
    "complex-script italic": (run, "<iCs/>"),
    "complex-script size": (run, '<szCs val="30"/>'),
    "superscript or subscript": (run, '<vertAlign val="subscript"/>'),
    "right to left": (run, "<rtl/>"),
    "shading": (run, '<shd val="solid"/>'),
    "alignment": (paragraph, '<jc val="center"/>'),
    "indent (left)": (paragraph, '<ind left="9"/>'),
    "border (top)": (paragraph, '<pBdr><top val="single"/></pBdr>'),
    "border (left)": (one_cell, border('val="single"', "left")),
    "border (right)": (whole_table, '<tblBorders><right val="single"/></tblBorders>'),
    "width": (one_cell, '<tcW w="9" type="dxa"/>'),
    "columns spanned": (one_cell, '<gridSpan val="2"/>'),
    "vertical merge": (one_cell, "<vMerge/>"),
    "header row": (one_row, "<tblHeader/>"),
    "height": (one_row, '<trHeight val="9"/>'),
    "page size (w)": (section, '<pgSz w="9"/>'),
    "margin (top)": (section, '<pgMar top="9"/>'),
    "different first page": (section, "<titlePg/>"),
    "number format": (level, '<numFmt val="bullet"/>'),
    "label": (level, '<lvlText val="-"/>'),
    "first number": (level, '<start val="5"/>'),
}


@pytest.mark.parametrize("name", NAMES)
def test_a_finding_names_the_property_in_a_readers_words(name):
    within, format = NAMES[name]
    messages = [each.message for each in compare(within(""), within(format))]
    assert any(f" {name} " in each for each in messages), messages
