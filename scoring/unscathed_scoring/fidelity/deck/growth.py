"""How far a frame or a row may grow or shrink for the sake of its text."""

import math
from copy import deepcopy

from unscathed_scoring.deck.looks import Look
from unscathed_scoring.deck.shapes import Shape, text_of
from unscathed_scoring.drawing.values import POINT, amount, points
from unscathed_scoring.fidelity.deck.frames import SLACK, Box, autofit, transform_of
from unscathed_scoring.opc.names import A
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
    moved = max(abs(now.x - was.x), abs(now.y - was.y))
    is_about_an_edge = _nests(was.x, was.width, now.x, now.width) and _nests(
        was.y, was.height, now.y, now.height
    )
    has_stayed = moved <= taller + wider + SLACK if is_turned else is_about_an_edge
    is_as_wide = wider <= SLACK or is_vertical or ("wrap", "none") in body
    return has_stayed and is_as_wide and _is_fair_frame(shape, was, now, is_vertical=is_vertical)


def _nests(start: int, size: int, new_start: int, new_size: int) -> bool:
    """Whether one of two stretches lies within the other."""
    least, most = sorted((0, size - new_size))
    return least - SLACK <= new_start - start <= most + SLACK


def _is_fair_frame(shape: Shape, was: Box, now: Box, *, is_vertical: bool) -> bool:
    taller, wider = (now.height - was.height) / POINT, (now.width - was.width) / POINT
    if max(abs(taller), abs(wider)) <= _SPARE:
        return True
    growth = (wider, taller) if is_vertical else (taller, wider)
    return all(
        math.isinf(room)
        or (_is_fair(room - grown, room, needed) and _is_enough(room - grown, room, needed))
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


def _is_enough(was: float, now: float, needed: float) -> bool:
    return now >= min(was, needed) - max(needed / 2, _SPARE)


def holds_text(shape: Shape) -> bool:
    """As nearly as an editor can guess."""
    return all(room >= needed - _SPARE for needed, room in _needs(shape, shape.element))


def has_collapsed(old: Element, new: Element) -> bool:
    """Whether a row is much lower although it says no less."""
    before, after = (sum(len(text_of(p)) for p in row.iter(A.p)) for row in (old, new))
    return points(old.get("h")) - points(new.get("h")) > _SPARE and after >= before


def _needs(shape: Shape, element: Element) -> list[tuple[float, float]]:
    """What the text needs and has, across its lines and then along them."""
    # Imported here because most comparisons measure nothing.
    from unscathed_scoring.textfit.bodies import Case
    from unscathed_scoring.textfit.placed import measure

    fit = measure(shape.part, element)
    needs = fit.at(Case.WIDE)[:2] if fit else ()
    return [(each.needed, each.room) for each in needs]
