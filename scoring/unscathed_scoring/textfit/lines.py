"""Breaks a paragraph into lines, where Unicode allows a break (UAX #14)."""

import re
from bisect import bisect_left, bisect_right
from itertools import accumulate

from icu4py.breakers import LineBreaker

from unscathed_scoring.textfit.paragraphs import Paragraph

Line = tuple[float, float]
"""Where its ink ends, or 0 if it has none, and its largest type size."""

# What may hang past the end of a line.
_BLANKS = " \r\u3000"
_JUMP = re.compile(r"[\n\t]|\Z")


class Breaker:
    """Lays one paragraph out at any width."""

    def __init__(self, paragraph: Paragraph, is_shaped: bool) -> None:
        self._paragraph, self._text = paragraph, paragraph.text
        advances: list[float] = []
        for text, look in paragraph.spans:
            advances += look.advances(text, is_shaped)
        self._edges = [0, *accumulate(advances)]
        """How far the text has run before each character, and after the last."""
        self._chances: list[int] = []
        self._span_ends = [*accumulate([len(text) for text, _ in paragraph.spans])]

    def lines(self, limit: float, stretch: float) -> list[Line]:
        """With each glyph `stretch` times as wide as measured."""
        paragraph, text, edges = self._paragraph, self._text, self._edges
        lines: list[Line] = []
        first, start, position, ink = 0, 0, paragraph.first, 0.0
        left, tab_after = paragraph.format.left, paragraph.format.tab_after
        for jump in _JUMP.finditer(text):
            stop = jump.start()
            while True:
                end = self._end(first, start, stop, (limit - position) / stretch)
                if inked := len(text[start:end].rstrip(_BLANKS)):
                    ink = position + (edges[start + inked] - edges[start]) * stretch or ink
                if end == stop:
                    break
                lines.append((ink, self._size(first, end)))
                first, start, position, ink = end, end, left, 0
            if jump[0] == "\t":
                position = tab_after(position + (edges[stop] - edges[start]) * stretch)
            else:
                lines.append((ink, self._size(first, stop)))
                first, position, ink = stop + 1, left, 0
            start = stop + 1
        return lines

    def _end(self, first: int, start: int, stop: int, room: float) -> int:
        """How far from `start` towards `stop` the line that began at `first` goes."""
        edges, text = self._edges, self._text
        end = max(bisect_right(edges, edges[start] + room, start, stop + 1) - 1, start)
        while end < stop and text[end] in _BLANKS:
            end += 1
        if end == stop:
            return end
        self._chances = self._chances or _chances(text)
        chance = self._chances[bisect_right(self._chances, end) - 1]
        if chance > first:
            return max(chance, start)
        # A word that is longer than a whole line is broken anywhere.
        return max(end, start + 1)

    def _size(self, start: int, end: int) -> float:
        """A line break has a size of its own, which counts only on an empty line."""
        ends, spans = self._span_ends, self._paragraph.spans
        if start == len(self._text):
            return self._paragraph.end_size
        if len(spans) == 1:
            return spans[0][1].size
        on_line = spans[bisect_right(ends, start) : bisect_left(ends, max(end, start + 1)) + 1]
        return max([look.size for _, look in on_line])


def _chances(text: str) -> list[int]:
    """Unicode allows a break after a slash too, but slide programs do not take it."""
    found = accumulate(map(len, LineBreaker(text, "en")))
    return [0, *(found if "/" not in text else (at for at in found if text[at - 1] != "/"))]
