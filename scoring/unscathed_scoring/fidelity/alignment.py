"""Lines up the story as it should be with the story as it is."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import groupby, pairwise

from unscathed_scoring.fidelity import diff
from unscathed_scoring.fidelity.diff import Hunk, Match
from unscathed_scoring.fidelity.sites import Action, Choices, Site
from unscathed_scoring.fidelity.windows import (
    TYPOGRAPHY,
    Window,
    exact_wording,
    is_wording,
    wording,
)
from unscathed_scoring.opc.names import WP, W
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.atoms import Atom
from unscathed_scoring.word.stream import Stream
from unscathed_scoring.word.tables import is_beside_a_table

_MARK = kinds.PARAGRAPH.symbol


def _words(stream: Stream, start: int, end: int) -> list[str]:
    """A word ends where deleted text meets live text."""
    runs = groupby(stream.pieces(start, end), key=lambda piece: piece[2].is_deleted)
    return [word for _, run in runs for word in diff.words("".join(text for _, text, _ in run))]


def _objects(stream: Stream, start: int, end: int) -> str:
    """All that is not wording, such as notes, fields and someone's deleted text."""
    return "".join(text for _, text, atom in stream.pieces(start, end) if not is_wording(atom))


def _is_typographic(site: Site) -> bool:
    return site.old.translate(TYPOGRAPHY) == site.new.translate(TYPOGRAPHY)


def _may_outlive_its_paragraph(atom: Atom) -> bool:
    """A page break or a floating shape serves the page. A simple field's tag cannot be struck."""
    if atom.kind is kinds.OBJECT:
        return next(atom.node.iter(WP.inline), None) is None
    return atom.kind is kinds.TEXT or atom.is_deleted or atom.node.tag == W.fldSimple


