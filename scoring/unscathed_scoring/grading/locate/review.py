"""Edits that are about a review, and about a release."""

from unscathed_scoring.findings import quote
from unscathed_scoring.grading import edits
from unscathed_scoring.grading.locate.finder import Finder, Found, Miss, only
from unscathed_scoring.grading.scrubbing import scrub
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.revisions import REVISION_TAGS, revised_parts, revisions_in
from unscathed_scoring.word.selection import select


def resolve_revisions(finder: Finder, edit: edits.ResolveRevisions) -> Found:
    scopes: dict[Part, Element | None] = dict.fromkeys(revised_parts(finder.model.document))
    if edit.paragraph is not None:
        scopes = _revised_paragraph(finder, edit.paragraph)
    revisions = []
    for part, within in scopes.items():
        chosen = select(part, edit.author, edit.text, within)
        revisions += [(part, each) for each in revisions_in(part) if each.element in chosen]
    if not revisions:
        raise Miss("the document has no such pending change")
    entry = {"author": edit.author, "text": edit.text, "paragraph": edit.paragraph}
    return Found([entry], revisions=revisions)


def _revised_paragraph(finder: Finder, text: str) -> dict[Part, Element | None]:
    """The one paragraph with changes that says this, with or without its deleted words."""
    parts = finder.model.document.story_parts
    homes = (next(e.iterancestors(W.p), None) for p in parts for e in p.root.iter(*REVISION_TAGS))
    revised = [
        finder.paragraphs.by_element.get(each) for each in dict.fromkeys(homes) if each is not None
    ]
    found = [
        each
        for each in revised
        if each
        and (
            text in each.text or text in "".join(a.text for a in each.atoms if a.kind is kinds.TEXT)
        )
    ]
    paragraph = only(found, f"paragraphs with pending changes contain {quote(text)}")
    return {paragraph.story.part: paragraph.element}


def reply(finder: Finder, edit: edits.Reply) -> Found:
    comment = finder.comment(edit.to)
    entry = {"comment": comment.text, "comment_author": comment.author, "text": edit.text}
    return Found([entry], comment=comment)


def resolve_comment(finder: Finder, edit: edits.ResolveComment) -> Found:
    comment = finder.comment(edit.comment)
    return Found([{"comment": comment.text, "comment_author": comment.author}], comment=comment)


def remove_name(finder: Finder, edit: edits.RemoveName) -> Found:
    if not scrub(finder.model.document.package, [edit]).traces:
        raise Miss(f"{quote(edit.name)} is nowhere in the file")
    return Found([{"name": edit.name, "with": edit.with_}])
