"""How much larger a frame or a row may become for the sake of its text."""

import math
from copy import deepcopy

from unscathed_scoring.deck.looks import Look
from unscathed_scoring.deck.names import A
from unscathed_scoring.deck.shapes import Shape
from unscathed_scoring.drawing.values import POINT, amount, points
from unscathed_scoring.fidelity.deck.frames import SLACK, Box, autofit, transform_of
from unscathed_scoring.opc.xml import Element

# An editor that cannot lay text out has to guess, and may be out by this many points, or by half.
_SPARE = 36


def follows_text(body: Look) -> bool:
    fit = autofit(body)
    return fit is not None and fit.tag == A.spAutoFit


def has_followed_text(shape: Shape, body: Look, was: Box, now: Box) -> bool:
    """Whether it only grew or shrank, about whichever edge its text is anchored to."""
    transform, is_vertical = transform_of(shape), "vert" in dict(body)
    is_turned = transform is not None and amount(transform.get("rot"))
    taller, wider = abs(now.height - was.height), abs(now.width - was.width)
    across, down = (taller + wider, taller + wider) if is_turned else (wider, taller)
    has_stayed = abs(now.x - was.x) <= across + SLACK and abs(now.y - was.y) <= down + SLACK
    is_as_wide = wider <= SLACK or is_vertical or ("wrap", "none") in body
    return has_stayed and is_as_wide and _is_fair_frame(shape, was, now, is_vertical=is_vertical)


def _is_fair_frame(shape: Shape, was: Box, now: Box, *, is_vertical: bool) -> bool:
    taller, wider = (now.height - was.height) / POINT, (now.width - was.width) / POINT
    if max(taller, wider) <= _SPARE:
        return True
    growth = (wider, taller) if is_vertical else (taller, wider)
    return all(
        math.isinf(room) or _is_fair(room - grown, room, needed)
        for grown, (needed, room) in zip(growth, _needs(shape, shape.element), strict=False)
    )


def is_fair_row(shape: Shape, row: Element, former: int) -> bool:
    was, now = former / POINT, points(row.get("h"))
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
