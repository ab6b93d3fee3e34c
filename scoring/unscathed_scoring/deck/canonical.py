"""A comparable form for any markup of a deck, so that what has no name here is still compared."""

import hashlib
from bisect import bisect_left
from collections.abc import Container, Hashable, Iterable, Sequence
from contextlib import suppress

from unscathed_scoring.deck import noise
from unscathed_scoring.deck.names import MC, A, C, P, R
from unscathed_scoring.deck.renames import Renames
from unscathed_scoring.deck.shapes import number
from unscathed_scoring.errors import UnreadableFile
from unscathed_scoring.opc.archive import MAX_XML_BYTES
from unscathed_scoring.opc.graph import leaves_first
from unscathed_scoring.opc.package import Package, Part, Relationship
from unscathed_scoring.opc.xml import Element, local_name, tag_of
from unscathed_scoring.word.canonical import Attributes, Canonicaliser, Node, Target, is_markup
from unscathed_scoring.word.values import plain_value

LINKS = A.all("hlinkClick hlinkMouseOver hlinkHover")
NOTHING = Target("", "nothing")

_JUMPS = ("", "ppaction://noaction", "ppaction://hlinksldjump")
_LISTED = ("sldId", "sldMasterId", "sldLayoutId", "notesMasterId", "handoutMasterId")
_GENERAL = Node(C.formatCode, (), "General", ())
_PROSE = ("descr", "title", "name")


