"""The model of a story: a flat list of atoms, as a cursor would pass over them.

A paragraph is its content followed by its mark, so removing a mark joins two paragraphs, as it
does in Word. Tables, controls and fields are an opening atom, their content and a closing atom.
"""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element


@dataclass(frozen=True, eq=False)
class Kind:
    noun: str
    symbol: str = ""
    """Stands for the atom in a story's text. XML cannot hold these characters."""


TEXT = Kind("text")
MATH_TEXT = Kind("equation text")
ANCHOR = Kind("anchor")
PARAGRAPH = Kind("paragraph", "\x01")
SECTION = Kind("section break", "\x02")
TABLE, TABLE_END = Kind("table", "\x03"), Kind("table", "\x04")
ROW, ROW_END = Kind("table row", "\x05"), Kind("table row", "\x06")
CELL, CELL_END = Kind("table cell", "\x07"), Kind("table cell", "\x08")
BLOCK_CONTROL, BLOCK_CONTROL_END = Kind("content control", "\x0b"), Kind("content control", "\x0c")
CONTROL, CONTROL_END = Kind("content control", "\x0e"), Kind("content control", "\x0f")
FIELD, FIELD_END = Kind("field", "\x10"), Kind("field", "\x11")
FIELD_CODE, FIELD_RESULT = Kind("field code", "\x12"), Kind("field", "\x13")
PAGE_NUMBER = Kind("page number", "\x14")
MATH, MATH_END = Kind("equation", "\x15"), Kind("equation", "\x16")
NOTE = Kind("note reference", "\x17")
OBJECT = Kind("picture or object", "\x18")
OTHER = Kind("element", "\x19")
UNCHANGED = Kind("run of blocks that both documents have byte for byte", "\x1a")

CLOSES = {
    TABLE: TABLE_END,
    ROW: ROW_END,
    CELL: CELL_END,
    BLOCK_CONTROL: BLOCK_CONTROL_END,
    CONTROL: CONTROL_END,
    FIELD: FIELD_END,
    MATH: MATH_END,
}
TABLE_KINDS = frozenset({TABLE, TABLE_END, ROW, ROW_END, CELL, CELL_END})
# No paragraph reaches across one of these.
BLOCK_KINDS = TABLE_KINDS | {PARAGRAPH, SECTION, BLOCK_CONTROL, BLOCK_CONTROL_END, UNCHANGED}

ADDING = frozenset({"ins", "moveTo", "cellIns"})
REMOVING = frozenset({"del", "moveFrom", "cellDel"})

Properties = Mapping[str, Hashable]


@dataclass(frozen=True, slots=True)
class Revision:
    """Revisions are equal when a reader could not tell them apart; ids are free."""

    kind: str
    author: str
    date: str
    details: Hashable
    element: Element = field(compare=False)


class Change(NamedTuple):
    """A pending change of formatting. None leaves the properties as they stand."""

    revision: Revision
    rejected: Properties | None
    accepted: Properties | None = None


class Format(NamedTuple):
    """One block of direct formatting, such as `rPr` or `tcPr`."""

    kind: str
    properties: Properties
    changes: tuple[Change, ...] = ()


class Story(NamedTuple):
    kind: str
    part: Part
    container: Element


class Anchor(NamedTuple):
    """One edge of a comment, bookmark or other range. It takes up no room in the text."""

    type: str
    name: Hashable
    edge: str
    details: Hashable = ()


@dataclass(slots=True, eq=False)
class Atom:
    kind: Kind
    text: str
    node: Element
    formats: tuple[Format, ...] = ()
    revisions: tuple[Revision, ...] = ()
    """Outermost first."""
    links: tuple[Hashable, ...] = ()
    """The hyperlinks and like wrappers that it is inside."""
    value: Hashable = None
    """What it says beyond its text."""
    stories: Mapping[str, Story] | None = None
    """The notes, text boxes or headers that hang from it, by slot."""
    fallback: Hashable = None
    """The copy of an object that older readers show."""
    table_style: str | None = None
    """On a paragraph mark: the style of its table, which its formatting inherits from."""
    alternatives: tuple["Atom", ...] = ()
    """Atoms whose formatting would be as right as its own."""
    settled: frozenset[str] = frozenset()
    """The kinds of revision on it that were just accepted or rejected."""
    stranded: bool = False
    """On an anchor: what it was attached to has been removed."""
    site: Hashable = None
    """The requested edit that it is part of."""
    wisher: Hashable = None
    """The requested edit that wants its properties changed."""

    @property
    def pending_changes(self) -> tuple[Revision, ...]:
        return tuple([change.revision for each in self.formats for change in each.changes])

    @property
    def is_deleted(self) -> bool:
        return any(revision.kind in REMOVING for revision in self.revisions)

    @property
    def is_visible_text(self) -> bool:
        return self.kind is TEXT and not (self.revisions and self.is_deleted)

    @property
    def anchor(self) -> Anchor:
        assert isinstance(self.value, Anchor)
        return self.value


def visible_text(atoms: list[Atom]) -> str:
    return "".join([atom.text for atom in atoms if atom.is_visible_text])


def spans(atoms: list[Atom], opening: Kind) -> Iterator[tuple[int, int]]:
    """The first and last index of each table, row, cell or field; inner ones come first."""
    starts = []
    closing = CLOSES[opening]
    for index, atom in enumerate(atoms):
        if atom.kind is opening:
            starts.append(index)
        elif atom.kind is closing and starts:
            yield starts.pop(), index
