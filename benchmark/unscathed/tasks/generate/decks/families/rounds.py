"""Several changes in one message, and requests that were meant for some other deck."""

from collections.abc import Callable, Iterator
from itertools import islice

from unscathed.tasks.generate.decks.draw import WORDINGS, Draw
from unscathed.tasks.generate.decks.families import bullets, charts, slides, tables, text
from unscathed.tasks.generate.proposals import Proposal
from unscathed.tasks.generate.survey import shuffled
from unscathed_scoring.grading.edits import AddSlide, DuplicateSlide, MoveSlide

Propose = Callable[[Draw], Iterator[Proposal]]

_OF_CONTENT: tuple[Propose, ...] = (
    text.keep_emphasis,
    text.in_notes,
    text.in_group,
    bullets.add_bullets,
    bullets.delete_bullet,
    tables.update_table,
    charts.update_chart,
)
_OF_ORDER: tuple[Propose, ...] = (slides.delete_slide, slides.move_slide, slides.duplicate_slide)
_ROUNDS, _TRIES = 4, 6


def round_of_changes(draw: Draw) -> Iterator[Proposal]:
    """Three changes of content and two of order, where the deck has them, each on its own slide."""
    for _ in range(_ROUNDS):
        taken: set[str] = set()
        chosen = [
            proposal
            for families, count in ((_OF_ORDER, 2), (_OF_CONTENT, 3))
            for proposal in islice(_one_of_each(draw, families, taken), count)
        ]
        if len(chosen) > 2:
            order = shuffled(chosen, draw.random)
            said = (
                f"{n}. {WORDINGS.plain(p, draw.random)}" for n, p in enumerate(map(_item, order), 1)
            )
            edits = tuple(edit for proposal in order for edit in proposal.edits)
            yield Proposal(
                edits, "round", {"list": "\n\n".join(said)}, ("as_numbered_now", "only_those")
            )


def impossible(draw: Draw) -> Iterator[Proposal]:
    survey, random = draw.survey, draw.random
    shapes = [shape for slide in survey.deck.slides for shape in slide.shapes]
    lacks = {
        "missing_chart": not any(shape.chart for shape in shapes),
        "missing_table": not any(shape.rows for shape in shapes),
        "missing_slide": True,
    }
    reference = f"{random.choice(('KX', 'QV', 'ZR', 'WJ'))}-{random.randrange(10_000, 100_000)}"
    if all(map(survey.is_absent, (reference[3:], f"{reference[:2]} "))):
        for ask in shuffled((ask for ask, is_so in lacks.items() if is_so), random):
            yield Proposal((), ask, {"old": reference})


def _one_of_each(draw: Draw, families: tuple[Propose, ...], taken: set[str]) -> Iterator[Proposal]:
    for family in shuffled(families, draw.random):
        for proposal in islice(family(draw), _TRIES):
            if taken.isdisjoint(named := _slides_named(proposal)):
                taken |= named
                yield proposal
                break


def _slides_named(proposal: Proposal) -> set[str]:
    beside = (e for e in proposal.edits if isinstance(e, AddSlide | DuplicateSlide | MoveSlide))
    own = {getattr(edit, "slide", "") for edit in proposal.edits}
    return own | {edit.after or edit.before or "" for edit in beside}


def _item(proposal: Proposal) -> Proposal:
    """Without the remarks that the message makes once for all, or that its other items belie."""
    general = ("as_numbered_now", "others_stay", "just_once", "knock_on", "rest_of_slide")
    return proposal._replace(remarks=tuple(r for r in proposal.remarks if r not in general))
