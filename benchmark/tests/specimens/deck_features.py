"""Slides, their text, shapes and data, and the settings of a deck."""

from tiny_pptx import (
    CHART,
    LINK,
    Chart,
    animation,
    body,
    box,
    cell,
    connector,
    group,
    jump,
    paragraph,
    run,
    table,
)

from specimens.decks import (
    FEE,
    FIRST,
    MAIN,
    deck,
    drawn,
    fill,
    formatted,
    framed,
    picture,
    playing,
    with_part,
    worded,
)
from specimens.files import (
    DIAGRAM,
    EQUATION,
    MICROSOFT,
    OFFICE,
    RENAMED_PICTURE,
    SPLIT_EQUATION,
    Specimen,
    at,
    both,
    drop,
    first_last,
    opened,
    packed,
    related,
    rezipped,
    swap,
    unwrap,
    with_diagram,
    with_picture,
    with_properties,
    with_theme,
    xmlns,
)

LOWER = swap("1F4E79", "1f4e79")
OTHER_SLIDE_IDS = swap('id="256"', 'id="900"', 'id="257"', 'id="300"')
OTHER_ID_OF_BODY = swap('id="11"', 'id="71"')
OTHER_ID_OF_SHAPE = swap('id="12"', 'id="72"')
BACKGROUND = swap("<p:cSld >", f"<p:cSld><p:bg><p:bgPr>{fill()}<a:effectLst/></p:bgPr></p:bg>")
COMMENTED = swap('<p:cm authorId="0">', '<p:cm authorId="0" idx="1"><p:pos x="10" y="10"/>')(deck(comments=["Gross?"]))  # fmt: skip
COMMENTED = with_part(COMMENTED, MAIN, "commentAuthors", "p:cmAuthorLst", '<p:cmAuthor id="0" name="Counsel" initials="C" lastIdx="1" clrIdx="0"/>')  # fmt: skip
SAID = (
    "<p188:txBody><a:bodyPr/><a:p><a:r><a:rPr lang='en-US'/><a:t>{}</a:t></a:r></a:p></p188:txBody>"
)
THREAD = f"<p188:cmLst {xmlns('p188', 'a')}><p188:cm id='{{A}}' authorId='{{B}}'><p188:replyLst><p188:reply id='{{C}}' authorId='{{B}}'>{SAID.format('Net.')}</p188:reply></p188:replyLst>{SAID.format('Gross?')}</p188:cm></p188:cmLst>"
THREAD = related(deck(), FIRST, "thread", f"{MICROSOFT}2018/10/relationships/comments", "ppt/modern1.xml", THREAD, "application/vnd.ms-powerpoint.comments+xml")  # fmt: skip
ANIMATED = deck(after=animation("Body 1", 1))

SLIDES = {
    "slides": Specimen(deck(), OTHER_SLIDE_IDS, at("p:sldIdLst", first_last)),
    "slide-size": Specimen(deck(), swap('cx="9144000" cy="6858000"', 'cy="6858000" cx="9144000"'), swap('"9144000"', '"12192000"')),
    "hidden-slide": Specimen(deck(attributes='show="0"'), swap('show="0"', 'show="false"'), swap('show="0"', "")),
    "sections": Specimen(deck(sections={"Money": ["Fees"], "End": ["Close"]}), OTHER_SLIDE_IDS, drop("p:extLst")),
    "custom-show": Specimen(deck(show=["Close"]), swap('"slide2"', '"rId7"')),
    "master": Specimen(deck(), swap("2147483649", "2147483700"), swap('sz="2000"', 'sz="1800"')),
    "layout": Specimen(deck(), swap('id="4"', 'id="44"'), drop("p:sldLayout//p:sp[.//p:ph/@idx = 2]")),
    "theme": Specimen(with_theme(deck(), "ppt/master.xml"), swap("lastClr='000000'", "lastClr='111111'"), swap("4472C4", "C00000")),
    "background": Specimen(deck() | BACKGROUND({FIRST: deck()[FIRST]}), LOWER),
    "placeholder": Specimen(deck(), at("p:sld//p:ph[@idx]", lambda each: each.set("type", "obj")), drop("p:sld//p:ph[@idx]")),
    "notes": Specimen(deck(notes="Speak slowly"), swap(run("Speak slowly"), run("Speak ") + run("slowly")), swap("Speak slowly", "")),
    "comment": Specimen(COMMENTED, swap("comments1.xml", "comments8.xml", 'lastIdx="1"', 'lastIdx="2"', 'authorId="0" idx="1"', 'authorId="0" idx="2"')),
    "threaded-comment": Specimen(THREAD, swap("lang='en-US'", "lang='en-US' dirty='0'"), drop("p188:replyLst")),
    "transition": Specimen(deck(after='<p:transition advClick="0" advTm="3000"><p:fade/></p:transition>'), swap('advClick="0"', 'advClick="false"')),
    "animation": Specimen(drop("p:txEl")(deck(after=animation("Body 1", 0))), OTHER_ID_OF_BODY, drop("p:timing")),
    "paragraph-animation": Specimen(ANIMATED, OTHER_ID_OF_BODY, swap('st="1" end="1"', 'st="0" end="0"')),
}  # fmt: skip

