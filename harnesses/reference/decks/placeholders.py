"""Finds, adds and fills the placeholders of a slide or a notes page."""

from collections.abc import Iterable, Sequence

from lxml.etree import _Element

from decks.elements import every, maybe, one, remove
from decks.presentation import Presentation
from decks.runs import paragraph_like


def find(page: _Element, *kinds: str) -> _Element | None:
    marked = ((shape, maybe(shape, "nvSpPr/nvPr/ph")) for shape in every(page, ".//sp"))
    return next((s for s, mark in marked if mark is not None and mark.get("type") in kinds), None)


def add(deck: Presentation, page: _Element, marks: Iterable[tuple[str, str]]) -> _Element:
    shape = deck.new_placeholder()
    number = 1 + max(int(each.get("id", 0)) for each in every(page, ".//cNvPr"))
    one(shape, ".//cNvPr").attrib.update({"id": str(number), "name": f"Placeholder {number - 1}"})
    one(shape, ".//ph").attrib.update(dict(marks))
    tree = one(page, "cSld/spTree")
    tree.insert(len(tree) - len(every(tree, "extLst")), shape)
    return shape


def fill(deck: Presentation, shape: _Element, lines: Sequence[str]) -> None:
    """The new text looks like the first that was there."""
    if maybe(shape, "txBody") is None:
        shape.insert(len(shape) - len(every(shape, "extLst")), deck.new_placeholder()[-1])
    old = every(shape, "txBody/p")
    model = next((each for each in old if every(each, "r")), old[0])
    for line in lines:
        old[0].addprevious(paragraph_like(model, line))
    remove(*old)
