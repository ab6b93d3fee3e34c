"""Tables. A cell with `across` or `down` is merged, and those that it covers are left out."""

from collections.abc import Iterator

from ..markup import Xml
from .markup import Tag, a, emu, fill
from .page import Page
from .text import Look, paragraphs

MEDIUM_STYLE = "{5C22544A-7EE6-4342-B048-85BDC9FD1C3A}"

Covered = dict[tuple[int, int], dict[str, int]]


def table(page: Page, tag: Tag) -> Xml:
    widths = tag.attrib["widths"].split()
    height = emu(float(tag.attrib["at"].split()[3]) / len(tag))
    covered: Covered = {}
    rows = (
        a(
            "tr",
            *_cells(page, row, number, len(widths), covered, {**tag.attrib, **row.attrib}),
            h=height,
        )
        for number, row in enumerate(tag)
    )
    style = a("tblPr", a("tableStyleId", MEDIUM_STYLE), firstRow=1, bandRow=1)
    return a("tbl", style, a("tblGrid", *(a("gridCol", w=emu(each)) for each in widths)), *rows)


def _cells(
    page: Page, row: Tag, number: int, width: int, covered: Covered, look: Look
) -> Iterator[Xml]:
    typed = iter(row)
    for column in range(width):
        if (number, column) in covered:
            yield _cell(page, Tag("td"), look, covered[number, column])
            continue
        cell = next(typed)
        across, down = int(cell.get("across", 1)), int(cell.get("down", 1))
        covered |= {(number, column + step): {"hMerge": 1} for step in range(1, across)}
        covered |= {(number + step, column): {"vMerge": 1} for step in range(1, down)}
        spans = {key: span for key, span in (("rowSpan", down), ("gridSpan", across)) if span > 1}
        yield _cell(page, cell, look, spans)


def _cell(page: Page, cell: Tag, look: Look, merging: dict[str, int]) -> Xml:
    is_figure = (cell.text or "")[:1].isdigit() and "figures" in look
    text = paragraphs(page, cell, {**look, "algn": "r"} if is_figure else look)
    paint = fill(cell.attrib["fill"]) if "fill" in cell.attrib else ""
    body = a("txBody", a("bodyPr"), a("lstStyle"), text)
    return a("tc", body, a("tcPr", paint, anchor="ctr"), **merging)
