"""Locates all the edits of a task, and refuses those that get in each other's way."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from unscathed_scoring.errors import InvalidEdit
from unscathed_scoring.fidelity.sites import Action, Site
from unscathed_scoring.grading import edits
from unscathed_scoring.grading.locate import forms, paragraphs, review, tables, text
from unscathed_scoring.grading.locate.finder import Entry, Finder, Found, Miss
from unscathed_scoring.grading.locate.paragraphs import MARK
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.atoms import ADDING, Revision
from unscathed_scoring.word.comments import Comment
from unscathed_scoring.word.reader import is_modelled

_STRETCH = 64  # Characters.
_FINDERS: dict[type[edits.Operation], Callable[[Finder, Any], Found]] = {
    edits.Replace: text.replace,
    edits.FormatText: text.format_text,
    edits.AddComment: text.add_comment,
    edits.SetCell: text.set_cell,
    edits.InsertParagraph: paragraphs.insert,
    edits.DeleteParagraph: paragraphs.delete,
    edits.SplitParagraph: paragraphs.split,
    edits.JoinParagraphs: paragraphs.join,
    edits.MoveParagraphs: paragraphs.move,
    edits.SetStyle: paragraphs.set_style,
    edits.InsertRow: tables.insert_row,
    edits.DeleteRow: tables.delete_row,
    edits.InsertColumn: tables.insert_column,
    edits.DeleteColumn: tables.delete_column,
    edits.Accept: review.resolve_revisions,
    edits.Reject: review.resolve_revisions,
    edits.Reply: review.reply,
    edits.ResolveComment: review.resolve_comment,
    edits.RemoveName: review.remove_name,
    edits.FillControl: forms.fill,
}


class Target(NamedTuple):
    """An edit, and what it points at."""

    edit: edits.Edit
    required: bool
    entries: Sequence[Entry]
    sites: Sequence[Site]
    revisions: Sequence[tuple[Part, Revision]]
    comment: Comment | None


class Locator(Finder):
    def locate(self, assignment: edits.Assignment) -> list[Target]:
        claims, targets = _Claims(), {}
        for name, listed in (("edits", assignment.edits), ("allowed", assignment.allowed)):
            for index, edit in enumerate(listed):
                try:
                    if type(edit) not in _FINDERS or getattr(edit, "slide", None):
                        raise Miss("this edit is about slides, and the file is a Word document")
                    found = _FINDERS[type(edit)](self, edit)
                    if not all(is_modelled(site.node, site.story) for site in found.sites):
                        raise Miss("its target is inside markup that can only be compared whole")
                    targets[name, index] = claims.add(edit, found, required=name == "edits")
                except Miss as miss:
                    raise InvalidEdit(str(miss), name, index) from None
        rejections = (each for each in targets.values() if isinstance(each.edit, edits.Reject))
        rejected = {r.element for each in rejections for _, r in each.revisions if r.kind in ADDING}
        for place, target in targets.items() if rejected else ():
            if target.required and any(self._is_inside(site, rejected) for site in target.sites):
                raise InvalidEdit("its target is in an insertion that the task rejects", *place)
        return list(targets.values())

    def _is_inside(self, site: Site, insertions: set[Element]) -> bool:
        if site.action not in (Action.REPLACE, Action.WATCH) or not site.old:
            return False
        runs = (a for a in self.paragraphs.by_element[site.node].atoms if a.is_visible_text)
        letters = [atom for atom in runs for _ in atom.text][
            site.start : site.start + len(site.old)
        ]
        return any(
            revision.element in insertions for atom in letters for revision in atom.revisions
        )


class _Claims:
    """The first edit to point at something has it."""

    def __init__(self) -> None:
        self._sites: dict[Element, list[Site]] = {}
        self._below: dict[Element, list[Site]] = {}
        self._by_stretch: dict[tuple[Element, int | None], list[Site]] = {}
        self._revisions: set[Element] = set()

    def add(self, edit: edits.Edit, found: Found, required: bool) -> Target:
        sites = found.sites if required else [_optional(site) for site in found.sites]
        revisions = [each for each in found.revisions if each[1].element not in self._revisions]
        self._revisions.update(revision.element for _, revision in revisions)
        claimed = [site for site in sites if self._claim(site)]
        return Target(edit, required, found.entries, claimed, revisions, found.comment)

    def _claim(self, site: Site) -> bool:
        """Where an edit already is, an allowed one is another wording for it, or gives way."""
        rival = next((other for other in self._nearby(site) if _clash(site, other)), None)
        if rival is None:
            for node in (site.node, *site.moved):
                self._sites.setdefault(node, []).append(site)
                for stretch in _stretches(site) or [None]:
                    self._by_stretch.setdefault((node, stretch), []).append(site)
            for block in site.node.iterancestors(W.tc, W.tr, W.tbl):
                self._below.setdefault(block, []).append(site)
        elif site.required:
            raise Miss(f"{site.description} overlaps {rival.description}")
        elif site.action is rival.action is Action.REPLACE and _span(site) == _span(rival):
            wordings = rival.wordings
            wordings += [*([] if wordings else [rival]), replace(site, wordings=wordings)]
        return rival is None

    def _nearby(self, site: Site) -> list[Site]:
        around = (*site.moved, *site.node.iterancestors(W.tc, W.tr))
        beside = self._sites.get(site.node, [])
        if stretches := _stretches(site):
            keys = [(site.node, each) for each in (None, *stretches)]
            beside = [other for key in keys for other in self._by_stretch.get(key, ())]
        inside = self._below.get(site.node, [])
        if site.action is Action.INSERT and site.node.tag in (W.tr, W.tc):
            inside = self._below.get(next(site.node.iterancestors(W.tbl)), [])
        return [
            *beside,
            *(other for node in around for other in self._sites.get(node, ())),
            *inside,
        ]


def _optional(site: Site) -> Site:
    wordings: list[Site] = []
    wordings += [replace(each, required=False, wordings=wordings) for each in site.wordings]
    return wordings[0] if wordings else replace(site, required=False, wordings=wordings)


def _span(site: Site) -> range:
    return range(site.start, site.start + len(site.old))


def _stretches(site: Site) -> range | None:
    """Those of its paragraph that it lies in, if it is only about words. Two that share none
    cannot clash."""
    is_whole = not site.old or (site.wish and site.wish.kind == "paragraph")
    if is_whole or site.action not in (Action.REPLACE, Action.WATCH):
        return None
    return range(site.start // _STRETCH, _span(site)[-1] // _STRETCH + 1)


def _clash(a: Site, b: Site) -> bool:
    if any(each.wish and not each.wish.wanted for each in (a, b)):
        return False
    actions = {a.action, b.action}
    if actions == {Action.INSERT}:
        # A new row would lack the new column's cell.
        return {a.node.tag, b.node.tag} == {W.tr, W.tc}
    if Action.MOVE in actions:
        move, other = (a, b) if a.action is Action.MOVE else (b, a)
        is_structural = other.action not in (Action.REPLACE, Action.WATCH)
        is_chained = other.action is Action.MOVE and move.node in other.moved
        return is_chained or (
            is_structural and not set(move.moved).isdisjoint((other.node, *other.moved))
        )
    if Action.DELETE in actions:
        deleted, other = (a, b) if a.action is Action.DELETE else (b, a)
        is_beside = other.action is Action.INSERT and other.node is deleted.node
        return not is_beside and deleted.node in (other.node, *other.node.iterancestors())
    if a.node is not b.node or Action.INSERT in actions:
        return False
    if any(each.wish and each.wish.kind == "paragraph" for each in (a, b)):
        return any(MARK in each.old + each.new for each in (a, b)) or bool(
            a.wish and b.wish and a.old == b.old
        )
    if Action.JOIN in actions:
        return actions == {Action.JOIN}
    if any(each.action is Action.WATCH and not (each.wish and each.old) for each in (a, b)):
        # A comment may be on text that changes.
        return bool(a.wish and b.wish and not a.old and not b.old)
    return a.start == b.start or a.start in _span(b) or b.start in _span(a)
