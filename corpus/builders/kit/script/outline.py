"""What a script's blocks are numbered, with pending changes accepted, and its contents page."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from ..contents_page import Entry
from ..stamps import word_name
from .dialect import Dialect
from .lines import Line

_RESTARTS = {"heading": ("clause", "subclause"), "clause": ("subclause",)}


class Outline:
    def __init__(self, lines: Sequence[Line], dialect: Dialect) -> None:
        self._kinds, self._numerals = dialect.kinds, dialect.numerals
        self._numbered = list(self._count(lines))
        self._by_label = {line.label: number for line, number in self._numbered if number}
        self._cited = {label for line in lines for label in re.findall(r"\{ref (\w+)", line.text)}
        self._has_contents = any(line.kind == "contents" for line in lines)

    def number(self, label: str) -> str:
        return self._by_label[label].translate(self._numerals)

    def bookmarks(self, line: Line) -> Iterator[str]:
        """Those that stand round a line's text, from the inside out."""
        if line.label in self._cited:
            yield word_name("_Ref", line.label)
        if self._has_contents and self._level(line):
            yield word_name("_Toc", line.text)

    def entries(self, pages: Sequence[str]) -> list[Entry]:
        headings = [(line, number) for line, number in self._numbered if self._level(line)]
        return [
            Entry(self._level(line), number, line.text, word_name("_Toc", line.text), page)
            for (line, number), page in zip(headings, pages, strict=True)
        ]

    def _level(self, line: Line) -> int:
        return self._kinds[line.kind].contents_level if line.kind in self._kinds else 0

    def _count(self, lines: Sequence[Line]) -> Iterator[tuple[Line, str]]:
        counts: Counter[str] = Counter()
        for line in lines:
            if line.kind in self._kinds and line.sign not in ("-", "<"):
                counter = self._kinds[line.kind].counter
                counts[counter] = 1 if line.kind == "step1" else counts[counter] + 1
                for inner in _RESTARTS.get(counter, ()):
                    counts[inner] = 0
                yield line, _number(counter, counts) if counter else ""


def _number(counter: str, counts: Counter[str]) -> str:
    clause = f"{counts['heading']}.{counts['clause']}"
    letter = chr(ord("a") + counts["subclause"] - 1)
    return {"clause": clause, "subclause": f"{clause}({letter})"}.get(counter, str(counts[counter]))
