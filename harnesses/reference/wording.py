"""Changes the words of a paragraph, and only those that differ."""

from itertools import accumulate

from harness_kit import Edit
from harness_words import differences
from lxml.etree import _Element
from markup import child, create, qualified
from revisions import Editor
from text import new_run, pieces, set_text


def replace(editor: Editor, paragraph: _Element, edit: Edit) -> None:
    _rewrite(editor, paragraph, edit["start"], edit["find"], edit["with"])


def set_cell(editor: Editor, paragraph: _Element, edit: Edit) -> None:
    if edit["paragraph"]:
        _rewrite(editor, paragraph, 0, edit["paragraph"], edit["text"])
    elif edit["text"]:
        mark = paragraph.find(f"{qualified(paragraph, 'pPr')}/{qualified(paragraph, 'rPr')}")
        paragraph.append(new_run(paragraph, mark, edit["text"]))
        editor.claim(paragraph[-1])


def _rewrite(editor: Editor, paragraph: _Element, offset: int, old: str, new: str) -> None:
    for start, end, text in differences(old, new):
        if start < end:
            _swap(editor, _runs(editor, paragraph, offset + start, offset + end), text)
        else:
            # Added words join a character of the old text, to be inside whatever it is inside.
            beside = offset + max(start - 1, 0)
            [neighbour] = _runs(editor, paragraph, beside, beside + 1)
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


def _runs(editor: Editor, paragraph: _Element, start: int, end: int) -> list[_Element]:
    """Splits runs until some hold exactly this span of the text, and returns those."""
    _cut(paragraph, end)
    _cut(paragraph, start)
    return [editor.isolate(piece) for at, piece, _ in _placed(paragraph) if start <= at < end]


def _cut(paragraph: _Element, offset: int) -> None:
    for at, piece, shown in _placed(paragraph):
        if at < offset < at + len(shown):
            rest = create(piece, "t")
            set_text(piece, shown[: offset - at])
            set_text(rest, shown[offset - at :])
            piece.addnext(rest)


def _placed(paragraph: _Element) -> list[tuple[int, _Element, str]]:
    found = list(pieces(paragraph))
    offsets = accumulate((len(shown) for _, shown in found), initial=0)
    return [(at, piece, shown) for at, (piece, shown) in zip(offsets, found, strict=False)]
