"""Finds the stretches of a story whose text differs, and which sites were made in them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from unscathed_scoring.fidelity import diff
from unscathed_scoring.fidelity.diff import Hunk
from unscathed_scoring.fidelity.sites import Zone, zones
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.atoms import Atom
from unscathed_scoring.word.stream import Stream

_LINE_ENDS = kinds.PARAGRAPH.symbol + kinds.SECTION.symbol
_CLOSERS = kinds.CELL_END.symbol + kinds.ROW_END.symbol
_LINE = re.compile(f"[^{_LINE_ENDS}]*[{_LINE_ENDS}][{_CLOSERS}]*|.+", re.DOTALL)
# A careful editor follows the document's typography, whatever the request's.
TYPOGRAPHY = str.maketrans("\u00a0\u202f‘’“”\u2011", "  ''\"\"-")


class Window(NamedTuple):
    """A stretch whose text differs, and the sites in it."""

    lines: Hunk
    zones: list[Zone]


def is_wording(atom: Atom) -> bool:
    return atom.kind is kinds.PARAGRAPH or (atom.is_visible_text and atom.value is None)


def exact_wording(stream: Stream, start: int, end: int) -> str:
    return "".join(text for _, text, atom in stream.pieces(start, end) if is_wording(atom))


def wording(stream: Stream, start: int, end: int) -> str:
    return exact_wording(stream, start, end).translate(TYPOGRAPHY)


def changed_windows(expected: Stream, actual: Stream) -> list[Window]:
    changed = list(_changed_lines(expected.text, actual.text))
    all_zones = zones(expected) if changed else []
    windows: list[Window] = []
    for hunk in changed:
        window = _with_zones(hunk, _zones_near(all_zones, hunk, expected.text, actual.text))
        while windows and _overlap(windows[-1], window):
            window = _merged(windows.pop(), window)
        windows.append(window)
    return windows


def _changed_lines(expected: str, actual: str) -> Iterator[Hunk]:
    a = b = 0
    # The blocks that were skipped are the same on both sides, and in the same order.
    divider = kinds.UNCHANGED.symbol
    for old, new in zip(expected.split(divider), actual.split(divider), strict=True):
        if old != new:
            yield from diff.text_hunks(_LINE.findall(old), _LINE.findall(new), a, b)
        a, b = a + len(old) + 1, b + len(new) + 1


def _zones_near(all_zones: list[Zone], hunk: Hunk, old: str, new: str) -> list[Zone]:
    """Among lines that look alike, the one that came or went could be any of them."""
    if not all_zones:
        return []
    low, high = hunk.a0, hunk.a1
    if hunk.a0 == hunk.a1 or hunk.b0 == hunk.b1:
        text, start, end = (new, *hunk[2:]) if hunk.a0 == hunk.a1 else (old, *hunk[:2])
        low -= _slide(text, range(start - 1, -1, -1), end - start, old, hunk.a0 - start)
        high += _slide(text, range(end, len(text)), start - end, old, hunk.a1 - end)
    first = bisect_left(all_zones, low, key=lambda zone: zone.end)
    return all_zones[first : bisect_right(all_zones, high, key=lambda zone: zone.start)]


def _slide(text: str, offsets: range, period: int, old: str, shift: int) -> int:
    """How far the text repeats itself, on ground that both sides share."""
    for steps, at in enumerate(offsets):
        is_shared = at + shift >= 0 and old[at + shift : at + shift + 1] == text[at]
        if not is_shared or text[at] != text[at + period] or text[at] == kinds.UNCHANGED.symbol:
            return steps
    return len(offsets)


def _with_zones(hunk: Hunk, near: list[Zone]) -> Window:
    left = max(0, hunk.a0 - near[0].start) if near else 0
    right = max(0, near[-1].end - hunk.a1) if near else 0
    return Window(Hunk(hunk.a0 - left, hunk.a1 + right, hunk.b0 - left, hunk.b1 + right), near)


def _overlap(earlier: Window, later: Window) -> bool:
    is_sharing = bool(later.zones) and later.zones[0] in earlier.zones
    return is_sharing or later.lines.a0 < earlier.lines.a1


def _merged(earlier: Window, later: Window) -> Window:
    """The earlier one knows how the sides line up before both, and the later one after both."""
    a0, a1 = min(earlier.lines.a0, later.lines.a0), max(earlier.lines.a1, later.lines.a1)
    b0, b1 = a0 + earlier.lines.b0 - earlier.lines.a0, a1 + later.lines.b1 - later.lines.a1
    both = sorted(dict.fromkeys(earlier.zones + later.zones), key=lambda zone: zone[1:])
    return Window(Hunk(a0, a1, b0, b1), both)


def has_shifted_lines(expected: Stream, actual: Stream, windows: list[Window]) -> bool:
    """Whether a paragraph left one place and came to another, as look-alikes can seem to."""
    left, came = set(), set()
    for lines, _ in windows:
        old = set(_LINE.findall(expected.text[lines.a0 : lines.a1]))
        new = set(_LINE.findall(actual.text[lines.b0 : lines.b1]))
        left |= old - new
        came |= new - old
    return not left.isdisjoint(came)
