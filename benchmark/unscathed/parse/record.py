"""The one schema into which a source and any parser's output are projected."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

FORMAT = 1
REFERENCE = "reference"
MAX_SPAN = 1000

Role = Literal[
    "inserted",  # A pending insertion, which a reader sees.
    "deleted",  # A pending deletion, which must not pass for the document's text.
    "optional",  # As right to leave out as to keep: hidden text, a page number, struck text.
    "mark",  # A note's mark, or a symbol from a picture font. Any one character will do.
    "equation",
    "figure",  # A picture, chart or diagram. The text is its description.
    "shape",  # A drawing that may or may not be counted as a figure.
    "embedded",  # Content in another format, which a parser may spell out here.
]
Kind = Literal["paragraph", "title", "heading", "list_item", "caption", "table"]
"""A `title` stands out and is not in the outline, so it may be read as any other kind."""
AsideKind = Literal["footnote", "endnote", "comment", "header", "footer", "text_box"]
Construct = Literal[
    "captions",
    "comments",
    "deep_headings",
    "equations",
    "figures",
    "headers",
    "headings",
    "links",
    "lists",
    "lists_in_cells",
    "merged_cells",
    "nested_tables",
    "notes",
    "tables",
    "tables_without_header",
]
_Extent = Annotated[int, Meta(ge=1, le=MAX_SPAN)]


class _Part(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A misspelt field in a corrected record is refused, since ignoring it would lose the fix."""


class Span(_Part):
    role: Role
    text: str = ""


class Cell(_Part):
    blocks: list["Block"] = []
    columns: _Extent = 1
    rows: _Extent = 1


class Row(_Part):
    cells: list[Cell]
    """As in HTML, a cell that spans rows is listed in the first of them alone."""
    skip: Annotated[int, Meta(ge=0, le=MAX_SPAN)] = 0
    """The grid columns before its first cell."""


class Block(_Part):
    kind: Kind = "paragraph"
    text: str | list[str | Span] = ""
    level: Annotated[int, Meta(ge=0)] = 0
    """Of a heading or a list item, from 1."""
    label: str = ""
    """The number or bullet before it."""
    of: Literal["", "figure", "table"] = ""
    """What a caption belongs to."""
    rows: list[Row] = []

    @property
    def pieces(self) -> list[str | Span]:
        return [self.text] if isinstance(self.text, str) else self.text

    def spans(self, *roles: Role) -> list[Span]:
        if isinstance(self.text, str):
            return []
        return [each for each in self.text if isinstance(each, Span) and each.role in roles]


class Aside(_Part):
    """Text outside the main flow, which a parser may put anywhere."""

    kind: AsideKind
    blocks: list[Block]
    about: str = ""
    """Words that may come with it, such as a comment's author."""


class Record(Struct, forbid_unknown_fields=True, kw_only=True):
    format: int = FORMAT
    doc_id: str = ""
    producer: str = ""
    source_sha256: str = ""
    cannot_express: list[Construct] = []
    """What the parser's output format has no way to say."""
    body: list[Block]
    asides: list[Aside] = []
    links: list[str] = []


def compact(pieces: list[str | Span]) -> str | list[str | Span]:
    """The text of a block, with neighbours of one role joined. Plain text is one string."""
    if len(pieces) == 1 and isinstance(pieces[0], str):
        return pieces[0]
    joined: list[str | Span] = []
    for piece in filter(None, pieces):
        last = joined[-1] if joined else None
        if isinstance(piece, str) and isinstance(last, str):
            joined[-1] = last + piece
        elif isinstance(piece, Span) and isinstance(last, Span) and _runs_on(last, piece):
            joined[-1] = Span(piece.role, last.text + piece.text)
        else:
            joined.append(piece)
    if len(joined) == 1 and isinstance(joined[0], str):
        return joined[0]
    return joined or ""


def _runs_on(first: Span, second: Span) -> bool:
    return first.role == second.role and first.role in ("inserted", "deleted", "optional")


def is_blank(pieces: list[str | Span]) -> bool:
    return not any(piece.strip() if isinstance(piece, str) else piece for piece in pieces)


def walk(blocks: list[Block]) -> Iterator[Block]:
    """In reading order, through tables."""
    for block in blocks:
        yield block
        for row in block.rows:
            for cell in row.cells:
                yield from walk(cell.blocks)


def captions(blocks: list[Block]) -> Iterator[tuple[Block, list[Block]]]:
    """Each caption, with itself and the blocks on either side of it."""
    for index, block in enumerate(blocks):
        if block.kind == "caption":
            yield block, blocks[max(index - 1, 0) : index + 2]
        for row in block.rows:
            for cell in row.cells:
                yield from captions(cell.blocks)


def tie_captions(blocks: list[Block]) -> None:
    """Where nothing records what a caption is of, its place tells, if it leaves no doubt."""
    for caption, near in captions(blocks):
        has_table = any(each.kind == "table" for each in near)
        if not caption.of and has_table != any(each.spans("figure") for each in near):
            caption.of = "table" if has_table else "figure"


def shown(block: Block) -> str:
    """What a reader would quote of a block."""
    return " ".join(" ".join("".join(map(_shown, each.pieces)) for each in walk([block])).split())


def _shown(piece: str | Span) -> str:
    if isinstance(piece, str):
        return piece
    return piece.text if piece.role in ("inserted", "optional", "equation") else ""
