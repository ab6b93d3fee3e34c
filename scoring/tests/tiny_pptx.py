"""Builds small decks. Ids and part names follow from position, so no two versions share them."""

import io
import re
import zipfile
from typing import NamedTuple

OPEN = "http://schemas.openxmlformats.org/"
RELATIONSHIP = f"{OPEN}officeDocument/2006/relationships"
DECLARATIONS = (
    f'xmlns:a="{OPEN}drawingml/2006/main" xmlns:p="{OPEN}presentationml/2006/main"'
    f' xmlns:c="{OPEN}drawingml/2006/chart" xmlns:r="{RELATIONSHIP}"'
    ' xmlns:p14="http://schemas.microsoft.com/office/powerpoint/2010/main"'
)
TYPE = "application/vnd.openxmlformats-officedocument."
BOLD, LINK = '<a:rPr b="1"/>', '<a:rPr><a:hlinkClick r:id="web"/></a:rPr>'
POINT = 12_700


class Slide(NamedTuple):
    title: str
    shapes: tuple
    notes: str | None = None
    layout: int = 1
    after: str = ""
    attributes: str = ""
    comments: tuple = ()
    chart: "Chart | None" = None


class Chart(NamedTuple):
    labels: tuple = ("North", "South")
    values: tuple = (4, 7)
    cells: tuple | None = None
    """What the workbook has, if not the same values."""
    remark: str = "Audited"


def slide(title, *shapes, **rest):
    return Slide(title, shapes, **rest)


def run(text, properties=""):
    return f"<a:r>{properties}<a:t>{text}</a:t></a:r>"


def paragraph(*runs, properties=""):
    content = "".join(each if each.startswith("<") else run(each) for each in runs if each)
    return f"<a:p>{properties}{content}</a:p>"


def _paragraphs(items):
    return "".join(each if each.startswith("<a:p>") else paragraph(each) for each in items)


def frame(x=400, y=300, width=300, height=100, prefix="a"):
    x, y, width, height = (each * POINT for each in (x, y, width, height))
    return f'<{prefix}:xfrm><a:off x="{x}" y="{y}"/><a:ext cx="{width}" cy="{height}"/></{prefix}:xfrm>'


def box(*paragraphs, name="Box", at=None, fit="", placeholder="", identity=""):
    place = frame() if at is None and not placeholder else at or ""
    return (
        f'<p:sp><p:nvSpPr><p:cNvPr id="#{name}#" name="{name}" {identity}/><p:cNvSpPr/>'
        f"<p:nvPr>{placeholder}</p:nvPr></p:nvSpPr><p:spPr>{place}</p:spPr>"
        f"<p:txBody><a:bodyPr>{fit}</a:bodyPr>{_paragraphs(paragraphs)}</p:txBody></p:sp>"
    )


def body(*paragraphs, idx=1, **rest):
    return box(*paragraphs, name=f"Body {idx}", placeholder=f'<p:ph idx="{idx}"/>', **rest)


def group(*shapes):
    inner = frame().replace("a:off", "a:chOff").replace("a:ext", "a:chExt")[8:]
    return (
        '<p:grpSp><p:nvGrpSpPr><p:cNvPr id="#Group#" name="Group"/><p:cNvGrpSpPr/><p:nvPr/>'
        f"</p:nvGrpSpPr><p:grpSpPr>{frame()[:-9]}{inner}</p:grpSpPr>{''.join(shapes)}</p:grpSp>"
    )


def connector(start):
    return (
        '<p:cxnSp><p:nvCxnSpPr><p:cNvPr id="#Arrow#" name="Arrow"/><p:cNvCxnSpPr>'
        f'<a:stCxn id="#{start}#" idx="0"/></p:cNvCxnSpPr><p:nvPr/></p:nvCxnSpPr>'
        f"<p:spPr>{frame()}</p:spPr></p:cxnSp>"
    )


def _graphic(name, content):
    return (
        f'<p:graphicFrame><p:nvGraphicFramePr><p:cNvPr id="#{name}#" name="{name}"/>'
        f"<p:cNvGraphicFramePr/><p:nvPr/></p:nvGraphicFramePr>{frame(40, 100, prefix='p')}"
        f'<a:graphic><a:graphicData uri="{name}">{content}</a:graphicData></a:graphic></p:graphicFrame>'
    )


def cell(text, properties=""):
    return f"<a:tc><a:txBody><a:bodyPr/>{_paragraphs([text])}</a:txBody>{properties}</a:tc>"


def table(*rows, height=30):
    grid = f'<a:gridCol w="{150 * POINT}"/>' * len(rows[0])
    cells = ("".join(each if each.startswith("<a:tc") else cell(each) for each in r) for r in rows)
    lines = "".join(f'<a:tr h="{round(height * POINT)}">{each}</a:tr>' for each in cells)
    return _graphic(
        "Table", f'<a:tbl><a:tblPr firstRow="1"/><a:tblGrid>{grid}</a:tblGrid>{lines}</a:tbl>'
    )


CHART = _graphic("Chart", '<c:chart r:id="chart"/>')


