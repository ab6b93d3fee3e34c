"""A comparable form for DrawingML, with its charts, its diagrams and the workbooks behind them."""

from bisect import bisect_left
from collections.abc import Container, Hashable, Iterable
from contextlib import suppress

from unscathed_scoring.drawing import defaults, noise
from unscathed_scoring.drawing.values import amount, plain_number, plain_value
from unscathed_scoring.errors import UnreadableFile
from unscathed_scoring.opc.archive import MAX_XML_BYTES
from unscathed_scoring.opc.canonical import NOTHING, Attributes, Node, Reader, is_markup, own_text
from unscathed_scoring.opc.names import MC, A, C, M, R
from unscathed_scoring.opc.package import Package, Part
from unscathed_scoring.opc.xml import Element, local_name, tag_of

LINKS = A.all("hlinkClick hlinkMouseOver hlinkHover")

_JUMPS = ("", "ppaction://noaction", "ppaction://hlinksldjump")
_GENERAL = Node(C.formatCode, (), "General", ())
_RUNS = {A.r: A.t, M.r: M.t}


class DrawingReader(Reader):
    """A deck's reader adds to these tables."""

    _defaults = defaults.DEFAULTS
    _ignored = noise.ATTRIBUTES_OF
    _extensions = noise.EXTENSIONS
    _when_empty = noise.WHEN_EMPTY
    _unfollowed = noise.PARTS

    def __init__(self) -> None:
        super().__init__()
        self.instead: dict[Element, Node | None] = {}
        """Elements that are read as something else, or not at all."""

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
        kept = self._joined(children) if tag == A.p or tag.startswith(M.braced) else tuple(children)
        node = Node(tag, self.attributes(element, part), self._text(element, tag), kept)
        return None if self._says_nothing(node) else node

    def attributes(self, element: Element, part: Part) -> Attributes:
        items = element.items()
        if not items:
            return ()
        own = local_name(tag := tag_of(element))
        ignored = self._ignored.get(own, ())
        usual = self._defaults.get(tag) or defaults.SHARED.get(own, {})
        found = (
            (name, self._value(element, own, name, value, part))
            for name, value in items
            if name not in noise.ATTRIBUTES and name not in ignored
        )
        return tuple(sorted(each for each in found if usual.get(each[0]) != each[1]))

    def _value(self, element: Element, own: str, name: str, value: str, part: Part) -> Hashable:
        tag = tag_of(element)
        if name.startswith(R.braced):
            return self.target(part.relationships.get(value))
        if name == "Requires" and tag == MC.Choice:
            return tuple(element.nsmap.get(each) for each in value.split())
        if tag == C.order and next(element.iterancestors(), element).tag == C.ser:
            # Series are drawn in ascending order, wherever the count starts.
            return str(bisect_left(part.once(_series_orders), amount(value)))
        return plain_value(tag, name, value)

    def _wording(self, text: str) -> str:
        return text

    def _text(self, element: Element, tag: str) -> str:
        text = own_text(element)
        if not text or len(element):
            return text
        if tag == C.v:
            is_number = next(element.iterancestors(C.numCache, C.numLit), None) is not None
            return self._wording(plain_number(text) if is_number else text)
        if tag == A.tableStyleId:
            return text.strip().lower()
        return self._wording(text) if tag.endswith("}t") or text.strip() else ""

    def _joined(self, children: Iterable[Node]) -> tuple[Node, ...]:
        """A paragraph or a piece of an equation, whatever its run boundaries."""
        kept: list[Node] = []
        for each in children:
            if kept and _continues(last := kept[-1], each):
                text = last.children[-1].text + each.children[-1].text
                kept[-1] = _saying(last, self._wording(text))
            elif each.tag != A.endParaRPr or not any(map(_is_run, kept)):
                kept.append(each)
        return tuple(kept)

    def _says_nothing(self, node: Node) -> bool:
        tag, attributes, text, children = node
        if local_name(tag) in self._extensions or node == _GENERAL:
            return True
        # An extension only says how the link is coloured.
        if tag in LINKS and not text and all(each.tag == A.extLst for each in children):
            named = dict(attributes)
            return named.get(R.id, NOTHING) == NOTHING and named.get("action", "") in _JUMPS
        if children or text:
            return tag == A.r and _is_run(node) and not children[-1].text
        return self._is_void(tag, attributes)

    def _is_void(self, tag: str, attributes: Attributes) -> bool:
        """For an element with nothing inside."""
        if len(attributes) == 1 and attributes[0][0] == "uri":
            return local_name(tag) == "ext"
        return not attributes and tag in self._when_empty

    def _content(self, part: Part) -> bytes:
        if is_markup(part):
            return repr(self.node(part.root, part)).encode()
        if part.data.startswith(b"PK") and not isinstance(part.package, _Embedded):
            with suppress(UnreadableFile):
                return self.digest(_Embedded(part.data, MAX_XML_BYTES // 4).main).encode()
        return part.data


class _Embedded(Package):
    """Zipped anew, an embedded file is the same. One inside it is not opened."""


def _series_orders(chart: Part) -> list[float]:
    return sorted(amount(each.get("val")) for each in chart.root.iterfind(f".//{C.ser}/{C.order}"))


def _is_run(node: Node) -> bool:
    return bool(node.children) and node.children[-1].tag == _RUNS.get(node.tag)


def _continues(run: Node, following: Node) -> bool:
    return _is_run(run) and _is_run(following) and _saying(run, "") == _saying(following, "")


def _saying(run: Node, text: str) -> Node:
    return run._replace(children=(*run.children[:-1], run.children[-1]._replace(text=text)))
