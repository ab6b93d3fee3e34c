"""All that python-docx's public API shows, as HTML. It has no calls for notes or numbering."""

import re
import sys
from collections.abc import Iterator
from html import escape
from itertools import groupby
from pathlib import Path

import docx
from docx.blkcntnr import BlockItemContainer
from docx.document import Document
from docx.drawing import Drawing
from docx.table import Table, _Cell
from docx.text.hyperlink import Hyperlink
from docx.text.paragraph import Paragraph
from docx.text.run import Run

MARGINS = ("", "first_page_", "even_page_")


def page(document: Document) -> Iterator[str]:
    yield from margins(document, "header")
    yield blocks(document)
    yield from margins(document, "footer")
    for comment in document.comments:
        yield f'<aside role="comment">{blocks(comment)}</aside>'


def margins(document: Document, kind: str) -> Iterator[str]:
    for section in document.sections:
        for margin in (getattr(section, which + kind) for which in MARGINS):
            if not margin.is_linked_to_previous:
                yield f"<{kind}>{blocks(margin)}</{kind}>"


def blocks(container: Document | BlockItemContainer) -> str:
    found = container.iter_inner_content()
    html = "".join(table(each) if isinstance(each, Table) else paragraph(each) for each in found)
    joins = 1
    while joins:  # Neighbouring items are one list.
        html, joins = re.subn(r"</(ul|ol)><\1>", "", html)
    return html


def paragraph(block: Paragraph) -> str:
    content = "".join(inlines(block))
    for style in style_names(block):
        if heading := re.fullmatch(r"heading (\d)|title", style):
            return f'<p role="heading" aria-level="{heading[1] or 1}">{content}</p>'
        if item := re.fullmatch(r"list( bullet| number| paragraph)?(?: (\d))?", style):
            tag, depth = "ol" if item[1] == " number" else "ul", int(item[2] or 1)
            return f"{f'<{tag}>' * depth}<li>{content}</li>{f'</{tag}>' * depth}"
        if style == "caption":
            return f"<figcaption>{content}</figcaption>"
    return f"<p>{content}</p>"


def style_names(block: Paragraph) -> Iterator[str]:
    """Its style's, and then those of the styles on which that is based."""
    style, seen = block.style, set()
    while style is not None and style.style_id not in seen:
        seen.add(style.style_id)
        yield (style.name or "").lower()
        style = style.base_style


def inlines(block: Paragraph) -> Iterator[str]:
    for item in block.iter_inner_content():
        if isinstance(item, Hyperlink):
            yield f'<a href="{escape(item.url)}">'
            yield from (piece for run in item.runs for piece in pieces(run))
            yield "</a>"
        else:
            yield from pieces(item)


def pieces(run: Run) -> Iterator[str]:
    for item in run.iter_inner_content():
        if isinstance(item, str):
            yield escape(item).replace("\n", "<br>")
        elif isinstance(item, Drawing) and item.has_picture:
            yield "<img>"


def table(block: Table) -> str:
    """A merged cell is given for each place that it covers, and told by its element's identity."""
    rows = [row.cells for row in block.rows]
    heights: dict[object, int] = {}
    for element in (element for row in rows for element in {cell._tc for cell in row}):
        heights[element] = heights.get(element, 0) + 1
    return f"<table>{''.join(table_row(row, heights) for row in rows)}</table>"


def table_row(row: tuple[_Cell, ...], heights: dict[object, int]) -> str:
    html = ""
    for element, places in groupby(row, lambda cell: cell._tc):
        cell = next(places)
        if height := heights.pop(element, 0):
            html += f'<td rowspan="{height}" colspan="{cell.grid_span}">{blocks(cell)}</td>'
    return f"<tr>{html}</tr>"


source, output = sys.argv[1:]
Path(output).write_text("\n".join(page(docx.Document(source))), encoding="utf-8")
