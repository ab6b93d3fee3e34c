"""Adds and removes whole paragraphs, marks included."""

from blocks import track_block
from harness_kit import Change, Edit
from lxml.etree import _Element
from markup import substitute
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
    return lambda: track_block(editor, paragraph, "del")