FONT = '<a:rPr><a:latin typeface="Georgia"/></a:rPr>'
NUMBER = '<a:fld id="{11111111-2222-3333-4444-555555555555}" type="slidenum"><a:t>1</a:t></a:fld>'
MATHS = f"<a14:m xmlns:a14='{MICROSOFT}drawing/2010/main'>{EQUATION}</a14:m>"
MATHS = deck(f"<mc:AlternateContent {xmlns('mc')} xmlns:a14='{MICROSOFT}drawing/2010/main'><mc:Choice Requires='a14'>{box(paragraph('Root of ', MATHS))}</mc:Choice><mc:Fallback>{box('Picture')}</mc:Fallback></mc:AlternateContent>")  # fmt: skip

TEXT = {
    "text": Specimen(formatted(""), swap(run(" net"), run(" n") + run("et")), swap(">Close<", ">Clos<")),
    "line-break": Specimen(worded("<a:br/>", "net"), swap("<a:br/>", '<a:br><a:rPr dirty="0"/></a:br>')),
    "emphasis": Specimen(formatted('<a:rPr b="1" i="1" u="sng"/>'), swap('b="1" i="1"', 'b="true" i="true"')),
    "font-size": Specimen(formatted('<a:rPr sz="1400"/>'), swap(f"<a:r><a:t>{FEE[:4]}", f'<a:r><a:rPr sz="2000"/><a:t>{FEE[:4]}')),
    "font": Specimen(formatted(FONT), swap('"Georgia"', '"Georgia" panose="02040502050405020303" pitchFamily="18"')),
    "text-colour": Specimen(formatted(f"<a:rPr>{fill()}</a:rPr>"), LOWER),
    "language": Specimen(formatted('<a:rPr lang="fr-FR"/>'), swap('"fr-FR"', '"fr-FR" altLang="en-US" dirty="0"')),
    "alignment": Specimen(deck(text=body(paragraph(FEE, properties='<a:pPr algn="ctr"/>'), "Due")), swap(paragraph("Due"), paragraph("Due", properties='<a:pPr algn="l"/>'))),
    "bullet-level": Specimen(deck(text=body(paragraph(FEE, properties='<a:pPr lvl="1"/>'), "Due")), swap('lvl="1"', 'lvl="1" rtl="0"', paragraph("Due"), paragraph("Due", properties='<a:pPr lvl="0"/>'))),
    "bullet-character": Specimen(worded(properties='<a:pPr><a:buFont typeface="Wingdings"/><a:buChar char="q"/></a:pPr>'), swap('"Wingdings"', '"Wingdings" charset="2"'), swap('char="q"', 'char="v"')),
    "numbered-list": Specimen(worded(properties='<a:pPr><a:buAutoNum type="arabicPeriod"/></a:pPr>'), swap('"arabicPeriod"', '"arabicPeriod" startAt="1"')),
    "line-spacing": Specimen(worded(properties='<a:pPr><a:lnSpc><a:spcPct val="150000"/></a:lnSpc></a:pPr>'), swap('"150000"', '"150%"')),
    "autofit": Specimen(deck(box("Note", fit='<a:normAutofit fontScale="90000"/>')), swap('"90000"', '"90%" lnSpcReduction="0"')),
    "text-frame": Specimen(swap("<a:bodyPr></a:bodyPr>" + paragraph(FEE), '<a:bodyPr anchor="b"/>' + paragraph(FEE))(deck()), swap('anchor="b"', 'anchor="b" lIns="91440" numCol="1"'), swap(' anchor="b"', "")),
    "field": Specimen(worded(NUMBER), swap("{11111111", "{99999999", "<a:t>1<", "<a:t>2<"), swap(NUMBER, run("1"))),
    "hyperlink": Specimen(formatted(LINK), swap('"web"', '"rId9"'), swap("/terms", "/other")),
    "slide-link": Specimen(formatted(jump("Close")), swap("slide2.xml", "slide8.xml")),
    "equation": Specimen(MATHS, both(swap("m:val='1'", "m:val='on'"), SPLIT_EQUATION), unwrap("m:rad", "m:e/*")),
}  # fmt: skip

