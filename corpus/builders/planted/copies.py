"""Which texts each copy holds, and which of their faults are planted in it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..kit.script.lines import read_script
from ..kit.stamps import hashed

_HERE = Path(__file__).parent
_PLACE = re.compile(r"«(?P<kind>\w+):(?P<right>.*?)→(?P<wrong>.*?)»")
_STRUCK = re.compile(r"^row \{struck\|.*\n| \{struck\|[^}]*\}", re.MULTILINE)
_SENTENCE_END = re.compile(r"[.?!][”)}]?[ {]|\n")


@dataclass(frozen=True)
class Copy:
    name: str
    texts: Sequence[str]
    percentages: Mapping[str, int]
    """For each kind of fault, the chance that a place gets it."""
    striking: str
    """How what is crossed out is formatted, or `none` to leave it out."""

    def script(self) -> str:
        source = self._source()
        faulty = set(self._faulty_places(source))
        return _PLACE.sub(lambda at: at["wrong" if at.start() in faulty else "right"], source)

    def faultless_script(self) -> str:
        return _PLACE.sub(r"\g<right>", self._source())

    def _source(self) -> str:
        source = "section\n".join(read_script(_HERE / "texts", text) for text in self.texts)
        return _STRUCK.sub("", source) if self.striking == "none" else source

    def _faulty_places(self, source: str) -> Iterator[int]:
        """Never two in a sentence, where one might be mended by changing the other."""
        last = 0
        for number, place in enumerate(_PLACE.finditer(source)):
            is_drawn = hashed(f"{self.name} {number}") % 100 < self.percentages[place["kind"]]
            if is_drawn and _SENTENCE_END.search(source, last, place.start()):
                last = place.end()
                yield place.start()


def copies() -> list[Copy]:
    """From copies.txt, whose heading names the kinds of fault."""
    (_, *kinds, _, _), *rows = map(str.split, read_script(_HERE, "copies").splitlines())
    return [
        Copy(name, texts.split("+"), dict(zip(kinds, map(int, chances), strict=True)), striking)
        for name, *chances, striking, texts in rows
    ]
