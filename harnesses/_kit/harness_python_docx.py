"""What the harnesses built on python-docx do alike: find targets, and make the simple calls."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import accumulate
from typing import TYPE_CHECKING, TypeGuard

from harness_kit import Cannot, Change, Edit, nth, unsupported
from harness_search import find_cell, find_paragraph, find_span

if TYPE_CHECKING:
    from docx.blkcntnr import BlockItemContainer
    from docx.document import Document
    from docx.table import Table, _Cell, _Row
    from docx.text.paragraph import Paragraph
    from docx.text.run import Run

    Container = Document | BlockItemContainer
    Block = Paragraph | Table


def paragraph_of(document: Document, edit: Edit) -> Paragraph:
    return _locate(document, edit)[1]


def paragraphs_of(document: Document, story: str) -> list[Paragraph]:
    blocks = (block for each in _stories(document, story) for _, block, _ in _walk(each))
    return [block for block in blocks if _is_paragraph(block)]


def cell_of(document: Document, edit: Edit) -> _Cell:
    tables = (block for _, block, _ in _walk(document) if _is_table(block))
    grids = ([_on_grid(row) for row in table.rows] for table in tables)
    cell: _Cell = find_cell(edit, grids, lambda each: each.text)
    return cell


def plan_with_one_call(document: Document, edit: Edit, author: str) -> Change:
    """The operations that every python-docx script makes in the same way."""
    match edit["op"]:
        case "comment" if edit["story"] == "body":
            runs = runs_under(paragraph_of(document, edit), edit)
            return lambda: document.add_comment([run for run, _ in runs], edit["text"], author)
        case "set_style":
            paragraph = paragraph_of(document, edit)
            named = (each for each in document.styles if each.name.lower() == edit["style"].lower())
            return partial(setattr, paragraph, "style", nth(named, 0, "style"))
        case "insert_row":
            table = _table_ending_at(document, edit, "rows", edit["row"] + 1)
            return lambda: _fill_cells(table.add_row().cells, edit["cells"])  # type: ignore[no-untyped-call]
        case "insert_column":
            table = _table_ending_at(document, edit, "columns", edit["grid_column"])
            width = table.columns[-1].width
            return lambda: _fill_cells(table.add_column(width).cells, edit["cells"])
    raise unsupported(edit)


def runs_of(paragraph: Paragraph) -> list[Run]:
    """Those inside links too."""
    return [run for item in paragraph.iter_inner_content() for run in getattr(item, "runs", [item])]


def runs_under(paragraph: Paragraph, edit: Edit) -> list[tuple[Run, str]]:
    """The runs that hold the edit's words, each with the rest of its text."""
    runs = runs_of(paragraph)
    span = find_span(edit, "".join(run.text for run in runs))
    offsets = accumulate((len(run.text) for run in runs), initial=0)
    return [
        (run, run.text[: max(span.start - at, 0)] + run.text[span.stop - at :])
        for at, run in zip(offsets, runs, strict=False)
        if run.text and span.start < at + len(run.text) and at < span.stop
    ]


def emphasise(run: Run, edit: Edit) -> None:
    for name in ("bold", "italic", "underline"):
        if edit[name] is not None:
            setattr(run, name, edit[name])


def place_beside(document: Document, edit: Edit) -> tuple[Paragraph, Callable[[], Paragraph]]:
    """The model for a new paragraph, and the call that adds an empty one at the right place."""
    container, neighbour, following = _locate(document, edit)
    model = paragraph_of(document, edit["like"]) if edit.get("like") else neighbour
    if edit["position"] == "before":
        return model, neighbour.insert_paragraph_before
    if following is None:
        return model, container.add_paragraph
    if not _is_paragraph(following):
        raise Cannot("python-docx cannot insert a paragraph just before a table")
    return model, following.insert_paragraph_before


def _table_ending_at(document: Document, edit: Edit, lines: str, place: int) -> Table:
    """The job counts tables that python-docx passes over, such as those in content controls."""
    counted = document.element.xpath("//w:tbl[not(ancestor::w:txbxContent)]")[edit["table"]]
    tables = (block for _, block, _ in _walk(document) if _is_table(block))
    table = nth((each for each in tables if each._tbl is counted), 0, "table")
    if edit["position"] != "after" or place != len(getattr(table, lines)):
        raise Cannot(f"python-docx adds {lines} only at the end of a table")
    return table


def _fill_cells(cells: Iterable[_Cell], texts: list[str]) -> None:
    for cell, text in zip(cells, texts, strict=False):
        cell.text = text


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
