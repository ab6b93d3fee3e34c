"""Tracks the coming or going of a whole paragraph, row, cell or note, with all that it holds."""

from collections.abc import Iterator

from fields import spell_out
from lxml.etree import _Element
from markup import (
    DELETIONS,
    INSERTIONS,
    attribute,
    child,
    create,
    descendants,
    name,
    nearest,
    range_of,
)
from properties import ensure, put
from revisions import Editor

RANGE_OF_CONTROL = {"ins": "Ins", "del": "Del", "moveTo": "MoveTo", "moveFrom": "MoveFrom"}


def track_block(editor: Editor, block: _Element, kind: str) -> None:
    """`kind` is ins, del, moveTo or moveFrom."""
    if name(block) == "p":
        track_content(editor, block, kind)
        if kind in DELETIONS or child(block, "pPr", "rPr", "ins") is None:
            editor.track_mark(block, kind)
        return
    if name(block) == "tr" and child(block, "trPr", _plain(kind)) is None:
        put(ensure(block, "trPr"), editor.revision(block, _plain(kind)))
    for each in list(nearest(block, "p", "tr")):
        track_block(editor, each, kind)


def track_content(editor: Editor, holder: _Element, kind: str) -> None:
    for field in list(nearest(holder, "fldSimple")):
        spell_out(field)
    for control in _controls(holder):
        _track_control(editor, control, kind)
    for _, note in editor.targets.notes(holder):
        track_block(editor, note, _plain(kind))
    for unit in list(_units(holder, kind)):
        for each in _apart_from_comments(editor, unit, holder, kind):
            editor.track(each, kind)


def _plain(kind: str) -> str:
    return "ins" if kind in INSERTIONS else "del"


def _units(holder: _Element, kind: str) -> Iterator[_Element]:
    """What a revision can wrap. A deletion nests in an insertion, and never the reverse."""
    for each in holder:
        if name(each) in (INSERTIONS if kind in INSERTIONS else DELETIONS):
            continue
        if name(each) in ("r", *DELETIONS) or _is_equation(each):
            yield each
        elif name(each) and not name(each).endswith("Pr"):
            yield from _units(each, kind)


def _is_equation(element: _Element) -> bool:
    return str(element.tag).endswith(("}oMath", "}oMathPara"))


def _apart_from_comments(
    editor: Editor, unit: _Element, holder: _Element, kind: str
) -> list[_Element]:
    """A comment goes only with a deletion of all that it covers."""
    reference = child(unit, "commentReference") if name(unit) == "r" else None
    if reference is None or (kind == "del" and _starts_in(holder, reference)):
        return [unit]
    runs = [editor.isolate(piece) for piece in list(unit) if name(piece) != "rPr"]
    return [each for each in runs if child(each, "commentReference") is None]


def _starts_in(holder: _Element, reference: _Element) -> bool:
    starts = descendants(holder.getroottree().getroot(), "commentRangeStart")
    own = (each for each in starts if range_of(each) == range_of(reference))
    return all(holder in each.iterancestors() for each in own)


def _controls(holder: _Element) -> list[_Element]:
    outermost = nearest(holder, "sdt", skip=("r", *DELETIONS))
    return [each for control in outermost for each in (control, *_controls(control))]


def _track_control(editor: Editor, control: _Element, kind: str) -> None:
    """A control is tracked by two ranges, one across each of its edges."""
    content, tag = ensure(control, "sdtContent"), f"customXml{RANGE_OF_CONTROL[kind]}Range"
    opening, closing = (editor.revision(control, f"{tag}Start") for _ in range(2))
    control.addprevious(opening)
    content.insert(0, create(control, f"{tag}End", id=attribute(opening, "id")))
    content.append(closing)
    control.addnext(create(control, f"{tag}End", id=attribute(closing, "id")))
