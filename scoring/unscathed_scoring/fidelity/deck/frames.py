"""Where a shape is, and how far its frame may follow its text."""

from typing import NamedTuple

from unscathed_scoring.deck.inheritance import Inheritance
from unscathed_scoring.deck.looks import Look
from unscathed_scoring.deck.names import A
from unscathed_scoring.deck.properties import child
from unscathed_scoring.deck.shapes import Shape, number
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.canonical import Node

POINT = 12_700
# What rounding can do to a position that was worked out again.
_SLACK = POINT // 10


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def meets(self, other: "Box") -> bool:
        across = self.x < other.x + other.width and other.x < self.x + self.width
        return across and self.y < other.y + other.height and other.y < self.y + self.height

    def holds(self, other: "Box") -> bool:
        left, right = other.x - self.x, self.x + self.width - other.x - other.width
        top, bottom = other.y - self.y, self.y + self.height - other.y - other.height
        return min(left, right, top, bottom) >= -_SLACK

    def __str__(self) -> str:
        x, y, width, height = (f"{each / POINT:.6g}" for each in self)
        return f"{width} × {height} pt at ({x}, {y})"


def transform_of(shape: Shape) -> Element | None:
    return Inheritance.of(shape.part).transform(shape.element)


def box(transform: Element | None, offset: str = A.off, extent: str = A.ext) -> Box | None:
    corner, size = child(transform, offset), child(transform, extent)
    if corner is None or size is None:
        return None
    return Box(*map(number, (corner.get("x"), corner.get("y"), size.get("cx"), size.get("cy"))))


def has_followed_text(old: Box, new: Box, *, may_widen: bool, is_turned: bool) -> bool:
    """Whether it only grew or shrank, about whichever edge its text is anchored to."""
    taller, wider = abs(new.height - old.height), abs(new.width - old.width)
    across, down = (taller + wider, taller + wider) if is_turned else (wider, taller)
    has_stayed = abs(new.x - old.x) <= across + _SLACK and abs(new.y - old.y) <= down + _SLACK
    return has_stayed and (may_widen or wider <= _SLACK)


def keeps_members_in_place(old: Element | None, new: Element | None) -> bool:
    """A group's bounds follow its members, with the same scale and origin."""
    outer, inner = box(old), box(old, A.chOff, A.chExt)
    new_outer, new_inner = box(new), box(new, A.chOff, A.chExt)
    if not (outer and inner and new_outer and new_inner and inner.width and inner.height):
        return False
    across, down = outer.width / inner.width, outer.height / inner.height
    x, y = outer.x + (new_inner.x - inner.x) * across, outer.y + (new_inner.y - inner.y) * down
    expected = x, y, new_inner.width * across, new_inner.height * down
    return all(abs(a - b) <= POINT for a, b in zip(expected, new_outer, strict=True))


def autofit(body: Look) -> Node | None:
    found = dict(body).get("autofit")
    return found if isinstance(found, Node) else None
