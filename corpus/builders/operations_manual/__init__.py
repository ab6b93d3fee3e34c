"""The operations manual of an invented water treatment works: over 300 pages, under review."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from ..kit.contents_page import Entry
from ..kit.draft import Draft
from ..kit.markup import Xml
from ..kit.review import Reviewer
from ..kit.script_extras import NEW_PAGE, ExtraBlocks, ExtraText
from ..kit.script_house import own_house
from ..kit.script_lines import Line, numbers, parse
from ..kit.stamps import word_name
from .compose import compose

_REVIEWERS = {
    "E": Reviewer("Maintenance Engineer", "2026-06-02T13:25:00Z"),
    "S": Reviewer("Safety Adviser", "2026-06-04T09:10:00Z"),
    "M": Reviewer("Works Manager", "2026-06-08T16:40:00Z"),
}
_SWAPS = {
    '<w:pStyle w:val="Clause"/><w:lvlText': '<w:pStyle w:val="Heading2"/><w:lvlText',
    '<w:jc w:val="right"/>': "",
    # A paragraph with a stamp of its own is given no others, which would add a third to the file.
    "<w:p>": '<w:p w:rsidR="00417C2E">',
}
_PAGES_FOR_A_UNIT = 3


def build() -> bytes:
    draft = Draft("Operations and Maintenance Manual", own_house(Path(__file__).parent, _SWAPS))
    return _Manual(draft, parse(compose())).to_bytes()


class _Manual(ExtraBlocks):
    def __init__(self, draft: Draft, lines: Sequence[Line]) -> None:
        super().__init__(draft, lines, _REVIEWERS)
        # Here the second level of headings is numbered, as clauses are elsewhere.
        counted = [line._replace(kind="clause") if line.kind == "h2" else line for line in lines]
        self._text = ExtraText(draft, counted, _REVIEWERS, {})
        self._headings = [line for line in lines if line.kind in ("h1", "h2")]
        self._on_new_page = {b for a, b in pairwise(self._headings) if _is_unit(a) and _is_unit(b)}

    def _layout(self, line: Line) -> Xml:
        return NEW_PAGE if line in self._on_new_page else super()._layout(line)

    def _entries(self, pages: Sequence[str]) -> Iterator[Entry]:
        """`pages` are those of the headings up to the first unit's."""
        named = [
            Line("h1" if line.kind == "h1" else "clause", line.text, "", "", "")
            for line in self._headings
        ]
        numbered, given, page = numbers(named), iter(pages), 0
        for line in self._headings:
            page = int(next(given, page))
            bookmark = word_name("_Toc", line.text)
            yield Entry(int(line.kind[1]), numbered[line.text], line.text, bookmark, str(page))
            page += _PAGES_FOR_A_UNIT if _is_unit(line) else 0


def _is_unit(heading: Line) -> bool:
    return heading.label[:1].isupper()
