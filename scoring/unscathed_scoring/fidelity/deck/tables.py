"""Compares the rows and cells of a table."""

from functools import cached_property
from typing import NamedTuple

from unscathed_scoring.deck import defaults
from unscathed_scoring.deck.canonical import Canon
from unscathed_scoring.deck.inheritance import Inheritance
from unscathed_scoring.deck.looks import Looks
from unscathed_scoring.deck.shapes import Cell, Shape
from unscathed_scoring.drawing.values import is_set, length
from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.deck import sketches
from unscathed_scoring.fidelity.deck.comparison import Comparison, as_they_were, difference, line_up
from unscathed_scoring.fidelity.deck.growth import has_collapsed, is_fair_row
from unscathed_scoring.fidelity.deck.keeping import check_keeping, is_bold
from unscathed_scoring.fidelity.deck.lineup import Sketch
from unscathed_scoring.fidelity.deck.paragraphs import Body, has_text_body
from unscathed_scoring.fidelity.deck.plan import Arrival, NewRow, Plan
from unscathed_scoring.fidelity.deck.wording import is_same_wording
from unscathed_scoring.findings import quote
from unscathed_scoring.opc.canonical import Node
from unscathed_scoring.opc.names import A
from unscathed_scoring.opc.xml import Element


def rows_of(shape: Shape) -> dict[Element, list[Cell]]:
    elements = () if shape.table is None else shape.table.iterchildren(A.tr)
    return dict(zip(elements, shape.rows, strict=True))


