"""Where empty paragraphs keep bullets apart, one may come or go with its bullet."""

from unscathed_scoring.deck.shapes import Paragraph
from unscathed_scoring.fidelity.deck.comparison import Lineup
from unscathed_scoring.fidelity.deck.plan import Plan

Paragraphs = Lineup[Paragraph, Paragraph]


def without_spacers(lineup: Paragraphs, plan: Plan, source: list[Paragraph]) -> Paragraphs:
    spaced = [each for each in source if not _is_blank(each) and _has_spacer(each)]
    partners, arrived = dict(lineup.kept), dict(lineup.arrived)
    arrivals = [(each, a) for each in spaced for a in plan.arrivals.get(each, ()) if a in arrived]
    deletions = [each for each in spaced if each in plan.deletions and each not in partners]
    if not (arrivals or deletions):
        return lineup
    in_place = {
        arrival
        for neighbour, arrival in arrivals
        if _next_words(arrived[arrival], arrival.position == "before") is partners.get(neighbour)
    }
    return lineup._replace(
        lost=_less_blanks(lineup.lost, len(deletions)),
        added=_less_blanks(lineup.added, len(arrivals)),
        moved=[each for each in lineup.moved if not _is_blank(each)],
        misplaced=[each for each in lineup.misplaced if each not in in_place],
    )


def _is_blank(paragraph: Paragraph) -> bool:
    return not paragraph.text.strip()


def _has_spacer(paragraph: Paragraph) -> bool:
    return any(
        map(_is_blank, paragraph.siblings[max(0, paragraph.index - 1) : paragraph.index + 2])
    )


def _next_words(paragraph: Paragraph, following: bool) -> Paragraph | None:
    siblings, at = paragraph.siblings, paragraph.index
    beyond = siblings[at + 1 :] if following else siblings[:at][::-1]
    return next((each for each in beyond if not _is_blank(each)), None)


def _less_blanks(paragraphs: list[Paragraph], count: int) -> list[Paragraph]:
    forgiven = [each for each in paragraphs if _is_blank(each)][:count]
    return [each for each in paragraphs if each not in forgiven]
