"""Tables written a row to a line. Bars part the cells; `~` merges leftwards and `^` upwards."""

from itertools import takewhile

from ..markup import Xml, paragraph, properties, w
from .reader import Reader, Tag, untidy

_FILLS = {"head": "DCE6F1", "total": "F2F2F2"}


class AroundCell(Xml):
    """A cell's content, whose control is to stand around the whole cell."""

    settings: Xml


def add_tables(reader: Reader) -> None:
    reader.tags["table"] = lambda tag: _Table(reader, tag).write()


class _Table:
    def __init__(self, reader: Reader, tag: Tag) -> None:
        self._widths = [int(width) for width in tag.attrib["widths"].split()]
        self._figures_from = int(tag.get("figures", len(self._widths)))
        self._kinds = [row.tag for row in tag]
        self._rows = [_cells(reader.pieces(row)) for row in tag]

    def write(self) -> Xml:
        headed = int(self._kinds[0] == "head")
        look = w("tblLook", val=f"04{2 * headed}0", firstRow=headed, noHBand=0, noVBand=1)
        size = w("tblW", w=sum(self._widths), type="dxa")
        return w(
            "tbl",
            w("tblPr", w("tblStyle", val="TableGrid"), size, w("tblLayout", type="fixed"), look),
            w("tblGrid", *(w("gridCol", w=width) for width in self._widths)),
            *map(self._row, range(len(self._rows))),
        )

    def _row(self, index: int) -> Xml:
        repeated = w("tblHeader") if self._kinds[index] == "head" else ""
        columns = (n for n, cell in enumerate(self._rows[index]) if cell != ["~"])
        cells = (self._cell(index, column) for column in columns)
        return w("tr", w("trPr", w("cantSplit"), repeated), *cells)

    def _cell(self, index: int, column: int) -> Xml:
        kind, row = self._kinds[index], self._rows[index]
        span = 1 + len(list(takewhile(["~"].__eq__, row[column + 1 :])))
        content = [] if row[column] == ["^"] else row[column]
        settings = properties(
            "tcPr",
            w("tcW", w=sum(self._widths[column : column + span]), type="dxa"),
            w("gridSpan", val=span) if span > 1 else "",
            self._merge(index, column),
            w("shd", val="clear", color="auto", fill=_FILLS[kind]) if kind in _FILLS else "",
        )
        side = "center" if span > 1 else "right"
        layout = w("jc", val=side) if column >= self._figures_from else ""
        style = {"head": "TableHeading", "total": "TableTotal"}.get(kind, "TableText")
        cell = w("tc", settings, paragraph(untidy(*content), style=style, layout=layout))
        if content and isinstance(content[0], AroundCell):
            return w("sdt", content[0].settings, w("sdtContent", cell))
        return cell

    def _merge(self, index: int, column: int) -> Xml:
        if self._rows[index][column] == ["^"]:
            return w("vMerge")
        starts = any(below[column] == ["^"] for below in self._rows[index + 1 : index + 2])
        return w("vMerge", val="restart") if starts else Xml()


def _cells(pieces: list[str]) -> list[list[str]]:
    cells: list[list[str]] = [[]]
    for piece in pieces:
        first, *others = [piece] if isinstance(piece, Xml) else piece.split("|")
        cells[-1].append(first)
        cells += [[other] for other in others]
    return [[piece for piece in cell if piece] for cell in cells]
