"""Brings two tables to one form where they differ only in how a format writes the same grid."""

from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from unscathed.parse.metrics.teds import Leaf, Tree
from unscathed.parse.record import Block, Cell, Construct


class Placed(NamedTuple):
    cell: Cell | None
    """None for a place that a merged cell covers, in a format that cannot merge."""
    text: str
    row: int
    column: int
    columns: int
    rows: int


Grid = list[list[Placed]]


def lay_out(table: Block, text_of: Callable[[Cell], str]) -> Grid:
    grid: Grid = []
    covered_until: dict[int, int] = {}
    for number, row in enumerate(table.rows):
        grid.append([])
        column = row.skip
        for cell in row.cells:
            while covered_until.get(column, 0) > number:
                column += 1
            height = min(cell.rows, len(table.rows) - number)
            grid[-1].append(Placed(cell, text_of(cell), number, column, cell.columns, height))
            if height > 1:
                places = range(column, column + cell.columns)
                covered_until.update(dict.fromkeys(places, number + height))
            column += cell.columns
    return grid


def tree(grid: Grid) -> Tree:
    return [[Leaf(each.text, each.columns, each.rows) for each in row] for row in grid]


def width(grid: Grid) -> int:
    return max((each.column + each.columns for row in grid for each in row), default=0)


def without_idle_columns(grid: Grid) -> Grid:
    """Word's grid has columns at which no cell starts, and spanning those merges nothing."""
    starts, columns = {each.column for row in grid for each in row}, range(width(grid))
    if len(starts) == len(columns):
        return grid
    rank = list(accumulate((column in starts for column in columns), initial=0))
    return [
        [
            p._replace(column=rank[p.column], columns=rank[p.column + p.columns] - rank[p.column])
            for p in row
        ]
        for row in grid
    ]


def is_merged(placed: Placed) -> bool:
    return placed.columns > 1 or placed.rows > 1


def comparable(gold: Grid, pred: Grid, limits: list[Construct]) -> tuple[Grid, Grid]:
    if len(pred) > len(gold):
        pred = [row for row in pred if not _is_struck(row)]
    is_longer = len(pred) > len(gold) or bool(gold and any(each.text for each in gold[0]))
    if "tables_without_header" in limits and pred and is_longer and _is_empty(pred[0]):
        pred = pred[1:]
    is_flat = not any(is_merged(each) for row in pred for each in row)
    if is_flat and "merged_cells" in limits:
        layout = gold if width(pred) >= width(gold) else without_idle_columns(gold)
        gold = _unmerged(layout, pred)
        return gold, _without_padding(gold, pred)
    return without_idle_columns(gold), without_idle_columns(_without_padding(gold, pred))


def _is_empty(cells: list[Placed]) -> bool:
    return not any(each.text for each in cells)


def _is_struck(row: list[Placed]) -> bool:
    """A deleted row that is shown as deleted."""
    blocks = (block for each in row if each.cell for block in each.cell.blocks)
    return _is_empty(row) and any(block.spans("optional", "deleted") for block in blocks)


def _unmerged(gold: Grid, pred: Grid) -> Grid:
    """A covered place may be empty or repeat the cell's text."""
    grid: Grid = [[] for _ in gold]
    for placed in (each for row in gold for each in row):
        places = [
            (row, column)
            for row in range(placed.row, placed.row + placed.rows)
            for column in range(placed.column, placed.column + placed.columns)
        ]
        for number, (row, column) in enumerate(places):
            there = pred[row][column].text if row < len(pred) and column < len(pred[row]) else ""
            text = placed.text if not number or there == placed.text else ""
            grid[row].append(Placed(None if number else placed.cell, text, row, column, 1, 1))
    return [sorted(row, key=lambda each: each.column) for row in grid]


def _without_padding(gold: Grid, pred: Grid) -> Grid:
    """A row of Word's may start late or end early, and a parser may fill it with empty cells."""
    if len(gold) != len(pred):
        return pred
    rows, full = [], width(gold)
    for ours, theirs in zip(gold, pred, strict=True):
        start, end = (ours[0].column, ours[-1].column + ours[-1].columns) if ours else (0, 0)
        spare = len(theirs) - len(ours)
        before = [each for each in theirs if each.column < start][: max(spare, 0)]
        if _is_empty(before):
            theirs = theirs[len(before) :]
        if end < full and _is_empty(theirs[len(ours) :]):
            theirs = theirs[: len(ours)]
        shift = start - theirs[0].column if len(ours) == len(theirs) > 0 else 0
        rows.append([p._replace(column=p.column + shift) for p in theirs] if shift > 0 else theirs)
    return rows
