"""Builds a plan, and refuses edits that get in each other's way."""

from collections.abc import Hashable, Iterator

from unscathed_scoring.deck.model import Deck, Slide
from unscathed_scoring.deck.shapes import Paragraph, Shape
from unscathed_scoring.fidelity.deck.plan import Arrival, Plan, Request, Rewording
from unscathed_scoring.grading.deck.finder import Finder
from unscathed_scoring.grading.locate.finder import Miss


class Planner(Finder):
    """Deletions are planned first. What would have gone on inside them is moot."""

    def __init__(self, deck: Deck) -> None:
        super().__init__(deck)
        self.plan = Plan()
        self.required = True

    def record(self, request: Request) -> None:
        request.required = self.required
        self.plan.record(request)

    def is_deleted(self, thing: Paragraph | Shape | Slide) -> bool:
        found = (self.plan.deletions.get(each) for each in self._holders(thing))
        return any(each and each.required for each in found)

    def _holders(self, thing: Paragraph | Shape | Slide) -> Iterator[Hashable]:
        yield thing
        if isinstance(thing, Paragraph):
            yield thing.cell and thing.cell.element.getparent()
            yield from self._holders(thing.shape)
        elif isinstance(thing, Shape):
            yield self._slides.get(thing.page)

    def refuse_deleted(self, thing: Paragraph | Shape | Slide) -> None:
        if self.is_deleted(thing):
            raise Miss("another edit deletes what this one points at")

    def delete(self, key: Hashable, request: Request) -> None:
        if key in self.plan.deletions:
            raise Miss(f"{request.description} is asked for twice")
        self.plan.deletions[key] = request
        self.record(request)

    def insert(self, neighbour: Hashable, arrival: Arrival) -> None:
        self.plan.arrivals.setdefault(neighbour, []).append(arrival)
        self.record(arrival)

    def reword(self, paragraph: Paragraph, site: Rewording) -> None:
        """Where an edit already is, an allowed one is another wording for it, or gives way."""
        sites = self.plan.rewordings.setdefault(paragraph, [])
        rival = next((each for each in sites if _overlap(site, each)), None)
        if rival is None:
            sites.append(site)
            sites.sort(key=lambda each: each.start)
            self.record(site)
        elif self.required:
            raise Miss(f"{site.description} overlaps {rival.description}")
        elif (site.start, site.old) == (rival.start, rival.old) and not site.switches:
            rival.wordings += site.wordings


def _overlap(a: Rewording, b: Rewording) -> bool:
    return a.start == b.start or (a.start < b.end and b.start < a.end)
