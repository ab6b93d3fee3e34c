"""The package as a graph: parts are linked, copied, and dropped once nothing leads to them."""

import posixpath
import re
from collections.abc import Iterator
from copy import deepcopy
from itertools import count
from typing import IO

from lxml import etree
from lxml.etree import _Element
from package import NO_RELATIONSHIPS, Package, key_of, listing_of

from decks.elements import add_to, every, remove

_TYPES = "[content_types].xml"


class Parts(Package):
    def __init__(self, path: str) -> None:
        super().__init__(path)
        self._reached_at_first = self._reachable()

    def data(self, part: str) -> bytes:
        if part in self._roots:
            return etree.tostring(self._roots[part], encoding="UTF-8", standalone=True)
        return self._members[part]

    def rewrite(self, part: str, data: bytes) -> None:
        self._names[key_of(part)] = part
        self._members[part] = data

    def targets(self, part: str, kind: str) -> list[str]:
        return [each.part for each in self.relationships(part) if each.kind == kind]

    def target(self, part: str, link: str | None) -> str:
        return next(each.part for each in self.relationships(part) if each.id == link)

    def entries(self, part: str) -> list[_Element]:
        """The part's relationships, as elements that may be changed."""
        listing = self._names.get(listing_of(part))
        return every(self.touch(self.root(listing)), "Relationship") if listing else []

    def create(self, like: str, content_type: str | None, data: bytes) -> str:
        """Returns its name, which is that one with a free number."""
        stem, suffix = posixpath.splitext(like)
        names = (f"{re.sub('[0-9]+$', '', stem)}{number}{suffix}" for number in count(1))
        part = next(each for each in names if key_of(each) not in self._names)
        self.rewrite(part, data)
        if content_type:
            self._list(_TYPES, "Override", PartName=f"/{part}", ContentType=content_type)
        return part

    def copy(self, part: str) -> str:
        """The copy leads to the same parts as the original."""
        declared = next((each.get("ContentType") for each in self._overrides(part)), None)
        copy = self.create(part, declared, self.data(part))
        if listing := self._names.get(listing_of(part)):
            self._add_listing(copy, deepcopy(self.root(listing)))
        return copy

    def link(self, owner: str, relationship: str, part: str) -> str:
        if listing_of(owner) not in self._names:
            self._add_listing(owner, etree.fromstring(NO_RELATIONSHIPS))
        taken = {each.get("Id") for each in self.entries(owner)}
        free = next(f"rId{number}" for number in count(1) if f"rId{number}" not in taken)
        listing = self.root(self._names[listing_of(owner)])
        add_to(listing, "Relationship", Id=free, Type=relationship, Target=_path(owner, part))
        return free

    def redirect(self, owner: str, link: str, part: str) -> None:
        for entry in self.entries(owner):
            if entry.get("Id") == link:
                entry.set("Target", _path(owner, part))

    def unlink(self, owner: str, link: str) -> None:
        """Takes out the relationship, and every element that names it."""
        remove(*(each for each in self.entries(owner) if each.get("Id") == link))
        for element in list(self.root(owner).iter("*")):
            if any(str(key).endswith("}id") and link == value for key, value in element.items()):
                remove(self.touch(element))

    def links_to(self, part: str) -> Iterator[tuple[str, str]]:
        for owner in sorted(self._reachable()):
            yield from ((owner, each.id) for each in self.relationships(owner) if each.part == part)

    def save(self, path: str | IO[bytes]) -> None:
        for part in self._reached_at_first - self._reachable():
            for name in filter(None, (part, self._names.get(listing_of(part)))):
                remove(*map(self.touch, self._overrides(name)))
                self._members.pop(name, None)
                self._roots.pop(name, None)
        super().save(path)

    def _add_listing(self, owner: str, root: _Element) -> None:
        """LibreOffice declares each list of relationships by its name, not by its extension."""
        folder, name = posixpath.split(owner)
        self._put(listing := posixpath.join(folder, "_rels", f"{name}.rels"), root)
        for model in self._overrides(listing_of("")):
            self._list(
                _TYPES, "Override", PartName=f"/{listing}", ContentType=model.attrib["ContentType"]
            )

    def _overrides(self, part: str) -> list[_Element]:
        listed = every(self.root(self._names[_TYPES]), "Override")
        return [each for each in listed if key_of(each.get("PartName", "")) == key_of(part)]

    def _reachable(self) -> set[str]:
        reached, waiting = set[str](), {""}
        while waiting:
            waiting = {each.part for part in waiting for each in self.relationships(part)} - reached
            reached |= waiting
        return reached


def _path(owner: str, part: str) -> str:
    return posixpath.relpath(f"/{part}", posixpath.dirname(f"/{owner}"))
