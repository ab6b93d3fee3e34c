"""python-docx as most scripts use it: assign to `paragraph.text` and `cell.text`."""

import docx
from docx.document import Document
from docx.text.paragraph import Paragraph
from harness_kit import Change, Edit, Job, Report, make_edits, run, unsupported
from harness_python_docx import cell_of, paragraph_of, place_beside
from harness_search import Replacement, find_replacement


def edit_document(job: Job) -> Report:
    document = docx.Document(job.input)
    return make_edits(job, lambda edit: _plan(document, edit), document.save)


def _plan(document: Document, edit: Edit) -> Change:
    match edit["op"]:
        case "replace":
            paragraph = paragraph_of(document, edit)
            replacement = find_replacement(edit, paragraph.text)
            return lambda: _replace(paragraph, replacement)
        case "set_cell":
            cell = cell_of(document, edit)
            return lambda: setattr(cell, "text", edit["text"])
        case "insert_paragraph":
            neighbour, add = place_beside(document, edit)
            return lambda: _fill(add(), neighbour, edit["text"])
    raise unsupported(edit)


def _replace(paragraph: Paragraph, replacement: Replacement) -> None:
    [paragraph.text] = replacement.within([paragraph.text])


def _fill(paragraph: Paragraph, neighbour: Paragraph, text: str) -> None:
    paragraph.text = text
    paragraph.style = neighbour.style


if __name__ == "__main__":
    run(edit_document)
