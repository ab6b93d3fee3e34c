"""Pairs and compares the masters and layouts of two decks."""

from collections.abc import Iterator, Sequence

from unscathed_scoring.deck.model import Deck, Page
from unscathed_scoring.drawing.values import is_set
from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.deck import sketches
from unscathed_scoring.fidelity.deck.comparison import Comparison, as_they_were, line_up
from unscathed_scoring.fidelity.deck.lineup import Sketch
from unscathed_scoring.fidelity.deck.pages import compare_pages
from unscathed_scoring.fidelity.deck.plan import Arrival, Plan


class Templates:
    def __init__(self, comparison: Comparison) -> None:
        self._comparison = comparison
        self._pairs = list(self._pair_all(comparison.source, comparison.output))
        for names, deck, verdict in (
            (comparison.old, comparison.source, "which is gone"),
            (comparison.new, comparison.output, "which is new"),
        ):
            pages = (*deck.masters, *deck.layouts, *deck.print_masters.values())
            names.stand_ins.update({each.part: f"{each}, {verdict}" for each in pages})
        for number, (old, new) in enumerate(self._pairs, 1):
            name = f"master or layout {number} of the source"
            comparison.old.stand_ins[old.part] = comparison.new.stand_ins[new.part] = name

    def _pair_all(self, source: Deck, output: Deck) -> Iterator[tuple[Page, Page]]:
        for old, new in self._pair(source.masters, output.masters):
            yield old, new
            yield from self._pair(_layouts(source, old), _layouts(output, new))
        for kind, master in source.print_masters.items():
            yield from self._pair(
                [master], [output.print_masters[kind]] if kind in output.print_masters else []
            )
        if "handoutMaster" in output.print_masters.keys() - source.print_masters.keys():
            self._comparison.report.add(
                rules.UNSEEN_CHANGE, "the handout master is new", output.main
            )

    def _pair(self, before: Sequence[Page], after: Sequence[Page]) -> list[tuple[Page, Page]]:
        pairs = list(zip(before, after, strict=False))
        if len(before) == len(after) and all(a.part.data == b.part.data for a, b in pairs):
            return pairs
        comparison = self._comparison
        lineup = line_up(comparison, as_they_were(before), after, _sketch, _sketch)
        for page in (each for each in lineup.lost if not self._goes_with_its_slides(each)):
            comparison.report.add(rules.LOST, f"{page} is gone", comparison.output.main)
        for page in lineup.added:
            comparison.report.add(rules.ADDED, f"{page} is new", page.part)
        for page in lineup.moved:
            message = f"{page} has another place in the gallery"
            comparison.report.add(rules.UNSEEN_CHANGE, message, comparison.output.main)
        return lineup.kept

    def _goes_with_its_slides(self, page: Page) -> bool:
        """PowerPoint drops one that is not preserved when its last slide is deleted."""
        comparison, source = self._comparison, self._comparison.source
        layouts = _layouts(source, page) if page in source.masters else [page]
        fates = [comparison.plan.deletions.get(s) for s in source.slides if s.layout in layouts]
        is_left = bool(fates) and all(each in comparison.attempted for each in fates)
        return is_left and not is_set(page.part.root.get("preserve"))

    def compare(self) -> None:
        for old, new in self._pairs:
            compare_pages(self._comparison, old, new)


def _layouts(deck: Deck, master: Page) -> list[Page]:
    index = deck.masters.index(master)
    return [each for each in deck.layouts if each.master_index == index]


def _sketch(page: Page | Arrival) -> Sketch:
    assert isinstance(page, Page)
    return sketches.of_page(page, Plan())
