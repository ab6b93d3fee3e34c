"""Compares which section each slide is in. Soundness checks that they follow the deck's order."""

from collections.abc import Mapping, Sequence

from unscathed_scoring.deck.model import Section, Slide
from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.deck import sketches
from unscathed_scoring.fidelity.deck.comparison import Comparison, as_they_were, difference, line_up
from unscathed_scoring.fidelity.deck.lineup import Sketch, strays
from unscathed_scoring.fidelity.deck.plan import Arrival
from unscathed_scoring.fidelity.deck.rules import REORDERED
from unscathed_scoring.findings import quote


def compare_sections(
    comparison: Comparison, stayed: Mapping[Slide, Slide], arrived: Sequence[tuple[Arrival, Slide]]
) -> None:
    source, output, report = comparison.source, comparison.output, comparison.report
    before, after = (
        {id: section for section in deck.sections for id in section.slide_ids}
        for deck in (source, output)
    )
    lineup = line_up(comparison, as_they_were(source.sections), output.sections, _sketch, _sketch)
    partners = dict(lineup.kept)
    in_use = {before.get(slide.id) for slide in stayed}
    # One whose slides have all gone or moved may go or move with them.
    fixed = [each for each in source.sections if each in in_use or not each.slide_ids]
    for section in (each for each in fixed if each not in partners):
        report.add(rules.LOST, f"the section {quote(section.name)} is gone", output.main)
    for section in lineup.added:
        report.add(
            rules.ADDED, f"the section {quote(section.name)} is new", output.main, section.element
        )
    places = {section: index for index, section in enumerate(output.sections)}
    order = {at: places[partners[each]] for at, each in enumerate(fixed) if each in partners}
    for at in sorted(strays(order)):
        report.add(REORDERED, f"the section {quote(fixed[at].name)} was moved", output.main)
    for old, new in lineup.kept:
        _compare_markup(comparison, old, new)
    for slide, partner in stayed.items():
        was, now = before.get(slide.id), after.get(partner.id)
        if was in partners and partners[was] is not now:
            place = f"is in {quote(now.name)}" if now else "is in none"
            report.add(
                REORDERED,
                f"{partner} was in the section {quote(was.name)} and {place}",
                output.main,
            )
    # After the last listed slide, there is only one section that a new one could be in.
    last = max((each.index for each in output.slides if each.id in after), default=-1)
    for request, slide in arrived:
        if slide.id not in after and slide.index < last:
            comparison.fail(request, "is in none of the deck's sections", rules.OUT_OF_KEEPING)


def _sketch(section: Section | Arrival) -> Sketch:
    assert isinstance(section, Section)
    return sketches.of_texts([section.name])


def _compare_markup(comparison: Comparison, old: Section, new: Section) -> None:
    main = comparison.output.main
    before = comparison.old.node(old.element, comparison.source.main)
    after = comparison.new.node(new.element, main)
    if found := difference(before, after):
        comparison.report.add(
            REORDERED, f"in the section {quote(old.name)}, {found}", main, new.element
        )
