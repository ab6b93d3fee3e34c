"""TEDS, the tree edit distance similarity of tables (Zhong, ShafieiBavani and Yepes, 2020).

A table is a tree of rows and cells. Adding or removing a node costs 1, and so does changing a
cell's spans; changing its text costs the normalised Levenshtein distance. The tree has two levels,
so the distance is a sequence alignment, which can be kept to a band about the diagonal.
"""

from math import ceil, inf
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

# Enough for an exact answer on any two tables of 2,000 cells in a few columns.
MOST_STEPS = 8_000_000
_FIRST_WIDTH = 8


class Leaf(NamedTuple):
    text: str
    columns: int = 1
    rows: int = 1


Tree = list[list[Leaf]]


class Similarity(NamedTuple):
    score: float
    approximate: bool = False
    """The best edit was looked for in a band that may not hold it, so the score may be low."""


class _Node(NamedTuple):
    text: str | None
    """None for a row."""
    spans: tuple[int, int]
    ends_row: bool


def teds(one: Tree, other: Tree, most_steps: int = MOST_STEPS) -> Similarity:
    if one == other:
        return Similarity(1.0)
    nodes = max(len(tree) + sum(map(len, tree)) for tree in (one, other))
    short, long = sorted(map(_nodes, _without_common_rows(one, other)), key=len)
    widest, width = max(most_steps // (2 * len(long)), _FIRST_WIDTH), _FIRST_WIDTH
    while True:
        distance = _banded(long, short, width)
        # An edit that strays further than this from the diagonal costs more than the one found.
        needed = min(ceil((distance + len(long) - len(short)) / 2) + 1, len(short))
        if needed <= width or width >= widest:
            return Similarity(max(1 - distance / nodes, 0.0), needed > width)
        width = min(needed, widest if needed < 32 * width else 8 * width, widest)


def structure(tree: Tree) -> Tree:
    """What TEDS-Struct compares."""
    return [[Leaf("", leaf.columns, leaf.rows) for leaf in row] for row in tree]


def _without_common_rows(one: Tree, other: Tree) -> tuple[Tree, Tree]:
    for _ in range(2):
        pairs = enumerate(zip(one, other, strict=False))
        same = next((n for n, (a, b) in pairs if a != b), min(len(one), len(other)))
        one, other = one[same:][::-1], other[same:][::-1]
    return one, other


def _nodes(tree: Tree) -> list[_Node]:
    nodes = []
    for row in tree:
        nodes.append(_Node(None, (0, 0), not row))
        nodes += (_Node(c.text, (c.columns, c.rows), n == len(row)) for n, c in enumerate(row, 1))
    return nodes


def _banded(long: list[_Node], short: list[_Node], width: int) -> float:
    """Two layers: `free` is between pairs of rows, and `paired` is inside one."""
    count, differ = len(short), Levenshtein.normalized_distance
    free, paired = [float(j) for j in range(count + 1)], [inf] * (count + 1)
    for i, (text, spans, ends_row) in enumerate(long, 1):
        centre = i * count // len(long)
        first, last = max(centre - width, 1), min(centre + width, count)
        above, above_paired = free, paired
        free, paired = [inf] * (count + 1), [inf] * (count + 1)
        free[0] = float(i)
        left, left_paired = free[first - 1], inf
        for j, (other, other_spans, other_ends_row) in enumerate(short[first - 1 : last], first):
            best = (above[j] if above[j] < left else left) + 1
            if text is None:
                inside = above[j - 1] if other is None else left_paired + 1
            elif other is None:
                inside = above_paired[j] + 1
            else:
                cost = differ(text, other) if spans == other_spans else 1
                best = min(best, above[j - 1] + cost)
                inside = min(above_paired[j] + 1, left_paired + 1, above_paired[j - 1] + cost)
            if (text is None) != (other is None) and (ends_row if text is None else other_ends_row):
                # A row without cells is a leaf, and can be changed into a cell.
                best = min(best, above[j - 1] + 1)
            if ends_row and other_ends_row and inside < best:
                best = inside
            free[j], paired[j] = left, left_paired = best, inside
    return free[count]
