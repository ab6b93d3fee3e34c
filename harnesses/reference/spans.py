"""Cuts runs so that a span of a paragraph's text can be handled alone."""

from itertools import accumulate

from lxml.etree import _Element
from markup import create
from revisions import Editor
from text import pieces, set_text


def runs_of(editor: Editor, paragraph: _Element, start: int, end: int) -> list[_Element]:
    """Splits runs until some hold exactly this span of the text, and returns those."""
    _cut(paragraph, end)
    _cut(paragraph, start)
    return [editor.isolate(piece) for at, piece, _ in _placed(paragraph) if start <= at < end]


def _cut(paragraph: _Element, offset: int) -> None:
    for at, piece, shown in _placed(paragraph):
        if at < offset < at + len(shown):
            rest = create(piece, "t")
            set_text(piece, shown[: offset - at])
            set_text(rest, shown[offset - at :])
            piece.addnext(rest)


def _placed(paragraph: _Element) -> list[tuple[int, _Element, str]]:
    found = list(pieces(paragraph))
    offsets = accumulate((len(shown) for _, shown in found), initial=0)
    return [(at, piece, shown) for at, (piece, shown) in zip(offsets, found, strict=False)]