class Table:
    def __init__(self, comparison: Comparison, old: Shape, new: Shape) -> None:
        self._comparison, self._old, self._new = comparison, old, new
        self._before, self._after = rows_of(old), rows_of(new)
        self._partners: dict[Element, Element] = {}

    def compare(self) -> None:
        comparison = self._comparison
        slots = list(comparison.plan.slots(self._before))
        lineup = line_up(comparison, slots, list(self._after), self._sketch, self._sketch_actual)
        self._partners = dict(lineup.kept)
        for old, new in lineup.kept:
            self._row(old, new)
        for request, new in lineup.arrived:
            assert isinstance(request, NewRow)
            self._arrival(request, new)
        for request in lineup.misplaced:
            comparison.fail(request, "is somewhere else")
        for old in lineup.lost:
            comparison.add(rules.LOST, f"the row {_words(self._before[old])} is gone", self._new)
        for new in lineup.added:
            comparison.add(
                rules.ADDED, f"the row {_words(self._after[new])} is new", self._new, new
            )
        for old in lineup.moved:
            message = f"the row {_words(self._before[old])} was moved"
            comparison.add(rules.TABLE_CHANGED, message, self._new)

    @cached_property
    def _is_respaced(self) -> bool:
        """As rows come or go, the others may share out the difference: all of it, or part alike."""
        old, new = (sum(length(r.get("h")) for r in each) for each in (self._before, self._after))
        more = len(self._after) - len(self._before)
        heights = [(length(a.get("h")), length(b.get("h"))) for a, b in self._partners.items()]
        shares = [now / was for was, now in heights[1:] if was] or [1]
        is_alike = max(shares) - min(shares) <= 0.02 and (1 - shares[0]) * more > 0
        return bool(more) and (abs(old - new) <= old / 100 or (is_alike and (new - old) * more > 0))

    @cached_property
    def _freed(self) -> int:
        """The height that there is to share out."""
        gone = (each for each in self._before if each in self._comparison.plan.deletions)
        rows = list(gone) or list(self._before)[len(self._after) :]
        return sum(length(each.get("h")) for each in rows) if self._is_respaced else 0

    @cached_property
    def _bands(self) -> list[list[Node | None]]:
        """The cells of the first two rows of the body, if the others repeat them by turns."""
        rows = [[_frame(self._comparison.old, c) for c in row] for row in self._old.rows[1:]]
        # The last may be a total, once there are enough to show the pattern.
        rows = rows[: max(4, len(rows) - 1)]
        return rows[:2] if len(rows) >= 4 and rows[2:] == rows[:-2] else []

    def _is_rebanded(self, old: Cell, new: Cell) -> bool:
        """Where stripes are painted by hand, a row that has shifted may take the other one."""
        comparison = self._comparison
        return bool(old.row and self._bands) and all(
            [_frame(canon, cell)] == self._bands[(cell.row - 1) % 2][cell.column :][:1]
            for canon, cell in ((comparison.old, old), (comparison.new, new))
        )

    def _is_painted_alike(self, old: Cell, new: Cell) -> bool:
        """A cell may spell out its style's fill: the one that it had, or that of its new row."""
        before, after = _paint(self._comparison.old, old), _paint(self._comparison.new, new)
        fills = [before.own] if before.own else [before.styled, after.styled]
        return before.rest == after.rest and (after.own or after.styled) in fills

    def _sketch(self, item: Element | Arrival) -> Sketch:
        if isinstance(item, Arrival):
            assert isinstance(item, NewRow)
            return sketches.of_texts(item.cells)
        return _sketch(self._before[item], self._comparison.plan)

    def _sketch_actual(self, row: Element) -> Sketch:
        return _sketch(self._after[row], Plan())

    def _row(self, old: Element, new: Element) -> None:
        comparison, before, after = self._comparison, self._before[old], self._after[new]
        deletion = comparison.plan.deletions.get(old)
        if deletion and not any(cell.text for cell in after):
            comparison.fail(deletion, "left an empty row")
            return
        is_asked = any(cell.element in comparison.plan.edited for cell in before)
        is_edited = is_asked or [c.text for c in before] != [c.text for c in after]
        may_change = self._is_respaced or (is_edited and not has_collapsed(old, new))
        is_free = may_change and is_fair_row(self._new, new, length(old.get("h")) + self._freed)
        nodes = (
            _row_node(comparison.old, old, self._old, is_free),
            _row_node(comparison.new, new, self._new, is_free),
        )
        if found := difference(*nodes):
            message = f"the row {_words(before)} changed: {found}"
            comparison.add(rules.TABLE_CHANGED, message, self._new, new)
        self._cells(before, after)

    def _cells(self, before: list[Cell], after: list[Cell]) -> None:
        comparison, pairs = self._comparison, list(zip(before, after, strict=False))
        if len(before) != len(after):
            lineup = line_up(comparison, as_they_were(before), after, _sketch_cell, _sketch_cell)
            pairs = lineup.kept
            for cell in lineup.lost:
                comparison.add(rules.LOST, f"the cell {quote(cell.text)} is gone", self._new)
            for cell in lineup.added:
                comparison.add(
                    rules.ADDED, f"the cell {quote(cell.text)} is new", self._new, cell.element
                )
        for old, new in pairs:
            has_text = has_text_body(comparison, old, new)
            found = difference(_frame(comparison.old, old), _frame(comparison.new, new))
            if found and not (self._is_rebanded(old, new) or self._is_painted_alike(old, new)):
                message = f"the cell {quote(old.text)} in row {new.row + 1} changed: {found}"
                comparison.add(rules.TABLE_CHANGED, message, self._new, new.element)
            if has_text:
                Body(comparison, old, new).compare()

    def _arrival(self, request: NewRow, new: Element) -> None:
        comparison, cells = self._comparison, self._after[new]
        texts = [cell.text for cell in cells]
        if not is_same_wording("\n".join(texts), "\n".join(map(str.strip, request.cells))):
            comparison.fail(request, f"says {_words(cells)}")
            return
        if not is_fair_row(self._new, new, max(length(each.get("h")) for each in self._before)):
            comparison.fail(request, "is far taller than its text needs", rules.OUT_OF_KEEPING)
        rows = self._models(request)
        for cell in cells:
            if models := [row[cell.column] for row in rows if cell.column < len(row)]:
                self._new_cell(request, cell, models)

    def _new_cell(self, request: NewRow, cell: Cell, models: list[Cell]) -> None:
        comparison, own = self._comparison, _frame(self._comparison.new, cell)
        frames = [_unmerged(_frame(comparison.old, each)) for each in models]
        if own not in frames and not any(self._is_painted_alike(each, cell) for each in models):
            problem = f"in column {cell.column + 1}: {difference(frames[0], own)}"
            comparison.fail(request, f"is out of keeping {problem}", rules.OUT_OF_KEEPING)
        elif len(cell.paragraphs) > max(1, *(len(each.paragraphs) for each in models)):
            problem = f"has {len(cell.paragraphs)} paragraphs in column {cell.column + 1}"
            comparison.fail(request, problem, rules.OUT_OF_KEEPING)
        elif cell.text:
            before = Looks(models[0], comparison.old, self._old.part)
            after = Looks(models[0], comparison.new, self._new.part)
            like = [(before, each) for model in models for each in model.paragraphs]
            for paragraph in (each for each in cell.paragraphs if each.text):
                check_keeping(comparison, request, like or [(before, None)], after, paragraph)

    def _models(self, request: NewRow) -> list[list[Cell]]:
        """The neighbour and, for the sake of bands, those near it. A heading only if alone."""
        rows, at = self._old.rows, request.neighbour
        first = max(1, at - 1 - (request.position == "before"))
        near = rows[first : at + 2 + (request.position == "after")]
        bold = [row for row in near if is_bold(self._comparison.old, row)]
        if bold == [rows[-1]] != near:
            # That is a total.
            near = near[:-1]
        is_heading = at == 0 and request.position == "after" and near and self._has_heading()
        return near if is_heading else [rows[at], *near]

    def _has_heading(self) -> bool:
        return any(is_set(e.get("firstRow")) for e in self._old.element.iter(A.tblPr))


