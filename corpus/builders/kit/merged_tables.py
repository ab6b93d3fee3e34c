"""Tables whose cells may be merged across and down."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .markup import Xml, w

JOINS_LEFT, JOINS_ABOVE = "<", "^"


class Row(NamedTuple):
    cells: Sequence[str]
    """One for each grid column: its paragraphs, `JOINS_LEFT` or `JOINS_ABOVE`."""
    settings: str = ""
    fill: str = ""


def merged_table(widths: Sequence[int], rows: Sequence[Row]) -> Xml:
    look = w("tblLook", val="04A0", firstRow=1, lastRow=0, firstColumn=1, noHBand=0, noVBand=1)
    size = w("tblW", w=sum(widths), type="dxa")
    below = [*(row.cells for row in rows[1:]), [""] * len(widths)]
    return w(
        "tbl",
        w("tblPr", w("tblStyle", val="TableGrid"), size, w("tblLayout", type="fixed"), look),
        w("tblGrid", *(w("gridCol", w=width) for width in widths)),
        *(
            w("tr", w("trPr", w("cantSplit"), row.settings), *_cells(widths, row, under))
            for row, under in zip(rows, below, strict=True)
        ),
    )


def _cells(widths: Sequence[int], row: Row, below: Sequence[str]) -> Iterator[Xml]:
    starts = [column for column, cell in enumerate(row.cells) if cell != JOINS_LEFT]
    for start, end in zip(starts, [*starts[1:], len(widths)], strict=True):
        continues = row.cells[start] == JOINS_ABOVE
        opens = w("vMerge", val="restart") if below[start] == JOINS_ABOVE else ""
        settings = w(
            "tcPr",
            w("tcW", w=sum(widths[start:end]), type="dxa"),
            w("gridSpan", val=end - start) if end - start > 1 else "",
            w("vMerge") if continues else opens,
            w("shd", val="clear", color="auto", fill=row.fill) if row.fill else "",
        )
        empty = w("p", w("pPr", w("pStyle", val="TableText")))
        yield w("tc", settings, empty if continues else row.cells[start])
