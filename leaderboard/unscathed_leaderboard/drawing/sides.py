"""Lines a source up with an output, and chooses the places worth showing."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from unscathed_leaderboard.drawing.deck import DeckDrawing
from unscathed_leaderboard.drawing.differences import mark_differences
from unscathed_leaderboard.drawing.masking import Mask
from unscathed_leaderboard.drawing.sketch import Place, Sketch, Unit
from unscathed_leaderboard.drawing.word import WordDrawing
from unscathed_scoring.checker import open_source
from unscathed_scoring.word.stories import Model

MOST_PLACES = 6
_MOST_UNITS_FOR_CARE = 2000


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
    pairs = list(_aligned(_source_units(source), _units(output, faults)))
    findings = _findings_by_row(pairs, faults)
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
    return _units(source, ())


def _units(file: bytes, faults: Sequence[Place]) -> list[Unit]:
    model = open_source(file)
    return (WordDrawing(model) if isinstance(model, Model) else DeckDrawing(model, faults)).units()


def _aligned(source: list[Unit], output: list[Unit]) -> Iterator[Pair]:
    keys = [[unit.key for unit in side] for side in (source, output)]
    matcher = SequenceMatcher(None, keys[0], keys[1], len(output) > _MOST_UNITS_FOR_CARE)
    for _, start, end, new_start, new_end in matcher.get_opcodes():
        yield from zip_longest(source[start:end], output[new_start:new_end])


def _findings_by_row(pairs: list[Pair], faults: Sequence[Place]) -> dict[int, list[int]]:
    """Each goes to the innermost unit that holds it."""
    rows = {place: n for n, (_, new) in enumerate(pairs) if new for place in new.places}
    found: dict[int, list[int]] = {}
    for number, (part, where) in enumerate(faults, 1):
        steps = where.split("/")
        holders = (Place(part, "/".join(steps[:length])) for length in range(len(steps), 0, -1))
        if (row := next((rows[each] for each in holders if each in rows), None)) is not None:
            found.setdefault(row, []).append(number)
    return found


def _with_context(pairs: list[Pair], chosen: list[int]) -> set[int]:
    """A paragraph or a row of the body comes with its neighbours there."""

    def is_body(index: int) -> bool:
        return 0 <= index < len(pairs) and not any(unit and unit.caption for unit in pairs[index])

    neighbours = (n + step for n in chosen if is_body(n) for step in (-1, 1))
    return {*chosen, *filter(is_body, neighbours)}
