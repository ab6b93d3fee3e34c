"""How much larger a frame or a row may become for the sake of its text."""

import math
from copy import deepcopy

from unscathed_scoring.deck.names import A
from unscathed_scoring.deck.shapes import Shape, number
from unscathed_scoring.fidelity.deck.frames import POINT, Box
from unscathed_scoring.opc.xml import Element

# An editor that cannot lay text out has to guess, and may be out by this many points, or by half.
_SPARE = 36


def is_fair_frame(shape: Shape, was: Box, now: Box, *, is_vertical: bool) -> bool:
    """For a shape that follows its text."""
    taller, wider = (now.height - was.height) / POINT, (now.width - was.width) / POINT
    if max(taller, wider) <= _SPARE:
        return True
    growth = (wider, taller) if is_vertical else (taller, wider)
    return all(
        math.isinf(room) or _is_fair(room - grown, room, needed)
        for grown, (needed, room) in zip(growth, _needs(shape, shape.element), strict=False)
    )


def is_fair_row(shape: Shape, row: Element, former: int) -> bool:
    was, now = former / POINT, number(row.get("h")) / POINT
    if now - was <= _SPARE:
        return True
    alone, own = deepcopy(shape.element), deepcopy(row)
    own.set("h", "0")
    for table in alone.iter(A.tbl):
        table[:] = [*(each for each in table if each.tag != A.tr), own]
    return all(_is_fair(was, now, needed) for needed, _ in _needs(shape, alone)[:1])


def _is_fair(was: float, now: float, needed: float) -> bool:
    return now <= max(was, needed) + max(needed / 2, _SPARE)


def _needs(shape: Shape, element: Element) -> list[tuple[float, float]]:
    """What the text needs and has, across its lines and then along them."""
    # Imported here because most comparisons measure nothing.
    from unscathed_scoring.textfit.bodies import Case
    from unscathed_scoring.textfit.placed import measure

    fit = measure(shape.part, element)
    needs = fit.at(Case.WIDE)[:2] if fit else ()
    return [(each.needed, each.room) for each in needs]
