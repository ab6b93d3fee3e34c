"""For each soundness rule, small documents that break it; and documents that only look broken."""

from soundness_fragments import (
    BY,
    RELATIONSHIP,
    cell,
    entries,
    paragraph,
    relationship,
    relationships,
    replaced,
    run,
    table,
    without,
    zipped,
)

TYPES = "[Content_Types].xml"
MAIN = "word/document.xml"
TEXT = paragraph("The fee is due monthly.")
PLAIN = entries(TEXT)
START, END = '<w:commentRangeStart w:id="1"/>', '<w:commentRangeEnd w:id="1"/>'
REFERENCE = '<w:r><w:commentReference w:id="1"/></w:r>'
NOTE_REFERENCE = '<w:r><w:footnoteReference w:id="2"/></w:r>'
NOTE = f'<w:footnote w:id="2">{paragraph("See the schedule.")}</w:footnote>'
STRUCK = "<w:r><w:delText>old</w:delText></w:r>"
DEFINITION = '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"/></w:abstractNum>'
LIST = '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
BEGIN, SEPARATE, FINISH = (
    f'<w:r><w:fldChar w:fldCharType="{edge}"/></w:r>' for edge in ("begin", "separate", "end")
)


def tracked(kind, content="", id=100):
    return f'<w:{kind} w:id="{id}" {BY}>{content}</w:{kind}>'


def comment(id=1, key="00000001", text="Check this."):
    return f'<w:comment w:id="{id}" {BY}><w:p w14:paraId="{key}">{run(text)}</w:p></w:comment>'


def commented(records="", key="00000001", **parts):
    """A comment and its reply."""
    body = paragraph(START + run("fee") + END + REFERENCE + REFERENCE.replace("1", "2"))
    comments = comment(key=key) + comment(2, "00000002", "Done.")
    return entries(body, comments=comments, commentsExtended=records, **parts)


def record(key, parent=""):
    parent = parent and f' w15:paraIdParent="{parent}"'
    return f'<w15:commentEx w15:paraId="{key}"{parent} w15:done="0"/>'


def bookmark(name, id=1):
    return f'<w:bookmarkStart w:id="{id}" w:name="{name}"/><w:bookmarkEnd w:id="{id}"/>'


def code(text, tag="instrText"):
    return f'<w:r><w:{tag} xml:space="preserve">{text}</w:{tag}></w:r>'


