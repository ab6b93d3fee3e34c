"""A chart draws a cached copy of the data in its embedded workbook."""

import math
from collections.abc import Iterator

from unscathed_scoring.errors import UnreadableFile
from unscathed_scoring.findings import DefectClass, Effect, Severity, quote, rule
from unscathed_scoring.opc.archive import MAX_XML_BYTES
from unscathed_scoring.opc.package import Package, Part
from unscathed_scoring.opc.xml import Element, whole_number
from unscathed_scoring.soundness.fault import Fault
from unscathed_scoring.soundness.package.opening import NOT_CHECKED
from unscathed_scoring.soundness.package.workbooks import Workbook
from unscathed_scoring.soundness.scope import Scope

STALE_CACHE = rule(
    "CPY003",
    Severity.ERROR,
    DefectClass.COPIES_DISAGREE,
    Effect.DAMAGED,
    "A chart differs from its embedded workbook, so it changes as soon as someone edits it.",
)

_C = "{http://schemas.openxmlformats.org/drawingml/2006/chart}"


def chart_caches(scope: Scope) -> Iterator[Fault]:
    charts = [part for part, role in scope.roles.items() if role == "chart"]
    for chart in charts:
        for embedded in chart.related("package") if scope.changed(chart, "package") else ():
            try:
                # The workbooks share one allowance, so that many of them cannot multiply the limit.
                workbook = Workbook(Package(embedded.data, MAX_XML_BYTES // 4 // len(charts)))
                yield from _disagreements(chart, workbook)
            except UnreadableFile as error:
                message = f"a chart could not be compared with its workbook: {error}"
                yield Fault(NOT_CHECKED, message, embedded)


def _disagreements(chart: Part, workbook: Workbook) -> Iterator[Fault]:
    for reference in chart.root.iter(f"{_C}numRef", f"{_C}strRef"):
        formula = reference.findtext(f"{_C}f", "")
        for point in reference.iter(f"{_C}pt"):
            shown, stored = point.findtext(f"{_C}v", ""), _cell(workbook, formula, point)
            if stored is not None and not _agree(shown, stored, reference.tag == f"{_C}strRef"):
                message = (
                    f"a chart shows {quote(shown)} where its workbook has {quote(stored)} "
                    f"(in {formula})"
                )
                yield Fault(STALE_CACHE, message, chart, point, (formula, shown, stored))


def _cell(workbook: Workbook, formula: str, point: Element) -> str | None:
    index = whole_number(point.get("idx"), -1)
    return None if index < 0 else workbook.value(formula, index)


def _agree(shown: str, stored: str, is_label: bool) -> bool:
    shown_number, stored_number = _number(shown), _number(stored)
    if stored_number is None:
        # A cell that holds no number is drawn as zero.
        return shown.split() == stored.split() or (not is_label and not shown_number)
    # A label shows a number or date as it is formatted, which only Excel can work out.
    if is_label or shown_number is None:
        return is_label
    return math.isclose(shown_number, stored_number, rel_tol=1e-9)


def _number(text: str) -> float | None:
    try:
        return float(text)
    except ValueError:
        return None
