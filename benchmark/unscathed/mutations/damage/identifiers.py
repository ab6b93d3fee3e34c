"""Two things under one id."""

from unscathed.mutations.draft import UNBOXED, Draft
from unscathed.mutations.markup import Element, q, value
from unscathed.mutations.mutation import damaging
from unscathed.mutations.reviewer import COMMENT_MARKERS
from unscathed_scoring.findings import DefectClass

ID_COLLISION = DefectClass.ID_COLLISION


def _two(draft: Draft, tags: str, key: str, where: str = UNBOXED) -> tuple[Element, str]:
    """An element of the body, and the key of another."""
    first = draft.one(tags, where, stories=["body"])
    taken = value(first, f"@{key}")
    return draft.one(tags, where, lambda node: node.get(q(key)) != taken, ["body"]), taken


def _collide(draft: Draft, tag: str, sharing: str, where: str = UNBOXED) -> None:
    """Give one element, and all that share its id, the id of another."""
    second, taken = _two(draft, tag, "w:id", where)
    old = second.get(q("w:id"))
    for node in draft.every(sharing):
        if node.get(q("w:id")) == old:
            node.set(q("w:id"), taken)


@damaging(ID_COLLISION, "Two drawings in the body share an id.")
def drawing_id_repeated(draft: Draft) -> None:
    drawing, taken = _two(draft, "wp:docPr", "id")
    drawing.set("id", taken)


@damaging(ID_COLLISION, "Two comments share an id.")
def comment_id_repeated(draft: Draft) -> None:
    _collide(draft, "w:commentReference", f"w:comment {COMMENT_MARKERS}")


@damaging(ID_COLLISION, "Two footnotes share an id.")
def footnote_id_repeated(draft: Draft) -> None:
    _collide(draft, "w:footnoteReference", "w:footnote w:footnoteReference")


@damaging(ID_COLLISION, "Two bookmarks share an id.")
def bookmark_id_repeated(draft: Draft) -> None:
    named = f"@w:name!='_GoBack' and {UNBOXED}"
    _collide(draft, "w:bookmarkStart", "w:bookmarkStart w:bookmarkEnd", named)


@damaging(ID_COLLISION, "Two bookmarks share a name.")
def bookmark_name_repeated(draft: Draft) -> None:
    bookmark, taken = _two(draft, "w:bookmarkStart", "w:name", "@w:name!='_GoBack'")
    bookmark.set(q("w:name"), taken)


@damaging(ID_COLLISION, "Two tracked changes share an id.")
def revision_id_repeated(draft: Draft) -> None:
    _collide(draft, "w:ins w:del", "w:ins w:del", f"w:r and {UNBOXED}")
