"""Compares a chart, and the workbook that holds its data."""

import math

from unscathed_scoring.deck.charts import points, workbook_of
from unscathed_scoring.deck.names import C
from unscathed_scoring.deck.shapes import Shape
from unscathed_scoring.errors import UnreadableFile
from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.deck.comparison import Comparison, difference
from unscathed_scoring.fidelity.deck.parts import compare_related
from unscathed_scoring.fidelity.deck.plan import ChartChange, Point
from unscathed_scoring.fidelity.deck.wording import is_same_wording
from unscathed_scoring.findings import quote
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element

Contents = dict[tuple[str, str], str]


def says(text: str, value: str) -> bool:
    try:
        return math.isclose(float(text), float(value), rel_tol=1e-12)
    except ValueError:
        return is_same_wording(text.strip(), value.strip())


def compare_charts(comparison: Comparison, old: Part, new: Part, shape: Shape) -> None:
    changes = comparison.plan.charts.get(old, [])
    made = [change for change in changes if _settle(comparison, change, old, new)]
    _compare_workbooks(comparison, old, new, shape, made)
    if found := difference(comparison.old.node(old.root, old), comparison.new.node(new.root, new)):
        comparison.add(rules.OBJECT_CHANGED, found, shape)
    compare_related(comparison, old, new)


def _settle(comparison: Comparison, change: ChartChange, old: Part, new: Part) -> bool:
    """Judges the points that were to change, which are then not compared. True if any did."""
    found = [_value(new, point) for point in change.points]
    texts = ["" if each is None else each.text or "" for each in found]
    if all(says(text, change.old) for text in texts):
        return False
    comparison.attempted.add(change)
    if wrong := [text for text in texts if not says(text, change.new)]:
        comparison.fail(change, f"left {quote(wrong[0])} in the chart")
    for canon, values in (
        (comparison.old, [_value(old, p) for p in change.points]),
        (comparison.new, found),
    ):
        canon.instead.update({each: None for each in values if each is not None})
    return True


def _value(chart: Part, point: Point) -> Element | None:
    series = list(chart.root.iter(C.ser))[point.series :]
    return points(series[0], point.tag).get(point.idx) if series else None


def _compare_workbooks(
    comparison: Comparison, old: Part, new: Part, shape: Shape, made: list[ChartChange]
) -> None:
    """Soundness checks that a changed cell agrees with the chart."""
    before, after = _contents(old), _contents(new)
    if before is None or after is None:
        return
    changed = {change.cell: change for change in made}
    differing = [
        (place, was, now)
        for place in {**before, **after}
        if not says(was := before.get(place, ""), now := after.get(place, ""))
        and place not in changed
        and not any(says(was.replace(*rename), now) for rename in comparison.plan.renames)
    ]
    for (sheet, reference), was, now in differing:
        rule, verdict = (
            (rules.OBJECT_CHANGED, f"is {quote(now)}") if now else (rules.LOST, "is gone")
        )
        comparison.add(
            rule, f"the workbook's cell {sheet}!{reference} was {quote(was)} and {verdict}", shape
        )
    is_renamed = comparison.plan.renames and before != after
    if made or differing or is_renamed:
        # Any library writes the whole workbook again to change one cell.
        comparison.old.stand_ins.update(dict.fromkeys(old.related("package"), "its workbook"))
        comparison.new.stand_ins.update(dict.fromkeys(new.related("package"), "its workbook"))


def _contents(chart: Part) -> Contents | None:
    workbook = workbook_of(chart)
    try:
        return workbook.contents() if workbook else None
    except UnreadableFile:
        return None
