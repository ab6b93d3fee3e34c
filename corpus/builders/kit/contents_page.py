"""A table of contents as Word leaves it: one field round a linked paragraph for each heading."""

from collections.abc import Sequence
from typing import NamedTuple

from .controls import control
from .markup import NO_PROOFING, TAB, Xml, field, field_edges, paragraph, run, runs, w


class Entry(NamedTuple):
    level: int
    number: str
    title: str
    bookmark: str
    page: str


def contents_page(entries: Sequence[Entry]) -> Xml:
    opening, end = field_edges('TOC \\o "1-2" \\h \\z \\u')
    lines = (
        paragraph(Xml() if index else opening, _link(entry), style=f"TOC{entry.level}")
        for index, entry in enumerate(entries)
    )
    gallery = w("docPartObj", w("docPartGallery", val="Table of Contents"), w("docPartUnique"))
    settings = w("sdtPr", w("id", val=1480327716), gallery)
    return control(settings, *lines, paragraph(end))


def _link(entry: Entry) -> Xml:
    number = runs(f"{entry.number}.", TAB) if entry.number else Xml()
    page = field(f"PAGEREF {entry.bookmark} \\h", run(entry.page, NO_PROOFING, w("webHidden")))
    return w("hyperlink", number, run(entry.title), TAB, page, anchor=entry.bookmark, history=1)
