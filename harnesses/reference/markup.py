"""WordprocessingML elements by their short names, in Transitional and Strict files alike."""

from collections.abc import Iterable, Iterator

from lxml import etree
from lxml.etree import _Element

NAMESPACES = (
    "{http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "{http://purl.oclc.org/ooxml/wordprocessingml/main",
)
INSERTIONS = ("ins", "moveTo")
DELETIONS = ("del", "moveFrom")
BLOCKS = ("p", "tbl", "sdt", "customXml", "altChunk")
RANGES = ("bookmark", "commentRange", "perm", "moveFromRange", "moveToRange")
RANGE_STARTS = tuple(f"{kind}Start" for kind in RANGES)
RANGE_MARKERS = (*RANGE_STARTS, *(f"{kind}End" for kind in RANGES))
DECISION = "decision"
"""An attribute that stays on a revision, and on any copy of it, until it is resolved."""


def name(element: _Element) -> str:
    """The local name of one of Word's own elements, and "" for any other."""
    namespace, _, local = str(element.tag).partition("}")
    return local if namespace in NAMESPACES else ""


def qualified(like: _Element, local: str) -> str:
    return f"{{{etree.QName(like).namespace}}}{local}"


def create(like: _Element, local: str, **attributes: str) -> _Element:
    named = {qualified(like, key): value for key, value in attributes.items()}
    return like.makeelement(qualified(like, local), named)


def attribute(element: _Element | None, local: str = "val") -> str:
    """One in the element's own namespace, or "" if the attribute or the element is missing."""
    return "" if element is None else element.get(qualified(element, local), "")


def set_attribute(element: _Element, local: str, value: object) -> None:
    element.set(qualified(element, local), str(value))


def child(parent: _Element, *path: str) -> _Element | None:
    return parent.find("/".join(qualified(parent, local) for local in path))


def descendants(parent: _Element, *names: str) -> list[_Element]:
    return list(
        parent.iter(*(f"{namespace}}}{each}" for namespace in NAMESPACES for each in names))
    )


def block_beside(block: _Element, preceding: bool = False) -> _Element | None:
    siblings = block.itersiblings(preceding=preceding)
    return next((each for each in siblings if name(each) in BLOCKS), None)


def paragraph_beside(block: _Element, preceding: bool = False) -> _Element | None:
    beside = block_beside(block, preceding)
    return beside if beside is not None and name(beside) == "p" else None


def range_of(marker: _Element) -> tuple[str, str]:
    """The same for both ends of a range, and for a comment's reference."""
    kind = name(marker).removesuffix("Start").removesuffix("End")
    return kind.replace("Reference", "Range"), attribute(marker, "id")


def parent_of(element: _Element) -> _Element:
    return next(element.iterancestors())


def nearest(parent: _Element, *names: str, skip: tuple[str, ...] = ()) -> Iterator[_Element]:
    """The outermost elements with these names, through Word's own wrappers other than `skip`."""
    for each in parent:
        if name(each) in names:
            yield each
        elif name(each) and name(each) not in skip:
            yield from nearest(each, *names, skip=skip)


def look(settings: Iterable[_Element]) -> str:
    """Equal for equal formatting."""
    return str([(each.tag, each.items()) for setting in settings for each in setting.iter()])


def remove(element: _Element) -> None:
    parent_of(element).remove(element)


def wrap(element: _Element, wrapper: _Element) -> None:
    element.addprevious(wrapper)
    wrapper.append(element)


def substitute(element: _Element, others: Iterable[_Element]) -> None:
    for each in list(others):
        element.addprevious(each)
    remove(element)


def unwrap(wrapper: _Element) -> None:
    substitute(wrapper, wrapper)
