"""Reads the cells that a chart's formula names from its embedded workbook."""

import re
from functools import cached_property

from unscathed_scoring.opc.package import Package, Part
from unscathed_scoring.opc.xml import Element

_S = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_CELL = r"\$?([A-Z]{1,3})\$?([0-9]{1,7})"
_RANGE = re.compile(rf"(?:'((?:[^']|'')+)'|([^'!(\[]+))!{_CELL}(?::{_CELL})?")

Cells = dict[tuple[int, int], str | None]
"""By column and row. None where the file does not hold a formula's result."""


class Workbook:
    def __init__(self, package: Package) -> None:
        self._main = package.main
        self._cells: dict[str, Cells | None] = {}

    def value(self, formula: str, index: int) -> str | None:
        """The nth cell of a row or column of cells; None if that cannot be told."""
        match = _RANGE.fullmatch(formula)
        cells = match and self._sheet((match[1] or match[2]).replace("''", "'"))
        if not match or not cells:
            return None
        column, row = _address(match[3], match[4])
        last_column, last_row = _address(match[5] or match[3], match[6] or match[4])
        if column == last_column and row + index <= last_row:
            return cells.get((column, row + index), "")
        if row == last_row and column + index <= last_column:
            return cells.get((column + index, row), "")
        return None

    def _sheet(self, name: str) -> Cells | None:
        if name not in self._cells:
            sheets = (
                each for each in self._main.root.iter(f"{_S}sheet") if each.get("name") == name
            )
            found = (self._main.relationships.get(sheet.get(_ID, "")) for sheet in sheets)
            part = next((each.part for each in found if each), None)
            self._cells[name] = self._read(part) if part else None
        return self._cells[name]

    def _read(self, sheet: Part) -> Cells | None:
        # A chart leaves out hidden cells, so its points no longer line up with the range.
        if any(
            each.get("hidden") in ("1", "true") for each in sheet.root.iter(f"{_S}row", f"{_S}col")
        ):
            return None
        cells: Cells = {}
        for cell in sheet.root.iter(f"{_S}c"):
            address = re.fullmatch(_CELL, cell.get("r", ""))
            if address is None:
                return None
            cells[_address(*address.groups())] = self._content(cell)
        return cells

    def _content(self, cell: Element) -> str | None:
        kind, value = cell.get("t"), cell.findtext(f"{_S}v")
        if kind == "s":
            return self._strings.get(value or "")
        if kind == "inlineStr":
            return _text(cell[-1]) if len(cell) else ""
        if kind in ("b", "d", "e") or (not value and cell.find(f"{_S}f") is not None):
            return None
        return value or ""

    @cached_property
    def _strings(self) -> dict[str, str]:
        items = (item for part in self._main.related("sharedStrings") for item in part.root)
        return {str(index): _text(item) for index, item in enumerate(items)}


def _text(item: Element) -> str:
    pieces = (*item.iterfind(f"{_S}t"), *item.iterfind(f"{_S}r/{_S}t"))
    return "".join(piece.text or "" for piece in pieces)


def _address(letters: str, row: str) -> tuple[int, int]:
    column = 0
    for letter in letters:
        column = column * 26 + ord(letter) - ord("A") + 1
    return column, int(row)
