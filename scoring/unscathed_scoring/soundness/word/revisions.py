"""Tracked changes that are malformed."""

import re
from collections import Counter
from collections.abc import Iterator

from unscathed_scoring.findings import DefectClass, Effect, Severity, quote, rule
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.xml import Element, tag_of
from unscathed_scoring.soundness.fault import Fault, repeats
from unscathed_scoring.soundness.word.ranges import unpaired
from unscathed_scoring.soundness.word.reading import accepted_text, any_text, id_of, parent_of
from unscathed_scoring.soundness.word.scan import Scan, WordScope
from unscathed_scoring.soundness.word.shortcuts import about, blockwise

REPEATED_ID = rule(
    "REV001",
    Severity.WARNING,
    DefectClass.ID_COLLISION,
    Effect.NONE,
    "Two tracked changes share an id. Whether Word objects is contested.",
)
LIVE_TEXT_DELETED = rule(
    "REV002",
    Severity.ERROR,
    DefectClass.REVISION_MARKUP,
    Effect.BROKEN,
    "A deletion holds w:t or w:instrText in place of w:delText or w:delInstrText.",
)
DELETED_TEXT_LIVE = rule(
    "REV003",
    Severity.ERROR,
    DefectClass.REVISION_MARKUP,
    Effect.BROKEN,
    "w:delText or w:delInstrText stands outside any deletion.",
)
BOOKMARK_ID = rule(
    "REV004",
    Severity.WARNING,
    DefectClass.ID_COLLISION,
    Effect.NONE,
    "A tracked change has the id of a bookmark. Whether Word objects is contested.",
)
NO_AUTHOR = rule(
    "REV005",
    Severity.ERROR,
    DefectClass.REVISION_MARKUP,
    Effect.DAMAGED,
    "A tracked change has no author, so the audit trail cannot say who made it.",
)
NESTED = rule(
    "REV006",
    Severity.ERROR,
    DefectClass.REVISION_MARKUP,
    Effect.DAMAGED,
    "An insertion is inside an insertion, or a deletion inside a deletion: text has two authors.",
)
UNPAIRED_MOVE = rule(
    "REV007",
    Severity.ERROR,
    DefectClass.REVISION_MARKUP,
    Effect.DAMAGED,
    "A tracked move lacks its origin, its destination or an edge of one of them.",
)
LAST_MARK_DELETED = rule(
    "REV008",
    Severity.WARNING,
    DefectClass.REVISION_MARKUP,
    Effect.NONE,
    "The last paragraph mark of a container that stays is deleted. Word's answer is contested.",
)

_ID = re.compile(rb""":id\s*=\s*["']0*(\d+)""")
_NOUNS = {W.ins: "insertion", W.del_: "deletion"}
_MOVE_ENDS = {W.moveFromRangeStart: W.moveFromRangeEnd, W.moveToRangeStart: W.moveToRangeEnd}


@blockwise()
def revision_markup(scope: WordScope, scan: Scan) -> Iterator[Fault]:
    for check in (_authors, _live_text, _deleted_text, _nesting, _last_marks):
        yield from check(scan)


def revision_ids(scope: WordScope) -> Iterator[Fault]:
    for scan in () if _has_only_fresh_ids(scope) else scope.changed_stories():
        changes = _changes(scan)
        for change in repeats(changes, id_of):
            message = f"{_describe(change)} has the same id as another"
            yield Fault(REPEATED_ID, message, scan.part, change, change.get(W.author))
        bookmarks = {*map(id_of, scan["bookmarks"])} - {None} if changes else set()
        if bookmarks and (shared := bookmarks.intersection(map(id_of, changes))):
            message = f"{len(shared)} of the tracked changes' ids are also those of bookmarks"
            yield Fault(BOOKMARK_ID, message, scan.part, scan.part.root)


def _changes(scan: Scan) -> list[Element]:
    return [*scan["revisions"], *scan["format changes"]]


def _has_only_fresh_ids(scope: WordScope) -> bool:
    """Whether the bytes show that a local edit's changes share their ids with nothing at all."""
    blocks = scope.edited_blocks
    if blocks is None or not scope.spares(blocks.part, b"bookmark"):
        return False
    counts = Counter(_ID.findall(blocks.part.utf8))
    return all(counts[str(id_of(change)).encode()] == 1 for change in _changes(blocks))


