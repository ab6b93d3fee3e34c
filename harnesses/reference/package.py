"""The zip file: parts are found through relationships, and only touched ones are rewritten."""

import posixpath
import re
from collections.abc import Iterator
from itertools import count
from typing import IO, NamedTuple
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZipFile

from lxml import etree
from lxml.etree import _Element

PARSER = etree.XMLParser(resolve_entities=False, huge_tree=True)
NO_RELATIONSHIPS = (
    '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>'
)


class Relationship(NamedTuple):
    id: str
    kind: str
    part: str


class Package:
    def __init__(self, path: str | IO[bytes]) -> None:
        with ZipFile(path) as archive:
            self._members = {name: archive.read(name) for name in archive.namelist()}
        self._names = {key_of(name): name for name in self._members}
        self._roots: dict[str, _Element] = {}
        self._touched: set[_Element] = set()

    def root(self, part: str) -> _Element:
        if part not in self._roots:
            self._roots[part] = etree.fromstring(self._members[part], PARSER)
        return self._roots[part]

    def xml_parts(self) -> list[str]:
        return [name for name in self._members if name.lower().endswith((".xml", ".rels", ".vml"))]

    def related(self, part: str, kind: str) -> _Element | None:
        """The root of the first part of this kind that `part` leads to."""
        found = (self.root(each.part) for each in self.relationships(part) if each.kind == kind)
        return next(found, None)

    def add(self, owner: str, relationship: str, content_type: str, root: _Element) -> None:
        """Adds a part beside `owner`, named after its kind of relationship."""
        folder, stem = posixpath.dirname(owner), relationship.split("/")[-1]
        paths = (posixpath.join(folder, f"{stem}{number or ''}.xml") for number in count())
        part = next(each for each in paths if key_of(each) not in self._names)
        self._put(part, root)
        if listing_of(owner) not in self._names:
            self._put(listing_of(owner), etree.fromstring(NO_RELATIONSHIPS))
        taken = {each.get("Id") for each in self.root(self._names[listing_of(owner)])}
        free = next(f"rId{number}" for number in count(1) if f"rId{number}" not in taken)
        target = posixpath.basename(part)
        self._list(listing_of(owner), "Relationship", Id=free, Type=relationship, Target=target)
        self._list("[content_types].xml", "Override", PartName=f"/{part}", ContentType=content_type)

    def relationships(self, part: str = "") -> Iterator[Relationship]:
        """Those that lead to a part which exists. With no part: the package's own."""
        folder, listing = posixpath.dirname(key_of(part)), self._names.get(listing_of(part))
        for each in self.root(listing).iter("{*}Relationship") if listing else ():
            path = posixpath.normpath(posixpath.join("/", folder, each.get("Target", "")))
            if target := self._names.get(key_of(path)):
                yield Relationship(each.get("Id", ""), each.get("Type", "").split("/")[-1], target)

    def unused_ids(self) -> Iterator[int]:
        """Revisions, comments and bookmarks draw on one set of ids, across all parts."""
        parts = (data for name, data in self._members.items() if name.lower().endswith(".xml"))
        used = {int(each) for data in parts for each in re.findall(rb":id=[\"'](\d+)", data)}
        return (each for each in count(1) if each not in used)

    def touch(self, element: _Element) -> _Element:
        """Notes that the element's part is one to save."""
        self._touched.add(element.getroottree().getroot())
        return element

    def touched(self) -> list[_Element]:
        return [root for root in self._roots.values() if root in self._touched]

    def save(self, path: str | IO[bytes]) -> None:
        changed = {
            part: etree.tostring(root.getroottree(), encoding="UTF-8", standalone=True)
            for part, root in self._roots.items()
            if root in self._touched
        }
        with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            for name, data in (self._members | changed).items():
                archive.writestr(name, data)

    def _put(self, part: str, root: _Element) -> None:
        self._names[key_of(part)] = part
        self._roots[part] = self.touch(root)

    def _list(self, key: str, tag: str, **attributes: str) -> None:
        listing = self.touch(self.root(self._names[key]))
        etree.SubElement(listing, etree.QName(etree.QName(listing).namespace, tag), attributes)


def listing_of(part: str) -> str:
    folder, name = posixpath.split(key_of(part))
    return posixpath.join(folder, "_rels", f"{name}.rels")


def key_of(name: str) -> str:
    """Part names ignore case, and may be written with escapes."""
    return unquote(name).replace("\\", "/").lstrip("/").lower()
