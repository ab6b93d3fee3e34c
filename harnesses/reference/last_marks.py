"""The last mark of a cell or story can neither come nor go, so an earlier one does instead."""

from lxml.etree import _Element
from markup import (
    DELETIONS,
    INSERTIONS,
    block_beside,
    name,
    paragraph_beside,
    parent_of,
    remove,
)
from properties import ensure, put
from revisions import Editor
from text import formatting, text_of


def spare_last_marks(editor: Editor) -> None:
    for last in [each for each in editor.marked if block_beside(each) is None]:
        if _goes_whole(editor, last):
            continue
        if (marker := _own_marker(editor, last, INSERTIONS)) is not None:
            _spare_from_insertion(editor, last, marker)
        if (marker := _own_marker(editor, last, DELETIONS)) is not None:
            _spare_from_deletion(editor, last, marker)


def _goes_whole(editor: Editor, paragraph: _Element) -> bool:
    """Whether it is in a note, row or cell that comes or goes with all of its marks."""
    holder = parent_of(paragraph)
    if name(holder) in ("footnote", "endnote"):
        return all(each in editor.marked for each in holder if name(each) == "p")
    markers = "{*}trPr/{*}ins", "{*}trPr/{*}del", "{*}tcPr/{*}cellIns", "{*}tcPr/{*}cellDel"
    above = paragraph.iterancestors("{*}tr", "{*}tc")
    return any(editor.made(each.find(path)) for each in above for path in markers)


def _spare_from_insertion(editor: Editor, last: _Element, marker: _Element) -> None:
    if (old_last := _earlier(editor, last, INSERTIONS)) is None:
        return
    _pass_identity(old_last, last)
    if editor.tracked:
        # The old mark stays last, with whatever others have pending on it.
        old, new = ensure(old_last, "pPr"), ensure(last, "pPr")
        own = _own_marker(editor, old_last, DELETIONS)
        old_last.insert(0, formatting(old))
        last.replace(new, old)
        for each in (marker, own):
            if each is not None:
                put(_mark(old_last), each)
        editor.take_format(old, new)


def _spare_from_deletion(editor: Editor, last: _Element, marker: _Element) -> None:
    new_last = _earlier(editor, last, DELETIONS)
    if new_last is None:
        remove(marker)
    elif not editor.tracked and not text_of(last):
        _pass_identity(last, new_last)
    elif any(name(each) in DELETIONS for each in _mark(new_last)):
        remove(marker)
    else:
        put(_mark(new_last), marker)
        editor.take_format(ensure(last, "pPr"), ensure(new_last, "pPr"))


def _earlier(editor: Editor, paragraph: _Element, kinds: tuple[str, ...]) -> _Element | None:
    """The nearest paragraph before it whose mark the editor has not treated the same way."""
    previous = paragraph_beside(paragraph, preceding=True)
    while previous is not None and _own_marker(editor, previous, kinds) is not None:
        previous = paragraph_beside(previous, preceding=True)
    return previous


def _pass_identity(old_last: _Element, new_last: _Element) -> None:
    """Replies and resolved flags name a comment by the id of its last paragraph."""
    if name(parent_of(old_last)) == "comment":
        new_last.attrib.update(old_last.attrib)
        old_last.attrib.clear()


def _own_marker(editor: Editor, paragraph: _Element, kinds: tuple[str, ...]) -> _Element | None:
    markers = paragraph.iterfind("{*}pPr/{*}rPr/*")
    return next((each for each in markers if name(each) in kinds and editor.made(each)), None)


def _mark(paragraph: _Element) -> _Element:
    return ensure(paragraph, "pPr", "rPr")
