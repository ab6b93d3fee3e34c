"""A package as a graph: parts are found through relationships, never by name."""

import gc
import posixpath
from functools import cached_property
from typing import NamedTuple
from urllib.parse import unquote

from lxml import etree

from unscathed_scoring.errors import NoMainPart
from unscathed_scoring.opc.archive import MAX_UNPACKED_BYTES, unzip
from unscathed_scoring.opc.xml import Element, Paths, check_memory, local_name, parse, tag_of

CONTENT_TYPES = "[Content_Types].xml"


class Relationship(NamedTuple):
    id: str
    type: str
    target: str
    external: bool
    part: "Part | None"

    @property
    def kind(self) -> str:
        """The last word of the type, such as `styles` or `image`."""
        return self.type.rpartition("/")[2]


class ContentTypes(NamedTuple):
    by_extension: dict[str, str]
    by_part: dict[str, str]


class Part:
    def __init__(self, package: "Package", name: str, data: bytes) -> None:
        self.package = package
        self.name = name
        self.data = data
        self.paths = Paths()
        self.memo: dict[object, object] = {}

    @cached_property
    def root(self) -> Element:
        """The parsed part. Raises MalformedXml."""
        return parse(self.data, self.name)

    @cached_property
    def utf8(self) -> bytes:
        """The XML in a form that can be searched as bytes. A part may also be in UTF-16."""
        return etree.tostring(self.root, encoding="utf-8") if b"\0" in self.data[:4] else self.data

    @cached_property
    def content_type(self) -> str | None:
        types, key = self.package.content_types, part_key(self.name)
        return types.by_part.get(key) or types.by_extension.get(key.rpartition(".")[2])

    @property
    def is_xml(self) -> bool:
        """Pictures, imported pages and imported documents have types that only sound like XML."""
        kind = self.content_type or self.name
        if kind.endswith(".main+xml") and self.data.startswith(b"PK"):
            return False
        return kind.endswith("xml") and not kind.endswith(("svg+xml", "xhtml+xml"))

    @cached_property
    def relationships_part(self) -> "Part | None":
        folder, name = posixpath.split(self.name)
        return self.package.part(posixpath.join(folder, "_rels", f"{name}.rels"))

    @cached_property
    def relationships(self) -> dict[str, Relationship]:
        listing = self.relationships_part
        found = [] if listing is None else [self._relationship(row) for row in listing.root]
        return {relationship.id: relationship for relationship in found}

    def related(self, kind: str) -> list["Part"]:
        """The distinct parts that relationships of this kind lead to."""
        targets = (each.part for each in self.relationships.values() if each.kind == kind)
        return list(dict.fromkeys(part for part in targets if part is not None))

    def _relationship(self, row: Element) -> Relationship:
        target = row.get("Target", "")
        external = row.get("TargetMode") == "External"
        part = None
        if not external:
            path = target.partition("#")[0].replace("\\", "/")
            folder = posixpath.dirname(f"/{self.name}")
            part = self.package.part(posixpath.normpath(posixpath.join(folder, path)))
        return Relationship(row.get("Id", ""), row.get("Type", ""), target, external, part)


class Package:
    def __init__(self, data: bytes, limit: int = MAX_UNPACKED_BYTES) -> None:
        # Office leaves deleted content in [trash], which is no part of the package.
        entries = [entry for entry in unzip(data, limit) if not entry[0].startswith("[trash]/")]
        check_memory([content for _, content in entries])
        _reclaim(sum(len(content) for _, content in entries))
        self.entry_names = [name for name, _ in entries]
        self.parts = {part_key(name): Part(self, name, content) for name, content in entries}
        # The package's own relationships behave like those of a nameless part at the top.
        self.top = Part(self, "", b"")

    def part(self, name: str) -> Part | None:
        return self.parts.get(part_key(name))

    @cached_property
    def content_types(self) -> ContentTypes:
        types = ContentTypes({}, {})
        listing = self.part(CONTENT_TYPES)
        for row in [] if listing is None else listing.root:
            content_type = row.get("ContentType", "")
            if local_name(tag_of(row)) == "Default":
                types.by_extension[row.get("Extension", "").lower()] = content_type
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


def part_key(name: str) -> str:
    """Part names are compared without case or percent-encoding."""
    return unquote(name).replace("\\", "/").lstrip("/").lower()
