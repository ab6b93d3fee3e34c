"""The Word model without the detail that only a comparison of two files needs."""

from collections.abc import Callable, Container

from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.atoms import Format
from unscathed_scoring.word.canonical import Attributes, Canonicaliser, Node
from unscathed_scoring.word.document import Document
from unscathed_scoring.word.names import W
from unscathed_scoring.word.properties import Entries, FormatReader
from unscathed_scoring.word.stories import Model

_NOTHING = Node("", (), "", ())
# What decides whether text shows, and its part in the document's structure.
_STRUCTURAL = frozenset(
    W.all("rStyle vanish pStyle numPr outlineLvl framePr gridSpan gridBefore vMerge hMerge")
) | {W.cellMerge}


def skim(document: Document) -> Model:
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
    def read(self, kind: str, block: Element | None, part: Part) -> Format:
        for child in () if block is None else block:
            if child.tag in _STRUCTURAL:
                return super().read(kind, block, part)
        return Format(kind, {})

    def stray_attributes(self, element: Element, part: Part, prefix: str = "") -> Entries:
        return {}
