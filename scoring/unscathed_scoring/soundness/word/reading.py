"""Just enough reading of text and values to state and compare faults."""

from unscathed_scoring.opc.names import MC, W
from unscathed_scoring.opc.xml import Element

SPACE = " \t\r\n"
REMOVING = frozenset(W.all("del moveFrom"))
ADDING = frozenset(W.all("ins moveTo"))

_TEXT = frozenset(W.all("t delText"))
_NO_TEXT = frozenset((*W.all("rPr pPr sdtPr txbxContent"), MC.Fallback))
_NOT_ACCEPTED, _NOT_ORIGINAL = REMOVING | _NO_TEXT, ADDING | _NO_TEXT


def accepted_text(element: Element) -> str:
    return _text(element, _NOT_ACCEPTED)


def original_text(element: Element) -> str:
    return _text(element, _NOT_ORIGINAL)


def any_text(element: Element) -> str:
    return _text(element, _NO_TEXT)


def _text(element: Element, hidden: frozenset[str]) -> str:
    pieces = []
    for child in element:
        tag = child.tag
        if tag in _TEXT:
            pieces.append(child.text or "")
        elif tag not in hidden:
            pieces.append(_text(child, hidden))
    return "".join(pieces)


def number(value: str | None) -> str | None:
    """An id in a form that compares as Word compares it: `07` is `7`."""
    if not value or value[0] in "123456789":
        return value
    try:
        return str(int(value))
    except ValueError:
        return value


def id_of(element: Element) -> str | None:
    return number(element.get(W.id))


def parent_of(element: Element) -> Element:
    """The parent; the root stands for its own."""
    parent = element.getparent()
    return element if parent is None else parent


def child_of(element: Element | None, *tags: str) -> Element | None:
    """The first child with one of these tags; several times quicker than `find`."""
    return None if element is None else next(element.iterchildren(*tags), None)
