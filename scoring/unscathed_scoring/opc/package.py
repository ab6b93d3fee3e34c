"""A package as a graph: parts are found through relationships, never by name."""

import gc
import posixpath
import re
from collections.abc import Callable, Hashable
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, TypeVar, cast
from urllib.parse import unquote_to_bytes

from lxml import etree

from unscathed_scoring.errors import NoMainPart
from unscathed_scoring.opc.archive import MAX_UNPACKED_BYTES, unzip
from unscathed_scoring.opc.kinds import kind_of
from unscathed_scoring.opc.xml import Element, Paths, check_memory, local_name, parse, tag_of

T = TypeVar("T")

CONTENT_TYPES = "[Content_Types].xml"

_USUAL_PROLOGUE = re.compile(
    rb"""(?:\xef\xbb\xbf)?(?:<\?xml version=(["'])1\.0\1(?: encoding=(["'])(?i:utf-8)\2)?"""
    rb"""(?: standalone=(["'])(?:yes|no)\3)? ?\?>[ \t\r\n]*)?(?=<\w)"""
)
_OTHER_ENCODING = re.compile(
    rb""".{0,3}\0|<\?xml[^>]*encoding\s*=\s*["'](?!(?i:utf-8))""", re.DOTALL
)


class Relationship(NamedTuple):
    id: str
    type: str
    target: str
    external: bool
    part: "Part | None"
    kind: str
    """A short name for the type, such as `styles` or `image`."""


class ContentTypes(NamedTuple):
    by_extension: dict[str, str]
    by_part: dict[str, str]


class Part:
    def __init__(self, package: "Package", name: str, data: bytes) -> None:
        self.package = package
        self.name = name
        self.data = data
        self.paths = Paths()
        self._memo: dict[Hashable, Any] = {}
        self._original: Part | None = None

    def adopt(self, original: "Part") -> bool:
        """Takes the other's bytes and tree, if the two differ at most in their XML declaration."""
        if self.data != original.data and not _differ_only_in_prologue(self.data, original.data):
            return False
        self.data = original.data
        if "root" not in vars(self):
            self._memo, self._original = original._memo, original
        return True

    def once(self, work: Callable[..., T], *arguments: Hashable) -> T:
        """`work(part, *arguments)`, worked out once. It may depend on the part's XML alone."""
        key = work, arguments
        if key not in self._memo:
            self._memo[key] = work(self, *arguments)
        return cast(T, self._memo[key])

    @cached_property
    def root(self) -> Element:
        """The parsed part. Raises MalformedXml."""
        return self._original.root if self._original else parse(self.data, self.name)

    @cached_property
    def utf8(self) -> bytes:
        """The XML in a form that can be searched as bytes, whatever encoding the part is in."""
        is_other = _OTHER_ENCODING.match(self.data)
        return etree.tostring(self.root, encoding="utf-8") if is_other else self.data

    @cached_property
    def content_type(self) -> str | None:
        types, key = self.package.content_types, part_key(self.name)
        return types.by_part.get(key) or types.by_extension.get(key.rpartition(".")[2])

    @property
    def media_type(self) -> str:
        """The content type without its case and parameters, which do not make it another."""
        return (self.content_type or "").partition(";")[0].strip().lower()

    @property
    def is_xml(self) -> bool:
        """Pictures, imported pages and imported documents have types that only sound like XML."""
        kind = self.media_type or self.name.lower()
        if kind.endswith(".main+xml") and self.data.startswith(b"PK"):
            return False
        return kind.endswith("xml") and not kind.endswith(("svg+xml", "xhtml+xml"))

    @property
    def lists_relationships(self) -> bool:
        return self.name.lower().endswith(".rels")

    @cached_property
    def relationships_part(self) -> "Part | None":
        folder, _, name = self.name.rpartition("/")
        return self.package.part(f"{folder}/_rels/{name}.rels")

    @cached_property
    def relationships(self) -> dict[str, Relationship]:
        listing = self.relationships_part
        found = [] if listing is None else [self._relationship(row) for row in listing.root]
        return {relationship.id: relationship for relationship in found}

    def related(self, kind: str) -> list["Part"]:
        """The distinct parts that relationships of this kind lead to."""
        return list(self._related.get(kind, ()))

    @cached_property
    def _related(self) -> dict[str, dict["Part", None]]:
        found: dict[str, dict[Part, None]] = {}
        for each in self.relationships.values():
            if each.part is not None:
                found.setdefault(each.kind, {})[each.part] = None
        return found

    def _relationship(self, row: Element) -> Relationship:
        target = row.get("Target", "")
        external = row.get("TargetMode") == "External"
        part = None
        if not external:
            path = target.partition("#")[0].replace("\\", "/")
            folder = "" if path.startswith("/") else self.name.rpartition("/")[0]
            part = self.package.part(posixpath.normpath(f"/{folder}/{path}"))
        uri = row.get("Type", "")
        return Relationship(row.get("Id", ""), uri, target, external, part, kind_of(uri))


