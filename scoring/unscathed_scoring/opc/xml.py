"""Parses XML safely, with Strict namespaces read as their Transitional twins."""

import codecs
import re
import sys
import threading
from typing import TypeAlias

from lxml import etree

from unscathed_scoring.errors import LimitExceeded, MalformedXml, UnreadableFile
from unscathed_scoring.opc.archive import MAX_XML_BYTES, check_size

Element: TypeAlias = etree._Element

# libxml2 enforces this itself.
MAX_DEPTH = 256
# Reading a level takes several calls, so Python's usual 1,000 would not reach that depth.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 16 * MAX_DEPTH))
# A node takes about 128 bytes, so the trees of one file stay under 800 MB.
MAX_NODES = 6_000_000

_BYTE_ORDER_MARK = rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?"
_STARTS_LIKE_XML = re.compile(_BYTE_ORDER_MARK + rb"[\s\0]{0,4096}+<")
_DOCTYPE = re.compile(_BYTE_ORDER_MARK + rb"(?:\s++|<\?.*?\?>|<!--.*?-->)*+<!DOCTYPE", re.DOTALL)
_DECLARATION = re.compile(r"\A<\?xml[^>]*>")
_STRICT_URI = re.compile(rb"(?<=[\"'])http://purl\.oclc\.org/ooxml/(\w+)/([\w/]+)")
_WHOLE_NUMBER = re.compile(r"\s*([+-]?)0*([0-9]{1,19})\s*")
_RENAMED_IN_TRANSITIONAL = {
    b"extendedProperties": b"extended-properties",
    b"customProperties": b"custom-properties",
}


class _Parsers(threading.local):
    """One for each thread. A tree keeps its parser alive, so one for each part costs memory."""

    def __init__(self) -> None:
        self.own = etree.XMLParser(
            resolve_entities=False, remove_comments=True, remove_pis=True, collect_ids=False
        )


_PARSERS = _Parsers()


def check_memory(contents: list[bytes]) -> None:
    """Refuses XML whose trees would not fit, whatever the names of the parts that hold it."""
    candidates = [data for data in contents if _STARTS_LIKE_XML.match(data)]
    size = sum(map(len, candidates))
    check_size(size, MAX_XML_BYTES, "XML")
    # No node takes less than two bytes, so usual files need no count.
    if size > 2 * MAX_NODES and sum(map(_nodes, candidates)) > MAX_NODES:
        raise LimitExceeded(f"the file is past the limit of {MAX_NODES:,} XML nodes")


def _nodes(data: bytes) -> int:
    """No fewer than the parser makes: elements, pieces of text, attributes and their values."""
    return 2 * data.count(b"<") - data.count(b"</") - data.count(b"><") + 2 * data.count(b"=")


def parse(data: bytes, part: str) -> Element:
    if _DOCTYPE.match(data):
        raise _has_doctype(part)
    if not _STARTS_LIKE_XML.match(data):
        raise MalformedXml(f"{part} is {'not XML' if data else 'empty'}", part)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        # So that what follows can look at its bytes.
        return parse(_DECLARATION.sub("", _from_utf16(data, part)).encode(), part)
    # A Strict part names its namespaces, or its first relationship, near the top.
    if b"purl.oclc.org/ooxml/" in data[:8192]:
        data = _STRICT_URI.sub(_transitional_uri, data)
    try:
        root = etree.fromstring(data, _PARSERS.own)
    except etree.XMLSyntaxError as error:
        raise _explain(error, part) from error
    # The look at the bytes above cannot read every encoding.
    if root.getroottree().docinfo.doctype:
        raise _has_doctype(part)
    return root


def _from_utf16(data: bytes, part: str) -> str:
    try:
        return data.decode("utf-16")
    except UnicodeDecodeError as error:
        raise MalformedXml(f"{part} is not well-formed UTF-16: {error.reason}", part) from error


def _has_doctype(part: str) -> MalformedXml:
    message = f"{part} has a DOCTYPE, which Office refuses; its entities were not expanded"
    return MalformedXml(message, part)


def _explain(error: etree.XMLSyntaxError, part: str) -> UnreadableFile:
    if "Excessive depth" in error.msg:
        return LimitExceeded(f"{part} is past the limit of {MAX_DEPTH} levels of nesting", part)
    if "XML_PARSE_HUGE" in error.msg:
        return LimitExceeded(f"{part} is past the limit of 10 MB for one text or value", part)
    return MalformedXml(f"{part} is not well-formed XML: {error.msg}", part)


def _transitional_uri(strict: re.Match[bytes]) -> bytes:
    family, rest = strict.groups()
    for old, new in _RENAMED_IN_TRANSITIONAL.items():
        rest = rest.replace(old, new)
    return b"http://schemas.openxmlformats.org/%s/2006/%s" % (family, rest)


def tag_of(element: Element) -> str:
    """The element's tag. Comments and entities never reach a tree, so it is always text."""
    return element.tag  # type: ignore[return-value]


def whole_number(text: str | None, default: int = 0) -> int:
    """A value that should be a whole number of up to 64 bits. Soundness reports one that is not."""
    if text and len(text) < 19 and text.isdecimal():
        return int(text)
    found = _WHOLE_NUMBER.fullmatch(text or "")
    return int(found[1] + found[2]) if found else default


def local_name(name: str) -> str:
    return name.rpartition("}")[2]


class Paths:
    """XPaths to elements. Each parent is indexed once, so many findings stay linear."""

    def __init__(self) -> None:
        self._steps: dict[Element, str] = {}

    def to(self, element: Element) -> str:
        chain = [element, *element.iterancestors()]
        return "".join(map(self._step, reversed(chain)))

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
