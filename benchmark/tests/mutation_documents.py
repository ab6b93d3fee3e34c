"""Variants of the built-in agreement, with features that it lacks."""

from functools import cache

from tiny_docx import unzipped, zipped

from unscathed.paths import DATA

AGREEMENT = (DATA / "corpus/builtin/services-agreement.docx").read_bytes()
SIGNED = 'w:author="Auditor" w:date="2026-03-12T10:00:00Z"'


def replaced(document, part, old, new):
    parts = unzipped(document)
    assert old.encode() in parts[part]
    return zipped(parts | {part: parts[part].replace(old.encode(), new.encode(), 1)})


def with_blocks(blocks, document=AGREEMENT):
    return replaced(document, "word/document.xml", "<w:body>", f"<w:body>{blocks}<w:p/>")


def run(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(text):
    return f"<w:p>{run(text)}</w:p>"


def cell(blocks):
    return f"<w:tc>{blocks}</w:tc>"


def table(row, columns=1):
    grid = '<w:gridCol w:w="2000"/>' * columns
    return f"<w:tbl><w:tblPr/><w:tblGrid>{grid}</w:tblGrid><w:tr>{row}</w:tr></w:tbl>"


def control(content, settings=""):
    return f"<w:sdt><w:sdtPr>{settings}</w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>"


def drawing(key, uri, content):
    return f"""<w:drawing><wp:inline><wp:extent cx="900000" cy="400000"/>
    <wp:docPr id="{key}" name="Drawing {key}"/>
    <a:graphic xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main">
    <a:graphicData uri="{uri}">{content}</a:graphicData></a:graphic></wp:inline></w:drawing>"""


def text_box(fallback=True):
    """A paragraph with a text box, whose two copies share a paragraph id as Word's do."""
    shapes = "http://schemas.microsoft.com/office/word/2010/wordprocessingShape"
    box = f'<w:txbxContent><w:p w14:paraId="0000B0C5">{run("Draft only")}</w:p></w:txbxContent>'
    shape = f"<wps:wsp><wps:cNvSpPr/><wps:spPr/><wps:txbx>{box}</wps:txbx><wps:bodyPr/></wps:wsp>"
    legacy = f"""<mc:Fallback><w:pict><v:shape xmlns:v="urn:schemas-microsoft-com:vml">
    <v:textbox>{box}</v:textbox></v:shape></w:pict></mc:Fallback>"""
    return f"""<w:p><w:r><mc:AlternateContent xmlns:wps="{shapes}">
    <mc:Choice Requires="wps">{drawing(50, shapes, shape)}</mc:Choice>
    {legacy if fallback else ""}</mc:AlternateContent></w:r></w:p>"""


@cache
def with_rare_features():
    """Endnotes for footnotes, a nested table, a text box, a simple field and a chain of replies."""
    parts = {
        name.replace("footnote", "endnote"): content.replace(b"footnote", b"endnote")
        for name, content in unzipped(AGREEMENT).items()
    }
    chained = 'w15:paraId="0C72DA33" w15:paraIdParent="562A5D7E"'
    threads = "word/commentsExtended.xml"
    document = replaced(zipped(parts), threads, 'w15:paraId="0C72DA33"', chained)
    nested = table(cell(table(cell(paragraph("Inner words"))) + "<w:p/>"))
    field = f'<w:p><w:fldSimple w:instr=" TITLE ">{run("Agreement")}</w:fldSimple></w:p>'
    return with_blocks(nested + text_box() + field, document)
