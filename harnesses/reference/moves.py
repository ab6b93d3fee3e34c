"""Moves paragraphs. They travel themselves, edits and all, and a copy stays to be struck out."""

from copy import deepcopy
from itertools import count, islice, takewhile

from blocks import track_block
from harness_kit import Change, Edit, nth
from lxml import etree
from lxml.etree import _Element
from markup import (
    RANGE_MARKERS,
    attribute,
    create,
    descendants,
    name,
    parent_of,
    qualified,
    range_of,
    remove,
    set_attribute,
    substitute,
)
from properties import ensure
from revisions import Editor

ANCHORS = (*RANGE_MARKERS, "commentReference")
IDENTITIES = ("}paraId", "}textId", "}anchorId", "}editId")


def plan_move_paragraphs(editor: Editor, first: _Element, edit: Edit) -> Change:
    paragraphs = [first, *islice(first.itersiblings(qualified(first, "p")), edit["count"] - 1)]
    last = nth(paragraphs, edit["count"] - 1, "paragraph")
    copies = [_copy(editor, each) for each in paragraphs]
    notes = [
        (reference, note, _copy(editor, note))
        for copy in copies
        for reference, note in editor.targets.notes(copy)
    ]
    place = editor.reserve(editor.targets.paragraph(edit["to"]), edit["position"])

    def move() -> None:
        travelling = _with_outer_markers(_from_to(first, last))
        for copy in copies:
            travelling[0].addprevious(copy)
        _share_anchors(travelling, copies)
        substitute(place, travelling)
        for reference, note, copy in notes:
            _add_note(reference, note, copy)
        _renumber_objects(editor, [*copies, *(copy for _, _, copy in notes)])
        label = f"move{editor.new_id()}"
        _track(editor, copies, "moveFrom", label)
        _track(editor, [each for each in travelling if name(each) == "p"], "moveTo", label)

    return move


def _copy(editor: Editor, original: _Element) -> _Element:
    copy = deepcopy(original)
    etree.strip_tags(copy, etree.Comment)
    for each in copy.iter(etree.Element):
        for key in [key for key in each.attrib if str(key).endswith(IDENTITIES)]:
            del each.attrib[key]
        if attribute(each, "author") and name(each) not in RANGE_MARKERS:
            set_attribute(each, "id", editor.new_id())
    return copy


def _from_to(first: _Element, last: _Element) -> list[_Element]:
    if first is last:
        return [first]
    return [first, *takewhile(lambda each: each is not last, first.itersiblings()), last]


def _with_outer_markers(blocks: list[_Element]) -> list[_Element]:
    """A range can start or end between paragraphs, just outside those that it covers."""
    inside = set(map(range_of, _anchors(blocks)))
    before, after = _markers_beside(blocks[0], True)[::-1], _markers_beside(blocks[-1], False)
    opened = {range_of(each) for each in before if name(each).endswith("Start")}
    closed = {range_of(each) for each in after if name(each).endswith("End")}
    return [
        *(each for each in before if range_of(each) in opened & (inside | closed)),
        *blocks,
        *(each for each in after if range_of(each) in closed & (inside | opened)),
    ]


def _markers_beside(block: _Element, preceding: bool) -> list[_Element]:
    siblings = block.itersiblings(etree.Element, preceding=preceding)
    return list(takewhile(lambda each: name(each) in RANGE_MARKERS, siblings))


def _share_anchors(travelling: list[_Element], copies: list[_Element]) -> None:
    """A range travels if all of it does. Otherwise its end stays where it was."""
    moving, staying = _anchors(travelling), _anchors(copies)
    others = set(_anchors([copies[0].getroottree().getroot()])) - {*moving, *staying}
    partial = set(map(range_of, others))
    for each in moving:
        if range_of(each) in partial:
            if parent_of(each) is parent_of(copies[0]):
                copies[-1].addnext(each)
                travelling.remove(each)
            else:
                _drop(each)
    for each in staying:
        if range_of(each) not in partial:
            _drop(each)


def _anchors(blocks: list[_Element]) -> list[_Element]:
    return [each for block in blocks if name(block) for each in descendants(block, *ANCHORS)]


def _drop(anchor: _Element) -> None:
    holder = parent_of(anchor)
    remove(anchor)
    if name(holder) == "r" and all(name(each) == "rPr" for each in holder):
        remove(holder)


def _add_note(reference: _Element, note: _Element, copy: _Element) -> None:
    number = (
        max(int(attribute(each, "id")) for each in descendants(parent_of(note), name(note))) + 1
    )
    for each in (reference, copy):
        set_attribute(each, "id", number)
    for anchor in _anchors([copy]):
        _drop(anchor)
    parent_of(note).append(copy)


def _renumber_objects(editor: Editor, copies: list[_Element]) -> None:
    """Drawings and controls have ids that are unique in the whole document."""
    roots = [root for _, root in editor.targets.stories()]
    used = {each.get(key) for root in roots for each, key in _object_ids(root)}
    free = (str(number) for number in count(1) if str(number) not in used)
    for copy in copies:
        for each, key in _object_ids(copy):
            each.set(key, next(free))


def _object_ids(holder: _Element) -> list[tuple[_Element, str]]:
    drawings = [(each, "id") for each in holder.iter("{*}docPr")]
    return drawings + [(each, qualified(each, "val")) for each in descendants(holder, "id")]


def _track(editor: Editor, paragraphs: list[_Element], kind: str, label: str) -> None:
    for each in paragraphs:
        track_block(editor, each, kind)
    start = editor.revision(paragraphs[0], f"{kind}RangeStart")
    set_attribute(start, "name", label)
    ensure(paragraphs[0], "pPr").addnext(start)
    paragraphs[-1].addnext(create(start, f"{kind}RangeEnd", id=attribute(start, "id")))