FREEFORM = "<a:custGeom><a:pathLst><a:path w='10' h='10'><a:moveTo><a:pt x='0' y='0'/></a:moveTo><a:lnTo><a:pt x='9' y='5'/></a:lnTo></a:path></a:pathLst></a:custGeom>"
GRADIENT = "<a:gradFill><a:gsLst><a:gs pos='0'><a:srgbClr val='1F4E79'/></a:gs><a:gs pos='100000'><a:srgbClr val='FFFFFF'/></a:gs></a:gsLst></a:gradFill>"
SHADOW = "<a:effectLst><a:outerShdw blurRad='50800'><a:srgbClr val='000000'><a:alpha val='40000'/></a:srgbClr></a:outerShdw></a:effectLst>"
OBJECT = with_picture(deck(framed(f'<p:oleObj name="Sheet" r:id="object" progId="Package"><p:embed/>{picture()}</p:oleObj>')), FIRST)  # fmt: skip
INK = related(deck('<p:contentPart r:id="ink"/>'), FIRST, "ink", "customXml", "ppt/ink1.xml", "<ink xmlns='http://www.w3.org/2003/InkML'><trace>0 0, 9 5</trace></ink>", "application/inkml+xml")  # fmt: skip

SHAPES = {
    "position": Specimen(drawn(""), swap("<a:xfrm>", '<a:xfrm rot="0" flipH="0">'), swap('x="5080000"', 'x="4080000"')),
    "stacking-order": Specimen(deck(box("Under"), box("Over", name="Other")), OTHER_ID_OF_SHAPE, at("p:sld//p:spTree[p:sp[4]]", lambda tree: tree.append(tree[-2]))),
    "preset-shape": Specimen(drawn('<a:prstGeom prst="ellipse"/>'), swap('"ellipse"/>', '"ellipse"><a:avLst/></a:prstGeom>'), swap("ellipse", "rect")),
    "freeform": Specimen(drawn(FREEFORM), swap("<a:custGeom>", "<a:custGeom><a:avLst/>"), swap("x='9'", "x='2'")),
    "fill": Specimen(drawn(fill()), LOWER),
    "gradient": Specimen(drawn(GRADIENT), swap("'100000'", "'100%'")),
    "outline": Specimen(drawn(f"<a:ln w='25400'>{fill()}</a:ln>"), both(LOWER, swap("<a:ln ", "<a:ln cmpd='sng' "))),
    "shadow": Specimen(drawn(SHADOW), swap("'40000'", "'40%'")),
    "group": Specimen(deck(group(box("One"), box("Two", name="Other"))), OTHER_ID_OF_SHAPE, unwrap("p:grpSp", "p:sp")),
    "connector": Specimen(deck(connector("Body 1")), OTHER_ID_OF_BODY, drop("a:stCxn")),
    "alt-text": Specimen(deck(box("Note", identity='descr="A map"')), swap('descr="A map"', 'descr="A map" title=""'), swap('descr="A map"', "")),
    "picture": Specimen(with_picture(deck(picture()), FIRST), RENAMED_PICTURE, swap("pixels", "fewer pixels")),
    "crop": Specimen(with_picture(deck(picture('<a:srcRect l="25000"/>')), FIRST), swap('"25000"', '"25%"')),
    "video": playing("video", "clip.mp4", "video/mp4"),
    "audio": playing("audio", "clip.mp3", "audio/mpeg"),
    "smartart": Specimen(with_diagram(deck(framed(DIAGRAM)), FIRST), swap(run("Plan"), run("Pl") + run("an")), swap(">Plan<", "><")),
    "embedded-object": Specimen(related(OBJECT, FIRST, "object", "oleObject", "ppt/object1.bin", "attachment", f"{OFFICE}oleObject"), swap("object1.bin", "object2.bin"), swap("attachment", "")),
    "ink": Specimen(INK, swap("ink1.xml", "ink4.xml"), swap(", 9 5", "")),
}  # fmt: skip

