"""Works out which of the requested edits an output has, by trying the source with and without."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from unscathed_scoring.fidelity import diff
from unscathed_scoring.fidelity.sites import Action, Choices, Site, zones
from unscathed_scoring.fidelity.windows import TYPOGRAPHY, Window, changed_windows, wording
from unscathed_scoring.word.atoms import CELL, FIELD, FIELD_END
from unscathed_scoring.word.stream import Stream

_MOST_ROUNDS = 3
_MANY_SITES, _FEW_SITES = 32, 8


class Fit(NamedTuple):
    expected: Stream
    windows: list[Window]
    choices: Choices

    @property
    def differs_at_a_field(self) -> bool:
        changed = (zone for window in self.windows for zone in window.zones)
        return any(
            self.expected.text.count(each.symbol, start, end)
            for _, start, end in changed
            for each in (FIELD, FIELD_END)
        )


class _Passage(NamedTuple):
    sites: list[Site]
    pieces: list[str]
    """The expected wording before, of, between and after the sites."""
    found: str


class Fitter:
    def __init__(self, expect: Callable[[Choices], Stream], actual: Stream) -> None:
        self._expect = expect
        self._actual = actual
        self._distance = cache(diff.distance)

    def best(self, sites: Sequence[Site], likely_done: bool) -> Fit:
        """Edits that only help together, such as a cell for a cell, need a start at each end."""
        fits: list[Fit] = []
        for is_done in (likely_done, not likely_done):
            start = {site: site if is_done and site.required else None for site in sites}
            fits.append(self._improved(self._fit(start)))
            if len(sites) < 2 or not fits[-1].windows:
                break
        return fits[0] if len(fits) == 1 else min(fits, key=self._misfit)

    def _fit(self, choices: Choices) -> Fit:
        expected = self._expect(choices)
        return Fit(expected, changed_windows(expected, self._actual), choices)

    def _misfit(self, fit: Fit) -> tuple[int, int]:
        """A row with the wrong words in it is still that row, so cells count before words do."""
        old, new = fit.expected.text, self._actual.text
        pairs = [(old[h.a0 : h.a1], new[h.b0 : h.b1]) for h, _ in fit.windows]
        cells = abs(old.count(CELL.symbol) - new.count(CELL.symbol))
        return cells, sum(self._distance(*pair) for pair in pairs)

    def _improved(self, fit: Fit) -> Fit:
        for move in [site for site in fit.choices if site.action is Action.MOVE]:
            if fit.windows:
                other = self._fit(fit.choices | {move: None if fit.choices[move] else move})
                fit = min(fit, other, key=self._misfit)
        for _ in range(_MOST_ROUNDS):
            closer = [self._closer(fit, window) for window in fit.windows if window.zones]
            if not any(closer):
                break
            fit = self._fit(fit.choices | {s: to for each in closer for s, to in each.items()})
        is_split = fit.choices and len(fit.windows) > 1
        if is_split and (exact := _exact_choices(self._passage(fit, _spanning(fit)))):
            # Among lines that look alike, one run of edits can show as lines lost and lines added.
            fit = min(fit, self._fit(fit.choices | exact), key=self._misfit)
        return fit

    def _passage(self, fit: Fit, window: Window) -> _Passage:
        a0, a1, b0, b1 = window.lines
        edges = [a0, *(edge for zone in window.zones for edge in (zone.start, zone.end)), a1]
        pieces = [wording(fit.expected, *pair) for pair in pairwise(edges)]
        return _Passage([zone.site for zone in window.zones], pieces, wording(self._actual, b0, b1))

    def _closer(self, fit: Fit, window: Window) -> Choices:
        """The sites that another wording, or none, would bring closer to the output."""
        a0, a1, b0, b1 = window.lines
        surplus = fit.expected.text.count(CELL.symbol, a0, a1)
        surplus -= self._actual.text.count(CELL.symbol, b0, b1)
        whole = self._passage(fit, window)
        if any(site.action is not Action.REPLACE for site in whole.sites):
            return self._closer_in(fit, whole, surplus)
        if (exact := _exact_choices(whole)) is not None:
            return exact
        closer = (self._closer_in(fit, passage, surplus) for passage in _divided(whole))
        return {site: choice for each in closer for site, choice in each.items()}

    def _closer_in(self, fit: Fit, passage: _Passage, surplus: int) -> Choices:
        sites, pieces, found = passage
        best = abs(surplus), self._distance("".join(pieces), found)
        choices: Choices = {}
        for index, site in enumerate(sites):
            is_applied = fit.choices[site.main] is not None
            for choice, words in _options(site) if any(best) else ():
                trial = pieces.copy()
                trial[2 * index + 1] = words
                cells = surplus + site.cells_added * ((choice is not None) - is_applied)
                misfit = abs(cells), self._distance("".join(trial), found)
                if misfit < best:
                    best, pieces, surplus, is_applied = misfit, trial, cells, choice is not None
                    choices[site.main] = choice
        return choices


def _spanning(fit: Fit) -> Window:
    """From the first window to the last, with the replacements in between."""
    first, last = fit.windows[0].lines, fit.windows[-1].lines
    inside = (each for each in zones(fit.expected) if first.a0 <= each.start <= each.end <= last.a1)
    replaced = [each for each in inside if each.site.action is Action.REPLACE]
    return Window(first._replace(a1=last.a1, b1=last.b1), replaced)


def _options(site: Site) -> Iterator[tuple[Site | None, str]]:
    for choice in (None, *(site.wordings or [site])):
        yield choice, (choice.new if choice else site.old).translate(TYPOGRAPHY)


def _exact_choices(passage: _Passage) -> Choices | None:
    """Those that give just what was found. Trying one site at a time can miss them."""
    sites, pieces, found = passage
    reached: dict[int, Choices] = {len(pieces[0]): {}} if found.startswith(pieces[0]) else {}
    for site, present, following in zip(sites, pieces[1::2], pieces[2::2], strict=True):
        earlier, reached = reached, {}
        others = (({site.main: choice}, words) for choice, words in _options(site))
        for change, words in (({}, present), *others):
            for at, made in earlier.items():
                if found.startswith(text := words + following, at):
                    reached.setdefault(at + len(text), made | change)
    return reached.get(len(found))


def _divided(passage: _Passage) -> Iterator[_Passage]:
    """Each trial compares a whole passage, so a crowded one is cut where both sides agree."""
    sites, pieces, found = passage
    first = start = 0
    if len(sites) > _MANY_SITES:
        expected, edges = "".join(pieces), list(accumulate(map(len, pieces), initial=0))
        changes = diff.text_hunks(diff.words(expected), diff.words(found))
        matches = list(diff.matches(changes, len(expected)))
        for index in range(1, len(sites)) if matches else ():
            low, high = edges[2 * index], edges[2 * index + 1]
            a, b, size = matches[bisect_right(matches, low, key=lambda each: each.a) - 1]
            if index - first >= _FEW_SITES and a <= low < high <= a + size:
                own = pieces[2 * first : 2 * index + 1]
                yield _Passage(sites[first:index], own, found[start : b + high - a])
                first, start = index, b + low - a
    yield _Passage(sites[first:], pieces[2 * first :], found[start:])
