"""Reads the JSON of a DoclingDocument, without Docling."""

import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct, field

from unscathed.parse.files import read_json
from unscathed.parse.record import (
    MAX_SPAN,
    Aside,
    AsideKind,
    Block,
    Cell,
    Kind,
    Record,
    Row,
    Span,
    compact,
    is_blank,
)
from unscathed_scoring.errors import UnscathedError

_KINDS: dict[str, Kind] = {
    "title": "title",
    "section_header": "heading",
    "list_item": "list_item",
    "caption": "caption",
}
_ASIDES: dict[str, AsideKind] = {
    "footnote": "footnote",
    "page_header": "header",
    "page_footer": "footer",
    "comment_section": "comment",
}
_BOXES = {"checkbox_selected": "☒", "checkbox_unselected": "☐"}
_SIGNATURE = re.compile(r"\[(?:author|time): .*?\]: ?")
# In a cell or a heading, Docling writes an equation into the text.
_EQUATION = re.compile(r"(\$[^$]+\$|<eq>.*?</eq>)")


class _Ref(Struct):
    to: str = field(name="$ref")


class _Cell(Struct):
    start_row_offset_idx: int
    start_col_offset_idx: int
    row_span: int = 1
    col_span: int = 1
    text: str = ""
    ref: _Ref | None = None


class _Data(Struct):
    table_cells: list[_Cell] = []
    num_rows: int = 0


class _Formatting(Struct):
    strikethrough: bool = False


class _Item(Struct):
    self_ref: str
    label: str = ""
    name: str = ""
    content_layer: str = "body"
    children: list[_Ref] = []
    captions: list[_Ref] = []
    text: str = ""
    level: int = 1
    marker: str = ""
    hyperlink: str | None = None
    formatting: _Formatting | None = None
    data: _Data | None = None


class _Document(Struct):
    schema_name: str
    version: str
    body: _Item
    furniture: _Item | None = None
    groups: list[_Item] = []
    texts: list[_Item] = []
    pictures: list[_Item] = []
    tables: list[_Item] = []
    key_value_items: list[_Item] = []
    form_items: list[_Item] = []
    field_regions: list[_Item] = []
    field_items: list[_Item] = []


def extract(path: Path) -> Record:
    document = read_json(path, _Document, "a DoclingDocument")
    if document.version.partition(".")[0] != "1":
        raise UnscathedError(f"{path} is DoclingDocument {document.version}; only 1.x can be read")
    reader = _Reader(document, path)
    roots = filter(None, (document.furniture, document.body))
    body = [block for root in roots for block in reader.blocks(root.children)]
    links = dict.fromkeys(item.hyperlink for item in document.texts)
    return Record(body=body, asides=reader.asides, links=list(filter(None, links)))


