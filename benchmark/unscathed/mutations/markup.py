"""Finding, making and rearranging elements, by prefixed name."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from lxml import etree

Element: TypeAlias = etree._Element

_ECMA = "http://schemas.openxmlformats.org"
_MICROSOFT = "http://schemas.microsoft.com/office"
NAMESPACES = {
    "a": f"{_ECMA}/drawingml/2006/main",
    "c": f"{_ECMA}/drawingml/2006/chart",
    "cp": f"{_ECMA}/package/2006/metadata/core-properties",
    "ct": f"{_ECMA}/package/2006/content-types",
    "dc": "http://purl.org/dc/elements/1.1/",
    "m": f"{_ECMA}/officeDocument/2006/math",
    "mc": f"{_ECMA}/markup-compatibility/2006",
    "o": "urn:schemas-microsoft-com:office:office",
    "p": f"{_ECMA}/presentationml/2006/main",
    "p14": f"{_MICROSOFT}/powerpoint/2010/main",
    "pic": f"{_ECMA}/drawingml/2006/picture",
    "r": f"{_ECMA}/officeDocument/2006/relationships",
    "rel": f"{_ECMA}/package/2006/relationships",
    "w": f"{_ECMA}/wordprocessingml/2006/main",
    "w14": f"{_MICROSOFT}/word/2010/wordml",
    "w15": f"{_MICROSOFT}/word/2012/wordml",
    "w16cid": f"{_MICROSOFT}/word/2016/wordml/cid",
    "wp": f"{_ECMA}/drawingml/2006/wordprocessingDrawing",
    "x": f"{_ECMA}/spreadsheetml/2006/main",
    "xml": "http://www.w3.org/XML/1998/namespace",
}
# An XPath test of a switch such as w:b.
ON = "not(@w:val='0' or @w:val='false' or @w:val='off')"


@cache
def q(name: str) -> str:
    """A prefixed name as lxml spells it."""
    prefix, _, local = name.rpartition(":")
    return f"{{{NAMESPACES[prefix]}}}{local}" if prefix else local


def local_name(node: Element) -> str:
    return str(node.tag).rpartition("}")[2]


@cache
def _compiled(path: str) -> etree.XPath:
    return etree.XPath(path, namespaces=NAMESPACES, smart_strings=False)


def find(node: Element, path: str, **variables: str) -> list[Element]:
    return list(_compiled(path)(node, **variables))


def holds(node: Element, test: str, **variables: str) -> bool:
    return bool(_compiled(f"boolean({test})")(node, **variables))


def value(node: Element, path: str) -> str:
    return str(_compiled(f"string({path})")(node))


def below(node: Element, tags: str) -> list[Element]:
    """The descendants with any of the space-separated names."""
    return list(node.iter(*map(q, tags.split())))


def text_of(node: Element) -> str:
    return "".join(text.text or "" for text in below(node, "w:t"))


def parent(node: Element) -> Element:
    return find(node, "..")[0]


def make(tag: str, *children: Element, **attributes: object) -> Element:
    """A new element. Its attributes share its prefix in Word's namespaces only."""
    prefix = tag.partition(":")[0]
    own = f"{prefix}:" if prefix in {"w", "w14", "w15", "w16cid"} else ""
    named = {q(own + name): str(setting) for name, setting in attributes.items()}
    node = etree.Element(q(tag), named, nsmap={prefix: NAMESPACES[prefix]})
    node.extend(children)
    return node


def write(node: Element, text: str) -> Element:
    """Set the text of a w:t or its like."""
    node.text = text
    node.set(q("xml:space"), "preserve")
    return node


def remove(*nodes: Element) -> None:
    for node in nodes:
        parent(node).remove(node)


def add_before(node: Element, new: Iterable[Element]) -> None:
    for sibling in list(new):
        node.addprevious(sibling)


def replace(node: Element, new: Iterable[Element]) -> None:
    add_before(node, new)
    remove(node)


def unwrap(node: Element) -> None:
    replace(node, node)


def wrap(node: Element, wrapper: Element) -> Element:
    node.addprevious(wrapper)
    wrapper.append(node)
    return wrapper


def retag(node: Element, renames: dict[str, str]) -> None:
    for old, new in renames.items():
        for found in below(node, old):
            found.tag = q(new)


def swap_attribute(first: Element, second: Element, name: str) -> None:
    kept = first.get(q(name), "")
    first.set(q(name), second.get(q(name), ""))
    second.set(q(name), kept)


def swap_children(first: Element, second: Element) -> None:
    kept = list(first)
    first[:] = list(second)
    second.extend(kept)


def increase(node: Element, name: str, amount: int) -> None:
    node.set(q(name), str(int(float(node.get(q(name), "0"))) + amount))
