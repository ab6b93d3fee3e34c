"""The few pictures that the decks show, each drawn from a formula."""

from collections.abc import Callable
from math import hypot, sin

from ..pictures import png

_WIDTH, _HEIGHT = 160, 120


def _drawn(colour_at: Callable[[int, int], int], palette: str) -> bytes:
    rows = [bytes(colour_at(x, y) for x in range(_WIDTH)) for y in range(_HEIGHT)]
    return png(rows, palette.split())


def _hills(x: int, y: int) -> int:
    ridges = (55 + 12 * sin(x / 23), 75 + 9 * sin(x / 17 + 2), 98 + 5 * sin(x / 31 + 4))
    return sum(y > ridge for ridge in ridges) or 4 * (hypot(x - 124, y - 24) < 11)


def _floor_plan(x: int, y: int) -> int:
    if min(x, y, _WIDTH - 1 - x, _HEIGHT - 1 - y) < 2:
        return 1
    is_rack = 14 < x < 146 and x % 22 > 13 and 12 < y < 78
    return 2 if is_rack else 3 * (90 < y < 100)


def _badge(x: int, y: int) -> int:
    radius = hypot(x - _WIDTH / 2, y - _HEIGHT / 2)
    return 0 if radius > 54 else 1 + int(radius) // 14 % 2


ARTWORK: dict[str, Callable[[], bytes]] = {
    "hills": lambda: _drawn(_hills, "DCEBF7 9DBFA0 5E9467 35664A F4C95D"),
    "floor plan": lambda: _drawn(_floor_plan, "F5F5F0 404040 7F9DB9 6DBE6A"),
    "badge": lambda: _drawn(_badge, "FFFFFF 2A9D8F E9C46A"),
}
