"""The effective formatting of text, in a form that can be compared."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from lxml import etree

from unscathed_scoring.deck import defaults, noise
from unscathed_scoring.deck.canonical import Canon
from unscathed_scoring.deck.inheritance import Inheritance
from unscathed_scoring.deck.properties import Properties, child, overlaid
from unscathed_scoring.deck.shapes import OBJECT, Cell, Paragraph, Run, Shape, text_of
from unscathed_scoring.drawing.values import plain_value
from unscathed_scoring.opc.canonical import Node
from unscathed_scoring.opc.names import A, P
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element

Look = frozenset[tuple[str, Hashable]]

SPACING = ("lnSpc", "spcBef", "spcAft")

_DEFAULT_SIZE = "1800"
_FONTS = ("latin", "ea", "cs", "sym")
_NO_SPACE = Node(A.spcPts, (("val", "0"),), "", ()), Node(A.spcPct, (("val", "0"),), "", ())
_SINGLE = Node(A.spcPct, (("val", "100000"),), "", ())
# What these children say is what holds when nothing is said.
_PLAIN = {
    *(Node(tag, (), "", (each,)) for tag in (A.spcBef, A.spcAft) for each in _NO_SPACE),
    Node(A.lnSpc, (), "", (_SINGLE,)),
    Node(A.ln, (), "", (Node(A.noFill, (), "", ()),)),
    Node(A.prstTxWarp, (("prst", "textNoShape"),), "", ()),
    *(Node(tag, (), "", ()) for tag in A.all("buNone buClrTx buSzTx buFontTx uLnTx uFillTx")),
    *(Node(tag, (), "", ()) for tag in A.all("effectLst tabLst noAutofit")),
}


class Letters(NamedTuple):
    """A paragraph's text, with each field as one character, and the look of each character."""

    text: str
    looks: list[Look]


class Looks:
    """Reads text that is in `part` as if it stood in `home`.

    With the source's shape as the home of both versions, only what the text itself says can differ.
    """

    def __init__(self, home: Shape | Cell, canon: Canon, part: Part) -> None:
        self._canon, self._part = canon, part
        page = home.shape.part if isinstance(home, Cell) else home.part
        chain = self._chain = Inheritance.of(page)
        self._style = (chain.cell if isinstance(home, Cell) else chain.text)(home.element)
        self._values: dict[Element, Hashable] = {}
        self.changes: dict[str, dict[Hashable, Hashable]] = {}
        """For some properties, the value to read in place of each that is there."""
        self.loose: tuple[str, ...] = ()
        """Properties that are not read in line breaks and empty paragraphs."""

    def letters(self, paragraph: Paragraph) -> Letters:
        text, looks = "", []
        for run in paragraph.runs:
            letters = OBJECT if run.element.tag == A.fld else run.text
            look = self.run(paragraph.element, child(run.element, A.rPr))
            look = without(look, *self.loose) if run.element.tag == A.br else look
            text += letters
            looks += [look | frozenset(self._object(run))] * len(letters)
        return Letters(text, looks)

    def _object(self, run: Run) -> Iterator[tuple[str, Hashable]]:
        """All that the run holds besides its properties and its words."""
        element, is_field = run.element, run.element.tag == A.fld
        is_text = element.tag in (A.r, A.br) or element.get("type", "").startswith(
            noise.CACHED_FIELDS
        )
        words = (each for each in element.iterchildren(A.t) if is_text and self._is_bare(each))
        skip = {*element.iterchildren(A.rPr, A.pPr), *words}
        node = self._canon.node(element, self._part, skip)
        if node and (is_field or not is_text or node.attributes or node.children):
            yield "object", node

    def _is_bare(self, element: Element, *names: str) -> bool:
        attributes = self._canon.attributes(element, self._part)
        return not len(element) and all(name in names for name, _ in attributes)

    def run(self, paragraph: Element, own: Element | None) -> Look:
        properties = self._style.run(paragraph, own)
        return self._look({"sz": _DEFAULT_SIZE} | properties, defaults.RUN, "sz")

    def end(self, paragraph: Paragraph) -> Look:
        """What typing into an empty paragraph would look like."""
        look = self.run(paragraph.element, child(paragraph.element, A.endParaRPr))
        return without(look, *self.loose)

    def paragraph(self, paragraph: Element | None = None) -> Look:
        """By default, that of a paragraph that says nothing of its own."""
        element = etree.Element(A.p) if paragraph is None else paragraph
        properties = self._style.paragraph(element) | dict(element.items())
        look = self._look(properties, defaults.PARAGRAPH, *SPACING)
        return without(look, *self.loose) if self.loose and not text_of(element) else look

    def body(self, shape: Shape, home: Shape) -> Look:
        inherited: Properties = {}
        for each in reversed(self._chain.ancestors(home.element)):
            inherited = overlaid(inherited, child(child(each, P.txBody), A.bodyPr))
        own = child(child(shape.element, P.txBody), A.bodyPr)
        return self._look(overlaid(inherited, own), defaults.BODY)

    def _look(self, properties: Properties, usual: dict[str, str], *changeable: str) -> Look:
        named = properties.keys() - noise.ATTRIBUTES - noise.TYPING
        values = {key: self._value(key, properties[key]) for key in named}
        for key in (each for each in changeable if each in self.changes):
            values[key] = self.changes[key].get(values.get(key), values.get(key))
        return frozenset(e for e in values.items() if e[1] not in (None, usual.get(e[0])))

    def _value(self, key: str, value: str | Element) -> Hashable:
        if key in _FONTS and (isinstance(value, str) or self._is_bare(value, "typeface")):
            name = value if isinstance(value, str) else value.get("typeface", "")
            return self._chain.typeface(name) or None
        if isinstance(value, str):
            return plain_value(A.rPr, key, value)
        if value not in self._values:
            node = self._canon.inherited(value, self._chain, self._part)
            # The styles of shapes and tables give text a bare colour.
            if node and key == "fill" and node.tag.endswith("Clr"):
                node = Node(A.solidFill, (), "", (node,))
            self._values[value] = None if node in _PLAIN else node
        return self._values[value]


def without(look: Look, *keys: str) -> Look:
    return frozenset(each for each in look if each[0] not in keys)