def _differ_only_in_prologue(one: bytes, other: bytes) -> bool:
    first, second = _root_element(one), _root_element(other)
    return (
        first is not None
        and second is not None
        and len(first) == len(second)
        and bytes(first) == bytes(second)
    )


def _root_element(data: bytes) -> memoryview | None:
    """A view, since a copy of a large part costs as much as unpacking it."""
    prologue, end = _USUAL_PROLOGUE.match(data), data.rfind(b">") + 1
    if prologue is None or data[end:].strip(b" \t\r\n"):
        return None
    return memoryview(data)[prologue.end() : end]


class Package:
    def __init__(self, data: bytes, limit: int = MAX_UNPACKED_BYTES) -> None:
        # Office leaves deleted content in [trash], which is no part of the package.
        entries = [each for each in unzip(data, limit) if not each[0].startswith("[trash]/")]
        check_memory([content for _, content in entries])
        _reclaim(sum(len(content) for _, content in entries))
        self.entry_names = [name for name, _ in entries]
        self.parts = {part_key(name): Part(self, name, content) for name, content in entries}
        # The package's own relationships behave like those of a nameless part at the top.
        self.top = Part(self, "", b"")
        self.altered: set[Part] | None = None
        """The parts that differ from the source's, if the two have the same graph of parts."""

    def descend_from(self, source: "Package") -> None:
        """Whatever an edit left as it was is then parsed once, and compared at no cost."""
        twins = ((part, source.parts.get(key)) for key, part in self.parts.items())
        altered = {part for part, twin in twins if twin is None or not part.adopt(twin)}
        is_rewired = self.part(CONTENT_TYPES) in altered or any(
            part.lists_relationships for part in altered
        )
        if not is_rewired and sorted(self.entry_names) == sorted(source.entry_names):
            self.altered = altered

    def part(self, name: str) -> Part | None:
        return self.parts.get(part_key(name))

    @cached_property
    def content_types(self) -> ContentTypes:
        types = ContentTypes({}, {})
        listing = self.part(CONTENT_TYPES)
        for row in [] if listing is None else listing.root:
            content_type = row.get("ContentType", "")
            if local_name(tag_of(row)) == "Default":
                types.by_extension[part_key(row.get("Extension", ""))] = content_type
            else:
                types.by_part[part_key(row.get("PartName", ""))] = content_type
        return types

    @cached_property
    def main(self) -> Part:
        for part in self.top.related("officeDocument"):
            return part
        raise NoMainPart("the zip archive has no main document part, so Office cannot open it")


_RECLAIM_EVERY = 32 * 2**20
_opened_since_reclaiming = 0


def _reclaim(size: int) -> None:
    """Python counts objects, not libxml2's memory, so it would let dead trees pile up."""
    global _opened_since_reclaiming
    if _opened_since_reclaiming > _RECLAIM_EVERY:
        _opened_since_reclaiming = 0
        gc.collect()
    _opened_since_reclaiming += size


@lru_cache(maxsize=4096)
def part_key(name: str) -> str:
    """Part names are compared without percent-encoding, or the case of ASCII letters."""
    plain = unquote_to_bytes(name).replace(b"\\", b"/").lstrip(b"/").lower()
    return plain.decode(errors="backslashreplace")
