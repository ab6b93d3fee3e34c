"""Where a shape is, and how far its frame may follow its text."""

from typing import NamedTuple

from unscathed_scoring.deck.inheritance import Inheritance
from unscathed_scoring.deck.looks import Look
from unscathed_scoring.deck.properties import child
from unscathed_scoring.deck.shapes import Shape, own_transform
from unscathed_scoring.drawing.values import POINT, length
from unscathed_scoring.opc.canonical import Node
from unscathed_scoring.opc.names import A, P
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.textfit.geometry import Group, Rectangle, box_of

# What rounding can do to a position that was worked out again.
SLACK = POINT // 10


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def holds(self, other: "Box") -> bool:
        left, right = other.x - self.x, self.x + self.width - other.x - other.width
        top, bottom = other.y - self.y, self.y + self.height - other.y - other.height
        return min(left, right, top, bottom) >= -SLACK

    def __str__(self) -> str:
        x, y, width, height = (f"{each / POINT:.6g}" for each in self)
        return f"{width} × {height} pt at ({x}, {y})"


def transform_of(shape: Shape) -> Element | None:
    return Inheritance.of(shape.part).transform(shape.element)


def box(transform: Element | None, offset: str = A.off, extent: str = A.ext) -> Box | None:
    corner, size = child(transform, offset), child(transform, extent)
    if corner is None or size is None:
        return None
    return Box(*map(length, (corner.get("x"), corner.get("y"), size.get("cx"), size.get("cy"))))


def bounds(shape: Shape) -> Rectangle | None:
    """What it covers of its page, through the groups that hold it."""
    placed = box_of(transform_of(shape))
    for group in shape.element.iterancestors(P.grpSp):
        placed = placed and Group(own_transform(group)).place(placed)
    return placed and placed.bounds()


def meet(one: Rectangle, other: Rectangle) -> bool:
    """By more than their edges. Either may be a line."""
    slack = SLACK / POINT
    across = one.left + slack < other.right and other.left + slack < one.right
    return across and one.top + slack < other.bottom and other.top + slack < one.bottom


def keeps_members_in_place(old: Element | None, new: Element | None) -> bool:
    """A group's bounds follow its members, with the same scale and origin."""
    inner = box_of(new, A.chOff, A.chExt)
    if inner is None or not (box(old) and box(old, A.chOff, A.chExt) and box(new)):
        return False
    was, now = Group(old).place(inner), Group(new).place(inner)
    return all(abs(a - b) <= 1 for a, b in zip(was, now, strict=True))


def autofit(body: Look) -> Node | None:
    found = dict(body).get("autofit")
    return found if isinstance(found, Node) else None
