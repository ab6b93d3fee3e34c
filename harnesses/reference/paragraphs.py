"""Adds and removes whole paragraphs, marks included."""

from collections import Counter

from harness_kit import Edit
from lxml.etree import _Element
from markup import DELETIONS, child, create, look, name, nearest, parent_of, qualified, remove
from revisions import Editor
from text import formatting, live_runs, new_run, pieces

BLOCKS = ("p", "tbl", "sdt", "customXml", "altChunk")
RANGE_ENDS = tuple(
    kind + end
    for kind in ("bookmark", "commentRange", "perm", "moveFromRange", "moveToRange")
    for end in ("Start", "End")
)


def insert(editor: Editor, neighbour: _Element, edit: Edit) -> None:
    paragraph = create(neighbour, "p")
    paragraph.append(formatting(_properties(neighbour)))
    paragraph.append(new_run(paragraph, _usual_formatting(neighbour), edit["text"]))
    is_after = edit["position"] == "after"
    (neighbour.addnext if is_after else neighbour.addprevious)(paragraph)
    editor.claim(paragraph[-1])
    if is_after and _is_last(paragraph):
        _pass_identity(neighbour, paragraph)
        if editor.tracked:
            # The last mark of a cell or story cannot be rejected, so the old mark stays last.
            paragraph.insert(0, _properties(neighbour))
            neighbour.insert(0, paragraph[1])
            paragraph = neighbour
    if editor.tracked:
        _mark(paragraph).insert(0, editor.revision(paragraph, "ins"))


def delete(editor: Editor, paragraph: _Element, edit: Edit) -> None:
    """A cell or story must end with a paragraph, so one that no other can replace is emptied."""
    for run in list(live_runs(paragraph)):
        for reference in nearest(run, "footnoteReference", "endnoteReference"):
            _delete_note(editor, editor.note(reference))
        if editor.tracked or child(run, "commentReference") is None:
            editor.delete(run)
    if not editor.tracked:
        _remove(paragraph)
        return
    for control in paragraph.iterchildren(qualified(paragraph, "sdt")):
        editor.strike_control(control)
    if (joined := _whose_mark_goes(editor, paragraph)) is not None:
        _strike_mark(editor, joined)
        if joined is not paragraph and _is_last(paragraph):
            _take_format(editor, paragraph, joined)


def _take_format(editor: Editor, paragraph: _Element, model: _Element) -> None:
    """Joined paragraphs get the look of the later mark, so that one is given the earlier's."""
    editor.reformat(_mark(paragraph), _mark(model))
    editor.reformat(_properties(paragraph), _properties(model))


def _delete_note(editor: Editor, note: _Element) -> None:
    if not editor.tracked:
        remove(note)
        return
    for paragraph in list(nearest(note, "p")):
        for run in list(live_runs(paragraph)):
            editor.delete(run)
        _strike_mark(editor, paragraph)


def _strike_mark(editor: Editor, paragraph: _Element) -> None:
    mark = _mark(paragraph)
    if child(mark, "del") is None:
        mark.insert(int(child(mark, "ins") is not None), editor.revision(mark, "del"))


def _remove(paragraph: _Element) -> None:
    """Its comments and the ends of its ranges move to a neighbour."""
    kept = list(nearest(paragraph, "r", *RANGE_ENDS, skip=DELETIONS))
    if (following := _paragraph_beside(paragraph)) is not None:
        place = int(child(following, "pPr") is not None)
        following[place:place] = kept
    elif (previous := _paragraph_beside(paragraph, preceding=True)) is not None:
        previous.extend(kept)
        if _is_last(paragraph):
            _pass_identity(paragraph, previous)
    elif kept or _is_last(paragraph):
        paragraph[:] = [_properties(paragraph), *kept]
        return
    remove(paragraph)


def _whose_mark_goes(editor: Editor, paragraph: _Element) -> _Element | None:
    """The last mark of a cell or story cannot be deleted, so the one before it goes instead."""
    if not _is_last(paragraph) and not editor.made(child(_mark(paragraph), "del")):
        return paragraph
    previous = _paragraph_beside(paragraph, preceding=True)
    return None if previous is None else _whose_mark_goes(editor, previous)


def _pass_identity(old_last: _Element, new_last: _Element) -> None:
    """Replies and resolved flags name a comment by the id of its last paragraph."""
    if name(parent_of(old_last)) == "comment":
        new_last.attrib.update(old_last.attrib)
        old_last.attrib.clear()


def _is_last(paragraph: _Element) -> bool:
    return _block_beside(paragraph) is None


def _paragraph_beside(paragraph: _Element, preceding: bool = False) -> _Element | None:
    block = _block_beside(paragraph, preceding)
    return block if block is not None and name(block) == "p" else None


def _block_beside(paragraph: _Element, preceding: bool = False) -> _Element | None:
    siblings = paragraph.itersiblings(preceding=preceding)
    return next((each for each in siblings if name(each) in BLOCKS), None)


def _usual_formatting(paragraph: _Element) -> _Element | None:
    """That of most of its text, so that a bold lead-in or a link does not set the look."""
    lengths: Counter[str] = Counter()
    examples = {}
    for piece, shown in pieces(paragraph):
        properties = child(parent_of(piece), "rPr")
        kind = look([] if properties is None else properties)
        lengths[kind] += len(shown)
        examples[kind] = properties
    return examples[lengths.most_common(1)[0][0]] if lengths else None


def _properties(paragraph: _Element) -> _Element:
    if child(paragraph, "pPr") is None:
        paragraph.insert(0, create(paragraph, "pPr"))
    return next(paragraph.iterchildren(qualified(paragraph, "pPr")))


def _mark(paragraph: _Element) -> _Element:
    """The properties of the paragraph's mark, which come last but for a break or a change."""
    properties = _properties(paragraph)
    mark = child(properties, "rPr")
    if mark is None:
        mark = create(paragraph, "rPr")
        properties.insert(sum(name(e) not in ("sectPr", "pPrChange") for e in properties), mark)
    return mark
