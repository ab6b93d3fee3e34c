"""Tables written a row to a line. Bars part the cells; `~` merges leftwards and `^` upwards."""

from ..markup import Xml, paragraph, w
from ..merged_tables import Cell, Row, merged_table, spans
from .reader import Reader, Tag, untidy

_STYLES = {"head": "TableHeading", "total": "TableTotal", "row": "TableText"}


class AroundCell(Xml):
    """A cell's content, whose control is to stand around the whole cell."""

    settings: Xml


def add_tables(reader: Reader) -> None:
    reader.tags["table"] = lambda tag: _table(reader, tag)


def _table(reader: Reader, tag: Tag) -> Xml:
    """Columns from the one numbered `figures` onwards are aligned as figures."""
    widths = [int(width) for width in tag.attrib["widths"].split()]
    figures_from = int(tag.get("figures", len(widths)))
    rows = [_row(row.tag, _parted(reader.pieces(row)), figures_from) for row in tag]
    headed = int(rows[0].kind == "head")
    look = w("tblLook", val=f"04{2 * headed}0", firstRow=headed, noHBand=0, noVBand=1)
    return merged_table(widths, look, rows)


def _row(kind: str, grid: list[list[str]], figures_from: int) -> Row:
    cells = [
        _cell(columns, grid[columns.start], _STYLES[kind], columns.start >= figures_from)
        for columns in spans([pieces == ["~"] for pieces in grid])
    ]
    return Row(kind, cells)


def _cell(columns: range, pieces: list[str], style: str, is_figure: bool) -> Cell:
    joins_above = pieces == ["^"]
    layout = w("jc", val="center" if len(columns) > 1 else "right") if is_figure else ""
    content = paragraph(Xml() if joins_above else untidy(*pieces), style=style, layout=layout)
    control = pieces[0].settings if pieces and isinstance(pieces[0], AroundCell) else Xml()
    return Cell(columns, content, joins_above, control)


def _parted(pieces: list[str]) -> list[list[str]]:
    cells: list[list[str]] = [[]]
    for piece in pieces:
        first, *others = [piece] if isinstance(piece, Xml) else piece.split("|")
        cells[-1].append(first)
        cells += [[other] for other in others]
    return [[piece for piece in cell if piece] for cell in cells]
