"""Where a shape is on its slide, in points, through any groups that hold it."""

import math
from typing import NamedTuple

from unscathed_scoring.deck.properties import child
from unscathed_scoring.drawing.values import DEGREE, amount, is_set, points
from unscathed_scoring.opc.names import A
from unscathed_scoring.opc.xml import Element


class Rectangle(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def area(self) -> float:
        return max(self.right - self.left, 0) * max(self.bottom - self.top, 0)

    def __and__(self, other: "Rectangle") -> "Rectangle":
        return Rectangle(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))


class Box(NamedTuple):
    """A rectangle that is turned about its centre, clockwise in degrees."""

    x: float
    y: float
    width: float
    height: float
    turn: float

    @property
    def is_sideways(self) -> bool:
        return 45 <= self.turn % 180 < 135

    def bounds(self) -> Rectangle:
        x, y, across, down, turn = self
        if turn:
            cos, sin = abs(math.cos(math.radians(turn))), abs(math.sin(math.radians(turn)))
            across, down = across * cos + down * sin, across * sin + down * cos
        return Rectangle(x - across / 2, y - down / 2, x + across / 2, y + down / 2)


def box_of(transform: Element | None, offset: str = A.off, extent: str = A.ext) -> Box | None:
    corner, size = child(transform, offset), child(transform, extent)
    if transform is None or corner is None or size is None:
        return None
    width, height = points(size.get("cx")), points(size.get("cy"))
    x, y = points(corner.get("x")) + width / 2, points(corner.get("y")) + height / 2
    return Box(x, y, width, height, amount(transform.get("rot")) / DEGREE % 360)


class Group:
    """A group moves, stretches, mirrors and turns its members. It does not scale their text."""

    def __init__(self, transform: Element | None) -> None:
        self._outer, self._inner = box_of(transform), box_of(transform, A.chOff, A.chExt)
        flips = (transform is not None and is_set(transform.get(f"flip{way}")) for way in "HV")
        self._mirror = [-1 if flip else 1 for flip in flips]

    def place(self, box: Box) -> Box:
        outer, inner = self._outer, self._inner
        if outer is None or inner is None:
            return box
        across = outer.width / inner.width if inner.width else 1
        down = outer.height / inner.height if inner.height else 1
        mirror_x, mirror_y = self._mirror
        x, y = (box.x - inner.x) * across * mirror_x, (box.y - inner.y) * down * mirror_y
        cos, sin = math.cos(math.radians(outer.turn)), math.sin(math.radians(outer.turn))
        # A member that lies on its side is stretched along the group's axes, not its own.
        wide, tall = (down, across) if box.is_sideways else (across, down)
        turn = (box.turn * mirror_x * mirror_y + outer.turn) % 360
        centre = outer.x + x * cos - y * sin, outer.y + x * sin + y * cos
        return Box(*centre, box.width * wide, box.height * tall, turn)