def numbered(id, level=0):
    return paragraph("Term", f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{id}"/></w:numPr>')


def styled(id, text="Term"):
    return paragraph(text, f'<w:pStyle w:val="{id}"/>')


def style(id, content=""):
    return f'<w:style w:styleId="{id}"><w:name w:val="{id}"/>{content}</w:style>'


def control(content, settings=""):
    return f"<w:sdt><w:sdtPr>{settings}</w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>"


def drawing(id=1, content=""):
    parts = f'<wp:extent cx="1" cy="1"/><wp:docPr id="{id}" name="Logo"/>'
    return f"<w:drawing><wp:inline>{parts}<a:graphic>{content}</a:graphic></wp:inline></w:drawing>"


def picture(id=1):
    return paragraph(f"<w:r>{drawing(id)}</w:r>")


def text_box(shown, spare):
    choice = drawing(1, f"<w:txbxContent>{shown}</w:txbxContent>")
    fallback = f"<w:pict><w:txbxContent>{spare}</w:txbxContent></w:pict>"
    return paragraph(
        f'<w:r><mc:AlternateContent><mc:Choice Requires="wps">{choice}</mc:Choice>'
        f"<mc:Fallback>{fallback}</mc:Fallback></mc:AlternateContent></w:r>"
    )


def move(direction, content, id):
    start = f'<w:move{direction}RangeStart w:id="{id}" w:name="move1" {BY}/>'
    end = f'<w:move{direction}RangeEnd w:id="{id}"/>'
    return paragraph(start + tracked(f"move{direction}", content, id + 1) + end)


def declare(content, name, content_type):
    override = f'<Override PartName="/{name}" ContentType="application/x.{content_type}+xml"/>'
    return replaced(content, TYPES, "</Types>", f"{override}</Types>")


def bound(shown, stored, kind="<w:text/>"):
    binding = '<w:dataBinding w:xpath="/deal[1]/client[1]" w:storeItemID="{AB}"/>'
    namespace = "http://schemas.openxmlformats.org/officeDocument/2006/customXml"
    body = paragraph(control(shown, binding + kind))
    content = entries(body, relationship("store", "customXml", "../item.xml")) | {
        "item.xml": f"<deal><client>{stored}</client></deal>",
        "_rels/item.xml.rels": relationships(relationship("a", "customXmlProps", "props.xml")),
        "props.xml": f'<ds:datastoreItem xmlns:ds="{namespace}" ds:itemID="{{ab}}"/>',
    }
    return declare(content, "props.xml", "customXmlProperties")


def charted(label="North", value="4.30", workbook=None):
    """The workbook says North and 4.3."""
    sheets = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    cells = '<c r="A2" t="s"><v>0</v></c><c r="B2"><v>4.2999999999999998</v></c>'
    book = {
        "_rels/.rels": relationships(relationship("a", "officeDocument", "book.xml")),
        "book.xml": f'<workbook {sheets} xmlns:r="{RELATIONSHIP}"><sheet name="Q 1" r:id="a"/></workbook>',
        "_rels/book.xml.rels": relationships(
            relationship("a", "worksheet", "sheet.xml"), relationship("b", "sharedStrings", "s.xml")
        ),
        "sheet.xml": f"<worksheet {sheets}><row>{cells}</row></worksheet>",
        "s.xml": f"<sst {sheets}><si><t>North</t></si></sst>",
    }
    series = "".join(
        f"<{kind}Ref><f>'Q 1'!${column}$2:${column}$3</f><pt idx=\"0\"><v>{shown}</v></pt></{kind}Ref>"
        for kind, column, shown in (("str", "A", label), ("num", "B", value))
    )
    charts = (
        f'xmlns="http://schemas.openxmlformats.org/drawingml/2006/chart" xmlns:r="{RELATIONSHIP}"'
    )
    frame = drawing(1, f'<chart {charts} r:id="chart"/>')
    content = entries(
        paragraph(f"<w:r>{frame}</w:r>"), relationship("chart", "chart", "/chart.xml")
    )
    content |= {
        "chart.xml": f'<chartSpace {charts}>{series}<externalData r:id="a"/></chartSpace>',
        "_rels/chart.xml.rels": relationships(relationship("a", "package", "data.xlsx")),
        "data.xlsx": workbook or zipped(book),
    }
    content = replaced(
        content, TYPES, "</Types>", '<Default Extension="xlsx" ContentType="a/b"/></Types>'
    )
    return declare(content, "chart.xml", "chart")


def inline(content, **parts):
    return entries(paragraph(content), **parts)


def in_table(*rows, columns=1):
    return entries(table(*rows, columns=columns) + TEXT)


LINK = f'<w:hyperlink r:id="link">{run("terms")}</w:hyperlink>'
WEB = relationship("link", "hyperlink", "https://example.com", "External")
DELETED_MARK = f"<w:rPr>{tracked('del', id=7)}</w:rPr>"
FORMAT_CHANGE = tracked("pPrChange", "<w:pPr/>")

# The key starts with the codes that the document must get, and no others.
BROKEN = {
    "PKG003 no content types": without(PLAIN, TYPES),
    "PKG004 no default for rels": replaced(PLAIN, TYPES, 'Extension="rels"', 'Extension="x"'),
    "PKG005 a part without a type": PLAIN | {"word/notes.bak": "x"},
    "PKG006,PKG012 a main part that is no document": PLAIN | {MAIN: "<a/>"},
    "PKG006,PKG012,REL001 no entry point": without(PLAIN, "_rels/.rels"),
    "PKG007,PKG012 deep nesting": entries("<w:sdt>" * 300 + "</w:sdt>" * 300),
    "PKG008 an entry twice": [*PLAIN.items(), (MAIN.upper(), PLAIN[MAIN])],
    "PKG009 comments typed as plain XML": replaced(
        commented(), TYPES, "/comments.xml", "/styles.xml"
    )
    | {"word/styles.xml": "<a/>"},
    "PKG010 a type for a missing part": declare(PLAIN, "gone.xml", "chart"),
    "PKG011 a type twice": declare(PLAIN, MAIN, "main"),
    "PKG012 a workbook that cannot be read": charted(workbook=b"junk"),
    "XML001,PKG012 a bare ampersand": entries(TEXT, header=paragraph("A & B")),
    "XML001,PKG012 an unbound prefix": entries('<w:p w99:id="1"/>'),
    "XML002 an ignorable prefix": replaced(PLAIN, MAIN, 'Ignorable="w14', 'Ignorable="w16se w14'),
    "XML002 a required prefix": entries(text_box(TEXT, TEXT).replace('"wps"', '"wpg"')),
    "REL001 a header's link on the main part": entries(
        paragraph(LINK), WEB, header=paragraph(LINK)
    ),
    "REL002 a missing part": entries(TEXT, relationship("a", "theme", "theme.xml")),
    "REL003 an unused link": entries(TEXT, WEB),
    "REL004 an id twice": entries(paragraph(LINK), WEB * 2),
    "REL005 a link to the styles": inline(LINK.replace('"link"', '"styles"'), styles=""),
    "MOD001 a paragraph in a paragraph": inline(TEXT),
    "MOD001 a revision in a run": inline(f"<w:r>{tracked('ins', run('new'))}</w:r>"),
    "MOD001 text without a run": inline("<w:t>bare</w:t>"),
    "MOD001 a run in the body": entries(run("bare") + TEXT),
    "MOD001 a run in a cell": in_table(f"<w:tc>{run('bare')}{TEXT}</w:tc>"),
    "MOD001 a run in a block control": entries(control(run("bare")) + TEXT),
    "MOD001 a paragraph in an insertion": entries(tracked("ins", TEXT) + TEXT),
    "MOD001 an unknown element": inline(run("a", "<w:bold/>")),
    "MOD001 markup in text": inline(run("a <b>c</b>")),
    "MOD001 in a text box": entries(text_box(paragraph(TEXT), paragraph(TEXT))),
    "MOD001 the wrong root": replaced(
        entries(TEXT, header=TEXT), "word/header.xml", "w:hdr", "w:ftr"
    ),
    "MOD002 properties after text": inline(run("a") + "<w:pPr/>"),
    "MOD002 run properties twice": inline("<w:r><w:rPr/><w:rPr/></w:r>"),
    "MOD002 a section after the change record": entries(
        paragraph("a", FORMAT_CHANGE + "<w:sectPr/>")
    ),
    "MOD002 text after the last section": entries("<w:sectPr/>" + TEXT),
    "MOD003 a revision without an id": inline(f"<w:ins {BY}>{run('a')}</w:ins>"),
    "MOD003 a change record without the old state": entries(paragraph("a", tracked("pPrChange"))),
    "MOD003 a drawing without a size": entries(picture().replace("wp:extent", "wp:effectExtent")),
    "MOD004 an id that is no number": inline(tracked("ins", run("a"), "rev1")),
    "MOD004 an id past 32 bits": inline(tracked("ins", run("a"), 2**31)),
    "MOD004 a date": inline(tracked("ins", run("a")).replace("01T00", "01 00")),
    "MOD004 a keyword": entries(paragraph("a", '<w:jc w:val="justify"/>')),
    "MOD004 a colour": inline(run("a", '<w:color w:val="#FF0000"/>')),
    "MOD005 text in a run": inline("<w:r>loose</w:r>"),
    "MOD005 text between runs": inline(run("a") + "loose"),
    "MOD006 a mark's formatting after the change record": entries(
        paragraph("a", FORMAT_CHANGE + "<w:rPr/>")
    ),
    "MOD006 properties out of order": inline(run("a", '<w:sz w:val="20"/><w:b/>')),
    "MOD006 a property twice": entries(paragraph("a", '<w:jc w:val="left"/>' * 2)),
    "MOD006 a setting put first": entries(TEXT, settings="<w:trackRevisions/><w:view/><w:zoom/>"),
    "MOD007 an unknown setting": entries(TEXT, settings="<w:trackChanges/>"),
    "MOD007 an attribute without its prefix": inline(run("a", '<w:b val="0"/>')),
    "MOD007 a run property on a paragraph": entries(paragraph("a", "<w:b/>")),
    "TBL001 no grid": in_table(cell("a"), columns=0),
    "TBL002 a cell too many": in_table(cell("a") * 2),
    "TBL003 an empty row": in_table(""),
    "TBL004 an empty cell": in_table("<w:tc><w:tcPr/></w:tc>"),
    "TBL004 a cell that ends in a table": in_table(f"<w:tc>{TEXT}{table(cell('a'))}</w:tc>"),
    "TBL004 an empty control in a cell": in_table(f"<w:tc>{control('')}</w:tc>"),
    "TBL005 no rows": in_table(),
    "REV001 an id twice": inline(tracked("ins", run("a")) * 2),
    "REV002 text": inline(tracked("del", run("old"))),
    "REV002 a field code": inline(tracked("del", BEGIN + code("PAGE") + FINISH)),
    "REV003 in an insertion": inline(tracked("ins", STRUCK)),
    "REV003 a field code": inline(BEGIN + code("PAGE", "delInstrText") + FINISH),
    "REV004 a bookmark's id": inline(bookmark("a", 100) + tracked("ins", run("a"))),
    "REV005 no author": inline(f'<w:ins w:id="1">{run("a")}</w:ins>'),
    "REV006 nested insertions": inline(tracked("ins", tracked("ins", run("a"), 5))),
    "REV007 no destination": entries(move("From", run("a"), 1) + TEXT),
    "REV008 the body's last mark": entries(paragraph("a", DELETED_MARK)),
    "CMT001 no end": inline(START + REFERENCE, comments=comment()),
    "CMT002 no start": inline(END + REFERENCE, comments=comment()),
    "CMT003,CMT005 no reference": inline(START + END, comments=comment()),
    "CMT004 no comment": inline(START + END + REFERENCE),
    "CMT005 no markers": entries(TEXT, comments=comment()),
    "CMT006 copied markers": entries(paragraph(START + END + REFERENCE) * 2, comments=comment()),
    "CMT006 two comments": inline(REFERENCE, comments=comment() + comment(key="00000002")),
    "CMT007 a deleted reference": inline(
        START + run("fee") + END + tracked("del", REFERENCE), comments=comment()
    ),
    "CMT008 a paragraph id": commented(key="80000000"),
    "CMT008 a durable id": commented(
        commentsIds='<w16cid:commentId w16cid:paraId="00000001" w16cid:durableId="FFFFFFFF"/>'
    ),
    "CMT009 no parent": commented(record("00000001") + record("00000002", "00000009")),
    "CMT009 no reply": commented(record("00000001") + record("00000009", "00000001")),
    "CMT010 a stale record": commented(record("00000009")),
    "PID001 twice": entries('<w:p w14:paraId="00000001"/>' * 2),
    "PID001 out of range": entries('<w:p w14:paraId="F0000001"/>'),
    "FTN001 a footnote": inline(NOTE_REFERENCE),
    "FTN001 an endnote": inline(NOTE_REFERENCE.replace("foot", "end"), endnotes=""),
    "FTN001 a separator": entries(
        TEXT, settings='<w:footnotePr><w:footnote w:id="0"/></w:footnotePr>'
    ),
    "FTN002 a footnote": entries(TEXT, footnotes=NOTE),
    "FTN002 an endnote": entries(TEXT, endnotes=NOTE.replace("foot", "end")),
    "FTN003 an id twice": inline(NOTE_REFERENCE, footnotes=NOTE * 2),
    "FTN004 a reference twice": inline(NOTE_REFERENCE * 2, footnotes=NOTE),
    "FLD001 no end": inline(BEGIN + code("PAGE")),
    "FLD001 no begin": inline(code("PAGE") + SEPARATE + FINISH),
    "FLD001 closed in a text box": entries(paragraph(BEGIN) + text_box(paragraph(FINISH), "")),
    "FLD002 on accepting": inline(BEGIN + code("PAGE") + tracked("del", FINISH)),
    "FLD002 on rejecting": inline(tracked("ins", BEGIN) + code("PAGE") + tracked("ins", FINISH, 5)),
    "BKM001 no end": inline('<w:bookmarkStart w:id="1" w:name="Fees"/>'),
    "BKM002 no start": inline('<w:bookmarkEnd w:id="1"/>'),
    "BKM003 an id twice": inline(bookmark("Fees") + bookmark("Term")),
    "BKM004 a name twice": inline(bookmark("Fees") + bookmark("fees", 2)),
    "BKM005 a link": inline('<w:hyperlink w:anchor="Fees"/>'),
    "BKM005 a split field code": inline(BEGIN + code(" REF Fe") + code(r"es \h ") + FINISH),
    "BKM005 a simple field": inline('<w:fldSimple w:instr=" PAGEREF Fees "/>'),
    "STY001 in a header": entries(TEXT, header=styled("Gone"), styles=""),
    "STY002 based on nothing": entries(TEXT, styles=style("A", '<w:basedOn w:val="Gone"/>')),
    "STY003 a comment style": inline(run("a", '<w:rStyle w:val="CommentReference"/>')),
    "STY004 twice": entries(TEXT, styles=style("A") * 2),
    "NUM001 no part": entries(numbered(1)),
    "NUM002 no list": entries(numbered(2), numbering=DEFINITION + LIST),
    "NUM003 no definition": entries(numbered(1), numbering=LIST),
    "NUM004 no level": entries(numbered(1, 3), numbering=DEFINITION + LIST),
    "NUM005 an id twice": entries(TEXT, numbering=DEFINITION + LIST + LIST.replace('"0"', '"1"')),
    "SDT001 no properties": entries(control(TEXT).replace("<w:sdtPr></w:sdtPr>", "")),
    "SDT002 no content": entries("<w:sdt><w:sdtPr/></w:sdt>" + TEXT),
    "SDT003 an id twice": entries(control(TEXT, '<w:id w:val="5"/>') * 2),
    "DRW001 in one part": entries(picture() * 2),
    "DRW002 across parts": entries(picture(), header=picture()),
    "CPY001 custom XML": bound(run("Acme"), "Globex"),
    "CPY001 a date": bound(
        run("1 May"), "2024-04-01", '<w:date w:fullDate="2024-05-01T00:00:00Z"/>'
    ),
    "CPY001 a check box": bound(
        run("x"), "false", '<w14:checkbox><w14:checked w14:val="1"/></w14:checkbox>'
    ),
    "CPY002 a text box": entries(text_box(paragraph("Acme"), paragraph("Globex"))),
    "CPY003 a number": charted(value="5"),
    "CPY003 a label": charted(label="South"),
    "TXT001 trailing": inline("<w:r><w:t>fee </w:t></w:r>"),
    "TXT001 a character reference": inline("<w:r><w:t>&#32;fee</w:t></w:r>"),
    "TXT001 switched off": inline('<w:r><w:t xml:space="default">fee </w:t></w:r>'),
    "TXT001 deleted": inline(tracked("del", STRUCK.replace("old", "old "))),
}

_BOXED = f'<w:p w14:paraId="00000005">{bookmark("Fees")}{run("Acme")}</w:p>'
_SPANNING = f'<w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr>{TEXT}</w:tc>'
_OLD_FIELD = BEGIN + code("REF Gone", "delInstrText") + SEPARATE + STRUCK + FINISH

SOUND = {
    "plain text": PLAIN,
    "a thread": commented(record("00000001") + record("00000002", "00000001")),
    "a point comment": inline(REFERENCE, comments=comment()),
    "a comment deleted with its text": inline(
        START + tracked("del", STRUCK + END + REFERENCE), comments=comment()
    ),
    "_GoBack twice": inline(bookmark("_GoBack") + bookmark("_GoBack", 2)),
    "a text box stored twice": entries(text_box(_BOXED, _BOXED)),
    "a main part under another name": {
        name.replace("document.", "document2."): text.replace("/document.", "/document2.")
        for name, text in PLAIN.items()
    },
    "an absolute target": replaced(PLAIN, "_rels/.rels", '"word/', '"/word/'),
    "trash and folders": PLAIN | {"[trash]/0000.dat": "x", "word/": ""},
    "a picture with a DOCTYPE": replaced(
        PLAIN, TYPES, '"png" ContentType="image/png', '"svg" ContentType="image/svg+xml'
    )
    | {"a.svg": "<!DOCTYPE svg><svg/>"},
    "a separator with a positive id": entries(
        TEXT, footnotes=NOTE.replace('"2"', '"2" w:type="separator"')
    ),
    "an id with a leading zero": inline(NOTE_REFERENCE.replace('"2"', '"02"'), footnotes=NOTE),
    "numbering switched off": entries(numbered(0)),
    "a list": entries(numbered(1), numbering=DEFINITION + LIST),
    "skipped, spanned and wrapped cells": in_table(
        '<w:trPr><w:gridBefore w:val="1"/></w:trPr>' + _SPANNING + control(cell("a")), columns=4
    ),
    "a cell that ends in a control": in_table(f"<w:tc>{control(TEXT)}{bookmark('a')}</w:tc>"),
    "a deleted row's last mark": in_table(
        f"<w:trPr>{tracked('del')}</w:trPr><w:tc>{paragraph('', DELETED_MARK)}</w:tc>"
    ),
    "inherited xml:space": replaced(
        inline("<w:r><w:t>a </w:t></w:r>"), MAIN, "<w:body", '<w:body xml:space="preserve"'
    ),
    "a no-break space": inline("<w:r><w:t>a\u00a0</w:t></w:r>"),
    "a deletion in an insertion": inline(tracked("ins", tracked("del", STRUCK, 5))),
    "a mark inserted and deleted": entries(
        paragraph("a", f"<w:rPr>{tracked('ins')}{tracked('del', id=5)}</w:rPr>") + TEXT
    ),
    "a move": entries(move("From", run("a"), 1) + move("To", run("a"), 3)),
    "a section in a change record": entries(
        f"{TEXT}<w:sectPr>{tracked('sectPrChange', '<w:sectPr/>')}</w:sectPr>"
    ),
    "fractions and units": entries(paragraph("a", '<w:ind w:left="720.0" w:right="1.5cm"/>')),
    "every spelling of a switch": inline(run("a", '<w:b w:val="on"/><w:i w:val="false"/>')),
    "a deleted field": inline(tracked("del", _OLD_FIELD)),
    "an inserted field with an untracked separator": inline(
        tracked("ins", BEGIN + code("PAGE")) + SEPARATE + tracked("ins", FINISH, 5)
    ),
    "links that lead somewhere": entries(
        paragraph(
            bookmark("Fees") + '<w:hyperlink w:anchor="fees"/><w:hyperlink w:anchor="_top"/>' + LINK
        ),
        WEB,
    ),
    "a bound control": bound(run("Acme"), "Acme"),
    "a bound list": bound(
        run("Acme Ltd"),
        "a",
        '<w:dropDownList><w:listItem w:displayText="Acme Ltd" w:value="a"/></w:dropDownList>',
    ),
    "a bound placeholder": bound(run("Click here"), "", "<w:showingPlcHdr/>"),
    "a chart": charted(),
    "a macro-enabled template": replaced(
        PLAIN,
        TYPES,
        "openxmlformats-officedocument.wordprocessingml.document",
        "ms-word.template.macroEnabledTemplate",
    ),
}