@about(b"move")
def moves(scope: WordScope) -> Iterator[Fault]:
    """Text may move from one story to another, so the two ends are paired across all of them."""
    scans = scope.stories()
    ends = {(edge.tag, edge.get(W.name)) for scan in scans for edge in scan["move ranges"]}
    for scan in scans:
        for edge in unpaired(scan["move ranges"], _MOVE_ENDS):
            message = "the range of a tracked move lacks its start or its end"
            yield Fault(UNPAIRED_MOVE, message, scan.part, edge, tag_of(edge))
        for edge in scan["move ranges"]:
            if edge.tag in _MOVE_ENDS and any(
                (t, edge.get(W.name)) not in ends for t in _MOVE_ENDS
            ):
                missing = "origin" if edge.tag == W.moveToRangeStart else "destination"
                message = f"a tracked move has no {missing}"
                yield Fault(UNPAIRED_MOVE, message, scan.part, edge, missing, inherited=True)


def _describe(change: Element) -> str:
    noun, text = _NOUNS.get(tag_of(change), "change"), any_text(change)
    return f"the tracked {noun} of {quote(text)}" if text else f"a tracked {noun}"


def _authors(scan: Scan) -> Iterator[Fault]:
    for change in _changes(scan):
        if not change.get(W.author):
            message = f"{_describe(change)} has no author"
            subject = tag_of(change), change.get(W.date)
            yield Fault(NO_AUTHOR, message, scan.part, change, subject, inherited=True)


def _live_text(scan: Scan) -> Iterator[Fault]:
    deletions = [change for change in scan["revisions"] if change.tag == W.del_]
    for deletion in deletions:
        for text in deletion.iter(W.t, W.instrText):
            # A text box in a deleted run has paragraphs, and deletions, of its own.
            if next(text.iterancestors(W.del_, W.txbxContent)) is deletion:
                message = f"{quote(text.text or '')} is in a deletion but is stored as live text"
                yield Fault(LIVE_TEXT_DELETED, message, scan.part, text, tag_of(text))


def _deleted_text(scan: Scan) -> Iterator[Fault]:
    codes = (piece for piece in scan["field pieces"] if piece.tag == W.delInstrText)
    for text in (*scan["deleted text"], *codes):
        usual = parent_of(parent_of(text)).tag == W.del_
        if not usual and next(text.iterancestors(W.del_, W.moveFrom), None) is None:
            message = f"{quote(text.text or '')} is stored as deleted text but is in no deletion"
            yield Fault(DELETED_TEXT_LIVE, message, scan.part, text, tag_of(text))


def _nesting(scan: Scan) -> Iterator[Fault]:
    for change in scan["revisions"]:
        if change.tag in _NOUNS and parent_of(change).tag not in (W.p, W.rPr, W.trPr):
            outer = next(change.iterancestors(change.tag, W.p, W.rPr), None)
            if outer is not None and outer.tag == change.tag and any_text(change):
                message = (
                    f"{_describe(change)} by {quote(change.get(W.author, ''))} is inside "
                    f"another by {quote(outer.get(W.author, ''))}"
                )
                yield Fault(NESTED, message, scan.part, change, change.get(W.author))


def _last_marks(scan: Scan) -> Iterator[Fault]:
    for mark in scan["revisions"]:
        if mark.tag == W.del_ and parent_of(mark).tag == W.rPr:
            paragraph = parent_of(parent_of(parent_of(mark)))
            if paragraph.tag == W.p and _ends_a_surviving_container(paragraph, scan):
                message = "the last paragraph mark is deleted, but there is nothing to join it to"
                yield Fault(LAST_MARK_DELETED, message, scan.part, mark)


def _ends_a_surviving_container(paragraph: Element, scan: Scan) -> bool:
    following = paragraph.itersiblings(W.p, W.tbl, W.sdt, W.customXml, W.altChunk)
    container = parent_of(paragraph)
    if next(following, None) is not None or scan.context(paragraph).removed:
        return False
    if container.tag in (W.footnote, W.endnote, W.comment):
        # These go with their reference, and then all their text is struck out as well.
        return bool(accepted_text(container).strip())
    return container.tag in (W.body, W.tc, W.hdr, W.ftr, W.txbxContent)