class Canon:
    """Reads one deck's markup, with ids replaced by what they stand for."""

    def __init__(self, renames: Sequence[tuple[str, str]] = ()) -> None:
        self.stand_ins: dict[Part, str | None] = {}
        """Names for parts that are compared by themselves. None for a slide that has gone."""
        self.shape_ids: dict[Part, dict[str, str]] = {}
        """For each page, the ids that its shapes had in the source."""
        self.instead: dict[Element, Node | None] = {}
        """Elements that are read as something else, or not at all."""
        self._digests: dict[Part, str] = {}
        self.renames = Renames(renames)
        self._as_renamed = self.renames.either_way

    def node(
        self, element: Element | None, part: Part, skip: Container[object] = ()
    ) -> Node | None:
        """None for markup that says nothing."""
        if element is None or element in skip:
            return None
        if element in self.instead:
            return self.instead[element]
        tag = tag_of(element)
        children = filter(None, [self.node(child, part, skip) for child in element])
        kept = self._joined(children) if tag == A.p else tuple(children)
        node = Node(tag, self.attributes(element, part), self._text(element), kept)
        return None if _says_nothing(node) else node

    def _text(self, element: Element) -> str:
        text = element.text or ""
        if len(element):
            return "".join([text, *(child.tail or "" for child in element)]).strip()
        if element.tag == C.v:
            is_number = next(element.iterancestors(C.numCache, C.numLit), None) is not None
            return self._as_renamed(plain_number(text) if is_number else text)
        return self._as_renamed(text) if element.tag == A.t or text.strip() else ""

    def _joined(self, children: Iterable[Node]) -> tuple[Node, ...]:
        """A paragraph of a chart or a diagram, whatever its run boundaries."""
        kept: list[Node] = []
        for each in children:
            if kept and _is_run(each) and _is_run(last := kept[-1]):
                (*before, old), (*now, new) = last.children, each.children
                if (last.attributes, before, old.attributes) == (
                    each.attributes,
                    now,
                    new.attributes,
                ):
                    text = old._replace(text=self._as_renamed(old.text + new.text))
                    kept[-1] = last._replace(children=(*before, text))
                    continue
            if each.tag != A.endParaRPr or not any(map(_is_run, kept)):
                kept.append(each)
        return tuple(kept)

    def attributes(self, element: Element, part: Part) -> Attributes:
        items = element.items()
        if not items:
            return ()
        own = local_name(tag_of(element))
        ignored, defaults = noise.ATTRIBUTES_OF.get(own, ()), noise.DEFAULTS.get(own, {})
        found = (
            (name, self._value(element, own, name, value, part))
            for name, value in items
            if name not in noise.ATTRIBUTES and name not in ignored
        )
        return tuple(sorted(each for each in found if defaults.get(each[0]) != each[1]))

    def _value(self, element: Element, own: str, name: str, value: str, part: Part) -> Hashable:
        if name.startswith(R.braced):
            return self.target(part.relationships.get(value))
        if (name == "spid" and own != "oleObj") or (name == "id" and own in ("stCxn", "endCxn")):
            return self.shape_ids.get(part, {}).get(value, value)
        if name == "Requires" and element.tag == MC.Choice:
            return tuple(element.nsmap.get(each) for each in value.split())
        if element.tag == C.order and next(element.iterancestors()).tag == C.ser:
            # Series are drawn in ascending order, wherever the count starts.
            return str(bisect_left(part.once(_series_orders), number(value)))
        if name in _PROSE:
            return self._as_renamed(value)
        return plain_value(tag_of(element), name, value)

    def target(self, relationship: Relationship | None) -> Target:
        if relationship is None or relationship.part is None:
            return Canonicaliser().target(relationship)
        if relationship.part in self.stand_ins:
            name = self.stand_ins[relationship.part]
            return NOTHING if name is None else Target(relationship.kind, name)
        return Target(relationship.kind, f"content {self.digest(relationship.part)[:16]}")

    def digest(self, part: Part) -> str:
        """Of a part's meaning and of all that it leads to, whatever the parts are called."""
        return leaves_first(part, self._onward, self._digest, self._digests, "a cycle")

    def _onward(self, part: Part) -> list[Part]:
        return [e.part for e in _leads(part) if e.part and e.part not in self.stand_ins]

    def _digest(self, part: Part) -> str:
        onward = repr(sorted({self.target(each) for each in _leads(part)})).encode()
        return hashlib.sha256(self._content(part) + onward).hexdigest()

    def _content(self, part: Part) -> bytes:
        if is_markup(part):
            return repr(self.node(part.root, part)).encode()
        if part.data.startswith(b"PK") and not isinstance(part.package, _Embedded):
            with suppress(UnreadableFile):
                return self.digest(_Embedded(part.data, MAX_XML_BYTES // 4).main).encode()
        return part.data


class _Embedded(Package):
    """Zipped anew, an embedded file is the same. One inside it is not opened."""


def _leads(part: Part) -> list[Relationship]:
    return [each for each in part.relationships.values() if each.kind not in noise.PARTS]


def _series_orders(chart: Part) -> list[int]:
    return sorted(number(each.get("val")) for each in chart.root.iterfind(f".//{C.ser}/{C.order}"))


def plain_number(text: str) -> str:
    try:
        return f"{float(text):.15g}"
    except ValueError:
        return text


def _is_run(node: Node) -> bool:
    return node.tag == A.r and bool(node.children) and node.children[-1].tag == A.t


def _says_nothing(node: Node) -> bool:
    tag, attributes, text, children = node
    if local_name(tag) in noise.EXTENSIONS or node == _GENERAL:
        return True
    # An extension only says how the link is coloured.
    if tag in LINKS and not text and all(each.tag == A.extLst for each in children):
        named = dict(attributes)
        return named.get(R.id, NOTHING) == NOTHING and named.get("action", "") in _JUMPS
    if children or text:
        return _is_run(node) and not children[-1].text
    if local_name(tag) in _LISTED:
        # The pages that these lists name are paired one by one.
        return all(name in ("id", R.id) for name, _ in attributes)
    if tag == P.sld:
        return attributes == ((R.id, NOTHING),)
    if len(attributes) == 1 and attributes[0][0] == "uri":
        return local_name(tag) == "ext"
    return tag == P.custShow or (not attributes and tag in noise.WHEN_EMPTY)
