"""Adds and removes whole paragraphs, marks included."""

from collections import Counter

from harness_kit import Cannot, Edit
from lxml.etree import _Element
from markup import child, create, name, nearest, parent_of, qualified, remove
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
    if not editor.tracked:
        return
    if is_after and _block_beside(paragraph) is None:
        # The last mark of a cell or story cannot be rejected, so the old mark stays last.
        paragraph.insert(0, _properties(neighbour))
        neighbour.insert(0, paragraph[1])
        paragraph = neighbour
    _mark(paragraph).insert(0, editor.revision(paragraph, "ins"))


def delete(editor: Editor, paragraph: _Element, edit: Edit) -> None:
    following, previous = _block_beside(paragraph), _block_beside(paragraph, preceding=True)
    if following is None and (previous is None or name(previous) != "p"):
        raise Cannot("a cell or story must end with a paragraph")
    if not editor.tracked:
        for end in list(nearest(paragraph, *RANGE_ENDS)):
            paragraph.addprevious(end)
        remove(paragraph)
        return
    for run in list(live_runs(paragraph)):
        editor.delete(run)
    mark = _mark(_whose_mark_goes(editor, paragraph))
    mark.insert(int(child(mark, "ins") is not None), editor.revision(mark, "del"))


def _whose_mark_goes(editor: Editor, paragraph: _Element) -> _Element:
    """The last mark of a cell or story cannot be deleted, so the one before it goes instead."""
    if _block_beside(paragraph) is not None and not editor.made(child(_mark(paragraph), "del")):
        return paragraph
    previous = _block_beside(paragraph, preceding=True)
    if previous is None or name(previous) != "p":
        raise Cannot("a cell or story must end with a paragraph")
    return _whose_mark_goes(editor, previous)


def _block_beside(paragraph: _Element, preceding: bool = False) -> _Element | None:
    siblings = paragraph.itersiblings(preceding=preceding)
    return next((each for each in siblings if name(each) in BLOCKS), None)


def _usual_formatting(paragraph: _Element) -> _Element | None:
    """That of most of its text, so that a bold lead-in or a link does not set the look."""
    lengths: Counter[str] = Counter()
    examples = {}
    for piece, shown in pieces(paragraph):
        properties = child(parent_of(piece), "rPr")
        look = "" if properties is None else str([(e.tag, e.items()) for e in properties])
        lengths[look] += len(shown)
        examples[look] = properties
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
