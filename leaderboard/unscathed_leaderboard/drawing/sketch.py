"""What is drawn of a document or a deck, in terms that a template can set."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from unscathed_scoring.opc.xml import Element

MOST_LETTERS, MOST_LINES = 4000, 80
"""Of a line, and of a cell or shape."""


class Redline(NamedTuple):
    kind: str
    """`ins` or `del`."""
    author: str
    date: str


class Letter(NamedTuple):
    text: str
    looks: frozenset[str] = frozenset()
    """Classes of the style sheet. A `chip` is a word of ours that stands for an object."""
    redlines: tuple[Redline, ...] = ()
    style: str = ""
    """CSS, made from numbers alone."""


def chip(text: str, *looks: str) -> Letter:
    return Letter(text, frozenset({"chip", *looks}))


@dataclass
class Line:
    letters: list[Letter]
    looks: str = ""
    style: str = ""

    def __post_init__(self) -> None:
        if len(self.letters) > MOST_LETTERS:
            self.letters[MOST_LETTERS:] = [chip("cut short")]

    def runs(self) -> list[Letter]:
        runs = (list(run) for _, run in groupby(self.letters, _run_key))
        return [run[0]._replace(text="".join(each.text for each in run)) for run in runs]


def _run_key(letter: Letter) -> Hashable:
    return id(letter) if "chip" in letter.looks else letter[1:]


@dataclass
class Frame:
    """A paragraph, a table or a shape: rows of cells of lines."""

    rows: list[list[list[Line]]]
    is_table: bool = False
    style: str = ""
    """Where it is on its slide."""
    is_faulted: bool = False

    def __post_init__(self) -> None:
        for cell in (cell for row in self.rows for cell in row if len(cell) > MOST_LINES):
            cell[MOST_LINES:] = [Line([chip("cut short")])]


@dataclass
class Balloon:
    label: str
    author: str
    line: Line


@dataclass
class Sketch:
    frames: list[Frame]
    balloons: list[Balloon] = field(default_factory=list)
    aspect: float | None = None
    """A slide's width over its height. None for flowing text."""

    def lines(self) -> Iterator[Line]:
        cells = (cell for frame in self.frames for row in frame.rows for cell in row)
        yield from (line for cell in cells for line in cell)
        yield from (balloon.line for balloon in self.balloons)


class Unit(NamedTuple):
    """A paragraph, a table's row or a slide. Only those that are shown are drawn."""

    caption: str
    key: Hashable
    """Equal for two that say the same."""
    elements: tuple[Element, ...]
    """A finding at or below one of these is about it."""
    draw: Callable[[], Sketch]
