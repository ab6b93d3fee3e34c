"""Accepts and rejects tracked changes in the model."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import replace
from itertools import takewhile

from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.atoms import ADDING, REMOVING, Atom, Format, Revision, spans
from unscathed_scoring.word.tables import column_count, is_beside_a_table

Decision = Callable[[Revision], bool | None]
"""True accepts a revision, False rejects it, None leaves it pending."""


def leave_all(revision: Revision) -> None:
    return None


def resolve(
    atoms: list[Atom], decide: Decision, *, close_gaps: bool = True, keep_last_marks: bool = False
) -> list[Atom]:
    """The two switches are for what implementations disagree on.

    With `close_gaps`, a deleted cell's columns go to the cell before it. With `keep_last_marks`,
    an emptied paragraph stays if there is none after it to join.
    """
    if decide is leave_all:
        return atoms
    removed: set[Atom] = set()
    settled = [_settle(atom, decide, removed) for atom in atoms]
    if not removed:
        return settled
    contents = _contents_of_removed_rows_and_cells(settled, removed)
    marks = {atom for atom in removed - contents if atom.kind is kinds.PARAGRAPH}
    removed |= contents
    _remove_emptied_tables(settled, removed)
    _remove_codes_of_removed_fields(settled, removed)
    settled = _close_gaps_in_rows(settled, removed) if close_gaps else settled
    settled = _join_paragraphs(settled, removed, marks, keep_last_marks)
    return remove(settled, removed)


def remove(atoms: list[Atom], removed: set[Atom]) -> list[Atom]:
    """Anchors outlive what they were attached to, so that their loss can be seen."""
    stranded = _collapsed_ranges(atoms, removed) | _in_removed_paragraphs(atoms, removed) | removed
    finished_moves = {_range(a) for a in atoms if a.kind is kinds.ANCHOR and _is_settled_move(a)}
    kept = []
    for atom in atoms:
        if atom.kind is not kinds.ANCHOR:
            if atom not in removed:
                kept.append(atom)
        elif _range(atom) not in finished_moves:
            kept.append(replace(atom, stranded=True) if atom in stranded else atom)
    return kept


def resolve_format(format: Format, decide: Decision) -> Format:
    properties, pending = format.properties, []
    for change in format.changes:
        decision = decide(change.revision)
        result = change.accepted if decision else change.rejected
        if decision is None:
            pending.append(change)
        elif result is not None:
            # Attributes of the run or paragraph itself are no part of what a change records.
            properties = {**{k: v for k, v in properties.items() if k.startswith("@")}, **result}
    return Format(format.kind, properties, tuple(pending))


def _settle(atom: Atom, decide: Decision, removed: set[Atom]) -> Atom:
    changes = atom.pending_changes
    if not (changes or atom.revisions):
        return atom
    decided = {r: d for r in (*atom.revisions, *changes) if (d := decide(r)) is not None}
    if not decided:
        return atom
    result = replace(
        atom,
        revisions=tuple(each for each in atom.revisions if each not in decided),
        formats=tuple(resolve_format(each, decide) for each in atom.formats),
        settled=frozenset(each.kind if each in atom.revisions else "format" for each in decided),
    )
    if atom.kind is kinds.TABLE and any(each.kind == "tblGridChange" for each in decided):
        # Word's record of the old grid can be the union of both, which fits neither outcome.
        grid = atom.formats[1]._replace(changes=())
        result.alternatives = (replace(result, formats=(result.formats[0], grid)),)
    if any(r.kind in (REMOVING if decided[r] else ADDING) for r in atom.revisions if r in decided):
        removed.add(result)
    return result


def _contents_of_removed_rows_and_cells(atoms: list[Atom], removed: set[Atom]) -> set[Atom]:
    """They go with the row or cell, whether or not they are marked themselves."""
    blocks = [*spans(atoms, kinds.CELL), *spans(atoms, kinds.ROW)]
    return {a for first, last in blocks if atoms[first] in removed for a in atoms[first : last + 1]}


def _remove_emptied_tables(atoms: list[Atom], removed: set[Atom]) -> None:
    for opening in (kinds.ROW, kinds.TABLE):
        for first, last in spans(atoms, opening):
            inside = [atom for atom in atoms[first + 1 : last] if atom.kind is not kinds.ANCHOR]
            if inside and removed.issuperset(inside):
                removed.update((atoms[first], atoms[last]))


def _remove_codes_of_removed_fields(atoms: list[Atom], removed: set[Atom]) -> None:
    """Word leaves a switch that it added itself unmarked inside a deleted field."""
    for first, last in spans(atoms, kinds.FIELD):
        inside = atoms[first : last + 1]
        if removed.issuperset(a for a in inside if a.kind in (kinds.FIELD, kinds.FIELD_END)):
            removed.update(atom for atom in inside if atom.kind is kinds.FIELD_CODE)


def _close_gaps_in_rows(atoms: list[Atom], removed: set[Atom]) -> list[Atom]:
    result = list(atoms)
    survivors: list[int | None] = []
    for index, atom in enumerate(atoms):
        if atom.kind is kinds.ROW:
            survivors.append(None)
        elif atom.kind is kinds.ROW_END:
            survivors.pop()
        elif atom.kind is kinds.CELL and survivors:
            survivor = survivors[-1]
            if atom not in removed:
                survivors[-1] = index
            elif survivor is not None and "cellDel" in atom.settled:
                result[survivor] = _widened(result[survivor], atom)
    return result


def _widened(cell: Atom, by: Atom) -> Atom:
    spans = (str(each.formats[0].properties.get("gridSpan", "1")) for each in (cell, by))
    total = sum(column_count(span, 1) for span in spans)
    wider = cell.formats[0]._replace(
        properties={**cell.formats[0].properties, "gridSpan": str(total)}
    )
    return replace(cell, formats=(wider,))


def _join_paragraphs(
    atoms: list[Atom], removed: set[Atom], marks: set[Atom], keep_last: bool
) -> list[Atom]:
    """Content whose mark is removed joins the next paragraph; with none to join, the mark stays."""
    result = list(atoms)
    previous = kinds.CELL
    has_content = False
    leading: Atom | None = None
    loose: Atom | None = None
    for index, atom in enumerate([*atoms, None]):
        if atom is not None and (atom in removed or atom.kind is kinds.ANCHOR):
            if atom in marks:
                loose = atom
                if previous is kinds.UNCHANGED and is_beside_a_table(atom.node, following=False):
                    previous = kinds.TABLE_END
                leading = leading or (atom if has_content else None)
            continue
        kind = kinds.CELL_END if atom is None else atom.kind
        if kind not in kinds.BLOCK_KINDS:
            has_content, loose = True, None
            continue
        if atom is not None and kind is kinds.PARAGRAPH:
            if leading is not None:
                # Implementations disagree on whose formatting survives, so either is right.
                result[index] = replace(atom, alternatives=(*atom.alternatives, leading))
        elif loose is not None and (has_content or keep_last or _needs_paragraph(previous, kind)):
            removed.discard(loose)
        previous, has_content, leading, loose = kind, False, None, None
    return result


def _needs_paragraph(previous: kinds.Kind, following: kinds.Kind) -> bool:
    """A body, cell or note is never empty and never ends in a table."""
    ends = following in (kinds.CELL_END, kinds.SECTION, kinds.BLOCK_CONTROL_END)
    return ends and previous in (kinds.CELL, kinds.TABLE_END, kinds.BLOCK_CONTROL)


def _range(anchor: Atom) -> Hashable:
    return anchor.anchor.type, anchor.anchor.name


def _is_settled_move(anchor: Atom) -> bool:
    return bool(anchor.settled) and anchor.anchor.edge == "start"


def _in_removed_paragraphs(atoms: list[Atom], removed: set[Atom]) -> set[Atom]:
    """The edges of the bookmarks that lie inside a paragraph of which nothing is left."""
    found: set[Atom] = set()
    marks = [i for i, atom in enumerate(atoms) if atom.kind is kinds.PARAGRAPH and atom in removed]
    for mark in marks:
        before = (atoms[index] for index in reversed(range(mark)))
        line = list(takewhile(lambda atom: atom.kind not in kinds.BLOCK_KINDS, before))
        if removed.issuperset(atom for atom in line if atom.kind is not kinds.ANCHOR):
            edges = [a for a in line if a.kind is kinds.ANCHOR and a.anchor.type == "bookmark"]
            counts = Counter(map(_range, edges))
            found.update(edge for edge in edges if counts[_range(edge)] == 2)
    return found


def _collapsed_ranges(atoms: list[Atom], removed: set[Atom]) -> set[Atom]:
    """The edges of the ranges that covered something and now cover nothing."""
    collapsed: set[Atom] = set()
    opened: dict[Hashable, tuple[Atom, int, int]] = {}
    kept = gone = 0
    for atom in atoms:
        if atom.kind is not kinds.ANCHOR:
            gone += atom in removed
            kept += atom not in removed
        elif atom.anchor.edge == "start":
            opened[_range(atom)] = (atom, kept, gone)
        elif atom.anchor.edge == "end" and _range(atom) in opened:
            start, kept_before, gone_before = opened.pop(_range(atom))
            if kept == kept_before and gone > gone_before:
                collapsed.update((start, atom))
    return collapsed
