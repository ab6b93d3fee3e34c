"""A copy of a deck whose PDF shows which paragraph each glyph belongs to.

Both sides read this copy. No size, inset, spacing or text is changed, and nothing here uses the
inheritance that is under test.
"""

from collections.abc import Callable

from lxml import etree

from unscathed.rendering.files import packed
from unscathed_scoring.deck.model import Deck
from unscathed_scoring.opc.names import A
from unscathed_scoring.opc.package import Package, Part
from unscathed_scoring.opc.xml import Element

FIRST_COLOUR = 0x350001

# LibreOffice never wraps inside a link, draws a shadow as more text and an outline as none.
_DROPPED = A.all(
    "hlinkClick hlinkMouseOver effectLst effectDag ln "
    "noFill solidFill gradFill blipFill pattFill grpFill"
)


def tinted(data: bytes) -> Deck:
    """Each paragraph of a slide gets a colour of its own, and every slide is shown."""
    deck = Deck.open(data)
    for slide in deck.slides:
        slide.part.root.attrib.pop("show", "")
        for colour, paragraph in enumerate(slide.part.root.iter(A.p), FIRST_COLOUR):
            _tint(paragraph, colour)
    for page in deck.pages:
        # LibreOffice would work out a scale of its own.
        for autofit in page.part.root.iter(A.normAutofit):
            autofit.clear()
            autofit.tag = A.noAutofit
    return deck


def with_typefaces(package: Package, rename: Callable[[str], str]) -> bytes:
    def content(part: Part) -> bytes:
        is_drawn = part.is_xml and b"drawingml" in part.utf8
        return _renamed(part.root, rename) if is_drawn else part.data

    return packed((part.name, content(part)) for part in package.parts.values())


def _renamed(root: Element, rename: Callable[[str], str]) -> bytes:
    copy = etree.fromstring(etree.tostring(root))
    for font in copy.iter(A.latin, A.cs, A.ea, A.font):
        if not (name := font.get("typeface", "+")).startswith("+"):
            font.set("typeface", rename(name))
    return etree.tostring(copy, xml_declaration=True, encoding="UTF-8")


def _tint(paragraph: Element, colour: int) -> None:
    for run in paragraph.iterchildren(A.r, A.fld):
        own = _first_child(run, A.rPr)
        etree.strip_elements(own, *_DROPPED)
        own.insert(0, _coloured(A.solidFill, colour))
    # A bullet would take the colour of its text, and stand on a baseline of its own.
    own = _first_child(paragraph, A.pPr)
    etree.strip_elements(own, A.buClr, A.buClrTx)
    own.append(_coloured(A.buClr, 0))


def _first_child(parent: Element, tag: str) -> Element:
    if (found := parent.find(tag)) is None:
        parent.insert(0, found := etree.Element(tag))
    return found


def _coloured(tag: str, colour: int) -> Element:
    holder = etree.Element(tag)
    etree.SubElement(holder, A.srgbClr, val=f"{colour:06X}")
    return holder