class Alignment:
    def __init__(
        self, expected: Stream, actual: Stream, windows: list[Window], choices: Choices
    ) -> None:
        self.expected, self.actual = expected, actual
        self.choices = dict(choices)
        self.differences: list[list[Hunk]] = []
        """For each window, what no requested edit accounts for."""
        self.wrong: dict[Site, Hunk] = {}
        """The sites that say something else than expected."""
        self._gaps: list[Hunk] = []
        self._reordered: list[Match] = []
        for window in windows:
            if not (window.zones and self._explain(window)):
                self._compare_words(window)
        self._unexplained = [hunk for window in self.differences for hunk in window]

    def matches(self) -> list[Match]:
        return [*diff.matches(self._gaps, len(self.expected.text)), *self._reordered]

    def place(self, offset: int) -> tuple[int, int]:
        """The first and last offset in the output that an expected offset can stand for."""
        index = bisect_left(self._gaps, offset, key=lambda gap: gap.a1)
        touching = [gap for gap in self._gaps[index : index + 2] if gap.a0 <= offset]
        if touching:
            return touching[0].b0, touching[-1].b1
        shift = self._gaps[index - 1].b1 - self._gaps[index - 1].a1 if index else 0
        return offset + shift, offset + shift

    def is_unexplained_within(self, start: int, end: int) -> bool:
        index = bisect_left(self._unexplained, start, key=lambda hunk: hunk.a1)
        return index < len(self._unexplained) and self._unexplained[index].a0 <= end

    def _explain(self, window: Window) -> bool:
        """Account for a window by what its sites say, if all else in it is as expected."""
        holes = self._holes(window)
        if holes is None:
            return False
        pairs = [(z.site, h) for z, h in zip(window.zones, holes, strict=True) if self._differs(h)]
        if not all(self._is_within_scope(site, hole) for site, hole in pairs):
            return False
        for site, hole in pairs:
            self._gaps.append(hole)
            self._judge(site, hole)
            if site.action is not Action.DELETE:
                self._reordered += self._pair_up(hole, is_words=False)
        return True

    def _judge(self, site: Site, hole: Hunk) -> None:
        found = exact_wording(self.actual, *hole[2:]) if _is_typographic(site) else None
        if found in (site.old, site.new):
            # The fitting reads both as the same text, so it could not choose between them.
            self.choices[site.main] = site if found == site.new else None
        if found in (site.old, site.new) or self._is_right(site, hole):
            self._reordered += self._pair_up(hole, is_words=True)
        else:
            self.wrong[site] = hole
            if site.action is Action.REPLACE and self.choices[site.main] is not None:
                self._reordered += self._right_words(hole)

    def _right_words(self, hole: Hunk) -> Iterator[Match]:
        """Those at either end of a wrong attempt, which must still look as they should."""
        old, new = _words(self.expected, *hole[:2]), _words(self.actual, *hole[2:])
        first, last, _, _ = diff.trimmed(old, new, Hunk(0, len(old), 0, len(new)))
        head, tail = len("".join(old[:first])), len("".join(old[last:]))
        a0, a1, b0, b1 = hole
        for end in (Hunk(a0, a0 + head, b0, b0 + head), Hunk(a1 - tail, a1, b1 - tail, b1)):
            yield from self._pair_up(end, is_words=True)

    def _is_right(self, site: Site, hole: Hunk) -> bool:
        """Typography is free in new text alone, and only if it is not what was asked for."""
        is_applied = self.choices[site.main] is not None
        if site.action is Action.DELETE:
            left = (atom for _, _, atom in self.actual.pieces(*hole[2:]) if not is_wording(atom))
            if not (is_applied and all(map(_may_outlive_its_paragraph, left))):
                return False
            if all(is_beside_a_table(site.node, following=each) for each in (False, True)):
                # Without an empty paragraph between them, the two tables would become one.
                return wording(self.actual, *hole[2:]) in ("", _MARK)
        if is_applied and not _is_typographic(site):
            return self._has_same_wording(hole)
        return exact_wording(self.expected, *hole[:2]) == exact_wording(self.actual, *hole[2:])

    def _differs(self, hunk: Hunk) -> bool:
        return self.expected.text[hunk.a0 : hunk.a1] != self.actual.text[hunk.b0 : hunk.b1]

    def _holes(self, window: Window) -> list[Hunk] | None:
        """Where each site is in the output, found by the text between the sites."""
        old, new, lines = self.expected.text, self.actual.text, window.lines
        head, tail = old[lines.a0 : window.zones[0].start], old[window.zones[-1].end : lines.a1]
        at, stop = lines.b0 + len(head), lines.b1 - len(tail)
        if at > stop or not (new.startswith(head, lines.b0) and new.startswith(tail, stop)):
            return None
        holes = []
        for zone, following in pairwise(window.zones):
            between = old[zone.end : following.start]
            as_expected = new.startswith(old[zone.start : following.start], at, stop)
            end = at + zone.end - zone.start if as_expected else new.find(between, at, stop)
            if end < 0:
                return None
            holes.append(Hunk(zone.start, zone.end, at, end))
            at = end + len(between)
        return [*holes, Hunk(window.zones[-1].start, window.zones[-1].end, at, stop)]

    def _is_within_scope(self, site: Site, hole: Hunk) -> bool:
        """A wrong attempt may spoil the site's own words, but not add to them or drop objects."""
        old, new = list(self.expected.pieces(*hole[:2])), list(self.actual.pieces(*hole[2:]))
        wanted, found = wording(self.expected, *hole[:2]), wording(self.actual, *hole[2:])
        states = [each.translate(TYPOGRAPHY) for each in (site.new, site.old)]
        extra = found.replace(states[0], "", 1).replace(states[1], "", 1).strip(" ")
        if (
            extra
            and found not in states
            and any(each.strip(_MARK + " ") and each in found for each in states)
        ):
            return False
        if site.action is Action.DELETE:
            held = Stream(list(site.content)).text
            left = _objects(self.actual, *hole[2:])
            return diff.is_subsequence(found, states[1]) and diff.is_subsequence(left, held)
        if found.count(_MARK) > max(each.count(_MARK) for each in states):
            return False
        if wanted == found and not any(a.site and not is_wording(a) for _, _, a in old):
            # Only someone's deleted text may have changed sides.
            shown = ["".join(t for _, t, a in side if not a.is_deleted) for side in (old, new)]
            if shown[0].translate(TYPOGRAPHY) != shown[1].translate(TYPOGRAPHY):
                return False
        return _objects(self.expected, *hole[:2]) == _objects(self.actual, *hole[2:])

    def _pair_up(self, hole: Hunk, is_words: bool) -> Iterator[Match]:
        old, new = (
            [
                at + i
                for at, text, atom in pieces
                if is_wording(atom) == is_words
                for i in range(len(text))
            ]
            for pieces in (self.expected.pieces(*hole[:2]), self.actual.pieces(*hole[2:]))
        )
        return (Match(a, b, 1) for a, b in zip(old, new, strict=False))

    def _compare_words(self, window: Window) -> None:
        lines = window.lines
        before, after = _words(self.expected, *lines[:2]), _words(self.actual, *lines[2:])
        # With the right words in the wrong places, it is not the edit that went wrong.
        is_reworded = bool(window.zones) and not self._has_same_wording(lines)
        unexplained = []
        for hunk in diff.text_hunks(before, after, lines.a0, lines.b0):
            self._gaps.append(self._with_a_space(hunk))
            site = self._site_of(hunk, window) if is_reworded else None
            if site is None:
                unexplained.append(hunk)
            else:
                self._judge(site, hunk)
        self.differences.append(unexplained)

    def _has_same_wording(self, hunk: Hunk) -> bool:
        return wording(self.expected, *hunk[:2]) == wording(self.actual, *hunk[2:])

    def _site_of(self, hunk: Hunk, window: Window) -> Site | None:
        """The site whose own words this hunk changes, if that is all that it does."""
        a0, a1, b0, b1 = diff.trimmed(self.expected.text, self.actual.text, hunk)
        pieces = [*self.expected.pieces(a0, a1), *self.actual.pieces(b0, b1)]
        if all(atom.is_visible_text for _, _, atom in pieces):
            for zone in window.zones:
                if zone.start <= a0 and a1 <= zone.end and (a0 < a1 or zone.start < a0 < zone.end):
                    return zone.site
        return None

    def _with_a_space(self, hunk: Hunk) -> Hunk:
        """Of the spaces on both sides of an added word, nobody can tell which is the old one."""
        a0, a1, b0, b1 = hunk
        is_free = not self._gaps or self._gaps[-1].a1 < a0
        if (a0 == a1 or b0 == b1) and is_free and self.expected.text[a0 - 1 : a0] == " ":
            return Hunk(a0 - 1, a1, b0 - 1, b1)
        return hunk
