"""The Markdown round trip. The edit is made in the parsed Markdown, so that it is never a slip
in escaping or in lining up a table that spoils the file."""

import json
from functools import partial

import blocks
import grids
import inlines
import pypandoc
import tree
from harness_kit import (
    Cannot,
    Change,
    Edit,
    Job,
    Report,
    make_edits,
    nth,
    run,
    stacking,
    unsupported,
)
from harness_reading import find_changes, find_words
from harness_search import find_cell, find_paragraph
from tree import Node, Trail

# Without these, pandoc would curl quotes, bookmark every heading and caption every picture.
DOCX = "docx+styles-auto_identifiers"
MARKDOWN = "markdown-smart-auto_identifiers-implicit_figures"
TO_MARKDOWN = ["--standalone", "--wrap=none", "--extract-media=media"]
# Otherwise each call first starts pandoc twice, to list its formats.
UNCHECKED = {"verify_format": False}


def edit_document(job: Job) -> Report:
    reading = [*TO_MARKDOWN, f"--track-changes={_treatment_of_changes(job)}"]
    markdown = pypandoc.convert_file(job.input, MARKDOWN, DOCX, reading, **UNCHECKED)
    document = json.loads(pypandoc.convert_text(markdown, "json", MARKDOWN, **UNCHECKED))

    def save(output: str) -> None:
        options = [f"--reference-doc={job.input}", f"--output={output}"]
        pypandoc.convert_text(json.dumps(document), "docx", "json", options, **UNCHECKED)

    def plan(edit: Edit) -> Change:
        is_done_by_reading = edit["op"] == _treatment_of_changes(job)
        return (lambda: None) if is_done_by_reading else _plan(document, edit, job)

    return make_edits(stacking(job), plan, save)


def _treatment_of_changes(job: Job) -> str:
    """Pandoc can accept or reject pending changes as it reads, but only all of them."""
    match [edit for edit in job.edits if edit["op"] in ("accept", "reject")]:
        case [{"op": str(decision), "author": None, "text": None, "paragraph": None}]:
            return decision
    return "all"


def _plan(document: Node, edit: Edit, job: Job) -> Change:
    tracker = job.author if job.tracking == "required" else None
    match edit["op"]:
        case "set_cell" if not edit["paragraph"]:
            cell = find_cell(edit, tree.tables(document), tree.text_of)
            new = inlines.replacing([], edit["text"], tracker)
            return lambda: cell.append({"t": "Plain", "c": new})
        case "replace" | "set_cell":
            node = _find(document, edit)[-1]
            return partial(inlines.replace, node, find_changes(edit, tree.text_of(node)), tracker)
        case "comment" | "format":
            node = _find(document, edit)[-1]
            start, words = find_words(edit, tree.text_of(node))
            if edit["op"] == "format":
                return partial(inlines.emphasise, node, start, words, edit)
            return partial(inlines.comment, document, node, start, words, edit["text"], job.author)
        case "insert_row" | "delete_row" | "insert_column" | "delete_column":
            return grids.plan(document, edit)
        case "accept" | "reject":
            raise Cannot(f"pandoc can only {edit['op']} every change at once")
    return _plan_blocks(document, edit)


def _plan_blocks(document: Node, edit: Edit) -> Change:
    match edit["op"]:
        case "insert_paragraph" if not edit.get("like"):
            new = [inlines.text(edit["text"])]
            return partial(blocks.insert, _find(document, edit), new, edit["position"] == "after")
        case "delete_paragraph":
            return partial(blocks.delete, _find(document, edit))
        case "split_paragraph":
            trail = _find(document, edit)
            opening = {**edit, "find": edit["paragraph"][edit["start"]]}
            return partial(blocks.split, trail, find_words(opening, tree.text_of(trail[-1]))[0])
        case "join_paragraphs":
            first, second = _run_from(document, edit, 2)
            return partial(blocks.join, first, second, edit["with"])
        case "move_paragraphs":
            moved, target = _run_from(document, edit, edit["count"]), _find(document, edit["to"])
            return partial(blocks.move, moved, target, edit["position"] == "after")
        case "set_style":
            return partial(blocks.restyle, _find(document, edit), edit["style"])
    raise unsupported(edit)


def _run_from(document: Node, edit: Edit, count: int) -> list[Trail]:
    first = _find(document, edit)[-1]
    trails = list(tree.paragraphs(document, in_notes=edit["story"].endswith("note")))
    start = tree.place([trail[-1] for trail in trails], first)
    return [nth(trails, start + number, "paragraph") for number in range(count)]


def _find(document: Node, edit: Edit) -> Trail:
    if edit["story"] not in ("body", "textbox", "footnote", "endnote"):
        raise Cannot(f"a {edit['story']} is not a paragraph of the Markdown")
    paragraphs = tree.paragraphs(document, in_notes=edit["story"].endswith("note"))
    return find_paragraph(edit, paragraphs, lambda trail: tree.text_of(trail[-1]))


if __name__ == "__main__":
    run(edit_document)
