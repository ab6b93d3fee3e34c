"""Compares two versions of a chart."""

from unscathed_scoring.deck.charts import points
from unscathed_scoring.deck.shapes import Shape
from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.deck.comparison import Comparison, difference
from unscathed_scoring.fidelity.deck.parts import compare_related
from unscathed_scoring.fidelity.deck.plan import ChartChange, Point
from unscathed_scoring.fidelity.deck.workbooks import compare_workbooks, reads, says
from unscathed_scoring.findings import quote
from unscathed_scoring.opc.names import C
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element


def compare_charts(comparison: Comparison, old: Part, new: Part, shape: Shape) -> None:
    changes = comparison.plan.charts.get(old, [])
    made = [change for change in changes if _settle(comparison, change, old, new)]
    compare_workbooks(comparison, old, new, shape, made)
    if found := difference(comparison.old.node(old.root, old), comparison.new.node(new.root, new)):
        comparison.add(rules.OBJECT_CHANGED, found, shape)
    compare_related(comparison, old, new)


def _settle(comparison: Comparison, change: ChartChange, old: Part, new: Part) -> bool:
    """Judges the points that were to change, which are then not compared. True if any did."""
    found = [_value(new, point) for point in change.points]
    texts = ["" if each is None else each.text or "" for each in found]
    shows = says if change.points[0].tag == C.val else reads
    if all(shows(text, change.old) for text in texts):
        return False
    comparison.attempted.add(change)
    if wrong := [text for text in texts if not shows(text, change.new)]:
        comparison.fail(change, f"left {quote(wrong[0])} in the chart")
    before = (_value(old, each) for each in change.points)
    comparison.old.instead.update({each: None for each in before if each is not None})
    comparison.new.instead.update({each: None for each in found if each is not None})
    return True


def _value(chart: Part, point: Point) -> Element | None:
    series = list(chart.root.iter(C.ser))[point.series :]
    return points(series[0], point.tag).get(point.idx) if series else None
