"""Lines a source up with an output, and chooses the places worth showing."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from unscathed_leaderboard.drawing.deck import DeckDrawing
from unscathed_leaderboard.drawing.differences import mark_differences
from unscathed_leaderboard.drawing.masking import Mask
from unscathed_leaderboard.drawing.places import Place
from unscathed_leaderboard.drawing.sketch import Sketch, Unit
from unscathed_leaderboard.drawing.word import WordDrawing
from unscathed_scoring.checker import open_source
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.stories import Model

MOST_PLACES = 6


class Side(NamedTuple):
    caption: str
    sketch: Sketch


class Row(NamedTuple):
    source: Side | None
    output: Side | None
    findings: list[int]
    """The numbers of those that are about this place."""
    follows_gap: bool


class Sides(NamedTuple):
    rows: list[Row]
    left_out: int
    """Places that differ or have a finding, and are not shown."""


Pair = tuple[Unit | None, Unit | None]


def side_by_side(source: bytes, output: bytes, faults: Sequence[Place], is_masked: bool) -> Sides:
    """`faults` are the places of the findings in the output. Raises UnreadableFile."""
    units, chains = _read(output, faults)
    pairs = list(_aligned(_source_units(source), units))
    findings = _findings_by_row(pairs, chains)
    changed = (n for n, (old, new) in enumerate(pairs) if not (old and new and old.key == new.key))
    telling = list(dict.fromkeys([*findings, *changed]))
    shown, mask, rows = _with_context(pairs, telling[:MOST_PLACES]), Mask(), []
    for index in sorted(shown):
        old, new = (unit and Side(unit.caption, unit.draw()) for unit in pairs[index])
        mark_differences(old and old.sketch, new and new.sketch)
        for side in filter(None, (old, new) if is_masked else ()):
            mask.apply(side.sketch)
        rows.append(Row(old, new, findings.get(index, []), index > 0 and index - 1 not in shown))
    return Sides(rows, len(set(telling) - shown))


@lru_cache(maxsize=1)
def _source_units(source: bytes) -> list[Unit]:
    return _read(source, ())[0]


def _read(file: bytes, faults: Sequence[Place]) -> tuple[list[Unit], list[list[Element]]]:
    """Its units, and the elements that lead down to each fault."""
    model = open_source(file)
    package = model.document.package if isinstance(model, Model) else model.package
    chains = [place.elements(package) for place in faults]
    if isinstance(model, Model):
        return WordDrawing(model).units(), chains
    return DeckDrawing(model, {each for chain in chains for each in chain}).units(), chains


def _aligned(source: list[Unit], output: list[Unit]) -> Iterator[Pair]:
    steps = Levenshtein.opcodes([unit.key for unit in source], [unit.key for unit in output])
    for step in steps:
        old, new = source[step.src_start : step.src_end], output[step.dest_start : step.dest_end]
        yield from zip_longest(old, new)


def _findings_by_row(pairs: list[Pair], chains: list[list[Element]]) -> dict[int, list[int]]:
    """Each goes to the innermost unit that holds it."""
    rows = {element: n for n, (_, new) in enumerate(pairs) if new for element in new.elements}
    found: dict[int, list[int]] = {}
    for number, chain in enumerate(chains, 1):
        if holders := [rows[each] for each in chain if each in rows]:
            found.setdefault(holders[-1], []).append(number)
    return found


def _with_context(pairs: list[Pair], chosen: list[int]) -> set[int]:
    """A paragraph or a row of the body comes with its neighbours there."""

    def is_body(index: int) -> bool:
        return 0 <= index < len(pairs) and not any(unit and unit.caption for unit in pairs[index])

    neighbours = (n + step for n in chosen if is_body(n) for step in (-1, 1))
    return {*chosen, *filter(is_body, neighbours)}
