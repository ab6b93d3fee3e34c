"""Pairs the slides of two decks, and compares each with its partner."""

from collections.abc import Sequence

from unscathed_scoring.deck.model import Slide
from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.deck import sketches
from unscathed_scoring.fidelity.deck.comments import compare_comments, compare_copied_comments
from unscathed_scoring.fidelity.deck.comparison import Comparison, line_up
from unscathed_scoring.fidelity.deck.lineup import Sketch, strays
from unscathed_scoring.fidelity.deck.new_slides import Newcomer
from unscathed_scoring.fidelity.deck.notes import compare_copied_notes, compare_notes
from unscathed_scoring.fidelity.deck.pages import compare_pages
from unscathed_scoring.fidelity.deck.plan import Arrival, CopiedSlide, MovedSlide, NewSlide, Plan
from unscathed_scoring.fidelity.deck.rules import PAGE_CHANGED, REORDERED
from unscathed_scoring.fidelity.deck.sections import compare_sections
from unscathed_scoring.findings import RULES, Effect, Finding, quote


class Slides:
    """Pairing comes first, since any part may link to a slide."""

    def __init__(self, comparison: Comparison) -> None:
        self._comparison = comparison
        slots = list(comparison.plan.slots(comparison.source.slides))
        actual = comparison.output.slides
        self._lineup = line_up(comparison, slots, actual, self._sketch, _sketch_actual)
        arrivals = self._lineup.arrived
        moved = {each.slide: new for each, new in arrivals if isinstance(each, MovedSlide)}
        self._partners = dict(self._lineup.kept) | moved
        self._name_parts()

    def _sketch(self, item: Slide | Arrival) -> Sketch:
        if isinstance(item, NewSlide):
            lines = [line for texts in item.texts.values() for line in texts]
            return sketches.of_texts([*lines, *item.notes.splitlines()], kind=item.layout.name)
        if isinstance(item, CopiedSlide):
            return sketches.of_slide(item.original, item.changes)
        slide = item.slide if isinstance(item, MovedSlide) else item
        assert isinstance(slide, Slide)
        return sketches.of_slide(slide, self._comparison.plan)

    def _name_parts(self) -> None:
        old, new = self._comparison.old.stand_ins, self._comparison.new.stand_ins
        old.update({each.part: None for each in self._comparison.source.slides})
        new.update({each.part: "a new slide" for each in self._comparison.output.slides})
        for before, after in self._partners.items():
            old[before.part] = new[after.part] = f"the source's slide {before.index + 1}"
        for names, deck in ((old, self._comparison.source), (new, self._comparison.output)):
            pages = (each.notes_page for each in deck.slides if each.part.related("notesSlide"))
            names.update({page.part: "its notes" for page in pages if page})

    def compare(self) -> None:
        comparison, lineup = self._comparison, self._lineup
        self._report_strangers()
        self._report_order(lineup.misplaced)
        for old, new in self._partners.items():
            self._slide(comparison, old, new)
            compare_notes(comparison, old, new)
            compare_comments(comparison, old, new)
        for request, new in lineup.arrived:
            if isinstance(request, NewSlide):
                Newcomer(comparison, request, new).judge()
            elif isinstance(request, CopiedSlide):
                self._copy(request, new)
        for each in lineup.added:
            comparison.origins[each.part] = {}
        compare_sections(comparison, dict(lineup.kept), lineup.arrived)

    def _report_strangers(self) -> None:
        comparison, report = self._comparison, self._comparison.report
        meant_to_move = (each for each in comparison.plan.moves if each not in self._partners)
        for slide in sorted([*self._lineup.lost, *meant_to_move], key=lambda each: each.index):
            report.characters_lost += sum(len(each.text) for each in slide.paragraphs)
            report.add(rules.LOST, f"the source's {_name(slide)} is gone", comparison.output.main)
        for slide in self._lineup.added:
            report.add(rules.ADDED, f"{_name(slide)} is new", slide.part)

    def _report_order(self, misplaced: Sequence[Arrival]) -> None:
        comparison = self._comparison
        for slide in self._lineup.moved:
            message = f"{slide} was moved, and is now slide {self._partners[slide].index + 1}"
            comparison.report.add(REORDERED, message, comparison.output.main)
        places = {old.index: new.index for old, new in self._partners.items()}
        movers = {each.index for each in comparison.plan.moves}
        displaced = strays(places, movers.__contains__)
        numbers = {request: new.index + 1 for request, new in self._lineup.arrived}
        for request in misplaced:
            if isinstance(request, MovedSlide) and request.slide.index not in displaced:
                comparison.attempted.remove(request)
            else:
                comparison.fail(request, f"ended up as slide {numbers[request]}")

    def _copy(self, request: CopiedSlide, new: Slide) -> None:
        """A copy that falls short of its original harms nothing."""
        comparison = self._comparison
        compare_copied_comments(comparison, request.original, new)
        apart = comparison.under(request.changes)
        self._slide(apart, request.original, new)
        compare_copied_notes(apart, request.original, new)
        comparison.report.findings += [_as_shortfall(f, request) for f in apart.report.findings]

    def _slide(self, comparison: Comparison, old: Slide, new: Slide) -> None:
        before = [comparison.old.stand_ins.get(each) for each in old.part.related("slideLayout")]
        after = [comparison.new.stand_ins.get(each) for each in new.part.related("slideLayout")]
        if before != after:
            other = "a different one" if str(old.layout) == str(new.layout) else new.layout
            comparison.report.add(PAGE_CHANGED, f"{new} had {old.layout} and has {other}", new.part)
        compare_pages(comparison, old, new)


def _as_shortfall(finding: Finding, request: CopiedSlide) -> Finding:
    if RULES[finding.code].effect is not Effect.DAMAGED:
        return finding
    message = f"The copy of {request.original} differs from it. {finding.message}"
    return rules.DONE_WRONGLY.finding(message, finding.part, finding.where)


def _sketch_actual(slide: Slide) -> Sketch:
    return sketches.of_slide(slide, Plan())


def _name(slide: Slide) -> str:
    words = " ".join(each.text for each in slide.own_paragraphs).strip()
    return f"{slide}, which says {quote(words)}," if words and not slide.title else str(slide)
