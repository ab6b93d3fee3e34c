"""Changes the words of a paragraph, and only those that differ."""

from importlib import import_module

from harness_kit import Change, Edit
from harness_words import differences
from lxml.etree import _Element
from markup import child
from revisions import Editor
from spans import runs_of
from text import new_run, text_of


def plan_replace(editor: Editor, paragraph: _Element, edit: Edit) -> Change:
    if not edit["with"]:
        start, end = edit["start"], edit["start"] + len(edit["find"])
        return lambda: import_module("cuts").cut(editor, paragraph, start, end)
    return lambda: rewrite(editor, paragraph, edit["start"], edit["find"], edit["with"])


def plan_set_cell(editor: Editor, paragraph: _Element, edit: Edit) -> Change:
    if text_of(paragraph):
        return lambda: rewrite(editor, paragraph, 0, edit["paragraph"], edit["text"])
    return lambda: append(editor, paragraph, child(paragraph, "pPr", "rPr"), edit["text"])


def append(editor: Editor, holder: _Element, properties: _Element | None, text: str) -> None:
    if text:
        holder.append(new_run(holder, properties, text))
        editor.claim(holder[-1])


def rewrite(editor: Editor, paragraph: _Element, offset: int, old: str, new: str) -> None:
    for start, end, text in differences(old, new):
        if start < end:
            _swap(editor, runs_of(editor, paragraph, offset + start, offset + end), text)
        else:
            # Added words join a character of the old text, to be inside whatever it is inside.
            beside = offset + max(start - 1, 0)
            [neighbour] = runs_of(editor, paragraph, beside, beside + 1)
            run = new_run(neighbour, child(neighbour, "rPr"), text)
            (neighbour.addnext if start else neighbour.addprevious)(run)
            editor.claim(run)


def _swap(editor: Editor, old_runs: list[_Element], text: str) -> None:
    """The new text follows the old as far as the first link, field or range that cuts it."""
    if text:
        last = old_runs[0]
        while (following := last.getnext()) is not None and following in old_runs:
            last = following
        run = new_run(last, child(old_runs[0], "rPr"), text)
        last.addnext(run)
        editor.claim(run)
    for each in old_runs:
        editor.delete(each)
