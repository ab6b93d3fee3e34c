"""Text, paragraphs, lists, tables and pages."""

from tiny_docx import STYLES, cell, cited, footnote, p, r, row, table

from specimens.documents import (
    LANDSCAPE,
    LINE,
    LOWER_LINE,
    LOWER_SHADE,
    MAIN,
    OTHER_LIST_ID,
    SHADE,
    document,
    formatted,
    grid,
    inline,
    item,
    level,
    listed,
    rewritten,
    shape,
    split,
    style,
    styled,
    switched_on,
    word_part,
)
from specimens.files import (
    OFFICE,
    RENAMED_PICTURE,
    Specimen,
    at,
    both,
    drop,
    related,
    swap,
    unwrap,
    with_picture,
    with_theme,
)

RUBY = f'<r><ruby><rubyPr><rubyAlign val="center"/><hps val="10"/><hpsRaise val="18"/><hpsBaseText val="21"/><lid val="ja-JP"/></rubyPr><rt>{r("toukyou")}</rt><rubyBase>{r("Tokyo")}</rubyBase></ruby></r>'

TEXT = {
    "text": Specimen(formatted(""), split(), swap(" in all", " in al")),
    "paragraphs": Specimen(document(p("One."), p("Two.")), swap("<w:p>", '<w:p w:rsidR="00AB12CD">'), rewritten(p("One.") + p("Two."), p("One.", "Two."))),
    "tab": Specimen(inline("<r><tab/></r>", "net"), rewritten("<r><tab/></r>" + r("net"), "<r><tab/><t>net</t></r>")),
    "line-break": Specimen(inline("<r><br/></r>", "net"), swap("<w:br/>", "<w:cr/>")),
    "page-break": Specimen(inline('<r><br type="page"/></r>', "net"), rewritten('<r><br type="page"/></r>' + r("net"), '<r><br type="page"/><lastRenderedPageBreak/><t>net</t></r>'), swap(' w:type="page"', "")),
    "no-break-hyphen": Specimen(inline(" ex", "<r><noBreakHyphen/></r>", "tax"), rewritten("<noBreakHyphen/>", "<t>&#x2011;</t>"), rewritten("<noBreakHyphen/>", "<t>-</t>")),
    "soft-hyphen": Specimen(inline(" over", "<r><softHyphen/></r>", "all"), rewritten("<softHyphen/>", "<t>&#xAD;</t>")),
    "symbol": Specimen(inline('<r><sym font="Wingdings" char="F0FC"/></r>', "paid"), rewritten('F0FC"/></r>' + r("paid"), 'F0FC"/><t>paid</t></r>'), swap("F0FC", "F0FB")),
    "ruby": Specimen(inline(RUBY), swap("<w:rt><w:r>", '<w:rt><w:r w:rsidR="00AB12CD">'), unwrap("w:r[w:ruby]", "w:ruby/w:rubyBase/*")),
    "bold": Specimen(formatted("<b/>"), switched_on("b")),
    "italic": Specimen(formatted("<i/>"), switched_on("i")),
    "underline": Specimen(formatted('<u val="double"/>'), split()),
    "strikethrough": Specimen(formatted("<strike/>"), switched_on("strike")),
    "small-caps": Specimen(formatted("<smallCaps/>"), switched_on("smallCaps")),
    "hidden-text": Specimen(formatted("<vanish/>"), switched_on("vanish")),
    "superscript": Specimen(formatted('<vertAlign val="superscript"/>'), split()),
    "font": Specimen(formatted('<rFonts asciiTheme="majorHAnsi" hAnsiTheme="majorHAnsi"/>'), swap("<w:rFonts ", '<w:rFonts w:ascii="Cambria" w:hAnsi="Cambria" ')),
    "font-size": Specimen(formatted('<sz val="28"/>'), swap('"28"', '"14pt"')),
    "text-colour": Specimen(formatted('<color val="1F4E79"/>'), LOWER_LINE),
    "highlight": Specimen(formatted('<highlight val="yellow"/>'), split()),
    "character-spacing": Specimen(formatted('<spacing val="40"/>'), swap('"40"', '"2pt"')),
    "language": Specimen(formatted('<lang val="fr-FR"/>'), split()),
    "right-to-left": Specimen(formatted("<rtl/>"), switched_on("rtl")),
    "text-effects": Specimen(formatted('<w14:glow w14:rad="63500"><w14:srgbClr w14:val="FFC000"/></w14:glow>'), split()),
}  # fmt: skip

