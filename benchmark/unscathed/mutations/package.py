"""A package that can be edited in memory. Parts that nobody changed keep their bytes."""

import posixpath
import re
import warnings
from io import BytesIO
from typing import NamedTuple
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from lxml import etree

from unscathed import UnreadableFile
from unscathed.mutations.markup import NAMESPACES, Element, find, make, q, remove

CONTENT_TYPES = "[Content_Types].xml"
WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.{}+xml"
_RELATIONSHIPS_TYPE = "application/vnd.openxmlformats-package.relationships+xml"
_FAMILIES = rb"(wordprocessingml|presentationml|drawingml|officeDocument|schemaLibrary)"


class Packing(NamedTuple):
    compression: int = ZIP_DEFLATED
    date: tuple[int, int, int, int, int, int] = (1980, 1, 1, 0, 0, 0)
    repeated: tuple[str, ...] = ()


class Package:
    """Strict parts are shown in Transitional namespaces, so that each edit is written once."""

    def __init__(self, document: bytes) -> None:
        try:
            with ZipFile(BytesIO(document)) as archive:
                self.entries = {name: archive.read(name) for name in archive.namelist()}
        except BadZipFile as error:
            raise UnreadableFile(f"not a Word document: {error}") from None
        self.packing = Packing()
        self.strict = b"purl.oclc.org/ooxml" in self.entries.get("_rels/.rels", b"")
        self._original = list(self.entries.items())
        self._roots: dict[str, Element] = {}
        self._as_read: dict[str, bytes] = {}

    def xml(self, part: str) -> Element:
        if part not in self._roots:
            root = _parse(part, self.entries[part])
            self._as_read[part] = serialise(root)
            self._roots[part] = _parse(part, _transitional(root)) if self.strict else root
        return self._roots[part]

    def set_xml(self, part: str, root: Element) -> None:
        self.entries.setdefault(part, b"")
        self._roots[part] = root

    def set_bytes(self, part: str, content: bytes) -> None:
        self._roots.pop(part, None)
        self.entries[part] = content

    def drop(self, part: str) -> None:
        self._roots.pop(part, None)
        del self.entries[part]

    def text(self, part: str) -> bytes:
        """A part as it would be written now."""
        content = serialise(self.xml(part))
        return _strict(content) if self.strict else content

    def relationships(self, part: str, kind: str = "") -> list[Element]:
        """Those of a part ("" is the package itself), by the last word of their type."""
        listed = self.xml(rels_name(part)) if rels_name(part) in self.entries else ()
        return [
            r for r in listed if r.get("Id") and r.get("Type", "").endswith(kind and f"/{kind}")
        ]

    def target(self, part: str, relationship: Element) -> str:
        """The entry that a relationship names, or "" if there is none."""
        path = posixpath.join("/", posixpath.dirname(part), unquote(relationship.get("Target", "")))
        name = posixpath.normpath(path).lstrip("/")
        return name if name in self.entries and relationship.get("TargetMode") != "External" else ""

    def related(self, part: str, kind: str = "") -> list[str]:
        targets = (self.target(part, found) for found in self.relationships(part, kind))
        return [name for name in dict.fromkeys(targets) if name]

    def reachable(self) -> list[str]:
        """The package itself, then every part that relationships lead to."""
        parts, seen = [""], {""}
        for part in parts:
            parts.extend(new := [name for name in self.related(part) if name not in seen])
            seen.update(new)
        return parts

    def relate(self, part: str, kind: str, target: str, **more: str) -> str:
        """Add a relationship and give its id. `kind` is an ECMA type's last word, or a URI."""
        if rels_name(part) not in self.entries:
            self.set_xml(rels_name(part), bare_root("rel:Relationships"))
            self.declare(rels_name(part), _RELATIONSHIPS_TYPE)
        taken = {found.get("Id") for found in self.relationships(part)}
        new = next(f"rId{n}" for n in range(1, len(taken) + 2) if f"rId{n}" not in taken)
        uri = kind if "://" in kind else f"{NAMESPACES['r']}/{kind}"
        self.xml(rels_name(part)).append(
            make("rel:Relationship", Id=new, Type=uri, Target=target, **more)
        )
        return new

    def add_part(self, owner: str, kind: str, file: str, content_type: str, content: bytes) -> str:
        """Add a part beside its owner, and give the id of the relationship to it."""
        while (part := posixpath.join(posixpath.dirname(owner), file)) in self.entries:
            file = "1.".join(file.rsplit(".", 1))
        self.set_bytes(part, content)
        self.declare(part, content_type)
        return self.relate(owner, kind, file)

    def remove_part(self, owner: str, relationship: Element) -> None:
        part = self.target(owner, relationship)
        remove(relationship)
        for entry in {part, rels_name(part)} & set(self.entries):
            remove(*self.overrides(entry))
            self.drop(entry)

    def declare(self, part: str, content_type: str) -> None:
        remove(*self.overrides(part))
        override = make("ct:Override", PartName=f"/{part}", ContentType=content_type)
        self.xml(CONTENT_TYPES).append(override)

    def overrides(self, part: str) -> list[Element]:
        return find(self.xml(CONTENT_TYPES), "ct:Override[@PartName=$name]", name=f"/{part}")

    def save(self) -> bytes | None:
        """The package's bytes, or None if nothing has changed."""
        for part in self._roots:
            if (content := self.text(part)) != self._as_read.get(part):
                self.entries[part] = content
        if list(self.entries.items()) == self._original and self.packing == Packing():
            return None
        packed = BytesIO()
        with ZipFile(packed, "w") as archive, warnings.catch_warnings(action="ignore"):
            for name in [*self.entries, *self.packing.repeated]:
                entry = ZipInfo(name, self.packing.date)
                archive.writestr(entry, self.entries[name], self.packing.compression, 1)
        return packed.getvalue()


def rels_name(part: str) -> str:
    folder, file = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{file}.rels")


def bare_root(tag: str) -> Element:
    return etree.Element(q(tag), nsmap={None: NAMESPACES[tag.partition(":")[0]]})


def serialise(root: Element) -> bytes:
    declaration = b'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\r\n'
    return declaration + etree.tostring(root.getroottree(), encoding="UTF-8")


def _parse(part: str, content: bytes) -> Element:
    try:
        return etree.fromstring(content, etree.XMLParser(resolve_entities=False))
    except etree.XMLSyntaxError as error:
        raise UnreadableFile(f"{part} is not well-formed XML: {error}") from None


def _strict(content: bytes) -> bytes:
    old = rb"http://schemas\.openxmlformats\.org/" + _FAMILIES + rb"/2006/"
    content = re.sub(old, rb"http://purl.oclc.org/ooxml/\1/", content)
    return re.sub(rb'(/extended|/custom)-properties(?=")', rb"\1Properties", content)


def _transitional(root: Element) -> bytes:
    old = rb"http://purl\.oclc\.org/ooxml/" + _FAMILIES + rb"/"
    content = re.sub(old, rb"http://schemas.openxmlformats.org/\1/2006/", serialise(root))
    return re.sub(rb'(/extended|/custom)Properties(?=")', rb"\1-properties", content)
