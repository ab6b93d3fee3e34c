"""Paragraph ids, through which replies and resolved flags find their comments."""

import re
from collections import Counter
from collections.abc import Iterator

from unscathed_scoring.findings import DefectClass, Effect, Severity, quote, rule
from unscathed_scoring.opc.names import W14, W15, W, is_on
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.soundness.fault import Fault, repeats
from unscathed_scoring.soundness.word.comments import describe
from unscathed_scoring.soundness.word.scan import WordScope
from unscathed_scoring.soundness.word.shortcuts import about

BAD_THREAD_ID = rule(
    "CMT008",
    Severity.ERROR,
    DefectClass.COMMENT_THREAD,
    Effect.DAMAGED,
    "A comment's paragraph id or durable id is out of range or repeated, which breaks threads.",
)
DETACHED = rule(
    "CMT009",
    Severity.ERROR,
    DefectClass.COMMENT_THREAD,
    Effect.DAMAGED,
    "A reply link or resolved flag names no comment, so the reply detaches or the flag is lost.",
)
STALE_RECORD = rule(
    "CMT010",
    Severity.INFO,
    DefectClass.COMMENT_THREAD,
    Effect.NONE,
    "A record about a comment outlived the comment.",
)
BAD_PARAGRAPH_ID = rule(
    "PID001",
    Severity.WARNING,
    DefectClass.ID_COLLISION,
    Effect.NONE,
    "A paragraph id outside the comments is out of range or repeated. Word replaces it.",
)

_CID = "{http://schemas.microsoft.com/office/word/2016/wordml/cid}"
_IN_RANGE = re.compile("(?!0{8})[0-7][0-9A-F]{7}")
# Captures nothing where the id is out of range.
_PARAGRAPH_ID = re.compile(rb'paraId(?:="(%s)")?' % _IN_RANGE.pattern.encode())


@about(parts=("comments", "commentsExtended", "commentsIds"))
def threads(scope: WordScope) -> Iterator[Fault]:
    part = scope.document.part("comments")
    # A comment goes by the id of its last paragraph.
    comments = [
        (comment, _key([comment, *comment.iter(W.p)][-1], W14.paraId))
        for comment in scope.document.children("comments", W.comment)
    ]
    for comment, problem in _bad_ids([each for each in comments if each[1]]):
        yield Fault(
            BAD_THREAD_ID, f"the paragraph id of {describe(comment)} {problem}", part, comment
        )
    by_key = {key: comment for comment, key in comments}
    if part and (records := scope.document.part("commentsExtended")):
        yield from _replies_and_flags(records, part, by_key)
    if records := scope.document.part("commentsIds"):
        yield from _durable_ids(records, by_key)


def _key(element: Element, attribute: str) -> str:
    return element.get(attribute, "").upper()


def _bad_ids(ids: list[tuple[Element, str]]) -> Iterator[tuple[Element, str]]:
    for element, id in ids:
        if not _IN_RANGE.fullmatch(id):
            yield element, f"is {quote(id)}, but must be from 00000001 to 7FFFFFFF"
    for element, _ in repeats(ids, lambda each: each[1]):
        yield element, "is the same as another's"


def _replies_and_flags(records: Part, part: Part, comments: dict[str, Element]) -> Iterator[Fault]:
    rows = list(records.root.iterchildren(W15.commentEx))
    # With no comment left unaccounted for, a row that names none is only a deleted comment's.
    unaccounted = comments.keys() - {_key(row, W15.paraId) for row in rows}
    for row in rows:
        comment, parent = comments.get(_key(row, W15.paraId)), _key(row, W15.paraIdParent)
        if comment is not None:
            if parent and comments.get(parent, comment) is comment:
                message = f"{describe(comment)} is a reply to a comment that cannot be found"
                yield Fault(DETACHED, message, part, comment)
        elif unaccounted and (parent or is_on(row.get(W15.done, "0"))):
            lost = "reply link" if parent else "resolved flag"
            yield Fault(DETACHED, f"a {lost} names no comment", records, row, lost)
        else:
            yield Fault(STALE_RECORD, "a thread record names no comment", records, row)


def _durable_ids(records: Part, comments: dict[str, Element]) -> Iterator[Fault]:
    rows = list(records.root.iterchildren(f"{_CID}commentId"))
    for row, problem in _bad_ids([(row, _key(row, f"{_CID}durableId")) for row in rows]):
        comment = describe(comments.get(_key(row, f"{_CID}paraId")))
        yield Fault(BAD_THREAD_ID, f"the durable id of {comment} {problem}", records, row)
    for row in rows:
        if _key(row, f"{_CID}paraId") not in comments:
            yield Fault(STALE_RECORD, "a durable id names no comment", records, row)


@about(b"paraId")
def paragraph_ids(scope: WordScope) -> Iterator[Fault]:
    for scan in scope.changed_stories():
        part = scan.part
        copies = {each for copy in scan["fallbacks"] for each in copy.iter(W.p, W.tr)}
        if scope.role(part) != "comments" and not _plainly_sound(part, copies):
            blocks = (each for each in part.root.iter(W.p, W.tr) if each not in copies)
            ids = [(block, id) for block in blocks if (id := _key(block, W14.paraId))]
            for block, problem in _bad_ids(ids):
                yield Fault(BAD_PARAGRAPH_ID, f"a paragraph's id {problem}", part, block)


def _plainly_sound(part: Part, copies: set[Element]) -> bool:
    counts = Counter(_PARAGRAPH_ID.findall(part.utf8))
    counts.subtract(id.encode() for each in copies if (id := each.get(W14.paraId)))
    return b"" not in counts and max(counts.values(), default=0) <= 1
