"""The steps of an alignment, from the surest matches to the least sure."""

from collections.abc import Callable
from typing import NamedTuple

from unscathed.parse.alignment import leftovers, whole
from unscathed.parse.alignment.diff import diff, is_half_found, is_remnant
from unscathed.parse.alignment.equations import find_equations
from unscathed.parse.alignment.passages import Passage, free, free_tokens, passages
from unscathed.parse.alignment.rooms import Rooms
from unscathed.parse.alignment.search import search
from unscathed.parse.record import AsideKind, Record, Span

FAMILIES: dict[str, tuple[AsideKind, ...]] = {
    "notes": ("footnote", "endnote"),
    "comments": ("comment",),
    "headers": ("header", "footer"),
    "text_boxes": ("text_box",),
}


class Alignment(NamedTuple):
    source: Record
    output: Record
    gold: list[Passage]
    pred: list[Passage]
    flow: list[Passage]
    """The source's main flow."""
    equations: list[tuple[Span, bool]]


def align(source: Record, output: Record) -> Alignment:
    gold, pred = passages(source), passages(output)
    flow = [each for each in gold if each.aside is None]
    _match_text(flow, gold, pred)
    return Alignment(source, output, gold, pred, flow, _account_for_rest(source, gold, pred))


def of_family(among: list[Passage], family: str) -> list[Passage]:
    return [each for each in among if each.aside and each.aside.kind in FAMILIES[family]]


def _match_text(flow: list[Passage], gold: list[Passage], pred: list[Passage]) -> None:
    gaps = whole.pair_in_order(flow, [each for each in pred if each.aside is None])
    for family in FAMILIES:
        ours, theirs = of_family(gold, family), of_family(pred, family)
        whole.pair_anywhere(ours, theirs)
        search(ours, theirs)
        search(ours, theirs, shortest=1)
    whole.pair_distinctive(gold, pred)
    _diff_gaps(gaps, is_half_found)
    for wanted in (flow, gold):
        whole.pair_anywhere(wanted, pred)
        search(wanted, pred)
    _diff_gaps(gaps, lambda passage: is_half_found(passage) or is_remnant(passage))


def _diff_gaps(gaps: list[whole.Gap], is_credible: Callable[[Passage], bool]) -> None:
    for gap in gaps:
        wanted = free(gap.gold)
        if wanted:
            diff(wanted, free_tokens(gap.pred))
        for passage in wanted:
            if not is_credible(passage):
                passage.release()


def _account_for_rest(
    source: Record, gold: list[Passage], pred: list[Passage]
) -> list[tuple[Span, bool]]:
    rooms, unsettled = Rooms(gold, pred), [each for each in gold if each.twin is None]
    for claim in (leftovers.claim_strays, leftovers.claim_label, leftovers.claim_leaks):
        for passage in unsettled:
            claim(passage, rooms)
    search([each for each in unsettled if each.aside], pred, shortest=1)
    rooms = Rooms(gold, pred)
    equations = find_equations(unsettled, rooms)
    for passage in unsettled:
        leftovers.excuse_marks(passage, rooms)
    leftovers.excuse_signatures(source, pred)
    leftovers.excuse_extras(source, gold, pred)
    return equations
