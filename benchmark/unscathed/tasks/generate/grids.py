"""Tables as their reader sees them: headings, rows and merged cells."""

from collections.abc import Hashable, Iterator
from functools import cached_property
from itertools import pairwise
from random import Random

from unscathed.tasks.generate.candidates import Candidate, look
from unscathed.tasks.generate.language import is_quotable
from unscathed.tasks.generate.survey import MOST_TRIES, Survey, shuffled
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word import tables
from unscathed_scoring.word.revisions import REVISION_TAGS

_IRREGULAR = (*REVISION_TAGS, *W.all("hMerge gridBefore gridAfter"))


class Cell:
    def __init__(self, survey: Survey, element: Element, columns: range) -> None:
        self._survey = survey
        self.element = element
        self.columns = columns
        merge = element.find(f"{W.tcPr}/{W.vMerge}")
        self.is_merged = merge is not None
        """Vertically."""
        self.continues = merge is not None and merge.get(W.val) != "restart"

    @cached_property
    def paragraphs(self) -> list[Candidate]:
        """Empty if it holds anything but paragraphs that are in view."""
        blocks = (each for each in self.element if each.tag != W.tcPr)
        found = [self._survey.by_element.get(each) for each in blocks]
        seen = [
            each for each in found if each and (self.continues or self._survey.is_in_view(each))
        ]
        return seen if len(seen) == len(found) else []

    @cached_property
    def text(self) -> str:
        return "\n".join(each.text for each in self.paragraphs).strip()

    @property
    def is_plain(self) -> bool:
        """Whether nothing but words would go with it."""
        paragraphs = self.paragraphs
        has_numbers = any(self._level(each) is not None for each in paragraphs)
        return bool(paragraphs) and all(each.is_plain for each in paragraphs) and not has_numbers

    @property
    def is_simple(self) -> bool:
        """Whether it is one paragraph with one look, so that there is one way to write in it."""
        if len(self.paragraphs) != 1 or self._level(only := self.paragraphs[0]) is not None:
            return False
        is_text = only.holds_only(kinds.ANCHOR) and all(only.free) and not only.has_changes
        return is_text and len({look(atom) for atom in only.atoms_in(only.whole)}) <= 1

    @property
    def is_name(self) -> bool:
        """Whether a request can call its row or column by its text."""
        is_short = len(self.text) < 80 and is_quotable(self.text)
        return is_short and all(each.reads_on(each.whole) for each in self.paragraphs)

    @property
    def fill(self) -> Hashable:
        shading = self.element.find(f"{W.tcPr}/{W.shd}")
        return "auto" if shading is None else shading.get(W.fill, "auto")

    def _level(self, paragraph: Candidate) -> Hashable:
        return self._survey.side.level(paragraph.mark.formats[0].properties).counter


class Grid:
    def __init__(self, survey: Survey, table: Element) -> None:
        self._survey = survey
        self.element = table
        self.rows = [
            [Cell(survey, *each) for each in tables.grid_columns(row).items()]
            for row in tables.members(table, W.tr)
        ]
        self.head = next((n for n, row in enumerate(self.rows) if len(row) > 1), 0)
        """The row of headings, which may be below a title that spans the table."""

    @property
    def headings(self) -> list[Cell]:
        return self.rows[self.head]

    @cached_property
    def data_rows(self) -> range:
        """From below the last row that is declared a header."""
        declared = len(self.element.findall(f"{W.tr}/{W.trPr}/{W.tblHeader}"))
        return range(max(self.head + 1, declared), len(self.rows))

    @cached_property
    def is_regular(self) -> bool:
        """Whether each row fills the grid, and nobody has a change pending in it."""
        width = len(self.element.findall(f"{W.tblGrid}/{W.gridCol}"))
        are_full = all(row[-1].columns.stop == width for row in self.rows)
        is_wrapped = any(each.tag == W.sdt for row in self.element for each in (row, *row))
        return are_full and not is_wrapped and next(self.element.iter(*_IRREGULAR), None) is None

    @property
    def has_headings(self) -> bool:
        """Whether that row looks like a header, and not like one more row of a form."""
        heading, below = self.headings[-1], self.rows[-1][-1]
        row = tables.row_of(heading.element)
        is_declared = row.find(f"{W.trPr}/{W.tblHeader}") is not None
        looks = [
            (each.fill, next(each.element.iter(W.b), None) is None) for each in (heading, below)
        ]
        stands_out = is_declared or self._style_marks_first_row or looks[0] != looks[1]
        return stands_out and len(self.data_rows) > 0 and len(self.headings) > 1

    @property
    def _style_marks_first_row(self) -> bool:
        survey = self._survey
        named = (each.get(W.val, "") for each in self.element.iterfind(f"{W.tblPr}/{W.tblStyle}"))
        regions = survey.side.styles.conditional("run", survey.model.style_name(next(named, "")))
        return any(key.endswith("firstRow") for key in regions)

    @cached_property
    def is_counted(self) -> bool:
        """Whether its rows carry typed numbers, which an editor might put back in order."""
        firsts = (self.rows[n][0].text.rstrip(".)") for n in self.data_rows)
        tails = [text[len(text.rstrip("0123456789")) :][-4:] for text in firsts]
        return any(a and b and int(a) + 1 == int(b) for a, b in pairwise(tails))

    def cell_at(self, row: int, columns: range) -> Cell | None:
        cells = self.rows[row] if row < len(self.rows) else []
        return next((cell for cell in cells if cell.columns == columns), None)

    def column(self, columns: range) -> list[Cell]:
        """The cells below the headings that fill just those grid columns."""
        return list(filter(None, (self.cell_at(row, columns) for row in self.data_rows)))


def grids(survey: Survey, random: Random) -> Iterator[Grid]:
    """Some of the body's tables that have headings. Half the time, merged ones come first."""
    body = survey.model.body.container
    outer = (t for t in body.iter(W.tbl) if next(t.iterancestors(W.tbl, W.p), None) is None)
    order = shuffled(outer, random)[: MOST_TRIES // 2]
    if random.random() < 0.5:
        order.sort(key=lambda table: next(table.iter(W.gridSpan, W.vMerge), None) is None)
    for grid in (Grid(survey, table) for table in order):
        if grid.rows and all(grid.rows) and grid.has_headings:
            yield grid
