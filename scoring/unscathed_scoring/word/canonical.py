"""A comparable form for any markup, so that what the model has no name for is still compared."""

from collections.abc import Callable, Container, Hashable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from unscathed_scoring.drawing.defaults import SHARED
from unscathed_scoring.opc.canonical import (
    Attributes,
    Node,
    Reader,
    is_markup,
    own_text,
)
from unscathed_scoring.opc.names import MC, WP, A, O, R, V, W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element, local_name, tag_of
from unscathed_scoring.word import defaults, noise
from unscathed_scoring.word.values import plain_value

if TYPE_CHECKING:
    from unscathed_scoring.drawing.canonical import DrawingReader

# A drawing's text boxes, which are Word's own markup, are inside these.
_HOLDERS = A.all("graphic graphicData")


def refers_to_relationship(attribute: str) -> bool:
    return attribute.startswith(R.braced) or attribute == O.relid


class Canonicaliser(Reader):
    """Reads one document's markup. DrawingML is read as it is in a deck."""

    @cached_property
    def _drawing(self) -> "DrawingReader":
        # Imported here because checking a file by itself reads no drawing this way.
        from unscathed_scoring.drawing.canonical import DrawingReader

        return DrawingReader()

    def node(
        self,
        element: Element,
        part: Part,
        without: Container[str] = (),
        hollow: Callable[[Element], bool] | None = None,
    ) -> Node:
        """Leaves out descendants named in `without`, and the content of `hollow` ones."""
        tag = tag_of(element)
        attributes = self.attributes(element, part, _ignored_attributes(element, tag))
        if hollow is not None and hollow(element):
            return Node(tag, attributes, "", ())
        kept = [c for c in element if c.tag not in noise.ELEMENTS and c.tag not in without]
        if tag in (WP.inline, WP.anchor):
            kept = [c for c in kept if c.tag != WP.effectExtent or set(c.values()) != {"0"}]
        if attributes == ((W.val, "1"),):
            attributes = ()
        children = [
            self._drawing.node(c, part) if _is_drawing(c) else self.node(c, part, without, hollow)
            for c in kept
        ]
        return Node(tag, attributes, own_text(element), tuple(filter(None, children)))

    def attributes(self, element: Element, part: Part, without: Container[str] = ()) -> Attributes:
        tag = tag_of(element)
        found: list[tuple[str, Hashable]] = []
        for name, value in element.items():
            if name in noise.ATTRIBUTES or name in without:
                continue
            if refers_to_relationship(name):
                found.append((name, self.target(part.relationships.get(value))))
            elif name == "Requires" and tag == MC.Choice:
                found.append((name, tuple(element.nsmap.get(each) for each in value.split())))
            elif (plain := plain_value(tag, name, value)) != _defaults(tag).get(name):
                found.append((name, plain))
        return tuple(sorted(found))

    def digest(self, part: Part) -> str:
        return self._drawing.digest(part) if self._is_named_apart(part) else super().digest(part)

    def _is_named_apart(self, part: Part) -> bool:
        """A chart, with its workbook, or a piece of a diagram."""
        return ".drawingml." in (part.media_type or "")

    def _content(self, part: Part) -> bytes:
        return repr(self.node(part.root, part)).encode() if is_markup(part) else part.data


@lru_cache(maxsize=1024)
def _defaults(tag: str) -> dict[str, str]:
    return defaults.DOCUMENT.get(local_name(tag)) or SHARED.get(local_name(tag), {})


def _is_drawing(element: Element) -> bool:
    tag = tag_of(element)
    return tag.startswith(A.braced) and tag not in _HOLDERS


def _ignored_attributes(element: Element, tag: str) -> tuple[str, ...]:
    # The VML copy of a drawing has an id that only has to be unique. Its name is on the drawing.
    is_vml = tag.startswith(V.braced) and tag != V.shapetype
    is_copy = is_vml and next(element.iterancestors(MC.Fallback), None) is not None
    return ("id",) if is_copy or local_name(tag) in noise.NUMBERED_AT_WILL else ()
