"""Takes text, marks, cells and rows out, and leaves what is around them whole."""

from collections import Counter

from cells import on_grid, reach, span
from lxml.etree import _Element
from markup import (
    BLOCKS,
    DELETIONS,
    INSERTIONS,
    RANGE_MARKERS,
    block_beside,
    child,
    create,
    descendants,
    name,
    nearest,
    paragraph_beside,
    parent_of,
    range_of,
    remove,
    substitute,
)
from properties import CELL_MARKERS, assign, ensure

WRAPPERS = (*INSERTIONS, *DELETIONS, "hyperlink", "smartTag", "fldSimple")
EQUATIONS = ("}r", "}oMath", "}oMathPara")


def remove_content(element: _Element) -> None:
    """What was there only to hold it goes too."""
    holder = parent_of(element)
    if str(holder.tag).endswith("}ctrlPr"):
        # This is how a fraction or another structure of an equation is tracked.
        remove_content(parent_of(parent_of(holder)))
        return
    substitute(element, nearest(element, *RANGE_MARKERS, skip=("r",)))
    is_wrapper = name(holder) in WRAPPERS or str(holder.tag).endswith(EQUATIONS)
    if is_wrapper and all(_is_markup(each) for each in holder):
        remove_content(holder)


def join_to_next(paragraph: _Element, is_own: bool) -> None:
    """The later mark survives. With no paragraph to join, only an empty one can go."""
    content = [each for each in paragraph if name(each) != "pPr"]
    if (following := paragraph_beside(paragraph)) is not None:
        holder = parent_of(paragraph)
        between = holder[holder.index(paragraph) + 1 : holder.index(following)]
        place = int(child(following, "pPr") is not None)
        following[place:place] = content + (between if content else [])
        remove(paragraph)
        return
    previous = paragraph_beside(paragraph, preceding=True)
    if block_beside(paragraph) is None and previous is None:
        return
    if all(_is_markup(each) for each in content):
        substitute(paragraph, nearest(paragraph, *RANGE_MARKERS))
    elif is_own and previous is not None:
        # All that the editor's deletion leaves is anchors and other people's deleted text.
        previous.extend(content)
        remove(paragraph)


def remove_row(row: _Element) -> None:
    table = next(each for each in row.iterancestors() if name(each) == "tbl")
    if len(list(nearest(table, "tr"))) > 1:
        _remove_with_ranges(row)
        return
    holder = parent_of(table)
    _remove_with_ranges(table)
    if not any(name(each) in BLOCKS for each in holder):
        holder.insert(int(child(holder, "tcPr") is not None), create(holder, "p"))


def remove_cell(cell: _Element, closes_gap: bool) -> None:
    """Where other rows keep the cell's columns, its neighbour takes them over."""
    row = next(each for each in cell.iterancestors() if name(each) == "tr")
    placed = on_grid(row)
    if len(placed) == 1:
        remove_row(row)
        return
    table = next(each for each in row.iterancestors() if name(each) == "tbl")
    settled = (each for each in nearest(table, "tr") if not _has_pending_cells(each))
    if closes_gap and any(reach(row) <= reach(each) for each in settled if each is not row):
        place = [each.cell for each in placed].index(cell)
        heir = placed[place - 1 if place else 1].cell
        assign(ensure(heir, "tcPr"), "gridSpan", span(heir) + span(cell))
    _remove_with_ranges(cell)


def _has_pending_cells(row: _Element) -> bool:
    return any(
        child(each, "tcPr", kind) is not None
        for each in nearest(row, "tc")
        for kind in CELL_MARKERS
    )


def _remove_with_ranges(block: _Element) -> None:
    """A range that reaches outside keeps its end. A control that held nothing else goes too."""
    markers = descendants(block, *RANGE_MARKERS)
    ends = Counter(map(range_of, markers))
    holder = parent_of(block)
    substitute(block, [each for each in markers if ends[range_of(each)] == 1])
    if name(holder) == "sdtContent" and all(_is_markup(each) for each in holder):
        _remove_with_ranges(parent_of(holder))


def _is_markup(element: _Element) -> bool:
    """Whether it shows nothing."""
    return name(element) in (*RANGE_MARKERS, "proofErr") or str(element.tag).endswith("Pr")
