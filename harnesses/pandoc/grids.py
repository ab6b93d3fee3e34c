"""Adds and removes rows and columns, in tables that have no merged cells to reckon with."""

from functools import partial
from typing import Any

import inlines
import tree
from harness_kit import Cannot, Change, Edit, nth
from tree import Node


def plan(document: Node, edit: Edit) -> Change:
    tables = (node for *_, node in tree.walk(document) if tree.kind(node) == "Table")
    table = nth(tables, edit["table"], "table")
    rows, columns = tree.rows(table), table["c"][2]
    is_row = edit["op"].endswith("row")
    for _, (_, cells) in rows:
        if any(down > 1 or (across > 1 and not is_row) for *_, down, across, _ in cells):
            raise Cannot("the table has merged cells")
    if is_row:
        siblings, row = nth(rows, edit["row"], "row")
        cells = [
            _cell(like, text) for like, text in zip(row[1], edit.get("cells", ()), strict=False)
        ]
        return partial(_alter, edit, [(siblings, row, [row[0], cells])])
    at = edit["grid_column"] - (edit.get("position") == "after")
    column = nth(columns, at, "column")
    texts = edit.get("cells") or [""] * len(rows)
    lines = [
        (cells, cells[at], _cell(cells[at], text))
        for (_, (_, cells)), text in zip(rows, texts, strict=False)
    ]
    return partial(_alter, edit, [(columns, column, list(column)), *lines])


def _alter(edit: Edit, places: list[tuple[list[Any], Any, Any]]) -> None:
    """Each place is a list, the member that the edit names, and what would go beside it."""
    for siblings, named, new in places:
        if edit["op"].startswith("delete"):
            del siblings[tree.place(siblings, named)]
        else:
            siblings.insert(tree.place(siblings, named) + (edit["position"] == "after"), new)


def _cell(like: list[Any], text: str) -> list[Any]:
    paragraph = {"t": "Plain", "c": [inlines.text(text)]}
    styles = [block["c"][0] for block in like[-1] if tree.kind(block) == "Div"]
    return [*like[:-1], [{"t": "Div", "c": [styles[0], [paragraph]]} if styles else paragraph]]
