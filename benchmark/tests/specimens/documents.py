"""Documents with one feature each. Where it can be, it is in the paragraph that the task edits."""

from copy import deepcopy

from tiny_docx import DECLARATIONS, STYLES, dele, docx, field, ins, p, qualified, r, row, table
from tiny_pptx import OPEN

from specimens.files import OFFICE, at, opened, related, swap, xmlns

MAIN = "word/document.xml"
EDIT = {"replace": {"find": "12,000", "with": "14,000"}}
FEE = r("The fee is ") + r("12,000")
DONE = swap(qualified(r("12,000")), qualified(dele("12,000") + ins("14,000")))


def document(*blocks, **parts):
    return opened(docx(p(FEE), *blocks, p("The end."), **parts))


def inline(*content, format="", **parts):
    return opened(docx(p(FEE, *content, format=format), p("The end."), **parts))


def formatted(properties, **parts):
    return inline(r(" in all", properties), **parts)


def styled(*definitions):
    return STYLES + "".join(definitions)


def style(id, content, type="paragraph"):
    return f'<style type="{type}" styleId="{id}"><name val="{id} style"/>{content}</style>'


def rewritten(old, new):
    return swap(qualified(old), qualified(new))


def _split(text):
    run = text.getparent()
    run.addnext(rest := deepcopy(run))
    text.text, rest[-1].text = text.text[:3], text.text[3:]


def split(words=" in all"):
    return at(f"w:r/*[. = '{words}']", _split)


def numbered(path, id="77"):
    """Gives the one element there another id."""
    return at(path, lambda element: element.set(f"{{{element.nsmap['w']}}}id", id))


def grid(*rows, format="", **parts):
    return document(table(*rows or [row("Item", "Cost")], format=format), **parts)


def coded(code, result="7", **parts):
    """A field, its rewriting as a simple one, and its flattening."""
    whole = field(f" {code} ", result)
    simple = f'<fldSimple instr="{code.replace(chr(34), "&quot;")}">{r(result)}</fldSimple>'
    return inline(whole, **parts), rewritten(whole, simple), rewritten(whole, r(result))


def controlled(properties, content=" today", **parts):
    return inline(
        f'<sdt><sdtPr><id val="7"/>{properties}</sdtPr><sdtContent>{r(content)}</sdtContent></sdt>',
        **parts,
    )


def level(index, label, format="decimal", more=""):
    return f'<lvl ilvl="{index}"><start val="1"/><numFmt val="{format}"/><lvlText val="{label}"/>{more}<lvlJc val="left"/></lvl>'


def item(text, list=41, depth=0):
    return p(text, format=f'<numPr><ilvl val="{depth}"/><numId val="{list}"/></numPr>')


def listed(*items, first=None, before="", restart=""):
    levels = (first or level(0, "%1.")) + level(1, "(%2)", "lowerLetter")
    lists = f'<num numId="41"><abstractNumId val="5"/></num><num numId="42"><abstractNumId val="5"/>{restart}</num>'
    return document(
        *items, numbering=f'{before}<abstractNum abstractNumId="5">{levels}</abstractNum>{lists}'
    )


def word_part(files, kind, root, content):
    xml = f"<w:{root} {DECLARATIONS}>{qualified(content)}</w:{root}>"
    type = "document.glossary" if kind == "glossaryDocument" else kind
    return related(
        files, MAIN, kind, kind, f"word/{kind}.xml", xml, f"{OFFICE}wordprocessingml.{type}+xml"
    )


def graphic(content, kind="picture", floats=False):
    """Attributes in single quotes get no `w:`."""
    size, name = (
        "<wp:extent cx='914400' cy='457200'/>",
        "<wp:docPr id='31' name='Figure' descr='A map'/>",
    )
    data = f"<a:graphic><a:graphicData uri='http://schemas.openxmlformats.org/drawingml/2006/{kind}'>{content}</a:graphicData></a:graphic>"
    if not floats:
        return f"<drawing><wp:inline>{size}{name}{data}</wp:inline></drawing>"
    place = "".join(
        f"<wp:position{way} relativeFrom='page'><wp:posOffset>9000</wp:posOffset></wp:position{way}>"
        for way in "HV"
    )
    flags = "simplePos='0' relativeHeight='1' behindDoc='0' locked='0' layoutInCell='1' allowOverlap='1'"
    return f"<drawing><wp:anchor {flags}><wp:simplePos x='0' y='0'/>{place}{size}<wp:wrapSquare wrapText='bothSides'/>{name}{data}</wp:anchor></drawing>"


PICTURE = (
    "<pic:pic><pic:nvPicPr><pic:cNvPr id='0' name='map.png'/><pic:cNvPicPr/></pic:nvPicPr>"
    "<pic:blipFill><a:blip r:embed='photo'/></pic:blipFill><pic:spPr><a:xfrm><a:off x='0' y='0'/>"
    "<a:ext cx='914400' cy='457200'/></a:xfrm></pic:spPr></pic:pic>"
)
CHART = f"<c:chart {xmlns('c')} r:id='chart'/>"


def shape(content, id="Shape1"):
    return f"<v:shape id='{id}' o:spid='_x0000_s1026' style='width:90pt;height:40pt'>{content}</v:shape>"


def text_box(words="Boxed words"):
    wps = "xmlns:wps='http://schemas.microsoft.com/office/word/2010/wordprocessingShape'"
    inside = f"<txbxContent>{p(words)}</txbxContent>"
    new = graphic(f"<wps:wsp><wps:txbx>{inside}</wps:txbx><wps:bodyPr/></wps:wsp>", floats=True)
    old = f"<pict>{shape(f'<v:textbox>{inside}</v:textbox>')}</pict>"
    return f"<r><mc:AlternateContent {wps}><mc:Choice Requires='wps'>{new}</mc:Choice><mc:Fallback>{old}</mc:Fallback></mc:AlternateContent></r>"


def switched_on(tag):
    return swap(f"<w:{tag}/>", f'<w:{tag} w:val="true"/>')


LANDSCAPE = '<pgSz w="15840" h="12240" orient="landscape"/>'
STORE = "{11111111-2222-3333-4444-555555555555}"
LINE = 'val="single" sz="4" space="0" color="1F4E79"'
SHADE = '<shd val="clear" color="auto" fill="D9E2F3"/>'
LOWER_LINE, LOWER_SHADE = swap("1F4E79", "1f4e79"), swap("D9E2F3", "d9e2f3")
OTHER_CONTROL_ID = swap('<w:id w:val="7"/>', '<w:id w:val="-90210"/>')
OTHER_DRAWING_ID = swap("id='31'", "id='8'")
OTHER_LIST_ID = swap('"41"', '"9"')


def with_data(files):
    files = related(files, MAIN, "data", "customXml", "customXml/item1.xml", "<deal><due> today</due></deal>")  # fmt: skip
    identity = (
        f"<ds:datastoreItem xmlns:ds='{OPEN}officeDocument/2006/customXml' ds:itemID='{STORE}'/>"
    )
    return related(files, "customXml/item1.xml", "id", "customXmlProps", "customXml/itemProps1.xml", identity, f"{OFFICE}customXmlProperties+xml")  # fmt: skip
