"""The workbook behind a chart."""

from string import ascii_uppercase

from .markup import Xml, element
from .package import OFFICE_TYPE, OPENXML, RELATIONSHIPS, Package

SPREADSHEET_TYPE = f"{OFFICE_TYPE}.spreadsheetml"
_HOME = f"{OPENXML}/spreadsheetml/2006/main"
_MAIN = "xl/workbook.xml"
Rows = list[list[str]]


def workbook(*tables: Rows, shares_strings: bool) -> bytes:
    """A sheet for each. The first row and the first column are labels, and the rest are numbers."""
    package = Package()
    labels = [label for rows in tables for label in (*rows[0], *(row[0] for row in rows[1:]))]
    shared = list(dict.fromkeys(labels)) if shares_strings else []
    added = [_add_sheet(package, number, rows, shared) for number, rows in enumerate(tables, 1)]
    if shared:
        _add_strings(package, shared, len(labels))
    package.add(
        _MAIN,
        element("workbook", element("sheets", *added), xmlns=_HOME, xmlns_r=RELATIONSHIPS),
        f"{SPREADSHEET_TYPE}.sheet.main+xml",
        source="",
        kind=f"{RELATIONSHIPS}/officeDocument",
    )
    return package.to_bytes()


def _add_sheet(package: Package, number: int, rows: Rows, shared: list[str]) -> Xml:
    data = (_sheet_row(*each, shared) for each in enumerate(rows, 1))
    link = package.add(
        f"xl/worksheets/sheet{number}.xml",
        element("worksheet", element("sheetData", *data), xmlns=_HOME),
        f"{SPREADSHEET_TYPE}.worksheet+xml",
        source=_MAIN,
        kind=f"{RELATIONSHIPS}/worksheet",
    )
    return element("sheet", name=f"Sheet{number}", sheetId=number, r_id=link)


def _add_strings(package: Package, shared: list[str], uses: int) -> None:
    items = (element("si", element("t", text, xml_space="preserve")) for text in shared)
    package.add(
        "xl/sharedStrings.xml",
        element("sst", *items, xmlns=_HOME, count=uses, uniqueCount=len(shared)),
        f"{SPREADSHEET_TYPE}.sharedStrings+xml",
        source=_MAIN,
        kind=f"{RELATIONSHIPS}/sharedStrings",
    )


def _sheet_row(number: int, values: list[str], shared: list[str]) -> Xml:
    cells = (
        element("c", element("v", value), r=f"{letter}{number}")
        if number > 1 and letter != "A"
        else _label(f"{letter}{number}", value, shared)
        for letter, value in zip(ascii_uppercase, values, strict=False)
    )
    return element("row", *cells, r=number)


def _label(cell: str, text: str, shared: list[str]) -> Xml:
    if shared:
        return element("c", element("v", str(shared.index(text))), r=cell, t="s")
    return element("c", element("is", element("t", text)), r=cell, t="inlineStr")