class _Reader:
    def __init__(self, document: _Document, path: Path) -> None:
        items = [*document.groups, *document.texts, *document.pictures, *document.tables]
        items += [*document.key_value_items, *document.form_items]
        items += [*document.field_regions, *document.field_items]
        self._items = {item.self_ref: item for item in items}
        self._captions = {ref.to for item in items for ref in item.captions}
        self._seen: set[str] = set()
        self._path = path
        self._in_aside = False
        self.asides: list[Aside] = []

    def _unread(self, refs: list[_Ref]) -> Iterator[_Item]:
        """A rich cell is also a child of its table, so each item is read once."""
        for ref in refs:
            if ref.to not in self._items:
                raise UnscathedError(f"{self._path} refers to {ref.to}, which it does not hold")
            if ref.to not in self._seen:
                self._seen.add(ref.to)
                yield self._items[ref.to]

    def blocks(self, refs: list[_Ref], depth: int = 0) -> list[Block]:
        own = [ref for ref in refs if ref.to not in self._captions]
        return [block for item in self._unread(own) for block in self._place(item, depth)]

    def _place(self, item: _Item, depth: int) -> list[Block]:
        kind = _aside_kind(item)
        if kind is None or self._in_aside:
            return self._item(item, depth)
        self._in_aside = True
        self.asides.append(Aside(kind, self._item(item, 0)))
        self._in_aside = False
        return []

    def _item(self, item: _Item, depth: int) -> list[Block]:
        if item.self_ref.startswith(("#/tables", "#/pictures")):
            return self._floating(item)
        if item.label == "inline":
            return self._inline(item, depth)
        if item.self_ref.startswith("#/groups"):
            return self.blocks(item.children, depth + item.label.endswith("list"))
        block = _text_block(item, depth)
        children = self.blocks(item.children, depth)
        if not item.text and children and children[0].kind == "paragraph":
            block.text = children.pop(0).text
        return children if is_blank(block.pieces) and not block.label else [block, *children]

    def _inline(self, group: _Item, depth: int) -> list[Block]:
        """Docling trims the runs of a paragraph, and its exports put a space between them."""
        joined: list[Block] = []
        for block in self.blocks(group.children, depth):
            if joined and block.kind == "paragraph" and joined[-1].kind != "table":
                joined[-1].text = compact([*joined[-1].pieces, " ", *block.pieces])
            else:
                joined.append(block)
        return joined

    def _floating(self, item: _Item) -> list[Block]:
        is_table = item.self_ref.startswith("#/tables")
        own = self._table(item.data or _Data()) if is_table else Block(text=[Span("figure")])
        captions = [b for each in self._unread(item.captions) for b in self._item(each, 0)]
        for caption in captions:
            caption.kind, caption.of = "caption", "table" if is_table else "figure"
        return [own, *captions, *self.blocks(item.children)]

    def _table(self, data: _Data) -> Block:
        places = {(c.start_row_offset_idx, c.start_col_offset_idx): c for c in data.table_cells}
        # A row has a cell, or lies under one, so no true table is higher than this.
        height = min(data.num_rows, len(places) + MAX_SPAN)
        rows = {number: Row([]) for number in range(height)}
        covered_until: dict[int, int] = {}
        for (number, column), cell in sorted(places.items()):
            blocks = self.blocks([cell.ref]) if cell.ref else [Block(text=_with_math(cell.text))]
            wide, tall = (max(1, min(each, MAX_SPAN)) for each in (cell.col_span, cell.row_span))
            cells = rows.setdefault(number, Row([])).cells
            # A place that no cell covers is empty, and the cells after it keep their columns.
            gaps = [n for n in range(min(column, MAX_SPAN)) if covered_until.get(n, 0) <= number]
            cells += [*(Cell() for _ in gaps), Cell(blocks, wide, tall)]
            covered_until |= dict.fromkeys(gaps, number + 1)
            covered_until |= dict.fromkeys(range(column, column + wide), number + tall)
        return Block("table", rows=list(rows.values()))


def _aside_kind(item: _Item) -> AsideKind | None:
    if item.label in _ASIDES:
        return _ASIDES[item.label]
    if item.content_layer == "furniture":
        return "footer" if "footer" in item.name else "header"
    if item.content_layer == "notes":
        return "comment"
    return "text_box" if item.name == "textbox" else None


def _text_block(item: _Item, depth: int) -> Block:
    kind = _KINDS.get(item.label, "paragraph")
    level = {"heading": max(item.level, 1), "list_item": max(depth, 1)}.get(kind, 0)
    block = Block(kind, _with_math(item.text), level, item.marker)
    if item.label == "formula":
        block.text = [Span("equation", item.text)]
    elif item.label in _BOXES:
        block.text = compact([Span("optional", f"{_BOXES[item.label]} "), *block.pieces])
    elif item.formatting and item.formatting.strikethrough:
        block.text = [Span("optional", item.text)]
    elif item.content_layer == "notes" and (signature := _SIGNATURE.match(item.text)):
        block.text = compact([Span("optional", signature[0]), item.text[signature.end() :]])
    return block


def _with_math(text: str) -> str | list[str | Span]:
    parts = enumerate(_EQUATION.split(text))
    return compact([Span("equation", part) if n % 2 else part for n, part in parts])
