"""Parses XML safely, with Strict namespaces read as their Transitional twins."""

import re
from typing import TypeAlias

from lxml import etree

from unscathed_scoring.errors import LimitExceeded, MalformedXml

Element: TypeAlias = etree._Element

# libxml2 enforces this itself.
MAX_DEPTH = 256

_STRICT_URI = re.compile(rb"(?<=[\"'])http://purl\.oclc\.org/ooxml/(\w+)/([\w/]+)")
_RENAMED_IN_TRANSITIONAL = {
    b"extendedProperties": b"extended-properties",
    b"customProperties": b"custom-properties",
}


def parse(data: bytes, part: str) -> Element:
    # A Strict part names its namespaces, or its first relationship, near the top.
    if b"purl.oclc.org/ooxml/" in data[:8192]:
        data = _STRICT_URI.sub(_transitional_uri, data)
    parser = etree.XMLParser(
        resolve_entities=False, remove_comments=True, remove_pis=True, collect_ids=False
    )
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        if "Excessive depth" in error.msg:
            message = f"{part} is past the limit of {MAX_DEPTH} levels of nesting"
            raise LimitExceeded(message, part) from error
        raise MalformedXml(f"{part} is not well-formed XML: {error.msg}", part) from error
    if root.getroottree().docinfo.doctype:
        raise MalformedXml(f"{part} has a DOCTYPE, which Office refuses", part)
    return root


def _transitional_uri(strict: re.Match[bytes]) -> bytes:
    family, rest = strict.groups()
    for old, new in _RENAMED_IN_TRANSITIONAL.items():
        rest = rest.replace(old, new)
    return b"http://schemas.openxmlformats.org/%s/2006/%s" % (family, rest)


def tag_of(element: Element) -> str:
    """The element's tag. Comments and entities never reach a tree, so it is always text."""
    return element.tag  # type: ignore[return-value]


def local_name(name: str) -> str:
    return name.rpartition("}")[2]


class Paths:
    """XPaths to elements. Each parent is indexed once, so many findings stay linear."""

    def __init__(self) -> None:
        self._steps: dict[Element, str] = {}

    def to(self, element: Element) -> str:
        chain = [*reversed(list(element.iterancestors())), element]
        return "".join(self._step(link) for link in chain)

    def _step(self, element: Element) -> str:
        if element not in self._steps:
            parent = element.getparent()
            self._index([element] if parent is None else list(parent))
        return self._steps[element]

    def _index(self, siblings: list[Element]) -> None:
        groups: dict[str, list[Element]] = {}
        for sibling in siblings:
            groups.setdefault(tag_of(sibling), []).append(sibling)
        for tag, group in groups.items():
            prefix, name = group[0].prefix, local_name(tag)
            step = f"/{prefix}:{name}" if prefix else f"/*[local-name()='{name}']"
            for number, sibling in enumerate(group, 1):
                self._steps[sibling] = f"{step}[{number}]" if len(group) > 1 else step
