"""The manuscript's three pictures, drawn pixel by pixel."""

from collections.abc import Callable

from ..kit.pictures import png

_PALETTE = ("FFFFFF", "404040", "2E75B6", "C55A11")
_WHITE, _BLACK, _BLUE, _ORANGE = range(4)
_WIDTH, _HEIGHT = 340, 170


def _draw(colour: Callable[[int, int], int]) -> bytes:
    """`colour` is given x from the left and y from the foot."""
    rows = [bytes(colour(x, y) for x in range(_WIDTH)) for y in reversed(range(_HEIGHT))]
    return png(rows, _PALETTE)


def _is_axis(x: int, y: int) -> bool:
    return min(x, y) == 8


def _layout(x: int, y: int) -> int:
    if 20 <= y < 28:
        return _BLACK if x % 110 in range(56, 64) else _BLUE
    is_trap = (x - 170) ** 2 + ((y - 40) % 24 - 12) ** 2 < 30 and 40 <= y < 160
    return _ORANGE if is_trap else _WHITE


def _water_table(x: int, y: int) -> int:
    dip = (x - 175) ** 2
    for colour, level in ((_BLUE, 118 + dip // 900), (_ORANGE, 50 + dip // 350)):
        if x > 12 and abs(y - level) < 2:
            return colour
    return _BLACK if _is_axis(x, y) else _WHITE


def _response(x: int, y: int) -> int:
    plot = (x - 14) // 9
    level = 140 - plot * 3 + plot * plot * 7 % 31 - 15
    if 0 <= plot < 36 and (x - 14) % 9 < 5 and abs(y - level) < 3:
        return _BLUE if plot < 18 else _ORANGE
    return _BLACK if _is_axis(x, y) else _WHITE


FIGURES: dict[str, Callable[[], bytes]] = {
    "layout": lambda: _draw(_layout),
    "water": lambda: _draw(_water_table),
    "response": lambda: _draw(_response),
}
