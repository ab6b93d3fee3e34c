"""Builds a table from Word's rows, in which a merged cell is repeated in each."""

from unscathed.parse.record import MAX_SPAN, Block, Cell, Row
from unscathed_scoring.word.atoms import Atom, Properties
from unscathed_scoring.word.resolve import resolve_format


class Grid:
    def __init__(self, before: list[Block]) -> None:
        self.rows: list[Row] = []
        self.latest = before
        """Where text goes that has no cell of its own: that of a deleted or covered one."""
        self._above: dict[int, Cell] = {}
        self._current: dict[int, Cell] = {}
        self._column = 0

    def add_row(self, atom: Atom) -> None:
        self._column = _count(_accepted(atom), "gridBefore", 0)
        self._above, self._current = self._current, {}
        self.rows.append(Row([], self._column))

    def add_cell(self, atom: Atom) -> bool:
        """False for a cell that a merge covers."""
        if not self.rows:
            self.rows.append(Row([]))
        properties, cells = _accepted(atom), self.rows[-1].cells
        column, width = self._column, _count(properties, "gridSpan", 1) or 1
        self._column += width
        if properties.get("vMerge") == "continue" and column in self._above:
            merged = self._current[column] = self._above[column]
            merged.rows = min(merged.rows + 1, MAX_SPAN)
            return False
        if properties.get("hMerge") in ("continue", "1") and cells:
            cells[-1].columns = min(cells[-1].columns + width, MAX_SPAN)
            return False
        cells.append(Cell([], width))
        self.latest = cells[-1].blocks
        if properties.get("vMerge") in ("restart", "continue"):
            self._current[column] = cells[-1]
        return True


def _accepted(atom: Atom) -> Properties:
    own = atom.formats[0]
    return (resolve_format(own, lambda _: True) if own.changes else own).properties


def _count(properties: Properties, key: str, default: int) -> int:
    value = str(properties.get(key, ""))
    return min(int(value), MAX_SPAN) if value.isdecimal() and len(value) < 10 else default
