"""Edits to the data of charts."""

from collections.abc import Iterator
from typing import NamedTuple

from unscathed_scoring.deck.charts import Place, Series, cells_drawn, points, series_of, workbook_of
from unscathed_scoring.deck.shapes import Shape
from unscathed_scoring.fidelity.deck.plan import ChartChange, Point
from unscathed_scoring.fidelity.deck.workbooks import reads, says
from unscathed_scoring.findings import quote
from unscathed_scoring.grading import edits
from unscathed_scoring.grading.deck.planner import Planner
from unscathed_scoring.grading.locate.finder import Entry, Miss, only
from unscathed_scoring.opc.names import C
from unscathed_scoring.opc.package import Part


class _Datum(NamedTuple):
    shape: Shape
    chart: Part
    series: Series
    tag: str
    idx: int


def set_value(planner: Planner, edit: edits.SetChartValue) -> list[Entry]:
    found = [
        _Datum(shape, chart, series, C.val, idx)
        for shape, chart, series in _series(planner, edit.slide)
        for idx, category in series.categories.items()
        if (series.name.strip(), category.strip()) == (edit.series, edit.category)
    ]
    place = f"{quote(edit.series)} for {quote(edit.category)}"
    datum = only(found, f"charts show {place}")
    if datum.idx not in datum.series.values:
        raise Miss(f"the chart has no value of {place}")
    entry = _change(planner, [datum], f"{edit.value:.15g}", f"the value of {place}")
    names = {"series": edit.series, "category": edit.category, "value": edit.value}
    return [entry | names | {"series_index": datum.series.position, "point": datum.idx}]


def set_label(planner: Planner, edit: edits.SetChartLabel) -> list[Entry]:
    places: dict[object, list[_Datum]] = {}
    for shape, chart, series in _series(planner, edit.slide):
        labels = [(C.tx, 0, series.name), *((C.cat, *each) for each in series.categories.items())]
        for tag, idx, _ in (each for each in labels if each[2].strip() == edit.label):
            key = chart, tag, series.position if tag == C.tx else idx
            places.setdefault(key, []).append(_Datum(shape, chart, series, tag, idx))
    data = only(list(places.values()), f"series or categories are called {quote(edit.label)}")
    first, is_series = data[0], data[0].tag == C.tx
    if first.series.element.find(f"{first.tag}/{C.numRef}") is not None:
        raise Miss("that category is a number or a date, not a label")
    entry = _change(planner, data, edit.with_, f"the label {quote(edit.label)}")
    kind = {"kind": "series", "series_index": first.series.position, "point": None}
    kind = kind if is_series else {"kind": "category", "series_index": None, "point": first.idx}
    return [entry | {"label": edit.label, "with": edit.with_} | kind]


def _series(planner: Planner, slide: str | None) -> Iterator[tuple[Shape, Part, Series]]:
    for shape in (shape for each in planner.slides(slide) for shape in each.shapes):
        if shape.chart and not planner.is_deleted(shape):
            yield from ((shape, shape.chart, series) for series in series_of(shape.chart))


def _change(planner: Planner, data: list[_Datum], new: str, what: str) -> Entry:
    shape, chart, series, tag, idx = data[0]
    old = points(series.element, tag)[idx].text or ""
    if (says if tag == C.val else reads)(old, new):
        raise Miss(f"{what} already is {quote(new)}")
    changed = [Point(each.series.position, each.tag, each.idx) for each in data]
    changes = planner.plan.charts.setdefault(chart, [])
    if any(changed[0] in each.points for each in changes):
        raise Miss(f"another edit changes {what}")
    cell = _cell(data[0])
    description = f"the change of {what} to {quote(new)} in {shape}"
    changes.append(ChartChange(description, shape.part, shape.element, changed, cell, old, new))
    planner.record(changes[-1])
    sheet, reference = cell or (None, None)
    return planner.address(shape) | {"chart_part": chart.name, "sheet": sheet, "ref": reference}


def _cell(datum: _Datum) -> Place | None:
    workbook = workbook_of(datum.chart)
    formula = datum.series.element.findtext(f"{datum.tag}//{C.f}")
    if workbook is None or formula is None:
        return None
    cell = workbook.cell(formula, datum.idx)
    if cell is None:
        raise Miss(f"it cannot be told which cell of {formula} holds that")
    contents = workbook.contents()
    drawn = (c for f in datum.chart.root.iter(C.f) for c in cells_drawn(workbook, f).values())
    if any(contents.get(each, "").startswith("=") for each in drawn):
        raise Miss("the chart draws the results of formulas, which the edit could change")
    return cell
