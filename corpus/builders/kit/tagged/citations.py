"""Author-date citations and their bibliography, as a reference manager leaves them."""

import json
from typing import NamedTuple

from ..markup import ITALIC, Xml, field, field_edges, join, paragraph, run
from ..stamps import hex_id
from .reader import Reader, Tag, words


class Work(NamedTuple):
    authors: list[list[str]]
    """Each as a family name and initials."""
    year: str
    title: str
    journal: str
    pages: str

    @property
    def short(self) -> str:
        names = [family for family, _ in self.authors]
        who = f"{names[0]} et al." if len(names) > 2 else " and ".join(names)
        return f"{who}, {self.year}"


def add_citations(reader: Reader) -> None:
    library = _Library(reader.text)
    reader.tags |= {"cite": library.citation, "bibliography": library.bibliography}


class _Library:
    def __init__(self, text: Tag) -> None:
        self._works = {tag.attrib["key"]: _work(tag) for tag in text.iter("work")}
        self._made = 0

    def citation(self, tag: Tag) -> Xml:
        keys = tag.attrib["of"].split()
        shown = f"({'; '.join(self._works[key].short for key in keys)})"
        self._made += 1
        data = {
            "citationID": hex_id(f"citation {self._made}"),
            "properties": {"formattedCitation": shown, "plainCitation": shown, "noteIndex": 0},
            "citationItems": [self._item(key) for key in keys],
        }
        return field(f"ADDIN ZOTERO_ITEM CSL_CITATION {json.dumps(data)}", shown)

    def _item(self, key: str) -> dict[str, object]:
        work, number = self._works[key], list(self._works).index(key) + 101
        data = {
            "id": number,
            "type": "article-journal",
            "title": work.title,
            "container-title": work.journal,
            "author": [{"family": family, "given": given} for family, given in work.authors],
            "issued": {"date-parts": [[work.year]]},
        }
        address = f"https://example.org/library/items/{hex_id(key)}"
        return {"id": number, "uris": [address], "itemData": data}

    def bibliography(self, _: Tag) -> Xml:
        start, end = field_edges('ADDIN ZOTERO_BIBL {"uncited":[],"custom":[]} CSL_BIBLIOGRAPHY')
        entries = (
            paragraph(Xml() if index else start, _entry(work), style="Bibliography")
            for index, work in enumerate(self._works.values())
        )
        return join(*entries, paragraph(end))


def _work(tag: Tag) -> Work:
    names, year, title, journal, pages = words(tag).split(" | ")
    return Work([name.split(", ") for name in names.split("; ")], year, title, journal, pages)


def _entry(work: Work) -> Xml:
    names = ", ".join(map(", ".join, work.authors))
    opening = run(f"{names} ({work.year}). {work.title}. ")
    return join(opening, run(work.journal, ITALIC), run(f", {work.pages}."))