TABLE = deck(table(["Item", "Cost"], ["Tea", "Four"]))
STYLE = "{5C22544A-7EE6-4342-B048-85BDC9FD1C3A}"
STYLED = swap('firstRow="1"/>', f'firstRow="1"><a:tableStyleId>{STYLE}</a:tableStyleId></a:tblPr>')(TABLE)  # fmt: skip
STYLED = related(STYLED, MAIN, "styles", "tableStyles", "ppt/tableStyles.xml", f"<a:tblStyleLst {xmlns('a')} def='{STYLE}'><a:tblStyle styleId='{STYLE}' styleName='Medium'><a:firstRow><a:tcTxStyle><a:schemeClr val='lt1'/></a:tcTxStyle></a:firstRow></a:tblStyle></a:tblStyleLst>", f"{OFFICE}presentationml.tableStyles+xml")  # fmt: skip
MERGED = deck(table([cell("Fees").replace("<a:tc>", '<a:tc gridSpan="2">'), cell("").replace("<a:tc>", '<a:tc hMerge="1">')], ["Tea", "Four"]))  # fmt: skip
CHARTED = deck(CHART, chart=Chart())
BOOK = "ppt/chart1.xml.xlsx"
TITLED = swap("<c:ser>", f"<c:title><c:tx><c:rich><a:bodyPr/>{paragraph('Takings')}</c:rich></c:tx></c:title><c:ser>")(CHARTED)  # fmt: skip
SCATTER = swap("<c:ser>", "<c:scatterChart><c:ser>", "</c:ser>", "</c:ser></c:scatterChart>", "c:cat>", "c:xVal>", "c:val>", "c:yVal>")(drop("c:externalData")(CHARTED))  # fmt: skip
WATERFALL = f"<cx:chartSpace {xmlns('cx')}><cx:chartData><cx:data id='0'><cx:numDim type='val'><cx:lvl ptCount='1'><cx:pt idx='0'>41</cx:pt></cx:lvl></cx:numDim></cx:data></cx:chartData></cx:chartSpace>"
WATERFALL = related(deck(framed(f"<cx:chart {xmlns('cx')} r:id='chart'/>")), FIRST, "chart", f"{MICROSOFT}2014/relationships/chartEx", "ppt/chartEx1.xml", WATERFALL, "application/vnd.ms-office.chartex+xml")  # fmt: skip


def in_workbook(change):
    def changed(files):
        book = change(opened(files[BOOK].encode("latin-1")))
        return files | {BOOK: packed(book).decode("latin-1")}

    return changed


DATA = {
    "table": Specimen(TABLE, swap("</a:txBody></a:tc>", "</a:txBody><a:tcPr/></a:tc>"), drop("a:tr[2]")),
    "merged-cells": Specimen(MERGED, swap('hMerge="1"', 'hMerge="true" rowSpan="1"'), swap(' gridSpan="2"', "", ' hMerge="1"', "")),
    "table-style": Specimen(STYLED, swap('firstRow="1"', 'firstRow="true" bandCol="0"', run("Item"), run("Item", f"""<a:rPr>{fill("<a:schemeClr val='bg1'/>")}</a:rPr>""")), drop("a:tableStyleId")),
    "cell-format": Specimen(deck(table([cell("Item", f"<a:tcPr>{fill()}</a:tcPr>"), "Cost"])), swap("<a:tcPr>", '<a:tcPr marL="91440" anchor="t">')),
    "chart": Specimen(CHARTED, swap("<c:v>7<", "<c:v>7.0<"), both(swap("<c:v>7<", "<c:v>9<"), in_workbook(swap("<v>7<", "<v>9<")))),
    "chart-workbook": Specimen(CHARTED, rezipped(BOOK), in_workbook(swap("Audited", ""))),
    "chart-title": Specimen(TITLED, swap(run("Takings"), run("Tak") + run("ings"))),
    "scatter-chart": Specimen(SCATTER, swap("<c:v>7<", "<c:v>7.0<"), swap("<c:v>7<", "<c:v>9<")),
    "extended-chart": Specimen(WATERFALL, swap("chartEx1.xml", "chartEx3.xml"), swap(">41<", ">14<")),
}  # fmt: skip

EMBEDDED = '<p:embeddedFontLst><p:embeddedFont><p:font typeface="Brand"/><p:regular r:id="face"/></p:embeddedFont></p:embeddedFontLst>'
EMBEDDED = related(swap("</p:presentation>", f"{EMBEDDED}</p:presentation>")(deck()), MAIN, "face", "font", "ppt/font1.fntdata", "glyphs", "application/x-fontdata")  # fmt: skip
TAGGED = deck(box("Note").replace("<p:nvPr>", '<p:nvPr><p:custDataLst><p:tags r:id="tags"/></p:custDataLst>'))  # fmt: skip


def set_up(content):
    return with_part(deck(), MAIN, "presProps", "p:presentationPr", content)


SETTINGS = {
    "embedded-font": Specimen(EMBEDDED, swap("font1.fntdata", "font2.fntdata"), drop("p:embeddedFontLst")),
    "tags": Specimen(with_part(TAGGED, FIRST, "tags", "p:tagLst", '<p:tag name="SOURCE" val="A-17"/>'), swap("tags1.xml", "tags6.xml"), drop("p:tag")),
    "show-settings": Specimen(set_up('<p:showPr loop="1"><p:present/></p:showPr>'), swap('loop="1"', 'loop="true"')),
    "print-settings": Specimen(set_up('<p:prnPr prnWhat="handouts6" frameSlides="1"/>'), swap('frameSlides="1"', 'frameSlides="true"')),
    "core-properties": Specimen(with_properties(deck()), swap(">3<", ">4<"), swap(">Terms<", "><")),
}  # fmt: skip

SPECIMENS = SLIDES | TEXT | SHAPES | DATA | SETTINGS
