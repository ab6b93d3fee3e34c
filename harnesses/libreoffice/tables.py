"""Rows and columns, through the commands of the Table menu, which copy a neighbour's look."""

import re
from collections.abc import Callable
from typing import Any

from harness_kit import Change, Edit, nth


def plan(table: Any, edit: Edit, document: Any, dispatch: Callable[[str], None]) -> Change:
    is_row, is_after = edit["op"].endswith("_row"), edit.get("position") == "after"
    anchor = (
        cell(table, edit["row"], 0) if is_row else _on_grid(table, edit["grid_column"] - is_after)
    )
    lines = "Rows" if is_row else "Columns"

    def change() -> None:
        document.CurrentController.ViewCursor.gotoRange(anchor.Start, False)
        if edit["op"].startswith("delete"):
            return dispatch(f"Delete{lines}")
        before = _cells(table)
        dispatch(f"Insert{lines}{'After' if is_after else 'Before'}")
        return _fill([each for each in _cells(table) if each not in before], edit["cells"], is_row)

    return change


def cell(table: Any, row: int, column: int) -> Any:
    return table.getCellByName(nth(_names_in(table, row), column, "cell"))


def _fill(cells: list[Any], texts: list[str], is_row: bool) -> None:
    for at, each in enumerate(cells):
        index = at if is_row else _row_of(each.CellName)
        if text := "".join(texts[index : index + 1]):
            each.String = text  # In place of the joiner that marks an empty tracked row.


def _on_grid(table: Any, column: int) -> Any:
    """A cell of the row that has the most, and so the fewest that are merged."""
    rows = range(table.Rows.Count)
    return cell(table, max(rows, key=lambda row: len(_names_in(table, row))), column)


def _cells(table: Any) -> list[Any]:
    return [table.getCellByName(name) for name in table.CellNames]


def _names_in(table: Any, row: int) -> list[str]:
    return [name for name in table.CellNames if _row_of(name) == row]


def _row_of(name: str) -> int:
    return int(re.findall(r"\d+", name)[0]) - 1