DEFAULTS = '<docDefaults><rPrDefault><rPr><sz val="24"/></rPr></rPrDefault></docDefaults>'
QUOTE = styled(style("Quote", '<rPr><i/><sz val="28"/></rPr>'))
HEIR = styled(style("Base", "<rPr><i/></rPr>"), style("Heir", '<basedOn val="Base"/>'))
FONT = '<font name="Brand"><altName val="Arial"/><embedRegular r:id="face" fontKey="{00000000-0000-0000-0000-000000000001}"/></font>'
FONTS = related(word_part(formatted('<rFonts ascii="Brand"/>'), "fontTable", "fonts", FONT), "word/fontTable.xml", "face", "font", "word/font1.odttf", "glyphs", f"{OFFICE}obfuscatedFont")  # fmt: skip

PARAGRAPHS = {
    "alignment": Specimen(inline(format='<jc val="right"/>'), swap('"right"', '"end"')),
    "indent": Specimen(inline(format='<ind left="720"/>'), swap('w:left="720"', 'w:start="0.5in"')),
    "paragraph-spacing": Specimen(inline(format='<spacing after="240"/>'), swap('"240"', '"12pt"')),
    "tab-stops": Specimen(inline(format='<tabs><tab val="right" pos="7200"/></tabs>'), swap('"7200"', '"5in"')),
    "keep-with-next": Specimen(inline(format="<keepNext/>"), switched_on("keepNext")),
    "page-break-before": Specimen(inline(format="<pageBreakBefore/>"), switched_on("pageBreakBefore")),
    "paragraph-borders": Specimen(inline(format=f"<pBdr><bottom {LINE}/></pBdr>"), LOWER_LINE),
    "paragraph-shading": Specimen(inline(format=SHADE), LOWER_SHADE),
    "outline-level": Specimen(inline(format='<pStyle val="Heading1"/><outlineLvl val="0"/>'), drop("w:p/w:pPr/w:outlineLvl"), at("w:p/w:pPr/w:outlineLvl", lambda each: each.set(each.keys()[0], "9"))),
    "frame": Specimen(inline(format='<framePr w="2880" wrap="around" hAnchor="page" x="1440"/>'), swap('"2880"', '"2in"')),
    "paragraph-style": Specimen(inline(format='<pStyle val="Quote"/>', styles=QUOTE), swap('"Quote"', '"Zitat"')),
    "character-style": Specimen(formatted('<rStyle val="Term"/>', styles=styled(style("Term", "<rPr><i/></rPr>", "character"))), swap('"Term"', '"a1"')),
    "style-definitions": Specimen(inline(format='<pStyle val="Quote"/>', styles=QUOTE), swap('"28"', '"14pt"'), drop("w:style/w:rPr/w:i")),
    "style-inheritance": Specimen(inline(format='<pStyle val="Heir"/>', styles=HEIR), swap('"Base"', '"a2"'), drop("w:basedOn[@w:val = 'Base']")),
    "document-defaults": Specimen(inline(styles=DEFAULTS + STYLES), swap('"24"', '"12pt"')),
    "theme": Specimen(with_theme(inline(), MAIN), swap("theme1.xml", "theme2.xml"), swap("4472C4", "C00000")),
    "embedded-font": Specimen(FONTS, swap("font1.odttf", "font7.odttf"), swap("glyphs", "other glyphs")),
}  # fmt: skip

RESTART = '<lvlOverride ilvl="0"><startOverride val="1"/></lvlOverride>'
BULLET = f"<numPicBullet numPicBulletId=\"63\"><pict>{shape('''<v:imagedata r:id='photo'/>''')}</pict></numPicBullet>"
PICTURE_BULLETS = with_picture(listed(item("One"), first=level(0, "-", "bullet", '<lvlPicBulletId val="63"/>'), before=BULLET), "word/numbering.xml")  # fmt: skip

LISTS = {
    "list": Specimen(listed(item("One"), item("Two")), OTHER_LIST_ID),
    "list-level": Specimen(listed(item("One"), item("Two", depth=1)), OTHER_LIST_ID, swap('<w:ilvl w:val="1"/>', '<w:ilvl w:val="0"/>')),
    "list-label": Specimen(listed(item("One")), swap("<w:lvlText", '<w:suff w:val="tab"/><w:lvlText'), swap('"%1."', '"%1)"')),
    "list-restart": Specimen(listed(item("One"), item("Anew", 42), restart=RESTART), swap('"42"', '"9"'), drop("w:lvlOverride")),
    "picture-bullet": Specimen(PICTURE_BULLETS, both(swap('"63"', '"0"'), RENAMED_PICTURE), swap("pixels", "other pixels")),
}  # fmt: skip

BANDED = styled(
    style("Banded", '<tblStylePr type="firstRow"><rPr><b/></rPr></tblStylePr>', "table")
)
LOOK = '<tblStyle val="Banded"/><tblLook firstRow="1" noVBand="1"/>'
MERGED = (
    row(cell("Fees", format='<vMerge val="restart"/>'), "One"),
    row(cell(format="<vMerge/>"), "Two"),
)
NESTED = row(cell(table(row("In", "side")), p()), "Cost")

