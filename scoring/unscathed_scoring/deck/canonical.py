"""A comparable form for any markup of a deck, so that what has no name here is still compared."""

from collections.abc import Hashable, Mapping, Sequence

from unscathed_scoring.deck import defaults, noise
from unscathed_scoring.deck.inheritance import Inheritance
from unscathed_scoring.deck.renames import Renames
from unscathed_scoring.drawing.canonical import DrawingReader
from unscathed_scoring.opc.canonical import NOTHING, Attributes, Node, Target
from unscathed_scoring.opc.names import P14, A, P, R
from unscathed_scoring.opc.package import Part, Relationship
from unscathed_scoring.opc.xml import Element

_LISTED = (P14.sldId, *P.all("sldId sldMasterId sldLayoutId notesMasterId handoutMasterId"))
_PROSE = ("descr", "title", "name")


class Canon(DrawingReader):
    """Reads one deck's markup, with ids replaced by what they stand for."""

    _defaults = defaults.DEFAULTS
    _ignored = noise.ATTRIBUTES_OF
    _extensions = noise.EXTENSIONS
    _when_empty = noise.WHEN_EMPTY
    _unfollowed = noise.PARTS

    def __init__(self, renames: Sequence[tuple[str, str]] = ()) -> None:
        super().__init__()
        self.stand_ins: dict[Part, str | None] = {}
        """Names for parts that are compared by themselves. None for a slide that has gone."""
        self.shape_ids: dict[Part, dict[str, str]] = {}
        """For each page, the ids that its shapes had in the source."""
        self.renames = Renames(renames)

    def inherited(self, element: Element, chain: Inheritance, part: Part) -> Node | None:
        """As it shows on the page of `chain`. It is in `part`, unless it is handed down."""
        is_own = element.getroottree().getroot() is part.root
        owner = part if is_own else chain.owner(element) or part
        node = self.node(element, owner)
        return node if node is None or is_own else _recoloured(node, chain.colours)

    def target(self, relationship: Relationship | None) -> Target:
        if relationship and relationship.part and relationship.part in self.stand_ins:
            name = self.stand_ins[relationship.part]
            return NOTHING if name is None else Target(relationship.kind, name)
        return super().target(relationship)

    def _is_named_apart(self, part: Part) -> bool:
        return part in self.stand_ins

    def _value(self, element: Element, own: str, name: str, value: str, part: Part) -> Hashable:
        if (name == "spid" and own != "oleObj") or (name == "id" and own in ("stCxn", "endCxn")):
            return self.shape_ids.get(part, {}).get(value, value)
        if name in _PROSE:
            return self._wording(value)
        if own == "schemeClr":
            return Inheritance.of(part).colours.get(value, value)
        return super()._value(element, own, name, value, part)

    def _wording(self, text: str) -> str:
        return self.renames.either_way(text)

    def _is_void(self, tag: str, attributes: Attributes) -> bool:
        if tag in _LISTED:
            # The pages that these lists name are paired one by one.
            return all(name in ("id", R.id) for name, _ in attributes)
        if tag == P.sld:
            return attributes == ((R.id, NOTHING),)
        return tag == P.custShow or super()._is_void(tag, attributes)


def _recoloured(node: Node, colours: Mapping[str, str]) -> Node:
    if node.tag == A.schemeClr:
        named = tuple((name, colours.get(str(value), value)) for name, value in node.attributes)
        return node._replace(attributes=named)
    return node._replace(children=tuple(_recoloured(each, colours) for each in node.children))
