"""Makes and finds elements, whether the deck is Transitional or Strict."""

from copy import deepcopy

from harness_kit import Cannot
from lxml import etree
from lxml.etree import _Element


def name_of(element: _Element) -> str:
    return etree.QName(element).localname


def sibling_of(model: _Element, name: str, /, **attributes: str) -> _Element:
    """A new, unattached element in the model's namespace."""
    return model.makeelement(etree.QName(etree.QName(model).namespace, name), attributes)


def add_to(parent: _Element, name: str, /, **attributes: str) -> _Element:
    parent.append(sibling_of(parent, name, **attributes))
    return parent[-1]


def one(holder: _Element, path: str) -> _Element:
    """The first element at a path of local names."""
    if (found := maybe(holder, path)) is None:
        raise Cannot(f"there is no `{path}` in `{name_of(holder)}`")
    return found


def maybe(holder: _Element, path: str) -> _Element | None:
    return next(iter(every(holder, path)), None)


def every(holder: _Element, path: str) -> list[_Element]:
    steps = (step if step in ("", ".") else f"{{*}}{step}" for step in path.split("/"))
    return holder.findall("/".join(steps))


def remove(*elements: _Element) -> None:
    for element in elements:
        if (parent := element.getparent()) is not None:
            parent.remove(element)


def copy_without(element: _Element, *names: str) -> _Element:
    copy = deepcopy(element)
    remove(*(each for name in names for each in every(copy, f".//{name}")))
    return copy