def animation(name, *indexes):
    """One effect for each of these paragraphs of the shape."""
    effects = "".join(
        f'<p:par><p:cTn id="{10 + at}" presetID="1"><p:childTnLst><p:set><p:cBhvr><p:cTn/><p:tgtEl>'
        f'<p:spTgt spid="#{name}#"><p:txEl><p:pRg st="{at}" end="{at}"/></p:txEl></p:spTgt>'
        "</p:tgtEl></p:cBhvr></p:set></p:childTnLst></p:cTn></p:par>"
        for at in indexes
    )
    root = f'<p:par><p:cTn id="1"><p:childTnLst>{effects}</p:childTnLst></p:cTn></p:par>'
    return f"<p:timing><p:tnLst>{root}</p:tnLst></p:timing>"


def jump(title):
    return f'<a:rPr><a:hlinkClick r:id="to_{title}" action="ppaction://hlinksldjump"/></a:rPr>'


class _Files:
    def __init__(self):
        self.files, self.types = {}, []

    def add(self, name, kind, root, content, related=(), attributes=""):
        self.files[name] = f"<{root} {DECLARATIONS} {attributes}>{content}</{root}>"
        self.types.append(f'<Override PartName="/{name}" ContentType="{TYPE}{kind}+xml"/>')
        self.relate(name, related)

    def relate(self, name, related):
        rows = "".join(
            f'<Relationship Id="{id}" Type="{RELATIONSHIP}/{kind}" '
            + (f'Target="{to}" TargetMode="External"/>' if "//" in to else f'Target="/{to}"/>')
            for id, kind, to in related
        )
        folder, slash, base = name.rpartition("/")
        listing = f'<Relationships xmlns="{OPEN}package/2006/relationships">{rows}</Relationships>'
        self.files[f"{folder}{slash}_rels/{base}.rels"] = listing

    def zipped(self, main):
        self.relate("", [("main", "officeDocument", main)])
        self.files["[Content_Types].xml"] = (
            f'<Types xmlns="{OPEN}package/2006/content-types"><Default Extension="rels"'
            ' ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
            f'<Default Extension="xlsx" ContentType="{TYPE}spreadsheetml.sheet"/>'
            f"{''.join(self.types)}</Types>"
        )
        return zipped(self.files)


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def patched(data, name, old, new):
    files = unzipped(data)
    assert old.encode() in files[name]
    return zipped(files | {name: files[name].replace(old.encode(), new.encode(), 1)})


def related(data, owner, kind, content):
    """With one more part, which the part `owner` leads to."""
    row = f'<Relationship Id="{kind}" Type="{RELATIONSHIP}/{kind}" Target="{kind}.xml"/></Rel'
    data = patched(data, f"ppt/_rels/{owner}.xml.rels", "</Rel", row)
    typed = f'<Override PartName="/ppt/{kind}.xml" ContentType="application/xml"/></Types>'
    data = patched(data, "[Content_Types].xml", "</Types>", typed)
    return zipped(unzipped(data) | {f"ppt/{kind}.xml": content})


def _page(shapes, after="", name="", first_id=2):
    tree = (
        '<p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>'
    )
    xml = f"<p:cSld {name}><p:spTree>{tree}{''.join(shapes)}</p:spTree></p:cSld>{after}"
    ids = {}
    return re.sub("#([^#]+)#", lambda m: str(ids.setdefault(m[1], first_id + len(ids))), xml)


def _title(text, at=None):
    return box(text, name="Title", placeholder='<p:ph type="title"/>', at=at)


def _templates(files):
    heading = _title("Title", frame(40, 10, 640, 70))
    layouts = {
        "Content": [heading, body("Text", at=frame(40, 100, 320, 120))],
        "Two": [heading, body("Left", at=frame(40, 100)), body("Right", idx=2, at=frame(380, 100))],
    }
    master = [("master", "slideMaster", "ppt/master.xml")]
    for number, (name, shapes) in enumerate(layouts.items(), 1):
        content = _page(shapes, name=f'name="{name}"')
        files.add(
            f"ppt/layout{number}.xml", "presentationml.slideLayout", "p:sldLayout", content, master
        )
    rows = "".join(f'<p:sldLayoutId id="{2**31 + n}" r:id="layout{n}"/>' for n in (1, 2))
    font = '<a:lvl1pPr><a:defRPr sz="2000"><a:latin typeface="Arial"/></a:defRPr></a:lvl1pPr>'
    styles = f"<p:txStyles><p:bodyStyle>{font}</p:bodyStyle></p:txStyles>"
    colours = '<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2"/>'
    listing = f"<p:sldLayoutIdLst>{rows}</p:sldLayoutIdLst>"
    content = _page([heading, body("Text")], colours + listing + styles)
    related = [(f"layout{n}", "slideLayout", f"ppt/layout{n}.xml") for n in (1, 2)]
    files.add("ppt/master.xml", "presentationml.slideMaster", "p:sldMaster", content, related)


