"""Breaks a paragraph into lines, where Unicode allows a break (UAX #14)."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from icu4py.breakers import CharacterBreaker, LineBreaker

from unscathed_scoring.textfit.paragraphs import Paragraph
from unscathed_scoring.textfit.spans import Span

# What may hang past the end of a line.
_BLANKS = " \n\r\u3000"
_TAB = re.compile(r"(\t)")
# Kerning can widen text too, though by far less than this.
_UNSHAPED_ERROR = 1.02


class Line(NamedTuple):
    width: float
    """From the left of the text area to the last ink."""
    size: float
    has_ink: bool


class Piece(NamedTuple):
    """Text with no chance of a break inside it."""

    text: str
    ink: float
    advance: float
    size: float
    spans: list[Span]


class Breaker:
    """Lays one paragraph out at any width. The text is shaped once, and only if it has to be."""

    def __init__(self, paragraph: Paragraph) -> None:
        self.paragraph = paragraph
        self._pieces: list[Piece] | None = None

    def lines(self, width: float, stretch: float, exactly: bool = False) -> list[Line]:
        """Each glyph is `stretch` times as wide. Widths are rough unless `exactly`."""
        paragraph, text = self.paragraph, self.paragraph.text
        if not text:
            return [Line(0, paragraph.end_size, False)]
        limit = width - paragraph.right
        if not exactly and "\n" not in text and "\t" not in text:
            end = paragraph.first + paragraph.unshaped_width * stretch * _UNSHAPED_ERROR
            if end <= limit:
                size = max([look.size for _, look in paragraph.spans])
                return [Line(end, size, not text.isspace())]
        if self._pieces is None:
            self._pieces = list(_pieces(_words(text), paragraph.spans))
        return _fill(paragraph, self._pieces, limit, stretch)


def _fill(paragraph: Paragraph, pieces: list[Piece], limit: float, stretch: float) -> list[Line]:
    lines: list[Line] = []
    position, end, size = paragraph.first, 0.0, 0.0
    waiting = pieces[::-1]
    while waiting:
        text, ink, advance, own_size, _ = piece = waiting.pop()
        if ink and position + ink * stretch > limit:
            if size:
                lines.append(Line(end, size, end > 0))
                position, end, size = paragraph.left, 0, 0
            if position + ink * stretch > limit and len(letters := _letters(piece)) > 1:
                waiting += reversed(letters)
                continue
        if ink:
            end = position + ink * stretch
        if own_size > size:
            size = own_size
        position += advance * stretch
        if text == "\t":
            stop, starts_there = paragraph.tab_after(position)
            position = stop if starts_there else position
        elif text[-1] == "\n":
            lines.append(Line(end, size, end > 0))
            position, end, size = paragraph.left, 0, 0
    return [*lines, Line(end, size or paragraph.end_size, end > 0)]


def _words(text: str) -> list[str]:
    words = list(LineBreaker(text, "en"))
    if "/" in text:
        words = list(_joined_at_slashes(words))
    if "\t" in text:
        words = [part for word in words for part in _TAB.split(word) if part]
    return words


def _joined_at_slashes(words: list[str]) -> Iterator[str]:
    """Unicode allows a break after a slash, but slide programs do not take it."""
    held: list[str] = []
    for word in words:
        held.append(word)
        if word[-1] != "/":
            yield "".join(held)
            held = []
    if held:
        yield "".join(held)


def _letters(piece: Piece) -> list[Piece]:
    """A word that is longer than a whole line is broken anywhere."""
    return list(_pieces(list(CharacterBreaker(piece.text, "en")), piece.spans))


def _pieces(words: list[str], spans: list[Span]) -> Iterator[Piece]:
    """Words and spans cut the same text in different places."""
    index, used = 0, 0
    for word in words:
        own, wanted = [], len(word)
        while wanted:
            text, look = spans[index]
            part = text[used : used + wanted]
            # Runs that look alike are shaped as one, so that where they are cut does not matter.
            if own and own[-1][1] == look:
                own[-1] = own[-1][0] + part, look
            else:
                own.append((part, look))
            wanted -= len(part)
            used += len(part)
            if used == len(text):
                index, used = index + 1, 0
        yield _piece(word, own)


def _piece(word: str, spans: list[Span]) -> Piece:
    ink = advance = size = 0.0
    for text, look in spans:
        inked = text.rstrip(_BLANKS)
        if inked and inked != "\t":
            ink = advance = advance + look.width(inked)
        if len(inked) < len(text):
            advance += look.width(text[len(inked) :].rstrip("\r\n"))
        # A break has a size of its own, which counts only on an empty line.
        if look.size > size and (text != "\n" or not size):
            size = look.size
    return Piece(word, ink, advance, size, spans)
