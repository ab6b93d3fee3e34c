"""A table of contents as Word leaves it: one field round a linked paragraph for each heading."""

from collections.abc import Sequence
from typing import NamedTuple

from .markup import TAB, Xml, field, join, paragraph, run, runs, w


class Entry(NamedTuple):
    level: int
    number: str
    title: str
    bookmark: str
    page: str


def contents_page(entries: Sequence[Entry]) -> Xml:
    begin, separate, end = (
        w("r", w("fldChar", fldCharType=kind)) for kind in ("begin", "separate", "end")
    )
    opening = join(begin, run(' TOC \\o "1-2" \\h \\z \\u ', tag="instrText"), separate)
    lines = (
        paragraph(Xml() if index else opening, _link(entry), style=f"TOC{entry.level}")
        for index, entry in enumerate(entries)
    )
    gallery = w("docPartObj", w("docPartGallery", val="Table of Contents"), w("docPartUnique"))
    settings = w("sdtPr", w("id", val=1480327716), gallery)
    return w("sdt", settings, w("sdtContent", *lines, paragraph(end)))


def _link(entry: Entry) -> Xml:
    number = runs(f"{entry.number}.", TAB) if entry.number else Xml()
    page = field(f"PAGEREF {entry.bookmark} \\h", run(entry.page, w("noProof"), w("webHidden")))
    return w("hyperlink", number, run(entry.title), TAB, page, anchor=entry.bookmark, history=1)
