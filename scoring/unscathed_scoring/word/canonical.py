"""A comparable form for any markup, so that what the model has no name for is still compared."""

import hashlib
import re
from collections.abc import Callable, Container, Hashable
from functools import lru_cache
from typing import NamedTuple

from unscathed_scoring.errors import MalformedXml
from unscathed_scoring.opc.package import Part, Relationship
from unscathed_scoring.opc.xml import Element, local_name, tag_of
from unscathed_scoring.word import defaults, noise
from unscathed_scoring.word.names import MC, O, R, V, W
from unscathed_scoring.word.values import plain_value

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


def refers_to_relationship(attribute: str) -> bool:
    return attribute.startswith(R.braced) or attribute == O.relid


class Canonicaliser:
    """Reads one package's markup, with relationship ids replaced by what they lead to."""

    def __init__(self) -> None:
        self._digests: dict[Part, str] = {}

    def node(
        self,
        element: Element,
        part: Part,
        without: Container[str] = (),
        hollow: Callable[[Element], bool] | None = None,
    ) -> Node:
        """Leaves out descendants named in `without`, and the content of `hollow` ones."""
        tag = tag_of(element)
        attributes = self.attributes(element, part, _ignored_attributes(element, tag))
        if hollow is not None and hollow(element):
            return Node(tag, attributes, "", ())
        kept = [c for c in element if c.tag not in noise.ELEMENTS and c.tag not in without]
        text = element.text or ""
        if len(element):
            text = "".join([text, *(child.tail or "" for child in element)]).strip()
        if attributes == ((W.val, "1"),):
            attributes = ()
        children = tuple([self.node(child, part, without, hollow) for child in kept])
        return Node(tag, attributes, text, children)

    def attributes(self, element: Element, part: Part, without: Container[str] = ()) -> Attributes:
        tag = tag_of(element)
        found: list[tuple[str, Hashable]] = []
        for name, value in element.items():
            if name in noise.ATTRIBUTES or name in without:
                continue
            if refers_to_relationship(name):
                found.append((name, self.target(part.relationships.get(value))))
            elif name == "Requires" and tag == MC.Choice:
                found.append((name, tuple(element.nsmap.get(each) for each in value.split())))
            elif (plain := plain_value(tag, name, value)) != _defaults(tag).get(name):
                found.append((name, plain))
        return tuple(sorted(found))

    def target(self, relationship: Relationship | None) -> Target:
        if relationship is None:
            return Target("", "nothing")
        if relationship.part is None:
            return Target(relationship.kind, _BARE_HOST.sub(r"\1", relationship.target))
        return Target(relationship.kind, f"content {self.digest(relationship.part)[:16]}")

    def digest(self, part: Part) -> str:
        """Of a part's meaning and of all that it leads to, whatever the parts are called."""
        if part not in self._digests and _is_drawn_as_in_decks(part):
            from unscathed_scoring.deck.canonical import Canon  # It builds on this module.

            self._digests[part] = Canon().digest(part)
        if part not in self._digests:
            self._digests[part] = "a cycle"
            content = repr(self.node(part.root, part)).encode() if is_markup(part) else part.data
            onward = sorted({self.target(each) for each in part.relationships.values()})
            self._digests[part] = hashlib.sha256(content + repr(onward).encode()).hexdigest()
        return self._digests[part]


@lru_cache(maxsize=1024)
def _defaults(tag: str) -> dict[str, str]:
    return defaults.DOCUMENT.get(local_name(tag), {})


def _is_drawn_as_in_decks(part: Part) -> bool:
    """A chart, with its workbook, or a piece of a diagram."""
    return ".drawingml." in (part.content_type or "")


def is_markup(part: Part) -> bool:
    """Imported chunks and custom data can be labelled XML and be anything."""
    try:
        return part.is_xml and part.root is not None
    except MalformedXml:
        return False


def _ignored_attributes(element: Element, tag: str) -> tuple[str, ...]:
    # The VML copy of a drawing has an id that only has to be unique. Its name is on the drawing.
    is_vml = tag.startswith(V.braced) and tag != V.shapetype
    is_copy = is_vml and next(element.iterancestors(MC.Fallback), None) is not None
    return ("id",) if is_copy or local_name(tag) in noise.NUMBERED_AT_WILL else ()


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
