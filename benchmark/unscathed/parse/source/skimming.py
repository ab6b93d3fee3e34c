"""The Word model without the detail that only a comparison of two files needs."""

from collections.abc import Callable, Container

from lxml import etree

from unscathed_scoring.opc.canonical import Attributes, Node
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.atoms import Format
from unscathed_scoring.word.canonical import Canonicaliser
from unscathed_scoring.word.document import Document
from unscathed_scoring.word.properties import Entries, FormatReader
from unscathed_scoring.word.stories import Model

_NOTHING = Node("", (), "", ())
# What decides whether text shows, and its part in the document's structure.
_STRUCTURAL = frozenset(
    W.all("rStyle vanish pStyle numPr outlineLvl framePr gridSpan gridBefore vMerge hMerge")
) | {W.cellMerge}
# Most of a document's elements are these, and libxml2 passes over them faster than Python.
_COMMON_AND_IDLE = W.all(
    "rFonts sz szCs b bCs i iCs color lang noProof rtl spacing ind jc tabs pBdr shd widowControl"
    " tcW tcBorders tcMar vAlign cnfStyle tblBorders tblPrEx tblGrid"
    " proofErr bookmarkStart bookmarkEnd"
)


def skim(document: Document) -> Model:
    """Spoils the document for any other use."""
    etree.strip_elements(document.main.root, *_COMMON_AND_IDLE)
    model = Model(document)
    model.formats = _StructuralFormats(model.canonical, model.style_name)
    model.canonical = _NoDetails()
    return model


class _NoDetails(Canonicaliser):
    def node(
        self,
        element: Element,
        part: Part,
        without: Container[str] = (),
        hollow: Callable[[Element], bool] | None = None,
    ) -> Node:
        return _NOTHING

    def attributes(self, element: Element, part: Part, without: Container[str] = ()) -> Attributes:
        return ()


class _StructuralFormats(FormatReader):
    """Takes blocks that agree in what is structural for the same, and so reads very few."""

    def read(self, kind: str, block: Element | None, part: Part) -> Format:
        key: tuple[object, ...] = (kind,)
        for child in () if block is None else block:
            if (tag := child.tag) in _STRUCTURAL:
                key += (tag, *child.items())
                if tag == W.numPr:
                    key += tuple([(each.tag, *each.values()) for each in child])
        if key not in self._seen:
            self._seen[key] = super().read(kind, block if len(key) > 1 else None, part)
        return self._seen[key]

    def stray_attributes(self, element: Element, part: Part, prefix: str = "") -> Entries:
        return {}
