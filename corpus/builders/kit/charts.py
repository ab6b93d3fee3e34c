"""Native charts. One set of rows gives both a chart's cached values and its workbook."""

from string import ascii_uppercase

from .fragments import fragment
from .markup import Xml, element, join
from .package import MAIN_PART, OFFICE_TYPE, RELATIONSHIPS, Package
from .workbooks import SPREADSHEET_TYPE, Rows, workbook


def add_chart(
    package: Package,
    number: int,
    kind: str,
    rows: Rows,
    unit: str,
    *further_sheets: Rows,
    source: str = MAIN_PART,
) -> str:
    """Returns the id of the source's relationship. The chart knows its workbook as rId1."""
    folder = source.partition("/")[0]
    part = f"{folder}/charts/chart{number}.xml"
    relationship = package.add(
        part,
        fragment("chart", plot=_plot(kind, rows), unit=join(unit)),
        f"{OFFICE_TYPE}.drawingml.chart+xml",
        source=source,
        kind=f"{RELATIONSHIPS}/chart",
    )
    package.add(
        f"{folder}/embeddings/Worksheet{number}.xlsx",
        # Office shares its strings. The Word documents do not, and tasks are pinned to their bytes.
        workbook(rows, *further_sheets, shares_strings=source != MAIN_PART),
        f"{SPREADSHEET_TYPE}.sheet",
        source=part,
        kind=f"{RELATIONSHIPS}/package",
    )
    return relationship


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
