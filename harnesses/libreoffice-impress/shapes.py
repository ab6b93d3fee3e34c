"""Edits text, tables and charts. Impress keeps no shape's id, so each is known by what it says."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from harness_kit import Cannot, Change, Edit, nth
from harness_search import Replacement
from harness_words import differences

PARAGRAPH_BREAK = 0
BOLD, NORMAL = 150.0, 100.0


class Shapes:
    def __init__(self, pages: list[Any]) -> None:
        self._pages = pages
        self._shifts: list[tuple[object, int, int]] = []

    def replace(self, edit: Edit) -> Change:
        try:
            return partial(self._rewrite, self._text(edit), edit, edit["find"], edit["with"])
        except Cannot:
            # Impress keeps a footer as a property of its page.
            page = self._pages[edit["slide"]]
            page = page.NotesPage if edit["story"] == "notes" else page
            if page.FooterText != edit["paragraph"]:
                raise
            return partial(_replace_in_footer, page, edit)

    def set_cell(self, edit: Edit) -> Change:
        return partial(self._rewrite, self._text(edit), edit, edit["paragraph"], edit["text"])

    def format(self, edit: Edit) -> Change:
        cursor = self._cursor(self._text(edit), edit, edit["start"], len(edit["find"]))

        def change() -> None:
            if edit["bold"] is not None:
                cursor.CharWeight = cursor.CharWeightAsian = BOLD if edit["bold"] else NORMAL
            if edit["italic"] is not None:
                cursor.CharPosture = cursor.CharPostureAsian = 2 * edit["italic"]
            if edit["underline"] is not None:
                cursor.CharUnderline = int(edit["underline"])

        return change

    def insert_paragraph(self, edit: Edit) -> Change:
        """As Enter does at either end of the neighbour, and then Tab for another level."""
        text, is_after = self._text(edit), edit["position"] == "after"
        level = _paragraphs(text)[edit["like_index"]].NumberingLevel

        def insert() -> None:
            index = self._now(edit, edit["paragraph_index"])
            neighbour = _paragraphs(text)[index]
            edge = text.createTextCursorByRange(neighbour.End if is_after else neighbour.Start)
            text.insertControlCharacter(edge, PARAGRAPH_BREAK, False)
            text.insertString(_paragraphs(text)[index + is_after].Start, edit["text"], False)
            if (new := _paragraphs(text)[index + is_after]).NumberingLevel != level:
                new.NumberingLevel = level
            self._shifts.append((_holder(edit), edit["paragraph_index"] + is_after, 1))

        return insert

    def delete_paragraph(self, edit: Edit) -> Change:
        """With the break before it, so that the paragraph which stays keeps its own look."""
        text = self._text(edit)

        def delete() -> None:
            index, paragraphs = self._now(edit, edit["paragraph_index"]), _paragraphs(text)
            start = paragraphs[index - 1].End if index else paragraphs[0].Start
            cursor = text.createTextCursorByRange(start)
            cursor.gotoRange(paragraphs[index].End if index else paragraphs[1].Start, True)
            cursor.String = ""
            self._shifts.append((_holder(edit), edit["paragraph_index"] + 1, -1))

        return delete

    def insert_row(self, edit: Edit) -> Change:
        table, is_after = self._model(edit, "Table"), edit["position"] == "after"

        def insert() -> None:
            row = self._now(edit, edit["row"]) + is_after
            table.Rows.insertByIndex(row, 1)
            for column, text in enumerate(edit["cells"]):
                table.getCellByPosition(column, row).String = text
            self._shifts.append((_holder(edit), edit["row"] + is_after, 1))

        return insert

    def delete_row(self, edit: Edit) -> Change:
        table = self._model(edit, "Table")

        def delete() -> None:
            table.Rows.removeByIndex(self._now(edit, edit["row"]), 1)
            self._shifts.append((_holder(edit), edit["row"] + 1, -1))

        return delete

    def set_chart_value(self, edit: Edit) -> Change:
        data = self._model(edit, "OLE2").Data

        def change() -> None:
            rows = [list(row) for row in data.Data]
            rows[edit["point"]][edit["series_index"]] = edit["value"]
            data.setData(tuple(map(tuple, rows)))

        return change

    def set_chart_label(self, edit: Edit) -> Change:
        data = self._model(edit, "OLE2").Data
        name = "ColumnDescriptions" if edit["kind"] == "series" else "RowDescriptions"

        def change() -> None:
            labels = (edit["with"] if e == edit["label"] else e for e in getattr(data, name))
            getattr(data, f"set{name}")(tuple(labels))

        return change

    def _rewrite(self, text: Any, edit: Edit, old: str, new: str) -> None:
        for start, end, words in differences(old, new):
            self._cursor(text, edit, edit.get("start", 0) + start, end - start).String = words

    def _cursor(self, text: Any, edit: Edit, start: int, length: int) -> Any:
        """It counts UTF-16 units, and does not follow changes to the text."""
        paragraph = _paragraphs(text)[self._now(edit, edit["paragraph_index"])]
        cursor = text.createTextCursorByRange(paragraph.Start)
        cursor.goRight(_units(edit["paragraph"][:start]), False)
        cursor.goRight(_units(edit["paragraph"][start : start + length]), True)
        return cursor

    def _now(self, edit: Edit, index: int) -> int:
        """Where a paragraph or row of the input is by now."""
        shifts = (by for holder, at, by in self._shifts if holder == _holder(edit) and at <= index)
        return index + sum(shifts)

    def _text(self, edit: Edit) -> Any:
        if edit["cell"]:
            return self._model(edit, "Table").getCellByPosition(*reversed(edit["cell"]))
        texts = (each for each in self._candidates(edit) if hasattr(each, "createEnumeration"))
        for shape in texts:
            said = [each.String for each in _paragraphs(shape)][edit["paragraph_index"] :][:1]
            if [each.split() for each in said] == [edit["paragraph"].split()]:
                return shape
        raise Cannot("Impress shows no such paragraph")

    def _model(self, edit: Edit, kind: str) -> Any:
        shapes = (e for e in self._candidates(edit) if e.ShapeType.endswith(f".{kind}Shape"))
        return nth(shapes, 0, "shape").Model

    def _candidates(self, edit: Edit) -> list[Any]:
        """The likeliest first: by its name, which placeholders lose, and then by its place."""
        page, path = self._pages[edit["slide"]], edit["shape"] or []
        found = _leaves(page.NotesPage if edit["story"] == "notes" else page, [])
        ranked = sorted(found, key=lambda e: (e[0].Name != edit["shape_name"], e[1] != path))
        return [shape for shape, _ in ranked]


def _paragraphs(text: Any) -> list[Any]:
    text.getString()  # Until it has been read, a cell lists none.
    return list(text)


def _leaves(group: Any, path: list[int]) -> Iterator[tuple[Any, list[int]]]:
    for index, shape in enumerate(group):
        if shape.ShapeType.endswith(".GroupShape"):
            yield from _leaves(shape, [*path, index])
        else:
            yield shape, [*path, index]


def _replace_in_footer(page: Any, edit: Edit) -> None:
    [page.FooterText] = Replacement(edit["start"], edit["find"], edit["with"]).within(
        [page.FooterText]
    )


def _holder(edit: Edit) -> object:
    return edit["slide"], edit["story"], edit["shape_id"], edit.get("cell")


def _units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
