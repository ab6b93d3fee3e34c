"""Finds a job's targets in a tool's own reading of the document.

Tools collapse spaces and overlook text, such as a pending insertion. Someone who knows what the
paragraph says would still recognise it, so the search does too.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple, TypeVar

from harness_kit import Cannot, Edit, nth
from harness_words import WORD, differences

T = TypeVar("T")

# How tools show a symbol or an object, which the job's text leaves out.
_SYMBOLS = re.compile("[\uf000-\uf0ff\ufffc]")
# Tools drop tabs, breaks and special hyphens, or show them as plain spaces and hyphens.
_GAPS = re.compile(r"[\s\u00ad\u2011-]")
_TELLING_LENGTH = 40


class Replacement(NamedTuple):
    """A `replace` or `set_cell`, at its place in the tool's reading of the paragraph."""

    start: int
    old: str
    new: str

    def within(self, pieces: Sequence[str]) -> list[str]:
        """Rewrites text that is held in pieces, such as runs. Unchanged words stay in theirs."""
        if not "".join(pieces).startswith(self.old, self.start):
            raise Cannot("another edit has changed the text to replace")
        result = list(pieces)
        for start, end, text in differences(self.old, self.new):
            # New text joins the first character that it replaces, or else the one before it.
            host = self.start + (start if start < end else max(start - 1, 0))
            result = _splice(result, self.start + start, self.start + end, text, host)
        return result


def find_paragraph(edit: Edit, paragraphs: Iterable[T], text_of: Callable[[T], str]) -> T:
    scored = [(_likeness(edit["paragraph"], text_of(each)), each) for each in paragraphs]
    best = max((score for score, _ in scored), default=0)
    matches = (each for score, each in scored if score == best and score > 0)
    return nth(matches, edit["occurrence"], "paragraph")


def find_cell(
    edit: Edit, tables: Iterable[Sequence[Sequence[T | None]]], text_of: Callable[[T], str]
) -> T:
    """By its labels. A row lists a cell once for each column that it spans, and None for a gap."""

    def columns(row: Sequence[T | None], label: str) -> list[int]:
        texts = ("" if cell is None else text_of(cell) for cell in row)
        return [column for column, text in enumerate(texts) if _likeness(label, text) >= 1]

    cells = (
        row[column]
        for rows in tables
        for header in rows[:1]
        for column in columns(header, edit["column_label"])
        for row in rows[1:]
        if len(row) == len(header) and columns(row, edit["row_label"])
    )
    return nth((cell for cell in cells if cell is not None), 0, "cell")


def find_replacement(edit: Edit, seen: str) -> Replacement:
    whole = edit["paragraph"]
    is_cell = edit["op"] == "set_cell"
    start, old, new = (0, whole, edit["text"]) if is_cell else _fields(edit)
    if seen.startswith(whole[: start + len(old)]):
        return Replacement(start, old, new)
    offsets = [at for at, character in enumerate(seen) if not character.isspace()]
    first, length = len(squeezed(whole[:start])), len(squeezed(old))
    matcher = SequenceMatcher(None, squeezed(whole), squeezed(seen), autojunk=False)
    for there, here, size in matcher.get_matching_blocks():
        if there <= first < first + length <= there + size:
            held = offsets[here + first - there :][:length]
            start = held[0] - (old[0].isspace() and seen[: held[0]][-1:].isspace())
            end = held[-1] + 1 + (old[-1].isspace() and seen[held[-1] + 1 :][:1].isspace())
            return Replacement(start, seen[start:end], new)
    raise Cannot("the tool does not see the text to replace")


def find_span(edit: Edit, seen: str) -> range:
    """Where the words of a `comment` or `format` are in the tool's reading of the paragraph."""
    start, old, _ = find_replacement({**edit, "with": ""}, seen)
    return range(start, start + len(old))


def _fields(edit: Edit) -> tuple[int, str, str]:
    return edit["start"], edit["find"], edit["with"]


def _likeness(whole: str, seen: str) -> float:
    """2 for the same text, 1 apart from gaps, the share in common if that is most, else 0."""
    whole, seen = _SYMBOLS.sub("", whole), _SYMBOLS.sub("", seen)
    if seen == whole:
        return 2
    if not seen.strip():
        return 0
    if _GAPS.sub("", seen) == _GAPS.sub("", whole) != "":
        return 1
    shorter, longer = sorted((squeezed(seen), squeezed(whole)), key=len)
    share = len(shorter) / len(longer)
    if not 0.5 < share < 1:
        return 0
    if shorter == squeezed(seen):
        return share * _is_within(seen, whole)
    # Some tools add the text of an equation or a text box. A short text is within others by chance.
    return share * (len(shorter) >= _TELLING_LENGTH and _is_within(whole, seen))


def _is_within(part: str, text: str) -> bool:
    words = iter(WORD.findall(text))
    return all(word in words for word in WORD.findall(part) if not word.isspace())


def squeezed(text: str) -> str:
    return "".join(text.split())


def _splice(pieces: list[str], start: int, end: int, text: str, host: int) -> list[str]:
    offsets = accumulate(map(len, pieces), initial=0)
    return [
        piece[: max(start - at, 0)]
        + (text if at <= host < at + len(piece) else "")
        + piece[max(end - at, 0) :]
        for at, piece in zip(offsets, pieces, strict=False)
    ]
