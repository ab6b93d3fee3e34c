"""Edits to words: replace, format, comment, and set a cell."""

import dataclasses
from collections.abc import Iterator

from unscathed_scoring.fidelity.expected.marks import as_typed_at
from unscathed_scoring.fidelity.sites import Action, Site, Wish
from unscathed_scoring.findings import quote
from unscathed_scoring.grading import edits
from unscathed_scoring.grading.locate.finder import Finder, Found, Miss, only
from unscathed_scoring.grading.locate.paragraphs import main_runs
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word import tables
from unscathed_scoring.word.atoms import Atom
from unscathed_scoring.word.scripts import COMPLEX_SCRIPT
from unscathed_scoring.word.text import Paragraph


def replacement(paragraph: Paragraph, start: int, old: str, new: str) -> Site:
    description = f"the change from {quote(old) if old else 'an empty cell'} to {quote(new)}"
    return Site(Action.REPLACE, paragraph.story, paragraph.element, description, old, new, start)


def replace(finder: Finder, edit: edits.Replace) -> Found:
    places = finder.occurrences(edit.find, edit.paragraph, edit.story, edit.all)
    return Found(
        [{"at": p, "start": start, "find": edit.find, "with": edit.with_} for p, start in places],
        [replacement(p, start, edit.find, edit.with_) for p, start in places],
    )


def format_text(finder: Finder, edit: edits.FormatText) -> Found:
    places = finder.occurrences(edit.find, edit.paragraph, edit.story, edit.all)
    switches = {"bold": edit.bold, "italic": edit.italic, "underline": edit.underline}
    asked = " and ".join(
        ("" if on else "not ") + name for name, on in switches.items() if on is not None
    )
    description, wish = f"making {quote(edit.find)} {asked}", _wish(edit)
    return Found(
        [{"at": p, "start": start, "find": edit.find, **switches} for p, start in places],
        [
            Site(Action.WATCH, p.story, p.element, description, edit.find, start=start, wish=wish)
            for p, start in places
        ],
    )


def _wish(edit: edits.FormatText) -> Wish:
    """Word has separate switches for scripts such as Arabic. A character style will do too."""
    scripts = {"Cs" if COMPLEX_SCRIPT.match(c) else "" for c in edit.find if c.isalpha()} or {""}
    toggles = {key: on for key, on in (("b", edit.bold), ("i", edit.italic)) if on is not None}
    wanted = {
        key + script: str(int(on)) for key, on in toggles.items() for script in sorted(scripts)
    }
    if edit.underline is not None:
        wanted["u"] = "single" if edit.underline else "none"
    return Wish("run", wanted, ("style", *toggles, *(f"{key}Cs" for key in toggles)))


def add_comment(finder: Finder, edit: edits.AddComment) -> Found:
    [(paragraph, start)] = finder.occurrences(edit.find, edit.paragraph, edit.story)
    description = f"the comment {quote(edit.text)} on {quote(edit.find)}"
    return Found(
        [{"at": paragraph, "start": start, "find": edit.find, "text": edit.text}],
        [
            Site(
                Action.WATCH,
                paragraph.story,
                paragraph.element,
                description,
                edit.find,
                start=start,
            )
        ],
    )


def set_cell(finder: Finder, edit: edits.SetCell) -> Found:
    place = f"the row {quote(edit.row)} and the column {quote(edit.column)}"
    cell = only(finder.cells_at(edit.row, edit.column), f"cells are where {place} meet")
    inside = finder.paragraphs_in(cell)
    if len(inside) != 1:
        raise Miss(f"the cell at {place} has {len(inside)} paragraphs; use `replace`")
    if inside[0].text == edit.text:
        raise Miss(f"the cell at {place} already says {quote(edit.text)}")
    row = tables.row_of(cell)
    entry = {
        "at": inside[0],
        "table": tables.table_of(cell),
        "row": tables.row_number(row),
        "column": list(tables.members(row, W.tc)).index(cell),
        "row_label": edit.row,
        "column_label": edit.column,
        "text": edit.text,
    }
    site = replacement(inside[0], 0, inside[0].text, edit.text)
    if not site.old:
        looks = as_typed_at(inside[0].mark), *_text_above_and_below(finder, cell)
        site = dataclasses.replace(site, content=looks)
    return Found([entry], [site])


def _text_above_and_below(finder: Finder, cell: Element) -> Iterator[Atom]:
    row, headings = tables.row_of(cell), tables.headings_of(cell)
    for following in (False, True):
        neighbour = tables.adjacent_row(row, following=following)
        other = tables.cell_at(neighbour, tables.grid_columns(row)[cell])
        if other is not None and other not in headings:
            for paragraph in finder.paragraphs_in(other)[:1]:
                yield from main_runs(paragraph) if paragraph.text else ()