TABLES = {
    "table": Specimen(grid(), swap("<w:tr>", '<w:tr w:rsidTr="00AB12CD" w14:paraId="0A0B0C0D">'), unwrap("w:tbl", ".//w:p")),
    "nested-table": Specimen(grid(NESTED), split("side"), unwrap("w:tc/w:tbl", ".//w:p")),
    "column-widths": Specimen(grid(), swap('"2000"', '"100pt"'), swap('"2000"', '"1000"')),
    "cell-width": Specimen(grid(row(cell("Item", format='<tcW w="2500" type="pct"/>'), "Cost")), swap('"2500"', '"50%"')),
    "horizontal-merge": Specimen(grid(row(cell("Fees", format='<gridSpan val="2"/>')), row("Item", "Cost")), rewritten(cell("Item"), cell("Item", format='<gridSpan val="1"/>')), rewritten(cell("Fees", format='<gridSpan val="2"/>'), cell("Fees") + cell())),
    "vertical-merge": Specimen(grid(*MERGED), swap("<w:vMerge/>", '<w:vMerge w:val="continue"/>')),
    "header-row": Specimen(grid(row("Item", "Cost", format="<tblHeader/>")), switched_on("tblHeader")),
    "row-height": Specimen(grid(row("Item", "Cost", format='<trHeight val="720" hRule="exact"/>')), swap('"720"', '"36pt"')),
    "table-borders": Specimen(grid(format=f"<tblBorders><left {LINE}/></tblBorders>"), swap("<w:left ", "<w:start ")),
    "cell-shading": Specimen(grid(row(cell("Item", format=SHADE), "Cost")), LOWER_SHADE),
    "cell-margins": Specimen(grid(row(cell("Item", format='<tcMar><left w="200" type="dxa"/></tcMar>'), "Cost")), swap("<w:left ", "<w:start ")),
    "table-style": Specimen(grid(format='<tblStyle val="Banded"/>', styles=BANDED), swap('"Banded"', '"a3"')),
    "table-banding": Specimen(grid(format=LOOK, styles=BANDED), swap('w:firstRow="1" w:noVBand="1"', 'w:val="0420"'), swap('w:firstRow="1"', 'w:firstRow="0"')),
    "floating-table": Specimen(grid(format='<tblpPr vertAnchor="text" tblpY="1440"/>'), swap('"1440"', '"1in"')),
}  # fmt: skip

MARGINS = '<pgMar top="1440" right="1080" bottom="1440" left="1080" header="720" footer="720" gutter="0"/>'


def running(kind, type="default", more="", **parts):
    reference = f'<{kind}Reference type="{type}" r:id="{kind}1"/>'
    return document(section=reference + more, **{f"{kind}1": p("Draft only")}, **parts)


PAGES = {
    "section-break": Specimen(document(p("Cover", after=f"<sectPr>{LANDSCAPE}</sectPr>")), swap("<w:sectPr>", '<w:sectPr w:rsidSect="00AB12CD">')),
    "page-size": Specimen(document(section=LANDSCAPE), swap('"15840"', '"11in"')),
    "page-margins": Specimen(document(section=MARGINS), swap('"1440"', '"1in"')),
    "columns": Specimen(document(section='<cols num="2" space="720"/>'), swap('"720"', '"36pt"')),
    "page-numbering": Specimen(document(section='<pgNumType start="5"/>'), swap("<w:pgNumType ", '<w:pgNumType w:fmt="decimal" ')),
    "line-numbers": Specimen(document(section='<lnNumType countBy="5" distance="360"/>'), swap('"360"', '"18pt"')),
    "page-borders": Specimen(document(section=f"<pgBorders><top {LINE}/></pgBorders>"), LOWER_LINE),
    "page-colour": Specimen(swap("<w:body>", '<w:background w:color="D9E2F3"/><w:body>')(document()), LOWER_SHADE),
    "header": Specimen(running("header"), swap("header1", "header4")),
    "footer": Specimen(running("footer"), swap("footer1", "footer4")),
    "first-page-header": Specimen(running("header", "first", "<titlePg/>"), switched_on("titlePg")),
    "even-page-header": Specimen(running("header", "even", settings="<evenAndOddHeaders/>"), switched_on("evenAndOddHeaders")),
    "footnote": Specimen(inline(cited(5), footnotes=footnote("Net of tax.", id=5)), swap('w:id="5"', 'w:id="2"')),
    "endnote": Specimen(inline('<r><endnoteReference id="5"/></r>', endnotes=f'<endnote id="5">{p("Net of tax.")}</endnote>'), swap('w:id="5"', 'w:id="2"')),
}  # fmt: skip


SPECIMENS = TEXT | PARAGRAPHS | LISTS | TABLES | PAGES
