"""The numbers that Word shows before the paragraphs of a list."""

import re
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from unscathed.tasks.generate.candidates import is_revised
from unscathed.tasks.generate.survey import Survey
from unscathed_scoring.word.atoms import Properties
from unscathed_scoring.word.text import Paragraph

_ROMAN = [
    tens + ones
    for tens in ("", "x", "xx")
    for ones in ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
]
_LETTERS = ["", *"abcdefghijklmnopqrstuvwxyz"]
_SPELLINGS = {
    "lowerLetter": _LETTERS,
    "upperLetter": [each.upper() for each in _LETTERS],
    "lowerRoman": _ROMAN,
    "upperRoman": [each.upper() for each in _ROMAN],
}


class Item(NamedTuple):
    paragraph: Paragraph | None
    """None for one that is yet to be inserted."""
    display: Properties

    @property
    def depth(self) -> int:
        return int(str(self.display["level"]))


class UnknownLabel(Exception):
    """Word's way of counting here is not known for sure."""


def numbered_lists(survey: Survey) -> list[list[Item]]:
    """Those that count on their own, and in which no item is waiting to be accepted."""
    lists: dict[Hashable, list[Item]] = {}
    latest: dict[Hashable, Hashable] = {}
    unsure: set[Hashable] = set()
    for paragraph in survey.paragraphs:
        mark = paragraph.mark
        level = survey.side.level(mark.formats[0].properties)
        if not isinstance(level.counter, tuple):
            continue
        definition, restart = level.counter
        previous = latest.get(definition, level.counter)
        if previous != level.counter and (restart is None or level.counter in lists):
            unsure |= {previous, level.counter}
        is_odd = "lvlRestart" in level.display or not re.fullmatch(
            "[0-8]", str(level.display["level"])
        )
        if is_odd or is_revised(mark) or paragraph.story.kind != "body":
            unsure.add(level.counter)
        latest[definition] = level.counter
        lists.setdefault(level.counter, []).append(Item(paragraph, level.display))
    return [items for counter, items in lists.items() if counter not in unsure]


def labels(items: Sequence[Item]) -> Iterator[str]:
    """Each one's number without the words and brackets around it: `7.2`, `b` or `iv`."""
    counts: dict[int, tuple[int, Properties]] = {}
    for item in items:
        first = str(item.display["first number"])
        if not re.fullmatch("[0-9]{1,4}", first):
            raise UnknownLabel
        count = counts[item.depth][0] + 1 if item.depth in counts else int(first)
        counts = {depth: each for depth, each in counts.items() if depth < item.depth}
        counts[item.depth] = count, item.display
        yield _label(item.display, counts)


def _label(display: Properties, counts: dict[int, tuple[int, Properties]]) -> str:
    def spelt(placeholder: re.Match[str]) -> str:
        if (depth := int(placeholder[1]) - 1) not in counts:
            raise UnknownLabel
        count, own = counts[depth]
        style = "decimal" if display["isLgl"] != "0" else str(own["number format"])
        if style != "decimal" and not 0 < count < len(_SPELLINGS.get(style, ())):
            raise UnknownLabel
        return str(count) if style == "decimal" else _SPELLINGS[style][count]

    pattern = re.fullmatch(r"[^%\d]*(%\d(?:\.%\d)*)[^%\d]*", str(display.get("label")))
    if pattern is None:
        raise UnknownLabel
    return re.sub(r"%(\d)", spelt, pattern[1])
