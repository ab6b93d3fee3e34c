"""Carries out the decisions on revisions."""

from cells import reach
from fields import stray_code
from lxml.etree import _Element
from markup import (
    DECISION,
    DELETIONS,
    INSERTIONS,
    attribute,
    descendants,
    name,
    nearest,
    parent_of,
    qualified,
    remove,
    substitute,
    unwrap,
)
from orphans import references, remove_orphans
from properties import assign, replace_settings, settings
from removal import join_to_next, remove_cell, remove_content, remove_row
from revisions import Editor
from text import DELETED_AS

ARRIVALS = (*INSERTIONS, "cellIns", "customXmlInsRangeStart", "customXmlMoveToRangeStart")
RESTORED_AS = {deleted: live for live, deleted in DELETED_AS.items()}
MERGES = {"rest": "restart", "cont": "continue"}


def resolve_decided(editor: Editor) -> None:
    before = references(editor)
    for root in editor.package.touched():
        resolve_settings(root)
        stray = stray_code(root)
        # A paragraph or row can only be judged empty once its text has been resolved.
        for revision in sorted(_decided(root), key=_turn):
            if root in revision.iterancestors():
                _resolve(editor, revision)
        for code in stray_code(root) - stray:
            remove_content(code)
    remove_orphans(editor, before)


def resolve_settings(root: _Element) -> None:
    for change in _decided(root):
        holder, is_rejected = parent_of(change), change.get(DECISION) == "reject"
        if name(change).endswith("Change") and name(holder) != "tblGrid":
            if is_rejected and name(change) != "numberingChange":
                replace_settings(holder, [each for old in change for each in settings(old)])
            remove(change)
        elif name(holder) == "numPr":
            remove(holder if is_rejected else change)
        elif name(change) == "cellMerge":
            merge = attribute(change, "vMergeOrig" if is_rejected else "vMerge")
            assign(holder, "vMerge", MERGES.get(merge))
            remove(change)


def _decided(root: _Element) -> list[_Element]:
    return root.findall(f".//*[@{DECISION}]")


def _turn(revision: _Element) -> int:
    holder = name(parent_of(revision))
    return {"tblGrid": 4, "rPr": 3, "tcPr": 2, "trPr": 2}.get(
        holder, name(revision).endswith("RangeStart")
    )


def _resolve(editor: Editor, revision: _Element) -> None:
    holder = parent_of(revision)
    goes = (name(revision) in ARRIVALS) == (revision.get(DECISION) == "reject")
    if name(revision).endswith("RangeStart"):
        _resolve_range(revision, goes)
    elif name(holder) == "tblGrid":
        _resolve_grid(revision)
    elif name(holder) in ("rPr", "trPr", "tcPr"):
        remove(revision)
        if goes:
            _remove_owner(editor, holder, revision)
    elif goes:
        remove_content(revision)
    else:
        _keep_content(revision)


def _resolve_grid(change: _Element) -> None:
    """Word records the columns of both versions at once, so the record may fit neither."""
    grid, old = parent_of(change), descendants(change, "gridCol")
    rows = nearest(parent_of(grid), "tr")
    if change.get(DECISION) == "reject" and len(old) == max(map(reach, rows), default=0):
        replace_settings(grid, old)
    remove(change)


def _remove_owner(editor: Editor, properties: _Element, marker: _Element) -> None:
    owner = parent_of(properties)
    if name(owner) == "tr":
        remove_row(owner)
    elif name(owner) == "tc":
        remove_cell(owner, closes_gap=not editor.made(marker))
    elif name(owner) == "pPr":
        join_to_next(parent_of(owner), is_own=editor.made(marker))
    elif name(owner) == "r":
        remove_content(owner)


def _keep_content(revision: _Element) -> None:
    pieces = descendants(revision, *RESTORED_AS)
    unwrap(revision)
    for piece in pieces:
        if not any(name(each) in DELETIONS for each in piece.iterancestors()):
            piece.tag = qualified(piece, RESTORED_AS[name(piece)])


def _resolve_range(start: _Element, goes: bool) -> None:
    """A range across the edge of a control tracks the control itself, without its content."""
    candidates = descendants(start.getroottree().getroot(), name(start).replace("Start", "End"))
    ends = [each for each in candidates if attribute(each, "id") == attribute(start, "id")]
    opened = [
        control
        for end in ends
        for control in end.iterancestors(qualified(start, "sdt"), qualified(start, "customXml"))
        if control not in start.iterancestors()
    ]
    for each in (start, *ends):
        remove(each)
    for control in opened if goes and name(start).startswith("customXml") else ():
        content = control.find("{*}sdtContent")
        held = control if content is None else content
        substitute(control, [each for each in held if not name(each).endswith("Pr")])
