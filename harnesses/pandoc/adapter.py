"""The Markdown round trip. The edit is made in the parsed Markdown, so that it is never a slip
in escaping or in lining up a table that spoils the file."""

import json

import pypandoc
import tree
from harness_kit import Cannot, Change, Edit, Job, Report, make_edits, run, stacking, unsupported
from harness_search import Replacement, find_cell, find_paragraph, find_replacement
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
        return (lambda: None) if is_done_by_reading else _plan(document, edit)

    return make_edits(stacking(job), plan, save)


def _treatment_of_changes(job: Job) -> str:
    """Pandoc can accept or reject pending changes as it reads, but only all of them."""
    match [edit for edit in job.edits if edit["op"] in ("accept", "reject")]:
        case [{"op": str(decision), "author": None, "text": None, "paragraph": None}]:
            return decision
    return "all"


def _plan(document: Node, edit: Edit) -> Change:
    match edit["op"]:
        case "set_cell" if not edit["paragraph"]:
            blocks = find_cell(edit, tree.tables(document), tree.text_of)
            return lambda: blocks.append({"t": "Plain", "c": [{"t": "Str", "c": edit["text"]}]})
        case "replace" | "set_cell":
            node = _find(document, edit)[-1]
            replacement = find_replacement(edit, tree.text_of(node))
            return lambda: _replace(node, replacement)
        case "insert_paragraph" if not edit.get("like"):
            trail = _find(document, edit)
            return lambda: _insert(trail, edit["text"], after=edit["position"] == "after")
        case "delete_paragraph":
            trail = _find(document, edit)
            return lambda: _delete(trail)
    raise unsupported(edit)


def _find(document: Node, edit: Edit) -> Trail:
    if edit["story"] not in ("body", "textbox", "footnote", "endnote"):
        raise Cannot(f"a {edit['story']} is not a paragraph of the Markdown")
    paragraphs = tree.paragraphs(document, in_notes=edit["story"].endswith("note"))
    return find_paragraph(edit, paragraphs, lambda trail: tree.text_of(trail[-1]))


def _replace(node: Node, replacement: Replacement) -> None:
    words = tree.words(node)
    old = [tree.text_of(word) for word in words]
    for word, before, after in zip(words, old, replacement.within(old), strict=True):
        if after != before:
            word.update(t="Str", c=after)


def _insert(trail: Trail, text: str, after: bool) -> None:
    *_, siblings, node = _in_flow(trail)
    content = [{"t": "Str", "c": text}]
    is_heading = node["t"] == "Header"
    new = {"t": node["t"], "c": [node["c"][0], ["", [], []], content] if is_heading else content}
    if not (listed := tree.list_item(trail)):
        siblings.insert(tree.place(siblings, node) + after, new)
        return
    items, item = listed
    opening = new if item[0] is node else {"t": "Div", "c": [item[0]["c"][0], [new]]}
    new_item = [opening, *item[1:]] if after else [opening]
    items.insert(tree.place(items, item) + after, new_item)
    if after:
        del item[1:]


def _delete(trail: Trail) -> None:
    *_, siblings, node = _in_flow(trail)
    if (listed := tree.list_item(trail)) and len(listed[1]) == 1:
        del listed[0][tree.place(*listed)]
    else:
        del siblings[tree.place(siblings, node)]


def _in_flow(trail: Trail) -> Trail:
    if not isinstance(trail[-2], list):
        raise Cannot("pandoc holds this paragraph as metadata")
    return trail


if __name__ == "__main__":
    run(edit_document)