def _workbook(chart):
    def text(at, value):
        return f'<c r="{at}" t="inlineStr"><is><t>{value}</t></is></c>'

    pairs = enumerate(zip(chart.labels, chart.cells or chart.values, strict=True), 2)
    rows = "".join(
        f'<row>{text(f"A{n}", a)}<c r="B{n}"><v>{b}</v></c></row>' for n, (a, b) in pairs
    )
    cells = (
        f"<sheetData><row>{text('B1', 'Sales')}{text('F1', chart.remark)}</row>{rows}</sheetData>"
    )
    files, main = _Files(), f'xmlns="{OPEN}spreadsheetml/2006/main"'
    sheets = '<sheets><sheet name="Data" r:id="sheet"/></sheets>'
    files.add(
        "book.xml",
        "spreadsheetml.sheet.main",
        "workbook",
        sheets,
        [("sheet", "worksheet", "sheet.xml")],
        main,
    )
    files.add("sheet.xml", "spreadsheetml.worksheet", "worksheet", cells, (), main)
    return files.zipped("book.xml")


def _chart(files, name, chart):
    def data(tag, kind, cells, values):
        points = "".join(f'<c:pt idx="{i}"><c:v>{v}</c:v></c:pt>' for i, v in enumerate(values))
        cache = f"<c:f>Data!{cells}</c:f><c:{kind}Cache>{points}</c:{kind}Cache>"
        return f"<c:{tag}><c:{kind}Ref>{cache}</c:{kind}Ref></c:{tag}>"

    series = data("tx", "str", "B1", ["Sales"]) + data("cat", "str", "A2:A3", chart.labels)
    content = f"<c:ser>{series}{data('val', 'num', 'B2:B3', chart.values)}</c:ser>"
    related = [("book", "package", f"{name}.xlsx")]
    files.add(
        name, "drawingml.chart", "c:chartSpace", f'{content}<c:externalData r:id="book"/>', related
    )
    files.files[f"{name}.xlsx"] = _workbook(chart)


def _slide(files, number, each, names):
    name = f"ppt/slide{number}.xml"
    content = _page([_title(each.title), *each.shapes], each.after, first_id=10 * number)
    related = [("layout", "slideLayout", f"ppt/layout{each.layout}.xml")]
    related += [("web", "hyperlink", "https://example.org/terms")] * ('"web"' in content)
    related += [(f"to_{to}", "slide", names[to]) for to in set(re.findall(r'"to_(\w+)"', content))]
    if each.notes is not None:
        notes = box(*each.notes.split("\n"), placeholder='<p:ph type="body" idx="1"/>')
        files.add(
            f"ppt/notes{number}.xml",
            "presentationml.notesSlide",
            "p:notes",
            _page([notes]),
            [("slide", "slide", name)],
        )
        related.append(("notes", "notesSlide", f"ppt/notes{number}.xml"))
    if each.comments:
        comments = "".join(f'<p:cm authorId="0"><p:text>{c}</p:text></p:cm>' for c in each.comments)
        files.add(f"ppt/comments{number}.xml", "presentationml.comments", "p:cmLst", comments)
        related.append(("comments", "comments", f"ppt/comments{number}.xml"))
    if each.chart:
        _chart(files, f"ppt/chart{number}.xml", each.chart)
        related.append(("chart", "chart", f"ppt/chart{number}.xml"))
    files.add(name, "presentationml.slide", "p:sld", content, related, each.attributes)


def pptx(*slides, sections=None, show=()):
    """`sections` gives each section's slides, and `show` those of a custom show, by title."""
    files, numbered = _Files(), list(enumerate(slides, 1))
    numbers = {each.title: number for number, each in numbered}
    _templates(files)
    for number, each in numbered:
        _slide(files, number, each, {title: f"ppt/slide{n}.xml" for title, n in numbers.items()})
    rows = "".join(f'<p:sldId id="{255 + n}" r:id="slide{n}"/>' for n, _ in numbered)
    content = (
        f'<p:sldMasterIdLst><p:sldMasterId id="{2**31}" r:id="master"/></p:sldMasterIdLst>'
        f'<p:sldIdLst>{rows}</p:sldIdLst><p:sldSz cx="9144000" cy="6858000"/><p:notesSz cx="1" cy="1"/>'
    )
    if show:
        shown = "".join(f'<p:sld r:id="slide{numbers[title]}"/>' for title in show)
        content += f'<p:custShowLst><p:custShow name="Short" id="0"><p:sldLst>{shown}</p:sldLst></p:custShow></p:custShowLst>'
    if sections:
        listed = "".join(
            f'<p14:section name="{name}"><p14:sldIdLst>'
            + "".join(f'<p14:sldId id="{255 + numbers.get(title, 99)}"/>' for title in titles)
            + "</p14:sldIdLst></p14:section>"
            for name, titles in sections.items()
        )
        content += (
            f'<p:extLst><p:ext uri="s"><p14:sectionLst>{listed}</p14:sectionLst></p:ext></p:extLst>'
        )
    related = [("master", "slideMaster", "ppt/master.xml")]
    related += [(f"slide{n}", "slide", f"ppt/slide{n}.xml") for n, _ in numbered]
    files.add(
        "ppt/presentation.xml",
        "presentationml.presentation.main",
        "p:presentation",
        content,
        related,
    )
    return files.zipped("ppt/presentation.xml")
