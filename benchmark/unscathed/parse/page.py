"""The HTML report: flagged metrics, tables side by side, and captions."""

from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from unscathed.parse.files import refuse_other_kind
from unscathed.parse.metrics import METRICS, Examination
from unscathed.parse.metrics.grids import Grid, Placed
from unscathed.parse.metrics.structure import caption_readings
from unscathed.parse.metrics.tables import TablePair
from unscathed.parse.metrics.teds import Similarity
from unscathed.parse.record import Block, shown
from unscathed.parse.results import Comparison, written
from unscathed.runs.durable import write_whole
from unscathed_scoring.fidelity import diff


class DrawnCell(NamedTuple):
    text: str
    columns: int
    rows: int
    differs: bool


class DrawnTable(NamedTuple):
    number: int
    is_nested: bool
    scores: tuple[Similarity, Similarity] | None
    """None if the output does not have it."""
    gold: list[list[DrawnCell]]
    pred: list[list[DrawnCell]]

    @property
    def differs(self) -> bool:
        return self.scores is None or self.scores[0].score < 1


class Section(NamedTuple):
    comparison: Comparison
    tables: list[DrawnTable]
    captions: list[tuple[Block, Block | None]]


def section(comparison: Comparison, found: Examination) -> Section:
    captions = [(passage.block, other) for passage, other in caption_readings(found.alignment)]
    return Section(comparison, list(map(_draw, found.tables.pairs)), captions)


def write_page(sections: list[Section], path: Path) -> None:
    # A parser's output for report.docx has the page's usual name.
    refuse_other_kind(path, b"<title>Reading report</title>", "report")
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = templates.get_template("report.html")
    text = page.render(sections=sections, metrics=METRICS, written=written, shown=shown)
    write_whole(path, text.encode())


def _draw(pair: TablePair) -> DrawnTable:
    ours, theirs = _agreeing(pair.gold, pair.pred)
    scores = None if pair.output is None else (pair.teds, pair.teds_struct)
    gold, pred = _cells(pair.gold, ours), _cells(pair.pred, theirs)
    return DrawnTable(pair.number, pair.is_nested, scores, gold, pred)


def _agreeing(gold: Grid, pred: Grid) -> tuple[set[int], set[int]]:
    """The cells of each side, by their order, that the other has with the same text and place."""
    ours, theirs = (
        [(p.text, n, p.columns, p.rows) for row in grid for n, p in enumerate(row)]
        for grid in (gold, pred)
    )
    found = list(diff.matches(diff.hunks(ours, theirs), len(ours)))
    return (
        {each.a + n for each in found for n in range(each.size)},
        {each.b + n for each in found for n in range(each.size)},
    )


def _cells(grid: Grid, agreeing: set[int]) -> list[list[DrawnCell]]:
    rows, count = [], 0
    for row in grid:
        rows.append([_cell(each, n not in agreeing) for n, each in enumerate(row, count)])
        count += len(row)
    return rows


def _cell(placed: Placed, differs: bool) -> DrawnCell:
    text = "\n".join(filter(None, map(shown, placed.cell.blocks))) if placed.cell else ""
    return DrawnCell(text, placed.columns, placed.rows, differs)
