"""Compares the workbook behind a chart, cell by cell."""

import math
from collections.abc import Iterator
from itertools import chain

from unscathed_scoring.deck.charts import Place, cells_drawn, workbook_of
from unscathed_scoring.deck.renames import Renames
from unscathed_scoring.deck.shapes import Shape
from unscathed_scoring.errors import UnreadableFile
from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.deck.comparison import Comparison
from unscathed_scoring.fidelity.deck.plan import ChartChange
from unscathed_scoring.fidelity.deck.wording import is_same_wording
from unscathed_scoring.findings import quote
from unscathed_scoring.opc.names import C
from unscathed_scoring.opc.package import Part
from unscathed_scoring.soundness.package.workbooks import Workbook


def says(text: str, value: str) -> bool:
    try:
        return reads(text, value) or math.isclose(float(text), float(value), rel_tol=1e-12)
    except ValueError:
        return False


def reads(text: str, label: str) -> bool:
    """As labels, 1.1 and 1.10 differ."""
    return is_same_wording(text.strip(), label.strip())


def compare_workbooks(
    comparison: Comparison, old: Part, new: Part, shape: Shape, made: list[ChartChange]
) -> None:
    """One that cannot be read is left to be compared as a part."""
    books = workbook_of(old), workbook_of(new)
    if not (books[0] and books[1]):
        return
    try:
        before, after = books[0].contents(), books[1].contents()
    except UnreadableFile:
        return
    moves = dict(_moves(comparison, (old, books[0]), (new, books[1]))) if made else {}
    sheets = {place[0]: to[0] for place, to in moves.items()}
    homes = {p: moves.get(p, (sheets.get(p[0], p[0]), p[1])) for p in before}
    taken = set(moves.values())
    for place in [each for each in before if each not in moves and homes[each] in taken]:
        # The data was laid out over it.
        _compare_cell(comparison, shape, place, before.pop(place), "")
    before = {homes[place]: text for place, text in before.items()}
    changed = {moves.get(each.cell, each.cell): each for each in made if each.cell}
    for place, change in changed.items():
        if not says(now := after.get(place, ""), change.new):
            comparison.fail(change, f"left {quote(now)} in the workbook")
    for place in (each for each in {**before, **after} if each not in changed):
        _compare_cell(comparison, shape, place, before.get(place, ""), after.get(place, ""))
    if made or before != after:
        typed = {homes.get(each) for each in books[0].numbers()} - books[1].numbers()
        # Once its data is next opened, a chart draws a text as zero.
        for place in (each for each in _plotted(new, books[1]) if each in typed and each in after):
            problem = f"the workbook's cell {'!'.join(place)} holds text in place of a number"
            if place in changed:
                comparison.fail(changed[place], f"is not whole: {problem}")
            else:
                comparison.add(rules.OBJECT_CHANGED, problem, shape)
        # Any library writes the whole workbook again to change one cell.
        comparison.old.stand_ins.update(dict.fromkeys(old.related("package"), "its workbook"))
        comparison.new.stand_ins.update(dict.fromkeys(new.related("package"), "its workbook"))


def _plotted(chart: Part, workbook: Workbook) -> Iterator[Place]:
    for formula in chart.root.iterfind(f".//{C.val}//{C.f}"):
        yield from cells_drawn(workbook, formula).values()


def _moves(
    comparison: Comparison, old: tuple[Part, Workbook], new: tuple[Part, Workbook]
) -> Iterator[tuple[Place, Place]]:
    """A library may lay the data out afresh, so formulas are compared by what their cells hold."""
    for was, now in zip(old[0].root.iter(C.f), new[0].root.iter(C.f), strict=False):
        before, after = cells_drawn(old[1], was), cells_drawn(new[1], now)
        if before and before.keys() == after.keys():
            comparison.old.instead[was] = comparison.new.instead[now] = None
            yield from ((before[index], after[index]) for index in before)


def _compare_cell(comparison: Comparison, shape: Shape, place: Place, was: str, now: str) -> None:
    partly = (Renames([each]).made(was) for each in comparison.plan.renames)
    wordings = chain([was, comparison.old.renames.made(was)], partly)
    if not any(says(each, now) for each in wordings):
        rule, verdict = (rules.OBJECT_CHANGED, quote(now)) if now else (rules.LOST, "gone")
        cell = f"the workbook's cell {'!'.join(place)}"
        comparison.add(rule, f"{cell} was {quote(was) if was else 'empty'} and is {verdict}", shape)
