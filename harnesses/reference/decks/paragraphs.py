"""Adds and deletes paragraphs. Animations count them, and a full shape has to shrink its text."""

from harness_kit import Change, Edit
from lxml.etree import _Element

from decks.animations import make_way, withdraw
from decks.elements import every, maybe, one, remove
from decks.presentation import Presentation
from decks.runs import paragraph_like, pieces, text_of

# What a paragraph takes beyond its words, in letters: the rest of its last line, and a gap.
_ALLOWANCE = 40


def plan_insert(deck: Presentation, edit: Edit) -> Change:
    shape, body, neighbour = deck.shape(edit), deck.body(edit), deck.paragraph(edit)
    new = paragraph_like(deck.paragraph(edit, "like_index"), edit["text"])

    def change() -> None:
        before = _bulk(body)
        deck.place(new, edit["position"], neighbour)
        make_way(shape, every(body, "p").index(new))
        _shrink_further(body, before / _bulk(body))

    return change


def plan_delete(deck: Presentation, edit: Edit) -> Change:
    shape, body, paragraph = deck.shape(edit), deck.body(edit), deck.paragraph(edit)

    def change() -> None:
        withdraw(shape, every(body, "p").index(paragraph))
        remove(paragraph)

    return change


def _bulk(body: _Element) -> int:
    return sum(_ALLOWANCE + sum(len(text_of(run)) for run in pieces(p)) for p in every(body, "p"))


def _shrink_further(body: _Element, ratio: float) -> None:
    """Text that is already shrunk fills its shape. Nothing is measured: it shrinks as it grows."""
    fit = maybe(one(body, "bodyPr"), "normAutofit")
    if fit is not None and (scale := fit.get("fontScale", "")):
        is_percent = scale.endswith("%")
        smaller = int(float(scale.removesuffix("%")) * ratio)
        fit.set("fontScale", f"{smaller}%" if is_percent else str(smaller))
