"""The one-sheet workbook behind a chart."""

from string import ascii_uppercase

from .markup import Xml, element
from .package import OFFICE_TYPE, OPENXML, RELATIONSHIPS, Package

SPREADSHEET_TYPE = f"{OFFICE_TYPE}.spreadsheetml"
_HOME = f"{OPENXML}/spreadsheetml/2006/main"
Rows = list[list[str]]


def workbook(rows: Rows) -> bytes:
    """The first row and the first column are labels, and the rest are numbers."""
    package, main = Package(), "xl/workbook.xml"
    data = (_sheet_row(number, row) for number, row in enumerate(rows, 1))
    link = package.add(
        "xl/worksheets/sheet1.xml",
        element("worksheet", element("sheetData", *data), xmlns=_HOME),
        f"{SPREADSHEET_TYPE}.worksheet+xml",
        source=main,
        kind=f"{RELATIONSHIPS}/worksheet",
    )
    sheets = element("sheets", element("sheet", name="Sheet1", sheetId=1, r_id=link))
    package.add(
        main,
        element("workbook", sheets, xmlns=_HOME, xmlns_r=RELATIONSHIPS),
        f"{SPREADSHEET_TYPE}.sheet.main+xml",
        source="",
        kind=f"{RELATIONSHIPS}/officeDocument",
    )
    return package.to_bytes()


def _sheet_row(number: int, values: list[str]) -> Xml:
    cells = (
        element("c", element("v", value), r=f"{letter}{number}")
        if number > 1 and letter != "A"
        else element("c", element("is", element("t", value)), r=f"{letter}{number}", t="inlineStr")
        for letter, value in zip(ascii_uppercase, values, strict=False)
    )
    return element("row", *cells, r=number)
