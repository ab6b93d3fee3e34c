"""Drawings, embedded files and settings."""

from tiny_docx import p
from tiny_pptx import OPEN, Chart, pptx, slide

from specimens.documents import (
    CHART,
    MAIN,
    OTHER_DRAWING_ID,
    PICTURE,
    document,
    graphic,
    inline,
    shape,
    split,
    text_box,
    with_data,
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
    drop,
    first_last,
    opened,
    related,
    swap,
    unwrap,
    with_diagram,
    with_picture,
    with_properties,
    xmlns,
)

PICTURED = with_picture(inline(f"<r>{graphic(PICTURE)}</r>"), MAIN)
FLOATING = with_picture(inline(f"<r>{graphic(PICTURE, floats=True)}</r>"), MAIN)
WATERMARK = f"""<r><pict>{shape("<v:textpath string='DRAFT'/>")}</pict></r>"""
OTHER_SHAPE_ID = swap("_x0000_s1026", "_x0000_s2049")
OBJECT = f"""<r><object>{shape("<v:imagedata r:id='photo'/>")}<o:OLEObject Type='Embed' ProgID='Package' ShapeID='Shape1' r:id='object'/></object></r>"""
OBJECT = related(with_picture(inline(OBJECT), MAIN), MAIN, "object", "oleObject", "word/object1.bin", "attachment", f"{OFFICE}oleObject")  # fmt: skip


def charted():
    deck = opened(pptx(slide("Sales", chart=Chart())))
    files = related(inline(f"<r>{graphic(CHART, 'chart')}</r>"), MAIN, "chart", "chart", "word/chart1.xml", deck["ppt/chart1.xml"], f"{OFFICE}drawingml.chart+xml")  # fmt: skip
    return related(files, "word/chart1.xml", "book", "package", "word/book.xlsx", deck["ppt/chart1.xml.xlsx"], f"{OFFICE}spreadsheetml.sheet")  # fmt: skip


OBJECTS = {
    "inline-picture": Specimen(PICTURED, RENAMED_PICTURE, swap("pixels", "fewer pixels")),
    "floating-object": Specimen(FLOATING, swap("allowOverlap='1'", "allowOverlap='true'"), swap("<wp:wrapSquare wrapText='bothSides'/>", "<wp:wrapNone/>")),
    "alt-text": Specimen(PICTURED, OTHER_DRAWING_ID, swap(" descr='A map'", "")),
    "text-box": Specimen(inline(text_box()), split("Boxed words"), swap("Boxed words", "Boxed")),
    "vml-shape": Specimen(inline(f"<r><pict>{shape('')}</pict></r>"), OTHER_SHAPE_ID),
    "watermark": Specimen(document(section='<headerReference type="default" r:id="header1"/>', header1=p(WATERMARK)), OTHER_SHAPE_ID),
    "alternate-content": Specimen(inline(text_box()), swap("xmlns:wps", "xmlns:s", "wps:", "s:", "'wps'", "'s'"), unwrap("mc:AlternateContent", "mc:Fallback/*")),
    "chart": Specimen(charted(), swap("chart1.xml", "chart5.xml"), swap("Sales</c:v>", "Costs</c:v>")),
    "smartart": Specimen(with_diagram(inline(f"<r>{graphic(DIAGRAM, 'diagram')}</r>"), MAIN), swap("Data1.xml", "Data2.xml"), swap(">Plan<", "><")),
    "equation": Specimen(inline(EQUATION), SPLIT_EQUATION, unwrap("m:rad", "m:e/*")),
    "embedded-object": Specimen(OBJECT, swap("object1.bin", "object2.bin"), swap("attachment", "")),
    "imported-content": Specimen(related(document('<altChunk r:id="chunk"/>'), MAIN, "chunk", "aFChunk", "word/chunk1.html", "<html>Annex</html>", "text/html"), swap("chunk1", "chunk2")),
}  # fmt: skip

PROPERTY = f"<op:Properties {xmlns('op')} xmlns:vt='{OPEN}officeDocument/2006/docPropsVTypes'><op:property fmtid='{{D5CDD505-2E9C-101B-9397-08002B2CF9AE}}' pid='2' name='Matter'><vt:lpwstr>A-17</vt:lpwstr></op:property></op:Properties>"
MACROS = swap(f"{OFFICE}wordprocessingml.document.main", "application/vnd.ms-word.document.macroEnabled.main")(inline())  # fmt: skip
MACROS = related(MACROS, MAIN, "macros", f"{MICROSOFT}2006/relationships/vbaProject", "word/vbaProject.bin", "code", "application/vnd.ms-office.vbaProject")  # fmt: skip
MODE = '<compat><compatSetting name="compatibilityMode" uri="http://schemas.microsoft.com/office/word" val="15"/><compatSetting name="enableOpenTypeFeatures" uri="http://schemas.microsoft.com/office/word" val="1"/></compat>'


SETTINGS = {
    "protection": Specimen(inline(settings='<documentProtection edit="trackedChanges" enforcement="1"/>'), swap('enforcement="1"', 'enforcement="on"')),
    "editable-range": Specimen(inline('<permStart id="5" edGrp="everyone"/>', " in all", '<permEnd id="5"/>'), swap('w:id="5"', 'w:id="0"'), drop("*[@w:id = 5]")),
    "document-variables": Specimen(inline(settings='<docVars><docVar name="a" val="x"/><docVar name="b" val="y"/></docVars>'), at("w:docVars", first_last)),
    "compatibility-mode": Specimen(inline(settings=MODE), at("w:compat", first_last), swap('"15"', '"12"')),
    "core-properties": Specimen(with_properties(inline()), swap(">3<", ">4<"), swap(">Terms<", "><")),
    "custom-properties": Specimen(related(inline(), "", "custom", "custom-properties", "docProps/custom.xml", PROPERTY, f"{OFFICE}custom-properties+xml"), swap("pid='2'", "pid='5'")),
    "custom-xml": Specimen(with_data(inline()), swap("item1.xml", "item3.xml"), drop("rel:Relationship[@Id = 'data']")),
    "macros": Specimen(MACROS, swap('Id="macros"', 'Id="rId1"'), drop("rel:Relationship[@Id = 'macros']")),
}  # fmt: skip

SPECIMENS = OBJECTS | SETTINGS
