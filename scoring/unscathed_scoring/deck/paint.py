"""A shape's geometry, fill, outline and effects, without what it would have anyway."""

from collections.abc import Hashable, Iterable

from unscathed_scoring.deck import defaults
from unscathed_scoring.deck.canonical import Canon
from unscathed_scoring.deck.inheritance import Inheritance
from unscathed_scoring.deck.properties import child, key_of
from unscathed_scoring.deck.shapes import Shape
from unscathed_scoring.drawing.values import is_set
from unscathed_scoring.opc.canonical import Node
from unscathed_scoring.opc.names import A, P
from unscathed_scoring.opc.xml import Element, whole_number

Settings = dict[str, Hashable]
"""Keyed as `Properties` are."""


def _keyed(children: Iterable[Node]) -> Settings:
    return {key_of(each.tag): each for each in children}


def _bare(tag: str, **attributes: str) -> Node:
    return Node(tag, tuple(attributes.items()), "", ())


_UNPAINTED = _keyed(map(_bare, (A.noFill, A.effectLst)))
_PLACEHOLDER = _UNPAINTED | _keyed([_bare(A.prstGeom, prst="rect")])
_ENDS = map(_bare, (A.noFill, A.headEnd, A.tailEnd))
_PLAIN_LINE: Settings = {**defaults.LINE, **_keyed([*_ENDS, _bare(A.prstDash, val="solid")])}


def without_inherited(properties: Node, canon: Canon, shape: Shape) -> Node:
    """For the shape's `p:spPr`."""
    if not properties.children:
        return properties
    above = _Above(canon, shape)
    own = (_line(each, above.line) if each.tag == A.ln else each for each in properties.children)
    return properties._replace(children=_other_than(filter(None, own), above.shape))


def _line(line: Node, above: Settings) -> Node | None:
    attributes = tuple(each for each in line.attributes if above.get(each[0]) != each[1])
    own = line._replace(attributes=attributes, children=_other_than(line.children, above))
    return None if own == _bare(A.ln) else own


def _other_than(children: Iterable[Node], above: Settings) -> tuple[Node, ...]:
    return tuple(each for each in children if above.get(key_of(each.tag)) != each)


class _Above:
    """What holds for a shape that says nothing itself. What is not known is left out."""

    def __init__(self, canon: Canon, shape: Shape) -> None:
        self._canon, self._part, self._chain = canon, shape.part, Inheritance.of(shape.part)
        self.shape = dict(_PLACEHOLDER if shape.placeholder else _UNPAINTED)
        self.line = dict(_PLAIN_LINE)
        for each in reversed(self._chain.ancestors(shape.element)):
            self._style(each)
            properties = child(each, P.spPr)
            self.shape |= self._read(properties)
            self.line |= self._read(child(properties, A.ln))
        self._style(shape.element)
        if is_set(shape.element.get("useBgFill")):
            self.shape.pop("fill", None)

    def _style(self, shape: Element) -> None:
        """It paints from the theme, in colours that are not worked out."""
        style = child(shape, P.style)
        for key, tag in (("fill", A.fillRef), ("effect", A.effectRef)):
            if _index(child(style, tag)):
                self.shape.pop(key, None)
        if index := _index(child(style, A.lnRef)):
            self.line = _PLAIN_LINE | self._read(self._chain.theme_line(index))
            del self.line["fill"]

    def _read(self, element: Element | None) -> Settings:
        node = None if element is None else self._canon.inherited(element, self._chain, self._part)
        return dict(node.attributes) | _keyed(node.children) if node else {}


def _index(reference: Element | None) -> int:
    return 0 if reference is None else whole_number(reference.get("idx"))
