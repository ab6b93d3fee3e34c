"""The workbook behind a chart."""

from string import ascii_uppercase

from .markup import Xml, element
from .package import OFFICE_TYPE, OPENXML, RELATIONSHIPS, Package

SPREADSHEET_TYPE = f"{OFFICE_TYPE}.spreadsheetml"
_HOME = f"{OPENXML}/spreadsheetml/2006/main"
_MAIN = "xl/workbook.xml"
Rows = list[list[str]]


def workbook(*tables: Rows) -> bytes:
    """A sheet for each. The first row and the first column are labels, and the rest are numbers."""
    package = Package()
    sheets = element("sheets", *(_add_sheet(package, *each) for each in enumerate(tables, 1)))
    package.add(
        _MAIN,
        element("workbook", sheets, xmlns=_HOME, xmlns_r=RELATIONSHIPS),
        f"{SPREADSHEET_TYPE}.sheet.main+xml",
        source="",
        kind=f"{RELATIONSHIPS}/officeDocument",
    )
    return package.to_bytes()


def _add_sheet(package: Package, number: int, rows: Rows) -> Xml:
    data = (_sheet_row(*each) for each in enumerate(rows, 1))
    link = package.add(
        f"xl/worksheets/sheet{number}.xml",
        element("worksheet", element("sheetData", *data), xmlns=_HOME),
        f"{SPREADSHEET_TYPE}.worksheet+xml",
        source=_MAIN,
        kind=f"{RELATIONSHIPS}/worksheet",
    )
    return element("sheet", name=f"Sheet{number}", sheetId=number, r_id=link)


def _sheet_row(number: int, values: list[str]) -> Xml:
    cells = (
        element("c", element("v", value), r=f"{letter}{number}")
        if number > 1 and letter != "A"
        else element("c", element("is", element("t", value)), r=f"{letter}{number}", t="inlineStr")
        for letter, value in zip(ascii_uppercase, values, strict=False)
    )
    return element("row", *cells, r=number)
