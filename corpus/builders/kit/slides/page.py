"""A slide, or its notes, while it is being written."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from ..package import RELATIONSHIPS, Package
from .markup import Tag


@dataclass
class Deck:
    text: Tag
    package: Package = field(default_factory=Package)
    charts: Iterator[int] = field(default_factory=lambda: count(1))
    pictures: set[str] = field(default_factory=set)

    @property
    def slides(self) -> list[Tag]:
        return list(self.text.iter("slide"))

    def named(self, name: str) -> Tag:
        return next(slide for slide in self.slides if slide.get("name") == name)

    def number(self, slide: Tag) -> int:
        return self.slides.index(slide) + 1

    def part(self, slide: Tag) -> str:
        return f"ppt/slides/slide{self.number(slide)}.xml"

    def slide_id(self, slide: Tag) -> int:
        """Out of order, as in a deck whose slides have been moved about."""
        return 256 + (self.number(slide) - 1) * 7 % 41


@dataclass
class Page:
    deck: Deck
    part: str
    number: int
    ids: dict[Tag, int] = field(default_factory=dict)

    def id_of(self, shape: Tag) -> int:
        return self.ids.setdefault(shape, len(self.ids) + 2)

    def relate(self, kind: str, target: str) -> str:
        return relate(self.deck.package, self.part, kind, target)


def relate(package: Package, source: str, kind: str, target: str) -> str:
    """The target is a part's name or an address."""
    path = target if ":" in target else posixpath.relpath(target, posixpath.dirname(source))
    return package.relate(source, f"{RELATIONSHIPS}/{kind}", path)
