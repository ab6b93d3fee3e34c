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
        found = self._locate(formula, index)
        return found and (self._sheet(found[0]) or {}).get(found[1:], "")

    def cell(self, formula: str, index: int) -> tuple[str, str] | None:
        """That cell's sheet and reference."""
        found = self._locate(formula, index)
        return found and (found[0], f"{_letters(found[1])}{found[2]}")

    def contents(self) -> dict[tuple[str, str], str]:
        """What each filled cell holds, by sheet and reference. A formula begins with `=`."""
        found = {}
        for name, sheet in self._sheets.items():
            for cell in sheet.root.iter(f"{_S}c"):
                formula, content = cell.findtext(f"{_S}f"), self._content(cell)
                text = cell.findtext(f"{_S}v", "") if content is None else content.strip()
                found[name, cell.get("r", "")] = text if formula is None else f"={formula}"
        return {place: text for place, text in found.items() if text}

    def numbers(self) -> set[tuple[str, str]]:
        """The cells that hold a number, as opposed to digits in a text."""
        cells = (
            (name, c) for name, sheet in self._sheets.items() for c in sheet.root.iter(f"{_S}c")
        )
        return {(name, cell.get("r", "")) for name, cell in cells if cell.get("t", "n") == "n"}

    def _locate(self, formula: str, index: int) -> tuple[str, int, int] | None:
        match = _RANGE.fullmatch(formula)
        if not match or not self._sheet(name := (match[1] or match[2]).replace("''", "'")):
            return None
        column, row = _address(match[3], match[4])
        last_column, last_row = _address(match[5] or match[3], match[6] or match[4])
        if column == last_column and row + index <= last_row:
            return name, column, row + index
        if row == last_row and column + index <= last_column:
            return name, column + index, row
        return None

    @cached_property
    def _sheets(self) -> dict[str, Part]:
        listed = self._main.root.iter(f"{_S}sheet")
        found = {s.get("name", ""): self._main.relationships.get(s.get(_ID, "")) for s in listed}
        return {name: each.part for name, each in found.items() if each and each.part}

    def _sheet(self, name: str) -> Cells | None:
        if name not in self._cells:
            self._cells[name] = self._read(self._sheets[name]) if name in self._sheets else None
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


def _letters(column: int) -> str:
    rest, last = divmod(column - 1, 26)
    return (_letters(rest) if rest else "") + chr(ord("A") + last)
