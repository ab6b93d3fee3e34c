"""Compares two versions of one shape."""

from collections.abc import Iterator
from functools import cached_property

from unscathed_scoring.deck.canonical import Canon
from unscathed_scoring.deck.looks import Look, Looks
from unscathed_scoring.deck.paint import without_inherited
from unscathed_scoring.deck.shapes import Paragraph, Shape, own_transform
from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.deck import frames
from unscathed_scoring.fidelity.deck.charts import compare_charts
from unscathed_scoring.fidelity.deck.comparison import Comparison, difference
from unscathed_scoring.fidelity.deck.growth import follows_text, has_followed_text
from unscathed_scoring.fidelity.deck.lettering import describe
from unscathed_scoring.fidelity.deck.paragraphs import Body, has_text_body
from unscathed_scoring.fidelity.deck.room import Room
from unscathed_scoring.fidelity.deck.rules import SHAPE_CHANGED
from unscathed_scoring.fidelity.deck.tables import Table, rows_of
from unscathed_scoring.findings import Rule, quote
from unscathed_scoring.opc.canonical import Node
from unscathed_scoring.opc.names import A, P
from unscathed_scoring.opc.xml import Element

_LOOKS = P.all("spPr grpSpPr style txBody")
_HIDDEN = ("hidden", "1")


class ShapePair:
    def __init__(self, comparison: Comparison, old: Shape, new: Shape) -> None:
        self._comparison, self._old, self._new = comparison, old, new
        self._room = Room(comparison.plan, old, new)

    def compare(self, *, with_text: bool = True) -> dict[Paragraph, Paragraph]:
        """Gives each paragraph's partner. The members of a group are compared by the caller."""
        comparison, old, new = self._comparison, self._old, self._new
        if old.chart and new.chart:
            comparison.old.stand_ins[old.chart] = comparison.new.stand_ins[new.chart] = "its chart"
            compare_charts(comparison, old.chart, new.chart, new)
        has_text = has_text_body(comparison, old, new)
        self._markup()
        self._frame()
        if old.name != new.name:
            comparison.add(rules.UNSEEN_CHANGE, f"the name was {quote(old.name)}", new)
        if old.rows or new.rows:
            Table(comparison, old, new).compare()
        if not has_text:
            return {}
        before, after = self._bodies
        if before != after and not (self._is_edited and self._room.is_refitted_only(before, after)):
            comparison.add(SHAPE_CHANGED, f"the text's {describe(before, after)}", new)
        body = Body(comparison, old, new)
        if with_text:
            if self._is_edited:
                self._room.tighten(body.before, body.after)
            body.compare()
        return body.partners

    @cached_property
    def _is_edited(self) -> bool:
        old, new = self._old, self._new
        return old.element in self._comparison.plan.edited or _lines(old) != _lines(new)

    @cached_property
    def _bodies(self) -> tuple[Look, Look]:
        comparison, old, new = self._comparison, self._old, self._new
        before, after = Looks(old, comparison.old, old.part), Looks(old, comparison.new, new.part)
        return before.body(old, old), after.body(new, old)

    def _markup(self) -> None:
        old = outline(self._comparison.old, self._old)
        new = outline(self._comparison.new, self._new)
        if old == new:
            return
        for before, after in _pieces(old, new) if old and new else [(old, new)]:
            if found := difference(before, after):
                self._comparison.add(self._rule_for(before, after), found, self._new)

    def _rule_for(self, old: Node | None, new: Node | None) -> Rule:
        if old and new and _is_hidden(old) != _is_hidden(new):
            return rules.VISIBILITY_CHANGED
        if old and old.tag == A.graphic and self._old.rows:
            return rules.TABLE_CHANGED
        either = old or new
        return SHAPE_CHANGED if either and either.tag in _LOOKS else rules.OBJECT_CHANGED

    def _frame(self) -> None:
        comparison, old, new = self._comparison, self._old, self._new
        if own_transform(old.element) is None and own_transform(new.element) is None:
            return
        before, after = frames.transform_of(old), frames.transform_of(new)
        nodes = (
            _turns(comparison.old.node(before, old.part)),
            _turns(comparison.new.node(after, new.part)),
        )
        found = difference(*nodes)
        was, now = frames.box(before), frames.box(after)
        if found and was and now and nodes[0] and nodes[1] and nodes[0][1] == nodes[1][1]:
            if self._is_edited and self._may_follow(was, now, before, after):
                return
            found = found if was == now else f"the frame was {was} and is now {now}"
        if found:
            comparison.add(SHAPE_CHANGED, found, new)

    def _may_follow(
        self, was: frames.Box, now: frames.Box, before: Element | None, after: Element | None
    ) -> bool:
        if self._old.members:
            return frames.keeps_members_in_place(before, after)
        if self._old.rows:
            return was[:3] == now[:3]
        if follows_text(body := self._bodies[0]):
            return has_followed_text(self._new, body, was, now)
        return bool(self._old.own_paragraphs) and self._room.may_grow(was, now)


def _pieces(old: Node, new: Node) -> list[tuple[Node | None, Node | None]]:
    """Its own attributes, and each of its children, so that each change is told by itself."""
    before, after = ({each.tag: each for each in node.children} for node in (old, new))
    is_plain = (len(before), len(after)) == (len(old.children), len(new.children))
    if not is_plain or [t for t in before if t in after] != [t for t in after if t in before]:
        return [(old, new)]
    bare = old._replace(children=()), new._replace(children=())
    return [bare, *((before.get(tag), after.get(tag)) for tag in before | after)]


def _lines(shape: Shape) -> str:
    return "\n".join(each.wording for leaf in shape.leaves() for each in leaf.paragraphs)


def _turns(transform: Node | None) -> Node | None:
    """A table in a placeholder has a `p:xfrm` where its layout has an `a:xfrm`."""
    return transform and transform._replace(tag=A.xfrm)


def outline(canon: Canon, shape: Shape) -> Node | None:
    """All of a shape that nothing else compares."""
    node = canon.node(shape.element, shape.part, set(_compared_elsewhere(shape)))
    pieces = (
        without_inherited(each, canon, shape) if each.tag == P.spPr else _unnamed(each)
        for each in (node.children if node else ())
    )
    return node and node._replace(children=tuple(pieces))


def _compared_elsewhere(shape: Shape) -> Iterator[Element | None]:
    element = shape.element
    yield own_transform(element)
    yield from (each.element for each in shape.members)
    yield from (each.element for each in shape.own_paragraphs)
    yield from rows_of(shape)
    yield element.find(f"{P.txBody}/{A.bodyPr}") if shape.own_paragraphs else None


def _unnamed(node: Node) -> Node:
    if not node.children or node.children[0].tag != P.cNvPr:
        return node
    first, *rest = node.children
    attributes = tuple(each for each in first.attributes if each[0] != "name")
    return node._replace(children=(first._replace(attributes=attributes), *rest))


def _is_hidden(node: Node) -> bool:
    return any(_HIDDEN in each.attributes for each in node.children)
