"""The zip file: parts are found through relationships, and only touched ones are rewritten."""

import posixpath
import re
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZipFile

from lxml import etree
from lxml.etree import _Element

PARSER = etree.XMLParser(resolve_entities=False, huge_tree=True)


class Relationship(NamedTuple):
    id: str
    kind: str
    part: str


class Package:
    def __init__(self, path: str) -> None:
        with ZipFile(path) as archive:
            self._members = {name: archive.read(name) for name in archive.namelist()}
        self._names = {_key(name): name for name in self._members}
        self._roots: dict[str, _Element] = {}
        self._touched: set[_Element] = set()

    def root(self, part: str) -> _Element:
        if part not in self._roots:
            self._roots[part] = etree.fromstring(self._members[part], PARSER)
        return self._roots[part]

    def relationships(self, part: str = "") -> Iterator[Relationship]:
        """Those that lead to a part which exists. With no part: the package's own."""
        folder, name = posixpath.split(_key(part))
        listing = self._names.get(posixpath.join(folder, "_rels", f"{name}.rels"))
        for each in self.root(listing).iter("{*}Relationship") if listing else ():
            path = posixpath.normpath(posixpath.join("/", folder, each.get("Target", "")))
            if target := self._names.get(_key(path)):
                yield Relationship(each.get("Id", ""), each.get("Type", "").split("/")[-1], target)

    def unused_ids(self) -> Iterator[int]:
        """Revisions, comments and bookmarks draw on one set of ids, across all parts."""
        parts = (data for name, data in self._members.items() if name.lower().endswith(".xml"))
        used = {int(each) for data in parts for each in re.findall(rb":id=[\"'](\d+)", data)}
        return (each for each in count(1) if each not in used)

    def touch(self, element: _Element) -> None:
        self._touched.add(element.getroottree().getroot())

    def save(self, path: str) -> None:
        changed = {
            part: etree.tostring(root.getroottree(), encoding="UTF-8", standalone=True)
            for part, root in self._roots.items()
            if root in self._touched
        }
        with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            for name, data in (self._members | changed).items():
                archive.writestr(name, data)


def _key(name: str) -> str:
    """Part names ignore case, and may be written with escapes."""
    return unquote(name).replace("\\", "/").lstrip("/").lower()
