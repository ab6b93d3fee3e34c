"""The comparable form of markup and parts, whatever the format."""

import hashlib
import re
from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import NamedTuple

from unscathed_scoring.errors import MalformedXml
from unscathed_scoring.opc.graph import leaves_first
from unscathed_scoring.opc.package import Part, Relationship
from unscathed_scoring.opc.xml import Element, local_name

Attributes = tuple[tuple[str, Hashable], ...]

_BARE_HOST = re.compile(r"^(https?://[^/?#]+)/$")


class Node(NamedTuple):
    tag: str
    attributes: Attributes
    text: str
    children: tuple["Node", ...]


class Target(NamedTuple):
    """What a relationship leads to: an address, or a part's content."""

    kind: str
    identity: str

    def __str__(self) -> str:
        return self.identity


NOTHING = Target("", "nothing")


class Reader(ABC):
    """Replaces the relationship ids of one package by what they lead to."""

    _unfollowed: frozenset[str] = frozenset()
    """Kinds of relationship that do not count towards a digest."""

    def __init__(self) -> None:
        self._digests: dict[Part, str] = {}

    def target(self, relationship: Relationship | None) -> Target:
        if relationship is None:
            return NOTHING
        if relationship.part is None:
            return Target(relationship.kind, _BARE_HOST.sub(r"\1", relationship.target))
        return Target(relationship.kind, f"content {self.digest(relationship.part)[:16]}")

    def digest(self, part: Part) -> str:
        """Of a part's meaning and of all that it leads to, whatever the parts are called."""
        return leaves_first(part, self._onward, self._digest, self._digests, "a cycle")

    def _leads(self, part: Part) -> list[Relationship]:
        return [each for each in part.relationships.values() if each.kind not in self._unfollowed]

    def _onward(self, part: Part) -> list[Part]:
        return [e.part for e in self._leads(part) if e.part and not self._is_named_apart(e.part)]

    def _is_named_apart(self, part: Part) -> bool:
        """Whether its target is known without this reader's digest of it."""
        return False

    def _digest(self, part: Part) -> str:
        onward = repr(sorted({self.target(each) for each in self._leads(part)})).encode()
        return hashlib.sha256(self._content(part) + onward).hexdigest()

    @abstractmethod
    def _content(self, part: Part) -> bytes: ...


def own_text(element: Element) -> str:
    """Around children, blank text is only indentation."""
    if not len(element):
        return element.text or ""
    return "".join([element.text or "", *(child.tail or "" for child in element)]).strip()


def is_markup(part: Part) -> bool:
    """Imported chunks and custom data can be labelled XML and be anything."""
    try:
        return part.is_xml and part.root is not None
    except MalformedXml:
        return False


def first_difference(before: Node, after: Node) -> str:
    """Words for the first place at which two unequal nodes differ."""
    name = local_name(before.tag)
    if before.tag != after.tag:
        return f"<{name}> became <{local_name(after.tag)}>"
    old, new = dict(before.attributes), dict(after.attributes)
    for key in sorted(old.keys() | new.keys()):
        if old.get(key) != new.get(key):
            was, now = _brief(old.get(key)), _brief(new.get(key))
            return f"{local_name(key)} of <{name}> was {was} and is now {now}"
    if before.text != after.text:
        return f"<{name}> said {_brief(before.text)} and now says {_brief(after.text)}"
    if len(before.children) == len(after.children):
        pairs = zip(before.children, after.children, strict=True)
        return first_difference(*next(pair for pair in pairs if pair[0] != pair[1]))
    fewer, more = sorted((before.children, after.children), key=len)
    odd = next((b for a, b in zip(fewer, more, strict=False) if a != b), more[-1])
    verb = "lost" if more is before.children else "gained"
    return f"<{name}> {verb} a <{local_name(odd.tag)}>"


def _brief(value: object) -> str:
    return "unset" if value is None else f"“{str(value)[:80]}”"
