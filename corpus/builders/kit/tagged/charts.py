"""Native charts. One set of rows gives both a chart's cached values and its workbook."""

from pathlib import Path
from string import Template, ascii_uppercase

from ..markup import Xml, element, join, paragraph, w
from ..package import OFFICE_TYPE, OPENXML, RELATIONSHIPS, Package
from .reader import Reader, Tag, words

_SHEET = f"{OPENXML}/spreadsheetml/2006/main"
Rows = list[list[str]]


def template(name: str, **values: str | int) -> Xml:
    """Markup from the kit's parts, with each value put in as it stands."""
    text = (Path(__file__).parents[1] / "fragments" / f"{name}.xml").read_text(encoding="utf-8")
    return Xml(Template("".join(line.strip() for line in text.splitlines())).substitute(values))


def add_charts(reader: Reader) -> None:
    def chart(tag: Tag) -> Xml:
        rows = [words(row).split("|") for row in tag]
        plot = _plot(tag.attrib["kind"], rows)
        space = template("chart", plot=plot, unit=join(tag.attrib["unit"]))
        frame = template(
            "chart-frame",
            relationship=reader.draft.add_chart(space, _workbook(rows)),
            number=reader.draft.drawing_number(),
            description=join(tag.attrib["alt"]),
        )
        return paragraph(w("r", w("rPr", w("noProof")), frame), style="Figure")

    reader.tags["chart"] = chart


def _c(tag: str, *children: str, **attributes: str | int) -> Xml:
    return element(f"c:{tag}", *children, **attributes)


def _plot(kind: str, rows: Rows) -> Xml:
    series = (_series(kind, rows, column) for column in range(1, len(rows[0])))
    shared = _c("varyColors", val=0), *series
    axes = _c("axId", val=411), _c("axId", val=412)
    if kind == "line":
        return _c("lineChart", _c("grouping", val="standard"), *shared, _c("marker", val=1), *axes)
    layout = _c("barDir", val="col"), _c("grouping", val="clustered")
    return _c("barChart", *layout, *shared, _c("gapWidth", val=80), *axes)


def _series(kind: str, rows: Rows, column: int) -> Xml:
    letter, (heading, *data) = ascii_uppercase[column], rows
    fill = element("a:solidFill", element("a:schemeClr", val=f"accent{column}"))
    return _c(
        "ser",
        _c("idx", val=column - 1),
        _c("order", val=column - 1),
        _c("tx", _cached("str", f"${letter}$1", [heading[column]])),
        _c("spPr", element("a:ln", fill, w=28575) if kind == "line" else fill),
        _c("marker", _c("symbol", val="none")) if kind == "line" else _c("invertIfNegative", val=0),
        _c("cat", _cached("str", f"$A$2:$A${len(rows)}", [row[0] for row in data])),
        _c("val", _cached("num", f"${letter}$2:${letter}${len(rows)}", [r[column] for r in data])),
        _c("smooth", val=0) if kind == "line" else "",
    )


def _cached(kind: str, cells: str, values: list[str]) -> Xml:
    points = (_c("pt", _c("v", value), idx=index) for index, value in enumerate(values))
    cache = _c(f"{kind}Cache", _c("ptCount", val=len(values)), *points)
    return _c(f"{kind}Ref", _c("f", f"Sheet1!{cells}"), cache)


def _workbook(rows: Rows) -> bytes:
    package, kind = Package(), f"{OFFICE_TYPE}.spreadsheetml"
    data = (_sheet_row(number, row) for number, row in enumerate(rows, 1))
    sheet = element("worksheet", element("sheetData", *data), xmlns=_SHEET)
    package.add_xml("xl/worksheets/sheet1.xml", f"{kind}.worksheet+xml", sheet)
    link = package.relate("xl/workbook.xml", f"{RELATIONSHIPS}/worksheet", "worksheets/sheet1.xml")
    sheets = element("sheets", element("sheet", name="Sheet1", sheetId=1, r_id=link))
    book = element("workbook", sheets, xmlns=_SHEET, xmlns_r=RELATIONSHIPS)
    package.add_xml("xl/workbook.xml", f"{kind}.sheet.main+xml", book)
    package.relate("", f"{RELATIONSHIPS}/officeDocument", "xl/workbook.xml")
    return package.to_bytes()


def _sheet_row(number: int, values: list[str]) -> Xml:
    cells = (
        element("c", element("v", value), r=f"{letter}{number}")
        if number > 1 and letter != "A"
        else element("c", element("is", element("t", value)), r=f"{letter}{number}", t="inlineStr")
        for letter, value in zip(ascii_uppercase, values, strict=False)
    )
    return element("row", *cells, r=number)
