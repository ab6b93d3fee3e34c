"""Adds and deletes a table's rows, and keeps its frame as tall as they are."""

from harness_kit import Change, Edit, nth
from lxml.etree import _Element

from decks.elements import copy_without, every, one, remove
from decks.placeholders import fill
from decks.presentation import Presentation


def plan_insert(deck: Presentation, edit: Edit) -> Change:
    frame, neighbour = _find(deck, edit)
    row = copy_without(neighbour, "extLst")
    for cell, text in zip(every(row, "tc"), edit["cells"], strict=True):
        fill(deck, cell, [text])

    def change() -> None:
        deck.place(row, edit["position"], neighbour)
        _grow(frame, int(row.attrib["h"]))

    return change


def plan_delete(deck: Presentation, edit: Edit) -> Change:
    frame, row = _find(deck, edit)

    def change() -> None:
        remove(row)
        _grow(frame, -int(row.attrib["h"]))

    return change


def _find(deck: Presentation, edit: Edit) -> tuple[_Element, _Element]:
    frame = deck.shape(edit)
    return frame, nth(every(frame, ".//tr"), edit["row"], "row")


def _grow(frame: _Element, height: int) -> None:
    extent = one(frame, "xfrm/ext")
    extent.set("cy", str(max(0, int(extent.attrib["cy"]) + height)))
