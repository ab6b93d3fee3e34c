"""The numbers and bullets that Word would put before a document's paragraphs."""

import re
from collections.abc import Hashable
from functools import cached_property

from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.numbering import Level, Numbering
from unscathed_scoring.word.resolve import leave_all
from unscathed_scoring.word.stories import Model
from unscathed_scoring.word.styles import StyleSheet

_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_LONGEST = 40
"""Higher letters and Roman numerals are written as figures."""


class ListLabels:
    def __init__(self, model: Model, styles: StyleSheet) -> None:
        self._model, self._styles = model, styles
        self._numbering = Numbering(model, styles, leave_all)
        self._counts: dict[Hashable, dict[int, int]] = {}
        self._labels: dict[Element, str] = {}
        self._uncounted = model.body.container.iter(W.p)

    def of(self, paragraph: Element) -> str:
        """Counts only as far into the body as it is asked about."""
        while paragraph in self._body and paragraph not in self._labels:
            following = next(self._uncounted)
            self._labels[following] = self._count(following)
        return self._labels.get(paragraph, "")

    @cached_property
    def _body(self) -> set[Element]:
        return set(self._model.body.container.iter(W.p))

    def _count(self, paragraph: Element) -> str:
        block, part = paragraph.find(W.pPr), self._model.body.part
        own = self._model.formats.read("paragraph", block, part).properties
        found = {**self._styles.inherited("paragraph", None, own.get("style"), None), **own}
        list_id, depth = str(found.get("numPr.numId")), str(found.get("numPr.ilvl", "0"))
        level = self._numbering.level(list_id, depth)
        if level.counter is None or not re.fullmatch("[0-8]", depth):
            return "•" if level.display else ""
        earlier = self._counts.get(level.counter, {})
        counts = self._counts[level.counter] = {d: n for d, n in earlier.items() if d < int(depth)}
        counts[int(depth)] = earlier.get(int(depth), -1) + 1

        def number(match: re.Match[str]) -> str:
            index = int(match[1]) - 1
            return _written(self._numbering.level(list_id, str(index)), counts.get(index, 0))

        return re.sub("%([1-9])", number, str(level.display.get("label", "")))


def _written(level: Level, count: int) -> str:
    first, style = str(level.display.get("first number")), str(level.display.get("number format"))
    number = count + (int(first) if re.fullmatch("[0-9]{1,9}", first) else 1)
    text = str(number)
    if style.endswith("Letter") and 0 < number < _LONGEST:
        text = chr(ord("a") + (number - 1) % 26) * ((number + 25) // 26)
    elif style.endswith("Roman") and 0 < number < _LONGEST:
        text = "x" * (number // 10) + _ROMAN_UNITS[number % 10]
    return text.upper() if style.startswith("upper") else text
