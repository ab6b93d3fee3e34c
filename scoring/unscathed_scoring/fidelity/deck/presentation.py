"""Compares two decks as a whole, with or without a task."""

from collections.abc import Iterator

from unscathed_scoring.deck.canonical import Canon
from unscathed_scoring.deck.model import Deck, Slide
from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.deck.comparison import Comparison, difference
from unscathed_scoring.fidelity.deck.parts import compare_related
from unscathed_scoring.fidelity.deck.plan import Arrival, CopiedSlide, Plan, Request
from unscathed_scoring.fidelity.deck.rules import REORDERED
from unscathed_scoring.fidelity.deck.slides import Slides
from unscathed_scoring.fidelity.deck.templates import Templates
from unscathed_scoring.findings import Finding
from unscathed_scoring.opc.canonical import Node
from unscathed_scoring.opc.names import P14, P
from unscathed_scoring.opc.xml import Element


def compare_decks(source: Deck, output: Deck, plan: Plan) -> Comparison:
    comparison = Comparison(source, output, plan)
    slides, templates = Slides(comparison), Templates(comparison)
    slides.compare()
    templates.compare()
    _compare_main_parts(comparison)
    compare_related(comparison, source.main, output.main)
    compare_related(comparison, source.package.top, output.package.top)
    gone = set(_deleted(comparison))
    for request in _requests(comparison, plan):
        if request.required and not (request in comparison.attempted or _is_moot(request, gone)):
            comparison.fail(request, "was not done", rules.NOT_DONE)
    return comparison


def _requests(comparison: Comparison, plan: Plan) -> Iterator[Request]:
    for request in plan.requests:
        if isinstance(request, CopiedSlide) and request in comparison.attempted:
            yield from request.changes.requests
        yield request


def _deleted(comparison: Comparison) -> Iterator[Element]:
    for item, request in comparison.plan.deletions.items():
        if request in comparison.attempted:
            yield request.node
            if isinstance(item, Slide) and item.notes_page:
                yield item.notes_page.part.root


def _is_moot(request: Request, gone: set[Element]) -> bool:
    """It went with something that was allowed to go. An arrival's node is only its neighbour."""
    own = [] if isinstance(request, Arrival) else [request.node]
    return not gone.isdisjoint([*own, *request.node.iterancestors()])


def _compare_main_parts(comparison: Comparison) -> None:
    source, output, report = comparison.source, comparison.output, comparison.report
    if source.main.media_type != output.main.media_type:
        message = f"the file was {source.main.media_type} and is now {output.main.media_type}"
        report.add(rules.PART_CHANGED, message, output.main)
    old, new = _settings(comparison.old, source), _settings(comparison.new, output)
    if found := difference(old[0], new[0]):
        report.add(rules.PART_CHANGED, f"in the deck's settings, {found}", output.main)
    homes = [_section_homes(each) for each in (source, output)]
    if all(homes) and homes[0] != homes[1]:
        report.add(REORDERED, "the sections are in another extension", output.main)
    if found := difference(old[1], new[1]):
        report.add(REORDERED, f"in the custom shows, {found}", output.main)


def _settings(canon: Canon, deck: Deck) -> tuple[Node | None, Node | None]:
    """All that is not a section or a custom show, and the custom shows."""
    root = deck.main.root
    skip = {*root.iterchildren(P.custShowLst), *root.iter(P14.section)}
    return canon.node(root, deck.main, skip), canon.node(root.find(P.custShowLst), deck.main)


def _section_homes(deck: Deck) -> set[str | None]:
    """PowerPoint finds an extension by its `uri`."""
    return {ext.get("uri") for each in deck.sections for ext in each.element.iterancestors(P.ext)}


def new_overflow(comparison: Comparison) -> list[Finding]:
    """Raises FontsUnavailable."""
    # Imported here because loading the fonts' libraries takes longer than most comparisons.
    from unscathed_scoring.textfit.checks import introduced

    changed = (each.part for each in comparison.output.slides if each.part in comparison.origins)
    return [f.finding() for part in changed for f in introduced(part, comparison.origins[part].get)]