def _sketch(cells: list[Cell], plan: Plan) -> Sketch:
    return sketches.of_paragraphs([each for cell in cells for each in cell.paragraphs], plan)


def _sketch_cell(cell: Cell | Arrival) -> Sketch:
    assert isinstance(cell, Cell)
    return _sketch([cell], Plan())


def _words(cells: list[Cell]) -> str:
    return quote(" | ".join(cell.text for cell in cells))


def _row_node(canon: Canon, row: Element, shape: Shape, is_free: bool) -> Node | None:
    """Without its height, if that is free to change."""
    node = canon.node(row, shape.part, set(row.iterchildren(A.tc)))
    if node and is_free:
        return node._replace(attributes=tuple(each for each in node.attributes if each[0] != "h"))
    return node


def _unmerged(cell: Node | None) -> Node | None:
    return cell and cell._replace(attributes=())


class _Paint(NamedTuple):
    own: Node | None
    styled: Node | None
    rest: Node | None


def _paint(canon: Canon, cell: Cell) -> _Paint:
    part = cell.shape.part
    own = cell.element.find(f"{A.tcPr}/{A.solidFill}")
    styled = Inheritance.of(part).cell_fill(cell.element)
    return _Paint(canon.node(own, part), canon.node(styled, part), _frame(canon, cell, own))


def _frame(canon: Canon, cell: Cell, without: Element | None = None) -> Node | None:
    settings = cell.element.find(f"{A.txBody}/{A.bodyPr}")
    if settings is not None and (node := canon.node(settings, cell.shape.part)):
        # Unlike a placeholder's, these inherit nothing.
        own = tuple(each for each in node.attributes if defaults.BODY.get(each[0]) != each[1])
        canon.instead[settings] = node._replace(attributes=own)
    skipped = {without, *(each.element for each in cell.paragraphs)}
    return canon.node(cell.element, cell.shape.part, skipped)
