"""The places that a task wants changed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Literal, NamedTuple

from unscathed_scoring.fidelity.diff import Hunk, trimmed, words
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.atoms import CELL, Atom, Story
from unscathed_scoring.word.stream import Stream

# The types of the anchors that mark a site's edges in a story.
SITE, WATCHED = "site", "watched"


class Action(Enum):
    REPLACE = auto()
    """Text within a paragraph. The new text may hold a paragraph mark."""
    JOIN = auto()
    INSERT = auto()
    """A paragraph, row or cell, beside the node."""
    DELETE = auto()
    MOVE = auto()
    WATCH = auto()
    """The text stays. It, or else the node, is to get other properties or a comment."""


class Progress(Enum):
    UNTOUCHED = "untouched"
    DONE = "done"
    WRONG = "wrong"


class Wish(NamedTuple):
    kind: str
    """Of the format that it is about."""
    wanted: Mapping[str, str]
    free: tuple[str, ...] = ()
    """Properties that may change along with those."""


@dataclass(frozen=True, eq=False)
class Site:
    """One change at one place."""

    action: Action
    story: Story
    node: Element
    description: str
    old: str = ""
    new: str = ""
    """The words before and after, with the symbols of their paragraph marks."""
    start: int = 0
    """Where `old` starts in the paragraph's visible text."""
    position: Literal["after", "before"] = "after"
    content: tuple[Atom, ...] = ()
    """What comes or goes; for a replacement, the runs that it should look like, if not the old."""
    moved: tuple[Element, ...] = ()
    wish: Wish | None = None
    required: bool = True
    trackable: bool = True
    wordings: list["Site"] = field(default_factory=list)
    """Where a task allows several wordings: all of them, the main one first."""

    @property
    def main(self) -> "Site":
        return self.wordings[0] if self.wordings else self

    @cached_property
    def cells_added(self) -> int:
        cells = sum(atom.kind is CELL for atom in self.content)
        return -cells if self.action is Action.DELETE else cells

    @cached_property
    def core(self) -> Hunk:
        """The words that differ between `old` and `new`. The rest must stay as it is."""
        if self.content:
            return Hunk(0, len(self.old), 0, len(self.new))
        old, new = words(self.old), words(self.new)
        a0, a1, b0, b1 = trimmed(old, new, Hunk(0, len(old), 0, len(new)))
        return Hunk(*(len("".join(part)) for part in (old[:a0], old[:a1], new[:b0], new[:b1])))


Choices = dict[Site, Site | None]
"""For each site, the wording that is put in; None leaves it as it was."""


class Zone(NamedTuple):
    """Where a site lies in a stream."""

    site: Site
    start: int
    end: int


def zones(stream: Stream, anchor_type: str = SITE) -> list[Zone]:
    """In order. Those of type SITE do not overlap."""
    starts: dict[Site, int] = {}
    found: list[Zone] = []
    for offset, atom in stream.anchors:
        site = atom.anchor.name
        if atom.anchor.type != anchor_type or not isinstance(site, Site):
            continue
        if atom.anchor.edge == "start":
            starts[site] = offset
        else:
            earliest = found[-1].end if found and anchor_type == SITE else 0
            found.append(Zone(site, max(starts[site], earliest), offset))
    return found
