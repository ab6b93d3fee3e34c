"""The data that a chart has cached."""

from contextlib import suppress
from typing import NamedTuple

from unscathed_scoring.errors import UnreadableFile
from unscathed_scoring.opc.archive import MAX_XML_BYTES
from unscathed_scoring.opc.names import C
from unscathed_scoring.opc.package import Package, Part
from unscathed_scoring.opc.xml import Element, whole_number
from unscathed_scoring.soundness.package.workbooks import Workbook

Place = tuple[str, str]
"""A cell's sheet and reference."""


class Series(NamedTuple):
    element: Element
    position: int
    name: str
    categories: dict[int, str]
    values: dict[int, str]


def series_of(chart: Part) -> list[Series]:
    return [
        Series(
            each,
            position,
            _texts(each, C.tx).get(0, ""),
            *(_texts(each, t) for t in (C.cat, C.val)),
        )
        for position, each in enumerate(chart.root.iter(C.ser))
    ]


def points(series: Element, tag: str) -> dict[int, Element]:
    """The `c:v` of each point of a series' name, categories or values; of the innermost level."""
    found: dict[int, Element] = {}
    for value in series.iterfind(f"{tag}//{C.v}"):
        found.setdefault(whole_number(next(value.iterancestors()).get("idx")), value)
    return found


def _texts(series: Element, tag: str) -> dict[int, str]:
    return {index: value.text or "" for index, value in points(series, tag).items()}


def workbook_of(chart: Part) -> Workbook | None:
    """None if it is linked, or cannot be read: soundness reports that."""
    for embedded in chart.related("package"):
        with suppress(UnreadableFile):
            return Workbook(Package(embedded.data, MAX_XML_BYTES // 4))
    return None


def cells_drawn(workbook: Workbook, formula: Element) -> dict[int, Place]:
    """The cell behind each cached point of a `c:f`, where that can be told."""
    indexes = (
        whole_number(each.get("idx"))
        for cache in formula.itersiblings()
        for each in cache.iter(C.pt)
    )
    return {idx: cell for idx in indexes if (cell := workbook.cell(formula.text or "", idx))}
