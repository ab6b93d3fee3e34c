"""Finds targets in a document that python-docx has opened, for the harnesses built on it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, TypeGuard

from harness_kit import Cannot, Edit
from harness_search import find_cell, find_paragraph

if TYPE_CHECKING:
    from docx.blkcntnr import BlockItemContainer
    from docx.document import Document
    from docx.table import Table, _Cell, _Row
    from docx.text.paragraph import Paragraph

    Container = Document | BlockItemContainer
    Block = Paragraph | Table


def paragraph_of(document: Document, edit: Edit) -> Paragraph:
    return _locate(document, edit)[1]


def cell_of(document: Document, edit: Edit) -> _Cell:
    tables = (block for _, block, _ in _walk(document) if _is_table(block))
    grids = ([_on_grid(row) for row in table.rows] for table in tables)
    cell: _Cell = find_cell(edit, grids, lambda each: each.text)
    return cell


def place_beside(document: Document, edit: Edit) -> tuple[Paragraph, Callable[[], Paragraph]]:
    """The neighbour of a new paragraph, and the call that adds an empty one at the right place."""
    container, neighbour, following = _locate(document, edit)
    if edit["position"] == "before":
        return neighbour, neighbour.insert_paragraph_before
    if following is None:
        return neighbour, container.add_paragraph
    if not _is_paragraph(following):
        raise Cannot("python-docx cannot insert a paragraph just before a table")
    return neighbour, following.insert_paragraph_before


def _locate(document: Document, edit: Edit) -> tuple[Container, Paragraph, Block | None]:
    places = (
        (container, block, following)
        for story in _stories(document, edit["story"])
        for container, block, following in _walk(story)
        if _is_paragraph(block)
    )
    return find_paragraph(edit, places, lambda place: place[1].text)


def _stories(document: Document, kind: str) -> list[Container]:
    if kind == "body":
        return [document]
    if kind == "comment":
        return list(document.comments)
    if kind not in ("header", "footer"):
        raise Cannot(f"python-docx has no way into the story `{kind}`")
    variants = (kind, f"first_page_{kind}", f"even_page_{kind}")
    stories = (getattr(section, each) for section in document.sections for each in variants)
    return list({each.part: each for each in stories if not each.is_linked_to_previous}.values())


def _walk(container: Container) -> Iterator[tuple[Container, Block, Block | None]]:
    """Every block in document order, with what holds it and what follows it."""
    blocks = list(container.iter_inner_content())
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        yield container, block, following
        if _is_table(block):
            # A merged cell comes up once for each place that it covers.
            for cell in {cell._tc: cell for row in block.rows for cell in row.cells}.values():
                yield from _walk(cell)


def _on_grid(row: _Row) -> list[_Cell | None]:
    return [*[None] * row.grid_cols_before, *row.cells, *[None] * row.grid_cols_after]


def _is_table(block: Block) -> TypeGuard[Table]:
    return hasattr(type(block), "rows")


def _is_paragraph(block: Block) -> TypeGuard[Paragraph]:
    return not _is_table(block)
