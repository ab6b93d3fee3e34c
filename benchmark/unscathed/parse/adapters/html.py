"""Reads HTML, a whole page or a fragment."""

import re
from pathlib import Path

import lxml.html
from lxml.html import HtmlElement

from unscathed.parse.adapters import markup
from unscathed.parse.record import (
    MAX_SPAN,
    Aside,
    Block,
    Cell,
    Construct,
    Record,
    Role,
    Row,
    Span,
    compact,
    is_blank,
)
from unscathed.user_files.text import read_text

CANNOT_EXPRESS: list[Construct] = ["comments", "deep_headings", "headers"]
_END_OF_PAGE = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)


def extract(path: Path) -> Record:
    return read_html(read_text(path), CANNOT_EXPRESS)


def read_html(text: str, cannot_express: list[Construct]) -> Record:
    # Pictures are often inlined, in attributes past the parser's usual limit.
    parser = lxml.html.HTMLParser(encoding="utf-8", huge_tree=True)
    # An empty page is no error, and a browser reads on past the end of a page, as of several.
    whole = _END_OF_PAGE.sub("", text) + "<p></p>"
    page = lxml.html.document_fromstring(whole.encode(), parser)
    record = Record(body=[], cannot_express=list(cannot_express))
    record.body = _Flow(record).read(page)
    record.links = list(dict.fromkeys(record.links))
    return record


class _Flow:
    """The blocks of a page, a cell or a note."""

    def __init__(self, record: Record, *, is_aside: bool = False) -> None:
        self._record, self._is_aside = record, is_aside
        self._blocks: list[Block] = []
        self._pieces: list[str | Span] = []
        self._next = Block()
        """What the text that is being gathered will become."""
        self._depth = 0

    def read(self, element: HtmlElement) -> list[Block]:
        self._content(element, None)
        self._end_block()
        return self._blocks

    def _content(self, element: HtmlElement, role: Role | None) -> None:
        self._text(element.text, role)
        for child in element:
            if isinstance(child.tag, str) and child.tag not in markup.UNSEEN:
                self._element(child, role)
            self._text(child.tail, role)

    def _text(self, text: str | None, role: Role | None) -> None:
        if text:
            self._pieces.append(Span(role, text) if role else text)

    def _element(self, element: HtmlElement, role: Role | None) -> None:
        kind = None if self._is_aside else markup.aside_kind(element)
        if kind is not None:
            blocks = _Flow(self._record, is_aside=True).read(element)
            self._record.asides.append(Aside(kind, blocks))
        elif (piece := markup.whole_piece(element)) is not None:
            self._pieces.append(piece)
        elif element.tag in markup.BLOCKS:
            self._block(element, role)
        else:
            if element.tag == "a" and not (address := element.get("href", "#")).startswith("#"):
                self._record.links.append(address)
            self._content(element, markup.role(element) or role)

    def _block(self, element: HtmlElement, role: Role | None) -> None:
        self._end_block()
        if element.tag == "table":
            self._table(element)
            return
        is_list = element.tag in ("ul", "ol")
        own = markup.block(element, self._depth)
        if own:
            # An item that starts with a list or a heading has no text of its own to label.
            own.label, self._next = f"{self._next.label} {own.label}".strip(), own
        self._depth += is_list
        self._content(element, markup.role(element) or role)
        self._depth -= is_list
        self._end_block()
        if own:
            self._next = Block()

    def _end_block(self) -> None:
        pieces, self._pieces = self._pieces, []
        if not is_blank(pieces):
            self._next.text = compact(pieces)
            self._blocks.append(self._next)
            self._next = Block()

    def _inner(self, element: HtmlElement) -> list[Block]:
        return _Flow(self._record, is_aside=self._is_aside).read(element)

    def _table(self, table: HtmlElement) -> None:
        for caption in table.iterchildren("caption"):
            for block in self._inner(caption):
                block.kind, block.of = "caption", "table"
                self._blocks.append(block)
        rows = [row for row in table.iter("tr") if next(row.iterancestors("table")) is table]
        cells = [list(map(self._cell, row.iterchildren("td", "th"))) for row in rows]
        self._blocks.append(Block("table", rows=list(map(Row, cells))))

    def _cell(self, cell: HtmlElement) -> Cell:
        return Cell(self._inner(cell), _extent(cell, "colspan"), _extent(cell, "rowspan"))


def _extent(cell: HtmlElement, attribute: str) -> int:
    found = re.match(r"\s*([0-9]{1,9})", cell.get(attribute, ""))
    return max(1, min(int(found[1]), MAX_SPAN)) if found else 1
