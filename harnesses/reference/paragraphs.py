"""Adds and removes whole paragraphs, marks included."""

from blocks import track_block, track_content
from harness_kit import Change, Edit
from lxml.etree import _Element
from markup import DECISION, DELETIONS, nearest, substitute
from revisions import Editor
from text import new_paragraph


def plan_insert_paragraph(editor: Editor, neighbour: _Element, edit: Edit) -> Change:
    model = editor.targets.paragraph(edit["like"]) if edit.get("like") else neighbour
    paragraph = new_paragraph(model, edit["text"])
    place = editor.reserve(neighbour, edit["position"])

    def insert() -> None:
        substitute(place, [paragraph])
        track_block(editor, paragraph, "ins")

    return insert


def plan_delete_paragraph(editor: Editor, paragraph: _Element, edit: Edit) -> Change:
    def delete() -> None:
        for deletion in list(nearest(paragraph, *DELETIONS, skip=("r", "pPr"))):
            if deletion.get(DECISION) == "reject":
                track_content(editor, deletion, "del")
            elif not editor.tracked:
                # Left pending, these struck-out words would land in the next paragraph.
                deletion.set(DECISION, "accept")
        track_block(editor, paragraph, "del")

    return delete
