"""The fit of a table, whose rows grow to hold the text of their cells."""

import math
from typing import NamedTuple

from unscathed_scoring.deck.inheritance import Inheritance
from unscathed_scoring.deck.properties import child
from unscathed_scoring.deck.shapes import is_covered
from unscathed_scoring.drawing.values import amount, points
from unscathed_scoring.opc.names import A
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.textfit.bodies import Body, Case
from unscathed_scoring.textfit.fit import NO_NEED, Fit, Layout, Need, Sizing
from unscathed_scoring.textfit.frames import END_INSET, SIDE_INSET, VERTICAL


class Cell(NamedTuple):
    body: Body
    rows: slice
    wrap_width: float
    insets: float
    is_vertical: bool


class TableFit(Fit):
    def __init__(self, table: Element, inheritance: Inheritance) -> None:
        super().__init__()
        rows = list(table.iterchildren(A.tr))
        self._columns = [points(each.get("w")) for each in table.iterfind(f"{A.tblGrid}/*")]
        self._heights = [points(each.get("h")) for each in rows]
        self.size = sum(self._columns), sum(self._heights)
        self.cells = [
            self._cell(cell, Body(text, inheritance.cell(cell), inheritance, 1), row, column)
            for row, each in enumerate(rows)
            for column, cell in enumerate(each.iterchildren(A.tc))
            if (text := child(cell, A.txBody)) is not None and not is_covered(cell)
        ]
        # A cell that spans rows needs only what the cells within those rows leave wanting.
        self.cells.sort(key=lambda cell: cell.rows.stop - cell.rows.start)
        self.bodies = [cell.body for cell in self.cells]

    @property
    def sizing(self) -> Sizing:
        return Sizing.GROWS

    @property
    def growth(self) -> tuple[float, float]:
        return 0, 0

    def _cell(self, cell: Element, body: Body, row: int, column: int) -> Cell:
        found = child(cell, A.tcPr)
        own = {} if found is None else dict(found.items())
        across, down = _span(cell, "gridSpan"), _span(cell, "rowSpan")
        rows = slice(row, min(row + down, len(self._heights)))
        sides = points(own.get("marL", SIDE_INSET)) + points(own.get("marR", SIDE_INSET))
        ends = points(own.get("marT", END_INSET)) + points(own.get("marB", END_INSET))
        if own.get("vert") in VERTICAL:
            return Cell(body, rows, sum(self._heights[rows]) - ends, ends, True)
        width = sum(self._columns[column : column + across]) or math.inf
        return Cell(body, rows, width - sides, ends, False)

    def _lay_out(self, case: Case) -> Layout:
        heights, lines = self._heights.copy(), 0
        for cell in self.cells:
            extent = cell.body.extent(cell.wrap_width, case)
            wanting = extent.height + cell.insets - sum(heights[cell.rows])
            if wanting > 0 and not cell.is_vertical:
                heights[cell.rows.stop - 1] += wanting
            lines += extent.lines
        return Layout(Need(sum(heights), self.size[1], 0), NO_NEED, lines)


def _span(cell: Element, name: str) -> int:
    return max(int(amount(cell.get(name), 1)), 1)
