"""python-docx used with care: only the runs that hold changed words are assigned to."""

from contextlib import suppress

import docx
from docx.document import Document
from docx.table import Table
from docx.text.paragraph import Paragraph
from docx.text.run import Run
from harness_kit import Cannot, Change, Edit, Job, Report, make_edits, run
from harness_python_docx import (
    cell_of,
    emphasise,
    paragraph_of,
    place_beside,
    plan_with_one_call,
    runs_of,
    runs_under,
)
from harness_search import Replacement, find_paragraph, find_replacement

PARAGRAPH_FORMAT = (
    *("alignment", "left_indent", "right_indent", "first_line_indent"),
    *("space_before", "space_after", "line_spacing", "line_spacing_rule"),
    *("keep_together", "keep_with_next", "page_break_before", "widow_control"),
)
FONT = (
    *("name", "size", "bold", "italic", "cs_bold", "cs_italic", "underline", "highlight_color"),
    *("all_caps", "small_caps", "strike", "subscript", "superscript", "rtl", "no_proof"),
)


def edit_document(job: Job) -> Report:
    document = docx.Document(job.input)
    return make_edits(job, lambda edit: _plan(document, edit, job.author), document.save)


def _plan(document: Document, edit: Edit, author: str) -> Change:
    match edit["op"]:
        case "replace":
            return _plan_replacement(paragraph_of(document, edit), edit)
        case "set_cell":
            held = cell_of(document, edit).paragraphs
            paragraph = find_paragraph({**edit, "occurrence": 0}, held, lambda each: each.text)
            if not edit["paragraph"]:
                return lambda: paragraph.add_run(edit["text"])
            return _plan_replacement(paragraph, edit)
        case "format":
            return _plan_format(paragraph_of(document, edit), edit)
        case "insert_paragraph":
            like, add = place_beside(document, edit)
            return lambda: _fill(add(), like, edit["text"])
        case "insert_row" | "insert_column":
            return _plan_cells(document, edit, author)
    return plan_with_one_call(document, edit, author)


def _plan_cells(document: Document, edit: Edit, author: str) -> Change:
    """The last row or column is added empty, and its text is made like that of the one before."""
    add = plan_with_one_call(document, {**edit, "cells": []}, author)
    tables = document.element.xpath("//w:tbl[not(ancestor::w:txbxContent)]")
    table = Table(tables[edit["table"]], document)

    def change() -> None:
        add()
        *_, old, new = table.rows if edit["op"] == "insert_row" else table.columns
        for model, cell, text in zip(old.cells, new.cells, edit["cells"], strict=False):
            _fill(cell.paragraphs[0], model.paragraphs[0], text)

    return change


def _plan_replacement(paragraph: Paragraph, edit: Edit) -> Change:
    runs = runs_of(paragraph)
    replacement = find_replacement(edit, "".join(each.text for each in runs))
    return lambda: _replace(runs, replacement)


def _plan_format(paragraph: Paragraph, edit: Edit) -> Change:
    runs = runs_under(paragraph, edit)
    if any(rest for _, rest in runs):
        raise Cannot("python-docx cannot split a run")

    def change() -> None:
        for each, _ in runs:
            emphasise(each, edit)

    return change


def _replace(runs: list[Run], replacement: Replacement) -> None:
    for each, text in zip(runs, replacement.within([each.text for each in runs]), strict=True):
        if each.text != text:
            each.text = text


def _fill(paragraph: Paragraph, like: Paragraph, text: str) -> None:
    paragraph.style = like.style
    _copy(PARAGRAPH_FORMAT, like.paragraph_format, paragraph.paragraph_format)
    for stop in like.paragraph_format.tab_stops:
        paragraph.paragraph_format.tab_stops.add_tab_stop(
            stop.position, stop.alignment, stop.leader
        )
    model = max(runs_of(like), key=lambda each: len(each.text), default=None)
    new = paragraph.add_run(text, model.style if model else None)
    if model:
        _copy(FONT, model.font, new.font)
        _copy(("rgb", "theme_color"), model.font.color, new.font.color)


def _copy(properties: tuple[str, ...], source: object, target: object) -> None:
    for name in properties:
        # python-docx raises on reading a value that it has no name for, such as `jc="start"`.
        with suppress(ValueError):
            if (value := getattr(source, name)) != getattr(target, name):
                setattr(target, name, value)


if __name__ == "__main__":
    run(edit_document)
