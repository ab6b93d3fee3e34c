"""Works out which of the requested edits an output has, by trying the source with and without."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from unscathed_scoring.fidelity import diff
from unscathed_scoring.fidelity.sites import Action, Choices, Site
from unscathed_scoring.fidelity.windows import TYPOGRAPHY, Window, changed_windows, wording
from unscathed_scoring.word.atoms import CELL, FIELD, FIELD_END
from unscathed_scoring.word.stream import Stream

_MOST_ROUNDS = 3


class Fit(NamedTuple):
    expected: Stream
    windows: list[Window]
    choices: Choices

    @property
    def differs_at_a_field(self) -> bool:
        zones = (zone for window in self.windows for zone in window.zones)
        return any(
            self.expected.text.count(each.symbol, start, end)
            for _, start, end in zones
            for each in (FIELD, FIELD_END)
        )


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
        return fit

    def _closer(self, fit: Fit, window: Window) -> Choices:
        """The sites that another wording, or none, would bring closer to the output."""
        a0, a1, b0, b1 = window.lines
        found = wording(self._actual, b0, b1)
        edges = [a0, *(edge for zone in window.zones for edge in (zone.start, zone.end)), a1]
        pieces = [wording(fit.expected, *pair) for pair in pairwise(edges)]
        surplus = fit.expected.text.count(CELL.symbol, a0, a1)
        surplus -= self._actual.text.count(CELL.symbol, b0, b1)
        best = abs(surplus), self._distance("".join(pieces), found)
        choices: Choices = {}
        for index, (site, _, _) in enumerate(window.zones):
            is_applied = fit.choices[site.main] is not None
            for choice in (None, *(site.wordings or [site])) if any(best) else ():
                trial = pieces.copy()
                trial[2 * index + 1] = (choice.new if choice else site.old).translate(TYPOGRAPHY)
                cells = surplus + site.cells_added * ((choice is not None) - is_applied)
                misfit = abs(cells), self._distance("".join(trial), found)
                if misfit < best:
                    best, pieces, surplus, is_applied = misfit, trial, cells, choice is not None
                    choices[site.main] = choice
        return choices
