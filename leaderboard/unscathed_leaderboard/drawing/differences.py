"""Marks what differs between two sketches without a redline to show for it."""

import re
from collections.abc import Hashable, Iterable
from itertools import groupby
from typing import NamedTuple

from rapidfuzz.distance import Indel

from unscathed_leaderboard.drawing.sketch import Letter, Line, Redline, Sketch

# Scripts that are written without spaces go letter by letter.
_IN_A_WORD = re.compile(r"(?=[^\u2e80-\uffef])\w")


class _Word(NamedTuple):
    key: Hashable
    line: Line
    indexes: list[int]


def mark_differences(source: Sketch | None, output: Sketch | None) -> None:
    lines = [list(side.lines()) if side else [] for side in (source, output)]
    if lines[0] == lines[1]:
        return
    old = {each for line in lines[0] for letter in line.letters for each in letter.redlines}
    before, after = ([word for line in side for word in _words(line, old)] for side in lines)
    for step in Indel.opcodes([word.key for word in before], [word.key for word in after]):
        if step.tag != "equal":
            _mark(before[step.src_start : step.src_end] + after[step.dest_start : step.dest_end])
    for line in (*lines[0], *lines[1]):
        _bridge_spaces(line.letters)


def _words(line: Line, old: set[Redline]) -> Iterable[_Word]:
    """As they are once the redlines that the source lacks are rejected."""
    kept = [
        (index, letter._replace(redlines=tuple(each for each in letter.redlines if each in old)))
        for index, letter in enumerate(line.letters)
        if not any(each.kind == "ins" and each not in old for each in letter.redlines)
        and letter.looks.isdisjoint({"label", "pilcrow"})
    ]
    for _, group in groupby(kept, lambda item: -1 if _IN_A_WORD.match(item[1].text) else item[0]):
        indexes, letters = zip(*group, strict=True)
        yield _Word(tuple(map(_without_number, letters)), line, list(indexes))


def _without_number(letter: Letter) -> Letter:
    """One lost comment renumbers all that follow it."""
    return letter._replace(text="") if "pin" in letter.looks else letter


def _bridge_spaces(letters: list[Letter]) -> None:
    for index, (before, letter, after) in enumerate(
        zip(letters, letters[1:], letters[2:], strict=False), 1
    ):
        if letter.text == " " and "differs" in before.looks & after.looks:
            letters[index] = letter._replace(looks=letter.looks | {"differs"})


def _mark(words: Iterable[_Word]) -> None:
    for _, line, indexes in words:
        for index in indexes:
            letter = line.letters[index]
            if "reformatted" not in letter.looks:
                line.letters[index] = letter._replace(looks=letter.looks | {"differs"})
