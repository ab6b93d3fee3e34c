"""python-docx as most scripts use it: assign to `paragraph.text` and `cell.text`."""

import docx
from docx.document import Document
from docx.text.paragraph import Paragraph
from harness_kit import Change, Edit, Job, Report, make_edits, run
from harness_python_docx import cell_of, emphasise, paragraph_of, place_beside, plan_with_one_call
from harness_search import Replacement, find_replacement, find_span


def edit_document(job: Job) -> Report:
    document = docx.Document(job.input)
    return make_edits(job, lambda edit: _plan(document, edit, job.author), document.save)


def _plan(document: Document, edit: Edit, author: str) -> Change:
    match edit["op"]:
        case "replace":
            paragraph = paragraph_of(document, edit)
            replacement = find_replacement(edit, paragraph.text)
            return lambda: _replace(paragraph, replacement)
        case "set_cell":
            cell = cell_of(document, edit)
            return lambda: setattr(cell, "text", edit["text"])
        case "format":
            paragraph = paragraph_of(document, edit)
            span = find_span(edit, paragraph.text)
            return lambda: _format(paragraph, span, edit)
        case "insert_paragraph":
            model, add = place_beside(document, edit)
            return lambda: _fill(add(), model, edit["text"])
    return plan_with_one_call(document, edit, author)


def _replace(paragraph: Paragraph, replacement: Replacement) -> None:
    [paragraph.text] = replacement.within([paragraph.text])


def _format(paragraph: Paragraph, span: range, edit: Edit) -> None:
    """No call splits a run, so the paragraph is written again as three."""
    text = paragraph.text
    paragraph.text = text[: span.start]
    emphasise(paragraph.add_run(text[span.start : span.stop]), edit)
    paragraph.add_run(text[span.stop :])


def _fill(paragraph: Paragraph, model: Paragraph, text: str) -> None:
    paragraph.text = text
    paragraph.style = model.style


if __name__ == "__main__":
    run(edit_document)
