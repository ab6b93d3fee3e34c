"""Changes what a chart shows, in its cache and in its workbook."""

from collections.abc import Callable

from harness_kit import Change, Edit, nth
from lxml.etree import _Element

from decks.elements import add_to, every, one, sibling_of
from decks.presentation import Presentation
from decks.workbooks import Workbook


def plan_value(deck: Presentation, edit: Edit) -> Change:
    series = nth(_series(deck, edit), edit["series_index"], "series")
    number = repr(float(edit["value"])).removesuffix(".0")

    def change() -> None:
        _value_at(one(series, "val"), edit["point"]).text = number
        _in_workbook(deck, edit, lambda book: book.set_number(edit["ref"], number))

    return change


def plan_label(deck: Presentation, edit: Edit) -> Change:
    series = _series(deck, edit)
    if edit["kind"] == "series":
        values = [one(nth(series, edit["series_index"], "series"), "tx//v")]
    else:
        values = [_value_at(cat, edit["point"]) for each in series for cat in every(each, "cat")]

    def change() -> None:
        for value in (
            each for each in values if (each.text or "").strip() == edit["label"].strip()
        ):
            value.text = edit["with"]
        _in_workbook(
            deck, edit, lambda book: book.set_text(edit["ref"], edit["label"], edit["with"])
        )

    return change


def _series(deck: Presentation, edit: Edit) -> list[_Element]:
    return every(deck.parts.touch(deck.parts.root(edit["chart_part"])), ".//ser")


def _value_at(data: _Element, index: int) -> _Element:
    """A blank cell has no point in the cache, and gets one."""
    before = one(data, ".//ptCount")
    for point in every(data, ".//pt"):
        if int(point.attrib["idx"]) == index:
            return one(point, "v")
        before = point if int(point.attrib["idx"]) < index else before
    before.addnext(point := sibling_of(before, "pt", idx=str(index)))
    return add_to(point, "v")


def _in_workbook(deck: Presentation, edit: Edit, change: Callable[[Workbook], None]) -> None:
    if edit["ref"] is not None:
        part = nth(deck.parts.targets(edit["chart_part"], "package"), 0, "workbook")
        book = Workbook(deck.parts.data(part), edit["sheet"])
        change(book)
        deck.parts.rewrite(part, book.to_bytes())
