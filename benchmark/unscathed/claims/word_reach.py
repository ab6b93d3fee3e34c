"""What each edit of a Word document reaches."""

from collections.abc import Iterator
from itertools import islice

from unscathed.claims.reach import Reach
from unscathed_scoring.fidelity.sites import Action, Site
from unscathed_scoring.grading import edits
from unscathed_scoring.grading.locate import Locator, Target
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.text import Paragraph

_ASKED = {
    "replace set_cell": "text",
    "set_style": "paragraph-style",
    "insert_paragraph delete_paragraph split_paragraph join_paragraphs": "paragraphs",
    "move_paragraphs": "paragraphs",
    "insert_row delete_row insert_column delete_column": "table",
    "comment": "comment comment-range comment-author",
    "reply": "comment-reply",
    "resolve": "comment-resolved",
    "fill_control": "content-control",
}
# A tracked move or change of format may be a deletion and an insertion, so those prove no markup.
_TRACKED = {
    "insert_paragraph split_paragraph": "tracked-paragraph-insertion",
    "delete_paragraph join_paragraphs": "tracked-paragraph-deletion",
    "insert_row": "tracked-row-insertion",
    "delete_row": "tracked-row-deletion",
}
_UPKEEP = {"comment reply resolve": "comment comment-author comment-reply comment-resolved"}
_STORIES = {"header", "footer", "footnote", "endnote", "comment"}


def word_reaches(locator: Locator, assignment: edits.Assignment) -> list[Reach]:
    return [_reach(target) for target in locator.locate(assignment) if target.required]


def _reach(target: Target) -> Reach:
    sites = [site for site in target.sites if site.required]
    revisions = [revision.element for _, revision in target.revisions]
    around = [next(each.iterancestors(W.p, W.tr), each) for each in revisions]
    return Reach(
        asked=[*_listed(_ASKED, target.edit), *_emphasis(target.edit)],
        tracked=[*_listed(_TRACKED, target.edit), *_redline(sites)],
        rewritten=[each for site in sites for each in _rewritten(site, target)],
        remade=revisions,
        sites=[site.node for site in sites],
        inside=[f"word.{site.story.kind}" for site in sites if site.story.kind in _STORIES],
        upkeep=_listed(_UPKEEP, target.edit),
        nearby=[*around, *_models(target), *map(_block, sites)],
    )


def _listed(table: dict[str, str], edit: edits.Edit) -> list[str]:
    found = (names for operations, names in table.items() if edit.op in operations.split())
    return [f"word.{name}" for name in next(found, "").split()]


def _emphasis(edit: edits.Edit) -> list[str]:
    switches = ("bold", "italic", "underline")
    return [f"word.{name}" for name in switches if getattr(edit, name, None) is not None]


def _redline(sites: list[Site]) -> Iterator[str]:
    for site in (each for each in sites if each.action is Action.REPLACE):
        if site.new.isprintable() and site.new not in site.old:
            yield "word.tracked-insertion"
        if site.old.strip() and site.old not in site.new:
            yield "word.tracked-deletion"


def _rewritten(site: Site, target: Target) -> list[Element]:
    """What is deleted cannot be kept. Something new takes on only its model's properties."""
    node = site.node
    if node.tag in (W.tr, W.tc):
        table = next(node.iterancestors(W.tbl))
        own = [] if site.action is Action.DELETE else [*node.iter(W.trPr, W.tcPr)]
        return [*table.iterchildren(W.tblPr, W.tblGrid), *own]
    match site.action:
        case Action.DELETE:
            return []
        case Action.INSERT:
            return [*(_models(target) or [node])[0].iterchildren(W.pPr)]
        case Action.MOVE:
            return list(site.moved)
        case Action.JOIN:
            return [node, *islice(node.itersiblings(W.p), 1)]
    is_cell = isinstance(target.edit, edits.SetCell)
    return [next(node.iterancestors(W.tc)) if is_cell else node]


def _models(target: Target) -> list[Element]:
    likes = (entry.get("like") for entry in target.entries)
    return [each.element for each in likes if isinstance(each, Paragraph)]


def _block(site: Site) -> Element:
    """An edit of rows or columns may disturb any of its table."""
    return site.node if site.node.tag == W.p else next(site.node.iterancestors(W.tbl), site.node)
