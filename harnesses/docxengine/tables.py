"""Turns the job's tables, rows and cells into docxengine's, which are top-level and on the grid.

The XML is only read. Every change is a call of `Document.table`.
"""

from collections.abc import Callable
from functools import partial
from xml.etree.ElementTree import Element, fromstring

from harness_kit import Cannot, Change, Edit, nth

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


class Tables:
    def __init__(self, main_part: bytes, call: Callable[..., object]) -> None:
        root = fromstring(main_part)
        boxed = {table for box in root.iter(f"{W}txbxContent") for table in box.iter(f"{W}tbl")}
        self._counted = [table for table in root.iter(f"{W}tbl") if table not in boxed]
        self._anchored = root.findall(f"{W}body/{W}tbl")
        self._call = call
        self._shifts: list[tuple[tuple[int, str], int, int]] = []
        """For rows or columns of a table: from where on, and by how much, a change moved them."""

    def texts(self, ordinal: int) -> list[str]:
        paragraphs = self._anchored[ordinal - 1].iter(f"{W}p")
        return ["".join(t.text or "" for t in each.iter(f"{W}t")) for each in paragraphs]

    def plan(self, edit: Edit) -> Change:
        table = nth(self._counted, edit["table"], "table")
        if table not in self._anchored or table.find(f"{W}sdt") is not None:
            raise Cannot("a nested table, or a table or row in a content control, has no anchor")
        call = partial(self._call, anchor=f"T{self._anchored.index(table) + 1}")
        rows = [_columns(row) for row in table.findall(f"{W}tr")]
        if edit["op"] == "set_cell":
            column = nth(rows[edit["row"]], edit["column"], "cell")
            cell = {"r": edit["row"], "c": column, "text": edit["text"]}
            return partial(call, "set_cells", cells=[cell])
        return partial(self._reshape, call, rows, edit)

    def _reshape(self, call: Callable[..., object], rows: list[list[int]], edit: Edit) -> None:
        """A new row or column comes empty, and is then filled."""
        verb, lines = edit["op"].split("_")
        is_row, is_new, is_after = lines == "row", verb == "insert", edit.get("position") == "after"
        place = edit["row"] if is_row else edit["grid_column"] - is_after
        at = self._now(edit["table"], lines, place) + is_after
        call(f"{verb}_{lines[:3]}", at=at)
        self._shifts.append(((edit["table"], lines), place + is_after, 1 if is_new else -1))
        if not is_new:
            return
        if is_row:
            places = [(at, self._now(edit["table"], "column", each)) for each in rows[place]]
        else:
            places = [(self._now(edit["table"], "row", each), at) for each in range(len(rows))]
        texts = zip(places, edit["cells"], strict=False)
        call("set_cells", cells=[{"r": r, "c": c, "text": text} for (r, c), text in texts if text])

    def _now(self, table: int, lines: str, place: int) -> int:
        return place + sum(
            by for key, at, by in self._shifts if key == (table, lines) and at <= place
        )


def _columns(row: Element) -> list[int]:
    """Where each cell starts."""
    starts = [0]
    for cell in row.findall(f"{W}tc"):
        span = cell.find(f"{W}tcPr/{W}gridSpan")
        starts.append(starts[-1] + (1 if span is None else int(span.get(f"{W}val", 1))))
    return starts[:-1]
