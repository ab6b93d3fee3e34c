"""Adds, copies, removes and moves slides, and writes their notes."""

from collections.abc import Callable
from functools import partial
from typing import Any

from harness_kit import Cannot, Change, Edit, nth

# Impress's own numbers for a title with no, one and two texts.
_ARRANGEMENTS = (19, 1, 3)


class Slides:
    def __init__(self, deck: Any, pages: list[Any], dispatch: Callable[[str], None]) -> None:
        self._deck, self._pages, self._dispatch = deck, pages, dispatch
        self._placed: dict[int, Any] = {}

    def set_notes(self, edit: Edit) -> Change:
        return partial(_write_notes, self._pages[edit["slide"]], edit["text"])

    def delete_slide(self, edit: Edit) -> Change:
        return partial(self._deck.DrawPages.remove, self._pages[edit["slide"]])

    def move_slide(self, edit: Edit) -> Change:
        return partial(self._placed.__setitem__, edit["final_index"], self._pages[edit["slide"]])

    def duplicate_slide(self, edit: Edit) -> Change:
        def duplicate() -> None:
            copy = self._deck.duplicate(self._pages[edit["slide"]])
            self._placed[edit["final_index"]] = copy
            if edit["title"]:
                nth(_of_kind(copy, "TitleText"), 0, "title").String = edit["title"]

        return duplicate

    def add_slide(self, edit: Edit) -> Change:
        """Impress makes a master page of each layout."""
        master = nth((e for e in self._deck.MasterPages if e.Name == edit["layout"]), 0, "layout")
        texts = ["\n".join(edit[key]) for key in ("body", "second_body") if edit[key]]

        def add() -> None:
            page = self._deck.DrawPages.insertNewByIndex(self._pages[edit["neighbour"]].Number - 1)
            page.MasterPage, page.Layout = master, _ARRANGEMENTS[len(texts)]
            self._placed[edit["final_index"]] = page
            nth(_of_kind(page, "TitleText"), 0, "title").String = edit["title"] or ""
            for shape, text in zip(_of_kind(page, "Outliner"), texts, strict=False):
                shape.String = text
            if edit["notes"]:
                _write_notes(page, edit["notes"])

        return add

    def arrange(self) -> None:
        """No call moves a slide, so the menu's command does, a place at a time."""
        order = [page for page in self._deck.DrawPages if page not in self._placed.values()]
        for index, page in sorted(self._placed.items(), key=lambda each: each[0]):
            order.insert(index, page)
        for index, page in enumerate(order):
            for _ in range(page.Number - 1 - index):
                self._deck.CurrentController.setCurrentPage(page)
                self._dispatch("MovePageUp")
            if page.Number - 1 != index:
                raise Cannot("Impress did not move the slide")


def _write_notes(page: Any, text: str) -> None:
    nth(_of_kind(page.NotesPage, "Notes"), 0, "place for notes").String = text


def _of_kind(page: Any, kind: str) -> list[Any]:
    return [each for each in page if each.ShapeType == f"com.sun.star.presentation.{kind}Shape"]
