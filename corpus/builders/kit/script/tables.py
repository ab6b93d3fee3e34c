"""Tables: a line `table` with the columns' widths, then a line for each row.

`;;` parts the cells; `<` merges leftwards and `^` upwards. A table with a label, closed by a line
`end`, is not placed: a later cell that ends `>>label` holds it.
"""

import re

from ..markup import Xml, join, paragraph, w
from ..merged_tables import Cell, Row, merged_table, spans
from .dialect import Dialect
from .lines import Line
from .paragraphs import ParagraphWriter

TABLE_LINES = ("table", "head", "band", "row")
_BLANK = paragraph(style="TableText")


class TableWriter:
    def __init__(self, dialect: Dialect, paragraphs: ParagraphWriter) -> None:
        self._dialect = dialect
        self._paragraphs = paragraphs
        self._held: dict[str, Xml] = {}

    def write(self, grid: Line, *rows: Line) -> Xml:
        widths = [int(width) for width in grid.text.split()]
        table = merged_table(widths, self._dialect.table_look, [*map(self._row, rows)])
        if not grid.label:
            return table
        self._held[grid.label] = table
        return Xml()

    def _row(self, line: Line) -> Row:
        texts = [text.strip() for text in line.text.split(";;")]
        cells = [
            self._cell(columns, line._replace(text=texts[columns.start]))
            for columns in spans([text == "<" for text in texts])
        ]
        return Row(line.kind, cells, self._paragraphs.marker(line))

    def _cell(self, columns: range, line: Line) -> Cell:
        if line.text == "^":
            return Cell(columns, _BLANK, joins_above=True)
        text, _, label = line.text.partition(" >>")
        style = "TableText" if line.kind == "row" else "TableHeading"
        content = self._paragraphs.write(line._replace(text=text), style, self._alignment(text))
        # A cell must end with a paragraph.
        return Cell(columns, join(content, self._held[label], _BLANK) if label else content)

    def _alignment(self, text: str) -> Xml:
        shown = re.sub(r"\{[^{}|]*\||\}", "", text)
        return w("jc", val="right") if re.fullmatch(self._dialect.right_aligned, shown) else Xml()
