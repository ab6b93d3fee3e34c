"""The regions of a table's style that apply to a cell (ECMA-376 Part 1, 20.1.4.2)."""

from collections.abc import Iterator
from functools import reduce

from unscathed_scoring.deck.properties import child
from unscathed_scoring.drawing.values import is_set
from unscathed_scoring.opc.names import A
from unscathed_scoring.opc.xml import Element, tag_of

# Each with the edges that a cell must be on, from the weakest to the strongest.
_REGIONS = {
    "lastCol": {"lastCol"},
    "firstCol": {"firstCol"},
    "lastRow": {"lastRow"},
    "seCell": {"lastRow", "lastCol"},
    "swCell": {"lastRow", "firstCol"},
    "firstRow": {"firstRow"},
    "neCell": {"firstRow", "lastCol"},
    "nwCell": {"firstRow", "firstCol"},
}


def settings(
    style: Element, table: Element, row: Element, cell: Element, *path: str
) -> Iterator[Element]:
    """What each region has at `path`, weakest first. `table` is the table's properties."""

    def setting(region: str) -> Element | None:
        return reduce(child, path, child(style, A.braced + region))

    edges = {*_edges(table, row, "Row"), *_edges(table, cell, "Col")}
    names = ["wholeTbl"]
    for line, kind, way in ((row, "Row", "H"), (cell, "Col", "V")):
        bands = f"band1{way}", f"band2{way}"
        is_banded = is_set(table.get(f"band{kind}")) and not any(kind in each for each in edges)
        # Counting is slow in a long table, and few styles band their text.
        if is_banded and any(setting(each) is not None for each in bands):
            before = sum(1 for _ in line.itersiblings(tag_of(line), preceding=True))
            names.append(bands[(before - is_set(table.get(f"first{kind}"))) % 2])
    names += [name for name, needed in _REGIONS.items() if needed <= edges]
    return (each for name in names if (each := setting(name)) is not None)


def _edges(table: Element, line: Element, kind: str) -> Iterator[str]:
    """Those that the row or cell is on, of the ones that the table singles out."""
    for end, neighbour in (("first", line.getprevious()), ("last", line.getnext())):
        if is_set(table.get(end + kind)) and (neighbour is None or neighbour.tag != line.tag):
            yield end + kind
