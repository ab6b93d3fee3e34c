"""Reads a table's grid, and makes new cells."""

from typing import NamedTuple

from lxml.etree import _Element
from markup import attribute, child, create, name, nearest
from properties import assign, ensure
from text import formatting, new_paragraph


class Placed(NamedTuple):
    cell: _Element
    start: int
    end: int


def on_grid(row: _Element) -> list[Placed]:
    placed, start = [], int(attribute(child(row, "trPr", "gridBefore")) or 0)
    for cell in nearest(row, "tc"):
        placed.append(Placed(cell, start, start := start + span(cell)))
    return placed


def reach(row: _Element) -> int:
    """The number of grid columns that it accounts for."""
    after = int(attribute(child(row, "trPr", "gridAfter")) or 0)
    return max((each.end for each in on_grid(row)), default=0) + after


def span(cell: _Element) -> int:
    return int(attribute(child(cell, "tcPr", "gridSpan")) or 1)


def continues_merge(cell: _Element) -> bool:
    merge = child(cell, "tcPr", "vMerge")
    return merge is not None and attribute(merge) != "restart"


def new_cell(model: _Element, text: str) -> _Element:
    """Like `model`, but in no vertical merge."""
    cell = create(model, "tc")
    cell.extend(formatting(each) for each in model if name(each) == "tcPr")
    assign(ensure(cell, "tcPr"), "vMerge", None)
    cell.append(new_paragraph(next(nearest(model, "p", skip=("tbl",)), cell), text))
    return cell
