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


def name(element: _Element) -> str:
    """The local name of one of Word's own elements, and "" for any other."""
    namespace, _, local = str(element.tag).partition("}")
    return local if namespace in NAMESPACES else ""


def qualified(like: _Element, local: str) -> str:
    return f"{{{etree.QName(like).namespace}}}{local}"


def create(like: _Element, local: str) -> _Element:
    return like.makeelement(qualified(like, local))


def child(parent: _Element, local: str) -> _Element | None:
    return parent.find(qualified(parent, local))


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


def unwrap(wrapper: _Element) -> None:
    for each in list(wrapper):
        wrapper.addprevious(each)
    remove(wrapper)
