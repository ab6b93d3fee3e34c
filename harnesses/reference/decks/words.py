"""Changes a paragraph's words, and only those that differ."""

from harness_kit import Change, Edit
from harness_words import differences
from lxml.etree import _Element

from decks.elements import maybe, remove, sibling_of
from decks.presentation import Presentation
from decks.runs import between, new_pieces, paragraph_like

# Each switch's attribute, and its values for off and on.
_SWITCHES = {"bold": ("b", "0", "1"), "italic": ("i", "0", "1"), "underline": ("u", "none", "sng")}


def plan_replace(deck: Presentation, edit: Edit) -> Change:
    paragraph = deck.paragraph(edit)
    return lambda: _rewrite(paragraph, edit["start"], edit["find"], edit["with"])


def plan_set_cell(deck: Presentation, edit: Edit) -> Change:
    paragraph = deck.paragraph(edit)

    def fill() -> None:
        paragraph[:] = paragraph_like(paragraph, edit["text"])

    if not edit["paragraph"]:
        return fill
    return lambda: _rewrite(paragraph, 0, edit["paragraph"], edit["text"])


def plan_format(deck: Presentation, edit: Edit) -> Change:
    paragraph = deck.paragraph(edit)
    switches = {
        attribute: values[edit[name]]
        for name, (attribute, *values) in _SWITCHES.items()
        if edit[name] is not None
    }

    def change() -> None:
        for piece in between(paragraph, edit["start"], edit["start"] + len(edit["find"])):
            if maybe(piece, "rPr") is None:
                piece.insert(0, sibling_of(piece, "rPr"))
            piece[0].attrib.update(switches)

    return change


def _rewrite(paragraph: _Element, offset: int, old: str, new: str) -> None:
    for start, end, text in differences(old, new):
        gone = between(paragraph, offset + start, offset + end)
        # Added words join a character of the old text, to look as it does.
        beside = offset + max(start - 1, 0)
        host, *_ = gone or between(paragraph, beside, beside + 1)
        at = paragraph.index(host) + bool(start and not gone)
        paragraph[at:at] = new_pieces(host, maybe(host, "rPr"), text)
        remove(*gone)
