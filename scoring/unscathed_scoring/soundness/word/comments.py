"""Comments, and the markers that tie each to its text."""

from collections.abc import Iterator

from unscathed_scoring.findings import DefectClass, Effect, Rule, Severity, quote, rule
from unscathed_scoring.opc.names import M, W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element, tag_of
from unscathed_scoring.soundness.fault import Fault, repeats
from unscathed_scoring.soundness.word.ranges import unpaired
from unscathed_scoring.soundness.word.reading import REMOVING, any_text, id_of
from unscathed_scoring.soundness.word.scan import Scan, WordScope
from unscathed_scoring.soundness.word.shortcuts import about
from unscathed_scoring.word.comments import comment_references

NO_END = rule(
    "CMT001",
    Severity.INFO,
    DefectClass.COMMENT_THREAD,
    Effect.NONE,
    "A comment's range starts but never ends, so it is a comment on a point.",
)
NO_START = rule(
    "CMT002",
    Severity.INFO,
    DefectClass.COMMENT_THREAD,
    Effect.NONE,
    "A comment's range ends but never started, so it is a comment on a point.",
)
NO_REFERENCE = rule(
    "CMT003",
    Severity.ERROR,
    DefectClass.COMMENT_THREAD,
    Effect.DAMAGED,
    "A comment's range has no reference, so the comment is not shown.",
)
NO_COMMENT = rule(
    "CMT004",
    Severity.ERROR,
    DefectClass.COMMENT_THREAD,
    Effect.BROKEN,
    "A comment reference names a comment that does not exist.",
)
ORPHAN = rule(
    "CMT005",
    Severity.ERROR,
    DefectClass.LOST_OBJECT,
    Effect.DAMAGED,
    "A comment is attached to nothing, so it is not shown and goes at the next save.",
)
REPEATED_ID = rule(
    "CMT006",
    Severity.ERROR,
    DefectClass.ID_COLLISION,
    Effect.BROKEN,
    "Two comments, or two comment markers of one kind, share an id.",
)
REFERENCE_DELETED = rule(
    "CMT007",
    Severity.WARNING,
    DefectClass.MISLEADING_REDLINE,
    Effect.DAMAGED,
    "A comment's reference is in a deletion while its text stays, so accepting loses the comment.",
)


_CONTENT = (*W.all("t drawing pict object sym"), M.t)


def describe(comment: Element | None) -> str:
    if comment is None:
        return "a comment"
    return f"the comment {quote(any_text(comment).strip())} by {quote(comment.get(W.author, ''))}"


@about(b"comment")
def anchors(scope: WordScope) -> Iterator[Fault]:
    part = scope.document.part("comments")
    comments = scope.document.children("comments", W.comment)
    by_id = {id_of(comment): comment for comment in comments}
    markers = (marker for scan in scope.stories() for marker in scan["comment markers"])
    referenced = {id_of(marker) for marker in markers if marker.tag == W.commentReference}
    for scan in scope.stories():
        for broken, marker, problem in _marker_problems(scan, by_id, referenced):
            message = f"{describe(by_id.get(id_of(marker)))} {problem}"
            yield Fault(broken, message, scan.part, marker, tag_of(marker))
    for comment in repeats(comments, id_of):
        yield Fault(REPEATED_ID, f"{describe(comment)} has the id of another", part, comment)
    for comment in comments:
        if id_of(comment) not in referenced:
            message = f"{describe(comment)} is attached to nothing, so nobody will see it"
            yield Fault(ORPHAN, message, part, comment, comment.get(W.author))


def _marker_problems(
    scan: Scan, comments: dict[str | None, Element], referenced: set[str | None]
) -> Iterator[tuple[Rule, Element, str]]:
    markers = scan["comment markers"]
    edges = [marker for marker in markers if marker.tag != W.commentReference]
    for edge in unpaired(edges, {W.commentRangeStart: W.commentRangeEnd}):
        if edge.tag == W.commentRangeStart:
            yield NO_END, edge, "has a range that never ends"
        else:
            yield NO_START, edge, "has a range that never starts"
    for id, edge in {id_of(edge): edge for edge in reversed(edges)}.items():
        if id not in referenced:
            yield NO_REFERENCE, edge, "has a range but no reference, so it is not shown"
    for marker in markers:
        if marker.tag == W.commentReference and id_of(marker) not in comments:
            yield NO_COMMENT, marker, "is referred to but is not in the file"
    live = [marker for marker in markers if not scan.context(marker).removed]
    for marker in repeats(live, lambda marker: (tag_of(marker), id_of(marker))):
        yield REPEATED_ID, marker, "is attached in two places under one id"


def deleted_references(scope: WordScope) -> Iterator[Fault]:
    comments = {id_of(each): each for each in scope.document.children("comments", W.comment)}
    parts = filter(scope.changed, scope.document.story_parts) if comments else ()
    for scan in map(scope.scan, filter(_may_delete_a_reference, parts)):
        for reference in _deleted_from_surviving_text(scan):
            comment = describe(comments.get(id_of(reference)))
            message = f"{comment} will be lost when the deletion is accepted"
            yield Fault(REFERENCE_DELETED, message, scan.part, reference, tag_of(reference))


def _may_delete_a_reference(part: Part) -> bool:
    """A row or cell is deleted by a mark in its properties, which only the full scan reads."""
    holders = (each.iterancestors(*REMOVING, W.tr, W.tc) for each in comment_references(part))
    return any(next(each, None) is not None for each in holders)


def _deleted_from_surviving_text(scan: Scan) -> list[Element]:
    references = [each for each in scan["comment markers"] if each.tag == W.commentReference]
    kept = {id_of(each) for each in references if not scan.context(each).removed}
    deleted = {id_of(each): each for each in references if id_of(each) not in kept}
    covering = _ranges_with_surviving_text(scan) if deleted else set()
    return [reference for id, reference in deleted.items() if id in covering]


def _ranges_with_surviving_text(scan: Scan) -> set[str | None]:
    covering = set()
    texts_seen = 0
    opened: dict[str | None, int] = {}
    for element in scan.part.root.iter(*_CONTENT, W.commentRangeStart, W.commentRangeEnd):
        if element.tag in _CONTENT:
            shows = element.tag != W.t or bool((element.text or "").strip())
            texts_seen += shows and not scan.context(element).removed
        elif element.tag == W.commentRangeStart:
            opened[id_of(element)] = texts_seen
        elif opened.get(id_of(element), texts_seen) < texts_seen:
            covering.add(id_of(element))
    return covering
